//! The shortest SpringScript program for a set of hulls. docs/spring-search.md has the argument.

mod budget;
mod exhaustive;
mod guess;
mod join;
mod known;
mod maze;
mod pins;
mod prefixes;
mod problem;
mod suffixes;
mod table;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use budget::{Budget, Spent};
pub use exhaustive::Exhaustive;
pub use guess::Mutator;
pub use pins::{Pins, Track};
pub use problem::Problem;
pub use table::{Registers, Table, WINDOWS};

use crate::spring::{Hull, Mode, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Shortest(Program),
    /// No program of at most 15 instructions survives.
    Impossible,
    GaveUp {
        spent: Spent,
        /// No shorter program survives.
        lower_bound: usize,
        best: Option<Program>,
    },
}

impl Answer {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Shortest(_) => "shortest",
            Self::Impossible => "none",
            Self::GaveUp { .. } => "gave-up",
        }
    }

    /// No shorter program survives. One more than the robot holds, if none does.
    pub fn lower_bound(&self) -> usize {
        match *self {
            Self::Shortest(program) => program.len(),
            Self::Impossible => Program::CAPACITY + 1,
            Self::GaveUp { lower_bound, .. } => lower_bound,
        }
    }

    /// The best survivor known.
    pub fn program(&self) -> Option<Program> {
        match *self {
            Self::Shortest(program) => Some(program),
            Self::Impossible => None,
            Self::GaveUp { best, .. } => best,
        }
    }
}

/// The end of the time budget goes to guessing, so that giving up can still name a program.
const GUESSING_SHARE: u32 = 5;
const LONGEST_GUESSING: Duration = Duration::from_secs(10);

/// Searches, and tells `progress` each length that it starts on.
pub fn shortest_program(
    hulls: &[Hull],
    mode: Mode,
    budget: Budget,
    progress: impl Fn(usize),
) -> Answer {
    let problem = match Problem::new(hulls, mode, &budget) {
        Ok(Some(problem)) => problem,
        Ok(None) => return Answer::Impossible,
        Err(spent) => {
            return Answer::GaveUp {
                spent,
                lower_bound: 0,
                best: None,
            };
        }
    };
    let share =
        |deadline: Instant| deadline.saturating_duration_since(Instant::now()) / GUESSING_SHARE;
    let guessing = budget
        .deadline
        .map_or(LONGEST_GUESSING, share)
        .min(LONGEST_GUESSING);
    let deadline = budget.deadline.map(|deadline| deadline - guessing);
    let mut search = Exhaustive::new(&problem, Budget { deadline, ..budget });
    let spent = loop {
        if search.length > Program::CAPACITY {
            return Answer::Impossible;
        }
        progress(search.length);
        match search.try_length(1).as_deref() {
            Ok([program, ..]) => return Answer::Shortest(*program),
            Ok([]) => {}
            Err(&spent) => break spent,
        }
    };
    let (lower_bound, started) = (search.length, Instant::now());
    match guess::guess(&problem, lower_bound, || started.elapsed() < guessing) {
        Some(best) if best.len() == lower_bound => Answer::Shortest(best),
        best => Answer::GaveUp {
            spent,
            lower_bound,
            best,
        },
    }
}
