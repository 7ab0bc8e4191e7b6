//! Sudoku and SpringScript solver circuits, described once in rust-hdl.
//!
//! The library is the circuits: make a [`SudokuSolver`] or a [`SpringCore`] a field of your own
//! rust-hdl block, and emit the whole with [`to_verilog`]. Everything else is the `blinken` command.
//!
//! ```
//! use blinken::{CoreKind, Geometry, Rule, SudokuDesign, SudokuSolver};
//!
//! let design = SudokuDesign::new(Geometry::classic(4)?.with_rule(Rule::X), CoreKind::Serial);
//! let verilog = blinken::to_verilog(&mut SudokuSolver::<4>::new(&design), "solver")?;
//! assert!(verilog.contains("module solver ("));
//! # anyhow::Ok(())
//! ```

mod aoc;
mod bench;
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

pub use circuits::spring::{InstructionStream, ReportStream, SpringCore, TileStream};
pub use circuits::sudoku::{PuzzleStream, ResultStream, SudokuSolver, Watch};
pub use hdl::to_verilog;
pub use sudoku::{CoreKind, Geometry, Rule, SudokuDesign};
