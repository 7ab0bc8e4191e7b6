//! The ring core's benches hold, and each of their claims fails on a broken twin.

use crate::prover::Proof;

fn ring(bench: &str, size: usize) -> Proof {
    Proof::new(bench, &format!("sudoku --core ring --size {size}"))
}

/// The stack's RAM, and no other.
const RAM: &str = "w:base_2_q %m c:ram %i";

#[test]
fn a_small_lap_keeps_every_solution() {
    ring("ring_lap", 4).holds(4);
}

#[test]
#[ignore = "slow: make proofs"]
fn each_claim_of_a_lap_fails_on_a_twin() {
    ring("ring_lap", 4).fails_on(&[
        (
            "adds_no_candidate",
            "dut.round.survivors_kept[3:0]",
            "4'b1111",
            5,
        ),
        (
            "keeps_every_solution",
            "dut.round.bars_barred[3:0]",
            "4'b0001",
            8,
        ),
        (
            "sees_no_false_contradiction",
            "dut.round.owners_reached[0]",
            "1'b1",
            8,
        ),
        ("solved_grid_is_valid", "dut.round.any_broke_4_q", "1'b0", 8),
        (
            "picks_one_open_cell",
            "dut.cell_guess.picker.first_leader.above",
            "4'b0000",
            8,
        ),
        (
            "branches_share_out_the_cell",
            "dut.cells_0_d[3:0]",
            "4'b0001",
            8,
        ),
    ]);
}

#[test]
#[ignore = "slow: make proofs"]
fn a_guess_on_bands_shares_the_solutions_out() {
    ring("ring_bands", 9).holds(5);
}

#[test]
#[ignore = "slow: make proofs"]
fn each_claim_of_a_guess_on_bands_fails_on_a_twin() {
    ring("ring_bands", 9).fails_on(&[
        (
            "solved_grid_is_valid",
            "dut.band_guess.found_4_q",
            "1'b0",
            8,
        ),
        (
            "no_guess_changes_nothing",
            "dut.band_guess.guess_4",
            "1'b1",
            8,
        ),
        (
            "takes_away_one_digit",
            "dut.band_guess.digit_4_q",
            "9'b11",
            8,
        ),
        (
            "both_branches_are_smaller",
            "dut.band_guess.bands_4_q",
            "6'b0",
            8,
        ),
        // Any box will do to share the solutions out, but not to bound the depth.
        (
            "leaves_fewer_guesses",
            "dut.band_guess.bands_4_q",
            "6'b1001",
            8,
        ),
        (
            "each_solution_is_in_one_branch",
            "dut.band_guess.off_other_5_q[0]",
            "1'b1",
            8,
        ),
    ]);
}

#[test]
#[ignore = "slow: make proofs"]
fn a_census_is_exact_and_prunes_nothing_that_counts() {
    Proof::new("ring_census", "sudoku --core ring --census --size 4")
        .with_any(&["t:sudoku_core_grids", RAM])
        .holds(6)
        .fails_on(&[
            (
                "counts_each_solution_once",
                "dut.census_0.taken_5_q",
                "1'b0",
                24,
            ),
            (
                "prunes_only_what_adds_nothing",
                "dut.census_cells[5].would_add_1_q",
                "1'b0",
                16,
            ),
            (
                "leaves_when_the_search_is_over",
                "dut.census_0.ended_4",
                "1'b1",
                16,
            ),
            (
                "leaves_as_it_was_counted",
                "dut.output_buffer.twice_cells_q[3:0]",
                "4'b1111",
                24,
            ),
            (
                "verdict_waits_for_its_census",
                "dut.census_0.pending_2",
                "1'b0",
                24,
            ),
        ]);
}

#[test]
#[ignore = "slow: make proofs"]
fn no_stack_overflows_or_underflows() {
    ring("ring_depth", 4)
        .with_any(&[RAM, "c:input_buffer"])
        .holds(6)
        .fails_on(&[
            (
                "saves_what_it_expects_back",
                "dut.stacks.depths_q[17:9]",
                "9'd9",
                16,
            ),
            ("waits_for_its_address", "dut.stacks.clear_4", "1'b1", 16),
            (
                "guesses_with_no_spare_grid",
                "dut.control.use_top_4",
                "1'b1",
                16,
            ),
            ("never_overflows", "dut.stacks.depths_q[53:45]", "9'd16", 16),
            ("never_underflows", "dut.control.stack_empty_3", "1'b0", 16),
        ]);
}

#[test]
#[ignore = "slow: make proofs"]
fn each_stack_gives_back_what_its_own_slot_saved() {
    let twin = ("top_is_what_its_slot_saved", "dut.address_3_q", "11'd1", 12);
    ring("ring_stacks", 4).holds(4).fails_on(&[twin]);
}

#[test]
#[ignore = "slow: make proofs"]
fn searches_in_different_slots_never_affect_each_other() {
    let both = |signal: &str| format!("ring_1.{signal},ring_0.{signal}");
    // Each twin lets a slot read the signal of the slot beside it.
    let leaks = [
        ("searches_alike", "grids.restore_5", "control.exhausted_0_q"),
        ("counts_alike", "cycles.step_5", "control.counted_0_q"),
        ("saves_alike", "stacks.push_5", "control.guess_4"),
        (
            "a_wait_changes_nothing",
            "cycles.step_5",
            "control.counted_0_q",
        ),
    ]
    .map(|(claim, signal, neighbour)| (claim, both(signal), both(neighbour)));
    let twins = leaks
        .each_ref()
        .map(|(claim, signal, value)| (*claim, &**signal, &**value, 18));
    let shared = [RAM, "c:input_buffer", "c:output_buffer"];
    ring("ring_apart", 4)
        .with_any(&shared)
        .holds(6)
        .fails_on(&twins);
}

#[test]
#[ignore = "slow: make proofs"]
fn a_ring_keeps_the_stream_rules() {
    ring("ring_streams", 4)
        .with_any(&["t:sudoku_core_grids", "c:counts"])
        .holds(4)
        .fails_on(&[
            ("stalled_beat_holds", "dut.reorder.result_ready", "1'b1", 62),
            (
                "answers_only_what_it_owes",
                "dut.reorder.looking_q",
                "1'b1",
                6,
            ),
            (
                "one_verdict_for_each_puzzle",
                "dut.rings_0.input_buffer.take",
                "1'b0",
                44,
            ),
            ("last_marks_the_last_cell", "dut.reorder.last_q", "1'b1", 44),
            (
                "counts_hold_through_a_verdict",
                "dut.reorder.cycles_q",
                "dut.puzzle_limit",
                44,
            ),
        ]);
}
