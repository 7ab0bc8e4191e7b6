//! A stream of bytes each way, with a board at its end.

use std::collections::VecDeque;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4};

use anyhow::{Result, ensure};

use super::network::{self, NetworkStatus};
use super::serial::{self, Wire};
use super::transport::{Connection, Port};
use crate::protocol::{CHECKPOINT, Identity};

/// Asks the board on a port who it is, whatever its design.
pub fn identify(port: &Port) -> Result<Identity> {
    match network::is_network(&port.path) {
        true => Ok(network::greet(network::open(&port.path)?.as_mut())?.identity),
        false => serial::identify(open_serial(port)?.as_mut()),
    }
}

/// Asks the board on a serial port about its network port, if it has one.
pub fn network_status(port: &Port) -> Result<Option<NetworkStatus>> {
    serial::network_status(open_serial(port)?.as_mut())
}

fn open_serial(port: &Port) -> Result<Box<dyn Wire>> {
    let path = &port.path;
    ensure!(
        path.parse::<Ipv4Addr>().is_err() && path.parse::<SocketAddrV4>().is_err(),
        "{path} is no serial port; a board on the network is --port udp://{path}"
    );
    serial::open(port)
}

pub fn check_design(identity: &Identity, path: &str, design: &str) -> Result<()> {
    let held = identity.get("design").unwrap_or("unknown");
    ensure!(
        held == design,
        "the board on {path} holds the {held} design; load this one with: blinken flash {design} --board BOARD"
    );
    Ok(())
}

/// What a board did that a sound one behind a sound link never does.
#[derive(Debug)]
pub(super) struct Unsound(String);

impl fmt::Display for Unsound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The error for a reply that cannot be right. `deed` follows the words "the board".
pub fn unsound(deed: impl Into<String>) -> anyhow::Error {
    anyhow::Error::msg(Unsound(deed.into()))
}

pub fn garbled(text: &str) -> anyhow::Error {
    unsound(format!("sent {text:?}, which is no part of a reply"))
}

/// Sends requests only as fast as the board's queue can take them, and reads the replies.
///
/// USB bridges hold kilobytes, so no signal from the board could stop the host in time. Instead each
/// piece of a request counts against the queue until the reply shows that the board has read it.
///
/// What is done for each request is `#[inline]` and allocates nothing, so that it is compiled with the
/// caller. The transport gets and gives bytes in bulk.
pub struct Link {
    pub(super) connection: Connection,
    /// What the board has sent, of which the first `read` bytes are done with.
    received: Vec<u8>,
    read: usize,
    /// Requests: the transport has them up to `handed`, and the queue has room up to `admitted`.
    outgoing: Vec<u8>,
    handed: usize,
    admitted: usize,
    /// The length of each unanswered piece. The first `queued` may be in the queue.
    pieces: VecDeque<usize>,
    queued: usize,
    queued_bytes: usize,
}

impl Link {
    /// Cancels whatever the board was doing, and makes sure that it holds `design`.
    pub fn open(port: &Port, design: &str) -> Result<Self> {
        let connection = match network::is_network(&port.path) {
            true => network::connect(network::open(&port.path)?),
            false => serial::connect(open_serial(port)?),
        };
        Self::over(connection?, design)
    }

    pub(super) fn over(connection: Connection, design: &str) -> Result<Self> {
        check_design(&connection.identity, &connection.path, design)?;
        Ok(Self {
            connection,
            received: Vec::new(),
            read: 0,
            outgoing: Vec::new(),
            handed: 0,
            admitted: 0,
            pieces: VecDeque::new(),
            queued: 0,
            queued_bytes: 0,
        })
    }

    pub fn path(&self) -> &str {
        &self.connection.path
    }

    pub fn identity(&self) -> &Identity {
        &self.connection.identity
    }

    /// The board takes its design's packed format, and not lines.
    pub fn is_packed(&self) -> bool {
        self.connection.is_packed
    }

