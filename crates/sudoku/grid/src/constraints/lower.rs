//! What each clue means, in a few lines.

use super::builder::Builder;
use super::{Paths, mask_of, sets_with_sum};
use crate::{Clue, Geometry, Mask, UnitKind, is_closed};

pub fn lower(clue: &Clue, geometry: &Geometry, rules: &mut Builder) {
    let (size, clues) = (geometry.size(), geometry.clues());
    let units = |kind| {
        let units = geometry.units().iter();
        units.filter(move |it| it.kind == kind).map(|it| &it.cells)
    };
    // The cells so many rows and columns apart, either way round, in both orders.
    let apart = |[one, other]: [usize; 2]| {
        let pairs = (0..size.pow(4)).map(|it| [it / size.pow(2), it % size.pow(2)]);
        pairs.filter(move |[a, b]| {
            let gaps = [(a / size).abs_diff(b / size), (a % size).abs_diff(b % size)];
            gaps == [one, other] || gaps == [other, one]
        })
    };
    let without_dot = apart([0, 1]).filter(|pair| {
        !clues.iter().any(|it| {
            matches!(it, Clue::Difference { cells, .. } | Clue::Ratio { cells, .. } if joins(cells, pair))
        })
    });
    let without_xv = apart([0, 1]).filter(|pair| {
        let is_xv = |it: &Clue| matches!(it, Clue::Xv { cells, .. } if joins(cells, pair));
        !clues.iter().any(is_xv)
    });
    let beside = |cell: usize, alike: fn(usize) -> Clue| {
        apart([0, 1]).filter(move |&[a, b]| a == cell && !clues.contains(&alike(b)))
    };

    match clue {
        &Clue::Diagonal { rises } => {
            let column = |row| if rises { size - 1 - row } else { row };
            rules.distinct(&Vec::from_iter((0..size).map(|it| it * size + column(it))));
        }
        Clue::DisjointGroups => {
            for place in 0..size {
                rules.distinct(&Vec::from_iter(units(UnitKind::Region).map(|it| it[place])));
            }
        }
        Clue::Antiknight => rules.pairs(apart([1, 2]), |a, b| a != b),
        Clue::Antiking => rules.pairs(apart([1, 1]), |a, b| a != b),
        Clue::Nonconsecutive => rules.pairs(without_dot, |a, b| a + 1 != b),
        Clue::NegativeRatio(by) => rules.pairs(without_dot, |a, b| a * by != b),
        Clue::NegativeXv => rules.pairs(without_xv, |a, b| a + b != 5 && a + b != 10),
        Clue::GroupSquares(groups) => {
            let corners = (0..size * (size - 1)).filter(|it| it % size + 1 < size);
            let square = one_of_each(size, 4, groups);
            for it in corners {
                rules.paths(&[it, it + 1, it + size, it + size + 1], square.clone());
            }
        }

        Clue::ExtraRegion(cells) | Clue::Cage { cells, sum: None } => rules.distinct(cells),
        &Clue::Cage {
            ref cells,
            sum: Some(sum),
        } => {
            rules.distinct(cells);
            rules.sum(cells, sum);
        }
        Clue::Quadruple { cells, digits } => quadruple(rules, size, cells, digits),
        Clue::Clone { cells, twins } => {
            let pairs = cells.iter().zip(twins).map(|(&a, &b)| [a, b]);
            rules.pairs(pairs, |a, b| a == b);
        }
        Clue::Sum {
            cells,
            factors,
            total,
        } => {
            rules.equation(cells.iter().copied().zip(factors.iter().copied()), *total);
        }
        Clue::EqualSums(lists) => rules.equal_sums(lists),
        Clue::Count {
            cells,
            digit,
            times,
        } => rules.paths(cells, count(size, cells.len(), *digit, *times)),

        &Clue::Odd(cell) => rules.allow(&[cell], &|it| it[0] % 2 == 1),
        &Clue::Even(cell) => rules.allow(&[cell], &|it| it[0] % 2 == 0),
        &Clue::Minimum(cell) => rules.pairs(beside(cell, Clue::Minimum), |a, b| a < b),
        &Clue::Maximum(cell) => rules.pairs(beside(cell, Clue::Maximum), |a, b| a > b),
        &Clue::RowIndexer(cell) => indexer(rules, cell, units(UnitKind::Column)),
        &Clue::ColumnIndexer(cell) => indexer(rules, cell, units(UnitKind::Row)),
        &Clue::BoxIndexer(cell) => indexer(rules, cell, units(UnitKind::Region)),

        &Clue::Difference { cells, by } => rules.pairs([cells], |a, b| a.abs_diff(b) == by),
        &Clue::Ratio { cells, by } => rules.pairs([cells], |a, b| a * by == b || b * by == a),
        Clue::Xv { cells, sum } => rules.sum(cells, *sum),
        &Clue::NoDifference { cells, by } => rules.pairs([cells], |a, b| a.abs_diff(b) != by),
        &Clue::NoRatio { cells, by } => rules.pairs([cells], |a, b| a * by != b && b * by != a),
        &Clue::NoSum { cells, sum } => rules.pairs([cells], |a, b| a + b != sum),

        Clue::Thermometer(line) => rules.pairs(within(line, 1), |a, b| a < b),
        Clue::SlowThermometer(line) => rules.pairs(within(line, 1), |a, b| a <= b),
        Clue::Whispers { line, gap } => rules.pairs(within(line, 1), |a, b| a.abs_diff(b) >= *gap),
        Clue::Palindrome(line) => rules.pairs(mirrored(line), |a, b| a == b),
        Clue::Entropic(line) => {
            let third = (size + 1) / 3;
            let class = |digit| (digit <= third, digit + third > size);
            rules.pairs(in_runs(line, 3), |a, b| class(a) != class(b));
        }
        Clue::Modular(line) => rules.pairs(in_runs(line, 3), |a, b| a % 3 != b % 3),
        Clue::Nabner(line) => rules.pairs(within(line, line.len()), |a, b| a.abs_diff(b) > 1),
        Clue::Renban(line) => {
            let lowest = 1..(size + 2).saturating_sub(line.len());
            let run = |lowest| (lowest..lowest + line.len()).map(mask_of).sum::<Mask>();
            rules.pairs(within(line, line.len()), |a, b| a != b);
            rules.one_set(line, lowest.map(run).collect());
        }
        Clue::Between(line) => {
            let ([first, last], inner) = ends_and_inner(line);
            for &cell in inner {
                let is_between =
                    |it: &[usize]| it[0].min(it[2]) < it[1] && it[1] < it[0].max(it[2]);
                rules.allow(&[first, cell, last], &is_between);
            }
        }
        Clue::DoubleArrow(line) => {
            let (ends, inner) = ends_and_inner(line);
            rules.equal_sums(&[&ends[..], inner]);
        }
        Clue::RegionSum(line) => rules.equal_sums(&stretches(line, geometry.regions())),
        Clue::Zipper(line) => {
            let middle = (line.len() % 2 == 1).then(|| vec![line[line.len() / 2]]);
            rules.equal_sums(&Vec::from_iter(mirrored(line).map(Vec::from).chain(middle)));
        }
        Clue::Arrow { bulb, shaft } => {
            let places = bulb.iter().rev().zip(0..);
            let number = places.map(|(&cell, place)| (cell, -10_i64.pow(place)));
            rules.equation(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0);
        }
        Clue::GroupLine { line, groups } => {
            let group = |digit| groups.iter().position(|it| it & mask_of(digit) != 0);
            for &cell in line {
                rules.allow(&[cell], &|it| group(it[0]).is_some());
            }
            rules.pairs(in_runs(line, groups.len()), |a, b| group(a) != group(b));
        }
        Clue::SumLine { line, sum } => sum_line(rules, size, line, *sum),
        Clue::Lunchbox { line, sum } => {
            rules.distinct(line);
            rules.paths(line, sandwich(size, line.len(), *sum));
        }
        Clue::Lockout { line, gap } => {
            let ([first, last], inner) = ends_and_inner(line);
            rules.pairs([[first, last]], |a, b| a.abs_diff(b) >= *gap);
            for &cell in inner {
                rules.allow(&[first, cell, last], &|it| {
                    let (low, high) = (it[0].min(it[2]), it[0].max(it[2]));
                    high - low >= *gap && !(low..=high).contains(&it[1])
                });
            }
        }
        Clue::Sequence(line) => {
            for three in line.windows(3) {
                rules.equation(three.iter().copied().zip([1, -2, 1]), 0);
            }
        }

        Clue::LittleKiller { line, sum } => rules.sum(line, *sum),
        Clue::Sandwich { line, sum } => rules.paths(line, sandwich(size, size, *sum)),
        Clue::XSum { line, sum } => rules.paths(line, x_sum(size, *sum)),
        Clue::Skyscraper { line, seen } => rules.paths(line, skyscraper(size, *seen)),
        Clue::NumberedRoom { line, digit } => points_at(rules, line[0], line, *digit),
    }
}

