//! The datagrams that a board and its host share. `docs/ethernet.md` defines them.

use std::time::Duration;

use crate::ethernet::{PHY_HZ, wire_bytes};

/// The identity's `datagrams`. A board without a network port has no such field.
pub const DATAGRAMS_VERSION: u32 = 1;
/// Follows the ticket, and tells this version's datagrams from strays.
pub const MARK: u8 = 0xb1;
/// The ticket, the mark, the kind, the sequence number and a frame's header.
pub const HEADER_BYTES: usize = 19;
/// A frame's longest payload.
pub const LONGEST_PAYLOAD: usize = 1440;
/// A hello has this much after its header, which is room for any identity.
pub const HELLO_PADDING: usize = 512;
/// After so long a silence of its host, a board goes to whoever asks for it.
pub const LEASE: Duration = Duration::from_secs(2);
/// Ctrl-N, on the serial port. The board answers with a line that begins with [`STATUS`].
pub const ASK_STATUS: u8 = 14;
pub const STATUS: &str = "network";

/// The board's kinds have bit 7 set, so two boards never answer each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Hello = 1,
    Hold = 2,
    Requests = 3,
    Bye = 4,
    Offer = 0x81,
    Busy = 0x82,
    Replies = 0x83,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Replies,
        Self::Requests,
        Self::Hello,
        Self::Offer,
        Self::Busy,
        Self::Hold,
        Self::Bye,
    ];

    /// With the mark as its low byte.
    pub fn marked(self) -> u16 {
        u16::from_le_bytes([MARK, self as u8])
    }
}

/// When a board sends its replies: once they fill a datagram, or have waited long enough.
#[derive(Clone, Copy, Debug)]
pub struct Batching {
    pub full_bytes: usize,
    /// A power of two.
    pub wait_clocks: u32,
}

impl Batching {
    /// The wait is 25 to 50 µs at a fast clock, so a host gets at most 40,000 short datagrams a second.
    pub fn new(clock_hz: u32, window: usize) -> Self {
        Self {
            full_bytes: LONGEST_PAYLOAD.min(window / 4),
            wait_clocks: (clock_hz / 40_000).next_power_of_two().clamp(256, 4096),
        }
    }
}

/// What a batch of requests asks of a board.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub requests: f64,
    /// A request may have several, each of which comes in its own time.
    pub results: f64,
    /// The bytes of the stream to the board, and of that from it.
    pub bytes: [f64; 2],
    /// How long the design would take if requests came and replies went at once.
    pub design_clocks: f64,
}

/// How a [`Load`] crosses the network port, for a host that takes no time.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// From the first bit on the receive pins to the last on the transmit pins.
    pub seconds: f64,
    /// The byte times of all datagrams each way, each from its preamble to the gap after it.
    pub cable_bytes: [f64; 2],
}

impl Load {
    pub fn crossing(&self, clock_hz: f64, window: usize) -> Crossing {
        /// The streams give and take a byte on every second clock.
        const CLOCKS_A_BYTE: f64 = 2.0;
        let ([sent, received], phy_hz) = (self.bytes, f64::from(PHY_HZ));
        let batching = Batching::new(clock_hz as u32, window);
        let (wait, full) = (f64::from(batching.wait_clocks), batching.full_bytes as f64);
        let around = (wire_bytes(HEADER_BYTES + LONGEST_PAYLOAD) - LONGEST_PAYLOAD) as f64;
        // A datagram is whole in the board before it goes on, so it passes at both clocks in turn.
        let passage = |bytes: f64| (bytes + around) * (1.0 / phy_hz + 1.0 / clock_hz);
        let first_in = passage(sent.min(LONGEST_PAYLOAD as f64));
        let round_trip = first_in + wait / clock_hz + passage(received.min(full));

        // Bytes go on arriving while a datagram is made, and the wait begins after that.
        let busy = self.design_clocks.max(CLOCKS_A_BYTE * sent.max(received));
        // It begins with the next thing to say: a result, or that a request has come.
        let silence = busy / (self.results + self.requests);
        let by_wait = (busy - received) / (wait + silence);
        let replies = by_wait.max(received / full).ceil();
        // The host fills the window at once, and after that answers each datagram with one.
        let at_once = sent.min(window as f64);
        let later =
            (replies * (1.0 - at_once / sent)).max((sent - at_once) / LONGEST_PAYLOAD as f64);
        let requests = (at_once / LONGEST_PAYLOAD as f64 + later).ceil();
        let cable_bytes = [sent + requests * around, received + replies * around];

        let limits = [
            busy / clock_hz,
            cable_bytes[0].max(cable_bytes[1]) / phy_hz,
            (sent - at_once) / window as f64 * round_trip,
        ];
        Crossing {
            seconds: limits.into_iter().fold(0.0, f64::max) + round_trip,
            cable_bytes,
        }
    }
}
