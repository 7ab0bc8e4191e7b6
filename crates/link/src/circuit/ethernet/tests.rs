//! The socket between a model of a PHY and a model of its user, with two clocks of any rates.

use std::collections::VecDeque;
use std::net::Ipv4Addr;

use blinken_sim::{Simulator, simulate};
use fastrand::Rng;

use super::Socket;
use crate::ethernet::frames::{
    FOREIGN_KINDS, Station, arp_reply, arp_request, foreign_of_kind, ping, ping_reply, udp,
};
use crate::ethernet::{
    Address, Ethernet, LEAST_FRAME, MOST_PAYLOAD, PHY_HZ, Phy, RECEIVE_SLOTS, wire_bytes,
};

const HOST: Station = Station {
    mac: [0x52, 0x54, 0, 0xd5, 0x55, 0xfe],
    ip: Ipv4Addr::new(192, 0, 2, 200),
    port: 50_000,
};

/// Data and control.
type Pins = (u8, u8);

struct Rig {
    socket: Socket,
    simulator: Simulator,
    board: Station,
    phy: Phy,
    /// Changes what the PHY puts on the receive pins.
    tamper: Box<dyn FnMut(Pins) -> Pins>,
    /// The design's and the PHY's: a clock's period and the time of its next edge, in picoseconds.
    clocks: [(u64, u64); 2],
    random: Rng,
    /// What the socket's user does: it takes datagrams, and pauses within those that it sends.
    takes: bool,
    pauses: bool,
    offering: bool,
    to_send: VecDeque<(u8, bool)>,
    arriving: Vec<u8>,
    received: Vec<Vec<u8>>,
    on_the_wire: Vec<Vec<u8>>,
}

fn period(hz: u32) -> u64 {
    1_000_000_000_000 / u64::from(hz)
}

fn padded(mut frame: Vec<u8>) -> Vec<u8> {
    frame.resize(frame.len().max(LEAST_FRAME), 0);
    frame
}

fn from(station: &Station, payload: &[u8]) -> Vec<u8> {
    [&station.peer(), payload].concat()
}

impl Rig {
    fn new(mhz: u32) -> Self {
        let (address, one_clock, hz) = (Address::EXAMPLE, false, mhz * 1_000_000);
        let socket = Socket::new(&Ethernet { address, one_clock }, hz);
        let mut rig = Self {
            simulator: simulate(&socket).unwrap(),
            socket,
            board: Station::board(address),
            phy: Phy::default(),
            tamper: Box::new(|pins| pins),
            clocks: [(period(hz), 1234), (period(PHY_HZ), 0)],
            random: Rng::with_seed(mhz.into()),
            takes: true,
            pauses: false,
            offering: false,
            to_send: VecDeque::new(),
            arriving: Vec::new(),
            received: Vec::new(),
            on_the_wire: Vec::new(),
        };
        for reset in [1, 0] {
            rig.simulator.set(&rig.socket.reset, reset).unwrap();
            rig.run(60);
        }
        rig
    }

    fn step_phy(&mut self) -> anyhow::Result<()> {
        let (simulator, pins) = (&mut self.simulator, &self.socket.rgmii);
        let (data, control) = (self.tamper)(self.phy.next_rx());
        simulator.set(&pins.rx_data, data.into())?;
        simulator.set(&pins.rx_control, control.into())?;
        simulator.tick(&self.socket.phy_clock)?;
        let data = simulator.get(&pins.tx_data)? as u8;
        let control = simulator.get(&pins.tx_control)? as u8;
        self.on_the_wire.extend(self.phy.hear(data, control)?);
        Ok(())
    }

    fn step_design(&mut self) -> anyhow::Result<()> {
        let (simulator, Socket { received, sent, .. }) = (&mut self.simulator, &self.socket);
        let (ready, valid) = (simulator.get(&sent.ready)?, simulator.get(&received.valid)?);
        assert!(valid == 1 || self.arriving.is_empty(), "a gap");
        if valid == 1 {
            self.arriving.push(simulator.get(&received.data)? as u8);
        }
        if simulator.get(&received.last)? == 1 {
            self.received.push(std::mem::take(&mut self.arriving));
        }
        self.offering |= !(self.to_send.is_empty() || self.pauses && self.random.bool());
        let offered = self.to_send.front().copied().filter(|_| self.offering);
        let (data, last) = offered.unwrap_or((0xee, true));
        simulator.set(&sent.valid, self.offering.into())?;
        simulator.set(&sent.data, data.into())?;
        simulator.set(&sent.last, last.into())?;
        simulator.set(&received.ready, self.takes.into())?;
        if self.offering && ready == 1 {
            self.offering = false;
            self.to_send.pop_front();
        }
        simulator.tick(&self.socket.clock)
    }

