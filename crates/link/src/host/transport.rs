//! What a way of reaching a board must offer.

use anyhow::Result;

use crate::protocol::Identity;

/// Where a board is.
#[derive(Clone, Debug)]
pub struct Port {
    pub path: String,
    /// The rate that the board was built for, or the most that it is to move to. Without one, the
    /// host finds the board's rate, and moves to the fastest.
    pub baud: Option<u32>,
}

/// Carries a stream of bytes each way. Dropping it cancels the board's work.
pub trait Transport {
    /// The bytes may wait for more, until the next [`Transport::receive`].
    fn send(&mut self, bytes: &[u8]) -> Result<()>;

    /// Waits for the board to send something, however long it works. That may be no byte of the stream.
    fn receive(&mut self) -> Result<Vec<u8>>;

    /// Resets the design, and drops all that is under way in both directions.
    fn restart(&mut self) -> Result<()>;
}

/// An open transport, and what it has settled with the board.
pub struct Connection {
    pub transport: Box<dyn Transport>,
    pub identity: Identity,
    pub path: String,
    /// How many bytes of requests the board can hold unread.
    pub queue_bytes: usize,
    /// No damaged byte gets through.
    pub is_checked: bool,
    /// The streams hold the design's packed format, and not its lines.
    pub is_packed: bool,
}
