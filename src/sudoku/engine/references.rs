//! The reference solvers as engines.

use anyhow::{Context, Result};

use super::Solver;
use crate::simulate::{Engine, Reference};
use crate::sudoku::reference::aarch64::Aarch64;
use crate::sudoku::reference::dlx::Dlx;
use crate::sudoku::{Geometry, Limits, Puzzle, Verdict};

pub const DLX: Engine = Engine::Reference(Reference {
    name: "dlx",
    about: "The dancing-links reference solver",
});
pub const AARCH64: Engine = Engine::Reference(Reference {
    name: "aarch64",
    about: "The AArch64 reference solver, natively or under QEMU",
});
pub const REFERENCES: &[Engine] = &[DLX, AARCH64];

/// A solver that answers as soon as it is asked.
struct Immediate<F> {
    solve: F,
    verdict: Option<Verdict>,
}

impl<F: FnMut(&Puzzle) -> Result<Verdict>> Solver for Immediate<F> {
    fn submit(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.verdict = Some((self.solve)(puzzle)?);
        Ok(())
    }

    fn next_verdict(&mut self) -> Result<Verdict> {
        self.verdict.take().context("no puzzle was submitted")
    }
}

pub fn dlx(geometry: &Geometry, limits: Limits) -> Box<dyn Solver> {
    let mut links = Dlx::new(geometry);
    let solve = move |puzzle: &Puzzle| Ok(links.solve(puzzle, limits));
    Box::new(Immediate {
        solve,
        verdict: None,
    })
}

pub fn aarch64(geometry: &Geometry, limits: Limits) -> Result<Box<dyn Solver>> {
    let mut program = Aarch64::new(geometry, limits)?;
    let solve = move |puzzle: &Puzzle| program.solve(puzzle);
    Ok(Box::new(Immediate {
        solve,
        verdict: None,
    }))
}
