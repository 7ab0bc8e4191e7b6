//! One round of every rule, on every cell and digit.

use blinken_hdl::prelude::*;
use blinken_sudoku::constraints::Constraint;
use blinken_sudoku::{Geometry, Puzzle, Segments};

use super::constraints::Constraints;
use crate::rules::{Bars, Claims, Forces, Locks, Survivors};

/// The rules with a lane for each digit, and the counts across lanes that they need. Every port
/// has a signal for each cell. Combinational.
#[derive(LogicBlock, Default)]
pub struct Round<const DIGITS: usize> {
    pub candidates: Vec<Signal<In, Bits<DIGITS>>>,
    pub kept: Vec<Signal<Out, Bits<DIGITS>>>,
    /// The cell has two or more `candidates`.
    pub open: Vec<Signal<Out, Bit>>,
    /// It has three or more.
    pub wide: Vec<Signal<Out, Bit>>,
    /// It loses a candidate in this round.
    pub shrinks: Vec<Signal<Out, Bit>>,
    /// It keeps no candidate, or is forced to two digits: a contradiction.
    pub fails: Vec<Signal<Out, Bit>>,
    choices: Vec<Count<DIGITS>>,
    locks: Locks<Bits<DIGITS>>,
    claims: Claims<Bits<DIGITS>>,
    fill: Vec<Count<DIGITS>>,
    forces: Forces<Bits<DIGITS>>,
    owners: Vec<Count<DIGITS>>,
    bars: Bars<Bits<DIGITS>>,
    rules: Survivors<Bits<DIGITS>>,
    constraints: Optional<Constraints>,
    /// The grid's digits, if it has fewer than `DIGITS`.
    digits: Optional<Constant<Bits<DIGITS>>>,
}

impl<const DIGITS: usize> Round<DIGITS> {
    pub fn new(geometry: &Geometry, constraints: &[Constraint]) -> Self {
        let (cells, segments) = (geometry.cells(), &Segments::of(geometry));
        let gates = (!constraints.is_empty()).then(|| Constraints::new(constraints, geometry));
        Self {
            candidates: several(cells),
            kept: several(cells),
            open: several(cells),
            wide: several(cells),
            shrinks: several(cells),
            fails: several(cells),
            choices: (0..cells).map(|_| Count::up_to(3)).collect(),
            locks: Locks::new(segments),
            claims: Claims::new(segments),
            fill: segments
                .all
                .iter()
                .map(|segment| Count::up_to(segment.cells.len()))
                .collect(),
            forces: Forces::new(segments),
            owners: (0..cells).map(|_| Count::up_to(2)).collect(),
            bars: Bars::new(segments),
            rules: Survivors::new(segments),
            constraints: gates.into(),
            digits: fewer_digits(geometry),
        }
    }
}

/// The grid's digits, if it has fewer than `DIGITS`.
pub fn fewer_digits<const DIGITS: usize>(geometry: &Geometry) -> Optional<Constant<Bits<DIGITS>>> {
    let digits = constant(Puzzle::all_digits(geometry.size()));
    (geometry.size() < DIGITS).then_some(digits).into()
}

impl<const DIGITS: usize> Logic for Round<DIGITS> {
    describe!("one round of every rule, on every cell and digit.");

    #[hdl_gen]
    fn update(&mut self) {
        for c in 0..self.candidates.len() {
            self.choices[c].bits.next = self.candidates[c].val();
            self.open[c].next = self.choices[c].more_than.val().get_bit(1);
            self.wide[c].next = self.choices[c].reached.val();
            self.locks.candidates[c].next = self.candidates[c].val();
            // A digit that the grid lacks would be locked everywhere, unless it seems to fit anywhere.
            for _once in 0..self.digits.count() {
                self.locks.candidates[c].next = self.candidates[c].val() | !self.digits.val();
            }
            if self.open[c].val() {
                self.claims.placed[c].next = 0.into();
            } else {
                self.claims.placed[c].next = self.candidates[c].val();
            }
        }
        // The counts take only locked claims, so that they run beside `choices` and not after it.
        // A placed digit is locked one round later.
        for s in 0..self.fill.len() {
            self.claims.locked[s].next = self.locks.locked[s].val();
            self.fill[s].bits.next = self.locks.locked[s].val();
            self.forces.claimed[s].next = self.locks.locked[s].val();
            self.bars.counted[s].next = self.locks.locked[s].val();
            self.bars.claimed[s].next = self.claims.claimed[s].val();
            self.bars.full[s].next = self.fill[s].reached.val();
            self.rules.barred[s].next = self.bars.barred[s].val();
        }
        for c in 0..self.candidates.len() {
            self.owners[c].bits.next = self.forces.forced[c].val();
            self.rules.candidates[c].next = self.candidates[c].val();
            for _once in 0..self.constraints.count() {
                // This widens a mask, since `bit_cast` cannot take a loop variable.
                self.constraints.candidates[c].next = self.candidates[c].val().index().to_bits();
                self.rules.candidates[c].next = self.candidates[c].val()
                    & !self.constraints.barred[c].val().get_bits::<DIGITS>(0);
            }
            self.rules.forced[c].next = self.forces.forced[c].val();
            self.rules.owned[c].next = self.forces.forced[c].val().any();
            self.kept[c].next = self.rules.kept[c].val();
            self.shrinks[c].next = (self.candidates[c].val() & !self.rules.kept[c].val()).any();
            self.fails[c].next = !self.rules.kept[c].val().any() | self.owners[c].reached.val();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::{set, settle, unusual};

    use super::*;

    fn round(cells: &[(usize, u32)]) -> Round<4> {
        let mut round = Round::new(&Geometry::classic(4).unwrap(), &[]);
        set(&mut round.candidates, 0b1111, cells);
        settle(&mut round);
        round
    }

    #[test]
    fn a_given_leaves_its_row_column_and_box() {
        let round = round(&[(0, 0b0001)]);
        let peers = [1, 2, 3, 4, 5, 8, 12];
        assert_eq!(
            unusual(&round.kept, 0b1111)[1..],
            peers.map(|cell| (cell, 0b1110))
        );
        assert_eq!(unusual(&round.shrinks, 0), peers.map(|cell| (cell, 1)));
        assert_eq!(unusual(&round.open, 1), [(0, 0)]);
        assert_eq!(unusual(&round.fails, 0), []);
    }

    #[test]
    fn a_digit_twice_in_a_row_fails() {
        let round = round(&[(0, 0b0001), (3, 0b0001)]);
        assert_eq!(unusual(&round.fails, 0), [(0, 1), (3, 1)]);
    }
}
