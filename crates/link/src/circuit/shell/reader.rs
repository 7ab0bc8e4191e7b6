//! From bytes to a design's tokens.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Rom;

use super::language::{Grammar, IDENTIFY, LINE_END, REJECT, SKIP};
use crate::circuit::ports::TokenStream;

/// Why the shell answers a line itself.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Remark {
    Nothing,
    Identity,
    Syntax,
    Size,
    Overrun,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Stage {
    Read,
    Spell,
    Look,
    Judge,
    Offer,
    Stopped,
}

/// Runs a [`Grammar`] from ROM, a byte in four or five clocks. Block RAM is slow to give a word, so
/// each goes into a register before anything is decided by it.
///
/// After a fault the rest of the line is skipped. `stopped` then rises, and it and `remark` hold
/// until `reset`. `accepted` is high as the end of a good line crosses.
#[derive(LogicBlock, Default)]
pub struct Reader {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub bytes: Stream<In, 8>,
    pub tokens: TokenStream<Out>,
    pub accepted: Signal<Out, Bit>,
    pub stopped: Signal<Out, Bit>,
    pub remark: Signal<Out, Remark>,
    /// No line has begun, or only one that is already lost.
    pub idle: Signal<Out, Bit>,
    grammar: Rom<12, 10>,
    stage: DFF<Stage>,
    symbol: DFF<Bits<8>>,
    state: DFF<Bits<4>>,
    fault: DFF<Remark>,
    kind: DFF<Bits<4>>,
    value: DFF<Bits<4>>,
    printable: DFF<Bit>,
    ends_line: DFF<Bit>,
    column: Signal<Local, Bits<6>>,
    complete_states: Constant<Bits<16>>,
    skip: Constant<Bits<4>>,
    line_end: Constant<Bits<4>>,
    identify: Constant<Bits<4>>,
    reject: Constant<Bits<4>>,
    has_help: Constant<Bit>,
}

impl Reader {
    pub fn new(grammar: &Grammar, has_help: bool) -> Self {
        let complete_states: u16 = grammar.complete.iter().map(|state| 1 << state).sum();
        Self {
            grammar: Rom::new(grammar.table(has_help)),
            complete_states: constant(complete_states),
            skip: constant(SKIP),
            line_end: constant(LINE_END),
            identify: constant(IDENTIFY),
            reject: constant(REJECT),
            has_help: Constant::new(has_help),
            ..Self::default()
        }
    }
}

impl Logic for Reader {
    describe!("turns bytes into a design's tokens, by a grammar in ROM.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self, clock, stage, state, fault, kind, value, printable, ends_line, symbol
        );
        clock!(self, clock, grammar);
        // Leaving out bit 5 folds lower case onto upper.
        self.column.next = self
            .symbol
            .q
            .val()
            .get_bits::<6>(0)
            .replace_bit(5, self.symbol.q.val().get_bit(6));
        self.grammar.address.next =
            (bit_cast::<10, 4>(self.state.q.val()) << 6) | bit_cast::<10, 6>(self.column.val());
        self.symbol.d.next = self.bytes.data.val();

        self.bytes.ready.next = self.stage.q.val() == Stage::Look;
        self.tokens.valid.next = self.stage.q.val() == Stage::Offer;
        self.tokens.kind.next = self.kind.q.val();
        self.tokens.value.next = self.value.q.val();
        self.stopped.next = self.stage.q.val() == Stage::Stopped;
        self.remark.next = self.fault.q.val();
        self.idle.next = (self.state.q.val() == 0) | (self.fault.q.val() != Remark::Nothing);
        self.accepted.next = false;

