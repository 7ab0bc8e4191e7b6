//! The core that works on the whole grid in every clock.

mod constraints;
mod digits;
mod grid;
mod round;
mod weights;

use blinken_hdl::prelude::*;
use blinken_sudoku::Geometry;
use grid::Grid;

use super::ports::{CellIndex, Depth, PuzzleStream, ResultStream, Watch};
use super::tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Phase {
    Load,
    Search,
    /// The stack's read port turns to slot 0, the first solution.
    Rewind,
    Fetch,
    Report,
}

/// Depth-first search with one round of all rules a clock. The ports are [`super::SudokuSolver`]'s.
///
/// It takes a cell a clock, searches, and two clocks later gives a cell a clock. Each round is judged
/// on the clock after it, which then guesses or backtracks in place of a round.
///
/// Slot 0 of the stack keeps the first solution, and slot `n` the other branch of guess `n`. A guess
/// closes an open cell, and no cell reopens until that guess is undone. So the depth never exceeds
/// the number of cells, which is the last slot.
#[derive(LogicBlock, Default)]
pub struct ParallelCore<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub puzzle: PuzzleStream<DIGITS>,
    pub result: ResultStream<DIGITS>,
    pub watch: Watch<DIGITS>,

    phase: DFF<Phase>,
    beat: DFF<CellIndex>,
    depth: DFF<Depth>,
    /// The last clock was a plain round, so the grid's flags describe what it now holds.
    judged: DFF<Bit>,
    guessed: DFF<Bit>,
    backtracked: DFF<Bit>,
    peeked: DFF<Bits<DIGITS>>,
    tally: Tally,
    grid: Grid<DIGITS>,
    last_cell: Constant<CellIndex>,
    digits: Optional<Constant<Bits<DIGITS>>>,

    loading: Signal<Local, Bit>,
    searching: Signal<Local, Bit>,
    /// The round of the last clock has met a contradiction.
    failed: Signal<Local, Bit>,
    stuck: Signal<Local, Bit>,
    guess: Signal<Local, Bit>,
    solved: Signal<Local, Bit>,
    branch_over: Signal<Local, Bit>,
    backtrack: Signal<Local, Bit>,
    shift: Signal<Local, Bit>,
}

impl<const DIGITS: usize> ParallelCore<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            grid: Grid::new(geometry),
            last_cell: constant(geometry.cells() - 1),
            digits: round::fewer_digits(geometry),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for ParallelCore<DIGITS> {
    describe!("depth-first search, with one round of all rules in each clock.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            phase,
            beat,
            depth,
            judged,
            guessed,
            backtracked,
            peeked
        );
        clock!(self, clock, tally, grid);

        self.loading.next = self.phase.q.val() == Phase::Load;
        self.searching.next = self.phase.q.val() == Phase::Search;
        self.puzzle.ready.next = self.loading.val();
        self.result.valid.next = self.phase.q.val() == Phase::Report;
        self.result.last.next = self.beat.q.val() == self.last_cell.val();
        self.shift.next = (self.loading.val() & self.puzzle.valid.val())
            | (self.result.valid.val() & self.result.ready.val());

        self.failed.next = self.judged.q.val() & self.grid.failed.val();
        self.stuck.next = self.judged.q.val() & !self.grid.failed.val() & !self.grid.changed.val();
        self.guess.next = self.stuck.val() & self.grid.any_open.val() & !self.pause.val();
        self.solved.next = self.stuck.val() & !self.grid.any_open.val();
        self.branch_over.next = self.solved.val() | self.failed.val();
        self.backtrack.next = self.branch_over.val() & self.depth.q.val().any();

        self.tally.start.next =
            self.loading.val() & self.puzzle.valid.val() & self.result.last.val();
        self.tally.limit.next = self.puzzle.limit.val();
        self.tally.max_cycles.next = self.puzzle.max_cycles.val();
        self.tally.searching.next = self.searching.val();
        self.tally.guessed.next = self.guess.val();
        self.tally.solved.next = self.solved.val();
        self.tally.exhausted.next = self.branch_over.val() & !self.depth.q.val().any();
        self.tally.cancel.next = self.cancel.val();

        self.grid.shift.next = self.shift.val();
        self.grid.shift_in.next = self.puzzle.mask.val();
        for _once in 0..self.digits.count() {
            self.grid.shift_in.next = self.digits.val() & self.puzzle.mask.val();
        }
        self.grid.propagate.next = self.searching.val();
        self.grid.guess.next = self.guess.val();
        self.grid.save.next =
            self.guess.val() | (self.solved.val() & !self.tally.has_solution.val());
        self.grid.save_slot.next = 0.into();
        if self.grid.any_open.val() {
            self.grid.save_slot.next = self.depth.q.val() + 1;
        }
        self.grid.top_slot.next = self.depth.q.val();
        self.grid.restore.next = self.backtrack.val()
            | ((self.phase.q.val() == Phase::Fetch) & self.tally.has_solution.val());

        self.guessed.d.next = self.guess.val();
        self.backtracked.d.next = self.backtrack.val();
        self.judged.d.next = self.searching.val() & !self.guess.val() & !self.backtrack.val();
        if self.guess.val() {
            self.depth.d.next = self.depth.q.val() + 1;
        } else if self.backtrack.val() {
            self.depth.d.next = self.depth.q.val() - 1;
        }
        if self.shift.val() {
            self.beat.d.next = self.beat.q.val() + 1;
        }
        if self.shift.val() & self.result.last.val() {
            self.beat.d.next = 0.into();
            if self.loading.val() {
                self.phase.d.next = Phase::Search;
            } else {
                self.phase.d.next = Phase::Load;
            }
        }
        if self.phase.q.val() == Phase::Rewind {
            self.phase.d.next = Phase::Fetch;
        } else if self.phase.q.val() == Phase::Fetch {
            self.phase.d.next = Phase::Report;
        }
        if self.tally.stop.val() | self.reset.val() {
            self.phase.d.next = Phase::Rewind;
            self.depth.d.next = 0.into();
            self.judged.d.next = false;
        }
        if self.reset.val() {
            self.phase.d.next = Phase::Load;
            self.beat.d.next = 0.into();
        }

        self.result.mask.next = 0.into();
        if self.tally.has_solution.val() {
            self.result.mask.next = self.grid.first_cell.val();
        }
        self.result.solutions.next = self.tally.solutions.val();
        self.result.cycles.next = self.tally.cycles.val();
        self.result.guesses.next = self.tally.guesses.val();
        self.result.gave_up.next = self.tally.gave_up.val();

        self.watch.searching.next = self.searching.val();
        self.watch.depth.next = self.depth.q.val();
        self.watch.guessing.next = self.guessed.q.val();
        self.watch.backtracking.next = self.backtracked.q.val();
        self.grid.peek_cell.next = self.watch.peek_cell.val();
        self.peeked.d.next = self.grid.peek_mask.val();
        self.watch.peek_mask.next = self.peeked.q.val();
    }
}

impl<const DIGITS: usize> Circuit for ParallelCore<DIGITS> {
    ports!(reset, cancel, pause, puzzle, result, watch);
}
