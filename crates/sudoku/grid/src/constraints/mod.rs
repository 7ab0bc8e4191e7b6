//! Variant rules as the four kinds of constraint that the parallel core has gates for.
//!
//! `lower` says what each [`super::Clue`] means, `builder` picks a kind for each thing said, and
//! `sums` and `paths` work out the tables. None of them sees a puzzle's givens.

mod builder;
mod guess;
mod lower;
mod paths;
mod sums;

use builder::Builder;
pub use guess::{HEAVIEST, first_weights, guesses_high};
pub use paths::Paths;
pub use sums::Sum;

use super::{Geometry, Mask};

/// Reads the candidates of some cells, and gives masks of digits to bar.
///
/// It bars no digit of a grid that keeps it, and some digit of each full grid that breaks it.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub kind: Kind,
    pub cells: Vec<usize>,
    /// For each mask that it gives, the cells that lose those digits.
    pub targets: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// For each digit of the one cell, the digits that it allows in the targets of the one mask.
    Pairs(Vec<Mask>),
    Sets(Sets),
    /// There is a mask for each cell, in this kind and the next.
    Sum(Sum),
    Paths(Paths),
}

/// The cells hold the digits of one of `sets`, each once.
#[derive(Clone, Debug)]
pub struct Sets {
    /// There are at most 64.
    pub sets: Vec<Mask>,
    /// For each mask, a bit for each of the cells. A digit that every possible set has, and that
    /// none of those cells offers, lies in the rest.
    ///
    /// The first masks are the cells' own: the rest is that cell, which then holds the digit. The
    /// others go to cells outside, which see all of the rest and so lose the digit.
    pub elsewhere: Vec<Mask>,
}

/// The constraints of a geometry's clues, and some that follow from those.
pub fn constraints(geometry: &Geometry) -> Vec<Constraint> {
    let mut builder = Builder::new(geometry);
    for clue in geometry.clues() {
        lower::lower(clue, geometry, &mut builder);
    }
    builder.finish()
}

/// About how many four-input LUTs a variant's core has beyond a classic one.
pub fn luts(geometry: &Geometry) -> usize {
    let size = geometry.size();
    let guessing_in_a_cell = 55 + 7 * size;
    let of_constraint = |constraint: &Constraint| {
        let cells = constraint.cells.len();
        let own = match &constraint.kind {
            Kind::Pairs(_) => size,
            Kind::Sets(it) => it.sets.len() * (4 * cells + 4) + 2 * size * it.elsewhere.len(),
            Kind::Sum(it) => (cells * size + 5 * it.distinct.len()) * size,
            Kind::Paths(it) => 2 * it.edges.len(),
        };
        own + constraint.targets.iter().flatten().count() * size / 3
    };
    let gates: usize = constraints(geometry).iter().map(of_constraint).sum();
    gates + guessing_in_a_cell * geometry.cells()
}

/// A digit, from 1, as a mask.
fn mask_of(digit: usize) -> Mask {
    1 << (digit - 1)
}

/// Every set of digits with this sum.
fn sets_with_sum(size: usize, sum: usize) -> Vec<Mask> {
    match (size, sum) {
        (_, 0) => vec![0],
        _ if sum > size * (size + 1) / 2 => Vec::new(),
        _ => {
            let rest = sum.checked_sub(size);
            let with = rest.map_or(Vec::new(), |rest| sets_with_sum(size - 1, rest));
            let with = with.into_iter().map(|set| set | mask_of(size));
            let without = sets_with_sum(size - 1, sum);
            without.into_iter().chain(with).collect()
        }
    }
}
