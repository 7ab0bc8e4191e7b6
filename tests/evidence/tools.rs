//! Running blinken, Yosys and ABC in a scratch folder.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Scratch(TempDir);

impl Scratch {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Holds the Verilog that `blinken emit DESIGN` prints, as `design.v`.
    pub fn with_design(design: &str) -> Self {
        let scratch = Self::empty();
        succeeded(scratch.blinken(&format!("emit {design} -o design.v")));
        scratch
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn blinken(&self, arguments: &str) -> Output {
        self.run(env!("CARGO_BIN_EXE_blinken"), arguments.split_whitespace())
    }

    /// `count` proper puzzles, the same with fewer givens, and the same with a wrong one.
    pub fn assorted_puzzles(&self, size: usize, count: usize) -> String {
        let proper = succeeded(self.blinken(&format!(
            "sudoku generate --size {size} --count {count} --seed 1"
        )));
        let looser = proper.replace(['1', '2'], ".");
        let broken = proper.lines().map(|line| line.replacen('.', "3", 1) + "\n");
        broken.fold(proper.clone() + &looser, |all, line| all + &line)
    }

    pub fn yosys(&self, script: &str) {
        self.write("script.ys", script);
        succeeded(self.run("yosys", ["-qq", "script.ys"]));
    }

    /// ABC's exit code says nothing, so the caller must find its verdict in the text.
    pub fn abc(&self, script: &str) -> String {
        succeeded(self.run("yosys-abc", ["-c", script]))
    }

    pub fn run<'a>(&self, program: &str, arguments: impl IntoIterator<Item = &'a str>) -> Output {
        Command::new(program)
            .args(arguments)
            .current_dir(&self.0)
            .env("BLINKEN_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .output()
            .unwrap_or_else(|error| panic!("cannot run {program}: {error}"))
    }
}

/// The standard output of a program that must have succeeded.
#[track_caller]
pub fn succeeded(output: Output) -> String {
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{printed}{complaints}");
    printed
}
