//! Each bench of `sim/formal` holds, and each of its claims fails on a broken circuit.

use crate::prover::Proof;

const PARALLEL: &str = "sudoku --core parallel --size";
const SERIAL: &str = "sudoku --core serial --size";

#[test]
fn the_evaluator_is_an_interpreter_of_every_program() {
    Proof::new("evaluator", "spring").holds(1).refutes(
        "jumps_as_the_script_says",
        ("dut.stages_4.t_before", "1'b0"),
        16,
    );
}

#[test]
fn the_robot_keeps_the_stream_rules() {
    Proof::new("spring_streams", "spring")
        .holds(2)
        .refutes(
            "stalled_beat_holds",
            ("dut.walker.report_ready", "1'b1"),
            24,
        )
        .refutes(
            "only_a_stalled_report_stops_the_tiles",
            ("dut.walker.report_ready", "1'b0"),
            24,
        );
}

#[test]
fn the_robot_counts_its_tiles_exactly() {
    Proof::new("tile_index", "spring").holds(1).refutes(
        "index_is_exact",
        ("dut.walker.on_hull.q", "1'b1"),
        24,
    );
}

#[test]
#[ignore = "slow: make proofs"]
fn the_uart_queue_keeps_every_byte_in_order() {
    Proof::new("queue", "spring --board icestick")
        .holds(1)
        .refutes("stalled_beat_holds", ("dut.read_ready", "1'b1"), 6)
        .refutes("refuses_only_when_full", ("dut.tail.q", "16'd255"), 2)
        .refutes("gives_nothing_when_empty", ("dut.clear", "1'b0"), 6)
        .refutes(
            "keeps_each_byte_in_its_place",
            ("dut.ram.write_address", "16'd0"),
            8,
        );
}

#[test]
fn the_counters_are_exact_in_all_48_bits() {
    Proof::new("tally", &format!("{PARALLEL} 4"))
        .holds(2)
        .refutes("counts_are_exact", ("dut.guessed", "1'b0"), 3)
        .refutes("stops_at_the_limits", ("dut.one_to_go.q", "1'b0"), 4);
}

fn round(size: usize) -> Proof {
    Proof::new("round", &format!("{PARALLEL} {size}"))
}

#[test]
fn a_round_keeps_every_solution() {
    round(9).holds(0);
    round(4)
        .refutes("keeps_every_solution", ("dut.rules.full_0", "1'b1"), 1)
        .refutes(
            "sees_no_false_contradiction",
            ("dut.owners_0.reached", "1'b1"),
            1,
        )
        .refutes(
            "adds_no_candidate",
            ("dut.rules.candidates_0", "4'b1111"),
            1,
        );
}

#[test]
fn the_serial_cores_rules_keep_every_solution() {
    Proof::new("plane", &format!("{SERIAL} 9"))
        .holds(0)
        .refutes("claims_are_true", ("claims.in_line.any_0", "1'b0"), 1)
        .refutes("forces_are_true", ("forces.unclaimed.any_0", "1'b0"), 1)
        .refutes("keeps_every_solution", ("rules.rivals.any_0", "1'b1"), 1);
}

fn solved(core: &str, size: usize) -> Proof {
    Proof::new("solved", &format!("{core} {size}")).with_any_stack()
}

#[test]
fn what_the_parallel_core_calls_solved_is_valid() {
    solved(PARALLEL, 9).holds(2);
    solved(PARALLEL, 4).refutes("solved_grid_is_valid", ("dut.grid.failed", "1'b0"), 24);
}

#[test]
fn what_the_serial_core_calls_solved_is_valid() {
    solved(SERIAL, 4)
        .holds(12)
        .refutes("solved_grid_is_valid", ("dut.ring.any_empty", "1'b0"), 90);
}

#[test]
#[ignore = "slow: make proofs"]
fn the_parallel_stack_neither_overflows_nor_underflows() {
    Proof::new("parallel_stack", &format!("{PARALLEL} 4"))
        .holds(2)
        .refutes("never_overflows", ("dut.grid.guess", "1'b0"), 60)
        .refutes("never_underflows", ("dut.backtrack", "1'b1"), 2);
}

#[test]
#[ignore = "slow: make proofs"]
fn the_serial_stack_neither_overflows_nor_underflows() {
    Proof::new("serial_stack", &format!("{SERIAL} 4"))
        .holds(12)
        .refutes("never_overflows", ("dut.frames.push", "1'b1"), 20)
        .refutes("never_underflows", ("dut.frames.pop", "1'b1"), 2);
}

fn streams(core: &str, size: usize) -> Proof {
    Proof::new("sudoku_streams", &format!("{core} {size}")).with_any_stack()
}

#[test]
fn the_sudoku_cores_keep_the_stream_rules() {
    streams(SERIAL, 4).holds(8);
    streams(PARALLEL, 4)
        .holds(2)
        .refutes("stalled_beat_holds", ("dut.result_ready", "1'b1"), 24)
        .refutes(
            "one_verdict_for_each_puzzle",
            ("dut.puzzle_valid", "1'b1"),
            24,
        )
        .refutes("last_marks_the_last_cell", ("dut.result_ready", "1'b0"), 40)
        .refutes(
            "counts_hold_through_a_verdict",
            ("dut.tally.guessed", "1'b1"),
            24,
        );
}
