//! The serial core's phases.

use blinken_hdl::prelude::*;

/// `Push`, `Keep`, `Pop` and `Fetch` each last one turn of the planes.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Phase {
    /// The cursor goes to the first cell.
    Start,
    Load,
    Propagate,
    /// A guess is made, and its other branch goes onto the stack.
    Push,
    /// The first solution goes into entry 0.
    Keep,
    Pop,
    /// The stack's read port turns to entry 0.
    Rewind,
    Fetch,
    Report,
}

type Step = Bits<5>;

/// Counts the clocks of each phase and decides the next. All event outputs are for this clock.
///
/// In `Propagate`, `step` counts the clocks since a plane last changed. After `DIGITS` of them the
/// pick is ready, and after one more every digit has passed the rules with nothing in flight.
#[derive(LogicBlock, Default)]
pub struct Control {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub cell_offered: Signal<In, Bit>,
    pub cell_wanted: Signal<In, Bit>,
    pub on_last_cell: Signal<In, Bit>,
    pub shrank: Signal<In, Bit>,
    pub any_empty: Signal<In, Bit>,
    pub any_open: Signal<In, Bit>,
    pub any_guess: Signal<In, Bit>,
    pub has_solution: Signal<In, Bit>,
    pub stop: Signal<In, Bit>,

    pub phase: Signal<Out, Phase>,
    pub first_step: Signal<Out, Bit>,
    pub turn_done: Signal<Out, Bit>,
    pub cell_ready: Signal<Out, Bit>,
    pub searching: Signal<Out, Bit>,
    pub changed: Signal<Out, Bit>,
    pub pick: Signal<Out, Bit>,
    pub guess: Signal<Out, Bit>,
    pub solved: Signal<Out, Bit>,
    pub contradiction: Signal<Out, Bit>,
    pub branch_over: Signal<Out, Bit>,

    current: DFF<Phase>,
    step: DFF<Step>,
    running: DFF<Bit>,
    /// The last clock was in `Propagate`.
    steady: DFF<Bit>,
    moved: DFF<Bit>,
    failed: DFF<Bit>,
    open: DFF<Bit>,
    deciding: Signal<Local, Bit>,
    stuck: Signal<Local, Bit>,
    upcoming: Signal<Local, Phase>,
    last_step: Constant<Step>,
    pick_step: Constant<Step>,
    rest_step: Constant<Step>,
}

impl Control {
    pub fn new(digits: usize) -> Self {
        Self {
            last_step: constant(digits - 1),
            pick_step: constant(digits),
            rest_step: constant(digits + 1),
            ..Self::default()
        }
    }
}

impl Logic for Control {
    describe!("the serial core's phases.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self, clock, current, step, running, steady, moved, failed, open
        );
        self.phase.next = self.current.q.val();
        self.searching.next = self.running.q.val();
        self.changed.next = self.moved.q.val();
        self.first_step.next = !self.step.q.val().any();
        self.turn_done.next = self.step.q.val() == self.last_step.val();
        self.cell_ready.next = self.step.q.val() == self.rest_step.val();

        self.steady.d.next = self.phase.val() == Phase::Propagate;
        self.moved.d.next = self.shrank.val() | !self.steady.q.val();
        self.failed.d.next = self.any_empty.val()
            & ((self.phase.val() == Phase::Propagate) | (self.phase.val() == Phase::Push));
        self.deciding.next = (self.phase.val() == Phase::Propagate) & self.running.q.val();
        self.pick.next = self.deciding.val() & (self.step.q.val() == self.pick_step.val());
        if self.pick.val() {
            self.open.d.next = self.any_open.val();
        }
        self.stuck.next = self.deciding.val()
            & self.cell_ready.val()
            & !self.moved.q.val()
            & !self.failed.q.val();
        self.guess.next = self.stuck.val() & self.open.q.val() & !self.pause.val();
        self.solved.next = self.stuck.val() & !self.open.q.val();
        self.contradiction.next = self.deciding.val() & self.failed.q.val();
        self.branch_over.next = self.solved.val() | self.contradiction.val();

        self.upcoming.next = self.phase.val();
        if !self.cell_ready.val() {
            self.step.d.next = self.step.q.val() + 1;
        }
        match self.phase.val() {
            Phase::Start => self.upcoming.next = Phase::Load,
            Phase::Load => {
                if !self.cell_offered.val() | self.turn_done.val() {
                    self.step.d.next = 0.into();
                }
                if self.cell_offered.val() & self.turn_done.val() & self.on_last_cell.val() {
                    self.upcoming.next = Phase::Propagate;
                    self.running.d.next = true;
                }
            }
            Phase::Propagate => {
                if self.moved.q.val() {
                    self.step.d.next = 0.into();
                }
                if !self.running.q.val() {
                    self.upcoming.next = Phase::Rewind;
                } else if self.guess.val() {
                    self.upcoming.next = Phase::Push;
                } else if self.solved.val() & !self.has_solution.val() {
                    self.upcoming.next = Phase::Keep;
                } else if self.branch_over.val() & self.any_guess.val() {
                    self.upcoming.next = Phase::Pop;
                }
            }
            Phase::Keep => {
                if self.turn_done.val() & self.running.q.val() {
                    self.upcoming.next = Phase::Pop;
                } else if self.turn_done.val() {
                    self.upcoming.next = Phase::Propagate;
                }
            }
            Phase::Rewind => self.upcoming.next = Phase::Fetch,
            Phase::Fetch => {
                if self.turn_done.val() {
                    self.upcoming.next = Phase::Report;
                }
            }
            Phase::Report => {
                if self.cell_ready.val() & self.cell_wanted.val() {
                    self.step.d.next = 0.into();
                    if self.on_last_cell.val() {
                        self.upcoming.next = Phase::Start;
                    }
                }
            }
            _ => {
                if self.turn_done.val() {
                    self.upcoming.next = Phase::Propagate;
                }
            }
        }
        self.current.d.next = self.upcoming.val();
        if self.upcoming.val() != self.phase.val() {
            self.step.d.next = 0.into();
        }
        if self.stop.val() | self.reset.val() {
            self.running.d.next = false;
        }
        if self.reset.val() {
            self.current.d.next = Phase::Start;
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::tick;

    use super::*;

    /// The phases and their clocks after a puzzle has loaded, if no plane ever changes.
    fn phases(prepare: impl Fn(&mut Control)) -> Vec<(Phase, usize)> {
        let mut control = Control::new(4);
        (control.cell_offered.next, control.on_last_cell.next) = (true, true);
        prepare(&mut control);
        let phases = [(); 20].map(|()| {
            tick!(control);
            control.phase.val()
        });
        let runs = phases
            .chunk_by(PartialEq::eq)
            .map(|run| (run[0], run.len()));
        runs.take(3).collect()
    }

    #[test]
    fn a_turn_without_change_leads_to_a_guess_a_solution_or_a_backtrack() {
        let after_rest = |phase| [(Phase::Load, 4), (Phase::Propagate, 8), (phase, 4)];
        assert_eq!(
            phases(|it| it.any_open.next = true),
            after_rest(Phase::Push)
        );
        assert_eq!(phases(|_| {}), after_rest(Phase::Keep));
        let failing = phases(|it| (it.any_empty.next, it.any_guess.next) = (true, true));
        assert_eq!(failing[1..], [(Phase::Propagate, 2), (Phase::Pop, 4)]);
        let paused = phases(|it| (it.any_open.next, it.pause.next) = (true, true));
        assert_eq!(paused[1..], [(Phase::Propagate, 16)]);
    }
}
