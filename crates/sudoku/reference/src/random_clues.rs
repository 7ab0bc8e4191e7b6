//! Seeded random variant rules, for tests.

use std::sync::atomic::AtomicU64;

use blinken_sudoku::{Clue, Geometry, Limits, Mask, Puzzle, check};
use fastrand::Rng;

use crate::sat;

/// One clue of each kind, anywhere in the grid. Some may be kept by no grid.
pub fn each_kind(geometry: &Geometry, random: &mut Rng) -> Vec<Clue> {
    let (size, cells) = (geometry.size(), geometry.cells());
    let (mut numbers, mut sets) = (random.fork(), random.fork());
    let mut upto = |most: usize| numbers.usize(1..=most);
    let mut set = |most: usize| {
        let mut all: Vec<_> = (0..cells).collect();
        sets.shuffle(&mut all);
        all.truncate(sets.usize(2..=most));
        all
    };
    let (mut walks, mut shapes) = (random.fork(), random.fork());
    // A king's walk, which may cross itself.
    let mut walk = |least: usize, most: usize| {
        let mut line = vec![walks.usize(..cells)];
        for _ in 1..walks.usize(least..=most) {
            let from = line[line.len() - 1];
            let gap = |to: usize| {
                (from / size)
                    .abs_diff(to / size)
                    .max((from % size).abs_diff(to % size))
            };
            let steps: Vec<_> = (0..cells).filter(|&to| gap(to) == 1).collect();
            line.extend(walks.choice(steps));
        }
        line
    };
    let mut rank = || {
        let (index, is_row) = (random.usize(..size), random.bool());
        let cell = |at| {
            if is_row {
                index * size + at
            } else {
                at * size + index
            }
        };
        let mut line: Vec<_> = (0..size).map(cell).collect();
        if random.bool() {
            line.reverse();
        }
        line
    };
    let pair = |line: Vec<usize>| [line[0], line[1]];
    let (cage, twins, diagonal) = (set(4), walk(1, 3), upto(size));
    let bulb = if size <= 9 && upto(4) == 1 {
        walk(2, 2)
    } else {
        walk(1, 1)
    };
    let total = size * (size + 1) / 2;
    // One line in three is closed.
    let mut loops = shapes.fork();
    let mut perhaps_closed = |mut line: Vec<usize>| {
        line.extend((line.len() > 2 && loops.u8(..3) == 0).then_some(line[0]));
        line
    };
    // Two or three groups that do not overlap, and may leave a digit out.
    let mut dealer = shapes.fork();
    let mut groups = || {
        let mut digits: Vec<Mask> = (0..size).map(|it| 1 << it).collect();
        dealer.shuffle(&mut digits);
        digits.truncate(size - dealer.usize(..4) / 3);
        let count = dealer.usize(2..=3);
        Vec::from_iter((0..count).map(|it| digits[it..].iter().step_by(count).sum::<Mask>()))
    };
    let terms = walk(2, 5);
    let factors = Vec::from_iter(terms.iter().map(|_| shapes.i64(-2..=3)));
    vec![
        Clue::Diagonal {
            rises: upto(2) == 1,
        },
        Clue::DisjointGroups,
        Clue::Antiknight,
        Clue::Antiking,
        Clue::Nonconsecutive,
        Clue::NegativeRatio(1 + upto(3)),
        Clue::NegativeXv,
        Clue::ExtraRegion(set(size)),
        Clue::Cage {
            sum: Some(upto(size * cage.len())).filter(|_| upto(5) > 1),
            cells: cage,
        },
        Clue::Quadruple {
            cells: set(4),
            digits: (0..upto(2)).map(|_| upto(size)).collect(),
        },
        Clue::Clone {
            cells: walk(twins.len(), twins.len()),
            twins,
        },
        Clue::Odd(upto(cells) - 1),
        Clue::Even(upto(cells) - 1),
        Clue::Minimum(upto(cells) - 1),
        Clue::Maximum(upto(cells) - 1),
        Clue::RowIndexer(upto(cells) - 1),
        Clue::ColumnIndexer(upto(cells) - 1),
        Clue::BoxIndexer(upto(cells) - 1),
        Clue::Difference {
            cells: pair(rank()),
            by: upto(3),
        },
        Clue::Ratio {
            cells: pair(rank()),
            by: 1 + upto(2),
        },
        Clue::Xv {
            cells: pair(rank()),
            sum: 5 * upto(2),
        },
        Clue::Thermometer(walk(2, 4)),
        Clue::SlowThermometer(walk(2, 5)),
        Clue::Whispers {
            line: walk(2, 5),
            gap: upto(size - 1),
        },
        Clue::Palindrome(walk(2, 5)),
        Clue::Entropic(walk(2, 5)),
        Clue::Modular(walk(2, 5)),
        Clue::Nabner(set(3)),
        Clue::Renban(set(4)),
        Clue::Between(walk(3, 5)),
        Clue::DoubleArrow(walk(3, 5)),
        Clue::RegionSum(walk(2, 6)),
        Clue::Zipper(walk(3, 6)),
        Clue::Arrow {
            shaft: walk(2 * bulb.len() - 1, 3 * bulb.len()),
            bulb,
        },
        Clue::LittleKiller {
            line: (0..diagonal)
                .map(|row| row * size + diagonal - 1 - row)
                .collect(),
            sum: upto(size * diagonal),
        },
        Clue::Sandwich {
            line: rank(),
            sum: upto(total - size) - 1,
        },
        Clue::XSum {
            line: rank(),
            sum: upto(total),
        },
        Clue::Skyscraper {
            line: rank(),
            seen: upto(size),
        },
        Clue::NumberedRoom {
            line: rank(),
            digit: upto(size),
        },
        Clue::GroupSquares(groups()),
        Clue::GroupLine {
            line: perhaps_closed(walk(2, 5)),
            groups: groups(),
        },
        Clue::SumLine {
            line: perhaps_closed(walk(2, 6)),
            sum: size - 1 + upto(size),
        },
        Clue::Lunchbox {
            line: set(4),
            sum: upto(size + 2) - 1,
        },
        Clue::Lockout {
            line: walk(2, 4),
            gap: upto(size / 2),
        },
        Clue::Sequence(walk(3, 4)),
        Clue::Sum {
            total: factors.iter().map(|it| it * upto(size) as i64).sum(),
            cells: terms,
            factors,
        },
        Clue::EqualSums((0..=upto(2)).map(|_| walk(1, 3)).collect()),
        Clue::Count {
            cells: set(5),
            digit: upto(size),
            times: upto(3) - 1,
        },
        Clue::NoDifference {
            cells: pair(rank()),
            by: upto(3),
        },
        Clue::NoRatio {
            cells: pair(rank()),
            by: 1 + upto(2),
        },
        Clue::NoSum {
            cells: pair(rank()),
            sum: 2 + upto(size),
        },
    ]
}

/// A geometry with up to `count` clues, all of which some grid keeps.
pub fn rule_set(size: usize, count: usize, random: &mut Rng) -> Geometry {
    let mut geometry = Geometry::of_any_size(size).unwrap();
    let mut puzzle = Puzzle::empty(size);
    let row = &mut puzzle.masks[random.usize(..size) * size..][..size];
    (0..)
        .zip(&mut *row)
        .for_each(|(digit, mask)| *mask = 1 << digit);
    random.shuffle(row);
    let verdict = sat::solve(&geometry, &puzzle, Limits::up_to(1), &AtomicU64::default());
    let masks = verdict.solution.unwrap().into_iter();
    let grid: Vec<_> = masks.map(|it| it.trailing_zeros() as usize + 1).collect();
    for _ in 0..count {
        let mut clues = each_kind(&geometry, random);
        random.shuffle(&mut clues);
        let kept = clues
            .into_iter()
            .find(|it| check::keeps(&grid, it, &geometry));
        geometry = geometry.with_clues(kept);
    }
    geometry
}
