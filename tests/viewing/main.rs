//! `--watch` in a real terminal (tmux), and `--replay` in a real browser (Chromium).

mod browser;
mod replay;
mod terminal;
mod watch;

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

const BLINKEN: &str = env!("CARGO_BIN_EXE_blinken");

/// Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Jumps when the next tile is a hole, which crosses the first hull and falls on the second.
const ROBOT: [&str; 4] = ["spring", "run", "NOT A J", "###..####\n###.#..##"];

/// The JSON answers of a run in `folder`.
fn answers(folder: &Path, arguments: &[&str]) -> Vec<Value> {
    let mut command = Command::new(BLINKEN);
    let run = command
        .current_dir(folder)
        .args(arguments)
        .arg("--json")
        .output()
        .unwrap();
    assert!(run.status.code() < Some(2), "{run:?}");
    let lines = str::from_utf8(&run.stdout).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
