//! What every engine offers, whatever does its work.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use anyhow::{Context, Result};
use blinken_sudoku::{Answer, Job, Limits, Puzzle, Verdict};

use super::Progress;

/// One puzzle, what is asked about it, and where each search for that stops.
#[derive(Clone, Debug)]
pub struct Request {
    /// Each layer of solvers keeps the request until it is answered, and none copies the cells.
    pub puzzle: Arc<Puzzle>,
    pub job: Job,
    pub limits: Limits,
}

impl Request {
    /// `limits` are those of the run, which a census adjusts.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>, job: Job, limits: Limits) -> Self {
        Self {
            puzzle: puzzle.into(),
            job,
            limits: job.limits(limits),
        }
    }

    pub fn solve(puzzle: impl Into<Arc<Puzzle>>, limits: Limits) -> Self {
        Self::new(puzzle, Job::Solve, limits)
    }
}

/// The error for a puzzle that an engine does not take. The engine can go on with other puzzles,
/// which it cannot after any other error.
#[derive(Debug)]
pub struct Refusal(String);

impl Refusal {
    pub fn of(cause: impl fmt::Display) -> anyhow::Error {
        Self(format!("{cause:#}")).into()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Answers requests about one geometry, in the order they were submitted. The
/// [scheduler](crate::scheduler) keeps it full.
pub trait Solver {
    /// How many requests may be unanswered at a time, and keep it busy.
    fn capacity(&self) -> usize {
        1
    }

    fn submit(&mut self, request: &Request) -> Result<()>;

    /// Waits for the answer to the oldest request, and keeps `progress` up to date if it can.
    fn next_answer(&mut self, progress: &Progress) -> Result<Answer>;

    /// Drops every unanswered request.
    fn abandon(&mut self) -> Result<()>;

    /// The clocks simulated so far, with loading and reading out.
    fn clocks(&self) -> Option<u64> {
        None
    }

    /// Ends a successful run.
    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }

    /// Solves one puzzle, while no other request is unanswered.
    fn solve(&mut self, puzzle: &Puzzle, limits: Limits) -> Result<Verdict> {
        self.submit(&Request::solve(puzzle.clone(), limits))?;
        Ok(self.next_answer(&Progress::default())?.verdict)
    }
}

/// `solver` with at most `most_ahead` requests unanswered. `inspect` sees each answer first, and may
/// reject it.
pub(crate) fn inspected(
    solver: Box<dyn Solver>,
    most_ahead: usize,
    inspect: impl FnMut(&Request, &Answer, &Progress) -> Result<()> + 'static,
) -> Box<dyn Solver> {
    Box::new(Inspected {
        solver,
        most_ahead,
        inspect,
        unanswered: VecDeque::new(),
    })
}

struct Inspected<F> {
    solver: Box<dyn Solver>,
    most_ahead: usize,
    inspect: F,
    unanswered: VecDeque<Request>,
}

impl<F: FnMut(&Request, &Answer, &Progress) -> Result<()>> Solver for Inspected<F> {
    fn capacity(&self) -> usize {
        self.solver.capacity().min(self.most_ahead)
    }

    fn submit(&mut self, request: &Request) -> Result<()> {
        self.solver.submit(request)?;
        self.unanswered.push_back(request.clone());
        Ok(())
    }

    fn next_answer(&mut self, progress: &Progress) -> Result<Answer> {
        let request = self
            .unanswered
            .pop_front()
            .context("no puzzle is waiting")?;
        let answer = self.solver.next_answer(progress)?;
        (self.inspect)(&request, &answer, progress)?;
        Ok(answer)
    }

    fn abandon(&mut self) -> Result<()> {
        self.unanswered.clear();
        self.solver.abandon()
    }

    fn clocks(&self) -> Option<u64> {
        self.solver.clocks()
    }

    fn finish(self: Box<Self>) -> Result<()> {
        self.solver.finish()
    }
}
