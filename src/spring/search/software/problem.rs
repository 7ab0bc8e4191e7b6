//! A set of hulls, reduced to what it asks of a program's truth table.

use std::collections::BTreeSet;

use super::budget::{Budget, Spent};
use super::maze::{Maze, mazes};
use super::pins::{Pins, Track};
use super::table::Table;
use crate::spring::{Hull, Mode, Move, Window};

/// A program survives the hulls exactly if it obeys `pins` and gets through every maze.
#[derive(Clone, Debug)]
pub struct Problem {
    pub mode: Mode,
    pub pins: Pins,
    /// The smallest first.
    pub mazes: Vec<Maze>,
    /// The windows that a pin or a maze mentions.
    pub relevant: Table,
}

impl Problem {
    /// The problem of obeying the pins alone.
    pub fn of_pins(pins: Pins, mode: Mode) -> Self {
        Self {
            mode,
            pins,
            mazes: Vec::new(),
            relevant: pins.windows(),
        }
    }

    /// `None` if it is plain that no truth table at all survives, let alone a program's.
    pub fn new(hulls: &[Hull], mode: Mode, budget: &Budget) -> Result<Option<Self>, Spent> {
        let distinct: BTreeSet<_> = hulls.iter().collect();
        let tracks: Vec<_> = distinct.iter().map(|hull| Track::new(hull, mode)).collect();
        let Some(pins) = Pins::default().propagate(&tracks, budget)? else {
            return Ok(None);
        };
        let tiles: usize = distinct.iter().map(|hull| hull.len()).sum();
        let mut guesses = MOST_TILES_GUESSED_ON / (tiles + 100);
        if is_refuted(pins, &tracks, budget, &mut guesses)? {
            return Ok(None);
        }
        let mazes: BTreeSet<_> = tracks
            .iter()
            .flat_map(|track| mazes(track, &pins))
            .collect();
        let mut mazes = Vec::from_iter(mazes);
        mazes.sort_by_key(|maze| maze.0.len());
        let open: Table = mazes
            .iter()
            .flat_map(|maze| &maze.0)
            .map(|fork| fork.window.into())
            .collect();
        let relevant = pins.windows() | open;
        Ok(Some(Self {
            mode,
            pins,
            mazes,
            relevant,
        }))
    }

    /// How many pins and mazes a truth table fails. A survivor fails none.
    pub fn failures(&self, jumps: Table) -> usize {
        let disobeyed = jumps.select(self.pins.on(Move::Walk), self.pins.on(Move::Jump));
        disobeyed.len()
            + self
                .mazes
                .iter()
                .filter(|maze| !maze.is_passed_by(&jumps))
                .count()
    }
}

/// Bounds the work of [`is_refuted`], which is only a short cut.
const MOST_TILES_GUESSED_ON: usize = 20_000_000;

/// Whether a search over truth tables, of at most `guesses` steps, shows that none obeys the pins
/// and survives.
fn is_refuted(
    pins: Pins,
    tracks: &[Track],
    budget: &Budget,
    guesses: &mut usize,
) -> Result<bool, Spent> {
    let Some(window) = tracks
        .iter()
        .find_map(|track| first_open_window(track, &pins))
    else {
        return Ok(false);
    };
    for to in Move::BOTH {
        if *guesses == 0 {
            return Ok(false);
        }
        *guesses -= 1;
        if let Some(pins) = pins.with(window, to).propagate(tracks, budget)?
            && !is_refuted(pins, tracks, budget, guesses)?
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Follows the pins from the start of the track for as long as they tell the way.
fn first_open_window(track: &Track, pins: &Pins) -> Option<Window> {
    let mut tile = 0;
    loop {
        let window = Window::from(*track.windows.get(tile)?);
        match Move::BOTH.into_iter().find(|&to| pins.on(to).has(window)) {
            Some(to) => tile += to.tiles(),
            None => return Some(window),
        }
    }
}