    /// For so many periods of the slower clock.
    fn run(&mut self, periods: u64) {
        let end = self.clocks[1].1 + periods * self.clocks[0].0.max(self.clocks[1].0);
        while self.clocks[1].1 < end {
            let which = usize::from(self.clocks[1].1 < self.clocks[0].1);
            self.clocks[which].1 += self.clocks[which].0;
            [Self::step_design, Self::step_phy][which](self).unwrap();
        }
    }

    /// Runs until all that was sent has gone in, and `more` periods after that.
    fn drain(&mut self, more: usize) {
        let is_done = |rig: &Self| rig.phy.is_idle() && rig.to_send.is_empty();
        let done = (0..100_000).any(|_| {
            self.run(16);
            is_done(self)
        });
        assert!(done, "a hang");
        self.run(more as u64);
    }

    /// The datagrams and the frames that have come out since the last call.
    fn results(&mut self) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
        let Self {
            received,
            on_the_wire,
            ..
        } = self;
        (std::mem::take(received), std::mem::take(on_the_wire))
    }

    fn send(&mut self, to: &Station, payload: &[u8]) {
        let bytes = from(to, payload);
        let marked = (1..)
            .zip(&bytes)
            .map(|(it, &byte)| (byte, it == bytes.len()));
        self.to_send.extend(marked);
    }

    fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.random.u8(..)).collect()
    }

    fn status(&mut self) -> [u64; 2] {
        self.run(300);
        let (simulator, status) = (&mut self.simulator, &self.socket.status);
        [simulator.get(&status.up), simulator.get(&status.speed)].map(Result::unwrap)
    }
}

#[test]
fn arp_ping_and_datagrams_of_any_size_pass_at_any_ratio_of_the_clocks() {
    for mhz in [24, 124, 135] {
        let mut rig = Rig::new(mhz);
        let board = rig.board;
        let address = rig.simulator.get(&rig.socket.status.address).unwrap();
        assert_eq!(address, u64::from(board.ip.to_bits()));
        let mut to_us_alone = arp_request(&HOST, board.ip);
        to_us_alone[..6].copy_from_slice(&board.mac);
        rig.phy.send(&arp_request(&HOST, board.ip));
        rig.phy.send(&to_us_alone);
        rig.drain(400);
        let reply = padded(arp_reply(&board, &HOST));
        assert_eq!(rig.results(), (vec![], vec![reply; 2]));

        for size in [0, 1, 17, 18, 19, 20, 215, 256, MOST_PAYLOAD] {
            let (payload, patience) = (rig.bytes(size), 2 * size + 300);
            rig.phy.send(&udp(&HOST, &board, &payload));
            rig.phy.send(&ping(&HOST, &board, &payload));
            rig.drain(size + patience);
            rig.pauses = size % 2 == 1;
            rig.send(&HOST, &payload);
            rig.drain(patience);
            let sent = [ping_reply, udp].map(|make| padded(make(&board, &HOST, &payload)));
            let expected = (vec![from(&HOST, &payload)], sent.to_vec());
            assert_eq!(rig.results(), expected, "{size} bytes at {mhz} MHz");
        }
    }
}

#[test]
fn a_checksum_may_be_left_out_but_is_never_sent_as_zero() {
    let mut rig = Rig::new(125);
    let board = rig.board;
    // A payload that holds the checksum of a payload of zeros brings the sum to zero.
    let payload = udp(&board, &HOST, &[0, 0])[40..42].to_vec();
    let (expected, mut unchecked) = (udp(&board, &HOST, &payload), udp(&HOST, &board, b"any"));
    assert_eq!(expected[40..42], [0xff; 2]);
    unchecked[40..42].fill(0);
    rig.phy.send(&unchecked);
    rig.phy.send(&udp(&HOST, &board, &payload));
    rig.send(&HOST, &payload);
    rig.drain(300);
    let received = vec![from(&HOST, b"any"), from(&HOST, &payload)];
    assert_eq!(rig.results(), (received, vec![padded(expected)]));
}

/// Each foreign frame is followed at once by a good one, which must pass alone.
fn ignores_foreign_frames(rounds: usize) {
    let mut rig = Rig::new(135);
    let board = rig.board;
    for kind in (0..FOREIGN_KINDS).cycle().take(rounds * FOREIGN_KINDS) {
        let size = rig.random.usize(..40);
        let payload = rig.bytes(size);
        let wire = foreign_of_kind(kind, &mut rig.random, &HOST, &board, &payload);
        rig.phy.send_wire(&wire);
        rig.phy.send(&udp(&HOST, &board, b"good"));
        rig.drain(150);
        let expected = (vec![from(&HOST, b"good")], vec![]);
        assert_eq!(rig.results(), expected, "kind {kind}: {wire:02x?}");
    }
}

