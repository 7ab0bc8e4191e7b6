//! What a search is asked for, and what it answers.

use std::fmt;

use super::Mask;

/// Where a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Stop at this many solutions. At least 1.
    pub solutions: u64,
    /// Give up after this many cycles; a reference solver counts guesses instead. At least 1.
    pub budget: u64,
}

impl Limits {
    /// The circuits' counters are this wide.
    pub const COUNTER_BITS: usize = 48;
    pub const MAX: u64 = (1 << Self::COUNTER_BITS) - 1;

    /// A search with the largest budget.
    pub fn up_to(solutions: u64) -> Self {
        Self {
            solutions,
            budget: Self::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[cfg_attr(feature = "cli", serde(rename_all = "kebab-case"))]
pub enum Status {
    Unique,
    Multiple,
    /// A solution exists, and the search did not look for a second.
    Solved,
    None,
    GaveUp,
}

impl Status {
    pub fn is_positive(self) -> bool {
        !matches!(self, Self::None | Self::GaveUp)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solved => "solved",
            Self::None => "none",
            Self::GaveUp => "gave-up",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One engine's answer to one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solutions: u64,
    /// The first solution found: one candidate a cell.
    pub solution: Option<Vec<Mask>>,
    /// The budget ran out, or the search was cancelled.
    pub gave_up: bool,
    /// `None` from a reference solver.
    pub cycles: Option<u64>,
    pub guesses: u64,
}

impl Verdict {
    pub fn status(&self, limits: Limits) -> Status {
        match self.solutions {
            _ if self.gave_up => Status::GaveUp,
            0 => Status::None,
            1 if limits.solutions == 1 => Status::Solved,
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }
}
