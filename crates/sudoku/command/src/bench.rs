//! `blinken bench`, for Sudoku.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use blinken_command::progress::progress_bar;
use blinken_command::{BenchFlags, DEFAULT_BAUD, Exit};
use blinken_fpga::Built;
use blinken_sim::Engine;
use blinken_sudoku::{CoreKind, Puzzle, SudokuDesign};
use blinken_sudoku_board::choice::Cores;
use blinken_sudoku_engine::REFERENCES;
use blinken_sudoku_engine::bench::{Report, Route, TimedJob, Workload, peer};
use blinken_sudoku_reference::generate;
use clap::ValueEnum;

use super::design_args::{DesignArgs, LimitArgs};
use super::job_engine::Needs;

/// A benchmark holds its puzzles in memory, so that reading them is not timed.
const MOST_PUZZLES: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself [default: generated puzzles]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// What is done to each puzzle
    #[arg(long, default_value = "solve", ignore_case = true)]
    job: TimedJob,
    /// How many puzzles to generate
    #[arg(long, value_name = "N", default_value_t = 1000, conflicts_with = "inputs", value_parser = clap::value_parser!(u32).range(1..=MOST_PUZZLES as i64))]
    generate: u32,
    /// Seeds the generated puzzles
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "inputs")]
    seed: u64,
    /// The engines to time. The first with a clock runs every puzzle, and gives the cycles
    #[arg(
        long,
        value_name = "ENGINES",
        value_delimiter = ',',
        default_value = "model,sim,dlx",
        ignore_case = true,
        value_parser = Engine::parser(REFERENCES)
    )]
    on: Vec<Engine>,
    /// What `build --json` printed: gives the cores, the routed clock and the link
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// A clock rate to assume in place of a report's
    #[arg(long, value_name = "MHZ", conflicts_with = "report", value_parser = assumed_megahertz)]
    clock: Option<f64>,
    /// The serial link's rate [default: the report's, or 115200]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    baud: Option<u32>,
    /// Time the link as gigabit Ethernet [default: if the report's build has it, and without --baud]
    #[arg(long, conflicts_with = "baud")]
    ethernet: bool,
    /// A shell command to time on the same puzzles: one a line, on its standard input or in the file {}
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    design: DesignArgs,
}

impl Args {
    pub fn run(self, common: BenchFlags) -> Result<Exit> {
        let built = self.report.as_ref().map(read_report).transpose()?;
        let route = self.route(built.as_ref())?;
        let puzzles = self.puzzles()?;
        let design = self.design(&puzzles[0], built.as_ref())?;
        let limits = self.limits.limits(Some(design.core));
        ensure!(
            self.job == TimedJob::Solve || limits.solutions == 2,
            "--limit is for --job solve"
        );
        let mut workload = Workload::new(&puzzles, self.job, design.clone(), limits);
        if let Some(built) = &built {
            workload.frames = built.frames;
        }

        let counting = self.on.iter().position(|engine| engine.is_clocked());
        let mut report = Report::new(self.job, &design, puzzles.len(), limits);
        for (index, &engine) in self.on.iter().enumerate() {
            let bar = progress_bar("{msg} {wide_bar} {eta} left").with_message(engine.to_string());
            let allowance = (Some(index) != counting).then(|| common.allowance());
            report.engines.push(workload.run(engine, allowance, &bar)?);
        }
        let clock_mhz = built.as_ref().map(|built| built.clock_mhz).or(self.clock);
        ensure!(
            counting.is_some() || clock_mhz.is_none(),
            "a time at a clock rate needs an engine with a clock in --on"
        );
        if let Some(run) = counting.map(|index| &report.engines[index]) {
            report.cycles = Some(workload.distribution(run, |verdict| verdict.cycles.unwrap_or(0)));
            report.guesses = Some(workload.distribution(run, |verdict| verdict.guesses));
            report.solutions = Some(workload.distribution(run, |verdict| verdict.solutions));
            report.clocks_per_puzzle = run
                .clocks
                .map(|clocks| clocks as f64 / puzzles.len() as f64);
            report.routed = clock_mhz.map(|clock_mhz| workload.project(run, clock_mhz, route));
            report.board = built.map(|built| built.board);
        }
        report.peers = self
            .peer
            .iter()
            .map(|command| peer::time(command, &puzzles))
            .collect::<Result<_>>()?;
        io::stdout().write_all(common.text(&report)?.as_bytes())?;
        Ok(Exit::Positive)
    }

