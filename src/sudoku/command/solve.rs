//! `blinken sudoku solve`

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, ensure};

use super::report::Report;
use super::tracing::TraceArgs;
use crate::command::Exit;
use crate::command::PortFlags;
use crate::fpga::link::Port;
use crate::hdl::Probes;
use crate::simulate::Engine;
use crate::sudoku::Limits;
use crate::sudoku::command::design_args::adopt_cores;
use crate::sudoku::command::design_args::{DesignArgs, LimitArgs};
use crate::sudoku::engine::batch::{self, Open, Workers};
use crate::sudoku::engine::board::BoardSolver;
use crate::sudoku::engine::{self, REFERENCES, split};

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.. --vcd out.vcd
  blinken sudoku solve puzzle.txt --watch --replay search.html
  blinken sudoku solve puzzles.txt --on verilator --json
  blinken sudoku solve puzzles.txt --on board --port /dev/ttyUSB1
  blinken sudoku solve jigsaw.txt --rules x --regions layout.txt
  blinken sudoku solve .................................... --limit 100000000 --cores 4 --on verilator";

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// What does the work
    #[arg(long, value_name = "ENGINE", default_value = "sim", ignore_case = true, value_parser = Engine::parser(REFERENCES))]
    on: Engine,
    #[command(flatten)]
    board: PortFlags,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Threads, each with an engine of its own [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    limits: LimitArgs,
    /// Count each puzzle in pieces, on all cores and threads at once
    /// [default: with --cores and a limit of 10,000 or more]
    #[arg(long)]
    split: bool,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    trace: TraceArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        let port = self
            .board
            .port(self.on == Engine::Board, self.is_traced())?;
        if let Some(port) = &port {
            adopt_cores(port, &mut self.design)?;
            self.jobs = Some(1);
        }
        let size = self.design.grid.fixed_size()?;
        let limits = self.limits.limits(self.design.core);
        let (workers, crew) = batch::start(self.jobs(), self.opener(limits, port));
        let mut report = Report::new(self.on, limits, self.design.grid.clone(), self.json);
        let cores = self.design.cores.unwrap_or(1);
        if self.split || split::is_worthwhile(cores, limits) {
            self.count_in_pieces(size, workers, limits, &mut report)?;
        } else {
            self.solve_each(size, workers, &mut report)?;
        }
        let exit = report.finish()?;
        // Pieces beyond a count's limit may still be running, and only a trace is worth the wait.
        if self.is_traced() {
            crew.finish()?;
        }
        Ok(exit)
    }

    fn is_traced(&self) -> bool {
        self.trace.probes() != Probes::None
    }

    /// A trace is of one circuit.
    fn jobs(&self) -> usize {
        let processors = std::thread::available_parallelism().map_or(1, NonZero::get);
        if self.is_traced() {
            1
        } else {
            self.jobs.map_or(processors, usize::from)
        }
    }

    fn opener(&self, limits: Limits, port: Option<Port>) -> Arc<Open> {
        let (engine, design, trace) = (self.on, self.design.clone(), self.trace.clone());
        let first_size = OnceLock::new();
        Arc::new(move |size| {
            let design = design.of_size(size)?;
            if let Some(port) = &port {
                ensure!(
                    *first_size.get_or_init(|| size) == size,
                    "a board is built for one grid, so its puzzles must have one size"
                );
                return Ok(Box::new(BoardSolver::open(port, &design.geometry, limits)?));
            }
            if trace.probes() == Probes::None {
                return engine::open(engine, &design, limits);
            }
            ensure!(
                *first_size.get_or_init(|| size) == size,
                "a trace is of one circuit, so its puzzles must have one size"
            );
            engine::open_observed(engine, &design, limits, trace.probes(), |pinout| {
                trace.observers(&design, pinout)
            })
        })
    }

    fn solve_each(&self, size: Option<usize>, workers: Workers, report: &mut Report) -> Result<()> {
        let alphabet = self.trace.alphabet.clone();
        let submit = move |found: crate::sudoku::read::Found| {
            alphabet.get_or_init(|| found.puzzle.alphabet);
            (workers.submit(found.puzzle.clone()), found)
        };
        let queue = batch::read_ahead(
            super::puzzles(&self.inputs, size).map(move |item| item.map(&submit)),
        );
        if !self.trace.views.watch {
            report.expect(&self.inputs, size);
        }
        loop {
            if queue.is_empty() {
                report.flush()?;
            }
            match queue.recv() {
                Ok(Ok((pending, found))) => {
                    if !pending.is_ready() {
                        report.flush()?;
                    }
                    let verdict = pending.wait();
                    report.answer(found, verdict)?;
                }
                Ok(Err(fault)) => report.fault(&fault)?,
                Err(_) => return Ok(()),
            }
        }
    }

    fn count_in_pieces(
        &self,
        size: Option<usize>,
        workers: Workers,
        limits: Limits,
        report: &mut Report,
    ) -> Result<()> {
        for item in super::puzzles(&self.inputs, size) {
            let found = match item {
                Ok(found) => found,
                Err(fault) => {
                    report.fault(&fault)?;
                    continue;
                }
            };
            let design = self.design.of_size(found.puzzle.size())?;
            let pieces = split::pieces(&found.puzzle, &design.geometry, design.cores * self.jobs());
            let ahead = 2 * design.window() * self.jobs();
            let total = split::count(
                pieces.clone(),
                &workers,
                ahead,
                limits,
                report.piece_progress(pieces.len()),
            );
            report.answer(found, total)?;
            report.flush()?;
        }
        Ok(())
    }
}
