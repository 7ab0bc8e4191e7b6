//! The parallel core: a round of every rule on each clock, judged on the next.

use super::pick::Picker;
use super::rules::Rules;
use super::tally::{Events, Tally};
use super::{Model, words};
use crate::sudoku::pins::{Inputs, Outputs};
use crate::sudoku::{Geometry, Mask, Puzzle};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Load,
    Search,
    Rewind,
    Fetch,
    Report,
}

pub struct Parallel {
    rules: Rules,
    phase: Phase,
    beat: usize,
    cells: Vec<Mask>,
    /// The untried branch of each guess.
    stack: Vec<Vec<Mask>>,
    first_solution: Vec<Mask>,
    /// The last clock was a plain round, so `changed`, `failed` and the picker describe `cells`.
    judged: bool,
    changed: bool,
    failed: bool,
    /// For each cell, its part in `changed` and in `failed`.
    shrank: Vec<bool>,
    broke: Vec<bool>,
    picker: Picker,
    tally: Tally,
    guessed: bool,
    backtracked: bool,
    peeked: Mask,
}

impl Parallel {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            rules: Rules::new(geometry, Puzzle::all_digits(geometry.size())),
            phase: Phase::Load,
            beat: 0,
            cells: vec![0; geometry.cells()],
            stack: Vec::new(),
            first_solution: Vec::new(),
            judged: false,
            changed: false,
            failed: false,
            shrank: vec![false; geometry.cells()],
            broke: vec![false; geometry.cells()],
            picker: Picker::new(geometry),
            tally: Tally::default(),
            guessed: false,
            backtracked: false,
            peeked: 0,
        }
    }

    /// Applies the rules to `cells`, registers the judgement and returns what is kept.
    fn round(&mut self) -> Vec<Mask> {
        let (rules, cells) = (&self.rules, &self.cells);
        let placed: Vec<_> = cells
            .iter()
            .map(|&mask| if mask.is_power_of_two() { mask } else { 0 })
            .collect();
        let locked = rules.locked(cells);
        let claimed = rules.claims(&locked, &placed);
        let is_full = |index: usize| {
            locked[index].count_ones() as usize >= rules.segments.all[index].cells.len()
        };
        let barred = rules.barred(&claimed, &locked, is_full);
        let mut kept = cells.clone();
        for (cell, mask) in kept.iter_mut().enumerate() {
            let forced = rules.forced(&locked, cell);
            *mask &= rules.allowed(&barred, cell) & if forced == 0 { !0 } else { forced };
            self.shrank[cell] = *mask != cells[cell];
            self.broke[cell] = *mask == 0 || forced.count_ones() > 1;
        }
        self.changed = self.shrank.contains(&true);
        self.failed = self.broke.contains(&true);
        self.picker.survey(|cell| cells[cell].count_ones());
        kept
    }

    /// One clock of search, or outside a search only the round that the circuit always computes.
    fn search(&mut self, pause: bool) -> Events {
        let searching = self.phase == Phase::Search;
        let stuck = self.judged && !self.failed && !self.changed;
        let picked = self.picker.picked();
        let guess = picked.filter(|_| stuck && !pause);
        let solved = stuck && picked.is_none();
        let branch_over = solved || (self.judged && self.failed);
        let exhausted = branch_over && self.stack.is_empty();
        self.guessed = guess.is_some();
        self.backtracked = branch_over && !exhausted;
        self.judged = searching && !self.guessed && !self.backtracked;

        let mut kept = self.round();
        if solved && !self.tally.has_solution() {
            self.first_solution = self.cells.clone();
        }
        if let Some(cell) = guess {
            let lowest = kept[cell] & kept[cell].wrapping_neg();
            let mut other_branch = kept.clone();
            other_branch[cell] &= !lowest;
            self.stack.push(other_branch);
            kept[cell] = lowest;
        }
        if searching {
            self.cells = self.stack.pop_if(|_| branch_over).unwrap_or(kept);
        }
        Events {
            searching,
            guessed: self.guessed,
            solved,
            exhausted,
        }
    }
}

impl Model for Parallel {
    fn step(&mut self, inputs: &Inputs) {
        self.peeked = self
            .cells
            .get(usize::from(inputs.watch_peek_cell))
            .copied()
            .unwrap_or(0);
        let events = self.search(inputs.pause);
        let shift = (self.phase == Phase::Load && inputs.puzzle_valid)
            || (self.phase == Phase::Report && inputs.result_ready);
        if shift {
            self.cells.remove(0);
            self.cells.push(inputs.puzzle_mask);
            self.beat = (self.beat + 1) % self.cells.len();
        }
        if self.phase == Phase::Fetch && self.tally.has_solution() {
            self.cells.clone_from(&self.first_solution);
        }
        let grid_done = shift && self.beat == 0;
        let stop = self
            .tally
            .step(inputs, grid_done && self.phase == Phase::Load, events);
        self.phase = match self.phase {
            _ if inputs.reset => Phase::Load,
            Phase::Load if grid_done => Phase::Search,
            Phase::Search if stop => Phase::Rewind,
            Phase::Rewind => Phase::Fetch,
            Phase::Fetch => Phase::Report,
            Phase::Report if grid_done => Phase::Load,
            unchanged => unchanged,
        };
        if stop || inputs.reset {
            self.stack.clear();
            self.judged = false;
        }
        if inputs.reset {
            self.beat = 0;
        }
    }

    fn outputs(&self) -> Outputs {
        Outputs {
            puzzle_ready: self.phase == Phase::Load,
            result_valid: self.phase == Phase::Report,
            result_last: self.beat == self.cells.len() - 1,
            result_mask: if self.tally.has_solution() {
                self.cells[0]
            } else {
                0
            },
            watch_searching: self.phase == Phase::Search,
            watch_depth: self.stack.len() as u16,
            watch_guessing: self.guessed,
            watch_backtracking: self.backtracked,
            watch_peek_mask: self.peeked,
            ..self.tally.outputs()
        }
    }

    fn state(&self, state: &mut Vec<u64>) {
        state.extend([self.phase as u64, self.beat as u64, self.judged.into()]);
        state.extend(self.tally.state());
        state.extend(
            words(&self.cells)
                .chain(words(&[self.changed, self.failed]))
                .chain(self.picker.state()),
        );
        state.extend(words(&self.shrank).chain(words(&self.broke)));
    }
}
