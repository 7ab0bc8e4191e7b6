//! From arriving datagrams to frames.

use blinken_hdl::prelude::*;

use crate::circuit::ethernet::Received;
use crate::circuit::ports::Arriving;
use crate::datagram::{HEADER_BYTES, HELLO_PADDING, Kind};
use crate::ethernet::PEER_BYTES;

/// A host's *name* is the first 20 bytes that the socket gives: its addresses, its port and its ticket.
/// The first is lowest.
pub type Name = Bits<160>;

// The kernels count bytes: the name is 0 to 19, the tag 20 to 25, and the frame's header 26 to 30.
const _: () = assert!(PEER_BYTES == 12 && HEADER_BYTES == 19 && HELLO_PADDING == 1 << 9);

bundle! {
    /// A hello, on its way from the reader to the writer.
    pub struct Greeting {
        /// High until `answered`. Nothing is received meanwhile.
        asked: Bit,
        answered: Bit [back],
        /// A clock after each `quote`, `quoted` is the next byte of the hello's name.
        quote: Bit [back],
        quoted: Bits<8>,
        /// The answer is an offer, so `named` is then that byte of the new owner's name.
        offering: Bit [back],
        named: Bits<8> [back],
    }
}

/// Passes on the frames of the *owner*, the host that was last made an offer, in their order.
///
/// `hold` and `bye` are high for a clock after such a datagram of the owner's.
#[derive(LogicBlock, Default)]
pub struct DatagramReader {
    pub clock: Signal<In, Clock>,
    pub received: Received<In>,
    /// From the lease.
    pub offered: Signal<In, Bit>,
    pub held: Signal<In, Bit>,
    pub left: Signal<In, Bit>,
    pub greeting: Greeting<Out>,
    pub hold: Signal<Out, Bit>,
    pub bye: Signal<Out, Bit>,
    pub arriving: Arriving<Out>,

    /// A bit for each byte before this one. It counts to 20 even if the datagram is shorter, so that
    /// `owner` always goes round once.
    seen: DFF<Bits<31>>,
    counting: Signal<Local, Bit>,
    /// The byte of the clock before, and the part that it is in.
    symbol: DFF<Bits<8>>,
    in_name: DFF<Bit>,
    in_tag: DFF<Bit>,
    in_header: DFF<Bit>,
    in_payload: DFF<Bit>,
    length: DFF<Bits<10>>,

    name: DFF<Name>,
    owner: DFF<Name>,
    next_of_owner: Signal<Local, Bits<8>>,
    unequal: DFF<Bit>,
    is_stranger: DFF<Bit>,
    /// The mark, the kind and the sequence number.
    tag: DFF<Bits<48>>,
    header: DFF<Bits<40>>,
    latest: DFF<Bits<32>>,
    lag: Signal<Local, Bits<32>>,

    /// What the datagram is. These settle while its frame's header passes.
    is_hello: DFF<Bit>,
    is_hold: DFF<Bit>,
    is_frame: DFF<Bit>,
    is_bye: DFF<Bit>,
    is_newer: DFF<Bit>,
    is_owners: DFF<Bit>,
    is_wanted: DFF<Bit>,
    /// The two clocks after a datagram with a whole header, and what it comes to on the third.
    ended: DFF<Bits<2>>,
    sound: DFF<Bit>,
    holding: DFF<Bit>,
    leaving: DFF<Bit>,
    asked: DFF<Bit>,

    hello_kind: Constant<Bits<16>>,
    hold_kind: Constant<Bits<16>>,
    frame_kind: Constant<Bits<16>>,
    bye_kind: Constant<Bits<16>>,
}

impl DatagramReader {
    pub fn new() -> Self {
        Self {
            hello_kind: constant(Kind::Hello.marked()),
            hold_kind: constant(Kind::Hold.marked()),
            frame_kind: constant(Kind::Requests.marked()),
            bye_kind: constant(Kind::Bye.marked()),
            ..Self::default()
        }
    }
}

