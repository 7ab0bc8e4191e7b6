//! Linear sums, by their bounds.

use blinken_hdl::prelude::*;
use blinken_sudoku::constraints;

use super::Digits;

/// Never negative, so that synthesis sees which bits stay zero.
type Amount = Bits<32>;

fn amount(value: i64) -> Constant<Amount> {
    constant(value as u32)
}

/// How many other terms a term is tied with: at most two.
type Ties = Bits<2>;

/// The cells' digits, each times a factor, add up to a total. Combinational.
///
/// With every term at the least that its candidates give, the sum has some room to *rise* to the
/// total, and no term can rise by more. Likewise for the room to *fall*.
#[derive(LogicBlock, Default)]
pub struct Sum {
    pub candidates: Vec<Signal<In, Digits>>,
    pub barred: Vec<Signal<Out, Digits>>,
    ends: Vec<Ends>,
    rise: Room,
    fall: Room,
    reach: Vec<Reach>,
    overrun: Signal<Local, Bit>,
    every_digit: Constant<Digits>,
    /// How many terms have a positive factor. They come first.
    _added: usize,
}

impl Sum {
    pub fn new(sum: &constraints::Sum, size: usize) -> Self {
        let [rise, fall] = sum.room(size);
        let factors = sum.factors.iter().map(|factor| factor.abs());
        Self {
            candidates: several(sum.factors.len()),
            barred: several(sum.factors.len()),
            ends: factors.clone().map(|it| Ends::new(it, size)).collect(),
            rise: Room::new(sum, rise, rise + fall),
            fall: Room::new(sum, fall, rise + fall),
            reach: factors.map(|it| Reach::new(it, size)).collect(),
            every_digit: Constant::new(Digits::mask()),
            _added: sum.factors.partition_point(|&factor| factor > 0),
            ..Self::default()
        }
    }
}

impl Logic for Sum {
    describe!("some cells' digits, each times a factor, add up to a total.");

    #[hdl_gen]
    fn update(&mut self) {
        for c in 0..self._added {
            self.rise.taken[c].next = self.ends[c].above_bottom.val();
            self.fall.taken[c].next = self.ends[c].below_top.val();
            self.reach[c].up.next = self.rise.left.val();
            self.reach[c].low_ties.next = self.rise.ties[c].val();
            self.reach[c].down.next = self.fall.left.val();
            self.reach[c].high_ties.next = self.fall.ties[c].val();
        }
        for c in self._added..self.candidates.len() {
            self.fall.taken[c].next = self.ends[c].above_bottom.val();
            self.rise.taken[c].next = self.ends[c].below_top.val();
            self.reach[c].up.next = self.fall.left.val();
            self.reach[c].low_ties.next = self.fall.ties[c].val();
            self.reach[c].down.next = self.rise.left.val();
            self.reach[c].high_ties.next = self.rise.ties[c].val();
        }
        self.overrun.next = self.rise.overrun.val() | self.fall.overrun.val();
        for c in 0..self.candidates.len() {
            self.ends[c].candidates.next = self.candidates[c].val();
            self.reach[c].candidates.next = self.candidates[c].val();
            self.barred[c].next = self.reach[c].beyond.val();
            if self.overrun.val() {
                self.barred[c].next = self.every_digit.val();
            }
        }
    }
}

/// What is left of a sum's room to rise, or to fall, when each term has taken its part.
///
/// Two terms that differ and take the same are *tied*. They cannot both have that digit, so the tie
/// takes one more. The room is counted down by counting its complement up, so that it is one tree of
/// adders, whose carry says that it has run out.
#[derive(LogicBlock, Default)]
struct Room {
    taken: Vec<Signal<In, Amount>>,
    left: Signal<Out, Amount>,
    overrun: Signal<Out, Bit>,
    ties: Vec<Signal<Out, Ties>>,
    /// For each term: it differs from the one before it, and from the one before that.
    differs_from_last: Vec<Constant<Bit>>,
    differs_from_last_but_one: Vec<Constant<Bit>>,
    /// One less than a power of two, and no less than all that can be taken.
    room_bits: Constant<Amount>,
    /// The room's complement when every cell has all digits.
    bias: Constant<Amount>,
    complement: Signal<Local, Amount>,
    tie: Signal<Local, Amount>,
}

impl Room {
    /// The terms can take up to `span` between them.
    fn new(sum: &constraints::Sum, room: i64, span: i64) -> Self {
        let terms = sum.factors.len();
        let room_bits = (2 << (span + sum.distinct.len() as i64).ilog2()) - 1;
        let differ = |apart: usize| {
            let is_listed = |term| {
                sum.distinct
                    .iter()
                    .any(|&[a, b]| b == term && b - a == apart)
            };
            (0..terms).map(is_listed).map(Constant::new).collect()
        };
        Self {
            taken: several(terms),
            ties: several(terms),
            differs_from_last: differ(1),
            differs_from_last_but_one: differ(2),
            room_bits: amount(room_bits),
            bias: amount(room_bits - room),
            ..Self::default()
        }
    }
}

impl Logic for Room {
    describe!("how far a sum's terms may still move one way, given that some of them differ.");

