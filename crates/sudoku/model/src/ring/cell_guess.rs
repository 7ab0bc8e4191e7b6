//! The ring's choice of the cell to guess in, on a grid that has no bands.

use blinken_hdl::State;
use blinken_sudoku::{Geometry, Mask, UnitKind};

use crate::rules::is_open;

struct Member {
    cell: usize,
    /// The places in its region that are on its row or column, itself apart.
    on_lines: Mask,
}

pub struct CellGuess {
    regions: Vec<Vec<Member>>,
}

impl CellGuess {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let members = |cells: &[usize]| {
            let member = |&cell: &usize| {
                let is_on_line =
                    |other| (other / size == cell / size) != (other % size == cell % size);
                let places = (0..size).filter(|&place| is_on_line(cells[place]));
                let on_lines = places.map(|place| 1 << place).sum();
                Member { cell, on_lines }
            };
            cells.iter().map(member).collect()
        };
        let units = geometry.units().iter();
        let regions = units.filter(|unit| unit.kind == UnitKind::Region);
        Self {
            regions: regions.map(|region| members(&region.cells)).collect(),
        }
    }

    /// Tells `scored` of every open cell, region by region: its region, place, number and score.
    ///
    /// A pair scores more than a wider cell, and the more the fewer misfits it has: cells of its
    /// region that are open on its lines, or closed off them.
    #[inline]
    fn survey(&self, cells: &[Mask], mut scored: impl FnMut(usize, usize, usize, Mask)) {
        let size = self.regions.len() as u32;
        for (region, members) in self.regions.iter().enumerate() {
            let flags = members.iter().rev().map(|it| is_open(cells[it.cell]));
            let open = flags.fold(0, |open: Mask, flag| open << 1 | Mask::from(flag));
            let mut unscored = open;
            while unscored != 0 {
                let place = unscored.trailing_zeros() as usize;
                unscored &= unscored - 1;
                let Member { cell, on_lines } = members[place];
                let score = if is_open(cells[cell] & (cells[cell] - 1)) {
                    1
                } else {
                    let misfits = size - (open ^ on_lines).count_ones();
                    ((1 << (size / 2)) - (1 << misfits.clamp(1, size / 2))) << 1 | 0b11
                };
                scored(region, place, cell, score);
            }
        }
    }

    /// The first open cell with the best score.
    pub fn pick(&self, cells: &[Mask]) -> Option<usize> {
        let (mut picked, mut best) = (None, 0);
        self.survey(cells, |_, _, cell, score| {
            if score > best {
                (picked, best) = (Some(cell), score);
            }
        });
        picked
    }

    /// The circuit's registers up to stage 4, given each stage's `cells`.
    pub fn state<'a>(&self, cells: impl Fn(usize) -> &'a [Mask], state: &mut Vec<u64>) {
        state.extend(cells(1).iter().map(|it| u64::from(it.count_ones() > 2)));
        let [picks_2, picks_3, picks_4] = [2, 3, 4].map(|stage| PickStages::of(self, cells(stage)));
        let best = picks_4.bests.iter().copied().max().unwrap_or(0);
        let regions = picks_4.bests.iter().enumerate();
        let leaders = regions.map(|(region, &score)| u64::from(score == best) << region);
        picks_2.scores.state(state);
        picks_3.eligible.state(state);
        picks_3.bests.state(state);
        picks_4.offers.state(state);
        state.extend([leaders.sum::<u64>(), (best != 0).into()]);
    }
}

/// The steps by which the circuit comes to its pick.
struct PickStages {
    /// For each cell: its score, and whether that is its region's best.
    scores: Vec<Mask>,
    eligible: Vec<bool>,
    /// For each region: its best score, and the first place that has it.
    bests: Vec<Mask>,
    offers: Vec<Mask>,
}

impl PickStages {
    fn of(picker: &CellGuess, cells: &[Mask]) -> Self {
        let size = cells.len().isqrt();
        let mut picks = Self {
            scores: vec![0; cells.len()],
            eligible: vec![false; cells.len()],
            bests: vec![0; size],
            offers: vec![0; size],
        };
        picker.survey(cells, |region, place, cell, score| {
            picks.scores[cell] = score;
            if score > picks.bests[region] {
                (picks.bests[region], picks.offers[region]) = (score, 1 << place);
            }
        });
        picker.survey(cells, |region, _, cell, score| {
            picks.eligible[cell] = score == picks.bests[region];
        });
        picks
    }
}
