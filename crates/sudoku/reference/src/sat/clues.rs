//! Each clue as clauses.

use batsat::Lit;
use blinken_sudoku::{Clue, Geometry, Mask};

use super::formula::{Formula, Number};

pub fn encode(mut formula: Formula, holds: &[Vec<Lit>], geometry: &Geometry) {
    let digits = holds.iter().map(|cell| formula.digit(cell)).collect();
    let mut grid = Grid {
        formula,
        holds,
        digits,
        geometry,
        size: geometry.size(),
    };
    geometry.clues().iter().for_each(|clue| grid.add(clue));
}

struct Grid<'a, 'f> {
    formula: Formula<'f>,
    holds: &'a [Vec<Lit>],
    digits: Vec<Number>,
    geometry: &'a Geometry,
    size: usize,
}

type Relation<'a> = &'a dyn Fn(usize, usize) -> bool;

const NEIGHBOURS: &[[isize; 2]] = &[[0, 1], [1, 0]];

impl Grid<'_, '_> {
    fn add(&mut self, clue: &Clue) {
        let (size, regions) = (self.size, self.geometry.regions());
        let region = |index| Vec::from_iter((0..size * size).filter(|&it| regions[it] == index));
        let every = |first: usize, step| Vec::from_iter((0..size).map(|at| first + at * step));
        match clue {
            Clue::Diagonal { rises: true } => self.distinct(&every(size - 1, size - 1)),
            Clue::Diagonal { rises: false } => self.distinct(&every(0, size + 1)),
            Clue::DisjointGroups => {
                let regions: Vec<_> = (0..size).map(region).collect();
                for place in 0..size {
                    self.distinct(&Vec::from_iter(regions.iter().map(|it| it[place])));
                }
            }
            Clue::Antiknight => self.everywhere(&[[1, 2], [2, 1], [1, -2], [2, -1]]),
            Clue::Antiking => self.everywhere(&[[1, 1], [1, -1]]),
            Clue::Nonconsecutive => self.unmarked(is_dot, &|a, b| a.abs_diff(b) != 1),
            Clue::NegativeRatio(by) => self.unmarked(is_dot, &|a, b| a != b * by && b != a * by),
            Clue::NegativeXv => self.unmarked(is_xv, &|a, b| a + b != 5 && a + b != 10),
            Clue::GroupSquares(groups) => {
                for [corner, opposite] in self.pairs(&[[1, 1]]) {
                    for &group in groups {
                        self.some_in(&[corner, corner + 1, opposite - 1, opposite], group);
                    }
                }
            }

            Clue::ExtraRegion(cells) | Clue::Cage { cells, sum: None } => self.distinct(cells),
            Clue::Cage {
                cells,
                sum: Some(sum),
            } => self.set(cells, &|set| set.iter().sum::<usize>() == *sum),
            Clue::Quadruple { cells, digits } => {
                for &digit in digits {
                    let places = self.places(cells, digit);
                    let times = self.formula.count(places);
                    let wanted = digits.iter().filter(|&&it| it == digit).count();
                    let is_enough = self.formula.at_least(&times, wanted);
                    self.formula.require([is_enough]);
                }
            }
            Clue::Clone { cells, twins } => {
                for (&cell, &twin) in cells.iter().zip(twins) {
                    self.pair(cell, twin, &|a, b| a == b);
                }
            }
            Clue::Sum {
                cells,
                factors,
                total,
            } => {
                // Numbers are never negative, so each term goes to the side on which it is added.
                let [left, right] = [1, -1].map(|sign: i64| {
                    let terms = cells.iter().zip(factors).filter(|it| it.1 * sign > 0);
                    let term = |(&cell, factor): (&usize, &i64)| {
                        self.digits[cell].times(factor.unsigned_abs() as usize)
                    };
                    let constant = self.formula.constant((-total * sign).max(0) as usize);
                    let terms = Vec::from_iter(terms.map(term).chain([constant]));
                    self.formula.sum(&terms)
                });
                self.formula.equate(&left, &right);
            }
            Clue::EqualSums(lists) => self.equal_sums(lists.clone()),
            Clue::Count {
                cells,
                digit,
                times,
            } => {
                let found = self.formula.count(self.places(cells, *digit));
                self.formula.equate(&found, &self.formula.constant(*times));
            }

            &Clue::Odd(cell) => self.pair(cell, cell, &|digit, _| digit % 2 == 1),
            &Clue::Even(cell) => self.pair(cell, cell, &|digit, _| digit % 2 != 1),
            &Clue::Minimum(cell) => self.extreme(cell, Clue::Minimum, &|own, other| own < other),
            &Clue::Maximum(cell) => self.extreme(cell, Clue::Maximum, &|own, other| own > other),
            &Clue::RowIndexer(cell) => self.index(cell, &every(cell % size, size)),
            &Clue::ColumnIndexer(cell) => self.index(cell, &every(cell - cell % size, 1)),
            &Clue::BoxIndexer(cell) => self.index(cell, &region(regions[cell])),

            Clue::Difference { cells, by } => {
                self.along(cells, 1, &|a, b| a == b + by || b == a + by);
            }
            Clue::Ratio { cells, by } => self.along(cells, 1, &|a, b| a == b * by || b == a * by),
            Clue::Xv { cells, sum } => self.along(cells, 1, &|a, b| a + b == *sum),
            Clue::NoDifference { cells, by } => {
                self.along(cells, 1, &|a, b| a != b + by && b != a + by);
            }
            Clue::NoRatio { cells, by } => self.along(cells, 1, &|a, b| a != b * by && b != a * by),
            Clue::NoSum { cells, sum } => self.along(cells, 1, &|a, b| a + b != *sum),

            Clue::Thermometer(line) => self.along(line, 1, &|a, b| a < b),
            Clue::SlowThermometer(line) => self.along(line, 1, &|a, b| a <= b),
            Clue::Whispers { line, gap } => {
                self.along(line, 1, &|a, b| a >= b + gap || b >= a + gap);
            }
            Clue::Palindrome(line) => {
                for (&cell, &mirror) in line.iter().zip(line.iter().rev()) {
                    self.pair(cell, mirror, &|a, b| a == b);
                }
            }
            // A digit belongs to the third of the range in which its middle lies.
            Clue::Entropic(line) => self.cycle(line, 3, &|digit| (6 * digit - 3) / (2 * size)),
            Clue::Modular(line) => self.cycle(line, 3, &|digit| digit % 3),
            Clue::Nabner(line) => {
                for distance in 1..line.len() {
                    self.along(line, distance, &|a, b| a.abs_diff(b) >= 2);
                }
            }
            Clue::Renban(line) => self.set(line, &|set| set[set.len() - 1] - set[0] < set.len()),
            Clue::Between(line) => {
                let (last, rises) = (line.len() - 1, self.formula.variable());
                for &inner in &line[1..last] {
                    for (from, to) in [(line[0], inner), (inner, line[last])] {
                        self.pair_if(rises, from, to, &|a, b| a < b);
                        self.pair_if(!rises, from, to, &|a, b| a > b);
                    }
                }
            }
            Clue::DoubleArrow(line) => {
                let last = line.len() - 1;
                self.equal_sums([vec![line[0], line[last]], line[1..last].to_vec()]);
            }
            Clue::RegionSum(line) => {
                let mut cells = line.clone();
                if is_loop(line) {
                    cells.pop();
                    let is_home = |it: &&usize| regions[**it] == regions[line[0]];
                    let at_the_end = cells.iter().rev().take_while(is_home).count();
                    cells.rotate_right(at_the_end);
                }
                let stretches = cells.chunk_by(|&a, &b| regions[a] == regions[b]);
                self.equal_sums(stretches.map(<[_]>::to_vec));
            }
            Clue::Zipper(line) => {
                let pairs = (0..line.len() / 2).map(|at| vec![line[at], line[line.len() - 1 - at]]);
                let middle = (line.len() % 2 == 1).then(|| vec![line[line.len() / 2]]);
                self.equal_sums(middle.into_iter().chain(pairs));
            }
            Clue::Arrow { bulb, shaft } => {
                let places = (0..)
                    .map(|place| 10_usize.pow(place))
                    .zip(bulb.iter().rev());
                let terms = places.map(|(weight, &cell)| self.digits[cell].times(weight));
                let terms: Vec<_> = terms.collect();
                let (bulb, shaft) = (self.formula.sum(&terms), self.sum(shaft));
                self.formula.equate(&bulb, &shaft);
            }
            Clue::GroupLine { line, groups } => {
                for &cell in line {
                    self.some_in(&[cell], groups.iter().sum());
                }
                let own = |digit: usize| groups.iter().find(|&it| it >> (digit - 1) & 1 == 1);
                self.cycle(line, groups.len(), &|digit| {
                    own(digit).map_or(0, |&it| it.into())
                });
            }
            Clue::SumLine { line, sum } => self.sum_line(line, *sum),
            Clue::Lunchbox { line, sum } => self.lunchbox(line, *sum),
            Clue::Lockout { line, gap } => {
                let last = line.len() - 1;
                self.pair(line[0], line[last], &|a, b| a >= b + gap || b >= a + gap);
                for &inner in &line[1..last] {
                    let is_above = self.formula.variable();
                    for end in [line[0], line[last]] {
                        self.pair_if(is_above, inner, end, &|a, b| a > b);
                        self.pair_if(!is_above, inner, end, &|a, b| a < b);
                    }
                }
            }
            Clue::Sequence(line) => {
                for it in line.windows(3) {
                    self.equal_sums([vec![it[0], it[2]], vec![it[1], it[1]]]);
                }
            }

            Clue::LittleKiller { line, sum } => {
                let (line, sum) = (self.sum(line), self.formula.constant(*sum));
                self.formula.equate(&line, &sum);
            }
            Clue::Sandwich { line, sum } => {
                let ends = self
                    .places(line, 1)
                    .into_iter()
                    .zip(self.places(line, size));
                let crusts = Vec::from_iter(ends.map(|(a, b)| self.formula.any([a, b])));
                self.sandwich(line, &crusts, *sum);
            }
            Clue::XSum { line, sum } => {
                let first = &self.digits[line[0]];
                let is_counted = (1..=size).map(|place| self.formula.at_least(first, place));
                self.part_sums_to(line, is_counted.collect(), *sum);
            }
            Clue::Skyscraper { line, seen } => self.skyscraper(line, *seen),
            Clue::NumberedRoom { line, digit } => self.points(line[0], line, *digit),
        }
    }

