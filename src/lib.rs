//! Sudoku and SpringScript solver circuits, described once in rust-hdl.
//!
//! The library is the circuits: make a [`SudokuSolver`] or a [`SpringCore`] a field of your own
//! rust-hdl block, and emit the whole with [`to_verilog`]. Everything else is the `blinken` command,
//! which `default-features = false` leaves out, with the crates that only it needs.
//!
//! ```
//! use blinken::{CoreKind, Geometry, Rule, SudokuDesign, SudokuSolver};
//!
//! let design = SudokuDesign::new(Geometry::classic(4)?.with_rule(Rule::X), CoreKind::Serial);
//! let verilog = blinken::to_verilog(&mut SudokuSolver::<4>::new(&design), "solver")?;
//! assert!(verilog.contains("module solver ("));
//! # anyhow::Ok(())
//! ```

// Only the command uses all that the circuits' modules offer.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[macro_use]
mod host;

mod hdl;
mod parts;
mod spring;
mod sudoku;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod design;
#[cfg(feature = "cli")]
mod fpga;
#[cfg(feature = "cli")]
mod simulate;
#[cfg(feature = "cli")]
mod view;

pub use hdl::to_verilog;
pub use spring::circuit::{InstructionStream, ReportStream, SpringCore, TileStream};
pub use sudoku::circuit::{PuzzleStream, ResultStream, SudokuSolver, Watch};
pub use sudoku::{CoreKind, Geometry, Rule, SudokuDesign};

#[cfg(feature = "cli")]
const DESIGNS: &[&dyn design::Design] = &[&sudoku::Sudoku, &spring::Spring, &spring::SpringSearch];

/// Runs the command that the process's arguments name.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn run_command_line() -> std::process::ExitCode {
    cli::run(DESIGNS, std::env::args_os())
}

/// What a design in this repository is written against. `examples/chaser.rs` borrows it, and it may
/// change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::run;
    pub use crate::design::Design;
    pub use crate::fpga::boards::Board;
    pub use crate::fpga::{BoardDesign, Cost};
    pub use crate::parts::top::{BoardPins, Top};
}
