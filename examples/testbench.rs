//! Drives a Sudoku core with rust-hdl's own `Simulation`: a clock, and a testbench for its streams.
//!
//!     cargo run --example testbench

use anyhow::{Result, anyhow};
use blinken::{CoreKind, Geometry, SudokuDesign, SudokuSolver};
use rust_hdl_core::prelude::*;

const PUZZLE: &str = "1..4.4..2.4....1";
const HALF_PERIOD: u64 = 5;
const MOST_CLOCKS: u64 = 1000;

type Solver = SudokuSolver<4>;

/// Bit 0 stands for digit 1, and an empty cell may hold any digit.
fn candidates(symbol: char) -> u64 {
    symbol.to_digit(10).map_or(0b1111, |digit| 1 << (digit - 1))
}

/// The first solution, and how many there are, up to two.
fn solve(puzzle: &'static str, core: CoreKind) -> Result<(String, u64)> {
    let mut solver = Solver::new(&SudokuDesign::new(Geometry::classic(4)?, core));
    solver.connect_all();
    let (answer, answered) = std::sync::mpsc::channel();

    let mut simulation = Simulation::new();
    simulation.add_clock(HALF_PERIOD, |solver: &mut Box<Solver>| {
        solver.clock.next = !solver.clock.val();
    });
    simulation.add_testbench(move |mut sim: Sim<Solver>| {
        let mut solver = sim.init()?;
        solver.puzzle.limit.next = 2.into();
        solver.puzzle.valid.next = true;
        for symbol in puzzle.chars() {
            solver.puzzle.mask.next = candidates(symbol).into();
            // A beat crosses on the rising edge that finds valid and ready high.
            solver = sim.watch(|it| it.puzzle.ready.val() && !it.clock.val().clk, solver)?;
            wait_clock_cycle!(sim, clock, solver);
        }
        solver.puzzle.valid.next = false;

        solver.result.ready.next = true;
        solver = sim.watch(|it| it.result.valid.val() && !it.clock.val().clk, solver)?;
        let (mut grid, solutions) = (String::new(), solver.result.solutions.val().to_u64());
        for _ in puzzle.chars() {
            solver = sim.watch(|it| it.result.valid.val(), solver)?;
            let digit = solver.result.mask.val().to_u8().checked_ilog2();
            grid += &digit.map_or(".".into(), |bit| (bit + 1).to_string());
            wait_clock_cycle!(sim, clock, solver);
        }
        answer.send((grid, solutions)).expect("the caller waits");
        sim.done(solver)
    });
    simulation
        .run(Box::new(solver), 2 * HALF_PERIOD * MOST_CLOCKS)
        .map_err(|error| anyhow!("the simulation failed: {error:?}"))?;
    Ok(answered.try_recv()?)
}

fn main() -> Result<()> {
    let (grid, solutions) = solve(PUZZLE, CoreKind::Parallel)?;
    println!("{grid}: {solutions} solution(s)");
    Ok(())
}

#[test]
fn both_cores_solve_a_puzzle_and_refute_a_clash() {
    for core in [CoreKind::Parallel, CoreKind::Serial] {
        assert_eq!(solve(PUZZLE, core).unwrap(), ("1234341221434321".into(), 1));
        assert_eq!(
            solve("11..............", core).unwrap(),
            (".".repeat(16), 0)
        );
    }
}
