//! The engines that answer Sudoku puzzles.
//!
//! A [`Factory`] opens a [`Solver`] for an engine's name, and the [`scheduler`] keeps it full.

pub mod batch;
pub mod bench;
pub mod board;
mod by_rules;
mod clash;
mod driver;
mod edited;
pub mod jobs;
mod laps;
mod open;
mod progress;
mod queue;
mod references;
pub mod scheduler;
mod snapshot;
mod solver;
mod split;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
pub mod verify;
pub mod view;
mod viewer;

pub use by_rules::ByRules;
pub use clash::clash_in_words;
pub use driver::Driver;
pub use edited::EditedCore;
pub use open::{Factory, Trace, device, open, pinout};
pub use progress::{Pieces, Progress};
pub use queue::ReadAhead;
pub use references::{AARCH64, DLX, REFERENCES, SAT, reference_for};
pub use solver::{Refusal, Request, Solver};
pub use split::Split;
