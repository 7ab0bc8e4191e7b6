//! The head of a packed result: whether the search gave up, and its numbers.

use blinken_hdl::prelude::*;

use super::bit_writer::Fields;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum Stage {
    Wait,
    Verdict,
    Nibbles,
    Done,
}

/// Once a result is `offered`, it goes through the numbers at a nibble a clock, and leaves out their
/// leading zeros. It starts again when that result has `left`.
#[derive(LogicBlock, Default)]
pub struct Counts {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub offered: Signal<In, Bit>,
    pub left: Signal<In, Bit>,
    pub gave_up: Signal<In, Bit>,
    /// Solutions, cycles and guesses. A `near` has only the cycles.
    pub numbers: Vec<Signal<In, Bits<48>>>,
    pub is_near: Signal<In, Bit>,
    pub fields: Fields<Out>,
    /// The field on offer is the head's last.
    pub last: Signal<Out, Bit>,
    /// The first number of the latest head was not zero.
    pub found: Signal<Out, Bit>,

    stage: DFF<Stage>,
    /// Which nibble of which number is read next.
    number: DFF<Bits<2>>,
    place: DFF<Bits<4>>,
    /// One for each number, or none where the clocks that leading zeros take do not matter.
    tops: Vec<TopPlace>,
    moving: Signal<Local, Bit>,
    next_number: Signal<Local, Bits<2>>,
    next_top: Signal<Local, Bits<4>>,
    lowest_bit: Signal<Local, Bits<6>>,
    at_end: Signal<Local, Bit>,

    /// What was read. Each number has a register, which is 0 out of its turn.
    read: DFF<Stage>,
    nibbles: Vec<DFF<Bits<4>>>,
    ends_number: DFF<Bit>,
    in_first_number: DFF<Bit>,
    ends_head: DFF<Bit>,
    in_number: DFF<Bit>,
    held_found: DFF<Bit>,
    nibble: Signal<Local, Bits<4>>,
    is_digit: Signal<Local, Bit>,
    highest_place: Constant<Bits<4>>,
}

impl Counts {
    pub fn new(largest_number: u64, skips_zeros: bool) -> Self {
        let highest_place = largest_number.count_ones() / 4 - 1;
        let tops = (0..3).filter(|_| skips_zeros);
        Self {
            numbers: several(3),
            tops: tops.map(|_| TopPlace::new(highest_place)).collect(),
            nibbles: several(3),
            highest_place: constant(highest_place),
            ..Self::default()
        }
    }
}

