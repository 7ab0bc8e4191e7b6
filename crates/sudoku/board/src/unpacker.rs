//! From a packed request to a puzzle's job, numbers and cells.

use blinken_hdl::prelude::*;
use blinken_sudoku::Puzzle;
use blinken_sudoku_circuit::JobNumber;

use super::decoder::Digits;

/// The part of the request that comes next.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Part {
    Head,
    Limit,
    Budget,
    Cell,
    Marks,
    Padding,
}

/// Takes a step on every clock: over a 0, over a 1 and its nibble, or over one pencil mark. So it
/// offers a cell a clock, unless there are marks.
///
/// Stage 1 only finds where the next step begins, which is the one loop that cannot be pipelined.
/// Stage 2 reads the nibble, and waits for the next byte if the nibble ends there.
#[derive(LogicBlock, Default)]
pub struct Unpacker<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub bytes: Stream<In, 8>,
    pub job: Signal<Out, JobNumber>,
    pub digits: Digits<Out>,
    pub cells: Stream<Out, DIGITS>,

    /// A byte waits here, so that `bytes.ready` comes from a register.
    has_byte_0: DFF<Bit>,
    byte_0: DFF<Bits<8>>,

    has_byte_1: DFF<Bit>,
    byte_1: DFF<Bits<8>>,
    place_1: DFF<Bits<3>>,
    part_1: DFF<Part>,
    marked: DFF<Bit>,
    in_number: DFF<Bit>,
    marks_read: DFF<Bits<4>>,
    cells_read: DFF<Bits<8>>,
    at_last_cell: DFF<Bit>,
    stepping: Signal<Local, Bit>,
    is_set: Signal<Local, Bit>,
    has_nibble: Signal<Local, Bit>,
    next_place: Signal<Local, Bits<3>>,
    ends_byte: Signal<Local, Bit>,
    ends_cell: Signal<Local, Bit>,

    /// `Padding` also stands for no step.
    part_2: DFF<Part>,
    byte_2: DFF<Bits<8>>,
    place_2: DFF<Bits<3>>,
    is_set_2: DFF<Bit>,
    /// As in [`Digits`], and 0 for a step without a nibble.
    strobes_2: DFF<Bits<2>>,
    straddles_2: DFF<Bit>,
    ends_cell_2: DFF<Bit>,
    reading: Signal<Local, Bit>,
    step_bits: Signal<Local, Bits<16>>,
    nibble: Signal<Local, Bits<4>>,

    held_job: DFF<JobNumber>,
    digit: DFF<Bits<4>>,
    candidates: DFF<Bits<DIGITS>>,
    offering: DFF<Bit>,
    has_room: Signal<Local, Bit>,

    last_digit: Constant<Bits<4>>,
    last_digit_mask: Constant<Bits<DIGITS>>,
    all_digits: Constant<Bits<DIGITS>>,
    last_cell_but_one: Constant<Bits<8>>,
    /// The places from which a step with a nibble reaches the byte's end.
    late_places: Constant<Bits<8>>,
}