    #[hdl_gen]
    fn update(&mut self) {
        self.complement.next = self.bias.val();
        for c in 0..self.taken.len() {
            self.complement.next = self.complement.val() + self.taken[c].val();
            self.ties[c].next = 0.into();
        }
        for c in 1..self.taken.len() {
            self.tie.next = 0.into();
            if self.differs_from_last[c].val() & (self.taken[c].val() == self.taken[c - 1].val()) {
                self.tie.next = 1.into();
                self.ties[c].next = self.ties[c].val() + 1;
                self.ties[c - 1].next = self.ties[c - 1].val() + 1;
            }
            self.complement.next = self.complement.val() + self.tie.val();
        }
        for c in 2..self.taken.len() {
            self.tie.next = 0.into();
            if self.differs_from_last_but_one[c].val()
                & (self.taken[c].val() == self.taken[c - 2].val())
            {
                self.tie.next = 1.into();
                self.ties[c].next = self.ties[c].val() + 1;
                self.ties[c - 2].next = self.ties[c - 2].val() + 1;
            }
            self.complement.next = self.complement.val() + self.tie.val();
        }
        self.left.next = self.room_bits.val() & !self.complement.val();
        self.overrun.next = (self.complement.val() & (self.room_bits.val() + 1)).any();
    }
}

/// How far a cell's lowest candidate is above 1, and its highest below the grid's size, times a
/// factor. Both are zero for an empty cell.
#[derive(LogicBlock, Default)]
struct Ends {
    candidates: Signal<In, Digits>,
    above_bottom: Signal<Out, Amount>,
    below_top: Signal<Out, Amount>,
    /// For each digit.
    from_bottom: Vec<Constant<Amount>>,
    from_top: Vec<Constant<Amount>>,
}

impl Ends {
    fn new(factor: i64, size: usize) -> Self {
        let multiples = (0..size as i64).map(|steps| amount(steps * factor));
        Self {
            from_bottom: multiples.clone().collect(),
            from_top: multiples.rev().collect(),
            ..Self::default()
        }
    }
}

impl Logic for Ends {
    describe!("how far a cell's candidates are from the lowest and the highest digit.");

    #[hdl_gen]
    fn update(&mut self) {
        self.below_top.next = 0.into();
        for d in 0..self.from_top.len() {
            if self.candidates.val().get_bit(d) {
                self.below_top.next = self.from_top[d].val();
            }
        }
        self.above_bottom.next = 0.into();
        for d in (16 - self.from_bottom.len())..16 {
            if self.candidates.val().get_bit(15 - d) {
                self.above_bottom.next = self.from_bottom[15 - d].val();
            }
        }
    }
}

/// The digits that lie more than `up` above some candidate, or more than `down` below one.
///
/// A step that only ends one of the cell's ties is free, since the room has paid for it. Any other
/// counts as the largest power of two within the factor, which never bars too much.
#[derive(LogicBlock, Default)]
struct Reach {
    candidates: Signal<In, Digits>,
    up: Signal<In, Amount>,
    down: Signal<In, Amount>,
    low_ties: Signal<In, Ties>,
    high_ties: Signal<In, Ties>,
    beyond: Signal<Out, Digits>,
    scale: Constant<Amount>,
    any_step: Constant<Digits>,
    /// Bit `k`: `k` steps are too many.
    too_high: Signal<Local, Digits>,
    too_low: Signal<Local, Digits>,
    raised: Signal<Local, Digits>,
    lowered: Signal<Local, Digits>,
    _size: usize,
}

impl Reach {
    fn new(factor: i64, size: usize) -> Self {
        Self {
            scale: amount(factor.ilog2().into()),
            any_step: Constant::new(!bits(1)),
            _size: size,
            ..Self::default()
        }
    }
}

impl Logic for Reach {
    describe!("the digits that are too far above or below a cell's other candidates.");

    #[hdl_gen]
    fn update(&mut self) {
        self.too_high.next = self.any_step.val() << (self.up.val() >> self.scale.val());
        self.too_low.next = self.any_step.val() << (self.down.val() >> self.scale.val());
        self.raised.next = self.candidates.val() << self.low_ties.val();
        self.lowered.next = self.candidates.val() >> self.high_ties.val();
        self.beyond.next = 0.into();
        for k in 1..self._size {
            self.raised.next = self.raised.val() << 1;
            self.lowered.next = self.lowered.val() >> 1;
            if self.too_high.val().get_bit(k) {
                self.beyond.next = self.beyond.val() | self.raised.val();
            }
            if self.too_low.val().get_bit(k) {
                self.beyond.next = self.beyond.val() | self.lowered.val();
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
    fn terms_that_differ_leave_less_room_to_the_others_but_not_to_each_other() {
        let kept = |total, distinct: &[[usize; 2]]| {
            let table = constraints::Sum {
                factors: vec![1; 4],
                total,
                distinct: distinct.to_vec(),
            };
            let mut sum = Sum::new(&table, 6);
            set(&mut sum.candidates, 0b111111, &[]);
            settle(&mut sum);
            Vec::from_iter(sum.barred.iter().map(|it| !value_of(it) & 0b111111))
        };
        let run = [[0, 1], [0, 2], [1, 2]];
        assert_eq!(kept(8, &[]), [0b011111; 4]);
        assert_eq!(kept(8, &run), [0b001111, 0b001111, 0b001111, 0b000011]);
        assert_eq!(kept(20, &run), [0b111100, 0b111100, 0b111100, 0b110000]);
        assert_eq!(kept(6, &run), [0; 4]);
    }
}