impl Logic for Counts {
    describe!("turns a result's verdict and numbers into fields.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, stage, number, place, read, ends_number);
        dff_setup!(self, clock, in_first_number, ends_head, in_number);
        dff_setup!(self, clock, held_found);
        self.moving.next = (self.read.q.val() == Stage::Wait) | self.fields.ready.val();
        self.lowest_bit.next = bit_cast::<6, 4>(self.place.q.val()) << 2;
        self.nibble.next = 0.into();
        for n in 0..3 {
            self.nibbles[n].clock.next = self.clock.val();
            self.nibbles[n].d.next = self.nibbles[n].q.val();
            if self.moving.val() {
                self.nibbles[n].d.next = 0.into();
                if self.number.q.val().index() == n {
                    self.nibbles[n].d.next = self.numbers[n]
                        .val()
                        .get_bits::<4>(self.lowest_bit.val().index());
                }
            }
            self.nibble.next = self.nibble.val() | self.nibbles[n].q.val();
        }
        self.next_number.next = self.number.q.val() + 1;
        self.next_top.next = self.highest_place.val();
        for n in 0..self.tops.len() {
            self.tops[n].clock.next = self.clock.val();
            self.tops[n].number.next = self.numbers[n].val();
            if self.next_number.val().index() == n {
                self.next_top.next = self.tops[n].place.val();
            }
        }

        self.at_end.next = !self.place.q.val().any()
            & (self.stage.q.val() == Stage::Nibbles)
            & (self.is_near.val() | self.number.q.val().get_bit(1));
        if self.moving.val() {
            self.read.d.next = self.stage.q.val();
            if self.stage.q.val() == Stage::Done {
                self.read.d.next = Stage::Wait;
            }
            self.ends_number.d.next = !self.place.q.val().any();
            self.in_first_number.d.next = self.is_near.val() | !self.number.q.val().any();
            self.ends_head.d.next = self.at_end.val();
            self.place.d.next = self.place.q.val() - 1;
            if !self.place.q.val().any() {
                self.number.d.next = self.next_number.val();
                self.place.d.next = self.next_top.val();
            }
        }
        match self.stage.q.val() {
            Stage::Wait => {
                if self.offered.val() {
                    self.stage.d.next = Stage::Verdict;
                }
            }
            Stage::Verdict => {
                if self.moving.val() {
                    self.stage.d.next = Stage::Nibbles;
                }
            }
            Stage::Nibbles => {
                if self.moving.val() & self.at_end.val() {
                    self.stage.d.next = Stage::Done;
                }
            }
            Stage::Done => {
                if self.left.val() {
                    self.stage.d.next = Stage::Wait;
                }
            }
        }
        // The verdict has the turn of the last nibble of the number before the first.
        if (self.stage.q.val() == Stage::Wait) | (self.stage.q.val() == Stage::Done) {
            self.place.d.next = 0.into();
            self.number.d.next = 3.into();
            if self.is_near.val() {
                self.number.d.next = 0.into();
            }
        }

        // A digit is a 1 and its nibble, and the last one takes the number's closing 0 along.
        self.is_digit.next = self.in_number.q.val() | self.nibble.val().any();
        self.fields.valid.next = false;
        self.fields.data.next = 0.into();
        self.fields.length_less_one.next = 0.into();
        if self.read.q.val() == Stage::Verdict {
            self.fields.valid.next = true;
            self.fields.data.next = bit_cast::<16, 1>(self.gave_up.val().into()) << 15;
            self.in_number.d.next = false;
        } else if self.read.q.val() == Stage::Nibbles {
            self.fields.valid.next = self.is_digit.val() | self.ends_number.q.val();
            if self.is_digit.val() & self.ends_number.q.val() {
                self.fields.data.next = ((bit_cast::<16, 4>(self.nibble.val()) << 1) | 1) << 10;
                self.fields.length_less_one.next = 5.into();
            } else if self.is_digit.val() {
                self.fields.data.next = ((bit_cast::<16, 4>(self.nibble.val()) << 1) | 1) << 11;
                self.fields.length_less_one.next = 4.into();
            }
            if self.fields.ready.val() {
                self.in_number.d.next = self.is_digit.val() & !self.ends_number.q.val();
                if self.in_first_number.q.val() {
                    self.held_found.d.next = self.is_digit.val();
                }
            }
        }
        self.last.next = self.ends_head.q.val();
        self.found.next = self.held_found.q.val();

        if self.reset.val() {
            self.stage.d.next = Stage::Wait;
            self.read.d.next = Stage::Wait;
            self.ends_head.d.next = false;
        }
    }
}

/// The place of a number's highest digit, a clock late. For a number of over four digits, which is
/// rare, it is the highest place of all.
#[derive(LogicBlock, Default)]
struct TopPlace {
    pub clock: Signal<In, Clock>,
    pub number: Signal<In, Bits<48>>,
    pub place: Signal<Out, Bits<4>>,
    is_long: DFF<Bit>,
    short_place: DFF<Bits<2>>,
    high_digits: Signal<Local, Bits<32>>,
    digit: Signal<Local, Bits<4>>,
    highest_place: Constant<Bits<4>>,
}

impl TopPlace {
    fn new(highest_place: u32) -> Self {
        Self {
            highest_place: constant(highest_place),
            ..Self::default()
        }
    }
}

impl Logic for TopPlace {
    describe!("finds the place of a number's highest digit.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, is_long, short_place);
        self.high_digits.next = self.number.val().get_bits::<32>(16);
        self.is_long.d.next = self.high_digits.val().any();
        self.short_place.d.next = 0.into();
        for p in 1..4 {
            self.digit.next = self.number.val().get_bits::<4>(4 * p);
            if self.digit.val().any() {
                self.short_place.d.next = p.to_bits();
            }
        }
        self.place.next = bit_cast::<4, 2>(self.short_place.q.val());
        if self.is_long.q.val() {
            self.place.next = self.highest_place.val();
        }
    }
}
