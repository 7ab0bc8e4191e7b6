//! Finds the prefixes and suffixes that make a survivor together, without trying every pair.

use super::budget::{Budget, Spent};
use super::maze::{Maze, Next};
use super::prefixes::Prefix;
use super::problem::Problem;
use super::suffixes::{Effect, Suffix};
use super::table::{PAIRS, Table, WINDOWS, WORDS};
use crate::spring::{Program, Window};

/// One bit for each prefix of a leaf.
type Lanes = Table;
const LANES: usize = WINDOWS;

/// For each value of the register pair, the windows on which some prefix has it.
type Present = [Table; PAIRS];

pub struct Join<'a> {
    problem: &'a Problem,
    budget: &'a Budget,
    wanted: usize,
    pub found: Vec<Program>,
    /// Both lists drift so that what rejects most comes first.
    pinned: Vec<Window>,
    mazes: Vec<&'a Maze>,
    /// T and J of the current leaf, for each window.
    columns: Vec<[Lanes; 2]>,
    /// The robots waiting at each fork of the current maze.
    waiting: Vec<Lanes>,
}

impl<'a> Join<'a> {
    /// A join that stops at `wanted` programs.
    pub fn new(problem: &'a Problem, budget: &'a Budget, wanted: usize) -> Self {
        let longest_maze = problem.mazes.last().map_or(0, |maze| maze.0.len());
        Self {
            problem,
            budget,
            wanted,
            found: Vec::new(),
            pinned: problem.pins.windows().windows().collect(),
            mazes: problem.mazes.iter().collect(),
            columns: vec![[Lanes::EMPTY; 2]; WINDOWS],
            waiting: vec![Lanes::EMPTY; longest_maze],
        }
    }

    pub fn is_satisfied(&self) -> bool {
        self.found.len() >= self.wanted
    }

    /// Splits the prefixes by their registers on a pinned window, again and again. Each part keeps
    /// only the suffixes that accept its registers there.
    pub fn search(
        &mut self,
        prefixes: &mut [Prefix],
        mut suffixes: Vec<&Suffix>,
    ) -> Result<(), Spent> {
        if prefixes.is_empty() || suffixes.is_empty() || self.is_satisfied() {
            return Ok(());
        }
        self.budget.check_time()?;
        let present = pairs_present(prefixes);
        let pinned = self.problem.pins.windows();
        suffixes.retain(|suffix| {
            let accepted = (0..PAIRS).map(|pair| present[pair] & suffix.effect.0[pair]);
            accepted
                .fold(pinned, |left, accepted| left & !accepted)
                .is_empty()
        });
        if suffixes.is_empty() {
            return Ok(());
        }
        let Some(window) = self.best_split(prefixes, &suffixes, &present) else {
            return prefixes
                .chunks(LANES)
                .try_for_each(|leaf| self.search_leaf(leaf, &suffixes, &present));
        };
        let mut rest = prefixes;
        for pair in 0..PAIRS {
            let part;
            (part, rest) = partition(rest, |prefix| prefix.registers.pair(window) == pair);
            let accepts = |suffix: &&Suffix| !part.is_empty() && suffix.effect.0[pair].has(window);
            let accepting = suffixes.iter().copied().filter(accepts).collect();
            self.search(part, accepting)?;
        }
        Ok(())
    }

    /// The pinned window that, in a sample, leaves the fewest pairs and divides most evenly.
    fn best_split(
        &self,
        prefixes: &[Prefix],
        suffixes: &[&Suffix],
        present: &Present,
    ) -> Option<Window> {
        if prefixes.len() <= LANES {
            return None;
        }
        let samples = (prefixes.len() / 128).clamp(32, 256);
        let sample = |index| {
            (
                &prefixes[index * prefixes.len() / samples],
                suffixes[index * suffixes.len() / samples],
            )
        };
        let sampled: Vec<_> = (0..samples).map(sample).collect();
        let cost = |&window: &Window| {
            let (mut holding, mut accepting) = ([0; PAIRS], [samples / 16; PAIRS]);
            for (prefix, suffix) in &sampled {
                holding[prefix.registers.pair(window)] += 1;
                for (count, allowed) in accepting.iter_mut().zip(&suffix.effect.0) {
                    *count += usize::from(allowed.has(window));
                }
            }
            let part =
                |pair: usize| holding[pair] * accepting[pair] * (holding[pair] + 2 * samples);
            (0..PAIRS).map(part).sum::<usize>()
        };
        let divides = |&window: &Window| present.iter().filter(|it| it.has(window)).count() > 1;
        self.pinned.iter().copied().filter(divides).min_by_key(cost)
    }