fn joins(cells: &[usize; 2], pair: &[usize; 2]) -> bool {
    pair.iter().all(|cell| cells.contains(cell))
}

/// Each cell of a line with each of the next `steps`.
fn within(line: &[usize], steps: usize) -> impl Iterator<Item = [usize; 2]> {
    let after = move |at: usize| line[at + 1..].iter().take(steps);
    (0..line.len()).flat_map(move |at| after(at).map(move |&later| [line[at], later]))
}

/// Every two cells among any `width` in a row, which on a closed line may run across the join.
fn in_runs(line: &[usize], width: usize) -> Vec<[usize; 2]> {
    let mut line = line.to_vec();
    if is_closed(&line) {
        (1..width - 1).for_each(|at| line.push(line[at]));
    }
    within(&line, width - 1).collect()
}

/// The runs of a line within one region. The two ends of a closed line are one run.
fn stretches(line: &[usize], regions: &[usize]) -> Vec<Vec<usize>> {
    let runs = line.chunk_by(|&a, &b| regions[a] == regions[b]);
    let mut runs = Vec::from_iter(runs.map(Vec::from));
    if is_closed(line) && runs.len() > 1 {
        let last = runs.pop().unwrap_or_default();
        runs[0].splice(..1, last);
    }
    runs
}

