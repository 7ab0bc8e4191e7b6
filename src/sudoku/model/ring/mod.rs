//! The ring core: six searches in each ring, and a round of one of them on each clock.

mod boxes;
mod mail;
mod pick;
mod registers;
mod reorder;
mod slots;

use super::Model;
use super::round_robin::RoundRobin;
use crate::sudoku::SudokuDesign;
use crate::sudoku::pins::{Inputs, Outputs};
use boxes::Delivery;
use mail::Mail;
use reorder::Reorder;
use slots::Slots;

pub struct RingCore {
    feeding: RoundRobin,
    admitting: bool,
    rings: Vec<Slots>,
    /// One after each ring.
    relays: Vec<Mail>,
    reorder: Reorder,
}

impl RingCore {
    pub fn new(design: &SudokuDesign) -> Self {
        let ring = |_| Slots::new(&design.geometry);
        Self {
            feeding: RoundRobin::default(),
            admitting: false,
            rings: (0..design.cores).map(ring).collect(),
            relays: vec![Mail::default(); design.cores],
            reorder: Reorder::new(design.geometry.cells(), design.window()),
        }
    }
}

impl Model for RingCore {
    fn step(&mut self, inputs: &Inputs) {
        let (turn, cells, cores) = (self.feeding, self.rings[0].cells, self.rings.len());
        let beat = inputs.puzzle_valid && self.admitting;
        let last = beat && turn.cell == cells - 1;
        let occupied = self.rings[turn.core].inbox.waiting;
        let tickets = self.reorder.progress;
        self.admitting = tickets.has_room && !occupied && !last && !inputs.reset;
        self.feeding = match inputs.reset {
            true => RoundRobin::default(),
            false => turn.after(beat, occupied, cells, cores),
        };
        self.reorder.step(inputs, last, &self.relays[cores - 1]);

        let (mut received, mut coming) = (Mail::default(), Mail::default());
        for (index, (ring, relay)) in self.rings.iter_mut().zip(&mut self.relays).enumerate() {
            let delivery = Delivery {
                beat: beat && index == turn.core,
                last: last && index == turn.core,
                ticket: tickets.newest,
            };
            let peek_cell = if index == 0 {
                inputs.watch_peek_cell
            } else {
                0
            };
            let sent = ring.post;
            ring.look(peek_cell);
            ring.step(inputs, delivery, &received, &coming);
            (received, coming) = (std::mem::replace(relay, sent.relayed(inputs.reset)), sent);
        }
    }

    fn outputs(&self) -> Outputs {
        let first = &self.rings[0].watch;
        Outputs {
            puzzle_ready: self.admitting,
            watch_searching: first.watch_searching,
            watch_depth: first.watch_depth,
            watch_guessing: first.watch_guessing,
            watch_backtracking: first.watch_backtracking,
            watch_peek_mask: first.watch_peek_mask,
            ..self.reorder.result
        }
    }

    fn state(&self, state: &mut Vec<u64>) {
        for ring in &self.rings {
            registers::registers(ring, state);
        }
        state.extend(self.relays.iter().flat_map(Mail::state));
        let RoundRobin { core, cell } = self.feeding;
        state.extend([core as u64, cell as u64, self.admitting.into()]);
        self.reorder.state(state);
    }
}
