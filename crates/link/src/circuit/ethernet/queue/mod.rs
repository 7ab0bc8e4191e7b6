//! The queue by which frames cross from one clock to another.
//!
//! Its RAM is a ring of slots, each of which holds one frame. Only the two counts of slots cross
//! between the clocks, so a frame can be written in any order, and dropped by not finishing it.
//! `sim/formal/frame_queue.v` proves that the two ends never share a slot.

mod pointer;
mod reader;
mod writer;

use blinken_hdl::prelude::*;
use reader::SlotReader;
use writer::SlotWriter;

use super::ports::Filling;

const OFFSET_BITS: usize = 11;
/// A slot's last two bytes hold the frame's kind and length.
const LENGTH_OFFSET: usize = (1 << OFFSET_BITS) - 2;

/// For 2, 4 or 8 slots.
pub const fn address_bits(slots: usize) -> usize {
    OFFSET_BITS + slots.ilog2() as usize
}

/// Frames of 3 to 2,045 bytes go in by `filling`, on `write_clock`.
///
/// The other ports belong to `read_clock`. While `waiting`, `kind` is that of the oldest frame, and
/// `start` has it read: six clocks later it comes, a byte on every clock.
#[derive(LogicBlock, Default)]
pub struct FrameQueue<const ADDRESS_BITS: usize> {
    pub write_clock: Signal<In, Clock>,
    pub filling: Filling<In>,
    pub read_clock: Signal<In, Clock>,
    pub waiting: Signal<Out, Bit>,
    pub kind: Signal<Out, Bits<2>>,
    pub start: Signal<In, Bit>,
    pub valid: Signal<Out, Bit>,
    pub data: Signal<Out, Bits<8>>,
    pub last: Signal<Out, Bit>,
    writer: SlotWriter,
    ram: RAM<Bits<8>, ADDRESS_BITS>,
    reader: SlotReader,
}

impl<const ADDRESS_BITS: usize> FrameQueue<ADDRESS_BITS> {
    pub fn new() -> Self {
        let slots = 1 << (ADDRESS_BITS - OFFSET_BITS);
        Self {
            writer: SlotWriter::new(slots),
            reader: SlotReader::new(slots),
            ..Self::default()
        }
    }
}

impl<const ADDRESS_BITS: usize> Logic for FrameQueue<ADDRESS_BITS> {
    describe!("a queue of whole frames, from one clock to another.");

    #[hdl_gen]
    fn update(&mut self) {
        self.writer.clock.next = self.write_clock.val();
        Filling::<In>::link(&mut self.filling, &mut self.writer.filling);
        self.ram.write_clock.next = self.write_clock.val();
        self.ram.write_enable.next = self.writer.write.val();
        self.ram.write_address.next = self.writer.address.val().get_bits::<ADDRESS_BITS>(0);
        self.ram.write_data.next = self.writer.data.val();

        self.reader.finished.next = self.writer.finished.val();
        self.writer.released.next = self.reader.released.val();

        self.reader.clock.next = self.read_clock.val();
        self.ram.read_clock.next = self.read_clock.val();
        self.ram.read_address.next = self.reader.address.val().get_bits::<ADDRESS_BITS>(0);
        self.reader.fetched.next = self.ram.read_data.val();
        self.reader.start.next = self.start.val();
        self.waiting.next = self.reader.waiting.val();
        self.kind.next = self.reader.kind.val();
        self.valid.next = self.reader.valid.val();
        self.data.next = self.reader.data.val();
        self.last.next = self.reader.last.val();
    }
}
