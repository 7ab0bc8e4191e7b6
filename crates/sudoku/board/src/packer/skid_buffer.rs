//! A register for a stream's `ready`.

use blinken_hdl::prelude::*;

/// Passes words straight on. One that cannot go on is kept, and `taken.ready` then falls a clock
/// late. So `taken.ready` comes from a register, and the stream can still move on every clock.
///
/// It takes nothing during a long `reset`.
#[derive(LogicBlock, Default)]
pub struct SkidBuffer<const BITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub taken: Stream<In, BITS>,
    pub sent: Stream<Out, BITS>,
    taking: DFF<Bit>,
    keeping: DFF<Bit>,
    kept: DFF<Bits<BITS>>,
}

impl<const BITS: usize> Logic for SkidBuffer<BITS> {
    describe!("keeps one word of a stream, so that `ready` can come from a register.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, taking, keeping, kept);
        self.taken.ready.next = self.taking.q.val();
        self.sent.valid.next =
            self.keeping.q.val() | (self.taken.valid.val() & self.taking.q.val());
        self.sent.data.next = self.taken.data.val();
        if self.keeping.q.val() {
            self.sent.data.next = self.kept.q.val();
        }
        self.kept.d.next = self.sent.data.val();
        self.keeping.d.next = self.sent.valid.val() & !self.sent.ready.val() & !self.reset.val();
        self.taking.d.next = (!self.sent.valid.val() | self.sent.ready.val()) & !self.reset.val();
    }
}
