//! One ring. Its slots stand still, and the stages come round to them.
//!
//! The circuit spreads a round over stages 0 to 3. Nothing depends on it before stage 4, so here it
//! happens all at once, there.

use std::mem::swap;

use blinken_sudoku::SudokuDesign;
use blinken_sudoku::pins::{Outputs, RING_SLOTS};

use super::buffers::{InputBuffer, OutputBuffer};
use super::census::Censuses;
use super::feed::Feed;
use super::guess::{Guess, Guesser};
use crate::join::{Counts, ResultBus, VerdictLane};
use crate::rules::{Grid, Rules, empty_grid};
use crate::wiring::Block;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Idle,
    Search,
    Done,
    GaveUp,
}

#[derive(Clone, Default)]
pub struct Slot {
    pub phase: Phase,
    pub cancelled: bool,
    pub ticket: usize,
    pub limit: u64,
    pub budget: u64,
    pub counts: Counts,
    /// The grid that this lap began with.
    pub cells: Grid,
    /// The untried branch of each guess, one after the other.
    stack: Grid,
    pub depth: usize,
}

impl Slot {
    /// The grid that was pushed last.
    pub fn top(&self) -> Option<&[Block]> {
        self.stack.rchunks(self.cells.len()).next()
    }
}

/// What a lap comes to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Step {
    /// No search, so the grid is replaced, perhaps by a puzzle.
    Rest,
    /// A first solution waits for the output buffer, and the lap does not count.
    #[default]
    Hold,
    Propagate,
    Guess(Guess),
    /// The branch is over, and the next is taken unless the search is `exhausted`.
    End {
        solved: bool,
        exhausted: bool,
    },
}

impl Step {
    pub fn is_round(self) -> bool {
        !matches!(self, Self::Rest | Self::Hold)
    }

    pub fn is_guess(self) -> bool {
        matches!(self, Self::Guess(_))
    }

    pub fn is_solution(self) -> bool {
        matches!(self, Self::End { solved: true, .. })
    }

    pub fn is_backtrack(self) -> bool {
        matches!(self, Self::End { exhausted, .. } if !exhausted)
    }

    pub fn is_last(self) -> bool {
        matches!(self, Self::End { exhausted, .. } if exhausted)
    }
}

/// The registers that belong to a stage and not to a slot.
#[derive(Default)]
pub struct Stages {
    pub step_0: Step,
    pub complete_1: bool,
    pub cut_short_1: bool,
    /// The stack's addresses in stages 2 to 5. They decide nothing here.
    pub addresses: [usize; 4],
    pub reporting_3: bool,
    pub taking_4: bool,
    pub has_branch_4: bool,
    pub step_5: Step,
    pub failed_5: bool,
    kept_5: Grid,
    /// What replaces the grid, if the step does that.
    pub spare_5: Grid,
}

pub struct Ring {
    pub cells: usize,
    pub rules: Rules,
    pub guesser: Guesser,
    slots: [Slot; RING_SLOTS],
    /// The slot in each stage.
    pub order: [usize; RING_SLOTS],
    pub stages: Stages,
    pub input_buffer: InputBuffer,
    pub output_buffer: OutputBuffer,
    pub sent: ResultBus,
    pub census: Option<Censuses>,
    /// Only its `watch` ports are set.
    pub watch: Outputs,
}

impl Ring {
    pub fn new(design: &SudokuDesign) -> Self {
        let (geometry, cells) = (&design.geometry, design.geometry.cells());
        Self {
            cells,
            rules: Rules::new(geometry, geometry.size()),
            guesser: Guesser::new(geometry),
            slots: std::array::from_fn(|_| Slot {
                cells: empty_grid(cells),
                ..Slot::default()
            }),
            order: std::array::from_fn(|stage| stage),
            stages: Stages {
                kept_5: empty_grid(cells),
                spare_5: empty_grid(cells),
                ..Stages::default()
            },
            input_buffer: InputBuffer::new(cells),
            output_buffer: OutputBuffer::new(cells, design.has_census),
            sent: ResultBus::default(),
            census: design.has_census.then(|| Censuses::new(cells)),
            watch: Outputs::default(),
        }
    }

    pub fn in_stage(&self, stage: usize) -> &Slot {
        &self.slots[self.order[stage]]
    }

