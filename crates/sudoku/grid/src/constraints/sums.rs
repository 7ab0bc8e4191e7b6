//! Linear equations, and those that follow from them because every unit has the same sum.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::{Geometry, UnitKind};

const KINDS: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Region];

/// Longer derived sums rarely bar a digit.
const LONGEST_OF_A_BLOCK: usize = 8;
const LONGEST_OF_A_BUNDLE: usize = 16;
/// Sums are derived from unions of up to so many regions.
const MOST_REGIONS: u32 = 4;
const MOST_BUNDLED: usize = 12;
/// The circuit compares a term of a sum with the two before it.
const LONGEST_RUN: usize = 3;

/// The cells' digits, each times its factor, add up to the total.
#[derive(Clone, Debug)]
pub struct Sum {
    /// The positive ones come first, and none is zero.
    pub factors: Vec<i64>,
    pub total: i64,
    /// Pairs of terms whose digits differ. They join runs of two or three terms in every way, and
    /// the factors of a run are all 1 or all -1.
    pub distinct: Vec<[usize; 2]>,
}

impl Sum {
    /// How far the total lies above the least that any digits give, and below the most.
    pub fn room(&self, size: usize) -> [i64; 2] {
        let ends = |factor: &i64| [*factor, factor * size as i64];
        let least: i64 = self.factors.iter().map(ends).map(|[a, b]| a.min(b)).sum();
        let most: i64 = self.factors.iter().map(ends).map(|[a, b]| a.max(b)).sum();
        [self.total - least, most - self.total]
    }

    /// Of the ways to fill the cells, how many give the total. Every factor is 1 or -1.
    fn ways(&self, size: usize) -> u128 {
        let Ok(room) = usize::try_from(self.room(size)[0]) else {
            return 0;
        };
        let mut ways = vec![1];
        for _ in &self.factors {
            let padded = [&vec![0; size - 1][..], &ways, &vec![0; size - 1]].concat();
            ways = padded.windows(size).map(|it| it.iter().sum()).collect();
        }
        ways.get(room).copied().unwrap_or(0)
    }
}

/// A [`Sum`] with its cells. Its first factor is positive, so equal ones compare equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    terms: BTreeMap<usize, i64>,
    total: i64,
}

impl Equation {
    pub fn new(terms: impl IntoIterator<Item = (usize, i64)>, total: i64) -> Self {
        let mut joined = BTreeMap::new();
        for (cell, factor) in terms {
            *joined.entry(cell).or_insert(0) += factor;
        }
        joined.retain(|_, factor| *factor != 0);
        let sign = joined.values().next().map_or(1, |first| first.signum());
        joined.values_mut().for_each(|factor| *factor *= sign);
        Self {
            terms: joined,
            total: total * sign,
        }
    }

    /// The cells, in the order of the sum's factors. Those known to `differ` are put side by side.
    pub fn split(&self, differ: impl Fn(usize, usize) -> bool) -> (Vec<usize>, Sum) {
        let joins = |run: &[usize], cell: usize| {
            let factor = self.terms[&cell];
            let fits = |&it: &usize| it < cell && self.terms[&it] == factor && differ(it, cell);
            factor.abs() == 1 && run.iter().all(fits)
        };
        let mut left = Vec::from_iter(self.terms.keys().copied());
        let mut runs = Vec::new();
        for length in (1..=LONGEST_RUN).rev() {
            while let Some(run) = extended(&[], length, &left, &joins) {
                left.retain(|cell| !run.contains(cell));
                runs.push(run);
            }
        }
        runs.sort_by_key(|run| self.terms[&run[0]] < 0);

        let (mut cells, mut distinct) = (Vec::new(), Vec::new());
        for run in runs {
            let first = cells.len();
            for cell in run {
                distinct.extend((first..cells.len()).map(|earlier| [earlier, cells.len()]));
                cells.push(cell);
            }
        }
        let sum = Sum {
            factors: cells.iter().map(|cell| self.terms[cell]).collect(),
            total: self.total,
            distinct,
        };
        (cells, sum)
    }

