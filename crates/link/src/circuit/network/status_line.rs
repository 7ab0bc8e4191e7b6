//! What the serial port says about the network port.

use blinken_hdl::prelude::*;

use crate::circuit::ethernet::Status;
use crate::circuit::ports::Heard;
use crate::datagram::{ASK_STATUS, STATUS};
use crate::protocol::CANCEL;

/// In the text it marks a hexadecimal digit, and the low bits say which nibble of `facts` that is.
const DIGIT: u8 = 0x80;

/// Passes a terminal's bytes on, a clock late, and answers [`ASK_STATUS`] with the status line.
///
/// While the board is `busy` nothing passes, and that line is also the reply to a cancel and to each
/// line that has lost a byte here.
#[derive(LogicBlock, Default)]
pub struct StatusLine {
    pub clock: Signal<In, Clock>,
    pub busy: Signal<In, Bit>,
    pub status: Status<In>,
    pub heard: Heard<In>,
    pub typed: Heard<Out>,
    pub printed: Stream<In, 8>,
    pub sent: Stream<Out, 8>,

    /// The byte that was on `heard` on the clock before.
    symbol: DFF<Bits<8>>,
    was_broken: DFF<Bit>,
    is_question: DFF<Bit>,
    is_cancel: DFF<Bit>,
    is_line_end: DFF<Bit>,
    passing: DFF<Bit>,
    dropping: DFF<Bit>,
    asked: DFF<Bit>,

    /// A letter takes three clocks to follow `place`, and `settled` has a bit for each so far.
    speaking: DFF<Bit>,
    place: DFF<Bits<6>>,
    settled: DFF<Bits<3>>,
    entry: DFF<Bits<8>>,
    facts: Signal<Local, Bits<64>>,
    lowest_bit: Signal<Local, Bits<6>>,
    nibble: DFF<Bits<4>>,
    letter: DFF<Bits<8>>,
    ends_text: DFF<Bit>,
    full: DFF<Bit>,
    leaving: DFF<Bits<8>>,

    text: Vec<Constant<Bits<8>>>,
    digits: Vec<Constant<Bits<8>>>,
    question_byte: Constant<Bits<8>>,
    cancel_byte: Constant<Bits<8>>,
}

impl StatusLine {
    pub fn new() -> Self {
        let mut text = STATUS.as_bytes().to_vec();
        let fields = [
            ("busy", 10..11),
            ("up", 9..10),
            ("speed", 8..9),
            ("address", 0..8),
        ];
        for (name, nibbles) in fields {
            text.extend(format!(" {name}=").bytes());
            text.extend(nibbles.rev().map(|nibble| DIGIT | nibble));
        }
        text.extend(b"\r\n");
        Self {
            text: text.into_iter().map(constant).collect(),
            digits: b"0123456789abcdef".map(constant).into(),
            question_byte: constant(ASK_STATUS),
            cancel_byte: constant(CANCEL),
            ..Self::default()
        }
    }
}

impl Logic for StatusLine {
    describe!("tells the serial port how the network port stands, and that it has the board.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, dropping, asked, speaking, place, full, leaving);
        clock!(self, clock, symbol, was_broken, is_question, is_cancel);
        clock!(self, clock, is_line_end, passing, settled, entry, nibble);
        clock!(self, clock, letter, ends_text);

        self.facts.next = bit_cast::<64, 32>(self.status.address.val())
            | (bit_cast::<64, 2>(self.status.speed.val()) << 32)
            | (bit_cast::<64, 1>(self.status.up.val().into()) << 36)
            | (bit_cast::<64, 1>(self.busy.val().into()) << 40);
        self.entry.d.next = 0.into();
        for place in 0..self.text.len() {
            if self.place.q.val().index() == place {
                self.entry.d.next = self.text[place].val();
            }
        }
        self.lowest_bit.next = bit_cast::<6, 4>(self.entry.q.val().get_bits::<4>(0)) << 2;
        self.nibble.d.next = self
            .facts
            .val()
            .get_bits::<4>(self.lowest_bit.val().index());
        self.ends_text.d.next = self.entry.q.val() == 10;
        self.letter.d.next = self.entry.q.val();
        for digit in 0..16 {
            if self.entry.q.val().get_bit(7) & (self.nibble.q.val().index() == digit) {
                self.letter.d.next = self.digits[digit].val();
            }
        }

        self.sent.valid.next = self.full.q.val();
        self.sent.data.next = self.leaving.q.val();
        self.printed.ready.next = !self.full.q.val() & !self.speaking.q.val();
        self.settled.d.next = (self.settled.q.val() << 1).replace_bit(0, true);
        if self.full.q.val() {
            self.full.d.next = !self.sent.ready.val();
        } else if self.speaking.q.val() {
            self.full.d.next = self.settled.q.val().get_bit(2);
            self.leaving.d.next = self.letter.q.val();
            if self.settled.q.val().get_bit(2) {
                self.place.d.next = self.place.q.val() + 1;
                self.settled.d.next = 0.into();
                self.speaking.d.next = !self.ends_text.q.val();
            }
        } else {
            self.full.d.next = self.printed.valid.val() & !self.busy.val();
            self.leaving.d.next = self.printed.data.val();
        }
        if !self.speaking.q.val() {
            self.speaking.d.next = self.asked.q.val();
            self.asked.d.next = false;
            self.place.d.next = 0.into();
            self.settled.d.next = 0.into();
        }

        self.symbol.d.next = self.heard.data.val();
        self.was_broken.d.next = self.heard.broken.val();
        self.is_question.d.next = self.heard.data.val() == self.question_byte.val();
        self.is_cancel.d.next = self.heard.data.val() == self.cancel_byte.val();
        self.is_line_end.d.next = (self.heard.data.val() == 10) | (self.heard.data.val() == 13);
        self.passing.d.next = false;
        if self.heard.valid.val() {
            if self.is_question.q.val() & !self.heard.broken.val() {
                self.asked.d.next = true;
            } else if self.is_cancel.q.val() & !self.heard.broken.val() {
                self.dropping.d.next = false;
                self.passing.d.next = !self.busy.val();
                if self.busy.val() {
                    self.asked.d.next = true;
                }
            } else if self.busy.val() | self.dropping.q.val() {
                self.dropping.d.next = !self.is_line_end.q.val();
                if self.is_line_end.q.val() & self.dropping.q.val() {
                    self.asked.d.next = true;
                }
            } else {
                self.passing.d.next = true;
            }
        }
        self.typed.valid.next = self.passing.q.val();
        self.typed.data.next = self.symbol.q.val();
        self.typed.broken.next = self.was_broken.q.val();
    }
}
