//! The real host's link to a simulated board top, by a network that can misbehave.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::datagram::Datagram;
use super::{Greeting, Socket, connect, greet};
use crate::datagram::{HEADER_BYTES, Kind, LEASE};
use crate::ethernet::frames::{Station, foreign, read_udp, udp};
use crate::ethernet::{Address, wire_bytes};
use crate::harness::Harness;
use crate::host::Link;
use crate::host::cable::SharedCable;

/// The hosts take no time, so all time is the board's.
///
/// The network fails on a frame that a good neighbour would not send: one that is no datagram, is for
/// a station that has not spoken, or takes replies to a host that has not answered an offer.
#[derive(Default)]
pub struct Network {
    /// One datagram in so many is hit, in either direction, and as many of those again. It is lost,
    /// doubled or late, or something goes before it: a datagram from long ago, a foreign frame or a
    /// stranger's forgery.
    pub one_fault_in: Option<u32>,
    pub faults: usize,
    /// Nothing crosses.
    pub is_cut: bool,
    /// The byte times that the cable has been in use, to the board and from it.
    pub bytes: [usize; 2],
    random: Rng,
    /// By the time at which each arrives, in seconds.
    delayed: Vec<(f64, Packet)>,
    /// Datagrams of any age and any session.
    old: Vec<Packet>,
    /// By the host's port.
    inboxes: BTreeMap<u16, VecDeque<Vec<u8>>>,
    holders: BTreeSet<(u16, u64)>,
    /// What each living host keeps sending, by its port.
    heartbeats: BTreeMap<u16, Vec<u8>>,
    next_heartbeat: f64,
    last_port: u16,
}

#[derive(Clone)]
struct Packet {
    port: u16,
    to_board: bool,
    bytes: Vec<u8>,
}

/// The links hold handles, and the test another. The serial cable's board is the one on this network.
#[derive(Clone)]
pub struct Lan {
    pub cable: SharedCable,
    pub network: Rc<RefCell<Network>>,
}

struct Host {
    lan: Lan,
    port: u16,
    arrived: Vec<u8>,
}

fn station(port: u16) -> Station {
    let (mac, ip) = ([2, 0, 0, 0, 0, 2], Ipv4Addr::new(192, 0, 2, 2));
    Station { mac, ip, port }
}

fn board_station() -> Station {
    Station::board(Address::EXAMPLE)
}

impl Lan {
    /// The board has the address [`Address::EXAMPLE`].
    pub fn new(cable: SharedCable, seed: u64) -> Self {
        let network = Network {
            random: Rng::with_seed(seed),
            ..Network::default()
        };
        let network = Rc::new(RefCell::new(network));
        Self { cable, network }
    }

    /// One more host. Its port may be that of an earlier one.
    pub fn socket(&self) -> Box<dyn Socket> {
        let network = &mut *self.network.borrow_mut();
        network.last_port = network.last_port % 3 + 1;
        network.inboxes.insert(network.last_port, VecDeque::new());
        Box::new(Host {
            lan: self.clone(),
            port: network.last_port,
            arrived: Vec::new(),
        })
    }

    pub fn link(&self, design: &str) -> Result<Link> {
        Link::over(connect(self.socket())?, design)
    }

    pub fn greet(&self) -> Result<Greeting> {
        greet(self.socket().as_mut())
    }
}

impl Network {
    /// All hosts so far stop their heartbeats, as if they had died or been suspended.
    pub fn silence_hosts(&mut self) {
        self.heartbeats.clear();
    }

    fn carry(&mut self, packet: Packet, board: &mut Harness) {
        const MOST_OLD: usize = 512;
        if self.is_cut {
            return;
        }
        let Some(odds) = self.one_fault_in else {
            return self.deliver(packet, board);
        };
        if self.old.len() < MOST_OLD {
            self.old.push(packet.clone());
        } else if self.random.u8(..8) == 0 {
            self.old[self.random.usize(..MOST_OLD)] = packet.clone();
        }
        while self.random.u32(..odds) == 0 {
            self.faults += 1;
            match self.random.u8(..16) {
                0 => return,
                1 => return self.delay(packet, board),
                2 | 3 => self.delay(packet.clone(), board),
                4 | 5 => self.deliver(packet.clone(), board),
                6 | 7 => {
                    let old = self.random.usize(..self.old.len());
                    self.deliver(self.old[old].clone(), board);
                }
                8..11 => {
                    let stale = self.worst_stale(&packet);
                    self.deliver(stale, board);
                }
                kind => self.forge(&packet, kind < 13, board),
            }
        }
        self.deliver(packet, board);
    }

    /// By anything from a millisecond to a quarter of a second.
    fn delay(&mut self, packet: Packet, board: &Harness) {
        let seconds = f64::from(1 << self.random.u8(..9)) / 1000.0;
        self.delayed.push((board.seconds() + seconds, packet));
    }

    /// A frame from long ago or from an earlier session, whose round and place happen to be the next.
    fn worst_stale(&mut self, packet: &Packet) -> Packet {
        let datagram = Datagram::decode(&packet.bytes);
        let is_frame = |it: &Datagram| matches!(it.kind, Kind::Requests | Kind::Replies);
        let Some(mut stale) = datagram.filter(|it| is_frame(it) && !it.frame.payload.is_empty())
        else {
            return packet.clone();
        };
        stale.frame.payload.iter_mut().for_each(|it| *it = !*it);
        match self.random.bool() {
            true => stale.sequence = stale.sequence.wrapping_sub(self.random.u32(1000..1 << 30)),
            false => stale.ticket ^= 1 << self.random.u8(..64),
        }
        let bytes = stale.encode();
        Packet { bytes, ..*packet }
    }