    /// `received` is from the further rings, and `coming` is what they will bring on the next clock.
    pub fn step(&mut self, feed: &Feed, is_target: bool, received: &ResultBus, coming: &ResultBus) {
        self.send(received);
        let (take, ticket_4) = (self.stages.taking_4, self.in_stage(4).ticket);

        // Each stage reads what the one before it left on the last clock.
        self.end_search();
        self.check_limits();
        self.take_step();
        let capture = self.decide(feed.pause);
        self.free_slot();
        self.find_verdict(!coming.verdict.valid);

        if let Some(census) = self.census.as_mut().filter(|_| !self.input_buffer.waiting) {
            census.held_asked = feed.census;
        }
        self.input_buffer.step(feed, is_target, take);
        let bus_free = !coming.cell.valid;
        self.output_buffer
            .step(feed.reset, capture, ticket_4, bus_free);
        let [first, second, third, fourth, fifth, last] = self.order;
        self.order = [last, first, second, third, fourth, fifth];
        if feed.cancel {
            self.slots.iter_mut().for_each(|slot| slot.cancelled = true);
        }
        if feed.reset {
            (self.stages.taking_4, self.stages.reporting_3) = (false, false);
            self.stages.has_branch_4 = false;
            self.slots.iter_mut().for_each(|it| it.phase = Phase::Idle);
        }
    }

    /// Stage 0.
    fn check_limits(&mut self) {
        let (slot, stages) = (&self.slots[self.order[0]], &mut self.stages);
        let step = stages.step_0;
        stages.complete_1 =
            step.is_last() || (step.is_solution() && slot.counts.solutions == slot.limit);
        stages.cut_short_1 =
            step.is_round() && (slot.counts.cycles == slot.budget || slot.cancelled);
    }

    /// Stage 1.
    fn end_search(&mut self) {
        let slot = &mut self.slots[self.order[1]];
        slot.phase = match slot.phase {
            Phase::Search if self.stages.complete_1 => Phase::Done,
            Phase::Search if self.stages.cut_short_1 => Phase::GaveUp,
            unchanged => unchanged,
        };
    }

    /// Stage 2. A verdict leaves after its grid.
    fn find_verdict(&mut self, bus_free: bool) {
        let (slot, stages) = (&self.slots[self.order[2]], &mut self.stages);
        let pending = |census: &Censuses| census.pending[self.order[2]];
        let grid_waits = (self.output_buffer.busy && self.output_buffer.ticket == slot.ticket)
            || self.census.as_ref().is_some_and(pending);
        stages.reporting_3 =
            matches!(slot.phase, Phase::Done | Phase::GaveUp) && bus_free && !grid_waits;

        let [base, top_3, top_4, _] = stages.addresses;
        let is_last = base == (RING_SLOTS - 1) * self.cells;
        let next_base = if is_last { 0 } else { base + self.cells };
        stages.addresses = [next_base, base + slot.depth, top_3, top_4 + 1];
    }

    /// Stage 3.
    fn free_slot(&mut self) {
        let (slot, stages) = (&mut self.slots[self.order[3]], &mut self.stages);
        stages.has_branch_4 = slot.phase == Phase::Search && slot.depth > 0;
        if stages.reporting_3 {
            slot.phase = Phase::Idle;
        }
        stages.taking_4 =
            self.input_buffer.waiting && !stages.taking_4 && slot.phase == Phase::Idle;
    }

