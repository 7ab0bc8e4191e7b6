//! The Sudoku circuits. `docs/architecture.md` has the diagrams.

mod axi_stream;
mod emit;
mod jobs;
mod join;
mod parallel;
mod pick;
mod ports;
mod ring;
mod rules;
mod serial;
mod solver;
mod tally;
#[cfg(test)]
mod tests;
mod wishbone;

pub use axi_stream::axi_stream_verilog;
use blinken_hdl::Circuit;
use blinken_sudoku::{Geometry, SudokuDesign};
pub use emit::verilog;
pub use jobs::JobCore;
pub use ports::{JobNumber, PuzzleStream, Puzzles, ResultStream, Results, SearchView, Watch};
pub use solver::SudokuSolver;
pub use wishbone::wishbone_verilog;

/// The width of a mask on the ports. Each width is compiled, so a rare size takes the next usual one.
pub fn mask_bits(size: usize) -> usize {
    let wider = Geometry::SIZES.into_iter().find(|&bits| bits >= size);
    wider.expect("no grid is larger than the largest")
}

/// Evaluates `$body` with the constant `$digits` set to the [`mask_bits`] of a geometry's size.
#[macro_export]
macro_rules! with_digits {
    ($size:expr, $digits:ident => $body:expr) => {
        with_digits!(@among 4 6 8 9 12 16, $size, $digits => $body)
    };
    (@among $($known:literal)+, $size:expr, $digits:ident => $body:expr) => {
        match $crate::mask_bits($size) {
            $($known => {
                const $digits: usize = $known;
                $body
            })+
            _ => unreachable!("a mask has one of these widths"),
        }
    };
}

/// The design as a top-level circuit.
pub fn circuit(design: &SudokuDesign) -> Box<dyn Circuit> {
    with_digits!(design.geometry.size(), DIGITS => match design.has_census {
        true => Box::new(JobCore::<DIGITS>::new(design)),
        false => SudokuSolver::<DIGITS>::new(design).into_core(),
    })
}
