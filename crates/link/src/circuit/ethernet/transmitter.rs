//! From frames to the PHY's transmit pins.

use blinken_hdl::prelude::*;

use super::fcs::FrameCheck;
use crate::ethernet::PREAMBLE;

/// Adds the frame check sequence to frames that come with their preamble, and keeps them apart.
#[derive(LogicBlock, Default)]
pub struct FrameTransmitter {
    pub clock: Signal<In, Clock>,
    /// A frame that begins six clocks from now leaves the gap of 12 bytes that Ethernet asks for.
    pub ready: Signal<Out, Bit>,
    pub valid: Signal<In, Bit>,
    pub data: Signal<In, Bits<8>>,
    pub last: Signal<In, Bit>,
    pub line: Signal<Out, Bits<8>>,
    pub control: Signal<Out, Bits<2>>,
    passing: DFF<Bit>,
    octet: DFF<Bits<8>>,
    /// Bit `n`: the last byte was in `octet` `n` clocks ago.
    closing: DFF<Bits<9>>,
    busy: DFF<Bit>,
    past_preamble: DFF<Bit>,
    fcs: FrameCheck,
    chosen: Signal<Local, Bits<8>>,
    sent: DFF<Bits<8>>,
    sending: DFF<Bit>,
    delimiter: Constant<Bits<8>>,
}

impl FrameTransmitter {
    pub fn new() -> Self {
        Self {
            fcs: FrameCheck::new(),
            delimiter: constant(PREAMBLE[7]),
            ..Self::default()
        }
    }
}

impl Logic for FrameTransmitter {
    describe!("sends frames on the PHY's transmit pins, each with its check and a gap.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, past_preamble);
        clock!(
            self, clock, passing, octet, closing, busy, fcs, sent, sending
        );
        self.passing.d.next = self.valid.val();
        self.octet.d.next = self.data.val();
        self.closing.d.next = (self.closing.q.val() << 1).replace_bit(0, self.last.val());
        self.busy.d.next = self.passing.q.val() | self.closing.q.val().any();
        self.ready.next = !self.busy.q.val();

        if self.closing.q.val().get_bit(4) {
            self.past_preamble.d.next = false;
        } else if self.passing.q.val() & (self.octet.q.val() == self.delimiter.val()) {
            self.past_preamble.d.next = true;
        }
        self.fcs.restart.next = !self.past_preamble.q.val();
        self.fcs.add.next = self.passing.q.val();
        self.fcs.data.next = self.octet.q.val();

        self.sending.d.next = self.passing.q.val() | self.closing.q.val().get_bits::<4>(1).any();
        self.chosen.next = 0.into();
        if self.passing.q.val() {
            self.chosen.next = self.octet.q.val();
        }
        for n in 0..4 {
            if self.closing.q.val().get_bit(n + 1) {
                self.chosen.next = self.chosen.val() | self.fcs.check.val().get_bits::<8>(8 * n);
            }
        }
        self.sent.d.next = self.chosen.val();
        self.line.next = self.sent.q.val();
        self.control.next = 0.into();
        if self.sending.q.val() {
            self.control.next = 3.into();
        }
    }
}
