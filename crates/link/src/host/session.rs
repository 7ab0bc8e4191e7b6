//! The host's end of a session of frames, with go-back-N: after a damaged or lost frame, both ends
//! send again from the first byte that the other lacks.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::carrier::{Arrival, Carrier, Frame};
use super::transport::{Connection, Transport};
use crate::protocol::{FRAMES_VERSION, Identity, PACKED_VERSION};

/// After this long a silence the host asks how things stand. It doubles with each further one.
const FIRST_PATIENCE: Duration = Duration::from_millis(50);
const LAST_PATIENCE: Duration = Duration::from_millis(500);
/// These come to four seconds.
const MOST_SILENCES: u32 = 11;
const MOST_FRUITLESS_ROUNDS: usize = 500;
const LEAST_ALLOWANCE: usize = 16;

/// The most bytes that may wait in a board's queue: a frame's check goes in there for a moment too.
pub fn framed_queue_bytes(window: usize) -> usize {
    window - 8
}

/// The board has frames, and this host knows both them and what they hold.
pub fn is_known_to(identity: &Identity) -> bool {
    let is = |name, version: u32| identity.number(name) == Some(version as usize);
    is("frames", FRAMES_VERSION)
        && (identity.get("packed").is_none() || is("packed", PACKED_VERSION))
}

/// Opens a session with a board that [`is_known_to`] them.
pub fn connect(carrier: Box<dyn Carrier>, identity: Identity) -> Result<Connection> {
    let path = carrier.path().to_owned();
    let is_possible = |it: &usize| it.is_power_of_two() && (256..=32_768).contains(it);
    let window = identity.number("window").filter(is_possible);
    let window = window
        .with_context(|| format!("the board on {path} names no possible window; flash it again"))?;
    let mut session = Session {
        most_allowance: framed_queue_bytes(window).min(carrier.longest_burst()),
        carrier,
        window,
        round: 0,
        state: State::default(),
    };
    session.restart()?;
    session.adapt()?;
    Ok(Connection {
        transport: Box::new(session),
        is_packed: identity.get("packed").is_some(),
        identity,
        path,
        queue_bytes: framed_queue_bytes(window),
        is_checked: true,
    })
}

struct Session {
    carrier: Box<dyn Carrier>,
    window: usize,
    most_allowance: usize,
    round: u8,
    state: State,
}

/// All that a restart drops.
#[derive(Default)]
struct State {
    /// The board has not yet answered in this round, so neither stream moves.
    waiting: bool,
    opening: bool,
    fruitless_rounds: usize,
    /// What the board has not confirmed, from `confirmed` on. The first `sent` have left in this round.
    outbox: Vec<u8>,
    confirmed: usize,
    sent: usize,
    /// How many of those reach to the end of the latest frame that was not full.
    up_to_short_frame: usize,
    /// How many may be under way. All that follow a damaged frame are wasted, so damage lowers it.
    allowance: usize,
    /// Where the board's stream has got to, and how much of it the board has not been told of.
    received: usize,
    unreported: usize,
}

impl Transport for Session {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.state.outbox.extend_from_slice(bytes);
        self.flush(false)
    }

    fn receive(&mut self) -> Result<Vec<u8>> {
        let (mut stream, mut silences, mut patience) = (Vec::new(), 0, FIRST_PATIENCE);
        while stream.is_empty() {
            self.flush(true)?;
            let mut is_silent = false;
            for arrival in self.carrier.read(patience)? {
                match arrival {
                    Arrival::Sound(frame) => {
                        silences = 0;
                        self.hear(frame, &mut stream)?;
                    }
                    Arrival::Damaged if self.state.waiting => {}
                    Arrival::Damaged => self.go_back()?,
                    Arrival::Silence => is_silent = true,
                }
            }
            let state = &mut self.state;
            if is_silent {
                silences += 1;
                if silences == MOST_SILENCES {
                    return Err(self.carrier.timeout());
                }
                // A long search has damaged reports too, and they are no reason to give up.
                if patience == LAST_PATIENCE && state.outbox.is_empty() && !state.waiting {
                    state.fruitless_rounds = 0;
                }
                patience = LAST_PATIENCE.min(2 * patience);
                self.report()?;
            } else if state.waiting || state.sent > 0 {
                patience = FIRST_PATIENCE;
            }
            if self.adapt()? {
                (silences, patience) = (0, FIRST_PATIENCE);
            }
        }
        Ok(stream)
    }

    fn restart(&mut self) -> Result<()> {
        // Nothing has left yet, and unanswered openings must not use the rounds up.
        if self.state.opening {
            self.state.outbox.clear();
            return Ok(());
        }
        self.state = State {
            opening: true,
            allowance: self.most_allowance,
            ..State::default()
        };
        self.begin_round()
    }
}

