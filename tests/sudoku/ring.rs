//! What the ring core promises beyond the others: full slots, and counts that ignore its neighbours.

use serde_json::Value;

use crate::lockstep::verify;
use crate::speed::FAMOUS;
use crate::{INKALA, INKALA_SOLVED, SMALL, assorted, generated, is_solution, run, solve};

const ON_MODEL: &str = "--core ring --on model";

fn number(answer: &Value, field: &str) -> u64 {
    answer[field].as_u64().unwrap()
}

/// A grid whose few thousand solutions take a slot well over 10,000 cycles to count.
fn loose_grid() -> String {
    INKALA_SOLVED[..42].to_owned() + &".".repeat(39)
}

#[test]
fn small_rings_stay_in_step_through_a_long_disturbed_batch() {
    verify(
        &assorted("--size 4 --count 300 --seed 5"),
        "--core ring --cores 3 --limit 9 --on sim,model,dlx",
    );
}

#[test]
fn both_kinds_of_guess_agree_with_the_model() {
    let flags = "--core ring --limit 30 --on sim,model,dlx";
    // On the empty grid no digit has two ways through a band, so the first guesses are in a box.
    verify(&[&".".repeat(81), INKALA, FAMOUS[1]].join("\n"), flags);
    verify(&assorted("--size 8 --count 2 --seed 6"), flags);
}

#[test]
#[ignore = "slow: make sweeps"]
fn the_verilog_of_a_full_size_ring_agrees_with_the_model() {
    let puzzles = assorted("--count 100 --seed 2") + &FAMOUS.join("\n");
    verify(&puzzles, "--core ring --limit 20 --on verilator,model,dlx");
    verify(
        &".".repeat(256),
        "--core ring --limit 1 --undisturbed --on sim,model",
    );
}

#[test]
fn an_answer_depends_neither_on_other_puzzles_nor_on_the_cores() {
    let puzzles = [
        &generated("--count 20 --seed 1"),
        &loose_grid(),
        INKALA,
        SMALL,
    ];
    let (puzzles, flags) = (puzzles.join("\n"), format!("{ON_MODEL} --limit 3000"));
    let alone = puzzles.split_whitespace().flat_map(|it| solve(it, &flags));
    let alone: Vec<_> = alone.collect();
    assert_eq!(alone.len(), 23);
    assert_eq!(solve(&puzzles, &format!("{flags} --jobs 1")), alone);
    assert_eq!(solve(&puzzles, &format!("{flags} --cores 3")), alone);
}

/// The share of the rings' clocks that finish a round of some search.
fn usage(puzzles: &str, flags: &str, cores: u32) -> f64 {
    let bench = format!("bench - --json {ON_MODEL} --cores {cores} {flags}");
    let report = &run(&bench, puzzles).exits(0).records()[0];
    let clocks = report["clocks_per_puzzle"].as_f64().unwrap();
    report["cycles"]["mean"].as_f64().unwrap() / clocks / f64::from(cores)
}

#[test]
fn loading_and_reading_out_leave_no_ring_idle() {
    let puzzles = (FAMOUS.join("\n") + "\n").repeat(60);
    assert!(usage(&puzzles, "", 1) > 0.95);
    assert!(usage(&puzzles, "", 4) > 0.85);
}

#[test]
fn one_long_search_uses_more_than_its_own_slot() {
    const ONE_SLOT: f64 = 1.0 / 6.0;
    assert!(usage(INKALA, "", 1) < ONE_SLOT);
    assert!(usage(&loose_grid(), "--limit 9999", 1) > 1.5 * ONE_SLOT);
    assert!(usage(&loose_grid(), "--limit 10000", 1) > 1.5 * ONE_SLOT);
}

#[test]
fn a_spread_search_keeps_its_count_its_limit_and_its_budget() {
    let puzzle = loose_grid();
    let with = |flags: &str| solve(&puzzle, &format!("{ON_MODEL} {flags}")).remove(0);
    let count = number(&solve(&puzzle, "--on dlx --limit 9999")[0], "solutions");
    let whole = with("--limit 9999");
    let cycles = number(&whole, "cycles");
    assert!(count < 9999 && cycles > 20_000, "{count} {cycles}");
    assert_eq!(whole["solutions"], count);
    assert!(is_solution(&puzzle, whole["solution"].as_str().unwrap()));
    assert_eq!(
        with(&format!("--limit {}", count - 1))["solutions"],
        count - 1
    );

    assert_eq!(with(&format!("--limit 9999 --max-cycles {cycles}")), whole);
    for budget in [10_000, 10_001, 15_000, cycles - 1] {
        let cut = with(&format!("--limit 9999 --max-cycles {budget}"));
        assert_eq!(
            (&cut["status"], number(&cut, "cycles")),
            (&"gave-up".into(), budget)
        );
        assert!((1..=count).contains(&number(&cut, "solutions")));
    }
}
