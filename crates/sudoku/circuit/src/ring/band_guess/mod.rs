//! The ring's guess on a 9x9 grid with boxes: a digit's way through a band.
//!
//! Where a digit has just two ways through a band, each branch takes one. That places the digit in
//! up to three boxes at once, and saves two rounds in five on hard puzzles.
//!
//! If no digit has two ways anywhere, one is guessed into its first cell of a box. That box is in a
//! band of rows and a band of columns that are both undecided, as far as the digit has such bands,
//! and the guess leaves both with two ways at most. So a digit is guessed at most three times in a
//! box and six times on a band, and a search is never more guesses deep than the grid has cells.

mod pick;
mod scores;
mod ways;

use blinken_hdl::prelude::*;
use blinken_sudoku::{Bands, Geometry};
use pick::{BandPicker, BandSet};
use scores::BandScores;
use ways::Ways;

use crate::pick::{members, own_region};

/// Picks a digit and a band of `candidates_0`, which the round must have left as `kept_3`. On
/// `guess_4`, each branch loses that digit in some cells. [`super::grids::Grids`] describes the
/// outputs of stage 5.
#[derive(LogicBlock, Default)]
pub struct BandGuess<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub candidates_0: Vec<Signal<In, Bits<DIGITS>>>,
    pub kept_3: Vec<Signal<In, Bits<DIGITS>>>,
    /// Some digit has several ways through some band.
    pub any_open_4: Signal<Out, Bit>,
    pub guess_4: Signal<In, Bit>,
    pub grid_5: Vec<Signal<In, Bits<DIGITS>>>,
    pub restore_5: Signal<In, Bit>,
    pub replaced_5: Vec<Signal<Out, Bits<DIGITS>>>,
    pub other_branch_5: Vec<Signal<Out, Bits<DIGITS>>>,

    scores: BandScores<DIGITS>,
    picker: BandPicker<DIGITS>,
    found_4: DFF<Bit>,
    two_ways_4: DFF<Bit>,
    digit_4: DFF<Bits<DIGITS>>,
    bands_4: DFF<BandSet>,
    /// The cells that can hold the digit.
    plane_4: Vec<DFF<Bit>>,

    ways: Ways,
    in_band: Signal<Local, Bit>,
    in_box_4: AnyOf<Bit>,
    earlier_in_box: AnyOf<Bit>,
    /// None, unless there is a guess.
    digit_5: DFF<Bits<DIGITS>>,
    /// The segments of the guessed band that are off each of its two ways.
    off_first_5: Vec<DFF<Bit>>,
    off_other_5: Vec<DFF<Bit>>,
    /// Or else the guessed box, and its cells after the first that can hold the digit.
    boxes_5: Vec<DFF<Bit>>,
    later_5: Vec<DFF<Bit>>,

    first_loses: AnyOf<Bit>,
    other_loses: AnyOf<Bit>,
    in_box_5: AnyOf<Bit>,
    replaced_digits: Signal<Local, Bits<DIGITS>>,
    all_digits: Constant<Bits<DIGITS>>,
}