        match self.stage.q.val() {
            Stage::Read => {
                if self.bytes.valid.val() {
                    self.stage.d.next = Stage::Spell;
                }
            }
            Stage::Spell => {
                self.printable.d.next = self.symbol.q.val().get_bits::<2>(5).any();
                self.ends_line.d.next = (self.symbol.q.val() == 10) | (self.symbol.q.val() == 13);
                self.stage.d.next = Stage::Look;
            }
            Stage::Look => {
                self.kind.d.next = self.grammar.data.val().get_bits::<4>(4);
                self.value.d.next = self.grammar.data.val().get_bits::<4>(0);
                // After a fault the state no longer matters.
                if !self.ends_line.q.val() {
                    self.state.d.next = self.grammar.data.val().get_bits::<4>(8);
                }
                self.stage.d.next = Stage::Judge;
            }
            Stage::Judge => {
                self.stage.d.next = Stage::Read;
                if self.symbol.q.val().get_bit(7) {
                    self.fault.d.next = Remark::Overrun;
                    self.stage.d.next = Stage::Stopped;
                } else if self.fault.q.val() != Remark::Nothing {
                    if self.ends_line.q.val() {
                        self.stage.d.next = Stage::Stopped;
                    }
                } else if self.ends_line.q.val() {
                    self.kind.d.next = self.line_end.val();
                    if self
                        .complete_states
                        .val()
                        .get_bit(self.state.q.val().index())
                    {
                        self.stage.d.next = Stage::Offer;
                    } else if self.state.q.val() != 0 {
                        self.fault.d.next = Remark::Syntax;
                        self.stage.d.next = Stage::Stopped;
                    }
                } else if !self.printable.q.val() | (self.kind.q.val() == self.reject.val()) {
                    self.fault.d.next = Remark::Syntax;
                } else if self.kind.q.val() == self.identify.val() {
                    self.fault.d.next = Remark::Identity;
                    if self.has_help.val() & self.value.q.val().get_bit(0) {
                        self.fault.d.next = Remark::Help;
                    }
                } else if self.kind.q.val() != self.skip.val() {
                    self.stage.d.next = Stage::Offer;
                }
            }
            Stage::Offer => {
                if self.tokens.ready.val() {
                    self.stage.d.next = Stage::Read;
                    if self.tokens.refuse.val() {
                        self.fault.d.next = Remark::Size;
                        if self.ends_line.q.val() {
                            self.stage.d.next = Stage::Stopped;
                        }
                    } else if self.ends_line.q.val() {
                        self.accepted.next = true;
                        self.state.d.next = 0.into();
                    }
                }
            }
            Stage::Stopped => {
                self.stage.d.next = Stage::Stopped;
            }
        }

        if self.reset.val() {
            self.stage.d.next = Stage::Read;
            self.state.d.next = 0.into();
            self.fault.d.next = Remark::Nothing;
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::tick;

    use super::*;
    use crate::circuit::shell::language::Step;

    /// The tokens of a line in the language `A` to `C`, repeated, and the remark on it.
    fn read(line: &str) -> (Vec<(u8, u8)>, Remark) {
        let step = |_, symbol| {
            let value = "ABC".find(symbol)? as u8;
            Some(Step {
                next: 1,
                kind: 2,
                value,
            })
        };
        let mut reader = Reader::new(
            &Grammar {
                states: 2,
                complete: &[1],
                step: &step,
            },
            true,
        );
        reader.tokens.ready.next = true;
        let (mut bytes, mut tokens) = (line.as_bytes(), Vec::new());
        for _ in 0..10 * line.len() {
            reader.bytes.valid.next = !bytes.is_empty();
            reader.bytes.data.next = bytes.first().map_or(0, |&byte| u64::from(byte)).into();
            if reader.bytes.ready.val() {
                bytes = &bytes[1..];
            }
            tick!(reader);
            let token = (
                reader.tokens.kind.val().to_u8(),
                reader.tokens.value.val().to_u8(),
            );
            tokens.extend(reader.tokens.valid.val().then_some(token));
        }
        assert_eq!(reader.stopped.val(), reader.remark.val() != Remark::Nothing);
        (tokens, reader.remark.val())
    }

    #[test]
    fn gives_tokens_in_either_case_and_skips_the_rest_of_a_bad_line() {
        assert_eq!(
            read(" Cb\n"),
            (vec![(2, 2), (2, 1), (LINE_END, 0)], Remark::Nothing)
        );
        assert_eq!(read("AxB\n"), (vec![(2, 0)], Remark::Syntax));
        assert_eq!(read("?\r"), (vec![], Remark::Identity));
        assert_eq!(read("help\r"), (vec![], Remark::Help));
    }
}
