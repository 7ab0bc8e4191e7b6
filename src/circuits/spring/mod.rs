//! The SpringScript robot.
//!
//! ```text
//!               instruction
//!                    │
//! tile ─► Lookahead ─┼─ sensors ─► Evaluator ─ jump ─► Walker ─► report
//!             └──────── the tile itself, delayed ──────┘
//! ```

mod core;
mod evaluator;
mod gate;
mod lookahead;
mod streams;
mod walker;

pub use core::{RobotInputs, RobotOutputs, SpringCore};
pub use evaluator::{GATES_PER_STAGE, STAGES};
pub use lookahead::SLOTS;
pub use streams::{InstructionStream, ReportStream, TileStream};

/// The robot as Verilog-2005, with top module `spring_core`.
pub fn verilog() -> anyhow::Result<String> {
    crate::hdl::to_verilog(&mut SpringCore::default(), "spring_core")
}
