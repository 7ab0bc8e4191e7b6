//! The network as a carrier of frames, which `docs/ethernet.md` defines.

mod datagram;
mod handshake;
pub mod lan;
mod socket;
mod status;

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
pub use datagram::Datagram;
pub use handshake::{Greeting, greet, wait_for_turn};
pub use socket::{address_of, is_network, open};
pub use status::{NetworkStatus, Subnet};

use super::carrier::{Arrival, Carrier, Frame};
use super::session;
use super::transport::Connection;
use crate::datagram::{Kind, LONGEST_PAYLOAD};
use crate::ethernet::{PHY_HZ, RECEIVE_SLOTS};

/// Nothing answers a bye. If all its copies are lost, the lease runs out.
const BYES: usize = 3;

/// A UDP socket that speaks only with the board, or in a test one on a simulated network.
pub trait Socket {
    fn path(&self) -> &str;

    fn send(&mut self, datagram: &[u8]) -> Result<()>;

    /// The next datagram, unless `patience` passes first.
    fn receive(&mut self, patience: Duration) -> Result<Option<&[u8]>>;

    /// The time since it was opened.
    fn now(&self) -> Duration;

    /// Eight bytes that no earlier host has used.
    fn nonce(&mut self) -> u64;

    /// From now on `hold` goes out several times a second, whatever the caller is doing, and `bye`
    /// if the process is interrupted.
    fn keep_sending(&mut self, hold: Vec<u8>, bye: Vec<u8>);
}

/// Takes the board, unless another host has it, and opens a session.
pub fn connect(mut socket: Box<dyn Socket>) -> Result<Connection> {
    let claim = handshake::claim(socket.as_mut())?;
    let [hold, bye] = [Kind::Hold, Kind::Bye].map(|kind| Datagram::bare(kind, claim.ticket));
    socket.keep_sending(hold.encode(), bye.encode());
    let carrier = Datagrams {
        socket,
        ticket: claim.ticket,
        sent: claim.sent,
        received: claim.received,
        longest_burst: longest_burst(claim.identity.number("clock").unwrap_or(0)),
    };
    ensure!(
        session::is_known_to(&claim.identity),
        "the board on {} has frames of another release of blinken; flash it again",
        carrier.path()
    );
    session::connect(Box::new(carrier), claim.identity)
}

/// A design reads a byte a clock, so one that is slower than the cable falls behind in a burst.
fn longest_burst(clock_hz: usize) -> usize {
    let lag = (1.0 - clock_hz as f64 / f64::from(PHY_HZ)).max(0.0);
    ((RECEIVE_SLOTS - 1) as f64 / lag * LONGEST_PAYLOAD as f64) as usize
}

/// Numbers its datagrams, and drops each of the board's that is not newer than all before it.
struct Datagrams {
    socket: Box<dyn Socket>,
    ticket: u64,
    /// The latest sequence number each way.
    sent: u32,
    received: u32,
    longest_burst: usize,
}

impl Datagrams {
    fn say_bye(&mut self) {
        for _ in 0..BYES {
            let bye = Datagram::bare(Kind::Bye, self.ticket);
            let _ = self.socket.send(&bye.encode());
        }
    }
}

impl Carrier for Datagrams {
    fn path(&self) -> &str {
        self.socket.path()
    }

    fn longest_payload(&self) -> usize {
        LONGEST_PAYLOAD
    }

    fn longest_burst(&self) -> usize {
        self.longest_burst
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()> {
        frames.iter().try_for_each(|frame| {
            self.sent = self.sent.wrapping_add(1);
            let bytes = datagram::encode(Kind::Requests, self.ticket, self.sent, frame);
            self.socket.send(&bytes)
        })
    }

    fn read(&mut self, mut patience: Duration) -> Result<Vec<Arrival>> {
        let end = self.socket.now() + patience;
        while let Some(bytes) = self.socket.receive(patience)? {
            if let Some(it) = Datagram::decode(bytes)
                && (it.kind, it.ticket) == (Kind::Replies, self.ticket)
                && it.sequence.wrapping_sub(self.received).cast_signed() > 0
            {
                self.received = it.sequence;
                return Ok(vec![Arrival::Sound(it.frame)]);
            }
            patience = end.saturating_sub(self.socket.now());
        }
        Ok(vec![Arrival::Silence])
    }

    fn timeout(&mut self) -> anyhow::Error {
        self.say_bye();
        let cause = match greet(self.socket.as_mut()).map(|it| it.is_busy) {
            Ok(true) => {
                "another host has taken it, which it may after two seconds without this one"
            }
            Ok(false) => {
                "it is alive but has no request, so it was reset, this program was suspended, or the \
                 link lost too much"
            }
            Err(_) => "it no longer answers at all; check its power and its cable",
        };
        anyhow!("timeout waiting for the board on {}: {cause}", self.path())
    }

    fn hopeless(&self) -> anyhow::Error {
        anyhow!(
            "the network loses nearly every datagram to or from the board on {}; it must carry \
             packets of 1,500 bytes whole",
            self.path()
        )
    }
}

impl Drop for Datagrams {
    fn drop(&mut self) {
        self.say_bye();
    }
}
