//! The engines that answer Sudoku puzzles.

pub mod batch;
pub mod board;
mod driver;
mod open;
mod references;
mod snapshot;
mod solver;
pub mod split;
pub mod verify;

pub use driver::Driver;
pub use open::{open, open_observed};
pub use references::{AARCH64, DLX, REFERENCES};
pub use snapshot::{Snapshot, Viewer};
pub use solver::Solver;
