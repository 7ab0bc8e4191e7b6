//! Sudoku's grids, rules and verdicts, and the tables that circuits and models are built from.

mod bands;
mod census;
pub mod check;
mod clue;
pub mod constraints;
mod design;
#[cfg(feature = "cli")]
pub mod draw;
mod geometry;
pub mod pins;
mod puzzle;
mod segments;
mod verdict;

pub use bands::{BandBox, Bands};
pub use census::{Answer, Census, Job};
pub use clue::{Clue, is_closed};
pub use design::{CoreKind, SudokuDesign};
pub use geometry::{Geometry, Rule, Unit, UnitKind};
pub use puzzle::{Alphabet, Mask, Puzzle, digits_of};
pub use segments::{Segment, Segments};
pub use verdict::{Limits, Status, Verdict};
