//! What every suite needs to run a program and to read what it printed.
#![allow(dead_code, reason = "each suite is a crate, and uses only a part")]

pub mod running;

use std::path::Path;
use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

pub const BLINKEN: &str = env!("CARGO_BIN_EXE_blinken");
/// Where the tests keep what `blinken` builds, apart from the user's own cache.
pub const CACHE: &str = env!("CARGO_TARGET_TMPDIR");

/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// `program` with `words` as its arguments.
pub fn command(program: &str, words: &str) -> Command {
    let mut command = Command::new(program);
    command.env("BLINKEN_CACHE", CACHE);
    command.args(words.split_whitespace());
    command
}

pub fn blinken(words: &str) -> Command {
    command(BLINKEN, words)
}

/// Runs `blinken` in `folder`, with `input` on standard input.
pub fn run_in(folder: &Path, words: &str, input: &str) -> Ran {
    Ran::of(blinken(words).current_dir(folder).write_stdin(input))
}

/// [`run_in`] an empty folder.
pub fn run(words: &str, input: &str) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), words, input)
}

pub fn generated(flags: &str) -> String {
    run(&format!("sudoku generate {flags}"), "").exits(0).stdout
}

/// Proper puzzles, then the same with fewer givens, and with a wrong one.
pub fn assorted(flags: &str) -> String {
    let proper = generated(flags);
    let looser = proper.replace(['1', '2'], ".");
    let broken: String = proper
        .lines()
        .map(|line| line.replacen('.', "3", 1) + "\n")
        .collect();
    [proper, looser, broken].concat()
}

/// The standard output of a command that ends with this exit code.
#[track_caller]
pub fn output(command: &mut Command, code: i32) -> String {
    Ran::of(command).exits(code).stdout
}

/// The standard error of a command that fails.
#[track_caller]
pub fn failure(command: &mut Command) -> String {
    Ran::of(command).exits(2).stderr
}

/// Runs another program in `folder`, and returns its standard output.
#[track_caller]
pub fn tool(folder: &Path, program: &str, words: &str) -> String {
    output(command(program, words).current_dir(folder), 0)
}

#[track_caller]
pub fn yosys(folder: &Path, script: &str) {
    // A script can be longer than an argument may be.
    std::fs::write(folder.join("script.ys"), script).unwrap();
    tool(folder, "yosys", "-qq script.ys");
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).expect(line);
    text.lines().map(parse).collect()
}

#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

/// What a run printed, and how it ended.
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().expect("a signal has ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output();
        let cannot_run = |error| panic!("cannot run {:?}: {error}", command.get_program());
        output.unwrap_or_else(cannot_run).into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    /// Insists on these words on standard error.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert_says(&self.stderr, words);
        self
    }

    pub fn records(&self) -> Vec<Value> {
        json_lines(&self.stdout)
    }

    /// The only JSON object.
    pub fn record(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