impl Logic for DatagramReader {
    describe!("finds the owner's frames in arriving datagrams, and drops the late ones.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, length, name, owner, is_stranger, tag, header);
        dff_setup!(self, clock, latest, asked);
        clock!(self, clock, seen, symbol, in_name, in_tag, in_header);
        clock!(
            self, clock, in_payload, unequal, is_hello, is_hold, is_frame
        );
        clock!(self, clock, is_bye, is_newer, is_owners, is_wanted, ended);
        clock!(self, clock, sound, holding, leaving);
        self.received.ready.next = !self.asked.q.val() & !self.seen.q.val().get_bit(0);

        self.counting.next = self.received.valid.val()
            | (self.seen.q.val().get_bit(0) & !self.seen.q.val().get_bit(19));
        self.seen.d.next = 0.into();
        if self.counting.val() {
            self.seen.d.next = (self.seen.q.val() << 1).replace_bit(0, true);
        }
        self.symbol.d.next = self.received.data.val();
        self.in_name.d.next =
            (self.counting.val() & !self.seen.q.val().get_bit(19)) | self.greeting.quote.val();
        self.in_tag.d.next = self.received.valid.val()
            & self.seen.q.val().get_bit(19)
            & !self.seen.q.val().get_bit(25);
        self.in_header.d.next = self.received.valid.val()
            & self.seen.q.val().get_bit(25)
            & !self.seen.q.val().get_bit(30);
        self.in_payload.d.next =
            self.received.valid.val() & self.seen.q.val().get_bit(30) & self.is_wanted.q.val();
        if !self.seen.q.val().get_bit(30) {
            self.length.d.next = 0.into();
        } else if self.received.valid.val() & !self.length.q.val().get_bit(9) {
            self.length.d.next = self.length.q.val() + 1;
        }

        self.greeting.quoted.next = self.name.q.val().get_bits::<8>(0);
        self.next_of_owner.next = self.owner.q.val().get_bits::<8>(0);
        if self.greeting.offering.val() {
            self.next_of_owner.next = self.greeting.named.val();
        }
        self.unequal.d.next =
            self.in_name.q.val() & (self.symbol.q.val() != self.owner.q.val().get_bits::<8>(0));
        self.is_stranger.d.next = (self.is_stranger.q.val() | self.unequal.q.val())
            & (self.seen.q.val().get_bit(0) | !self.received.valid.val());
        if self.in_name.q.val() {
            self.name.d.next =
                (self.name.q.val() >> 8) | (bit_cast::<160, 8>(self.symbol.q.val()) << 152);
            self.owner.d.next =
                (self.owner.q.val() >> 8) | (bit_cast::<160, 8>(self.next_of_owner.val()) << 152);
        }
        if self.in_tag.q.val() {
            self.tag.d.next =
                (self.tag.q.val() >> 8) | (bit_cast::<48, 8>(self.symbol.q.val()) << 40);
        }
        if self.in_header.q.val() {
            self.header.d.next =
                (self.header.q.val() >> 8) | (bit_cast::<40, 8>(self.symbol.q.val()) << 32);
        }

        self.is_hello.d.next = self.tag.q.val().get_bits::<16>(0) == self.hello_kind.val();
        self.is_hold.d.next = self.tag.q.val().get_bits::<16>(0) == self.hold_kind.val();
        self.is_frame.d.next = self.tag.q.val().get_bits::<16>(0) == self.frame_kind.val();
        self.is_bye.d.next = self.tag.q.val().get_bits::<16>(0) == self.bye_kind.val();
        self.lag.next = self.latest.q.val() - self.tag.q.val().get_bits::<32>(16);
        self.is_newer.d.next = self.lag.val().get_bit(31);
        self.is_owners.d.next = self.offered.val() & !self.is_stranger.q.val();
        self.is_wanted.d.next = self.is_owners.q.val()
            & self.held.val()
            & self.is_frame.q.val()
            & self.is_newer.q.val();

        self.ended.d.next = (self.ended.q.val() << 1).replace_bit(
            0,
            self.received.valid.val() & self.received.last.val() & self.seen.q.val().get_bit(29),
        );
        if self.ended.q.val().get_bit(0) & self.is_hello.q.val() & self.length.q.val().get_bit(9) {
            self.asked.d.next = true;
        } else if self.greeting.answered.val() {
            self.asked.d.next = false;
        }
        self.sound.d.next = self.ended.q.val().get_bit(1) & self.is_wanted.q.val();
        self.holding.d.next =
            self.ended.q.val().get_bit(1) & self.is_owners.q.val() & self.is_hold.q.val();
        self.leaving.d.next =
            self.ended.q.val().get_bit(1) & self.is_owners.q.val() & self.is_bye.q.val();
        if self.greeting.offering.val() {
            self.latest.d.next = 0.into();
        } else if self.sound.q.val() {
            self.latest.d.next = self.tag.q.val().get_bits::<32>(16);
        }

        self.greeting.asked.next = self.asked.q.val();
        self.hold.next = self.holding.q.val();
        self.bye.next = self.leaving.q.val();
        self.arriving.valid.next = self.in_payload.q.val();
        self.arriving.data.next = self.symbol.q.val();
        self.arriving.ends_in_check.next = false;
        self.arriving.sound.next = self.sound.q.val();
        self.arriving.damaged.next = false;
        self.arriving.round.next = self.header.q.val().get_bits::<7>(0);
        self.arriving.opens.next = self.header.q.val().get_bit(7);
        self.arriving.position.next = self.header.q.val().get_bits::<16>(8);
        self.arriving.received.next = self.header.q.val().get_bits::<16>(24);
        self.arriving.attended.next = self.sound.q.val() | self.holding.q.val();
        self.arriving.cancelled.next = false;
        self.arriving.left.next = self.left.val();
    }
}
