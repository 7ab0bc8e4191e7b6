mod bare;
mod codes;
mod damage;
mod kinds;
mod layouts;
mod links;
mod notes;
mod round_trips;
mod savings;
mod streams;

pub use kinds::gives;

use super::*;

/// Arto Inkala's puzzle of 2012.
pub const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// Its fifth row and its first and last columns are empty.
const SPARSE: &str =
    ".2..5..8...6.......8....4...1.3...9..............7.2...3..4.....4...8.1...7....3.";

pub fn items(bytes: impl Into<Vec<u8>>, size: Option<usize>) -> Puzzles {
    Puzzles::new("f", Cursor::new(bytes.into()), size)
}

/// Each puzzle on one line, or its error.
fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    let show = |item: Result<Found, ReadError>| match item {
        Ok(found) => found.puzzle.line(),
        Err(error) => error.to_string(),
    };
    items(bytes, None).map(show).collect()
}

/// A puzzle's rows, with `blank` for an empty cell and `between` between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle
        .chars()
        .map(|it| it.to_string().replace('.', blank))
        .collect();
    let rows = cells.chunks(puzzle.len().isqrt());
    rows.map(|row| row.join(between)).collect()
}

fn grid(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, between).join("\n") + "\n"
}

fn each_row(rows: Vec<String>, write: impl Fn(usize, &str) -> String) -> String {
    let rows = rows.iter().enumerate();
    rows.map(|(index, row)| write(index, row) + "\n").collect()
}

fn banded(rows: Vec<String>, divider: &str) -> String {
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{divider}\n")) + "\n"
}
