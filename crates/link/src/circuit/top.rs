//! The one top of every design that speaks the protocol.

use anyhow::Result;
use blinken_display::video::Stroke;
use blinken_hdl::prelude::*;
use blinken_hdl::widgets::PowerOnReset;

use super::application::{AnyApplication, Application};
use super::ports::{
    Arguments, Arriving, Control, Heard, Leaving, PhraseStream, Session, TokenStream,
};
use super::serial::SerialTransport;
use super::shell::{Language, Shell};
use super::streams::Streams;
use crate::top::{BoardPins, Settings};

/// A circuit whose ports are `clock`, [`BoardPins`] and, with a picture, `strokes_0`.
pub fn board_top(
    settings: &Settings,
    language: Language,
    application: Box<dyn Application>,
) -> Result<Box<dyn Circuit>> {
    settings.check()?;
    let application = AnyApplication::new(application);
    let packs = language
        .framing(settings)
        .is_some_and(|framing| framing.packed);
    let (clock, pins, power) = Default::default();
    Ok(Box::new(BoardTop {
        clock,
        pins,
        strokes: several(application.strokes.len()),
        slowed: several(usize::from(settings.slowdown() > 1)),
        power,
        serial: SerialTransport::new(settings),
        streams: (settings.frames.map(|it| Streams::new(it.window, false))).into(),
        shell: Shell::new(settings, language),
        application,
        packs: Constant::new(packs),
        lit_when_low: constant(settings.lit_when_low),
        pressed_when_low: Constant::new(settings.pressed_when_low),
    }))
}

#[derive(LogicBlock)]
struct BoardTop {
    pub clock: Signal<In, Clock>,
    pub pins: BoardPins,
    pub strokes: Vec<Signal<Out, Stroke>>,
    /// On a virtual board, which of the serial lines are slowed: `rx` in bit 0, and `tx` in bit 1.
    pub slowed: Vec<Signal<Out, Bits<2>>>,
    power: PowerOnReset,
    serial: SerialTransport,
    streams: Optional<Streams>,
    shell: Shell,
    application: AnyApplication,
    packs: Constant<Bit>,
    lit_when_low: Constant<Bits<8>>,
    pressed_when_low: Constant<Bit>,
}

impl Circuit for BoardTop {
    ports!(pins, strokes, slowed);
}

impl Logic for BoardTop {
    describe!("a design behind a serial port, with its lights.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, power, serial, shell, application);
        self.power.locked.next = self.pins.locked.val();
        self.shell.powering_on.next = self.power.reset.val();
        self.shell.pressed.next = self.pins.button.val() ^ self.pressed_when_low.val();

        self.serial.rx.next = self.pins.rx.val();
        self.pins.tx.next = self.serial.tx.val();
        for i in 0..self.slowed.len() {
            self.slowed[i].next = self.serial.fast.val();
        }
        self.shell.beat.next = self.serial.beat.val();
        Heard::<Out>::join(&mut self.serial.typed, &mut self.shell.typed);
        Stream::<Out, 8>::join(&mut self.shell.printed, &mut self.serial.printed);

        Control::<Out>::join(&mut self.shell.control, &mut self.application.port.control);
        TokenStream::<Out>::join(&mut self.shell.tokens, &mut self.application.port.tokens);
        PhraseStream::<In>::join(&mut self.shell.phrases, &mut self.application.port.phrases);
        Arguments::<In>::join(
            &mut self.shell.arguments,
            &mut self.application.port.arguments,
        );

        for _once in 0..self.streams.count() {
            self.streams.clock.next = self.clock.val();
            Arriving::<Out>::join(&mut self.serial.arriving[0], &mut self.streams.arriving);
            Leaving::<Out>::join(&mut self.streams.leaving, &mut self.serial.leaving[0]);
            Session::<Out>::join(&mut self.streams.session, &mut self.shell.session);

            // A session carries lines for the shell, or a packed format for the application.
            self.shell.requests.valid.next = self.streams.requests.valid.val();
            self.shell.requests.data.next = self.streams.requests.data.val();
            self.shell.replies.ready.next = self.streams.replies.ready.val();
            self.application.port.requests.valid.next = self.streams.requests.valid.val();
            self.application.port.requests.data.next = self.streams.requests.data.val();
            self.application.port.replies.ready.next = self.streams.replies.ready.val();
            if self.packs.val() {
                self.streams.requests.ready.next = self.application.port.requests.ready.val();
                self.streams.replies.valid.next = self.application.port.replies.valid.val();
                self.streams.replies.data.next = self.application.port.replies.data.val();
            } else {
                self.streams.requests.ready.next = self.shell.requests.ready.val();
                self.streams.replies.valid.next = self.shell.replies.valid.val();
                self.streams.replies.data.next = self.shell.replies.data.val();
            }
        }
        for _otherwise in self.streams.count()..1 {
            self.shell.session.open.next = false;
            self.shell.session.restarting.next = false;
            self.shell.session.attended.next = false;
            self.shell.session.cancelled.next = false;
            self.shell.requests.valid.next = false;
            self.shell.requests.data.next = 0.into();
            self.shell.replies.ready.next = false;
            self.application.port.requests.valid.next = false;
            self.application.port.requests.data.next = 0.into();
            self.application.port.replies.ready.next = false;
        }

        self.pins.leds.next = self.application.port.leds.val() ^ self.lit_when_low.val();
        self.pins.panel.next = self.application.port.panel.val();
        for i in 0..self.strokes.len() {
            self.strokes[i].next = self.application.strokes[i].val();
        }
    }
}
