//! Any Sudoku design as one block, to put inside another circuit.

use rust_hdl_core::prelude::*;

use super::cluster::Cluster;
use super::parallel::ParallelCore;
use super::ports::{PuzzleStream, ResultStream, Watch};
use super::serial::SerialCore;
use crate::hdl::Circuit;
use crate::sudoku::{CoreKind, SudokuDesign};

/// A Sudoku solver for grids of `DIGITS` by `DIGITS` cells.
///
/// It takes a puzzle from `puzzle`, searches, and gives the verdict on `result`, puzzle after puzzle
/// with no reset between. A beat crosses a stream on a rising edge where `valid` and `ready` are both
/// high; once `valid` is high, it and the data hold until then. No output depends combinationally on
/// an input. `docs/using-a-core.md` has the timing.
#[derive(LogicBlock)]
pub struct SudokuSolver<const DIGITS: usize> {
    /// Everything happens on its rising edge.
    pub clock: Signal<In, Clock>,
    /// Synchronous and active high. Drops every puzzle and verdict. Not needed after power-up.
    pub reset: Signal<In, Bit>,
    /// While high, a running search ends as having given up.
    pub cancel: Signal<In, Bit>,
    /// While high, no guess is made, so that a search can be stepped. Cycles still count.
    pub pause: Signal<In, Bit>,
    /// Puzzles going in.
    pub puzzle: PuzzleStream<DIGITS>,
    /// Verdicts coming out.
    pub result: ResultStream<DIGITS>,
    /// A view of the search.
    pub watch: Watch<DIGITS>,
    // A kernel cannot match on a block's type, so there is a list for each, and one has an entry.
    parallel: Vec<ParallelCore<DIGITS>>,
    serial: Vec<SerialCore<DIGITS>>,
    cluster: Vec<Cluster<DIGITS>>,
}

impl<const DIGITS: usize> SudokuSolver<DIGITS> {
    /// # Panics
    ///
    /// If the design's grid is not `DIGITS` cells wide.
    pub fn new(design: &SudokuDesign) -> Self {
        assert_eq!(
            design.geometry.size(),
            DIGITS,
            "the grid's size must be DIGITS"
        );
        let mut solver = Self {
            clock: Signal::default(),
            reset: Signal::default(),
            cancel: Signal::default(),
            pause: Signal::default(),
            puzzle: PuzzleStream::default(),
            result: ResultStream::default(),
            watch: Watch::default(),
            parallel: Vec::new(),
            serial: Vec::new(),
            cluster: Vec::new(),
        };
        match (design.cores, design.core) {
            (1, CoreKind::Parallel) => solver.parallel.push(ParallelCore::new(&design.geometry)),
            (1, CoreKind::Serial) => solver.serial.push(SerialCore::new(&design.geometry)),
            _ => solver.cluster.push(Cluster::new(design)),
        }
        solver
    }

    /// Shortens a single serial core's counters, which are a third of it on the smallest grid.
    pub(crate) fn narrow(&mut self, solutions: u64, cycles: u64) {
        for core in &mut self.serial {
            core.tally.narrow(solutions, cycles);
        }
    }

    pub(super) fn state(&self) -> impl Iterator<Item = &dyn Atom> {
        let parallel = self.parallel.iter().flat_map(Circuit::state);
        parallel.chain(self.serial.iter().flat_map(Circuit::state))
    }
}

impl<const DIGITS: usize> Logic for SudokuSolver<DIGITS> {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..self.parallel.len() {
            self.parallel[i].clock.next = self.clock.val();
            self.parallel[i].reset.next = self.reset.val();
            self.parallel[i].cancel.next = self.cancel.val();
            self.parallel[i].pause.next = self.pause.val();
            PuzzleStream::<DIGITS>::link(&mut self.puzzle, &mut self.parallel[i].puzzle);
            ResultStream::<DIGITS>::link(&mut self.result, &mut self.parallel[i].result);
            Watch::<DIGITS>::link(&mut self.watch, &mut self.parallel[i].watch);
        }
        for i in 0..self.serial.len() {
            self.serial[i].clock.next = self.clock.val();
            self.serial[i].reset.next = self.reset.val();
            self.serial[i].cancel.next = self.cancel.val();
            self.serial[i].pause.next = self.pause.val();
            PuzzleStream::<DIGITS>::link(&mut self.puzzle, &mut self.serial[i].puzzle);
            ResultStream::<DIGITS>::link(&mut self.result, &mut self.serial[i].result);
            Watch::<DIGITS>::link(&mut self.watch, &mut self.serial[i].watch);
        }
        for i in 0..self.cluster.len() {
            self.cluster[i].clock.next = self.clock.val();
            self.cluster[i].reset.next = self.reset.val();
            self.cluster[i].cancel.next = self.cancel.val();
            self.cluster[i].pause.next = self.pause.val();
            PuzzleStream::<DIGITS>::link(&mut self.puzzle, &mut self.cluster[i].puzzle);
            ResultStream::<DIGITS>::link(&mut self.result, &mut self.cluster[i].result);
            Watch::<DIGITS>::link(&mut self.watch, &mut self.cluster[i].watch);
        }
    }
}
