//! Bringing a board back to lines, whatever it was doing, and asking who it is.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::Wire;
use crate::datagram::ASK_STATUS;
use crate::host::network::NetworkStatus;
use crate::host::transport::{Busy, LONGEST_BUSY, check_protocol};
use crate::protocol::{CANCEL, CANCELLED, DEFAULT_BAUD, Identity, PONG, USUAL_BAUDS};

/// After this long a silence the host asks again.
pub const SILENCE: Duration = Duration::from_millis(500);
pub const MOST_SILENCES: usize = 8;
/// Longer than a board needs to answer all that an earlier host left it with.
pub const LONGEST_GREETING: Duration = Duration::from_secs(15);

/// Cuts arriving bytes into lines.
#[derive(Default)]
struct Lines(Vec<u8>);

impl Lines {
    fn push(&mut self, byte: u8) -> Option<String> {
        const LONGEST: usize = 1024;
        if byte == b'\n' {
            let line = std::mem::take(&mut self.0);
            return Some(String::from_utf8_lossy(&line).trim_end().to_owned());
        }
        if self.0.len() == LONGEST {
            self.0.drain(..LONGEST / 2);
        }
        self.0.extend((byte != PONG).then_some(byte));
        None
    }
}

/// Sends one cancel, and returns whether its reply has come within `patience`.
pub fn cancel(wire: &mut dyn Wire, patience: Duration) -> Result<bool> {
    let (started, mut lines) = (wire.now(), Lines::default());
    wire.write(&[CANCEL])?;
    while wire.now() < started + patience {
        let bytes = wire.read(SILENCE)?;
        let mut ended = bytes.iter().filter_map(|&byte| lines.push(byte));
        if ended.any(|line| line.ends_with(CANCELLED)) {
            return Ok(true);
        } else if bytes.is_empty() {
            break;
        }
    }
    Ok(false)
}

/// Finds the board's rate, cancels whatever it was doing, and asks who it is. It must speak this
/// protocol.
pub fn identify(wire: &mut dyn Wire) -> Result<Identity> {
    let identity = find(wire)?;
    check_protocol(&identity, &wire.port().path)?;
    Ok(identity)
}

/// What the board says of its network port, if it has one. The line has no check, so it must repeat.
pub fn network_status(wire: &mut dyn Wire) -> Result<Option<NetworkStatus>> {
    match identify(wire) {
        Ok(identity) if identity.get("datagrams").is_none() => return Ok(None),
        Err(error) if !error.is::<Busy>() => return Err(error),
        _ => {}
    }
    let (deadline, mut lines, mut last) = (wire.now() + LONGEST_GREETING, Lines::default(), None);
    wire.write(&[ASK_STATUS])?;
    while wire.now() < deadline {
        let bytes = wire.read(SILENCE)?;
        let line = bytes.iter().filter_map(|&byte| lines.push(byte)).last();
        let status = line.as_deref().and_then(NetworkStatus::parse);
        if status.is_some() && std::mem::replace(&mut last, status) == status {
            return Ok(status);
        } else if bytes.is_empty() || line.is_some() {
            wire.write(&[ASK_STATUS])?;
        }
    }
    let path = &wire.port().path;
    bail!("timeout on {path}: the board does not say how its network port stands")
}

/// The error for a reply that never came. A greeting tells which cause to name.
pub fn timeout(wire: &mut dyn Wire) -> anyhow::Error {
    let deadline = wire.now() + LONGEST_GREETING;
    let cause = match greet(wire, SILENCE, MOST_SILENCES, deadline) {
        Ok(Ok(_)) => {
            "it is alive but has no request, so it was reset, this program was suspended, or the \
             link lost too much"
        }
        Err(error) if error.is::<Busy>() => "a host on the network has taken it",
        _ => "it no longer answers at all; check its power, and flash it again",
    };
    let path = &wire.port().path;
    anyhow!("timeout waiting for the board on {path}: {cause}")
}

/// How near a greeting came to an identity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    Silence,
    Noise,
    Damage,
}

