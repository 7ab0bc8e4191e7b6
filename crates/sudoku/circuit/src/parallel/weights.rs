//! Choosing the cell to guess in under variant rules: where the search has failed most.
//!
//! Counting candidates says little about which cage or line is the tight one. So each cell has a
//! weight, which grows whenever it has taken part in a branch that ends.

use blinken_hdl::prelude::*;
use blinken_sudoku::constraints::HEAVIEST;

use crate::ports::CellIndex;

type Weight = Bits<11>;
type Score = Bits<13>;

/// The cells that compete before the registers. The heats' winners compete after them.
const HEAT: usize = 9;

/// Takes flags for each cell, and one clock later marks the first open cell with the best score.
///
/// A cell's score is its weight and a half, doubled if it is `two_way`. A backtrack adds one to its
/// weight if it broke, and one if it had a single digit before the last round and is open again.
/// Once a weight has reached [`HEAVIEST`], the next backtrack halves all instead, so that recent
/// branches count most.
#[derive(LogicBlock, Default)]
pub struct WeightedPicker {
    pub clock: Signal<In, Clock>,
    /// While low, every weight takes its first value.
    pub searching: Signal<In, Bit>,
    /// Never high on two clocks in a row.
    pub backtrack: Signal<In, Bit>,
    /// The cell has at least two candidates.
    pub open: Vec<Signal<In, Bit>>,
    /// Both branches of a guess in the cell would place a digit.
    pub two_way: Vec<Signal<In, Bit>>,
    /// The last round met a contradiction in the cell.
    pub broke: Vec<Signal<In, Bit>>,
    /// The cell is open in the grid that a backtrack restores.
    pub restored_open: Vec<Signal<In, Bit>>,
    /// Means nothing without `any_open`.
    pub picked: Vec<Signal<Out, Bit>>,
    pub any_open: Signal<Out, Bit>,
    weights: Vec<DFF<Weight>>,
    was_open: Vec<DFF<Bit>>,
    is_heavy: DFF<Bit>,
    heats: Knockout,
    scores: Vec<DFF<Score>>,
    winners: Vec<DFF<CellIndex>>,
    last_round: Knockout,
    first_weights: Vec<Constant<Weight>>,
    heaviest: Constant<Weight>,
    weight_bits: Signal<Local, Weight>,
    reopens: Signal<Local, Bit>,
    gain: Signal<Local, Weight>,
}

impl WeightedPicker {
    pub fn new(first_weights: &[usize]) -> Self {
        let cells = first_weights.len();
        let heats = cells.div_ceil(HEAT);
        let mut finalists = 1;
        while finalists < heats {
            finalists *= 3;
        }
        Self {
            open: several(cells),
            two_way: several(cells),
            broke: several(cells),
            restored_open: several(cells),
            picked: several(cells),
            weights: several(cells),
            was_open: several(cells),
            heats: Knockout::new(heats * HEAT, heats),
            scores: several(heats),
            winners: several(heats),
            last_round: Knockout::new(finalists, 1),
            first_weights: first_weights.iter().copied().map(constant).collect(),
            heaviest: constant(HEAVIEST),
            ..Self::default()
        }
    }
}

impl Logic for WeightedPicker {
    describe!("picks the open cell that has taken part in the most branches.");

    #[hdl_gen]
    fn update(&mut self) {
        self.weight_bits.next = 0.into();
        for c in 0..self.weights.len() {
            self.was_open[c].clock.next = self.clock.val();
            self.was_open[c].d.next = self.open[c].val();
            self.reopens.next = self.restored_open[c].val() & !self.was_open[c].q.val();
            self.gain.next = 0.into();
            if self.reopens.val() & self.broke[c].val() {
                self.gain.next = 2.into();
            } else if self.reopens.val() | self.broke[c].val() {
                self.gain.next = 1.into();
            }
            self.weights[c].clock.next = self.clock.val();
            self.weights[c].d.next = self.weights[c].q.val();
            if !self.searching.val() {
                self.weights[c].d.next = self.first_weights[c].val();
            } else if self.backtrack.val() {
                self.weights[c].d.next = self.weights[c].q.val() + self.gain.val();
                if self.is_heavy.q.val() {
                    self.weights[c].d.next = self.weights[c].q.val() >> 1;
                }
            }
            self.weight_bits.next = self.weight_bits.val() | self.weights[c].q.val();
        }
        self.is_heavy.clock.next = self.clock.val();
        self.is_heavy.d.next = (self.weight_bits.val() & self.heaviest.val()).any();

        for e in 0..self.heats.cells.len() {
            self.heats.cells[e].next = 0.into();
            self.heats.scores[e].next = 0.into();
        }
        for c in 0..self.weights.len() {
            self.heats.cells[c].next = c.to_bits();
            if self.open[c].val() & self.two_way[c].val() {
                self.heats.scores[c].next =
                    (self.weights[c].q.val().index().to_bits::<13>() << 2) | 2;
            } else if self.open[c].val() {
                self.heats.scores[c].next =
                    (self.weights[c].q.val().index().to_bits::<13>() << 1) | 1;
            }
            self.picked[c].next = self.last_round.best_cells[0].val().index() == c;
        }

        for e in 0..self.last_round.cells.len() {
            self.last_round.cells[e].next = 0.into();
            self.last_round.scores[e].next = 0.into();
        }
        self.any_open.next = false;
        for h in 0..self.scores.len() {
            self.scores[h].clock.next = self.clock.val();
            self.scores[h].d.next = self.heats.best_scores[h].val();
            self.last_round.scores[h].next = self.scores[h].q.val();
            self.winners[h].clock.next = self.clock.val();
            self.winners[h].d.next = self.heats.best_cells[h].val();
            self.last_round.cells[h].next = self.winners[h].q.val();
            self.any_open.next = self.any_open.val() | (self.scores[h].q.val() & 3).any();
        }
    }
}

