//! The one top of every design that speaks the protocol.

use anyhow::{Context, Result};
use blinken_display::video::Stroke;
use blinken_hdl::prelude::*;
use blinken_hdl::widgets::PowerOnReset;

use super::application::{AnyApplication, Application};
use super::ethernet::Rgmii;
use super::network::NetworkTransport;
use super::ports::{
    Arguments, Arriving, Control, Heard, Leaving, PhraseStream, Session, TokenStream,
};
use super::serial::SerialTransport;
use super::shell::{Language, Shell};
use super::streams::Streams;
use crate::top::{BoardPins, Settings};

/// A circuit whose ports are `clock`, [`BoardPins`] and, with a picture, `strokes_0`.
///
/// With Ethernet it also has [`Rgmii`], and on a real board `phy_clock`.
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
    let is_fast = settings.ethernet.is_some();
    let own_clock = settings.ethernet.filter(|it| !it.one_clock);
    let (clock, pins, power) = Default::default();
    Ok(Box::new(BoardTop {
        clock,
        phy_clock: own_clock.map(|_| Signal::default()).into(),
        pins,
        rgmii: settings.ethernet.map(|_| Rgmii::default()).into(),
        strokes: several(application.strokes.len()),
        slowed: several(usize::from(settings.slowdown() > 1)),
        power,
        serial: SerialTransport::new(settings),
        network: network_of(settings, &language)?,
        streams: (settings.frames.map(|it| Streams::new(it.window, is_fast))).into(),
        shell: Shell::new(settings, language),
        application,
        packs: Constant::new(packs),
        lit_when_low: constant(settings.lit_when_low),
        pressed_when_low: Constant::new(settings.pressed_when_low),
    }))
}

fn network_of(settings: &Settings, language: &Language) -> Result<Optional<NetworkTransport>> {
    let Some(ethernet) = &settings.ethernet else {
        return Ok(None.into());
    };
    let frames = settings.frames;
    let frames = frames.context("--ethernet needs frames, and the board has no room for them")?;
    let identity = language.whole_identity(settings);
    let network = NetworkTransport::new(ethernet, settings.clock_hz, frames.window, &identity);
    Ok(Some(network).into())
}

#[derive(LogicBlock)]
struct BoardTop {
    pub clock: Signal<In, Clock>,
    pub phy_clock: Optional<Signal<In, Clock>>,
    pub pins: BoardPins,
    pub rgmii: Optional<Rgmii<In>>,
    pub strokes: Vec<Signal<Out, Stroke>>,
    /// On a virtual board, which of the serial lines are slowed: `rx` in bit 0, and `tx` in bit 1.
    pub slowed: Vec<Signal<Out, Bits<2>>>,
    power: PowerOnReset,
    serial: SerialTransport,
    network: Optional<NetworkTransport>,
    streams: Optional<Streams>,
    shell: Shell,
    application: AnyApplication,
    packs: Constant<Bit>,
    lit_when_low: Constant<Bits<8>>,
    pressed_when_low: Constant<Bit>,
}

impl Circuit for BoardTop {
    ports!(pins, rgmii, strokes, slowed);
}

impl Logic for BoardTop {
    describe!("a design behind its ports, with its lights.");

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
        for _once in 0..self.network.count() {
            self.network.clock.next = self.clock.val();
            for _own in 0..self.phy_clock.count() {
                self.network.phy_clock.next = self.phy_clock.val();
            }
            for _shared in self.phy_clock.count()..1 {
                self.network.phy_clock.next = self.clock.val();
            }
            self.network.powering_on.next = self.power.reset.val();
            self.network.rgmii.rx_data.next = self.rgmii.rx_data.val();
            self.network.rgmii.rx_control.next = self.rgmii.rx_control.val();
            self.rgmii.tx_data.next = self.network.rgmii.tx_data.val();
            self.rgmii.tx_control.next = self.network.rgmii.tx_control.val();
            self.rgmii.reset.next = self.network.rgmii.reset.val();
            self.network.rx.next = self.pins.rx.val();
            self.network.working.next =
                self.shell.control.owing.val() & !self.shell.control.in_demo.val();
            Heard::<Out>::join(&mut self.serial.typed, &mut self.network.serial_typed);
            Heard::<Out>::join(&mut self.network.typed, &mut self.shell.typed);
            Stream::<Out, 8>::join(&mut self.shell.printed, &mut self.network.printed);
            Stream::<Out, 8>::join(&mut self.network.serial_printed, &mut self.serial.printed);
            Arriving::<Out>::join(
                &mut self.serial.arriving[0],
                &mut self.network.serial_arriving,
            );
            Arriving::<Out>::join(&mut self.network.arriving, &mut self.streams.arriving);
            Leaving::<Out>::join(&mut self.streams.leaving, &mut self.network.leaving);
            Leaving::<Out>::join(
                &mut self.network.serial_leaving,
                &mut self.serial.leaving[0],
            );
        }
        for _otherwise in self.network.count()..1 {
            Heard::<Out>::join(&mut self.serial.typed, &mut self.shell.typed);
            Stream::<Out, 8>::join(&mut self.shell.printed, &mut self.serial.printed);
        }
        for _serial_alone in self.network.count()..self.streams.count() {
            Arriving::<Out>::join(&mut self.serial.arriving[0], &mut self.streams.arriving);
            Leaving::<Out>::join(&mut self.streams.leaving, &mut self.serial.leaving[0]);
        }

        Control::<Out>::join(&mut self.shell.control, &mut self.application.port.control);
        TokenStream::<Out>::join(&mut self.shell.tokens, &mut self.application.port.tokens);
        PhraseStream::<In>::join(&mut self.shell.phrases, &mut self.application.port.phrases);
        Arguments::<In>::join(
            &mut self.shell.arguments,
            &mut self.application.port.arguments,
        );

        for _once in 0..self.streams.count() {
            self.streams.clock.next = self.clock.val();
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
