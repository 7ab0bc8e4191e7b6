//! `blinken spring search`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::input::read_hulls;
use super::{counted, seconds, spinner};
use crate::cli::Exit;
use crate::engine::spring::confirm_survival;
use crate::search::{Answer, Budget, Spent, shortest_program};
use crate::spring::{Hull, Mode, Program, Script};

/// Find a shortest program that survives every hull, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken spring search '#####.#..####'
  blinken spring search examples/hulls.txt > script.txt
  blinken spring search examples/hardest.txt --timeout 5 --json")]
pub struct Search {
    /// A file of hulls, - for standard input, or the hull itself
    hulls: PathBuf,
    /// Allow only sensors A to D
    #[arg(long)]
    walk: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
    /// Give up when the search's tables would outgrow this size
    #[arg(long, value_name = "MIB", default_value_t = Budget::DEFAULT_MEBIBYTES as u32, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    status: &'static str,
    length: Option<usize>,
    program: Option<Vec<String>>,
    /// No shorter program survives. One more than the robot holds, if none does.
    lower_bound: usize,
}

impl Search {
    pub fn run(self) -> Result<Exit> {
        let mode = if self.walk { Mode::Walk } else { Mode::Run };
        let hulls = read_hulls(&self.hulls)?;
        let budget = Budget {
            bytes: (self.memory as usize).saturating_mul(1 << 20),
            ..Budget::of_time(self.timeout)
        };
        let spinner = spinner()?;
        let progress = |length| {
            spinner.set_message(format!(
                "trying {}; nothing shorter survives",
                counted(length, "instruction")
            ))
        };
        let answer = shortest_program(&hulls, mode, budget, progress);

        let (status, program, lower_bound) = match answer {
            Answer::Shortest(program) => ("shortest", Some(program), program.len()),
            Answer::Impossible => ("none", None, Program::CAPACITY + 1),
            Answer::GaveUp {
                lower_bound, best, ..
            } => ("gave-up", best, lower_bound),
        };
        if let Some(program) = &program {
            spinner.set_message("checking the program on the robot circuit");
            confirm_survival(program, &hulls)?;
        }
        drop(spinner);

        let mut output = io::stdout().lock();
        if self.json {
            let (length, program) = program.map(|it| (it.len(), it.lines())).unzip();
            writeln!(
                output,
                "{}",
                serde_json::to_string(&Row {
                    status,
                    length,
                    program,
                    lower_bound
                })?
            )?;
        } else if let Some(program) = program {
            eprintln!("{status}: {}", explanation(answer, mode, &hulls));
            write!(output, "{}", Script { program, mode })?;
        } else {
            writeln!(output, "{status}: {}", explanation(answer, mode, &hulls))?;
        }
        Ok(if matches!(answer, Answer::Shortest(_)) {
            Exit::Positive
        } else {
            Exit::Negative
        })
    }
}

fn explanation(answer: Answer, mode: Mode, hulls: &[Hull]) -> String {
    let instructions = |count| counted(count, "instruction");
    match answer {
        Answer::Shortest(program) => {
            format!(
                "{} for {}",
                instructions(program.len()),
                counted(hulls.len(), "hull")
            )
        }
        Answer::Impossible => format!(
            "no {mode} program of at most {} survives {}",
            instructions(Program::CAPACITY),
            if hulls.len() == 1 {
                "this hull"
            } else {
                "all these hulls"
            }
        ),
        Answer::GaveUp {
            spent,
            lower_bound,
            best,
        } => format!(
            "{spent} (raise {}); a program needs at least {}, and {}",
            if spent == Spent::Time {
                "--timeout"
            } else {
                "--memory"
            },
            instructions(lower_bound),
            best.map_or("none is known".into(), |best| format!(
                "the best known has {}",
                best.len()
            ))
        ),
    }
}
