//! Sudoku's domain types: what a grid, a puzzle and a verdict are.

pub mod bench;
pub mod board;
pub mod circuit;
pub mod command;
mod design;
pub mod draw;
pub mod engine;
mod generate;
mod geometry;
pub mod model;
pub mod pins;
mod puzzle;
pub mod read;
pub mod reference;
mod segments;
mod verdict;
pub mod view;

pub use design::{CoreKind, SudokuDesign};
pub use generate::generate;
pub use geometry::{Geometry, Rule, Unit, UnitKind};
pub use puzzle::{Alphabet, Mask, Puzzle};
pub use segments::Segments;
pub use verdict::{Limits, Status, Verdict};