    /// Tries each suffix on up to 512 prefixes at once.
    fn search_leaf(
        &mut self,
        prefixes: &[Prefix],
        suffixes: &[&Suffix],
        present: &Present,
    ) -> Result<(), Spent> {
        if self.is_satisfied() {
            return Ok(());
        }
        self.load_columns(prefixes);
        let all: Lanes = (0..prefixes.len()).collect();
        for (count, suffix) in suffixes.iter().enumerate() {
            if count % 64 == 0 {
                self.budget.check_time()?;
            }
            let obedient = self.obeying_pins(all, &suffix.effect, present);
            let survivors = self.passing_mazes(obedient, &suffix.effect);
            if !survivors.is_empty() {
                let ending = suffix.reversed.iter().rev();
                let whole = |lane: usize| {
                    prefixes[lane]
                        .program
                        .iter()
                        .chain(ending.clone())
                        .copied()
                        .collect::<Program>()
                };
                self.found.extend(survivors.windows().map(whole));
                if self.is_satisfied() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn load_columns(&mut self, prefixes: &[Prefix]) {
        let words = (0..WORDS).filter(|&word| self.problem.relevant.0[word] != 0);
        for (word, register) in words.flat_map(|word| [(word, 0), (word, 1)]) {
            for (lane_word, group) in prefixes.chunks(64).enumerate() {
                let mut square = [0; 64];
                for (row, prefix) in square.iter_mut().zip(group) {
                    *row = prefix.registers.0[register].0[word];
                }
                transpose(&mut square);
                for (column, lanes) in self.columns[64 * word..].iter_mut().zip(square) {
                    column[register].0[lane_word] = lanes;
                }
            }
        }
    }

    /// The suffix's bit on `window` for each prefix.
    #[inline]
    fn evaluate(&self, effect: &Effect, window: Window) -> Lanes {
        let bit = |pair: usize| Lanes::constant(effect.0[pair].has(window));
        let [t, j] = self.columns[window];
        j.select(t.select(bit(3), bit(2)), t.select(bit(1), bit(0)))
    }

    fn obeying_pins(&mut self, mut lanes: Lanes, effect: &Effect, present: &Present) -> Lanes {
        let refused = (0..PAIRS).map(|pair| present[pair] & !effect.0[pair]);
        let in_doubt = refused.fold(Table::EMPTY, |any, refused| any | refused);
        for place in 0..self.pinned.len() {
            if in_doubt.has(self.pinned[place]) {
                lanes = lanes & self.evaluate(effect, self.pinned[place]);
                if lanes.is_empty() {
                    self.pinned.swap(place, place / 2);
                    break;
                }
            }
        }
        lanes
    }

    fn passing_mazes(&mut self, mut lanes: Lanes, effect: &Effect) -> Lanes {
        if lanes.is_empty() {
            return lanes;
        }
        for place in 0..self.mazes.len() {
            // A robot waits at one fork at most, so `waiting` is clear once all are out or down.
            self.waiting[0] = lanes;
            for (index, fork) in self.mazes[place].0.iter().enumerate() {
                let here = std::mem::take(&mut self.waiting[index]);
                let jumps = self.evaluate(effect, fork.window.into());
                for (next, robots) in fork.next.into_iter().zip([here & !jumps, here & jumps]) {
                    match next {
                        Next::Fall => lanes = lanes & !robots,
                        Next::Fork(later) => {
                            self.waiting[later as usize] = self.waiting[later as usize] | robots
                        }
                        Next::Safe => {}
                    }
                }
                if lanes.is_empty() {
                    self.mazes.swap(place, place / 2);
                    return lanes;
                }
            }
        }
        lanes
    }
}

fn pairs_present(prefixes: &[Prefix]) -> Present {
    let mut present = [Table::EMPTY; PAIRS];
    for prefix in prefixes {
        for (any, own) in present.iter_mut().zip(prefix.registers.by_pair()) {
            *any = *any | own;
        }
    }
    present
}

fn partition<T>(items: &mut [T], goes_first: impl Fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    let mut count = 0;
    for index in 0..items.len() {
        if goes_first(&items[index]) {
            items.swap(count, index);
            count += 1;
        }
    }
    items.split_at_mut(count)
}

/// Transposes a square of bits by exchanging ever larger off-diagonal blocks.
fn transpose(rows: &mut [u64; 64]) {
    for level in 0..6 {
        let (size, low_halves) = (1 << level, !Table::sensor(level).0[0]);
        for block in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = block.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = ((*upper >> size) ^ *lower) & low_halves;
                *upper ^= differences << size;
                *lower ^= differences;
            }
        }
    }
}
