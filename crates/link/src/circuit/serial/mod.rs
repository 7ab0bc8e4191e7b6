//! The serial port as a transport.

mod frames;
mod rate_switch;
mod uart;

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Ticker;
use frames::Frames;
use rate_switch::RateSwitch;
pub use uart::{FEWEST_CLOCKS_A_BIT, fastest_baud};
use uart::{RATE_PRECISION_BITS, Receiver, Sampling, Transmitter};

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
    /// See [`RateSwitch`].
    pub fast: Signal<Out, Bits<2>>,
    pub typed: Heard<Out>,
    pub printed: Stream<In, 8>,
    /// One of each with frames, and else none.
    pub arriving: Vec<Arriving<Out>>,
    pub leaving: Vec<Leaving<In>>,
    receiver: Receiver,
    transmitter: Transmitter,
    ticker: Ticker,
    frames: Optional<Frames>,
    switch: Optional<RateSwitch>,
}

impl SerialTransport {
    pub fn new(settings: &Settings) -> Self {
        let switch = |fast| RateSwitch::new(settings.clock_hz, fast);
        Self {
            receiver: Receiver::new(settings.clock_hz, settings.baud),
            ticker: Ticker::new(settings.clock_hz, settings.baud, RATE_PRECISION_BITS),
            switch: settings.fast.map(switch).into(),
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
        clock!(self, clock, receiver, transmitter, ticker);
        self.ticker.enable.next = true;
        self.ticker.restart.next = false;
        self.transmitter.beat.next = self.ticker.tick.val();
        self.receiver.line.next = self.rx.val();
        self.tx.next = self.transmitter.line.val();
        self.beat.next = self.ticker.tick.val();
        self.typed.valid.next = self.receiver.bytes.valid.val();
        self.typed.data.next = self.receiver.bytes.data.val();
        self.typed.broken.next = self.receiver.bytes.broken.val();
        self.transmitter.bytes.valid.next = self.printed.valid.val();
        self.transmitter.bytes.data.next = self.printed.data.val();
        self.printed.ready.next = self.transmitter.bytes.ready.val();

        for _once in 0..self.frames.count() {
            self.frames.clock.next = self.clock.val();
            self.frames.beat.next = self.ticker.tick.val();
            self.frames.heard.valid.next = self.receiver.bytes.valid.val();
            self.frames.heard.data.next = self.receiver.bytes.data.val();
            self.frames.heard.broken.next = self.receiver.bytes.broken.val();
            self.frames.dismiss.next = false;
            Arriving::<Out>::link(&mut self.arriving[0], &mut self.frames.arriving);
            Leaving::<In>::link(&mut self.leaving[0], &mut self.frames.leaving);
            self.frames.sent.ready.next = self.transmitter.bytes.ready.val();
            if self.leaving[0].open.val() {
                self.typed.valid.next = false;
                self.transmitter.bytes.valid.next = self.frames.sent.valid.val();
                self.transmitter.bytes.data.next = self.frames.sent.data.val();
            }
        }
        for _once in 0..self.switch.count() {
            self.switch.clock.next = self.clock.val();
            self.switch.line.next = self.rx.val();
            Heard::<Out>::join(&mut self.receiver.bytes, &mut self.switch.slow);
            Sampling::<Out>::join(&mut self.receiver.sampling, &mut self.switch.sampling);
            self.switch.slow_beat.next = self.ticker.tick.val();
            self.switch.open.next = self.leaving[0].open.val();
            self.switch.new_round.next = self.leaving[0].rewinding.val();
            self.switch.position.next = self.frames.arriving.position.val();
            self.typed.valid.next = self.switch.valid.val() & !self.leaving[0].open.val();
            self.frames.heard.valid.next = self.switch.valid.val();
            self.frames.heard.data.next = self.switch.data.val();
            self.frames.beat.next = self.switch.beat.val();
            self.frames.dismiss.next = self.switch.dismiss.val();
            self.transmitter.beat.next = self.switch.beat.val();
            self.fast.next = self.switch.fast.val();
        }
        for _otherwise in self.switch.count()..1 {
            self.receiver.sampling.enable.next = true;
            self.fast.next = 0.into();
        }
    }
}
