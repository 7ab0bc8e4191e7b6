//! How good a guess each digit of each band would be. Every word has a bit for each digit.
//!
//! A guess is the better, the more it tells the crossing bands. Where a digit has two ways, it has
//! two lines in two or three of the band's boxes. A *gap* is a crossing line on which just one of
//! those two has a place for the digit, so that the other branch takes the digit off it. Each such
//! box scores a point for each gap, and a third for two gaps that are all of its places.

use blinken_hdl::prelude::*;
use blinken_sudoku::Bands;

/// A score is a thermometer code: several ways, just two, and with two at least 2, 3, 4, 5 and 6
/// points. Telling more scores apart saves no rounds.
pub const LEVELS: usize = 7;

// A kernel can index by no named constant.
const _: () = assert!(LEVELS == 7);

/// How many of three words have each bit. `odd` and `several` are the two bits of their sum.
#[derive(LogicBlock, Default)]
struct FullAdder<const DIGITS: usize> {
    a: Signal<In, Bits<DIGITS>>,
    b: Signal<In, Bits<DIGITS>>,
    c: Signal<In, Bits<DIGITS>>,
    odd: Signal<Out, Bits<DIGITS>>,
    several: Signal<Out, Bits<DIGITS>>,
    any: Signal<Out, Bits<DIGITS>>,
    all: Signal<Out, Bits<DIGITS>>,
}

impl<const DIGITS: usize> Logic for FullAdder<DIGITS> {
    describe!("counts how many of three words have each bit.");

    #[hdl_gen]
    fn update(&mut self) {
        self.odd.next = self.a.val() ^ self.b.val() ^ self.c.val();
        self.several.next =
            (self.a.val() & self.b.val()) | ((self.a.val() | self.b.val()) & self.c.val());
        self.any.next = self.a.val() | self.b.val() | self.c.val();
        self.all.next = self.a.val() & self.b.val() & self.c.val();
    }
}

/// `levels_1` has the [`LEVELS`] of each band in turn. They hold of a grid that the rules leave as it
/// is: there a digit has more than two ways just if some box has it on all three lines.
#[derive(LogicBlock, Default)]
pub struct BandScores<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub candidates_0: Vec<Signal<In, Bits<DIGITS>>>,
    pub levels_1: Vec<Signal<Out, Bits<DIGITS>>>,

    /// The cells of each box of each band, line by line.
    cells: AnyOf<Bits<DIGITS>>,
    offered: AnyOf<Bits<DIGITS>>,
    /// Three for each box.
    crossings: Vec<FullAdder<DIGITS>>,
    /// One for each box.
    lines: Vec<FullAdder<DIGITS>>,
    gaps: Vec<FullAdder<DIGITS>>,
    crossed_thrice: Signal<Local, Bits<DIGITS>>,
    /// The two bits of each box's points.
    low_1: Vec<DFF<Bits<DIGITS>>>,
    high_1: Vec<DFF<Bits<DIGITS>>>,
    /// For each band.
    undecided_1: Vec<DFF<Bits<DIGITS>>>,
    two_ways_1: Vec<DFF<Bits<DIGITS>>>,
    undecided: Signal<Local, Bits<DIGITS>>,
    wide: Signal<Local, Bits<DIGITS>>,

    lows: Vec<FullAdder<DIGITS>>,
    highs: Vec<FullAdder<DIGITS>>,
    /// A band's points are the sum of these, by their names.
    one: Signal<Local, Bits<DIGITS>>,
    two: Signal<Local, Bits<DIGITS>>,
    two_more: Signal<Local, Bits<DIGITS>>,
    four: Signal<Local, Bits<DIGITS>>,
    either_two: Signal<Local, Bits<DIGITS>>,
    four_in_all: Signal<Local, Bits<DIGITS>>,
}

impl<const DIGITS: usize> BandScores<DIGITS> {
    pub fn new(bands: &Bands) -> Self {
        let (cells, segments, boxes) = (DIGITS * DIGITS, bands.segments(), 3 * Bands::COUNT);
        let wires = segments.as_flattened().iter().map(|&cell| vec![cell]);
        Self {
            candidates_0: several(cells),
            levels_1: several(LEVELS * Bands::COUNT),
            cells: AnyOf::new(cells, wires.collect()),
            offered: AnyOf::new(cells, segments.iter().map(Vec::from).collect()),
            crossings: several(3 * boxes),
            lines: several(boxes),
            gaps: several(boxes),
            low_1: several(boxes),
            high_1: several(boxes),
            undecided_1: several(Bands::COUNT),
            two_ways_1: several(Bands::COUNT),
            lows: several(Bands::COUNT),
            highs: several(Bands::COUNT),
            ..Self::default()
        }
    }
}

