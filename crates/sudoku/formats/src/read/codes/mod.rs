//! Named formats that take one line. Each is known by its signature, wherever the line stands.

mod forum;
mod hodoku;
mod killer;
mod opensudoku;
pub mod pzpr;
pub mod s9b;
pub mod scf;
mod solo;
mod spreadsheet;

use blinken_sudoku::Puzzle;
pub use forum::marked_row;
pub use spreadsheet::damage;

use super::cells::is_bare;
use super::reading::{Outcome, Parsed, size_with};
use super::{editors, iss, sites};

/// `None` if the line has none of the signatures.
pub fn read(line: &str) -> Option<Vec<Outcome>> {
    if is_bare(line) {
        return None;
    }
    any(editors::in_line(line))
        .or_else(|| any(sites::read(line)))
        .or_else(|| whole(line, iss::NAME, iss::in_line(line)))
        .or_else(|| whole(line, "killer in 81 numbers", killer::in_numbers(line)))
        .or_else(|| whole(line, "killer in 81 symbols", killer::in_symbols(line)))
        .or_else(|| plain("OpenSudoku game", opensudoku::read(line)))
        .or_else(|| plain("SudokuWiki string", s9b::read(line)))
        .or_else(|| plain("HoDoKu line", hodoku::read(line)))
        .or_else(|| plain("Solo game ID", solo::read(line)))
}

fn any(outcomes: Vec<Outcome>) -> Option<Vec<Outcome>> {
    Some(outcomes).filter(|it| !it.is_empty())
}

fn named(name: &str, outcomes: impl Iterator<Item = Outcome>) -> Option<Vec<Outcome>> {
    any(outcomes
        .map(|it| it.map_err(|cause| format!("{name}: {cause}")))
        .collect())
}

/// For a format that may hold only rules. Givens beside it could be its own, or another puzzle.
fn whole(line: &str, name: &str, puzzles: Vec<anyhow::Result<Parsed>>) -> Option<Vec<Outcome>> {
    let is_givens = |word: &str| {
        size_with(word.len(), 2).is_some() && is_bare(word) && word.contains(['.', '0'])
    };
    let mut words = line.split([' ', '\t', ',', ';', '|', '"']);
    let outcomes = match !puzzles.is_empty() && words.any(is_givens) {
        true => vec![Err(
            "givens stand beside it on the line, and would not be read with it".into(),
        )],
        false => puzzles
            .into_iter()
            .map(|it| it.map_err(|cause| format!("{cause:#}")))
            .collect(),
    };
    named(name, outcomes.into_iter())
}

/// For a format that holds nothing but cells.
fn plain(
    name: &str,
    puzzles: impl IntoIterator<Item = Result<Puzzle, String>>,
) -> Option<Vec<Outcome>> {
    named(name, puzzles.into_iter().map(|it| it.map(Parsed::from)))
}