    /// Sends the board what would spoil the session, if it took it for the host's.
    fn forge(&mut self, packet: &Packet, as_stranger: bool, board: &mut Harness) {
        const KIND: usize = 9;
        let mut bytes = packet.bytes.clone();
        if packet.to_board && bytes.len() > HEADER_BYTES {
            bytes[HEADER_BYTES..].iter_mut().for_each(|it| *it = !*it);
        } else {
            bytes[KIND] = Kind::Bye as u8;
        }
        let mut from = station(packet.port);
        if !as_stranger {
            let wire = foreign(&mut self.random, &from, &board_station(), &bytes);
            return board.phy.send_wire(wire);
        }
        // Anybody may say hello.
        bytes[KIND] = bytes[KIND].max(Kind::Hold as u8);
        let bit = 1 << self.random.u8(..8);
        match self.random.u8(..5) {
            0 => from.mac[self.random.usize(1..6)] ^= bit,
            1 => from.ip = (from.ip.to_bits() ^ u32::from(bit)).into(),
            2 => from.port ^= u16::from(bit) << 8,
            3 => bytes[self.random.usize(..KIND)] ^= bit,
            _ => bytes.truncate(self.random.usize(..HEADER_BYTES)),
        }
        board.phy.send(&udp(&from, &board_station(), &bytes));
    }

    fn deliver(&mut self, packet: Packet, board: &mut Harness) {
        self.bytes[usize::from(!packet.to_board)] += wire_bytes(packet.bytes.len());
        if !packet.to_board {
            let inbox = self.inboxes.entry(packet.port).or_default();
            return inbox.push_back(packet.bytes);
        }
        if let Some(hold) = Datagram::decode(&packet.bytes).filter(|it| it.kind == Kind::Hold) {
            self.holders.insert((packet.port, hold.ticket));
        }
        let frame = udp(&station(packet.port), &board_station(), &packet.bytes);
        board.phy.send(&frame);
    }

    /// Lets a few clocks pass.
    fn turn(&mut self, board: &mut Harness) -> Result<()> {
        board.run(32)?;
        for frame in std::mem::take(&mut board.from_phy) {
            let (from, to, bytes) =
                read_udp(&frame).context("the board answers a foreign frame")?;
            let datagram =
                Datagram::decode(bytes).context("the board sends an unknown datagram")?;
            ensure!(
                (from, to) == (board_station(), station(to.port))
                    && self.inboxes.contains_key(&to.port),
                "the board writes to {to:?}"
            );
            ensure!(
                datagram.kind != Kind::Replies
                    || self.holders.contains(&(to.port, datagram.ticket)),
                "the board sends replies to a host that has not answered it"
            );
            let packet = Packet {
                port: to.port,
                to_board: false,
                bytes: bytes.to_vec(),
            };
            self.carry(packet, board);
        }
        let now = board.seconds();
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + (LEASE / 8).as_secs_f64();
            for (port, bytes) in self.heartbeats.clone() {
                let to_board = true;
                self.carry(
                    Packet {
                        port,
                        to_board,
                        bytes,
                    },
                    board,
                );
            }
        }
        while let Some(due) = self.delayed.iter().position(|(due, _)| *due <= now) {
            let (_, packet) = self.delayed.remove(due);
            self.deliver(packet, board);
        }
        Ok(())
    }
}

impl Socket for Host {
    fn path(&self) -> &str {
        "the network"
    }

    fn send(&mut self, datagram: &[u8]) -> Result<()> {
        let packet = Packet {
            port: self.port,
            to_board: true,
            bytes: datagram.to_vec(),
        };
        let board = &mut self.lan.cable.0.borrow_mut().board;
        self.lan.network.borrow_mut().carry(packet, board);
        Ok(())
    }

    fn receive(&mut self, patience: Duration) -> Result<Option<&[u8]>> {
        let (end, cable) = (self.now() + patience, &self.lan.cable);
        let (cable, network) = (
            &mut *cable.0.borrow_mut(),
            &mut *self.lan.network.borrow_mut(),
        );
        while cable.board.seconds() < end.as_secs_f64() {
            ensure!(
                cable.board.seconds() < cable.deadline.as_secs_f64(),
                "the host hangs"
            );
            if let Some(bytes) = network.inboxes.entry(self.port).or_default().pop_front() {
                self.arrived = bytes;
                return Ok(Some(&self.arrived));
            }
            network.turn(&mut cable.board)?;
        }
        Ok(None)
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.lan.cable.seconds())
    }

    fn nonce(&mut self) -> u64 {
        self.lan.network.borrow_mut().random.u64(..)
    }

    fn keep_sending(&mut self, hold: Vec<u8>, _: Vec<u8>) {
        let heartbeats = &mut self.lan.network.borrow_mut().heartbeats;
        heartbeats.insert(self.port, hold);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.lan.network.borrow_mut().heartbeats.remove(&self.port);
    }
}
