//! The host's end of the link. `docs/protocol.md` defines what crosses it.
//!
//! | Layer | What it deals in |
//! |---|---|
//! | [`Board`], with a design's [`Codec`] | Typed requests and replies |
//! | [`Link`] | One stream of bytes each way, sent no faster than the board can queue it |
//! | A transport, which is mostly a session | Frames of those bytes, sent again until they arrive |
//! | A carrier, `serial` or [`network`] | Whatever takes those frames to the board |

mod board;
pub mod cable;
mod carrier;
mod link;
pub mod network;
mod serial;
mod session;
mod transport;

pub use board::{Board, Codec};
pub use link::{Link, check_design, garbled, identify, network_status, unsound};
pub use serial::on_the_wire;
pub use session::framed_queue_bytes;
pub use transport::{Busy, Port};
