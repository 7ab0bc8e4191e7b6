//! Benchmarks: what `blinken bench` measures.

pub mod peer;
pub mod spring;
pub mod sudoku;
