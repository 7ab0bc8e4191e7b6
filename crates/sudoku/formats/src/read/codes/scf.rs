//! SudokuPad's `scf`: a 9x9 grid with its runs of empty cells packed, then letters for the rest.

use anyhow::{Result, bail, ensure};
use blinken_sudoku::Clue;

use crate::read::draft::Draft;
use crate::read::fpuzzles::{self, Object};
use crate::read::reading::Parsed;

const CELLS: usize = 81;
/// A symbol's place here is a cell's digit, plus ten for each empty cell after it.
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The text after `scf`.
pub fn read(mut text: &str) -> Result<Parsed> {
    let (mut draft, mut cell) = (Draft::with_boxes(9)?, 0);
    while cell < CELLS
        && let Some(value) = text.chars().next().and_then(|it| SYMBOLS.find(it))
    {
        if value % 10 > 0 {
            draft.restrict(cell, &[value % 10])?;
        }
        (cell, text) = (cell + 1 + value / 10, &text[1..]);
    }
    ensure!(
        cell == CELLS,
        "it has {cell} cells, but a 9x9 puzzle has {CELLS}"
    );
    let (mut letters, mut board) = (text.chars().peekable(), Object::new());
    while let Some(letter) = letters.next() {
        match letter {
            '*' | '.' => {}
            'x' => draft.add_all([true, false].map(|rises| Clue::Diagonal { rises }))?,
            'w' => draft.add_all(draft.windows())?,
            // A text ends at a star, and doubles any star of its own.
            't' | 'a' => {
                let symbols = std::iter::from_fn(|| match letters.next()? {
                    '*' => letters.next_if_eq(&'*'),
                    other => Some(other),
                });
                let key = if letter == 't' { "title" } else { "author" };
                board.insert(key.into(), String::from_iter(symbols).into());
            }
            _ => bail!("{letter:?} follows the last cell, and is no rule that is known"),
        }
    }
    fpuzzles::restate(draft, board)
}
