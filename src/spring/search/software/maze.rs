//! What is left of a hull once the pins are taken for granted.

use std::collections::BTreeSet;

use super::pins::{Pins, Track};
use super::table::Table;
use crate::spring::{JUMP_TILES, Move};

/// The choices that the pins leave open on a stretch of hull. Every survivor meets the first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Maze(pub Vec<Fork>);

/// A tile on which the program's decision matters and is not pinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fork {
    pub window: u16,
    /// Where each move leads.
    pub next: [Next; 2],
}

/// Ordered by how far the robot gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Next {
    Fall,
    /// A later fork of the maze.
    Fork(u32),
    Safe,
}

impl Maze {
    pub fn is_passed_by(&self, jumps: &Table) -> bool {
        let mut next = Next::Fork(0);
        while let Next::Fork(index) = next {
            let fork = self.0[index as usize];
            next = fork.next[usize::from(jumps.has(fork.window.into()))];
        }
        next == Next::Safe
    }

    /// False if no path gets through on the `possible` moves. Only the first 64 forks are examined.
    pub fn may_be_passed(&self, possible: &[Table; 2]) -> bool {
        let mut reached = 1_u64;
        while reached != 0 {
            let fork = self.0[reached.trailing_zeros() as usize];
            reached &= reached - 1;
            for (next, windows) in fork.next.into_iter().zip(possible) {
                match next {
                    _ if !windows.has(fork.window.into()) => {}
                    Next::Fall => {}
                    Next::Fork(index @ ..u64::BITS) => reached |= 1 << index,
                    _ => return true,
                }
            }
        }
        false
    }
}

/// Cuts before each fork that no path skips. The robot has no memory, so the parts are independent.
pub fn mazes(track: &Track, pins: &Pins) -> Vec<Maze> {
    let forks = forks(track, pins);
    let mut mazes = Vec::new();
    let (mut start, mut farthest) = (0, Next::Fall);
    for (end, fork) in (1..).zip(&forks) {
        farthest = farthest.max(fork.next[0]).max(fork.next[1]);
        if farthest == Next::Fork(end) || end as usize == forks.len() {
            let within = |next| match next {
                Next::Fork(index) if index == end => Next::Safe,
                Next::Fork(index) => Next::Fork(index - start),
                other => other,
            };
            let part = forks[start as usize..end as usize].iter();
            mazes.push(Maze(
                part.map(|fork| Fork {
                    next: fork.next.map(within),
                    ..*fork
                })
                .collect(),
            ));
            start = end;
        }
    }
    mazes
}

/// The forks that a robot can reach on a track, in order.
fn forks(track: &Track, pins: &Pins) -> Vec<Fork> {
    // First each tile leads to the tile of its next fork, then the forks are numbered.
    let mut leads = vec![Next::Safe; track.hull.len() + JUMP_TILES];
    let after = |leads: &[Next], tile: usize| Move::BOTH.map(|to| leads[tile + to.tiles()]);
    for (tile, &window) in track.windows.iter().enumerate().rev() {
        let [walked, jumped] = after(&leads, tile);
        leads[tile] = match Move::BOTH.map(|to| pins.allow(window.into(), to)) {
            _ if !track.hull[tile] => Next::Fall,
            [false, _] => jumped,
            [_, true] if walked != jumped => Next::Fork(tile as u32),
            _ => walked,
        };
    }
    let tile_of = |next| {
        if let Next::Fork(tile) = next {
            Some(tile as usize)
        } else {
            None
        }
    };
    let mut waiting: BTreeSet<_> = tile_of(leads[0]).into_iter().collect();
    let mut reached = Vec::new();
    while let Some(tile) = waiting.pop_first() {
        reached.push(tile);
        waiting.extend(after(&leads, tile).into_iter().filter_map(tile_of));
    }
    let number = |tile| Next::Fork(reached.partition_point(|&earlier| earlier < tile) as u32);
    let fork = |&tile: &usize| Fork {
        window: track.windows[tile],
        next: after(&leads, tile).map(|next| tile_of(next).map_or(next, number)),
    };
    reached.iter().map(fork).collect()
}
