//! What the setters' commands share: puzzles in, a job for each, and their answers out in order.

use std::cell::{Cell, OnceCell};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use blinken_command::Exit;
use blinken_command::progress::{counted, progress_bar};
use blinken_host::eprintln;
use blinken_sudoku::{Limits, Status};
use blinken_sudoku_engine::jobs::{Asker, MOST_TASKS, unless_it_gave_up};
use blinken_sudoku_engine::{ReadAhead, Refusal};
use blinken_sudoku_formats::read::{Found, Place};
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::gate::Gate;
use super::job_engine::{JobEngine, Needs};
use super::long_search::spent_budget;

#[derive(clap::Args)]
pub struct JobArgs {
    /// A file, - for standard input, or the puzzle itself, which may be a link
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: JobEngine,
}

/// Where a job prints, once it is its turn.
pub struct Output {
    pub is_json: bool,
    bar: ProgressBar,
    exit: Cell<Exit>,
    gave_up: Cell<bool>,
}

impl Output {
    pub fn print(&self, text: &str) -> Result<()> {
        Ok(self
            .bar
            .suspend(|| io::stdout().write_all(text.as_bytes()))?)
    }

    pub fn print_json(&self, record: &impl Serialize) -> Result<()> {
        self.print(&(serde_json::to_string(record)? + "\n"))
    }

    /// A negative answer, with what the `status` means for the job.
    pub fn fall_short(&self, place: &Place, status: Status, consequence: &str) {
        self.exit.update(|exit| exit.max(Exit::Negative));
        self.gave_up
            .update(|before| before || status == Status::GaveUp);
        let cause = match status {
            Status::GaveUp => "gave up",
            Status::None => "no solution",
            _ => "more than one solution",
        };
        self.bar
            .suspend(|| eprintln!("{place}: {cause}{consequence}"));
    }

    /// Bad input, after which the run goes on.
    pub fn fault(&self, fault: impl std::fmt::Display) {
        self.exit.set(Exit::Failed);
        self.bar.suspend(|| eprintln!("error: {fault}"));
    }

    /// The run goes on after a puzzle that the engine refuses, and after no other error.
    fn refused(&self, place: &Place, error: anyhow::Error) -> Result<()> {
        if !error.is::<Refusal>() {
            return Err(error.context(place.to_string()));
        }
        self.fault(format!("{place}: {error}"));
        Ok(())
    }
}

impl JobArgs {
    pub fn run(
        mut self,
        needs: Needs,
        job: impl AsyncFn(&Asker, &Found, &Output) -> Result<()>,
    ) -> Result<Exit> {
        let gate = self.engine.design.grid.gate;
        let output = &Output {
            is_json: self.json,
            bar: progress_bar("{spinner} {human_pos} puzzles, {msg} searches, {elapsed}"),
            exit: Cell::new(Exit::Positive),
            gave_up: Cell::new(false),
        };
        let (job, started, on) = (&job, Instant::now(), self.engine.engine());
        let hint = &OnceCell::new();
        let mut executor = self.engine.executor(needs)?;
        let mut inputs = ReadAhead::new(self.engine.design.grid.puzzles(&self.inputs)?, MOST_TASKS);
        let limits = self.engine.limits(needs);
        loop {
            // No answer waits for more input.
            let item = match executor.is_idle() {
                true => inputs.next(),
                false => executor
                    .has_room()
                    .then(|| inputs.next_if_ready())
                    .flatten(),
            };
            match item {
                Some(Err(fault)) => output.fault(fault),
                Some(Ok(found)) => match needs.design(&self.engine.design, on, &found.puzzle) {
                    Ok(design) => executor.start(design, async move |asker| {
                        let outcome = match passes(gate, asker, &found, output).await {
                            Ok(true) => job(asker, &found, output).await,
                            other => other.map(drop),
                        };
                        asker.turn().await;
                        output.bar.inc(1);
                        if output.gave_up.get() {
                            hint.get_or_init(|| spent_budget(on, limits, asker.geometry()));
                        }
                        outcome.or_else(|error| output.refused(&found.place, error))
                    })?,
                    Err(error) => output.refused(&found.place, error)?,
                },
                None if executor.is_idle() => break,
                None => {
                    let searched = HumanCount(executor.searched());
                    output.bar.set_message(searched.to_string());
                    executor.step()?;
                }
            }
        }
        output.bar.finish_and_clear();
        if output.bar.position() > 1 {
            let puzzles = HumanCount(output.bar.position());
            let searches = counted(executor.searched(), "search");
            eprintln!(
                "{puzzles} puzzles on {on} in {:.2} s, with {searches}",
                started.elapsed().as_secs_f64()
            );
        }
        if let Some(hint) = hint.get() {
            eprintln!("hint: {hint}");
        }
        Ok(output.exit.get())
    }
}

/// Whether the job may run. A stored solution says that there is no other, which is checked first.
async fn passes(gate: Gate, asker: &Asker, found: &Found, output: &Output) -> Result<bool> {
    if gate.wants_a_search(&found.notes)
        && let Some(verdict) = unless_it_gave_up(asker.solve(&found.puzzle).await)?
        && let Err(cause) =
            gate.after_search(&found.notes, &verdict, verdict.status(Limits::up_to(2)))
    {
        asker.turn().await;
        output.fault(found.place.error(cause));
        return Ok(false);
    }
    Ok(true)
}