impl<const DIGITS: usize> Logic for BandScores<DIGITS> {
    describe!("scores a guess on each digit's way through each band.");

    #[hdl_gen]
    fn update(&mut self) {
        // Stage 0 scores the boxes.
        for c in 0..self.candidates_0.len() {
            self.cells.inputs[c].next = self.candidates_0[c].val();
            self.offered.inputs[c].next = self.candidates_0[c].val();
        }
        for x in 0..self.lines.len() {
            for k in 0..3 {
                self.crossings[3 * x + k].a.next = self.cells.any[9 * x + k].val();
                self.crossings[3 * x + k].b.next = self.cells.any[9 * x + k + 3].val();
                self.crossings[3 * x + k].c.next = self.cells.any[9 * x + k + 6].val();
            }
            self.lines[x].a.next = self.offered.any[3 * x].val();
            self.lines[x].b.next = self.offered.any[3 * x + 1].val();
            self.lines[x].c.next = self.offered.any[3 * x + 2].val();
            self.gaps[x].a.next = self.crossings[3 * x].odd.val();
            self.gaps[x].b.next = self.crossings[3 * x + 1].odd.val();
            self.gaps[x].c.next = self.crossings[3 * x + 2].odd.val();
            self.crossed_thrice.next = self.crossings[3 * x].any.val()
                & self.crossings[3 * x + 1].any.val()
                & self.crossings[3 * x + 2].any.val();
            self.low_1[x].clock.next = self.clock.val();
            self.low_1[x].d.next = self.lines[x].several.val()
                & (self.gaps[x].odd.val()
                    | (self.gaps[x].several.val() & !self.crossed_thrice.val()));
            self.high_1[x].clock.next = self.clock.val();
            self.high_1[x].d.next = self.lines[x].several.val() & self.gaps[x].several.val();
        }
        for b in 0..self.lows.len() {
            // No box has a choice of lines unless one of the first two has.
            self.undecided.next =
                self.lines[3 * b].several.val() | self.lines[3 * b + 1].several.val();
            self.wide.next = self.lines[3 * b].all.val()
                | self.lines[3 * b + 1].all.val()
                | self.lines[3 * b + 2].all.val();
            self.undecided_1[b].clock.next = self.clock.val();
            self.undecided_1[b].d.next = self.undecided.val();
            self.two_ways_1[b].clock.next = self.clock.val();
            self.two_ways_1[b].d.next = self.undecided.val() & !self.wide.val();
        }

        // Stage 1 adds up each band's three.
        for b in 0..self.lows.len() {
            self.lows[b].a.next = self.low_1[3 * b].q.val();
            self.lows[b].b.next = self.low_1[3 * b + 1].q.val();
            self.lows[b].c.next = self.low_1[3 * b + 2].q.val();
            self.highs[b].a.next = self.high_1[3 * b].q.val();
            self.highs[b].b.next = self.high_1[3 * b + 1].q.val();
            self.highs[b].c.next = self.high_1[3 * b + 2].q.val();
            self.one.next = self.two_ways_1[b].q.val() & self.lows[b].odd.val();
            self.two.next = self.two_ways_1[b].q.val() & self.lows[b].several.val();
            self.two_more.next = self.two_ways_1[b].q.val() & self.highs[b].odd.val();
            self.four.next = self.two_ways_1[b].q.val() & self.highs[b].several.val();
            self.either_two.next = self.two.val() | self.two_more.val();
            self.four_in_all.next = self.four.val() | (self.two.val() & self.two_more.val());
            self.levels_1[7 * b].next = self.undecided_1[b].q.val();
            self.levels_1[7 * b + 1].next = self.two_ways_1[b].q.val();
            self.levels_1[7 * b + 2].next = self.four.val() | self.either_two.val();
            self.levels_1[7 * b + 3].next =
                self.four_in_all.val() | (self.either_two.val() & self.one.val());
            self.levels_1[7 * b + 4].next = self.four_in_all.val();
            self.levels_1[7 * b + 5].next = (self.four_in_all.val() & self.one.val())
                | (self.four.val() & self.either_two.val());
            self.levels_1[7 * b + 6].next = self.four.val() & self.either_two.val();
        }
    }
}