#[test]
fn foreign_frames_change_nothing() {
    ignores_foreign_frames(10);
}

#[test]
#[ignore = "slow: make link-faults"]
fn link_faults_of_many_foreign_frames_change_nothing() {
    ignores_foreign_frames(500);
}

#[test]
fn a_short_preamble_will_do_but_no_error_of_the_phys() {
    let mut rig = Rig::new(100);
    let frame = udp(&HOST, &rig.board, b"good");
    for (place, control, passes) in [(0..7, 0, true), (8..9, 1, false), (71..72, 1, false)] {
        let mut places = 0..;
        rig.tamper = Box::new(move |pins| match place.contains(&places.next().unwrap()) {
            true => (pins.0, control),
            false => pins,
        });
        rig.phy.send(&frame);
        rig.drain(100);
        assert_eq!(rig.results().0.len(), usize::from(passes));
    }
}

#[test]
fn a_frame_that_finds_no_slot_is_lost_whole() {
    let mut rig = Rig::new(100);
    let frame = |rig: &Rig, number: usize| udp(&HOST, &rig.board, &[number as u8; 200]);
    rig.takes = false;
    for number in 0..RECEIVE_SLOTS + 2 {
        rig.phy.send(&frame(&rig, number));
    }
    rig.drain(0);
    // A slot comes free in the middle of the next frame.
    rig.takes = true;
    rig.run(120);
    rig.phy.send(&frame(&rig, 100));
    rig.phy.send(&frame(&rig, 101));
    rig.drain(2000);
    let kept = (0..RECEIVE_SLOTS as u8).chain([101]);
    let kept: Vec<_> = kept.map(|number| from(&HOST, &[number; 200])).collect();
    assert_eq!(rig.results().0, kept);
}

#[test]
fn both_directions_fill_the_wire_at_once_and_a_ping_still_gets_through() {
    const COUNT: usize = 12;
    let mut rig = Rig::new(135);
    let (board, payload) = (rig.board, rig.bytes(MOST_PAYLOAD));
    for number in 0..COUNT {
        rig.phy.send(&udp(&HOST, &board, &payload));
        rig.send(&HOST, &payload);
        if number == 2 {
            rig.phy.send(&ping(&HOST, &board, b""));
        }
    }
    // A frame is stored whole before it goes on, and the ping's reply must wait for a slot.
    rig.run(((COUNT + 3) * wire_bytes(MOST_PAYLOAD)) as u64);
    let (received, mut sent) = rig.results();
    assert_eq!(received, vec![from(&HOST, &payload); COUNT]);
    let reply = padded(ping_reply(&board, &HOST, b""));
    let place = sent.iter().position(|it| *it == reply).unwrap();
    assert!(place < COUNT - 4);
    sent.remove(place);
    assert_eq!(sent, vec![udp(&board, &HOST, &payload); COUNT]);
}

#[test]
fn the_links_state_is_told_with_or_without_the_phys_help() {
    let mut rig = Rig::new(50);
    rig.phy.send(b"anything");
    assert_eq!(rig.status(), [1, 2]);
    rig.phy.status = Phy::FAST;
    assert_eq!(rig.status(), [1, 1]);
    rig.phy.status = Phy::NO_CABLE;
    assert_eq!(rig.status()[0], 0);

    rig.phy.status = Phy::GIGABIT;
    rig.tamper = Box::new(|(data, control)| (data * (control & 1), control));
    assert_eq!(rig.status()[0], 0);
    rig.phy.send(b"anything");
    for (speed, slowdown) in [(2, 1), (1, 5), (0, 50)] {
        rig.clocks[1].0 = slowdown * period(PHY_HZ);
        rig.run(300);
        assert_eq!(rig.status(), [1, speed]);
    }
}

#[test]
fn the_phy_is_reset_for_over_ten_milliseconds() {
    const CLOCKS_A_MILLISECOND: usize = 100;
    let (address, one_clock) = (Address::EXAMPLE, false);
    let hz = 1000 * CLOCKS_A_MILLISECOND as u32;
    let socket = Socket::new(&Ethernet { address, one_clock }, hz);
    let mut simulator = simulate(&socket).unwrap();
    let mut is_reset = || {
        simulator.tick(&socket.clock).unwrap();
        simulator.get(&socket.rgmii.reset).unwrap() == 1
    };
    let levels: Vec<_> = (0..120 * CLOCKS_A_MILLISECOND)
        .map(|_| is_reset())
        .collect();
    assert!(levels[..40 * CLOCKS_A_MILLISECOND].iter().all(|&it| it));
    assert!(levels[60 * CLOCKS_A_MILLISECOND..].iter().all(|&it| !it));
}
