//! Variant Sudoku in f-puzzles' JSON, which is also the format that every puzzle is written in.
//!
//! `grid` reads the cells, `rules` and `own_keys` the keys beside them and `about` the prose, and
//! `drawings` accounts for what is only drawn. `original` writes, with `writer` for the clues.

mod about;
mod drawings;
mod entry;
mod grid;
mod original;
mod own_keys;
mod rules;
#[cfg(test)]
pub mod tests;
mod writer;

use std::sync::Arc;

use anyhow::{Context, Result};
use blinken_sudoku::{Geometry, Puzzle};
pub use entry::{name, number, position, shown};
pub use original::Original;
pub use rules::is_key as is_rule;
use serde_json::{Map, Value};

use super::draft::Draft;
use super::editors::MALFORMED;
use super::notes::Notes;
use super::reading::Parsed;

pub type Object = Map<String, Value>;

/// Whether an object's members, as keys and the text of their values, are those of a puzzle.
pub fn owns(members: &[(&str, &str)]) -> bool {
    let is_grid = |&(key, value): &(&str, &str)| {
        let symbols = value.chars().filter(|it| !it.is_whitespace());
        key == "grid" && symbols.take(3).eq("[[{".chars())
    };
    let is_rule = |&(key, value): &(&str, &str)| {
        rules::is_key(key) && serde_json::from_str(value).is_ok_and(|it| !entry::is_blank(&it))
    };
    let has_grid = members.iter().any(|&(key, _)| key == "grid");
    members.iter().any(is_grid) || has_grid && members.iter().any(is_rule)
}

/// Fog hides cells from a player, and has no bearing on the solution.
fn is_fog(value: &Value) -> bool {
    let names = ["foglight", "fogofwar", "fow"];
    value
        .as_str()
        .is_some_and(|it| names.contains(&&*it.to_lowercase()))
}

/// Adds an item to the list under a key.
pub fn push(board: &mut Object, key: &str, item: Value) {
    if let Value::Array(items) = board.entry(key).or_insert(Value::Array(Vec::new())) {
        items.push(item);
    }
}

pub fn read(json: &str) -> Result<Parsed> {
    let mut board: Object = serde_json::from_str(json).context(MALFORMED)?;
    board.retain(|_, value| !entry::is_blank(value));
    let mut draft = grid::read(&board)?;
    rules::read(&board, &mut draft)?;
    Ok(with_board(draft.finish()?, board))
}

/// The puzzle of another format, with the JSON that states it. `board` has its title, prose and
/// drawings, under f-puzzles' keys.
pub fn restate(draft: Draft, mut board: Object) -> Result<Parsed> {
    let read = draft.finish()?;
    original::state(&mut board, &read.1);
    Ok(with_board(read, board))
}

fn with_board(
    (mut puzzle, geometry, mut notes): (Puzzle, Geometry, Notes),
    board: Object,
) -> Parsed {
    notes.add(drawings::unexplained(&board));
    about::read(&board, geometry.size(), &mut notes);
    notes.unread.retain(|it| !it.is_explained_by(&geometry));
    puzzle.setting = Some(Arc::new(geometry.clone()));
    let solution = notes.solution.clone();
    notes.original = Some(Arc::new(Original {
        board,
        geometry,
        solution,
    }));
    Parsed { puzzle, notes }
}