/// Keeps the best of every three entrants until some are left. Of equal scores the earliest goes on.
///
/// A match's three comparisons run side by side, so the tree is shallower than one of pairs.
#[derive(LogicBlock, Default)]
struct Knockout {
    scores: Vec<Signal<In, Score>>,
    cells: Vec<Signal<In, CellIndex>>,
    best_scores: Vec<Signal<Out, Score>>,
    best_cells: Vec<Signal<Out, CellIndex>>,
    /// The entrants, and then the winner of each match. Match `m` is among the three places from `3m`.
    table_scores: Vec<Signal<Local, Score>>,
    table_cells: Vec<Signal<Local, CellIndex>>,
    _matches: usize,
}

impl Knockout {
    /// The `entrants` are `left` times a power of three.
    fn new(entrants: usize, left: usize) -> Self {
        let matches = (entrants - left) / 2;
        Self {
            scores: several(entrants),
            cells: several(entrants),
            best_scores: several(left),
            best_cells: several(left),
            table_scores: several(entrants + matches),
            table_cells: several(entrants + matches),
            _matches: matches,
        }
    }
}

impl Logic for Knockout {
    describe!("a tree of comparators that finds the best score and its cell.");

    #[hdl_gen]
    fn update(&mut self) {
        for e in 0..self.scores.len() {
            self.table_scores[e].next = self.scores[e].val();
            self.table_cells[e].next = self.cells[e].val();
        }
        for won in self.scores.len()..(self.scores.len() + 1) {
            for m in 0..self._matches {
                if (self.table_scores[3 * m + 2].val() > self.table_scores[3 * m].val())
                    & (self.table_scores[3 * m + 2].val() > self.table_scores[3 * m + 1].val())
                {
                    self.table_scores[won + m].next = self.table_scores[3 * m + 2].val();
                    self.table_cells[won + m].next = self.table_cells[3 * m + 2].val();
                } else if self.table_scores[3 * m + 1].val() > self.table_scores[3 * m].val() {
                    self.table_scores[won + m].next = self.table_scores[3 * m + 1].val();
                    self.table_cells[won + m].next = self.table_cells[3 * m + 1].val();
                } else {
                    self.table_scores[won + m].next = self.table_scores[3 * m].val();
                    self.table_cells[won + m].next = self.table_cells[3 * m].val();
                }
            }
        }
        for left in (3 * self._matches)..(3 * self._matches + 1) {
            for b in 0..self.best_scores.len() {
                self.best_scores[b].next = self.table_scores[left + b].val();
                self.best_cells[b].next = self.table_cells[left + b].val();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::unusual;
    use blinken_hdl::{tick, value_of};

    use super::*;

    #[test]
    fn backtracks_move_the_guess_and_the_heaviest_weight_halves_all() {
        let mut first = [3; 36];
        (first[7], first[20], first[30]) = (800, 511, 1022);
        let mut picker = WeightedPicker::new(&first);
        tick!(picker);
        picker.searching.next = true;
        for cell in [2, 20, 30] {
            picker.open[cell].next = true;
            picker.two_way[cell].next = cell != 30;
        }
        tick!(picker);
        assert_eq!(unusual(&picker.picked, 0), [(20, 1)]);

        // Cell 2 was open all along, 7 opens again, 8 also broke, and 30 only broke.
        for cell in [2, 7, 8, 30] {
            picker.restored_open[cell].next = true;
            picker.broke[cell].next = cell >= 8;
        }
        let mut after_a_backtrack = || {
            for backtrack in [true, false] {
                picker.backtrack.next = backtrack;
                tick!(picker);
            }
            [2, 7, 8, 20, 30].map(|cell| value_of(&picker.weights[cell].q))
        };
        assert_eq!(after_a_backtrack(), [3, 801, 5, 511, 1023]);
        assert_eq!(after_a_backtrack(), [3, 802, 7, 511, 1024]);
        assert_eq!(after_a_backtrack(), [1, 401, 3, 255, 512]);
        assert_eq!(unusual(&picker.picked, 0), [(30, 1)]);
    }
}
