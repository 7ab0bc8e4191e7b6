//! Ethernet's frame check sequence, a byte a clock.

use blinken_hdl::prelude::*;

use crate::ethernet::{CRC_POLYNOMIAL, CRC_RESIDUE};

/// `data` goes in on each clock with `add`.
///
/// A clock after a frame's last byte, `check` is what must follow it, lowest byte first.
/// `checks` is high two clocks after the last byte of a frame that ends in its own check.
#[derive(LogicBlock, Default)]
pub struct FrameCheck {
    pub clock: Signal<In, Clock>,
    pub restart: Signal<In, Bit>,
    pub add: Signal<In, Bit>,
    pub data: Signal<In, Bits<8>>,
    pub check: Signal<Out, Bits<32>>,
    pub checks: Signal<Out, Bit>,
    remainder: DFF<Bits<32>>,
    matching: DFF<Bit>,
    leaving: Signal<Local, Bits<8>>,
    tapped: Signal<Local, Bits<8>>,
    folded: Signal<Local, Bits<32>>,
    /// For each bit of the remainder, the bits of `leaving` that flip it.
    taps: Vec<Constant<Bits<8>>>,
    ones: Constant<Bits<32>>,
    residue: Constant<Bits<32>>,
}

impl FrameCheck {
    pub fn new() -> Self {
        let shift = |word: u32, _| (word >> 1) ^ ((word & 1) * CRC_POLYNOMIAL);
        let flipped_by = |leaving: u32| (0..8).fold(1 << leaving, shift);
        let taps = |bit: u32| (0..8).map(move |it| (flipped_by(it) >> bit & 1) << it);
        Self {
            taps: (0..32).map(|it| constant(taps(it).sum::<u32>())).collect(),
            ones: constant(u32::MAX),
            residue: constant(CRC_RESIDUE),
            ..Self::default()
        }
    }
}

impl Logic for FrameCheck {
    describe!("CRC-32, a byte a clock.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, remainder, matching);
        self.check.next = !self.remainder.q.val();
        self.checks.next = self.matching.q.val();
        self.matching.d.next = self.remainder.q.val() == self.residue.val();

        self.leaving.next = self.remainder.q.val().get_bits::<8>(0) ^ self.data.val();
        self.folded.next = 0.into();
        for bit in 0..32 {
            self.tapped.next = self.leaving.val() & self.taps[bit].val();
            self.folded.next = self.folded.val().replace_bit(bit, self.tapped.val().xor());
        }
        if self.restart.val() {
            self.remainder.d.next = self.ones.val();
        } else if self.add.val() {
            self.remainder.d.next = (self.remainder.q.val() >> 8) ^ self.folded.val();
        }
    }
}