    fn is(&self, cell: usize, digit: usize) -> Lit {
        self.holds[cell][digit - 1]
    }

    fn places(&self, cells: &[usize], digit: usize) -> Vec<Lit> {
        cells.iter().map(|&cell| self.is(cell, digit)).collect()
    }

    /// Under the condition, each digit of either cell needs a partner in the other.
    fn pair_if(&mut self, condition: Lit, one: usize, other: usize, allows: Relation) {
        let swapped = |a, b| allows(b, a);
        for (from, to, allows) in [(one, other, allows), (other, one, &swapped)] {
            for digit in 1..=self.size {
                let partners = (1..=self.size).filter(|&it| allows(digit, it));
                let mut clause = vec![!condition, !self.is(from, digit)];
                clause.extend(partners.map(|it| self.is(to, it)));
                self.formula.require(clause);
            }
        }
    }

    fn pair(&mut self, one: usize, other: usize, allows: Relation) {
        self.pair_if(self.formula.truth, one, other, allows);
    }

    /// Every two cells this far apart on the line.
    fn along(&mut self, line: &[usize], distance: usize, allows: Relation) {
        for stretch in line.windows(distance + 1) {
            self.pair(stretch[0], stretch[distance], allows);
        }
    }

    /// Cells fewer than `period` apart on the line are of different classes.
    fn cycle(&mut self, line: &[usize], period: usize, class: &dyn Fn(usize) -> usize) {
        for distance in 1..period {
            self.along(line, distance, &|a, b| class(a) != class(b));
            if is_loop(line) {
                let length = line.len() - 1;
                for from in (0..length).filter(|it| it + distance > length) {
                    let to = (from + distance) % length;
                    self.pair(line[from], line[to], &|a, b| class(a) != class(b));
                }
            }
        }
    }

