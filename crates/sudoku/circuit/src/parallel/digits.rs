//! Choosing the digit to guess under variant rules.

use blinken_hdl::prelude::*;

/// The digit that a guess would put into each cell. Combinational.
///
/// A candidate is *bilocal* if its digit has at most one other place in the cell's row, or in its
/// column. Both branches of a guess at it then place a digit, so it goes before the cell's others.
#[derive(LogicBlock, Default)]
pub struct DigitPicker<const DIGITS: usize> {
    pub candidates: Vec<Signal<In, Bits<DIGITS>>>,
    /// One of the cell's candidates, if it has any.
    pub digit: Vec<Signal<Out, Bits<DIGITS>>>,
    pub has_bilocal: Vec<Signal<Out, Bit>>,
    places: AnyOf<Bits<DIGITS>>,
    takes_highest: Constant<Bit>,
    bilocal: Signal<Local, Bits<DIGITS>>,
    choices: Signal<Local, Bits<DIGITS>>,
    passed_over: Signal<Local, Bits<DIGITS>>,
    /// From this gate of `places` on, each has the digits that are not bilocal in one cell.
    _first_cell: usize,
}

impl<const DIGITS: usize> DigitPicker<DIGITS> {
    pub fn new(size: usize, takes_highest: bool) -> Self {
        let (cells, mut table) = (size * size, Vec::new());
        let mut thrice = |first: usize, step: usize| {
            let line = Vec::from_iter((first..).step_by(step).take(size));
            count_to_three(&line, cells, &mut table)[2]
        };
        let rows = Vec::from_iter((0..size).map(|row| thrice(row * size, 1)));
        let columns = Vec::from_iter((0..size).map(|column| thrice(column, size)));
        let first_cell = table.len();
        table.extend((0..cells).map(|it| vec![vec![rows[it / size], columns[it % size]]]));
        Self {
            candidates: several(cells),
            digit: several(cells),
            has_bilocal: several(cells),
            places: AnyOf::products(cells, table),
            takes_highest: Constant::new(takes_highest),
            _first_cell: first_cell,
            ..Self::default()
        }
    }
}

/// Adds a tree of gates to an [`AnyOf`]'s table, and names those that have the digits with at least
/// one, two and three places among `cells`. Fewer cells have fewer of them.
fn count_to_three(cells: &[usize], inputs: usize, table: &mut Vec<Vec<Vec<usize>>>) -> Vec<usize> {
    if cells.len() == 1 {
        return cells.to_vec();
    }
    let (left, right) = cells.split_at(cells.len() / 2);
    let [left, right] = [left, right].map(|half| count_to_three(half, inputs, table));
    let at_least = |count: usize| {
        let in_one = [&left, &right].map(|half| Some(vec![*half.get(count - 1)?]));
        let shared = |it: usize| Some(vec![*left.get(it - 1)?, *right.get(count - it - 1)?]);
        let terms = in_one.into_iter().chain((1..count).map(shared));
        table.push(terms.flatten().collect());
        inputs + table.len() - 1
    };
    (1..=cells.len().min(3)).map(at_least).collect()
}

impl<const DIGITS: usize> Logic for DigitPicker<DIGITS> {
    describe!("the digit to guess in each cell: one with two places in a line, if there is one.");

    #[hdl_gen]
    fn update(&mut self) {
        for c in 0..self.candidates.len() {
            self.places.inputs[c].next = self.candidates[c].val();
        }
        for c in 0..self.candidates.len() {
            for first in self._first_cell..(self._first_cell + 1) {
                self.bilocal.next = self.candidates[c].val() & !self.places.any[first + c].val();
            }
            self.has_bilocal[c].next = self.bilocal.val().any();
            self.choices.next = self.candidates[c].val();
            if self.bilocal.val().any() {
                self.choices.next = self.bilocal.val();
            }
            if self.takes_highest.val() {
                self.passed_over.next = self.choices.val() >> 1;
                for step in 0..clog2(DIGITS - 1) {
                    self.passed_over.next =
                        self.passed_over.val() | (self.passed_over.val() >> (1 << step));
                }
            } else {
                self.passed_over.next = self.choices.val() << 1;
                for step in 0..clog2(DIGITS - 1) {
                    self.passed_over.next =
                        self.passed_over.val() | (self.passed_over.val() << (1 << step));
                }
            }
            self.digit[c].next = self.choices.val() & !self.passed_over.val();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::testing::{set, settle, unusual};

    use super::*;

    #[test]
    fn a_digit_with_two_places_in_a_line_goes_before_the_lowest_or_the_highest() {
        // The 2 has two places in the first row, and the 3 has three there and two in the last column.
        let cells = [(0, 0b1001), (1, 0b1101), (7, 0b1011), (11, 0b1011)];
        for (takes_highest, usual, of_both) in [(false, 0b0001, 0b0010), (true, 0b1000, 0b0100)] {
            let mut picker = DigitPicker::<4>::new(4, takes_highest);
            set(&mut picker.candidates, 0b1111, &cells);
            settle(&mut picker);
            assert_eq!(unusual(&picker.has_bilocal, 0), [(2, 1), (3, 1), (15, 1)]);
            let digits = [(2, 0b0010), (3, of_both), (15, 0b0100)];
            assert_eq!(unusual(&picker.digit, usual), digits);
        }
    }
}
