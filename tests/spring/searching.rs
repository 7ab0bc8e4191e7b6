use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use super::{HARDEST, HULLS, blinken, spring};

const NEEDS_THREE: &str = "###.#######, ##.###.##.#, #####.##.#, ###.###";

#[test]
fn the_text_output_is_a_script_that_survives() {
    let found = spring(&["search", HULLS], "", 0);
    found.complains("shortest: 6 instructions for 6 hulls");
    assert_eq!(found.stdout.lines().count(), 7);
    spring(&["run", "-", HULLS], found.stdout, 0);
    assert_eq!(
        spring(&["search", "####", "--walk"], "", 0).stdout,
        "WALK\n"
    );
}

#[test]
fn no_program_is_a_negative_answer() {
    insta::assert_snapshot!(spring(&["search", "##....##"], "", 1).stdout, @"none: no RUN program of at most 15 instructions survives this hull");
    let row = spring(&["search", HULLS, "--walk", "--json"], "", 1).row();
    assert_eq!(
        (&row["status"], &row["program"]),
        (&json!("none"), &json!(null))
    );
}

#[test]
fn a_spent_budget_gives_up_with_a_lower_bound() {
    let row = spring(&["search", HARDEST, "--timeout", "0.2", "--json"], "", 1).row();
    assert_eq!(row["status"], "gave-up");
    assert!(row["lower_bound"].as_u64().unwrap() < 15);
    let starved = spring(
        &["search", HARDEST, "--memory", "1", "--timeout", "10"],
        "",
        1,
    );
    assert!((starved.stdout + &starved.stderr).contains("raise --memory"));
}

#[test]
fn the_circuit_searches_in_a_fixed_number_of_cycles() {
    let row = spring(
        &[
            "search",
            NEEDS_THREE,
            "--walk",
            "--on",
            "verilator",
            "--json",
        ],
        "",
        0,
    )
    .row();
    assert_eq!((&row["length"], &row["cycles"]), (&json!(3), &json!(98)));
    spring(&["search", "#", "--on", "model"], "", 2).complains("has no model");
}

struct VirtualBoard(Child);

impl Drop for VirtualBoard {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_board_searches_gives_up_and_searches_again() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blinken"));
    command
        .env("BLINKEN_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .stdout(Stdio::piped());
    let mut board = VirtualBoard(
        command
            .args(["virtual-board", "spring-search", "--board", "hx8k-breakout"])
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(board.0.stdout.take().unwrap()).lines();
    let port = lines.next().unwrap().unwrap();
    let search = |arguments: &[&str], code| {
        spring(
            &[
                &["search", "--json", "--on", "board", "--port", &port],
                arguments,
            ]
            .concat(),
            "",
            code,
        )
        .row()
    };
    assert_eq!(search(&[NEEDS_THREE, "--walk"], 0)["length"], 3);
    assert_eq!(search(&[HARDEST, "--timeout", "1"], 1)["status"], "gave-up");
    assert_eq!(search(&["#...#"], 0)["length"], 1);
    assert_eq!(search(&["###"], 0)["program"], json!([]));
}

#[test]
fn bench_races_z3() {
    let race = blinken(
        &[
            "bench",
            "--hulls",
            NEEDS_THREE,
            "--walk",
            "--seconds",
            "100",
            "--json",
        ],
        "",
        0,
    )
    .row();
    for solver in ["search", "z3"] {
        assert_eq!(
            (&race[solver]["status"], &race[solver]["lower_bound"]),
            (&json!("shortest"), &json!(3))
        );
    }
}
