//! Asking a board who it is, and taking it.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Socket;
use super::datagram::Datagram;
use crate::datagram::{HELLO_PADDING, Kind, LEASE};
use crate::host::transport::{Busy, LONGEST_BUSY, check_protocol};
use crate::protocol::Identity;

/// After this long a silence the host asks again.
const PATIENCE: Duration = Duration::from_millis(100);
const LONGEST_SILENCE: Duration = Duration::from_secs(4);

/// A board's answer to a hello.
pub struct Greeting {
    pub identity: Identity,
    pub is_busy: bool,
}

/// A board that this host holds, with the latest sequence number each way.
pub struct Claim {
    pub identity: Identity,
    pub ticket: u64,
    pub sent: u32,
    pub received: u32,
}

/// Takes nothing from a host that has the board.
pub fn greet(socket: &mut dyn Socket) -> Result<Greeting> {
    let (nonce, end) = (socket.nonce(), socket.now() + LONGEST_SILENCE);
    while socket.now() < end {
        say_hello(socket, nonce)?;
        let again = socket.now() + PATIENCE;
        while let Some(answer) = next(socket, nonce, again)? {
            if matches!(answer.kind, Kind::Offer | Kind::Busy) {
                return Ok(Greeting {
                    identity: identity_in(&answer, socket.path())?,
                    is_busy: answer.kind == Kind::Busy,
                });
            }
        }
    }
    Err(silence(socket.path()))
}

/// Fails unless the board is free, or becomes so as a dead host's lease runs out.
pub fn wait_for_turn(socket: &mut dyn Socket) -> Result<()> {
    let end = socket.now() + LONGEST_BUSY;
    while greet(socket)?.is_busy {
        ensure!(socket.now() < end, Busy(socket.path().to_owned()));
        socket.receive(PATIENCE)?;
    }
    Ok(())
}

/// Answers each offer until the board confirms one. A late hello makes the board forget its last
/// offer, and a late offer looks like a new one, so all are kept and tried.
pub fn claim(socket: &mut dyn Socket) -> Result<Claim> {
    const MOST_OFFERS: usize = 4;
    let (started, mut offers, mut sent) = (socket.now(), Vec::<Datagram>::new(), 0);
    let (nonce, mut heard, mut busy_since) = (socket.nonce(), started, None);
    while socket.now() < started + 2 * (LEASE + LONGEST_SILENCE) {
        for offer in &offers {
            accept(socket, offer.ticket, &mut sent)?;
        }
        say_hello(socket, nonce)?;
        let mut again = socket.now() + PATIENCE;
        while let Some(answer) = next(socket, nonce, again)? {
            heard = socket.now();
            let offer = offers.iter().find(|it| it.ticket == answer.ticket);
            match (answer.kind, offer) {
                (Kind::Replies, Some(offer)) => {
                    return Ok(Claim {
                        identity: identity_in(offer, socket.path())?,
                        ticket: offer.ticket,
                        sent,
                        received: answer.sequence,
                    });
                }
                (Kind::Offer, None) => {
                    accept(socket, answer.ticket, &mut sent)?;
                    offers.insert(0, answer);
                    offers.truncate(MOST_OFFERS);
                    // On a slow link more offers are on their way, and only the last one holds.
                    again = (heard + PATIENCE).min(started + LONGEST_SILENCE).max(again);
                    busy_since = None;
                }
                (Kind::Busy, _) if heard > *busy_since.get_or_insert(heard) + LONGEST_BUSY => {
                    bail!(Busy(socket.path().to_owned()));
                }
                _ => {}
            }
        }
        if socket.now() > heard + LONGEST_SILENCE {
            return Err(silence(socket.path()));
        }
    }
    bail!(
        "timeout on {}: the board answers, but the network loses too much to open a session",
        socket.path()
    )
}

fn say_hello(socket: &mut dyn Socket, nonce: u64) -> Result<()> {
    let mut hello = Datagram::bare(Kind::Hello, nonce);
    hello.frame.payload.resize(HELLO_PADDING, 0);
    socket.send(&hello.encode())
}

/// The board answers no hold, so a frame follows that opens a session in round 0.
fn accept(socket: &mut dyn Socket, ticket: u64, sent: &mut u32) -> Result<()> {
    socket.send(&Datagram::bare(Kind::Hold, ticket).encode())?;
    let mut opening = Datagram::bare(Kind::Requests, ticket);
    *sent += 1;
    (opening.sequence, opening.frame.signal) = (*sent, true);
    socket.send(&opening.encode())
}

/// A ticket's low half is its hello's, so nothing that was meant for an earlier host gets through.
fn next(socket: &mut dyn Socket, nonce: u64, end: Duration) -> Result<Option<Datagram>> {
    while let Some(bytes) = socket.receive(end.saturating_sub(socket.now()))? {
        let datagram = Datagram::decode(bytes).filter(|it| it.ticket as u32 == nonce as u32);
        if datagram.is_some() {
            return Ok(datagram);
        }
    }
    Ok(None)
}

fn identity_in(answer: &Datagram, path: &str) -> Result<Identity> {
    let identity = Identity::parse(&String::from_utf8_lossy(&answer.frame.payload));
    let identity =
        identity.with_context(|| format!("what answers on {path} is no blinken board"))?;
    check_protocol(&identity, path)?;
    Ok(identity)
}

fn silence(path: &str) -> anyhow::Error {
    anyhow!(
        "timeout on {path}: nothing answers. Is the board flashed with --ethernet and this address? \
         `blinken doctor --port {path}` looks for the cause"
    )
}
