//! What a design reads and says, written as plain Rust and turned into ROM contents.

use blinken_hdl::prelude::*;

use crate::protocol::CHECKPOINT;

/// What one symbol of a line does.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The grammar's state after the symbol, below 16.
    pub next: u8,
    /// The token's kind: [`SKIP`], or one of the design's own from 1 to 12.
    pub kind: u8,
    /// The token's value, below 16.
    pub value: u8,
}

/// The symbol gives no token.
pub const SKIP: u8 = 0;
/// The token that ends a well-formed line.
pub const LINE_END: u8 = 13;
/// The shell answers the line: with the help if the value is 1, and with the identity otherwise.
pub(super) const IDENTIFY: u8 = 14;
pub(super) const REJECT: u8 = 15;

/// A design's request lines, as a state machine. A line begins in state 0 and never returns to it.
pub struct Grammar<'a> {
    pub states: u8,
    /// The states in which a line may end.
    pub complete: &'a [u8],
    /// Sees letters in upper case. `None` refuses the line.
    pub step: &'a dyn Fn(u8, char) -> Option<Step>,
}

impl Grammar<'_> {
    pub(super) fn has_checkpoints(&self) -> bool {
        (0..self.states).any(|state| (self.step)(state, CHECKPOINT).is_some())
    }

    /// 64 words a state, one for each symbol from space to underscore.
    pub(super) fn table(&self, has_help: bool) -> Vec<u16> {
        let only = |kind| Step {
            next: 0,
            kind,
            value: 0,
        };
        let word = |state, symbol| {
            let step = match (state, symbol) {
                (0, '?') => only(IDENTIFY),
                (0, 'H') if has_help => Step {
                    value: 1,
                    ..only(IDENTIFY)
                },
                (0, ' ') => only(SKIP),
                _ => (self.step)(state, symbol).unwrap_or(only(REJECT)),
            };
            assert!(step.next < self.states && step.kind < 16 && step.value < 16);
            u16::from(step.next) << 8 | u16::from(step.kind) << 4 | u16::from(step.value)
        };
        let row = |state| (' '..='_').map(move |symbol| word(state, symbol));
        (0..self.states).flat_map(row).collect()
    }
}

/// Where a phrase begins in the printer's ROM.
pub type Phrase = Bits<9>;

/// The texts that a board can print.
#[derive(Default)]
pub struct Phrases(pub(super) Vec<u8>);

impl Phrases {
    /// In `text`, `{0}`, `{1}` and `{2}` print the application's numbers, and `{letter}` its letter.
    pub fn add(&mut self, text: &str) -> Constant<Phrase> {
        const END: u8 = 0b1100_0000;
        const LETTER: u8 = 0b1010_0000;
        const NUMBER: u8 = 0b1000_0000;
        let start = constant(self.0.len());
        for (index, piece) in text.split(['{', '}']).enumerate() {
            match piece {
                _ if index % 2 == 0 => self.0.extend(piece.bytes()),
                "letter" => self.0.push(LETTER),
                "0" | "1" | "2" => self.0.push(NUMBER + piece.as_bytes()[0] - b'0'),
                _ => panic!("a phrase has no {{{piece}}}"),
            }
        }
        self.0.push(END);
        start
    }
}
