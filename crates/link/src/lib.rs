//! Both ends of the link between a host and a board. `docs/protocol.md` defines what crosses it.

pub mod circuit;
pub mod datagram;
pub mod dialogue;
pub mod ethernet;
pub mod harness;
pub mod host;
pub mod protocol;
pub mod top;
