//! The end of a frame queue that fills slots.

use blinken_hdl::prelude::*;

use super::LENGTH_OFFSET;
use super::pointer::SlotPointer;
use crate::circuit::ethernet::ports::Filling;

#[derive(LogicBlock, Default)]
pub struct SlotWriter {
    pub clock: Signal<In, Clock>,
    pub filling: Filling<In>,
    pub finished: Signal<Out, Bits<4>>,
    pub released: Signal<In, Bits<4>>,
    /// The RAM's write port. It comes from registers, since the RAM may be far away.
    pub write: Signal<Out, Bit>,
    pub address: Signal<Out, Bits<15>>,
    pub data: Signal<Out, Bits<8>>,
    pointer: SlotPointer,
    vacant: Signal<Local, Bit>,
    /// The clock after `finish`.
    finishing: DFF<Bit>,
    writing: DFF<Bit>,
    slot: DFF<Bits<4>>,
    offset: DFF<Bits<11>>,
    octet: DFF<Bits<8>>,
    length_offset: Constant<Bits<11>>,
}

impl SlotWriter {
    pub fn new(slots: usize) -> Self {
        Self {
            pointer: SlotPointer::new(slots, slots),
            length_offset: constant(LENGTH_OFFSET),
            ..Self::default()
        }
    }
}

impl Logic for SlotWriter {
    describe!("fills the slots of a frame queue.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self, clock, pointer, finishing, writing, slot, offset, octet
        );
        self.pointer.other.next = self.released.val();
        self.finished.next = self.pointer.gray.val();
        self.vacant.next = self.pointer.owns.val() & !self.finishing.q.val();
        self.filling.vacant.next = self.vacant.val();
        self.finishing.d.next = self.filling.finish.val() & self.vacant.val();
        self.pointer.advance.next = self.finishing.q.val();

        self.writing.d.next = self.pointer.owns.val()
            & (self.filling.write.val() | self.filling.finish.val() | self.finishing.q.val());
        self.slot.d.next = self.pointer.count.val();
        self.offset.d.next = self.filling.offset.val();
        self.octet.d.next = self.filling.data.val();
        if self.finishing.q.val() {
            self.offset.d.next = self.length_offset.val() | 1;
            self.octet.d.next = self.filling.offset.val().get_bits::<8>(0);
        } else if self.filling.finish.val() {
            self.offset.d.next = self.length_offset.val();
            self.octet.d.next = (bit_cast::<8, 2>(self.filling.kind.val()) << 3)
                | bit_cast::<8, 3>(self.filling.offset.val().get_bits::<3>(8));
        }
        self.write.next = self.writing.q.val();
        self.address.next =
            (bit_cast::<15, 4>(self.slot.q.val()) << 11) | bit_cast::<15, 11>(self.offset.q.val());
        self.data.next = self.octet.q.val();
    }
}
