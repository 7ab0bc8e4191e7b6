//! Each bench of `sim/formal` holds, and each of its claims fails on a broken twin of the circuit.

use crate::prover::{Gap, Proof, Twin};

const PARALLEL: &str = "sudoku --core parallel --size";
const SERIAL: &str = "sudoku --core serial --size";

/// `top` reaches bit 0 on clock `last`, counted from 0, and zeros follow it.
fn chain(last: usize, top: u8) -> Proof {
    Proof::of_text(&format!(
        "module bench (input clock);
             reg [{last}:0] chain = {top} << {last};
             always @(posedge clock) chain <= chain >> 1;
             always @* assert (!chain[0]);
         endmodule"
    ))
}

#[test]
fn the_prover_rejects_a_claim_that_fails_just_past_its_base() {
    for last in [1, 2, 3, 8, 12] {
        let false_claim = chain(last, 1);
        assert!(matches!(false_claim.induction(last), Err(Gap::Step(_))));
        assert!(matches!(false_claim.induction(last + 1), Err(Gap::Base(_))));
        chain(last, 0).holds(last + 1);
    }
}

#[test]
#[should_panic(expected = "selection is not empty")]
fn the_prover_does_not_take_one_clock_for_all_if_there_is_a_register() {
    chain(1, 1).holds_without_a_clock();
}

#[test]
#[should_panic(expected = "forgotten")]
fn a_claim_without_a_twin_is_noticed() {
    let bench = "module bench (input a);
        wire b = a;
        always @* same: assert (a == b);
        always @* forgotten: assert (a || !b);
    endmodule";
    Proof::of_text(bench).fails_on(&[("same", "b", "1'b0", 1)]);
}

#[test]
fn the_evaluator_is_an_interpreter_of_every_program() {
    Proof::new("evaluator", "spring").holds(1).fails_on(&[(
        "jumps_as_the_script_says",
        "dut.stages[4].t_before",
        "1'b0",
        16,
    )]);
}

#[test]
fn the_robot_keeps_the_stream_rules() {
    let ready = "dut.walker.report_ready";
    Proof::new("spring_streams", "spring").holds(2).fails_on(&[
        ("stalled_beat_holds", ready, "1'b1", 24),
        ("only_a_stalled_report_stops_the_tiles", ready, "1'b0", 24),
    ]);
}

#[test]
fn the_robot_counts_its_tiles_exactly() {
    Proof::new("tile_index", "spring").holds(1).fails_on(&[(
        "index_is_exact",
        "dut.walker.on_hull_q",
        "1'b1",
        24,
    )]);
}

#[test]
#[ignore = "slow: make proofs"]
fn the_uart_queue_keeps_every_byte_in_order() {
    let address = "dut.ram.write_address";
    Proof::new("queue", "spring --board icestick")
        .holds(1)
        .fails_on(&[
            ("stalled_beat_holds", "dut.read_ready", "1'b1", 6),
            ("refuses_when_full", "dut.tail_q", "16'd255", 2),
            ("gives_only_what_is_released", "dut.mark_q", "16'd1", 3),
            ("keeps_each_byte_in_its_place", address, "16'd0", 8),
        ]);
}

#[test]
fn the_counters_are_exact_in_all_48_bits() {
    Proof::new("tally", &format!("{PARALLEL} 4"))
        .holds(2)
        .fails_on(&[
            ("counts_are_exact", "dut.guessed", "1'b0", 3),
            ("stops_at_the_limits", "dut.one_to_go_q", "1'b0", 4),
        ]);
}

fn spacing(core: &str, size: usize) -> Proof {
    Proof::new("spacing", &format!("{core} {size}")).with_any_data_path()
}

#[test]
fn the_small_cores_meet_the_counters_assumption() {
    let never_stops = ("solutions_are_spaced", "dut.tally.exhausted", "1'b0", 24);
    spacing(PARALLEL, 4).holds(1).fails_on(&[never_stops]);
    let never_pops = ("solutions_are_spaced", "dut.control.any_guess", "1'b0", 70);
    spacing(SERIAL, 4).holds(1).fails_on(&[never_pops]);
}

#[test]
#[ignore = "slow: make proofs"]
fn the_larger_cores_meet_the_counters_assumption() {
    for size in [6, 9, 16] {
        spacing(PARALLEL, size).holds(1);
        spacing(SERIAL, size).holds(1);
    }
}

