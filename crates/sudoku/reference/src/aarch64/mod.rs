//! Runs `solver.s`: natively on Arm Linux, and under QEMU on any other Linux.

#[cfg(test)]
mod tests;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use blinken_host::cache::cached;
use blinken_host::child::Running;
use blinken_host::tools;
use blinken_host::tools::Tool;
use blinken_sudoku::{Geometry, Limits, Puzzle, Verdict};

const SOURCE: &str = include_str!("solver.s");

const IS_NATIVE: bool = cfg!(all(target_arch = "aarch64", target_os = "linux"));
const ASSEMBLER: Tool = binutil("as", "aarch64-linux-gnu-as");
const LINKER: Tool = binutil("ld", "aarch64-linux-gnu-ld");
const QEMU: Tool = Tool::new("qemu-aarch64", "qemu-user");
/// What this computer needs to run the solver.
pub const TOOLS: &[Tool] = match IS_NATIVE {
    true => &[ASSEMBLER, LINKER],
    false => &[ASSEMBLER, LINKER, QEMU],
};

const fn binutil(native: &'static str, cross: &'static str) -> Tool {
    if IS_NATIVE {
        Tool::new(native, "binutils")
    } else {
        Tool::new(cross, "binutils-aarch64-linux-gnu")
    }
}

/// One process of the solver, which takes puzzle after puzzle through a pipe.
pub struct Aarch64 {
    _process: Running,
    puzzles: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Aarch64 {
    /// The budget counts guesses: digits tried while their cell has another one left.
    pub fn new(geometry: &Geometry, limits: Limits) -> Result<Self> {
        ensure!(
            geometry.size() == 9 && geometry.is_classic(),
            "the aarch64 solver takes only classic 9x9 puzzles, not {geometry}; use --on {}",
            if geometry.clues().is_empty() {
                "dlx"
            } else {
                "sat"
            }
        );
        let mut process = Running::start(
            command()?
                .args([limits.solutions, limits.budget].map(|number| number.to_string()))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
        )
        .context("cannot start the aarch64 solver")?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (puzzles, answers) = pipes.context("the aarch64 solver has no pipes")?;
        Ok(Self {
            _process: process,
            puzzles,
            answers: BufReader::new(answers),
        })
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Verdict> {
        ensure!(
            !puzzle.has_pencil_marks(),
            "the aarch64 solver takes no pencil marks; use --on dlx"
        );
        let mut answer = String::new();
        self.puzzles
            .write_all((puzzle.line() + "\n").as_bytes())
            .and_then(|()| self.answers.read_line(&mut answer))
            .context("the aarch64 solver stopped")?;
        ensure!(!answer.is_empty(), "the aarch64 solver stopped");
        verdict(&answer).with_context(|| format!("the aarch64 solver answered {answer:?}"))
    }
}

fn verdict(answer: &str) -> Option<Verdict> {
    let words: Vec<_> = answer.split_whitespace().collect();
    let [
        outcome @ ("done" | "clash" | "gave-up"),
        solutions,
        guesses,
        grid,
    ] = words[..]
    else {
        return None;
    };
    let mask = |symbol: char| Some(1 << symbol.to_digit(10)?.checked_sub(1)?);
    Some(Verdict {
        solutions: solutions.parse().ok()?,
        solution: match grid {
            "-" => None,
            _ => Some(grid.chars().map(mask).collect::<Option<_>>()?),
        },
        gave_up: outcome == "gave-up",
        cycles: None,
        guesses: guesses.parse().ok()?,
    })
}

fn command() -> Result<Command> {
    if IS_NATIVE {
        return Ok(Command::new(program()?));
    }
    let mut qemu = QEMU.command()?;
    qemu.arg(program()?);
    Ok(qemu)
}

/// The assembled solver, from the cache.
fn program() -> Result<PathBuf> {
    let folder = cached("aarch64", &[SOURCE], |folder| {
        fs::write(folder.join("solver.s"), SOURCE).context("cannot write the solver's source")?;
        for (tool, input, output) in [
            (ASSEMBLER, "solver.s", "solver.o"),
            (LINKER, "solver.o", "solver"),
        ] {
            let arguments = ["--fatal-warnings", input, "-o", output];
            tools::run(tool.command()?.current_dir(folder).args(arguments))?;
        }
        Ok(())
    })?;
    Ok(folder.join("solver"))
}
