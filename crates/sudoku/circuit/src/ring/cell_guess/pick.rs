//! Choosing the cell to guess in, with three stages to do it.
//!
//! The best cell to guess in is one whose region is closed on the cell's row and column, and open
//! off them; `docs/performance.md` has the measurements. A *misfit* is a cell of the region that
//! departs from this. The pick is the first cell with two candidates and the fewest misfits, or
//! else the first open cell.

use blinken_hdl::prelude::*;
use blinken_sudoku::Geometry;

use crate::pick::{members, own_region, places};

/// Takes two flags for each cell in stage 1, and marks one cell in stage 4, or none if none was open.
///
/// A score is a thermometer code, so the best of several is their OR: one bit for an open cell, one
/// for a pair, and with a pair one more for each bound on its misfits that it keeps.
#[derive(LogicBlock, Default)]
pub struct StagedPicker<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    /// The cell has at least two candidates.
    pub open_1: Vec<Signal<In, Bit>>,
    /// The cell has at least three.
    pub wide_1: Vec<Signal<In, Bit>>,
    pub picked_4: Vec<Signal<Out, Bit>>,
    pub any_open_4: Signal<Out, Bit>,

    /// Each cell's place in its region, and the region's other places by whether they share a line.
    place: Vec<Constant<Bits<DIGITS>>>,
    on_lines: Vec<Constant<Bits<DIGITS>>>,
    off_lines: Vec<Constant<Bits<DIGITS>>>,
    bounds: Constant<Bits<DIGITS>>,

    opens: AnyOf<Bits<DIGITS>>,
    around: AnyOf<Bits<DIGITS>>,
    misfits: Vec<Count<DIGITS>>,
    scores_2: Vec<DFF<Bits<DIGITS>>>,

    bests: AnyOf<Bits<DIGITS>>,
    to_beat: AnyOf<Bits<DIGITS>>,
    eligible_3: Vec<DFF<Bit>>,
    bests_3: Vec<DFF<Bits<DIGITS>>>,

    eligibles: AnyOf<Bits<DIGITS>>,
    first_cells: Vec<AboveLowestBit<DIGITS>>,
    best: Signal<Local, Bits<DIGITS>>,
    leads: Signal<Local, Bit>,
    leaders: Signal<Local, Bits<DIGITS>>,
    offers_4: Vec<DFF<Bits<DIGITS>>>,
    /// The regions that have the best score.
    leaders_4: DFF<Bits<DIGITS>>,
    found_4: DFF<Bit>,

    first_leader: AboveLowestBit<DIGITS>,
    winner: Signal<Local, Bits<DIGITS>>,
    taken: AnyOf<Bits<DIGITS>>,
}

