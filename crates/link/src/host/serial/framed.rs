//! A session's frames on a serial line.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::Wire;
use super::frame::Decoder;
use super::greeting::{SILENCE, cancel, timeout};
use super::rates::Rates;
use crate::host::carrier::{Arrival, Carrier, Frame};
use crate::protocol::{ESCAPE, FLAG, Identity, LONGEST_PAYLOAD};

/// So many bytes without a sound frame count as a silence.
const MOST_NOISE: usize = 1024;
/// It is no frame, and no damage to one byte makes it a cancel.
const HEARTBEAT: &[u8] = &[ESCAPE, FLAG];

pub struct Framed {
    wire: Box<dyn Wire>,
    decoder: Decoder,
    noise: usize,
    rates: Rates,
}

impl Framed {
    pub fn new(mut wire: Box<dyn Wire>, identity: &Identity) -> Self {
        wire.keep_sending(HEARTBEAT);
        Self {
            rates: Rates::new(wire.as_ref(), identity),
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
        for frame in frames {
            self.rates.note_sent(frame);
            frame.encode(&mut bytes);
        }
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
        arrivals.iter().for_each(|it| self.rates.note_arrival(it));
        Ok(arrivals)
    }

    fn adapt(&mut self, new_round: &mut dyn FnMut() -> Frame) -> Result<bool> {
        if !self.rates.must_step(self.wire.baud()) {
            return Ok(false);
        }
        // At the starting rate, a board that listens at another would take a heartbeat for text.
        self.wire.keep_sending(&[]);
        self.rates.step(self.wire.as_mut(), new_round)?;
        self.wire.keep_sending(HEARTBEAT);
        (self.decoder, self.noise) = Default::default();
        Ok(true)
    }

    fn timeout(&mut self) -> anyhow::Error {
        self.wire.keep_sending(&[]);
        timeout(self.wire.as_mut())
    }

    fn hopeless(&self) -> anyhow::Error {
        anyhow!(
            "the link to the board on {} damages nearly every frame; try another cable, or flash \
             with a lower --baud",
            self.path()
        )
    }
}

/// Waiting for the reply leaves nothing in the port for a terminal to find.
impl Drop for Framed {
    fn drop(&mut self) {
        self.wire.keep_sending(&[]);
        let _ = self.rates.leave(self.wire.as_mut());
        let _ = cancel(self.wire.as_mut(), 2 * SILENCE);
    }
}
