//! Every engine has the same state on every clock, under stalls, pauses, cancels and resets.

use std::fs;

use crate::common::{assert_says, blinken, failure};
use crate::{CORES, INKALA, SMALL, assorted, generated, run, run_in};

const CLOCKED: &str = "sim,model,verilator,icarus";

pub fn verify(puzzles: &str, flags: &str) -> String {
    let summary = run(&format!("sudoku verify - {flags}"), puzzles)
        .exits(0)
        .stdout;
    assert!(summary.contains(", 0 mismatches\n"), "{summary}");
    summary
}

#[test]
fn every_engine_agrees_on_the_parallel_core() {
    let summary = verify(
        &assorted("--count 2 --seed 1"),
        &format!("--on {CLOCKED},dlx,aarch64"),
    );
    insta::assert_snapshot!(summary);
    verify(
        &(assorted("--count 10 --seed 2") + INKALA),
        "--on sim,verilator,model,dlx,aarch64 --limit 20",
    );
}

#[test]
fn the_faster_engines_agree_on_the_serial_core() {
    verify(
        &(assorted("--count 3 --seed 2") + INKALA),
        "--core serial --on sim,verilator,model,dlx,aarch64 --limit 20",
    );
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_engine_agrees_at_length() {
    verify(
        &generated("--count 1 --seed 3"),
        &format!("--core serial --on {CLOCKED},dlx,aarch64"),
    );
    let puzzles = assorted("--count 100 --seed 2") + INKALA;
    for core in CORES {
        verify(
            &puzzles,
            &format!("--core {core} --on sim,verilator,model,dlx,aarch64 --limit 20"),
        );
    }
}

/// `few` and `many` are the engines for a few puzzles, and for a batch.
fn verify_three_small_cores(core: &str, few: &str, many: &str) {
    verify(
        &assorted("--size 4 --count 2 --seed 4"),
        &format!("--core {core} --cores 3 --limit 9 --on {few},dlx"),
    );
    // Enough puzzles for the tickets to wrap, the first slow enough for the window to fill.
    let batch = ".".repeat(16) + "\n" + &generated("--size 4 --count 600 --seed 5");
    verify(
        &batch,
        &format!("--core {core} --cores 3 --limit 1000 --undisturbed --on {many},dlx"),
    );
}

#[test]
fn many_small_cores_agree_with_the_model() {
    for core in ["parallel", "serial"] {
        verify_three_small_cores(core, "sim,model", "sim,model");
    }
    verify_three_small_cores("ring", "sim,model,verilator", "sim,model");
}

#[test]
#[ignore = "slow: make sweeps"]
fn every_engine_agrees_on_many_small_cores() {
    for core in CORES {
        verify_three_small_cores(core, CLOCKED, "sim,verilator,model");
    }
}

#[test]
fn engines_stay_in_step_when_the_budget_runs_out() {
    for core in CORES {
        for budget in [1, 2, 7, 30, 45] {
            let flags = format!("--core {core} --on sim,model --limit 300 --max-cycles {budget}");
            // One puzzle more than a ring has slots.
            let ran = run(
                &format!("sudoku verify - {flags}"),
                &format!("{}\n", ".".repeat(16)).repeat(7),
            )
            .exits(1);
            assert!(
                ran.stdout.contains("7 puzzles, 0 mismatches, 7 undecided"),
                "{}",
                ran.stdout
            );
        }
    }
}

#[test]
fn every_geometry_agrees_with_the_reference() {
    let geometries = [
        "--size 4 --rules windoku",
        "--size 6",
        "--size 6 --rules x",
        "--rules x,windoku",
        "--regions 111222111222333444335444355666555666",
        "--regions 111122223111222333112233333444555666444555666444555666777888999777888999777888999",
    ];
    for (geometry, core) in geometries
        .iter()
        .flat_map(|geometry| CORES.map(|core| (geometry, core)))
    {
        let puzzles = assorted(&format!("{geometry} --count 8 --seed 6"));
        let flags = format!("{geometry} --core {core} --limit 10 --on model,dlx");
        if core == "ring" {
            // Its registers are many, so it takes only one of them in lock step.
            verify(&puzzles, &flags);
            verify(puzzles.lines().nth(8).unwrap(), &format!("{flags},sim"));
        } else {
            verify(&puzzles, &format!("{flags},sim"));
        }
    }
}

#[test]
fn sim_means_what_the_rust_of_each_core_does() {
    for core in ["parallel --cores 2", "serial", "ring"] {
        let flags = format!("--rules x --core {core} --limit 3 --on sim,rust-hdl,dlx");
        verify(&format!("{}\n{SMALL}\n", ".".repeat(16)), &flags);
    }
}

#[test]
#[ignore = "slow: make sweeps"]
fn sim_means_what_the_rust_does_at_nine_by_nine() {
    let puzzle = generated("--count 1 --seed 3");
    for core in CORES {
        verify(&puzzle, &format!("--core {core} --on sim,rust-hdl,dlx"));
    }
}

#[test]
fn emitted_variants_agree_with_the_model() {
    let geometries = ["--rules x", "--regions 1112312233423444"];
    for (core, geometry) in CORES
        .into_iter()
        .flat_map(|core| geometries.map(|geometry| (core, geometry)))
    {
        // Icarus is slowest on the ring.
        let limit = if core == "ring" { 3 } else { 50 };
        verify(
            &format!("{}\n{SMALL}\n", ".".repeat(16)),
            &format!("{geometry} --core {core} --limit {limit} --on sim,icarus,model,dlx"),
        );
    }
}

fn verify_sixteen_by_sixteen(cores: &[&str]) {
    let digit = |cell: usize| b"123456789ABCDEFG"[(cell / 16 * 4 + cell / 64 + cell) % 16];
    let mut random = fastrand::Rng::with_seed(7);
    let puzzle: String = (0..256)
        .map(|cell| {
            if random.bool() {
                digit(cell).into()
            } else {
                '.'
            }
        })
        .collect();
    for core in cores {
        verify(
            &puzzle,
            &format!("--core {core} --on sim,model,dlx --undisturbed"),
        );
    }
}

#[test]
fn sixteen_by_sixteen_agrees_with_the_model() {
    verify_sixteen_by_sixteen(&["parallel"]);
}

#[test]
#[ignore = "slow: make sweeps"]
fn sixteen_by_sixteen_agrees_with_the_model_at_length() {
    verify_sixteen_by_sixteen(&CORES);
}

/// Verifies the 4x4 core with one line of its Verilog changed.
fn verify_tampered(from: &str, to: &str, engines: &str) -> (String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let verilog = run("emit sudoku --size 4", "").exits(0).stdout;
    assert!(verilog.contains(from));
    fs::write(
        folder.path().join("tampered.v"),
        verilog.replacen(from, to, 1),
    )
    .unwrap();
    let command = format!("sudoku verify - --verilog tampered.v --undisturbed --on {engines}");
    (
        run_in(folder.path(), &command, &".".repeat(16))
            .exits(1)
            .stdout,
        folder,
    )
}

#[test]
fn a_mismatch_names_the_cycle_and_the_signal_and_leaves_a_waveform() {
    let (report, folder) =
        verify_tampered("branches_q + 48'd1", "branches_q + 48'd2", "model,icarus");
    insta::assert_snapshot!(report);
    let waveform = wellen::simple::read(folder.path().join("mismatch.vcd")).unwrap();
    let hierarchy = waveform.hierarchy();
    let names: Vec<_> = hierarchy
        .all_vars()
        .map(|var| hierarchy[var].full_name(hierarchy))
        .collect();
    assert!(names.contains(&"mismatch.icarus.result_guesses".to_owned()));
}

#[test]
fn a_wrong_verdict_is_caught_by_the_reference() {
    let (report, _) = verify_tampered(
        "result_solutions = tally_solutions",
        "result_solutions = 1",
        "icarus,dlx",
    );
    assert!(
        report.contains("dlx counts 2 solutions, but the circuit counts 1"),
        "{report}"
    );
    let (report, _) = verify_tampered(
        "result_mask_draft = grid_first_cell",
        "result_mask_draft = 1",
        "icarus,dlx",
    );
    assert!(report.contains("which is no solution"), "{report}");
}

#[test]
fn a_missing_engine_is_an_error() {
    for words in [
        format!("sudoku verify {SMALL} --on sim,verilator"),
        "virtual-board spring --board icestick --on verilator".to_owned(),
    ] {
        let said = failure(blinken(&words).env("PATH", ""));
        assert_says(&said, "apt install verilator");
    }
}
