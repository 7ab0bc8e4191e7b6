//! What the commands of every design share.

mod bench_args;
mod design;
mod output_path;
mod port_args;
pub mod progress;
pub mod verify;
pub mod view_args;

pub use bench_args::BenchFlags;
pub use design::{Action, Bus, Design, Trial, flags_of};
pub use output_path::OutputPath;
pub use port_args::{DEFAULT_BAUD, PortFlags, baud_rates};

/// How a command ended. The worst answer of a batch decides its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Positive = 0,
    /// No solution, a fall, no program, a spent budget or a mismatch.
    Negative = 1,
    /// Bad usage, bad input, or a missing or failed tool.
    Failed = 2,
}
