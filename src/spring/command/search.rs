//! `blinken spring search`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use serde::Serialize;

use super::input::read_hulls;
use super::{counted, seconds, spinner};
use crate::command::Exit;
use crate::command::PortFlags;
use crate::hdl::Probes;
use crate::simulate::Engine;
use crate::spring::engine::confirm_survival;
use crate::spring::search::circuit::SearchCore;
use crate::spring::search::engine::board::search_on_board;
use crate::spring::search::engine::{ClockedSearch, Job, Outcome};
use crate::spring::search::software::{Answer, Budget, Spent, shortest_program};
use crate::spring::{Hull, Mode, Program, Script};

/// Find a shortest program that survives every hull, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "Examples:
  blinken spring search '#####.#..####'
  blinken spring search examples/hulls.txt > script.txt
  blinken spring search examples/hardest.txt --timeout 5 --json
  blinken spring search examples/hulls.txt --on board --port /dev/ttyUSB1")]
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
    /// Search with the circuit on this engine, which is far slower than the software
    #[arg(
        long,
        value_name = "ENGINE",
        ignore_case = true,
        value_parser = Engine::parser(&[]),
        conflicts_with = "memory"
    )]
    on: Option<Engine>,
    #[command(flatten)]
    board: PortFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    status: &'static str,
    length: Option<usize>,
    program: Option<Vec<String>>,
    lower_bound: usize,
    /// Only a circuit counts them.
    cycles: Option<u64>,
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
        let Outcome { answer, cycles } = self.outcome(&hulls, mode, budget, progress)?;

        let (status, program, lower_bound) =
            (answer.status(), answer.program(), answer.lower_bound());
        if let Some(program) = &program {
            spinner.set_message("checking the program on the robot circuit");
            confirm_survival(program, &hulls)?;
        }
        drop(spinner);

        let mut output = io::stdout().lock();
        let clocked = cycles.map_or(String::new(), |cycles| {
            format!(" ({} cycles)", HumanCount(cycles))
        });
        let verdict = format!("{status}: {}{clocked}", explanation(answer, mode, &hulls));
        if self.json {
            let (length, program) = program.map(|it| (it.len(), it.lines())).unzip();
            let row = Row {
                status,
                length,
                program,
                lower_bound,
                cycles,
            };
            writeln!(output, "{}", serde_json::to_string(&row)?)?;
        } else if let Some(program) = program {
            eprintln!("{verdict}");
            write!(output, "{}", Script { program, mode })?;
        } else {
            writeln!(output, "{verdict}")?;
        }
        Ok(if matches!(answer, Answer::Shortest(_)) {
            Exit::Positive
        } else {
            Exit::Negative
        })
    }

    fn outcome(
        &self,
        hulls: &[Hull],
        mode: Mode,
        budget: Budget,
        progress: impl Fn(usize),
    ) -> Result<Outcome> {
        let port = self.board.port(self.on == Some(Engine::Board), false)?;
        let Some(engine) = self.on else {
            return Ok(Outcome {
                answer: shortest_program(hulls, mode, budget, progress),
                cycles: None,
            });
        };
        let Some(job) = Job::new(hulls, mode)? else {
            eprintln!(
                "note: the hulls demand both moves on one window, so the circuit was not run"
            );
            return Ok(Outcome {
                answer: Answer::Impossible,
                cycles: None,
            });
        };
        if let Some(port) = port {
            return search_on_board(&port, &job, budget, progress);
        }
        ensure!(
            engine != Engine::Model,
            "the search circuit has no model; use --on sim, verilator, icarus or board"
        );
        let device = engine.open(Box::new(SearchCore::default()), Probes::None)?;
        // Compiling the Verilog does not count against the timeout.
        ClockedSearch::new(device).search(&job, Budget::of_time(self.timeout), progress)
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
