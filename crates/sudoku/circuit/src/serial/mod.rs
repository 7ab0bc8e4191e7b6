//! The core that works on one digit's plane in every clock.

mod cell;
mod control;
mod planes;
mod pointer;
mod segment;

use blinken_hdl::prelude::*;
use blinken_sudoku::Geometry;
use control::{Control, Phase};
use planes::Planes;
use pointer::StackPointer;

use super::ports::{PuzzleStream, ResultStream, Watch};
use super::tally::Tally;

/// The parallel core's search with a single copy of the rules. The ports are
/// [`super::SudokuSolver`]'s.
///
/// A *plane* is one digit's candidates, a bit for each cell. The planes rotate through a circular shift
/// register without ever stopping, and that register is also the rules' pipeline. A cell takes
/// `DIGITS` clocks to load and `DIGITS + 2` to report. A guess is made once a whole turn has changed
/// nothing, and its other branch is saved as the planes go by. The stack is bounded as the parallel
/// core's is.
#[derive(LogicBlock, Default)]
pub struct SerialCore<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub puzzle: PuzzleStream<DIGITS>,
    pub result: ResultStream<DIGITS>,
    pub watch: Watch<DIGITS>,

    control: Control,
    pointer: StackPointer,
    pub(super) tally: Tally,
    planes: Planes<DIGITS>,
    /// In `Push`: the guessed digit has gone by, so the cell's later ones are cleared.
    committed: DFF<Bit>,
    reported: DFF<Bits<DIGITS>>,
    peeked: DFF<Bits<DIGITS>>,
    guessed: DFF<Bit>,
    backtracked: DFF<Bit>,

    in_start: Signal<Local, Bit>,
    in_load: Signal<Local, Bit>,
    in_propagate: Signal<Local, Bit>,
    in_push: Signal<Local, Bit>,
    in_keep: Signal<Local, Bit>,
    in_pop: Signal<Local, Bit>,
    in_fetch: Signal<Local, Bit>,
    in_report: Signal<Local, Bit>,
    whole_grid: Signal<Local, Bit>,
    forgetting: Signal<Local, Bit>,
    /// For waveforms: the rules have met a contradiction.
    failed: Signal<Local, Bit>,
}