impl<const DIGITS: usize> BandGuess<DIGITS> {
    pub fn new(geometry: &Geometry, bands: &Bands) -> Self {
        let (cells, segments, boxes) = (geometry.cells(), bands.segments(), members(geometry));
        let own_segments = |cell| {
            let holds = |&segment: &usize| segments[segment].contains(&cell);
            (0..segments.len()).filter(holds).collect()
        };
        let to_cells = || AnyOf::new(segments.len(), (0..cells).map(own_segments).collect());
        let earlier = |cell: usize| {
            let own_box = boxes[geometry.regions()[cell]].iter().copied();
            own_box.filter(|&other| other < cell).collect()
        };
        Self {
            candidates_0: several(cells),
            kept_3: several(cells),
            grid_5: several(cells),
            replaced_5: several(cells),
            other_branch_5: several(cells),
            scores: BandScores::new(bands),
            picker: BandPicker::new(),
            plane_4: several(cells),
            ways: Ways::new(bands, cells),
            in_box_4: AnyOf::new(boxes.len(), own_region(geometry)),
            earlier_in_box: AnyOf::new(cells, (0..cells).map(earlier).collect()),
            off_first_5: several(segments.len()),
            off_other_5: several(segments.len()),
            boxes_5: several(boxes.len()),
            later_5: several(cells),
            first_loses: to_cells(),
            other_loses: to_cells(),
            in_box_5: AnyOf::new(boxes.len(), own_region(geometry)),
            all_digits: Constant::new(Bits::mask()),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for BandGuess<DIGITS> {
    describe!("shares a digit's ways through one band out between two branches.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, scores, picker);
        clock!(self, clock, found_4, two_ways_4, digit_4, bands_4, digit_5);

        // Stages 0 to 3 pick, and take the digit's plane from the grid.
        for i in 0..self.scores.levels_1.len() {
            self.picker.levels_1[i].next = self.scores.levels_1[i].val();
        }
        self.found_4.d.next = self.picker.any_open_3.val();
        self.two_ways_4.d.next = self.picker.two_ways_3.val();
        self.digit_4.d.next = self.picker.digit_3.val();
        self.bands_4.d.next = self.picker.bands_3.val();
        for c in 0..self.plane_4.len() {
            self.scores.candidates_0[c].next = self.candidates_0[c].val();
            self.plane_4[c].clock.next = self.clock.val();
            self.plane_4[c].d.next = (self.kept_3[c].val() & self.picker.digit_3.val()).any();
        }

        // Stage 4 finds where each branch loses the digit.
        self.any_open_4.next = self.found_4.q.val();
        self.digit_5.d.next = 0.into();
        if self.guess_4.val() {
            self.digit_5.d.next = self.digit_4.q.val();
        }
        for b in 0..6 {
            self.in_band.next = self.two_ways_4.q.val() & self.bands_4.q.val().get_bit(b);
            for s in 0..9 {
                self.off_first_5[9 * b + s].clock.next = self.clock.val();
                self.off_first_5[9 * b + s].d.next =
                    self.in_band.val() & !self.ways.on_first[9 * b + s].val();
                self.off_other_5[9 * b + s].clock.next = self.clock.val();
                self.off_other_5[9 * b + s].d.next =
                    self.in_band.val() & !self.ways.on_other[9 * b + s].val();
            }
        }
        for row in 0..3 {
            for column in 0..3 {
                self.in_box_4.inputs[3 * row + column].next =
                    self.bands_4.q.val().get_bit(row) & self.bands_4.q.val().get_bit(3 + column);
            }
        }
        for x in 0..self.boxes_5.len() {
            self.boxes_5[x].clock.next = self.clock.val();
            self.boxes_5[x].d.next = self.in_box_4.inputs[x].val();
            self.in_box_5.inputs[x].next = self.boxes_5[x].q.val();
        }
        for c in 0..self.plane_4.len() {
            self.ways.plane[c].next = self.plane_4[c].q.val();
            self.earlier_in_box.inputs[c].next = self.plane_4[c].q.val();
            self.later_5[c].clock.next = self.clock.val();
            self.later_5[c].d.next = self.in_box_4.any[c].val() & self.earlier_in_box.any[c].val();
        }

        // Stage 5 takes it out. A restore is a loss of every digit in every cell.
        for s in 0..self.off_first_5.len() {
            self.first_loses.inputs[s].next = self.off_first_5[s].q.val();
            self.other_loses.inputs[s].next = self.off_other_5[s].q.val();
        }
        self.replaced_digits.next = self.digit_5.q.val();
        if self.restore_5.val() {
            self.replaced_digits.next = self.all_digits.val();
        }
        for c in 0..self.grid_5.len() {
            self.replaced_5[c].next = 0.into();
            if self.first_loses.any[c].val() | self.later_5[c].q.val() | self.restore_5.val() {
                self.replaced_5[c].next = self.replaced_digits.val();
            }
            self.other_branch_5[c].next = self.grid_5[c].val();
            if self.other_loses.any[c].val()
                | (self.in_box_5.any[c].val() & !self.later_5[c].q.val())
            {
                self.other_branch_5[c].next = self.grid_5[c].val() & !self.digit_5.q.val();
            }
        }
    }
}
