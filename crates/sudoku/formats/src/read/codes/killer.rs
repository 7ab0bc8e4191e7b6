//! The two formats that hold a 9x9 killer Sudoku on one line. Neither has givens.

use anyhow::{Context, Result, bail, ensure};
use blinken_sudoku::Clue;

use crate::read::draft::{self, Draft};
use crate::read::fpuzzles::{self, Object};
use crate::read::reading::Parsed;

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

/// Each points at a cell of the same cage, so many rows down and columns across.
#[rustfmt::skip]
const ARROWS: [(u8, [isize; 2]); 8] = [
    (b'`', [-1, -1]), (b'^', [-1, 0]), (b'\'', [-1, 1]),
    (b'<', [0, -1]),                   (b'>', [0, 1]),
    (b',', [1, -1]),  (b'v', [1, 0]),  (b'.', [1, 1]),
];
/// The symbols of the sums from 0 to 45.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

fn arrow(symbol: u8) -> Option<[isize; 2]> {
    ARROWS.iter().find(|it| it.0 == symbol).map(|it| it.1)
}

fn sum(symbol: u8) -> Option<usize> {
    SUMS.iter().position(|&it| it == symbol)
}

/// A symbol for each cell: an arrow, or the sum of the cage whose arrows lead there.
pub fn in_symbols(line: &str) -> Vec<Result<Parsed>> {
    if !line.contains(['<', '>', '^', 'v']) {
        return Vec::new();
    }
    let words = line.split(|it: char| it.is_whitespace() || "\";:|".contains(it));
    // A comma is an arrow in a word of the right length, and otherwise parts fields.
    let words = words.flat_map(|word| word.split(move |it| it == ',' && word.len() != CELLS));
    words.filter(|it| has_arrows(it)).map(of_symbols).collect()
}

/// A few arrows are enough in a word that is otherwise right. A damaged one is known by many.
fn has_arrows(word: &str) -> bool {
    let count = |holds: &dyn Fn(u8) -> bool| word.bytes().filter(|&it| holds(it)).count();
    let is_whole = word.len() == CELLS;
    let is_spelt = || count(&|it| arrow(it).is_some() || sum(it).is_some()) == word.len();
    (is_whole && count(&|it| b"<>^v".contains(&it)) >= 4 && is_spelt()
        || count(&|it| b"<^".contains(&it)) > 16 && (is_whole || is_spelt()))
        && count(&|it| sum(it).is_some()) >= 4
}

fn of_symbols(word: &str) -> Result<Parsed> {
    let (mut draft, symbols) = (Draft::with_boxes(SIZE)?, word.as_bytes());
    ensure!(symbols.len() == CELLS, "it has {} symbols", symbols.len());
    let name = |cell| draft.classic().cell_name(cell);
    let head_of = |first: usize| {
        let mut cell = first;
        for _ in 0..CELLS {
            let Some([down, across]) = arrow(symbols[cell]) else {
                let sum = sum(symbols[cell])
                    .with_context(|| format!("{} is neither an arrow nor a sum", name(cell)))?;
                return Ok(Some((cell, sum)));
            };
            let moved = |at: usize, by| at.checked_add_signed(by).filter(|&it| it < SIZE);
            let to = moved(cell / SIZE, down).zip(moved(cell % SIZE, across));
            let (row, column) =
                to.with_context(|| format!("{} points out of the grid", name(cell)))?;
            cell = row * SIZE + column;
        }
        bail!("the arrows from {} run in a circle", name(first))
    };
    let cages: Vec<_> = (0..CELLS).map(head_of).collect::<Result<_>>()?;
    add_cages(&mut draft, &cages)?;
    fpuzzles::restate(draft, Object::new())
}

/// `3x3::k:`, or `3x3:d:k:` with both diagonals, then a number and a colon for each cell.
pub fn in_numbers(line: &str) -> Vec<Result<Parsed>> {
    if !line.contains(":k:") {
        return Vec::new();
    }
    let words = line.split(|it: char| !it.is_ascii_alphanumeric() && it != ':');
    let parts = words.filter_map(|it| it.split_once(":k:"));
    let parts = parts.filter(|(start, _)| start.contains('x') && start.contains(':'));
    parts
        .map(|(start, numbers)| of_numbers(start, numbers))
        .collect()
}

/// A number is 256 times a cage's sum, plus the number of that cage. With no sum there is no cage.
fn of_numbers(start: &str, numbers: &str) -> Result<Parsed> {
    let mut draft = Draft::with_boxes(SIZE)?;
    if start.ends_with("3x3:d") {
        draft.add_all([true, false].map(|rises| Clue::Diagonal { rises }))?;
    } else {
        ensure!(
            start.ends_with("3x3:"),
            "only 3x3::k: and 3x3:d:k: are read"
        );
    }
    let count = numbers.matches(':').count();
    ensure!(count == CELLS, "{count} numbers end in a colon");
    ensure!(numbers.ends_with(':'), "more follows its last number");
    let cage = |(cell, word): (usize, &str)| {
        let number = word.parse::<u16>().ok().map(usize::from);
        let number = number
            .with_context(|| format!("{} has no cage's number", draft.classic().cell_name(cell)))?;
        Ok((number >= 256).then_some((number % 256, number / 256)))
    };
    let cages: Vec<_> = numbers
        .split_terminator(':')
        .enumerate()
        .map(cage)
        .collect::<Result<_>>()?;
    add_cages(&mut draft, &cages)?;
    fpuzzles::restate(draft, Object::new())
}

/// Each cell has the number of its cage and the sum, where 0 is none.
fn add_cages(draft: &mut Draft, cages: &[Option<(usize, usize)>]) -> Result<()> {
    for cells in draft::pieces(&Vec::from_iter(cages.iter().map(|it| it.map(|it| it.0)))) {
        let first = cages[cells[0]];
        let place = format!("the cage of {}", draft.classic().cell_name(cells[0]));
        ensure!(
            cells.iter().all(|&it| cages[it] == first),
            "{place} has two sums"
        );
        let sum = first.map(|it| it.1).filter(|&it| it > 0);
        if sum.is_some() || cells.len() > 1 {
            draft.add(Clue::Cage { cells, sum }).context(place)?;
        }
    }
    Ok(())
}