    /// Groups of its cells that share a unit and a factor, each with the sums that the others leave
    /// it. A group's digits differ, which the bounds of a [`Sum`] know only in part.
    pub fn groups(&self, geometry: &Geometry) -> Vec<(Vec<usize>, RangeInclusive<i64>)> {
        let size = geometry.size() as i64;
        let least = |cells: &[usize]| (1..=cells.len() as i64).sum::<i64>();
        let most = |cells: &[usize]| (size + 1) * cells.len() as i64 - least(cells);
        let by_units_of = |kind| {
            let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
            for (&cell, &factor) in &self.terms {
                let mut units = geometry.units().iter();
                let unit = units.position(|it| it.kind == kind && it.cells.contains(&cell));
                groups.entry((unit, factor)).or_default().push(cell);
            }
            let (mut rise, mut fall) = (self.total, -self.total);
            for ((_, factor), cells) in &groups {
                let ends = [factor * least(cells), factor * most(cells)];
                rise -= ends[0].min(ends[1]);
                fall += ends[0].max(ends[1]);
            }
            (rise, fall, groups)
        };
        let [(rise, fall, groups), ..] = {
            let mut ways = KINDS.map(by_units_of);
            ways.sort_by_key(|(rise, fall, _)| rise + fall);
            ways
        };
        let with_sums = |((_, factor), cells): ((_, i64), Vec<usize>)| {
            let (up, down) = if factor > 0 {
                (rise, fall)
            } else {
                (fall, rise)
            };
            let [up, down] = [up, down].map(|room| room.div_euclid(factor.abs()));
            let (least, most) = (least(&cells), most(&cells));
            (cells, least.max(most - down)..=most.min(least + up))
        };
        groups.into_iter().map(with_sums).collect()
    }

    fn has_all_of(&self, other: &Self) -> bool {
        let has = |cell, factor| self.terms.get(cell) == Some(&factor);
        let with_sign = |sign: i64| other.terms.iter().all(|(cell, it)| has(cell, sign * it));
        with_sign(1) || with_sign(-1)
    }

    /// What is left when each of `others` is taken away, if `takes` it. That is told how many of
    /// the other's terms would cancel, and how many it has.
    fn less(&self, others: &[Self], takes: impl Fn(usize, usize) -> bool) -> Self {
        let Self {
            mut terms,
            mut total,
        } = self.clone();
        for other in others {
            let cancelled = |sign: i64| {
                let cancels = |&(cell, it): &(&usize, &i64)| terms.get(cell) == Some(&(sign * it));
                other.terms.iter().filter(cancels).count()
            };
            let sign = if cancelled(1) >= cancelled(-1) { 1 } else { -1 };
            if takes(cancelled(sign), other.terms.len()) {
                for (&cell, factor) in &other.terms {
                    *terms.entry(cell).or_insert(0) -= sign * factor;
                }
                total -= sign * other.total;
            }
        }
        Self::new(terms, total)
    }
}

/// The first way to bring `run` to `length` with more of `cells`, each of which `joins` it.
fn extended(
    run: &[usize],
    length: usize,
    cells: &[usize],
    joins: &impl Fn(&[usize], usize) -> bool,
) -> Option<Vec<usize>> {
    if run.len() == length {
        return Some(run.to_vec());
    }
    let mut next = cells.iter().filter(|&&it| run.is_empty() || joins(run, it));
    next.find_map(|&cell| extended(&[run, &[cell]].concat(), length, cells, joins))
}

