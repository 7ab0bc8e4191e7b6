//! The protocol's lines, which are the same for every design and every transport.
//!
//! ```text
//! typed -> intake -+-> reader -> tokens -> the application -> phrases -> printer -> printed
//!            demo -+
//! ```
//!
//! While a host has a session open, its streams take the place of `typed` and `printed`. If they hold
//! a packed format, the top takes them straight to the application and back.

mod demo;
mod intake;
mod language;
mod printer;
mod reader;
mod reply_order;

use blinken_hdl::prelude::*;
use demo::Demo;
use intake::Intake;
pub use language::{Grammar, LINE_END, Phrase, Phrases, SKIP, Step};
use printer::Printer;
use reader::Reader;
use reply_order::ReplyOrder;

use super::ports::{Arguments, Control, Heard, PhraseStream, Session, TokenStream};
use crate::datagram::DATAGRAMS_VERSION;
use crate::protocol::{Framing, Identity, PONG};
use crate::top::Settings;

/// What a design tells the shell about itself.
pub struct Language<'a> {
    pub identity: Identity,
    pub grammar: Grammar<'a>,
    /// Tells a person what to type. It shares a ROM of 512 bytes with the identity and `phrases`.
    pub help: &'a str,
    pub phrases: Phrases,
    /// Request lines to loop through when there is no host.
    pub demo: Vec<String>,
    /// The printer has just the digits for this number, which is all ones.
    pub largest_number: u64,
    /// How many lines the design can hold unanswered.
    pub lines_at_once: usize,
    /// It has a packed format, which its application reads and writes.
    pub packs: bool,
}

impl Language<'_> {
    /// The board's frames, which are packed only if the design can be.
    pub(super) fn framing(&self, settings: &Settings) -> Option<Framing> {
        settings.frames.map(|framing| Framing {
            packed: framing.packed && self.packs,
            ..framing
        })
    }

    /// With the fields of the board's ports.
    pub(super) fn whole_identity(&self, settings: &Settings) -> Identity {
        let mut identity = self.identity.clone().with_frames(self.framing(settings));
        if let Some(fast) = settings.fast {
            identity = identity.with("fastest_baud", fast.baud);
        }
        if settings.ethernet.is_some() {
            identity = identity.with("datagrams", DATAGRAMS_VERSION);
        }
        identity
    }
}

/// Reads lines for an application and prints its replies, answers `?`, `help` and faults itself, and plays
/// the demo while there is no host.
#[derive(LogicBlock, Default)]
pub struct Shell {
    pub clock: Signal<In, Clock>,
    pub powering_on: Signal<In, Bit>,
    /// The button that picks the demo's speed, bounces and all.
    pub pressed: Signal<In, Bit>,

    /// From and to a transport. The shell keeps time by `beat`, which comes at the starting rate.
    pub beat: Signal<In, Bit>,
    pub typed: Heard<In>,
    pub printed: Stream<Out, 8>,
    pub session: Session<In>,
    pub requests: Stream<In, 8>,
    pub replies: Stream<Out, 8>,

    /// To and from the application.
    pub control: Control<Out>,
    pub tokens: TokenStream<Out>,
    pub phrases: PhraseStream<In>,
    pub arguments: Arguments<In>,

    intake: Intake,
    demo: Demo,
    reader: Reader,
    order: ReplyOrder,
    printer: Printer,
    starting_over: Signal<Local, Bit>,
    resetting: DFF<Bit>,
    packs: Constant<Bit>,
    packing: DFF<Bit>,
    pong_byte: Constant<Bits<7>>,
    text: Signal<Local, Bits<7>>,
}

impl Shell {
    pub fn new(settings: &Settings, language: Language) -> Self {
        let framing = language.framing(settings);
        let identity = language.whole_identity(settings);
        // A board without room for frames has none for help.
        let help = framing.map(|_| language.help);
        let mut phrases = language.phrases;
        Self {
            intake: Intake::new(settings.queue_ram_bytes, language.grammar.has_checkpoints()),
            demo: Demo::new(settings.baud, &language.demo),
            reader: Reader::new(&language.grammar, help.is_some()),
            order: ReplyOrder::new(&identity, help, language.lines_at_once, &mut phrases),
            printer: Printer::new(phrases, language.largest_number),
            packs: Constant::new(framing.is_some_and(|framing| framing.packed)),
            pong_byte: constant(PONG),
            ..Self::default()
        }
    }
}

