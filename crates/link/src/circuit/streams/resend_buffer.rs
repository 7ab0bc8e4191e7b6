//! Replies, kept for sending again until the host has them.

use blinken_hdl::prelude::*;

use crate::circuit::ports::Position;

/// A queue that frees a byte only when `kept` has moved past it, and can `rewind` to there.
///
/// It takes a byte on every third clock at most, or if it `is_fast` on every second. `valid` and
/// `data` follow `position` two clocks late, and `unsent` one.
#[derive(LogicBlock, Default)]
pub struct ResendBuffer {
    pub clock: Signal<In, Clock>,
    pub clear: Signal<In, Bit>,
    pub write: Stream<In, 8>,
    pub kept: Signal<In, Position>,
    pub rewind: Signal<In, Bit>,
    pub position: Signal<Out, Position>,
    pub unsent: Signal<Out, Position>,
    pub valid: Signal<Out, Bit>,
    pub taken: Signal<In, Bit>,
    pub data: Signal<Out, Bits<8>>,
    ram: Ram<Bits<8>, 16>,
    tail: DFF<Position>,
    head: DFF<Position>,
    after_tail: Signal<Local, Position>,
    two_after_tail: Signal<Local, Position>,
    ahead: DFF<Position>,
    accepting: DFF<Bit>,
    writing: DFF<Bit>,
    arriving: DFF<Bits<8>>,
    fetching: DFF<Bit>,
    fetched: DFF<Bit>,
    leaving: DFF<Bits<8>>,
    last_address: Constant<Position>,
    is_fast: Constant<Bit>,
}

impl ResendBuffer {
    pub fn new(ram_bytes: usize, is_fast: bool) -> Self {
        Self {
            ram: Ram::new(ram_bytes, 1),
            last_address: constant(ram_bytes - 1),
            is_fast: Constant::new(is_fast),
            ..Self::default()
        }
    }
}

impl Logic for ResendBuffer {
    describe!("keeps replies until the host has them.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, tail, head);
        clock!(self, clock, ram, accepting, writing, arriving);
        clock!(self, clock, fetching, fetched, leaving, ahead);
        self.after_tail.next = (self.tail.q.val() + 1) & self.last_address.val();
        self.two_after_tail.next = (self.tail.q.val() + 2) & self.last_address.val();
        self.write.ready.next = self.accepting.q.val();
        self.writing.d.next = self.write.valid.val() & self.accepting.q.val();
        self.accepting.d.next = (self.after_tail.val() != self.kept.val())
            & !(self.write.valid.val() & self.accepting.q.val())
            & (!self.writing.q.val()
                | (self.is_fast.val() & (self.two_after_tail.val() != self.kept.val())));
        self.arriving.d.next = self.write.data.val();
        self.ram.write_enable.next = self.writing.q.val();
        self.ram.write_address.next = self.tail.q.val();
        self.ram.write_data[0].next = self.arriving.q.val();
        if self.writing.q.val() {
            self.tail.d.next = self.after_tail.val();
        }

        self.ram.read_address.next = self.head.q.val();
        self.leaving.d.next = self.ram.read_data[0].val();
        self.fetching.d.next = self.head.q.val() != self.tail.q.val();
        self.fetched.d.next = self.fetching.q.val();
        self.ahead.d.next = (self.tail.q.val() - self.head.q.val()) & self.last_address.val();
        self.unsent.next = self.ahead.q.val();
        self.position.next = self.head.q.val();
        self.valid.next = self.fetched.q.val();
        self.data.next = self.leaving.q.val();
        if self.rewind.val() {
            self.head.d.next = self.kept.val();
        } else if self.taken.val() {
            self.head.d.next = (self.head.q.val() + 1) & self.last_address.val();
        }

        if self.clear.val() {
            self.tail.d.next = 0.into();
            self.head.d.next = 0.into();
        }
    }
}