impl<const DIGITS: usize> StagedPicker<DIGITS> {
    pub fn new(geometry: &Geometry) -> Self {
        let (cells, regions) = (geometry.cells(), members(geometry));
        let others = |on_a_line: bool| {
            let of_cell = |cell: usize| {
                let shares_a_line =
                    |other| other / DIGITS == cell / DIGITS || other % DIGITS == cell % DIGITS;
                let region = regions[geometry.regions()[cell]].iter().enumerate();
                let others = region
                    .filter(|&(_, &other)| other != cell && shares_a_line(other) == on_a_line);
                constant(others.map(|(place, _)| 1 << place).sum::<u32>())
            };
            (0..cells).map(of_cell).collect()
        };
        let gather = || AnyOf::new(cells, regions.clone());
        let scatter = || AnyOf::new(DIGITS, own_region(geometry));
        Self {
            open_1: several(cells),
            wide_1: several(cells),
            picked_4: several(cells),
            place: places(geometry),
            on_lines: others(true),
            off_lines: others(false),
            // From 1 up: telling no misfit from one saves no rounds.
            bounds: constant((1 << (DIGITS / 2)) - 2),
            opens: gather(),
            around: scatter(),
            misfits: (0..cells).map(|_| Count::up_to(DIGITS / 2)).collect(),
            scores_2: several(cells),
            bests: gather(),
            to_beat: scatter(),
            eligible_3: several(cells),
            bests_3: several(DIGITS),
            eligibles: gather(),
            first_cells: several(DIGITS),
            offers_4: several(DIGITS),
            taken: scatter(),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for StagedPicker<DIGITS> {
    describe!("picks the cell to guess in, three clocks after it sees the counts.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, leaders_4, found_4);

        // Stage 1 scores the cells.
        for r in 0..DIGITS {
            self.around.inputs[r].next = self.opens.any[r].val();
        }
        for c in 0..self.open_1.len() {
            self.opens.inputs[c].next = 0.into();
            self.misfits[c].bits.next = (self.on_lines[c].val() & self.around.any[c].val())
                | (self.off_lines[c].val() & !self.around.any[c].val());
            self.scores_2[c].clock.next = self.clock.val();
            self.scores_2[c].d.next = 0.into();
            if self.open_1[c].val() {
                self.opens.inputs[c].next = self.place[c].val();
                if self.wide_1[c].val() {
                    self.scores_2[c].d.next = 1.into();
                } else {
                    self.scores_2[c].d.next =
                        ((self.bounds.val() & !self.misfits[c].more_than.val()) << 1) | 3;
                }
            }
        }

        // Stage 2 finds each region's best cells.
        for r in 0..DIGITS {
            self.to_beat.inputs[r].next = self.bests.any[r].val();
            self.bests_3[r].clock.next = self.clock.val();
            self.bests_3[r].d.next = self.bests.any[r].val();
        }
        for c in 0..self.open_1.len() {
            self.bests.inputs[c].next = self.scores_2[c].q.val();
            self.eligible_3[c].clock.next = self.clock.val();
            self.eligible_3[c].d.next = self.scores_2[c].q.val().get_bit(0)
                & !(self.to_beat.any[c].val() & !self.scores_2[c].q.val()).any();
        }

        // Stage 3 finds the first of those, and the best regions.
        for c in 0..self.open_1.len() {
            self.eligibles.inputs[c].next = 0.into();
            if self.eligible_3[c].q.val() {
                self.eligibles.inputs[c].next = self.place[c].val();
            }
        }
        self.best.next = 0.into();
        for r in 0..DIGITS {
            self.first_cells[r].bits.next = self.eligibles.any[r].val();
            self.offers_4[r].clock.next = self.clock.val();
            self.offers_4[r].d.next =
                self.eligibles.any[r].val() & !self.first_cells[r].above.val();
            self.best.next = self.best.val() | self.bests_3[r].q.val();
        }
        self.found_4.d.next = self.best.val().get_bit(0);
        self.leaders.next = 0.into();
        for r in 0..DIGITS {
            self.leads.next = !(self.best.val() & !self.bests_3[r].q.val()).any();
            self.leaders.next = self.leaders.val().replace_bit(r, self.leads.val());
        }
        self.leaders_4.d.next = self.leaders.val();

        // Stage 4 takes the offer of the first of them.
        self.any_open_4.next = self.found_4.q.val();
        self.first_leader.bits.next = self.leaders_4.q.val();
        self.winner.next = self.leaders_4.q.val() & !self.first_leader.above.val();
        for r in 0..DIGITS {
            self.taken.inputs[r].next = 0.into();
            if self.winner.val().get_bit(r) {
                self.taken.inputs[r].next = self.offers_4[r].q.val();
            }
        }
        for c in 0..self.open_1.len() {
            self.picked_4[c].next = (self.taken.any[c].val() & self.place[c].val()).any();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::unusual;
    use blinken_hdl::tick;

    use super::*;

    fn pick(open: &[usize], wide: &[usize]) -> Vec<usize> {
        let mut picker = StagedPicker::<6>::new(&Geometry::classic(6).unwrap());
        open.iter().for_each(|&it| picker.open_1[it].next = true);
        wide.iter().for_each(|&it| picker.wide_1[it].next = true);
        for _ in 0..3 {
            tick!(picker);
        }
        assert_eq!(picker.any_open_4.val(), !open.is_empty());
        let picked = unusual(&picker.picked_4, 0);
        picked.into_iter().map(|(cell, _)| cell).collect()
    }

    #[test]
    fn it_takes_the_pair_with_the_fewest_misfits_or_else_the_first_open_cell() {
        assert!(pick(&[], &[]).is_empty());
        assert_eq!(pick(&[7, 20], &[7, 20]), [7]);
        assert_eq!(pick(&[7, 20], &[7]), [20]);
        // Cell 1 is open on cell 0's row, and cells 10 and 11 are open off cell 3's lines.
        assert_eq!(pick(&[0, 1, 3, 10, 11], &[1, 10, 11]), [3]);
    }
}
