//! A session's frames on a serial line.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::Wire;
use super::frame::Decoder;
use super::greeting::{SILENCE, cancel, timeout};
use crate::host::carrier::{Arrival, Carrier, Frame};
use crate::protocol::{ESCAPE, FLAG, LONGEST_PAYLOAD};

/// So many bytes without a sound frame count as a silence.
const MOST_NOISE: usize = 1024;
/// It is no frame, and no damage to one byte makes it a cancel.
const HEARTBEAT: &[u8] = &[ESCAPE, FLAG];

pub struct Framed {
    wire: Box<dyn Wire>,
    decoder: Decoder,
    noise: usize,
}

impl Framed {
    pub fn new(mut wire: Box<dyn Wire>) -> Self {
        wire.keep_sending(HEARTBEAT);
        Self {
            wire,
            decoder: Decoder::default(),
            noise: 0,
        }
    }
}

impl Carrier for Framed {
    fn path(&self) -> &str {
        &self.wire.port().path
    }

    fn longest_payload(&self) -> usize {
        LONGEST_PAYLOAD
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()> {
        let mut bytes = Vec::new();
        frames.iter().for_each(|frame| frame.encode(&mut bytes));
        self.wire.write(&bytes)
    }

    fn read(&mut self, patience: Duration) -> Result<Vec<Arrival>> {
        let bytes = self.wire.read(patience)?;
        let mut arrivals = Vec::from_iter(bytes.iter().filter_map(|&it| self.decoder.push(it)));
        self.noise += bytes.len();
        if arrivals.iter().any(|it| matches!(it, Arrival::Sound(_))) {
            self.noise = 0;
        } else if bytes.is_empty() || self.noise > MOST_NOISE {
            self.noise = 0;
            arrivals.push(Arrival::Silence);
        }
        Ok(arrivals)
    }

    fn timeout(&mut self) -> anyhow::Error {
        self.wire.keep_sending(&[]);
        timeout(self.wire.as_mut())
    }

    fn hopeless(&self) -> anyhow::Error {
        anyhow!(
            "the link to the board on {} damages nearly every frame; try another cable, or flash with \
             a lower --baud",
            self.path()
        )
    }
}

/// Waiting for the reply leaves nothing in the port for a terminal to find.
impl Drop for Framed {
    fn drop(&mut self) {
        self.wire.keep_sending(&[]);
        let _ = cancel(self.wire.as_mut(), 2 * SILENCE);
    }
}
