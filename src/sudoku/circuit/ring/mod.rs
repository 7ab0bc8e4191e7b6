//! The core that cuts a round into six stages, and lets six searches circle through them.
//!
//! ```text
//! puzzle -> inbox -> 0 locks -> 1 bars -> 2 survivors -> 3 verdict -> 4 decision -> 5 guess -+
//!                    ^-----------------------------------------------------------------------+
//!           first solution -> outbox -+
//!                            verdict -+-> mail, past the later rings -> reorder buffer -> result
//! ```
//!
//! A signal whose name ends in a number belongs to the slot that is in that stage.

mod archive;
mod circling;
mod control;
mod grids;
mod inbox;
mod lookout;
mod mail;
mod outbox;
mod pick;
mod reorder;
mod round;
mod slots;
mod stacks;

use rust_hdl_core::prelude::*;
use rust_hdl_widgets::prelude::*;

use super::ports::{PuzzleStream, ResultStream, Watch, circuit_ports};
use super::round_robin::RoundRobin;
use crate::hdl::{Circuit, Registers, describe, registers, several};
use crate::sudoku::SudokuDesign;
use mail::{MailOut, Relay};
use reorder::Reorder;
use slots::Slots;

/// One ring or many. The ports are [`super::SudokuSolver`]'s.
///
/// Each puzzle gets a ticket and goes to the next ring whose inbox is empty, a cell a clock. Loading,
/// searching and reading out all overlap. A slow puzzle stalls the others only when a whole window
/// of later ones has overtaken it.
#[derive(LogicBlock)]
pub struct RingCore<const DIGITS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub cancel: Signal<In, Bit>,
    pub pause: Signal<In, Bit>,
    pub puzzle: PuzzleStream<DIGITS>,
    pub result: ResultStream<DIGITS>,
    pub watch: Watch<DIGITS>,

    feeding: RoundRobin,
    /// The inbox whose turn it is is empty, and the puzzle's result will have a place.
    admitting: DFF<Bit>,
    rings: Vec<Slots<DIGITS>>,
    /// One after each ring.
    relays: Vec<Relay<DIGITS>>,
    reorder: Reorder<DIGITS>,
    occupied: Signal<Local, Bit>,
}

impl<const DIGITS: usize> RingCore<DIGITS> {
    pub fn new(design: &SudokuDesign) -> Self {
        let ring = |_| Slots::new(&design.geometry);
        Self {
            clock: Signal::default(),
            reset: Signal::default(),
            cancel: Signal::default(),
            pause: Signal::default(),
            puzzle: PuzzleStream::default(),
            result: ResultStream::default(),
            watch: Watch::default(),
            feeding: RoundRobin::new(design),
            admitting: DFF::default(),
            rings: (0..design.cores).map(ring).collect(),
            relays: several(design.cores),
            reorder: Reorder::new(design.window()),
            occupied: Signal::default(),
        }
    }
}

impl<const DIGITS: usize> Registers for RingCore<DIGITS> {
    registers!(rings, relays, feeding, admitting, reorder);
}

impl<const DIGITS: usize> Logic for RingCore<DIGITS> {
    describe!("a Sudoku solver whose rings each finish a round of some search on every clock.");

    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, feeding, admitting, reorder);
        self.feeding.reset.next = self.reset.val();
        self.reorder.reset.next = self.reset.val();

        self.occupied.next = false;
        for i in 0..self.rings.len() {
            self.rings[i].clock.next = self.clock.val();
            self.rings[i].reset.next = self.reset.val();
            self.rings[i].cancel.next = self.cancel.val();
            self.rings[i].pause.next = self.pause.val();
            self.rings[i].delivery.mask.next = self.puzzle.mask.val().into();
            self.rings[i].delivery.limit.next = self.puzzle.limit.val();
            self.rings[i].delivery.max_cycles.next = self.puzzle.max_cycles.val();
            self.rings[i].delivery.ticket.next = self.reorder.ticket.val();
            self.rings[i].delivery.beat.next = false;
            self.rings[i].delivery.last.next = false;
            if self.feeding.core.val().index() == i {
                self.rings[i].delivery.beat.next = self.puzzle.valid.val() & self.admitting.q.val();
                self.rings[i].delivery.last.next = self.feeding.done.val();
                self.occupied.next = self.rings[i].delivery.full.val();
            }
        }
        self.puzzle.ready.next = self.admitting.q.val();
        self.feeding.beat.next = self.puzzle.valid.val() & self.admitting.q.val();
        self.feeding.pass.next = self.occupied.val();
        self.reorder.issue.next = self.feeding.done.val();
        self.admitting.d.next = self.reorder.has_room.val()
            & !self.occupied.val()
            & !self.feeding.done.val()
            & !self.reset.val();

        self.rings[0].cell_coming.next = false;
        self.rings[0].verdict_coming.next = false;
        self.rings[0].received.cell_valid.next = false;
        self.rings[0].received.cell_ticket.next = 0.into();
        self.rings[0].received.index.next = 0.into();
        self.rings[0].received.mask.next = 0.into();
        self.rings[0].received.verdict_valid.next = false;
        self.rings[0].received.verdict_ticket.next = 0.into();
        self.rings[0].received.solutions.next = 0.into();
        self.rings[0].received.cycles.next = 0.into();
        self.rings[0].received.guesses.next = 0.into();
        self.rings[0].received.solved.next = false;
        self.rings[0].received.gave_up.next = false;
        for i in 0..self.rings.len() {
            self.relays[i].clock.next = self.clock.val();
            self.relays[i].reset.next = self.reset.val();
            MailOut::<DIGITS>::join(&mut self.rings[i].sent, &mut self.relays[i].received);
        }
        for i in 1..self.rings.len() {
            self.rings[i].cell_coming.next = self.rings[i - 1].sent.cell_valid.val();
            self.rings[i].verdict_coming.next = self.rings[i - 1].sent.verdict_valid.val();
            MailOut::<DIGITS>::join(&mut self.relays[i - 1].sent, &mut self.rings[i].received);
        }
        for i in (self.rings.len() - 1)..self.rings.len() {
            MailOut::<DIGITS>::join(&mut self.relays[i].sent, &mut self.reorder.mail);
        }
        ResultStream::<DIGITS>::link(&mut self.result, &mut self.reorder.result);
        Watch::<DIGITS>::link(&mut self.watch, &mut self.rings[0].watch);
        for i in 1..self.rings.len() {
            self.rings[i].watch.peek_cell.next = 0.into();
        }
    }
}

impl<const DIGITS: usize> Circuit for RingCore<DIGITS> {
    circuit_ports!();

    fn state(&self) -> Vec<&dyn Atom> {
        self.registers()
    }
}
