//! Running through the table of headers.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Rom;

use super::headers::{STEPS, WORD_BITS, words};
use crate::ethernet::Address;

/// After `start`, gives the steps of one kind of frame, one a clock. It also does so at power-on.
#[derive(LogicBlock, Default)]
pub struct Template {
    pub clock: Signal<In, Clock>,
    /// While it stays high, the first step repeats.
    pub start: Signal<In, Bit>,
    pub kind: Signal<In, Bits<2>>,
    /// What the computed bytes are. The sums are taken a clock before their steps are `valid`.
    pub packet_length: Signal<In, Bits<11>>,
    pub datagram_length: Signal<In, Bits<11>>,
    pub header_sum: Signal<In, Bits<8>>,
    pub body_sum: Signal<In, Bits<8>>,
    pub valid: Signal<Out, Bit>,
    pub place: Signal<Out, Bits<6>>,
    pub data: Signal<Out, Bits<8>>,
    pub in_header: Signal<Out, Bit>,
    pub in_body: Signal<Out, Bit>,
    resting: DFF<Bit>,
    index: DFF<Bits<6>>,
    steps: Rom<WORD_BITS, 8>,
    step: DFF<Bits<WORD_BITS>>,
    computed: Signal<Local, Bits<8>>,
    /// The step, with its byte worked out.
    octet: DFF<Bits<8>>,
    rest: DFF<Bits<9>>,
    /// Which of the table's output, `step` and `octet` hold a step.
    filled: DFF<Bits<3>>,
    last_index: Constant<Bits<6>>,
}

impl Template {
    pub fn new(address: Address) -> Self {
        Self {
            steps: Rom::new(words(address)),
            last_index: constant(STEPS - 1),
            ..Self::default()
        }
    }
}

impl Logic for Template {
    describe!("gives the bytes of a frame's headers, and their places.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, resting);
        clock!(self, clock, index, steps, step, octet, rest, filled);
        self.index.d.next = self.index.q.val() + 1;
        if self.start.val() {
            self.index.d.next = 0.into();
            self.resting.d.next = false;
        } else if self.index.q.val() == self.last_index.val() {
            self.resting.d.next = true;
        }
        self.steps.address.next =
            (bit_cast::<8, 2>(self.kind.val()) << 6) | bit_cast::<8, 6>(self.index.q.val());
        self.step.d.next = self.steps.data.val();
        self.filled.d.next = self.filled.q.val() << 1;
        if !self.resting.q.val() {
            self.filled.d.next = (self.filled.q.val() << 1) | 1;
        }

        self.computed.next = 0.into();
        if self.step.q.val().get_bit(0) {
            self.computed.next = bit_cast::<8, 3>(self.packet_length.val().get_bits::<3>(8));
        }
        if self.step.q.val().get_bit(1) {
            self.computed.next = self.computed.val() | self.packet_length.val().get_bits::<8>(0);
        }
        if self.step.q.val().get_bit(2) {
            self.computed.next =
                self.computed.val() | bit_cast::<8, 3>(self.datagram_length.val().get_bits::<3>(8));
        }
        if self.step.q.val().get_bit(3) {
            self.computed.next = self.computed.val() | self.datagram_length.val().get_bits::<8>(0);
        }
        if self.step.q.val().get_bit(4) {
            self.computed.next = self.computed.val() | self.header_sum.val();
        }
        if self.step.q.val().get_bit(5) {
            self.computed.next = self.computed.val() | self.body_sum.val();
        }
        self.octet.d.next = self.step.q.val().get_bits::<8>(0);
        if self.step.q.val().get_bit(14) {
            self.octet.d.next = self.computed.val();
        }
        self.rest.d.next = self.step.q.val().get_bits::<9>(8);

        self.valid.next = self.filled.q.val().get_bit(2);
        self.data.next = self.octet.q.val();
        self.place.next = self.rest.q.val().get_bits::<6>(0);
        self.in_header.next = self.rest.q.val().get_bit(7);
        self.in_body.next = self.rest.q.val().get_bit(8);
    }
}
