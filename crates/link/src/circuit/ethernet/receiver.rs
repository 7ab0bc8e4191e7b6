//! From the PHY's receive pins to frames.

use blinken_hdl::prelude::*;

use super::fcs::FrameCheck;
use super::ports::{Arriving, Sensed};
use crate::ethernet::{FCS_BYTES, LEAST_FRAME, MOST_FRAME, PREAMBLE};

/// Finds each frame behind its preamble, and says afterwards whether it was sound.
#[derive(LogicBlock, Default)]
pub struct FrameReceiver {
    pub clock: Signal<In, Clock>,
    pub data: Signal<In, Bits<8>>,
    /// Bit 0 says that the data is valid. Bit 1 differs from it if the PHY has seen an error.
    pub control: Signal<In, Bits<2>>,
    pub frames: Arriving<Out>,
    pub sensed: Sensed<Out>,
    line: DFF<Bits<8>>,
    carrier: DFF<Bit>,
    error: DFF<Bit>,
    in_frame: DFF<Bit>,
    /// The carrier has begun with something else than a preamble.
    ignoring: DFF<Bit>,
    starting: Signal<Local, Bit>,
    valid: DFF<Bit>,
    octet: DFF<Bits<8>>,
    fcs: FrameCheck,
    count: DFF<Bits<11>>,
    long_enough: DFF<Bit>,
    spoiled: DFF<Bit>,
    ended: DFF<Bits<2>>,
    sound: DFF<Bit>,
    in_band: DFF<Bits<3>>,
    divider: DFF<Bits<8>>,
    preamble: Constant<Bits<8>>,
    delimiter: Constant<Bits<8>>,
    shortest: Constant<Bits<11>>,
    too_long: Constant<Bits<11>>,
}

impl FrameReceiver {
    pub fn new() -> Self {
        Self {
            fcs: FrameCheck::new(),
            preamble: constant(PREAMBLE[0]),
            delimiter: constant(PREAMBLE[7]),
            shortest: constant(LEAST_FRAME + FCS_BYTES - 1),
            too_long: constant(MOST_FRAME + FCS_BYTES),
            ..Self::default()
        }
    }
}

impl Logic for FrameReceiver {
    describe!("finds frames on the PHY's receive pins, and checks them.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            in_frame,
            ignoring,
            long_enough,
            spoiled,
            in_band
        );
        clock!(self, clock, line, carrier, error, valid, octet, fcs);
        clock!(self, clock, count, ended, sound, divider);
        self.line.d.next = self.data.val();
        self.carrier.d.next = self.control.val().get_bit(0);
        self.error.d.next = self.control.val().xor();

        if !self.carrier.q.val() {
            self.in_frame.d.next = false;
            self.ignoring.d.next = false;
        } else if self.line.q.val() == self.delimiter.val() {
            self.in_frame.d.next = self.in_frame.q.val() | !self.ignoring.q.val();
        } else if self.line.q.val() != self.preamble.val() {
            self.ignoring.d.next = true;
        }
        self.starting.next = self.in_frame.q.val() & !self.valid.q.val();
        self.valid.d.next = self.in_frame.q.val() & self.carrier.q.val();
        self.octet.d.next = self.line.q.val();

        self.fcs.restart.next = self.starting.val();
        self.fcs.add.next = self.valid.q.val();
        self.fcs.data.next = self.octet.q.val();
        self.count.d.next = self.count.q.val() + 1;
        if self.valid.q.val() & (self.count.q.val() == self.shortest.val()) {
            self.long_enough.d.next = true;
        }
        if self.valid.q.val() & (self.count.q.val() == self.too_long.val()) {
            self.spoiled.d.next = true;
        }
        if self.starting.val() {
            self.count.d.next = 0.into();
            self.long_enough.d.next = false;
            self.spoiled.d.next = false;
        }
        if self.carrier.q.val() & self.error.q.val() {
            self.spoiled.d.next = true;
        }
        self.ended.d.next =
            (self.ended.q.val() << 1).replace_bit(0, self.valid.q.val() & !self.carrier.q.val());
        self.sound.d.next = self.ended.q.val().get_bit(1)
            & self.fcs.checks.val()
            & self.long_enough.q.val()
            & !self.spoiled.q.val();
        self.frames.starting.next = self.starting.val();
        self.frames.valid.next = self.valid.q.val();
        self.frames.data.next = self.octet.q.val();
        self.frames.sound.next = self.sound.q.val();

        if !self.carrier.q.val() & !self.error.q.val() {
            self.in_band.d.next = self.line.q.val().get_bits::<3>(0);
        }
        self.divider.d.next = self.divider.q.val() + 1;
        self.sensed.in_band.next = self.in_band.q.val();
        self.sensed.carrier.next = self.carrier.q.val();
        self.sensed.divided.next = self.divider.q.val().get_bit(7);
    }
}