/// The equations most worth their gates, of those that follow from the `stated` ones.
pub fn derived(stated: &[Equation], geometry: &Geometry) -> Vec<Equation> {
    if stated.is_empty() {
        return Vec::new();
    }
    let size = geometry.size();
    let mostly = |cancelled, terms| 2 * cancelled > terms;
    // Regions first, since sums run across rows and columns.
    let units = geometry.units().iter().rev();
    let units = Vec::from_iter(units.map(|unit| of_units(&unit.cells, size)));

    let mut offers = BTreeSet::new();
    let mut offer = |whole: &Equation, rest: Equation, longest| {
        let is_plain = rest.terms.values().all(|factor| factor.abs() == 1);
        if is_plain && (1..=longest).contains(&rest.terms.len()) && rest != *whole {
            offers.insert(rest);
        }
    };
    for block in &blocks(geometry) {
        // Solvers call these innies, outies, and innies less outies.
        for takes in [
            |cancelled, all| cancelled == all,
            |cancelled, _| cancelled > 0,
            mostly,
        ] {
            offer(block, block.less(stated, takes), LONGEST_OF_A_BLOCK);
        }
    }
    // Lines that run side by side fill most of some regions between them.
    for bundle in &bundles(stated, geometry) {
        offer(bundle, bundle.less(&units, mostly), LONGEST_OF_A_BUNDLE);
    }
    // The chance that random digits have the sum, doubled for each term.
    let looseness = |it: &Equation| {
        let spare = (LONGEST_OF_A_BUNDLE - it.terms.len()) as u32;
        let sum = Sum {
            factors: it.terms.values().copied().collect(),
            total: it.total,
            distinct: Vec::new(),
        };
        (sum.ways(size) << it.terms.len()) * (size as u128).pow(spare)
    };
    let mut offers = Vec::from_iter(offers);
    offers.sort_by_cached_key(looseness);

    // A long sum that covers most of a unit says more without it, however much is left.
    let long = stated.iter().filter(|it| it.terms.len() > size);
    let shortened = long.map(|it| it.less(&units, mostly));
    let mut chosen = Vec::from_iter(shortened.filter(|it| !stated.contains(it)));

    let mut terms_left = geometry.cells() * 4 / 3;
    for offer in offers {
        let mut known = stated.iter().chain(&chosen);
        if known.any(|it| !it.terms.is_empty() && offer.has_all_of(it)) {
            continue;
        }
        let Some(left) = terms_left.checked_sub(offer.terms.len()) else {
            break;
        };
        terms_left = left;
        chosen.push(offer);
    }
    chosen
}

/// `cells` make up whole units.
fn of_units(cells: &[usize], size: usize) -> Equation {
    let total = cells.len() * (size + 1) / 2;
    Equation::new(cells.iter().map(|&cell| (cell, 1)), total as i64)
}

/// The sums of adjacent rows, of adjacent columns, and of a few regions.
fn blocks(geometry: &Geometry) -> Vec<Equation> {
    let size = geometry.size();
    let is_run = |set: u32| ((set >> set.trailing_zeros()) + 1).is_power_of_two();
    let mut blocks = Vec::new();
    for kind in KINDS {
        let units = Vec::from_iter(geometry.units().iter().filter(|it| it.kind == kind));
        let is_block = |&set: &u32| match kind {
            UnitKind::Region => set.count_ones() <= MOST_REGIONS,
            _ => is_run(set),
        };
        for set in (1..1 << size).filter(is_block) {
            let members = (0..size).filter(|index| set >> index & 1 == 1);
            let cells = members.flat_map(|index| units[index].cells.iter().copied());
            blocks.push(of_units(&Vec::from_iter(cells), size));
        }
    }
    blocks
}

/// Every two to four of the longest sums and the diagonals, added up.
fn bundles(stated: &[Equation], geometry: &Geometry) -> Vec<Equation> {
    let (size, units) = (geometry.size(), geometry.units().iter());
    let diagonals = units.filter(|it| it.kind == UnitKind::Diagonal);
    let diagonals = Vec::from_iter(diagonals.map(|it| of_units(&it.cells, size)));
    let sums = stated.iter().chain(&diagonals);
    let mut long = Vec::from_iter(sums.filter(|it| 2 * it.terms.len() > size + 1));
    long.sort_by_key(|it| Reverse(it.terms.len()));
    long.truncate(MOST_BUNDLED);
    let bundle = |set: u32| {
        let members = (0..long.len()).filter(|index| set >> index & 1 == 1);
        let members = members.map(|index| long[index]);
        let terms = members.clone().flat_map(|it| it.terms.clone());
        Equation::new(terms, members.map(|it| it.total).sum())
    };
    let sets = (0..1_u32 << long.len()).filter(|set| matches!(set.count_ones(), 2..=4));
    sets.map(bundle).collect()
}
