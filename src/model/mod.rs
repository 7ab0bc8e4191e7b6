//! Plain-Rust models that match the circuits on every clock.

pub mod spring;
pub mod sudoku;
