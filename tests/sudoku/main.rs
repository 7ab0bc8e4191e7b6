//! The Sudoku commands, as a user runs them.

mod batches;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod emitting;
mod engines;
mod lockstep;
mod pitfalls;
mod ring;
mod setting;
mod speed;
mod tour;
mod waveforms;

use common::{INKALA, INKALA_SOLVED, assorted, generated, run, run_in};
use serde_json::Value;

const SMALL: &str = "1.....2..3.....4";
const CORES: [&str; 3] = ["parallel", "serial", "ring"];

/// The JSON answer to each of `puzzles`.
fn solve(puzzles: &str, flags: &str) -> Vec<Value> {
    let ran = run(&format!("sudoku solve - --json {flags}"), puzzles);
    assert!(ran.code < 2, "{}", ran.stderr);
    ran.records()
}

/// Whether `solution` keeps the givens of a classic 4x4 or 9x9 `puzzle`, and its rules.
fn is_solution(puzzle: &str, solution: &str) -> bool {
    let (size, cells) = (puzzle.len().isqrt(), solution.as_bytes());
    let side = size.isqrt();
    let units = |cell: usize| {
        [
            cell / size,
            cell % size,
            cell / size / side * side + cell % size / side,
        ]
    };
    let clash = |one: usize, other: usize| {
        cells[one] == cells[other] && (0..3).any(|kind| units(one)[kind] == units(other)[kind])
    };
    cells.len() == puzzle.len()
        && cells
            .iter()
            .all(|digit| (b'1'..=b'0' + size as u8).contains(digit))
        && puzzle
            .bytes()
            .zip(cells)
            .all(|(given, &digit)| given == b'.' || given == digit)
        && (0..cells.len()).all(|one| (0..one).all(|other| !clash(one, other)))
}
