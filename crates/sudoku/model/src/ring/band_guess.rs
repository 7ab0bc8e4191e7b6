//! The ring's guess on a digit's way through a band. A mask has a bit for each digit.

use std::array::from_fn;

use blinken_hdl::State;
use blinken_sudoku::{BandBox, Bands, Mask};

const LEVELS: usize = 7;

/// Several ways, just two, and with two at least 2, 3, 4, 5 and 6 points.
type Levels = [Mask; LEVELS];

/// The two bits of the sum of three.
fn add([a, b, c]: [Mask; 3]) -> (Mask, Mask) {
    (a ^ b ^ c, a & b | (a | b) & c)
}

fn all([a, b, c]: [Mask; 3]) -> Mask {
    a & b & c
}

/// What stage 0 finds in one band.
struct Points {
    /// The two bits of each box's points.
    low: [Mask; 3],
    high: [Mask; 3],
    undecided: Mask,
    two_ways: Mask,
}

impl Points {
    fn of(boxes: &[BandBox; 3], cells: &[Mask]) -> Self {
        let (mut low, mut high, mut split, mut wide) = ([0; 3], [0; 3], [0; 3], 0);
        for (part, lines) in boxes.iter().enumerate() {
            let (mut offered, mut crossed, mut gaps) = ([0; 3], [0; 3], [0; 3]);
            for (line, places) in lines.iter().enumerate() {
                for (place, &cell) in places.iter().enumerate() {
                    offered[line] |= cells[cell];
                    crossed[place] |= cells[cell];
                    gaps[place] ^= cells[cell];
                }
            }
            let (odd_gaps, several_gaps) = add(gaps);
            split[part] = add(offered).1;
            wide |= all(offered);
            low[part] = split[part] & (odd_gaps | several_gaps & !all(crossed));
            high[part] = split[part] & several_gaps;
        }
        let undecided = split[0] | split[1];
        Self {
            low,
            high,
            undecided,
            two_ways: undecided & !wide,
        }
    }

    fn levels(&self) -> Levels {
        let ((one, two), (two_more, four)) = (add(self.low), add(self.high));
        let (four_in_all, six) = (four | two & two_more, four & (two | two_more));
        let mut levels = [
            self.undecided,
            self.two_ways,
            four | two | two_more,
            four_in_all | (two | two_more) & one,
            four_in_all,
            six | four_in_all & one,
            six,
        ];
        levels[2..].iter_mut().for_each(|it| *it &= self.two_ways);
        levels
    }
}

/// Every band's scores, and each digit's best.
struct Scores {
    of_band: [Levels; Bands::COUNT],
    bests: Levels,
}

impl Scores {
    fn of(bands: &Bands, cells: &[Mask]) -> Self {
        let of_band: [Levels; _] = from_fn(|band| Points::of(&bands.boxes[band], cells).levels());
        let bests = from_fn(|level| of_band.iter().fold(0, |best, it| best | it[level]));
        Self { of_band, bests }
    }

    /// For each band, the digits that have their best score in it.
    fn eligible(&self) -> [Mask; Bands::COUNT] {
        let short = |levels: Levels| (1..LEVELS).fold(0, |it, k| it | self.bests[k] & !levels[k]);
        self.of_band.map(|levels| levels[0] & !short(levels))
    }

    fn pick(&self) -> Pick {
        let Some(level) = self.bests.iter().rposition(|&digits| digits != 0) else {
            return Pick::default();
        };
        let digit = self.bests[level] & self.bests[level].wrapping_neg();
        let first = |mut bands: std::ops::Range<usize>| {
            let last = bands.end - 1;
            let tied = bands.find(|&band| self.of_band[band][level] & digit != 0);
            1 << tied.unwrap_or(last)
        };
        let bands = match level {
            0 => first(0..3) | first(3..6),
            _ => first(0..6),
        };
        Pick { digit, bands }
    }
}

/// A digit and the band through which it has two ways, or two bands that cross in a box. Both are
/// zero if there is nothing to guess.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pick {
    pub digit: Mask,
    bands: u8,
}

/// The cells in which the two branches of a pick lose its digit.
struct Losses {
    /// For each segment: it is off the first way, and off the other.
    off_ways: [[bool; 54]; 2],
    guessed_box: Option<usize>,
    /// The place in that box from which the first branch loses it. The other loses it before.
    later: usize,
}

