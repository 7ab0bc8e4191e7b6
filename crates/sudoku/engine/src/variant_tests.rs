//! Variant rules on the parallel core: in lock step with its model, and against the SAT reference.

use blinken_hdl::Probes;
use blinken_sim::Engine;
use blinken_sim::verify::{Finding, Plan};
use blinken_sudoku::constraints::HEAVIEST;
use blinken_sudoku::{Clue, CoreKind, Geometry, Limits, Puzzle, SudokuDesign, Verdict, check};
use blinken_sudoku_reference::random_clues::{each_kind, rule_set};
use fastrand::Rng;

use super::references::SAT;
use super::verify::Verifier;

const CIRCUITS: [Engine; 3] = [Engine::Sim, Engine::Model, Engine::Verilator];

/// The verdict on which these engines and the reference agree.
fn agreed(engines: &[Engine], design: &SudokuDesign, puzzle: &Puzzle, limit: u64) -> Verdict {
    let plan = Plan {
        engines: [engines, &[SAT]].concat(),
        are_named: true,
        verilog: None,
        probes: if engines.len() > 1 {
            Probes::State
        } else {
            Probes::None
        },
        seed: Some(1),
    };
    let limits = Limits {
        solutions: limit,
        budget: 5_000_000,
    };
    let mut verifier = Verifier::new(design, &plan, limits).unwrap();
    let mut outcomes = verifier.check(std::slice::from_ref(puzzle)).unwrap();
    match outcomes.remove(0).unwrap().0 {
        Finding::Agreed(verdict) => verdict,
        other => panic!("{design}, {:?}: {other:?}", design.geometry.clues()),
    }
}

fn of_empty_grid(engines: &[Engine], geometry: Geometry, limit: u64) -> Verdict {
    let puzzle = Puzzle::empty(geometry.size());
    let design = SudokuDesign::new(geometry, CoreKind::Parallel);
    agreed(engines, &design, &puzzle, limit)
}

fn plain(size: usize) -> Geometry {
    Geometry::of_any_size(size).unwrap()
}

/// A clue of each kind that names cells, all of which one grid keeps.
fn with_each_kind(size: usize, random: &mut Rng) -> Geometry {
    let masks = of_empty_grid(&[], plain(size), 1).solution.unwrap();
    let grid = Vec::from_iter(masks.iter().map(|it| it.trailing_zeros() as usize + 1));
    let kinds = each_kind(&plain(size), random).into_iter().enumerate();
    let kinds = kinds.filter(|(_, clue)| !clue.parts().cells.is_empty());
    let kept = |(kind, _)| {
        let mut tries = std::iter::repeat_with(|| each_kind(&plain(size), random).remove(kind));
        tries.find(|clue| check::keeps(&grid, clue, &plain(size)))
    };
    plain(size).with_clues(Vec::from_iter(kinds.filter_map(kept)))
}

#[test]
fn each_kind_of_clue_leaves_the_grids_that_the_reference_counts() {
    let mut random = Rng::with_seed(1);
    for clue in (0..3).flat_map(|_| each_kind(&plain(4), &mut random)) {
        of_empty_grid(&[Engine::Model], plain(4).with_clues([clue]), 300);
    }
}

/// Returns how many of them have few enough solutions to be counted in full.
fn random_rule_sets_agree(engines: &[Engine], sizes: &[usize], seeds: u64) -> u64 {
    let mut counted_in_full = 0;
    for (size, seed) in sizes
        .iter()
        .flat_map(|&it| (0..seeds).map(move |seed| (it, seed)))
    {
        let geometry = rule_set(size, size * size * 3 / 4 - 4, &mut Rng::with_seed(seed));
        let solutions = of_empty_grid(engines, geometry, 100).solutions;
        assert!(solutions > 0);
        counted_in_full += u64::from(solutions < 100);
    }
    counted_in_full
}

#[test]
fn random_rule_sets_have_the_same_counts_on_the_circuit_and_the_reference() {
    assert!(random_rule_sets_agree(&CIRCUITS[..2], &[4, 5, 6], 4) > 6);
}

#[test]
#[ignore = "slow: make sweeps"]
fn many_random_rule_sets_have_the_same_counts_on_the_model_and_the_reference() {
    assert!(random_rule_sets_agree(&[Engine::Model], &[4], 200) > 100);
    // Larger grids reach the limit more often.
    assert!(random_rule_sets_agree(&[Engine::Model], &[5, 6, 7], 200) > 0);
}

#[test]
fn a_puzzle_with_each_kind_of_clue_runs_in_step_with_its_rust_and_its_verilog() {
    let geometry = with_each_kind(5, &mut Rng::with_seed(1));
    assert_eq!(geometry.clues().len(), 43);
    let engines = [&CIRCUITS[..], &[Engine::RustHdl]].concat();
    assert!(of_empty_grid(&engines, geometry, 2).solutions > 0);
}

#[test]
#[ignore = "slow: make sweeps"]
fn each_rule_of_the_whole_grid_runs_in_step_with_its_verilog() {
    let rule_sets = [
        vec![Clue::Diagonal { rises: true }, Clue::Antiking],
        vec![Clue::Antiknight, Clue::DisjointGroups],
        vec![Clue::Nonconsecutive],
        vec![Clue::GroupSquares(vec![0b11, 0b1100, 0b11_0000])],
        vec![Clue::NegativeRatio(2), Clue::NegativeXv],
    ];
    for clues in rule_sets {
        of_empty_grid(&CIRCUITS, plain(6).with_clues(clues), 3);
    }
}

#[test]
fn squares_of_groups_run_in_step_with_their_model() {
    let geometry = plain(6).with_clues([Clue::GroupSquares(vec![0b11, 0b1100, 0b11_0000])]);
    assert_eq!(of_empty_grid(&CIRCUITS[..2], geometry, 20).solutions, 20);
}

#[test]
fn a_search_that_halves_its_weights_runs_in_step_with_its_model() {
    // One sum makes the core guess low digits, and the other high ones.
    for sum in [14, 28] {
        let line = vec![0, 7, 14, 21, 28, 35];
        let geometry = plain(6).with_clues([Clue::LittleKiller { line, sum }]);
        let limit = 2 * HEAVIEST as u64;
        let verdict = of_empty_grid(&CIRCUITS[..2], geometry, limit);
        assert_eq!(verdict.solutions, limit);
    }
}

#[test]
fn a_size_without_a_width_of_its_own_runs_on_several_cores() {
    let design = SudokuDesign::new(plain(5), CoreKind::Parallel).with_cores(2);
    let verdict = agreed(&CIRCUITS[..2], &design.unwrap(), &Puzzle::empty(5), 3);
    assert_eq!(verdict.solutions, 3);
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_size_runs_in_step_with_its_model() {
    for size in 4..=16 {
        let geometry = plain(size).with_clues([Clue::Cage {
            cells: vec![0, 1, 2, 3],
            sum: Some(2 * size + 2),
        }]);
        assert_eq!(of_empty_grid(&CIRCUITS[..2], geometry, 1).solutions, 1);
    }
}

#[test]
fn the_other_cores_refuse_variant_rules() {
    let design = SudokuDesign::new(plain(4).with_clues([Clue::Antiknight]), CoreKind::Serial);
    assert_eq!(
        design.check_rules().unwrap_err().to_string(),
        "the serial core has no gates for 4x4 with antiknight; use --core parallel"
    );
}
