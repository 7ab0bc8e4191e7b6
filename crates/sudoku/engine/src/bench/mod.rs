//! What `blinken bench` measures of Sudoku, and how it reports that.

mod job;
pub mod peer;
mod projection;
mod report;
mod workload;

pub use job::TimedJob;
pub use projection::Route;
pub use report::Report;
pub use workload::Workload;