/// Each cell of a line's first half with its mirror image.
fn mirrored(line: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..line.len() / 2).map(|at| [line[at], line[line.len() - 1 - at]])
}

fn ends_and_inner(line: &[usize]) -> ([usize; 2], &[usize]) {
    ([line[0], line[line.len() - 1]], &line[1..line.len() - 1])
}

/// The cell names a place in its unit exactly if that place names the cell.
fn indexer<'a>(rules: &mut Builder, cell: usize, units: impl Iterator<Item = &'a Vec<usize>>) {
    for unit in units {
        if let Some(own) = unit.iter().position(|&it| it == cell) {
            points_at(rules, cell, unit, own + 1);
        }
    }
}

/// The cell names the place of a digit in a whole unit.
fn points_at(rules: &mut Builder, cell: usize, unit: &[usize], digit: usize) {
    for (place, &other) in (1..).zip(unit) {
        rules.pairs([[cell, other]], |a, b| (a == place) == (b == digit));
    }
}

/// A state is the groups that have had no digit yet.
fn one_of_each(size: usize, length: usize, groups: &[Mask]) -> Paths {
    let step = |missing: &Vec<Mask>, _, digit| {
        let still = missing.iter().filter(|&it| it & mask_of(digit) == 0);
        Some(still.copied().collect())
    };
    Paths::new(size, length, [groups.to_vec()], step, Vec::is_empty)
}

