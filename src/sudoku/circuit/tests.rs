//! What every kind of core must keep to.

use clap::ValueEnum;

use super::circuit;
use crate::hdl::uncompared_registers;
use crate::sudoku::{CoreKind, Geometry, SudokuDesign};

/// A model that lists more or fewer registers than its circuit then fails in lock step.
#[test]
fn lock_step_compares_every_register() {
    for &core in CoreKind::value_variants() {
        for (size, cores) in [(4, 1), (4, 2), (6, 1)] {
            let design = SudokuDesign::new(Geometry::classic(size).unwrap(), core);
            let design = design.with_cores(cores).unwrap();
            let mut circuit = circuit(&design);
            // This checks the lists of inputs behind `Settled`.
            circuit.connect_all();
            let left_out = uncompared_registers(circuit.as_ref());
            assert!(
                left_out.is_empty(),
                "state() of {design} lacks {left_out:?}"
            );
        }
    }
}
