//! The grid of a packed census, or the list of a `near`.

use blinken_hdl::prelude::*;
use blinken_sudoku::Puzzle;

use super::bit_writer::Fields;
use super::ranker::Cells;

/// Takes a cell in one clock, and then offers a field for each digit that the reply speaks of: every
/// digit, or with `is_near` those that were seen once.
#[derive(LogicBlock, Default)]
pub struct CensusFields<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub is_near: Signal<In, Bit>,
    pub cells: Cells<In, DIGITS>,
    pub fields: Fields<Out>,

    offering: DFF<Bit>,
    /// The digits that are still to come. The cell's masks move down as they go.
    asked: DFF<Bits<DIGITS>>,
    seen: DFF<Bits<DIGITS>>,
    seen_twice: DFF<Bits<DIGITS>>,
    cell_number: DFF<Bits<8>>,
    next_cell_number: DFF<Bits<8>>,
    lowest: AboveLowestBit<DIGITS>,
    next_asked: Signal<Local, Bits<DIGITS>>,
    first_asked: Signal<Local, Bits<DIGITS>>,
    digit: Signal<Local, Bits<4>>,
    entry: Signal<Local, Bits<16>>,
    digits: Vec<Constant<Bits<4>>>,
    all_digits: Constant<Bits<DIGITS>>,
    entry_length_less_one: Constant<Bits<4>>,
    below_entry: Constant<Bits<4>>,
}

impl<const DIGITS: usize> CensusFields<DIGITS> {
    pub fn new(size: usize) -> Self {
        let entry_length = 5 + clog2(size * size);
        Self {
            digits: (0..size).map(constant).collect(),
            all_digits: constant(Puzzle::all_digits(size)),
            entry_length_less_one: constant(entry_length - 1),
            below_entry: constant(16 - entry_length),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for CensusFields<DIGITS> {
    describe!("turns the cells of a census into fields.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, offering, asked, seen, seen_twice);
        dff_setup!(self, clock, cell_number, next_cell_number);
        self.lowest.bits.next = self.asked.q.val();
        self.first_asked.next = self.asked.q.val() & !self.lowest.above.val();
        self.digit.next = 0.into();
        for d in 0..self.digits.len() {
            if self.first_asked.val().get_bit(d) {
                self.digit.next = self.digit.val() | self.digits[d].val();
            }
        }
        self.entry.next = (bit_cast::<16, 8>(self.cell_number.q.val()) << 5)
            | (bit_cast::<16, 4>(self.digit.val()) << 1)
            | 1;

        self.fields.valid.next = self.offering.q.val();
        self.fields.data.next = 0.into();
        self.fields.length_less_one.next = 0.into();
        if self.offering.q.val() & self.is_near.val() {
            self.fields.data.next = self.entry.val() << self.below_entry.val();
            self.fields.length_less_one.next = self.entry_length_less_one.val();
        } else if self.offering.q.val() & self.seen.q.val().get_bit(0) {
            self.fields.data.next =
                ((bit_cast::<16, 1>(self.seen_twice.q.val().get_bit(0).into()) << 1) | 1) << 14;
            self.fields.length_less_one.next = 1.into();
        }

        self.cells.ready.next = !self.offering.q.val();
        if self.offering.q.val() {
            self.next_asked.next = self.asked.q.val() & self.lowest.above.val();
        } else if self.is_near.val() {
            self.next_asked.next = self.cells.mask.val() & !self.cells.twice.val();
        } else {
            self.next_asked.next = self.all_digits.val();
        }
        if !self.offering.q.val() {
            self.offering.d.next = self.cells.valid.val() & self.next_asked.val().any();
            self.asked.d.next = self.next_asked.val();
            self.seen.d.next = self.cells.mask.val();
            self.seen_twice.d.next = self.cells.twice.val();
            self.cell_number.d.next = self.next_cell_number.q.val();
            if self.cells.valid.val() & self.cells.last.val() {
                self.next_cell_number.d.next = 0.into();
            } else if self.cells.valid.val() {
                self.next_cell_number.d.next = self.next_cell_number.q.val() + 1;
            }
        } else if self.fields.ready.val() {
            self.offering.d.next = self.next_asked.val().any();
            self.asked.d.next = self.next_asked.val();
            self.seen.d.next = self.seen.q.val() >> 1;
            self.seen_twice.d.next = self.seen_twice.q.val() >> 1;
        }
        if self.reset.val() {
            self.offering.d.next = false;
            self.next_cell_number.d.next = 0.into();
        }
    }
}
