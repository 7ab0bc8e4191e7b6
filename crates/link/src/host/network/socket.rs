//! The operating system's UDP socket.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, ToSocketAddrs, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use blinken_host::interrupt::Undo;

use super::{BYES, Socket};
use crate::datagram::LEASE;
use crate::ethernet::{MOST_PAYLOAD, UDP_PORT};

const SCHEME: &str = "udp://";

/// What follows the scheme, if the path has one.
fn after_scheme(path: &str) -> Option<&str> {
    let (scheme, rest) = path.split_at_checked(SCHEME.len())?;
    scheme.eq_ignore_ascii_case(SCHEME).then_some(rest)
}

pub fn is_network(path: &str) -> bool {
    after_scheme(path).is_some()
}

/// Splits `udp://HOST[:PORT]`.
fn parse(path: &str) -> Option<(&str, u16)> {
    let rest = after_scheme(path)?;
    let rest = rest.strip_suffix('/').unwrap_or(rest);
    let (host, port) = match rest.split_once(':') {
        Some((host, port)) => (host, port.parse().ok().filter(|&port| port != 0)?),
        None => (rest, UDP_PORT),
    };
    // The resolver would read 192.168.1.050 as octal, and 192.168.50 as 192.168.0.50.
    let ends_in_number = host
        .rsplit('.')
        .next()?
        .starts_with(|it: char| it.is_ascii_digit());
    let is_in_name = |it: char| it.is_ascii_alphanumeric() || "-._".contains(it);
    let is_name = !host.is_empty() && host.chars().all(is_in_name) && !ends_in_number;
    (is_name || host.parse::<Ipv4Addr>().is_ok()).then_some((host, port))
}

/// The one board that a path names.
pub fn address_of(path: &str) -> Result<SocketAddrV4> {
    let (host, port) = parse(path).with_context(|| {
        format!(
            "{path} is not udp://HOST or udp://HOST:PORT, where HOST is a name or an IPv4 address \
             such as 192.168.1.50, and PORT is from 1 to 65535"
        )
    })?;
    let found = (host, port).to_socket_addrs();
    let mut found = found.with_context(|| format!("cannot find the host {host}"))?;
    let address = found.find_map(|address| match address {
        SocketAddr::V4(address) => Some(address),
        SocketAddr::V6(_) => None,
    });
    let address = address.with_context(|| format!("{host} has no IPv4 address"))?;
    let ip = address.ip();
    ensure!(
        !(ip.is_broadcast() || ip.is_multicast() || ip.is_unspecified()),
        "{ip} is not the address of one board"
    );
    Ok(address)
}

struct Udp {
    path: String,
    socket: Arc<UdpSocket>,
    /// The socket's own, since setting it is a system call.
    patience: Duration,
    /// A longer datagram would be cut short, so there is room to notice one.
    buffer: [u8; MOST_PAYLOAD + 1],
    opened: Instant,
    /// Dropping these ends the heartbeat.
    keeping: Option<(Sender<()>, Undo)>,
}

pub fn open(path: &str) -> Result<Box<dyn Socket>> {
    let board = address_of(path)?;
    let own = match board.ip().is_loopback() {
        true => Ipv4Addr::LOCALHOST,
        false => Ipv4Addr::UNSPECIFIED,
    };
    let socket = UdpSocket::bind((own, 0)).and_then(|it| it.connect(board).map(|()| it));
    Ok(Box::new(Udp {
        socket: Arc::new(socket.map_err(|error| unreachable(path, &error))?),
        path: path.to_owned(),
        patience: Duration::ZERO,
        buffer: [0; _],
        opened: Instant::now(),
        keeping: None,
    }))
}

fn unreachable(path: &str, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset => {
            "a computer has this address, and no virtual board is running on that port".to_owned()
        }
        _ => format!("`blinken doctor --port {path}` looks for the cause"),
    };
    anyhow!("cannot reach {path}: {error}; {cause}")
}

impl Socket for Udp {
    fn path(&self) -> &str {
        &self.path
    }

    fn send(&mut self, datagram: &[u8]) -> Result<()> {
        // A full queue in this computer is one more way to lose a datagram.
        let is_loss = |error: &io::Error| {
            error.kind() == ErrorKind::Interrupted
                || blinken_host::system::is_full_network_queue(error)
        };
        match self.socket.send(datagram) {
            Err(error) if !is_loss(&error) => Err(unreachable(&self.path, &error)),
            _ => Ok(()),
        }
    }

    fn receive(&mut self, patience: Duration) -> Result<Option<&[u8]>> {
        if patience.is_zero() {
            return Ok(None);
        }
        if std::mem::replace(&mut self.patience, patience) != patience {
            self.socket.set_read_timeout(Some(patience))?;
        }
        match self.socket.recv(&mut self.buffer) {
            Ok(length @ ..=MOST_PAYLOAD) => Ok(Some(&self.buffer[..length])),
            Ok(_) => Ok(Some(&[])),
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted => Ok(None),
                _ => Err(unreachable(&self.path, &error)),
            },
        }
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn nonce(&mut self) -> u64 {
        fastrand::u64(..)
    }

    fn keep_sending(&mut self, hold: Vec<u8>, bye: Vec<u8>) {
        let (alive, ended) = mpsc::channel();
        let [beating, leaving] = [(); 2].map(|()| Arc::clone(&self.socket));
        // The caller's own next datagram meets any error too.
        thread::spawn(move || {
            while ended.recv_timeout(LEASE / 8) == Err(RecvTimeoutError::Timeout) {
                let _ = beating.send(&hold);
            }
        });
        let say_bye = move || (0..BYES).for_each(|_| drop(leaving.send(&bye)));
        self.keeping = Some((alive, Undo::new(say_bye)));
    }
}

#[test]
fn a_path_names_one_host_beyond_doubt() {
    assert_eq!(parse("udp://127.0.0.1"), Some(("127.0.0.1", UDP_PORT)));
    assert_eq!(parse("UDP://board-2.lab:9/"), Some(("board-2.lab", 9)));
    for rest in [
        "",
        ":9",
        "127.0.0.1:",
        "127.0.0.1:0",
        "127.0.0.1:65536",
        "127.0.0.01",
        "127.1",
        "0x7f000001",
        "127.0.0.1/8",
        "[::1]:9",
    ] {
        assert_eq!(parse(&format!("udp://{rest}")), None, "{rest}");
    }
}
