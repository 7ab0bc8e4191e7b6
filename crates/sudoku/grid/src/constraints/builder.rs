//! Collects what the clues say, and picks the cheapest kind of constraint that says it well.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::sums::{Equation, derived};
use super::{Constraint, Kind, Paths, Sets, mask_of, sets_with_sum};
use crate::{Geometry, Mask, Puzzle};

/// A sum of so few cells is tabled, which is exact and no larger than its adders.
const LONGEST_TABLED_SUM: usize = 3;
/// A cage with more ways to make its sum gets adders. At 9x9 there are at most 12.
const MOST_SETS: usize = 64;
/// How many masks a [`Sets`] may give to cells outside it.
const MOST_OUTSIDE_MASKS: usize = 16;

pub struct Builder<'a> {
    geometry: &'a Geometry,
    /// For each cell, the others in its units.
    peers: Vec<BTreeSet<usize>>,
    /// For each digit of the first cell, the digits that the second may have. A cell with a rule of
    /// its own is its own second.
    pairs: BTreeMap<[usize; 2], Vec<Mask>>,
    sets: BTreeSet<(Vec<usize>, Vec<Mask>)>,
    equations: BTreeSet<Equation>,
    finished: Vec<Constraint>,
}

impl<'a> Builder<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let peers_of = |cell: usize| {
            let units = geometry.units().iter();
            let own = units.filter(|unit| unit.cells.contains(&cell));
            let cells = own.flat_map(|unit| unit.cells.iter().copied());
            cells.filter(|&other| other != cell).collect()
        };
        Self {
            geometry,
            peers: (0..geometry.cells()).map(peers_of).collect(),
            pairs: BTreeMap::new(),
            sets: BTreeSet::new(),
            equations: BTreeSet::new(),
            finished: Vec::new(),
        }
    }

    /// The digits of each pair of cells are such that this `holds`.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [usize; 2]>,
        holds: impl Fn(usize, usize) -> bool,
    ) {
        let size = self.geometry.size();
        for [a, b] in pairs {
            for (cells, is_forward) in [([a, b], true), ([b, a], false)] {
                let usual = self.unconstrained(cells);
                let allows = self.pairs.entry(cells).or_insert(usual);
                for (own, allowed) in (1..).zip(allows) {
                    let fits = |&it: &usize| match is_forward {
                        true => holds(own, it),
                        false => holds(it, own),
                    };
                    *allowed &= (1..=size).filter(fits).map(mask_of).sum::<Mask>();
                }
            }
        }
    }

    /// The same for one cell or a few. Every way to fill them is tried.
    pub fn allow(&mut self, cells: &[usize], holds: &dyn Fn(&[usize]) -> bool) {
        match *cells {
            [] => self.pairs([[0, 0]], |_, _| holds(&[])),
            [cell] => self.pairs([[cell, cell]], |digit, _| holds(&[digit])),
            [a, b] => self.pairs([[a, b]], |a, b| holds(&[a, b])),
            _ => {
                let step = |earlier: &Vec<usize>, at: usize, digit| {
                    let mut others = cells.iter().zip(earlier);
                    let fits = others.all(|(&cell, &it)| match it == digit {
                        true => !self.differ(cell, cells[at]),
                        false => cell != cells[at],
                    });
                    fits.then(|| [&earlier[..], &[digit]].concat())
                };
                let size = self.geometry.size();
                let paths = Paths::new(size, cells.len(), [Vec::new()], step, |it| holds(it));
                self.paths(cells, paths);
            }
        }
    }

    pub fn distinct(&mut self, cells: &[usize]) {
        for (at, &cell) in cells.iter().enumerate() {
            self.pairs(cells[..at].iter().map(|&it| [it, cell]), |a, b| a != b);
        }
        if cells.len() == self.geometry.size() {
            self.one_set(cells, vec![Puzzle::all_digits(cells.len())]);
        }
    }

    /// The cells hold one of these sets, each of which has a digit for every cell.
    pub fn one_set(&mut self, cells: &[usize], sets: Vec<Mask>) {
        if sets.is_empty() {
            return self.allow(&[], &|_| false);
        }
        // A table of pairs is exact, and the sets still speak to cells outside.
        if let [a, b] = *cells {
            self.pairs([[a, b]], |a, b| sets.contains(&(mask_of(a) | mask_of(b))));
        }
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        self.sets.insert((cells, sets));
    }

    pub fn paths(&mut self, cells: &[usize], paths: Paths) {
        match paths.edges.is_empty() {
            true => self.allow(&[], &|_| false),
            false => self.finish_on(cells, Kind::Paths(paths)),
        }
    }

    pub fn sum(&mut self, cells: &[usize], total: usize) {
        self.equation(cells.iter().map(|&cell| (cell, 1)), total as i64);
    }

    /// Every group of cells has the sum of the smallest.
    pub fn equal_sums(&mut self, groups: &[impl AsRef<[usize]>]) {
        let groups = groups.iter().map(AsRef::as_ref);
        let smallest = groups.clone().min_by_key(|it| it.len()).unwrap_or_default();
        for group in groups {
            let less = smallest.iter().map(|&cell| (cell, -1));
            self.equation(group.iter().map(|&cell| (cell, 1)).chain(less), 0);
        }
    }

    /// The digits, each times its factor, add up to `total`.
    pub fn equation(&mut self, terms: impl IntoIterator<Item = (usize, i64)>, total: i64) {
        let equation = Equation::new(terms, total);
        if equation != Equation::new([], 0) {
            self.equations.insert(equation);
        }
    }

    pub fn finish(mut self) -> Vec<Constraint> {
        let stated = Vec::from_iter(std::mem::take(&mut self.equations));
        for equation in stated.iter().chain(&derived(&stated, self.geometry)) {
            self.finish_equation(equation);
        }
        for (cells, sets) in std::mem::take(&mut self.sets) {
            self.finish_sets(cells, sets);
        }
        // One copy of a table serves all the cells that it is about.
        let mut tables: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (&[cell, other], allows) in &self.pairs {
            if *allows != self.unconstrained([cell, other]) {
                let key = (cell, allows.clone());
                tables.entry(key).or_default().push(other);
            }
        }
        let pairs = tables
            .into_iter()
            .map(|((cell, allows), others)| Constraint {
                kind: Kind::Pairs(allows),
                cells: vec![cell],
                targets: vec![others],
            });
        pairs.chain(self.finished).collect()
    }

    fn finish_equation(&mut self, equation: &Equation) {
        let size = self.geometry.size();
        let (cells, sum) = equation.split(|a, b| self.differ(a, b));
        if sum.room(size).iter().any(|&room| room < 0) {
            return self.allow(&[], &|_| false);
        }
        let all_differ = |(at, &a): (usize, &usize)| cells[..at].iter().all(|&b| self.differ(a, b));
        let is_cage = cells.len() > 1
            && sum.factors.iter().all(|&factor| factor == 1)
            && cells.iter().enumerate().all(all_differ);
        let sets = is_cage.then(|| Vec::from_iter(self.sets_of(&cells, sum.total)));
        let sets = sets.filter(|sets| sets.len() <= MOST_SETS);
        if cells.len() <= LONGEST_TABLED_SUM {
            self.allow(&cells, &|digits| {
                let terms = digits.iter().zip(&sum.factors);
                terms.map(|(&it, factor)| it as i64 * factor).sum::<i64>() == sum.total
            });
        } else if sets.is_none() {
            self.finish_on(&cells, Kind::Sum(sum));
            for (group, sums) in equation.groups(self.geometry) {
                self.narrow_group(&group, sums);
            }
        }
        if let Some(sets) = sets {
            self.one_set(&cells, sets);
        }
    }

    /// The cells differ and have one of the sums. That gets gates if it leaves few sets.
    fn narrow_group(&mut self, cells: &[usize], sums: RangeInclusive<i64>) {
        if let [_] = cells {
            return self.allow(cells, &|digits| sums.contains(&(digits[0] as i64)));
        }
        let size = self.geometry.size();
        let sets = sums.flat_map(|sum| self.sets_of(cells, sum));
        let sets = Vec::from_iter(sets.take(size));
        if sets.len() < size && cells.len() < size {
            self.one_set(cells, sets);
        }
    }

    fn sets_of(&self, cells: &[usize], sum: i64) -> impl Iterator<Item = Mask> {
        let sets = sets_with_sum(self.geometry.size(), sum as usize).into_iter();
        sets.filter(|set| set.count_ones() as usize == cells.len())
    }

    fn finish_sets(&mut self, cells: Vec<usize>, sets: Vec<Mask>) {
        let all = Puzzle::all_digits(cells.len());
        let mut outside: BTreeMap<(u32, Mask), Vec<usize>> = BTreeMap::new();
        for other in (0..self.geometry.cells()).filter(|it| !cells.contains(it)) {
            let unseen = (0..cells.len()).filter(|&at| !self.differ(other, cells[at]));
            let unseen: Mask = unseen.map(|at| 1 << at).sum();
            if (all & !unseen).count_ones() > 1 {
                let key = (unseen.count_ones(), unseen);
                outside.entry(key).or_default().push(other);
            }
        }
        let own = (0..cells.len()).map(|at| (all & !(1 << at), vec![cells[at]]));
        let outside = outside.into_iter().take(MOST_OUTSIDE_MASKS);
        let outside = outside.map(|((_, unseen), others)| (unseen, others));
        let (elsewhere, targets) = own.chain(outside).unzip();
        self.finished.push(Constraint {
            kind: Kind::Sets(Sets { sets, elsewhere }),
            cells,
            targets,
        });
    }

    fn finish_on(&mut self, cells: &[usize], kind: Kind) {
        self.finished.push(Constraint {
            kind,
            cells: cells.to_vec(),
            targets: cells.iter().map(|&cell| vec![cell]).collect(),
        });
    }

    /// What the units alone allow in a pair of cells.
    fn unconstrained(&self, [a, b]: [usize; 2]) -> Vec<Mask> {
        let size = self.geometry.size();
        let allowed = |digit| match self.peers[a].contains(&b) {
            true => Puzzle::all_digits(size) & !mask_of(digit),
            false if a == b => mask_of(digit),
            false => Puzzle::all_digits(size),
        };
        (1..=size).map(allowed).collect()
    }

    /// By a unit, or by what has been said so far.
    fn differ(&self, a: usize, b: usize) -> bool {
        let never_equal =
            |allows: &Vec<Mask>| (1..).zip(allows).all(|(d, it)| it & mask_of(d) == 0);
        self.peers[a].contains(&b) || self.pairs.get(&[a, b]).is_some_and(never_equal)
    }
}
