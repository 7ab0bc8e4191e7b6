//! The ring core: a C-slow pipeline of six searches.
//!
//! A search is a loop, since each round needs the grid of the round before, so pipelining cannot
//! speed one search up. *C-slowing* cuts the loop into C stages all the same, and fills them with C
//! independent searches. Here C is six. Each search has a *slot*, which moves on a stage with every
//! clock, and a *lap* of the six stages is one round. The stages are short, so the clock is fast.
//!
//! ```text
//! input buffer -> 0 locks -> 1 bars -> 2 survivors -> 3 verdict -> 4 decision -> 5 guess -+
//!                 ^-----------------------------------------------------------------------+
//! first solution -> output buffer -+
//!                         verdict -+-> result bus, past the other rings -> reorder buffer
//! ```
//!
//! A signal whose name ends in a number belongs to the slot that is in that stage.

mod band_guess;
mod cell_guess;
mod census;
mod control;
mod counter;
mod delay;
mod grids;
mod input_buffer;
mod output_buffer;
mod pipeline;
mod round;
mod sampler;
mod stacks;

use blinken_hdl::prelude::*;
use blinken_sudoku::SudokuDesign;
use blinken_sudoku::pins::RING_HOP;
use delay::DelayLine;
use pipeline::Ring;

use super::join::{CoreIndex, Dispatcher, Reorder, ResultBus, ResultBusStage, Ticket};
use super::ports::{Counter, PuzzleStream, ResultStream, Watch};

/// One ring or many. The ports are [`super::SudokuSolver`]'s.
///
/// Each puzzle goes to the next ring whose input buffer is empty, a cell a clock. Loading, searching
/// and reading out all overlap.
///
/// The rings stand in a line, with the ports at the first. Inputs go out along it and results come
/// back, each through three registers from one ring to the next.
#[derive(LogicBlock, Default)]
pub struct RingCore<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub puzzle: PuzzleStream<DIGITS>,
    pub result: ResultStream<DIGITS>,
    pub watch: Watch<DIGITS>,
    /// One each if the design takes censuses: the puzzle asks for one, and the cell of the result has
    /// these digits in several solutions.
    pub census: Vec<Signal<In, Bit>>,
    pub twice: Vec<Signal<Out, Bits<DIGITS>>>,

    rings: Vec<Ring<DIGITS>>,
    /// The two stages of the result bus after each ring's own.
    leaving: Vec<ResultBusStage<DIGITS>>,
    arriving: Vec<ResultBusStage<DIGITS>>,
    /// Each ring's `taken`, on its way across the chip.
    freeing: Vec<DelayLine<Bit>>,
    /// High from the clock after a reset until that has reached the furthest ring, and the results
    /// from before it have come back.
    draining: DFF<Bit>,
    clocks_left: DFF<Bits<9>>,
    round_trip: Constant<Bits<9>>,
    resets: DelayLine<Bit>,
    cancels: DelayLine<Bit>,
    pauses: DelayLine<Bit>,
    beats: DelayLine<Bit>,
    lasts: DelayLine<Bit>,
    censuses: DelayLine<Bit>,
    targets: DelayLine<CoreIndex>,
    masks: DelayLine<Bits<DIGITS>>,
    limits: DelayLine<Counter>,
    budgets: DelayLine<Counter>,
    tickets: DelayLine<Ticket>,
    dispatcher: Dispatcher,
    reorder: Reorder<DIGITS>,
}