fn round(size: usize) -> Proof {
    Proof::new("round", &format!("{PARALLEL} {size}"))
}

fn break_round(size: usize) {
    let rivals = "dut.owners[0].reached";
    let all_digits = format!("{size}'d{}", (1 << size) - 1);
    let candidates = &format!("dut.rules.candidates[{}:0]", size - 1);
    round(size).fails_on(&[
        ("keeps_every_solution", "dut.bars.full[0]", "1'b1", 1),
        ("sees_no_false_contradiction", rivals, "1'b1", 1),
        ("adds_no_candidate", candidates, &all_digits, 1),
    ]);
}

#[test]
fn a_small_round_keeps_every_solution() {
    round(4).holds_without_a_clock();
    break_round(4);
}

#[test]
fn a_round_keeps_every_solution() {
    round(9).holds_without_a_clock();
}

#[test]
#[ignore = "slow: make proofs"]
fn each_claim_of_a_round_fails_on_a_twin() {
    break_round(9);
}

#[test]
fn the_serial_cores_rules_keep_every_solution() {
    Proof::new("plane", &format!("{SERIAL} 9"))
        .holds_without_a_clock()
        .fails_on(&[
            ("claims_are_true", "locks.in_line.any[0]", "1'b0", 1),
            ("forces_are_true", "forces.unclaimed.any[0]", "1'b0", 1),
            ("keeps_every_solution", "bars.rivals.any[0]", "1'b1", 1),
        ]);
}

fn solved(core: &str, size: usize) -> Proof {
    Proof::new("solved", &format!("{core} {size}")).with_any_stack()
}

#[test]
fn what_the_small_parallel_core_calls_solved_is_valid() {
    let blind = ("solved_grid_is_valid", "dut.grid.failed", "1'b0", 24);
    solved(PARALLEL, 4).holds(2).fails_on(&[blind]);
}

#[test]
#[ignore = "slow: make proofs"]
fn what_the_parallel_core_calls_solved_is_valid() {
    solved(PARALLEL, 9).holds(2);
}

#[test]
#[ignore = "slow: make proofs"]
fn what_the_serial_core_calls_solved_is_valid() {
    let blind = ("solved_grid_is_valid", "dut.planes.any_empty", "1'b0", 90);
    solved(SERIAL, 4).holds(12).fails_on(&[blind]);
}

/// The clocks are enough to load a 4x4 puzzle and come to a guess.
const FULL_STACK: Twin = ("never_overflows", "dut.watch_depth", "9'd16", 80);

#[test]
#[ignore = "slow: make proofs"]
fn the_parallel_stack_neither_overflows_nor_underflows() {
    Proof::new("parallel_stack", &format!("{PARALLEL} 4"))
        .holds(2)
        .fails_on(&[("never_underflows", "dut.backtrack", "1'b1", 2), FULL_STACK]);
}

#[test]
#[ignore = "slow: make proofs"]
fn the_serial_stack_neither_overflows_nor_underflows() {
    Proof::new("serial_stack", &format!("{SERIAL} 4"))
        .holds(12)
        .fails_on(&[
            ("never_underflows", "dut.pointer.pop", "1'b1", 2),
            FULL_STACK,
        ]);
}

fn streams(core: &str) -> Proof {
    Proof::new("sudoku_streams", &format!("{core} 4")).with_any_stack()
}

/// `clocks` are enough to take a puzzle and give its verdict.
fn broken_streams(clocks: usize) -> [Twin<'static>; 4] {
    [
        ("stalled_beat_holds", "dut.result_ready"),
        ("one_verdict_for_each_puzzle", "dut.puzzle_valid"),
        ("last_marks_the_last_cell", "dut.result_last"),
        ("counts_hold_through_a_verdict", "dut.tally.guessed"),
    ]
    .map(|(claim, signal)| (claim, signal, "1'b1", clocks))
}

#[test]
fn the_sudoku_cores_keep_the_stream_rules() {
    streams(PARALLEL).holds(2).fails_on(&broken_streams(40));
    streams(SERIAL).holds(8);
}

#[test]
#[ignore = "slow: make proofs"]
fn a_broken_serial_core_breaks_the_stream_rules() {
    streams(SERIAL).fails_on(&broken_streams(100));
}
