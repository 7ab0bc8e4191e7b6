//! Cycle counts are deterministic, so a change in speed shows here as a change in a number.

use crate::{CORES, INKALA, generated, run, solve};

/// Easter Monster by JPF, Golden Nugget by tarek and Platinum Blonde by coloin, from the Sudoku
/// Players' Forum.
pub const FAMOUS: [&str; 3] = [
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
];

#[test]
fn cycle_counts_do_not_regress() {
    let sets = [
        ("generated", generated("--count 200 --seed 1")),
        ("famous", [INKALA, &FAMOUS.join("\n")].join("\n")),
    ];
    let mut table = String::new();
    for (core, (name, puzzles)) in CORES
        .iter()
        .flat_map(|core| sets.iter().map(move |set| (core, set)))
    {
        let answers = solve(puzzles, &format!("--on model --core {core}"));
        assert!(answers.iter().all(|answer| answer["status"] == "unique"));
        let total = |field: &str| {
            answers
                .iter()
                .map(|answer| answer[field].as_u64().unwrap())
                .sum::<u64>()
        };
        table += &format!(
            "{core} {name}: {} cycles, {} guesses\n",
            total("cycles"),
            total("guesses")
        );
    }
    insta::assert_snapshot!(table);
}

#[test]
fn four_cores_share_a_batch_with_slow_puzzles_in_it() {
    let puzzles = (FAMOUS.join("\n") + "\n" + INKALA + "\n").repeat(25);
    let clocks = |cores: usize| {
        let report = run(
            &format!("bench - --on model --json --cores {cores}"),
            &puzzles,
        )
        .exits(0)
        .records();
        report[0]["clocks_per_puzzle"].as_f64().unwrap()
    };
    assert!(clocks(1) / clocks(4) > 0.85 * 4.0);
}

#[test]
fn a_bench_report_keeps_the_rates_apart() {
    let flags = "--generate 20 --on model,dlx --clock 50 --baud 3000000 --peer cat --json";
    let report = &run(&format!("bench {flags}"), "").exits(0).records()[0];
    let number = |pointer: &str| {
        report
            .pointer(pointer)
            .and_then(|value| value.as_f64())
            .unwrap()
    };
    let answers = solve(&generated("--count 20 --seed 1"), "--on model");
    let cycles: Vec<_> = answers
        .iter()
        .map(|answer| answer["cycles"].as_f64().unwrap())
        .collect();
    assert_eq!(number("/cycles/mean"), cycles.iter().sum::<f64>() / 20.0);
    assert_eq!(
        number("/cycles/max"),
        cycles.iter().copied().fold(0.0, f64::max)
    );
    assert!((number("/routed/core_only_us") * 50.0 - number("/clocks_per_puzzle")).abs() < 1e-9);
    // Packed, a grid takes far fewer bytes than its cells, and easy puzzles wait for the link.
    let bytes = ["/routed/bytes_sent", "/routed/bytes_received"].map(number);
    assert!(
        bytes.iter().all(|it| (20.0..40.0).contains(it)),
        "{bytes:?}"
    );
    let link_us = bytes[0].max(bytes[1]) * 10.0 / 3.0;
    assert!((link_us..1.11 * link_us).contains(&number("/routed/end_to_end_us")));
    assert!(number("/engines/1/us_per_puzzle") > 0.0 && number("/peers/0/us_per_puzzle") > 0.0);
    assert!(
        run("bench --generate 1 --on dlx --peer false", "")
            .exits(2)
            .stderr
            .contains("false")
    );
}