    /// One of the cells has a digit of the group.
    fn some_in(&mut self, cells: &[usize], group: Mask) {
        let digits = (1..=self.size).filter(|it| group >> (it - 1) & 1 == 1);
        let places = Vec::from_iter(digits.flat_map(|it| self.places(cells, it)));
        self.formula.require(places);
    }

    fn differ(&mut self, one: usize, other: usize) {
        for digit in 1..=self.size {
            let clause = [!self.is(one, digit), !self.is(other, digit)];
            self.formula.require(clause);
        }
    }

    fn distinct(&mut self, cells: &[usize]) {
        for (index, &cell) in cells.iter().enumerate() {
            cells[..index].iter().for_each(|&it| self.differ(it, cell));
        }
        if cells.len() == self.size {
            for digit in 1..=self.size {
                self.formula.require(self.places(cells, digit));
            }
        }
    }

    /// Every pair of cells that one of the steps, down and across, joins.
    fn pairs(&self, steps: &[[isize; 2]]) -> Vec<[usize; 2]> {
        let size = self.size;
        let moved = |at: usize, by| at.checked_add_signed(by).filter(|&to| to < size);
        let from = |cell: usize| {
            steps.iter().filter_map(move |&[down, across]| {
                let to = moved(cell / size, down)? * size + moved(cell % size, across)?;
                Some([cell, to])
            })
        };
        (0..size * size).flat_map(from).collect()
    }