impl Session {
    fn hear(&mut self, frame: Frame, stream: &mut Vec<u8>) -> Result<()> {
        if frame.round != self.round {
            return Ok(());
        }
        let state = &mut self.state;
        let newly = (usize::from(frame.received) + self.window - state.confirmed) % self.window;
        let could_have = if state.waiting {
            state.outbox.len()
        } else {
            state.sent
        };
        ensure!(
            newly <= could_have,
            "the board on {} confirms bytes that were never sent; is another program using the port?",
            self.carrier.path()
        );
        state.outbox.drain(..newly);
        state.confirmed = frame.received.into();
        state.sent = state.sent.saturating_sub(newly);
        state.up_to_short_frame = state.up_to_short_frame.saturating_sub(newly);
        state.allowance = self.most_allowance.min(state.allowance + newly);
        (state.waiting, state.opening) = (false, false);

        let in_order = usize::from(frame.position) == state.received;
        let payload = if in_order { frame.payload } else { Vec::new() };
        state.received = (state.received + payload.len()) % self.window;
        state.unreported += payload.len();
        if newly + payload.len() > 0 {
            state.fruitless_rounds = 0;
        }
        stream.extend_from_slice(&payload);
        if frame.signal || !in_order {
            return self.go_back();
        }
        Ok(())
    }

    fn adapt(&mut self) -> Result<bool> {
        let has_changed = self.carrier.adapt(&mut || {
            self.round = (self.round + 1) % 128;
            Frame {
                signal: self.state.opening,
                round: self.round,
                received: self.state.received as u16,
                ..Frame::default()
            }
        })?;
        if has_changed {
            self.begin_round()?;
        }
        Ok(has_changed)
    }

    fn go_back(&mut self) -> Result<()> {
        self.state.fruitless_rounds += 1;
        if self.state.fruitless_rounds == MOST_FRUITLESS_ROUNDS {
            return Err(self.carrier.hopeless());
        }
        self.state.allowance = LEAST_ALLOWANCE.max(self.state.allowance / 2);
        self.begin_round()
    }

    fn begin_round(&mut self) -> Result<()> {
        (self.round, self.state.waiting, self.state.sent) = ((self.round + 1) % 128, true, 0);
        self.state.up_to_short_frame = 0;
        self.report()
    }

    /// An empty frame, which the board answers like any other.
    fn report(&mut self) -> Result<()> {
        let frame = self.next_frame(0);
        self.carrier.write(&[frame])
    }

    /// Sends full frames, and with `rest` a short one if no such is under way. That keeps the frames
    /// of a busy line full.
    fn flush(&mut self, rest: bool) -> Result<()> {
        if self.state.waiting {
            return Ok(());
        }
        let mut frames = Vec::new();
        let full = self.carrier.longest_payload().min(self.state.allowance);
        loop {
            let allowed = self.state.outbox.len().min(self.state.allowance);
            let length = allowed.saturating_sub(self.state.sent).min(full);
            if length < full {
                if !rest || length == 0 || self.state.up_to_short_frame > 0 {
                    break;
                }
                self.state.up_to_short_frame = self.state.sent + length;
            }
            frames.push(self.next_frame(length));
        }
        if self.state.unreported >= self.window / 8 {
            frames.push(self.next_frame(0));
        }
        self.carrier.write(&frames)
    }

    fn next_frame(&mut self, length: usize) -> Frame {
        let start = self.state.sent;
        (self.state.sent, self.state.unreported) = (start + length, 0);
        Frame {
            signal: self.state.opening,
            round: self.round,
            position: ((self.state.confirmed + start) % self.window) as u16,
            received: self.state.received as u16,
            payload: self.state.outbox[start..self.state.sent].to_vec(),
        }
    }
}
