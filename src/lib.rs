//! Sudoku and SpringScript solver circuits, described once in rust-hdl.

mod aoc;
mod boards;
mod circuits;
mod cli;
mod engine;
mod forge;
mod hdl;
mod interrupt;
mod model;
mod output_file;
mod reference;
mod search;
mod spring;
mod sudoku;
mod toolchain;
mod tools;
mod trace;

#[doc(hidden)]
pub use cli::run_command_line;

pub use circuits::sudoku::SudokuSolver;
pub use hdl::to_verilog;
pub use sudoku::{CoreKind, Geometry, SudokuDesign};
