//! What a way of reaching a board must offer.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::datagram::LEASE;
use crate::protocol::{Identity, VERSION};

/// Where a board is.
#[derive(Clone, Debug)]
pub struct Port {
    /// A serial port, or `udp://HOST[:PORT]`.
    pub path: String,
    /// The rate that the board was built for, or the most that it is to move to. Without one, the
    /// host finds the board's rate, and moves to the fastest.
    pub baud: Option<u32>,
}

/// For how long a host asks a busy board again, which outlasts the lease of one that has died.
pub const LONGEST_BUSY: Duration = LEASE.saturating_add(Duration::from_millis(500));

/// The error for the board on this path, which another host has.
#[derive(Debug)]
pub struct Busy(pub(super) String);

impl fmt::Display for Busy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "the board on {} is busy: another program is using it, over the network or the serial \
             port; try again when that has ended",
            self.0
        )
    }
}

impl std::error::Error for Busy {}

pub fn check_protocol(identity: &Identity, path: &str) -> Result<()> {
    let field = |name| identity.get(name).unwrap_or("unknown");
    ensure!(
        field("protocol") == VERSION.to_string(),
        "the board on {path} speaks protocol {} of blinken {}, and this blinken speaks {VERSION}; \
         flash it again",
        field("protocol"),
        field("version")
    );
    Ok(())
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
