//! Moving a session to the fastest rate that the line carries.

use anyhow::Result;
use blinken_host::eprintln;

use super::Wire;
use super::frame::Decoder;
use super::greeting::{LONGEST_GREETING, MOST_SILENCES, SILENCE, timeout};
use crate::host::carrier::{Arrival, Frame};
use crate::protocol::{Identity, LEAST_SPEEDUP};

/// In the Position of a frame that begins a round. One less than the divisor is in the lowest bits.
const RATE_REQUEST: u16 = 1 << 15;
const LARGEST_DIVISOR: u32 = 16;
/// Brings a board back to its starting rate and keeps its session, even with any one bit flipped.
const RETURN: [u8; 3] = [0xfe; 3];
/// A rate loses too much if more than one frame in so many is lost, for `MOST_LOSSES` losses.
const FRAMES_A_LOSS: u32 = 16;
const MOST_LOSSES: u32 = 8;
/// Or after so many silences in a row: three quarters of a second at a rate that has brought no sound
/// frame yet, and else over three seconds, which a simulated board may need for a long frame.
const MOST_FIRST_SILENCES: u32 = 4;
const MOST_LATER_SILENCES: u32 = 10;

/// The rates that a session may still use, and how the present one fares.
pub struct Rates {
    starting_baud: u32,
    fastest_baud: u32,
    /// The next to try is the last.
    divisors: Vec<u32>,
    /// Each loss adds `FRAMES_A_LOSS`, and each sound frame takes one away.
    strain: u32,
    silences_left: u32,
    round: u8,
}

impl Rates {
    /// The wire is at the rate at which the board gave its `identity`.
    pub fn new(wire: &dyn Wire, identity: &Identity) -> Self {
        let fastest_baud = identity.get("fastest_baud").and_then(|it| it.parse().ok());
        let (starting_baud, fastest_baud) = (wire.baud(), fastest_baud.unwrap_or(0));
        let allowed = wire.port().baud.unwrap_or(fastest_baud);
        let first = (1..=LARGEST_DIVISOR)
            .find(|&it| fastest_baud.is_multiple_of(it) && fastest_baud / it <= allowed);
        let mut divisors: Vec<_> = std::iter::successors(first, |it| Some(2 * it))
            .take_while(|&it| it <= LARGEST_DIVISOR)
            .filter(|it| fastest_baud / it >= LEAST_SPEEDUP * starting_baud)
            .collect();
        divisors.reverse();
        Self {
            starting_baud,
            fastest_baud,
            divisors,
            strain: 0,
            silences_left: 0,
            round: 0,
        }
    }

    /// A new round within a session is the answer to a loss.
    pub fn note_sent(&mut self, frame: &Frame) {
        if std::mem::replace(&mut self.round, frame.round) != frame.round && !frame.signal {
            self.strain = self.strain.saturating_add(FRAMES_A_LOSS);
        }
    }

    pub fn note_arrival(&mut self, arrival: &Arrival) {
        match arrival {
            Arrival::Sound(frame) => {
                self.strain = self
                    .strain
                    .saturating_sub((frame.round == self.round).into());
                self.silences_left = MOST_LATER_SILENCES;
            }
            Arrival::Silence => self.silences_left = self.silences_left.saturating_sub(1),
            Arrival::Damaged => {}
        }
    }

    /// Up from the starting rate, or down from one that loses too much.
    pub fn must_step(&self, baud: u32) -> bool {
        match baud == self.starting_baud {
            true => !self.divisors.is_empty(),
            false => self.strain >= MOST_LOSSES * FRAMES_A_LOSS || self.silences_left == 0,
        }
    }

    /// Moves both ends to the next rate, or to the starting rate if none is left. The caller must
    /// then begin a round. `new_round` gives an empty frame that begins one.
    pub fn step(
        &mut self,
        wire: &mut dyn Wire,
        new_round: &mut dyn FnMut() -> Frame,
    ) -> Result<()> {
        let lossy = Some(wire.baud()).filter(|&baud| baud > self.starting_baud);
        (self.strain, self.silences_left) = (0, MOST_FIRST_SILENCES);
        loop {
            self.leave(wire)?;
            let Some(divisor) = self.divisors.pop() else {
                wire.write(&RETURN)?;
                break;
            };
            request(wire, divisor, new_round)?;
            // A driver may refuse a rate that its bridge lacks.
            if wire.set_baud(self.fastest_baud / divisor).is_ok() {
                break;
            }
        }
        if let Some(lossy) = lossy {
            let (path, baud) = (&wire.port().path, wire.baud());
            eprintln!("note: {path} loses too much at {lossy} baud, so it goes on at {baud}");
        }
        Ok(())
    }

    /// Sets the port to the starting rate. The board follows with the first byte that it hears.
    pub fn leave(&self, wire: &mut dyn Wire) -> Result<()> {
        match wire.baud() == self.starting_baud {
            true => Ok(()),
            false => wire.set_baud(self.starting_baud),
        }
    }
}

/// Asks at the starting rate, each time in a new round, until the board answers in one of them.
fn request(wire: &mut dyn Wire, divisor: u32, new_round: &mut dyn FnMut() -> Frame) -> Result<()> {
    let (deadline, mut rounds) = (wire.now() + LONGEST_GREETING, Vec::new());
    for _ in 0..MOST_SILENCES {
        let frame = Frame {
            position: RATE_REQUEST | (divisor - 1) as u16,
            ..new_round()
        };
        let (mut bytes, mut decoder) = (RETURN.to_vec(), Decoder::default());
        frame.encode(&mut bytes);
        rounds.push(frame.round);
        wire.write(&bytes)?;
        while !bytes.is_empty() && wire.now() < deadline {
            bytes = wire.read(SILENCE)?;
            let mut arrivals = bytes.iter().filter_map(|&byte| decoder.push(byte));
            if arrivals.any(|it| matches!(it, Arrival::Sound(it) if rounds.contains(&it.round))) {
                return Ok(());
            }
        }
    }
    Err(timeout(wire))
}
