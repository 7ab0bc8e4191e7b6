//! The parallel core: a round of every rule on each clock, judged on the next.

use blinken_hdl::State;
use blinken_sudoku::constraints::constraints;
use blinken_sudoku::pins::{Inputs, Outputs};
use blinken_sudoku::{Geometry, Mask, Puzzle};

use super::Model;
use super::constraints::Constraints;
use super::pick::Picker;
use super::rules::{Grid, Rules, empty_grid, is_open};
use super::tally::{Events, Tally};
use super::weights::WeightedPicker;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Load,
    Search,
    Rewind,
    Fetch,
    Report,
}

/// What a core has beside the rules of its units.
enum Extra {
    Classic(Picker),
    Variant(Box<Constraints>, WeightedPicker),
}

pub struct Parallel {
    rules: Rules,
    extra: Extra,
    digits: Mask,
    /// The last round's cells and what it kept of them, in the blocks that `rules` takes.
    seen: Grid,
    kept: Grid,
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
    tally: Tally,
    guessed: bool,
    backtracked: bool,
    peeked: Mask,
}

impl Parallel {
    pub fn new(geometry: &Geometry) -> Self {
        let extra = if geometry.is_variant() {
            let all = constraints(geometry);
            let picker = WeightedPicker::new(&all, geometry.size());
            Extra::Variant(Box::new(Constraints::new(all, geometry.size())), picker)
        } else {
            Extra::Classic(Picker::new(geometry))
        };
        Self {
            rules: Rules::new(geometry, geometry.size()),
            extra,
            digits: Puzzle::all_digits(geometry.size()),
            seen: empty_grid(geometry.cells()),
            kept: empty_grid(geometry.cells()),
            phase: Phase::Load,
            beat: 0,
            cells: vec![0; geometry.cells()],
            stack: Vec::new(),
            first_solution: Vec::new(),
            judged: false,
            changed: false,
            failed: false,
            tally: Tally::default(),
            guessed: false,
            backtracked: false,
            peeked: 0,
        }
    }

    /// For each cell, whether the last round found a contradiction in it.
    fn broke(&self) -> impl Iterator<Item = bool> {
        let kept = self.kept.as_flattened();
        (0..self.cells.len()).map(|cell| kept[cell] == 0 || is_open(self.rules.forced(cell)))
    }

    /// Applies the rules to `cells`, and registers the judgement.
    fn round(&mut self, searching: bool) {
        let broke = match self.extra {
            Extra::Variant(..) if self.backtracked => self.broke().collect(),
            _ => Vec::new(),
        };
        let cells = &self.cells[..];
        self.seen.as_flattened_mut()[..cells.len()].copy_from_slice(cells);
        let outcome = self.rules.round(&self.seen, &mut self.kept);
        (self.changed, self.failed) = (outcome.changed, outcome.failed);
        match &mut self.extra {
            Extra::Classic(picker) => picker.survey(|cell| cells[cell].count_ones()),
            Extra::Variant(constraints, picker) => {
                let kept = &mut self.kept.as_flattened_mut()[..cells.len()];
                constraints.narrow(cells, kept);
                self.changed = kept != cells;
                self.failed |= kept.contains(&0);
                let restored = self.stack.last().filter(|_| self.backtracked);
                picker.step(cells, searching, restored.map(|it| (&it[..], &broke[..])));
            }
        }
    }

    /// The cell to guess in and its digit, after a round that changed nothing.
    fn picked(&self) -> Option<(usize, Mask)> {
        let with_lowest = |cell: usize| (cell, self.cells[cell] & self.cells[cell].wrapping_neg());
        match &self.extra {
            Extra::Classic(picker) => picker.picked().map(with_lowest),
            Extra::Variant(_, picker) => picker.picked(),
        }
    }

    /// One clock of search, or outside a search only the round that the circuit always computes.
    fn search(&mut self, pause: bool) -> Events {
        let searching = self.phase == Phase::Search;
        let stuck = self.judged && !self.failed && !self.changed;
        let picked = if stuck { self.picked() } else { None };
        let guess = picked.filter(|_| !pause);
        let solved = stuck && picked.is_none();
        let branch_over = solved || (self.judged && self.failed);
        let exhausted = branch_over && self.stack.is_empty();
        self.guessed = guess.is_some();
        self.backtracked = branch_over && !exhausted;
        self.judged = searching && !self.guessed && !self.backtracked;

        self.round(searching);
        if solved && !self.tally.has_solution {
            self.first_solution = self.cells.clone();
        }
        if let Some((cell, digit)) = guess {
            let mut other_branch = self.cells.clone();
            other_branch[cell] &= !digit;
            self.cells[cell] = digit;
            self.stack.push(other_branch);
        } else if let Some(other_branch) = self.stack.pop_if(|_| branch_over) {
            self.cells = other_branch;
        } else if searching {
            let kept = &self.kept.as_flattened()[..self.cells.len()];
            self.cells.copy_from_slice(kept);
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
            self.cells.push(inputs.puzzle_mask & self.digits);
            self.beat = (self.beat + 1) % self.cells.len();
        }
        if self.phase == Phase::Fetch && self.tally.has_solution {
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
            result_mask: if self.tally.has_solution {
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
}

impl State for Parallel {
    fn state(&self, state: &mut Vec<u64>) {
        [self.phase as usize, self.beat, self.stack.len()].state(state);
        [self.judged, self.guessed, self.backtracked].state(state);
        self.peeked.state(state);
        self.tally.state(state);
        self.cells.state(state);
        let (seen, kept) = (self.seen.as_flattened(), self.kept.as_flattened());
        state.extend((0..self.cells.len()).map(|cell| u64::from(seen[cell] != kept[cell])));
        state.extend(self.broke().map(u64::from));
        match &self.extra {
            Extra::Classic(picker) => picker.state(state),
            Extra::Variant(_, picker) => picker.state(state),
        }
    }
}
