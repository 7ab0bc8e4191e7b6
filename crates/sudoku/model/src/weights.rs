//! The choice of the cell and the digit to guess, under variant rules.

use std::cmp::Reverse;

use blinken_hdl::State;
use blinken_sudoku::Mask;
use blinken_sudoku::constraints::{Constraint, HEAVIEST, first_weights, guesses_high};

use super::rules::is_open;

/// The cells that compete in one clock.
const HEAT: usize = 9;

pub struct WeightedPicker {
    size: usize,
    takes_highest: bool,
    first: Vec<u16>,
    weights: Vec<u16>,
    /// The cells and weights of the last clock. Few clocks guess, so scores are found on demand.
    last_cells: Vec<Mask>,
    last_weights: Vec<u16>,
}

impl WeightedPicker {
    pub fn new(constraints: &[Constraint], size: usize) -> Self {
        let cells = size * size;
        let first = first_weights(constraints, cells);
        Self {
            size,
            takes_highest: guesses_high(constraints, size),
            first: first.iter().map(|&weight| weight as u16).collect(),
            weights: vec![0; cells],
            last_cells: vec![0; cells],
            last_weights: vec![0; cells],
        }
    }

    /// One clock. A backtrack gives the grid that it restores, and the cells that broke.
    pub fn step(&mut self, cells: &[Mask], searching: bool, backtrack: Option<(&[Mask], &[bool])>) {
        let halves = backtrack.is_some() && self.is_heavy();
        self.last_weights.copy_from_slice(&self.weights);
        if !searching {
            self.weights.copy_from_slice(&self.first);
        } else if halves {
            self.weights.iter_mut().for_each(|weight| *weight /= 2);
        } else if let Some((restored, broke)) = backtrack {
            for (cell, weight) in self.weights.iter_mut().enumerate() {
                let reopens = is_open(restored[cell]) & !is_open(self.last_cells[cell]);
                *weight += u16::from(broke[cell]) + u16::from(reopens);
            }
        }
        self.last_cells.copy_from_slice(cells);
    }

    /// The first cell with the best score, and its digit.
    pub fn picked(&self) -> Option<(usize, Mask)> {
        let bilocal = self.bilocal();
        let (score, cell) = self.best(0..bilocal.len(), &bilocal);
        let choices = match bilocal[cell] {
            0 => self.last_cells[cell],
            digits => digits,
        };
        (score > 0).then(|| match self.takes_highest {
            true => (cell, 1 << choices.ilog2()),
            false => (cell, 1 << choices.trailing_zeros()),
        })
    }

    fn is_heavy(&self) -> bool {
        self.last_weights.iter().max() >= Some(&(HEAVIEST as u16))
    }

    /// For each cell, its candidates that have at most two places in its row or in its column.
    fn bilocal(&self) -> Vec<Mask> {
        let count = |[once, twice, thrice]: [Mask; 3], &cell: &Mask| {
            [once | cell, twice | once & cell, thrice | twice & cell]
        };
        let column = |at: usize| self.last_cells[at..].iter().step_by(self.size);
        let columns = Vec::from_iter((0..self.size).map(|at| column(at).fold([0; 3], count)[2]));
        let mut bilocal = Vec::with_capacity(self.last_cells.len());
        for row in self.last_cells.chunks(self.size) {
            let in_row = row.iter().fold([0; 3], count)[2];
            let cells = row.iter().zip(&columns);
            bilocal.extend(cells.map(|(cell, in_column)| cell & !(in_row & in_column)));
        }
        bilocal
    }

    /// The best score among some cells, and the first that has it.
    fn best(&self, cells: impl Iterator<Item = usize>, bilocal: &[Mask]) -> (u16, usize) {
        let scored = |cell: usize| {
            let choices = self.last_cells[cell].count_ones();
            let is_two_way = choices == 2 || bilocal[cell] != 0;
            let factor = u16::from(choices > 1) << u16::from(is_two_way);
            ((2 * self.last_weights[cell] + 1) * factor, cell)
        };
        let best = cells.map(scored).min_by_key(|&(score, _)| Reverse(score));
        best.unwrap_or_default()
    }
}

impl State for WeightedPicker {
    fn state(&self, state: &mut Vec<u64>) {
        self.weights.state(state);
        state.extend(self.last_cells.iter().map(|&it| u64::from(is_open(it))));
        self.is_heavy().state(state);
        let bilocal = self.bilocal();
        let heat = |first: usize| self.best((first..bilocal.len()).take(HEAT), &bilocal);
        let heats = (0..bilocal.len()).step_by(HEAT).map(heat);
        let (scores, winners): (Vec<_>, Vec<_>) = heats.unzip();
        scores.state(state);
        winners.state(state);
    }
}
