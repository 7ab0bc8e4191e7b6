//! How many digits a solution's cell passes over.

use blinken_hdl::prelude::*;
use blinken_sudoku::Puzzle;

use super::skid_buffer::SkidBuffer;

stream! {
    /// What differs from beat to beat of a result.
    pub struct Cells<const DIGITS: usize> {
        last: Bit,
        mask: Bits<DIGITS>,
        twice: Bits<DIGITS>,
    }
}

/// Passes the cells on three clocks later, each with its `rank`: how many lower digits no earlier cell
/// of its row or column has. `taken.ready` comes from a register.
#[derive(LogicBlock, Default)]
pub struct Ranker<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub taken: Cells<In, DIGITS>,
    pub sent: Cells<Out, DIGITS>,
    pub rank: Signal<Out, Bits<4>>,

    skid: SkidBuffer<33>,
    moving: Signal<Local, Bit>,
    /// A register for each stage.
    valid: Vec<DFF<Bit>>,
    last: Vec<DFF<Bit>>,
    masks: Vec<DFF<Bits<DIGITS>>>,
    twice: Vec<DFF<Bits<DIGITS>>>,

    column: DFF<Bits<4>>,
    /// The digits so far in this row, and in each column from this one round.
    in_row: DFF<Bits<DIGITS>>,
    in_column: Vec<DFF<Bits<DIGITS>>>,
    lower: Signal<Local, Bits<DIGITS>>,
    passed: DFF<Bits<DIGITS>>,
    one: Signal<Local, Bits<4>>,
    count: Signal<Local, Bits<4>>,
    held_rank: DFF<Bits<4>>,
    last_column: Constant<Bits<4>>,
    passable: Constant<Bits<DIGITS>>,
}

impl<const DIGITS: usize> Ranker<DIGITS> {
    pub fn new(size: usize) -> Self {
        const STAGES: usize = 3;
        Self {
            valid: several(STAGES),
            last: several(STAGES),
            masks: several(STAGES),
            twice: several(STAGES),
            in_column: several(size),
            last_column: constant(size - 1),
            passable: constant(Puzzle::all_digits(size) >> 1),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for Ranker<DIGITS> {
    describe!("counts the free digits below each digit of a solution.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, skid);
        dff_setup!(self, clock, column, in_row, passed, held_rank);
        self.moving.next = !self.valid[2].q.val() | self.sent.ready.val();
        self.skid.reset.next = self.reset.val();
        self.skid.taken.valid.next = self.taken.valid.val();
        self.skid.taken.data.next = bit_cast::<33, DIGITS>(self.taken.mask.val())
            | (bit_cast::<33, DIGITS>(self.taken.twice.val()) << 16)
            | (bit_cast::<33, 1>(self.taken.last.val().into()) << 32);
        self.taken.ready.next = self.skid.taken.ready.val();
        self.skid.sent.ready.next = self.moving.val();

        for s in 0..3 {
            self.valid[s].clock.next = self.clock.val();
            self.last[s].clock.next = self.clock.val();
            self.masks[s].clock.next = self.clock.val();
            self.twice[s].clock.next = self.clock.val();
            self.valid[s].d.next = self.valid[s].q.val();
            self.last[s].d.next = self.last[s].q.val();
            self.masks[s].d.next = self.masks[s].q.val();
            self.twice[s].d.next = self.twice[s].q.val();
        }
        for c in 0..self.in_column.len() {
            self.in_column[c].clock.next = self.clock.val();
            self.in_column[c].d.next = self.in_column[c].q.val();
        }
        self.lower.next = self.masks[0].q.val() >> 1;
        for step in 0..clog2(DIGITS - 1) {
            self.lower.next = self.lower.val() | (self.lower.val() >> (1 << step));
        }
        self.count.next = 0.into();
        for digit in 0..DIGITS {
            self.one.next = 0.into();
            if self.passed.q.val().get_bit(digit) {
                self.one.next = 1.into();
            }
            self.count.next = self.count.val() + self.one.val();
        }
        if self.moving.val() {
            self.valid[0].d.next = self.skid.sent.valid.val();
            self.masks[0].d.next = self.skid.sent.data.val().get_bits::<DIGITS>(0);
            self.twice[0].d.next = self.skid.sent.data.val().get_bits::<DIGITS>(16);
            self.last[0].d.next = self.skid.sent.data.val().get_bit(32);
            for s in 1..3 {
                self.valid[s].d.next = self.valid[s - 1].q.val();
                self.last[s].d.next = self.last[s - 1].q.val();
                self.masks[s].d.next = self.masks[s - 1].q.val();
                self.twice[s].d.next = self.twice[s - 1].q.val();
            }
            self.passed.d.next = self.lower.val()
                & self.passable.val()
                & !(self.in_row.q.val() | self.in_column[0].q.val());
            self.held_rank.d.next = self.count.val();
        }

        if self.moving.val() & self.valid[0].q.val() {
            for c in 1..self.in_column.len() {
                self.in_column[c - 1].d.next = self.in_column[c].q.val();
            }
            for c in (self.in_column.len() - 1)..self.in_column.len() {
                self.in_column[c].d.next = self.in_column[0].q.val() | self.masks[0].q.val();
            }
            self.in_row.d.next = self.in_row.q.val() | self.masks[0].q.val();
            self.column.d.next = self.column.q.val() + 1;
            if self.column.q.val() == self.last_column.val() {
                self.in_row.d.next = 0.into();
                self.column.d.next = 0.into();
            }
        }
        if self.reset.val() | (self.moving.val() & self.valid[0].q.val() & self.last[0].q.val()) {
            for c in 0..self.in_column.len() {
                self.in_column[c].d.next = 0.into();
            }
        }
        if self.reset.val() {
            self.in_row.d.next = 0.into();
            self.column.d.next = 0.into();
            for s in 0..3 {
                self.valid[s].d.next = false;
            }
        }

        self.sent.valid.next = self.valid[2].q.val();
        self.sent.last.next = self.last[2].q.val();
        self.sent.mask.next = self.masks[2].q.val();
        self.sent.twice.next = self.twice[2].q.val();
        self.rank.next = self.held_rank.q.val();
    }
}
