//! Whether a full grid keeps a clue, straight from the clue's wording. No solver uses this.

use super::clue::is_closed;
use super::{Clue, Geometry, Mask};

/// `grid` has each cell's digit, from 1, and already keeps the geometry's units.
pub fn keeps(grid: &[usize], clue: &Clue, geometry: &Geometry) -> bool {
    let size = geometry.size();
    let digits = |cells: &[usize]| -> Vec<usize> { cells.iter().map(|&it| grid[it]).collect() };
    let sum_of = |cells: &[usize]| digits(cells).iter().sum::<usize>();
    let steps = |line: &[usize], holds: &dyn Fn(usize, usize) -> bool| {
        digits(line).windows(2).all(|it| holds(it[0], it[1]))
    };
    // Whether any so many cells in a row are of different classes.
    let mixes = |line: &[usize], width: usize, class: &dyn Fn(usize) -> usize| {
        let mut classes: Vec<_> = digits(line).into_iter().map(class).collect();
        if is_closed(line) {
            (1..width).for_each(|at| classes.push(classes[at]));
        }
        classes.windows(classes.len().clamp(1, width)).all(differ)
    };
    let is_in = |group: Mask, digit: usize| group >> (digit - 1) & 1 == 1;
    // Whether every pair of cells so many rows and columns apart, either way round, `holds`.
    let apart = |distance: [usize; 2], holds: &dyn Fn(usize, usize) -> bool| {
        let is_pair = |a: usize, b: usize| {
            let (down, across) = ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
            distance == [down, across] || distance == [across, down]
        };
        (0..grid.len()).all(|a| (0..grid.len()).all(|b| !is_pair(a, b) || holds(a, b)))
    };
    let has = |clue: Clue| geometry.clues().contains(&clue);
    let has_dot = |a, b| {
        geometry.clues().iter().any(|clue| {
            matches!(clue, Clue::Difference { cells, .. } | Clue::Ratio { cells, .. }
                if cells.contains(&a) && cells.contains(&b))
        })
    };
    let has_xv = |a, b| {
        geometry.clues().iter().any(
            |clue| matches!(clue, Clue::Xv { cells, .. } if cells.contains(&a) && cells.contains(&b)),
        )
    };
    let those = |holds: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..grid.len()).filter(|&cell| holds(cell)).collect()
    };
    let regions = geometry.regions();
    let place = |cell: usize| those(&|it| it < cell && regions[it] == regions[cell]).len();
    let indexes = |cell: usize, house: Vec<usize>| house[grid[house[grid[cell] - 1]] - 1] == cell;

    match clue {
        Clue::Diagonal { rises } => differ(&digits(&those(&|cell| match rises {
            true => cell / size + cell % size == size - 1,
            false => cell / size == cell % size,
        }))),
        Clue::DisjointGroups => {
            let placed: Vec<_> = (0..grid.len()).map(|it| (place(it), grid[it])).collect();
            differ(&placed)
        }
        Clue::Antiknight => apart([1, 2], &|a, b| grid[a] != grid[b]),
        Clue::Antiking => apart([1, 1], &|a, b| grid[a] != grid[b]),
        Clue::Nonconsecutive => apart([0, 1], &|a, b| grid[a] + 1 != grid[b] || has_dot(a, b)),
        Clue::NegativeRatio(by) => apart([0, 1], &|a, b| grid[a] * by != grid[b] || has_dot(a, b)),
        Clue::NegativeXv => apart([0, 1], &|a, b| {
            !matches!(grid[a] + grid[b], 5 | 10) || has_xv(a, b)
        }),
        Clue::GroupSquares(groups) => {
            let corners = those(&|it| it / size + 1 < size && it % size + 1 < size);
            corners.into_iter().all(|it| {
                let square = digits(&[it, it + 1, it + size, it + size + 1]);
                let is_met = |&group: &Mask| square.iter().any(|&digit| is_in(group, digit));
                groups.iter().all(is_met)
            })
        }

        Clue::ExtraRegion(cells) => differ(&digits(cells)),
        Clue::Cage { cells, sum } => {
            differ(&digits(cells)) && sum.is_none_or(|sum| sum_of(cells) == sum)
        }
        Clue::Quadruple {
            cells,
            digits: wanted,
        } => wanted.iter().all(|digit| {
            let times = |among: &[usize]| among.iter().filter(|&it| it == digit).count();
            times(&digits(cells)) >= times(wanted)
        }),
        Clue::Clone { cells, twins } => digits(cells) == digits(twins),
        Clue::Sum {
            cells,
            factors,
            total,
        } => {
            let terms = digits(cells).into_iter().zip(factors);
            terms
                .map(|(digit, factor)| digit as i64 * factor)
                .sum::<i64>()
                == *total
        }
        Clue::EqualSums(lists) => agree(lists.iter().map(|it| sum_of(it))),
        Clue::Count {
            cells,
            digit,
            times,
        } => digits(cells).iter().filter(|&it| it == digit).count() == *times,

        &Clue::Odd(cell) => grid[cell] % 2 == 1,
        &Clue::Even(cell) => grid[cell].is_multiple_of(2),
        &Clue::Minimum(cell) => apart([0, 1], &|a, b| {
            a != cell || grid[a] < grid[b] || has(Clue::Minimum(b))
        }),
        &Clue::Maximum(cell) => apart([0, 1], &|a, b| {
            a != cell || grid[a] > grid[b] || has(Clue::Maximum(b))
        }),
        &Clue::RowIndexer(cell) => indexes(cell, those(&|it| it % size == cell % size)),
        &Clue::ColumnIndexer(cell) => indexes(cell, those(&|it| it / size == cell / size)),
        &Clue::BoxIndexer(cell) => indexes(cell, those(&|it| regions[it] == regions[cell])),

        Clue::Difference { cells, by } => steps(cells, &|a, b| a.abs_diff(b) == *by),
        Clue::Ratio { cells, by } => steps(cells, &|a, b| a.min(b) * by == a.max(b)),
        Clue::Xv { cells, sum } => sum_of(cells) == *sum,
        Clue::NoDifference { cells, by } => steps(cells, &|a, b| a.abs_diff(b) != *by),
        Clue::NoRatio { cells, by } => steps(cells, &|a, b| a.min(b) * by != a.max(b)),
        Clue::NoSum { cells, sum } => sum_of(cells) != *sum,

        Clue::Thermometer(line) => steps(line, &|a, b| a < b),
        Clue::SlowThermometer(line) => steps(line, &|a, b| a <= b),
        Clue::Whispers { line, gap } => steps(line, &|a, b| a.abs_diff(b) >= *gap),
        Clue::Palindrome(line) => digits(line).iter().eq(digits(line).iter().rev()),
        Clue::Entropic(line) => {
            let outer = (size + 1) / 3;
            mixes(line, 3, &|digit| {
                usize::from(digit > outer) + usize::from(digit > size - outer)
            })
        }
        Clue::Modular(line) => mixes(line, 3, &|digit| digit % 3),
        Clue::Nabner(line) => sorted(digits(line)).windows(2).all(|it| it[1] - it[0] > 1),
        Clue::Renban(line) => sorted(digits(line)).windows(2).all(|it| it[1] - it[0] == 1),
        Clue::Between(line) => {
            let (ends, inner) = ends_and_inner(line);
            let ends = sorted(digits(&ends));
            digits(inner).iter().all(|&it| ends[0] < it && it < ends[1])
        }
        Clue::DoubleArrow(line) => {
            let (ends, inner) = ends_and_inner(line);
            sum_of(&ends) == sum_of(inner)
        }
        Clue::RegionSum(line) => {
            let mut cells = line.clone();
            if is_closed(line) {
                // A loop is read from a cell at which it enters a region.
                let entry = line
                    .windows(2)
                    .position(|it| regions[it[0]] != regions[it[1]]);
                cells.remove(0);
                cells.rotate_left(entry.unwrap_or(0));
            }
            agree(
                cells
                    .chunk_by(|&a, &b| regions[a] == regions[b])
                    .map(sum_of),
            )
        }
        Clue::Zipper(line) => agree((0..line.len()).map(|at| match line.len() - 1 - at {
            mirror if mirror == at => grid[line[at]],
            mirror => grid[line[at]] + grid[line[mirror]],
        })),
        Clue::Arrow { bulb, shaft } => {
            digits(bulb).iter().fold(0, |high, low| 10 * high + low) == sum_of(shaft)
        }
        Clue::GroupLine { line, groups } => {
            let class = |digit| groups.iter().take_while(|&&it| !is_in(it, digit)).count();
            digits(line).into_iter().all(|it| class(it) < groups.len())
                && mixes(line, groups.len(), &class)
        }
        Clue::SumLine { line, sum } if is_closed(line) => {
            let ring = digits(&line[1..]);
            (0..ring.len()).any(|cut| falls_into(&[&ring[cut..], &ring[..cut]].concat(), *sum))
        }
        Clue::SumLine { line, sum } => falls_into(&digits(line), *sum),
        Clue::Lunchbox { line, sum } => {
            let (crusts, _) = ends_and_inner(&sorted(digits(line)));
            let mut slices = line.split(|&cell| crusts.contains(&grid[cell]));
            differ(&digits(line)) && slices.nth(1).map(sum_of) == Some(*sum)
        }
        Clue::Lockout { line, gap } => {
            let (ends, inner) = ends_and_inner(line);
            let ends = sorted(digits(&ends));
            let is_outside = |digit| digit < ends[0] || ends[1] < digit;
            ends[1] - ends[0] >= *gap && digits(inner).into_iter().all(is_outside)
        }
        Clue::Sequence(line) => agree(digits(line).windows(2).map(|it| size + it[1] - it[0])),

        Clue::LittleKiller { line, sum } => sum_of(line) == *sum,
        Clue::Sandwich { line, sum } => {
            let mut slices = line.split(|&cell| grid[cell] == 1 || grid[cell] == size);
            slices.nth(1).map(sum_of) == Some(*sum)
        }
        Clue::XSum { line, sum } => sum_of(&line[..grid[line[0]]]) == *sum,
        Clue::Skyscraper { line, seen } => {
            let heights = digits(line);
            let is_seen = |&at: &usize| heights[..at].iter().all(|&it| it < heights[at]);
            (0..size).filter(is_seen).count() == *seen
        }
        Clue::NumberedRoom { line, digit } => grid[line[grid[line[0]] - 1]] == *digit,
    }
}

fn differ<T: PartialEq>(items: &[T]) -> bool {
    (0..items.len()).all(|at| !items[..at].contains(&items[at]))
}

fn agree(mut sums: impl Iterator<Item = usize>) -> bool {
    let first = sums.next();
    sums.all(|sum| Some(sum) == first)
}

/// Whether the digits can be cut into stretches that each have the sum.
fn falls_into(digits: &[usize], sum: usize) -> bool {
    let add =
        |so_far: usize, &digit: &usize| Some(so_far + digit).filter(|&it| it != sum).unwrap_or(0);
    digits.iter().fold(0, add) == 0
}

fn sorted(mut digits: Vec<usize>) -> Vec<usize> {
    digits.sort_unstable();
    digits
}

fn ends_and_inner(line: &[usize]) -> ([usize; 2], &[usize]) {
    let last = line.len() - 1;
    ([line[0], line[last]], &line[1..last])
}
