//! What each slot of a ring does next.

use blinken_hdl::prelude::*;
use blinken_sudoku::pins::RING_SLOTS;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Phase {
    Idle,
    Search,
    /// The search has ended, and its verdict waits for the result bus.
    Done,
    GaveUp,
}

/// The state of each slot, travelling with it, and one step of its search in each lap.
///
/// | Stage | Decides |
/// |---|---|
/// | 3 | Whether an idle slot takes the waiting puzzle |
/// | 4 | Whether the round leads to another, a guess, a solution or a backtrack |
/// | 0 | Whether that has met the limit or the budget |
/// | 1 | Whether the search has ended |
/// | 2 | Whether its verdict leaves, which makes the slot idle at once |
///
/// A first solution that finds the output buffer busy goes round again, and that lap is not counted.
#[derive(LogicBlock, Default)]
pub struct SlotControl {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    /// Some slot was searching a clock ago.
    pub searching: Signal<Out, Bit>,

    pub puzzle_waits: Signal<In, Bit>,
    pub puzzle_cancelled: Signal<In, Bit>,
    pub stack_empty_3: Signal<In, Bit>,
    /// The slot's result is a census, so its first solution does not leave.
    pub census_3: Signal<In, Bit>,
    pub take_4: Signal<Out, Bit>,
    /// What may replace the slot's grid. Neither is high with a guess.
    pub use_puzzle_4: Signal<Out, Bit>,
    pub use_top_4: Signal<Out, Bit>,

    pub changed_4: Signal<In, Bit>,
    pub failed_4: Signal<In, Bit>,
    /// The branch is of no use, and ends as if it had failed.
    pub prune_4: Signal<In, Bit>,
    pub any_open_4: Signal<In, Bit>,
    pub output_busy: Signal<In, Bit>,
    pub guess_4: Signal<Out, Bit>,
    pub first_solution_4: Signal<Out, Bit>,
    /// The search is over, and its verdict has not left.
    pub ended_4: Signal<Out, Bit>,
    pub round_5: Signal<Out, Bit>,
    pub guess_5: Signal<Out, Bit>,
    pub contradiction_5: Signal<Out, Bit>,
    pub solution_5: Signal<Out, Bit>,
    pub backtrack_5: Signal<Out, Bit>,
    pub restore_5: Signal<Out, Bit>,

    pub at_limit_0: Signal<In, Bit>,
    pub at_budget_0: Signal<In, Bit>,
    pub may_report_2: Signal<In, Bit>,
    pub report_3: Signal<Out, Bit>,
    pub solved_3: Signal<Out, Bit>,
    pub gave_up_3: Signal<Out, Bit>,

    phase: Vec<DFF<Phase>>,
    has_solution: Vec<DFF<Bit>>,
    cancelled: Vec<DFF<Bit>>,
    any_searching: DFF<Bit>,
    taking_4: DFF<Bit>,
    /// These three follow from other registers. They keep stage 4 shallow, as its inputs come from afar.
    live_4: DFF<Bit>,
    has_branch_4: DFF<Bit>,
    owes_no_grid_4: DFF<Bit>,
    counted_5: DFF<Bit>,
    guessed_5: DFF<Bit>,
    failed_5: DFF<Bit>,
    solved_5: DFF<Bit>,
    backtracked_5: DFF<Bit>,
    exhausted_5: DFF<Bit>,
    replaced_5: DFF<Bit>,
    counted_0: DFF<Bit>,
    solved_0: DFF<Bit>,
    exhausted_0: DFF<Bit>,
    complete_1: DFF<Bit>,
    cut_short_1: DFF<Bit>,
    reporting_3: DFF<Bit>,

    dead_end: Signal<Local, Bit>,
    stuck: Signal<Local, Bit>,
    filled: Signal<Local, Bit>,
    held: Signal<Local, Bit>,
    branch_over: Signal<Local, Bit>,
    some_search: Signal<Local, Bit>,
}

impl SlotControl {
    pub fn new() -> Self {
        Self {
            phase: several(RING_SLOTS),
            has_solution: several(RING_SLOTS),
            cancelled: several(RING_SLOTS),
            ..Self::default()
        }
    }
}

