//! The four kinds of constraint, on masks.

use blinken_sudoku::Mask;
use blinken_sudoku::constraints::{Constraint, Kind, Paths, Sets, Sum};

use super::rules::is_open;

pub struct Constraints {
    all: Vec<Constraint>,
    size: usize,
    /// For each cell, the constraints that read it.
    readers: Vec<Vec<usize>>,
    /// The last round's cells, and what it left of them.
    seen: Vec<Mask>,
    left: Vec<Mask>,
    is_due: Vec<bool>,
    /// One constraint's inputs, outputs and states.
    candidates: Vec<Mask>,
    barred: Vec<Mask>,
    marks: Vec<[bool; 2]>,
    ends: Vec<[i64; 2]>,
}

impl Constraints {
    pub fn new(all: Vec<Constraint>, size: usize) -> Self {
        let mut readers = vec![Vec::new(); size * size];
        for (index, constraint) in all.iter().enumerate() {
            for &cell in &constraint.cells {
                readers[cell].push(index);
            }
        }
        Self {
            is_due: vec![true; all.len()],
            all,
            size,
            readers,
            seen: vec![0; size * size],
            left: vec![0; size * size],
            candidates: Vec::new(),
            barred: Vec::new(),
            marks: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Takes from `kept` what the constraints bar, given `cells`.
    pub fn narrow(&mut self, cells: &[Mask], kept: &mut [Mask]) {
        // Unless a candidate has come back, a constraint with the same inputs has nothing new to bar.
        let regained = cells.iter().zip(&self.left).map(|(now, left)| now & !left);
        if regained.fold(0, |any, it| any | it) != 0 {
            self.is_due.fill(true);
        } else {
            for cell in (0..cells.len()).filter(|&it| cells[it] != self.seen[it]) {
                for &reader in &self.readers[cell] {
                    self.is_due[reader] = true;
                }
            }
        }
        for (constraint, is_due) in self.all.iter().zip(&mut self.is_due) {
            if !std::mem::take(is_due) {
                continue;
            }
            let (candidates, barred) = (&mut self.candidates, &mut self.barred);
            candidates.clear();
            candidates.extend(constraint.cells.iter().map(|&cell| cells[cell]));
            barred.clear();
            match &constraint.kind {
                Kind::Pairs(allows) => barred.push(bar_pairs(allows, candidates[0])),
                Kind::Sets(sets) => bar_sets(sets, candidates, barred),
                Kind::Sum(sum) => bar_sum(sum, self.size, candidates, barred, &mut self.ends),
                Kind::Paths(paths) => bar_paths(paths, candidates, barred, &mut self.marks),
            }
            for (targets, &digits) in constraint.targets.iter().zip(&*barred) {
                if digits != 0 {
                    targets.iter().for_each(|&cell| kept[cell] &= !digits);
                }
            }
        }
        self.seen.copy_from_slice(cells);
        self.left.copy_from_slice(kept);
    }
}

/// The OR of the masks whose bits are set in `chosen`.
fn any_of(masks: &[Mask], mut chosen: Mask) -> Mask {
    let mut any = 0;
    while chosen != 0 {
        any |= masks[chosen.trailing_zeros() as usize];
        chosen &= chosen - 1;
    }
    any
}

fn bar_pairs(allows: &[Mask], candidates: Mask) -> Mask {
    !any_of(allows, candidates)
}

fn bar_sets(Sets { sets, elsewhere }: &Sets, cells: &[Mask], barred: &mut Vec<Mask>) {
    let count = |(once, twice): (Mask, Mask), &cell: &Mask| (once | cell, twice | once & cell);
    let (offered, shared) = cells.iter().fold((0, 0), count);
    let serves = |cell: Mask, set: Mask| (cell & set != 0) & !is_open(cell & set & !shared);
    let is_possible =
        |&&set: &&Mask| set & !offered == 0 && cells.iter().all(|&it| serves(it, set));
    let possible = sets.iter().filter(is_possible);
    let (allowed, common) = possible.fold((0, Mask::MAX), |(any, all), it| (any | it, all & it));
    let required = allowed & common;
    barred.extend(elsewhere.iter().map(|&it| required & !any_of(cells, it)));
    for own in &mut barred[..cells.len()] {
        *own = if *own == 0 { !allowed } else { !*own };
    }
}

fn bar_sum(
    sum: &Sum,
    size: usize,
    cells: &[Mask],
    barred: &mut Vec<Mask>,
    ends: &mut Vec<[i64; 2]>,
) {
    let ends_of = |cell: Mask| match cell {
        0 => [1, size as i64],
        _ => [cell.trailing_zeros(), cell.ilog2()].map(|bit| i64::from(bit) + 1),
    };
    ends.clear();
    let (mut to_rise, mut to_fall) = (sum.total, -sum.total);
    for (&cell, factor) in cells.iter().zip(&sum.factors) {
        let [lowest, highest] = ends_of(cell);
        to_rise -= (factor * lowest).min(factor * highest);
        to_fall += (factor * lowest).max(factor * highest);
        ends.push([lowest, highest]);
    }
    // A tie takes one from a room, which either of its terms may use.
    for &pair in &sum.distinct {
        let [a, b] = pair.map(|term| ends_of(cells[term]));
        let [low, high] = [a[0] == b[0], a[1] == b[1]].map(i64::from);
        let is_added = sum.factors[pair[0]] > 0;
        to_rise -= if is_added { low } else { high };
        to_fall -= if is_added { high } else { low };
        for term in pair {
            ends[term] = [ends[term][0] + low, ends[term][1] - high];
        }
    }
    if to_rise < 0 || to_fall < 0 {
        return barred.resize(cells.len(), Mask::MAX);
    }
    let up_to = |digit: i64| ((1_u32 << digit.clamp(0, 16)) - 1) as Mask;
    barred.extend(
        ends.iter()
            .zip(&sum.factors)
            .map(|(&[lowest, highest], &factor)| {
                let (up, down) = match factor > 0 {
                    true => (to_rise, to_fall),
                    false => (to_fall, to_rise),
                };
                // As in the circuit, a shift stands for the division by the factor.
                let scale = factor.abs().ilog2();
                !up_to(lowest + (up >> scale)) | up_to(highest - (down >> scale) - 1)
            }),
    );
}

fn bar_paths(paths: &Paths, cells: &[Mask], barred: &mut Vec<Mask>, marks: &mut Vec<[bool; 2]>) {
    const REACHED: usize = 0;
    const LEADS_ON: usize = 1;
    marks.clear();
    marks.resize(paths.states, [false; 2]);
    marks[0][REACHED] = true;
    marks[paths.states - 1][LEADS_ON] = true;
    for edge in &paths.edges {
        let is_open = cells[edge.cell] & edge.digits != 0;
        marks[edge.to][REACHED] |= marks[edge.from][REACHED] & is_open;
    }
    barred.resize(cells.len(), Mask::MAX);
    for edge in paths.edges.iter().rev() {
        let leads_on = marks[edge.to][LEADS_ON] & (cells[edge.cell] & edge.digits != 0);
        marks[edge.from][LEADS_ON] |= leads_on;
        barred[edge.cell] &= !(edge.digits * Mask::from(leads_on & marks[edge.from][REACHED]));
    }
}
