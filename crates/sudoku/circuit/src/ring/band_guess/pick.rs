//! Choosing the digit and the band to guess on: the lowest digit with the best score, and the first
//! band in which it has that score.

use blinken_hdl::prelude::*;
use blinken_sudoku::Bands;

use super::scores::LEVELS;

/// A bit for each band.
pub type BandSet = Bits<{ Bands::COUNT }>;

/// Takes the scores in stage 1, and gives a one-hot digit in stage 3, or none if all are decided.
///
/// If the digit has `two_ways_3` through a band, `bands_3` is that band. Otherwise it is a band of
/// rows and one of columns: of each kind the first in which the digit is undecided, or else the last.
#[derive(LogicBlock, Default)]
pub struct BandPicker<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub levels_1: Vec<Signal<In, Bits<DIGITS>>>,
    pub digit_3: Signal<Out, Bits<DIGITS>>,
    pub bands_3: Signal<Out, BandSet>,
    pub any_open_3: Signal<Out, Bit>,
    pub two_ways_3: Signal<Out, Bit>,

    bests: AnyOf<Bits<DIGITS>>,
    levels_2: Vec<DFF<Bits<DIGITS>>>,
    /// Each digit's best score in any band.
    bests_2: Vec<DFF<Bits<DIGITS>>>,

    leaders: Signal<Local, Bits<DIGITS>>,
    first_leader: AboveLowestBit<DIGITS>,
    eligible: Signal<Local, Bits<DIGITS>>,
    /// For each band, the digits that have their best score in it.
    eligible_3: Vec<DFF<Bits<DIGITS>>>,
    winner_3: DFF<Bits<DIGITS>>,
    found_3: DFF<Bit>,
    found_two_3: DFF<Bit>,

    is_tied: Signal<Local, Bit>,
    tied: Signal<Local, BandSet>,
    /// The first of each kind.
    firsts: Signal<Local, BandSet>,
}

impl<const DIGITS: usize> BandPicker<DIGITS> {
    pub fn new() -> Self {
        let all = LEVELS * Bands::COUNT;
        let in_any_band = |level| (level..all).step_by(LEVELS).collect();
        Self {
            levels_1: several(all),
            bests: AnyOf::new(all, (0..LEVELS).map(in_any_band).collect()),
            levels_2: several(all),
            bests_2: several(LEVELS),
            eligible_3: several(Bands::COUNT),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for BandPicker<DIGITS> {
    describe!("picks the digit and the band to guess on, two clocks after it sees the scores.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, winner_3, found_3, found_two_3);

        // Stage 1 finds each digit's best score, which in a thermometer code is an OR.
        for i in 0..self.levels_1.len() {
            self.bests.inputs[i].next = self.levels_1[i].val();
            self.levels_2[i].clock.next = self.clock.val();
            self.levels_2[i].d.next = self.levels_1[i].val();
        }
        for k in 0..self.bests_2.len() {
            self.bests_2[k].clock.next = self.clock.val();
            self.bests_2[k].d.next = self.bests.any[k].val();
        }

        // Stage 2 finds the best digit, and each digit's best bands.
        self.leaders.next = self.bests_2[0].q.val();
        for k in 1..self.bests_2.len() {
            if self.bests_2[k].q.val().any() {
                self.leaders.next = self.leaders.val() & self.bests_2[k].q.val();
            }
        }
        self.first_leader.bits.next = self.leaders.val();
        self.winner_3.d.next = self.leaders.val() & !self.first_leader.above.val();
        self.found_3.d.next = self.bests_2[0].q.val().any();
        self.found_two_3.d.next = self.bests_2[1].q.val().any();
        for b in 0..self.eligible_3.len() {
            self.eligible.next = self.levels_2[7 * b].q.val();
            for k in 1..self.bests_2.len() {
                self.eligible.next = self.eligible.val()
                    & (self.levels_2[7 * b + k].q.val() | !self.bests_2[k].q.val());
            }
            self.eligible_3[b].clock.next = self.clock.val();
            self.eligible_3[b].d.next = self.eligible.val();
        }

        // Stage 3 chooses among the best digit's best bands.
        self.digit_3.next = self.winner_3.q.val();
        self.any_open_3.next = self.found_3.q.val();
        self.two_ways_3.next = self.found_two_3.q.val();
        self.tied.next = 0.into();
        for b in 0..self.eligible_3.len() {
            self.is_tied.next = (self.eligible_3[b].q.val() & self.winner_3.q.val()).any();
            self.tied.next = self.tied.val().replace_bit(b, self.is_tied.val());
        }
        if self.found_3.q.val() & !self.found_two_3.q.val() {
            self.tied.next = self.tied.val() | 0b100_100;
        }
        self.firsts.next = self.tied.val()
            & !(((self.tied.val() << 1) & 0b110_110) | ((self.tied.val() << 2) & 0b100_100));
        self.bands_3.next = self.firsts.val();
        if self.found_two_3.q.val() & self.tied.val().get_bits::<3>(0).any() {
            self.bands_3.next = self.firsts.val() & 0b000_111;
        }
    }
}