pub struct BandGuess(pub Bands);

impl BandGuess {
    pub fn pick(&self, cells: &[Mask]) -> Pick {
        Scores::of(&self.0, cells).pick()
    }

    /// Makes two copies of a grid its two branches.
    pub fn split(&self, pick: Pick, mut branches: [&mut [Mask]; 2]) {
        let losses = self.losses(pick, branches[0]);
        for (branch, off_way) in branches.iter_mut().zip(losses.off_ways) {
            for (cells, _) in self.0.segments().iter().zip(off_way).filter(|it| it.1) {
                cells.iter().for_each(|&cell| branch[cell] &= !pick.digit);
            }
        }
        for (place, &cell) in self.cells_of(losses.guessed_box).iter().enumerate() {
            branches[usize::from(place < losses.later)][cell] &= !pick.digit;
        }
    }

    fn cells_of(&self, a_box: Option<usize>) -> &[usize] {
        a_box.map_or(&[], |it| self.0.boxes[it / 3][it % 3].as_flattened())
    }

    fn losses(&self, pick: Pick, cells: &[Mask]) -> Losses {
        let has_digit = |cell: &usize| cells[*cell] & pick.digit != 0;
        let (band, mut off_ways) = (pick.bands.trailing_zeros() as usize, [[false; 54]; 2]);
        if pick.bands.is_power_of_two() {
            let offers = |(part, &line): (usize, &usize)| {
                self.0.boxes[band][part][line].iter().any(has_digit)
            };
            let ways = Bands::WAYS.iter();
            let open = ways.filter(|way| way.iter().enumerate().all(offers));
            for off_way in &mut off_ways {
                off_way[9 * band..][..9].fill(true);
            }
            for (index, way) in open.enumerate() {
                for (part, line) in way.iter().enumerate() {
                    off_ways[index.min(1)][9 * band + 3 * part + line] = false;
                }
            }
        }
        let columns = (pick.bands >> 3).trailing_zeros() as usize;
        let guessed_box = (pick.bands.count_ones() == 2).then_some(3 * band + columns);
        let first = self.cells_of(guessed_box).iter().position(has_digit);
        Losses {
            off_ways,
            guessed_box,
            later: first.map_or(9, |place| place + 1),
        }
    }

    /// The circuit's registers, given each stage's `cells`, what the rounds of stages 4 and 5 have
    /// `kept` of them, and whether stage 5 `is_guess`.
    pub fn state<'a>(
        &self,
        cells: impl Fn(usize) -> &'a [Mask],
        [kept_4, kept_5]: [&[Mask]; 2],
        is_guess: bool,
        state: &mut Vec<u64>,
    ) {
        let points = self.0.boxes.map(|boxes| Points::of(&boxes, cells(1)));
        let points = points.each_ref();
        [points.map(|it| it.low), points.map(|it| it.high)].state(state);
        [points.map(|it| it.undecided), points.map(|it| it.two_ways)].state(state);

        let [scores_2, scores_3] = [2, 3].map(|stage| Scores::of(&self.0, cells(stage)));
        let [pick_3, pick_4, pick_5] = [3, 4, 5].map(|stage| self.pick(cells(stage)));
        let flags = |pick: Pick| [pick.digit != 0, pick.bands.is_power_of_two()];
        scores_2.of_band.state(state);
        scores_2.bests.state(state);
        scores_3.eligible().state(state);
        pick_3.digit.state(state);
        [flags(pick_3), flags(pick_4)].state(state);
        [pick_4.digit, pick_4.bands.into()].state(state);
        state.extend(kept_4.iter().map(|it| u64::from(it & pick_4.digit != 0)));

        let losses = self.losses(pick_5, kept_5);
        let mut later = vec![false; kept_5.len()];
        for &cell in self.cells_of(losses.guessed_box).iter().skip(losses.later) {
            later[cell] = true;
        }
        state.push(if is_guess { pick_5.digit.into() } else { 0 });
        losses.off_ways.state(state);
        state.extend((0..9).map(|it| u64::from(losses.guessed_box == Some(it))));
        later.state(state);
    }
}
