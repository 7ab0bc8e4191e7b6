//! Keeps replies in the order of their lines.

use blinken_hdl::prelude::*;

use super::language::{Phrase, Phrases};
use super::reader::Remark;
use crate::protocol::{CANCELLED, Fault, Identity};

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Stage {
    Serve,
    Drain,
    Hush,
    Begin,
    Speak,
}

/// Counts the lines that the design owes a reply, and speaks the shell's own replies after them.
///
/// While it speaks, `restart` resets the reader and the design. That is how half a line leaves the
/// core, and no design needs a way of its own to take back what it was given.
#[derive(LogicBlock, Default)]
pub struct ReplyOrder {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub accepted: Signal<In, Bit>,
    pub answered: Signal<In, Bit>,
    pub owing: Signal<Out, Bit>,
    /// No further line may be accepted; this follows `accepted` by a clock.
    pub full: Signal<Out, Bit>,
    pub stopped: Signal<In, Bit>,
    pub remark: Signal<In, Remark>,
    pub cancelling: Signal<In, Bit>,
    pub cancelled: Signal<Out, Bit>,
    pub restart: Signal<Out, Bit>,
    /// The design's request to print, and the printer's side of it.
    pub design_says: Signal<In, Bit>,
    pub design_phrase: Signal<In, Phrase>,
    pub start: Signal<Out, Bit>,
    pub phrase: Signal<Out, Phrase>,
    pub printer_idle: Signal<In, Bit>,
    stage: DFF<Stage>,
    owed: DFF<Bits<8>>,
    most_owed: Constant<Bits<8>>,
    identity: Constant<Phrase>,
    has_help: Constant<Bit>,
    help: Constant<Phrase>,
    syntax_error: Constant<Phrase>,
    size_error: Constant<Phrase>,
    overrun_error: Constant<Phrase>,
    cancel_reply: Constant<Phrase>,
}

impl ReplyOrder {
    /// The design can have `lines_at_once` lines unanswered.
    pub fn new(
        identity: &Identity,
        help: Option<&str>,
        lines_at_once: usize,
        phrases: &mut Phrases,
    ) -> Self {
        let mut line = |text: &dyn std::fmt::Display| phrases.add(&format!("{text}\r\n"));
        Self {
            most_owed: constant(((lines_at_once + 1).next_power_of_two() - 1).min(255)),
            identity: line(identity),
            syntax_error: line(&Fault::Syntax),
            size_error: line(&Fault::Size),
            overrun_error: line(&Fault::Overrun),
            cancel_reply: line(&CANCELLED),
            has_help: Constant::new(help.is_some()),
            help: help.map_or_else(
                || constant(0_u8),
                |requests| line(&format!("{requests} ? names the design. Ctrl-C cancels.")),
            ),
            ..Self::default()
        }
    }
}

impl Logic for ReplyOrder {
    describe!("keeps replies in the order of their lines.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, stage, owed);
        if self.accepted.val() & !self.answered.val() {
            self.owed.d.next = (self.owed.q.val() + 1) & self.most_owed.val();
        } else if self.answered.val() & !self.accepted.val() {
            self.owed.d.next = (self.owed.q.val() - 1) & self.most_owed.val();
        }
        self.owing.next = self.owed.q.val().any();
        self.full.next = self.owed.q.val() == self.most_owed.val();

        self.start.next = false;
        self.phrase.next = self.design_phrase.val();
        self.cancelled.next = false;
        self.restart.next =
            (self.stage.q.val() == Stage::Begin) | (self.stage.q.val() == Stage::Speak);
        match self.stage.q.val() {
            Stage::Serve => {
                self.start.next = self.design_says.val();
                if self.stopped.val() | self.cancelling.val() {
                    self.stage.d.next = Stage::Drain;
                }
            }
            Stage::Drain => {
                self.start.next = self.design_says.val();
                if !self.owed.q.val().any() {
                    self.stage.d.next = Stage::Hush;
                }
            }
            Stage::Hush => {
                if self.printer_idle.val() {
                    self.stage.d.next = Stage::Begin;
                }
            }
            Stage::Begin => {
                self.start.next = true;
                self.cancelled.next = true;
                self.stage.d.next = Stage::Speak;
                if self.cancelling.val() {
                    self.phrase.next = self.cancel_reply.val();
                } else if self.remark.val() == Remark::Identity {
                    self.phrase.next = self.identity.val();
                } else if self.has_help.val() & (self.remark.val() == Remark::Help) {
                    self.phrase.next = self.help.val();
                } else if self.remark.val() == Remark::Size {
                    self.phrase.next = self.size_error.val();
                } else if self.remark.val() == Remark::Overrun {
                    self.phrase.next = self.overrun_error.val();
                } else {
                    self.phrase.next = self.syntax_error.val();
                }
            }
            Stage::Speak => {
                if self.printer_idle.val() {
                    self.stage.d.next = Stage::Serve;
                }
            }
        }
        if self.reset.val() {
            self.stage.d.next = Stage::Serve;
            self.owed.d.next = 0.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::tick;

    use super::*;

    #[test]
    fn a_fault_is_reported_only_after_the_replies_that_are_owed() {
        let mut order = ReplyOrder::new(&Identity::new("test"), None, 1, &mut Phrases::default());
        order.accepted.next = true;
        tick!(order);
        assert!(order.owing.val() && order.full.val());

        (order.accepted.next, order.printer_idle.next) = (false, true);
        (order.stopped.next, order.remark.next) = (true, Remark::Size);
        let spoken = |clock| {
            order.answered.next = clock == 5;
            tick!(order);
            order
                .start
                .val()
                .then(|| (clock, order.phrase.val(), order.restart.val()))
        };
        let first = (0..20).find_map(spoken);
        assert_eq!(first, Some((7, order.size_error.val(), true)));
    }
}