impl Logic for SlotControl {
    describe!("decides one step of each slot's search in each lap.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, any_searching, taking_4, has_branch_4);
        clock!(self, clock, live_4, owes_no_grid_4, failed_5);
        clock!(self, clock, counted_5, guessed_5, solved_5, backtracked_5);
        clock!(self, clock, exhausted_5, replaced_5, counted_0, solved_0);
        clock!(
            self,
            clock,
            exhausted_0,
            complete_1,
            cut_short_1,
            reporting_3
        );
        self.some_search.next = false;
        for k in 0..self.phase.len() {
            self.phase[k].clock.next = self.clock.val();
            self.has_solution[k].clock.next = self.clock.val();
            self.cancelled[k].clock.next = self.clock.val();
            self.some_search.next =
                self.some_search.val() | (self.phase[k].q.val() == Phase::Search);
        }
        self.any_searching.d.next = self.some_search.val();
        self.searching.next = self.any_searching.q.val();
        for k in 1..self.phase.len() {
            self.phase[k].d.next = self.phase[k - 1].q.val();
            self.has_solution[k].d.next = self.has_solution[k - 1].q.val();
            self.cancelled[k].d.next = self.cancelled[k - 1].q.val() | self.cancel.val();
        }

        // Stage 3.
        self.report_3.next = self.reporting_3.q.val();
        self.solved_3.next = self.has_solution[3].q.val();
        self.gave_up_3.next = self.phase[3].q.val() == Phase::GaveUp;
        if self.reporting_3.q.val() {
            self.phase[4].d.next = Phase::Idle;
        }
        self.taking_4.d.next = self.puzzle_waits.val()
            & !self.taking_4.q.val()
            & ((self.phase[3].q.val() == Phase::Idle) | self.reporting_3.q.val());
        self.live_4.d.next = self.phase[3].q.val() == Phase::Search;
        self.has_branch_4.d.next =
            (self.phase[3].q.val() == Phase::Search) & !self.stack_empty_3.val();
        self.owes_no_grid_4.d.next = self.has_solution[3].q.val() | self.census_3.val();

        // Stage 4.
        self.take_4.next = self.taking_4.q.val();
        self.dead_end.next = self.failed_4.val() | self.prune_4.val();
        self.use_puzzle_4.next = !self.live_4.q.val();
        self.use_top_4.next =
            self.has_branch_4.q.val() & (self.dead_end.val() | !self.any_open_4.val());
        if self.taking_4.q.val() {
            self.phase[5].d.next = Phase::Search;
            self.has_solution[5].d.next = false;
            self.cancelled[5].d.next = self.puzzle_cancelled.val() | self.cancel.val();
        }
        self.ended_4.next = !self.live_4.q.val() & (self.phase[4].q.val() != Phase::Idle);
        self.stuck.next = self.live_4.q.val() & !self.dead_end.val() & !self.changed_4.val();
        self.guess_4.next = self.stuck.val() & self.any_open_4.val() & !self.pause.val();
        self.filled.next = self.stuck.val() & !self.any_open_4.val();
        self.first_solution_4.next =
            self.filled.val() & !self.owes_no_grid_4.q.val() & !self.output_busy.val();
        self.held.next = self.filled.val() & !self.owes_no_grid_4.q.val() & self.output_busy.val();
        self.branch_over.next =
            (self.live_4.q.val() & self.dead_end.val()) | (self.filled.val() & !self.held.val());
        self.counted_5.d.next = self.live_4.q.val() & !self.held.val();
        self.guessed_5.d.next = self.guess_4.val();
        self.failed_5.d.next = self.live_4.q.val() & self.failed_4.val();
        self.solved_5.d.next = self.filled.val() & !self.held.val();
        self.backtracked_5.d.next = self.branch_over.val() & self.has_branch_4.q.val();
        self.exhausted_5.d.next = self.branch_over.val() & !self.has_branch_4.q.val();
        self.replaced_5.d.next = self.branch_over.val() | !self.live_4.q.val();

        // Stage 5.
        self.round_5.next = self.counted_5.q.val();
        self.guess_5.next = self.guessed_5.q.val();
        self.contradiction_5.next = self.failed_5.q.val();
        self.solution_5.next = self.solved_5.q.val();
        self.backtrack_5.next = self.backtracked_5.q.val();
        self.restore_5.next = self.replaced_5.q.val();
        self.phase[0].d.next = self.phase[5].q.val();
        self.has_solution[0].d.next = self.has_solution[5].q.val() | self.solved_5.q.val();
        self.cancelled[0].d.next = self.cancelled[5].q.val() | self.cancel.val();
        self.counted_0.d.next = self.counted_5.q.val();
        self.solved_0.d.next = self.solved_5.q.val();
        self.exhausted_0.d.next = self.exhausted_5.q.val();

        // Stage 0.
        self.complete_1.d.next =
            self.exhausted_0.q.val() | (self.solved_0.q.val() & self.at_limit_0.val());
        self.cut_short_1.d.next =
            self.counted_0.q.val() & (self.at_budget_0.val() | self.cancelled[0].q.val());

        // Stage 1.
        if self.phase[1].q.val() == Phase::Search {
            if self.complete_1.q.val() {
                self.phase[2].d.next = Phase::Done;
            } else if self.cut_short_1.q.val() {
                self.phase[2].d.next = Phase::GaveUp;
            }
        }

        // Stage 2.
        self.reporting_3.d.next = self.may_report_2.val()
            & ((self.phase[2].q.val() == Phase::Done) | (self.phase[2].q.val() == Phase::GaveUp));

        if self.reset.val() {
            self.taking_4.d.next = false;
            self.live_4.d.next = false;
            self.has_branch_4.d.next = false;
            self.reporting_3.d.next = false;
            for k in 0..self.phase.len() {
                self.phase[k].d.next = Phase::Idle;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::tick;

    use super::*;

    #[test]
    fn a_first_solution_waits_for_the_output_buffer_and_is_counted_once() {
        // Every round changes nothing and leaves no open cell, and the stack stays empty.
        let mut control = SlotControl::new();
        (control.stack_empty_3.next, control.may_report_2.next) = (true, true);
        let mut events = Vec::new();
        for clock in 0..60 {
            (control.puzzle_waits.next, control.output_busy.next) = (clock == 0, clock < 20);
            tick!(control);
            let happened = [
                ("take", control.take_4.val()),
                ("round", control.round_5.val()),
                ("solution", control.solution_5.val()),
                ("report", control.report_3.val() && control.solved_3.val()),
            ];
            events.extend(happened.iter().filter(|it| it.1).map(|it| (it.0, clock)));
        }
        let expected = [("take", 0), ("round", 25), ("solution", 25), ("report", 29)];
        assert_eq!(events, expected);
    }
}
