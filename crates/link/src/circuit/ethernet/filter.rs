//! Which arriving frames are for this board, and what is kept of them.
//!
//! | Offset | IPv4 | ARP |
//! |---|---|---|
//! | 0, 6, 12 | The receiver's and the sender's MAC address, and the type | The same |
//! | 14, 16, 20, 23 | Version, length, fragment, protocol | From 14, what kind of request it is |
//! | 26, 30 | The sender's and the receiver's address | From 22, the asker's two addresses |
//! | 34, 36, 38, 40 | UDP's ports, length and checksum, or ping's type, checksum and numbers | From 38, the address that is asked for |

use blinken_hdl::prelude::*;

use super::checksum::Checksum;
use super::pattern::{PLACES, Pattern, exactly};
use super::ports::{ARP, Arriving, Filling, PING, UDP};
use crate::ethernet::{ARP_TYPE, ICMP_PROTOCOL, IP_TYPE, MAC_PREFIX, UDP_PORT, UDP_PROTOCOL};

/// Writes each frame's sender and payload into a slot as they pass, and finishes the slot only if
/// the frame turns out to be a sound ARP request, ping or datagram for `address`.
#[derive(LogicBlock, Default)]
pub struct Filter {
    pub clock: Signal<In, Clock>,
    pub address: Signal<In, Bits<32>>,
    pub frames: Arriving<In>,
    pub kept: Filling<Out>,
    /// Has the bit set whose number is the offset of the present byte.
    at: DFF<Bits<PLACES>>,
    /// The two bytes before the present one.
    word: DFF<Bits<16>>,
    /// Bit `n`: the bytes before the present one are the first `n + 1` of `address`.
    spelled: DFF<Bits<4>>,
    spelling: Signal<Local, Bits<4>>,
    unicast: Pattern,
    broadcast: Pattern,
    arp: Pattern,
    ping: Pattern,
    udp: Pattern,

    /// Counts down from the packet's length, and is 6 at its last byte.
    left: DFF<Bits<11>>,
    in_packet: DFF<Bit>,
    /// Bit `n`: the packet's last byte was `n` clocks ago.
    trailer: DFF<Bits<5>>,
    in_header: DFF<Bit>,
    in_body: DFF<Bit>,
    header_sum: Checksum,
    body_sum: Checksum,

    has_room: DFF<Bit>,
    to_our_mac: DFF<Bit>,
    /// The IPv4 header is from a host, to this board, and leaves room for the next header.
    to_our_ip: DFF<Bit>,
    asks_for_us: DFF<Bit>,
    lengths_agree: DFF<Bit>,
    /// The sender has left UDP's checksum out.
    unchecked: DFF<Bit>,
    /// The frame has held the whole packet, and four more bytes.
    whole: DFF<Bit>,
    is_packet: Signal<Local, Bit>,
    kind: DFF<Bits<2>>,
    writing: DFF<Bit>,
    offset: DFF<Bits<11>>,
    finishing: DFF<Bit>,
    arp_kind: Constant<Bits<2>>,
    ping_kind: Constant<Bits<2>>,
    udp_kind: Constant<Bits<2>>,
    /// UDP's checksum covers its protocol number and its length once more. Adding the packet's
    /// length in their place gives a sum that is 3 too high, and this is minus 3.
    pseudo_header: Constant<Bits<16>>,
}

impl Filter {
    pub fn new() -> Self {
        const SENDERS_MAC: std::ops::Range<usize> = 6..12;
        // A reply to a group's address would reach others.
        let from_one_station = || vec![(6, 1, 0)];
        let packet = |protocol| {
            // Without options, of under 2,048 bytes, and no fragment.
            let plain = vec![
                (14, 0xff, 0x45),
                (16, 0xf8, 0),
                (20, 0x3f, 0),
                (21, 0xff, 0),
            ];
            let kind = [exactly(12, &IP_TYPE), exactly(23, &[protocol])].concat();
            [from_one_station(), plain, kind].concat()
        };
        let arp = [
            from_one_station(),
            exactly(12, &ARP_TYPE),
            exactly(20, &[0, 1]),
        ];
        let ping = [packet(ICMP_PROTOCOL), exactly(34, &[8, 0])];
        let port = exactly(36, &UDP_PORT.to_be_bytes());
        let udp = [packet(UDP_PROTOCOL), port, vec![(38, 0xf8, 0)]];
        Self {
            unicast: Pattern::new(&exactly(0, &MAC_PREFIX), &[]),
            broadcast: Pattern::new(&exactly(0, &[0xff; 6]), &[]),
            arp: Pattern::new(&arp.concat(), &[SENDERS_MAC, 22..32]),
            ping: Pattern::new(&ping.concat(), &[SENDERS_MAC, 26..30, 38..usize::MAX]),
            udp: Pattern::new(
                &udp.concat(),
                &[SENDERS_MAC, 26..30, 34..36, 42..usize::MAX],
            ),
            arp_kind: constant(ARP),
            ping_kind: constant(PING),
            udp_kind: constant(UDP),
            pseudo_header: constant(!3_u16),
            ..Self::default()
        }
    }
}

