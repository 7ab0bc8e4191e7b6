//! The SpringScript commands, as a user runs them.

mod aoc;
mod encoding;
mod forging;
mod running;
mod searching;
mod verifying;

use assert_cmd::Command;
use serde_json::Value;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/script.txt");
const HULLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/hulls.txt");
const HARDEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/hardest.txt");

struct Printed {
    stdout: String,
    stderr: String,
}

/// Runs `blinken` with `input` on standard input, and insists on its exit code.
#[track_caller]
fn blinken(arguments: &[&str], input: impl AsRef<[u8]>, code: i32) -> Printed {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blinken"));
    command
        .env("BLINKEN_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .args(arguments);
    let output = command
        .write_stdin(input.as_ref())
        .assert()
        .code(code)
        .get_output()
        .clone();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Printed { stdout, stderr }
}

#[track_caller]
fn spring(arguments: &[&str], input: impl AsRef<[u8]>, code: i32) -> Printed {
    blinken(&[&["spring"], arguments].concat(), input, code)
}

impl Printed {
    fn rows(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    fn row(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    fn complains(&self, of: &str) {
        assert!(
            self.stderr.contains(of),
            "{of:?} is not in: {}",
            self.stderr
        );
    }
}