/// A state is how often the digit is still to come.
fn count(size: usize, length: usize, digit: usize, times: usize) -> Paths {
    let step = |left: &usize, _, it: usize| left.checked_sub(usize::from(it == digit));
    Paths::new(size, length, [times], step, |&left| left == 0)
}

/// A state is the sum of the stretch so far.
fn sum_line(rules: &mut Builder, size: usize, line: &[usize], sum: usize) {
    let add = |so_far: &usize, _, digit: usize| Some((so_far + digit) % sum);
    let fit = |so_far: &usize, at, digit| add(so_far, at, digit).filter(|_| so_far + digit <= sum);
    if !is_closed(line) {
        return rules.paths(line, Paths::new(size, line.len(), [0], fit, |&it| it == 0));
    }
    // A loop may start within a stretch, and ends there if its total is a multiple of the sum.
    // Two graphs say so with far fewer states than one that remembers its start.
    let ring = &line[1..];
    rules.paths(ring, Paths::new(size, ring.len(), 0..sum, fit, |_| true));
    rules.paths(ring, Paths::new(size, ring.len(), [0], add, |&it| it == 0));
}

/// A state is the digits still to be found.
fn quadruple(rules: &mut Builder, size: usize, cells: &[usize], digits: &[usize]) {
    let step = |missing: &Vec<usize>, _, digit| {
        let mut missing = missing.clone();
        missing.extract_if(.., |it| *it == digit).next();
        Some(missing)
    };
    let paths = Paths::new(size, cells.len(), [digits.to_vec()], step, Vec::is_empty);
    rules.paths(cells, paths);
}

/// The crusts are the least and the greatest of so many cells, which differ. A state is those two,
/// the set between them, and how many cells of the sandwich have passed.
fn sandwich(size: usize, cells: usize, sum: usize) -> Paths {
    let inside = |[low, high]: [usize; 2]| (low + 1..high).map(mask_of).sum::<Mask>();
    let crusts = (1..=size).flat_map(|low| (low + cells - 1..=size).map(move |high| [low, high]));
    let fillings = sets_with_sum(size, sum);
    let starts = crusts.flat_map(|ends| {
        let (crusts, inside) = (mask_of(ends[0]) | mask_of(ends[1]), inside(ends));
        let fitting = fillings.iter().filter(move |&it| it & !inside == 0);
        fitting.map(move |&filling| ([crusts, filling, inside & !filling], 0))
    });
    let step = |&(sets, passed): &([Mask; 3], u32), _, digit| {
        let [crusts, filling, others] = sets;
        let (digit, length) = (mask_of(digit), filling.count_ones() + 2);
        if digit & others != 0 {
            return (passed == 0 || passed == length).then_some((sets, passed));
        }
        let is_end = passed == 0 || passed + 1 == length;
        let wanted = if is_end { crusts } else { filling };
        (passed < length && digit & wanted != 0).then_some((sets, passed + 1))
    };
    let is_whole =
        |([_, filling, _], passed): &([Mask; 3], u32)| *passed == filling.count_ones() + 2;
    Paths::new(size, cells, starts, step, is_whole)
}

/// A state is the set that is summed.
fn x_sum(size: usize, sum: usize) -> Paths {
    let step = |&set: &Mask, at: usize, digit: usize| {
        let count = set.count_ones() as usize;
        let is_summed = set & mask_of(digit) != 0;
        (is_summed == (at < count) && (digit == count) == (at == 0)).then_some(set)
    };
    Paths::new(size, size, sets_with_sum(size, sum), step, |_| true)
}

/// A state is the tallest digit so far, and how many have been seen.
fn skyscraper(size: usize, seen: usize) -> Paths {
    let step = |&(tallest, count): &(usize, usize), at: usize, digit: usize| {
        let next = (tallest.max(digit), count + usize::from(digit > tallest));
        (digit != tallest && next.0 > at).then_some(next)
    };
    Paths::new(size, size, [(0, 0)], step, |it| it.1 == seen)
}
