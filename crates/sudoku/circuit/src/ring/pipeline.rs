//! One ring: a C-slow pipeline of six searches, and their way in and out.

use blinken_hdl::prelude::*;
use blinken_sudoku::SudokuDesign;

use super::census::{CellCensus, CensusControl};
use super::control::SlotControl;
use super::counter::SlotCounter;
use super::grids::Grids;
use super::input_buffer::{InputBuffer, PuzzleBus};
use super::output_buffer::OutputBuffer;
use super::sampler::WatchSampler;
use super::stacks::Stacks;
use crate::join::{ResultBus, ResultBusStage};
use crate::ports::Watch;

/// Six slots circle through six stages, so each clock finishes a round of one of their searches.
///
/// A `puzzle` waits until a free slot has `taken` it. Results from further rings are `received`, and
/// `sent` on a clock later. This ring's own go in the gaps, which `cell_coming` and
/// `verdict_coming` tell it of a clock ahead.
#[derive(LogicBlock, Default)]
pub struct Ring<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub puzzle: PuzzleBus<In, DIGITS>,
    pub taken: Signal<Out, Bit>,
    pub cell_coming: Signal<In, Bit>,
    pub verdict_coming: Signal<In, Bit>,
    pub received: ResultBus<In, DIGITS>,
    pub sent: ResultBus<Out, DIGITS>,
    pub watch: Watch<DIGITS>,

    input_buffer: InputBuffer<DIGITS>,
    control: SlotControl,
    grids: Grids<DIGITS>,
    stacks: Stacks<DIGITS>,
    ticket: SlotCounter<9>,
    limit: SlotCounter<48>,
    budget: SlotCounter<48>,
    solutions: SlotCounter<48>,
    cycles: SlotCounter<48>,
    guesses: SlotCounter<48>,
    output_buffer: OutputBuffer<DIGITS>,
    result_stage: ResultBusStage<DIGITS>,
    sampler: WatchSampler<DIGITS>,
    /// Both are empty in a ring that takes no census.
    census: Vec<CensusControl>,
    census_cells: Vec<CellCensus<DIGITS>>,
    /// For waveforms: the round of the slot in stage 5 has met a contradiction.
    failed: Signal<Local, Bit>,
    any_adds_2: Signal<Local, Bit>,
    grid_waits_2: Signal<Local, Bit>,
}