    fn route(&self, built: Option<&Built>) -> Result<Route> {
        let has_port = built.is_some_and(|it| it.ethernet.is_some());
        if !self.ethernet && (self.baud.is_some() || !has_port) {
            let baud = self.baud.or(built.map_or(Some(DEFAULT_BAUD), |it| it.baud));
            let baud = baud.context("the report's board has no serial port; --baud times one")?;
            return Ok(Route::Serial { baud });
        }
        ensure!(
            has_port || self.clock.is_some(),
            "--ethernet needs --clock, or the --report of a build with --ethernet"
        );
        ensure!(
            built.is_none_or(|it| it.frames.is_some_and(|it| it.packed)),
            "the report's build has no room for the packed format, and only that is timed over \
             Ethernet; --baud times its serial port"
        );
        Ok(Route::Ethernet)
    }

    fn puzzles(&self) -> Result<Vec<Puzzle>> {
        if self.inputs.is_empty() {
            return Ok(generate(&self.design.grid.geometry()?, self.seed)?
                .take(self.generate as usize)
                .collect());
        }
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for found in self.design.grid.puzzles(&self.inputs)? {
            let found = found?;
            ensure!(
                puzzles.len() < MOST_PUZZLES,
                "{}: a benchmark takes at most {MOST_PUZZLES} puzzles",
                found.place
            );
            let is_alike = puzzles
                .first()
                .is_none_or(|first| first.has_rules_of(&found.puzzle));
            ensure!(
                is_alike,
                "{}: a benchmark's puzzles must have one size and one set of rules",
                found.place
            );
            puzzles.push(found.puzzle);
        }
        Ok(puzzles)
    }

    /// A clock rate holds only for the very design that was routed.
    fn design(&self, puzzle: &Puzzle, built: Option<&Built>) -> Result<SudokuDesign> {
        let Some(built) = built else {
            return match self.job {
                TimedJob::Solve => self.design.of(puzzle),
                job if job.wants_census() => {
                    Needs::CENSUS.design(&self.design, Engine::Model, puzzle)
                }
                _ => Needs::UNIQUENESS.design(&self.design, Engine::Model, puzzle),
            };
        };
        let with = |core, census| {
            let flags = DesignArgs {
                core: self.design.core.or(Some(core)),
                cores: self.design.cores.or(Some(Cores::Exactly(built.cores))),
                census: self.design.census.or(Some(census)),
                ..self.design.clone()
            };
            flags.of(puzzle)
        };
        let cores = CoreKind::value_variants().iter();
        let mut designs = cores
            .flat_map(|&core| [with(core, false), with(core, true)])
            .flatten();
        let is_built = |design: &SudokuDesign| built.design == format!("sudoku ({design})");
        designs.find(is_built).with_context(|| {
            format!(
                "the report is for {}, which these puzzles and flags are not",
                built.design
            )
        })
    }
}

fn assumed_megahertz(text: &str) -> Result<f64> {
    let mhz = text
        .parse()
        .ok()
        .filter(|mhz: &f64| (0.001..1e6).contains(mhz));
    mhz.context("a clock is a number of MHz, such as 24 or 50.25")
}

fn read_report(path: &PathBuf) -> Result<Built> {
    let file =
        std::fs::File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = io::BufReader::new(blinken_host::text::decoded(file));
    serde_json::from_reader(text).with_context(|| {
        format!(
            "{} is not what `blinken build --json` prints",
            path.display()
        )
    })
}
