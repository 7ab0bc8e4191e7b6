//! Sudoku's domain types: what a grid, a puzzle and a verdict are.

pub mod draw;
mod generate;
mod geometry;
mod puzzle;
pub mod read;
mod verdict;

pub use generate::generate;
pub use geometry::{Geometry, Rule, Unit, UnitKind};
pub use puzzle::{Alphabet, Clash, Mask, Puzzle};
pub use verdict::{Limits, Status, Verdict};