impl<const DIGITS: usize> Ring<DIGITS> {
    pub fn new(design: &SudokuDesign) -> Self {
        let censuses = usize::from(design.has_census);
        let census_cells = censuses * DIGITS * DIGITS;
        Self {
            input_buffer: InputBuffer::new(),
            control: SlotControl::new(),
            grids: Grids::new(&design.geometry),
            stacks: Stacks::new(),
            ticket: SlotCounter::new(),
            limit: SlotCounter::new(),
            budget: SlotCounter::new(),
            solutions: SlotCounter::new(),
            cycles: SlotCounter::new(),
            guesses: SlotCounter::new(),
            output_buffer: OutputBuffer::new(census_cells),
            sampler: WatchSampler::new(),
            census: (0..censuses).map(|_| CensusControl::new()).collect(),
            census_cells: (0..census_cells).map(|_| CellCensus::new()).collect(),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Ring<DIGITS> {
    describe!("one ring: a C-slow pipeline, whose six searches share one copy of the rules.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, input_buffer, output_buffer, result_stage);
        clock!(self, clock, control, grids, stacks, sampler);
        clock!(self, clock, ticket, limit, budget);
        clock!(self, clock, solutions, cycles, guesses);
        self.input_buffer.reset.next = self.reset.val();
        self.input_buffer.cancel.next = self.cancel.val();
        self.control.reset.next = self.reset.val();
        self.control.cancel.next = self.cancel.val();
        self.control.pause.next = self.pause.val();
        self.output_buffer.reset.next = self.reset.val();

        // A puzzle enters.
        PuzzleBus::<In, DIGITS>::link(&mut self.puzzle, &mut self.input_buffer.puzzle);
        self.control.puzzle_waits.next = self.input_buffer.waits.val();
        self.control.puzzle_cancelled.next = self.input_buffer.cancelled.val();
        self.taken.next = self.control.take_4.val();
        self.input_buffer.take.next = self.control.take_4.val();
        self.stacks.clear_4.next = self.control.take_4.val();
        self.ticket.load_4.next = self.control.take_4.val();
        self.ticket.first_4.next = self.input_buffer.ticket.val();
        self.ticket.step_5.next = false;
        self.limit.load_4.next = self.control.take_4.val();
        self.limit.first_4.next = self.input_buffer.limit.val();
        self.limit.step_5.next = false;
        self.budget.load_4.next = self.control.take_4.val();
        self.budget.first_4.next = self.input_buffer.budget.val();
        self.budget.step_5.next = false;

        // It is searched.
        self.control.stack_empty_3.next = self.stacks.empty_3.val();
        self.control.changed_4.next = self.grids.changed_4.val();
        self.control.failed_4.next = self.grids.failed_4.val();
        self.control.any_open_4.next = self.grids.any_open_4.val();
        self.failed.next = self.control.contradiction_5.val();
        self.grids.use_puzzle_4.next = self.control.use_puzzle_4.val();
        self.grids.use_top_4.next = self.control.use_top_4.val();
        self.grids.guess_4.next = self.control.guess_4.val();
        self.grids.restore_5.next = self.control.restore_5.val();
        self.stacks.push_5.next = self.control.guess_5.val();
        self.stacks.pop_5.next = self.control.backtrack_5.val();
        for c in 0..self.sampler.grid_5.len() {
            self.grids.puzzle_4[c].next = self.input_buffer.grid[c].val();
            self.grids.top_4[c].next = self.stacks.top_4[c].val();
            self.stacks.pushed_5[c].next = self.grids.other_branch_5[c].val();
            self.output_buffer.grid_5[c].next = self.grids.grid_5[c].val();
            self.sampler.grid_5[c].next = self.grids.grid_5[c].val();
        }
        self.sampler.searching.next = self.control.searching.val();
        self.sampler.round_5.next = self.control.round_5.val();
        self.sampler.depth_5.next = self.stacks.depth_5.val();
        self.sampler.guess_5.next = self.control.guess_5.val();
        self.sampler.backtrack_5.next = self.control.backtrack_5.val();
        Watch::<DIGITS>::link(&mut self.watch, &mut self.sampler.watch);

        // The search is counted.
        self.solutions.load_4.next = self.control.take_4.val();
        self.solutions.first_4.next = 0.into();
        self.solutions.step_5.next = self.control.solution_5.val();
        self.cycles.load_4.next = self.control.take_4.val();
        self.cycles.first_4.next = 0.into();
        self.cycles.step_5.next = self.control.round_5.val();
        self.guesses.load_4.next = self.control.take_4.val();
        self.guesses.first_4.next = 0.into();
        self.guesses.step_5.next = self.control.guess_5.val();
        self.control.at_limit_0.next = self.solutions.at[0].val() == self.limit.at[0].val();
        self.control.at_budget_0.next = self.cycles.at[0].val() == self.budget.at[0].val();

        // Its first solution leaves, and after that its verdict.
        self.output_buffer.capture_4.next = self.control.first_solution_4.val();
        self.output_buffer.ticket_4.next = self.ticket.at[4].val();
        self.output_buffer.bus_free.next = !self.cell_coming.val();
        self.control.output_busy.next = self.output_buffer.busy.val();
        self.grid_waits_2.next = self.output_buffer.busy.val()
            & (self.output_buffer.ticket.val() == self.ticket.at[2].val());

        // A census leaves in place of the first solution, once the search is over.
        self.control.census_3.next = false;
        self.control.prune_4.next = false;
        self.any_adds_2.next = false;
        for c in 0..self.census_cells.len() {
            self.census_cells[c].clock.next = self.clock.val();
            self.census_cells[c].candidates_0.next = self.grids.grid_0[c].val();
            self.census_cells[c].clear_5.next = self.census[0].clear_5.val();
            self.census_cells[c].solution_5.next = self.control.solution_5.val();
            self.census_cells[c].digit_5.next = self.grids.grid_5[c].val();
            self.output_buffer.grid_5[c].next = self.census_cells[c].next_seen_5.val();
            self.output_buffer.twice_5[c].next = self.census_cells[c].twice_5.val();
            self.any_adds_2.next = self.any_adds_2.val() | self.census_cells[c].adds_2.val();
        }
        for i in 0..self.census.len() {
            self.census[i].clock.next = self.clock.val();
            self.census[i].asked.next = self.puzzle.census.val();
            self.census[i].waits.next = self.input_buffer.waits.val();
            self.census[i].take_4.next = self.control.take_4.val();
            self.census[i].any_adds_2.next = self.any_adds_2.val();
            self.census[i].ended_4.next = self.control.ended_4.val();
            self.census[i].output_busy.next = self.output_buffer.busy.val();
            self.control.census_3.next = self.census[i].pending_3.val();
            self.control.prune_4.next = self.census[i].prune_4.val();
            self.output_buffer.capture_4.next =
                self.control.first_solution_4.val() | self.census[i].capture_4.val();
            self.grid_waits_2.next = self.grid_waits_2.val() | self.census[i].pending_2.val();
        }

        self.control.may_report_2.next = !self.verdict_coming.val() & !self.grid_waits_2.val();
        ResultBus::<Out, DIGITS>::link(&mut self.sent, &mut self.result_stage.sent);
        if self.received.cell_valid.val() {
            self.result_stage.received.cell_valid.next = true;
            self.result_stage.received.cell_ticket.next = self.received.cell_ticket.val();
            self.result_stage.received.index.next = self.received.index.val();
            self.result_stage.received.mask.next = self.received.mask.val();
            self.result_stage.received.twice.next = self.received.twice.val();
        } else {
            self.result_stage.received.cell_valid.next = self.output_buffer.valid.val();
            self.result_stage.received.cell_ticket.next = self.output_buffer.ticket.val();
            self.result_stage.received.index.next = self.output_buffer.index.val();
            self.result_stage.received.mask.next = self.output_buffer.mask.val();
            self.result_stage.received.twice.next = self.output_buffer.twice.val();
        }
        if self.received.verdict_valid.val() {
            self.result_stage.received.verdict_valid.next = true;
            self.result_stage.received.verdict_ticket.next = self.received.verdict_ticket.val();
            self.result_stage.received.solutions.next = self.received.solutions.val();
            self.result_stage.received.cycles.next = self.received.cycles.val();
            self.result_stage.received.guesses.next = self.received.guesses.val();
            self.result_stage.received.solved.next = self.received.solved.val();
            self.result_stage.received.gave_up.next = self.received.gave_up.val();
        } else {
            self.result_stage.received.verdict_valid.next = self.control.report_3.val();
            self.result_stage.received.verdict_ticket.next = self.ticket.at[3].val();
            self.result_stage.received.solutions.next = self.solutions.at[3].val();
            self.result_stage.received.cycles.next = self.cycles.at[3].val();
            self.result_stage.received.guesses.next = self.guesses.at[3].val();
            self.result_stage.received.solved.next = self.control.solved_3.val();
            self.result_stage.received.gave_up.next = self.control.gave_up_3.val();
        }
    }
}
