//! Sudoku and SpringScript solver circuits, described once in rust-hdl.

mod cli;
mod engine;
mod hdl;
mod output_file;
mod reference;
mod sudoku;
mod tools;
mod trace;

#[doc(hidden)]
pub use cli::run_command_line;