impl Logic for Shell {
    describe!("speaks the protocol's lines for a design.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, resetting, packing);
        clock!(self, clock, intake, demo, reader, order, printer);
        self.starting_over.next =
            self.powering_on.val() | self.demo.handing_over.val() | self.session.restarting.val();
        self.packing.d.next =
            self.session.open.val() & self.packs.val() & !self.starting_over.val();
        self.resetting.d.next = self.starting_over.val() | self.order.restart.val();
        self.control.reset.next = self.resetting.q.val();
        self.control.cancel.next = self.intake.cancelling.val();
        self.control.in_demo.next = self.demo.running.val();
        self.control.step.next = self.demo.step.val();
        self.control.owing.next = self.order.owing.val();
        self.control.packed.next = self.packing.q.val();

        self.intake.reset.next = self.powering_on.val() | self.session.open.val();
        Heard::<In>::link(&mut self.typed, &mut self.intake.typed);
        self.intake.cancel.next = self.session.cancelled.val();
        self.intake.bytes.ready.next = self.reader.bytes.ready.val() & !self.demo.running.val();
        self.intake.cancelled.next = self.order.cancelled.val();
        self.intake.ponged.next = self.printed.ready.val();

        self.demo.reset.next = self.powering_on.val();
        self.demo.beat.next = self.beat.val();
        self.demo.button.next = self.pressed.val();
        self.demo.host_calls.next =
            self.intake.bytes.valid.val() | self.intake.cancelling.val() | self.session.open.val();
        self.demo.idle.next = self.reader.idle.val()
            & !self.order.owing.val()
            & !self.intake.bytes.valid.val()
            & !self.resetting.q.val();
        self.demo.bytes.ready.next = self.reader.bytes.ready.val();
        // A host that has died leaves its session open. Its silence starts the demo, which takes
        // the open session for a call, and so resets the application as the session ends.
        self.session.expire.next = self.demo.running.val();
        if self.session.open.val() {
            self.demo.idle.next = !self.session.attended.val();
        }

        self.reader.reset.next =
            self.starting_over.val() | self.order.restart.val() | self.intake.cancelling.val();
        self.reader.bytes.valid.next = self.intake.bytes.valid.val() & !self.order.full.val();
        self.reader.bytes.data.next = self.intake.bytes.data.val();
        if self.demo.running.val() {
            self.reader.bytes.valid.next = self.demo.bytes.valid.val();
            self.reader.bytes.data.next = self.demo.bytes.data.val();
        }
        TokenStream::<Out>::link(&mut self.tokens, &mut self.reader.tokens);

        self.order.reset.next = self.starting_over.val();
        self.order.accepted.next = self.reader.accepted.val();
        self.order.answered.next = self.phrases.answered.val();
        self.order.stopped.next = self.reader.stopped.val();
        self.order.remark.next = self.reader.remark.val();
        self.order.cancelling.next = self.intake.cancelling.val();
        self.order.design_says.next = self.phrases.valid.val();
        self.order.design_phrase.next = self.phrases.phrase.val();
        self.order.printer_idle.next = self.printer.idle.val();

        self.printer.reset.next = self.starting_over.val();
        self.printer.start.next = self.order.start.val();
        self.printer.phrase.next = self.order.phrase.val();
        self.printer.letter.next = self.arguments.letter.val();
        self.printer.numbers[0].next = self.arguments.number_0.val();
        self.printer.numbers[1].next = self.arguments.number_1.val();
        self.printer.numbers[2].next = self.arguments.number_2.val();
        self.printer.bytes.ready.next = self.printed.ready.val();
        self.phrases.ready.next = self.printer.done.val();

        // The demo's replies go nowhere: a host must hear only answers to its own lines.
        self.printed.valid.next = !self.demo.running.val()
            & (self.printer.bytes.valid.val()
                | (self.intake.pinged.val() & self.order.owing.val()));
        self.text.next = self.pong_byte.val();
        if self.printer.bytes.valid.val() {
            self.text.next = self.printer.bytes.data.val();
        }
        self.printed.data.next = bit_cast::<8, 7>(self.text.val());

        self.requests.ready.next = self.reader.bytes.ready.val();
        self.replies.valid.next = self.printer.bytes.valid.val();
        self.replies.data.next = bit_cast::<8, 7>(self.printer.bytes.data.val());
        if self.session.open.val() & !self.packs.val() {
            self.reader.bytes.valid.next = self.requests.valid.val() & !self.order.full.val();
            self.reader.bytes.data.next = self.requests.data.val();
            self.printer.bytes.ready.next = self.replies.ready.val();
        }
    }
}
