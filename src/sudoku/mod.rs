//! Sudoku's domain types: what a grid, a puzzle and a verdict are.

mod geometry;
mod puzzle;
mod verdict;

pub use geometry::{Geometry, Rule, Unit, UnitKind};
pub use puzzle::{Alphabet, Clash, Mask, Puzzle};
pub use verdict::{Limits, Status, Verdict};
