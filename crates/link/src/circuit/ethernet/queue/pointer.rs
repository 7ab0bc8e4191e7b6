//! One end's place in a ring of slots, and its view of the other end's.

use blinken_hdl::prelude::*;

/// Counts the slots that one end has passed on, modulo twice their number.
///
/// The count crosses to the other clock in Gray code. Only one of its bits changes at a time, so
/// a sample that is taken during a change is either the old count or the new one.
#[derive(LogicBlock, Default)]
pub struct SlotPointer {
    pub clock: Signal<In, Clock>,
    /// The slot at `count` belongs to this end.
    pub owns: Signal<Out, Bit>,
    /// Passes that slot on. It may be high only with `owns`.
    pub advance: Signal<In, Bit>,
    pub count: Signal<Out, Bits<4>>,
    /// A clock later than `count`.
    pub gray: Signal<Out, Bits<4>>,
    /// The other end's `gray`.
    pub other: Signal<In, Bits<4>>,
    passed: DFF<Bits<4>>,
    code: Signal<Local, Bits<4>>,
    coded: DFF<Bits<4>>,
    sampled: DFF<Bits<4>>,
    settled: DFF<Bits<4>>,
    owning: DFF<Bit>,
    highest: Constant<Bits<4>>,
    /// The bits in which the two codes differ while all slots are the other end's.
    blocked: Constant<Bits<4>>,
}

impl SlotPointer {
    /// `own` slots are this end's at first: all for the writer, and none for the reader.
    pub fn new(slots: usize, own: usize) -> Self {
        assert!([2, 4, 8].contains(&slots) && [0, slots].contains(&own));
        Self {
            highest: constant(2 * slots - 1),
            blocked: constant(own ^ (own >> 1)),
            ..Self::default()
        }
    }
}

impl Logic for SlotPointer {
    describe!("one end's place in a ring of slots, and its view of the other end's.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, passed);
        clock!(self, clock, coded, sampled, settled, owning);
        if self.advance.val() {
            self.passed.d.next = (self.passed.q.val() + 1) & self.highest.val();
        }
        self.code.next = self.passed.q.val() ^ (self.passed.q.val() >> 1);
        self.coded.d.next = self.code.val();
        self.sampled.d.next = self.other.val();
        self.settled.d.next = self.sampled.q.val();
        self.owning.d.next =
            !self.advance.val() & ((self.code.val() ^ self.settled.q.val()) != self.blocked.val());
        self.owns.next = self.owning.q.val();
        self.count.next = self.passed.q.val();
        self.gray.next = self.coded.q.val();
    }
}
