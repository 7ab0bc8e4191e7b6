//! Making a whole frame of a peer and a payload.

use blinken_hdl::prelude::*;

use super::checksum::Checksum;
use super::ports::{ARP, Composing, Filling, PING, UDP};
use super::template::Template;
use crate::ethernet::{Address, LEAST_FRAME, PREAMBLE};

/// Writes a frame into a slot, preamble and all, but for its frame check sequence.
///
/// First the peer's addresses and the payload go to their places as they come. Then it pads a short
/// frame. The headers come last, when the lengths and the checksums are known.
#[derive(LogicBlock, Default)]
pub struct Composer {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub body: Composing<In>,
    pub frames: Filling<Out>,
    /// The board's own, which the template gives after `reset`.
    pub address: Signal<Out, Bits<32>>,
    idle: DFF<Bit>,
    /// Has the bit set whose number is that of the next byte of the body.
    taken: DFF<Bits<12>>,
    /// The next byte's place in the slot.
    offset: DFF<Bits<11>>,
    short: DFF<Bit>,
    ended: DFF<Bit>,
    measuring: DFF<Bit>,
    advancing: Signal<Local, Bit>,
    padded: Signal<Local, Bit>,
    packet_length: DFF<Bits<11>>,
    datagram_length: DFF<Bits<11>>,
    template: Template,

    /// One byte, on its way to the slot and the checksums.
    writing: DFF<Bit>,
    stepping: DFF<Bit>,
    place: DFF<Bits<11>>,
    octet: DFF<Bits<8>>,
    in_header: DFF<Bit>,
    in_body: DFF<Bit>,
    header_sum: Checksum,
    body_sum: Checksum,
    heading: DFF<Bit>,
    /// The two clocks after the last byte of the headers.
    closing: DFF<Bits<2>>,
    finishing: DFF<Bit>,
    loading: DFF<Bit>,
    own_address: DFF<Bits<32>>,

    arp: Constant<Bits<2>>,
    ping: Constant<Bits<2>>,
    udp: Constant<Bits<2>>,
    /// The places of the parts of a frame.
    peer_mac: Constant<Bits<11>>,
    packet: Constant<Bits<11>>,
    peer_ip: Constant<Bits<11>>,
    arp_target: Constant<Bits<11>>,
    datagram: Constant<Bits<11>>,
    peer_port: Constant<Bits<11>>,
    ping_numbers: Constant<Bits<11>>,
    payload: Constant<Bits<11>>,
    last_padding: Constant<Bits<7>>,
}

impl Composer {
    pub fn new(address: Address) -> Self {
        let place = |offset| constant(PREAMBLE.len() + offset);
        Self {
            template: Template::new(address),
            arp: constant(ARP),
            ping: constant(PING),
            udp: constant(UDP),
            peer_mac: place(0),
            packet: place(14),
            peer_ip: place(30),
            arp_target: place(32),
            datagram: place(34),
            peer_port: place(36),
            ping_numbers: place(38),
            payload: place(42),
            last_padding: constant(PREAMBLE.len() + LEAST_FRAME - 1),
            ..Self::default()
        }
    }
}

