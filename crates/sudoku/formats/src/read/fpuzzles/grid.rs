//! The key `grid`: the size, givens, pencil marks and regions.

use anyhow::{Context, Result, bail, ensure};
use blinken_sudoku::{Clue, Mask, Puzzle};
use serde_json::Value;

use super::Object;
use super::entry::{Entry, list, number, shown};
use crate::read::draft::{self, Draft};

/// Those after `parity` are colours, or a player's own marks.
pub const FIELDS: &[&str] = &[
    "value",
    "given",
    "givenPencilMarks",
    "region",
    "parity",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "candidates",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// Every cell's object, row by row.
pub fn cells(board: &Object) -> impl Iterator<Item = &Value> {
    let rows = board.get("grid").and_then(Value::as_array).into_iter();
    rows.flatten().filter_map(Value::as_array).flatten()
}

pub fn read(board: &Object) -> Result<Draft> {
    let rows =
        list(board.get("grid").context(
            "it has no \"grid\", which lists each row's cells, with {} for an empty one",
        )?)?;
    let size = board
        .get("size")
        .map_or(Ok(rows.len()), number)
        .context("size")?;
    let mut draft = Draft::new(size)?;
    let geometry = draft.classic().clone();
    let is_whole = |row: &Value| row.as_array().is_some_and(|it| it.len() == size);
    ensure!(
        rows.len() == size && rows.iter().all(is_whole),
        "the grid is not {size} rows of {size} cells"
    );
    let mut regions = Vec::new();
    for (cell, fields) in cells(board).enumerate() {
        let mut read = || -> Result<()> {
            let entry = Entry::new(fields, size, FIELDS)?;
            draft.puzzle.masks[cell] = candidates(entry)?;
            regions.push(match fields.get("region") {
                None => Some(geometry.regions()[cell]),
                Some(region) if is_no_region(region) => None,
                Some(region) => Some(number(region)?),
            });
            draft.add_all(match entry.get("parity") {
                None => None,
                Some(parity) if parity == "Odd" => Some(Clue::Odd(cell)),
                Some(parity) if parity == "Even" => Some(Clue::Even(cell)),
                Some(parity) => bail!("the parity {} is unknown", shown(parity)),
            })
        };
        read().with_context(|| geometry.cell_name(cell))?;
    }
    if let Some(cells) = draft::pieces(&regions).iter().find(|it| it.len() != size) {
        let (first, count) = (geometry.cell_name(cells[0]), cells.len());
        bail!("the region of {first} has {count} cells, but each needs {size}");
    }
    draft.add_regions(&regions)?;
    Ok(draft)
}

fn is_no_region(region: &Value) -> bool {
    region.is_null() || *region == -1 || region == "-1"
}

/// A `value` without `given` is a player's guess.
pub fn candidates(cell: Entry) -> Result<Mask> {
    let digits = match cell.get("given") {
        Some(Value::Bool(true)) => std::slice::from_ref(cell.needed("value")?),
        Some(other) => bail!("\"given\" is {}, not true or false", shown(other)),
        None => cell.items("givenPencilMarks")?,
    };
    if digits.is_empty() {
        return Ok(Puzzle::all_digits(cell.size));
    }
    let add = |mask: Mask, digit| Ok(mask | 1 << (cell.digit(digit)? - 1));
    digits.iter().try_fold(0, add)
}
