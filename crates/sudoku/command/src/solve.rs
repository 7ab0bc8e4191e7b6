//! `blinken sudoku solve`

use std::path::PathBuf;

use anyhow::Result;
use blinken_command::Exit;
use blinken_hdl::Probes;
use blinken_host::inputs;
use blinken_sim::Engine;
use blinken_sudoku::Limits;
use blinken_sudoku_board::choice::Cores;
use blinken_sudoku_engine::batch::Pool;
use blinken_sudoku_engine::{
    EditedCore, Factory, REFERENCES, ReadAhead, Request, Solver, Split, Trace,
};
use blinken_sudoku_formats::read::Found;
use clap::builder::ArgPredicate;

use super::gate::Purpose;
use super::grid_args::Readings;
use super::report::{Asked, Format, Report};
use super::tracing::TraceArgs;
use crate::design_args::{DesignArgs, LimitArgs};
use crate::engine_args::EngineArgs;

/// Puzzles read ahead of the oldest unanswered one, so that a slow one leaves no thread idle.
const LEAST_LOOKAHEAD: usize = 1024;

pub const EXAMPLES: &str = "\
Examples:
  blinken sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.. --vcd out.vcd
  blinken sudoku solve puzzle.txt --watch --replay search.html
  blinken sudoku solve puzzles.txt --on verilator --json
  blinken sudoku generate --count 10 | blinken sudoku solve - --lines
  blinken sudoku solve puzzles.txt --on board --port /dev/ttyUSB1
  blinken sudoku solve puzzles.txt --verilog my_core.v
  blinken sudoku solve jigsaw.txt --rules x --regions layout.txt
  blinken sudoku solve 'https://www.f-puzzles.com/?load=N4Ig...' --on model
  blinken sudoku solve ......................................1............2............................. --rules antiknight,antiking,nonconsecutive
  blinken sudoku solve .................................... --limit 100000000 --cores 4 --on verilator";

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself, which may be a link
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// What does the work
    #[arg(long, value_name = "ENGINE", default_value = "sim", ignore_case = true, value_parser = Engine::parser(REFERENCES))]
    #[arg(default_value_if("verilog", ArgPredicate::IsPresent, "verilator"))]
    on: Engine,
    /// Run this edit of an emitted core, on verilator or icarus, and check its counts [default engine: verilator]
    #[arg(long, value_name = "FILE")]
    verilog: Option<PathBuf>,
    #[command(flatten)]
    host: EngineArgs,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print one line for each puzzle, however many there are: the puzzle, its solution, the status,
    /// and the solutions, cycles and guesses, with tabs between them
    #[arg(long, conflicts_with = "json")]
    lines: bool,
    #[command(flatten)]
    limits: LimitArgs,
    /// Count each puzzle in pieces, on all cores and threads at once; the budget holds for their sum
    /// [default: with --cores or --core ring, and a limit of 10,000 or more]
    #[arg(long)]
    split: bool,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    trace: TraceArgs,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        let factory = self.factory()?;
        let puzzles = self.design.grid.puzzles_for(Purpose::Solve, &self.inputs)?;
        let (design, grid) = (self.design.clone(), self.design.grid.clone());
        let mut pool = factory.start(move |puzzle| design.of(puzzle));
        let mut report = Report::new(self.on, self.limits(), grid, self.format());
        self.solve_each(puzzles, &mut pool, &mut report)?;
        let exit = report.finish()?;
        pool.join()?;
        Ok(exit)
    }

    fn format(&self) -> Format {
        match (self.json, self.lines) {
            (true, _) => Format::Json,
            (_, true) => Format::Lines,
            // Only its end shows that a stream has one puzzle, and the answer must not wait for that.
            _ if self.inputs.iter().any(|it| inputs::is_stream(it)) => Format::Text,
            _ => Format::Grid,
        }
    }

    fn is_traced(&self) -> bool {
        self.trace.probes() != Probes::None
    }

    /// The engine, with what a board or an edited core says of its cores taken into the design.
    fn factory(&mut self) -> Result<Factory> {
        let is_traced = self.is_traced();
        let mut factory = self.host.factory(self.on, is_traced, &mut self.design)?;
        factory.trace = is_traced.then(|| Box::new(self.trace.clone()) as _);
        if let Some(path) = &self.verilog {
            let edited = factory.edited.insert(EditedCore::read(path, self.on)?);
            if let Some((core, cores)) = edited.cores() {
                self.design.core.get_or_insert(core);
                self.design.cores.get_or_insert(Cores::Exactly(cores));
            }
        }
        let (core, cores) = (self.design.core, self.design.cores()?);
        factory.split = match self.split {
            true => Split::Always,
            false => Split::usual(self.on, core.unwrap_or_default(), cores, self.limits()),
        };
        Ok(factory)
    }

    fn limits(&self) -> Limits {
        match self.trace.vcd {
            Some(_) => self.limits.limits_for_a_waveform(self.design.core),
            None => self.limits.limits(self.design.core),
        }
    }

    fn solve_each(
        &self,
        puzzles: impl Readings,
        pool: &mut Pool,
        report: &mut Report,
    ) -> Result<()> {
        let (limits, workers) = (self.limits(), pool.workers());
        let submit = move |found: Found| {
            let asked = Asked::from(found);
            workers.submit(Request::solve(asked.puzzle.clone(), limits));
            asked
        };
        let submitted = puzzles.map(move |item| item.map(&submit));
        let mut items = ReadAhead::new(submitted, pool.capacity().max(LEAST_LOOKAHEAD));
        if !self.trace.views.watch {
            report.expect(&self.inputs);
        }
        // No answer waits for input, or for a later answer.
        loop {
            let item = match items.next_if_ready() {
                None => report.flush().map(|()| items.next())?,
                ready => ready,
            };
            let asked = match item {
                Some(Ok(asked)) => asked,
                Some(Err(fault)) => {
                    report.fault(&fault)?;
                    continue;
                }
                None => return Ok(()),
            };
            report.release()?;
            let answer = match self.trace.views.watch {
                true => report.flush().map(|()| pool.wait_showing(|_| {}))?,
                false => report.wait(&asked, pool)?,
            };
            report.answer(asked, answer.map(|it| it.verdict))?;
        }
    }
}
