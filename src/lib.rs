//! Sudoku and SpringScript solver circuits, described once in rust-hdl.

mod boards;
mod circuits;
mod cli;
mod engine;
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