    /// The bytes of replies that have come, and have not been consumed.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.received[self.read..]
    }

    #[inline]
    pub fn consume(&mut self, bytes: usize) {
        assert!(bytes <= self.received.len() - self.read);
        self.read += bytes;
    }

    /// Makes [`Self::unread`] longer, however long the board works on that.
    pub fn wait(&mut self) -> Result<()> {
        self.hand_over()?;
        self.received.drain(..std::mem::take(&mut self.read));
        let before = self.received.len();
        while self.received.len() == before {
            let more = self.connection.transport.receive()?;
            self.received.extend_from_slice(&more);
        }
        Ok(())
    }

    /// The next byte of a reply, however long the board works on it.
    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        if self.read == self.received.len() {
            self.wait()?;
        }
        self.read += 1;
        Ok(self.received[self.read - 1])
    }

    /// The next word of a reply, and whether it ends its line. A refusal is an error.
    pub fn word(&mut self) -> Result<(String, bool)> {
        loop {
            match self.any_word()? {
                (word, _) if word == "error" => {
                    let fault = self.any_word()?.0.escape_debug().to_string();
                    return Err(unsound(format!(
                        "answered `error {fault}` to a sound request"
                    )));
                }
                (word, false) if word.chars().eq([CHECKPOINT]) => self.release()?,
                word => return Ok(word),
            }
        }
    }

    fn any_word(&mut self) -> Result<(String, bool)> {
        /// No word of a reply is longer than a 16x16 grid.
        const LONGEST_WORD: usize = 256;
        let mut word = String::new();
        loop {
            match self.byte()? {
                b'\r' => {}
                end @ (b' ' | b'\n') => return Ok((word, end == b'\n')),
                _ if word.len() >= LONGEST_WORD => return Err(garbled(&word)),
                byte => word.push(byte.into()),
            }
        }
    }

    /// Sends what `write` appends, and never waits for the board. A line goes in pieces, which end at
    /// its checkpoints.
    #[inline]
    pub(super) fn send(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let start = self.outgoing.len();
        write(&mut self.outgoing);
        let request = &self.outgoing[start..];
        if self.connection.is_packed {
            self.pieces.push_back(request.len());
        } else {
            let pieces = request.split_inclusive(|&byte| char::from(byte) == CHECKPOINT);
            self.pieces.extend(pieces.map(<[u8]>::len));
        }
        self.fill_queue()
    }

    /// The board has shown that the oldest piece has left its queue.
    #[inline]
    pub(super) fn release(&mut self) -> Result<()> {
        if let Some(piece) = self.pieces.pop_front() {
            self.queued -= 1;
            self.queued_bytes -= piece;
        }
        self.fill_queue()
    }

    #[inline]
    fn fill_queue(&mut self) -> Result<()> {
        /// About a datagram.
        const BULK: usize = 1440;
        // An idle board reads as fast as bytes come, so a piece of any size may go first.
        while let Some(&piece) = self.pieces.get(self.queued)
            && (self.queued == 0 || self.queued_bytes + piece <= self.connection.queue_bytes)
        {
            self.queued += 1;
            self.queued_bytes += piece;
            self.admitted += piece;
        }
        match self.admitted - self.handed {
            ..BULK => Ok(()),
            _ => self.hand_over(),
        }
    }

    fn hand_over(&mut self) -> Result<()> {
        let start = std::mem::replace(&mut self.handed, self.admitted);
        if start < self.admitted {
            let transport = &mut self.connection.transport;
            transport.send(&self.outgoing[start..self.admitted])?;
        }
        if self.handed > self.outgoing.len() / 2 {
            self.outgoing.drain(..self.handed);
            (self.handed, self.admitted) = (0, 0);
        }
        Ok(())
    }

    /// All that was sent has been answered, and all that has come has been read.
    pub(super) fn is_idle(&self) -> bool {
        self.pieces.is_empty() && self.unread().is_empty()
    }

    /// Cancels whatever the board still owes, and drops the replies to it.
    pub(super) fn restart(&mut self) -> Result<()> {
        self.received.clear();
        self.outgoing.clear();
        self.pieces.clear();
        (self.read, self.handed, self.admitted) = (0, 0, 0);
        (self.queued, self.queued_bytes) = (0, 0);
        self.connection.transport.restart()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::*;
    use crate::host::transport::Transport;

    /// Notes what it is sent, and replies with an echoed checkpoint and a last word.
    struct Recorder(Rc<RefCell<Vec<u8>>>);

    impl Transport for Recorder {
        fn send(&mut self, bytes: &[u8]) -> Result<()> {
            self.0.borrow_mut().extend(bytes);
            Ok(())
        }

        fn receive(&mut self) -> Result<Vec<u8>> {
            Ok(b"+ done\r\n".to_vec())
        }

        fn restart(&mut self) -> Result<()> {
            unreachable!("the test abandons nothing")
        }
    }

    #[test]
    fn the_queue_is_filled_and_never_overfilled() {
        let sent = Rc::default();
        let connection = Connection {
            transport: Box::new(Recorder(Rc::clone(&sent))),
            identity: Identity::new("test"),
            path: String::new(),
            queue_bytes: 8,
            is_checked: true,
            is_packed: false,
        };
        let mut link = Link::over(connection, "test").unwrap();
        for request in ["longer than the queue+ab\n", "cdef\n", "g\n"] {
            link.send(|bytes| bytes.extend(request.bytes())).unwrap();
        }
        assert_eq!(link.word().unwrap(), ("done".to_owned(), true));
        assert_eq!(sent.take(), b"longer than the queue+");
        link.wait().unwrap();
        assert_eq!(sent.take(), b"ab\ncdef\n");
        link.release().unwrap();
        link.wait().unwrap();
        assert_eq!(sent.take(), b"g\n");
    }
}