    fn everywhere(&mut self, steps: &[[isize; 2]]) {
        for [one, other] in self.pairs(steps) {
            self.differ(one, other);
        }
    }

    fn unmarked(&mut self, mark: fn(&Clue) -> Option<[usize; 2]>, allows: Relation) {
        let marked: Vec<_> = self.geometry.clues().iter().filter_map(mark).collect();
        let digits = (1..=self.size).flat_map(|a| (1..=self.size).map(move |b| (a, b)));
        let barred: Vec<_> = digits.filter(|&(a, b)| !allows(a, b)).collect();
        for [one, other] in self.pairs(NEIGHBOURS) {
            if !marked.contains(&[one, other]) && !marked.contains(&[other, one]) {
                for &(a, b) in &barred {
                    self.formula.require([!self.is(one, a), !self.is(other, b)]);
                }
            }
        }
    }

    fn extreme(&mut self, cell: usize, alike: fn(usize) -> Clue, allows: Relation) {
        for [one, other] in self.pairs(&[[0, 1], [1, 0], [0, -1], [-1, 0]]) {
            if one == cell && !self.geometry.clues().contains(&alike(other)) {
                self.pair(cell, other, allows);
            }
        }
    }

    fn index(&mut self, cell: usize, house: &[usize]) {
        let own = 1 + house.iter().take_while(|&&it| it != cell).count();
        self.points(cell, house, own);
    }

    /// The cell's digit is the place of `wanted` in the house.
    fn points(&mut self, cell: usize, house: &[usize], wanted: usize) {
        for (digit, &target) in (1..).zip(house) {
            let (points, is_there) = (self.is(cell, digit), self.is(target, wanted));
            self.formula.require([!points, is_there]);
            self.formula.require([points, !is_there]);
        }
    }

    fn sum(&mut self, cells: &[usize]) -> Number {
        let terms: Vec<_> = cells.iter().map(|&it| self.digits[it].clone()).collect();
        self.formula.sum(&terms)
    }

    fn equal_sums(&mut self, groups: impl IntoIterator<Item = Vec<usize>>) {
        let sums: Vec<_> = groups.into_iter().map(|it| self.sum(&it)).collect();
        for pair in sums.windows(2) {
            self.formula.equate(&pair[0], &pair[1]);
        }
    }

    /// Makes the digits that are `present` one of the allowed sets, each given in ascending order.
    /// Returns each set's size, and whether it is the one.
    fn choose(&mut self, present: &[Lit], allows: &dyn Fn(&[usize]) -> bool) -> Vec<(usize, Lit)> {
        let size = self.size;
        let of_bits = |bits: u32| Vec::from_iter((1..=size).filter(|it| bits >> (it - 1) & 1 == 1));
        let sets = (0..1 << size).map(of_bits).filter(|set| allows(set));
        let sets: Vec<_> = sets.map(|set| (set, self.formula.variable())).collect();
        for (digit, &is_present) in (1..).zip(present) {
            for (wanted, literal) in [(true, is_present), (false, !is_present)] {
                let alike = sets.iter().filter(|it| it.0.contains(&digit) == wanted);
                let alike: Vec<_> = alike.map(|it| it.1).collect();
                for &is_chosen in &alike {
                    self.formula.require([!is_chosen, literal]);
                }
                self.formula.require(alike.into_iter().chain([!literal]));
            }
        }
        sets.into_iter().map(|(set, it)| (set.len(), it)).collect()
    }

    /// The cells differ, and hold one of the allowed sets.
    fn set(&mut self, cells: &[usize], allows: &dyn Fn(&[usize]) -> bool) {
        self.distinct(cells);
        let places = Vec::from_iter((1..=self.size).map(|digit| self.places(cells, digit)));
        let present = Vec::from_iter(places.into_iter().map(|it| self.formula.any(it)));
        self.choose(&present, &|set| set.len() == cells.len() && allows(set));
    }

