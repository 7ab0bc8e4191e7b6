//! The two-sided search through all programs of one length after another.

use super::budget::{Budget, Spent};
use super::join::Join;
use super::prefixes::Prefixes;
use super::problem::Problem;
use super::suffixes::{Suffix, Suffixes};
use crate::spring::Program;

/// The longest suffixes are joined in batches, which take this share of the memory budget.
const BATCHES_IN_BUDGET: usize = 12;

/// Rules out length after length, from 0.
pub struct Exhaustive<'a> {
    problem: &'a Problem,
    budget: Budget,
    prefixes: Prefixes,
    /// No shorter program survives.
    pub length: usize,
}

impl<'a> Exhaustive<'a> {
    pub fn new(problem: &'a Problem, budget: Budget) -> Self {
        Self {
            problem,
            budget,
            prefixes: Prefixes::new(problem),
            length: 0,
        }
    }

    /// Looks for survivors of the current length and stops at about `wanted`. If there is none, the
    /// length goes up by one. After an error the search cannot go on.
    pub fn try_length(&mut self, wanted: usize) -> Result<Vec<Program>, Spent> {
        let budget = self.budget;
        let mut suffixes = Suffixes::new(self.problem, self.length);
        let mut join = Join::new(self.problem, &budget, wanted);
        let mut batch = Vec::new();
        let mut endings = vec![Program::default()];
        let mut suffix_length = 0;
        while suffix_length + self.prefixes.length < self.length && !endings.is_empty() {
            let room = budget.bytes.saturating_sub(suffixes.bytes());
            if self.prefixes.latest.len() < endings.len()
                && self.prefixes.bytes_when_longer() < room / 2
            {
                self.prefixes.lengthen(&Budget {
                    bytes: room,
                    ..budget
                })?;
                continue;
            }
            suffix_length += 1;
            let is_last = suffix_length + self.prefixes.length == self.length;
            for shorter in std::mem::take(&mut endings) {
                self.check_budget(&suffixes)?;
                suffixes.extend(shorter, |suffix| {
                    if is_last {
                        batch.push(suffix)
                    } else {
                        endings.push(suffix.reversed)
                    }
                });
                self.join_if_full(&mut join, &mut batch)?;
                if join.is_satisfied() {
                    return Ok(join.found);
                }
            }
        }
        for reversed in endings {
            batch.push(suffixes.with_effect(reversed));
            self.join_if_full(&mut join, &mut batch)?;
        }
        join.search(&mut self.prefixes.latest, batch.iter().collect())?;
        self.length += usize::from(join.found.is_empty());
        Ok(join.found)
    }

    fn check_budget(&self, suffixes: &Suffixes) -> Result<(), Spent> {
        let batch_bytes = self.budget.bytes / BATCHES_IN_BUDGET;
        if self.prefixes.bytes() + suffixes.bytes() + batch_bytes > self.budget.bytes {
            return Err(Spent::Memory);
        }
        self.budget.check_time()
    }

    fn join_if_full(&mut self, join: &mut Join, batch: &mut Vec<Suffix>) -> Result<(), Spent> {
        if size_of_val(&batch[..]) >= self.budget.bytes / BATCHES_IN_BUDGET {
            join.search(&mut self.prefixes.latest, batch.iter().collect())?;
            batch.clear();
        }
        Ok(())
    }
}