    /// Stage 4. Returns whether the output buffer gets a first solution or a census.
    fn decide(&mut self, pause: bool) -> bool {
        let index = self.order[4];
        let (slot, stages) = (&mut self.slots[index], &mut self.stages);
        let census = self.census.as_ref().filter(|census| census.pending[index]);
        let is_redundant =
            |census: &Censuses| census.is_redundant(index, slot.cells.as_flattened());
        let is_first = slot.counts.solutions == 0 && census.is_none();
        let exhausted = !stages.has_branch_4;
        let end = |solved| Step::End { solved, exhausted };
        let is_live = slot.phase == Phase::Search;
        let outcome = is_live.then(|| self.rules.round(&slot.cells, &mut stages.kept_5));
        stages.failed_5 = outcome.is_some_and(|round| round.failed);
        stages.step_5 = match outcome {
            None => Step::Rest,
            Some(round) if round.failed || census.is_some_and(is_redundant) => end(false),
            Some(round) if round.changed => Step::Propagate,
            Some(_) => match self.guesser.pick(slot.cells.as_flattened()) {
                Some(_) if pause => Step::Propagate,
                Some(guess) => Step::Guess(guess),
                None if is_first && self.output_buffer.busy => Step::Hold,
                None => end(true),
            },
        };

        let may_capture =
            matches!(slot.phase, Phase::Done | Phase::GaveUp) && !self.output_buffer.busy;
        let hand_over =
            |census: &mut Censuses| census.hand_over(index, stages.taking_4, may_capture);
        let captures = self.census.as_mut().is_some_and(hand_over);

        match (stages.step_5, slot.top()) {
            (Step::Rest, _) => stages.spare_5.copy_from_slice(&self.input_buffer.grid),
            (Step::End { .. }, Some(top)) => stages.spare_5.copy_from_slice(top),
            (Step::End { .. }, None) => stages.spare_5.as_flattened_mut().fill(0),
            _ => {}
        }
        if stages.taking_4 {
            let input_buffer = &self.input_buffer;
            (slot.phase, slot.cancelled) = (Phase::Search, input_buffer.cancelled);
            (slot.ticket, slot.limit, slot.budget) =
                (input_buffer.ticket, input_buffer.limit, input_buffer.budget);
            (slot.counts, slot.depth) = (Counts::default(), 0);
            slot.stack.clear();
        }
        captures || (is_first && stages.step_5.is_solution())
    }

    /// Stage 5.
    fn take_step(&mut self) {
        let (slot, stages) = (&mut self.slots[self.order[5]], &mut self.stages);
        let step = stages.step_5;
        if let Some(census) = &mut self.census {
            let solution = step.is_solution().then(|| stages.kept_5.as_flattened());
            census.count(self.order[5], solution);
        }
        match step {
            Step::Hold => {}
            Step::Propagate => swap(&mut slot.cells, &mut stages.kept_5),
            Step::Rest | Step::End { .. } => swap(&mut slot.cells, &mut stages.spare_5),
            Step::Guess(guess) => {
                let below = slot.stack.len();
                slot.stack.extend_from_slice(&slot.cells);
                let other = slot.stack[below..].as_flattened_mut();
                self.guesser
                    .split(guess, slot.cells.as_flattened_mut(), other);
                slot.depth += 1;
            }
        }
        if step.is_backtrack() {
            slot.depth -= 1;
            slot.stack.truncate(slot.depth * slot.cells.len());
        }
        slot.counts.cycles += u64::from(step.is_round());
        slot.counts.guesses += u64::from(step.is_guess());
        slot.counts.solutions += u64::from(step.is_solution());
        stages.step_0 = step;
    }

    /// This ring's results go in the gaps of what is `received`.
    fn send(&mut self, received: &ResultBus) {
        let (slot, mut bus) = (&self.slots[self.order[3]], *received);
        let kept = self.stages.kept_5.as_flattened();
        let own_cell = match self.census.as_ref().map(|it| &it.of_slot[self.order[5]]) {
            None => self.output_buffer.send(kept, &[]),
            Some(census) if self.stages.step_5.is_solution() => {
                self.output_buffer.send(kept, &census.twice)
            }
            Some(census) => self.output_buffer.send(&census.seen, &census.twice),
        };
        if !bus.cell.valid {
            bus.cell = own_cell;
        }
        if !bus.verdict.valid {
            bus.verdict = VerdictLane {
                valid: self.stages.reporting_3,
                ticket: slot.ticket,
                counts: slot.counts,
                solved: slot.counts.solutions > 0,
                gave_up: slot.phase == Phase::GaveUp,
            };
        }
        self.sent = bus;
    }

    /// Sets `watch` as the next `step` leaves it.
    pub fn sample(&mut self, peek_cell: u8) {
        let (step, watch) = (self.stages.step_5, &mut self.watch);
        if step.is_round() {
            let kept = self.stages.kept_5.as_flattened();
            watch.watch_peek_mask = kept.get(usize::from(peek_cell)).copied().unwrap_or(0);
            watch.watch_depth = self.slots[self.order[5]].depth as u16;
        } else if !watch.watch_searching {
            watch.watch_depth = 0;
        }
        (watch.watch_guessing, watch.watch_backtracking) = (step.is_guess(), step.is_backtrack());
        watch.watch_searching = self.slots.iter().any(|slot| slot.phase == Phase::Search);
    }
}
