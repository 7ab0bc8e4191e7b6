//! Each kind of constraint keeps every solution, and accepts no full grid that breaks it.

use serde_json::json;

use crate::prover::Proof;

/// The rules that `sim/formal/constraints.v` states again.
fn constraints(size: usize) -> Proof {
    let puzzle = json!({
        "size": size,
        "grid": vec![vec![json!({}); size]; size],
        "thermometer": [{"lines": [["R1C1", "R2C2"]]}],
        "killercage": [{"cells": ["R1C3", "R1C4", "R2C4", "R3C4"], "value": 2 * size + 2}],
        "arrow": [{
            "cells": ["R2C1", "R3C1"],
            "lines": [["R3C1", "R4C2", "R4C3", "R3C2", "R2C3", "R1C2"]],
        }],
        "skyscraper": [{"cell": "R3C0", "value": 2}],
    });
    let design = format!("sudoku --puzzle {puzzle} --size {size}");
    Proof::new("constraints", &design)
}

#[test]
fn each_kind_of_constraint_is_right() {
    constraints(4).holds_without_a_clock();
}

#[test]
#[ignore = "slow: make proofs"]
fn each_claim_fails_on_a_broken_constraint() {
    let (keeps, all) = ("keeps_every_solution", "16'hffff");
    constraints(4).fails_on(&[
        (keeps, "dut.pairs_0.barred_0", all, 1),
        (keeps, "dut.sets_0.barred[15:0]", all, 1),
        (keeps, "dut.sums_0.barred[15:0]", all, 1),
        (keeps, "dut.sums_0.rise.ties", "14'd0", 1),
        (keeps, "dut.sums_0.fall.ties", "14'd0", 1),
        ("a_guess_is_one_candidate", "picker.digit[3:0]", "4'd1", 1),
        (keeps, "dut.paths_0.barred[15:0]", all, 1),
        (
            "pairs_accept_no_broken_grid",
            "dut.pairs_0.barred_0",
            "16'd0",
            1,
        ),
        (
            "sets_accept_no_broken_grid",
            "dut.sets_0.barred[63:0]",
            "64'd0",
            1,
        ),
        (
            "sums_accept_no_broken_grid",
            "dut.sums_0.overrun",
            "1'b0",
            1,
        ),
        (
            "paths_accept_no_broken_grid",
            "dut.paths_0.barred",
            "64'd0",
            1,
        ),
    ]);
}

#[test]
#[ignore = "slow: make proofs"]
fn each_kind_of_constraint_is_right_with_six_digits() {
    constraints(6).holds_without_a_clock();
}
