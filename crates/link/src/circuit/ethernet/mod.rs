//! The network port, from the RGMII pins up to a UDP socket.
//!
//! ```text
//!            the PHY's clock         |           the design's clock
//! pins -> receiver -> filter -> [ arrivals ] -+-----------------------> received
//!                                    |        v  ARP and ping
//! pins <- transmitter <-------- [ departures ] <- composer <- arbiter <- sent
//! ```
//!
//! The filter keeps only a frame's sender and payload, and the composer puts new headers around
//! such a pair. So ARP and ping are answered by handing the one's output to the other.

mod arbiter;
mod checksum;
mod composer;
mod fcs;
mod filter;
mod headers;
mod monitor;
mod pattern;
mod ports;
mod queue;
mod receiver;
mod template;
#[cfg(test)]
mod tests;
mod transmitter;

use arbiter::Arbiter;
use blinken_hdl::prelude::*;
use composer::Composer;
use filter::Filter;
pub use headers::{WORD_BITS as HEADER_WORD_BITS, words as header_words};
use monitor::LinkMonitor;
use ports::{Arriving, Composing, Filling, Sensed, UDP};
pub use ports::{Received, Rgmii, Sent, Status};
use queue::FrameQueue;
use receiver::FrameReceiver;
use transmitter::FrameTransmitter;

use crate::ethernet::{Ethernet, PHY_HZ, RECEIVE_SLOTS};

const ARRIVAL_BITS: usize = queue::address_bits(RECEIVE_SLOTS);
/// One frame is composed while another is sent.
const DEPARTURE_BITS: usize = queue::address_bits(2);

/// One UDP port of one IPv4 address, which also answers ARP and ping.
///
/// `phy_clock` is the PHY's receive clock, and clocks the transmitter too. `rgmii` belongs to it,
/// but for `rgmii.reset`. The other ports belong to `clock`.
#[derive(LogicBlock, Default)]
pub struct Socket {
    pub clock: Signal<In, Clock>,
    pub phy_clock: Signal<In, Clock>,
    /// High until the clock is stable.
    pub reset: Signal<In, Bit>,
    pub rgmii: Rgmii<In>,
    pub received: Received<Out>,
    pub sent: Sent<In>,
    pub status: Status<Out>,
    receiver: FrameReceiver,
    filter: Filter,
    arrivals: FrameQueue<ARRIVAL_BITS>,
    arbiter: Arbiter,
    composer: Composer,
    departures: FrameQueue<DEPARTURE_BITS>,
    transmitter: FrameTransmitter,
    monitor: LinkMonitor,
    is_datagram: Signal<Local, Bit>,
    start: DFF<Bit>,
    valid: DFF<Bit>,
    data: DFF<Bits<8>>,
    last: DFF<Bit>,
    udp: Constant<Bits<2>>,
}

impl Socket {
    pub fn new(ethernet: &Ethernet, clock_hz: u32) -> Self {
        let phy_hz = if ethernet.one_clock { clock_hz } else { PHY_HZ };
        Self {
            receiver: FrameReceiver::new(),
            filter: Filter::new(),
            arrivals: FrameQueue::new(),
            arbiter: Arbiter::new(),
            composer: Composer::new(ethernet.address),
            departures: FrameQueue::new(),
            transmitter: FrameTransmitter::new(),
            monitor: LinkMonitor::new(clock_hz, phy_hz),
            udp: constant(UDP),
            ..Self::default()
        }
    }
}

impl Logic for Socket {
    describe!("a UDP socket on gigabit Ethernet, which also answers ARP and ping.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, arbiter, composer, monitor);
        clock!(self, clock, start, valid, data, last);
        self.receiver.clock.next = self.phy_clock.val();
        self.filter.clock.next = self.phy_clock.val();
        self.arrivals.write_clock.next = self.phy_clock.val();
        self.arrivals.read_clock.next = self.clock.val();
        self.departures.write_clock.next = self.clock.val();
        self.departures.read_clock.next = self.phy_clock.val();
        self.transmitter.clock.next = self.phy_clock.val();

        self.receiver.data.next = self.rgmii.rx_data.val();
        self.receiver.control.next = self.rgmii.rx_control.val();
        Arriving::<Out>::join(&mut self.receiver.frames, &mut self.filter.frames);
        // It does not change after power-on, so it may cross to the PHY's clock as it is.
        self.filter.address.next = self.composer.address.val();
        Filling::<Out>::join(&mut self.filter.kept, &mut self.arrivals.filling);

        self.is_datagram.next = self.arrivals.kind.val() == self.udp.val();
        self.start.d.next = self.arbiter.fetch.val()
            | (self.arrivals.waiting.val() & self.is_datagram.val() & self.received.ready.val());
        self.arrivals.start.next = self.start.q.val();
        self.valid.d.next = self.arrivals.valid.val() & self.is_datagram.val();
        self.data.d.next = self.arrivals.data.val();
        self.last.d.next = self.arrivals.last.val() & self.is_datagram.val();
        self.received.valid.next = self.valid.q.val();
        self.received.data.next = self.data.q.val();
        self.received.last.next = self.last.q.val();

        self.arbiter.reset.next = self.reset.val();
        self.arbiter.waiting.next = self.arrivals.waiting.val() & !self.is_datagram.val();
        self.arbiter.kind.next = self.arrivals.kind.val();
        self.arbiter.valid.next = self.arrivals.valid.val() & !self.is_datagram.val();
        self.arbiter.data.next = self.arrivals.data.val();
        self.arbiter.last.next = self.arrivals.last.val() & !self.is_datagram.val();
        Sent::<In>::link(&mut self.sent, &mut self.arbiter.sent);
        self.composer.reset.next = self.reset.val();
        Composing::<Out>::join(&mut self.arbiter.chosen, &mut self.composer.body);
        Filling::<Out>::join(&mut self.composer.frames, &mut self.departures.filling);

        self.departures.start.next = self.transmitter.ready.val();
        self.transmitter.valid.next = self.departures.valid.val();
        self.transmitter.data.next = self.departures.data.val();
        self.transmitter.last.next = self.departures.last.val();
        self.rgmii.tx_data.next = self.transmitter.line.val();
        self.rgmii.tx_control.next = self.transmitter.control.val();

        self.monitor.reset.next = self.reset.val();
        Sensed::<Out>::join(&mut self.receiver.sensed, &mut self.monitor.sensed);
        self.rgmii.reset.next = self.monitor.phy_reset.val();
        self.status.up.next = self.monitor.up.val();
        self.status.speed.next = self.monitor.speed.val();
        self.status.address.next = self.composer.address.val();
    }
}