/// Greets at the wire's rate, and at each other that the board may have. A real board answers at
/// once, so the first pass is quick. The later ones are for a simulated or distant one.
fn find(wire: &mut dyn Wire) -> Result<Identity> {
    let (first, given) = (wire.baud(), wire.port().baud);
    let others: &[u32] = match given {
        None => &USUAL_BAUDS,
        Some(most) if most > DEFAULT_BAUD => &[DEFAULT_BAUD],
        Some(_) => &[],
    };
    let at_others = |patience| others.iter().map(move |&baud| (baud, patience, 1));
    let attempts = [(first, SILENCE / 2, 1)]
        .into_iter()
        .chain(at_others(SILENCE / 10))
        .chain([(first, SILENCE, 2)])
        .chain(at_others(SILENCE / 2))
        .chain([(first, SILENCE, MOST_SILENCES - 3)]);
    let (deadline, mut nearest) = (wire.now() + LONGEST_GREETING, Failure::Silence);
    for (baud, patience, tries) in attempts {
        // A driver may refuse a rate that its bridge lacks.
        if wire.now() < deadline && (baud == wire.baud() || wire.set_baud(baud).is_ok()) {
            match greet(wire, patience, tries, deadline)? {
                Ok(identity) => return Ok(identity),
                Err(failure) => nearest = nearest.max(failure),
            }
        }
    }
    let what = match nearest {
        Failure::Silence => "nothing answers",
        Failure::Noise => "what answers is no blinken board",
        Failure::Damage => "a board answers, but the link damages nearly all that it says",
    };
    let (rates, advice) = match given {
        None => (
            " and the other usual rates",
            "If it was built with a rare --baud, give that",
        ),
        Some(_) => ("", "Without --baud, each usual rate is tried"),
    };
    bail!(
        "timeout on {} at {first} baud{rates}: {what}. Is the board flashed? {advice}. If the board \
         shows two serial ports, it listens on the second",
        wire.port().path
    )
}

/// Gives up after `tries` silences of `patience`, unless a board has shown that it is there.
///
/// The identity carries no check, so the board must say the same twice, or three times if it has
/// also said something else.
fn greet(
    wire: &mut dyn Wire,
    mut patience: Duration,
    mut tries: usize,
    deadline: Duration,
) -> Result<Result<Identity, Failure>> {
    // The second is for a board that a dying host left in the middle of a frame.
    const CANCELS: [u8; 2] = [CANCEL; 2];
    let (mut lines, mut answers) = (Lines::default(), Vec::new());
    let (mut silences, mut failure, mut cancelled) = (0, Failure::Silence, false);
    let mut busy_since = None;
    wire.write(&CANCELS)?;
    while silences < tries && wire.now() < deadline {
        let bytes = wire.read(patience)?;
        if bytes.is_empty() {
            (silences, cancelled) = (silences + 1, false);
            wire.write(if silences < tries { &CANCELS } else { &[] })?;
        } else {
            failure = failure.max(Failure::Noise);
        }
        for line in bytes.iter().filter_map(|&byte| lines.push(byte)) {
            if let Some(identity) = Identity::parse(&line).filter(|_| cancelled) {
                let agreeing = answers.iter().filter(|it| **it == identity).count();
                if agreeing == answers.len().clamp(1, 2) {
                    return Ok(Ok(identity));
                }
                answers.push(identity);
                (silences, failure) = (0, Failure::Damage);
                wire.write(b"?\n")?;
            } else if NetworkStatus::parse(&line).is_some_and(|it| it.is_busy) {
                let end = *busy_since.get_or_insert(wire.now()) + LONGEST_BUSY;
                ensure!(wire.now() < end, Busy(wire.port().path.clone()));
                (silences, patience, tries) = (0, SILENCE, MOST_SILENCES);
            } else if line.ends_with(CANCELLED) && !cancelled {
                (cancelled, patience, tries) = (true, SILENCE, MOST_SILENCES);
                wire.write(b"?\n")?;
            }
        }
    }
    Ok(Err(failure))
}