    /// The cells differ, and those that are counted have the sum.
    fn part_sums_to(&mut self, line: &[usize], is_counted: Vec<Lit>, sum: usize) {
        let present: Vec<_> = (0..self.size).map(|_| self.formula.variable()).collect();
        for (digit, &is_present) in (1..).zip(&present) {
            for (is_here, &counts) in self.places(line, digit).into_iter().zip(&is_counted) {
                self.formula.require([!is_here, !counts, is_present]);
                self.formula.require([!is_here, counts, !is_present]);
            }
            if line.len() < self.size {
                let places = self.places(line, digit);
                self.formula
                    .require(places.into_iter().chain([!is_present]));
            }
        }
        let length = self.formula.count(is_counted);
        for (count, is_chosen) in self.choose(&present, &|set| set.iter().sum::<usize>() == sum) {
            let count = self.formula.constant(count);
            self.formula.equate_if(is_chosen, &length, &count);
        }
    }

    fn sum_line(&mut self, line: &[usize], sum: usize) {
        let truth = self.formula.truth;
        // For each amount, whether the stretch has that much before the first cell.
        let first = Vec::from_iter((0..sum).map(|amount| match amount {
            _ if is_loop(line) => self.formula.variable(),
            0 => truth,
            _ => !truth,
        }));
        let (starts, one) = (self.formula.count(first.clone()), self.formula.constant(1));
        self.formula.equate(&starts, &one);
        let cells = &line[usize::from(is_loop(line))..];
        let mut before = first.clone();
        for (at, &cell) in cells.iter().enumerate() {
            let after = match at + 1 == cells.len() {
                true => first.clone(),
                false => (0..sum).map(|_| self.formula.variable()).collect(),
            };
            for (amount, &had) in before.iter().enumerate() {
                for digit in 1..=self.size {
                    let has = (amount + digit <= sum).then(|| after[(amount + digit) % sum]);
                    self.formula
                        .require([!had, !self.is(cell, digit), has.unwrap_or(!truth)]);
                }
            }
            before = after;
        }
    }

    fn lunchbox(&mut self, line: &[usize], sum: usize) {
        self.distinct(line);
        let places = Vec::from_iter((1..=self.size).map(|digit| self.places(line, digit)));
        let present = Vec::from_iter(places.into_iter().map(|it| self.formula.any(it)));
        let mut crusts = vec![!self.formula.truth; line.len()];
        for digit in 1..=self.size {
            let below = self.formula.any(present[..digit - 1].to_vec());
            let above = self.formula.any(present[digit..].to_vec());
            let is_extreme = !self.formula.both(below, above);
            for (crust, is_here) in crusts.iter_mut().zip(self.places(line, digit)) {
                let is_crust = self.formula.both(is_here, is_extreme);
                *crust = self.formula.any([*crust, is_crust]);
            }
        }
        self.sandwich(line, &crusts, sum);
    }

    /// The cells between the two that are crusts have the sum.
    fn sandwich(&mut self, line: &[usize], crusts: &[Lit], sum: usize) {
        let is_inside = |at: usize| {
            let before = self.formula.any(crusts[..at].to_vec());
            let after = self.formula.any(crusts[at + 1..].to_vec());
            self.formula.both(before, after)
        };
        let inside = (0..line.len()).map(is_inside).collect();
        self.part_sums_to(line, inside, sum);
    }

    fn skyscraper(&mut self, line: &[usize], seen: usize) {
        // For each height, whether a cell so far has reached it.
        let mut reached = vec![!self.formula.truth; self.size];
        let mut visible = Vec::new();
        for &cell in line {
            let mut records = Vec::new();
            for (height, reached) in (1..).zip(&mut reached) {
                let reaches = self.formula.at_least(&self.digits[cell], height);
                records.push(self.formula.both(reaches, !*reached));
                *reached = self.formula.any([*reached, reaches]);
            }
            visible.push(self.formula.any(records));
        }
        let (visible, seen) = (self.formula.count(visible), self.formula.constant(seen));
        self.formula.equate(&visible, &seen);
    }
}

fn is_loop(line: &[usize]) -> bool {
    line.len() >= 4 && line[0] == line[line.len() - 1]
}

fn is_dot(clue: &Clue) -> Option<[usize; 2]> {
    match *clue {
        Clue::Difference { cells, .. } | Clue::Ratio { cells, .. } => Some(cells),
        _ => None,
    }
}

fn is_xv(clue: &Clue) -> Option<[usize; 2]> {
    match *clue {
        Clue::Xv { cells, .. } => Some(cells),
        _ => None,
    }
}
