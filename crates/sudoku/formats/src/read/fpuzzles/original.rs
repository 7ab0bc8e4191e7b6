//! The JSON that a puzzle came in, and how to write it again with other givens and more rules.
//!
//! Writing edits that JSON, and does not rebuild it from the clues, so colours, drawings, fog and
//! all else that was not read stay as they were.

use anyhow::{Result, ensure};
use blinken_sudoku::{Clue, Geometry, Mask, Puzzle, Rule};
use serde_json::{Value, json};

use super::entry::Entry;
use super::{Object, about, grid, own_keys, push, writer};
use crate::read::draft;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    pub(super) board: Object,
    pub(super) geometry: Geometry,
    pub(super) solution: Option<Vec<Mask>>,
}

impl Original {
    /// An empty grid with these rules.
    pub fn of(geometry: &Geometry) -> Self {
        let mut board = Object::new();
        state(&mut board, geometry);
        let geometry = geometry.clone();
        Self {
            board,
            geometry,
            solution: None,
        }
    }

    pub fn is_classic(&self) -> bool {
        self.geometry.is_classic()
    }

    /// The keys that no program but blinken reads.
    pub fn own_keys(&self) -> Vec<&str> {
        let keys = self.board.keys().map(String::as_str);
        keys.filter(|key| own_keys::form(key).is_some()).collect()
    }

    /// The JSON with this puzzle's cells, and the rules that flags have added in `geometry`.
    pub fn json(&self, puzzle: &Puzzle, geometry: &Geometry) -> Result<String> {
        let mut board = self.board.clone();
        let has_windows = self.geometry.rules().contains(&Rule::Windoku);
        let is_redrawn = self.geometry.regions() != geometry.regions();
        add_rules(&mut board, geometry, has_windows, is_redrawn);
        for (at, (cell, &mask)) in cells_mut(&mut board).zip(&puzzle.masks).enumerate() {
            let name = || geometry.cell_name(at);
            ensure!(
                mask != 0,
                "{} has no candidate, which f-puzzles cannot state",
                name()
            );
            if grid::candidates(Entry::new(cell, puzzle.size(), grid::FIELDS)?)? != mask {
                set_candidates(cell, mask, puzzle.size());
            }
        }
        let is_kept = |grid: &Vec<Mask>| puzzle.is_solved_by(grid, geometry);
        if board != self.board && !self.solution.as_ref().is_some_and(is_kept) {
            about::remove_solution(&mut board);
        }
        Ok(Value::Object(board).to_string())
    }
}

/// Adds an empty grid, and every rule of the geometry.
pub(super) fn state(board: &mut Object, geometry: &Geometry) {
    let size = geometry.size();
    board.insert("size".into(), size.into());
    board.insert("grid".into(), json!(vec![vec![json!({}); size]; size]));
    add_rules(board, geometry, false, geometry.is_jigsaw());
    writer::add_clues(board, geometry);
}

fn cells_mut(board: &mut Object) -> impl Iterator<Item = &mut Value> {
    let rows = board
        .get_mut("grid")
        .and_then(Value::as_array_mut)
        .into_iter();
    rows.flatten().filter_map(Value::as_array_mut).flatten()
}

fn set_candidates(cell: &mut Value, mask: Mask, size: usize) {
    if let Some(fields) = cell.as_object_mut() {
        fields.retain(|name, _| !["value", "given", "givenPencilMarks"].contains(&&**name));
    }
    let digits = Vec::from_iter((1..=size).filter(|digit| mask >> (digit - 1) & 1 == 1));
    match digits[..] {
        [digit] => (cell["value"], cell["given"]) = (digit.into(), true.into()),
        _ if digits.len() < size => cell["givenPencilMarks"] = digits.into(),
        _ => {}
    }
}

/// States each rule of the geometry that `--rules` and `--regions` can give.
fn add_rules(board: &mut Object, geometry: &Geometry, has_windows: bool, is_redrawn: bool) {
    let has = |clue| geometry.clues().contains(&clue);
    let has_diagonal = |rises| geometry.rules().contains(&Rule::X) || has(Clue::Diagonal { rises });
    let switches = [
        ("diagonal+", has_diagonal(true)),
        ("diagonal-", has_diagonal(false)),
        ("antiknight", has(Clue::Antiknight)),
        ("antiking", has(Clue::Antiking)),
        ("nonconsecutive", has(Clue::Nonconsecutive)),
        ("disjointgroups", has(Clue::DisjointGroups)),
    ];
    for (key, _) in switches.into_iter().filter(|it| it.1) {
        board.insert(key.into(), true.into());
    }
    // f-puzzles has no key for windoku, so extra regions on all its windows stand for that rule.
    for window in draft::windows(geometry).filter(|_| !has_windows) {
        let names = window
            .iter()
            .map(|&it| geometry.cell_name(it).to_uppercase());
        push(
            board,
            "extraregion",
            json!({"cells": Vec::from_iter(names)}),
        );
    }
    if is_redrawn {
        for (cell, &region) in cells_mut(board).zip(geometry.regions()) {
            cell["region"] = region.into();
        }
    }
}
