//! The end of a frame queue that empties slots.

use blinken_hdl::prelude::*;

use super::LENGTH_OFFSET;
use super::pointer::SlotPointer;

/// Between frames it rests on the slot's length, from where counting on leads to the first byte.
#[derive(LogicBlock, Default)]
pub struct SlotReader {
    pub clock: Signal<In, Clock>,
    pub finished: Signal<In, Bits<4>>,
    pub released: Signal<Out, Bits<4>>,
    /// The RAM's read port.
    pub address: Signal<Out, Bits<15>>,
    pub fetched: Signal<In, Bits<8>>,
    pub waiting: Signal<Out, Bit>,
    pub kind: Signal<Out, Bits<2>>,
    pub start: Signal<In, Bit>,
    pub valid: Signal<Out, Bit>,
    pub data: Signal<Out, Bits<8>>,
    pub last: Signal<Out, Bit>,
    pointer: SlotPointer,
    /// Bit `n`: the slot has been this end's for `n + 1` clocks.
    owned: DFF<Bits<3>>,
    offered: DFF<Bit>,
    /// Bit `n`: it has been reading for `n + 1` clocks.
    reading: DFF<Bits<6>>,
    offset: DFF<Bits<11>>,
    /// A block RAM's output takes most of a clock. This register has no other duty, so that the
    /// placer can put it beside the RAM.
    caught: DFF<Bits<8>>,
    octet: DFF<Bits<8>>,
    /// The kind, above the length's high bits.
    high: DFF<Bits<5>>,
    low: DFF<Bits<8>>,
    at_length: DFF<Bit>,
    ending: DFF<Bit>,
    length_offset: Constant<Bits<11>>,
}

impl SlotReader {
    pub fn new(slots: usize) -> Self {
        Self {
            pointer: SlotPointer::new(slots, 0),
            length_offset: constant(LENGTH_OFFSET),
            ..Self::default()
        }
    }
}

impl Logic for SlotReader {
    describe!("empties the slots of a frame queue.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, reading, high, low);
        clock!(self, clock, pointer, owned, offered, offset);
        clock!(self, clock, caught, octet, at_length, ending);
        self.pointer.other.next = self.finished.val();
        self.released.next = self.pointer.gray.val();
        self.pointer.advance.next = self.ending.q.val();
        self.owned.d.next = 0.into();
        if self.pointer.owns.val() & !self.ending.q.val() {
            self.owned.d.next = (self.owned.q.val() << 1) | 1;
        }

        self.offered.d.next = false;
        if self.ending.q.val() {
            self.reading.d.next = 0.into();
        } else if self.reading.q.val().get_bit(0) | (self.offered.q.val() & self.start.val()) {
            self.reading.d.next = (self.reading.q.val() << 1) | 1;
        } else {
            self.offered.d.next = self.owned.q.val().get_bit(2);
        }

        self.caught.d.next = self.fetched.val();
        self.octet.d.next = self.caught.q.val();
        self.offset.d.next = self.offset.q.val() + 1;
        if !self.reading.q.val().get_bit(0) {
            self.offset.d.next = self.length_offset.val();
            self.high.d.next = self.octet.q.val().get_bits::<5>(0);
        }
        if !self.reading.q.val().get_bit(5) {
            self.low.d.next = self.octet.q.val();
        }
        self.at_length.d.next = self.reading.q.val().get_bit(5)
            & (self.offset.q.val().get_bits::<8>(0) == self.low.q.val())
            & (self.offset.q.val().get_bits::<3>(8) == self.high.q.val().get_bits::<3>(0));
        self.ending.d.next =
            self.at_length.q.val() & self.reading.q.val().get_bit(5) & !self.ending.q.val();

        self.address.next = (bit_cast::<15, 4>(self.pointer.count.val()) << 11)
            | bit_cast::<15, 11>(self.offset.q.val());
        self.waiting.next = self.offered.q.val();
        self.kind.next = self.high.q.val().get_bits::<2>(3);
        self.valid.next = self.reading.q.val().get_bit(5);
        self.data.next = self.octet.q.val();
        self.last.next = self.ending.q.val();
    }
}
