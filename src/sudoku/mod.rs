//! Sudoku's domain types: what a grid, a puzzle and a verdict are.

mod design;
pub mod draw;
mod generate;
mod geometry;
mod puzzle;
pub mod read;
mod segments;
mod verdict;

pub use design::{CoreKind, SudokuDesign};
pub use generate::generate;
pub use geometry::{Geometry, Rule, Unit, UnitKind};
pub use puzzle::{Alphabet, Mask, Puzzle};
pub use segments::Segments;
pub use verdict::{Limits, Status, Verdict};
