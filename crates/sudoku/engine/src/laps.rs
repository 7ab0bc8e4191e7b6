//! A ring's registers as one search a clock: the one in stage 3, where its round has just ended.

use blinken_hdl::{PinValues, Pinout};
use blinken_sudoku::pins::{Outputs, RING_SLOTS};
use blinken_sudoku::{Geometry, Mask};

use super::snapshot::{Guess, Snapshot, cells_with, place};

pub const PHASE: &str = "control.phase_3.q";
const IDLE: u64 = 0;
const SEARCH: u64 = 1;

pub struct Laps {
    /// Where in a sample's values the registers are.
    counts: [usize; 6],
    grids: [usize; 3],
    /// The grid that stage 2 had a clock ago, from which the round in stage 3 began.
    began: Vec<Mask>,
    /// The slot in stage 3. The first one that takes a puzzle is slot 0.
    turn: Option<usize>,
}

impl Laps {
    pub fn new(pinout: &Pinout, cells: usize) -> Self {
        let counts = [
            PHASE,
            "stacks.depths_3.q",
            "ticket.stages_3.q",
            "solutions.stages_3.q",
            "cycles.stages_3.q",
            "guesses.stages_3.q",
        ];
        let grids = [
            "round.cells_2_0.q",
            "round.cells_3_0.q",
            "round.sound_3_0.q",
        ];
        Self {
            counts: counts.map(|name| place(pinout, name)),
            grids: grids.map(|name| place(pinout, name)),
            began: vec![0; cells],
            turn: None,
        }
    }

    /// Updates the slot whose turn it is, and names it unless it is idle. The counts and the `watch`
    /// ports in its snapshot are its own.
    pub fn view(
        &mut self,
        values: &[u64],
        slots: &mut [Snapshot],
        geometry: &Geometry,
    ) -> Option<usize> {
        let [phase, depth, ticket, solutions, rounds, guesses] = self.counts.map(|at| values[at]);
        let [coming, kept, sound] = self.grids.map(|at| &values[at..][..geometry.cells()]);
        let masks = |words: &[u64]| Vec::from_iter(words.iter().map(|&word| word as Mask));
        let began = std::mem::replace(&mut self.began, masks(coming));
        let next = self.turn.map(|slot| (slot + 1) % RING_SLOTS);
        self.turn = next.or((phase != IDLE).then_some(0));
        let slot = &mut slots[self.turn?];
        slot.phase = phase;
        if phase == IDLE {
            return None;
        }

        let before = std::mem::take(slot);
        let earlier_depth = u64::from(before.outputs.watch_depth);
        let searching = phase == SEARCH;
        let goes_on = searching && rounds > 0;
        let outputs = Outputs {
            result_solutions: solutions,
            // As in the other cores, the round that is under way counts.
            result_cycles: rounds + u64::from(searching),
            result_guesses: guesses,
            watch_searching: searching,
            watch_depth: depth as u16,
            watch_guessing: goes_on && depth > earlier_depth,
            watch_backtracking: goes_on && depth < earlier_depth,
            ..Outputs::from_words(values)
        };
        (slot.outputs, slot.phase, slot.ticket) = (outputs, phase, ticket);
        slot.guess = match outputs.watch_guessing {
            true => Guess::between(&before.cells, &began, geometry),
            false => (before.guess).filter(|_| goes_on && !outputs.watch_backtracking),
        };
        if searching {
            (slot.cells, slot.failed) = (began, cells_with(sound, 0));
            slot.dead_end = (!slot.failed.is_empty()).then(|| masks(kept));
        } else {
            // The grid of a search that has ended is no longer its own.
            slot.cells = before.dead_end.unwrap_or(before.cells);
        }
        self.turn
    }
}
