//! Puts a Sudoku core inside a rust-hdl circuit of its own, which counts all 4x4 grids.
//!
//!     cargo run --example count_grids

use blinken::{CoreKind, Geometry, SudokuDesign, SudokuSolver};
use rust_hdl_core::prelude::*;

/// Offers empty grids for ever. `grids` is valid while `done` is high.
#[derive(LogicBlock)]
struct GridCounter {
    clock: Signal<In, Clock>,
    done: Signal<Out, Bit>,
    grids: Signal<Out, Bits<48>>,
    solver: SudokuSolver<4>,
}

impl Logic for GridCounter {
    #[hdl_gen]
    fn update(&mut self) {
        self.solver.clock.next = self.clock.val();
        self.solver.reset.next = false;
        self.solver.cancel.next = false;
        self.solver.pause.next = false;
        self.solver.watch.peek_cell.next = 0.into();

        self.solver.puzzle.valid.next = true;
        self.solver.puzzle.mask.next = 0b1111.into();
        self.solver.puzzle.limit.next = 0.into();
        self.solver.puzzle.max_cycles.next = 0.into();

        self.solver.result.ready.next = true;
        self.done.next = self.solver.result.valid.val();
        self.grids.next = self.solver.result.solutions.val();
    }
}

fn grid_counter() -> anyhow::Result<GridCounter> {
    let design = SudokuDesign::new(Geometry::classic(4)?, CoreKind::Parallel);
    let mut counter = GridCounter {
        clock: Signal::default(),
        done: Signal::default(),
        grids: Signal::default(),
        solver: SudokuSolver::new(&design),
    };
    counter.connect_all();
    Ok(counter)
}

fn simulate_count(counter: &mut GridCounter) -> u64 {
    while !counter.done.val() {
        for level in [false, true] {
            counter.clock.next = level.into();
            assert!(simulate(counter, 100), "the circuit settles");
        }
    }
    counter.grids.val().to_u64()
}

fn main() -> anyhow::Result<()> {
    let mut counter = grid_counter()?;
    let verilog = blinken::to_verilog(&mut counter, "grid_counter")?;
    println!("{} lines of Verilog", verilog.lines().count());
    println!("{} grids", simulate_count(&mut counter));
    Ok(())
}

#[test]
fn there_are_288_grids() {
    let mut counter = grid_counter().unwrap();
    assert!(
        blinken::to_verilog(&mut counter, "grid_counter")
            .unwrap()
            .contains("module grid_counter (")
    );
    assert_eq!(simulate_count(&mut counter), 288);
}