impl<const DIGITS: usize> RingCore<DIGITS> {
    pub fn new(design: &SudokuDesign) -> Self {
        let rings = design.cores;
        Self {
            census: several(design.has_census.into()),
            twice: several(design.has_census.into()),
            dispatcher: Dispatcher::new(design),
            resets: DelayLine::new(rings),
            cancels: DelayLine::new(rings),
            pauses: DelayLine::new(rings),
            beats: DelayLine::new(rings),
            lasts: DelayLine::new(rings),
            censuses: DelayLine::new(rings),
            targets: DelayLine::new(rings),
            masks: DelayLine::new(rings),
            limits: DelayLine::new(rings),
            budgets: DelayLine::new(rings),
            tickets: DelayLine::new(rings),
            rings: (0..rings).map(|_| Ring::new(design)).collect(),
            leaving: several(rings),
            arriving: several(rings),
            freeing: (0..rings).map(|_| DelayLine::new(2)).collect(),
            round_trip: constant(2 * RING_HOP * rings),
            reorder: Reorder::new(design.window(), DIGITS * DIGITS, design.has_census),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for RingCore<DIGITS> {
    describe!("a Sudoku solver whose rings each finish a round of some search on every clock.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, dispatcher, reorder, draining);
        clock!(self, clock, resets, cancels, pauses, beats, lasts, censuses);
        clock!(self, clock, targets, masks, limits, budgets, tickets);
        dff_setup!(self, clock, clocks_left);
        self.draining.d.next = self.reset.val() | self.clocks_left.q.val().any();
        if self.reset.val() {
            self.clocks_left.d.next = self.round_trip.val();
        } else if self.clocks_left.q.val().any() {
            self.clocks_left.d.next = self.clocks_left.q.val() - 1;
        }

        self.dispatcher.reset.next = self.reset.val();
        self.dispatcher.has_room.next = self.reorder.has_room.val();
        self.dispatcher.beat.next = self.puzzle.valid.val() & self.dispatcher.admitting.val();
        self.puzzle.ready.next = self.dispatcher.admitting.val();
        self.reorder.reset.next = self.reset.val() | self.draining.q.val();
        self.reorder.issue.next = self.dispatcher.last.val();

        self.resets.entering.next = self.reset.val();
        self.cancels.entering.next = self.cancel.val();
        self.pauses.entering.next = self.pause.val();
        self.beats.entering.next = self.dispatcher.beat.val();
        self.lasts.entering.next = self.dispatcher.last.val();
        self.censuses.entering.next = false;
        for i in 0..self.census.len() {
            self.censuses.entering.next = self.census[i].val();
            self.twice[i].next = self.reorder.result_twice.val();
        }
        self.targets.entering.next = self.dispatcher.core.val();
        self.masks.entering.next = self.puzzle.mask.val();
        self.limits.entering.next = self.puzzle.limit.val();
        self.budgets.entering.next = self.puzzle.max_cycles.val();
        self.tickets.entering.next = self.reorder.ticket.val();
        for i in 0..self.rings.len() {
            self.rings[i].clock.next = self.clock.val();
            self.rings[i].reset.next = self.resets.at[i].val();
            self.rings[i].cancel.next = self.cancels.at[i].val();
            self.rings[i].pause.next = self.pauses.at[i].val();
            self.rings[i].puzzle.beat.next = false;
            self.rings[i].puzzle.last.next = false;
            if self.targets.at[i].val().index() == i {
                self.rings[i].puzzle.beat.next = self.beats.at[i].val();
                self.rings[i].puzzle.last.next = self.lasts.at[i].val();
            }
            self.rings[i].puzzle.census.next = self.censuses.at[i].val();
            self.rings[i].puzzle.mask.next = self.masks.at[i].val();
            self.rings[i].puzzle.limit.next = self.limits.at[i].val();
            self.rings[i].puzzle.max_cycles.next = self.budgets.at[i].val();
            self.rings[i].puzzle.ticket.next = self.tickets.at[i].val();
            self.freeing[i].clock.next = self.clock.val();
            self.freeing[i].entering.next = self.rings[i].taken.val();
            self.dispatcher.freed[i].next = self.freeing[i].leaving.val();
        }

        for last in (self.rings.len() - 1)..self.rings.len() {
            self.rings[last].cell_coming.next = false;
            self.rings[last].verdict_coming.next = false;
            self.rings[last].received.cell_valid.next = false;
            self.rings[last].received.cell_ticket.next = 0.into();
            self.rings[last].received.index.next = 0.into();
            self.rings[last].received.mask.next = 0.into();
            self.rings[last].received.twice.next = 0.into();
            self.rings[last].received.verdict_valid.next = false;
            self.rings[last].received.verdict_ticket.next = 0.into();
            self.rings[last].received.solutions.next = 0.into();
            self.rings[last].received.cycles.next = 0.into();
            self.rings[last].received.guesses.next = 0.into();
            self.rings[last].received.solved.next = false;
            self.rings[last].received.gave_up.next = false;
        }
        for i in 0..self.rings.len() {
            self.leaving[i].clock.next = self.clock.val();
            self.arriving[i].clock.next = self.clock.val();
            ResultBus::<Out, DIGITS>::join(&mut self.rings[i].sent, &mut self.leaving[i].received);
            ResultBus::<Out, DIGITS>::join(
                &mut self.leaving[i].sent,
                &mut self.arriving[i].received,
            );
        }
        for i in 1..self.rings.len() {
            self.rings[i - 1].cell_coming.next = self.leaving[i].sent.cell_valid.val();
            self.rings[i - 1].verdict_coming.next = self.leaving[i].sent.verdict_valid.val();
            ResultBus::<Out, DIGITS>::join(
                &mut self.arriving[i].sent,
                &mut self.rings[i - 1].received,
            );
        }
        ResultBus::<Out, DIGITS>::join(&mut self.arriving[0].sent, &mut self.reorder.bus);
        ResultStream::<DIGITS>::link(&mut self.result, &mut self.reorder.result);

        Watch::<DIGITS>::link(&mut self.watch, &mut self.rings[0].watch);
        for i in 1..self.rings.len() {
            self.rings[i].watch.peek_cell.next = 0.into();
        }
    }
}

impl<const DIGITS: usize> Circuit for RingCore<DIGITS> {
    ports!(reset, cancel, pause, puzzle, result, watch);
}
