//! What the rules alone say about where to guess, and which digit.

use super::{Constraint, Kind};

/// A cell's weight reaches this, and then all are halved.
pub const HEAVIEST: usize = 1024;
const WEIGHT_OF_A_CONSTRAINT: usize = 8;

/// The weight with which each cell starts a search: more for each constraint that reads it.
pub fn first_weights(constraints: &[Constraint], cells: usize) -> Vec<usize> {
    let mut weights = vec![0; cells];
    for &cell in constraints.iter().flat_map(|it| &it.cells) {
        weights[cell] = (weights[cell] + WEIGHT_OF_A_CONSTRAINT).min(HEAVIEST / 2);
    }
    weights
}

/// Whether to guess high digits before low ones, because the sums ask for more than average digits.
///
/// The other branch then lacks a digit that the sums need, so both branches narrow the grid.
pub fn guesses_high(constraints: &[Constraint], size: usize) -> bool {
    let lean = |constraint: &Constraint| {
        let Kind::Sum(sum) = &constraint.kind else {
            return 0.0;
        };
        let [rise, fall] = sum.room(size);
        let squares: i64 = sum.factors.iter().map(|factor| factor * factor).sum();
        ((rise - fall) * sum.factors.iter().sum::<i64>()) as f64 / squares as f64
    };
    constraints.iter().map(lean).sum::<f64>() > 0.0
}
