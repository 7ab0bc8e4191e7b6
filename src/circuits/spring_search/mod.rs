//! The circuit that searches for a shortest SpringScript program.
//!
//! ```text
//!                     pinned windows        hulls
//!                           │                 │
//! Enumerator ─ prefixes ─► Sieve ─ endings ─► Trial (the robot) ─► answer
//! ```

mod core;
mod enumerator;
mod lanes;
mod rules;
mod sieve;
mod trial;

pub use core::{SearchCore, SearchInputs, SearchOutputs};
pub use lanes::SIEVE_WINDOWS;
pub use rules::program_from;
pub use trial::MOST_TILES;

/// The search circuit as Verilog-2005, with top module `spring_search_core`.
pub fn verilog() -> anyhow::Result<String> {
    crate::hdl::to_verilog(&mut SearchCore::default(), "spring_search_core")
}