impl<const DIGITS: usize> SerialCore<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            control: Control::new(DIGITS),
            pointer: StackPointer::new(DIGITS),
            planes: Planes::new(geometry),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for SerialCore<DIGITS> {
    describe!("depth-first search, with one digit's plane passing the rules in each clock.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            committed,
            reported,
            peeked,
            guessed,
            backtracked
        );
        clock!(self, clock, control, pointer, tally, planes);

        self.in_start.next = self.control.phase.val() == Phase::Start;
        self.in_load.next = self.control.phase.val() == Phase::Load;
        self.in_propagate.next = self.control.phase.val() == Phase::Propagate;
        self.in_push.next = self.control.phase.val() == Phase::Push;
        self.in_keep.next = self.control.phase.val() == Phase::Keep;
        self.in_pop.next = self.control.phase.val() == Phase::Pop;
        self.in_fetch.next = self.control.phase.val() == Phase::Fetch;
        self.in_report.next = self.control.phase.val() == Phase::Report;
        self.whole_grid.next = self.in_propagate.val() | self.in_push.val();
        self.forgetting.next =
            !self.whole_grid.val() & (!self.in_pop.val() | self.control.first_step.val());
        self.puzzle.ready.next = self.in_load.val() & self.control.turn_done.val();
        self.result.valid.next = self.in_report.val() & self.control.cell_ready.val();

        self.control.reset.next = self.reset.val();
        self.control.pause.next = self.pause.val();
        // A cell starts loading on the first digit, so stalls on the stream change no cycle count.
        self.control.cell_offered.next = self.puzzle.valid.val()
            & (!self.control.first_step.val() | !self.pointer.digit.val().any());
        self.control.cell_wanted.next = self.result.ready.val();
        self.control.on_last_cell.next = self.planes.on_last_cell.val();
        self.control.shrank.next = self.planes.shrank.val();
        self.control.any_empty.next = self.planes.any_empty.val();
        self.control.any_open.next = self.planes.any_open.val();
        self.control.any_guess.next = self.pointer.depth.val().any();
        self.control.has_solution.next = self.tally.has_solution.val();
        self.control.stop.next = self.tally.stop.val();
        self.failed.next = self.control.contradiction.val();

        self.tally.start.next =
            self.puzzle.ready.val() & self.puzzle.valid.val() & self.planes.on_last_cell.val();
        self.tally.limit.next = self.puzzle.limit.val();
        self.tally.max_cycles.next = self.puzzle.max_cycles.val();
        self.tally.searching.next = self.control.searching.val();
        self.tally.guessed.next = self.control.guess.val();
        self.tally.solved.next = self.control.solved.val();
        self.tally.exhausted.next =
            self.control.branch_over.val() & !self.pointer.depth.val().any();
        self.tally.cancel.next = self.cancel.val();

        self.pointer.push.next = self.control.guess.val();
        self.pointer.pop.next = self.in_pop.val() & self.control.turn_done.val();
        self.pointer.clear.next =
            self.reset.val() | (self.in_propagate.val() & !self.control.searching.val());
        self.pointer.bottom.next = self.in_keep.val();

        self.planes.controls.restore.next =
            self.in_pop.val() | (self.in_fetch.val() & self.tally.has_solution.val());
        self.planes.controls.write.next =
            self.in_load.val() | (self.in_push.val() & self.committed.q.val());
        self.planes.controls.value.next = self.in_load.val()
            & self
                .puzzle
                .mask
                .val()
                .get_bit(self.pointer.digit.val().index());
        self.planes.controls.guess.next =
            self.in_push.val() & self.planes.at_cursor.val() & !self.committed.q.val();
        self.committed.d.next =
            self.in_push.val() & (self.committed.q.val() | self.planes.at_cursor.val());
        self.planes.controls.whole.next = self.whole_grid.val();
        self.planes.controls.forget.next = self.forgetting.val();
        self.planes.controls.recount.next = self.control.changed.val();
        self.planes.new_turn.next = self.forgetting.val() | !self.pointer.digit.val().any();
        self.planes.home.next = self.in_start.val() | self.in_fetch.val();
        self.planes.advance.next = (self.puzzle.ready.val() & self.puzzle.valid.val())
            | (self.result.valid.val() & self.result.ready.val());
        self.planes.pick.next = self.control.pick.val();
        self.planes.save.next = self.in_push.val() | self.in_keep.val();
        self.planes.write_address.next = self.pointer.write_address.val();
        self.planes.read_address.next = self.pointer.read_address.val();
        self.planes.peek_cell.next = self.watch.peek_cell.val();

        for d in 0..DIGITS {
            if self.pointer.digit.val().index() == d {
                self.reported.d.next = self
                    .reported
                    .q
                    .val()
                    .replace_bit(d, self.planes.at_cursor.val());
                self.peeked.d.next = self
                    .peeked
                    .q
                    .val()
                    .replace_bit(d, self.planes.at_peek.val());
            }
        }
        if !self.tally.has_solution.val() {
            self.reported.d.next = 0.into();
        }
        self.result.last.next = self.planes.on_last_cell.val();
        self.result.mask.next = self.reported.q.val();
        self.result.solutions.next = self.tally.solutions.val();
        self.result.cycles.next = self.tally.cycles.val();
        self.result.guesses.next = self.tally.guesses.val();
        self.result.gave_up.next = self.tally.gave_up.val();

        self.guessed.d.next = self.control.guess.val();
        self.backtracked.d.next = self.in_pop.val() & self.control.turn_done.val();
        self.watch.searching.next = self.control.searching.val();
        self.watch.depth.next = self.pointer.depth.val();
        self.watch.guessing.next = self.guessed.q.val();
        self.watch.backtracking.next = self.backtracked.q.val();
        self.watch.peek_mask.next = self.peeked.q.val();
    }
}

impl<const DIGITS: usize> Circuit for SerialCore<DIGITS> {
    ports!(reset, cancel, pause, puzzle, result, watch);
}
