//! Sudoku and SpringScript solver circuits, described once in rust-hdl.

mod cli;
mod output_file;
mod sudoku;
mod tools;

#[doc(hidden)]
pub use cli::run_command_line;
