//! What a session needs of a port: frames each way, which may be lost but keep their order.

use std::time::Duration;

use anyhow::Result;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// From the host it opens a session. From the board it says that a frame was missed in this round.
    pub signal: bool,
    /// Below 128.
    pub round: u8,
    /// Of the payload's first byte in the sender's stream.
    pub position: u16,
    /// Of the next byte that the sender expects in the other stream.
    pub received: u16,
    pub payload: Vec<u8>,
}

impl Frame {
    pub const HEADER: usize = 5;

    /// Appends the header and the payload, which are the same on every port.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(self.signal) << 7 | self.round);
        bytes.extend_from_slice(&self.position.to_le_bytes());
        bytes.extend_from_slice(&self.received.to_le_bytes());
        bytes.extend_from_slice(&self.payload);
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (header, payload) = bytes.split_first_chunk::<{ Self::HEADER }>()?;
        Some(Self {
            signal: header[0] >> 7 == 1,
            round: header[0] & 0x7f,
            position: u16::from_le_bytes([header[1], header[2]]),
            received: u16::from_le_bytes([header[3], header[4]]),
            payload: payload.to_vec(),
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    Sound(Frame),
    Damaged,
    /// Nothing of use has come for as long as the reader would wait.
    Silence,
}

/// Keeps the board's session alive for as long as it lives, and ends it when dropped.
pub trait Carrier {
    fn path(&self) -> &str;

    fn longest_payload(&self) -> usize;

    /// How many bytes may be under way before the port itself loses some.
    fn longest_burst(&self) -> usize {
        usize::MAX
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()>;

    /// Waits for the board, but for no longer than `patience`.
    fn read(&mut self, patience: Duration) -> Result<Vec<Arrival>>;

    /// Changes the port's rate if another would serve better, and returns whether it has. A round must
    /// then begin. `new_round` gives an empty frame that begins one, for the port's own use.
    fn adapt(&mut self, _new_round: &mut dyn FnMut() -> Frame) -> Result<bool> {
        Ok(false)
    }

    /// The error for a board that has stopped answering, with the cause as far as it can be found.
    fn timeout(&mut self) -> anyhow::Error;

    /// The error for a link on which round after round brings nothing.
    fn hopeless(&self) -> anyhow::Error;
}
