//! One round of every rule, cut into four stages.

use blinken_hdl::prelude::*;
use blinken_sudoku::Segments;

use crate::rules::{Bars, Claims, Forces, Locks, Survivors};

/// The parallel core's round with registers between its rules. It takes a grid on every clock.
///
/// A name ends in the stage that it belongs to, which is the clocks since `candidates_0`.
/// `unlocked_1` and `sound_3` are inverted, so that an empty grid is all zeros, as at power-up.
#[derive(LogicBlock, Default)]
pub struct StagedRound<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub candidates_0: Vec<Signal<In, Bits<DIGITS>>>,
    /// The cell had two or more candidates.
    pub open_1: Vec<Signal<Out, Bit>>,
    pub kept_3: Vec<Signal<Out, Bits<DIGITS>>>,
    /// Some cell has lost a candidate.
    pub changed_4: Signal<Out, Bit>,
    /// Some cell has none left, or is forced to two digits.
    pub failed_4: Signal<Out, Bit>,

    choices: Vec<Count<DIGITS>>,
    locks: Locks<Bits<DIGITS>>,
    cells_1: Vec<DFF<Bits<DIGITS>>>,
    is_open_1: Vec<DFF<Bit>>,
    unlocked_1: Vec<DFF<Bits<DIGITS>>>,

    claims: Claims<Bits<DIGITS>>,
    fill: Vec<Count<DIGITS>>,
    bars: Bars<Bits<DIGITS>>,
    early_forces: Forces<Bits<DIGITS>>,
    owners: Vec<Count<DIGITS>>,
    cells_2: Vec<DFF<Bits<DIGITS>>>,
    locked_2: Vec<DFF<Bits<DIGITS>>>,
    barred_2: Vec<DFF<Bits<DIGITS>>>,
    owned_2: Vec<DFF<Bit>>,
    clash_2: Vec<DFF<Bit>>,

    /// A second copy of these gates is smaller than a register for each forced digit.
    forces: Forces<Bits<DIGITS>>,
    survivors: Survivors<Bits<DIGITS>>,
    cells_3: Vec<DFF<Bits<DIGITS>>>,
    shrank_3: Vec<DFF<Bit>>,
    sound_3: Vec<DFF<Bit>>,

    any_shrank: Signal<Local, Bit>,
    any_broke: Signal<Local, Bit>,
    any_shrank_4: DFF<Bit>,
    any_broke_4: DFF<Bit>,
}