impl Logic for Filter {
    describe!("keeps the sender and the payload of each frame that is for this board.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, in_packet, in_header, in_body, has_room, offset);
        dff_setup!(self, clock, to_our_mac, to_our_ip, asks_for_us);
        dff_setup!(self, clock, lengths_agree, unchecked, whole, spelled);
        clock!(self, clock, at, word, left, trailer, kind);
        clock!(self, clock, unicast, broadcast, arp, ping, udp);
        clock!(self, clock, header_sum, body_sum, writing, finishing);
        self.at.d.next = 0.into();
        if self.frames.valid.val() {
            self.at.d.next = self.at.q.val() << 1;
        } else if self.frames.starting.val() {
            self.at.d.next = 1.into();
        }
        self.word.d.next = (self.word.q.val() << 8) | bit_cast::<16, 8>(self.frames.data.val());
        self.spelling.next = (self.spelled.q.val() << 1) | 1;
        for n in 0..4 {
            if self.frames.data.val() != self.address.val().get_bits::<8>(24 - 8 * n) {
                self.spelling.next = self.spelling.val().replace_bit(n, false);
            }
        }
        self.spelled.d.next = self.spelling.val();
        self.unicast.at.next = self.at.q.val();
        self.unicast.data.next = self.frames.data.val();
        self.broadcast.at.next = self.at.q.val();
        self.broadcast.data.next = self.frames.data.val();
        self.arp.at.next = self.at.q.val();
        self.arp.data.next = self.frames.data.val();
        self.ping.at.next = self.at.q.val();
        self.ping.data.next = self.frames.data.val();
        self.udp.at.next = self.at.q.val();
        self.udp.data.next = self.frames.data.val();

        // Where the packet ends, and which of its bytes each checksum covers.
        self.left.d.next = self.left.q.val() - 1;
        self.trailer.d.next = (self.trailer.q.val() << 1)
            .replace_bit(0, self.in_packet.q.val() & (self.left.q.val() == 7));
        if self.trailer.q.val().get_bit(0) | self.at.q.val().get_bit(0) {
            self.in_packet.d.next = false;
        }
        if self.trailer.q.val().get_bit(4) {
            self.whole.d.next = self.frames.valid.val();
        }
        if self.at.q.val().get_bit(18) {
            self.left.d.next = self.word.q.val().get_bits::<11>(0);
            self.in_packet.d.next = true;
            self.whole.d.next = false;
        }
        self.in_header.d.next =
            self.at.q.val().get_bit(13) | (self.in_header.q.val() & !self.at.q.val().get_bit(33));
        self.in_body.d.next = self.at.q.val().get_bit(15)
            | self.at.q.val().get_bit(25)
            | (self.in_body.q.val()
                & !self.at.q.val().get_bit(17)
                & !self.trailer.q.val().get_bit(0));
        self.header_sum.restart.next = self.at.q.val().get_bit(13);
        self.header_sum.seed.next = 0.into();
        self.header_sum.step.next = true;
        self.header_sum.counts.next = self.in_header.q.val();
        self.header_sum.data.next = self.frames.data.val();
        self.body_sum.restart.next =
            self.at.q.val().get_bit(15) | (self.at.q.val().get_bit(33) & !self.udp.fits.val());
        self.body_sum.seed.next = self.pseudo_header.val();
        if !self.udp.fits.val() {
            self.body_sum.seed.next = self.pseudo_header.val() | 3;
        }
        self.body_sum.step.next = true;
        self.body_sum.counts.next = self.in_body.q.val();
        self.body_sum.data.next = self.frames.data.val();

        // What the fields say that no pattern can.
        if self.at.q.val().get_bit(6) {
            self.to_our_mac.d.next = self.unicast.fits.val() & self.spelled.q.val().get_bit(3);
        }
        if self.at.q.val().get_bit(26) {
            // Addresses from 224.0.0.0 on are of groups, or of all.
            self.to_our_ip.d.next = self.frames.data.val().get_bits::<3>(5) != 7;
        }
        if (self.at.q.val().get_bit(34) & !self.spelled.q.val().get_bit(3))
            | (self.at.q.val().get_bit(41) & !self.in_packet.q.val())
        {
            self.to_our_ip.d.next = false;
        }
        if self.at.q.val().get_bit(39) {
            self.lengths_agree.d.next = (self.left.q.val().get_bits::<8>(0)
                == self.frames.data.val())
                & (self.left.q.val().get_bits::<3>(8) == self.word.q.val().get_bits::<3>(0));
        }
        if self.at.q.val().get_bit(42) {
            self.unchecked.d.next = self.word.q.val() == 0;
            self.asks_for_us.d.next = self.spelled.q.val().get_bit(3)
                & (self.to_our_mac.q.val() | self.broadcast.fits.val());
        }

        self.is_packet.next = self.to_our_mac.q.val()
            & self.to_our_ip.q.val()
            & self.whole.q.val()
            & self.header_sum.is_zero.val();
        self.kind.d.next = 0.into();
        if self.arp.fits.val() & self.asks_for_us.q.val() {
            self.kind.d.next = self.arp_kind.val();
        }
        if self.is_packet.val() & self.ping.fits.val() & self.body_sum.is_zero.val() {
            self.kind.d.next = self.ping_kind.val();
        }
        if self.is_packet.val()
            & self.udp.fits.val()
            & self.lengths_agree.q.val()
            & (self.body_sum.is_zero.val() | self.unchecked.q.val())
        {
            self.kind.d.next = self.udp_kind.val();
        }

        self.writing.d.next = self.arp.keeps.val()
            | ((self.ping.keeps.val() | self.udp.keeps.val()) & self.in_packet.q.val());
        if self.at.q.val().get_bit(5) {
            self.has_room.d.next = self.kept.vacant.val();
            self.offset.d.next = 0.into();
        } else if self.writing.q.val() {
            self.offset.d.next = self.offset.q.val() + 1;
        }
        self.finishing.d.next =
            self.frames.sound.val() & self.has_room.q.val() & self.kind.q.val().any();
        self.kept.write.next = self.writing.q.val();
        self.kept.offset.next = self.offset.q.val();
        self.kept.data.next = self.word.q.val().get_bits::<8>(0);
        self.kept.finish.next = self.finishing.q.val();
        self.kept.kind.next = self.kind.q.val();
    }
}
