use std::collections::BTreeMap;

use blinken_sudoku::{Clue, Rule};
use fastrand::Rng;

use super::*;
use crate::dlx::Dlx;
use crate::random_clues;

fn count(geometry: &Geometry, puzzle: &Puzzle, limits: Limits) -> Verdict {
    solve(geometry, puzzle, limits, &AtomicU64::default())
}

/// Every grid of a puzzle without clues, by trying each digit in each cell.
fn grids(geometry: &Geometry, puzzle: &Puzzle) -> Vec<Vec<Mask>> {
    let mut grids = vec![Vec::new()];
    for (cell, &mask) in puzzle.masks.iter().enumerate() {
        let units = geometry
            .units()
            .iter()
            .filter(|it| it.cells.contains(&cell));
        let peers: Vec<_> = units
            .flat_map(|it| &it.cells)
            .filter(|&&it| it < cell)
            .collect();
        let longer = |grid: &Vec<Mask>| {
            let free = peers.iter().fold(mask, |free, &&it| free & !grid[it]);
            let digits = (0..Mask::BITS)
                .map(|it| 1 << it)
                .filter(|it| free & it != 0);
            Vec::from_iter(digits.map(|digit| [&grid[..], &[digit]].concat()))
        };
        grids = grids.iter().flat_map(longer).collect();
    }
    grids
}

#[test]
fn each_kind_of_clue_leaves_the_grids_that_the_checker_accepts() {
    let mut random = Rng::with_seed(1);
    // For each kind, how many grids it has kept and how many it has barred.
    let mut met = BTreeMap::<_, [usize; 2]>::new();
    let starts = [
        (4, "", 5),
        (5, "12345.4.....1", 2),
        (6, "135246.6....5.1....2....6", 2),
    ];
    for (size, givens, rounds) in starts {
        let plain = Geometry::of_any_size(size).unwrap();
        let puzzle = Puzzle::of(&format!("{givens:.<0$}", size * size));
        let all = grids(&plain, &puzzle);
        for clue in (0..rounds).flat_map(|_| random_clues::each_kind(&plain, &mut random)) {
            let geometry = plain.clone().with_clues([clue.clone()]);
            let kept = all
                .iter()
                .filter(|it| puzzle.is_solved_by(it, &geometry))
                .count();
            let verdict = count(&geometry, &puzzle, Limits::up_to(10_000));
            assert_eq!(verdict.solutions, kept as u64, "{size}x{size}, {clue:?}");
            assert!(
                verdict
                    .solution
                    .is_none_or(|it| puzzle.is_solved_by(&it, &geometry))
            );
            let tally = met.entry(clue.parts().name).or_default();
            *tally = [tally[0] + kept, tally[1] + all.len() - kept];
        }
    }
    assert!(met.values().all(|tally| tally[1] > 0), "{met:?}");
    // No grid this small and with these givens keeps these two. The reader's tests have one.
    met.retain(|_, tally| tally[0] == 0);
    assert_eq!(
        Vec::from_iter(met.into_keys()),
        ["antiking", "nonconsecutive"]
    );
}

#[test]
fn clues_together_leave_the_grids_that_the_checker_accepts() {
    let (mut random, empty) = (Rng::with_seed(2), Puzzle::empty(4));
    let all = grids(&Geometry::classic(4).unwrap(), &empty);
    for clues in (0..60).map(|round| 2 + round % 4) {
        let geometry = random_clues::rule_set(4, clues, &mut random);
        let kept = all
            .iter()
            .filter(|it| empty.is_solved_by(it, &geometry))
            .count();
        assert!(kept > 0);
        let verdict = count(&geometry, &empty, Limits::up_to(999));
        assert_eq!(verdict.solutions, kept as u64, "{:?}", geometry.clues());
    }
}

#[test]
fn it_counts_as_dancing_links_does() {
    let classic = Geometry::classic(4).unwrap();
    let jigsaw = classic.clone().with_regions("aaab cabb ccdb cddd").unwrap();
    for geometry in [jigsaw, classic.clone().with_rule(Rule::X), classic] {
        let (puzzle, limits) = (Puzzle::empty(4), Limits::up_to(999));
        let expected = Dlx::new(&geometry).solve(&puzzle, limits).solutions;
        assert_eq!(count(&geometry, &puzzle, limits).solutions, expected);
    }
}

#[test]
fn it_gives_up_at_its_budget() {
    let limits = Limits {
        solutions: 1000,
        budget: 50,
    };
    let verdict = count(&Geometry::classic(9).unwrap(), &Puzzle::empty(9), limits);
    assert!(verdict.gave_up && verdict.guesses <= 50);
}

/// Each loop is counted from its own wording, and wherever it is cut open.
#[test]
fn a_closed_line_is_a_loop_with_no_first_cell() {
    type Case<'a> = (
        fn(Vec<usize>) -> Clue,
        &'a [usize],
        &'a dyn Fn(&[u32]) -> bool,
    );
    let third = |digit: u32| [0, 1, 1, 2][digit as usize - 1];
    let in_threes = |ring: &[u32], class: &dyn Fn(u32) -> u32| {
        let at = |at: usize| class(ring[at % ring.len()]);
        (0..ring.len()).all(|it| at(it) != at(it + 1) && at(it) != at(it + 2))
    };
    let parity = |line| Clue::GroupLine {
        line,
        groups: vec![0b0101, 0b1010],
    };
    let (square, five) = ([1, 2, 6, 5], [1, 2, 6, 9, 5]);
    let cases: [Case; 10] = [
        (|line| Clue::SumLine { line, sum: 5 }, &square, &|it| {
            (0..2).any(|cut| it[cut] + it[cut + 1] == 5 && it[cut + 2] + it[(cut + 3) % 4] == 5)
        }),
        (parity, &square, &|it| {
            (0..4).all(|at| it[at] % 2 != it[(at + 1) % 4] % 2)
        }),
        (parity, &five, &|_| false),
        (Clue::RegionSum, &square, &|it| {
            it[0] + it[3] == it[1] + it[2]
        }),
        (Clue::RegionSum, &[0, 1, 5, 4], &|_| true),
        (Clue::Entropic, &[1, 2, 6, 10, 9, 5], &|it| {
            in_threes(it, &third)
        }),
        (Clue::Entropic, &square, &|_| false),
        (Clue::Modular, &five[..3], &|it| {
            in_threes(it, &|digit| digit % 3)
        }),
        (Clue::Modular, &five, &|_| false),
        (|line| Clue::Whispers { line, gap: 2 }, &square, &|it| {
            (0..4).all(|at| it[at].abs_diff(it[(at + 1) % 4]) >= 2)
        }),
    ];
    let (plain, empty) = (Geometry::classic(4).unwrap(), Puzzle::empty(4));
    let all = grids(&plain, &empty);
    for (clue, ring, holds) in cases {
        let keeps =
            |grid: &&Vec<Mask>| holds(&Vec::from_iter(ring.iter().map(|&it| grid[it].ilog2() + 1)));
        let kept: Vec<_> = all.iter().filter(keeps).collect();
        for start in 0..ring.len() {
            let line = ring.iter().cycle().skip(start).take(ring.len() + 1);
            let geometry = plain.clone().with_clues([clue(line.copied().collect())]);
            let checked = all.iter().filter(|it| empty.is_solved_by(it, &geometry));
            assert!(checked.eq(kept.iter().copied()), "{:?}", geometry.clues());
            let verdict = count(&geometry, &empty, Limits::up_to(999));
            assert_eq!(
                verdict.solutions,
                kept.len() as u64,
                "{:?}",
                geometry.clues()
            );
        }
    }
}
