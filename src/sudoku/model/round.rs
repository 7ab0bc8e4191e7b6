//! One round of every rule, on the whole grid at once.
//!
//! Each cell keeps a copy of its segments' values: its row's in the first layer of a sheet, its
//! column's in the second, and any others after those. So every rule works lane by lane.

use multiversion::multiversion;

use super::wiring::{Block, LANES, Sheet, Wiring, each};
use crate::sudoku::{Geometry, Mask, Puzzle, Segment, Segments};

/// Each cell's candidates, and then empty lanes to the end of a block.
pub type Grid = Vec<Block>;

pub fn empty_grid(cells: usize) -> Grid {
    vec![[0; LANES]; cells.div_ceil(LANES)]
}

#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// Some cell has lost a candidate.
    pub changed: bool,
    /// Some cell has none left, or is forced to two digits.
    pub failed: bool,
}

/// The segments of one block of cells in one layer.
#[derive(Clone)]
struct Part {
    /// All digits, and the segment's length. A lane without a segment has none, and is never full.
    digits: Block,
    length: Block,
    own_cells: Wiring,
    rest_of_line: Wiring,
    rest_of_region: Wiring,
}

#[derive(Clone)]
pub struct Round {
    parts: Vec<Part>,
    /// Where each segment's values are in a sheet.
    homes: Vec<usize>,
    candidates: Sheet,
    placed: Sheet,
    offered: Sheet,
    claimed: Sheet,
    locked: Sheet,
    barred: Sheet,
}

impl Round {
    pub fn new(geometry: &Geometry) -> Self {
        let segments = Segments::of(geometry);
        let blocks = geometry.cells().div_ceil(LANES);
        let layers = segments.of_cell.iter().map(Vec::len).max().unwrap_or(0);
        let segment_at = |place: usize| {
            let (layer, cell) = (place / (blocks * LANES), place % (blocks * LANES));
            segments.of_cell.get(cell)?.get(layer).copied()
        };
        let mut copies = vec![Vec::new(); segments.all.len()];
        for place in 0..layers * blocks * LANES {
            if let Some(segment) = segment_at(place) {
                copies[segment].push(place);
            }
        }
        let all_digits = Puzzle::all_digits(geometry.size());
        let part = |block: usize| {
            let own = |lane| segment_at(block * LANES + lane).map(|index| &segments.all[index]);
            let wiring = |inputs: &dyn Fn(&Segment) -> Vec<Vec<usize>>| {
                Wiring::new(|lane| own(lane).map_or(Vec::new(), inputs))
            };
            let places = |others: &[usize]| others.iter().map(|&it| copies[it].clone()).collect();
            Part {
                digits: each(|lane| own(lane).map_or(0, |_| all_digits)),
                length: each(|lane| own(lane).map_or(Mask::MAX, |it| it.cells.len() as Mask)),
                own_cells: wiring(&|it| it.cells.iter().map(|&cell| vec![cell]).collect()),
                rest_of_line: wiring(&|it| places(&it.rest_of_line)),
                rest_of_region: wiring(&|it| places(&it.rest_of_region)),
            }
        };
        Self {
            parts: (0..layers * blocks).map(part).collect(),
            homes: copies.iter().map(|places| places[0]).collect(),
            candidates: Sheet::new(blocks),
            placed: Sheet::new(blocks),
            offered: Sheet::new(layers * blocks),
            claimed: Sheet::new(layers * blocks),
            locked: Sheet::new(layers * blocks),
            barred: Sheet::new(layers * blocks),
        }
    }

    /// Writes what the rules leave of `cells` to `kept`.
    pub fn run(&mut self, cells: &[Block], kept: &mut [Block]) -> Outcome {
        apply_rules(self, cells, kept)
    }

    /// For each segment, the digits that it locked in the last run.
    pub fn locked(&self) -> impl Iterator<Item = Mask> {
        self.homes.iter().map(|&place| self.locked.at(place))
    }

    /// For each segment, the digits that it barred.
    pub fn barred(&self) -> impl Iterator<Item = Mask> {
        self.homes.iter().map(|&place| self.barred.at(place))
    }

    /// The digits that a cell was forced to.
    pub fn forced(&self, cell: usize) -> Mask {
        self.locked.at(cell) & self.locked.at(self.candidates.places() + cell)
    }
}

/// It has two or more digits.
#[inline(always)]
pub fn is_open(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

#[inline(always)]
fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}

#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn apply_rules(round: &mut Round, cells: &[Block], kept: &mut [Block]) -> Outcome {
    for (block, masks) in cells.iter().enumerate() {
        *round.candidates.block(block) = *masks;
        *round.placed.block(block) = each(|lane| masks[lane] & all_if(!is_open(masks[lane])));
    }
    for (block, part) in round.parts.iter().enumerate() {
        *round.offered.block(block) = part.own_cells.any(&round.candidates);
    }
    // A segment locks what has no other place in its line or region, and also claims its singles.
    for (block, part) in round.parts.iter().enumerate() {
        let in_line = part.rest_of_line.any(&round.offered);
        let in_region = part.rest_of_region.any(&round.offered);
        let locked = each(|lane| part.digits[lane] & !(in_line[lane] & in_region[lane]));
        let held = part.own_cells.any(&round.placed);
        *round.locked.block(block) = locked;
        *round.claimed.block(block) = each(|lane| locked[lane] | held[lane]);
    }
    // It bars what its rivals claim, and if its locks fill it, everything else.
    for (block, part) in round.parts.iter().enumerate() {
        let in_line = part.rest_of_line.any(&round.claimed);
        let in_region = part.rest_of_region.any(&round.claimed);
        let locked = *round.locked.block(block);
        *round.barred.block(block) = each(|lane| {
            let full = all_if(locked[lane].count_ones() as Mask >= part.length[lane]);
            in_line[lane] | in_region[lane] | (full & part.digits[lane] & !locked[lane])
        });
    }
    // A cell keeps what none of its segments bars, and if two lock a digit, only that.
    let (mut lost, mut broken) = ([0; LANES], [0; LANES]);
    for (block, (masks, kept)) in cells.iter().zip(kept).enumerate() {
        let row = *round.locked.block(block);
        let column = *round.locked.block(cells.len() + block);
        let forced = each(|lane| row[lane] & column[lane]);
        let mut left = each(|lane| masks[lane] & (forced[lane] | all_if(forced[lane] == 0)));
        for layer in (block..round.parts.len()).step_by(cells.len()) {
            let barred = round.barred.block(layer);
            left = each(|lane| left[lane] & !barred[lane]);
        }
        let digits = &round.parts[block].digits;
        let fails = |lane: usize| all_if(left[lane] == 0) | all_if(is_open(forced[lane]));
        lost = each(|lane| lost[lane] | (masks[lane] ^ left[lane]));
        broken = each(|lane| broken[lane] | (digits[lane] & fails(lane)));
        *kept = left;
    }
    Outcome {
        changed: lost != [0; LANES],
        failed: broken != [0; LANES],
    }
}