impl<const DIGITS: usize> StagedRound<DIGITS> {
    pub fn new(segments: &Segments) -> Self {
        let (cells, count) = (segments.of_cell.len(), segments.all.len());
        let lengths = segments.all.iter().map(|segment| segment.cells.len());
        Self {
            candidates_0: several(cells),
            open_1: several(cells),
            kept_3: several(cells),
            choices: (0..cells).map(|_| Count::up_to(2)).collect(),
            locks: Locks::new(segments),
            cells_1: several(cells),
            is_open_1: several(cells),
            unlocked_1: several(count),
            claims: Claims::new(segments),
            fill: lengths.map(Count::up_to).collect(),
            bars: Bars::new(segments),
            early_forces: Forces::new(segments),
            owners: (0..cells).map(|_| Count::up_to(2)).collect(),
            cells_2: several(cells),
            locked_2: several(count),
            barred_2: several(count),
            owned_2: several(cells),
            clash_2: several(cells),
            forces: Forces::new(segments),
            survivors: Survivors::new(segments),
            cells_3: several(cells),
            shrank_3: several(cells),
            sound_3: several(cells),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for StagedRound<DIGITS> {
    describe!("one round of all rules in four stages, on another grid every clock.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, any_shrank_4, any_broke_4);
        for c in 0..self.candidates_0.len() {
            self.cells_1[c].clock.next = self.clock.val();
            self.is_open_1[c].clock.next = self.clock.val();
            self.cells_2[c].clock.next = self.clock.val();
            self.owned_2[c].clock.next = self.clock.val();
            self.clash_2[c].clock.next = self.clock.val();
            self.cells_3[c].clock.next = self.clock.val();
            self.shrank_3[c].clock.next = self.clock.val();
            self.sound_3[c].clock.next = self.clock.val();
        }
        for s in 0..self.fill.len() {
            self.unlocked_1[s].clock.next = self.clock.val();
            self.locked_2[s].clock.next = self.clock.val();
            self.barred_2[s].clock.next = self.clock.val();
        }

        // Stage 0 counts candidates and finds locks.
        for c in 0..self.candidates_0.len() {
            self.choices[c].bits.next = self.candidates_0[c].val();
            self.locks.candidates[c].next = self.candidates_0[c].val();
            self.cells_1[c].d.next = self.candidates_0[c].val();
            self.is_open_1[c].d.next = self.choices[c].reached.val();
        }
        for s in 0..self.fill.len() {
            self.unlocked_1[s].d.next = !self.locks.locked[s].val();
        }

        // Stage 1 finds what each segment bars, and which cells are forced.
        for s in 0..self.fill.len() {
            self.claims.locked[s].next = !self.unlocked_1[s].q.val();
            self.fill[s].bits.next = !self.unlocked_1[s].q.val();
            self.early_forces.claimed[s].next = !self.unlocked_1[s].q.val();
            self.bars.counted[s].next = !self.unlocked_1[s].q.val();
            self.bars.claimed[s].next = self.claims.claimed[s].val();
            self.bars.full[s].next = self.fill[s].reached.val();
            self.locked_2[s].d.next = !self.unlocked_1[s].q.val();
            self.barred_2[s].d.next = self.bars.barred[s].val();
        }
        for c in 0..self.candidates_0.len() {
            self.open_1[c].next = self.is_open_1[c].q.val();
            if self.is_open_1[c].q.val() {
                self.claims.placed[c].next = 0.into();
            } else {
                self.claims.placed[c].next = self.cells_1[c].q.val();
            }
            self.owners[c].bits.next = self.early_forces.forced[c].val();
            self.cells_2[c].d.next = self.cells_1[c].q.val();
            self.owned_2[c].d.next = self.early_forces.forced[c].val().any();
            self.clash_2[c].d.next = self.owners[c].reached.val();
        }

        // Stage 2 removes candidates.
        for s in 0..self.fill.len() {
            self.forces.claimed[s].next = self.locked_2[s].q.val();
            self.survivors.barred[s].next = self.barred_2[s].q.val();
        }
        for c in 0..self.candidates_0.len() {
            self.survivors.candidates[c].next = self.cells_2[c].q.val();
            self.survivors.forced[c].next = self.forces.forced[c].val();
            self.survivors.owned[c].next = self.owned_2[c].q.val();
            self.cells_3[c].d.next = self.survivors.kept[c].val();
            self.shrank_3[c].d.next =
                (self.cells_2[c].q.val() & !self.survivors.kept[c].val()).any();
            self.sound_3[c].d.next = self.survivors.kept[c].val().any() & !self.clash_2[c].q.val();
        }

        // Stage 3 gathers the cells' verdicts.
        self.any_shrank.next = false;
        self.any_broke.next = false;
        for c in 0..self.candidates_0.len() {
            self.kept_3[c].next = self.cells_3[c].q.val();
            self.any_shrank.next = self.any_shrank.val() | self.shrank_3[c].q.val();
            self.any_broke.next = self.any_broke.val() | !self.sound_3[c].q.val();
        }
        self.any_shrank_4.d.next = self.any_shrank.val();
        self.any_broke_4.d.next = self.any_broke.val();
        self.changed_4.next = self.any_shrank_4.q.val();
        self.failed_4.next = self.any_broke_4.q.val();
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::{set, unusual};
    use blinken_hdl::tick;
    use blinken_sudoku::Geometry;

    use super::*;

    #[test]
    fn grids_follow_each_other_a_clock_apart() {
        let mut round = StagedRound::<4>::new(&Segments::of(&Geometry::classic(4).unwrap()));
        let (one_given, clash) = ([(0, 1)], [(0, 1), (1, 1), (2, 1), (3, 1)]);
        let mut verdicts = Vec::new();
        for (clock, givens) in [&one_given[..], &[], &clash, &[], &[], &[]]
            .iter()
            .enumerate()
        {
            set(&mut round.candidates_0, 15, givens);
            tick!(round);
            if clock == 2 {
                let others = [
                    (0, 1),
                    (2, 14),
                    (3, 14),
                    (4, 14),
                    (5, 14),
                    (8, 14),
                    (12, 14),
                ];
                let kept = unusual(&round.kept_3, 15);
                assert!(others.iter().all(|it| kept.contains(it)), "{kept:?}");
            }
            verdicts.push((round.changed_4.val(), round.failed_4.val()));
        }
        assert_eq!(verdicts[3..], [(true, false), (false, false), (true, true)]);
    }
}
