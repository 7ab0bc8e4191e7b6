//! Allowed sets of digits.

use blinken_hdl::prelude::*;
use blinken_sudoku::constraints;

use super::{Digits, constants};

/// A bit for each of a constraint's sets.
type Choice = Bits<64>;

/// Some cells hold one of a list of sets. Combinational.
///
/// A set is *possible* if the cells offer all its digits, each cell offers one, and no cell is the
/// only place for two. A digit of every possible set is *required*. The cells keep the digits of
/// possible sets, and a required digit with one place takes it. The rest of `barred` is for cells
/// outside that see all of such a digit's places.
#[derive(LogicBlock, Default)]
pub struct Sets {
    pub candidates: Vec<Signal<In, Digits>>,
    pub barred: Vec<Signal<Out, Digits>>,
    sets: Vec<Constant<Digits>>,
    /// For each of `barred`, a bit for each cell in which the digit must have no place.
    elsewhere: Vec<Constant<Digits>>,
    /// For each digit.
    sets_with: Vec<Constant<Choice>>,
    offered: Signal<Local, Digits>,
    offered_twice: Signal<Local, Digits>,
    /// The sets that have a digit with no place but the cell at hand.
    need_the_cell: Signal<Local, Choice>,
    /// The sets that have two digits with the same only place.
    crowded: Signal<Local, Choice>,
    possible: Signal<Local, Bit>,
    allowed: Signal<Local, Digits>,
    avoidable: Signal<Local, Digits>,
    confined: Signal<Local, Digits>,
}

impl Sets {
    pub fn new(table: &constraints::Sets, cells: usize, size: usize) -> Self {
        let sets_with = |digit: usize| {
            let bits = table.sets.iter().map(|set| u64::from(set >> digit & 1));
            constant(bits.zip(0..).map(|(bit, at)| bit << at).sum::<u64>())
        };
        Self {
            candidates: several(cells),
            barred: several(table.elsewhere.len()),
            sets: constants(&table.sets),
            elsewhere: constants(&table.elsewhere),
            sets_with: (0..size).map(sets_with).collect(),
            ..Self::default()
        }
    }
}

impl Logic for Sets {
    describe!("some cells hold one of a list of sets of digits.");

    #[hdl_gen]
    fn update(&mut self) {
        self.offered.next = 0.into();
        self.offered_twice.next = 0.into();
        for c in 0..self.candidates.len() {
            self.offered_twice.next =
                self.offered_twice.val() | (self.offered.val() & self.candidates[c].val());
            self.offered.next = self.offered.val() | self.candidates[c].val();
        }
        self.crowded.next = 0.into();
        for c in 0..self.candidates.len() {
            self.need_the_cell.next = 0.into();
            for d in 0..self.sets_with.len() {
                if self.candidates[c].val().get_bit(d) & !self.offered_twice.val().get_bit(d) {
                    self.crowded.next =
                        self.crowded.val() | (self.need_the_cell.val() & self.sets_with[d].val());
                    self.need_the_cell.next = self.need_the_cell.val() | self.sets_with[d].val();
                }
            }
        }
        self.allowed.next = 0.into();
        self.avoidable.next = 0.into();
        for s in 0..self.sets.len() {
            self.possible.next =
                !(self.sets[s].val() & !self.offered.val()).any() & !self.crowded.val().get_bit(s);
            for c in 0..self.candidates.len() {
                self.possible.next =
                    self.possible.val() & (self.candidates[c].val() & self.sets[s].val()).any();
            }
            if self.possible.val() {
                self.allowed.next = self.allowed.val() | self.sets[s].val();
                self.avoidable.next = self.avoidable.val() | !self.sets[s].val();
            }
        }
        for b in 0..self.barred.len() {
            self.confined.next = self.allowed.val() & !self.avoidable.val();
            for c in 0..self.candidates.len() {
                if self.elsewhere[b].val().get_bit(c) {
                    self.confined.next = self.confined.val() & !self.candidates[c].val();
                }
            }
            self.barred[b].next = self.confined.val();
        }
        for c in 0..self.candidates.len() {
            if self.barred[c].val().any() {
                self.barred[c].next = !self.barred[c].val();
            } else {
                self.barred[c].next = !self.allowed.val();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::{set, settle};
    use blinken_hdl::value_of;

    use super::*;

    #[test]
    fn a_set_that_needs_one_cell_for_two_digits_is_not_possible() {
        // Three cells add up to 10, and only the first offers a 3 or a 6.
        let table = constraints::Sets {
            sets: vec![0b100101, 0b011001],
            elsewhere: vec![0b110, 0b101, 0b011],
        };
        let mut sets = Sets::new(&table, 3, 6);
        set(&mut sets.candidates, 0b011001, &[(0, 0b111101)]);
        settle(&mut sets);
        assert_eq!(!value_of(&sets.barred[0]) & 0b111111, 0b011001);
    }
}
