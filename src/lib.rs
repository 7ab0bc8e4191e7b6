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

mod cli;
mod command;
mod fpga;
mod hdl;
mod host;
mod parts;
mod simulate;
mod spring;
mod sudoku;
mod view;

#[doc(hidden)]
pub use cli::run_command_line;

pub use hdl::to_verilog;
pub use spring::circuit::{InstructionStream, ReportStream, SpringCore, TileStream};
pub use sudoku::circuit::{PuzzleStream, ResultStream, SudokuSolver, Watch};
pub use sudoku::{CoreKind, Geometry, Rule, SudokuDesign};
