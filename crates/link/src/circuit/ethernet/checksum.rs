//! The Internet checksum of RFC 1071, a byte a clock.

use blinken_hdl::prelude::*;

/// Adds up 16-bit words in ones' complement, high byte first.
///
/// There a carry out of either half goes into the other. So one 8-bit adder serves both halves in
/// turn, and keeps its carry for the next `step`. A step without `counts` adds zero, and three of
/// those use up the last carry. An input shows in `latest` after two clocks, and in `is_zero` after
/// three.
#[derive(LogicBlock, Default)]
pub struct Checksum {
    pub clock: Signal<In, Clock>,
    /// The sum becomes `seed`, as that is on the next clock. This clock's byte is left out.
    pub restart: Signal<In, Bit>,
    pub seed: Signal<In, Bits<16>>,
    pub step: Signal<In, Bit>,
    pub counts: Signal<In, Bit>,
    pub data: Signal<In, Bits<8>>,
    /// The half that the last step has added to.
    pub latest: Signal<Out, Bits<8>>,
    /// The sum is all ones, as that of an undamaged message is.
    pub is_zero: Signal<Out, Bit>,
    restarting: DFF<Bit>,
    stepping: DFF<Bit>,
    term: DFF<Bits<8>>,
    older: DFF<Bits<8>>,
    /// With the carry on top.
    newer: DFF<Bits<9>>,
    all_ones: DFF<Bit>,
}

impl Logic for Checksum {
    describe!("the Internet checksum, a byte a clock.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, older, newer);
        clock!(self, clock, restarting, stepping, term, all_ones);
        self.restarting.d.next = self.restart.val();
        self.stepping.d.next = self.step.val();
        self.term.d.next = 0.into();
        if self.counts.val() {
            self.term.d.next = self.data.val();
        }

        if self.restarting.q.val() {
            self.older.d.next = self.seed.val().get_bits::<8>(8);
            self.newer.d.next = bit_cast::<9, 8>(self.seed.val().get_bits::<8>(0));
        } else if self.stepping.q.val() {
            self.older.d.next = self.newer.q.val().get_bits::<8>(0);
            self.newer.d.next = bit_cast::<9, 8>(self.older.q.val())
                + bit_cast::<9, 8>(self.term.q.val())
                + bit_cast::<9, 1>(self.newer.q.val().get_bits::<1>(8));
        }
        self.all_ones.d.next = self.older.q.val().all() & (self.newer.q.val() == 0xff);
        self.latest.next = self.newer.q.val().get_bits::<8>(0);
        self.is_zero.next = self.all_ones.q.val();
    }
}
