//! The ring core: a C-slow pipeline of six searches, which finishes a round of one on each clock.

mod band_guess;
mod buffers;
mod cell_guess;
mod census;
mod feed;
mod guess;
mod pipeline;
mod registers;

use blinken_hdl::State;
use blinken_sudoku::SudokuDesign;
use blinken_sudoku::pins::{Inputs, Outputs, RING_HOP};
use feed::{DelayLine, Feed};
use pipeline::Ring;

use super::Model;
use super::join::{Dispatcher, Reorder, ResultBus};

pub struct RingCore {
    rings: Vec<Ring>,
    /// The two stages of the result bus after each ring, and empty ones for the furthest to read.
    leaving: Vec<ResultBus>,
    arriving: Vec<ResultBus>,
    /// A bit for each ring that took a puzzle 1, 2 and 3 clocks ago.
    freeing: [u64; RING_HOP],
    /// Results from before a reset may still arrive.
    draining: bool,
    clocks_left: usize,
    feeds: DelayLine,
    dispatcher: Dispatcher,
    reorder: Reorder,
}

impl RingCore {
    pub fn new(design: &SudokuDesign) -> Self {
        Self {
            rings: (0..design.cores).map(|_| Ring::new(design)).collect(),
            leaving: vec![ResultBus::default(); design.cores + 1],
            arriving: vec![ResultBus::default(); design.cores + 1],
            freeing: [0; RING_HOP],
            draining: false,
            clocks_left: 0,
            feeds: DelayLine::new(design.cores),
            dispatcher: Dispatcher::new(design),
            reorder: Reorder::new(design),
        }
    }

    fn dispatch(&mut self, inputs: &Inputs) -> Feed {
        let taking = self.rings.iter().rev().map(|ring| ring.stages.taking_4);
        let taken = taking.fold(0, |taken, takes| taken << 1 | u64::from(takes));
        let [far, midway, freed] = self.freeing;
        self.freeing = [taken, far, midway];
        let (dispatcher, has_room) = (&mut self.dispatcher, self.reorder.has_room());
        let beat = inputs.puzzle_valid && dispatcher.admitting;
        let target = dispatcher.feeding.core;
        Feed {
            reset: inputs.reset,
            cancel: inputs.cancel,
            pause: inputs.pause,
            beat,
            last: dispatcher.step(inputs.reset, has_room, beat, freed),
            census: inputs.puzzle_job != 0,
            target,
            mask: inputs.puzzle_mask,
            limit: inputs.puzzle_limit,
            budget: inputs.puzzle_max_cycles,
            ticket: self.reorder.ticket(),
        }
    }
}

impl Model for RingCore {
    fn step(&mut self, inputs: &Inputs) {
        let feed = self.dispatch(inputs);
        self.feeds.step(feed);
        let (reset, ready) = (inputs.reset || self.draining, inputs.result_ready);
        self.reorder
            .step(reset, ready, feed.last, &self.arriving[0]);
        self.draining = inputs.reset || self.clocks_left > 0;
        self.clocks_left = match inputs.reset {
            true => 2 * RING_HOP * self.rings.len(),
            false => self.clocks_left.saturating_sub(1),
        };

        for (index, ring) in self.rings.iter_mut().enumerate() {
            self.arriving[index] = std::mem::replace(&mut self.leaving[index], ring.sent);
            let feed = self.feeds.at(index);
            let (received, coming) = (&self.arriving[index + 1], &self.leaving[index + 1]);
            ring.sample(inputs.watch_peek_cell * u8::from(index == 0));
            ring.step(feed, feed.target == index, received, coming);
        }
    }

    fn outputs(&self) -> Outputs {
        self.reorder.with_result(Outputs {
            puzzle_ready: self.dispatcher.admitting,
            ..self.rings[0].watch
        })
    }
}

impl State for RingCore {
    fn state(&self, state: &mut Vec<u64>) {
        let rings = self.rings.len();
        self.rings.state(state);
        self.leaving[..rings].state(state);
        self.arriving[..rings].state(state);
        state.extend((0..rings).flat_map(|ring| self.freeing.map(|bits| bits >> ring & 1)));
        state.extend([self.draining.into(), self.clocks_left as u64]);
        self.feeds.state(state);
        self.dispatcher.state(state);
        self.reorder.state(state);
    }
}