impl Logic for Composer {
    describe!("writes a whole frame around a peer and a payload.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, idle, taken, offset, short, ended, own_address);
        dff_setup!(self, clock, packet_length, datagram_length);
        clock!(self, clock, measuring, template, header_sum, body_sum);
        clock!(
            self, clock, writing, stepping, place, octet, in_header, in_body
        );
        clock!(self, clock, heading, closing, finishing, loading);
        self.body.free.next = self.idle.q.val() & self.frames.vacant.val();

        self.advancing.next = self.body.valid.val() | (self.ended.q.val() & self.short.q.val());
        self.padded.next = self.ended.q.val() & !self.short.q.val();
        if self.advancing.val() {
            self.taken.d.next = self.taken.q.val() << 1;
            self.offset.d.next = self.offset.q.val() + 1;
            if self.offset.q.val().get_bits::<7>(0) == self.last_padding.val() {
                self.short.d.next = false;
            }
            if self.taken.q.val().get_bit(5) {
                self.offset.d.next = self.peer_ip.val();
                if self.body.kind.val() == self.arp.val() {
                    self.offset.d.next = self.arp_target.val();
                }
            }
            if self.taken.q.val().get_bit(9) & (self.body.kind.val() == self.ping.val()) {
                self.offset.d.next = self.ping_numbers.val();
            }
            if self.taken.q.val().get_bit(9) & (self.body.kind.val() == self.udp.val()) {
                self.offset.d.next = self.peer_port.val();
            }
            if self.taken.q.val().get_bit(11) & (self.body.kind.val() == self.udp.val()) {
                self.offset.d.next = self.payload.val();
            }
        }
        self.ended.d.next = self.body.last.val() | (self.ended.q.val() & self.short.q.val());
        self.measuring.d.next = self.body.last.val();
        if self.measuring.q.val() {
            self.packet_length.d.next = self.offset.q.val() - self.packet.val();
            self.datagram_length.d.next = self.offset.q.val() - self.datagram.val();
        }
        if self.closing.q.val().get_bit(1) {
            self.idle.d.next = true;
        }
        if self.body.begins.val() {
            self.idle.d.next = false;
            self.taken.d.next = 1.into();
            self.offset.d.next = self.peer_mac.val();
            self.short.d.next = true;
        }
        if self.reset.val() {
            self.idle.d.next = false;
            self.ended.d.next = false;
        }

        self.template.start.next = self.padded.val() | self.reset.val();
        self.template.kind.next = self.body.kind.val();
        self.template.packet_length.next = self.packet_length.q.val();
        self.template.datagram_length.next = self.datagram_length.q.val();
        self.template.header_sum.next = !self.header_sum.latest.val();
        self.template.body_sum.next = !self.body_sum.latest.val();
        // A zero would tell UDP's receiver that there is no checksum. All ones has the same value.
        if self.body_sum.is_zero.val() {
            self.template.body_sum.next = 0xff.into();
        }

        self.writing.d.next = self.advancing.val() | self.template.valid.val();
        // After a frame of odd length, one more step brings the sums back to a high byte.
        self.stepping.d.next = self.advancing.val()
            | self.template.valid.val()
            | (self.padded.val() & self.offset.q.val().get_bit(0));
        self.place.d.next = self.offset.q.val();
        self.octet.d.next = 0.into();
        if self.body.valid.val() {
            self.octet.d.next = self.body.data.val();
        }
        // The peer's IPv4 address counts in the header's sum, and in UDP's but not in ping's.
        self.in_header.d.next = self.taken.q.val().get_bits::<4>(6).any();
        self.in_body.d.next = !self.taken.q.val().get_bits::<6>(0).any()
            & !(self.taken.q.val().get_bits::<4>(6).any()
                & (self.body.kind.val() == self.ping.val()));
        if self.template.valid.val() {
            self.place.d.next = bit_cast::<11, 6>(self.template.place.val());
            self.octet.d.next = self.template.data.val();
            self.in_header.d.next = self.template.in_header.val();
            self.in_body.d.next = self.template.in_body.val();
        }
        self.header_sum.restart.next = self.body.begins.val();
        self.header_sum.seed.next = 0.into();
        self.header_sum.step.next = self.stepping.q.val();
        self.header_sum.counts.next = self.in_header.q.val();
        self.header_sum.data.next = self.octet.q.val();
        self.body_sum.restart.next = self.body.begins.val();
        self.body_sum.seed.next = 0.into();
        self.body_sum.step.next = self.stepping.q.val();
        self.body_sum.counts.next = self.in_body.q.val();
        self.body_sum.data.next = self.octet.q.val();

        self.heading.d.next = self.template.valid.val();
        self.closing.d.next = (self.closing.q.val() << 1)
            .replace_bit(0, self.heading.q.val() & !self.template.valid.val());
        self.finishing.d.next =
            self.heading.q.val() & !self.template.valid.val() & self.body.kind.val().any();
        self.frames.write.next = self.writing.q.val();
        self.frames.offset.next = self.place.q.val();
        self.frames.data.next = self.octet.q.val();
        self.frames.finish.next = self.finishing.q.val();
        self.frames.kind.next = 0.into();

        self.loading.d.next =
            self.template.valid.val() & self.template.in_header.val() & !self.body.kind.val().any();
        if self.loading.q.val() {
            self.own_address.d.next =
                (self.own_address.q.val() << 8) | bit_cast::<32, 8>(self.octet.q.val());
        }
        self.address.next = self.own_address.q.val();
    }
}
