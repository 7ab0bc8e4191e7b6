//! The Sudoku circuits as step functions. Try a change to the search here before building its gates.

mod cluster;
mod parallel;
mod pick;
mod rules;
mod serial;
mod tally;

use crate::sudoku::pins::{Inputs, Outputs};
use crate::sudoku::{CoreKind, SudokuDesign};

pub trait Model {
    /// One rising clock edge.
    fn step(&mut self, inputs: &Inputs);

    fn outputs(&self) -> Outputs;

    /// Appends the registers, in the order of the circuit's `state`.
    fn state(&self, words: &mut Vec<u64>);
}

pub fn model(design: &SudokuDesign) -> Box<dyn Model> {
    let core = || -> Box<dyn Model> {
        match design.core {
            CoreKind::Parallel => Box::new(parallel::Parallel::new(&design.geometry)),
            CoreKind::Serial => Box::new(serial::Serial::new(&design.geometry)),
        }
    };
    match design.cores {
        1 => core(),
        cores => Box::new(cluster::Cluster::new(
            design,
            (0..cores).map(|_| core()).collect(),
        )),
    }
}

fn words<T: Copy + Into<u64>>(values: &[T]) -> impl Iterator<Item = u64> {
    values.iter().map(|&value| value.into())
}
