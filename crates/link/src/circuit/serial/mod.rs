//! The serial port as a transport.

mod frames;
mod uart;

use blinken_hdl::prelude::*;
use frames::Frames;
pub use uart::{FEWEST_CLOCKS_A_BIT, fastest_baud};
use uart::{Receiver, Transmitter};

use super::ports::{Arriving, Heard, Leaving};
use crate::top::Settings;

/// Carries a terminal's bytes on `typed` and `printed`, until a host opens a session of frames.
#[derive(LogicBlock, Default)]
pub struct SerialTransport {
    pub clock: Signal<In, Clock>,
    pub rx: Signal<In, Bit>,
    pub tx: Signal<Out, Bit>,
    /// High for one clock, `Settings::baud` times a second.
    pub beat: Signal<Out, Bit>,
    pub typed: Heard<Out>,
    pub printed: Stream<In, 8>,
    /// One of each with frames, and else none.
    pub arriving: Vec<Arriving<Out>>,
    pub leaving: Vec<Leaving<In>>,
    receiver: Receiver,
    transmitter: Transmitter,
    frames: Optional<Frames>,
}

impl SerialTransport {
    pub fn new(settings: &Settings) -> Self {
        Self {
            receiver: Receiver::new(settings.clock_hz, settings.baud),
            transmitter: Transmitter::new(settings.clock_hz, settings.baud),
            arriving: several(settings.frames.iter().len()),
            leaving: several(settings.frames.iter().len()),
            frames: settings.frames.map(|_| Frames::new()).into(),
            ..Self::default()
        }
    }
}

impl Logic for SerialTransport {
    describe!("a serial port, with frames if the board has room for them.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, receiver, transmitter);
        self.receiver.line.next = self.rx.val();
        self.tx.next = self.transmitter.line.val();
        self.beat.next = self.transmitter.bit_beat.val();
        self.typed.valid.next = self.receiver.bytes.valid.val();
        self.typed.data.next = self.receiver.bytes.data.val();
        self.typed.broken.next = self.receiver.bytes.broken.val();
        self.transmitter.bytes.valid.next = self.printed.valid.val();
        self.transmitter.bytes.data.next = self.printed.data.val();
        self.printed.ready.next = self.transmitter.bytes.ready.val();

        for _once in 0..self.frames.count() {
            self.frames.clock.next = self.clock.val();
            self.frames.beat.next = self.transmitter.bit_beat.val();
            Heard::<Out>::join(&mut self.receiver.bytes, &mut self.frames.heard);
            Arriving::<Out>::link(&mut self.arriving[0], &mut self.frames.arriving);
            Leaving::<In>::link(&mut self.leaving[0], &mut self.frames.leaving);
            self.frames.sent.ready.next = self.transmitter.bytes.ready.val();
            if self.leaving[0].open.val() {
                self.typed.valid.next = false;
                self.transmitter.bytes.valid.next = self.frames.sent.valid.val();
                self.transmitter.bytes.data.next = self.frames.sent.data.val();
            }
        }
    }
}
