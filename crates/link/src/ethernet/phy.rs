//! A model of a PHY and its cable, at the RGMII pins.

use std::collections::VecDeque;

use anyhow::{Result, ensure};

use super::{FCS_BYTES, HEADER_BYTES, LEAST_FRAME, MOST_FRAME, PREAMBLE};

/// The least time between frames, in bytes.
const GAP: usize = 12;

/// For how many bytes' time a datagram takes the wire, with its preamble and the gap after it.
pub fn wire_bytes(payload: usize) -> usize {
    PREAMBLE.len() + (HEADER_BYTES + payload).max(LEAST_FRAME) + FCS_BYTES + GAP
}

/// The frame between a preamble and its frame check sequence.
pub(super) fn checked(frame: &[u8]) -> Vec<u8> {
    [&PREAMBLE, frame, &crc32fast::hash(frame).to_le_bytes()].concat()
}

pub(super) fn on_the_wire(frame: &[u8]) -> Vec<u8> {
    let mut padded = frame.to_vec();
    padded.resize(frame.len().max(LEAST_FRAME), 0);
    checked(&padded)
}

/// Each call of [`Phy::next_rx`] and of [`Phy::hear`] is one period of the PHY's clock.
pub struct Phy {
    /// What it says between frames. Frames pass only at a gigabit.
    pub status: u8,
    /// The bytes for the receive pins, and `None` for the gaps.
    arriving: VecDeque<Option<u8>>,
    leaving: Vec<u8>,
    /// For how long the transmit pins have been idle.
    quiet: usize,
}

impl Default for Phy {
    fn default() -> Self {
        Self {
            status: Self::GIGABIT,
            arriving: VecDeque::new(),
            leaving: Vec::new(),
            quiet: GAP,
        }
    }
}

impl Phy {
    /// RGMII's in-band status: full duplex, two bits of speed, and the link.
    pub const GIGABIT: u8 = 0b1101;
    pub const FAST: u8 = 0b1011;
    pub const NO_CABLE: u8 = 0;

    /// Pads the frame, and gives it a preamble and a frame check sequence.
    pub fn send(&mut self, frame: &[u8]) {
        self.send_wire(on_the_wire(frame));
    }

    pub fn send_wire(&mut self, bytes: impl AsRef<[u8]>) {
        if self.status == Self::GIGABIT {
            let bytes = bytes.as_ref().iter().copied().map(Some);
            self.arriving.extend(bytes.chain([None; GAP]));
        }
    }

    /// No frame is on its way, in either direction.
    pub fn is_idle(&self) -> bool {
        self.arriving.is_empty() && self.leaving.is_empty()
    }

    /// The receive pins' data and control.
    pub fn next_rx(&mut self) -> (u8, u8) {
        match self.arriving.pop_front().flatten() {
            Some(byte) => (byte, 0b11),
            None => (self.status * 0x11, 0),
        }
    }

    /// Takes the transmit pins. Returns a frame that has just ended, without its preamble and check,
    /// and fails if that breaks a rule of Ethernet.
    pub fn hear(&mut self, data: u8, control: u8) -> Result<Option<Vec<u8>>> {
        if control != 0 {
            ensure!(control == 0b11, "the board signals a transmit error");
            ensure!(self.quiet >= GAP, "the board's frames are too close");
            self.leaving.push(data);
            return Ok(None);
        }
        if self.leaving.is_empty() {
            self.quiet = self.quiet.saturating_add(1);
            return Ok(None);
        }
        let wire = std::mem::take(&mut self.leaving);
        self.quiet = 1;
        let length = wire.len().saturating_sub(PREAMBLE.len() + FCS_BYTES);
        ensure!(
            (LEAST_FRAME..=MOST_FRAME).contains(&length),
            "the board has sent a frame of {length} bytes"
        );
        let frame = &wire[PREAMBLE.len()..][..length];
        ensure!(
            wire == checked(frame),
            "the board has sent a frame with a wrong preamble or check"
        );
        Ok((self.status == Self::GIGABIT).then(|| frame.to_vec()))
    }
}

#[test]
fn it_takes_only_frames_that_keep_ethernets_rules() {
    let hear = |wires: &[&[u8]], gap: usize| -> Result<usize> {
        let (mut phy, mut frames) = (Phy::default(), 0);
        for wire in wires {
            let bytes = wire.iter().map(|&byte| (byte, 0b11));
            for (data, control) in bytes.chain(vec![(0, 0); gap]) {
                frames += phy.hear(data, control)?.iter().len();
            }
        }
        Ok(frames)
    };
    let good = on_the_wire(b"good");
    assert_eq!(hear(&[&good, &good], GAP).unwrap(), 2);
    assert!(hear(&[&good, &good], GAP - 1).is_err());
    assert!(hear(&[&checked(b"runt")], GAP).is_err());
    assert!(hear(&[&[&good[..], &[0]].concat()], GAP).is_err());
}