impl<const DIGITS: usize> Unpacker<DIGITS> {
    pub fn new(size: usize) -> Self {
        Self {
            last_digit: constant(size - 1),
            last_digit_mask: constant(1 << (size - 1)),
            all_digits: constant(Puzzle::all_digits(size)),
            last_cell_but_one: constant(size * size - 2),
            late_places: constant(0b1111_1000),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Unpacker<DIGITS> {
    describe!("turns a packed request into a puzzle's job, numbers and cells.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, has_byte_0, byte_0, has_byte_1, byte_1, place_1);
        dff_setup!(self, clock, part_1, marked, in_number, marks_read);
        dff_setup!(self, clock, cells_read, at_last_cell, part_2, byte_2);
        dff_setup!(self, clock, place_2, is_set_2, strobes_2, straddles_2);
        dff_setup!(self, clock, ends_cell_2, held_job, digit, candidates);
        clock!(self, clock, offering);
        self.job.next = self.held_job.q.val();
        self.cells.valid.next = self.offering.q.val();
        self.cells.data.next = self.candidates.q.val();
        self.has_room.next = !self.offering.q.val() | self.cells.ready.val();
        self.stepping.next = self.has_room.val() & self.has_byte_1.q.val();
        self.reading.next =
            self.has_room.val() & (self.has_byte_1.q.val() | !self.straddles_2.q.val());

        self.is_set.next = self.byte_1.q.val().get_bit(self.place_1.q.val().index());
        self.has_nibble.next = self.is_set.val()
            & ((self.part_1.q.val() == Part::Limit)
                | (self.part_1.q.val() == Part::Budget)
                | ((self.part_1.q.val() == Part::Cell) & !self.marked.q.val()));
        self.ends_byte.next = self.place_1.q.val().all()
            | (self.has_nibble.val()
                & self.late_places.val().get_bit(self.place_1.q.val().index()));
        self.next_place.next = self.place_1.q.val() + 1;
        if self.has_nibble.val() {
            // This adds 4, and keeps the late `has_nibble` out of a carry chain.
            self.next_place.next = self.next_place.val() ^ 4;
        }
        self.ends_cell.next = false;
        if self.stepping.val() {
            self.in_number.d.next = self.has_nibble.val();
            self.place_1.d.next = self.next_place.val();
            match self.part_1.q.val() {
                Part::Head => {
                    self.marked.d.next = self.byte_1.q.val().get_bit(2);
                    self.place_1.d.next = 4.into();
                    self.part_1.d.next = Part::Limit;
                }
                Part::Limit => {
                    if !self.is_set.val() {
                        self.part_1.d.next = Part::Budget;
                    }
                }
                Part::Budget => {
                    if !self.is_set.val() {
                        self.part_1.d.next = Part::Cell;
                    }
                }
                Part::Cell => {
                    self.marks_read.d.next = 0.into();
                    self.ends_cell.next = !(self.is_set.val() & self.marked.q.val());
                    self.part_1.d.next = Part::Marks;
                }
                Part::Marks => {
                    self.marks_read.d.next = self.marks_read.q.val() + 1;
                    self.ends_cell.next = self.marks_read.q.val() == self.last_digit.val();
                }
                _ => {
                    self.ends_byte.next = self.place_1.q.val().any();
                    self.place_1.d.next = 0.into();
                    self.part_1.d.next = Part::Head;
                }
            }
        }
        if self.ends_cell.val() {
            self.cells_read.d.next = self.cells_read.q.val() + 1;
            self.at_last_cell.d.next = self.cells_read.q.val() == self.last_cell_but_one.val();
            self.part_1.d.next = Part::Cell;
            if self.at_last_cell.q.val() {
                self.part_1.d.next = Part::Padding;
            }
        }
        if self.part_1.q.val() == Part::Head {
            self.cells_read.d.next = 0.into();
            self.at_last_cell.d.next = false;
        }

        self.bytes.ready.next = !self.has_byte_0.q.val();
        if !self.has_byte_1.q.val() | (self.stepping.val() & self.ends_byte.val()) {
            self.has_byte_1.d.next = self.has_byte_0.q.val();
            self.byte_1.d.next = self.byte_0.q.val();
            self.has_byte_0.d.next = false;
        }
        if self.bytes.valid.val() & !self.has_byte_0.q.val() {
            self.has_byte_0.d.next = true;
            self.byte_0.d.next = self.bytes.data.val();
        }

        self.step_bits.next =
            (bit_cast::<16, 8>(self.byte_1.q.val()) << 8) | bit_cast::<16, 8>(self.byte_2.q.val());
        self.step_bits.next = self.step_bits.val() >> self.place_2.q.val();
        self.nibble.next = self.step_bits.val().get_bits::<4>(1);
        self.offering.d.next =
            !self.has_room.val() | (self.reading.val() & self.ends_cell_2.q.val());
        self.digits.restore.next = false;
        self.digits.digit.next = self.digit.q.val();
        self.digits.of_limit.next = 0.into();
        self.digits.of_budget.next = 0.into();
        if self.reading.val() {
            self.part_2.d.next = Part::Padding;
            if self.has_byte_1.q.val() {
                self.part_2.d.next = self.part_1.q.val();
            }
            self.byte_2.d.next = self.byte_1.q.val();
            self.place_2.d.next = self.place_1.q.val();
            self.is_set_2.d.next = self.is_set.val();
            self.strobes_2.d.next = 0.into();
            if self.has_nibble.val() & self.in_number.q.val() {
                self.strobes_2.d.next = 2.into();
            } else if self.has_nibble.val() {
                self.strobes_2.d.next = 1.into();
            }
            self.straddles_2.d.next =
                self.has_byte_1.q.val() & self.has_nibble.val() & self.place_1.q.val().get_bit(2);
            self.ends_cell_2.d.next = self.ends_cell.val();

            self.digit.d.next = self.nibble.val();
            match self.part_2.q.val() {
                Part::Head => {
                    self.held_job.d.next = self.byte_2.q.val().get_bits::<2>(0);
                    self.digits.restore.next = true;
                }
                Part::Limit => {
                    self.digits.of_limit.next = self.strobes_2.q.val();
                }
                Part::Budget => {
                    self.digits.of_budget.next = self.strobes_2.q.val();
                }
                Part::Cell => {
                    if self.strobes_2.q.val().any() {
                        self.candidates.d.next = bits::<DIGITS>(1) << self.nibble.val();
                    } else if self.is_set_2.q.val() {
                        self.candidates.d.next = 0.into();
                    } else {
                        self.candidates.d.next = self.all_digits.val();
                    }
                }
                Part::Marks => {
                    self.candidates.d.next = self.candidates.q.val() >> 1;
                    if self.is_set_2.q.val() {
                        self.candidates.d.next =
                            (self.candidates.q.val() >> 1) | self.last_digit_mask.val();
                    }
                }
                _ => {}
            }
        }

        if self.reset.val() {
            self.has_byte_0.d.next = false;
            self.has_byte_1.d.next = false;
            self.place_1.d.next = 0.into();
            self.part_1.d.next = Part::Head;
            self.part_2.d.next = Part::Padding;
            self.straddles_2.d.next = false;
            self.ends_cell_2.d.next = false;
            self.offering.d.next = false;
        }
    }
}
