//! `blinken spring`.

mod aoc;
mod bench;
mod forge;
mod input;
mod run;
mod search;
mod verify;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Subcommand, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

pub use bench::bench_hulls;

use crate::command::Exit;
use crate::simulate::Simulator;

pub const EXAMPLES: &str = "Examples:
  blinken spring run 'NOT A J' '#####...#####'
  blinken spring search examples/hulls.txt
  blinken spring forge --length 9 --single";

#[derive(Subcommand)]
pub enum Command {
    Run(run::Run),
    Verify(verify::Verify),
    Search(search::Search),
    Forge(forge::Forge),
    Aoc(aoc::Aoc),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Run(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Search(command) => command.run(),
            Self::Forge(command) => command.run(),
            Self::Aoc(command) => command.run(),
        }
    }
}

/// What can run a SpringScript circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Engine {
    /// The rust-hdl circuit, in this process
    Sim,
    /// The emitted Verilog, compiled by Verilator
    Verilator,
    /// The emitted Verilog, on Icarus
    Icarus,
    /// The plain-Rust model of the circuit
    Model,
    /// A board on --port
    Board,
}

impl Engine {
    /// `None` for the model. A board has no clock to step.
    fn simulator(self) -> Result<Option<Simulator>> {
        Ok(match self {
            Self::Sim => Some(Simulator::Sim),
            Self::Verilator => Some(Simulator::Verilator),
            Self::Icarus => Some(Simulator::Icarus),
            Self::Model => None,
            Self::Board => {
                anyhow::bail!("this command cannot step a board's clock; use `spring run`")
            }
        })
    }
}

/// A line of progress on standard error, if that is a terminal. It vanishes when dropped.
fn spinner() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    Ok(spinner)
}

/// `1 hull`, `2 hulls`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0, "it must be more than 0");
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
