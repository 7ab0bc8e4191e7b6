//! The reference solvers as engines.

use anyhow::{Context, Result, bail, ensure};
use blinken_sim::{Engine, Reference};
use blinken_sudoku::{Answer, Geometry, Job, Limits, Mask, Puzzle, Verdict, digits_of};
use blinken_sudoku_reference::aarch64::Aarch64;
use blinken_sudoku_reference::dlx::Dlx;
use blinken_sudoku_reference::sat;

use super::split::{NO_SEARCH, sum};
use super::{Progress, Refusal, Request, Solver};

pub const DLX: Engine = Engine::Reference(Reference {
    name: "dlx",
    about: "The dancing-links reference solver",
    needs_tools: false,
});
pub const AARCH64: Engine = Engine::Reference(Reference {
    name: "aarch64",
    about: "The AArch64 reference solver, natively or under QEMU",
    needs_tools: true,
});
pub const SAT: Engine = Engine::Reference(Reference {
    name: "sat",
    about: "The SAT reference solver, which takes every variant rule",
    needs_tools: false,
});
pub const REFERENCES: &[Engine] = &[DLX, AARCH64, SAT];

/// The quickest reference solver that takes these rules.
pub fn reference_for(geometry: &Geometry) -> Engine {
    if geometry.clues().is_empty() {
        DLX
    } else {
        SAT
    }
}

pub(crate) fn open(engine: Engine, geometry: &Geometry) -> Result<Box<dyn Solver>> {
    let (geometry, other) = (geometry.clone(), reference_for(geometry));
    match engine {
        DLX if other != DLX => Err(Refusal::of(format!(
            "dlx does not take {geometry}; use --on sat, or a circuit: sim, model, verilator or icarus"
        ))),
        DLX => {
            let mut links = Dlx::new(&geometry);
            Ok(on_demand(move |puzzle, limits, progress| {
                Ok(links.solve_showing(puzzle, limits, &progress.running))
            }))
        }
        SAT => Ok(on_demand(move |puzzle, limits, progress| {
            Ok(sat::solve(&geometry, puzzle, limits, &progress.running))
        })),
        AARCH64 if geometry.size() == 9 && geometry.is_classic() => Ok(aarch64(geometry)),
        AARCH64 => Err(Refusal::of(format!(
            "the aarch64 solver takes only classic 9x9 puzzles, not {geometry}; use --on {other}"
        ))),
        _ => bail!("{engine} is no reference solver"),
    }
}

/// The program reads only givens. The setters' jobs also ask with pencil marks in one cell, which
/// become one puzzle for each digit.
fn aarch64(geometry: Geometry) -> Box<dyn Solver> {
    // A process is started with its limits.
    let mut process: Option<(Limits, Aarch64)> = None;
    let mut of_givens = on_demand(move |puzzle, limits, _| {
        // Each piece of a split count has less of the budget, which seldom matters to it.
        if let Some((started, program)) = &mut process
            && started.solutions == limits.solutions
            && started.budget >= limits.budget
        {
            let verdict = program.solve(puzzle)?;
            if *started == limits || verdict.guesses < limits.budget {
                return Ok(verdict);
            }
        }
        let (_, program) = process.insert((limits, Aarch64::new(&geometry, limits)?));
        program.solve(puzzle)
    });
    on_demand(move |puzzle, limits, _| {
        let is_marked = |mask: Mask| !mask.is_power_of_two() && mask != Puzzle::all_digits(9);
        let mut marked = (0..puzzle.masks.len()).filter(|&cell| is_marked(puzzle.masks[cell]));
        match (marked.next(), marked.next()) {
            (None, _) => of_givens.solve(puzzle, limits),
            (Some(cell), None) => {
                let mut total = NO_SEARCH;
                for digit in digits_of(puzzle.masks[cell]) {
                    if !total.gave_up && total.solutions < limits.solutions {
                        let piece = of_givens.solve(&puzzle.with(cell, digit), limits)?;
                        total = sum(total, piece, limits);
                    }
                }
                Ok(total)
            }
            _ => Err(Refusal::of(
                "the aarch64 solver takes no pencil marks; use --on dlx",
            )),
        }
    })
}

pub(crate) fn on_demand(
    solve: impl FnMut(&Puzzle, Limits, &Progress) -> Result<Verdict> + 'static,
) -> Box<dyn Solver> {
    Box::new(OnDemand {
        solve,
        request: None,
    })
}

/// A solver that works on one puzzle, and only while it is waited for.
struct OnDemand<F> {
    solve: F,
    request: Option<Request>,
}

impl<F: FnMut(&Puzzle, Limits, &Progress) -> Result<Verdict>> Solver for OnDemand<F> {
    fn submit(&mut self, request: &Request) -> Result<()> {
        ensure!(request.job == Job::Solve, "this engine takes no census");
        self.request = Some(request.clone());
        Ok(())
    }

    fn next_answer(&mut self, progress: &Progress) -> Result<Answer> {
        let request = self.request.take().context("no puzzle is waiting")?;
        (self.solve)(&request.puzzle, request.limits, progress).map(Answer::from)
    }

    fn abandon(&mut self) -> Result<()> {
        self.request = None;
        Ok(())
    }
}
