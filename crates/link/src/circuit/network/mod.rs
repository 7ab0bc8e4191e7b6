//! The network port as a transport, which `docs/ethernet.md` defines.
//!
//! ```text
//! socket -> reader -+-> streams -+-> writer -> socket
//!    serial frames -+            +-> serial frames
//! ```
//!
//! A network can double, delay and reorder datagrams. The reader drops each that is not newer than
//! all before it, which leaves only losses, as on a serial line.

mod lease;
mod reader;
mod status_line;
mod switch;
mod writer;

use blinken_hdl::prelude::*;
use lease::Lease;
use reader::{DatagramReader, Greeting};
use status_line::StatusLine;
use switch::Switch;
use writer::DatagramWriter;

use super::ethernet::{Received, Rgmii, Sent, Socket, Status};
use super::ports::{Arriving, Heard, Leaving};
use crate::datagram::Batching;
use crate::ethernet::Ethernet;
use crate::protocol::Identity;

/// Stands between the serial port and the rest of a top, and takes that port's place while a host on
/// the network has the board.
#[derive(LogicBlock)]
pub struct NetworkTransport {
    pub clock: Signal<In, Clock>,
    pub phy_clock: Signal<In, Clock>,
    pub powering_on: Signal<In, Bit>,
    pub rgmii: Rgmii<In>,

    /// From and to the serial port, whose pin `rx` is.
    pub rx: Signal<In, Bit>,
    pub serial_typed: Heard<In>,
    pub serial_printed: Stream<Out, 8>,
    pub serial_arriving: Arriving<In>,
    pub serial_leaving: Leaving<Out>,

    /// To and from the shell and the streams.
    pub typed: Heard<Out>,
    pub printed: Stream<In, 8>,
    pub arriving: Arriving<Out>,
    pub leaving: Leaving<In>,
    /// The design is working on a host's line.
    pub working: Signal<In, Bit>,

    socket: Socket,
    reader: DatagramReader,
    writer: DatagramWriter,
    lease: Lease,
    switch: Switch,
    status_line: StatusLine,
}

impl NetworkTransport {
    pub fn new(ethernet: &Ethernet, clock_hz: u32, window: usize, identity: &Identity) -> Self {
        let (clock, phy_clock, powering_on, rgmii, rx, working) = Default::default();
        let (serial_typed, serial_printed, serial_arriving, serial_leaving) = Default::default();
        let (typed, printed, arriving, leaving) = Default::default();
        Self {
            clock,
            phy_clock,
            powering_on,
            rgmii,
            rx,
            serial_typed,
            serial_printed,
            serial_arriving,
            serial_leaving,
            typed,
            printed,
            arriving,
            leaving,
            working,
            socket: Socket::new(ethernet, clock_hz),
            reader: DatagramReader::new(),
            writer: DatagramWriter::new(identity, Batching::new(clock_hz, window)),
            lease: Lease::new(clock_hz),
            switch: Switch::new(),
            status_line: StatusLine::new(),
        }
    }
}

impl Logic for NetworkTransport {
    describe!("a network port, which shares the board with the serial port.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, socket, reader, writer);
        clock!(self, clock, lease, switch, status_line);
        self.socket.phy_clock.next = self.phy_clock.val();
        self.socket.reset.next = self.powering_on.val();
        Rgmii::<In>::link(&mut self.rgmii, &mut self.socket.rgmii);
        Received::<Out>::join(&mut self.socket.received, &mut self.reader.received);
        Sent::<Out>::join(&mut self.writer.sent, &mut self.socket.sent);
        Greeting::<Out>::join(&mut self.reader.greeting, &mut self.writer.greeting);

        self.lease.rx.next = self.rx.val();
        self.lease.in_use.next = self.working.val() | self.leaving.open.val();
        self.lease.receiving.next = self.socket.received.valid.val();
        self.lease.asked.next = self.reader.greeting.asked.val();
        self.lease.offering.next = self.writer.greeting.offering.val();
        self.lease.hold.next = self.reader.hold.val();
        self.lease.bye.next = self.reader.bye.val();
        self.lease.attended.next = self.reader.arriving.attended.val();
        self.reader.offered.next = self.lease.offered.val();
        self.reader.held.next = self.lease.held.val();
        self.reader.left.next = self.lease.left.val();
        self.writer.may_answer.next = self.lease.decided.val();
        self.writer.is_free.next = self.lease.free.val();
        self.writer.noise.next = self.lease.noise.val();

        self.switch.to_network.next = self.lease.held.val();
        Arriving::<In>::link(&mut self.serial_arriving, &mut self.switch.from_ports[0]);
        Leaving::<Out>::link(&mut self.serial_leaving, &mut self.switch.to_ports[0]);
        Arriving::<Out>::join(&mut self.reader.arriving, &mut self.switch.from_ports[1]);
        Leaving::<Out>::join(&mut self.switch.to_ports[1], &mut self.writer.leaving);
        Arriving::<Out>::link(&mut self.arriving, &mut self.switch.arriving);
        Leaving::<In>::link(&mut self.leaving, &mut self.switch.leaving);

        self.status_line.busy.next = self.lease.held.val();
        Status::<Out>::join(&mut self.socket.status, &mut self.status_line.status);
        Heard::<In>::link(&mut self.serial_typed, &mut self.status_line.heard);
        Heard::<Out>::link(&mut self.typed, &mut self.status_line.typed);
        Stream::<In, 8>::link(&mut self.printed, &mut self.status_line.printed);
        Stream::<Out, 8>::link(&mut self.serial_printed, &mut self.status_line.sent);
    }
}
