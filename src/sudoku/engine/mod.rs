//! The engines that answer Sudoku puzzles.

pub mod batch;
pub mod board;
mod driver;
mod references;
mod snapshot;
pub mod split;

pub mod verify;

use std::fmt;

use anyhow::{Result, bail};
use clap::ValueEnum;

pub use driver::Driver;
pub use snapshot::{Snapshot, Viewer};

use crate::hdl::{PinValues, Pinout, Probes};
use crate::simulate::{Device, Observed, Observer, Simulator};
use crate::sudoku::circuit::circuit;
use crate::sudoku::model::{Model, model};
use crate::sudoku::pins::Inputs;
use crate::sudoku::{Limits, Puzzle, SudokuDesign, Verdict};

/// Answers puzzles of one geometry, in the order they were given.
pub trait Solver {
    /// How many puzzles may be unanswered at a time, and keep it busy.
    fn capacity(&self) -> usize {
        1
    }

    fn submit(&mut self, puzzle: &Puzzle) -> Result<()>;

    /// Waits for the verdict on the oldest unanswered puzzle.
    fn next_verdict(&mut self) -> Result<Verdict>;

    /// The clocks simulated so far, with loading and reading out.
    fn clocks(&self) -> Option<u64> {
        None
    }

    /// Ends a successful run.
    fn finish(self: Box<Self>) -> Result<()> {
        Ok(())
    }

    /// Keeps the solver full with `puzzles`, and hands each verdict to `answer`.
    fn solve_all(&mut self, puzzles: &[Puzzle], answer: &mut dyn FnMut(Verdict)) -> Result<()> {
        let ahead = self.capacity().min(puzzles.len());
        puzzles[..ahead]
            .iter()
            .try_for_each(|puzzle| self.submit(puzzle))?;
        for index in 0..puzzles.len() {
            answer(self.next_verdict()?);
            puzzles
                .get(index + ahead)
                .map_or(Ok(()), |puzzle| self.submit(puzzle))?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    /// The rust-hdl circuit, clock by clock, in this process
    #[default]
    Sim,
    /// The emitted Verilog, compiled by Verilator
    Verilator,
    /// The emitted Verilog, under Icarus
    Icarus,
    /// The plain-Rust model of the circuit, with the same cycle counts
    Model,
    /// The dancing-links reference solver
    Dlx,
    /// The AArch64 reference solver, natively or under QEMU
    Aarch64,
    /// A board on --port
    Board,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = self.to_possible_value().ok_or(fmt::Error)?;
        f.pad(value.get_name())
    }
}

impl Engine {
    fn simulator(self) -> Option<Simulator> {
        match self {
            Self::Sim => Some(Simulator::Sim),
            Self::Verilator => Some(Simulator::Verilator),
            Self::Icarus => Some(Simulator::Icarus),
            _ => None,
        }
    }

    /// The engine runs the circuit, or its model, on a clock that this process gives.
    pub fn is_clocked(self) -> bool {
        self == Self::Model || self.simulator().is_some()
    }

    pub fn open(self, design: &SudokuDesign, limits: Limits) -> Result<Box<dyn Solver>> {
        match self {
            Self::Dlx => Ok(references::dlx(&design.geometry, limits)),
            Self::Aarch64 => references::aarch64(&design.geometry, limits),
            Self::Board => bail!("a board takes puzzles only from `sudoku solve`"),
            _ => self.open_observed(design, limits, Probes::None, |_| Ok(Vec::new())),
        }
    }

    /// A solver that shows every clock to the observers that `observers` makes.
    pub fn open_observed(
        self,
        design: &SudokuDesign,
        limits: Limits,
        probes: Probes,
        observers: impl FnOnce(&Pinout) -> Result<Vec<Box<dyn Observer>>>,
    ) -> Result<Box<dyn Solver>> {
        let pinout = pinout(design, probes);
        let device = self.device(design, probes)?;
        let observed = Observed {
            device,
            observers: observers(&pinout)?,
        };
        Ok(Box::new(Driver::new(
            Box::new(observed),
            &pinout,
            design,
            limits,
        )))
    }

    fn device(self, design: &SudokuDesign, probes: Probes) -> Result<Box<dyn Device>> {
        match (self.simulator(), self, probes) {
            (Some(simulator), ..) => simulator.open(circuit(design), probes),
            (_, Self::Model, Probes::All) => {
                bail!("the model has only the circuit's registers, not all its signals")
            }
            (_, Self::Model, _) => Ok(Box::new(Modelled {
                model: model(design),
                state: Vec::new(),
            })),
            _ => bail!("{self} has no clock to trace; use --on sim, model, verilator or icarus"),
        }
    }
}

fn pinout(design: &SudokuDesign, probes: Probes) -> Pinout {
    Pinout::of(circuit(design).as_mut(), probes)
}

struct Modelled {
    model: Box<dyn Model>,
    state: Vec<u64>,
}

impl Device for Modelled {
    fn tick(&mut self, inputs: &[u64], values: &mut [u64]) -> Result<()> {
        self.model.step(&Inputs::from_words(inputs));
        self.model.outputs().to_words(values);
        let probed = &mut values[crate::sudoku::pins::Outputs::NAMES.len()..];
        if !probed.is_empty() {
            self.state.clear();
            self.model.state(&mut self.state);
            probed.copy_from_slice(&self.state);
        }
        Ok(())
    }
}
