//! What `blinken bench` measures of Sudoku, and how it reports that.

pub mod peer;
mod report;
mod workload;

pub use report::Report;
pub use workload::Workload;
