//! The search for a shortest program: in software, and as a circuit of its own.

pub mod bench;
pub mod board;
pub mod circuit;
pub mod confirm;
pub mod encoding;
pub mod engine;
pub mod software;
