//! Cycles, engine speeds, and what the cycles come to at a routed clock.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use blinken_link::protocol::Framing;
use blinken_sim::Engine;
use blinken_sudoku::{Limits, Puzzle, SudokuDesign, Verdict};
use indicatif::ProgressBar;
use serde::Serialize;

use super::TimedJob;
use super::projection::{Projection, Route, Traffic};
use crate::board::requests_ahead;
use crate::jobs::{Executor, unless_it_gave_up};
use crate::scheduler::answers;
use crate::solver::inspected;
use crate::split::pieces;
use crate::{Progress, Request, Solver, Split};

/// The progress bar also moves within one big count.
const STEPS_A_PUZZLE: u64 = 1000;

/// The puzzles of a benchmark, as the engines get them.
pub struct Workload<'a> {
    job: TimedJob,
    design: SudokuDesign,
    limits: Limits,
    puzzles: &'a [Puzzle],
    /// What the board speaks.
    pub frames: Option<Framing>,
}

/// One engine's run on one thread, without the time to start or compile it.
#[derive(Debug, Serialize)]
pub struct EngineRate {
    pub engine: Engine,
    /// Fewer than all if its time ran out.
    pub puzzles: usize,
    pub us_per_puzzle: f64,
    pub clocks_per_second: Option<f64>,
    #[serde(skip)]
    pub clocks: Option<u64>,
    #[serde(skip)]
    verdicts: Vec<Verdict>,
    #[serde(skip)]
    traffic: Traffic,
}

#[derive(Debug, Serialize)]
pub struct Distribution {
    pub mean: f64,
    pub median: u64,
    pub p99: u64,
    pub max: u64,
}

impl<'a> Workload<'a> {
    pub fn new(puzzles: &'a [Puzzle], job: TimedJob, design: SudokuDesign, limits: Limits) -> Self {
        Self {
            job,
            design,
            limits,
            puzzles,
            frames: Some(Framing::FULLEST),
        }
    }

    /// Runs every puzzle, or as many as fit in about `allowance`. Only a whole run counts its bytes.
    pub fn run(
        &self,
        engine: Engine,
        allowance: Option<Duration>,
        bar: &ProgressBar,
    ) -> Result<EngineRate> {
        let design = match engine.is_clocked() {
            true => self.design.clone(),
            false => self.design.clone().with_census(false)?,
        };
        let split = match self.job {
            TimedJob::Solve => Split::usual(engine, design.core, design.cores, self.limits),
            _ => Split::Never,
        };
        let (mut solver, traffic) = (crate::open(engine, &design)?, Rc::default());
        if allowance.is_none() {
            solver = self.metered(solver, split, Rc::clone(&traffic), bar.clone());
        }
        solver = split.around(solver, &design, 1);
        bar.set_length(STEPS_A_PUZZLE * self.puzzles.len() as u64);
        let verdicts = RefCell::new(Vec::new());
        let answered = |verdict: Verdict| {
            let (solution, mut verdicts) = (None, verdicts.borrow_mut());
            verdicts.push(Verdict {
                solution,
                ..verdict
            });
            bar.set_position(STEPS_A_PUZZLE * verdicts.len() as u64);
        };
        let (started, mut puzzles) = (Instant::now(), 0);
        // A timed run goes in rounds that double, since the cores drain at the end of each.
        while puzzles < self.puzzles.len()
            && (puzzles == 0 || allowance.is_some_and(|time| 2 * started.elapsed() < time))
        {
            let more = allowance.map_or(usize::MAX, |_| puzzles + design.searches());
            let round = &self.puzzles[puzzles..][..more.min(self.puzzles.len() - puzzles)];
            puzzles += round.len();
            if self.job != TimedJob::Solve {
                solver = self.do_jobs(solver, &design, round, &answered)?;
                continue;
            }
            let requests = round
                .iter()
                .map(|it| Request::solve(it.clone(), self.limits));
            for answer in answers(solver.as_mut(), requests, &Progress::default()) {
                answered(answer?.verdict);
            }
        }
        let (seconds, verdicts) = (started.elapsed().as_secs_f64(), verdicts.take());
        ensure!(
            verdicts.iter().all(|verdict| !verdict.gave_up),
            "{engine} gave up on a puzzle, which would flatter its time; --max-cycles raises the budget"
        );
        Ok(EngineRate {
            engine,
            puzzles,
            us_per_puzzle: seconds * 1e6 / puzzles as f64,
            clocks_per_second: solver.clocks().map(|clocks| clocks as f64 / seconds),
            clocks: solver.clocks(),
            verdicts,
            traffic: traffic.take(),
        })
    }

    /// `solver`, adding to `traffic` what each request and its answer would take on a board's link.
    fn metered(
        &self,
        solver: Box<dyn Solver>,
        split: Split,
        traffic: Rc<RefCell<Traffic>>,
        bar: ProgressBar,
    ) -> Box<dyn Solver> {
        let (design, frames) = (&self.design, self.frames);
        // Pieces are uneven, so a count's time depends on how many a board's queue lets the host send.
        let ahead = match self.puzzles.first() {
            Some(puzzle) if split == Split::Always => {
                let piece = pieces(puzzle, &design.geometry, design.searches()).remove(0);
                requests_ahead(&Request::solve(piece, self.limits), design)
            }
            _ => usize::MAX,
        };
        inspected(solver, ahead, move |request, answer, progress| {
            traffic.borrow_mut().add(request, answer, frames);
            if let Some(pieces) = progress.pieces().filter(|_| split == Split::Always) {
                let whole = bar.position() / STEPS_A_PUZZLE * STEPS_A_PUZZLE;
                bar.set_position(
                    whole + STEPS_A_PUZZLE * pieces.answered as u64 / pieces.all as u64,
                );
            }
            Ok(())
        })
    }

    /// `answered` gets the sums of each job's searches.
    fn do_jobs(
        &self,
        solver: Box<dyn Solver>,
        design: &SudokuDesign,
        puzzles: &[Puzzle],
        answered: &dyn Fn(Verdict),
    ) -> Result<Box<dyn Solver>> {
        let mut executor = Executor::new(solver, self.limits, design.searches());
        for puzzle in puzzles {
            while !executor.has_room() {
                executor.step()?;
            }
            executor.start(design.clone(), async move |asker| {
                let gave_up = unless_it_gave_up(self.job.run(asker, puzzle).await)?.is_none();
                asker.turn().await;
                answered(Verdict {
                    gave_up,
                    ..asker.sums()
                });
                Ok(())
            })?;
        }
        while !executor.is_idle() {
            executor.step()?;
        }
        Ok(executor.into_solver())
    }

    /// A figure of each puzzle of a whole run.
    pub fn distribution(&self, run: &EngineRate, figure: impl Fn(&Verdict) -> u64) -> Distribution {
        let mut figures = Vec::from_iter(run.verdicts.iter().map(figure));
        figures.sort_unstable();
        let percentile = |percent: usize| figures[(figures.len() * percent).div_ceil(100) - 1];
        Distribution {
            mean: figures.iter().sum::<u64>() as f64 / figures.len() as f64,
            median: percentile(50),
            p99: percentile(99),
            max: percentile(100),
        }
    }

    pub fn project(&self, run: &EngineRate, clock_mhz: f64, route: Route) -> Projection {
        let (clocks, puzzles) = (run.clocks.unwrap_or(0), self.puzzles.len());
        (run.traffic).project(route, self.frames, clocks, clock_mhz, puzzles)
    }
}
