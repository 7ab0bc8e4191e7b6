// sudoku_core: 9x9, parallel core
// Emitted by blinken from its rust-hdl description (MIT licence). Do not edit.
//
// A beat crosses a stream on a rising edge where valid and ready are both high. Once valid is high,
// it and the data hold until then. No output depends combinationally on an input.
//
// in         clock
// in         reset               synchronous, active high; not needed at power-up or between puzzles
// in         cancel              while high, a running search gives up
// in         pause               while high, no guess is made
//
// Puzzles: 81 beats each, row by row
// in         puzzle_valid
// out        puzzle_ready        may wait for puzzle_valid
// in  [8:0]  puzzle_mask         the cell's candidates, bit 0 for digit 1; all set for an empty cell
// in  [47:0] puzzle_limit        stop at this many solutions, 0 for no limit; read with the last beat
// in  [47:0] puzzle_max_cycles   give up after this many cycles, 0 for never; read with the last beat
//
// Results: 81 beats each, in the puzzles' order, with the same counts on every beat
// out        result_valid
// in         result_ready
// out        result_last         the grid's last cell
// out [8:0]  result_mask         the first solution's digit, one-hot; 0 if there is no solution
// out [47:0] result_solutions
// out [47:0] result_cycles       clocks of search, without loading and reading out
// out [47:0] result_guesses
// out        result_gave_up      puzzle_max_cycles or cancel ended the search early
//
// A view of the search, for lights
// out        watch_searching
// out [8:0]  watch_depth         guesses on the stack
// out        watch_guessing      high for one clock after each guess
// out        watch_backtracking  high for one clock after each backtrack
// in  [7:0]  watch_peek_cell     a cell's number; tie it to 0 if unused
// out [8:0]  watch_peek_mask     that cell's candidates, at most 11 clocks later

/* verilator lint_off WIDTH */ // rust-hdl writes every literal 32 bits wide; Rust has checked the real widths
/* verilator lint_off UNUSED */ // a block keeps all its ports and enum values, also where its parent needs only some
/* verilator lint_off UNOPTFLAT */ // one always block may feed a child and read it back; no signal depends on itself
/* verilator lint_off DECLFILENAME */ // one file holds all modules
/* verilator lint_off VARHIDDEN */ // an instance may share its name with a port inside it

module sudoku_core (
    clock, reset, cancel, pause, puzzle_valid, puzzle_ready, puzzle_mask, puzzle_limit,
    puzzle_max_cycles, result_valid, result_ready, result_last, result_mask, result_solutions,
    result_cycles, result_guesses, result_gave_up, watch_searching, watch_depth, watch_guessing,
    watch_backtracking, watch_peek_cell, watch_peek_mask
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire cancel;
    input wire pause;
    input wire puzzle_valid;
    output reg puzzle_ready;
    input wire [8:0] puzzle_mask;
    input wire [47:0] puzzle_limit;
    input wire [47:0] puzzle_max_cycles;
    output reg result_valid;
    input wire result_ready;
    output reg result_last;
    output reg [8:0] result_mask;
    output reg [47:0] result_solutions;
    output reg [47:0] result_cycles;
    output reg [47:0] result_guesses;
    output reg result_gave_up;
    output reg watch_searching;
    output reg [8:0] watch_depth;
    output reg watch_guessing;
    output reg watch_backtracking;
    input wire [7:0] watch_peek_cell;
    output reg [8:0] watch_peek_mask;

    // Constant declarations
    localparam last_cell = 8'h50;

    // Enums
    localparam Phase_Load = 0;
    localparam Phase_Search = 1;
    localparam Phase_Rewind = 2;
    localparam Phase_Fetch = 3;
    localparam Phase_Report = 4;

    // Stub signals
    reg [2:0] phase_d;
    wire [2:0] phase_q;
    reg [7:0] beat_d;
    wire [7:0] beat_q;
    reg [8:0] depth_d;
    wire [8:0] depth_q;
    reg judged_d;
    wire judged_q;
    reg guessed_d;
    wire guessed_q;
    reg backtracked_d;
    wire backtracked_q;
    reg [8:0] peeked_d;
    wire [8:0] peeked_q;
    reg tally_start;
    reg tally_exhausted;
    wire tally_stop;
    wire [47:0] tally_solutions;
    wire [47:0] tally_cycles;
    wire [47:0] tally_guesses;
    wire tally_gave_up;
    wire tally_has_solution;
    wire [8:0] grid_first_cell;
    wire grid_changed;
    wire grid_failed;
    wire grid_any_open;
    reg grid_save;
    reg [8:0] grid_save_slot;
    reg grid_restore;
    wire [8:0] grid_peek_mask;

    // Local signals
    reg loading;
    reg searching;
    reg stuck;
    reg guess;
    reg solved;
    reg branch_over;
    reg backtrack;
    reg shift;

    // Sub module instances
    sudoku_core_register_5 phase(
        .d(phase_d),
        .q(phase_q),
        .clock(clock)
    );
    sudoku_core_register_4 beat(
        .d(beat_d),
        .q(beat_q),
        .clock(clock)
    );
    sudoku_core_register depth(
        .d(depth_d),
        .q(depth_q),
        .clock(clock)
    );
    sudoku_core_register_2 judged(
        .d(judged_d),
        .q(judged_q),
        .clock(clock)
    );
    sudoku_core_register_2 guessed(
        .d(guessed_d),
        .q(guessed_q),
        .clock(clock)
    );
    sudoku_core_register_2 backtracked(
        .d(backtracked_d),
        .q(backtracked_q),
        .clock(clock)
    );
    sudoku_core_register peeked(
        .d(peeked_d),
        .q(peeked_q),
        .clock(clock)
    );
    sudoku_core_tally tally(
        .clock(clock),
        .start(tally_start),
        .limit(puzzle_limit),
        .max_cycles(puzzle_max_cycles),
        .searching(searching),
        .guessed(guess),
        .solved(solved),
        .exhausted(tally_exhausted),
        .cancel(cancel),
        .stop(tally_stop),
        .solutions(tally_solutions),
        .cycles(tally_cycles),
        .guesses(tally_guesses),
        .gave_up(tally_gave_up),
        .has_solution(tally_has_solution)
    );
    sudoku_core_grid grid(
        .clock(clock),
        .shift(shift),
        .shift_in(puzzle_mask),
        .first_cell(grid_first_cell),
        .propagate(searching),
        .guess(guess),
        .changed(grid_changed),
        .failed(grid_failed),
        .any_open(grid_any_open),
        .save(grid_save),
        .save_slot(grid_save_slot),
        .restore(grid_restore),
        .top_slot(depth_q),
        .peek_cell(watch_peek_cell),
        .peek_mask(grid_peek_mask)
    );

    // Drafts, so that each output is set once
    reg [8:0] result_mask_draft;

    // Update code
    always @(*) begin
        phase_d = phase_q;
        beat_d = beat_q;
        depth_d = depth_q;
        judged_d = judged_q;
        guessed_d = guessed_q;
        backtracked_d = backtracked_q;
        peeked_d = peeked_q;
        loading = phase_q == Phase_Load;
        searching = phase_q == Phase_Search;
        puzzle_ready = loading;
        result_valid = phase_q == Phase_Report;
        result_last = beat_q == last_cell;
        shift = (loading & puzzle_valid) | (result_valid & result_ready);
        stuck = judged_q & ~grid_failed & ~grid_changed;
        guess = stuck & grid_any_open & ~pause;
        solved = stuck & ~grid_any_open;
        branch_over = solved | (judged_q & grid_failed);
        backtrack = branch_over & |depth_q;
        tally_start = loading & puzzle_valid & result_last;
        tally_exhausted = branch_over & ~|depth_q;
        grid_save = guess | (solved & ~tally_has_solution);
        grid_save_slot = 32'h0;
        if (grid_any_open) begin
            grid_save_slot = depth_q + 32'h1;
        end
        grid_restore = backtrack | ((phase_q == Phase_Fetch) & tally_has_solution);
        guessed_d = guess;
        backtracked_d = backtrack;
        judged_d = searching & ~guess & ~backtrack;
        if (guess) begin
            depth_d = depth_q + 32'h1;
        end
        else if (backtrack) begin
            depth_d = depth_q - 32'h1;
        end
        if (shift) begin
            beat_d = beat_q + 32'h1;
        end
        if (shift & result_last) begin
            beat_d = 32'h0;
            if (loading) begin
                phase_d = Phase_Search;
            end
            else begin
                phase_d = Phase_Load;
            end
        end
        if (phase_q == Phase_Rewind) begin
            phase_d = Phase_Fetch;
        end
        else if (phase_q == Phase_Fetch) begin
            phase_d = Phase_Report;
        end
        if (tally_stop | reset) begin
            phase_d = Phase_Rewind;
            depth_d = 32'h0;
            judged_d = 1'b0;
        end
        if (reset) begin
            phase_d = Phase_Load;
            beat_d = 32'h0;
        end
        result_mask_draft = 32'h0;
        if (tally_has_solution) begin
            result_mask_draft = grid_first_cell;
        end
        result_solutions = tally_solutions;
        result_cycles = tally_cycles;
        result_guesses = tally_guesses;
        result_gave_up = tally_gave_up;
        watch_searching = searching;
        watch_depth = depth_q;
        watch_guessing = guessed_q;
        watch_backtracking = backtracked_q;
        peeked_d = grid_peek_mask;
        watch_peek_mask = peeked_q;
        result_mask = result_mask_draft;
    end
endmodule

module sudoku_core_tally (
    clock, start, limit, max_cycles, searching, guessed, solved, exhausted, cancel, stop, solutions,
    cycles, guesses, gave_up, has_solution
);

    // Module arguments
    input wire clock;
    input wire start;
    input wire [47:0] limit;
    input wire [47:0] max_cycles;
    input wire searching;
    input wire guessed;
    input wire solved;
    input wire exhausted;
    input wire cancel;
    output reg stop;
    output reg [47:0] solutions;
    output reg [47:0] cycles;
    output reg [47:0] guesses;
    output reg gave_up;
    output reg has_solution;

    // Stub signals
    reg [47:0] wanted_d;
    wire [47:0] wanted_q;
    reg [47:0] budget_d;
    wire [47:0] budget_q;
    reg [47:0] found_d;
    wire [47:0] found_q;
    reg [47:0] elapsed_d;
    wire [47:0] elapsed_q;
    reg [47:0] branches_d;
    wire [47:0] branches_q;
    reg any_found_d;
    wire any_found_q;
    reg one_to_go_d;
    wire one_to_go_q;
    reg cut_short_d;
    wire cut_short_q;

    // Local signals
    reg [47:0] one_more;
    reg complete;

    // Sub module instances
    sudoku_core_register_3 wanted(
        .d(wanted_d),
        .q(wanted_q),
        .clock(clock)
    );
    sudoku_core_register_3 budget(
        .d(budget_d),
        .q(budget_q),
        .clock(clock)
    );
    sudoku_core_register_3 found(
        .d(found_d),
        .q(found_q),
        .clock(clock)
    );
    sudoku_core_register_3 elapsed(
        .d(elapsed_d),
        .q(elapsed_q),
        .clock(clock)
    );
    sudoku_core_register_3 branches(
        .d(branches_d),
        .q(branches_q),
        .clock(clock)
    );
    sudoku_core_register_2 any_found(
        .d(any_found_d),
        .q(any_found_q),
        .clock(clock)
    );
    sudoku_core_register_2 one_to_go(
        .d(one_to_go_d),
        .q(one_to_go_q),
        .clock(clock)
    );
    sudoku_core_register_2 cut_short(
        .d(cut_short_d),
        .q(cut_short_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        wanted_d = wanted_q;
        budget_d = budget_q;
        found_d = found_q;
        elapsed_d = elapsed_q;
        branches_d = branches_q;
        any_found_d = any_found_q;
        one_to_go_d = one_to_go_q;
        cut_short_d = cut_short_q;
        one_more = found_q + 32'h1;
        one_to_go_d = one_more == wanted_q;
        complete = exhausted | (solved & one_to_go_q);
        stop = searching & (complete | cancel | (elapsed_q == budget_q));
        if (solved) begin
            found_d = one_more;
            any_found_d = 1'b1;
        end
        if (guessed) begin
            branches_d = branches_q + 32'h1;
        end
        if (stop) begin
            cut_short_d = ~complete;
        end
        else if (searching) begin
            elapsed_d = elapsed_q + 32'h1;
        end
        if (start) begin
            wanted_d = limit;
            budget_d = max_cycles;
            found_d = 32'h0;
            elapsed_d = 32'h1;
            branches_d = 32'h0;
            any_found_d = 1'b0;
            cut_short_d = 1'b0;
        end
        solutions = found_q;
        cycles = elapsed_q;
        guesses = branches_q;
        gave_up = cut_short_q;
        has_solution = any_found_q;
    end
endmodule

module sudoku_core_register_5 (
    d, q, clock
);

    // Module arguments
    input wire [2:0] d;
    output reg [2:0] q;
    input wire clock;

    // Enums
    localparam Phase_Load = 0;
    localparam Phase_Search = 1;
    localparam Phase_Rewind = 2;
    localparam Phase_Fetch = 3;
    localparam Phase_Report = 4;

    // Update code (custom)
    initial begin
       q = 64'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_grid (
    clock, shift, shift_in, first_cell, propagate, guess, changed, failed, any_open, save, save_slot,
    restore, top_slot, peek_cell, peek_mask
);

    // Module arguments
    input wire clock;
    input wire shift;
    input wire [8:0] shift_in;
    output reg [8:0] first_cell;
    input wire propagate;
    input wire guess;
    output reg changed;
    output reg failed;
    output reg any_open;
    input wire save;
    input wire [8:0] save_slot;
    input wire restore;
    input wire [8:0] top_slot;
    input wire [7:0] peek_cell;
    output reg [8:0] peek_mask;

    // Stub signals
    reg [8:0] cells_0_d;
    wire [8:0] cells_0_q;
    reg [8:0] cells_1_d;
    wire [8:0] cells_1_q;
    reg [8:0] cells_2_d;
    wire [8:0] cells_2_q;
    reg [8:0] cells_3_d;
    wire [8:0] cells_3_q;
    reg [8:0] cells_4_d;
    wire [8:0] cells_4_q;
    reg [8:0] cells_5_d;
    wire [8:0] cells_5_q;
    reg [8:0] cells_6_d;
    wire [8:0] cells_6_q;
    reg [8:0] cells_7_d;
    wire [8:0] cells_7_q;
    reg [8:0] cells_8_d;
    wire [8:0] cells_8_q;
    reg [8:0] cells_9_d;
    wire [8:0] cells_9_q;
    reg [8:0] cells_10_d;
    wire [8:0] cells_10_q;
    reg [8:0] cells_11_d;
    wire [8:0] cells_11_q;
    reg [8:0] cells_12_d;
    wire [8:0] cells_12_q;
    reg [8:0] cells_13_d;
    wire [8:0] cells_13_q;
    reg [8:0] cells_14_d;
    wire [8:0] cells_14_q;
    reg [8:0] cells_15_d;
    wire [8:0] cells_15_q;
    reg [8:0] cells_16_d;
    wire [8:0] cells_16_q;
    reg [8:0] cells_17_d;
    wire [8:0] cells_17_q;
    reg [8:0] cells_18_d;
    wire [8:0] cells_18_q;
    reg [8:0] cells_19_d;
    wire [8:0] cells_19_q;
    reg [8:0] cells_20_d;
    wire [8:0] cells_20_q;
    reg [8:0] cells_21_d;
    wire [8:0] cells_21_q;
    reg [8:0] cells_22_d;
    wire [8:0] cells_22_q;
    reg [8:0] cells_23_d;
    wire [8:0] cells_23_q;
    reg [8:0] cells_24_d;
    wire [8:0] cells_24_q;
    reg [8:0] cells_25_d;
    wire [8:0] cells_25_q;
    reg [8:0] cells_26_d;
    wire [8:0] cells_26_q;
    reg [8:0] cells_27_d;
    wire [8:0] cells_27_q;
    reg [8:0] cells_28_d;
    wire [8:0] cells_28_q;
    reg [8:0] cells_29_d;
    wire [8:0] cells_29_q;
    reg [8:0] cells_30_d;
    wire [8:0] cells_30_q;
    reg [8:0] cells_31_d;
    wire [8:0] cells_31_q;
    reg [8:0] cells_32_d;
    wire [8:0] cells_32_q;
    reg [8:0] cells_33_d;
    wire [8:0] cells_33_q;
    reg [8:0] cells_34_d;
    wire [8:0] cells_34_q;
    reg [8:0] cells_35_d;
    wire [8:0] cells_35_q;
    reg [8:0] cells_36_d;
    wire [8:0] cells_36_q;
    reg [8:0] cells_37_d;
    wire [8:0] cells_37_q;
    reg [8:0] cells_38_d;
    wire [8:0] cells_38_q;
    reg [8:0] cells_39_d;
    wire [8:0] cells_39_q;
    reg [8:0] cells_40_d;
    wire [8:0] cells_40_q;
    reg [8:0] cells_41_d;
    wire [8:0] cells_41_q;
    reg [8:0] cells_42_d;
    wire [8:0] cells_42_q;
    reg [8:0] cells_43_d;
    wire [8:0] cells_43_q;
    reg [8:0] cells_44_d;
    wire [8:0] cells_44_q;
    reg [8:0] cells_45_d;
    wire [8:0] cells_45_q;
    reg [8:0] cells_46_d;
    wire [8:0] cells_46_q;
    reg [8:0] cells_47_d;
    wire [8:0] cells_47_q;
    reg [8:0] cells_48_d;
    wire [8:0] cells_48_q;
    reg [8:0] cells_49_d;
    wire [8:0] cells_49_q;
    reg [8:0] cells_50_d;
    wire [8:0] cells_50_q;
    reg [8:0] cells_51_d;
    wire [8:0] cells_51_q;
    reg [8:0] cells_52_d;
    wire [8:0] cells_52_q;
    reg [8:0] cells_53_d;
    wire [8:0] cells_53_q;
    reg [8:0] cells_54_d;
    wire [8:0] cells_54_q;
    reg [8:0] cells_55_d;
    wire [8:0] cells_55_q;
    reg [8:0] cells_56_d;
    wire [8:0] cells_56_q;
    reg [8:0] cells_57_d;
    wire [8:0] cells_57_q;
    reg [8:0] cells_58_d;
    wire [8:0] cells_58_q;
    reg [8:0] cells_59_d;
    wire [8:0] cells_59_q;
    reg [8:0] cells_60_d;
    wire [8:0] cells_60_q;
    reg [8:0] cells_61_d;
    wire [8:0] cells_61_q;
    reg [8:0] cells_62_d;
    wire [8:0] cells_62_q;
    reg [8:0] cells_63_d;
    wire [8:0] cells_63_q;
    reg [8:0] cells_64_d;
    wire [8:0] cells_64_q;
    reg [8:0] cells_65_d;
    wire [8:0] cells_65_q;
    reg [8:0] cells_66_d;
    wire [8:0] cells_66_q;
    reg [8:0] cells_67_d;
    wire [8:0] cells_67_q;
    reg [8:0] cells_68_d;
    wire [8:0] cells_68_q;
    reg [8:0] cells_69_d;
    wire [8:0] cells_69_q;
    reg [8:0] cells_70_d;
    wire [8:0] cells_70_q;
    reg [8:0] cells_71_d;
    wire [8:0] cells_71_q;
    reg [8:0] cells_72_d;
    wire [8:0] cells_72_q;
    reg [8:0] cells_73_d;
    wire [8:0] cells_73_q;
    reg [8:0] cells_74_d;
    wire [8:0] cells_74_q;
    reg [8:0] cells_75_d;
    wire [8:0] cells_75_q;
    reg [8:0] cells_76_d;
    wire [8:0] cells_76_q;
    reg [8:0] cells_77_d;
    wire [8:0] cells_77_q;
    reg [8:0] cells_78_d;
    wire [8:0] cells_78_q;
    reg [8:0] cells_79_d;
    wire [8:0] cells_79_q;
    reg [8:0] cells_80_d;
    wire [8:0] cells_80_q;
    wire shrank_0_q;
    wire shrank_1_q;
    wire shrank_2_q;
    wire shrank_3_q;
    wire shrank_4_q;
    wire shrank_5_q;
    wire shrank_6_q;
    wire shrank_7_q;
    wire shrank_8_q;
    wire shrank_9_q;
    wire shrank_10_q;
    wire shrank_11_q;
    wire shrank_12_q;
    wire shrank_13_q;
    wire shrank_14_q;
    wire shrank_15_q;
    wire shrank_16_q;
    wire shrank_17_q;
    wire shrank_18_q;
    wire shrank_19_q;
    wire shrank_20_q;
    wire shrank_21_q;
    wire shrank_22_q;
    wire shrank_23_q;
    wire shrank_24_q;
    wire shrank_25_q;
    wire shrank_26_q;
    wire shrank_27_q;
    wire shrank_28_q;
    wire shrank_29_q;
    wire shrank_30_q;
    wire shrank_31_q;
    wire shrank_32_q;
    wire shrank_33_q;
    wire shrank_34_q;
    wire shrank_35_q;
    wire shrank_36_q;
    wire shrank_37_q;
    wire shrank_38_q;
    wire shrank_39_q;
    wire shrank_40_q;
    wire shrank_41_q;
    wire shrank_42_q;
    wire shrank_43_q;
    wire shrank_44_q;
    wire shrank_45_q;
    wire shrank_46_q;
    wire shrank_47_q;
    wire shrank_48_q;
    wire shrank_49_q;
    wire shrank_50_q;
    wire shrank_51_q;
    wire shrank_52_q;
    wire shrank_53_q;
    wire shrank_54_q;
    wire shrank_55_q;
    wire shrank_56_q;
    wire shrank_57_q;
    wire shrank_58_q;
    wire shrank_59_q;
    wire shrank_60_q;
    wire shrank_61_q;
    wire shrank_62_q;
    wire shrank_63_q;
    wire shrank_64_q;
    wire shrank_65_q;
    wire shrank_66_q;
    wire shrank_67_q;
    wire shrank_68_q;
    wire shrank_69_q;
    wire shrank_70_q;
    wire shrank_71_q;
    wire shrank_72_q;
    wire shrank_73_q;
    wire shrank_74_q;
    wire shrank_75_q;
    wire shrank_76_q;
    wire shrank_77_q;
    wire shrank_78_q;
    wire shrank_79_q;
    wire shrank_80_q;
    wire broke_0_q;
    wire broke_1_q;
    wire broke_2_q;
    wire broke_3_q;
    wire broke_4_q;
    wire broke_5_q;
    wire broke_6_q;
    wire broke_7_q;
    wire broke_8_q;
    wire broke_9_q;
    wire broke_10_q;
    wire broke_11_q;
    wire broke_12_q;
    wire broke_13_q;
    wire broke_14_q;
    wire broke_15_q;
    wire broke_16_q;
    wire broke_17_q;
    wire broke_18_q;
    wire broke_19_q;
    wire broke_20_q;
    wire broke_21_q;
    wire broke_22_q;
    wire broke_23_q;
    wire broke_24_q;
    wire broke_25_q;
    wire broke_26_q;
    wire broke_27_q;
    wire broke_28_q;
    wire broke_29_q;
    wire broke_30_q;
    wire broke_31_q;
    wire broke_32_q;
    wire broke_33_q;
    wire broke_34_q;
    wire broke_35_q;
    wire broke_36_q;
    wire broke_37_q;
    wire broke_38_q;
    wire broke_39_q;
    wire broke_40_q;
    wire broke_41_q;
    wire broke_42_q;
    wire broke_43_q;
    wire broke_44_q;
    wire broke_45_q;
    wire broke_46_q;
    wire broke_47_q;
    wire broke_48_q;
    wire broke_49_q;
    wire broke_50_q;
    wire broke_51_q;
    wire broke_52_q;
    wire broke_53_q;
    wire broke_54_q;
    wire broke_55_q;
    wire broke_56_q;
    wire broke_57_q;
    wire broke_58_q;
    wire broke_59_q;
    wire broke_60_q;
    wire broke_61_q;
    wire broke_62_q;
    wire broke_63_q;
    wire broke_64_q;
    wire broke_65_q;
    wire broke_66_q;
    wire broke_67_q;
    wire broke_68_q;
    wire broke_69_q;
    wire broke_70_q;
    wire broke_71_q;
    wire broke_72_q;
    wire broke_73_q;
    wire broke_74_q;
    wire broke_75_q;
    wire broke_76_q;
    wire broke_77_q;
    wire broke_78_q;
    wire broke_79_q;
    wire broke_80_q;
    wire [8:0] round_kept_0;
    wire [8:0] round_kept_1;
    wire [8:0] round_kept_2;
    wire [8:0] round_kept_3;
    wire [8:0] round_kept_4;
    wire [8:0] round_kept_5;
    wire [8:0] round_kept_6;
    wire [8:0] round_kept_7;
    wire [8:0] round_kept_8;
    wire [8:0] round_kept_9;
    wire [8:0] round_kept_10;
    wire [8:0] round_kept_11;
    wire [8:0] round_kept_12;
    wire [8:0] round_kept_13;
    wire [8:0] round_kept_14;
    wire [8:0] round_kept_15;
    wire [8:0] round_kept_16;
    wire [8:0] round_kept_17;
    wire [8:0] round_kept_18;
    wire [8:0] round_kept_19;
    wire [8:0] round_kept_20;
    wire [8:0] round_kept_21;
    wire [8:0] round_kept_22;
    wire [8:0] round_kept_23;
    wire [8:0] round_kept_24;
    wire [8:0] round_kept_25;
    wire [8:0] round_kept_26;
    wire [8:0] round_kept_27;
    wire [8:0] round_kept_28;
    wire [8:0] round_kept_29;
    wire [8:0] round_kept_30;
    wire [8:0] round_kept_31;
    wire [8:0] round_kept_32;
    wire [8:0] round_kept_33;
    wire [8:0] round_kept_34;
    wire [8:0] round_kept_35;
    wire [8:0] round_kept_36;
    wire [8:0] round_kept_37;
    wire [8:0] round_kept_38;
    wire [8:0] round_kept_39;
    wire [8:0] round_kept_40;
    wire [8:0] round_kept_41;
    wire [8:0] round_kept_42;
    wire [8:0] round_kept_43;
    wire [8:0] round_kept_44;
    wire [8:0] round_kept_45;
    wire [8:0] round_kept_46;
    wire [8:0] round_kept_47;
    wire [8:0] round_kept_48;
    wire [8:0] round_kept_49;
    wire [8:0] round_kept_50;
    wire [8:0] round_kept_51;
    wire [8:0] round_kept_52;
    wire [8:0] round_kept_53;
    wire [8:0] round_kept_54;
    wire [8:0] round_kept_55;
    wire [8:0] round_kept_56;
    wire [8:0] round_kept_57;
    wire [8:0] round_kept_58;
    wire [8:0] round_kept_59;
    wire [8:0] round_kept_60;
    wire [8:0] round_kept_61;
    wire [8:0] round_kept_62;
    wire [8:0] round_kept_63;
    wire [8:0] round_kept_64;
    wire [8:0] round_kept_65;
    wire [8:0] round_kept_66;
    wire [8:0] round_kept_67;
    wire [8:0] round_kept_68;
    wire [8:0] round_kept_69;
    wire [8:0] round_kept_70;
    wire [8:0] round_kept_71;
    wire [8:0] round_kept_72;
    wire [8:0] round_kept_73;
    wire [8:0] round_kept_74;
    wire [8:0] round_kept_75;
    wire [8:0] round_kept_76;
    wire [8:0] round_kept_77;
    wire [8:0] round_kept_78;
    wire [8:0] round_kept_79;
    wire [8:0] round_kept_80;
    wire round_open_0;
    wire round_open_1;
    wire round_open_2;
    wire round_open_3;
    wire round_open_4;
    wire round_open_5;
    wire round_open_6;
    wire round_open_7;
    wire round_open_8;
    wire round_open_9;
    wire round_open_10;
    wire round_open_11;
    wire round_open_12;
    wire round_open_13;
    wire round_open_14;
    wire round_open_15;
    wire round_open_16;
    wire round_open_17;
    wire round_open_18;
    wire round_open_19;
    wire round_open_20;
    wire round_open_21;
    wire round_open_22;
    wire round_open_23;
    wire round_open_24;
    wire round_open_25;
    wire round_open_26;
    wire round_open_27;
    wire round_open_28;
    wire round_open_29;
    wire round_open_30;
    wire round_open_31;
    wire round_open_32;
    wire round_open_33;
    wire round_open_34;
    wire round_open_35;
    wire round_open_36;
    wire round_open_37;
    wire round_open_38;
    wire round_open_39;
    wire round_open_40;
    wire round_open_41;
    wire round_open_42;
    wire round_open_43;
    wire round_open_44;
    wire round_open_45;
    wire round_open_46;
    wire round_open_47;
    wire round_open_48;
    wire round_open_49;
    wire round_open_50;
    wire round_open_51;
    wire round_open_52;
    wire round_open_53;
    wire round_open_54;
    wire round_open_55;
    wire round_open_56;
    wire round_open_57;
    wire round_open_58;
    wire round_open_59;
    wire round_open_60;
    wire round_open_61;
    wire round_open_62;
    wire round_open_63;
    wire round_open_64;
    wire round_open_65;
    wire round_open_66;
    wire round_open_67;
    wire round_open_68;
    wire round_open_69;
    wire round_open_70;
    wire round_open_71;
    wire round_open_72;
    wire round_open_73;
    wire round_open_74;
    wire round_open_75;
    wire round_open_76;
    wire round_open_77;
    wire round_open_78;
    wire round_open_79;
    wire round_open_80;
    wire round_wide_0;
    wire round_wide_1;
    wire round_wide_2;
    wire round_wide_3;
    wire round_wide_4;
    wire round_wide_5;
    wire round_wide_6;
    wire round_wide_7;
    wire round_wide_8;
    wire round_wide_9;
    wire round_wide_10;
    wire round_wide_11;
    wire round_wide_12;
    wire round_wide_13;
    wire round_wide_14;
    wire round_wide_15;
    wire round_wide_16;
    wire round_wide_17;
    wire round_wide_18;
    wire round_wide_19;
    wire round_wide_20;
    wire round_wide_21;
    wire round_wide_22;
    wire round_wide_23;
    wire round_wide_24;
    wire round_wide_25;
    wire round_wide_26;
    wire round_wide_27;
    wire round_wide_28;
    wire round_wide_29;
    wire round_wide_30;
    wire round_wide_31;
    wire round_wide_32;
    wire round_wide_33;
    wire round_wide_34;
    wire round_wide_35;
    wire round_wide_36;
    wire round_wide_37;
    wire round_wide_38;
    wire round_wide_39;
    wire round_wide_40;
    wire round_wide_41;
    wire round_wide_42;
    wire round_wide_43;
    wire round_wide_44;
    wire round_wide_45;
    wire round_wide_46;
    wire round_wide_47;
    wire round_wide_48;
    wire round_wide_49;
    wire round_wide_50;
    wire round_wide_51;
    wire round_wide_52;
    wire round_wide_53;
    wire round_wide_54;
    wire round_wide_55;
    wire round_wide_56;
    wire round_wide_57;
    wire round_wide_58;
    wire round_wide_59;
    wire round_wide_60;
    wire round_wide_61;
    wire round_wide_62;
    wire round_wide_63;
    wire round_wide_64;
    wire round_wide_65;
    wire round_wide_66;
    wire round_wide_67;
    wire round_wide_68;
    wire round_wide_69;
    wire round_wide_70;
    wire round_wide_71;
    wire round_wide_72;
    wire round_wide_73;
    wire round_wide_74;
    wire round_wide_75;
    wire round_wide_76;
    wire round_wide_77;
    wire round_wide_78;
    wire round_wide_79;
    wire round_wide_80;
    wire round_shrinks_0;
    wire round_shrinks_1;
    wire round_shrinks_2;
    wire round_shrinks_3;
    wire round_shrinks_4;
    wire round_shrinks_5;
    wire round_shrinks_6;
    wire round_shrinks_7;
    wire round_shrinks_8;
    wire round_shrinks_9;
    wire round_shrinks_10;
    wire round_shrinks_11;
    wire round_shrinks_12;
    wire round_shrinks_13;
    wire round_shrinks_14;
    wire round_shrinks_15;
    wire round_shrinks_16;
    wire round_shrinks_17;
    wire round_shrinks_18;
    wire round_shrinks_19;
    wire round_shrinks_20;
    wire round_shrinks_21;
    wire round_shrinks_22;
    wire round_shrinks_23;
    wire round_shrinks_24;
    wire round_shrinks_25;
    wire round_shrinks_26;
    wire round_shrinks_27;
    wire round_shrinks_28;
    wire round_shrinks_29;
    wire round_shrinks_30;
    wire round_shrinks_31;
    wire round_shrinks_32;
    wire round_shrinks_33;
    wire round_shrinks_34;
    wire round_shrinks_35;
    wire round_shrinks_36;
    wire round_shrinks_37;
    wire round_shrinks_38;
    wire round_shrinks_39;
    wire round_shrinks_40;
    wire round_shrinks_41;
    wire round_shrinks_42;
    wire round_shrinks_43;
    wire round_shrinks_44;
    wire round_shrinks_45;
    wire round_shrinks_46;
    wire round_shrinks_47;
    wire round_shrinks_48;
    wire round_shrinks_49;
    wire round_shrinks_50;
    wire round_shrinks_51;
    wire round_shrinks_52;
    wire round_shrinks_53;
    wire round_shrinks_54;
    wire round_shrinks_55;
    wire round_shrinks_56;
    wire round_shrinks_57;
    wire round_shrinks_58;
    wire round_shrinks_59;
    wire round_shrinks_60;
    wire round_shrinks_61;
    wire round_shrinks_62;
    wire round_shrinks_63;
    wire round_shrinks_64;
    wire round_shrinks_65;
    wire round_shrinks_66;
    wire round_shrinks_67;
    wire round_shrinks_68;
    wire round_shrinks_69;
    wire round_shrinks_70;
    wire round_shrinks_71;
    wire round_shrinks_72;
    wire round_shrinks_73;
    wire round_shrinks_74;
    wire round_shrinks_75;
    wire round_shrinks_76;
    wire round_shrinks_77;
    wire round_shrinks_78;
    wire round_shrinks_79;
    wire round_shrinks_80;
    wire round_fails_0;
    wire round_fails_1;
    wire round_fails_2;
    wire round_fails_3;
    wire round_fails_4;
    wire round_fails_5;
    wire round_fails_6;
    wire round_fails_7;
    wire round_fails_8;
    wire round_fails_9;
    wire round_fails_10;
    wire round_fails_11;
    wire round_fails_12;
    wire round_fails_13;
    wire round_fails_14;
    wire round_fails_15;
    wire round_fails_16;
    wire round_fails_17;
    wire round_fails_18;
    wire round_fails_19;
    wire round_fails_20;
    wire round_fails_21;
    wire round_fails_22;
    wire round_fails_23;
    wire round_fails_24;
    wire round_fails_25;
    wire round_fails_26;
    wire round_fails_27;
    wire round_fails_28;
    wire round_fails_29;
    wire round_fails_30;
    wire round_fails_31;
    wire round_fails_32;
    wire round_fails_33;
    wire round_fails_34;
    wire round_fails_35;
    wire round_fails_36;
    wire round_fails_37;
    wire round_fails_38;
    wire round_fails_39;
    wire round_fails_40;
    wire round_fails_41;
    wire round_fails_42;
    wire round_fails_43;
    wire round_fails_44;
    wire round_fails_45;
    wire round_fails_46;
    wire round_fails_47;
    wire round_fails_48;
    wire round_fails_49;
    wire round_fails_50;
    wire round_fails_51;
    wire round_fails_52;
    wire round_fails_53;
    wire round_fails_54;
    wire round_fails_55;
    wire round_fails_56;
    wire round_fails_57;
    wire round_fails_58;
    wire round_fails_59;
    wire round_fails_60;
    wire round_fails_61;
    wire round_fails_62;
    wire round_fails_63;
    wire round_fails_64;
    wire round_fails_65;
    wire round_fails_66;
    wire round_fails_67;
    wire round_fails_68;
    wire round_fails_69;
    wire round_fails_70;
    wire round_fails_71;
    wire round_fails_72;
    wire round_fails_73;
    wire round_fails_74;
    wire round_fails_75;
    wire round_fails_76;
    wire round_fails_77;
    wire round_fails_78;
    wire round_fails_79;
    wire round_fails_80;
    wire [8:0] lowest_0_above;
    wire [8:0] lowest_1_above;
    wire [8:0] lowest_2_above;
    wire [8:0] lowest_3_above;
    wire [8:0] lowest_4_above;
    wire [8:0] lowest_5_above;
    wire [8:0] lowest_6_above;
    wire [8:0] lowest_7_above;
    wire [8:0] lowest_8_above;
    wire [8:0] lowest_9_above;
    wire [8:0] lowest_10_above;
    wire [8:0] lowest_11_above;
    wire [8:0] lowest_12_above;
    wire [8:0] lowest_13_above;
    wire [8:0] lowest_14_above;
    wire [8:0] lowest_15_above;
    wire [8:0] lowest_16_above;
    wire [8:0] lowest_17_above;
    wire [8:0] lowest_18_above;
    wire [8:0] lowest_19_above;
    wire [8:0] lowest_20_above;
    wire [8:0] lowest_21_above;
    wire [8:0] lowest_22_above;
    wire [8:0] lowest_23_above;
    wire [8:0] lowest_24_above;
    wire [8:0] lowest_25_above;
    wire [8:0] lowest_26_above;
    wire [8:0] lowest_27_above;
    wire [8:0] lowest_28_above;
    wire [8:0] lowest_29_above;
    wire [8:0] lowest_30_above;
    wire [8:0] lowest_31_above;
    wire [8:0] lowest_32_above;
    wire [8:0] lowest_33_above;
    wire [8:0] lowest_34_above;
    wire [8:0] lowest_35_above;
    wire [8:0] lowest_36_above;
    wire [8:0] lowest_37_above;
    wire [8:0] lowest_38_above;
    wire [8:0] lowest_39_above;
    wire [8:0] lowest_40_above;
    wire [8:0] lowest_41_above;
    wire [8:0] lowest_42_above;
    wire [8:0] lowest_43_above;
    wire [8:0] lowest_44_above;
    wire [8:0] lowest_45_above;
    wire [8:0] lowest_46_above;
    wire [8:0] lowest_47_above;
    wire [8:0] lowest_48_above;
    wire [8:0] lowest_49_above;
    wire [8:0] lowest_50_above;
    wire [8:0] lowest_51_above;
    wire [8:0] lowest_52_above;
    wire [8:0] lowest_53_above;
    wire [8:0] lowest_54_above;
    wire [8:0] lowest_55_above;
    wire [8:0] lowest_56_above;
    wire [8:0] lowest_57_above;
    wire [8:0] lowest_58_above;
    wire [8:0] lowest_59_above;
    wire [8:0] lowest_60_above;
    wire [8:0] lowest_61_above;
    wire [8:0] lowest_62_above;
    wire [8:0] lowest_63_above;
    wire [8:0] lowest_64_above;
    wire [8:0] lowest_65_above;
    wire [8:0] lowest_66_above;
    wire [8:0] lowest_67_above;
    wire [8:0] lowest_68_above;
    wire [8:0] lowest_69_above;
    wire [8:0] lowest_70_above;
    wire [8:0] lowest_71_above;
    wire [8:0] lowest_72_above;
    wire [8:0] lowest_73_above;
    wire [8:0] lowest_74_above;
    wire [8:0] lowest_75_above;
    wire [8:0] lowest_76_above;
    wire [8:0] lowest_77_above;
    wire [8:0] lowest_78_above;
    wire [8:0] lowest_79_above;
    wire [8:0] lowest_80_above;
    wire picker_picked_0;
    wire picker_picked_1;
    wire picker_picked_2;
    wire picker_picked_3;
    wire picker_picked_4;
    wire picker_picked_5;
    wire picker_picked_6;
    wire picker_picked_7;
    wire picker_picked_8;
    wire picker_picked_9;
    wire picker_picked_10;
    wire picker_picked_11;
    wire picker_picked_12;
    wire picker_picked_13;
    wire picker_picked_14;
    wire picker_picked_15;
    wire picker_picked_16;
    wire picker_picked_17;
    wire picker_picked_18;
    wire picker_picked_19;
    wire picker_picked_20;
    wire picker_picked_21;
    wire picker_picked_22;
    wire picker_picked_23;
    wire picker_picked_24;
    wire picker_picked_25;
    wire picker_picked_26;
    wire picker_picked_27;
    wire picker_picked_28;
    wire picker_picked_29;
    wire picker_picked_30;
    wire picker_picked_31;
    wire picker_picked_32;
    wire picker_picked_33;
    wire picker_picked_34;
    wire picker_picked_35;
    wire picker_picked_36;
    wire picker_picked_37;
    wire picker_picked_38;
    wire picker_picked_39;
    wire picker_picked_40;
    wire picker_picked_41;
    wire picker_picked_42;
    wire picker_picked_43;
    wire picker_picked_44;
    wire picker_picked_45;
    wire picker_picked_46;
    wire picker_picked_47;
    wire picker_picked_48;
    wire picker_picked_49;
    wire picker_picked_50;
    wire picker_picked_51;
    wire picker_picked_52;
    wire picker_picked_53;
    wire picker_picked_54;
    wire picker_picked_55;
    wire picker_picked_56;
    wire picker_picked_57;
    wire picker_picked_58;
    wire picker_picked_59;
    wire picker_picked_60;
    wire picker_picked_61;
    wire picker_picked_62;
    wire picker_picked_63;
    wire picker_picked_64;
    wire picker_picked_65;
    wire picker_picked_66;
    wire picker_picked_67;
    wire picker_picked_68;
    wire picker_picked_69;
    wire picker_picked_70;
    wire picker_picked_71;
    wire picker_picked_72;
    wire picker_picked_73;
    wire picker_picked_74;
    wire picker_picked_75;
    wire picker_picked_76;
    wire picker_picked_77;
    wire picker_picked_78;
    wire picker_picked_79;
    wire picker_picked_80;
    wire picker_any_open;
    reg [8:0] stack_write_data_0;
    reg [8:0] stack_write_data_1;
    reg [8:0] stack_write_data_2;
    reg [8:0] stack_write_data_3;
    reg [8:0] stack_write_data_4;
    reg [8:0] stack_write_data_5;
    reg [8:0] stack_write_data_6;
    reg [8:0] stack_write_data_7;
    reg [8:0] stack_write_data_8;
    reg [8:0] stack_write_data_9;
    reg [8:0] stack_write_data_10;
    reg [8:0] stack_write_data_11;
    reg [8:0] stack_write_data_12;
    reg [8:0] stack_write_data_13;
    reg [8:0] stack_write_data_14;
    reg [8:0] stack_write_data_15;
    reg [8:0] stack_write_data_16;
    reg [8:0] stack_write_data_17;
    reg [8:0] stack_write_data_18;
    reg [8:0] stack_write_data_19;
    reg [8:0] stack_write_data_20;
    reg [8:0] stack_write_data_21;
    reg [8:0] stack_write_data_22;
    reg [8:0] stack_write_data_23;
    reg [8:0] stack_write_data_24;
    reg [8:0] stack_write_data_25;
    reg [8:0] stack_write_data_26;
    reg [8:0] stack_write_data_27;
    reg [8:0] stack_write_data_28;
    reg [8:0] stack_write_data_29;
    reg [8:0] stack_write_data_30;
    reg [8:0] stack_write_data_31;
    reg [8:0] stack_write_data_32;
    reg [8:0] stack_write_data_33;
    reg [8:0] stack_write_data_34;
    reg [8:0] stack_write_data_35;
    reg [8:0] stack_write_data_36;
    reg [8:0] stack_write_data_37;
    reg [8:0] stack_write_data_38;
    reg [8:0] stack_write_data_39;
    reg [8:0] stack_write_data_40;
    reg [8:0] stack_write_data_41;
    reg [8:0] stack_write_data_42;
    reg [8:0] stack_write_data_43;
    reg [8:0] stack_write_data_44;
    reg [8:0] stack_write_data_45;
    reg [8:0] stack_write_data_46;
    reg [8:0] stack_write_data_47;
    reg [8:0] stack_write_data_48;
    reg [8:0] stack_write_data_49;
    reg [8:0] stack_write_data_50;
    reg [8:0] stack_write_data_51;
    reg [8:0] stack_write_data_52;
    reg [8:0] stack_write_data_53;
    reg [8:0] stack_write_data_54;
    reg [8:0] stack_write_data_55;
    reg [8:0] stack_write_data_56;
    reg [8:0] stack_write_data_57;
    reg [8:0] stack_write_data_58;
    reg [8:0] stack_write_data_59;
    reg [8:0] stack_write_data_60;
    reg [8:0] stack_write_data_61;
    reg [8:0] stack_write_data_62;
    reg [8:0] stack_write_data_63;
    reg [8:0] stack_write_data_64;
    reg [8:0] stack_write_data_65;
    reg [8:0] stack_write_data_66;
    reg [8:0] stack_write_data_67;
    reg [8:0] stack_write_data_68;
    reg [8:0] stack_write_data_69;
    reg [8:0] stack_write_data_70;
    reg [8:0] stack_write_data_71;
    reg [8:0] stack_write_data_72;
    reg [8:0] stack_write_data_73;
    reg [8:0] stack_write_data_74;
    reg [8:0] stack_write_data_75;
    reg [8:0] stack_write_data_76;
    reg [8:0] stack_write_data_77;
    reg [8:0] stack_write_data_78;
    reg [8:0] stack_write_data_79;
    reg [8:0] stack_write_data_80;
    wire [8:0] stack_read_data_0;
    wire [8:0] stack_read_data_1;
    wire [8:0] stack_read_data_2;
    wire [8:0] stack_read_data_3;
    wire [8:0] stack_read_data_4;
    wire [8:0] stack_read_data_5;
    wire [8:0] stack_read_data_6;
    wire [8:0] stack_read_data_7;
    wire [8:0] stack_read_data_8;
    wire [8:0] stack_read_data_9;
    wire [8:0] stack_read_data_10;
    wire [8:0] stack_read_data_11;
    wire [8:0] stack_read_data_12;
    wire [8:0] stack_read_data_13;
    wire [8:0] stack_read_data_14;
    wire [8:0] stack_read_data_15;
    wire [8:0] stack_read_data_16;
    wire [8:0] stack_read_data_17;
    wire [8:0] stack_read_data_18;
    wire [8:0] stack_read_data_19;
    wire [8:0] stack_read_data_20;
    wire [8:0] stack_read_data_21;
    wire [8:0] stack_read_data_22;
    wire [8:0] stack_read_data_23;
    wire [8:0] stack_read_data_24;
    wire [8:0] stack_read_data_25;
    wire [8:0] stack_read_data_26;
    wire [8:0] stack_read_data_27;
    wire [8:0] stack_read_data_28;
    wire [8:0] stack_read_data_29;
    wire [8:0] stack_read_data_30;
    wire [8:0] stack_read_data_31;
    wire [8:0] stack_read_data_32;
    wire [8:0] stack_read_data_33;
    wire [8:0] stack_read_data_34;
    wire [8:0] stack_read_data_35;
    wire [8:0] stack_read_data_36;
    wire [8:0] stack_read_data_37;
    wire [8:0] stack_read_data_38;
    wire [8:0] stack_read_data_39;
    wire [8:0] stack_read_data_40;
    wire [8:0] stack_read_data_41;
    wire [8:0] stack_read_data_42;
    wire [8:0] stack_read_data_43;
    wire [8:0] stack_read_data_44;
    wire [8:0] stack_read_data_45;
    wire [8:0] stack_read_data_46;
    wire [8:0] stack_read_data_47;
    wire [8:0] stack_read_data_48;
    wire [8:0] stack_read_data_49;
    wire [8:0] stack_read_data_50;
    wire [8:0] stack_read_data_51;
    wire [8:0] stack_read_data_52;
    wire [8:0] stack_read_data_53;
    wire [8:0] stack_read_data_54;
    wire [8:0] stack_read_data_55;
    wire [8:0] stack_read_data_56;
    wire [8:0] stack_read_data_57;
    wire [8:0] stack_read_data_58;
    wire [8:0] stack_read_data_59;
    wire [8:0] stack_read_data_60;
    wire [8:0] stack_read_data_61;
    wire [8:0] stack_read_data_62;
    wire [8:0] stack_read_data_63;
    wire [8:0] stack_read_data_64;
    wire [8:0] stack_read_data_65;
    wire [8:0] stack_read_data_66;
    wire [8:0] stack_read_data_67;
    wire [8:0] stack_read_data_68;
    wire [8:0] stack_read_data_69;
    wire [8:0] stack_read_data_70;
    wire [8:0] stack_read_data_71;
    wire [8:0] stack_read_data_72;
    wire [8:0] stack_read_data_73;
    wire [8:0] stack_read_data_74;
    wire [8:0] stack_read_data_75;
    wire [8:0] stack_read_data_76;
    wire [8:0] stack_read_data_77;
    wire [8:0] stack_read_data_78;
    wire [8:0] stack_read_data_79;
    wire [8:0] stack_read_data_80;

    // Sub module instances
    sudoku_core_register cells_0(
        .d(cells_0_d),
        .q(cells_0_q),
        .clock(clock)
    );
    sudoku_core_register cells_1(
        .d(cells_1_d),
        .q(cells_1_q),
        .clock(clock)
    );
    sudoku_core_register cells_2(
        .d(cells_2_d),
        .q(cells_2_q),
        .clock(clock)
    );
    sudoku_core_register cells_3(
        .d(cells_3_d),
        .q(cells_3_q),
        .clock(clock)
    );
    sudoku_core_register cells_4(
        .d(cells_4_d),
        .q(cells_4_q),
        .clock(clock)
    );
    sudoku_core_register cells_5(
        .d(cells_5_d),
        .q(cells_5_q),
        .clock(clock)
    );
    sudoku_core_register cells_6(
        .d(cells_6_d),
        .q(cells_6_q),
        .clock(clock)
    );
    sudoku_core_register cells_7(
        .d(cells_7_d),
        .q(cells_7_q),
        .clock(clock)
    );
    sudoku_core_register cells_8(
        .d(cells_8_d),
        .q(cells_8_q),
        .clock(clock)
    );
    sudoku_core_register cells_9(
        .d(cells_9_d),
        .q(cells_9_q),
        .clock(clock)
    );
    sudoku_core_register cells_10(
        .d(cells_10_d),
        .q(cells_10_q),
        .clock(clock)
    );
    sudoku_core_register cells_11(
        .d(cells_11_d),
        .q(cells_11_q),
        .clock(clock)
    );
    sudoku_core_register cells_12(
        .d(cells_12_d),
        .q(cells_12_q),
        .clock(clock)
    );
    sudoku_core_register cells_13(
        .d(cells_13_d),
        .q(cells_13_q),
        .clock(clock)
    );
    sudoku_core_register cells_14(
        .d(cells_14_d),
        .q(cells_14_q),
        .clock(clock)
    );
    sudoku_core_register cells_15(
        .d(cells_15_d),
        .q(cells_15_q),
        .clock(clock)
    );
    sudoku_core_register cells_16(
        .d(cells_16_d),
        .q(cells_16_q),
        .clock(clock)
    );
    sudoku_core_register cells_17(
        .d(cells_17_d),
        .q(cells_17_q),
        .clock(clock)
    );
    sudoku_core_register cells_18(
        .d(cells_18_d),
        .q(cells_18_q),
        .clock(clock)
    );
    sudoku_core_register cells_19(
        .d(cells_19_d),
        .q(cells_19_q),
        .clock(clock)
    );
    sudoku_core_register cells_20(
        .d(cells_20_d),
        .q(cells_20_q),
        .clock(clock)
    );
    sudoku_core_register cells_21(
        .d(cells_21_d),
        .q(cells_21_q),
        .clock(clock)
    );
    sudoku_core_register cells_22(
        .d(cells_22_d),
        .q(cells_22_q),
        .clock(clock)
    );
    sudoku_core_register cells_23(
        .d(cells_23_d),
        .q(cells_23_q),
        .clock(clock)
    );
    sudoku_core_register cells_24(
        .d(cells_24_d),
        .q(cells_24_q),
        .clock(clock)
    );
    sudoku_core_register cells_25(
        .d(cells_25_d),
        .q(cells_25_q),
        .clock(clock)
    );
    sudoku_core_register cells_26(
        .d(cells_26_d),
        .q(cells_26_q),
        .clock(clock)
    );
    sudoku_core_register cells_27(
        .d(cells_27_d),
        .q(cells_27_q),
        .clock(clock)
    );
    sudoku_core_register cells_28(
        .d(cells_28_d),
        .q(cells_28_q),
        .clock(clock)
    );
    sudoku_core_register cells_29(
        .d(cells_29_d),
        .q(cells_29_q),
        .clock(clock)
    );
    sudoku_core_register cells_30(
        .d(cells_30_d),
        .q(cells_30_q),
        .clock(clock)
    );
    sudoku_core_register cells_31(
        .d(cells_31_d),
        .q(cells_31_q),
        .clock(clock)
    );
    sudoku_core_register cells_32(
        .d(cells_32_d),
        .q(cells_32_q),
        .clock(clock)
    );
    sudoku_core_register cells_33(
        .d(cells_33_d),
        .q(cells_33_q),
        .clock(clock)
    );
    sudoku_core_register cells_34(
        .d(cells_34_d),
        .q(cells_34_q),
        .clock(clock)
    );
    sudoku_core_register cells_35(
        .d(cells_35_d),
        .q(cells_35_q),
        .clock(clock)
    );
    sudoku_core_register cells_36(
        .d(cells_36_d),
        .q(cells_36_q),
        .clock(clock)
    );
    sudoku_core_register cells_37(
        .d(cells_37_d),
        .q(cells_37_q),
        .clock(clock)
    );
    sudoku_core_register cells_38(
        .d(cells_38_d),
        .q(cells_38_q),
        .clock(clock)
    );
    sudoku_core_register cells_39(
        .d(cells_39_d),
        .q(cells_39_q),
        .clock(clock)
    );
    sudoku_core_register cells_40(
        .d(cells_40_d),
        .q(cells_40_q),
        .clock(clock)
    );
    sudoku_core_register cells_41(
        .d(cells_41_d),
        .q(cells_41_q),
        .clock(clock)
    );
    sudoku_core_register cells_42(
        .d(cells_42_d),
        .q(cells_42_q),
        .clock(clock)
    );
    sudoku_core_register cells_43(
        .d(cells_43_d),
        .q(cells_43_q),
        .clock(clock)
    );
    sudoku_core_register cells_44(
        .d(cells_44_d),
        .q(cells_44_q),
        .clock(clock)
    );
    sudoku_core_register cells_45(
        .d(cells_45_d),
        .q(cells_45_q),
        .clock(clock)
    );
    sudoku_core_register cells_46(
        .d(cells_46_d),
        .q(cells_46_q),
        .clock(clock)
    );
    sudoku_core_register cells_47(
        .d(cells_47_d),
        .q(cells_47_q),
        .clock(clock)
    );
    sudoku_core_register cells_48(
        .d(cells_48_d),
        .q(cells_48_q),
        .clock(clock)
    );
    sudoku_core_register cells_49(
        .d(cells_49_d),
        .q(cells_49_q),
        .clock(clock)
    );
    sudoku_core_register cells_50(
        .d(cells_50_d),
        .q(cells_50_q),
        .clock(clock)
    );
    sudoku_core_register cells_51(
        .d(cells_51_d),
        .q(cells_51_q),
        .clock(clock)
    );
    sudoku_core_register cells_52(
        .d(cells_52_d),
        .q(cells_52_q),
        .clock(clock)
    );
    sudoku_core_register cells_53(
        .d(cells_53_d),
        .q(cells_53_q),
        .clock(clock)
    );
    sudoku_core_register cells_54(
        .d(cells_54_d),
        .q(cells_54_q),
        .clock(clock)
    );
    sudoku_core_register cells_55(
        .d(cells_55_d),
        .q(cells_55_q),
        .clock(clock)
    );
    sudoku_core_register cells_56(
        .d(cells_56_d),
        .q(cells_56_q),
        .clock(clock)
    );
    sudoku_core_register cells_57(
        .d(cells_57_d),
        .q(cells_57_q),
        .clock(clock)
    );
    sudoku_core_register cells_58(
        .d(cells_58_d),
        .q(cells_58_q),
        .clock(clock)
    );
    sudoku_core_register cells_59(
        .d(cells_59_d),
        .q(cells_59_q),
        .clock(clock)
    );
    sudoku_core_register cells_60(
        .d(cells_60_d),
        .q(cells_60_q),
        .clock(clock)
    );
    sudoku_core_register cells_61(
        .d(cells_61_d),
        .q(cells_61_q),
        .clock(clock)
    );
    sudoku_core_register cells_62(
        .d(cells_62_d),
        .q(cells_62_q),
        .clock(clock)
    );
    sudoku_core_register cells_63(
        .d(cells_63_d),
        .q(cells_63_q),
        .clock(clock)
    );
    sudoku_core_register cells_64(
        .d(cells_64_d),
        .q(cells_64_q),
        .clock(clock)
    );
    sudoku_core_register cells_65(
        .d(cells_65_d),
        .q(cells_65_q),
        .clock(clock)
    );
    sudoku_core_register cells_66(
        .d(cells_66_d),
        .q(cells_66_q),
        .clock(clock)
    );
    sudoku_core_register cells_67(
        .d(cells_67_d),
        .q(cells_67_q),
        .clock(clock)
    );
    sudoku_core_register cells_68(
        .d(cells_68_d),
        .q(cells_68_q),
        .clock(clock)
    );
    sudoku_core_register cells_69(
        .d(cells_69_d),
        .q(cells_69_q),
        .clock(clock)
    );
    sudoku_core_register cells_70(
        .d(cells_70_d),
        .q(cells_70_q),
        .clock(clock)
    );
    sudoku_core_register cells_71(
        .d(cells_71_d),
        .q(cells_71_q),
        .clock(clock)
    );
    sudoku_core_register cells_72(
        .d(cells_72_d),
        .q(cells_72_q),
        .clock(clock)
    );
    sudoku_core_register cells_73(
        .d(cells_73_d),
        .q(cells_73_q),
        .clock(clock)
    );
    sudoku_core_register cells_74(
        .d(cells_74_d),
        .q(cells_74_q),
        .clock(clock)
    );
    sudoku_core_register cells_75(
        .d(cells_75_d),
        .q(cells_75_q),
        .clock(clock)
    );
    sudoku_core_register cells_76(
        .d(cells_76_d),
        .q(cells_76_q),
        .clock(clock)
    );
    sudoku_core_register cells_77(
        .d(cells_77_d),
        .q(cells_77_q),
        .clock(clock)
    );
    sudoku_core_register cells_78(
        .d(cells_78_d),
        .q(cells_78_q),
        .clock(clock)
    );
    sudoku_core_register cells_79(
        .d(cells_79_d),
        .q(cells_79_q),
        .clock(clock)
    );
    sudoku_core_register cells_80(
        .d(cells_80_d),
        .q(cells_80_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_0(
        .d(round_shrinks_0),
        .q(shrank_0_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_1(
        .d(round_shrinks_1),
        .q(shrank_1_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_2(
        .d(round_shrinks_2),
        .q(shrank_2_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_3(
        .d(round_shrinks_3),
        .q(shrank_3_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_4(
        .d(round_shrinks_4),
        .q(shrank_4_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_5(
        .d(round_shrinks_5),
        .q(shrank_5_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_6(
        .d(round_shrinks_6),
        .q(shrank_6_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_7(
        .d(round_shrinks_7),
        .q(shrank_7_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_8(
        .d(round_shrinks_8),
        .q(shrank_8_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_9(
        .d(round_shrinks_9),
        .q(shrank_9_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_10(
        .d(round_shrinks_10),
        .q(shrank_10_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_11(
        .d(round_shrinks_11),
        .q(shrank_11_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_12(
        .d(round_shrinks_12),
        .q(shrank_12_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_13(
        .d(round_shrinks_13),
        .q(shrank_13_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_14(
        .d(round_shrinks_14),
        .q(shrank_14_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_15(
        .d(round_shrinks_15),
        .q(shrank_15_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_16(
        .d(round_shrinks_16),
        .q(shrank_16_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_17(
        .d(round_shrinks_17),
        .q(shrank_17_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_18(
        .d(round_shrinks_18),
        .q(shrank_18_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_19(
        .d(round_shrinks_19),
        .q(shrank_19_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_20(
        .d(round_shrinks_20),
        .q(shrank_20_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_21(
        .d(round_shrinks_21),
        .q(shrank_21_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_22(
        .d(round_shrinks_22),
        .q(shrank_22_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_23(
        .d(round_shrinks_23),
        .q(shrank_23_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_24(
        .d(round_shrinks_24),
        .q(shrank_24_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_25(
        .d(round_shrinks_25),
        .q(shrank_25_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_26(
        .d(round_shrinks_26),
        .q(shrank_26_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_27(
        .d(round_shrinks_27),
        .q(shrank_27_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_28(
        .d(round_shrinks_28),
        .q(shrank_28_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_29(
        .d(round_shrinks_29),
        .q(shrank_29_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_30(
        .d(round_shrinks_30),
        .q(shrank_30_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_31(
        .d(round_shrinks_31),
        .q(shrank_31_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_32(
        .d(round_shrinks_32),
        .q(shrank_32_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_33(
        .d(round_shrinks_33),
        .q(shrank_33_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_34(
        .d(round_shrinks_34),
        .q(shrank_34_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_35(
        .d(round_shrinks_35),
        .q(shrank_35_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_36(
        .d(round_shrinks_36),
        .q(shrank_36_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_37(
        .d(round_shrinks_37),
        .q(shrank_37_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_38(
        .d(round_shrinks_38),
        .q(shrank_38_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_39(
        .d(round_shrinks_39),
        .q(shrank_39_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_40(
        .d(round_shrinks_40),
        .q(shrank_40_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_41(
        .d(round_shrinks_41),
        .q(shrank_41_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_42(
        .d(round_shrinks_42),
        .q(shrank_42_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_43(
        .d(round_shrinks_43),
        .q(shrank_43_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_44(
        .d(round_shrinks_44),
        .q(shrank_44_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_45(
        .d(round_shrinks_45),
        .q(shrank_45_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_46(
        .d(round_shrinks_46),
        .q(shrank_46_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_47(
        .d(round_shrinks_47),
        .q(shrank_47_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_48(
        .d(round_shrinks_48),
        .q(shrank_48_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_49(
        .d(round_shrinks_49),
        .q(shrank_49_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_50(
        .d(round_shrinks_50),
        .q(shrank_50_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_51(
        .d(round_shrinks_51),
        .q(shrank_51_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_52(
        .d(round_shrinks_52),
        .q(shrank_52_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_53(
        .d(round_shrinks_53),
        .q(shrank_53_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_54(
        .d(round_shrinks_54),
        .q(shrank_54_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_55(
        .d(round_shrinks_55),
        .q(shrank_55_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_56(
        .d(round_shrinks_56),
        .q(shrank_56_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_57(
        .d(round_shrinks_57),
        .q(shrank_57_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_58(
        .d(round_shrinks_58),
        .q(shrank_58_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_59(
        .d(round_shrinks_59),
        .q(shrank_59_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_60(
        .d(round_shrinks_60),
        .q(shrank_60_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_61(
        .d(round_shrinks_61),
        .q(shrank_61_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_62(
        .d(round_shrinks_62),
        .q(shrank_62_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_63(
        .d(round_shrinks_63),
        .q(shrank_63_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_64(
        .d(round_shrinks_64),
        .q(shrank_64_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_65(
        .d(round_shrinks_65),
        .q(shrank_65_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_66(
        .d(round_shrinks_66),
        .q(shrank_66_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_67(
        .d(round_shrinks_67),
        .q(shrank_67_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_68(
        .d(round_shrinks_68),
        .q(shrank_68_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_69(
        .d(round_shrinks_69),
        .q(shrank_69_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_70(
        .d(round_shrinks_70),
        .q(shrank_70_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_71(
        .d(round_shrinks_71),
        .q(shrank_71_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_72(
        .d(round_shrinks_72),
        .q(shrank_72_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_73(
        .d(round_shrinks_73),
        .q(shrank_73_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_74(
        .d(round_shrinks_74),
        .q(shrank_74_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_75(
        .d(round_shrinks_75),
        .q(shrank_75_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_76(
        .d(round_shrinks_76),
        .q(shrank_76_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_77(
        .d(round_shrinks_77),
        .q(shrank_77_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_78(
        .d(round_shrinks_78),
        .q(shrank_78_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_79(
        .d(round_shrinks_79),
        .q(shrank_79_q),
        .clock(clock)
    );
    sudoku_core_register_2 shrank_80(
        .d(round_shrinks_80),
        .q(shrank_80_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_0(
        .d(round_fails_0),
        .q(broke_0_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_1(
        .d(round_fails_1),
        .q(broke_1_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_2(
        .d(round_fails_2),
        .q(broke_2_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_3(
        .d(round_fails_3),
        .q(broke_3_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_4(
        .d(round_fails_4),
        .q(broke_4_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_5(
        .d(round_fails_5),
        .q(broke_5_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_6(
        .d(round_fails_6),
        .q(broke_6_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_7(
        .d(round_fails_7),
        .q(broke_7_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_8(
        .d(round_fails_8),
        .q(broke_8_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_9(
        .d(round_fails_9),
        .q(broke_9_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_10(
        .d(round_fails_10),
        .q(broke_10_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_11(
        .d(round_fails_11),
        .q(broke_11_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_12(
        .d(round_fails_12),
        .q(broke_12_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_13(
        .d(round_fails_13),
        .q(broke_13_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_14(
        .d(round_fails_14),
        .q(broke_14_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_15(
        .d(round_fails_15),
        .q(broke_15_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_16(
        .d(round_fails_16),
        .q(broke_16_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_17(
        .d(round_fails_17),
        .q(broke_17_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_18(
        .d(round_fails_18),
        .q(broke_18_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_19(
        .d(round_fails_19),
        .q(broke_19_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_20(
        .d(round_fails_20),
        .q(broke_20_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_21(
        .d(round_fails_21),
        .q(broke_21_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_22(
        .d(round_fails_22),
        .q(broke_22_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_23(
        .d(round_fails_23),
        .q(broke_23_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_24(
        .d(round_fails_24),
        .q(broke_24_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_25(
        .d(round_fails_25),
        .q(broke_25_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_26(
        .d(round_fails_26),
        .q(broke_26_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_27(
        .d(round_fails_27),
        .q(broke_27_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_28(
        .d(round_fails_28),
        .q(broke_28_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_29(
        .d(round_fails_29),
        .q(broke_29_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_30(
        .d(round_fails_30),
        .q(broke_30_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_31(
        .d(round_fails_31),
        .q(broke_31_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_32(
        .d(round_fails_32),
        .q(broke_32_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_33(
        .d(round_fails_33),
        .q(broke_33_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_34(
        .d(round_fails_34),
        .q(broke_34_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_35(
        .d(round_fails_35),
        .q(broke_35_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_36(
        .d(round_fails_36),
        .q(broke_36_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_37(
        .d(round_fails_37),
        .q(broke_37_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_38(
        .d(round_fails_38),
        .q(broke_38_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_39(
        .d(round_fails_39),
        .q(broke_39_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_40(
        .d(round_fails_40),
        .q(broke_40_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_41(
        .d(round_fails_41),
        .q(broke_41_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_42(
        .d(round_fails_42),
        .q(broke_42_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_43(
        .d(round_fails_43),
        .q(broke_43_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_44(
        .d(round_fails_44),
        .q(broke_44_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_45(
        .d(round_fails_45),
        .q(broke_45_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_46(
        .d(round_fails_46),
        .q(broke_46_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_47(
        .d(round_fails_47),
        .q(broke_47_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_48(
        .d(round_fails_48),
        .q(broke_48_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_49(
        .d(round_fails_49),
        .q(broke_49_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_50(
        .d(round_fails_50),
        .q(broke_50_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_51(
        .d(round_fails_51),
        .q(broke_51_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_52(
        .d(round_fails_52),
        .q(broke_52_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_53(
        .d(round_fails_53),
        .q(broke_53_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_54(
        .d(round_fails_54),
        .q(broke_54_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_55(
        .d(round_fails_55),
        .q(broke_55_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_56(
        .d(round_fails_56),
        .q(broke_56_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_57(
        .d(round_fails_57),
        .q(broke_57_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_58(
        .d(round_fails_58),
        .q(broke_58_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_59(
        .d(round_fails_59),
        .q(broke_59_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_60(
        .d(round_fails_60),
        .q(broke_60_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_61(
        .d(round_fails_61),
        .q(broke_61_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_62(
        .d(round_fails_62),
        .q(broke_62_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_63(
        .d(round_fails_63),
        .q(broke_63_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_64(
        .d(round_fails_64),
        .q(broke_64_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_65(
        .d(round_fails_65),
        .q(broke_65_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_66(
        .d(round_fails_66),
        .q(broke_66_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_67(
        .d(round_fails_67),
        .q(broke_67_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_68(
        .d(round_fails_68),
        .q(broke_68_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_69(
        .d(round_fails_69),
        .q(broke_69_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_70(
        .d(round_fails_70),
        .q(broke_70_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_71(
        .d(round_fails_71),
        .q(broke_71_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_72(
        .d(round_fails_72),
        .q(broke_72_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_73(
        .d(round_fails_73),
        .q(broke_73_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_74(
        .d(round_fails_74),
        .q(broke_74_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_75(
        .d(round_fails_75),
        .q(broke_75_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_76(
        .d(round_fails_76),
        .q(broke_76_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_77(
        .d(round_fails_77),
        .q(broke_77_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_78(
        .d(round_fails_78),
        .q(broke_78_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_79(
        .d(round_fails_79),
        .q(broke_79_q),
        .clock(clock)
    );
    sudoku_core_register_2 broke_80(
        .d(round_fails_80),
        .q(broke_80_q),
        .clock(clock)
    );
    sudoku_core_round round(
        .candidates_0(cells_0_q),
        .candidates_1(cells_1_q),
        .candidates_2(cells_2_q),
        .candidates_3(cells_3_q),
        .candidates_4(cells_4_q),
        .candidates_5(cells_5_q),
        .candidates_6(cells_6_q),
        .candidates_7(cells_7_q),
        .candidates_8(cells_8_q),
        .candidates_9(cells_9_q),
        .candidates_10(cells_10_q),
        .candidates_11(cells_11_q),
        .candidates_12(cells_12_q),
        .candidates_13(cells_13_q),
        .candidates_14(cells_14_q),
        .candidates_15(cells_15_q),
        .candidates_16(cells_16_q),
        .candidates_17(cells_17_q),
        .candidates_18(cells_18_q),
        .candidates_19(cells_19_q),
        .candidates_20(cells_20_q),
        .candidates_21(cells_21_q),
        .candidates_22(cells_22_q),
        .candidates_23(cells_23_q),
        .candidates_24(cells_24_q),
        .candidates_25(cells_25_q),
        .candidates_26(cells_26_q),
        .candidates_27(cells_27_q),
        .candidates_28(cells_28_q),
        .candidates_29(cells_29_q),
        .candidates_30(cells_30_q),
        .candidates_31(cells_31_q),
        .candidates_32(cells_32_q),
        .candidates_33(cells_33_q),
        .candidates_34(cells_34_q),
        .candidates_35(cells_35_q),
        .candidates_36(cells_36_q),
        .candidates_37(cells_37_q),
        .candidates_38(cells_38_q),
        .candidates_39(cells_39_q),
        .candidates_40(cells_40_q),
        .candidates_41(cells_41_q),
        .candidates_42(cells_42_q),
        .candidates_43(cells_43_q),
        .candidates_44(cells_44_q),
        .candidates_45(cells_45_q),
        .candidates_46(cells_46_q),
        .candidates_47(cells_47_q),
        .candidates_48(cells_48_q),
        .candidates_49(cells_49_q),
        .candidates_50(cells_50_q),
        .candidates_51(cells_51_q),
        .candidates_52(cells_52_q),
        .candidates_53(cells_53_q),
        .candidates_54(cells_54_q),
        .candidates_55(cells_55_q),
        .candidates_56(cells_56_q),
        .candidates_57(cells_57_q),
        .candidates_58(cells_58_q),
        .candidates_59(cells_59_q),
        .candidates_60(cells_60_q),
        .candidates_61(cells_61_q),
        .candidates_62(cells_62_q),
        .candidates_63(cells_63_q),
        .candidates_64(cells_64_q),
        .candidates_65(cells_65_q),
        .candidates_66(cells_66_q),
        .candidates_67(cells_67_q),
        .candidates_68(cells_68_q),
        .candidates_69(cells_69_q),
        .candidates_70(cells_70_q),
        .candidates_71(cells_71_q),
        .candidates_72(cells_72_q),
        .candidates_73(cells_73_q),
        .candidates_74(cells_74_q),
        .candidates_75(cells_75_q),
        .candidates_76(cells_76_q),
        .candidates_77(cells_77_q),
        .candidates_78(cells_78_q),
        .candidates_79(cells_79_q),
        .candidates_80(cells_80_q),
        .kept_0(round_kept_0),
        .kept_1(round_kept_1),
        .kept_2(round_kept_2),
        .kept_3(round_kept_3),
        .kept_4(round_kept_4),
        .kept_5(round_kept_5),
        .kept_6(round_kept_6),
        .kept_7(round_kept_7),
        .kept_8(round_kept_8),
        .kept_9(round_kept_9),
        .kept_10(round_kept_10),
        .kept_11(round_kept_11),
        .kept_12(round_kept_12),
        .kept_13(round_kept_13),
        .kept_14(round_kept_14),
        .kept_15(round_kept_15),
        .kept_16(round_kept_16),
        .kept_17(round_kept_17),
        .kept_18(round_kept_18),
        .kept_19(round_kept_19),
        .kept_20(round_kept_20),
        .kept_21(round_kept_21),
        .kept_22(round_kept_22),
        .kept_23(round_kept_23),
        .kept_24(round_kept_24),
        .kept_25(round_kept_25),
        .kept_26(round_kept_26),
        .kept_27(round_kept_27),
        .kept_28(round_kept_28),
        .kept_29(round_kept_29),
        .kept_30(round_kept_30),
        .kept_31(round_kept_31),
        .kept_32(round_kept_32),
        .kept_33(round_kept_33),
        .kept_34(round_kept_34),
        .kept_35(round_kept_35),
        .kept_36(round_kept_36),
        .kept_37(round_kept_37),
        .kept_38(round_kept_38),
        .kept_39(round_kept_39),
        .kept_40(round_kept_40),
        .kept_41(round_kept_41),
        .kept_42(round_kept_42),
        .kept_43(round_kept_43),
        .kept_44(round_kept_44),
        .kept_45(round_kept_45),
        .kept_46(round_kept_46),
        .kept_47(round_kept_47),
        .kept_48(round_kept_48),
        .kept_49(round_kept_49),
        .kept_50(round_kept_50),
        .kept_51(round_kept_51),
        .kept_52(round_kept_52),
        .kept_53(round_kept_53),
        .kept_54(round_kept_54),
        .kept_55(round_kept_55),
        .kept_56(round_kept_56),
        .kept_57(round_kept_57),
        .kept_58(round_kept_58),
        .kept_59(round_kept_59),
        .kept_60(round_kept_60),
        .kept_61(round_kept_61),
        .kept_62(round_kept_62),
        .kept_63(round_kept_63),
        .kept_64(round_kept_64),
        .kept_65(round_kept_65),
        .kept_66(round_kept_66),
        .kept_67(round_kept_67),
        .kept_68(round_kept_68),
        .kept_69(round_kept_69),
        .kept_70(round_kept_70),
        .kept_71(round_kept_71),
        .kept_72(round_kept_72),
        .kept_73(round_kept_73),
        .kept_74(round_kept_74),
        .kept_75(round_kept_75),
        .kept_76(round_kept_76),
        .kept_77(round_kept_77),
        .kept_78(round_kept_78),
        .kept_79(round_kept_79),
        .kept_80(round_kept_80),
        .open_0(round_open_0),
        .open_1(round_open_1),
        .open_2(round_open_2),
        .open_3(round_open_3),
        .open_4(round_open_4),
        .open_5(round_open_5),
        .open_6(round_open_6),
        .open_7(round_open_7),
        .open_8(round_open_8),
        .open_9(round_open_9),
        .open_10(round_open_10),
        .open_11(round_open_11),
        .open_12(round_open_12),
        .open_13(round_open_13),
        .open_14(round_open_14),
        .open_15(round_open_15),
        .open_16(round_open_16),
        .open_17(round_open_17),
        .open_18(round_open_18),
        .open_19(round_open_19),
        .open_20(round_open_20),
        .open_21(round_open_21),
        .open_22(round_open_22),
        .open_23(round_open_23),
        .open_24(round_open_24),
        .open_25(round_open_25),
        .open_26(round_open_26),
        .open_27(round_open_27),
        .open_28(round_open_28),
        .open_29(round_open_29),
        .open_30(round_open_30),
        .open_31(round_open_31),
        .open_32(round_open_32),
        .open_33(round_open_33),
        .open_34(round_open_34),
        .open_35(round_open_35),
        .open_36(round_open_36),
        .open_37(round_open_37),
        .open_38(round_open_38),
        .open_39(round_open_39),
        .open_40(round_open_40),
        .open_41(round_open_41),
        .open_42(round_open_42),
        .open_43(round_open_43),
        .open_44(round_open_44),
        .open_45(round_open_45),
        .open_46(round_open_46),
        .open_47(round_open_47),
        .open_48(round_open_48),
        .open_49(round_open_49),
        .open_50(round_open_50),
        .open_51(round_open_51),
        .open_52(round_open_52),
        .open_53(round_open_53),
        .open_54(round_open_54),
        .open_55(round_open_55),
        .open_56(round_open_56),
        .open_57(round_open_57),
        .open_58(round_open_58),
        .open_59(round_open_59),
        .open_60(round_open_60),
        .open_61(round_open_61),
        .open_62(round_open_62),
        .open_63(round_open_63),
        .open_64(round_open_64),
        .open_65(round_open_65),
        .open_66(round_open_66),
        .open_67(round_open_67),
        .open_68(round_open_68),
        .open_69(round_open_69),
        .open_70(round_open_70),
        .open_71(round_open_71),
        .open_72(round_open_72),
        .open_73(round_open_73),
        .open_74(round_open_74),
        .open_75(round_open_75),
        .open_76(round_open_76),
        .open_77(round_open_77),
        .open_78(round_open_78),
        .open_79(round_open_79),
        .open_80(round_open_80),
        .wide_0(round_wide_0),
        .wide_1(round_wide_1),
        .wide_2(round_wide_2),
        .wide_3(round_wide_3),
        .wide_4(round_wide_4),
        .wide_5(round_wide_5),
        .wide_6(round_wide_6),
        .wide_7(round_wide_7),
        .wide_8(round_wide_8),
        .wide_9(round_wide_9),
        .wide_10(round_wide_10),
        .wide_11(round_wide_11),
        .wide_12(round_wide_12),
        .wide_13(round_wide_13),
        .wide_14(round_wide_14),
        .wide_15(round_wide_15),
        .wide_16(round_wide_16),
        .wide_17(round_wide_17),
        .wide_18(round_wide_18),
        .wide_19(round_wide_19),
        .wide_20(round_wide_20),
        .wide_21(round_wide_21),
        .wide_22(round_wide_22),
        .wide_23(round_wide_23),
        .wide_24(round_wide_24),
        .wide_25(round_wide_25),
        .wide_26(round_wide_26),
        .wide_27(round_wide_27),
        .wide_28(round_wide_28),
        .wide_29(round_wide_29),
        .wide_30(round_wide_30),
        .wide_31(round_wide_31),
        .wide_32(round_wide_32),
        .wide_33(round_wide_33),
        .wide_34(round_wide_34),
        .wide_35(round_wide_35),
        .wide_36(round_wide_36),
        .wide_37(round_wide_37),
        .wide_38(round_wide_38),
        .wide_39(round_wide_39),
        .wide_40(round_wide_40),
        .wide_41(round_wide_41),
        .wide_42(round_wide_42),
        .wide_43(round_wide_43),
        .wide_44(round_wide_44),
        .wide_45(round_wide_45),
        .wide_46(round_wide_46),
        .wide_47(round_wide_47),
        .wide_48(round_wide_48),
        .wide_49(round_wide_49),
        .wide_50(round_wide_50),
        .wide_51(round_wide_51),
        .wide_52(round_wide_52),
        .wide_53(round_wide_53),
        .wide_54(round_wide_54),
        .wide_55(round_wide_55),
        .wide_56(round_wide_56),
        .wide_57(round_wide_57),
        .wide_58(round_wide_58),
        .wide_59(round_wide_59),
        .wide_60(round_wide_60),
        .wide_61(round_wide_61),
        .wide_62(round_wide_62),
        .wide_63(round_wide_63),
        .wide_64(round_wide_64),
        .wide_65(round_wide_65),
        .wide_66(round_wide_66),
        .wide_67(round_wide_67),
        .wide_68(round_wide_68),
        .wide_69(round_wide_69),
        .wide_70(round_wide_70),
        .wide_71(round_wide_71),
        .wide_72(round_wide_72),
        .wide_73(round_wide_73),
        .wide_74(round_wide_74),
        .wide_75(round_wide_75),
        .wide_76(round_wide_76),
        .wide_77(round_wide_77),
        .wide_78(round_wide_78),
        .wide_79(round_wide_79),
        .wide_80(round_wide_80),
        .shrinks_0(round_shrinks_0),
        .shrinks_1(round_shrinks_1),
        .shrinks_2(round_shrinks_2),
        .shrinks_3(round_shrinks_3),
        .shrinks_4(round_shrinks_4),
        .shrinks_5(round_shrinks_5),
        .shrinks_6(round_shrinks_6),
        .shrinks_7(round_shrinks_7),
        .shrinks_8(round_shrinks_8),
        .shrinks_9(round_shrinks_9),
        .shrinks_10(round_shrinks_10),
        .shrinks_11(round_shrinks_11),
        .shrinks_12(round_shrinks_12),
        .shrinks_13(round_shrinks_13),
        .shrinks_14(round_shrinks_14),
        .shrinks_15(round_shrinks_15),
        .shrinks_16(round_shrinks_16),
        .shrinks_17(round_shrinks_17),
        .shrinks_18(round_shrinks_18),
        .shrinks_19(round_shrinks_19),
        .shrinks_20(round_shrinks_20),
        .shrinks_21(round_shrinks_21),
        .shrinks_22(round_shrinks_22),
        .shrinks_23(round_shrinks_23),
        .shrinks_24(round_shrinks_24),
        .shrinks_25(round_shrinks_25),
        .shrinks_26(round_shrinks_26),
        .shrinks_27(round_shrinks_27),
        .shrinks_28(round_shrinks_28),
        .shrinks_29(round_shrinks_29),
        .shrinks_30(round_shrinks_30),
        .shrinks_31(round_shrinks_31),
        .shrinks_32(round_shrinks_32),
        .shrinks_33(round_shrinks_33),
        .shrinks_34(round_shrinks_34),
        .shrinks_35(round_shrinks_35),
        .shrinks_36(round_shrinks_36),
        .shrinks_37(round_shrinks_37),
        .shrinks_38(round_shrinks_38),
        .shrinks_39(round_shrinks_39),
        .shrinks_40(round_shrinks_40),
        .shrinks_41(round_shrinks_41),
        .shrinks_42(round_shrinks_42),
        .shrinks_43(round_shrinks_43),
        .shrinks_44(round_shrinks_44),
        .shrinks_45(round_shrinks_45),
        .shrinks_46(round_shrinks_46),
        .shrinks_47(round_shrinks_47),
        .shrinks_48(round_shrinks_48),
        .shrinks_49(round_shrinks_49),
        .shrinks_50(round_shrinks_50),
        .shrinks_51(round_shrinks_51),
        .shrinks_52(round_shrinks_52),
        .shrinks_53(round_shrinks_53),
        .shrinks_54(round_shrinks_54),
        .shrinks_55(round_shrinks_55),
        .shrinks_56(round_shrinks_56),
        .shrinks_57(round_shrinks_57),
        .shrinks_58(round_shrinks_58),
        .shrinks_59(round_shrinks_59),
        .shrinks_60(round_shrinks_60),
        .shrinks_61(round_shrinks_61),
        .shrinks_62(round_shrinks_62),
        .shrinks_63(round_shrinks_63),
        .shrinks_64(round_shrinks_64),
        .shrinks_65(round_shrinks_65),
        .shrinks_66(round_shrinks_66),
        .shrinks_67(round_shrinks_67),
        .shrinks_68(round_shrinks_68),
        .shrinks_69(round_shrinks_69),
        .shrinks_70(round_shrinks_70),
        .shrinks_71(round_shrinks_71),
        .shrinks_72(round_shrinks_72),
        .shrinks_73(round_shrinks_73),
        .shrinks_74(round_shrinks_74),
        .shrinks_75(round_shrinks_75),
        .shrinks_76(round_shrinks_76),
        .shrinks_77(round_shrinks_77),
        .shrinks_78(round_shrinks_78),
        .shrinks_79(round_shrinks_79),
        .shrinks_80(round_shrinks_80),
        .fails_0(round_fails_0),
        .fails_1(round_fails_1),
        .fails_2(round_fails_2),
        .fails_3(round_fails_3),
        .fails_4(round_fails_4),
        .fails_5(round_fails_5),
        .fails_6(round_fails_6),
        .fails_7(round_fails_7),
        .fails_8(round_fails_8),
        .fails_9(round_fails_9),
        .fails_10(round_fails_10),
        .fails_11(round_fails_11),
        .fails_12(round_fails_12),
        .fails_13(round_fails_13),
        .fails_14(round_fails_14),
        .fails_15(round_fails_15),
        .fails_16(round_fails_16),
        .fails_17(round_fails_17),
        .fails_18(round_fails_18),
        .fails_19(round_fails_19),
        .fails_20(round_fails_20),
        .fails_21(round_fails_21),
        .fails_22(round_fails_22),
        .fails_23(round_fails_23),
        .fails_24(round_fails_24),
        .fails_25(round_fails_25),
        .fails_26(round_fails_26),
        .fails_27(round_fails_27),
        .fails_28(round_fails_28),
        .fails_29(round_fails_29),
        .fails_30(round_fails_30),
        .fails_31(round_fails_31),
        .fails_32(round_fails_32),
        .fails_33(round_fails_33),
        .fails_34(round_fails_34),
        .fails_35(round_fails_35),
        .fails_36(round_fails_36),
        .fails_37(round_fails_37),
        .fails_38(round_fails_38),
        .fails_39(round_fails_39),
        .fails_40(round_fails_40),
        .fails_41(round_fails_41),
        .fails_42(round_fails_42),
        .fails_43(round_fails_43),
        .fails_44(round_fails_44),
        .fails_45(round_fails_45),
        .fails_46(round_fails_46),
        .fails_47(round_fails_47),
        .fails_48(round_fails_48),
        .fails_49(round_fails_49),
        .fails_50(round_fails_50),
        .fails_51(round_fails_51),
        .fails_52(round_fails_52),
        .fails_53(round_fails_53),
        .fails_54(round_fails_54),
        .fails_55(round_fails_55),
        .fails_56(round_fails_56),
        .fails_57(round_fails_57),
        .fails_58(round_fails_58),
        .fails_59(round_fails_59),
        .fails_60(round_fails_60),
        .fails_61(round_fails_61),
        .fails_62(round_fails_62),
        .fails_63(round_fails_63),
        .fails_64(round_fails_64),
        .fails_65(round_fails_65),
        .fails_66(round_fails_66),
        .fails_67(round_fails_67),
        .fails_68(round_fails_68),
        .fails_69(round_fails_69),
        .fails_70(round_fails_70),
        .fails_71(round_fails_71),
        .fails_72(round_fails_72),
        .fails_73(round_fails_73),
        .fails_74(round_fails_74),
        .fails_75(round_fails_75),
        .fails_76(round_fails_76),
        .fails_77(round_fails_77),
        .fails_78(round_fails_78),
        .fails_79(round_fails_79),
        .fails_80(round_fails_80)
    );
    sudoku_core_first lowest_0(
        .bits(cells_0_q),
        .above(lowest_0_above)
    );
    sudoku_core_first lowest_1(
        .bits(cells_1_q),
        .above(lowest_1_above)
    );
    sudoku_core_first lowest_2(
        .bits(cells_2_q),
        .above(lowest_2_above)
    );
    sudoku_core_first lowest_3(
        .bits(cells_3_q),
        .above(lowest_3_above)
    );
    sudoku_core_first lowest_4(
        .bits(cells_4_q),
        .above(lowest_4_above)
    );
    sudoku_core_first lowest_5(
        .bits(cells_5_q),
        .above(lowest_5_above)
    );
    sudoku_core_first lowest_6(
        .bits(cells_6_q),
        .above(lowest_6_above)
    );
    sudoku_core_first lowest_7(
        .bits(cells_7_q),
        .above(lowest_7_above)
    );
    sudoku_core_first lowest_8(
        .bits(cells_8_q),
        .above(lowest_8_above)
    );
    sudoku_core_first lowest_9(
        .bits(cells_9_q),
        .above(lowest_9_above)
    );
    sudoku_core_first lowest_10(
        .bits(cells_10_q),
        .above(lowest_10_above)
    );
    sudoku_core_first lowest_11(
        .bits(cells_11_q),
        .above(lowest_11_above)
    );
    sudoku_core_first lowest_12(
        .bits(cells_12_q),
        .above(lowest_12_above)
    );
    sudoku_core_first lowest_13(
        .bits(cells_13_q),
        .above(lowest_13_above)
    );
    sudoku_core_first lowest_14(
        .bits(cells_14_q),
        .above(lowest_14_above)
    );
    sudoku_core_first lowest_15(
        .bits(cells_15_q),
        .above(lowest_15_above)
    );
    sudoku_core_first lowest_16(
        .bits(cells_16_q),
        .above(lowest_16_above)
    );
    sudoku_core_first lowest_17(
        .bits(cells_17_q),
        .above(lowest_17_above)
    );
    sudoku_core_first lowest_18(
        .bits(cells_18_q),
        .above(lowest_18_above)
    );
    sudoku_core_first lowest_19(
        .bits(cells_19_q),
        .above(lowest_19_above)
    );
    sudoku_core_first lowest_20(
        .bits(cells_20_q),
        .above(lowest_20_above)
    );
    sudoku_core_first lowest_21(
        .bits(cells_21_q),
        .above(lowest_21_above)
    );
    sudoku_core_first lowest_22(
        .bits(cells_22_q),
        .above(lowest_22_above)
    );
    sudoku_core_first lowest_23(
        .bits(cells_23_q),
        .above(lowest_23_above)
    );
    sudoku_core_first lowest_24(
        .bits(cells_24_q),
        .above(lowest_24_above)
    );
    sudoku_core_first lowest_25(
        .bits(cells_25_q),
        .above(lowest_25_above)
    );
    sudoku_core_first lowest_26(
        .bits(cells_26_q),
        .above(lowest_26_above)
    );
    sudoku_core_first lowest_27(
        .bits(cells_27_q),
        .above(lowest_27_above)
    );
    sudoku_core_first lowest_28(
        .bits(cells_28_q),
        .above(lowest_28_above)
    );
    sudoku_core_first lowest_29(
        .bits(cells_29_q),
        .above(lowest_29_above)
    );
    sudoku_core_first lowest_30(
        .bits(cells_30_q),
        .above(lowest_30_above)
    );
    sudoku_core_first lowest_31(
        .bits(cells_31_q),
        .above(lowest_31_above)
    );
    sudoku_core_first lowest_32(
        .bits(cells_32_q),
        .above(lowest_32_above)
    );
    sudoku_core_first lowest_33(
        .bits(cells_33_q),
        .above(lowest_33_above)
    );
    sudoku_core_first lowest_34(
        .bits(cells_34_q),
        .above(lowest_34_above)
    );
    sudoku_core_first lowest_35(
        .bits(cells_35_q),
        .above(lowest_35_above)
    );
    sudoku_core_first lowest_36(
        .bits(cells_36_q),
        .above(lowest_36_above)
    );
    sudoku_core_first lowest_37(
        .bits(cells_37_q),
        .above(lowest_37_above)
    );
    sudoku_core_first lowest_38(
        .bits(cells_38_q),
        .above(lowest_38_above)
    );
    sudoku_core_first lowest_39(
        .bits(cells_39_q),
        .above(lowest_39_above)
    );
    sudoku_core_first lowest_40(
        .bits(cells_40_q),
        .above(lowest_40_above)
    );
    sudoku_core_first lowest_41(
        .bits(cells_41_q),
        .above(lowest_41_above)
    );
    sudoku_core_first lowest_42(
        .bits(cells_42_q),
        .above(lowest_42_above)
    );
    sudoku_core_first lowest_43(
        .bits(cells_43_q),
        .above(lowest_43_above)
    );
    sudoku_core_first lowest_44(
        .bits(cells_44_q),
        .above(lowest_44_above)
    );
    sudoku_core_first lowest_45(
        .bits(cells_45_q),
        .above(lowest_45_above)
    );
    sudoku_core_first lowest_46(
        .bits(cells_46_q),
        .above(lowest_46_above)
    );
    sudoku_core_first lowest_47(
        .bits(cells_47_q),
        .above(lowest_47_above)
    );
    sudoku_core_first lowest_48(
        .bits(cells_48_q),
        .above(lowest_48_above)
    );
    sudoku_core_first lowest_49(
        .bits(cells_49_q),
        .above(lowest_49_above)
    );
    sudoku_core_first lowest_50(
        .bits(cells_50_q),
        .above(lowest_50_above)
    );
    sudoku_core_first lowest_51(
        .bits(cells_51_q),
        .above(lowest_51_above)
    );
    sudoku_core_first lowest_52(
        .bits(cells_52_q),
        .above(lowest_52_above)
    );
    sudoku_core_first lowest_53(
        .bits(cells_53_q),
        .above(lowest_53_above)
    );
    sudoku_core_first lowest_54(
        .bits(cells_54_q),
        .above(lowest_54_above)
    );
    sudoku_core_first lowest_55(
        .bits(cells_55_q),
        .above(lowest_55_above)
    );
    sudoku_core_first lowest_56(
        .bits(cells_56_q),
        .above(lowest_56_above)
    );
    sudoku_core_first lowest_57(
        .bits(cells_57_q),
        .above(lowest_57_above)
    );
    sudoku_core_first lowest_58(
        .bits(cells_58_q),
        .above(lowest_58_above)
    );
    sudoku_core_first lowest_59(
        .bits(cells_59_q),
        .above(lowest_59_above)
    );
    sudoku_core_first lowest_60(
        .bits(cells_60_q),
        .above(lowest_60_above)
    );
    sudoku_core_first lowest_61(
        .bits(cells_61_q),
        .above(lowest_61_above)
    );
    sudoku_core_first lowest_62(
        .bits(cells_62_q),
        .above(lowest_62_above)
    );
    sudoku_core_first lowest_63(
        .bits(cells_63_q),
        .above(lowest_63_above)
    );
    sudoku_core_first lowest_64(
        .bits(cells_64_q),
        .above(lowest_64_above)
    );
    sudoku_core_first lowest_65(
        .bits(cells_65_q),
        .above(lowest_65_above)
    );
    sudoku_core_first lowest_66(
        .bits(cells_66_q),
        .above(lowest_66_above)
    );
    sudoku_core_first lowest_67(
        .bits(cells_67_q),
        .above(lowest_67_above)
    );
    sudoku_core_first lowest_68(
        .bits(cells_68_q),
        .above(lowest_68_above)
    );
    sudoku_core_first lowest_69(
        .bits(cells_69_q),
        .above(lowest_69_above)
    );
    sudoku_core_first lowest_70(
        .bits(cells_70_q),
        .above(lowest_70_above)
    );
    sudoku_core_first lowest_71(
        .bits(cells_71_q),
        .above(lowest_71_above)
    );
    sudoku_core_first lowest_72(
        .bits(cells_72_q),
        .above(lowest_72_above)
    );
    sudoku_core_first lowest_73(
        .bits(cells_73_q),
        .above(lowest_73_above)
    );
    sudoku_core_first lowest_74(
        .bits(cells_74_q),
        .above(lowest_74_above)
    );
    sudoku_core_first lowest_75(
        .bits(cells_75_q),
        .above(lowest_75_above)
    );
    sudoku_core_first lowest_76(
        .bits(cells_76_q),
        .above(lowest_76_above)
    );
    sudoku_core_first lowest_77(
        .bits(cells_77_q),
        .above(lowest_77_above)
    );
    sudoku_core_first lowest_78(
        .bits(cells_78_q),
        .above(lowest_78_above)
    );
    sudoku_core_first lowest_79(
        .bits(cells_79_q),
        .above(lowest_79_above)
    );
    sudoku_core_first lowest_80(
        .bits(cells_80_q),
        .above(lowest_80_above)
    );
    sudoku_core_picker picker(
        .clock(clock),
        .open_0(round_open_0),
        .open_1(round_open_1),
        .open_2(round_open_2),
        .open_3(round_open_3),
        .open_4(round_open_4),
        .open_5(round_open_5),
        .open_6(round_open_6),
        .open_7(round_open_7),
        .open_8(round_open_8),
        .open_9(round_open_9),
        .open_10(round_open_10),
        .open_11(round_open_11),
        .open_12(round_open_12),
        .open_13(round_open_13),
        .open_14(round_open_14),
        .open_15(round_open_15),
        .open_16(round_open_16),
        .open_17(round_open_17),
        .open_18(round_open_18),
        .open_19(round_open_19),
        .open_20(round_open_20),
        .open_21(round_open_21),
        .open_22(round_open_22),
        .open_23(round_open_23),
        .open_24(round_open_24),
        .open_25(round_open_25),
        .open_26(round_open_26),
        .open_27(round_open_27),
        .open_28(round_open_28),
        .open_29(round_open_29),
        .open_30(round_open_30),
        .open_31(round_open_31),
        .open_32(round_open_32),
        .open_33(round_open_33),
        .open_34(round_open_34),
        .open_35(round_open_35),
        .open_36(round_open_36),
        .open_37(round_open_37),
        .open_38(round_open_38),
        .open_39(round_open_39),
        .open_40(round_open_40),
        .open_41(round_open_41),
        .open_42(round_open_42),
        .open_43(round_open_43),
        .open_44(round_open_44),
        .open_45(round_open_45),
        .open_46(round_open_46),
        .open_47(round_open_47),
        .open_48(round_open_48),
        .open_49(round_open_49),
        .open_50(round_open_50),
        .open_51(round_open_51),
        .open_52(round_open_52),
        .open_53(round_open_53),
        .open_54(round_open_54),
        .open_55(round_open_55),
        .open_56(round_open_56),
        .open_57(round_open_57),
        .open_58(round_open_58),
        .open_59(round_open_59),
        .open_60(round_open_60),
        .open_61(round_open_61),
        .open_62(round_open_62),
        .open_63(round_open_63),
        .open_64(round_open_64),
        .open_65(round_open_65),
        .open_66(round_open_66),
        .open_67(round_open_67),
        .open_68(round_open_68),
        .open_69(round_open_69),
        .open_70(round_open_70),
        .open_71(round_open_71),
        .open_72(round_open_72),
        .open_73(round_open_73),
        .open_74(round_open_74),
        .open_75(round_open_75),
        .open_76(round_open_76),
        .open_77(round_open_77),
        .open_78(round_open_78),
        .open_79(round_open_79),
        .open_80(round_open_80),
        .wide_0(round_wide_0),
        .wide_1(round_wide_1),
        .wide_2(round_wide_2),
        .wide_3(round_wide_3),
        .wide_4(round_wide_4),
        .wide_5(round_wide_5),
        .wide_6(round_wide_6),
        .wide_7(round_wide_7),
        .wide_8(round_wide_8),
        .wide_9(round_wide_9),
        .wide_10(round_wide_10),
        .wide_11(round_wide_11),
        .wide_12(round_wide_12),
        .wide_13(round_wide_13),
        .wide_14(round_wide_14),
        .wide_15(round_wide_15),
        .wide_16(round_wide_16),
        .wide_17(round_wide_17),
        .wide_18(round_wide_18),
        .wide_19(round_wide_19),
        .wide_20(round_wide_20),
        .wide_21(round_wide_21),
        .wide_22(round_wide_22),
        .wide_23(round_wide_23),
        .wide_24(round_wide_24),
        .wide_25(round_wide_25),
        .wide_26(round_wide_26),
        .wide_27(round_wide_27),
        .wide_28(round_wide_28),
        .wide_29(round_wide_29),
        .wide_30(round_wide_30),
        .wide_31(round_wide_31),
        .wide_32(round_wide_32),
        .wide_33(round_wide_33),
        .wide_34(round_wide_34),
        .wide_35(round_wide_35),
        .wide_36(round_wide_36),
        .wide_37(round_wide_37),
        .wide_38(round_wide_38),
        .wide_39(round_wide_39),
        .wide_40(round_wide_40),
        .wide_41(round_wide_41),
        .wide_42(round_wide_42),
        .wide_43(round_wide_43),
        .wide_44(round_wide_44),
        .wide_45(round_wide_45),
        .wide_46(round_wide_46),
        .wide_47(round_wide_47),
        .wide_48(round_wide_48),
        .wide_49(round_wide_49),
        .wide_50(round_wide_50),
        .wide_51(round_wide_51),
        .wide_52(round_wide_52),
        .wide_53(round_wide_53),
        .wide_54(round_wide_54),
        .wide_55(round_wide_55),
        .wide_56(round_wide_56),
        .wide_57(round_wide_57),
        .wide_58(round_wide_58),
        .wide_59(round_wide_59),
        .wide_60(round_wide_60),
        .wide_61(round_wide_61),
        .wide_62(round_wide_62),
        .wide_63(round_wide_63),
        .wide_64(round_wide_64),
        .wide_65(round_wide_65),
        .wide_66(round_wide_66),
        .wide_67(round_wide_67),
        .wide_68(round_wide_68),
        .wide_69(round_wide_69),
        .wide_70(round_wide_70),
        .wide_71(round_wide_71),
        .wide_72(round_wide_72),
        .wide_73(round_wide_73),
        .wide_74(round_wide_74),
        .wide_75(round_wide_75),
        .wide_76(round_wide_76),
        .wide_77(round_wide_77),
        .wide_78(round_wide_78),
        .wide_79(round_wide_79),
        .wide_80(round_wide_80),
        .picked_0(picker_picked_0),
        .picked_1(picker_picked_1),
        .picked_2(picker_picked_2),
        .picked_3(picker_picked_3),
        .picked_4(picker_picked_4),
        .picked_5(picker_picked_5),
        .picked_6(picker_picked_6),
        .picked_7(picker_picked_7),
        .picked_8(picker_picked_8),
        .picked_9(picker_picked_9),
        .picked_10(picker_picked_10),
        .picked_11(picker_picked_11),
        .picked_12(picker_picked_12),
        .picked_13(picker_picked_13),
        .picked_14(picker_picked_14),
        .picked_15(picker_picked_15),
        .picked_16(picker_picked_16),
        .picked_17(picker_picked_17),
        .picked_18(picker_picked_18),
        .picked_19(picker_picked_19),
        .picked_20(picker_picked_20),
        .picked_21(picker_picked_21),
        .picked_22(picker_picked_22),
        .picked_23(picker_picked_23),
        .picked_24(picker_picked_24),
        .picked_25(picker_picked_25),
        .picked_26(picker_picked_26),
        .picked_27(picker_picked_27),
        .picked_28(picker_picked_28),
        .picked_29(picker_picked_29),
        .picked_30(picker_picked_30),
        .picked_31(picker_picked_31),
        .picked_32(picker_picked_32),
        .picked_33(picker_picked_33),
        .picked_34(picker_picked_34),
        .picked_35(picker_picked_35),
        .picked_36(picker_picked_36),
        .picked_37(picker_picked_37),
        .picked_38(picker_picked_38),
        .picked_39(picker_picked_39),
        .picked_40(picker_picked_40),
        .picked_41(picker_picked_41),
        .picked_42(picker_picked_42),
        .picked_43(picker_picked_43),
        .picked_44(picker_picked_44),
        .picked_45(picker_picked_45),
        .picked_46(picker_picked_46),
        .picked_47(picker_picked_47),
        .picked_48(picker_picked_48),
        .picked_49(picker_picked_49),
        .picked_50(picker_picked_50),
        .picked_51(picker_picked_51),
        .picked_52(picker_picked_52),
        .picked_53(picker_picked_53),
        .picked_54(picker_picked_54),
        .picked_55(picker_picked_55),
        .picked_56(picker_picked_56),
        .picked_57(picker_picked_57),
        .picked_58(picker_picked_58),
        .picked_59(picker_picked_59),
        .picked_60(picker_picked_60),
        .picked_61(picker_picked_61),
        .picked_62(picker_picked_62),
        .picked_63(picker_picked_63),
        .picked_64(picker_picked_64),
        .picked_65(picker_picked_65),
        .picked_66(picker_picked_66),
        .picked_67(picker_picked_67),
        .picked_68(picker_picked_68),
        .picked_69(picker_picked_69),
        .picked_70(picker_picked_70),
        .picked_71(picker_picked_71),
        .picked_72(picker_picked_72),
        .picked_73(picker_picked_73),
        .picked_74(picker_picked_74),
        .picked_75(picker_picked_75),
        .picked_76(picker_picked_76),
        .picked_77(picker_picked_77),
        .picked_78(picker_picked_78),
        .picked_79(picker_picked_79),
        .picked_80(picker_picked_80),
        .any_open(picker_any_open)
    );
    sudoku_core_stack stack(
        .clock(clock),
        .write_enable(save),
        .write_address(save_slot),
        .write_data_0(stack_write_data_0),
        .write_data_1(stack_write_data_1),
        .write_data_2(stack_write_data_2),
        .write_data_3(stack_write_data_3),
        .write_data_4(stack_write_data_4),
        .write_data_5(stack_write_data_5),
        .write_data_6(stack_write_data_6),
        .write_data_7(stack_write_data_7),
        .write_data_8(stack_write_data_8),
        .write_data_9(stack_write_data_9),
        .write_data_10(stack_write_data_10),
        .write_data_11(stack_write_data_11),
        .write_data_12(stack_write_data_12),
        .write_data_13(stack_write_data_13),
        .write_data_14(stack_write_data_14),
        .write_data_15(stack_write_data_15),
        .write_data_16(stack_write_data_16),
        .write_data_17(stack_write_data_17),
        .write_data_18(stack_write_data_18),
        .write_data_19(stack_write_data_19),
        .write_data_20(stack_write_data_20),
        .write_data_21(stack_write_data_21),
        .write_data_22(stack_write_data_22),
        .write_data_23(stack_write_data_23),
        .write_data_24(stack_write_data_24),
        .write_data_25(stack_write_data_25),
        .write_data_26(stack_write_data_26),
        .write_data_27(stack_write_data_27),
        .write_data_28(stack_write_data_28),
        .write_data_29(stack_write_data_29),
        .write_data_30(stack_write_data_30),
        .write_data_31(stack_write_data_31),
        .write_data_32(stack_write_data_32),
        .write_data_33(stack_write_data_33),
        .write_data_34(stack_write_data_34),
        .write_data_35(stack_write_data_35),
        .write_data_36(stack_write_data_36),
        .write_data_37(stack_write_data_37),
        .write_data_38(stack_write_data_38),
        .write_data_39(stack_write_data_39),
        .write_data_40(stack_write_data_40),
        .write_data_41(stack_write_data_41),
        .write_data_42(stack_write_data_42),
        .write_data_43(stack_write_data_43),
        .write_data_44(stack_write_data_44),
        .write_data_45(stack_write_data_45),
        .write_data_46(stack_write_data_46),
        .write_data_47(stack_write_data_47),
        .write_data_48(stack_write_data_48),
        .write_data_49(stack_write_data_49),
        .write_data_50(stack_write_data_50),
        .write_data_51(stack_write_data_51),
        .write_data_52(stack_write_data_52),
        .write_data_53(stack_write_data_53),
        .write_data_54(stack_write_data_54),
        .write_data_55(stack_write_data_55),
        .write_data_56(stack_write_data_56),
        .write_data_57(stack_write_data_57),
        .write_data_58(stack_write_data_58),
        .write_data_59(stack_write_data_59),
        .write_data_60(stack_write_data_60),
        .write_data_61(stack_write_data_61),
        .write_data_62(stack_write_data_62),
        .write_data_63(stack_write_data_63),
        .write_data_64(stack_write_data_64),
        .write_data_65(stack_write_data_65),
        .write_data_66(stack_write_data_66),
        .write_data_67(stack_write_data_67),
        .write_data_68(stack_write_data_68),
        .write_data_69(stack_write_data_69),
        .write_data_70(stack_write_data_70),
        .write_data_71(stack_write_data_71),
        .write_data_72(stack_write_data_72),
        .write_data_73(stack_write_data_73),
        .write_data_74(stack_write_data_74),
        .write_data_75(stack_write_data_75),
        .write_data_76(stack_write_data_76),
        .write_data_77(stack_write_data_77),
        .write_data_78(stack_write_data_78),
        .write_data_79(stack_write_data_79),
        .write_data_80(stack_write_data_80),
        .read_address(top_slot),
        .read_data_0(stack_read_data_0),
        .read_data_1(stack_read_data_1),
        .read_data_2(stack_read_data_2),
        .read_data_3(stack_read_data_3),
        .read_data_4(stack_read_data_4),
        .read_data_5(stack_read_data_5),
        .read_data_6(stack_read_data_6),
        .read_data_7(stack_read_data_7),
        .read_data_8(stack_read_data_8),
        .read_data_9(stack_read_data_9),
        .read_data_10(stack_read_data_10),
        .read_data_11(stack_read_data_11),
        .read_data_12(stack_read_data_12),
        .read_data_13(stack_read_data_13),
        .read_data_14(stack_read_data_14),
        .read_data_15(stack_read_data_15),
        .read_data_16(stack_read_data_16),
        .read_data_17(stack_read_data_17),
        .read_data_18(stack_read_data_18),
        .read_data_19(stack_read_data_19),
        .read_data_20(stack_read_data_20),
        .read_data_21(stack_read_data_21),
        .read_data_22(stack_read_data_22),
        .read_data_23(stack_read_data_23),
        .read_data_24(stack_read_data_24),
        .read_data_25(stack_read_data_25),
        .read_data_26(stack_read_data_26),
        .read_data_27(stack_read_data_27),
        .read_data_28(stack_read_data_28),
        .read_data_29(stack_read_data_29),
        .read_data_30(stack_read_data_30),
        .read_data_31(stack_read_data_31),
        .read_data_32(stack_read_data_32),
        .read_data_33(stack_read_data_33),
        .read_data_34(stack_read_data_34),
        .read_data_35(stack_read_data_35),
        .read_data_36(stack_read_data_36),
        .read_data_37(stack_read_data_37),
        .read_data_38(stack_read_data_38),
        .read_data_39(stack_read_data_39),
        .read_data_40(stack_read_data_40),
        .read_data_41(stack_read_data_41),
        .read_data_42(stack_read_data_42),
        .read_data_43(stack_read_data_43),
        .read_data_44(stack_read_data_44),
        .read_data_45(stack_read_data_45),
        .read_data_46(stack_read_data_46),
        .read_data_47(stack_read_data_47),
        .read_data_48(stack_read_data_48),
        .read_data_49(stack_read_data_49),
        .read_data_50(stack_read_data_50),
        .read_data_51(stack_read_data_51),
        .read_data_52(stack_read_data_52),
        .read_data_53(stack_read_data_53),
        .read_data_54(stack_read_data_54),
        .read_data_55(stack_read_data_55),
        .read_data_56(stack_read_data_56),
        .read_data_57(stack_read_data_57),
        .read_data_58(stack_read_data_58),
        .read_data_59(stack_read_data_59),
        .read_data_60(stack_read_data_60),
        .read_data_61(stack_read_data_61),
        .read_data_62(stack_read_data_62),
        .read_data_63(stack_read_data_63),
        .read_data_64(stack_read_data_64),
        .read_data_65(stack_read_data_65),
        .read_data_66(stack_read_data_66),
        .read_data_67(stack_read_data_67),
        .read_data_68(stack_read_data_68),
        .read_data_69(stack_read_data_69),
        .read_data_70(stack_read_data_70),
        .read_data_71(stack_read_data_71),
        .read_data_72(stack_read_data_72),
        .read_data_73(stack_read_data_73),
        .read_data_74(stack_read_data_74),
        .read_data_75(stack_read_data_75),
        .read_data_76(stack_read_data_76),
        .read_data_77(stack_read_data_77),
        .read_data_78(stack_read_data_78),
        .read_data_79(stack_read_data_79),
        .read_data_80(stack_read_data_80)
    );

    // Drafts, so that each output is set once
    reg changed_draft;
    reg failed_draft;
    reg [8:0] peek_mask_draft;

    // Update code
    always @(*) begin
        first_cell = cells_0_q;
        any_open = picker_any_open;
        changed_draft = 1'b0;
        failed_draft = 1'b0;
        changed_draft = changed_draft | shrank_0_q;
        failed_draft = failed_draft | broke_0_q;
        changed_draft = changed_draft | shrank_1_q;
        failed_draft = failed_draft | broke_1_q;
        changed_draft = changed_draft | shrank_2_q;
        failed_draft = failed_draft | broke_2_q;
        changed_draft = changed_draft | shrank_3_q;
        failed_draft = failed_draft | broke_3_q;
        changed_draft = changed_draft | shrank_4_q;
        failed_draft = failed_draft | broke_4_q;
        changed_draft = changed_draft | shrank_5_q;
        failed_draft = failed_draft | broke_5_q;
        changed_draft = changed_draft | shrank_6_q;
        failed_draft = failed_draft | broke_6_q;
        changed_draft = changed_draft | shrank_7_q;
        failed_draft = failed_draft | broke_7_q;
        changed_draft = changed_draft | shrank_8_q;
        failed_draft = failed_draft | broke_8_q;
        changed_draft = changed_draft | shrank_9_q;
        failed_draft = failed_draft | broke_9_q;
        changed_draft = changed_draft | shrank_10_q;
        failed_draft = failed_draft | broke_10_q;
        changed_draft = changed_draft | shrank_11_q;
        failed_draft = failed_draft | broke_11_q;
        changed_draft = changed_draft | shrank_12_q;
        failed_draft = failed_draft | broke_12_q;
        changed_draft = changed_draft | shrank_13_q;
        failed_draft = failed_draft | broke_13_q;
        changed_draft = changed_draft | shrank_14_q;
        failed_draft = failed_draft | broke_14_q;
        changed_draft = changed_draft | shrank_15_q;
        failed_draft = failed_draft | broke_15_q;
        changed_draft = changed_draft | shrank_16_q;
        failed_draft = failed_draft | broke_16_q;
        changed_draft = changed_draft | shrank_17_q;
        failed_draft = failed_draft | broke_17_q;
        changed_draft = changed_draft | shrank_18_q;
        failed_draft = failed_draft | broke_18_q;
        changed_draft = changed_draft | shrank_19_q;
        failed_draft = failed_draft | broke_19_q;
        changed_draft = changed_draft | shrank_20_q;
        failed_draft = failed_draft | broke_20_q;
        changed_draft = changed_draft | shrank_21_q;
        failed_draft = failed_draft | broke_21_q;
        changed_draft = changed_draft | shrank_22_q;
        failed_draft = failed_draft | broke_22_q;
        changed_draft = changed_draft | shrank_23_q;
        failed_draft = failed_draft | broke_23_q;
        changed_draft = changed_draft | shrank_24_q;
        failed_draft = failed_draft | broke_24_q;
        changed_draft = changed_draft | shrank_25_q;
        failed_draft = failed_draft | broke_25_q;
        changed_draft = changed_draft | shrank_26_q;
        failed_draft = failed_draft | broke_26_q;
        changed_draft = changed_draft | shrank_27_q;
        failed_draft = failed_draft | broke_27_q;
        changed_draft = changed_draft | shrank_28_q;
        failed_draft = failed_draft | broke_28_q;
        changed_draft = changed_draft | shrank_29_q;
        failed_draft = failed_draft | broke_29_q;
        changed_draft = changed_draft | shrank_30_q;
        failed_draft = failed_draft | broke_30_q;
        changed_draft = changed_draft | shrank_31_q;
        failed_draft = failed_draft | broke_31_q;
        changed_draft = changed_draft | shrank_32_q;
        failed_draft = failed_draft | broke_32_q;
        changed_draft = changed_draft | shrank_33_q;
        failed_draft = failed_draft | broke_33_q;
        changed_draft = changed_draft | shrank_34_q;
        failed_draft = failed_draft | broke_34_q;
        changed_draft = changed_draft | shrank_35_q;
        failed_draft = failed_draft | broke_35_q;
        changed_draft = changed_draft | shrank_36_q;
        failed_draft = failed_draft | broke_36_q;
        changed_draft = changed_draft | shrank_37_q;
        failed_draft = failed_draft | broke_37_q;
        changed_draft = changed_draft | shrank_38_q;
        failed_draft = failed_draft | broke_38_q;
        changed_draft = changed_draft | shrank_39_q;
        failed_draft = failed_draft | broke_39_q;
        changed_draft = changed_draft | shrank_40_q;
        failed_draft = failed_draft | broke_40_q;
        changed_draft = changed_draft | shrank_41_q;
        failed_draft = failed_draft | broke_41_q;
        changed_draft = changed_draft | shrank_42_q;
        failed_draft = failed_draft | broke_42_q;
        changed_draft = changed_draft | shrank_43_q;
        failed_draft = failed_draft | broke_43_q;
        changed_draft = changed_draft | shrank_44_q;
        failed_draft = failed_draft | broke_44_q;
        changed_draft = changed_draft | shrank_45_q;
        failed_draft = failed_draft | broke_45_q;
        changed_draft = changed_draft | shrank_46_q;
        failed_draft = failed_draft | broke_46_q;
        changed_draft = changed_draft | shrank_47_q;
        failed_draft = failed_draft | broke_47_q;
        changed_draft = changed_draft | shrank_48_q;
        failed_draft = failed_draft | broke_48_q;
        changed_draft = changed_draft | shrank_49_q;
        failed_draft = failed_draft | broke_49_q;
        changed_draft = changed_draft | shrank_50_q;
        failed_draft = failed_draft | broke_50_q;
        changed_draft = changed_draft | shrank_51_q;
        failed_draft = failed_draft | broke_51_q;
        changed_draft = changed_draft | shrank_52_q;
        failed_draft = failed_draft | broke_52_q;
        changed_draft = changed_draft | shrank_53_q;
        failed_draft = failed_draft | broke_53_q;
        changed_draft = changed_draft | shrank_54_q;
        failed_draft = failed_draft | broke_54_q;
        changed_draft = changed_draft | shrank_55_q;
        failed_draft = failed_draft | broke_55_q;
        changed_draft = changed_draft | shrank_56_q;
        failed_draft = failed_draft | broke_56_q;
        changed_draft = changed_draft | shrank_57_q;
        failed_draft = failed_draft | broke_57_q;
        changed_draft = changed_draft | shrank_58_q;
        failed_draft = failed_draft | broke_58_q;
        changed_draft = changed_draft | shrank_59_q;
        failed_draft = failed_draft | broke_59_q;
        changed_draft = changed_draft | shrank_60_q;
        failed_draft = failed_draft | broke_60_q;
        changed_draft = changed_draft | shrank_61_q;
        failed_draft = failed_draft | broke_61_q;
        changed_draft = changed_draft | shrank_62_q;
        failed_draft = failed_draft | broke_62_q;
        changed_draft = changed_draft | shrank_63_q;
        failed_draft = failed_draft | broke_63_q;
        changed_draft = changed_draft | shrank_64_q;
        failed_draft = failed_draft | broke_64_q;
        changed_draft = changed_draft | shrank_65_q;
        failed_draft = failed_draft | broke_65_q;
        changed_draft = changed_draft | shrank_66_q;
        failed_draft = failed_draft | broke_66_q;
        changed_draft = changed_draft | shrank_67_q;
        failed_draft = failed_draft | broke_67_q;
        changed_draft = changed_draft | shrank_68_q;
        failed_draft = failed_draft | broke_68_q;
        changed_draft = changed_draft | shrank_69_q;
        failed_draft = failed_draft | broke_69_q;
        changed_draft = changed_draft | shrank_70_q;
        failed_draft = failed_draft | broke_70_q;
        changed_draft = changed_draft | shrank_71_q;
        failed_draft = failed_draft | broke_71_q;
        changed_draft = changed_draft | shrank_72_q;
        failed_draft = failed_draft | broke_72_q;
        changed_draft = changed_draft | shrank_73_q;
        failed_draft = failed_draft | broke_73_q;
        changed_draft = changed_draft | shrank_74_q;
        failed_draft = failed_draft | broke_74_q;
        changed_draft = changed_draft | shrank_75_q;
        failed_draft = failed_draft | broke_75_q;
        changed_draft = changed_draft | shrank_76_q;
        failed_draft = failed_draft | broke_76_q;
        changed_draft = changed_draft | shrank_77_q;
        failed_draft = failed_draft | broke_77_q;
        changed_draft = changed_draft | shrank_78_q;
        failed_draft = failed_draft | broke_78_q;
        changed_draft = changed_draft | shrank_79_q;
        failed_draft = failed_draft | broke_79_q;
        changed_draft = changed_draft | shrank_80_q;
        failed_draft = failed_draft | broke_80_q;
        stack_write_data_0 = cells_0_q;
        cells_0_d = round_kept_0;
        if (guess & picker_picked_0) begin
            stack_write_data_0 = cells_0_q & lowest_0_above;
            cells_0_d = round_kept_0 & ~lowest_0_above;
        end
        if (restore) begin
            cells_0_d = stack_read_data_0;
        end
        else if (~propagate) begin
            cells_0_d = cells_0_q;
        end
        stack_write_data_1 = cells_1_q;
        cells_1_d = round_kept_1;
        if (guess & picker_picked_1) begin
            stack_write_data_1 = cells_1_q & lowest_1_above;
            cells_1_d = round_kept_1 & ~lowest_1_above;
        end
        if (restore) begin
            cells_1_d = stack_read_data_1;
        end
        else if (~propagate) begin
            cells_1_d = cells_1_q;
        end
        stack_write_data_2 = cells_2_q;
        cells_2_d = round_kept_2;
        if (guess & picker_picked_2) begin
            stack_write_data_2 = cells_2_q & lowest_2_above;
            cells_2_d = round_kept_2 & ~lowest_2_above;
        end
        if (restore) begin
            cells_2_d = stack_read_data_2;
        end
        else if (~propagate) begin
            cells_2_d = cells_2_q;
        end
        stack_write_data_3 = cells_3_q;
        cells_3_d = round_kept_3;
        if (guess & picker_picked_3) begin
            stack_write_data_3 = cells_3_q & lowest_3_above;
            cells_3_d = round_kept_3 & ~lowest_3_above;
        end
        if (restore) begin
            cells_3_d = stack_read_data_3;
        end
        else if (~propagate) begin
            cells_3_d = cells_3_q;
        end
        stack_write_data_4 = cells_4_q;
        cells_4_d = round_kept_4;
        if (guess & picker_picked_4) begin
            stack_write_data_4 = cells_4_q & lowest_4_above;
            cells_4_d = round_kept_4 & ~lowest_4_above;
        end
        if (restore) begin
            cells_4_d = stack_read_data_4;
        end
        else if (~propagate) begin
            cells_4_d = cells_4_q;
        end
        stack_write_data_5 = cells_5_q;
        cells_5_d = round_kept_5;
        if (guess & picker_picked_5) begin
            stack_write_data_5 = cells_5_q & lowest_5_above;
            cells_5_d = round_kept_5 & ~lowest_5_above;
        end
        if (restore) begin
            cells_5_d = stack_read_data_5;
        end
        else if (~propagate) begin
            cells_5_d = cells_5_q;
        end
        stack_write_data_6 = cells_6_q;
        cells_6_d = round_kept_6;
        if (guess & picker_picked_6) begin
            stack_write_data_6 = cells_6_q & lowest_6_above;
            cells_6_d = round_kept_6 & ~lowest_6_above;
        end
        if (restore) begin
            cells_6_d = stack_read_data_6;
        end
        else if (~propagate) begin
            cells_6_d = cells_6_q;
        end
        stack_write_data_7 = cells_7_q;
        cells_7_d = round_kept_7;
        if (guess & picker_picked_7) begin
            stack_write_data_7 = cells_7_q & lowest_7_above;
            cells_7_d = round_kept_7 & ~lowest_7_above;
        end
        if (restore) begin
            cells_7_d = stack_read_data_7;
        end
        else if (~propagate) begin
            cells_7_d = cells_7_q;
        end
        stack_write_data_8 = cells_8_q;
        cells_8_d = round_kept_8;
        if (guess & picker_picked_8) begin
            stack_write_data_8 = cells_8_q & lowest_8_above;
            cells_8_d = round_kept_8 & ~lowest_8_above;
        end
        if (restore) begin
            cells_8_d = stack_read_data_8;
        end
        else if (~propagate) begin
            cells_8_d = cells_8_q;
        end
        stack_write_data_9 = cells_9_q;
        cells_9_d = round_kept_9;
        if (guess & picker_picked_9) begin
            stack_write_data_9 = cells_9_q & lowest_9_above;
            cells_9_d = round_kept_9 & ~lowest_9_above;
        end
        if (restore) begin
            cells_9_d = stack_read_data_9;
        end
        else if (~propagate) begin
            cells_9_d = cells_9_q;
        end
        stack_write_data_10 = cells_10_q;
        cells_10_d = round_kept_10;
        if (guess & picker_picked_10) begin
            stack_write_data_10 = cells_10_q & lowest_10_above;
            cells_10_d = round_kept_10 & ~lowest_10_above;
        end
        if (restore) begin
            cells_10_d = stack_read_data_10;
        end
        else if (~propagate) begin
            cells_10_d = cells_10_q;
        end
        stack_write_data_11 = cells_11_q;
        cells_11_d = round_kept_11;
        if (guess & picker_picked_11) begin
            stack_write_data_11 = cells_11_q & lowest_11_above;
            cells_11_d = round_kept_11 & ~lowest_11_above;
        end
        if (restore) begin
            cells_11_d = stack_read_data_11;
        end
        else if (~propagate) begin
            cells_11_d = cells_11_q;
        end
        stack_write_data_12 = cells_12_q;
        cells_12_d = round_kept_12;
        if (guess & picker_picked_12) begin
            stack_write_data_12 = cells_12_q & lowest_12_above;
            cells_12_d = round_kept_12 & ~lowest_12_above;
        end
        if (restore) begin
            cells_12_d = stack_read_data_12;
        end
        else if (~propagate) begin
            cells_12_d = cells_12_q;
        end
        stack_write_data_13 = cells_13_q;
        cells_13_d = round_kept_13;
        if (guess & picker_picked_13) begin
            stack_write_data_13 = cells_13_q & lowest_13_above;
            cells_13_d = round_kept_13 & ~lowest_13_above;
        end
        if (restore) begin
            cells_13_d = stack_read_data_13;
        end
        else if (~propagate) begin
            cells_13_d = cells_13_q;
        end
        stack_write_data_14 = cells_14_q;
        cells_14_d = round_kept_14;
        if (guess & picker_picked_14) begin
            stack_write_data_14 = cells_14_q & lowest_14_above;
            cells_14_d = round_kept_14 & ~lowest_14_above;
        end
        if (restore) begin
            cells_14_d = stack_read_data_14;
        end
        else if (~propagate) begin
            cells_14_d = cells_14_q;
        end
        stack_write_data_15 = cells_15_q;
        cells_15_d = round_kept_15;
        if (guess & picker_picked_15) begin
            stack_write_data_15 = cells_15_q & lowest_15_above;
            cells_15_d = round_kept_15 & ~lowest_15_above;
        end
        if (restore) begin
            cells_15_d = stack_read_data_15;
        end
        else if (~propagate) begin
            cells_15_d = cells_15_q;
        end
        stack_write_data_16 = cells_16_q;
        cells_16_d = round_kept_16;
        if (guess & picker_picked_16) begin
            stack_write_data_16 = cells_16_q & lowest_16_above;
            cells_16_d = round_kept_16 & ~lowest_16_above;
        end
        if (restore) begin
            cells_16_d = stack_read_data_16;
        end
        else if (~propagate) begin
            cells_16_d = cells_16_q;
        end
        stack_write_data_17 = cells_17_q;
        cells_17_d = round_kept_17;
        if (guess & picker_picked_17) begin
            stack_write_data_17 = cells_17_q & lowest_17_above;
            cells_17_d = round_kept_17 & ~lowest_17_above;
        end
        if (restore) begin
            cells_17_d = stack_read_data_17;
        end
        else if (~propagate) begin
            cells_17_d = cells_17_q;
        end
        stack_write_data_18 = cells_18_q;
        cells_18_d = round_kept_18;
        if (guess & picker_picked_18) begin
            stack_write_data_18 = cells_18_q & lowest_18_above;
            cells_18_d = round_kept_18 & ~lowest_18_above;
        end
        if (restore) begin
            cells_18_d = stack_read_data_18;
        end
        else if (~propagate) begin
            cells_18_d = cells_18_q;
        end
        stack_write_data_19 = cells_19_q;
        cells_19_d = round_kept_19;
        if (guess & picker_picked_19) begin
            stack_write_data_19 = cells_19_q & lowest_19_above;
            cells_19_d = round_kept_19 & ~lowest_19_above;
        end
        if (restore) begin
            cells_19_d = stack_read_data_19;
        end
        else if (~propagate) begin
            cells_19_d = cells_19_q;
        end
        stack_write_data_20 = cells_20_q;
        cells_20_d = round_kept_20;
        if (guess & picker_picked_20) begin
            stack_write_data_20 = cells_20_q & lowest_20_above;
            cells_20_d = round_kept_20 & ~lowest_20_above;
        end
        if (restore) begin
            cells_20_d = stack_read_data_20;
        end
        else if (~propagate) begin
            cells_20_d = cells_20_q;
        end
        stack_write_data_21 = cells_21_q;
        cells_21_d = round_kept_21;
        if (guess & picker_picked_21) begin
            stack_write_data_21 = cells_21_q & lowest_21_above;
            cells_21_d = round_kept_21 & ~lowest_21_above;
        end
        if (restore) begin
            cells_21_d = stack_read_data_21;
        end
        else if (~propagate) begin
            cells_21_d = cells_21_q;
        end
        stack_write_data_22 = cells_22_q;
        cells_22_d = round_kept_22;
        if (guess & picker_picked_22) begin
            stack_write_data_22 = cells_22_q & lowest_22_above;
            cells_22_d = round_kept_22 & ~lowest_22_above;
        end
        if (restore) begin
            cells_22_d = stack_read_data_22;
        end
        else if (~propagate) begin
            cells_22_d = cells_22_q;
        end
        stack_write_data_23 = cells_23_q;
        cells_23_d = round_kept_23;
        if (guess & picker_picked_23) begin
            stack_write_data_23 = cells_23_q & lowest_23_above;
            cells_23_d = round_kept_23 & ~lowest_23_above;
        end
        if (restore) begin
            cells_23_d = stack_read_data_23;
        end
        else if (~propagate) begin
            cells_23_d = cells_23_q;
        end
        stack_write_data_24 = cells_24_q;
        cells_24_d = round_kept_24;
        if (guess & picker_picked_24) begin
            stack_write_data_24 = cells_24_q & lowest_24_above;
            cells_24_d = round_kept_24 & ~lowest_24_above;
        end
        if (restore) begin
            cells_24_d = stack_read_data_24;
        end
        else if (~propagate) begin
            cells_24_d = cells_24_q;
        end
        stack_write_data_25 = cells_25_q;
        cells_25_d = round_kept_25;
        if (guess & picker_picked_25) begin
            stack_write_data_25 = cells_25_q & lowest_25_above;
            cells_25_d = round_kept_25 & ~lowest_25_above;
        end
        if (restore) begin
            cells_25_d = stack_read_data_25;
        end
        else if (~propagate) begin
            cells_25_d = cells_25_q;
        end
        stack_write_data_26 = cells_26_q;
        cells_26_d = round_kept_26;
        if (guess & picker_picked_26) begin
            stack_write_data_26 = cells_26_q & lowest_26_above;
            cells_26_d = round_kept_26 & ~lowest_26_above;
        end
        if (restore) begin
            cells_26_d = stack_read_data_26;
        end
        else if (~propagate) begin
            cells_26_d = cells_26_q;
        end
        stack_write_data_27 = cells_27_q;
        cells_27_d = round_kept_27;
        if (guess & picker_picked_27) begin
            stack_write_data_27 = cells_27_q & lowest_27_above;
            cells_27_d = round_kept_27 & ~lowest_27_above;
        end
        if (restore) begin
            cells_27_d = stack_read_data_27;
        end
        else if (~propagate) begin
            cells_27_d = cells_27_q;
        end
        stack_write_data_28 = cells_28_q;
        cells_28_d = round_kept_28;
        if (guess & picker_picked_28) begin
            stack_write_data_28 = cells_28_q & lowest_28_above;
            cells_28_d = round_kept_28 & ~lowest_28_above;
        end
        if (restore) begin
            cells_28_d = stack_read_data_28;
        end
        else if (~propagate) begin
            cells_28_d = cells_28_q;
        end
        stack_write_data_29 = cells_29_q;
        cells_29_d = round_kept_29;
        if (guess & picker_picked_29) begin
            stack_write_data_29 = cells_29_q & lowest_29_above;
            cells_29_d = round_kept_29 & ~lowest_29_above;
        end
        if (restore) begin
            cells_29_d = stack_read_data_29;
        end
        else if (~propagate) begin
            cells_29_d = cells_29_q;
        end
        stack_write_data_30 = cells_30_q;
        cells_30_d = round_kept_30;
        if (guess & picker_picked_30) begin
            stack_write_data_30 = cells_30_q & lowest_30_above;
            cells_30_d = round_kept_30 & ~lowest_30_above;
        end
        if (restore) begin
            cells_30_d = stack_read_data_30;
        end
        else if (~propagate) begin
            cells_30_d = cells_30_q;
        end
        stack_write_data_31 = cells_31_q;
        cells_31_d = round_kept_31;
        if (guess & picker_picked_31) begin
            stack_write_data_31 = cells_31_q & lowest_31_above;
            cells_31_d = round_kept_31 & ~lowest_31_above;
        end
        if (restore) begin
            cells_31_d = stack_read_data_31;
        end
        else if (~propagate) begin
            cells_31_d = cells_31_q;
        end
        stack_write_data_32 = cells_32_q;
        cells_32_d = round_kept_32;
        if (guess & picker_picked_32) begin
            stack_write_data_32 = cells_32_q & lowest_32_above;
            cells_32_d = round_kept_32 & ~lowest_32_above;
        end
        if (restore) begin
            cells_32_d = stack_read_data_32;
        end
        else if (~propagate) begin
            cells_32_d = cells_32_q;
        end
        stack_write_data_33 = cells_33_q;
        cells_33_d = round_kept_33;
        if (guess & picker_picked_33) begin
            stack_write_data_33 = cells_33_q & lowest_33_above;
            cells_33_d = round_kept_33 & ~lowest_33_above;
        end
        if (restore) begin
            cells_33_d = stack_read_data_33;
        end
        else if (~propagate) begin
            cells_33_d = cells_33_q;
        end
        stack_write_data_34 = cells_34_q;
        cells_34_d = round_kept_34;
        if (guess & picker_picked_34) begin
            stack_write_data_34 = cells_34_q & lowest_34_above;
            cells_34_d = round_kept_34 & ~lowest_34_above;
        end
        if (restore) begin
            cells_34_d = stack_read_data_34;
        end
        else if (~propagate) begin
            cells_34_d = cells_34_q;
        end
        stack_write_data_35 = cells_35_q;
        cells_35_d = round_kept_35;
        if (guess & picker_picked_35) begin
            stack_write_data_35 = cells_35_q & lowest_35_above;
            cells_35_d = round_kept_35 & ~lowest_35_above;
        end
        if (restore) begin
            cells_35_d = stack_read_data_35;
        end
        else if (~propagate) begin
            cells_35_d = cells_35_q;
        end
        stack_write_data_36 = cells_36_q;
        cells_36_d = round_kept_36;
        if (guess & picker_picked_36) begin
            stack_write_data_36 = cells_36_q & lowest_36_above;
            cells_36_d = round_kept_36 & ~lowest_36_above;
        end
        if (restore) begin
            cells_36_d = stack_read_data_36;
        end
        else if (~propagate) begin
            cells_36_d = cells_36_q;
        end
        stack_write_data_37 = cells_37_q;
        cells_37_d = round_kept_37;
        if (guess & picker_picked_37) begin
            stack_write_data_37 = cells_37_q & lowest_37_above;
            cells_37_d = round_kept_37 & ~lowest_37_above;
        end
        if (restore) begin
            cells_37_d = stack_read_data_37;
        end
        else if (~propagate) begin
            cells_37_d = cells_37_q;
        end
        stack_write_data_38 = cells_38_q;
        cells_38_d = round_kept_38;
        if (guess & picker_picked_38) begin
            stack_write_data_38 = cells_38_q & lowest_38_above;
            cells_38_d = round_kept_38 & ~lowest_38_above;
        end
        if (restore) begin
            cells_38_d = stack_read_data_38;
        end
        else if (~propagate) begin
            cells_38_d = cells_38_q;
        end
        stack_write_data_39 = cells_39_q;
        cells_39_d = round_kept_39;
        if (guess & picker_picked_39) begin
            stack_write_data_39 = cells_39_q & lowest_39_above;
            cells_39_d = round_kept_39 & ~lowest_39_above;
        end
        if (restore) begin
            cells_39_d = stack_read_data_39;
        end
        else if (~propagate) begin
            cells_39_d = cells_39_q;
        end
        stack_write_data_40 = cells_40_q;
        cells_40_d = round_kept_40;
        if (guess & picker_picked_40) begin
            stack_write_data_40 = cells_40_q & lowest_40_above;
            cells_40_d = round_kept_40 & ~lowest_40_above;
        end
        if (restore) begin
            cells_40_d = stack_read_data_40;
        end
        else if (~propagate) begin
            cells_40_d = cells_40_q;
        end
        stack_write_data_41 = cells_41_q;
        cells_41_d = round_kept_41;
        if (guess & picker_picked_41) begin
            stack_write_data_41 = cells_41_q & lowest_41_above;
            cells_41_d = round_kept_41 & ~lowest_41_above;
        end
        if (restore) begin
            cells_41_d = stack_read_data_41;
        end
        else if (~propagate) begin
            cells_41_d = cells_41_q;
        end
        stack_write_data_42 = cells_42_q;
        cells_42_d = round_kept_42;
        if (guess & picker_picked_42) begin
            stack_write_data_42 = cells_42_q & lowest_42_above;
            cells_42_d = round_kept_42 & ~lowest_42_above;
        end
        if (restore) begin
            cells_42_d = stack_read_data_42;
        end
        else if (~propagate) begin
            cells_42_d = cells_42_q;
        end
        stack_write_data_43 = cells_43_q;
        cells_43_d = round_kept_43;
        if (guess & picker_picked_43) begin
            stack_write_data_43 = cells_43_q & lowest_43_above;
            cells_43_d = round_kept_43 & ~lowest_43_above;
        end
        if (restore) begin
            cells_43_d = stack_read_data_43;
        end
        else if (~propagate) begin
            cells_43_d = cells_43_q;
        end
        stack_write_data_44 = cells_44_q;
        cells_44_d = round_kept_44;
        if (guess & picker_picked_44) begin
            stack_write_data_44 = cells_44_q & lowest_44_above;
            cells_44_d = round_kept_44 & ~lowest_44_above;
        end
        if (restore) begin
            cells_44_d = stack_read_data_44;
        end
        else if (~propagate) begin
            cells_44_d = cells_44_q;
        end
        stack_write_data_45 = cells_45_q;
        cells_45_d = round_kept_45;
        if (guess & picker_picked_45) begin
            stack_write_data_45 = cells_45_q & lowest_45_above;
            cells_45_d = round_kept_45 & ~lowest_45_above;
        end
        if (restore) begin
            cells_45_d = stack_read_data_45;
        end
        else if (~propagate) begin
            cells_45_d = cells_45_q;
        end
        stack_write_data_46 = cells_46_q;
        cells_46_d = round_kept_46;
        if (guess & picker_picked_46) begin
            stack_write_data_46 = cells_46_q & lowest_46_above;
            cells_46_d = round_kept_46 & ~lowest_46_above;
        end
        if (restore) begin
            cells_46_d = stack_read_data_46;
        end
        else if (~propagate) begin
            cells_46_d = cells_46_q;
        end
        stack_write_data_47 = cells_47_q;
        cells_47_d = round_kept_47;
        if (guess & picker_picked_47) begin
            stack_write_data_47 = cells_47_q & lowest_47_above;
            cells_47_d = round_kept_47 & ~lowest_47_above;
        end
        if (restore) begin
            cells_47_d = stack_read_data_47;
        end
        else if (~propagate) begin
            cells_47_d = cells_47_q;
        end
        stack_write_data_48 = cells_48_q;
        cells_48_d = round_kept_48;
        if (guess & picker_picked_48) begin
            stack_write_data_48 = cells_48_q & lowest_48_above;
            cells_48_d = round_kept_48 & ~lowest_48_above;
        end
        if (restore) begin
            cells_48_d = stack_read_data_48;
        end
        else if (~propagate) begin
            cells_48_d = cells_48_q;
        end
        stack_write_data_49 = cells_49_q;
        cells_49_d = round_kept_49;
        if (guess & picker_picked_49) begin
            stack_write_data_49 = cells_49_q & lowest_49_above;
            cells_49_d = round_kept_49 & ~lowest_49_above;
        end
        if (restore) begin
            cells_49_d = stack_read_data_49;
        end
        else if (~propagate) begin
            cells_49_d = cells_49_q;
        end
        stack_write_data_50 = cells_50_q;
        cells_50_d = round_kept_50;
        if (guess & picker_picked_50) begin
            stack_write_data_50 = cells_50_q & lowest_50_above;
            cells_50_d = round_kept_50 & ~lowest_50_above;
        end
        if (restore) begin
            cells_50_d = stack_read_data_50;
        end
        else if (~propagate) begin
            cells_50_d = cells_50_q;
        end
        stack_write_data_51 = cells_51_q;
        cells_51_d = round_kept_51;
        if (guess & picker_picked_51) begin
            stack_write_data_51 = cells_51_q & lowest_51_above;
            cells_51_d = round_kept_51 & ~lowest_51_above;
        end
        if (restore) begin
            cells_51_d = stack_read_data_51;
        end
        else if (~propagate) begin
            cells_51_d = cells_51_q;
        end
        stack_write_data_52 = cells_52_q;
        cells_52_d = round_kept_52;
        if (guess & picker_picked_52) begin
            stack_write_data_52 = cells_52_q & lowest_52_above;
            cells_52_d = round_kept_52 & ~lowest_52_above;
        end
        if (restore) begin
            cells_52_d = stack_read_data_52;
        end
        else if (~propagate) begin
            cells_52_d = cells_52_q;
        end
        stack_write_data_53 = cells_53_q;
        cells_53_d = round_kept_53;
        if (guess & picker_picked_53) begin
            stack_write_data_53 = cells_53_q & lowest_53_above;
            cells_53_d = round_kept_53 & ~lowest_53_above;
        end
        if (restore) begin
            cells_53_d = stack_read_data_53;
        end
        else if (~propagate) begin
            cells_53_d = cells_53_q;
        end
        stack_write_data_54 = cells_54_q;
        cells_54_d = round_kept_54;
        if (guess & picker_picked_54) begin
            stack_write_data_54 = cells_54_q & lowest_54_above;
            cells_54_d = round_kept_54 & ~lowest_54_above;
        end
        if (restore) begin
            cells_54_d = stack_read_data_54;
        end
        else if (~propagate) begin
            cells_54_d = cells_54_q;
        end
        stack_write_data_55 = cells_55_q;
        cells_55_d = round_kept_55;
        if (guess & picker_picked_55) begin
            stack_write_data_55 = cells_55_q & lowest_55_above;
            cells_55_d = round_kept_55 & ~lowest_55_above;
        end
        if (restore) begin
            cells_55_d = stack_read_data_55;
        end
        else if (~propagate) begin
            cells_55_d = cells_55_q;
        end
        stack_write_data_56 = cells_56_q;
        cells_56_d = round_kept_56;
        if (guess & picker_picked_56) begin
            stack_write_data_56 = cells_56_q & lowest_56_above;
            cells_56_d = round_kept_56 & ~lowest_56_above;
        end
        if (restore) begin
            cells_56_d = stack_read_data_56;
        end
        else if (~propagate) begin
            cells_56_d = cells_56_q;
        end
        stack_write_data_57 = cells_57_q;
        cells_57_d = round_kept_57;
        if (guess & picker_picked_57) begin
            stack_write_data_57 = cells_57_q & lowest_57_above;
            cells_57_d = round_kept_57 & ~lowest_57_above;
        end
        if (restore) begin
            cells_57_d = stack_read_data_57;
        end
        else if (~propagate) begin
            cells_57_d = cells_57_q;
        end
        stack_write_data_58 = cells_58_q;
        cells_58_d = round_kept_58;
        if (guess & picker_picked_58) begin
            stack_write_data_58 = cells_58_q & lowest_58_above;
            cells_58_d = round_kept_58 & ~lowest_58_above;
        end
        if (restore) begin
            cells_58_d = stack_read_data_58;
        end
        else if (~propagate) begin
            cells_58_d = cells_58_q;
        end
        stack_write_data_59 = cells_59_q;
        cells_59_d = round_kept_59;
        if (guess & picker_picked_59) begin
            stack_write_data_59 = cells_59_q & lowest_59_above;
            cells_59_d = round_kept_59 & ~lowest_59_above;
        end
        if (restore) begin
            cells_59_d = stack_read_data_59;
        end
        else if (~propagate) begin
            cells_59_d = cells_59_q;
        end
        stack_write_data_60 = cells_60_q;
        cells_60_d = round_kept_60;
        if (guess & picker_picked_60) begin
            stack_write_data_60 = cells_60_q & lowest_60_above;
            cells_60_d = round_kept_60 & ~lowest_60_above;
        end
        if (restore) begin
            cells_60_d = stack_read_data_60;
        end
        else if (~propagate) begin
            cells_60_d = cells_60_q;
        end
        stack_write_data_61 = cells_61_q;
        cells_61_d = round_kept_61;
        if (guess & picker_picked_61) begin
            stack_write_data_61 = cells_61_q & lowest_61_above;
            cells_61_d = round_kept_61 & ~lowest_61_above;
        end
        if (restore) begin
            cells_61_d = stack_read_data_61;
        end
        else if (~propagate) begin
            cells_61_d = cells_61_q;
        end
        stack_write_data_62 = cells_62_q;
        cells_62_d = round_kept_62;
        if (guess & picker_picked_62) begin
            stack_write_data_62 = cells_62_q & lowest_62_above;
            cells_62_d = round_kept_62 & ~lowest_62_above;
        end
        if (restore) begin
            cells_62_d = stack_read_data_62;
        end
        else if (~propagate) begin
            cells_62_d = cells_62_q;
        end
        stack_write_data_63 = cells_63_q;
        cells_63_d = round_kept_63;
        if (guess & picker_picked_63) begin
            stack_write_data_63 = cells_63_q & lowest_63_above;
            cells_63_d = round_kept_63 & ~lowest_63_above;
        end
        if (restore) begin
            cells_63_d = stack_read_data_63;
        end
        else if (~propagate) begin
            cells_63_d = cells_63_q;
        end
        stack_write_data_64 = cells_64_q;
        cells_64_d = round_kept_64;
        if (guess & picker_picked_64) begin
            stack_write_data_64 = cells_64_q & lowest_64_above;
            cells_64_d = round_kept_64 & ~lowest_64_above;
        end
        if (restore) begin
            cells_64_d = stack_read_data_64;
        end
        else if (~propagate) begin
            cells_64_d = cells_64_q;
        end
        stack_write_data_65 = cells_65_q;
        cells_65_d = round_kept_65;
        if (guess & picker_picked_65) begin
            stack_write_data_65 = cells_65_q & lowest_65_above;
            cells_65_d = round_kept_65 & ~lowest_65_above;
        end
        if (restore) begin
            cells_65_d = stack_read_data_65;
        end
        else if (~propagate) begin
            cells_65_d = cells_65_q;
        end
        stack_write_data_66 = cells_66_q;
        cells_66_d = round_kept_66;
        if (guess & picker_picked_66) begin
            stack_write_data_66 = cells_66_q & lowest_66_above;
            cells_66_d = round_kept_66 & ~lowest_66_above;
        end
        if (restore) begin
            cells_66_d = stack_read_data_66;
        end
        else if (~propagate) begin
            cells_66_d = cells_66_q;
        end
        stack_write_data_67 = cells_67_q;
        cells_67_d = round_kept_67;
        if (guess & picker_picked_67) begin
            stack_write_data_67 = cells_67_q & lowest_67_above;
            cells_67_d = round_kept_67 & ~lowest_67_above;
        end
        if (restore) begin
            cells_67_d = stack_read_data_67;
        end
        else if (~propagate) begin
            cells_67_d = cells_67_q;
        end
        stack_write_data_68 = cells_68_q;
        cells_68_d = round_kept_68;
        if (guess & picker_picked_68) begin
            stack_write_data_68 = cells_68_q & lowest_68_above;
            cells_68_d = round_kept_68 & ~lowest_68_above;
        end
        if (restore) begin
            cells_68_d = stack_read_data_68;
        end
        else if (~propagate) begin
            cells_68_d = cells_68_q;
        end
        stack_write_data_69 = cells_69_q;
        cells_69_d = round_kept_69;
        if (guess & picker_picked_69) begin
            stack_write_data_69 = cells_69_q & lowest_69_above;
            cells_69_d = round_kept_69 & ~lowest_69_above;
        end
        if (restore) begin
            cells_69_d = stack_read_data_69;
        end
        else if (~propagate) begin
            cells_69_d = cells_69_q;
        end
        stack_write_data_70 = cells_70_q;
        cells_70_d = round_kept_70;
        if (guess & picker_picked_70) begin
            stack_write_data_70 = cells_70_q & lowest_70_above;
            cells_70_d = round_kept_70 & ~lowest_70_above;
        end
        if (restore) begin
            cells_70_d = stack_read_data_70;
        end
        else if (~propagate) begin
            cells_70_d = cells_70_q;
        end
        stack_write_data_71 = cells_71_q;
        cells_71_d = round_kept_71;
        if (guess & picker_picked_71) begin
            stack_write_data_71 = cells_71_q & lowest_71_above;
            cells_71_d = round_kept_71 & ~lowest_71_above;
        end
        if (restore) begin
            cells_71_d = stack_read_data_71;
        end
        else if (~propagate) begin
            cells_71_d = cells_71_q;
        end
        stack_write_data_72 = cells_72_q;
        cells_72_d = round_kept_72;
        if (guess & picker_picked_72) begin
            stack_write_data_72 = cells_72_q & lowest_72_above;
            cells_72_d = round_kept_72 & ~lowest_72_above;
        end
        if (restore) begin
            cells_72_d = stack_read_data_72;
        end
        else if (~propagate) begin
            cells_72_d = cells_72_q;
        end
        stack_write_data_73 = cells_73_q;
        cells_73_d = round_kept_73;
        if (guess & picker_picked_73) begin
            stack_write_data_73 = cells_73_q & lowest_73_above;
            cells_73_d = round_kept_73 & ~lowest_73_above;
        end
        if (restore) begin
            cells_73_d = stack_read_data_73;
        end
        else if (~propagate) begin
            cells_73_d = cells_73_q;
        end
        stack_write_data_74 = cells_74_q;
        cells_74_d = round_kept_74;
        if (guess & picker_picked_74) begin
            stack_write_data_74 = cells_74_q & lowest_74_above;
            cells_74_d = round_kept_74 & ~lowest_74_above;
        end
        if (restore) begin
            cells_74_d = stack_read_data_74;
        end
        else if (~propagate) begin
            cells_74_d = cells_74_q;
        end
        stack_write_data_75 = cells_75_q;
        cells_75_d = round_kept_75;
        if (guess & picker_picked_75) begin
            stack_write_data_75 = cells_75_q & lowest_75_above;
            cells_75_d = round_kept_75 & ~lowest_75_above;
        end
        if (restore) begin
            cells_75_d = stack_read_data_75;
        end
        else if (~propagate) begin
            cells_75_d = cells_75_q;
        end
        stack_write_data_76 = cells_76_q;
        cells_76_d = round_kept_76;
        if (guess & picker_picked_76) begin
            stack_write_data_76 = cells_76_q & lowest_76_above;
            cells_76_d = round_kept_76 & ~lowest_76_above;
        end
        if (restore) begin
            cells_76_d = stack_read_data_76;
        end
        else if (~propagate) begin
            cells_76_d = cells_76_q;
        end
        stack_write_data_77 = cells_77_q;
        cells_77_d = round_kept_77;
        if (guess & picker_picked_77) begin
            stack_write_data_77 = cells_77_q & lowest_77_above;
            cells_77_d = round_kept_77 & ~lowest_77_above;
        end
        if (restore) begin
            cells_77_d = stack_read_data_77;
        end
        else if (~propagate) begin
            cells_77_d = cells_77_q;
        end
        stack_write_data_78 = cells_78_q;
        cells_78_d = round_kept_78;
        if (guess & picker_picked_78) begin
            stack_write_data_78 = cells_78_q & lowest_78_above;
            cells_78_d = round_kept_78 & ~lowest_78_above;
        end
        if (restore) begin
            cells_78_d = stack_read_data_78;
        end
        else if (~propagate) begin
            cells_78_d = cells_78_q;
        end
        stack_write_data_79 = cells_79_q;
        cells_79_d = round_kept_79;
        if (guess & picker_picked_79) begin
            stack_write_data_79 = cells_79_q & lowest_79_above;
            cells_79_d = round_kept_79 & ~lowest_79_above;
        end
        if (restore) begin
            cells_79_d = stack_read_data_79;
        end
        else if (~propagate) begin
            cells_79_d = cells_79_q;
        end
        stack_write_data_80 = cells_80_q;
        cells_80_d = round_kept_80;
        if (guess & picker_picked_80) begin
            stack_write_data_80 = cells_80_q & lowest_80_above;
            cells_80_d = round_kept_80 & ~lowest_80_above;
        end
        if (restore) begin
            cells_80_d = stack_read_data_80;
        end
        else if (~propagate) begin
            cells_80_d = cells_80_q;
        end
        if (shift) begin
            cells_0_d = cells_1_q;
            cells_1_d = cells_2_q;
            cells_2_d = cells_3_q;
            cells_3_d = cells_4_q;
            cells_4_d = cells_5_q;
            cells_5_d = cells_6_q;
            cells_6_d = cells_7_q;
            cells_7_d = cells_8_q;
            cells_8_d = cells_9_q;
            cells_9_d = cells_10_q;
            cells_10_d = cells_11_q;
            cells_11_d = cells_12_q;
            cells_12_d = cells_13_q;
            cells_13_d = cells_14_q;
            cells_14_d = cells_15_q;
            cells_15_d = cells_16_q;
            cells_16_d = cells_17_q;
            cells_17_d = cells_18_q;
            cells_18_d = cells_19_q;
            cells_19_d = cells_20_q;
            cells_20_d = cells_21_q;
            cells_21_d = cells_22_q;
            cells_22_d = cells_23_q;
            cells_23_d = cells_24_q;
            cells_24_d = cells_25_q;
            cells_25_d = cells_26_q;
            cells_26_d = cells_27_q;
            cells_27_d = cells_28_q;
            cells_28_d = cells_29_q;
            cells_29_d = cells_30_q;
            cells_30_d = cells_31_q;
            cells_31_d = cells_32_q;
            cells_32_d = cells_33_q;
            cells_33_d = cells_34_q;
            cells_34_d = cells_35_q;
            cells_35_d = cells_36_q;
            cells_36_d = cells_37_q;
            cells_37_d = cells_38_q;
            cells_38_d = cells_39_q;
            cells_39_d = cells_40_q;
            cells_40_d = cells_41_q;
            cells_41_d = cells_42_q;
            cells_42_d = cells_43_q;
            cells_43_d = cells_44_q;
            cells_44_d = cells_45_q;
            cells_45_d = cells_46_q;
            cells_46_d = cells_47_q;
            cells_47_d = cells_48_q;
            cells_48_d = cells_49_q;
            cells_49_d = cells_50_q;
            cells_50_d = cells_51_q;
            cells_51_d = cells_52_q;
            cells_52_d = cells_53_q;
            cells_53_d = cells_54_q;
            cells_54_d = cells_55_q;
            cells_55_d = cells_56_q;
            cells_56_d = cells_57_q;
            cells_57_d = cells_58_q;
            cells_58_d = cells_59_q;
            cells_59_d = cells_60_q;
            cells_60_d = cells_61_q;
            cells_61_d = cells_62_q;
            cells_62_d = cells_63_q;
            cells_63_d = cells_64_q;
            cells_64_d = cells_65_q;
            cells_65_d = cells_66_q;
            cells_66_d = cells_67_q;
            cells_67_d = cells_68_q;
            cells_68_d = cells_69_q;
            cells_69_d = cells_70_q;
            cells_70_d = cells_71_q;
            cells_71_d = cells_72_q;
            cells_72_d = cells_73_q;
            cells_73_d = cells_74_q;
            cells_74_d = cells_75_q;
            cells_75_d = cells_76_q;
            cells_76_d = cells_77_q;
            cells_77_d = cells_78_q;
            cells_78_d = cells_79_q;
            cells_79_d = cells_80_q;
            cells_80_d = shift_in;
        end
        peek_mask_draft = 32'h0;
        if (peek_cell == 0) begin
            peek_mask_draft = peek_mask_draft | cells_0_q;
        end
        if (peek_cell == 1) begin
            peek_mask_draft = peek_mask_draft | cells_1_q;
        end
        if (peek_cell == 2) begin
            peek_mask_draft = peek_mask_draft | cells_2_q;
        end
        if (peek_cell == 3) begin
            peek_mask_draft = peek_mask_draft | cells_3_q;
        end
        if (peek_cell == 4) begin
            peek_mask_draft = peek_mask_draft | cells_4_q;
        end
        if (peek_cell == 5) begin
            peek_mask_draft = peek_mask_draft | cells_5_q;
        end
        if (peek_cell == 6) begin
            peek_mask_draft = peek_mask_draft | cells_6_q;
        end
        if (peek_cell == 7) begin
            peek_mask_draft = peek_mask_draft | cells_7_q;
        end
        if (peek_cell == 8) begin
            peek_mask_draft = peek_mask_draft | cells_8_q;
        end
        if (peek_cell == 9) begin
            peek_mask_draft = peek_mask_draft | cells_9_q;
        end
        if (peek_cell == 10) begin
            peek_mask_draft = peek_mask_draft | cells_10_q;
        end
        if (peek_cell == 11) begin
            peek_mask_draft = peek_mask_draft | cells_11_q;
        end
        if (peek_cell == 12) begin
            peek_mask_draft = peek_mask_draft | cells_12_q;
        end
        if (peek_cell == 13) begin
            peek_mask_draft = peek_mask_draft | cells_13_q;
        end
        if (peek_cell == 14) begin
            peek_mask_draft = peek_mask_draft | cells_14_q;
        end
        if (peek_cell == 15) begin
            peek_mask_draft = peek_mask_draft | cells_15_q;
        end
        if (peek_cell == 16) begin
            peek_mask_draft = peek_mask_draft | cells_16_q;
        end
        if (peek_cell == 17) begin
            peek_mask_draft = peek_mask_draft | cells_17_q;
        end
        if (peek_cell == 18) begin
            peek_mask_draft = peek_mask_draft | cells_18_q;
        end
        if (peek_cell == 19) begin
            peek_mask_draft = peek_mask_draft | cells_19_q;
        end
        if (peek_cell == 20) begin
            peek_mask_draft = peek_mask_draft | cells_20_q;
        end
        if (peek_cell == 21) begin
            peek_mask_draft = peek_mask_draft | cells_21_q;
        end
        if (peek_cell == 22) begin
            peek_mask_draft = peek_mask_draft | cells_22_q;
        end
        if (peek_cell == 23) begin
            peek_mask_draft = peek_mask_draft | cells_23_q;
        end
        if (peek_cell == 24) begin
            peek_mask_draft = peek_mask_draft | cells_24_q;
        end
        if (peek_cell == 25) begin
            peek_mask_draft = peek_mask_draft | cells_25_q;
        end
        if (peek_cell == 26) begin
            peek_mask_draft = peek_mask_draft | cells_26_q;
        end
        if (peek_cell == 27) begin
            peek_mask_draft = peek_mask_draft | cells_27_q;
        end
        if (peek_cell == 28) begin
            peek_mask_draft = peek_mask_draft | cells_28_q;
        end
        if (peek_cell == 29) begin
            peek_mask_draft = peek_mask_draft | cells_29_q;
        end
        if (peek_cell == 30) begin
            peek_mask_draft = peek_mask_draft | cells_30_q;
        end
        if (peek_cell == 31) begin
            peek_mask_draft = peek_mask_draft | cells_31_q;
        end
        if (peek_cell == 32) begin
            peek_mask_draft = peek_mask_draft | cells_32_q;
        end
        if (peek_cell == 33) begin
            peek_mask_draft = peek_mask_draft | cells_33_q;
        end
        if (peek_cell == 34) begin
            peek_mask_draft = peek_mask_draft | cells_34_q;
        end
        if (peek_cell == 35) begin
            peek_mask_draft = peek_mask_draft | cells_35_q;
        end
        if (peek_cell == 36) begin
            peek_mask_draft = peek_mask_draft | cells_36_q;
        end
        if (peek_cell == 37) begin
            peek_mask_draft = peek_mask_draft | cells_37_q;
        end
        if (peek_cell == 38) begin
            peek_mask_draft = peek_mask_draft | cells_38_q;
        end
        if (peek_cell == 39) begin
            peek_mask_draft = peek_mask_draft | cells_39_q;
        end
        if (peek_cell == 40) begin
            peek_mask_draft = peek_mask_draft | cells_40_q;
        end
        if (peek_cell == 41) begin
            peek_mask_draft = peek_mask_draft | cells_41_q;
        end
        if (peek_cell == 42) begin
            peek_mask_draft = peek_mask_draft | cells_42_q;
        end
        if (peek_cell == 43) begin
            peek_mask_draft = peek_mask_draft | cells_43_q;
        end
        if (peek_cell == 44) begin
            peek_mask_draft = peek_mask_draft | cells_44_q;
        end
        if (peek_cell == 45) begin
            peek_mask_draft = peek_mask_draft | cells_45_q;
        end
        if (peek_cell == 46) begin
            peek_mask_draft = peek_mask_draft | cells_46_q;
        end
        if (peek_cell == 47) begin
            peek_mask_draft = peek_mask_draft | cells_47_q;
        end
        if (peek_cell == 48) begin
            peek_mask_draft = peek_mask_draft | cells_48_q;
        end
        if (peek_cell == 49) begin
            peek_mask_draft = peek_mask_draft | cells_49_q;
        end
        if (peek_cell == 50) begin
            peek_mask_draft = peek_mask_draft | cells_50_q;
        end
        if (peek_cell == 51) begin
            peek_mask_draft = peek_mask_draft | cells_51_q;
        end
        if (peek_cell == 52) begin
            peek_mask_draft = peek_mask_draft | cells_52_q;
        end
        if (peek_cell == 53) begin
            peek_mask_draft = peek_mask_draft | cells_53_q;
        end
        if (peek_cell == 54) begin
            peek_mask_draft = peek_mask_draft | cells_54_q;
        end
        if (peek_cell == 55) begin
            peek_mask_draft = peek_mask_draft | cells_55_q;
        end
        if (peek_cell == 56) begin
            peek_mask_draft = peek_mask_draft | cells_56_q;
        end
        if (peek_cell == 57) begin
            peek_mask_draft = peek_mask_draft | cells_57_q;
        end
        if (peek_cell == 58) begin
            peek_mask_draft = peek_mask_draft | cells_58_q;
        end
        if (peek_cell == 59) begin
            peek_mask_draft = peek_mask_draft | cells_59_q;
        end
        if (peek_cell == 60) begin
            peek_mask_draft = peek_mask_draft | cells_60_q;
        end
        if (peek_cell == 61) begin
            peek_mask_draft = peek_mask_draft | cells_61_q;
        end
        if (peek_cell == 62) begin
            peek_mask_draft = peek_mask_draft | cells_62_q;
        end
        if (peek_cell == 63) begin
            peek_mask_draft = peek_mask_draft | cells_63_q;
        end
        if (peek_cell == 64) begin
            peek_mask_draft = peek_mask_draft | cells_64_q;
        end
        if (peek_cell == 65) begin
            peek_mask_draft = peek_mask_draft | cells_65_q;
        end
        if (peek_cell == 66) begin
            peek_mask_draft = peek_mask_draft | cells_66_q;
        end
        if (peek_cell == 67) begin
            peek_mask_draft = peek_mask_draft | cells_67_q;
        end
        if (peek_cell == 68) begin
            peek_mask_draft = peek_mask_draft | cells_68_q;
        end
        if (peek_cell == 69) begin
            peek_mask_draft = peek_mask_draft | cells_69_q;
        end
        if (peek_cell == 70) begin
            peek_mask_draft = peek_mask_draft | cells_70_q;
        end
        if (peek_cell == 71) begin
            peek_mask_draft = peek_mask_draft | cells_71_q;
        end
        if (peek_cell == 72) begin
            peek_mask_draft = peek_mask_draft | cells_72_q;
        end
        if (peek_cell == 73) begin
            peek_mask_draft = peek_mask_draft | cells_73_q;
        end
        if (peek_cell == 74) begin
            peek_mask_draft = peek_mask_draft | cells_74_q;
        end
        if (peek_cell == 75) begin
            peek_mask_draft = peek_mask_draft | cells_75_q;
        end
        if (peek_cell == 76) begin
            peek_mask_draft = peek_mask_draft | cells_76_q;
        end
        if (peek_cell == 77) begin
            peek_mask_draft = peek_mask_draft | cells_77_q;
        end
        if (peek_cell == 78) begin
            peek_mask_draft = peek_mask_draft | cells_78_q;
        end
        if (peek_cell == 79) begin
            peek_mask_draft = peek_mask_draft | cells_79_q;
        end
        if (peek_cell == 80) begin
            peek_mask_draft = peek_mask_draft | cells_80_q;
        end
        changed = changed_draft;
        failed = failed_draft;
        peek_mask = peek_mask_draft;
    end
endmodule

module sudoku_core_register_4 (
    d, q, clock
);

    // Module arguments
    input wire [7:0] d;
    output reg [7:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 8'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_register_3 (
    d, q, clock
);

    // Module arguments
    input wire [47:0] d;
    output reg [47:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 48'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_stack (
    clock, write_enable, write_address, write_data_0, write_data_1, write_data_2, write_data_3,
    write_data_4, write_data_5, write_data_6, write_data_7, write_data_8, write_data_9,
    write_data_10, write_data_11, write_data_12, write_data_13, write_data_14, write_data_15,
    write_data_16, write_data_17, write_data_18, write_data_19, write_data_20, write_data_21,
    write_data_22, write_data_23, write_data_24, write_data_25, write_data_26, write_data_27,
    write_data_28, write_data_29, write_data_30, write_data_31, write_data_32, write_data_33,
    write_data_34, write_data_35, write_data_36, write_data_37, write_data_38, write_data_39,
    write_data_40, write_data_41, write_data_42, write_data_43, write_data_44, write_data_45,
    write_data_46, write_data_47, write_data_48, write_data_49, write_data_50, write_data_51,
    write_data_52, write_data_53, write_data_54, write_data_55, write_data_56, write_data_57,
    write_data_58, write_data_59, write_data_60, write_data_61, write_data_62, write_data_63,
    write_data_64, write_data_65, write_data_66, write_data_67, write_data_68, write_data_69,
    write_data_70, write_data_71, write_data_72, write_data_73, write_data_74, write_data_75,
    write_data_76, write_data_77, write_data_78, write_data_79, write_data_80, read_address,
    read_data_0, read_data_1, read_data_2, read_data_3, read_data_4, read_data_5, read_data_6,
    read_data_7, read_data_8, read_data_9, read_data_10, read_data_11, read_data_12, read_data_13,
    read_data_14, read_data_15, read_data_16, read_data_17, read_data_18, read_data_19, read_data_20,
    read_data_21, read_data_22, read_data_23, read_data_24, read_data_25, read_data_26, read_data_27,
    read_data_28, read_data_29, read_data_30, read_data_31, read_data_32, read_data_33, read_data_34,
    read_data_35, read_data_36, read_data_37, read_data_38, read_data_39, read_data_40, read_data_41,
    read_data_42, read_data_43, read_data_44, read_data_45, read_data_46, read_data_47, read_data_48,
    read_data_49, read_data_50, read_data_51, read_data_52, read_data_53, read_data_54, read_data_55,
    read_data_56, read_data_57, read_data_58, read_data_59, read_data_60, read_data_61, read_data_62,
    read_data_63, read_data_64, read_data_65, read_data_66, read_data_67, read_data_68, read_data_69,
    read_data_70, read_data_71, read_data_72, read_data_73, read_data_74, read_data_75, read_data_76,
    read_data_77, read_data_78, read_data_79, read_data_80
);

    // Module arguments
    input wire clock;
    input wire write_enable;
    input wire [8:0] write_address;
    input wire [8:0] write_data_0;
    input wire [8:0] write_data_1;
    input wire [8:0] write_data_2;
    input wire [8:0] write_data_3;
    input wire [8:0] write_data_4;
    input wire [8:0] write_data_5;
    input wire [8:0] write_data_6;
    input wire [8:0] write_data_7;
    input wire [8:0] write_data_8;
    input wire [8:0] write_data_9;
    input wire [8:0] write_data_10;
    input wire [8:0] write_data_11;
    input wire [8:0] write_data_12;
    input wire [8:0] write_data_13;
    input wire [8:0] write_data_14;
    input wire [8:0] write_data_15;
    input wire [8:0] write_data_16;
    input wire [8:0] write_data_17;
    input wire [8:0] write_data_18;
    input wire [8:0] write_data_19;
    input wire [8:0] write_data_20;
    input wire [8:0] write_data_21;
    input wire [8:0] write_data_22;
    input wire [8:0] write_data_23;
    input wire [8:0] write_data_24;
    input wire [8:0] write_data_25;
    input wire [8:0] write_data_26;
    input wire [8:0] write_data_27;
    input wire [8:0] write_data_28;
    input wire [8:0] write_data_29;
    input wire [8:0] write_data_30;
    input wire [8:0] write_data_31;
    input wire [8:0] write_data_32;
    input wire [8:0] write_data_33;
    input wire [8:0] write_data_34;
    input wire [8:0] write_data_35;
    input wire [8:0] write_data_36;
    input wire [8:0] write_data_37;
    input wire [8:0] write_data_38;
    input wire [8:0] write_data_39;
    input wire [8:0] write_data_40;
    input wire [8:0] write_data_41;
    input wire [8:0] write_data_42;
    input wire [8:0] write_data_43;
    input wire [8:0] write_data_44;
    input wire [8:0] write_data_45;
    input wire [8:0] write_data_46;
    input wire [8:0] write_data_47;
    input wire [8:0] write_data_48;
    input wire [8:0] write_data_49;
    input wire [8:0] write_data_50;
    input wire [8:0] write_data_51;
    input wire [8:0] write_data_52;
    input wire [8:0] write_data_53;
    input wire [8:0] write_data_54;
    input wire [8:0] write_data_55;
    input wire [8:0] write_data_56;
    input wire [8:0] write_data_57;
    input wire [8:0] write_data_58;
    input wire [8:0] write_data_59;
    input wire [8:0] write_data_60;
    input wire [8:0] write_data_61;
    input wire [8:0] write_data_62;
    input wire [8:0] write_data_63;
    input wire [8:0] write_data_64;
    input wire [8:0] write_data_65;
    input wire [8:0] write_data_66;
    input wire [8:0] write_data_67;
    input wire [8:0] write_data_68;
    input wire [8:0] write_data_69;
    input wire [8:0] write_data_70;
    input wire [8:0] write_data_71;
    input wire [8:0] write_data_72;
    input wire [8:0] write_data_73;
    input wire [8:0] write_data_74;
    input wire [8:0] write_data_75;
    input wire [8:0] write_data_76;
    input wire [8:0] write_data_77;
    input wire [8:0] write_data_78;
    input wire [8:0] write_data_79;
    input wire [8:0] write_data_80;
    input wire [8:0] read_address;
    output reg [8:0] read_data_0;
    output reg [8:0] read_data_1;
    output reg [8:0] read_data_2;
    output reg [8:0] read_data_3;
    output reg [8:0] read_data_4;
    output reg [8:0] read_data_5;
    output reg [8:0] read_data_6;
    output reg [8:0] read_data_7;
    output reg [8:0] read_data_8;
    output reg [8:0] read_data_9;
    output reg [8:0] read_data_10;
    output reg [8:0] read_data_11;
    output reg [8:0] read_data_12;
    output reg [8:0] read_data_13;
    output reg [8:0] read_data_14;
    output reg [8:0] read_data_15;
    output reg [8:0] read_data_16;
    output reg [8:0] read_data_17;
    output reg [8:0] read_data_18;
    output reg [8:0] read_data_19;
    output reg [8:0] read_data_20;
    output reg [8:0] read_data_21;
    output reg [8:0] read_data_22;
    output reg [8:0] read_data_23;
    output reg [8:0] read_data_24;
    output reg [8:0] read_data_25;
    output reg [8:0] read_data_26;
    output reg [8:0] read_data_27;
    output reg [8:0] read_data_28;
    output reg [8:0] read_data_29;
    output reg [8:0] read_data_30;
    output reg [8:0] read_data_31;
    output reg [8:0] read_data_32;
    output reg [8:0] read_data_33;
    output reg [8:0] read_data_34;
    output reg [8:0] read_data_35;
    output reg [8:0] read_data_36;
    output reg [8:0] read_data_37;
    output reg [8:0] read_data_38;
    output reg [8:0] read_data_39;
    output reg [8:0] read_data_40;
    output reg [8:0] read_data_41;
    output reg [8:0] read_data_42;
    output reg [8:0] read_data_43;
    output reg [8:0] read_data_44;
    output reg [8:0] read_data_45;
    output reg [8:0] read_data_46;
    output reg [8:0] read_data_47;
    output reg [8:0] read_data_48;
    output reg [8:0] read_data_49;
    output reg [8:0] read_data_50;
    output reg [8:0] read_data_51;
    output reg [8:0] read_data_52;
    output reg [8:0] read_data_53;
    output reg [8:0] read_data_54;
    output reg [8:0] read_data_55;
    output reg [8:0] read_data_56;
    output reg [8:0] read_data_57;
    output reg [8:0] read_data_58;
    output reg [8:0] read_data_59;
    output reg [8:0] read_data_60;
    output reg [8:0] read_data_61;
    output reg [8:0] read_data_62;
    output reg [8:0] read_data_63;
    output reg [8:0] read_data_64;
    output reg [8:0] read_data_65;
    output reg [8:0] read_data_66;
    output reg [8:0] read_data_67;
    output reg [8:0] read_data_68;
    output reg [8:0] read_data_69;
    output reg [8:0] read_data_70;
    output reg [8:0] read_data_71;
    output reg [8:0] read_data_72;
    output reg [8:0] read_data_73;
    output reg [8:0] read_data_74;
    output reg [8:0] read_data_75;
    output reg [8:0] read_data_76;
    output reg [8:0] read_data_77;
    output reg [8:0] read_data_78;
    output reg [8:0] read_data_79;
    output reg [8:0] read_data_80;

    // Update code (custom)
    (* ram_style = "block", no_rw_check *)
    reg [728:0] words [0:81];
    always @(posedge clock) begin
        if (write_enable) words[write_address[6:0]] <= {write_data_80, write_data_79, write_data_78, write_data_77, write_data_76, write_data_75,
            write_data_74, write_data_73, write_data_72, write_data_71, write_data_70, write_data_69,
            write_data_68, write_data_67, write_data_66, write_data_65, write_data_64, write_data_63,
            write_data_62, write_data_61, write_data_60, write_data_59, write_data_58, write_data_57,
            write_data_56, write_data_55, write_data_54, write_data_53, write_data_52, write_data_51,
            write_data_50, write_data_49, write_data_48, write_data_47, write_data_46, write_data_45,
            write_data_44, write_data_43, write_data_42, write_data_41, write_data_40, write_data_39,
            write_data_38, write_data_37, write_data_36, write_data_35, write_data_34, write_data_33,
            write_data_32, write_data_31, write_data_30, write_data_29, write_data_28, write_data_27,
            write_data_26, write_data_25, write_data_24, write_data_23, write_data_22, write_data_21,
            write_data_20, write_data_19, write_data_18, write_data_17, write_data_16, write_data_15,
            write_data_14, write_data_13, write_data_12, write_data_11, write_data_10, write_data_9,
            write_data_8, write_data_7, write_data_6, write_data_5, write_data_4, write_data_3,
            write_data_2, write_data_1, write_data_0};
        {read_data_80, read_data_79, read_data_78, read_data_77, read_data_76, read_data_75,
            read_data_74, read_data_73, read_data_72, read_data_71, read_data_70, read_data_69,
            read_data_68, read_data_67, read_data_66, read_data_65, read_data_64, read_data_63,
            read_data_62, read_data_61, read_data_60, read_data_59, read_data_58, read_data_57,
            read_data_56, read_data_55, read_data_54, read_data_53, read_data_52, read_data_51,
            read_data_50, read_data_49, read_data_48, read_data_47, read_data_46, read_data_45,
            read_data_44, read_data_43, read_data_42, read_data_41, read_data_40, read_data_39,
            read_data_38, read_data_37, read_data_36, read_data_35, read_data_34, read_data_33,
            read_data_32, read_data_31, read_data_30, read_data_29, read_data_28, read_data_27,
            read_data_26, read_data_25, read_data_24, read_data_23, read_data_22, read_data_21,
            read_data_20, read_data_19, read_data_18, read_data_17, read_data_16, read_data_15,
            read_data_14, read_data_13, read_data_12, read_data_11, read_data_10, read_data_9,
            read_data_8, read_data_7, read_data_6, read_data_5, read_data_4, read_data_3,
            read_data_2, read_data_1, read_data_0} <= words[read_address[6:0]];
    end
endmodule

module sudoku_core_round (
    candidates_0, candidates_1, candidates_2, candidates_3, candidates_4, candidates_5, candidates_6,
    candidates_7, candidates_8, candidates_9, candidates_10, candidates_11, candidates_12,
    candidates_13, candidates_14, candidates_15, candidates_16, candidates_17, candidates_18,
    candidates_19, candidates_20, candidates_21, candidates_22, candidates_23, candidates_24,
    candidates_25, candidates_26, candidates_27, candidates_28, candidates_29, candidates_30,
    candidates_31, candidates_32, candidates_33, candidates_34, candidates_35, candidates_36,
    candidates_37, candidates_38, candidates_39, candidates_40, candidates_41, candidates_42,
    candidates_43, candidates_44, candidates_45, candidates_46, candidates_47, candidates_48,
    candidates_49, candidates_50, candidates_51, candidates_52, candidates_53, candidates_54,
    candidates_55, candidates_56, candidates_57, candidates_58, candidates_59, candidates_60,
    candidates_61, candidates_62, candidates_63, candidates_64, candidates_65, candidates_66,
    candidates_67, candidates_68, candidates_69, candidates_70, candidates_71, candidates_72,
    candidates_73, candidates_74, candidates_75, candidates_76, candidates_77, candidates_78,
    candidates_79, candidates_80, kept_0, kept_1, kept_2, kept_3, kept_4, kept_5, kept_6, kept_7,
    kept_8, kept_9, kept_10, kept_11, kept_12, kept_13, kept_14, kept_15, kept_16, kept_17, kept_18,
    kept_19, kept_20, kept_21, kept_22, kept_23, kept_24, kept_25, kept_26, kept_27, kept_28,
    kept_29, kept_30, kept_31, kept_32, kept_33, kept_34, kept_35, kept_36, kept_37, kept_38,
    kept_39, kept_40, kept_41, kept_42, kept_43, kept_44, kept_45, kept_46, kept_47, kept_48,
    kept_49, kept_50, kept_51, kept_52, kept_53, kept_54, kept_55, kept_56, kept_57, kept_58,
    kept_59, kept_60, kept_61, kept_62, kept_63, kept_64, kept_65, kept_66, kept_67, kept_68,
    kept_69, kept_70, kept_71, kept_72, kept_73, kept_74, kept_75, kept_76, kept_77, kept_78,
    kept_79, kept_80, open_0, open_1, open_2, open_3, open_4, open_5, open_6, open_7, open_8, open_9,
    open_10, open_11, open_12, open_13, open_14, open_15, open_16, open_17, open_18, open_19,
    open_20, open_21, open_22, open_23, open_24, open_25, open_26, open_27, open_28, open_29,
    open_30, open_31, open_32, open_33, open_34, open_35, open_36, open_37, open_38, open_39,
    open_40, open_41, open_42, open_43, open_44, open_45, open_46, open_47, open_48, open_49,
    open_50, open_51, open_52, open_53, open_54, open_55, open_56, open_57, open_58, open_59,
    open_60, open_61, open_62, open_63, open_64, open_65, open_66, open_67, open_68, open_69,
    open_70, open_71, open_72, open_73, open_74, open_75, open_76, open_77, open_78, open_79,
    open_80, wide_0, wide_1, wide_2, wide_3, wide_4, wide_5, wide_6, wide_7, wide_8, wide_9, wide_10,
    wide_11, wide_12, wide_13, wide_14, wide_15, wide_16, wide_17, wide_18, wide_19, wide_20,
    wide_21, wide_22, wide_23, wide_24, wide_25, wide_26, wide_27, wide_28, wide_29, wide_30,
    wide_31, wide_32, wide_33, wide_34, wide_35, wide_36, wide_37, wide_38, wide_39, wide_40,
    wide_41, wide_42, wide_43, wide_44, wide_45, wide_46, wide_47, wide_48, wide_49, wide_50,
    wide_51, wide_52, wide_53, wide_54, wide_55, wide_56, wide_57, wide_58, wide_59, wide_60,
    wide_61, wide_62, wide_63, wide_64, wide_65, wide_66, wide_67, wide_68, wide_69, wide_70,
    wide_71, wide_72, wide_73, wide_74, wide_75, wide_76, wide_77, wide_78, wide_79, wide_80,
    shrinks_0, shrinks_1, shrinks_2, shrinks_3, shrinks_4, shrinks_5, shrinks_6, shrinks_7,
    shrinks_8, shrinks_9, shrinks_10, shrinks_11, shrinks_12, shrinks_13, shrinks_14, shrinks_15,
    shrinks_16, shrinks_17, shrinks_18, shrinks_19, shrinks_20, shrinks_21, shrinks_22, shrinks_23,
    shrinks_24, shrinks_25, shrinks_26, shrinks_27, shrinks_28, shrinks_29, shrinks_30, shrinks_31,
    shrinks_32, shrinks_33, shrinks_34, shrinks_35, shrinks_36, shrinks_37, shrinks_38, shrinks_39,
    shrinks_40, shrinks_41, shrinks_42, shrinks_43, shrinks_44, shrinks_45, shrinks_46, shrinks_47,
    shrinks_48, shrinks_49, shrinks_50, shrinks_51, shrinks_52, shrinks_53, shrinks_54, shrinks_55,
    shrinks_56, shrinks_57, shrinks_58, shrinks_59, shrinks_60, shrinks_61, shrinks_62, shrinks_63,
    shrinks_64, shrinks_65, shrinks_66, shrinks_67, shrinks_68, shrinks_69, shrinks_70, shrinks_71,
    shrinks_72, shrinks_73, shrinks_74, shrinks_75, shrinks_76, shrinks_77, shrinks_78, shrinks_79,
    shrinks_80, fails_0, fails_1, fails_2, fails_3, fails_4, fails_5, fails_6, fails_7, fails_8,
    fails_9, fails_10, fails_11, fails_12, fails_13, fails_14, fails_15, fails_16, fails_17,
    fails_18, fails_19, fails_20, fails_21, fails_22, fails_23, fails_24, fails_25, fails_26,
    fails_27, fails_28, fails_29, fails_30, fails_31, fails_32, fails_33, fails_34, fails_35,
    fails_36, fails_37, fails_38, fails_39, fails_40, fails_41, fails_42, fails_43, fails_44,
    fails_45, fails_46, fails_47, fails_48, fails_49, fails_50, fails_51, fails_52, fails_53,
    fails_54, fails_55, fails_56, fails_57, fails_58, fails_59, fails_60, fails_61, fails_62,
    fails_63, fails_64, fails_65, fails_66, fails_67, fails_68, fails_69, fails_70, fails_71,
    fails_72, fails_73, fails_74, fails_75, fails_76, fails_77, fails_78, fails_79, fails_80
);

    // Module arguments
    input wire [8:0] candidates_0;
    input wire [8:0] candidates_1;
    input wire [8:0] candidates_2;
    input wire [8:0] candidates_3;
    input wire [8:0] candidates_4;
    input wire [8:0] candidates_5;
    input wire [8:0] candidates_6;
    input wire [8:0] candidates_7;
    input wire [8:0] candidates_8;
    input wire [8:0] candidates_9;
    input wire [8:0] candidates_10;
    input wire [8:0] candidates_11;
    input wire [8:0] candidates_12;
    input wire [8:0] candidates_13;
    input wire [8:0] candidates_14;
    input wire [8:0] candidates_15;
    input wire [8:0] candidates_16;
    input wire [8:0] candidates_17;
    input wire [8:0] candidates_18;
    input wire [8:0] candidates_19;
    input wire [8:0] candidates_20;
    input wire [8:0] candidates_21;
    input wire [8:0] candidates_22;
    input wire [8:0] candidates_23;
    input wire [8:0] candidates_24;
    input wire [8:0] candidates_25;
    input wire [8:0] candidates_26;
    input wire [8:0] candidates_27;
    input wire [8:0] candidates_28;
    input wire [8:0] candidates_29;
    input wire [8:0] candidates_30;
    input wire [8:0] candidates_31;
    input wire [8:0] candidates_32;
    input wire [8:0] candidates_33;
    input wire [8:0] candidates_34;
    input wire [8:0] candidates_35;
    input wire [8:0] candidates_36;
    input wire [8:0] candidates_37;
    input wire [8:0] candidates_38;
    input wire [8:0] candidates_39;
    input wire [8:0] candidates_40;
    input wire [8:0] candidates_41;
    input wire [8:0] candidates_42;
    input wire [8:0] candidates_43;
    input wire [8:0] candidates_44;
    input wire [8:0] candidates_45;
    input wire [8:0] candidates_46;
    input wire [8:0] candidates_47;
    input wire [8:0] candidates_48;
    input wire [8:0] candidates_49;
    input wire [8:0] candidates_50;
    input wire [8:0] candidates_51;
    input wire [8:0] candidates_52;
    input wire [8:0] candidates_53;
    input wire [8:0] candidates_54;
    input wire [8:0] candidates_55;
    input wire [8:0] candidates_56;
    input wire [8:0] candidates_57;
    input wire [8:0] candidates_58;
    input wire [8:0] candidates_59;
    input wire [8:0] candidates_60;
    input wire [8:0] candidates_61;
    input wire [8:0] candidates_62;
    input wire [8:0] candidates_63;
    input wire [8:0] candidates_64;
    input wire [8:0] candidates_65;
    input wire [8:0] candidates_66;
    input wire [8:0] candidates_67;
    input wire [8:0] candidates_68;
    input wire [8:0] candidates_69;
    input wire [8:0] candidates_70;
    input wire [8:0] candidates_71;
    input wire [8:0] candidates_72;
    input wire [8:0] candidates_73;
    input wire [8:0] candidates_74;
    input wire [8:0] candidates_75;
    input wire [8:0] candidates_76;
    input wire [8:0] candidates_77;
    input wire [8:0] candidates_78;
    input wire [8:0] candidates_79;
    input wire [8:0] candidates_80;
    output reg [8:0] kept_0;
    output reg [8:0] kept_1;
    output reg [8:0] kept_2;
    output reg [8:0] kept_3;
    output reg [8:0] kept_4;
    output reg [8:0] kept_5;
    output reg [8:0] kept_6;
    output reg [8:0] kept_7;
    output reg [8:0] kept_8;
    output reg [8:0] kept_9;
    output reg [8:0] kept_10;
    output reg [8:0] kept_11;
    output reg [8:0] kept_12;
    output reg [8:0] kept_13;
    output reg [8:0] kept_14;
    output reg [8:0] kept_15;
    output reg [8:0] kept_16;
    output reg [8:0] kept_17;
    output reg [8:0] kept_18;
    output reg [8:0] kept_19;
    output reg [8:0] kept_20;
    output reg [8:0] kept_21;
    output reg [8:0] kept_22;
    output reg [8:0] kept_23;
    output reg [8:0] kept_24;
    output reg [8:0] kept_25;
    output reg [8:0] kept_26;
    output reg [8:0] kept_27;
    output reg [8:0] kept_28;
    output reg [8:0] kept_29;
    output reg [8:0] kept_30;
    output reg [8:0] kept_31;
    output reg [8:0] kept_32;
    output reg [8:0] kept_33;
    output reg [8:0] kept_34;
    output reg [8:0] kept_35;
    output reg [8:0] kept_36;
    output reg [8:0] kept_37;
    output reg [8:0] kept_38;
    output reg [8:0] kept_39;
    output reg [8:0] kept_40;
    output reg [8:0] kept_41;
    output reg [8:0] kept_42;
    output reg [8:0] kept_43;
    output reg [8:0] kept_44;
    output reg [8:0] kept_45;
    output reg [8:0] kept_46;
    output reg [8:0] kept_47;
    output reg [8:0] kept_48;
    output reg [8:0] kept_49;
    output reg [8:0] kept_50;
    output reg [8:0] kept_51;
    output reg [8:0] kept_52;
    output reg [8:0] kept_53;
    output reg [8:0] kept_54;
    output reg [8:0] kept_55;
    output reg [8:0] kept_56;
    output reg [8:0] kept_57;
    output reg [8:0] kept_58;
    output reg [8:0] kept_59;
    output reg [8:0] kept_60;
    output reg [8:0] kept_61;
    output reg [8:0] kept_62;
    output reg [8:0] kept_63;
    output reg [8:0] kept_64;
    output reg [8:0] kept_65;
    output reg [8:0] kept_66;
    output reg [8:0] kept_67;
    output reg [8:0] kept_68;
    output reg [8:0] kept_69;
    output reg [8:0] kept_70;
    output reg [8:0] kept_71;
    output reg [8:0] kept_72;
    output reg [8:0] kept_73;
    output reg [8:0] kept_74;
    output reg [8:0] kept_75;
    output reg [8:0] kept_76;
    output reg [8:0] kept_77;
    output reg [8:0] kept_78;
    output reg [8:0] kept_79;
    output reg [8:0] kept_80;
    output reg open_0;
    output reg open_1;
    output reg open_2;
    output reg open_3;
    output reg open_4;
    output reg open_5;
    output reg open_6;
    output reg open_7;
    output reg open_8;
    output reg open_9;
    output reg open_10;
    output reg open_11;
    output reg open_12;
    output reg open_13;
    output reg open_14;
    output reg open_15;
    output reg open_16;
    output reg open_17;
    output reg open_18;
    output reg open_19;
    output reg open_20;
    output reg open_21;
    output reg open_22;
    output reg open_23;
    output reg open_24;
    output reg open_25;
    output reg open_26;
    output reg open_27;
    output reg open_28;
    output reg open_29;
    output reg open_30;
    output reg open_31;
    output reg open_32;
    output reg open_33;
    output reg open_34;
    output reg open_35;
    output reg open_36;
    output reg open_37;
    output reg open_38;
    output reg open_39;
    output reg open_40;
    output reg open_41;
    output reg open_42;
    output reg open_43;
    output reg open_44;
    output reg open_45;
    output reg open_46;
    output reg open_47;
    output reg open_48;
    output reg open_49;
    output reg open_50;
    output reg open_51;
    output reg open_52;
    output reg open_53;
    output reg open_54;
    output reg open_55;
    output reg open_56;
    output reg open_57;
    output reg open_58;
    output reg open_59;
    output reg open_60;
    output reg open_61;
    output reg open_62;
    output reg open_63;
    output reg open_64;
    output reg open_65;
    output reg open_66;
    output reg open_67;
    output reg open_68;
    output reg open_69;
    output reg open_70;
    output reg open_71;
    output reg open_72;
    output reg open_73;
    output reg open_74;
    output reg open_75;
    output reg open_76;
    output reg open_77;
    output reg open_78;
    output reg open_79;
    output reg open_80;
    output reg wide_0;
    output reg wide_1;
    output reg wide_2;
    output reg wide_3;
    output reg wide_4;
    output reg wide_5;
    output reg wide_6;
    output reg wide_7;
    output reg wide_8;
    output reg wide_9;
    output reg wide_10;
    output reg wide_11;
    output reg wide_12;
    output reg wide_13;
    output reg wide_14;
    output reg wide_15;
    output reg wide_16;
    output reg wide_17;
    output reg wide_18;
    output reg wide_19;
    output reg wide_20;
    output reg wide_21;
    output reg wide_22;
    output reg wide_23;
    output reg wide_24;
    output reg wide_25;
    output reg wide_26;
    output reg wide_27;
    output reg wide_28;
    output reg wide_29;
    output reg wide_30;
    output reg wide_31;
    output reg wide_32;
    output reg wide_33;
    output reg wide_34;
    output reg wide_35;
    output reg wide_36;
    output reg wide_37;
    output reg wide_38;
    output reg wide_39;
    output reg wide_40;
    output reg wide_41;
    output reg wide_42;
    output reg wide_43;
    output reg wide_44;
    output reg wide_45;
    output reg wide_46;
    output reg wide_47;
    output reg wide_48;
    output reg wide_49;
    output reg wide_50;
    output reg wide_51;
    output reg wide_52;
    output reg wide_53;
    output reg wide_54;
    output reg wide_55;
    output reg wide_56;
    output reg wide_57;
    output reg wide_58;
    output reg wide_59;
    output reg wide_60;
    output reg wide_61;
    output reg wide_62;
    output reg wide_63;
    output reg wide_64;
    output reg wide_65;
    output reg wide_66;
    output reg wide_67;
    output reg wide_68;
    output reg wide_69;
    output reg wide_70;
    output reg wide_71;
    output reg wide_72;
    output reg wide_73;
    output reg wide_74;
    output reg wide_75;
    output reg wide_76;
    output reg wide_77;
    output reg wide_78;
    output reg wide_79;
    output reg wide_80;
    output reg shrinks_0;
    output reg shrinks_1;
    output reg shrinks_2;
    output reg shrinks_3;
    output reg shrinks_4;
    output reg shrinks_5;
    output reg shrinks_6;
    output reg shrinks_7;
    output reg shrinks_8;
    output reg shrinks_9;
    output reg shrinks_10;
    output reg shrinks_11;
    output reg shrinks_12;
    output reg shrinks_13;
    output reg shrinks_14;
    output reg shrinks_15;
    output reg shrinks_16;
    output reg shrinks_17;
    output reg shrinks_18;
    output reg shrinks_19;
    output reg shrinks_20;
    output reg shrinks_21;
    output reg shrinks_22;
    output reg shrinks_23;
    output reg shrinks_24;
    output reg shrinks_25;
    output reg shrinks_26;
    output reg shrinks_27;
    output reg shrinks_28;
    output reg shrinks_29;
    output reg shrinks_30;
    output reg shrinks_31;
    output reg shrinks_32;
    output reg shrinks_33;
    output reg shrinks_34;
    output reg shrinks_35;
    output reg shrinks_36;
    output reg shrinks_37;
    output reg shrinks_38;
    output reg shrinks_39;
    output reg shrinks_40;
    output reg shrinks_41;
    output reg shrinks_42;
    output reg shrinks_43;
    output reg shrinks_44;
    output reg shrinks_45;
    output reg shrinks_46;
    output reg shrinks_47;
    output reg shrinks_48;
    output reg shrinks_49;
    output reg shrinks_50;
    output reg shrinks_51;
    output reg shrinks_52;
    output reg shrinks_53;
    output reg shrinks_54;
    output reg shrinks_55;
    output reg shrinks_56;
    output reg shrinks_57;
    output reg shrinks_58;
    output reg shrinks_59;
    output reg shrinks_60;
    output reg shrinks_61;
    output reg shrinks_62;
    output reg shrinks_63;
    output reg shrinks_64;
    output reg shrinks_65;
    output reg shrinks_66;
    output reg shrinks_67;
    output reg shrinks_68;
    output reg shrinks_69;
    output reg shrinks_70;
    output reg shrinks_71;
    output reg shrinks_72;
    output reg shrinks_73;
    output reg shrinks_74;
    output reg shrinks_75;
    output reg shrinks_76;
    output reg shrinks_77;
    output reg shrinks_78;
    output reg shrinks_79;
    output reg shrinks_80;
    output reg fails_0;
    output reg fails_1;
    output reg fails_2;
    output reg fails_3;
    output reg fails_4;
    output reg fails_5;
    output reg fails_6;
    output reg fails_7;
    output reg fails_8;
    output reg fails_9;
    output reg fails_10;
    output reg fails_11;
    output reg fails_12;
    output reg fails_13;
    output reg fails_14;
    output reg fails_15;
    output reg fails_16;
    output reg fails_17;
    output reg fails_18;
    output reg fails_19;
    output reg fails_20;
    output reg fails_21;
    output reg fails_22;
    output reg fails_23;
    output reg fails_24;
    output reg fails_25;
    output reg fails_26;
    output reg fails_27;
    output reg fails_28;
    output reg fails_29;
    output reg fails_30;
    output reg fails_31;
    output reg fails_32;
    output reg fails_33;
    output reg fails_34;
    output reg fails_35;
    output reg fails_36;
    output reg fails_37;
    output reg fails_38;
    output reg fails_39;
    output reg fails_40;
    output reg fails_41;
    output reg fails_42;
    output reg fails_43;
    output reg fails_44;
    output reg fails_45;
    output reg fails_46;
    output reg fails_47;
    output reg fails_48;
    output reg fails_49;
    output reg fails_50;
    output reg fails_51;
    output reg fails_52;
    output reg fails_53;
    output reg fails_54;
    output reg fails_55;
    output reg fails_56;
    output reg fails_57;
    output reg fails_58;
    output reg fails_59;
    output reg fails_60;
    output reg fails_61;
    output reg fails_62;
    output reg fails_63;
    output reg fails_64;
    output reg fails_65;
    output reg fails_66;
    output reg fails_67;
    output reg fails_68;
    output reg fails_69;
    output reg fails_70;
    output reg fails_71;
    output reg fails_72;
    output reg fails_73;
    output reg fails_74;
    output reg fails_75;
    output reg fails_76;
    output reg fails_77;
    output reg fails_78;
    output reg fails_79;
    output reg fails_80;

    // Stub signals
    wire [8:0] choices_0_more_than;
    wire choices_0_reached;
    wire [8:0] choices_1_more_than;
    wire choices_1_reached;
    wire [8:0] choices_2_more_than;
    wire choices_2_reached;
    wire [8:0] choices_3_more_than;
    wire choices_3_reached;
    wire [8:0] choices_4_more_than;
    wire choices_4_reached;
    wire [8:0] choices_5_more_than;
    wire choices_5_reached;
    wire [8:0] choices_6_more_than;
    wire choices_6_reached;
    wire [8:0] choices_7_more_than;
    wire choices_7_reached;
    wire [8:0] choices_8_more_than;
    wire choices_8_reached;
    wire [8:0] choices_9_more_than;
    wire choices_9_reached;
    wire [8:0] choices_10_more_than;
    wire choices_10_reached;
    wire [8:0] choices_11_more_than;
    wire choices_11_reached;
    wire [8:0] choices_12_more_than;
    wire choices_12_reached;
    wire [8:0] choices_13_more_than;
    wire choices_13_reached;
    wire [8:0] choices_14_more_than;
    wire choices_14_reached;
    wire [8:0] choices_15_more_than;
    wire choices_15_reached;
    wire [8:0] choices_16_more_than;
    wire choices_16_reached;
    wire [8:0] choices_17_more_than;
    wire choices_17_reached;
    wire [8:0] choices_18_more_than;
    wire choices_18_reached;
    wire [8:0] choices_19_more_than;
    wire choices_19_reached;
    wire [8:0] choices_20_more_than;
    wire choices_20_reached;
    wire [8:0] choices_21_more_than;
    wire choices_21_reached;
    wire [8:0] choices_22_more_than;
    wire choices_22_reached;
    wire [8:0] choices_23_more_than;
    wire choices_23_reached;
    wire [8:0] choices_24_more_than;
    wire choices_24_reached;
    wire [8:0] choices_25_more_than;
    wire choices_25_reached;
    wire [8:0] choices_26_more_than;
    wire choices_26_reached;
    wire [8:0] choices_27_more_than;
    wire choices_27_reached;
    wire [8:0] choices_28_more_than;
    wire choices_28_reached;
    wire [8:0] choices_29_more_than;
    wire choices_29_reached;
    wire [8:0] choices_30_more_than;
    wire choices_30_reached;
    wire [8:0] choices_31_more_than;
    wire choices_31_reached;
    wire [8:0] choices_32_more_than;
    wire choices_32_reached;
    wire [8:0] choices_33_more_than;
    wire choices_33_reached;
    wire [8:0] choices_34_more_than;
    wire choices_34_reached;
    wire [8:0] choices_35_more_than;
    wire choices_35_reached;
    wire [8:0] choices_36_more_than;
    wire choices_36_reached;
    wire [8:0] choices_37_more_than;
    wire choices_37_reached;
    wire [8:0] choices_38_more_than;
    wire choices_38_reached;
    wire [8:0] choices_39_more_than;
    wire choices_39_reached;
    wire [8:0] choices_40_more_than;
    wire choices_40_reached;
    wire [8:0] choices_41_more_than;
    wire choices_41_reached;
    wire [8:0] choices_42_more_than;
    wire choices_42_reached;
    wire [8:0] choices_43_more_than;
    wire choices_43_reached;
    wire [8:0] choices_44_more_than;
    wire choices_44_reached;
    wire [8:0] choices_45_more_than;
    wire choices_45_reached;
    wire [8:0] choices_46_more_than;
    wire choices_46_reached;
    wire [8:0] choices_47_more_than;
    wire choices_47_reached;
    wire [8:0] choices_48_more_than;
    wire choices_48_reached;
    wire [8:0] choices_49_more_than;
    wire choices_49_reached;
    wire [8:0] choices_50_more_than;
    wire choices_50_reached;
    wire [8:0] choices_51_more_than;
    wire choices_51_reached;
    wire [8:0] choices_52_more_than;
    wire choices_52_reached;
    wire [8:0] choices_53_more_than;
    wire choices_53_reached;
    wire [8:0] choices_54_more_than;
    wire choices_54_reached;
    wire [8:0] choices_55_more_than;
    wire choices_55_reached;
    wire [8:0] choices_56_more_than;
    wire choices_56_reached;
    wire [8:0] choices_57_more_than;
    wire choices_57_reached;
    wire [8:0] choices_58_more_than;
    wire choices_58_reached;
    wire [8:0] choices_59_more_than;
    wire choices_59_reached;
    wire [8:0] choices_60_more_than;
    wire choices_60_reached;
    wire [8:0] choices_61_more_than;
    wire choices_61_reached;
    wire [8:0] choices_62_more_than;
    wire choices_62_reached;
    wire [8:0] choices_63_more_than;
    wire choices_63_reached;
    wire [8:0] choices_64_more_than;
    wire choices_64_reached;
    wire [8:0] choices_65_more_than;
    wire choices_65_reached;
    wire [8:0] choices_66_more_than;
    wire choices_66_reached;
    wire [8:0] choices_67_more_than;
    wire choices_67_reached;
    wire [8:0] choices_68_more_than;
    wire choices_68_reached;
    wire [8:0] choices_69_more_than;
    wire choices_69_reached;
    wire [8:0] choices_70_more_than;
    wire choices_70_reached;
    wire [8:0] choices_71_more_than;
    wire choices_71_reached;
    wire [8:0] choices_72_more_than;
    wire choices_72_reached;
    wire [8:0] choices_73_more_than;
    wire choices_73_reached;
    wire [8:0] choices_74_more_than;
    wire choices_74_reached;
    wire [8:0] choices_75_more_than;
    wire choices_75_reached;
    wire [8:0] choices_76_more_than;
    wire choices_76_reached;
    wire [8:0] choices_77_more_than;
    wire choices_77_reached;
    wire [8:0] choices_78_more_than;
    wire choices_78_reached;
    wire [8:0] choices_79_more_than;
    wire choices_79_reached;
    wire [8:0] choices_80_more_than;
    wire choices_80_reached;
    reg [8:0] claims_placed_0;
    reg [8:0] claims_placed_1;
    reg [8:0] claims_placed_2;
    reg [8:0] claims_placed_3;
    reg [8:0] claims_placed_4;
    reg [8:0] claims_placed_5;
    reg [8:0] claims_placed_6;
    reg [8:0] claims_placed_7;
    reg [8:0] claims_placed_8;
    reg [8:0] claims_placed_9;
    reg [8:0] claims_placed_10;
    reg [8:0] claims_placed_11;
    reg [8:0] claims_placed_12;
    reg [8:0] claims_placed_13;
    reg [8:0] claims_placed_14;
    reg [8:0] claims_placed_15;
    reg [8:0] claims_placed_16;
    reg [8:0] claims_placed_17;
    reg [8:0] claims_placed_18;
    reg [8:0] claims_placed_19;
    reg [8:0] claims_placed_20;
    reg [8:0] claims_placed_21;
    reg [8:0] claims_placed_22;
    reg [8:0] claims_placed_23;
    reg [8:0] claims_placed_24;
    reg [8:0] claims_placed_25;
    reg [8:0] claims_placed_26;
    reg [8:0] claims_placed_27;
    reg [8:0] claims_placed_28;
    reg [8:0] claims_placed_29;
    reg [8:0] claims_placed_30;
    reg [8:0] claims_placed_31;
    reg [8:0] claims_placed_32;
    reg [8:0] claims_placed_33;
    reg [8:0] claims_placed_34;
    reg [8:0] claims_placed_35;
    reg [8:0] claims_placed_36;
    reg [8:0] claims_placed_37;
    reg [8:0] claims_placed_38;
    reg [8:0] claims_placed_39;
    reg [8:0] claims_placed_40;
    reg [8:0] claims_placed_41;
    reg [8:0] claims_placed_42;
    reg [8:0] claims_placed_43;
    reg [8:0] claims_placed_44;
    reg [8:0] claims_placed_45;
    reg [8:0] claims_placed_46;
    reg [8:0] claims_placed_47;
    reg [8:0] claims_placed_48;
    reg [8:0] claims_placed_49;
    reg [8:0] claims_placed_50;
    reg [8:0] claims_placed_51;
    reg [8:0] claims_placed_52;
    reg [8:0] claims_placed_53;
    reg [8:0] claims_placed_54;
    reg [8:0] claims_placed_55;
    reg [8:0] claims_placed_56;
    reg [8:0] claims_placed_57;
    reg [8:0] claims_placed_58;
    reg [8:0] claims_placed_59;
    reg [8:0] claims_placed_60;
    reg [8:0] claims_placed_61;
    reg [8:0] claims_placed_62;
    reg [8:0] claims_placed_63;
    reg [8:0] claims_placed_64;
    reg [8:0] claims_placed_65;
    reg [8:0] claims_placed_66;
    reg [8:0] claims_placed_67;
    reg [8:0] claims_placed_68;
    reg [8:0] claims_placed_69;
    reg [8:0] claims_placed_70;
    reg [8:0] claims_placed_71;
    reg [8:0] claims_placed_72;
    reg [8:0] claims_placed_73;
    reg [8:0] claims_placed_74;
    reg [8:0] claims_placed_75;
    reg [8:0] claims_placed_76;
    reg [8:0] claims_placed_77;
    reg [8:0] claims_placed_78;
    reg [8:0] claims_placed_79;
    reg [8:0] claims_placed_80;
    wire [8:0] claims_claimed_0;
    wire [8:0] claims_claimed_1;
    wire [8:0] claims_claimed_2;
    wire [8:0] claims_claimed_3;
    wire [8:0] claims_claimed_4;
    wire [8:0] claims_claimed_5;
    wire [8:0] claims_claimed_6;
    wire [8:0] claims_claimed_7;
    wire [8:0] claims_claimed_8;
    wire [8:0] claims_claimed_9;
    wire [8:0] claims_claimed_10;
    wire [8:0] claims_claimed_11;
    wire [8:0] claims_claimed_12;
    wire [8:0] claims_claimed_13;
    wire [8:0] claims_claimed_14;
    wire [8:0] claims_claimed_15;
    wire [8:0] claims_claimed_16;
    wire [8:0] claims_claimed_17;
    wire [8:0] claims_claimed_18;
    wire [8:0] claims_claimed_19;
    wire [8:0] claims_claimed_20;
    wire [8:0] claims_claimed_21;
    wire [8:0] claims_claimed_22;
    wire [8:0] claims_claimed_23;
    wire [8:0] claims_claimed_24;
    wire [8:0] claims_claimed_25;
    wire [8:0] claims_claimed_26;
    wire [8:0] claims_claimed_27;
    wire [8:0] claims_claimed_28;
    wire [8:0] claims_claimed_29;
    wire [8:0] claims_claimed_30;
    wire [8:0] claims_claimed_31;
    wire [8:0] claims_claimed_32;
    wire [8:0] claims_claimed_33;
    wire [8:0] claims_claimed_34;
    wire [8:0] claims_claimed_35;
    wire [8:0] claims_claimed_36;
    wire [8:0] claims_claimed_37;
    wire [8:0] claims_claimed_38;
    wire [8:0] claims_claimed_39;
    wire [8:0] claims_claimed_40;
    wire [8:0] claims_claimed_41;
    wire [8:0] claims_claimed_42;
    wire [8:0] claims_claimed_43;
    wire [8:0] claims_claimed_44;
    wire [8:0] claims_claimed_45;
    wire [8:0] claims_claimed_46;
    wire [8:0] claims_claimed_47;
    wire [8:0] claims_claimed_48;
    wire [8:0] claims_claimed_49;
    wire [8:0] claims_claimed_50;
    wire [8:0] claims_claimed_51;
    wire [8:0] claims_claimed_52;
    wire [8:0] claims_claimed_53;
    wire [8:0] claims_locked_0;
    wire [8:0] claims_locked_1;
    wire [8:0] claims_locked_2;
    wire [8:0] claims_locked_3;
    wire [8:0] claims_locked_4;
    wire [8:0] claims_locked_5;
    wire [8:0] claims_locked_6;
    wire [8:0] claims_locked_7;
    wire [8:0] claims_locked_8;
    wire [8:0] claims_locked_9;
    wire [8:0] claims_locked_10;
    wire [8:0] claims_locked_11;
    wire [8:0] claims_locked_12;
    wire [8:0] claims_locked_13;
    wire [8:0] claims_locked_14;
    wire [8:0] claims_locked_15;
    wire [8:0] claims_locked_16;
    wire [8:0] claims_locked_17;
    wire [8:0] claims_locked_18;
    wire [8:0] claims_locked_19;
    wire [8:0] claims_locked_20;
    wire [8:0] claims_locked_21;
    wire [8:0] claims_locked_22;
    wire [8:0] claims_locked_23;
    wire [8:0] claims_locked_24;
    wire [8:0] claims_locked_25;
    wire [8:0] claims_locked_26;
    wire [8:0] claims_locked_27;
    wire [8:0] claims_locked_28;
    wire [8:0] claims_locked_29;
    wire [8:0] claims_locked_30;
    wire [8:0] claims_locked_31;
    wire [8:0] claims_locked_32;
    wire [8:0] claims_locked_33;
    wire [8:0] claims_locked_34;
    wire [8:0] claims_locked_35;
    wire [8:0] claims_locked_36;
    wire [8:0] claims_locked_37;
    wire [8:0] claims_locked_38;
    wire [8:0] claims_locked_39;
    wire [8:0] claims_locked_40;
    wire [8:0] claims_locked_41;
    wire [8:0] claims_locked_42;
    wire [8:0] claims_locked_43;
    wire [8:0] claims_locked_44;
    wire [8:0] claims_locked_45;
    wire [8:0] claims_locked_46;
    wire [8:0] claims_locked_47;
    wire [8:0] claims_locked_48;
    wire [8:0] claims_locked_49;
    wire [8:0] claims_locked_50;
    wire [8:0] claims_locked_51;
    wire [8:0] claims_locked_52;
    wire [8:0] claims_locked_53;
    wire [8:0] fill_0_more_than;
    wire fill_0_reached;
    wire [8:0] fill_1_more_than;
    wire fill_1_reached;
    wire [8:0] fill_2_more_than;
    wire fill_2_reached;
    wire [8:0] fill_3_more_than;
    wire fill_3_reached;
    wire [8:0] fill_4_more_than;
    wire fill_4_reached;
    wire [8:0] fill_5_more_than;
    wire fill_5_reached;
    wire [8:0] fill_6_more_than;
    wire fill_6_reached;
    wire [8:0] fill_7_more_than;
    wire fill_7_reached;
    wire [8:0] fill_8_more_than;
    wire fill_8_reached;
    wire [8:0] fill_9_more_than;
    wire fill_9_reached;
    wire [8:0] fill_10_more_than;
    wire fill_10_reached;
    wire [8:0] fill_11_more_than;
    wire fill_11_reached;
    wire [8:0] fill_12_more_than;
    wire fill_12_reached;
    wire [8:0] fill_13_more_than;
    wire fill_13_reached;
    wire [8:0] fill_14_more_than;
    wire fill_14_reached;
    wire [8:0] fill_15_more_than;
    wire fill_15_reached;
    wire [8:0] fill_16_more_than;
    wire fill_16_reached;
    wire [8:0] fill_17_more_than;
    wire fill_17_reached;
    wire [8:0] fill_18_more_than;
    wire fill_18_reached;
    wire [8:0] fill_19_more_than;
    wire fill_19_reached;
    wire [8:0] fill_20_more_than;
    wire fill_20_reached;
    wire [8:0] fill_21_more_than;
    wire fill_21_reached;
    wire [8:0] fill_22_more_than;
    wire fill_22_reached;
    wire [8:0] fill_23_more_than;
    wire fill_23_reached;
    wire [8:0] fill_24_more_than;
    wire fill_24_reached;
    wire [8:0] fill_25_more_than;
    wire fill_25_reached;
    wire [8:0] fill_26_more_than;
    wire fill_26_reached;
    wire [8:0] fill_27_more_than;
    wire fill_27_reached;
    wire [8:0] fill_28_more_than;
    wire fill_28_reached;
    wire [8:0] fill_29_more_than;
    wire fill_29_reached;
    wire [8:0] fill_30_more_than;
    wire fill_30_reached;
    wire [8:0] fill_31_more_than;
    wire fill_31_reached;
    wire [8:0] fill_32_more_than;
    wire fill_32_reached;
    wire [8:0] fill_33_more_than;
    wire fill_33_reached;
    wire [8:0] fill_34_more_than;
    wire fill_34_reached;
    wire [8:0] fill_35_more_than;
    wire fill_35_reached;
    wire [8:0] fill_36_more_than;
    wire fill_36_reached;
    wire [8:0] fill_37_more_than;
    wire fill_37_reached;
    wire [8:0] fill_38_more_than;
    wire fill_38_reached;
    wire [8:0] fill_39_more_than;
    wire fill_39_reached;
    wire [8:0] fill_40_more_than;
    wire fill_40_reached;
    wire [8:0] fill_41_more_than;
    wire fill_41_reached;
    wire [8:0] fill_42_more_than;
    wire fill_42_reached;
    wire [8:0] fill_43_more_than;
    wire fill_43_reached;
    wire [8:0] fill_44_more_than;
    wire fill_44_reached;
    wire [8:0] fill_45_more_than;
    wire fill_45_reached;
    wire [8:0] fill_46_more_than;
    wire fill_46_reached;
    wire [8:0] fill_47_more_than;
    wire fill_47_reached;
    wire [8:0] fill_48_more_than;
    wire fill_48_reached;
    wire [8:0] fill_49_more_than;
    wire fill_49_reached;
    wire [8:0] fill_50_more_than;
    wire fill_50_reached;
    wire [8:0] fill_51_more_than;
    wire fill_51_reached;
    wire [8:0] fill_52_more_than;
    wire fill_52_reached;
    wire [8:0] fill_53_more_than;
    wire fill_53_reached;
    wire [8:0] forces_forced_0;
    wire [8:0] forces_forced_1;
    wire [8:0] forces_forced_2;
    wire [8:0] forces_forced_3;
    wire [8:0] forces_forced_4;
    wire [8:0] forces_forced_5;
    wire [8:0] forces_forced_6;
    wire [8:0] forces_forced_7;
    wire [8:0] forces_forced_8;
    wire [8:0] forces_forced_9;
    wire [8:0] forces_forced_10;
    wire [8:0] forces_forced_11;
    wire [8:0] forces_forced_12;
    wire [8:0] forces_forced_13;
    wire [8:0] forces_forced_14;
    wire [8:0] forces_forced_15;
    wire [8:0] forces_forced_16;
    wire [8:0] forces_forced_17;
    wire [8:0] forces_forced_18;
    wire [8:0] forces_forced_19;
    wire [8:0] forces_forced_20;
    wire [8:0] forces_forced_21;
    wire [8:0] forces_forced_22;
    wire [8:0] forces_forced_23;
    wire [8:0] forces_forced_24;
    wire [8:0] forces_forced_25;
    wire [8:0] forces_forced_26;
    wire [8:0] forces_forced_27;
    wire [8:0] forces_forced_28;
    wire [8:0] forces_forced_29;
    wire [8:0] forces_forced_30;
    wire [8:0] forces_forced_31;
    wire [8:0] forces_forced_32;
    wire [8:0] forces_forced_33;
    wire [8:0] forces_forced_34;
    wire [8:0] forces_forced_35;
    wire [8:0] forces_forced_36;
    wire [8:0] forces_forced_37;
    wire [8:0] forces_forced_38;
    wire [8:0] forces_forced_39;
    wire [8:0] forces_forced_40;
    wire [8:0] forces_forced_41;
    wire [8:0] forces_forced_42;
    wire [8:0] forces_forced_43;
    wire [8:0] forces_forced_44;
    wire [8:0] forces_forced_45;
    wire [8:0] forces_forced_46;
    wire [8:0] forces_forced_47;
    wire [8:0] forces_forced_48;
    wire [8:0] forces_forced_49;
    wire [8:0] forces_forced_50;
    wire [8:0] forces_forced_51;
    wire [8:0] forces_forced_52;
    wire [8:0] forces_forced_53;
    wire [8:0] forces_forced_54;
    wire [8:0] forces_forced_55;
    wire [8:0] forces_forced_56;
    wire [8:0] forces_forced_57;
    wire [8:0] forces_forced_58;
    wire [8:0] forces_forced_59;
    wire [8:0] forces_forced_60;
    wire [8:0] forces_forced_61;
    wire [8:0] forces_forced_62;
    wire [8:0] forces_forced_63;
    wire [8:0] forces_forced_64;
    wire [8:0] forces_forced_65;
    wire [8:0] forces_forced_66;
    wire [8:0] forces_forced_67;
    wire [8:0] forces_forced_68;
    wire [8:0] forces_forced_69;
    wire [8:0] forces_forced_70;
    wire [8:0] forces_forced_71;
    wire [8:0] forces_forced_72;
    wire [8:0] forces_forced_73;
    wire [8:0] forces_forced_74;
    wire [8:0] forces_forced_75;
    wire [8:0] forces_forced_76;
    wire [8:0] forces_forced_77;
    wire [8:0] forces_forced_78;
    wire [8:0] forces_forced_79;
    wire [8:0] forces_forced_80;
    wire [8:0] owners_0_more_than;
    wire owners_0_reached;
    wire [8:0] owners_1_more_than;
    wire owners_1_reached;
    wire [8:0] owners_2_more_than;
    wire owners_2_reached;
    wire [8:0] owners_3_more_than;
    wire owners_3_reached;
    wire [8:0] owners_4_more_than;
    wire owners_4_reached;
    wire [8:0] owners_5_more_than;
    wire owners_5_reached;
    wire [8:0] owners_6_more_than;
    wire owners_6_reached;
    wire [8:0] owners_7_more_than;
    wire owners_7_reached;
    wire [8:0] owners_8_more_than;
    wire owners_8_reached;
    wire [8:0] owners_9_more_than;
    wire owners_9_reached;
    wire [8:0] owners_10_more_than;
    wire owners_10_reached;
    wire [8:0] owners_11_more_than;
    wire owners_11_reached;
    wire [8:0] owners_12_more_than;
    wire owners_12_reached;
    wire [8:0] owners_13_more_than;
    wire owners_13_reached;
    wire [8:0] owners_14_more_than;
    wire owners_14_reached;
    wire [8:0] owners_15_more_than;
    wire owners_15_reached;
    wire [8:0] owners_16_more_than;
    wire owners_16_reached;
    wire [8:0] owners_17_more_than;
    wire owners_17_reached;
    wire [8:0] owners_18_more_than;
    wire owners_18_reached;
    wire [8:0] owners_19_more_than;
    wire owners_19_reached;
    wire [8:0] owners_20_more_than;
    wire owners_20_reached;
    wire [8:0] owners_21_more_than;
    wire owners_21_reached;
    wire [8:0] owners_22_more_than;
    wire owners_22_reached;
    wire [8:0] owners_23_more_than;
    wire owners_23_reached;
    wire [8:0] owners_24_more_than;
    wire owners_24_reached;
    wire [8:0] owners_25_more_than;
    wire owners_25_reached;
    wire [8:0] owners_26_more_than;
    wire owners_26_reached;
    wire [8:0] owners_27_more_than;
    wire owners_27_reached;
    wire [8:0] owners_28_more_than;
    wire owners_28_reached;
    wire [8:0] owners_29_more_than;
    wire owners_29_reached;
    wire [8:0] owners_30_more_than;
    wire owners_30_reached;
    wire [8:0] owners_31_more_than;
    wire owners_31_reached;
    wire [8:0] owners_32_more_than;
    wire owners_32_reached;
    wire [8:0] owners_33_more_than;
    wire owners_33_reached;
    wire [8:0] owners_34_more_than;
    wire owners_34_reached;
    wire [8:0] owners_35_more_than;
    wire owners_35_reached;
    wire [8:0] owners_36_more_than;
    wire owners_36_reached;
    wire [8:0] owners_37_more_than;
    wire owners_37_reached;
    wire [8:0] owners_38_more_than;
    wire owners_38_reached;
    wire [8:0] owners_39_more_than;
    wire owners_39_reached;
    wire [8:0] owners_40_more_than;
    wire owners_40_reached;
    wire [8:0] owners_41_more_than;
    wire owners_41_reached;
    wire [8:0] owners_42_more_than;
    wire owners_42_reached;
    wire [8:0] owners_43_more_than;
    wire owners_43_reached;
    wire [8:0] owners_44_more_than;
    wire owners_44_reached;
    wire [8:0] owners_45_more_than;
    wire owners_45_reached;
    wire [8:0] owners_46_more_than;
    wire owners_46_reached;
    wire [8:0] owners_47_more_than;
    wire owners_47_reached;
    wire [8:0] owners_48_more_than;
    wire owners_48_reached;
    wire [8:0] owners_49_more_than;
    wire owners_49_reached;
    wire [8:0] owners_50_more_than;
    wire owners_50_reached;
    wire [8:0] owners_51_more_than;
    wire owners_51_reached;
    wire [8:0] owners_52_more_than;
    wire owners_52_reached;
    wire [8:0] owners_53_more_than;
    wire owners_53_reached;
    wire [8:0] owners_54_more_than;
    wire owners_54_reached;
    wire [8:0] owners_55_more_than;
    wire owners_55_reached;
    wire [8:0] owners_56_more_than;
    wire owners_56_reached;
    wire [8:0] owners_57_more_than;
    wire owners_57_reached;
    wire [8:0] owners_58_more_than;
    wire owners_58_reached;
    wire [8:0] owners_59_more_than;
    wire owners_59_reached;
    wire [8:0] owners_60_more_than;
    wire owners_60_reached;
    wire [8:0] owners_61_more_than;
    wire owners_61_reached;
    wire [8:0] owners_62_more_than;
    wire owners_62_reached;
    wire [8:0] owners_63_more_than;
    wire owners_63_reached;
    wire [8:0] owners_64_more_than;
    wire owners_64_reached;
    wire [8:0] owners_65_more_than;
    wire owners_65_reached;
    wire [8:0] owners_66_more_than;
    wire owners_66_reached;
    wire [8:0] owners_67_more_than;
    wire owners_67_reached;
    wire [8:0] owners_68_more_than;
    wire owners_68_reached;
    wire [8:0] owners_69_more_than;
    wire owners_69_reached;
    wire [8:0] owners_70_more_than;
    wire owners_70_reached;
    wire [8:0] owners_71_more_than;
    wire owners_71_reached;
    wire [8:0] owners_72_more_than;
    wire owners_72_reached;
    wire [8:0] owners_73_more_than;
    wire owners_73_reached;
    wire [8:0] owners_74_more_than;
    wire owners_74_reached;
    wire [8:0] owners_75_more_than;
    wire owners_75_reached;
    wire [8:0] owners_76_more_than;
    wire owners_76_reached;
    wire [8:0] owners_77_more_than;
    wire owners_77_reached;
    wire [8:0] owners_78_more_than;
    wire owners_78_reached;
    wire [8:0] owners_79_more_than;
    wire owners_79_reached;
    wire [8:0] owners_80_more_than;
    wire owners_80_reached;
    reg rules_owned_0;
    reg rules_owned_1;
    reg rules_owned_2;
    reg rules_owned_3;
    reg rules_owned_4;
    reg rules_owned_5;
    reg rules_owned_6;
    reg rules_owned_7;
    reg rules_owned_8;
    reg rules_owned_9;
    reg rules_owned_10;
    reg rules_owned_11;
    reg rules_owned_12;
    reg rules_owned_13;
    reg rules_owned_14;
    reg rules_owned_15;
    reg rules_owned_16;
    reg rules_owned_17;
    reg rules_owned_18;
    reg rules_owned_19;
    reg rules_owned_20;
    reg rules_owned_21;
    reg rules_owned_22;
    reg rules_owned_23;
    reg rules_owned_24;
    reg rules_owned_25;
    reg rules_owned_26;
    reg rules_owned_27;
    reg rules_owned_28;
    reg rules_owned_29;
    reg rules_owned_30;
    reg rules_owned_31;
    reg rules_owned_32;
    reg rules_owned_33;
    reg rules_owned_34;
    reg rules_owned_35;
    reg rules_owned_36;
    reg rules_owned_37;
    reg rules_owned_38;
    reg rules_owned_39;
    reg rules_owned_40;
    reg rules_owned_41;
    reg rules_owned_42;
    reg rules_owned_43;
    reg rules_owned_44;
    reg rules_owned_45;
    reg rules_owned_46;
    reg rules_owned_47;
    reg rules_owned_48;
    reg rules_owned_49;
    reg rules_owned_50;
    reg rules_owned_51;
    reg rules_owned_52;
    reg rules_owned_53;
    reg rules_owned_54;
    reg rules_owned_55;
    reg rules_owned_56;
    reg rules_owned_57;
    reg rules_owned_58;
    reg rules_owned_59;
    reg rules_owned_60;
    reg rules_owned_61;
    reg rules_owned_62;
    reg rules_owned_63;
    reg rules_owned_64;
    reg rules_owned_65;
    reg rules_owned_66;
    reg rules_owned_67;
    reg rules_owned_68;
    reg rules_owned_69;
    reg rules_owned_70;
    reg rules_owned_71;
    reg rules_owned_72;
    reg rules_owned_73;
    reg rules_owned_74;
    reg rules_owned_75;
    reg rules_owned_76;
    reg rules_owned_77;
    reg rules_owned_78;
    reg rules_owned_79;
    reg rules_owned_80;
    wire [8:0] rules_kept_0;
    wire [8:0] rules_kept_1;
    wire [8:0] rules_kept_2;
    wire [8:0] rules_kept_3;
    wire [8:0] rules_kept_4;
    wire [8:0] rules_kept_5;
    wire [8:0] rules_kept_6;
    wire [8:0] rules_kept_7;
    wire [8:0] rules_kept_8;
    wire [8:0] rules_kept_9;
    wire [8:0] rules_kept_10;
    wire [8:0] rules_kept_11;
    wire [8:0] rules_kept_12;
    wire [8:0] rules_kept_13;
    wire [8:0] rules_kept_14;
    wire [8:0] rules_kept_15;
    wire [8:0] rules_kept_16;
    wire [8:0] rules_kept_17;
    wire [8:0] rules_kept_18;
    wire [8:0] rules_kept_19;
    wire [8:0] rules_kept_20;
    wire [8:0] rules_kept_21;
    wire [8:0] rules_kept_22;
    wire [8:0] rules_kept_23;
    wire [8:0] rules_kept_24;
    wire [8:0] rules_kept_25;
    wire [8:0] rules_kept_26;
    wire [8:0] rules_kept_27;
    wire [8:0] rules_kept_28;
    wire [8:0] rules_kept_29;
    wire [8:0] rules_kept_30;
    wire [8:0] rules_kept_31;
    wire [8:0] rules_kept_32;
    wire [8:0] rules_kept_33;
    wire [8:0] rules_kept_34;
    wire [8:0] rules_kept_35;
    wire [8:0] rules_kept_36;
    wire [8:0] rules_kept_37;
    wire [8:0] rules_kept_38;
    wire [8:0] rules_kept_39;
    wire [8:0] rules_kept_40;
    wire [8:0] rules_kept_41;
    wire [8:0] rules_kept_42;
    wire [8:0] rules_kept_43;
    wire [8:0] rules_kept_44;
    wire [8:0] rules_kept_45;
    wire [8:0] rules_kept_46;
    wire [8:0] rules_kept_47;
    wire [8:0] rules_kept_48;
    wire [8:0] rules_kept_49;
    wire [8:0] rules_kept_50;
    wire [8:0] rules_kept_51;
    wire [8:0] rules_kept_52;
    wire [8:0] rules_kept_53;
    wire [8:0] rules_kept_54;
    wire [8:0] rules_kept_55;
    wire [8:0] rules_kept_56;
    wire [8:0] rules_kept_57;
    wire [8:0] rules_kept_58;
    wire [8:0] rules_kept_59;
    wire [8:0] rules_kept_60;
    wire [8:0] rules_kept_61;
    wire [8:0] rules_kept_62;
    wire [8:0] rules_kept_63;
    wire [8:0] rules_kept_64;
    wire [8:0] rules_kept_65;
    wire [8:0] rules_kept_66;
    wire [8:0] rules_kept_67;
    wire [8:0] rules_kept_68;
    wire [8:0] rules_kept_69;
    wire [8:0] rules_kept_70;
    wire [8:0] rules_kept_71;
    wire [8:0] rules_kept_72;
    wire [8:0] rules_kept_73;
    wire [8:0] rules_kept_74;
    wire [8:0] rules_kept_75;
    wire [8:0] rules_kept_76;
    wire [8:0] rules_kept_77;
    wire [8:0] rules_kept_78;
    wire [8:0] rules_kept_79;
    wire [8:0] rules_kept_80;

    // Sub module instances
    sudoku_core_choices choices_0(
        .bits(candidates_0),
        .more_than(choices_0_more_than),
        .reached(choices_0_reached)
    );
    sudoku_core_choices choices_1(
        .bits(candidates_1),
        .more_than(choices_1_more_than),
        .reached(choices_1_reached)
    );
    sudoku_core_choices choices_2(
        .bits(candidates_2),
        .more_than(choices_2_more_than),
        .reached(choices_2_reached)
    );
    sudoku_core_choices choices_3(
        .bits(candidates_3),
        .more_than(choices_3_more_than),
        .reached(choices_3_reached)
    );
    sudoku_core_choices choices_4(
        .bits(candidates_4),
        .more_than(choices_4_more_than),
        .reached(choices_4_reached)
    );
    sudoku_core_choices choices_5(
        .bits(candidates_5),
        .more_than(choices_5_more_than),
        .reached(choices_5_reached)
    );
    sudoku_core_choices choices_6(
        .bits(candidates_6),
        .more_than(choices_6_more_than),
        .reached(choices_6_reached)
    );
    sudoku_core_choices choices_7(
        .bits(candidates_7),
        .more_than(choices_7_more_than),
        .reached(choices_7_reached)
    );
    sudoku_core_choices choices_8(
        .bits(candidates_8),
        .more_than(choices_8_more_than),
        .reached(choices_8_reached)
    );
    sudoku_core_choices choices_9(
        .bits(candidates_9),
        .more_than(choices_9_more_than),
        .reached(choices_9_reached)
    );
    sudoku_core_choices choices_10(
        .bits(candidates_10),
        .more_than(choices_10_more_than),
        .reached(choices_10_reached)
    );
    sudoku_core_choices choices_11(
        .bits(candidates_11),
        .more_than(choices_11_more_than),
        .reached(choices_11_reached)
    );
    sudoku_core_choices choices_12(
        .bits(candidates_12),
        .more_than(choices_12_more_than),
        .reached(choices_12_reached)
    );
    sudoku_core_choices choices_13(
        .bits(candidates_13),
        .more_than(choices_13_more_than),
        .reached(choices_13_reached)
    );
    sudoku_core_choices choices_14(
        .bits(candidates_14),
        .more_than(choices_14_more_than),
        .reached(choices_14_reached)
    );
    sudoku_core_choices choices_15(
        .bits(candidates_15),
        .more_than(choices_15_more_than),
        .reached(choices_15_reached)
    );
    sudoku_core_choices choices_16(
        .bits(candidates_16),
        .more_than(choices_16_more_than),
        .reached(choices_16_reached)
    );
    sudoku_core_choices choices_17(
        .bits(candidates_17),
        .more_than(choices_17_more_than),
        .reached(choices_17_reached)
    );
    sudoku_core_choices choices_18(
        .bits(candidates_18),
        .more_than(choices_18_more_than),
        .reached(choices_18_reached)
    );
    sudoku_core_choices choices_19(
        .bits(candidates_19),
        .more_than(choices_19_more_than),
        .reached(choices_19_reached)
    );
    sudoku_core_choices choices_20(
        .bits(candidates_20),
        .more_than(choices_20_more_than),
        .reached(choices_20_reached)
    );
    sudoku_core_choices choices_21(
        .bits(candidates_21),
        .more_than(choices_21_more_than),
        .reached(choices_21_reached)
    );
    sudoku_core_choices choices_22(
        .bits(candidates_22),
        .more_than(choices_22_more_than),
        .reached(choices_22_reached)
    );
    sudoku_core_choices choices_23(
        .bits(candidates_23),
        .more_than(choices_23_more_than),
        .reached(choices_23_reached)
    );
    sudoku_core_choices choices_24(
        .bits(candidates_24),
        .more_than(choices_24_more_than),
        .reached(choices_24_reached)
    );
    sudoku_core_choices choices_25(
        .bits(candidates_25),
        .more_than(choices_25_more_than),
        .reached(choices_25_reached)
    );
    sudoku_core_choices choices_26(
        .bits(candidates_26),
        .more_than(choices_26_more_than),
        .reached(choices_26_reached)
    );
    sudoku_core_choices choices_27(
        .bits(candidates_27),
        .more_than(choices_27_more_than),
        .reached(choices_27_reached)
    );
    sudoku_core_choices choices_28(
        .bits(candidates_28),
        .more_than(choices_28_more_than),
        .reached(choices_28_reached)
    );
    sudoku_core_choices choices_29(
        .bits(candidates_29),
        .more_than(choices_29_more_than),
        .reached(choices_29_reached)
    );
    sudoku_core_choices choices_30(
        .bits(candidates_30),
        .more_than(choices_30_more_than),
        .reached(choices_30_reached)
    );
    sudoku_core_choices choices_31(
        .bits(candidates_31),
        .more_than(choices_31_more_than),
        .reached(choices_31_reached)
    );
    sudoku_core_choices choices_32(
        .bits(candidates_32),
        .more_than(choices_32_more_than),
        .reached(choices_32_reached)
    );
    sudoku_core_choices choices_33(
        .bits(candidates_33),
        .more_than(choices_33_more_than),
        .reached(choices_33_reached)
    );
    sudoku_core_choices choices_34(
        .bits(candidates_34),
        .more_than(choices_34_more_than),
        .reached(choices_34_reached)
    );
    sudoku_core_choices choices_35(
        .bits(candidates_35),
        .more_than(choices_35_more_than),
        .reached(choices_35_reached)
    );
    sudoku_core_choices choices_36(
        .bits(candidates_36),
        .more_than(choices_36_more_than),
        .reached(choices_36_reached)
    );
    sudoku_core_choices choices_37(
        .bits(candidates_37),
        .more_than(choices_37_more_than),
        .reached(choices_37_reached)
    );
    sudoku_core_choices choices_38(
        .bits(candidates_38),
        .more_than(choices_38_more_than),
        .reached(choices_38_reached)
    );
    sudoku_core_choices choices_39(
        .bits(candidates_39),
        .more_than(choices_39_more_than),
        .reached(choices_39_reached)
    );
    sudoku_core_choices choices_40(
        .bits(candidates_40),
        .more_than(choices_40_more_than),
        .reached(choices_40_reached)
    );
    sudoku_core_choices choices_41(
        .bits(candidates_41),
        .more_than(choices_41_more_than),
        .reached(choices_41_reached)
    );
    sudoku_core_choices choices_42(
        .bits(candidates_42),
        .more_than(choices_42_more_than),
        .reached(choices_42_reached)
    );
    sudoku_core_choices choices_43(
        .bits(candidates_43),
        .more_than(choices_43_more_than),
        .reached(choices_43_reached)
    );
    sudoku_core_choices choices_44(
        .bits(candidates_44),
        .more_than(choices_44_more_than),
        .reached(choices_44_reached)
    );
    sudoku_core_choices choices_45(
        .bits(candidates_45),
        .more_than(choices_45_more_than),
        .reached(choices_45_reached)
    );
    sudoku_core_choices choices_46(
        .bits(candidates_46),
        .more_than(choices_46_more_than),
        .reached(choices_46_reached)
    );
    sudoku_core_choices choices_47(
        .bits(candidates_47),
        .more_than(choices_47_more_than),
        .reached(choices_47_reached)
    );
    sudoku_core_choices choices_48(
        .bits(candidates_48),
        .more_than(choices_48_more_than),
        .reached(choices_48_reached)
    );
    sudoku_core_choices choices_49(
        .bits(candidates_49),
        .more_than(choices_49_more_than),
        .reached(choices_49_reached)
    );
    sudoku_core_choices choices_50(
        .bits(candidates_50),
        .more_than(choices_50_more_than),
        .reached(choices_50_reached)
    );
    sudoku_core_choices choices_51(
        .bits(candidates_51),
        .more_than(choices_51_more_than),
        .reached(choices_51_reached)
    );
    sudoku_core_choices choices_52(
        .bits(candidates_52),
        .more_than(choices_52_more_than),
        .reached(choices_52_reached)
    );
    sudoku_core_choices choices_53(
        .bits(candidates_53),
        .more_than(choices_53_more_than),
        .reached(choices_53_reached)
    );
    sudoku_core_choices choices_54(
        .bits(candidates_54),
        .more_than(choices_54_more_than),
        .reached(choices_54_reached)
    );
    sudoku_core_choices choices_55(
        .bits(candidates_55),
        .more_than(choices_55_more_than),
        .reached(choices_55_reached)
    );
    sudoku_core_choices choices_56(
        .bits(candidates_56),
        .more_than(choices_56_more_than),
        .reached(choices_56_reached)
    );
    sudoku_core_choices choices_57(
        .bits(candidates_57),
        .more_than(choices_57_more_than),
        .reached(choices_57_reached)
    );
    sudoku_core_choices choices_58(
        .bits(candidates_58),
        .more_than(choices_58_more_than),
        .reached(choices_58_reached)
    );
    sudoku_core_choices choices_59(
        .bits(candidates_59),
        .more_than(choices_59_more_than),
        .reached(choices_59_reached)
    );
    sudoku_core_choices choices_60(
        .bits(candidates_60),
        .more_than(choices_60_more_than),
        .reached(choices_60_reached)
    );
    sudoku_core_choices choices_61(
        .bits(candidates_61),
        .more_than(choices_61_more_than),
        .reached(choices_61_reached)
    );
    sudoku_core_choices choices_62(
        .bits(candidates_62),
        .more_than(choices_62_more_than),
        .reached(choices_62_reached)
    );
    sudoku_core_choices choices_63(
        .bits(candidates_63),
        .more_than(choices_63_more_than),
        .reached(choices_63_reached)
    );
    sudoku_core_choices choices_64(
        .bits(candidates_64),
        .more_than(choices_64_more_than),
        .reached(choices_64_reached)
    );
    sudoku_core_choices choices_65(
        .bits(candidates_65),
        .more_than(choices_65_more_than),
        .reached(choices_65_reached)
    );
    sudoku_core_choices choices_66(
        .bits(candidates_66),
        .more_than(choices_66_more_than),
        .reached(choices_66_reached)
    );
    sudoku_core_choices choices_67(
        .bits(candidates_67),
        .more_than(choices_67_more_than),
        .reached(choices_67_reached)
    );
    sudoku_core_choices choices_68(
        .bits(candidates_68),
        .more_than(choices_68_more_than),
        .reached(choices_68_reached)
    );
    sudoku_core_choices choices_69(
        .bits(candidates_69),
        .more_than(choices_69_more_than),
        .reached(choices_69_reached)
    );
    sudoku_core_choices choices_70(
        .bits(candidates_70),
        .more_than(choices_70_more_than),
        .reached(choices_70_reached)
    );
    sudoku_core_choices choices_71(
        .bits(candidates_71),
        .more_than(choices_71_more_than),
        .reached(choices_71_reached)
    );
    sudoku_core_choices choices_72(
        .bits(candidates_72),
        .more_than(choices_72_more_than),
        .reached(choices_72_reached)
    );
    sudoku_core_choices choices_73(
        .bits(candidates_73),
        .more_than(choices_73_more_than),
        .reached(choices_73_reached)
    );
    sudoku_core_choices choices_74(
        .bits(candidates_74),
        .more_than(choices_74_more_than),
        .reached(choices_74_reached)
    );
    sudoku_core_choices choices_75(
        .bits(candidates_75),
        .more_than(choices_75_more_than),
        .reached(choices_75_reached)
    );
    sudoku_core_choices choices_76(
        .bits(candidates_76),
        .more_than(choices_76_more_than),
        .reached(choices_76_reached)
    );
    sudoku_core_choices choices_77(
        .bits(candidates_77),
        .more_than(choices_77_more_than),
        .reached(choices_77_reached)
    );
    sudoku_core_choices choices_78(
        .bits(candidates_78),
        .more_than(choices_78_more_than),
        .reached(choices_78_reached)
    );
    sudoku_core_choices choices_79(
        .bits(candidates_79),
        .more_than(choices_79_more_than),
        .reached(choices_79_reached)
    );
    sudoku_core_choices choices_80(
        .bits(candidates_80),
        .more_than(choices_80_more_than),
        .reached(choices_80_reached)
    );
    sudoku_core_claims claims(
        .candidates_0(candidates_0),
        .candidates_1(candidates_1),
        .candidates_2(candidates_2),
        .candidates_3(candidates_3),
        .candidates_4(candidates_4),
        .candidates_5(candidates_5),
        .candidates_6(candidates_6),
        .candidates_7(candidates_7),
        .candidates_8(candidates_8),
        .candidates_9(candidates_9),
        .candidates_10(candidates_10),
        .candidates_11(candidates_11),
        .candidates_12(candidates_12),
        .candidates_13(candidates_13),
        .candidates_14(candidates_14),
        .candidates_15(candidates_15),
        .candidates_16(candidates_16),
        .candidates_17(candidates_17),
        .candidates_18(candidates_18),
        .candidates_19(candidates_19),
        .candidates_20(candidates_20),
        .candidates_21(candidates_21),
        .candidates_22(candidates_22),
        .candidates_23(candidates_23),
        .candidates_24(candidates_24),
        .candidates_25(candidates_25),
        .candidates_26(candidates_26),
        .candidates_27(candidates_27),
        .candidates_28(candidates_28),
        .candidates_29(candidates_29),
        .candidates_30(candidates_30),
        .candidates_31(candidates_31),
        .candidates_32(candidates_32),
        .candidates_33(candidates_33),
        .candidates_34(candidates_34),
        .candidates_35(candidates_35),
        .candidates_36(candidates_36),
        .candidates_37(candidates_37),
        .candidates_38(candidates_38),
        .candidates_39(candidates_39),
        .candidates_40(candidates_40),
        .candidates_41(candidates_41),
        .candidates_42(candidates_42),
        .candidates_43(candidates_43),
        .candidates_44(candidates_44),
        .candidates_45(candidates_45),
        .candidates_46(candidates_46),
        .candidates_47(candidates_47),
        .candidates_48(candidates_48),
        .candidates_49(candidates_49),
        .candidates_50(candidates_50),
        .candidates_51(candidates_51),
        .candidates_52(candidates_52),
        .candidates_53(candidates_53),
        .candidates_54(candidates_54),
        .candidates_55(candidates_55),
        .candidates_56(candidates_56),
        .candidates_57(candidates_57),
        .candidates_58(candidates_58),
        .candidates_59(candidates_59),
        .candidates_60(candidates_60),
        .candidates_61(candidates_61),
        .candidates_62(candidates_62),
        .candidates_63(candidates_63),
        .candidates_64(candidates_64),
        .candidates_65(candidates_65),
        .candidates_66(candidates_66),
        .candidates_67(candidates_67),
        .candidates_68(candidates_68),
        .candidates_69(candidates_69),
        .candidates_70(candidates_70),
        .candidates_71(candidates_71),
        .candidates_72(candidates_72),
        .candidates_73(candidates_73),
        .candidates_74(candidates_74),
        .candidates_75(candidates_75),
        .candidates_76(candidates_76),
        .candidates_77(candidates_77),
        .candidates_78(candidates_78),
        .candidates_79(candidates_79),
        .candidates_80(candidates_80),
        .placed_0(claims_placed_0),
        .placed_1(claims_placed_1),
        .placed_2(claims_placed_2),
        .placed_3(claims_placed_3),
        .placed_4(claims_placed_4),
        .placed_5(claims_placed_5),
        .placed_6(claims_placed_6),
        .placed_7(claims_placed_7),
        .placed_8(claims_placed_8),
        .placed_9(claims_placed_9),
        .placed_10(claims_placed_10),
        .placed_11(claims_placed_11),
        .placed_12(claims_placed_12),
        .placed_13(claims_placed_13),
        .placed_14(claims_placed_14),
        .placed_15(claims_placed_15),
        .placed_16(claims_placed_16),
        .placed_17(claims_placed_17),
        .placed_18(claims_placed_18),
        .placed_19(claims_placed_19),
        .placed_20(claims_placed_20),
        .placed_21(claims_placed_21),
        .placed_22(claims_placed_22),
        .placed_23(claims_placed_23),
        .placed_24(claims_placed_24),
        .placed_25(claims_placed_25),
        .placed_26(claims_placed_26),
        .placed_27(claims_placed_27),
        .placed_28(claims_placed_28),
        .placed_29(claims_placed_29),
        .placed_30(claims_placed_30),
        .placed_31(claims_placed_31),
        .placed_32(claims_placed_32),
        .placed_33(claims_placed_33),
        .placed_34(claims_placed_34),
        .placed_35(claims_placed_35),
        .placed_36(claims_placed_36),
        .placed_37(claims_placed_37),
        .placed_38(claims_placed_38),
        .placed_39(claims_placed_39),
        .placed_40(claims_placed_40),
        .placed_41(claims_placed_41),
        .placed_42(claims_placed_42),
        .placed_43(claims_placed_43),
        .placed_44(claims_placed_44),
        .placed_45(claims_placed_45),
        .placed_46(claims_placed_46),
        .placed_47(claims_placed_47),
        .placed_48(claims_placed_48),
        .placed_49(claims_placed_49),
        .placed_50(claims_placed_50),
        .placed_51(claims_placed_51),
        .placed_52(claims_placed_52),
        .placed_53(claims_placed_53),
        .placed_54(claims_placed_54),
        .placed_55(claims_placed_55),
        .placed_56(claims_placed_56),
        .placed_57(claims_placed_57),
        .placed_58(claims_placed_58),
        .placed_59(claims_placed_59),
        .placed_60(claims_placed_60),
        .placed_61(claims_placed_61),
        .placed_62(claims_placed_62),
        .placed_63(claims_placed_63),
        .placed_64(claims_placed_64),
        .placed_65(claims_placed_65),
        .placed_66(claims_placed_66),
        .placed_67(claims_placed_67),
        .placed_68(claims_placed_68),
        .placed_69(claims_placed_69),
        .placed_70(claims_placed_70),
        .placed_71(claims_placed_71),
        .placed_72(claims_placed_72),
        .placed_73(claims_placed_73),
        .placed_74(claims_placed_74),
        .placed_75(claims_placed_75),
        .placed_76(claims_placed_76),
        .placed_77(claims_placed_77),
        .placed_78(claims_placed_78),
        .placed_79(claims_placed_79),
        .placed_80(claims_placed_80),
        .claimed_0(claims_claimed_0),
        .claimed_1(claims_claimed_1),
        .claimed_2(claims_claimed_2),
        .claimed_3(claims_claimed_3),
        .claimed_4(claims_claimed_4),
        .claimed_5(claims_claimed_5),
        .claimed_6(claims_claimed_6),
        .claimed_7(claims_claimed_7),
        .claimed_8(claims_claimed_8),
        .claimed_9(claims_claimed_9),
        .claimed_10(claims_claimed_10),
        .claimed_11(claims_claimed_11),
        .claimed_12(claims_claimed_12),
        .claimed_13(claims_claimed_13),
        .claimed_14(claims_claimed_14),
        .claimed_15(claims_claimed_15),
        .claimed_16(claims_claimed_16),
        .claimed_17(claims_claimed_17),
        .claimed_18(claims_claimed_18),
        .claimed_19(claims_claimed_19),
        .claimed_20(claims_claimed_20),
        .claimed_21(claims_claimed_21),
        .claimed_22(claims_claimed_22),
        .claimed_23(claims_claimed_23),
        .claimed_24(claims_claimed_24),
        .claimed_25(claims_claimed_25),
        .claimed_26(claims_claimed_26),
        .claimed_27(claims_claimed_27),
        .claimed_28(claims_claimed_28),
        .claimed_29(claims_claimed_29),
        .claimed_30(claims_claimed_30),
        .claimed_31(claims_claimed_31),
        .claimed_32(claims_claimed_32),
        .claimed_33(claims_claimed_33),
        .claimed_34(claims_claimed_34),
        .claimed_35(claims_claimed_35),
        .claimed_36(claims_claimed_36),
        .claimed_37(claims_claimed_37),
        .claimed_38(claims_claimed_38),
        .claimed_39(claims_claimed_39),
        .claimed_40(claims_claimed_40),
        .claimed_41(claims_claimed_41),
        .claimed_42(claims_claimed_42),
        .claimed_43(claims_claimed_43),
        .claimed_44(claims_claimed_44),
        .claimed_45(claims_claimed_45),
        .claimed_46(claims_claimed_46),
        .claimed_47(claims_claimed_47),
        .claimed_48(claims_claimed_48),
        .claimed_49(claims_claimed_49),
        .claimed_50(claims_claimed_50),
        .claimed_51(claims_claimed_51),
        .claimed_52(claims_claimed_52),
        .claimed_53(claims_claimed_53),
        .locked_0(claims_locked_0),
        .locked_1(claims_locked_1),
        .locked_2(claims_locked_2),
        .locked_3(claims_locked_3),
        .locked_4(claims_locked_4),
        .locked_5(claims_locked_5),
        .locked_6(claims_locked_6),
        .locked_7(claims_locked_7),
        .locked_8(claims_locked_8),
        .locked_9(claims_locked_9),
        .locked_10(claims_locked_10),
        .locked_11(claims_locked_11),
        .locked_12(claims_locked_12),
        .locked_13(claims_locked_13),
        .locked_14(claims_locked_14),
        .locked_15(claims_locked_15),
        .locked_16(claims_locked_16),
        .locked_17(claims_locked_17),
        .locked_18(claims_locked_18),
        .locked_19(claims_locked_19),
        .locked_20(claims_locked_20),
        .locked_21(claims_locked_21),
        .locked_22(claims_locked_22),
        .locked_23(claims_locked_23),
        .locked_24(claims_locked_24),
        .locked_25(claims_locked_25),
        .locked_26(claims_locked_26),
        .locked_27(claims_locked_27),
        .locked_28(claims_locked_28),
        .locked_29(claims_locked_29),
        .locked_30(claims_locked_30),
        .locked_31(claims_locked_31),
        .locked_32(claims_locked_32),
        .locked_33(claims_locked_33),
        .locked_34(claims_locked_34),
        .locked_35(claims_locked_35),
        .locked_36(claims_locked_36),
        .locked_37(claims_locked_37),
        .locked_38(claims_locked_38),
        .locked_39(claims_locked_39),
        .locked_40(claims_locked_40),
        .locked_41(claims_locked_41),
        .locked_42(claims_locked_42),
        .locked_43(claims_locked_43),
        .locked_44(claims_locked_44),
        .locked_45(claims_locked_45),
        .locked_46(claims_locked_46),
        .locked_47(claims_locked_47),
        .locked_48(claims_locked_48),
        .locked_49(claims_locked_49),
        .locked_50(claims_locked_50),
        .locked_51(claims_locked_51),
        .locked_52(claims_locked_52),
        .locked_53(claims_locked_53)
    );
    sudoku_core_choices fill_0(
        .bits(claims_locked_0),
        .more_than(fill_0_more_than),
        .reached(fill_0_reached)
    );
    sudoku_core_choices fill_1(
        .bits(claims_locked_1),
        .more_than(fill_1_more_than),
        .reached(fill_1_reached)
    );
    sudoku_core_choices fill_2(
        .bits(claims_locked_2),
        .more_than(fill_2_more_than),
        .reached(fill_2_reached)
    );
    sudoku_core_choices fill_3(
        .bits(claims_locked_3),
        .more_than(fill_3_more_than),
        .reached(fill_3_reached)
    );
    sudoku_core_choices fill_4(
        .bits(claims_locked_4),
        .more_than(fill_4_more_than),
        .reached(fill_4_reached)
    );
    sudoku_core_choices fill_5(
        .bits(claims_locked_5),
        .more_than(fill_5_more_than),
        .reached(fill_5_reached)
    );
    sudoku_core_choices fill_6(
        .bits(claims_locked_6),
        .more_than(fill_6_more_than),
        .reached(fill_6_reached)
    );
    sudoku_core_choices fill_7(
        .bits(claims_locked_7),
        .more_than(fill_7_more_than),
        .reached(fill_7_reached)
    );
    sudoku_core_choices fill_8(
        .bits(claims_locked_8),
        .more_than(fill_8_more_than),
        .reached(fill_8_reached)
    );
    sudoku_core_choices fill_9(
        .bits(claims_locked_9),
        .more_than(fill_9_more_than),
        .reached(fill_9_reached)
    );
    sudoku_core_choices fill_10(
        .bits(claims_locked_10),
        .more_than(fill_10_more_than),
        .reached(fill_10_reached)
    );
    sudoku_core_choices fill_11(
        .bits(claims_locked_11),
        .more_than(fill_11_more_than),
        .reached(fill_11_reached)
    );
    sudoku_core_choices fill_12(
        .bits(claims_locked_12),
        .more_than(fill_12_more_than),
        .reached(fill_12_reached)
    );
    sudoku_core_choices fill_13(
        .bits(claims_locked_13),
        .more_than(fill_13_more_than),
        .reached(fill_13_reached)
    );
    sudoku_core_choices fill_14(
        .bits(claims_locked_14),
        .more_than(fill_14_more_than),
        .reached(fill_14_reached)
    );
    sudoku_core_choices fill_15(
        .bits(claims_locked_15),
        .more_than(fill_15_more_than),
        .reached(fill_15_reached)
    );
    sudoku_core_choices fill_16(
        .bits(claims_locked_16),
        .more_than(fill_16_more_than),
        .reached(fill_16_reached)
    );
    sudoku_core_choices fill_17(
        .bits(claims_locked_17),
        .more_than(fill_17_more_than),
        .reached(fill_17_reached)
    );
    sudoku_core_choices fill_18(
        .bits(claims_locked_18),
        .more_than(fill_18_more_than),
        .reached(fill_18_reached)
    );
    sudoku_core_choices fill_19(
        .bits(claims_locked_19),
        .more_than(fill_19_more_than),
        .reached(fill_19_reached)
    );
    sudoku_core_choices fill_20(
        .bits(claims_locked_20),
        .more_than(fill_20_more_than),
        .reached(fill_20_reached)
    );
    sudoku_core_choices fill_21(
        .bits(claims_locked_21),
        .more_than(fill_21_more_than),
        .reached(fill_21_reached)
    );
    sudoku_core_choices fill_22(
        .bits(claims_locked_22),
        .more_than(fill_22_more_than),
        .reached(fill_22_reached)
    );
    sudoku_core_choices fill_23(
        .bits(claims_locked_23),
        .more_than(fill_23_more_than),
        .reached(fill_23_reached)
    );
    sudoku_core_choices fill_24(
        .bits(claims_locked_24),
        .more_than(fill_24_more_than),
        .reached(fill_24_reached)
    );
    sudoku_core_choices fill_25(
        .bits(claims_locked_25),
        .more_than(fill_25_more_than),
        .reached(fill_25_reached)
    );
    sudoku_core_choices fill_26(
        .bits(claims_locked_26),
        .more_than(fill_26_more_than),
        .reached(fill_26_reached)
    );
    sudoku_core_choices fill_27(
        .bits(claims_locked_27),
        .more_than(fill_27_more_than),
        .reached(fill_27_reached)
    );
    sudoku_core_choices fill_28(
        .bits(claims_locked_28),
        .more_than(fill_28_more_than),
        .reached(fill_28_reached)
    );
    sudoku_core_choices fill_29(
        .bits(claims_locked_29),
        .more_than(fill_29_more_than),
        .reached(fill_29_reached)
    );
    sudoku_core_choices fill_30(
        .bits(claims_locked_30),
        .more_than(fill_30_more_than),
        .reached(fill_30_reached)
    );
    sudoku_core_choices fill_31(
        .bits(claims_locked_31),
        .more_than(fill_31_more_than),
        .reached(fill_31_reached)
    );
    sudoku_core_choices fill_32(
        .bits(claims_locked_32),
        .more_than(fill_32_more_than),
        .reached(fill_32_reached)
    );
    sudoku_core_choices fill_33(
        .bits(claims_locked_33),
        .more_than(fill_33_more_than),
        .reached(fill_33_reached)
    );
    sudoku_core_choices fill_34(
        .bits(claims_locked_34),
        .more_than(fill_34_more_than),
        .reached(fill_34_reached)
    );
    sudoku_core_choices fill_35(
        .bits(claims_locked_35),
        .more_than(fill_35_more_than),
        .reached(fill_35_reached)
    );
    sudoku_core_choices fill_36(
        .bits(claims_locked_36),
        .more_than(fill_36_more_than),
        .reached(fill_36_reached)
    );
    sudoku_core_choices fill_37(
        .bits(claims_locked_37),
        .more_than(fill_37_more_than),
        .reached(fill_37_reached)
    );
    sudoku_core_choices fill_38(
        .bits(claims_locked_38),
        .more_than(fill_38_more_than),
        .reached(fill_38_reached)
    );
    sudoku_core_choices fill_39(
        .bits(claims_locked_39),
        .more_than(fill_39_more_than),
        .reached(fill_39_reached)
    );
    sudoku_core_choices fill_40(
        .bits(claims_locked_40),
        .more_than(fill_40_more_than),
        .reached(fill_40_reached)
    );
    sudoku_core_choices fill_41(
        .bits(claims_locked_41),
        .more_than(fill_41_more_than),
        .reached(fill_41_reached)
    );
    sudoku_core_choices fill_42(
        .bits(claims_locked_42),
        .more_than(fill_42_more_than),
        .reached(fill_42_reached)
    );
    sudoku_core_choices fill_43(
        .bits(claims_locked_43),
        .more_than(fill_43_more_than),
        .reached(fill_43_reached)
    );
    sudoku_core_choices fill_44(
        .bits(claims_locked_44),
        .more_than(fill_44_more_than),
        .reached(fill_44_reached)
    );
    sudoku_core_choices fill_45(
        .bits(claims_locked_45),
        .more_than(fill_45_more_than),
        .reached(fill_45_reached)
    );
    sudoku_core_choices fill_46(
        .bits(claims_locked_46),
        .more_than(fill_46_more_than),
        .reached(fill_46_reached)
    );
    sudoku_core_choices fill_47(
        .bits(claims_locked_47),
        .more_than(fill_47_more_than),
        .reached(fill_47_reached)
    );
    sudoku_core_choices fill_48(
        .bits(claims_locked_48),
        .more_than(fill_48_more_than),
        .reached(fill_48_reached)
    );
    sudoku_core_choices fill_49(
        .bits(claims_locked_49),
        .more_than(fill_49_more_than),
        .reached(fill_49_reached)
    );
    sudoku_core_choices fill_50(
        .bits(claims_locked_50),
        .more_than(fill_50_more_than),
        .reached(fill_50_reached)
    );
    sudoku_core_choices fill_51(
        .bits(claims_locked_51),
        .more_than(fill_51_more_than),
        .reached(fill_51_reached)
    );
    sudoku_core_choices fill_52(
        .bits(claims_locked_52),
        .more_than(fill_52_more_than),
        .reached(fill_52_reached)
    );
    sudoku_core_choices fill_53(
        .bits(claims_locked_53),
        .more_than(fill_53_more_than),
        .reached(fill_53_reached)
    );
    sudoku_core_forces forces(
        .claimed_0(claims_locked_0),
        .claimed_1(claims_locked_1),
        .claimed_2(claims_locked_2),
        .claimed_3(claims_locked_3),
        .claimed_4(claims_locked_4),
        .claimed_5(claims_locked_5),
        .claimed_6(claims_locked_6),
        .claimed_7(claims_locked_7),
        .claimed_8(claims_locked_8),
        .claimed_9(claims_locked_9),
        .claimed_10(claims_locked_10),
        .claimed_11(claims_locked_11),
        .claimed_12(claims_locked_12),
        .claimed_13(claims_locked_13),
        .claimed_14(claims_locked_14),
        .claimed_15(claims_locked_15),
        .claimed_16(claims_locked_16),
        .claimed_17(claims_locked_17),
        .claimed_18(claims_locked_18),
        .claimed_19(claims_locked_19),
        .claimed_20(claims_locked_20),
        .claimed_21(claims_locked_21),
        .claimed_22(claims_locked_22),
        .claimed_23(claims_locked_23),
        .claimed_24(claims_locked_24),
        .claimed_25(claims_locked_25),
        .claimed_26(claims_locked_26),
        .claimed_27(claims_locked_27),
        .claimed_28(claims_locked_28),
        .claimed_29(claims_locked_29),
        .claimed_30(claims_locked_30),
        .claimed_31(claims_locked_31),
        .claimed_32(claims_locked_32),
        .claimed_33(claims_locked_33),
        .claimed_34(claims_locked_34),
        .claimed_35(claims_locked_35),
        .claimed_36(claims_locked_36),
        .claimed_37(claims_locked_37),
        .claimed_38(claims_locked_38),
        .claimed_39(claims_locked_39),
        .claimed_40(claims_locked_40),
        .claimed_41(claims_locked_41),
        .claimed_42(claims_locked_42),
        .claimed_43(claims_locked_43),
        .claimed_44(claims_locked_44),
        .claimed_45(claims_locked_45),
        .claimed_46(claims_locked_46),
        .claimed_47(claims_locked_47),
        .claimed_48(claims_locked_48),
        .claimed_49(claims_locked_49),
        .claimed_50(claims_locked_50),
        .claimed_51(claims_locked_51),
        .claimed_52(claims_locked_52),
        .claimed_53(claims_locked_53),
        .forced_0(forces_forced_0),
        .forced_1(forces_forced_1),
        .forced_2(forces_forced_2),
        .forced_3(forces_forced_3),
        .forced_4(forces_forced_4),
        .forced_5(forces_forced_5),
        .forced_6(forces_forced_6),
        .forced_7(forces_forced_7),
        .forced_8(forces_forced_8),
        .forced_9(forces_forced_9),
        .forced_10(forces_forced_10),
        .forced_11(forces_forced_11),
        .forced_12(forces_forced_12),
        .forced_13(forces_forced_13),
        .forced_14(forces_forced_14),
        .forced_15(forces_forced_15),
        .forced_16(forces_forced_16),
        .forced_17(forces_forced_17),
        .forced_18(forces_forced_18),
        .forced_19(forces_forced_19),
        .forced_20(forces_forced_20),
        .forced_21(forces_forced_21),
        .forced_22(forces_forced_22),
        .forced_23(forces_forced_23),
        .forced_24(forces_forced_24),
        .forced_25(forces_forced_25),
        .forced_26(forces_forced_26),
        .forced_27(forces_forced_27),
        .forced_28(forces_forced_28),
        .forced_29(forces_forced_29),
        .forced_30(forces_forced_30),
        .forced_31(forces_forced_31),
        .forced_32(forces_forced_32),
        .forced_33(forces_forced_33),
        .forced_34(forces_forced_34),
        .forced_35(forces_forced_35),
        .forced_36(forces_forced_36),
        .forced_37(forces_forced_37),
        .forced_38(forces_forced_38),
        .forced_39(forces_forced_39),
        .forced_40(forces_forced_40),
        .forced_41(forces_forced_41),
        .forced_42(forces_forced_42),
        .forced_43(forces_forced_43),
        .forced_44(forces_forced_44),
        .forced_45(forces_forced_45),
        .forced_46(forces_forced_46),
        .forced_47(forces_forced_47),
        .forced_48(forces_forced_48),
        .forced_49(forces_forced_49),
        .forced_50(forces_forced_50),
        .forced_51(forces_forced_51),
        .forced_52(forces_forced_52),
        .forced_53(forces_forced_53),
        .forced_54(forces_forced_54),
        .forced_55(forces_forced_55),
        .forced_56(forces_forced_56),
        .forced_57(forces_forced_57),
        .forced_58(forces_forced_58),
        .forced_59(forces_forced_59),
        .forced_60(forces_forced_60),
        .forced_61(forces_forced_61),
        .forced_62(forces_forced_62),
        .forced_63(forces_forced_63),
        .forced_64(forces_forced_64),
        .forced_65(forces_forced_65),
        .forced_66(forces_forced_66),
        .forced_67(forces_forced_67),
        .forced_68(forces_forced_68),
        .forced_69(forces_forced_69),
        .forced_70(forces_forced_70),
        .forced_71(forces_forced_71),
        .forced_72(forces_forced_72),
        .forced_73(forces_forced_73),
        .forced_74(forces_forced_74),
        .forced_75(forces_forced_75),
        .forced_76(forces_forced_76),
        .forced_77(forces_forced_77),
        .forced_78(forces_forced_78),
        .forced_79(forces_forced_79),
        .forced_80(forces_forced_80)
    );
    sudoku_core_owners owners_0(
        .bits(forces_forced_0),
        .more_than(owners_0_more_than),
        .reached(owners_0_reached)
    );
    sudoku_core_owners owners_1(
        .bits(forces_forced_1),
        .more_than(owners_1_more_than),
        .reached(owners_1_reached)
    );
    sudoku_core_owners owners_2(
        .bits(forces_forced_2),
        .more_than(owners_2_more_than),
        .reached(owners_2_reached)
    );
    sudoku_core_owners owners_3(
        .bits(forces_forced_3),
        .more_than(owners_3_more_than),
        .reached(owners_3_reached)
    );
    sudoku_core_owners owners_4(
        .bits(forces_forced_4),
        .more_than(owners_4_more_than),
        .reached(owners_4_reached)
    );
    sudoku_core_owners owners_5(
        .bits(forces_forced_5),
        .more_than(owners_5_more_than),
        .reached(owners_5_reached)
    );
    sudoku_core_owners owners_6(
        .bits(forces_forced_6),
        .more_than(owners_6_more_than),
        .reached(owners_6_reached)
    );
    sudoku_core_owners owners_7(
        .bits(forces_forced_7),
        .more_than(owners_7_more_than),
        .reached(owners_7_reached)
    );
    sudoku_core_owners owners_8(
        .bits(forces_forced_8),
        .more_than(owners_8_more_than),
        .reached(owners_8_reached)
    );
    sudoku_core_owners owners_9(
        .bits(forces_forced_9),
        .more_than(owners_9_more_than),
        .reached(owners_9_reached)
    );
    sudoku_core_owners owners_10(
        .bits(forces_forced_10),
        .more_than(owners_10_more_than),
        .reached(owners_10_reached)
    );
    sudoku_core_owners owners_11(
        .bits(forces_forced_11),
        .more_than(owners_11_more_than),
        .reached(owners_11_reached)
    );
    sudoku_core_owners owners_12(
        .bits(forces_forced_12),
        .more_than(owners_12_more_than),
        .reached(owners_12_reached)
    );
    sudoku_core_owners owners_13(
        .bits(forces_forced_13),
        .more_than(owners_13_more_than),
        .reached(owners_13_reached)
    );
    sudoku_core_owners owners_14(
        .bits(forces_forced_14),
        .more_than(owners_14_more_than),
        .reached(owners_14_reached)
    );
    sudoku_core_owners owners_15(
        .bits(forces_forced_15),
        .more_than(owners_15_more_than),
        .reached(owners_15_reached)
    );
    sudoku_core_owners owners_16(
        .bits(forces_forced_16),
        .more_than(owners_16_more_than),
        .reached(owners_16_reached)
    );
    sudoku_core_owners owners_17(
        .bits(forces_forced_17),
        .more_than(owners_17_more_than),
        .reached(owners_17_reached)
    );
    sudoku_core_owners owners_18(
        .bits(forces_forced_18),
        .more_than(owners_18_more_than),
        .reached(owners_18_reached)
    );
    sudoku_core_owners owners_19(
        .bits(forces_forced_19),
        .more_than(owners_19_more_than),
        .reached(owners_19_reached)
    );
    sudoku_core_owners owners_20(
        .bits(forces_forced_20),
        .more_than(owners_20_more_than),
        .reached(owners_20_reached)
    );
    sudoku_core_owners owners_21(
        .bits(forces_forced_21),
        .more_than(owners_21_more_than),
        .reached(owners_21_reached)
    );
    sudoku_core_owners owners_22(
        .bits(forces_forced_22),
        .more_than(owners_22_more_than),
        .reached(owners_22_reached)
    );
    sudoku_core_owners owners_23(
        .bits(forces_forced_23),
        .more_than(owners_23_more_than),
        .reached(owners_23_reached)
    );
    sudoku_core_owners owners_24(
        .bits(forces_forced_24),
        .more_than(owners_24_more_than),
        .reached(owners_24_reached)
    );
    sudoku_core_owners owners_25(
        .bits(forces_forced_25),
        .more_than(owners_25_more_than),
        .reached(owners_25_reached)
    );
    sudoku_core_owners owners_26(
        .bits(forces_forced_26),
        .more_than(owners_26_more_than),
        .reached(owners_26_reached)
    );
    sudoku_core_owners owners_27(
        .bits(forces_forced_27),
        .more_than(owners_27_more_than),
        .reached(owners_27_reached)
    );
    sudoku_core_owners owners_28(
        .bits(forces_forced_28),
        .more_than(owners_28_more_than),
        .reached(owners_28_reached)
    );
    sudoku_core_owners owners_29(
        .bits(forces_forced_29),
        .more_than(owners_29_more_than),
        .reached(owners_29_reached)
    );
    sudoku_core_owners owners_30(
        .bits(forces_forced_30),
        .more_than(owners_30_more_than),
        .reached(owners_30_reached)
    );
    sudoku_core_owners owners_31(
        .bits(forces_forced_31),
        .more_than(owners_31_more_than),
        .reached(owners_31_reached)
    );
    sudoku_core_owners owners_32(
        .bits(forces_forced_32),
        .more_than(owners_32_more_than),
        .reached(owners_32_reached)
    );
    sudoku_core_owners owners_33(
        .bits(forces_forced_33),
        .more_than(owners_33_more_than),
        .reached(owners_33_reached)
    );
    sudoku_core_owners owners_34(
        .bits(forces_forced_34),
        .more_than(owners_34_more_than),
        .reached(owners_34_reached)
    );
    sudoku_core_owners owners_35(
        .bits(forces_forced_35),
        .more_than(owners_35_more_than),
        .reached(owners_35_reached)
    );
    sudoku_core_owners owners_36(
        .bits(forces_forced_36),
        .more_than(owners_36_more_than),
        .reached(owners_36_reached)
    );
    sudoku_core_owners owners_37(
        .bits(forces_forced_37),
        .more_than(owners_37_more_than),
        .reached(owners_37_reached)
    );
    sudoku_core_owners owners_38(
        .bits(forces_forced_38),
        .more_than(owners_38_more_than),
        .reached(owners_38_reached)
    );
    sudoku_core_owners owners_39(
        .bits(forces_forced_39),
        .more_than(owners_39_more_than),
        .reached(owners_39_reached)
    );
    sudoku_core_owners owners_40(
        .bits(forces_forced_40),
        .more_than(owners_40_more_than),
        .reached(owners_40_reached)
    );
    sudoku_core_owners owners_41(
        .bits(forces_forced_41),
        .more_than(owners_41_more_than),
        .reached(owners_41_reached)
    );
    sudoku_core_owners owners_42(
        .bits(forces_forced_42),
        .more_than(owners_42_more_than),
        .reached(owners_42_reached)
    );
    sudoku_core_owners owners_43(
        .bits(forces_forced_43),
        .more_than(owners_43_more_than),
        .reached(owners_43_reached)
    );
    sudoku_core_owners owners_44(
        .bits(forces_forced_44),
        .more_than(owners_44_more_than),
        .reached(owners_44_reached)
    );
    sudoku_core_owners owners_45(
        .bits(forces_forced_45),
        .more_than(owners_45_more_than),
        .reached(owners_45_reached)
    );
    sudoku_core_owners owners_46(
        .bits(forces_forced_46),
        .more_than(owners_46_more_than),
        .reached(owners_46_reached)
    );
    sudoku_core_owners owners_47(
        .bits(forces_forced_47),
        .more_than(owners_47_more_than),
        .reached(owners_47_reached)
    );
    sudoku_core_owners owners_48(
        .bits(forces_forced_48),
        .more_than(owners_48_more_than),
        .reached(owners_48_reached)
    );
    sudoku_core_owners owners_49(
        .bits(forces_forced_49),
        .more_than(owners_49_more_than),
        .reached(owners_49_reached)
    );
    sudoku_core_owners owners_50(
        .bits(forces_forced_50),
        .more_than(owners_50_more_than),
        .reached(owners_50_reached)
    );
    sudoku_core_owners owners_51(
        .bits(forces_forced_51),
        .more_than(owners_51_more_than),
        .reached(owners_51_reached)
    );
    sudoku_core_owners owners_52(
        .bits(forces_forced_52),
        .more_than(owners_52_more_than),
        .reached(owners_52_reached)
    );
    sudoku_core_owners owners_53(
        .bits(forces_forced_53),
        .more_than(owners_53_more_than),
        .reached(owners_53_reached)
    );
    sudoku_core_owners owners_54(
        .bits(forces_forced_54),
        .more_than(owners_54_more_than),
        .reached(owners_54_reached)
    );
    sudoku_core_owners owners_55(
        .bits(forces_forced_55),
        .more_than(owners_55_more_than),
        .reached(owners_55_reached)
    );
    sudoku_core_owners owners_56(
        .bits(forces_forced_56),
        .more_than(owners_56_more_than),
        .reached(owners_56_reached)
    );
    sudoku_core_owners owners_57(
        .bits(forces_forced_57),
        .more_than(owners_57_more_than),
        .reached(owners_57_reached)
    );
    sudoku_core_owners owners_58(
        .bits(forces_forced_58),
        .more_than(owners_58_more_than),
        .reached(owners_58_reached)
    );
    sudoku_core_owners owners_59(
        .bits(forces_forced_59),
        .more_than(owners_59_more_than),
        .reached(owners_59_reached)
    );
    sudoku_core_owners owners_60(
        .bits(forces_forced_60),
        .more_than(owners_60_more_than),
        .reached(owners_60_reached)
    );
    sudoku_core_owners owners_61(
        .bits(forces_forced_61),
        .more_than(owners_61_more_than),
        .reached(owners_61_reached)
    );
    sudoku_core_owners owners_62(
        .bits(forces_forced_62),
        .more_than(owners_62_more_than),
        .reached(owners_62_reached)
    );
    sudoku_core_owners owners_63(
        .bits(forces_forced_63),
        .more_than(owners_63_more_than),
        .reached(owners_63_reached)
    );
    sudoku_core_owners owners_64(
        .bits(forces_forced_64),
        .more_than(owners_64_more_than),
        .reached(owners_64_reached)
    );
    sudoku_core_owners owners_65(
        .bits(forces_forced_65),
        .more_than(owners_65_more_than),
        .reached(owners_65_reached)
    );
    sudoku_core_owners owners_66(
        .bits(forces_forced_66),
        .more_than(owners_66_more_than),
        .reached(owners_66_reached)
    );
    sudoku_core_owners owners_67(
        .bits(forces_forced_67),
        .more_than(owners_67_more_than),
        .reached(owners_67_reached)
    );
    sudoku_core_owners owners_68(
        .bits(forces_forced_68),
        .more_than(owners_68_more_than),
        .reached(owners_68_reached)
    );
    sudoku_core_owners owners_69(
        .bits(forces_forced_69),
        .more_than(owners_69_more_than),
        .reached(owners_69_reached)
    );
    sudoku_core_owners owners_70(
        .bits(forces_forced_70),
        .more_than(owners_70_more_than),
        .reached(owners_70_reached)
    );
    sudoku_core_owners owners_71(
        .bits(forces_forced_71),
        .more_than(owners_71_more_than),
        .reached(owners_71_reached)
    );
    sudoku_core_owners owners_72(
        .bits(forces_forced_72),
        .more_than(owners_72_more_than),
        .reached(owners_72_reached)
    );
    sudoku_core_owners owners_73(
        .bits(forces_forced_73),
        .more_than(owners_73_more_than),
        .reached(owners_73_reached)
    );
    sudoku_core_owners owners_74(
        .bits(forces_forced_74),
        .more_than(owners_74_more_than),
        .reached(owners_74_reached)
    );
    sudoku_core_owners owners_75(
        .bits(forces_forced_75),
        .more_than(owners_75_more_than),
        .reached(owners_75_reached)
    );
    sudoku_core_owners owners_76(
        .bits(forces_forced_76),
        .more_than(owners_76_more_than),
        .reached(owners_76_reached)
    );
    sudoku_core_owners owners_77(
        .bits(forces_forced_77),
        .more_than(owners_77_more_than),
        .reached(owners_77_reached)
    );
    sudoku_core_owners owners_78(
        .bits(forces_forced_78),
        .more_than(owners_78_more_than),
        .reached(owners_78_reached)
    );
    sudoku_core_owners owners_79(
        .bits(forces_forced_79),
        .more_than(owners_79_more_than),
        .reached(owners_79_reached)
    );
    sudoku_core_owners owners_80(
        .bits(forces_forced_80),
        .more_than(owners_80_more_than),
        .reached(owners_80_reached)
    );
    sudoku_core_rules rules(
        .claimed_0(claims_claimed_0),
        .claimed_1(claims_claimed_1),
        .claimed_2(claims_claimed_2),
        .claimed_3(claims_claimed_3),
        .claimed_4(claims_claimed_4),
        .claimed_5(claims_claimed_5),
        .claimed_6(claims_claimed_6),
        .claimed_7(claims_claimed_7),
        .claimed_8(claims_claimed_8),
        .claimed_9(claims_claimed_9),
        .claimed_10(claims_claimed_10),
        .claimed_11(claims_claimed_11),
        .claimed_12(claims_claimed_12),
        .claimed_13(claims_claimed_13),
        .claimed_14(claims_claimed_14),
        .claimed_15(claims_claimed_15),
        .claimed_16(claims_claimed_16),
        .claimed_17(claims_claimed_17),
        .claimed_18(claims_claimed_18),
        .claimed_19(claims_claimed_19),
        .claimed_20(claims_claimed_20),
        .claimed_21(claims_claimed_21),
        .claimed_22(claims_claimed_22),
        .claimed_23(claims_claimed_23),
        .claimed_24(claims_claimed_24),
        .claimed_25(claims_claimed_25),
        .claimed_26(claims_claimed_26),
        .claimed_27(claims_claimed_27),
        .claimed_28(claims_claimed_28),
        .claimed_29(claims_claimed_29),
        .claimed_30(claims_claimed_30),
        .claimed_31(claims_claimed_31),
        .claimed_32(claims_claimed_32),
        .claimed_33(claims_claimed_33),
        .claimed_34(claims_claimed_34),
        .claimed_35(claims_claimed_35),
        .claimed_36(claims_claimed_36),
        .claimed_37(claims_claimed_37),
        .claimed_38(claims_claimed_38),
        .claimed_39(claims_claimed_39),
        .claimed_40(claims_claimed_40),
        .claimed_41(claims_claimed_41),
        .claimed_42(claims_claimed_42),
        .claimed_43(claims_claimed_43),
        .claimed_44(claims_claimed_44),
        .claimed_45(claims_claimed_45),
        .claimed_46(claims_claimed_46),
        .claimed_47(claims_claimed_47),
        .claimed_48(claims_claimed_48),
        .claimed_49(claims_claimed_49),
        .claimed_50(claims_claimed_50),
        .claimed_51(claims_claimed_51),
        .claimed_52(claims_claimed_52),
        .claimed_53(claims_claimed_53),
        .counted_0(claims_locked_0),
        .counted_1(claims_locked_1),
        .counted_2(claims_locked_2),
        .counted_3(claims_locked_3),
        .counted_4(claims_locked_4),
        .counted_5(claims_locked_5),
        .counted_6(claims_locked_6),
        .counted_7(claims_locked_7),
        .counted_8(claims_locked_8),
        .counted_9(claims_locked_9),
        .counted_10(claims_locked_10),
        .counted_11(claims_locked_11),
        .counted_12(claims_locked_12),
        .counted_13(claims_locked_13),
        .counted_14(claims_locked_14),
        .counted_15(claims_locked_15),
        .counted_16(claims_locked_16),
        .counted_17(claims_locked_17),
        .counted_18(claims_locked_18),
        .counted_19(claims_locked_19),
        .counted_20(claims_locked_20),
        .counted_21(claims_locked_21),
        .counted_22(claims_locked_22),
        .counted_23(claims_locked_23),
        .counted_24(claims_locked_24),
        .counted_25(claims_locked_25),
        .counted_26(claims_locked_26),
        .counted_27(claims_locked_27),
        .counted_28(claims_locked_28),
        .counted_29(claims_locked_29),
        .counted_30(claims_locked_30),
        .counted_31(claims_locked_31),
        .counted_32(claims_locked_32),
        .counted_33(claims_locked_33),
        .counted_34(claims_locked_34),
        .counted_35(claims_locked_35),
        .counted_36(claims_locked_36),
        .counted_37(claims_locked_37),
        .counted_38(claims_locked_38),
        .counted_39(claims_locked_39),
        .counted_40(claims_locked_40),
        .counted_41(claims_locked_41),
        .counted_42(claims_locked_42),
        .counted_43(claims_locked_43),
        .counted_44(claims_locked_44),
        .counted_45(claims_locked_45),
        .counted_46(claims_locked_46),
        .counted_47(claims_locked_47),
        .counted_48(claims_locked_48),
        .counted_49(claims_locked_49),
        .counted_50(claims_locked_50),
        .counted_51(claims_locked_51),
        .counted_52(claims_locked_52),
        .counted_53(claims_locked_53),
        .full_0(fill_0_reached),
        .full_1(fill_1_reached),
        .full_2(fill_2_reached),
        .full_3(fill_3_reached),
        .full_4(fill_4_reached),
        .full_5(fill_5_reached),
        .full_6(fill_6_reached),
        .full_7(fill_7_reached),
        .full_8(fill_8_reached),
        .full_9(fill_9_reached),
        .full_10(fill_10_reached),
        .full_11(fill_11_reached),
        .full_12(fill_12_reached),
        .full_13(fill_13_reached),
        .full_14(fill_14_reached),
        .full_15(fill_15_reached),
        .full_16(fill_16_reached),
        .full_17(fill_17_reached),
        .full_18(fill_18_reached),
        .full_19(fill_19_reached),
        .full_20(fill_20_reached),
        .full_21(fill_21_reached),
        .full_22(fill_22_reached),
        .full_23(fill_23_reached),
        .full_24(fill_24_reached),
        .full_25(fill_25_reached),
        .full_26(fill_26_reached),
        .full_27(fill_27_reached),
        .full_28(fill_28_reached),
        .full_29(fill_29_reached),
        .full_30(fill_30_reached),
        .full_31(fill_31_reached),
        .full_32(fill_32_reached),
        .full_33(fill_33_reached),
        .full_34(fill_34_reached),
        .full_35(fill_35_reached),
        .full_36(fill_36_reached),
        .full_37(fill_37_reached),
        .full_38(fill_38_reached),
        .full_39(fill_39_reached),
        .full_40(fill_40_reached),
        .full_41(fill_41_reached),
        .full_42(fill_42_reached),
        .full_43(fill_43_reached),
        .full_44(fill_44_reached),
        .full_45(fill_45_reached),
        .full_46(fill_46_reached),
        .full_47(fill_47_reached),
        .full_48(fill_48_reached),
        .full_49(fill_49_reached),
        .full_50(fill_50_reached),
        .full_51(fill_51_reached),
        .full_52(fill_52_reached),
        .full_53(fill_53_reached),
        .candidates_0(candidates_0),
        .candidates_1(candidates_1),
        .candidates_2(candidates_2),
        .candidates_3(candidates_3),
        .candidates_4(candidates_4),
        .candidates_5(candidates_5),
        .candidates_6(candidates_6),
        .candidates_7(candidates_7),
        .candidates_8(candidates_8),
        .candidates_9(candidates_9),
        .candidates_10(candidates_10),
        .candidates_11(candidates_11),
        .candidates_12(candidates_12),
        .candidates_13(candidates_13),
        .candidates_14(candidates_14),
        .candidates_15(candidates_15),
        .candidates_16(candidates_16),
        .candidates_17(candidates_17),
        .candidates_18(candidates_18),
        .candidates_19(candidates_19),
        .candidates_20(candidates_20),
        .candidates_21(candidates_21),
        .candidates_22(candidates_22),
        .candidates_23(candidates_23),
        .candidates_24(candidates_24),
        .candidates_25(candidates_25),
        .candidates_26(candidates_26),
        .candidates_27(candidates_27),
        .candidates_28(candidates_28),
        .candidates_29(candidates_29),
        .candidates_30(candidates_30),
        .candidates_31(candidates_31),
        .candidates_32(candidates_32),
        .candidates_33(candidates_33),
        .candidates_34(candidates_34),
        .candidates_35(candidates_35),
        .candidates_36(candidates_36),
        .candidates_37(candidates_37),
        .candidates_38(candidates_38),
        .candidates_39(candidates_39),
        .candidates_40(candidates_40),
        .candidates_41(candidates_41),
        .candidates_42(candidates_42),
        .candidates_43(candidates_43),
        .candidates_44(candidates_44),
        .candidates_45(candidates_45),
        .candidates_46(candidates_46),
        .candidates_47(candidates_47),
        .candidates_48(candidates_48),
        .candidates_49(candidates_49),
        .candidates_50(candidates_50),
        .candidates_51(candidates_51),
        .candidates_52(candidates_52),
        .candidates_53(candidates_53),
        .candidates_54(candidates_54),
        .candidates_55(candidates_55),
        .candidates_56(candidates_56),
        .candidates_57(candidates_57),
        .candidates_58(candidates_58),
        .candidates_59(candidates_59),
        .candidates_60(candidates_60),
        .candidates_61(candidates_61),
        .candidates_62(candidates_62),
        .candidates_63(candidates_63),
        .candidates_64(candidates_64),
        .candidates_65(candidates_65),
        .candidates_66(candidates_66),
        .candidates_67(candidates_67),
        .candidates_68(candidates_68),
        .candidates_69(candidates_69),
        .candidates_70(candidates_70),
        .candidates_71(candidates_71),
        .candidates_72(candidates_72),
        .candidates_73(candidates_73),
        .candidates_74(candidates_74),
        .candidates_75(candidates_75),
        .candidates_76(candidates_76),
        .candidates_77(candidates_77),
        .candidates_78(candidates_78),
        .candidates_79(candidates_79),
        .candidates_80(candidates_80),
        .forced_0(forces_forced_0),
        .forced_1(forces_forced_1),
        .forced_2(forces_forced_2),
        .forced_3(forces_forced_3),
        .forced_4(forces_forced_4),
        .forced_5(forces_forced_5),
        .forced_6(forces_forced_6),
        .forced_7(forces_forced_7),
        .forced_8(forces_forced_8),
        .forced_9(forces_forced_9),
        .forced_10(forces_forced_10),
        .forced_11(forces_forced_11),
        .forced_12(forces_forced_12),
        .forced_13(forces_forced_13),
        .forced_14(forces_forced_14),
        .forced_15(forces_forced_15),
        .forced_16(forces_forced_16),
        .forced_17(forces_forced_17),
        .forced_18(forces_forced_18),
        .forced_19(forces_forced_19),
        .forced_20(forces_forced_20),
        .forced_21(forces_forced_21),
        .forced_22(forces_forced_22),
        .forced_23(forces_forced_23),
        .forced_24(forces_forced_24),
        .forced_25(forces_forced_25),
        .forced_26(forces_forced_26),
        .forced_27(forces_forced_27),
        .forced_28(forces_forced_28),
        .forced_29(forces_forced_29),
        .forced_30(forces_forced_30),
        .forced_31(forces_forced_31),
        .forced_32(forces_forced_32),
        .forced_33(forces_forced_33),
        .forced_34(forces_forced_34),
        .forced_35(forces_forced_35),
        .forced_36(forces_forced_36),
        .forced_37(forces_forced_37),
        .forced_38(forces_forced_38),
        .forced_39(forces_forced_39),
        .forced_40(forces_forced_40),
        .forced_41(forces_forced_41),
        .forced_42(forces_forced_42),
        .forced_43(forces_forced_43),
        .forced_44(forces_forced_44),
        .forced_45(forces_forced_45),
        .forced_46(forces_forced_46),
        .forced_47(forces_forced_47),
        .forced_48(forces_forced_48),
        .forced_49(forces_forced_49),
        .forced_50(forces_forced_50),
        .forced_51(forces_forced_51),
        .forced_52(forces_forced_52),
        .forced_53(forces_forced_53),
        .forced_54(forces_forced_54),
        .forced_55(forces_forced_55),
        .forced_56(forces_forced_56),
        .forced_57(forces_forced_57),
        .forced_58(forces_forced_58),
        .forced_59(forces_forced_59),
        .forced_60(forces_forced_60),
        .forced_61(forces_forced_61),
        .forced_62(forces_forced_62),
        .forced_63(forces_forced_63),
        .forced_64(forces_forced_64),
        .forced_65(forces_forced_65),
        .forced_66(forces_forced_66),
        .forced_67(forces_forced_67),
        .forced_68(forces_forced_68),
        .forced_69(forces_forced_69),
        .forced_70(forces_forced_70),
        .forced_71(forces_forced_71),
        .forced_72(forces_forced_72),
        .forced_73(forces_forced_73),
        .forced_74(forces_forced_74),
        .forced_75(forces_forced_75),
        .forced_76(forces_forced_76),
        .forced_77(forces_forced_77),
        .forced_78(forces_forced_78),
        .forced_79(forces_forced_79),
        .forced_80(forces_forced_80),
        .owned_0(rules_owned_0),
        .owned_1(rules_owned_1),
        .owned_2(rules_owned_2),
        .owned_3(rules_owned_3),
        .owned_4(rules_owned_4),
        .owned_5(rules_owned_5),
        .owned_6(rules_owned_6),
        .owned_7(rules_owned_7),
        .owned_8(rules_owned_8),
        .owned_9(rules_owned_9),
        .owned_10(rules_owned_10),
        .owned_11(rules_owned_11),
        .owned_12(rules_owned_12),
        .owned_13(rules_owned_13),
        .owned_14(rules_owned_14),
        .owned_15(rules_owned_15),
        .owned_16(rules_owned_16),
        .owned_17(rules_owned_17),
        .owned_18(rules_owned_18),
        .owned_19(rules_owned_19),
        .owned_20(rules_owned_20),
        .owned_21(rules_owned_21),
        .owned_22(rules_owned_22),
        .owned_23(rules_owned_23),
        .owned_24(rules_owned_24),
        .owned_25(rules_owned_25),
        .owned_26(rules_owned_26),
        .owned_27(rules_owned_27),
        .owned_28(rules_owned_28),
        .owned_29(rules_owned_29),
        .owned_30(rules_owned_30),
        .owned_31(rules_owned_31),
        .owned_32(rules_owned_32),
        .owned_33(rules_owned_33),
        .owned_34(rules_owned_34),
        .owned_35(rules_owned_35),
        .owned_36(rules_owned_36),
        .owned_37(rules_owned_37),
        .owned_38(rules_owned_38),
        .owned_39(rules_owned_39),
        .owned_40(rules_owned_40),
        .owned_41(rules_owned_41),
        .owned_42(rules_owned_42),
        .owned_43(rules_owned_43),
        .owned_44(rules_owned_44),
        .owned_45(rules_owned_45),
        .owned_46(rules_owned_46),
        .owned_47(rules_owned_47),
        .owned_48(rules_owned_48),
        .owned_49(rules_owned_49),
        .owned_50(rules_owned_50),
        .owned_51(rules_owned_51),
        .owned_52(rules_owned_52),
        .owned_53(rules_owned_53),
        .owned_54(rules_owned_54),
        .owned_55(rules_owned_55),
        .owned_56(rules_owned_56),
        .owned_57(rules_owned_57),
        .owned_58(rules_owned_58),
        .owned_59(rules_owned_59),
        .owned_60(rules_owned_60),
        .owned_61(rules_owned_61),
        .owned_62(rules_owned_62),
        .owned_63(rules_owned_63),
        .owned_64(rules_owned_64),
        .owned_65(rules_owned_65),
        .owned_66(rules_owned_66),
        .owned_67(rules_owned_67),
        .owned_68(rules_owned_68),
        .owned_69(rules_owned_69),
        .owned_70(rules_owned_70),
        .owned_71(rules_owned_71),
        .owned_72(rules_owned_72),
        .owned_73(rules_owned_73),
        .owned_74(rules_owned_74),
        .owned_75(rules_owned_75),
        .owned_76(rules_owned_76),
        .owned_77(rules_owned_77),
        .owned_78(rules_owned_78),
        .owned_79(rules_owned_79),
        .owned_80(rules_owned_80),
        .kept_0(rules_kept_0),
        .kept_1(rules_kept_1),
        .kept_2(rules_kept_2),
        .kept_3(rules_kept_3),
        .kept_4(rules_kept_4),
        .kept_5(rules_kept_5),
        .kept_6(rules_kept_6),
        .kept_7(rules_kept_7),
        .kept_8(rules_kept_8),
        .kept_9(rules_kept_9),
        .kept_10(rules_kept_10),
        .kept_11(rules_kept_11),
        .kept_12(rules_kept_12),
        .kept_13(rules_kept_13),
        .kept_14(rules_kept_14),
        .kept_15(rules_kept_15),
        .kept_16(rules_kept_16),
        .kept_17(rules_kept_17),
        .kept_18(rules_kept_18),
        .kept_19(rules_kept_19),
        .kept_20(rules_kept_20),
        .kept_21(rules_kept_21),
        .kept_22(rules_kept_22),
        .kept_23(rules_kept_23),
        .kept_24(rules_kept_24),
        .kept_25(rules_kept_25),
        .kept_26(rules_kept_26),
        .kept_27(rules_kept_27),
        .kept_28(rules_kept_28),
        .kept_29(rules_kept_29),
        .kept_30(rules_kept_30),
        .kept_31(rules_kept_31),
        .kept_32(rules_kept_32),
        .kept_33(rules_kept_33),
        .kept_34(rules_kept_34),
        .kept_35(rules_kept_35),
        .kept_36(rules_kept_36),
        .kept_37(rules_kept_37),
        .kept_38(rules_kept_38),
        .kept_39(rules_kept_39),
        .kept_40(rules_kept_40),
        .kept_41(rules_kept_41),
        .kept_42(rules_kept_42),
        .kept_43(rules_kept_43),
        .kept_44(rules_kept_44),
        .kept_45(rules_kept_45),
        .kept_46(rules_kept_46),
        .kept_47(rules_kept_47),
        .kept_48(rules_kept_48),
        .kept_49(rules_kept_49),
        .kept_50(rules_kept_50),
        .kept_51(rules_kept_51),
        .kept_52(rules_kept_52),
        .kept_53(rules_kept_53),
        .kept_54(rules_kept_54),
        .kept_55(rules_kept_55),
        .kept_56(rules_kept_56),
        .kept_57(rules_kept_57),
        .kept_58(rules_kept_58),
        .kept_59(rules_kept_59),
        .kept_60(rules_kept_60),
        .kept_61(rules_kept_61),
        .kept_62(rules_kept_62),
        .kept_63(rules_kept_63),
        .kept_64(rules_kept_64),
        .kept_65(rules_kept_65),
        .kept_66(rules_kept_66),
        .kept_67(rules_kept_67),
        .kept_68(rules_kept_68),
        .kept_69(rules_kept_69),
        .kept_70(rules_kept_70),
        .kept_71(rules_kept_71),
        .kept_72(rules_kept_72),
        .kept_73(rules_kept_73),
        .kept_74(rules_kept_74),
        .kept_75(rules_kept_75),
        .kept_76(rules_kept_76),
        .kept_77(rules_kept_77),
        .kept_78(rules_kept_78),
        .kept_79(rules_kept_79),
        .kept_80(rules_kept_80)
    );

    // Update code
    always @(*) begin
        open_0 = choices_0_more_than[32'h1];
        wide_0 = choices_0_reached;
        if (open_0) begin
            claims_placed_0 = 32'h0;
        end
        else begin
            claims_placed_0 = candidates_0;
        end
        open_1 = choices_1_more_than[32'h1];
        wide_1 = choices_1_reached;
        if (open_1) begin
            claims_placed_1 = 32'h0;
        end
        else begin
            claims_placed_1 = candidates_1;
        end
        open_2 = choices_2_more_than[32'h1];
        wide_2 = choices_2_reached;
        if (open_2) begin
            claims_placed_2 = 32'h0;
        end
        else begin
            claims_placed_2 = candidates_2;
        end
        open_3 = choices_3_more_than[32'h1];
        wide_3 = choices_3_reached;
        if (open_3) begin
            claims_placed_3 = 32'h0;
        end
        else begin
            claims_placed_3 = candidates_3;
        end
        open_4 = choices_4_more_than[32'h1];
        wide_4 = choices_4_reached;
        if (open_4) begin
            claims_placed_4 = 32'h0;
        end
        else begin
            claims_placed_4 = candidates_4;
        end
        open_5 = choices_5_more_than[32'h1];
        wide_5 = choices_5_reached;
        if (open_5) begin
            claims_placed_5 = 32'h0;
        end
        else begin
            claims_placed_5 = candidates_5;
        end
        open_6 = choices_6_more_than[32'h1];
        wide_6 = choices_6_reached;
        if (open_6) begin
            claims_placed_6 = 32'h0;
        end
        else begin
            claims_placed_6 = candidates_6;
        end
        open_7 = choices_7_more_than[32'h1];
        wide_7 = choices_7_reached;
        if (open_7) begin
            claims_placed_7 = 32'h0;
        end
        else begin
            claims_placed_7 = candidates_7;
        end
        open_8 = choices_8_more_than[32'h1];
        wide_8 = choices_8_reached;
        if (open_8) begin
            claims_placed_8 = 32'h0;
        end
        else begin
            claims_placed_8 = candidates_8;
        end
        open_9 = choices_9_more_than[32'h1];
        wide_9 = choices_9_reached;
        if (open_9) begin
            claims_placed_9 = 32'h0;
        end
        else begin
            claims_placed_9 = candidates_9;
        end
        open_10 = choices_10_more_than[32'h1];
        wide_10 = choices_10_reached;
        if (open_10) begin
            claims_placed_10 = 32'h0;
        end
        else begin
            claims_placed_10 = candidates_10;
        end
        open_11 = choices_11_more_than[32'h1];
        wide_11 = choices_11_reached;
        if (open_11) begin
            claims_placed_11 = 32'h0;
        end
        else begin
            claims_placed_11 = candidates_11;
        end
        open_12 = choices_12_more_than[32'h1];
        wide_12 = choices_12_reached;
        if (open_12) begin
            claims_placed_12 = 32'h0;
        end
        else begin
            claims_placed_12 = candidates_12;
        end
        open_13 = choices_13_more_than[32'h1];
        wide_13 = choices_13_reached;
        if (open_13) begin
            claims_placed_13 = 32'h0;
        end
        else begin
            claims_placed_13 = candidates_13;
        end
        open_14 = choices_14_more_than[32'h1];
        wide_14 = choices_14_reached;
        if (open_14) begin
            claims_placed_14 = 32'h0;
        end
        else begin
            claims_placed_14 = candidates_14;
        end
        open_15 = choices_15_more_than[32'h1];
        wide_15 = choices_15_reached;
        if (open_15) begin
            claims_placed_15 = 32'h0;
        end
        else begin
            claims_placed_15 = candidates_15;
        end
        open_16 = choices_16_more_than[32'h1];
        wide_16 = choices_16_reached;
        if (open_16) begin
            claims_placed_16 = 32'h0;
        end
        else begin
            claims_placed_16 = candidates_16;
        end
        open_17 = choices_17_more_than[32'h1];
        wide_17 = choices_17_reached;
        if (open_17) begin
            claims_placed_17 = 32'h0;
        end
        else begin
            claims_placed_17 = candidates_17;
        end
        open_18 = choices_18_more_than[32'h1];
        wide_18 = choices_18_reached;
        if (open_18) begin
            claims_placed_18 = 32'h0;
        end
        else begin
            claims_placed_18 = candidates_18;
        end
        open_19 = choices_19_more_than[32'h1];
        wide_19 = choices_19_reached;
        if (open_19) begin
            claims_placed_19 = 32'h0;
        end
        else begin
            claims_placed_19 = candidates_19;
        end
        open_20 = choices_20_more_than[32'h1];
        wide_20 = choices_20_reached;
        if (open_20) begin
            claims_placed_20 = 32'h0;
        end
        else begin
            claims_placed_20 = candidates_20;
        end
        open_21 = choices_21_more_than[32'h1];
        wide_21 = choices_21_reached;
        if (open_21) begin
            claims_placed_21 = 32'h0;
        end
        else begin
            claims_placed_21 = candidates_21;
        end
        open_22 = choices_22_more_than[32'h1];
        wide_22 = choices_22_reached;
        if (open_22) begin
            claims_placed_22 = 32'h0;
        end
        else begin
            claims_placed_22 = candidates_22;
        end
        open_23 = choices_23_more_than[32'h1];
        wide_23 = choices_23_reached;
        if (open_23) begin
            claims_placed_23 = 32'h0;
        end
        else begin
            claims_placed_23 = candidates_23;
        end
        open_24 = choices_24_more_than[32'h1];
        wide_24 = choices_24_reached;
        if (open_24) begin
            claims_placed_24 = 32'h0;
        end
        else begin
            claims_placed_24 = candidates_24;
        end
        open_25 = choices_25_more_than[32'h1];
        wide_25 = choices_25_reached;
        if (open_25) begin
            claims_placed_25 = 32'h0;
        end
        else begin
            claims_placed_25 = candidates_25;
        end
        open_26 = choices_26_more_than[32'h1];
        wide_26 = choices_26_reached;
        if (open_26) begin
            claims_placed_26 = 32'h0;
        end
        else begin
            claims_placed_26 = candidates_26;
        end
        open_27 = choices_27_more_than[32'h1];
        wide_27 = choices_27_reached;
        if (open_27) begin
            claims_placed_27 = 32'h0;
        end
        else begin
            claims_placed_27 = candidates_27;
        end
        open_28 = choices_28_more_than[32'h1];
        wide_28 = choices_28_reached;
        if (open_28) begin
            claims_placed_28 = 32'h0;
        end
        else begin
            claims_placed_28 = candidates_28;
        end
        open_29 = choices_29_more_than[32'h1];
        wide_29 = choices_29_reached;
        if (open_29) begin
            claims_placed_29 = 32'h0;
        end
        else begin
            claims_placed_29 = candidates_29;
        end
        open_30 = choices_30_more_than[32'h1];
        wide_30 = choices_30_reached;
        if (open_30) begin
            claims_placed_30 = 32'h0;
        end
        else begin
            claims_placed_30 = candidates_30;
        end
        open_31 = choices_31_more_than[32'h1];
        wide_31 = choices_31_reached;
        if (open_31) begin
            claims_placed_31 = 32'h0;
        end
        else begin
            claims_placed_31 = candidates_31;
        end
        open_32 = choices_32_more_than[32'h1];
        wide_32 = choices_32_reached;
        if (open_32) begin
            claims_placed_32 = 32'h0;
        end
        else begin
            claims_placed_32 = candidates_32;
        end
        open_33 = choices_33_more_than[32'h1];
        wide_33 = choices_33_reached;
        if (open_33) begin
            claims_placed_33 = 32'h0;
        end
        else begin
            claims_placed_33 = candidates_33;
        end
        open_34 = choices_34_more_than[32'h1];
        wide_34 = choices_34_reached;
        if (open_34) begin
            claims_placed_34 = 32'h0;
        end
        else begin
            claims_placed_34 = candidates_34;
        end
        open_35 = choices_35_more_than[32'h1];
        wide_35 = choices_35_reached;
        if (open_35) begin
            claims_placed_35 = 32'h0;
        end
        else begin
            claims_placed_35 = candidates_35;
        end
        open_36 = choices_36_more_than[32'h1];
        wide_36 = choices_36_reached;
        if (open_36) begin
            claims_placed_36 = 32'h0;
        end
        else begin
            claims_placed_36 = candidates_36;
        end
        open_37 = choices_37_more_than[32'h1];
        wide_37 = choices_37_reached;
        if (open_37) begin
            claims_placed_37 = 32'h0;
        end
        else begin
            claims_placed_37 = candidates_37;
        end
        open_38 = choices_38_more_than[32'h1];
        wide_38 = choices_38_reached;
        if (open_38) begin
            claims_placed_38 = 32'h0;
        end
        else begin
            claims_placed_38 = candidates_38;
        end
        open_39 = choices_39_more_than[32'h1];
        wide_39 = choices_39_reached;
        if (open_39) begin
            claims_placed_39 = 32'h0;
        end
        else begin
            claims_placed_39 = candidates_39;
        end
        open_40 = choices_40_more_than[32'h1];
        wide_40 = choices_40_reached;
        if (open_40) begin
            claims_placed_40 = 32'h0;
        end
        else begin
            claims_placed_40 = candidates_40;
        end
        open_41 = choices_41_more_than[32'h1];
        wide_41 = choices_41_reached;
        if (open_41) begin
            claims_placed_41 = 32'h0;
        end
        else begin
            claims_placed_41 = candidates_41;
        end
        open_42 = choices_42_more_than[32'h1];
        wide_42 = choices_42_reached;
        if (open_42) begin
            claims_placed_42 = 32'h0;
        end
        else begin
            claims_placed_42 = candidates_42;
        end
        open_43 = choices_43_more_than[32'h1];
        wide_43 = choices_43_reached;
        if (open_43) begin
            claims_placed_43 = 32'h0;
        end
        else begin
            claims_placed_43 = candidates_43;
        end
        open_44 = choices_44_more_than[32'h1];
        wide_44 = choices_44_reached;
        if (open_44) begin
            claims_placed_44 = 32'h0;
        end
        else begin
            claims_placed_44 = candidates_44;
        end
        open_45 = choices_45_more_than[32'h1];
        wide_45 = choices_45_reached;
        if (open_45) begin
            claims_placed_45 = 32'h0;
        end
        else begin
            claims_placed_45 = candidates_45;
        end
        open_46 = choices_46_more_than[32'h1];
        wide_46 = choices_46_reached;
        if (open_46) begin
            claims_placed_46 = 32'h0;
        end
        else begin
            claims_placed_46 = candidates_46;
        end
        open_47 = choices_47_more_than[32'h1];
        wide_47 = choices_47_reached;
        if (open_47) begin
            claims_placed_47 = 32'h0;
        end
        else begin
            claims_placed_47 = candidates_47;
        end
        open_48 = choices_48_more_than[32'h1];
        wide_48 = choices_48_reached;
        if (open_48) begin
            claims_placed_48 = 32'h0;
        end
        else begin
            claims_placed_48 = candidates_48;
        end
        open_49 = choices_49_more_than[32'h1];
        wide_49 = choices_49_reached;
        if (open_49) begin
            claims_placed_49 = 32'h0;
        end
        else begin
            claims_placed_49 = candidates_49;
        end
        open_50 = choices_50_more_than[32'h1];
        wide_50 = choices_50_reached;
        if (open_50) begin
            claims_placed_50 = 32'h0;
        end
        else begin
            claims_placed_50 = candidates_50;
        end
        open_51 = choices_51_more_than[32'h1];
        wide_51 = choices_51_reached;
        if (open_51) begin
            claims_placed_51 = 32'h0;
        end
        else begin
            claims_placed_51 = candidates_51;
        end
        open_52 = choices_52_more_than[32'h1];
        wide_52 = choices_52_reached;
        if (open_52) begin
            claims_placed_52 = 32'h0;
        end
        else begin
            claims_placed_52 = candidates_52;
        end
        open_53 = choices_53_more_than[32'h1];
        wide_53 = choices_53_reached;
        if (open_53) begin
            claims_placed_53 = 32'h0;
        end
        else begin
            claims_placed_53 = candidates_53;
        end
        open_54 = choices_54_more_than[32'h1];
        wide_54 = choices_54_reached;
        if (open_54) begin
            claims_placed_54 = 32'h0;
        end
        else begin
            claims_placed_54 = candidates_54;
        end
        open_55 = choices_55_more_than[32'h1];
        wide_55 = choices_55_reached;
        if (open_55) begin
            claims_placed_55 = 32'h0;
        end
        else begin
            claims_placed_55 = candidates_55;
        end
        open_56 = choices_56_more_than[32'h1];
        wide_56 = choices_56_reached;
        if (open_56) begin
            claims_placed_56 = 32'h0;
        end
        else begin
            claims_placed_56 = candidates_56;
        end
        open_57 = choices_57_more_than[32'h1];
        wide_57 = choices_57_reached;
        if (open_57) begin
            claims_placed_57 = 32'h0;
        end
        else begin
            claims_placed_57 = candidates_57;
        end
        open_58 = choices_58_more_than[32'h1];
        wide_58 = choices_58_reached;
        if (open_58) begin
            claims_placed_58 = 32'h0;
        end
        else begin
            claims_placed_58 = candidates_58;
        end
        open_59 = choices_59_more_than[32'h1];
        wide_59 = choices_59_reached;
        if (open_59) begin
            claims_placed_59 = 32'h0;
        end
        else begin
            claims_placed_59 = candidates_59;
        end
        open_60 = choices_60_more_than[32'h1];
        wide_60 = choices_60_reached;
        if (open_60) begin
            claims_placed_60 = 32'h0;
        end
        else begin
            claims_placed_60 = candidates_60;
        end
        open_61 = choices_61_more_than[32'h1];
        wide_61 = choices_61_reached;
        if (open_61) begin
            claims_placed_61 = 32'h0;
        end
        else begin
            claims_placed_61 = candidates_61;
        end
        open_62 = choices_62_more_than[32'h1];
        wide_62 = choices_62_reached;
        if (open_62) begin
            claims_placed_62 = 32'h0;
        end
        else begin
            claims_placed_62 = candidates_62;
        end
        open_63 = choices_63_more_than[32'h1];
        wide_63 = choices_63_reached;
        if (open_63) begin
            claims_placed_63 = 32'h0;
        end
        else begin
            claims_placed_63 = candidates_63;
        end
        open_64 = choices_64_more_than[32'h1];
        wide_64 = choices_64_reached;
        if (open_64) begin
            claims_placed_64 = 32'h0;
        end
        else begin
            claims_placed_64 = candidates_64;
        end
        open_65 = choices_65_more_than[32'h1];
        wide_65 = choices_65_reached;
        if (open_65) begin
            claims_placed_65 = 32'h0;
        end
        else begin
            claims_placed_65 = candidates_65;
        end
        open_66 = choices_66_more_than[32'h1];
        wide_66 = choices_66_reached;
        if (open_66) begin
            claims_placed_66 = 32'h0;
        end
        else begin
            claims_placed_66 = candidates_66;
        end
        open_67 = choices_67_more_than[32'h1];
        wide_67 = choices_67_reached;
        if (open_67) begin
            claims_placed_67 = 32'h0;
        end
        else begin
            claims_placed_67 = candidates_67;
        end
        open_68 = choices_68_more_than[32'h1];
        wide_68 = choices_68_reached;
        if (open_68) begin
            claims_placed_68 = 32'h0;
        end
        else begin
            claims_placed_68 = candidates_68;
        end
        open_69 = choices_69_more_than[32'h1];
        wide_69 = choices_69_reached;
        if (open_69) begin
            claims_placed_69 = 32'h0;
        end
        else begin
            claims_placed_69 = candidates_69;
        end
        open_70 = choices_70_more_than[32'h1];
        wide_70 = choices_70_reached;
        if (open_70) begin
            claims_placed_70 = 32'h0;
        end
        else begin
            claims_placed_70 = candidates_70;
        end
        open_71 = choices_71_more_than[32'h1];
        wide_71 = choices_71_reached;
        if (open_71) begin
            claims_placed_71 = 32'h0;
        end
        else begin
            claims_placed_71 = candidates_71;
        end
        open_72 = choices_72_more_than[32'h1];
        wide_72 = choices_72_reached;
        if (open_72) begin
            claims_placed_72 = 32'h0;
        end
        else begin
            claims_placed_72 = candidates_72;
        end
        open_73 = choices_73_more_than[32'h1];
        wide_73 = choices_73_reached;
        if (open_73) begin
            claims_placed_73 = 32'h0;
        end
        else begin
            claims_placed_73 = candidates_73;
        end
        open_74 = choices_74_more_than[32'h1];
        wide_74 = choices_74_reached;
        if (open_74) begin
            claims_placed_74 = 32'h0;
        end
        else begin
            claims_placed_74 = candidates_74;
        end
        open_75 = choices_75_more_than[32'h1];
        wide_75 = choices_75_reached;
        if (open_75) begin
            claims_placed_75 = 32'h0;
        end
        else begin
            claims_placed_75 = candidates_75;
        end
        open_76 = choices_76_more_than[32'h1];
        wide_76 = choices_76_reached;
        if (open_76) begin
            claims_placed_76 = 32'h0;
        end
        else begin
            claims_placed_76 = candidates_76;
        end
        open_77 = choices_77_more_than[32'h1];
        wide_77 = choices_77_reached;
        if (open_77) begin
            claims_placed_77 = 32'h0;
        end
        else begin
            claims_placed_77 = candidates_77;
        end
        open_78 = choices_78_more_than[32'h1];
        wide_78 = choices_78_reached;
        if (open_78) begin
            claims_placed_78 = 32'h0;
        end
        else begin
            claims_placed_78 = candidates_78;
        end
        open_79 = choices_79_more_than[32'h1];
        wide_79 = choices_79_reached;
        if (open_79) begin
            claims_placed_79 = 32'h0;
        end
        else begin
            claims_placed_79 = candidates_79;
        end
        open_80 = choices_80_more_than[32'h1];
        wide_80 = choices_80_reached;
        if (open_80) begin
            claims_placed_80 = 32'h0;
        end
        else begin
            claims_placed_80 = candidates_80;
        end
        rules_owned_0 = |forces_forced_0;
        kept_0 = rules_kept_0;
        shrinks_0 = |(candidates_0 & ~rules_kept_0);
        fails_0 = ~|rules_kept_0 | owners_0_reached;
        rules_owned_1 = |forces_forced_1;
        kept_1 = rules_kept_1;
        shrinks_1 = |(candidates_1 & ~rules_kept_1);
        fails_1 = ~|rules_kept_1 | owners_1_reached;
        rules_owned_2 = |forces_forced_2;
        kept_2 = rules_kept_2;
        shrinks_2 = |(candidates_2 & ~rules_kept_2);
        fails_2 = ~|rules_kept_2 | owners_2_reached;
        rules_owned_3 = |forces_forced_3;
        kept_3 = rules_kept_3;
        shrinks_3 = |(candidates_3 & ~rules_kept_3);
        fails_3 = ~|rules_kept_3 | owners_3_reached;
        rules_owned_4 = |forces_forced_4;
        kept_4 = rules_kept_4;
        shrinks_4 = |(candidates_4 & ~rules_kept_4);
        fails_4 = ~|rules_kept_4 | owners_4_reached;
        rules_owned_5 = |forces_forced_5;
        kept_5 = rules_kept_5;
        shrinks_5 = |(candidates_5 & ~rules_kept_5);
        fails_5 = ~|rules_kept_5 | owners_5_reached;
        rules_owned_6 = |forces_forced_6;
        kept_6 = rules_kept_6;
        shrinks_6 = |(candidates_6 & ~rules_kept_6);
        fails_6 = ~|rules_kept_6 | owners_6_reached;
        rules_owned_7 = |forces_forced_7;
        kept_7 = rules_kept_7;
        shrinks_7 = |(candidates_7 & ~rules_kept_7);
        fails_7 = ~|rules_kept_7 | owners_7_reached;
        rules_owned_8 = |forces_forced_8;
        kept_8 = rules_kept_8;
        shrinks_8 = |(candidates_8 & ~rules_kept_8);
        fails_8 = ~|rules_kept_8 | owners_8_reached;
        rules_owned_9 = |forces_forced_9;
        kept_9 = rules_kept_9;
        shrinks_9 = |(candidates_9 & ~rules_kept_9);
        fails_9 = ~|rules_kept_9 | owners_9_reached;
        rules_owned_10 = |forces_forced_10;
        kept_10 = rules_kept_10;
        shrinks_10 = |(candidates_10 & ~rules_kept_10);
        fails_10 = ~|rules_kept_10 | owners_10_reached;
        rules_owned_11 = |forces_forced_11;
        kept_11 = rules_kept_11;
        shrinks_11 = |(candidates_11 & ~rules_kept_11);
        fails_11 = ~|rules_kept_11 | owners_11_reached;
        rules_owned_12 = |forces_forced_12;
        kept_12 = rules_kept_12;
        shrinks_12 = |(candidates_12 & ~rules_kept_12);
        fails_12 = ~|rules_kept_12 | owners_12_reached;
        rules_owned_13 = |forces_forced_13;
        kept_13 = rules_kept_13;
        shrinks_13 = |(candidates_13 & ~rules_kept_13);
        fails_13 = ~|rules_kept_13 | owners_13_reached;
        rules_owned_14 = |forces_forced_14;
        kept_14 = rules_kept_14;
        shrinks_14 = |(candidates_14 & ~rules_kept_14);
        fails_14 = ~|rules_kept_14 | owners_14_reached;
        rules_owned_15 = |forces_forced_15;
        kept_15 = rules_kept_15;
        shrinks_15 = |(candidates_15 & ~rules_kept_15);
        fails_15 = ~|rules_kept_15 | owners_15_reached;
        rules_owned_16 = |forces_forced_16;
        kept_16 = rules_kept_16;
        shrinks_16 = |(candidates_16 & ~rules_kept_16);
        fails_16 = ~|rules_kept_16 | owners_16_reached;
        rules_owned_17 = |forces_forced_17;
        kept_17 = rules_kept_17;
        shrinks_17 = |(candidates_17 & ~rules_kept_17);
        fails_17 = ~|rules_kept_17 | owners_17_reached;
        rules_owned_18 = |forces_forced_18;
        kept_18 = rules_kept_18;
        shrinks_18 = |(candidates_18 & ~rules_kept_18);
        fails_18 = ~|rules_kept_18 | owners_18_reached;
        rules_owned_19 = |forces_forced_19;
        kept_19 = rules_kept_19;
        shrinks_19 = |(candidates_19 & ~rules_kept_19);
        fails_19 = ~|rules_kept_19 | owners_19_reached;
        rules_owned_20 = |forces_forced_20;
        kept_20 = rules_kept_20;
        shrinks_20 = |(candidates_20 & ~rules_kept_20);
        fails_20 = ~|rules_kept_20 | owners_20_reached;
        rules_owned_21 = |forces_forced_21;
        kept_21 = rules_kept_21;
        shrinks_21 = |(candidates_21 & ~rules_kept_21);
        fails_21 = ~|rules_kept_21 | owners_21_reached;
        rules_owned_22 = |forces_forced_22;
        kept_22 = rules_kept_22;
        shrinks_22 = |(candidates_22 & ~rules_kept_22);
        fails_22 = ~|rules_kept_22 | owners_22_reached;
        rules_owned_23 = |forces_forced_23;
        kept_23 = rules_kept_23;
        shrinks_23 = |(candidates_23 & ~rules_kept_23);
        fails_23 = ~|rules_kept_23 | owners_23_reached;
        rules_owned_24 = |forces_forced_24;
        kept_24 = rules_kept_24;
        shrinks_24 = |(candidates_24 & ~rules_kept_24);
        fails_24 = ~|rules_kept_24 | owners_24_reached;
        rules_owned_25 = |forces_forced_25;
        kept_25 = rules_kept_25;
        shrinks_25 = |(candidates_25 & ~rules_kept_25);
        fails_25 = ~|rules_kept_25 | owners_25_reached;
        rules_owned_26 = |forces_forced_26;
        kept_26 = rules_kept_26;
        shrinks_26 = |(candidates_26 & ~rules_kept_26);
        fails_26 = ~|rules_kept_26 | owners_26_reached;
        rules_owned_27 = |forces_forced_27;
        kept_27 = rules_kept_27;
        shrinks_27 = |(candidates_27 & ~rules_kept_27);
        fails_27 = ~|rules_kept_27 | owners_27_reached;
        rules_owned_28 = |forces_forced_28;
        kept_28 = rules_kept_28;
        shrinks_28 = |(candidates_28 & ~rules_kept_28);
        fails_28 = ~|rules_kept_28 | owners_28_reached;
        rules_owned_29 = |forces_forced_29;
        kept_29 = rules_kept_29;
        shrinks_29 = |(candidates_29 & ~rules_kept_29);
        fails_29 = ~|rules_kept_29 | owners_29_reached;
        rules_owned_30 = |forces_forced_30;
        kept_30 = rules_kept_30;
        shrinks_30 = |(candidates_30 & ~rules_kept_30);
        fails_30 = ~|rules_kept_30 | owners_30_reached;
        rules_owned_31 = |forces_forced_31;
        kept_31 = rules_kept_31;
        shrinks_31 = |(candidates_31 & ~rules_kept_31);
        fails_31 = ~|rules_kept_31 | owners_31_reached;
        rules_owned_32 = |forces_forced_32;
        kept_32 = rules_kept_32;
        shrinks_32 = |(candidates_32 & ~rules_kept_32);
        fails_32 = ~|rules_kept_32 | owners_32_reached;
        rules_owned_33 = |forces_forced_33;
        kept_33 = rules_kept_33;
        shrinks_33 = |(candidates_33 & ~rules_kept_33);
        fails_33 = ~|rules_kept_33 | owners_33_reached;
        rules_owned_34 = |forces_forced_34;
        kept_34 = rules_kept_34;
        shrinks_34 = |(candidates_34 & ~rules_kept_34);
        fails_34 = ~|rules_kept_34 | owners_34_reached;
        rules_owned_35 = |forces_forced_35;
        kept_35 = rules_kept_35;
        shrinks_35 = |(candidates_35 & ~rules_kept_35);
        fails_35 = ~|rules_kept_35 | owners_35_reached;
        rules_owned_36 = |forces_forced_36;
        kept_36 = rules_kept_36;
        shrinks_36 = |(candidates_36 & ~rules_kept_36);
        fails_36 = ~|rules_kept_36 | owners_36_reached;
        rules_owned_37 = |forces_forced_37;
        kept_37 = rules_kept_37;
        shrinks_37 = |(candidates_37 & ~rules_kept_37);
        fails_37 = ~|rules_kept_37 | owners_37_reached;
        rules_owned_38 = |forces_forced_38;
        kept_38 = rules_kept_38;
        shrinks_38 = |(candidates_38 & ~rules_kept_38);
        fails_38 = ~|rules_kept_38 | owners_38_reached;
        rules_owned_39 = |forces_forced_39;
        kept_39 = rules_kept_39;
        shrinks_39 = |(candidates_39 & ~rules_kept_39);
        fails_39 = ~|rules_kept_39 | owners_39_reached;
        rules_owned_40 = |forces_forced_40;
        kept_40 = rules_kept_40;
        shrinks_40 = |(candidates_40 & ~rules_kept_40);
        fails_40 = ~|rules_kept_40 | owners_40_reached;
        rules_owned_41 = |forces_forced_41;
        kept_41 = rules_kept_41;
        shrinks_41 = |(candidates_41 & ~rules_kept_41);
        fails_41 = ~|rules_kept_41 | owners_41_reached;
        rules_owned_42 = |forces_forced_42;
        kept_42 = rules_kept_42;
        shrinks_42 = |(candidates_42 & ~rules_kept_42);
        fails_42 = ~|rules_kept_42 | owners_42_reached;
        rules_owned_43 = |forces_forced_43;
        kept_43 = rules_kept_43;
        shrinks_43 = |(candidates_43 & ~rules_kept_43);
        fails_43 = ~|rules_kept_43 | owners_43_reached;
        rules_owned_44 = |forces_forced_44;
        kept_44 = rules_kept_44;
        shrinks_44 = |(candidates_44 & ~rules_kept_44);
        fails_44 = ~|rules_kept_44 | owners_44_reached;
        rules_owned_45 = |forces_forced_45;
        kept_45 = rules_kept_45;
        shrinks_45 = |(candidates_45 & ~rules_kept_45);
        fails_45 = ~|rules_kept_45 | owners_45_reached;
        rules_owned_46 = |forces_forced_46;
        kept_46 = rules_kept_46;
        shrinks_46 = |(candidates_46 & ~rules_kept_46);
        fails_46 = ~|rules_kept_46 | owners_46_reached;
        rules_owned_47 = |forces_forced_47;
        kept_47 = rules_kept_47;
        shrinks_47 = |(candidates_47 & ~rules_kept_47);
        fails_47 = ~|rules_kept_47 | owners_47_reached;
        rules_owned_48 = |forces_forced_48;
        kept_48 = rules_kept_48;
        shrinks_48 = |(candidates_48 & ~rules_kept_48);
        fails_48 = ~|rules_kept_48 | owners_48_reached;
        rules_owned_49 = |forces_forced_49;
        kept_49 = rules_kept_49;
        shrinks_49 = |(candidates_49 & ~rules_kept_49);
        fails_49 = ~|rules_kept_49 | owners_49_reached;
        rules_owned_50 = |forces_forced_50;
        kept_50 = rules_kept_50;
        shrinks_50 = |(candidates_50 & ~rules_kept_50);
        fails_50 = ~|rules_kept_50 | owners_50_reached;
        rules_owned_51 = |forces_forced_51;
        kept_51 = rules_kept_51;
        shrinks_51 = |(candidates_51 & ~rules_kept_51);
        fails_51 = ~|rules_kept_51 | owners_51_reached;
        rules_owned_52 = |forces_forced_52;
        kept_52 = rules_kept_52;
        shrinks_52 = |(candidates_52 & ~rules_kept_52);
        fails_52 = ~|rules_kept_52 | owners_52_reached;
        rules_owned_53 = |forces_forced_53;
        kept_53 = rules_kept_53;
        shrinks_53 = |(candidates_53 & ~rules_kept_53);
        fails_53 = ~|rules_kept_53 | owners_53_reached;
        rules_owned_54 = |forces_forced_54;
        kept_54 = rules_kept_54;
        shrinks_54 = |(candidates_54 & ~rules_kept_54);
        fails_54 = ~|rules_kept_54 | owners_54_reached;
        rules_owned_55 = |forces_forced_55;
        kept_55 = rules_kept_55;
        shrinks_55 = |(candidates_55 & ~rules_kept_55);
        fails_55 = ~|rules_kept_55 | owners_55_reached;
        rules_owned_56 = |forces_forced_56;
        kept_56 = rules_kept_56;
        shrinks_56 = |(candidates_56 & ~rules_kept_56);
        fails_56 = ~|rules_kept_56 | owners_56_reached;
        rules_owned_57 = |forces_forced_57;
        kept_57 = rules_kept_57;
        shrinks_57 = |(candidates_57 & ~rules_kept_57);
        fails_57 = ~|rules_kept_57 | owners_57_reached;
        rules_owned_58 = |forces_forced_58;
        kept_58 = rules_kept_58;
        shrinks_58 = |(candidates_58 & ~rules_kept_58);
        fails_58 = ~|rules_kept_58 | owners_58_reached;
        rules_owned_59 = |forces_forced_59;
        kept_59 = rules_kept_59;
        shrinks_59 = |(candidates_59 & ~rules_kept_59);
        fails_59 = ~|rules_kept_59 | owners_59_reached;
        rules_owned_60 = |forces_forced_60;
        kept_60 = rules_kept_60;
        shrinks_60 = |(candidates_60 & ~rules_kept_60);
        fails_60 = ~|rules_kept_60 | owners_60_reached;
        rules_owned_61 = |forces_forced_61;
        kept_61 = rules_kept_61;
        shrinks_61 = |(candidates_61 & ~rules_kept_61);
        fails_61 = ~|rules_kept_61 | owners_61_reached;
        rules_owned_62 = |forces_forced_62;
        kept_62 = rules_kept_62;
        shrinks_62 = |(candidates_62 & ~rules_kept_62);
        fails_62 = ~|rules_kept_62 | owners_62_reached;
        rules_owned_63 = |forces_forced_63;
        kept_63 = rules_kept_63;
        shrinks_63 = |(candidates_63 & ~rules_kept_63);
        fails_63 = ~|rules_kept_63 | owners_63_reached;
        rules_owned_64 = |forces_forced_64;
        kept_64 = rules_kept_64;
        shrinks_64 = |(candidates_64 & ~rules_kept_64);
        fails_64 = ~|rules_kept_64 | owners_64_reached;
        rules_owned_65 = |forces_forced_65;
        kept_65 = rules_kept_65;
        shrinks_65 = |(candidates_65 & ~rules_kept_65);
        fails_65 = ~|rules_kept_65 | owners_65_reached;
        rules_owned_66 = |forces_forced_66;
        kept_66 = rules_kept_66;
        shrinks_66 = |(candidates_66 & ~rules_kept_66);
        fails_66 = ~|rules_kept_66 | owners_66_reached;
        rules_owned_67 = |forces_forced_67;
        kept_67 = rules_kept_67;
        shrinks_67 = |(candidates_67 & ~rules_kept_67);
        fails_67 = ~|rules_kept_67 | owners_67_reached;
        rules_owned_68 = |forces_forced_68;
        kept_68 = rules_kept_68;
        shrinks_68 = |(candidates_68 & ~rules_kept_68);
        fails_68 = ~|rules_kept_68 | owners_68_reached;
        rules_owned_69 = |forces_forced_69;
        kept_69 = rules_kept_69;
        shrinks_69 = |(candidates_69 & ~rules_kept_69);
        fails_69 = ~|rules_kept_69 | owners_69_reached;
        rules_owned_70 = |forces_forced_70;
        kept_70 = rules_kept_70;
        shrinks_70 = |(candidates_70 & ~rules_kept_70);
        fails_70 = ~|rules_kept_70 | owners_70_reached;
        rules_owned_71 = |forces_forced_71;
        kept_71 = rules_kept_71;
        shrinks_71 = |(candidates_71 & ~rules_kept_71);
        fails_71 = ~|rules_kept_71 | owners_71_reached;
        rules_owned_72 = |forces_forced_72;
        kept_72 = rules_kept_72;
        shrinks_72 = |(candidates_72 & ~rules_kept_72);
        fails_72 = ~|rules_kept_72 | owners_72_reached;
        rules_owned_73 = |forces_forced_73;
        kept_73 = rules_kept_73;
        shrinks_73 = |(candidates_73 & ~rules_kept_73);
        fails_73 = ~|rules_kept_73 | owners_73_reached;
        rules_owned_74 = |forces_forced_74;
        kept_74 = rules_kept_74;
        shrinks_74 = |(candidates_74 & ~rules_kept_74);
        fails_74 = ~|rules_kept_74 | owners_74_reached;
        rules_owned_75 = |forces_forced_75;
        kept_75 = rules_kept_75;
        shrinks_75 = |(candidates_75 & ~rules_kept_75);
        fails_75 = ~|rules_kept_75 | owners_75_reached;
        rules_owned_76 = |forces_forced_76;
        kept_76 = rules_kept_76;
        shrinks_76 = |(candidates_76 & ~rules_kept_76);
        fails_76 = ~|rules_kept_76 | owners_76_reached;
        rules_owned_77 = |forces_forced_77;
        kept_77 = rules_kept_77;
        shrinks_77 = |(candidates_77 & ~rules_kept_77);
        fails_77 = ~|rules_kept_77 | owners_77_reached;
        rules_owned_78 = |forces_forced_78;
        kept_78 = rules_kept_78;
        shrinks_78 = |(candidates_78 & ~rules_kept_78);
        fails_78 = ~|rules_kept_78 | owners_78_reached;
        rules_owned_79 = |forces_forced_79;
        kept_79 = rules_kept_79;
        shrinks_79 = |(candidates_79 & ~rules_kept_79);
        fails_79 = ~|rules_kept_79 | owners_79_reached;
        rules_owned_80 = |forces_forced_80;
        kept_80 = rules_kept_80;
        shrinks_80 = |(candidates_80 & ~rules_kept_80);
        fails_80 = ~|rules_kept_80 | owners_80_reached;
    end
endmodule

module sudoku_core_picker (
    clock, open_0, open_1, open_2, open_3, open_4, open_5, open_6, open_7, open_8, open_9, open_10,
    open_11, open_12, open_13, open_14, open_15, open_16, open_17, open_18, open_19, open_20,
    open_21, open_22, open_23, open_24, open_25, open_26, open_27, open_28, open_29, open_30,
    open_31, open_32, open_33, open_34, open_35, open_36, open_37, open_38, open_39, open_40,
    open_41, open_42, open_43, open_44, open_45, open_46, open_47, open_48, open_49, open_50,
    open_51, open_52, open_53, open_54, open_55, open_56, open_57, open_58, open_59, open_60,
    open_61, open_62, open_63, open_64, open_65, open_66, open_67, open_68, open_69, open_70,
    open_71, open_72, open_73, open_74, open_75, open_76, open_77, open_78, open_79, open_80, wide_0,
    wide_1, wide_2, wide_3, wide_4, wide_5, wide_6, wide_7, wide_8, wide_9, wide_10, wide_11,
    wide_12, wide_13, wide_14, wide_15, wide_16, wide_17, wide_18, wide_19, wide_20, wide_21,
    wide_22, wide_23, wide_24, wide_25, wide_26, wide_27, wide_28, wide_29, wide_30, wide_31,
    wide_32, wide_33, wide_34, wide_35, wide_36, wide_37, wide_38, wide_39, wide_40, wide_41,
    wide_42, wide_43, wide_44, wide_45, wide_46, wide_47, wide_48, wide_49, wide_50, wide_51,
    wide_52, wide_53, wide_54, wide_55, wide_56, wide_57, wide_58, wide_59, wide_60, wide_61,
    wide_62, wide_63, wide_64, wide_65, wide_66, wide_67, wide_68, wide_69, wide_70, wide_71,
    wide_72, wide_73, wide_74, wide_75, wide_76, wide_77, wide_78, wide_79, wide_80, picked_0,
    picked_1, picked_2, picked_3, picked_4, picked_5, picked_6, picked_7, picked_8, picked_9,
    picked_10, picked_11, picked_12, picked_13, picked_14, picked_15, picked_16, picked_17,
    picked_18, picked_19, picked_20, picked_21, picked_22, picked_23, picked_24, picked_25,
    picked_26, picked_27, picked_28, picked_29, picked_30, picked_31, picked_32, picked_33,
    picked_34, picked_35, picked_36, picked_37, picked_38, picked_39, picked_40, picked_41,
    picked_42, picked_43, picked_44, picked_45, picked_46, picked_47, picked_48, picked_49,
    picked_50, picked_51, picked_52, picked_53, picked_54, picked_55, picked_56, picked_57,
    picked_58, picked_59, picked_60, picked_61, picked_62, picked_63, picked_64, picked_65,
    picked_66, picked_67, picked_68, picked_69, picked_70, picked_71, picked_72, picked_73,
    picked_74, picked_75, picked_76, picked_77, picked_78, picked_79, picked_80, any_open
);

    // Module arguments
    input wire clock;
    input wire open_0;
    input wire open_1;
    input wire open_2;
    input wire open_3;
    input wire open_4;
    input wire open_5;
    input wire open_6;
    input wire open_7;
    input wire open_8;
    input wire open_9;
    input wire open_10;
    input wire open_11;
    input wire open_12;
    input wire open_13;
    input wire open_14;
    input wire open_15;
    input wire open_16;
    input wire open_17;
    input wire open_18;
    input wire open_19;
    input wire open_20;
    input wire open_21;
    input wire open_22;
    input wire open_23;
    input wire open_24;
    input wire open_25;
    input wire open_26;
    input wire open_27;
    input wire open_28;
    input wire open_29;
    input wire open_30;
    input wire open_31;
    input wire open_32;
    input wire open_33;
    input wire open_34;
    input wire open_35;
    input wire open_36;
    input wire open_37;
    input wire open_38;
    input wire open_39;
    input wire open_40;
    input wire open_41;
    input wire open_42;
    input wire open_43;
    input wire open_44;
    input wire open_45;
    input wire open_46;
    input wire open_47;
    input wire open_48;
    input wire open_49;
    input wire open_50;
    input wire open_51;
    input wire open_52;
    input wire open_53;
    input wire open_54;
    input wire open_55;
    input wire open_56;
    input wire open_57;
    input wire open_58;
    input wire open_59;
    input wire open_60;
    input wire open_61;
    input wire open_62;
    input wire open_63;
    input wire open_64;
    input wire open_65;
    input wire open_66;
    input wire open_67;
    input wire open_68;
    input wire open_69;
    input wire open_70;
    input wire open_71;
    input wire open_72;
    input wire open_73;
    input wire open_74;
    input wire open_75;
    input wire open_76;
    input wire open_77;
    input wire open_78;
    input wire open_79;
    input wire open_80;
    input wire wide_0;
    input wire wide_1;
    input wire wide_2;
    input wire wide_3;
    input wire wide_4;
    input wire wide_5;
    input wire wide_6;
    input wire wide_7;
    input wire wide_8;
    input wire wide_9;
    input wire wide_10;
    input wire wide_11;
    input wire wide_12;
    input wire wide_13;
    input wire wide_14;
    input wire wide_15;
    input wire wide_16;
    input wire wide_17;
    input wire wide_18;
    input wire wide_19;
    input wire wide_20;
    input wire wide_21;
    input wire wide_22;
    input wire wide_23;
    input wire wide_24;
    input wire wide_25;
    input wire wide_26;
    input wire wide_27;
    input wire wide_28;
    input wire wide_29;
    input wire wide_30;
    input wire wide_31;
    input wire wide_32;
    input wire wide_33;
    input wire wide_34;
    input wire wide_35;
    input wire wide_36;
    input wire wide_37;
    input wire wide_38;
    input wire wide_39;
    input wire wide_40;
    input wire wide_41;
    input wire wide_42;
    input wire wide_43;
    input wire wide_44;
    input wire wide_45;
    input wire wide_46;
    input wire wide_47;
    input wire wide_48;
    input wire wide_49;
    input wire wide_50;
    input wire wide_51;
    input wire wide_52;
    input wire wide_53;
    input wire wide_54;
    input wire wide_55;
    input wire wide_56;
    input wire wide_57;
    input wire wide_58;
    input wire wide_59;
    input wire wide_60;
    input wire wide_61;
    input wire wide_62;
    input wire wide_63;
    input wire wide_64;
    input wire wide_65;
    input wire wide_66;
    input wire wide_67;
    input wire wide_68;
    input wire wide_69;
    input wire wide_70;
    input wire wide_71;
    input wire wide_72;
    input wire wide_73;
    input wire wide_74;
    input wire wide_75;
    input wire wide_76;
    input wire wide_77;
    input wire wide_78;
    input wire wide_79;
    input wire wide_80;
    output reg picked_0;
    output reg picked_1;
    output reg picked_2;
    output reg picked_3;
    output reg picked_4;
    output reg picked_5;
    output reg picked_6;
    output reg picked_7;
    output reg picked_8;
    output reg picked_9;
    output reg picked_10;
    output reg picked_11;
    output reg picked_12;
    output reg picked_13;
    output reg picked_14;
    output reg picked_15;
    output reg picked_16;
    output reg picked_17;
    output reg picked_18;
    output reg picked_19;
    output reg picked_20;
    output reg picked_21;
    output reg picked_22;
    output reg picked_23;
    output reg picked_24;
    output reg picked_25;
    output reg picked_26;
    output reg picked_27;
    output reg picked_28;
    output reg picked_29;
    output reg picked_30;
    output reg picked_31;
    output reg picked_32;
    output reg picked_33;
    output reg picked_34;
    output reg picked_35;
    output reg picked_36;
    output reg picked_37;
    output reg picked_38;
    output reg picked_39;
    output reg picked_40;
    output reg picked_41;
    output reg picked_42;
    output reg picked_43;
    output reg picked_44;
    output reg picked_45;
    output reg picked_46;
    output reg picked_47;
    output reg picked_48;
    output reg picked_49;
    output reg picked_50;
    output reg picked_51;
    output reg picked_52;
    output reg picked_53;
    output reg picked_54;
    output reg picked_55;
    output reg picked_56;
    output reg picked_57;
    output reg picked_58;
    output reg picked_59;
    output reg picked_60;
    output reg picked_61;
    output reg picked_62;
    output reg picked_63;
    output reg picked_64;
    output reg picked_65;
    output reg picked_66;
    output reg picked_67;
    output reg picked_68;
    output reg picked_69;
    output reg picked_70;
    output reg picked_71;
    output reg picked_72;
    output reg picked_73;
    output reg picked_74;
    output reg picked_75;
    output reg picked_76;
    output reg picked_77;
    output reg picked_78;
    output reg picked_79;
    output reg picked_80;
    output reg any_open;

    // Stub signals
    wire [8:0] survey_offers_0;
    wire [8:0] survey_offers_1;
    wire [8:0] survey_offers_2;
    wire [8:0] survey_offers_3;
    wire [8:0] survey_offers_4;
    wire [8:0] survey_offers_5;
    wire [8:0] survey_offers_6;
    wire [8:0] survey_offers_7;
    wire [8:0] survey_offers_8;
    wire [8:0] survey_scores_0;
    wire [8:0] survey_scores_1;
    wire [8:0] survey_scores_2;
    wire [8:0] survey_scores_3;
    wire [8:0] survey_scores_4;
    wire [8:0] survey_scores_5;
    wire [8:0] survey_scores_6;
    wire [8:0] survey_scores_7;
    wire [8:0] survey_scores_8;
    wire [8:0] offers_0_q;
    wire [8:0] offers_1_q;
    wire [8:0] offers_2_q;
    wire [8:0] offers_3_q;
    wire [8:0] offers_4_q;
    wire [8:0] offers_5_q;
    wire [8:0] offers_6_q;
    wire [8:0] offers_7_q;
    wire [8:0] offers_8_q;
    wire [8:0] scores_0_q;
    wire [8:0] scores_1_q;
    wire [8:0] scores_2_q;
    wire [8:0] scores_3_q;
    wire [8:0] scores_4_q;
    wire [8:0] scores_5_q;
    wire [8:0] scores_6_q;
    wire [8:0] scores_7_q;
    wire [8:0] scores_8_q;
    wire contest_picked_0;
    wire contest_picked_1;
    wire contest_picked_2;
    wire contest_picked_3;
    wire contest_picked_4;
    wire contest_picked_5;
    wire contest_picked_6;
    wire contest_picked_7;
    wire contest_picked_8;
    wire contest_picked_9;
    wire contest_picked_10;
    wire contest_picked_11;
    wire contest_picked_12;
    wire contest_picked_13;
    wire contest_picked_14;
    wire contest_picked_15;
    wire contest_picked_16;
    wire contest_picked_17;
    wire contest_picked_18;
    wire contest_picked_19;
    wire contest_picked_20;
    wire contest_picked_21;
    wire contest_picked_22;
    wire contest_picked_23;
    wire contest_picked_24;
    wire contest_picked_25;
    wire contest_picked_26;
    wire contest_picked_27;
    wire contest_picked_28;
    wire contest_picked_29;
    wire contest_picked_30;
    wire contest_picked_31;
    wire contest_picked_32;
    wire contest_picked_33;
    wire contest_picked_34;
    wire contest_picked_35;
    wire contest_picked_36;
    wire contest_picked_37;
    wire contest_picked_38;
    wire contest_picked_39;
    wire contest_picked_40;
    wire contest_picked_41;
    wire contest_picked_42;
    wire contest_picked_43;
    wire contest_picked_44;
    wire contest_picked_45;
    wire contest_picked_46;
    wire contest_picked_47;
    wire contest_picked_48;
    wire contest_picked_49;
    wire contest_picked_50;
    wire contest_picked_51;
    wire contest_picked_52;
    wire contest_picked_53;
    wire contest_picked_54;
    wire contest_picked_55;
    wire contest_picked_56;
    wire contest_picked_57;
    wire contest_picked_58;
    wire contest_picked_59;
    wire contest_picked_60;
    wire contest_picked_61;
    wire contest_picked_62;
    wire contest_picked_63;
    wire contest_picked_64;
    wire contest_picked_65;
    wire contest_picked_66;
    wire contest_picked_67;
    wire contest_picked_68;
    wire contest_picked_69;
    wire contest_picked_70;
    wire contest_picked_71;
    wire contest_picked_72;
    wire contest_picked_73;
    wire contest_picked_74;
    wire contest_picked_75;
    wire contest_picked_76;
    wire contest_picked_77;
    wire contest_picked_78;
    wire contest_picked_79;
    wire contest_picked_80;
    wire contest_any_open;

    // Sub module instances
    sudoku_core_survey survey(
        .open_0(open_0),
        .open_1(open_1),
        .open_2(open_2),
        .open_3(open_3),
        .open_4(open_4),
        .open_5(open_5),
        .open_6(open_6),
        .open_7(open_7),
        .open_8(open_8),
        .open_9(open_9),
        .open_10(open_10),
        .open_11(open_11),
        .open_12(open_12),
        .open_13(open_13),
        .open_14(open_14),
        .open_15(open_15),
        .open_16(open_16),
        .open_17(open_17),
        .open_18(open_18),
        .open_19(open_19),
        .open_20(open_20),
        .open_21(open_21),
        .open_22(open_22),
        .open_23(open_23),
        .open_24(open_24),
        .open_25(open_25),
        .open_26(open_26),
        .open_27(open_27),
        .open_28(open_28),
        .open_29(open_29),
        .open_30(open_30),
        .open_31(open_31),
        .open_32(open_32),
        .open_33(open_33),
        .open_34(open_34),
        .open_35(open_35),
        .open_36(open_36),
        .open_37(open_37),
        .open_38(open_38),
        .open_39(open_39),
        .open_40(open_40),
        .open_41(open_41),
        .open_42(open_42),
        .open_43(open_43),
        .open_44(open_44),
        .open_45(open_45),
        .open_46(open_46),
        .open_47(open_47),
        .open_48(open_48),
        .open_49(open_49),
        .open_50(open_50),
        .open_51(open_51),
        .open_52(open_52),
        .open_53(open_53),
        .open_54(open_54),
        .open_55(open_55),
        .open_56(open_56),
        .open_57(open_57),
        .open_58(open_58),
        .open_59(open_59),
        .open_60(open_60),
        .open_61(open_61),
        .open_62(open_62),
        .open_63(open_63),
        .open_64(open_64),
        .open_65(open_65),
        .open_66(open_66),
        .open_67(open_67),
        .open_68(open_68),
        .open_69(open_69),
        .open_70(open_70),
        .open_71(open_71),
        .open_72(open_72),
        .open_73(open_73),
        .open_74(open_74),
        .open_75(open_75),
        .open_76(open_76),
        .open_77(open_77),
        .open_78(open_78),
        .open_79(open_79),
        .open_80(open_80),
        .wide_0(wide_0),
        .wide_1(wide_1),
        .wide_2(wide_2),
        .wide_3(wide_3),
        .wide_4(wide_4),
        .wide_5(wide_5),
        .wide_6(wide_6),
        .wide_7(wide_7),
        .wide_8(wide_8),
        .wide_9(wide_9),
        .wide_10(wide_10),
        .wide_11(wide_11),
        .wide_12(wide_12),
        .wide_13(wide_13),
        .wide_14(wide_14),
        .wide_15(wide_15),
        .wide_16(wide_16),
        .wide_17(wide_17),
        .wide_18(wide_18),
        .wide_19(wide_19),
        .wide_20(wide_20),
        .wide_21(wide_21),
        .wide_22(wide_22),
        .wide_23(wide_23),
        .wide_24(wide_24),
        .wide_25(wide_25),
        .wide_26(wide_26),
        .wide_27(wide_27),
        .wide_28(wide_28),
        .wide_29(wide_29),
        .wide_30(wide_30),
        .wide_31(wide_31),
        .wide_32(wide_32),
        .wide_33(wide_33),
        .wide_34(wide_34),
        .wide_35(wide_35),
        .wide_36(wide_36),
        .wide_37(wide_37),
        .wide_38(wide_38),
        .wide_39(wide_39),
        .wide_40(wide_40),
        .wide_41(wide_41),
        .wide_42(wide_42),
        .wide_43(wide_43),
        .wide_44(wide_44),
        .wide_45(wide_45),
        .wide_46(wide_46),
        .wide_47(wide_47),
        .wide_48(wide_48),
        .wide_49(wide_49),
        .wide_50(wide_50),
        .wide_51(wide_51),
        .wide_52(wide_52),
        .wide_53(wide_53),
        .wide_54(wide_54),
        .wide_55(wide_55),
        .wide_56(wide_56),
        .wide_57(wide_57),
        .wide_58(wide_58),
        .wide_59(wide_59),
        .wide_60(wide_60),
        .wide_61(wide_61),
        .wide_62(wide_62),
        .wide_63(wide_63),
        .wide_64(wide_64),
        .wide_65(wide_65),
        .wide_66(wide_66),
        .wide_67(wide_67),
        .wide_68(wide_68),
        .wide_69(wide_69),
        .wide_70(wide_70),
        .wide_71(wide_71),
        .wide_72(wide_72),
        .wide_73(wide_73),
        .wide_74(wide_74),
        .wide_75(wide_75),
        .wide_76(wide_76),
        .wide_77(wide_77),
        .wide_78(wide_78),
        .wide_79(wide_79),
        .wide_80(wide_80),
        .offers_0(survey_offers_0),
        .offers_1(survey_offers_1),
        .offers_2(survey_offers_2),
        .offers_3(survey_offers_3),
        .offers_4(survey_offers_4),
        .offers_5(survey_offers_5),
        .offers_6(survey_offers_6),
        .offers_7(survey_offers_7),
        .offers_8(survey_offers_8),
        .scores_0(survey_scores_0),
        .scores_1(survey_scores_1),
        .scores_2(survey_scores_2),
        .scores_3(survey_scores_3),
        .scores_4(survey_scores_4),
        .scores_5(survey_scores_5),
        .scores_6(survey_scores_6),
        .scores_7(survey_scores_7),
        .scores_8(survey_scores_8)
    );
    sudoku_core_register offers_0(
        .d(survey_offers_0),
        .q(offers_0_q),
        .clock(clock)
    );
    sudoku_core_register offers_1(
        .d(survey_offers_1),
        .q(offers_1_q),
        .clock(clock)
    );
    sudoku_core_register offers_2(
        .d(survey_offers_2),
        .q(offers_2_q),
        .clock(clock)
    );
    sudoku_core_register offers_3(
        .d(survey_offers_3),
        .q(offers_3_q),
        .clock(clock)
    );
    sudoku_core_register offers_4(
        .d(survey_offers_4),
        .q(offers_4_q),
        .clock(clock)
    );
    sudoku_core_register offers_5(
        .d(survey_offers_5),
        .q(offers_5_q),
        .clock(clock)
    );
    sudoku_core_register offers_6(
        .d(survey_offers_6),
        .q(offers_6_q),
        .clock(clock)
    );
    sudoku_core_register offers_7(
        .d(survey_offers_7),
        .q(offers_7_q),
        .clock(clock)
    );
    sudoku_core_register offers_8(
        .d(survey_offers_8),
        .q(offers_8_q),
        .clock(clock)
    );
    sudoku_core_register scores_0(
        .d(survey_scores_0),
        .q(scores_0_q),
        .clock(clock)
    );
    sudoku_core_register scores_1(
        .d(survey_scores_1),
        .q(scores_1_q),
        .clock(clock)
    );
    sudoku_core_register scores_2(
        .d(survey_scores_2),
        .q(scores_2_q),
        .clock(clock)
    );
    sudoku_core_register scores_3(
        .d(survey_scores_3),
        .q(scores_3_q),
        .clock(clock)
    );
    sudoku_core_register scores_4(
        .d(survey_scores_4),
        .q(scores_4_q),
        .clock(clock)
    );
    sudoku_core_register scores_5(
        .d(survey_scores_5),
        .q(scores_5_q),
        .clock(clock)
    );
    sudoku_core_register scores_6(
        .d(survey_scores_6),
        .q(scores_6_q),
        .clock(clock)
    );
    sudoku_core_register scores_7(
        .d(survey_scores_7),
        .q(scores_7_q),
        .clock(clock)
    );
    sudoku_core_register scores_8(
        .d(survey_scores_8),
        .q(scores_8_q),
        .clock(clock)
    );
    sudoku_core_contest contest(
        .offers_0(offers_0_q),
        .offers_1(offers_1_q),
        .offers_2(offers_2_q),
        .offers_3(offers_3_q),
        .offers_4(offers_4_q),
        .offers_5(offers_5_q),
        .offers_6(offers_6_q),
        .offers_7(offers_7_q),
        .offers_8(offers_8_q),
        .scores_0(scores_0_q),
        .scores_1(scores_1_q),
        .scores_2(scores_2_q),
        .scores_3(scores_3_q),
        .scores_4(scores_4_q),
        .scores_5(scores_5_q),
        .scores_6(scores_6_q),
        .scores_7(scores_7_q),
        .scores_8(scores_8_q),
        .picked_0(contest_picked_0),
        .picked_1(contest_picked_1),
        .picked_2(contest_picked_2),
        .picked_3(contest_picked_3),
        .picked_4(contest_picked_4),
        .picked_5(contest_picked_5),
        .picked_6(contest_picked_6),
        .picked_7(contest_picked_7),
        .picked_8(contest_picked_8),
        .picked_9(contest_picked_9),
        .picked_10(contest_picked_10),
        .picked_11(contest_picked_11),
        .picked_12(contest_picked_12),
        .picked_13(contest_picked_13),
        .picked_14(contest_picked_14),
        .picked_15(contest_picked_15),
        .picked_16(contest_picked_16),
        .picked_17(contest_picked_17),
        .picked_18(contest_picked_18),
        .picked_19(contest_picked_19),
        .picked_20(contest_picked_20),
        .picked_21(contest_picked_21),
        .picked_22(contest_picked_22),
        .picked_23(contest_picked_23),
        .picked_24(contest_picked_24),
        .picked_25(contest_picked_25),
        .picked_26(contest_picked_26),
        .picked_27(contest_picked_27),
        .picked_28(contest_picked_28),
        .picked_29(contest_picked_29),
        .picked_30(contest_picked_30),
        .picked_31(contest_picked_31),
        .picked_32(contest_picked_32),
        .picked_33(contest_picked_33),
        .picked_34(contest_picked_34),
        .picked_35(contest_picked_35),
        .picked_36(contest_picked_36),
        .picked_37(contest_picked_37),
        .picked_38(contest_picked_38),
        .picked_39(contest_picked_39),
        .picked_40(contest_picked_40),
        .picked_41(contest_picked_41),
        .picked_42(contest_picked_42),
        .picked_43(contest_picked_43),
        .picked_44(contest_picked_44),
        .picked_45(contest_picked_45),
        .picked_46(contest_picked_46),
        .picked_47(contest_picked_47),
        .picked_48(contest_picked_48),
        .picked_49(contest_picked_49),
        .picked_50(contest_picked_50),
        .picked_51(contest_picked_51),
        .picked_52(contest_picked_52),
        .picked_53(contest_picked_53),
        .picked_54(contest_picked_54),
        .picked_55(contest_picked_55),
        .picked_56(contest_picked_56),
        .picked_57(contest_picked_57),
        .picked_58(contest_picked_58),
        .picked_59(contest_picked_59),
        .picked_60(contest_picked_60),
        .picked_61(contest_picked_61),
        .picked_62(contest_picked_62),
        .picked_63(contest_picked_63),
        .picked_64(contest_picked_64),
        .picked_65(contest_picked_65),
        .picked_66(contest_picked_66),
        .picked_67(contest_picked_67),
        .picked_68(contest_picked_68),
        .picked_69(contest_picked_69),
        .picked_70(contest_picked_70),
        .picked_71(contest_picked_71),
        .picked_72(contest_picked_72),
        .picked_73(contest_picked_73),
        .picked_74(contest_picked_74),
        .picked_75(contest_picked_75),
        .picked_76(contest_picked_76),
        .picked_77(contest_picked_77),
        .picked_78(contest_picked_78),
        .picked_79(contest_picked_79),
        .picked_80(contest_picked_80),
        .any_open(contest_any_open)
    );

    // Update code
    always @(*) begin
        picked_0 = contest_picked_0;
        picked_1 = contest_picked_1;
        picked_2 = contest_picked_2;
        picked_3 = contest_picked_3;
        picked_4 = contest_picked_4;
        picked_5 = contest_picked_5;
        picked_6 = contest_picked_6;
        picked_7 = contest_picked_7;
        picked_8 = contest_picked_8;
        picked_9 = contest_picked_9;
        picked_10 = contest_picked_10;
        picked_11 = contest_picked_11;
        picked_12 = contest_picked_12;
        picked_13 = contest_picked_13;
        picked_14 = contest_picked_14;
        picked_15 = contest_picked_15;
        picked_16 = contest_picked_16;
        picked_17 = contest_picked_17;
        picked_18 = contest_picked_18;
        picked_19 = contest_picked_19;
        picked_20 = contest_picked_20;
        picked_21 = contest_picked_21;
        picked_22 = contest_picked_22;
        picked_23 = contest_picked_23;
        picked_24 = contest_picked_24;
        picked_25 = contest_picked_25;
        picked_26 = contest_picked_26;
        picked_27 = contest_picked_27;
        picked_28 = contest_picked_28;
        picked_29 = contest_picked_29;
        picked_30 = contest_picked_30;
        picked_31 = contest_picked_31;
        picked_32 = contest_picked_32;
        picked_33 = contest_picked_33;
        picked_34 = contest_picked_34;
        picked_35 = contest_picked_35;
        picked_36 = contest_picked_36;
        picked_37 = contest_picked_37;
        picked_38 = contest_picked_38;
        picked_39 = contest_picked_39;
        picked_40 = contest_picked_40;
        picked_41 = contest_picked_41;
        picked_42 = contest_picked_42;
        picked_43 = contest_picked_43;
        picked_44 = contest_picked_44;
        picked_45 = contest_picked_45;
        picked_46 = contest_picked_46;
        picked_47 = contest_picked_47;
        picked_48 = contest_picked_48;
        picked_49 = contest_picked_49;
        picked_50 = contest_picked_50;
        picked_51 = contest_picked_51;
        picked_52 = contest_picked_52;
        picked_53 = contest_picked_53;
        picked_54 = contest_picked_54;
        picked_55 = contest_picked_55;
        picked_56 = contest_picked_56;
        picked_57 = contest_picked_57;
        picked_58 = contest_picked_58;
        picked_59 = contest_picked_59;
        picked_60 = contest_picked_60;
        picked_61 = contest_picked_61;
        picked_62 = contest_picked_62;
        picked_63 = contest_picked_63;
        picked_64 = contest_picked_64;
        picked_65 = contest_picked_65;
        picked_66 = contest_picked_66;
        picked_67 = contest_picked_67;
        picked_68 = contest_picked_68;
        picked_69 = contest_picked_69;
        picked_70 = contest_picked_70;
        picked_71 = contest_picked_71;
        picked_72 = contest_picked_72;
        picked_73 = contest_picked_73;
        picked_74 = contest_picked_74;
        picked_75 = contest_picked_75;
        picked_76 = contest_picked_76;
        picked_77 = contest_picked_77;
        picked_78 = contest_picked_78;
        picked_79 = contest_picked_79;
        picked_80 = contest_picked_80;
        any_open = contest_any_open;
    end
endmodule

module sudoku_core_rules (
    claimed_0, claimed_1, claimed_2, claimed_3, claimed_4, claimed_5, claimed_6, claimed_7,
    claimed_8, claimed_9, claimed_10, claimed_11, claimed_12, claimed_13, claimed_14, claimed_15,
    claimed_16, claimed_17, claimed_18, claimed_19, claimed_20, claimed_21, claimed_22, claimed_23,
    claimed_24, claimed_25, claimed_26, claimed_27, claimed_28, claimed_29, claimed_30, claimed_31,
    claimed_32, claimed_33, claimed_34, claimed_35, claimed_36, claimed_37, claimed_38, claimed_39,
    claimed_40, claimed_41, claimed_42, claimed_43, claimed_44, claimed_45, claimed_46, claimed_47,
    claimed_48, claimed_49, claimed_50, claimed_51, claimed_52, claimed_53, counted_0, counted_1,
    counted_2, counted_3, counted_4, counted_5, counted_6, counted_7, counted_8, counted_9,
    counted_10, counted_11, counted_12, counted_13, counted_14, counted_15, counted_16, counted_17,
    counted_18, counted_19, counted_20, counted_21, counted_22, counted_23, counted_24, counted_25,
    counted_26, counted_27, counted_28, counted_29, counted_30, counted_31, counted_32, counted_33,
    counted_34, counted_35, counted_36, counted_37, counted_38, counted_39, counted_40, counted_41,
    counted_42, counted_43, counted_44, counted_45, counted_46, counted_47, counted_48, counted_49,
    counted_50, counted_51, counted_52, counted_53, full_0, full_1, full_2, full_3, full_4, full_5,
    full_6, full_7, full_8, full_9, full_10, full_11, full_12, full_13, full_14, full_15, full_16,
    full_17, full_18, full_19, full_20, full_21, full_22, full_23, full_24, full_25, full_26,
    full_27, full_28, full_29, full_30, full_31, full_32, full_33, full_34, full_35, full_36,
    full_37, full_38, full_39, full_40, full_41, full_42, full_43, full_44, full_45, full_46,
    full_47, full_48, full_49, full_50, full_51, full_52, full_53, candidates_0, candidates_1,
    candidates_2, candidates_3, candidates_4, candidates_5, candidates_6, candidates_7, candidates_8,
    candidates_9, candidates_10, candidates_11, candidates_12, candidates_13, candidates_14,
    candidates_15, candidates_16, candidates_17, candidates_18, candidates_19, candidates_20,
    candidates_21, candidates_22, candidates_23, candidates_24, candidates_25, candidates_26,
    candidates_27, candidates_28, candidates_29, candidates_30, candidates_31, candidates_32,
    candidates_33, candidates_34, candidates_35, candidates_36, candidates_37, candidates_38,
    candidates_39, candidates_40, candidates_41, candidates_42, candidates_43, candidates_44,
    candidates_45, candidates_46, candidates_47, candidates_48, candidates_49, candidates_50,
    candidates_51, candidates_52, candidates_53, candidates_54, candidates_55, candidates_56,
    candidates_57, candidates_58, candidates_59, candidates_60, candidates_61, candidates_62,
    candidates_63, candidates_64, candidates_65, candidates_66, candidates_67, candidates_68,
    candidates_69, candidates_70, candidates_71, candidates_72, candidates_73, candidates_74,
    candidates_75, candidates_76, candidates_77, candidates_78, candidates_79, candidates_80,
    forced_0, forced_1, forced_2, forced_3, forced_4, forced_5, forced_6, forced_7, forced_8,
    forced_9, forced_10, forced_11, forced_12, forced_13, forced_14, forced_15, forced_16, forced_17,
    forced_18, forced_19, forced_20, forced_21, forced_22, forced_23, forced_24, forced_25,
    forced_26, forced_27, forced_28, forced_29, forced_30, forced_31, forced_32, forced_33,
    forced_34, forced_35, forced_36, forced_37, forced_38, forced_39, forced_40, forced_41,
    forced_42, forced_43, forced_44, forced_45, forced_46, forced_47, forced_48, forced_49,
    forced_50, forced_51, forced_52, forced_53, forced_54, forced_55, forced_56, forced_57,
    forced_58, forced_59, forced_60, forced_61, forced_62, forced_63, forced_64, forced_65,
    forced_66, forced_67, forced_68, forced_69, forced_70, forced_71, forced_72, forced_73,
    forced_74, forced_75, forced_76, forced_77, forced_78, forced_79, forced_80, owned_0, owned_1,
    owned_2, owned_3, owned_4, owned_5, owned_6, owned_7, owned_8, owned_9, owned_10, owned_11,
    owned_12, owned_13, owned_14, owned_15, owned_16, owned_17, owned_18, owned_19, owned_20,
    owned_21, owned_22, owned_23, owned_24, owned_25, owned_26, owned_27, owned_28, owned_29,
    owned_30, owned_31, owned_32, owned_33, owned_34, owned_35, owned_36, owned_37, owned_38,
    owned_39, owned_40, owned_41, owned_42, owned_43, owned_44, owned_45, owned_46, owned_47,
    owned_48, owned_49, owned_50, owned_51, owned_52, owned_53, owned_54, owned_55, owned_56,
    owned_57, owned_58, owned_59, owned_60, owned_61, owned_62, owned_63, owned_64, owned_65,
    owned_66, owned_67, owned_68, owned_69, owned_70, owned_71, owned_72, owned_73, owned_74,
    owned_75, owned_76, owned_77, owned_78, owned_79, owned_80, kept_0, kept_1, kept_2, kept_3,
    kept_4, kept_5, kept_6, kept_7, kept_8, kept_9, kept_10, kept_11, kept_12, kept_13, kept_14,
    kept_15, kept_16, kept_17, kept_18, kept_19, kept_20, kept_21, kept_22, kept_23, kept_24,
    kept_25, kept_26, kept_27, kept_28, kept_29, kept_30, kept_31, kept_32, kept_33, kept_34,
    kept_35, kept_36, kept_37, kept_38, kept_39, kept_40, kept_41, kept_42, kept_43, kept_44,
    kept_45, kept_46, kept_47, kept_48, kept_49, kept_50, kept_51, kept_52, kept_53, kept_54,
    kept_55, kept_56, kept_57, kept_58, kept_59, kept_60, kept_61, kept_62, kept_63, kept_64,
    kept_65, kept_66, kept_67, kept_68, kept_69, kept_70, kept_71, kept_72, kept_73, kept_74,
    kept_75, kept_76, kept_77, kept_78, kept_79, kept_80
);

    // Module arguments
    input wire [8:0] claimed_0;
    input wire [8:0] claimed_1;
    input wire [8:0] claimed_2;
    input wire [8:0] claimed_3;
    input wire [8:0] claimed_4;
    input wire [8:0] claimed_5;
    input wire [8:0] claimed_6;
    input wire [8:0] claimed_7;
    input wire [8:0] claimed_8;
    input wire [8:0] claimed_9;
    input wire [8:0] claimed_10;
    input wire [8:0] claimed_11;
    input wire [8:0] claimed_12;
    input wire [8:0] claimed_13;
    input wire [8:0] claimed_14;
    input wire [8:0] claimed_15;
    input wire [8:0] claimed_16;
    input wire [8:0] claimed_17;
    input wire [8:0] claimed_18;
    input wire [8:0] claimed_19;
    input wire [8:0] claimed_20;
    input wire [8:0] claimed_21;
    input wire [8:0] claimed_22;
    input wire [8:0] claimed_23;
    input wire [8:0] claimed_24;
    input wire [8:0] claimed_25;
    input wire [8:0] claimed_26;
    input wire [8:0] claimed_27;
    input wire [8:0] claimed_28;
    input wire [8:0] claimed_29;
    input wire [8:0] claimed_30;
    input wire [8:0] claimed_31;
    input wire [8:0] claimed_32;
    input wire [8:0] claimed_33;
    input wire [8:0] claimed_34;
    input wire [8:0] claimed_35;
    input wire [8:0] claimed_36;
    input wire [8:0] claimed_37;
    input wire [8:0] claimed_38;
    input wire [8:0] claimed_39;
    input wire [8:0] claimed_40;
    input wire [8:0] claimed_41;
    input wire [8:0] claimed_42;
    input wire [8:0] claimed_43;
    input wire [8:0] claimed_44;
    input wire [8:0] claimed_45;
    input wire [8:0] claimed_46;
    input wire [8:0] claimed_47;
    input wire [8:0] claimed_48;
    input wire [8:0] claimed_49;
    input wire [8:0] claimed_50;
    input wire [8:0] claimed_51;
    input wire [8:0] claimed_52;
    input wire [8:0] claimed_53;
    input wire [8:0] counted_0;
    input wire [8:0] counted_1;
    input wire [8:0] counted_2;
    input wire [8:0] counted_3;
    input wire [8:0] counted_4;
    input wire [8:0] counted_5;
    input wire [8:0] counted_6;
    input wire [8:0] counted_7;
    input wire [8:0] counted_8;
    input wire [8:0] counted_9;
    input wire [8:0] counted_10;
    input wire [8:0] counted_11;
    input wire [8:0] counted_12;
    input wire [8:0] counted_13;
    input wire [8:0] counted_14;
    input wire [8:0] counted_15;
    input wire [8:0] counted_16;
    input wire [8:0] counted_17;
    input wire [8:0] counted_18;
    input wire [8:0] counted_19;
    input wire [8:0] counted_20;
    input wire [8:0] counted_21;
    input wire [8:0] counted_22;
    input wire [8:0] counted_23;
    input wire [8:0] counted_24;
    input wire [8:0] counted_25;
    input wire [8:0] counted_26;
    input wire [8:0] counted_27;
    input wire [8:0] counted_28;
    input wire [8:0] counted_29;
    input wire [8:0] counted_30;
    input wire [8:0] counted_31;
    input wire [8:0] counted_32;
    input wire [8:0] counted_33;
    input wire [8:0] counted_34;
    input wire [8:0] counted_35;
    input wire [8:0] counted_36;
    input wire [8:0] counted_37;
    input wire [8:0] counted_38;
    input wire [8:0] counted_39;
    input wire [8:0] counted_40;
    input wire [8:0] counted_41;
    input wire [8:0] counted_42;
    input wire [8:0] counted_43;
    input wire [8:0] counted_44;
    input wire [8:0] counted_45;
    input wire [8:0] counted_46;
    input wire [8:0] counted_47;
    input wire [8:0] counted_48;
    input wire [8:0] counted_49;
    input wire [8:0] counted_50;
    input wire [8:0] counted_51;
    input wire [8:0] counted_52;
    input wire [8:0] counted_53;
    input wire full_0;
    input wire full_1;
    input wire full_2;
    input wire full_3;
    input wire full_4;
    input wire full_5;
    input wire full_6;
    input wire full_7;
    input wire full_8;
    input wire full_9;
    input wire full_10;
    input wire full_11;
    input wire full_12;
    input wire full_13;
    input wire full_14;
    input wire full_15;
    input wire full_16;
    input wire full_17;
    input wire full_18;
    input wire full_19;
    input wire full_20;
    input wire full_21;
    input wire full_22;
    input wire full_23;
    input wire full_24;
    input wire full_25;
    input wire full_26;
    input wire full_27;
    input wire full_28;
    input wire full_29;
    input wire full_30;
    input wire full_31;
    input wire full_32;
    input wire full_33;
    input wire full_34;
    input wire full_35;
    input wire full_36;
    input wire full_37;
    input wire full_38;
    input wire full_39;
    input wire full_40;
    input wire full_41;
    input wire full_42;
    input wire full_43;
    input wire full_44;
    input wire full_45;
    input wire full_46;
    input wire full_47;
    input wire full_48;
    input wire full_49;
    input wire full_50;
    input wire full_51;
    input wire full_52;
    input wire full_53;
    input wire [8:0] candidates_0;
    input wire [8:0] candidates_1;
    input wire [8:0] candidates_2;
    input wire [8:0] candidates_3;
    input wire [8:0] candidates_4;
    input wire [8:0] candidates_5;
    input wire [8:0] candidates_6;
    input wire [8:0] candidates_7;
    input wire [8:0] candidates_8;
    input wire [8:0] candidates_9;
    input wire [8:0] candidates_10;
    input wire [8:0] candidates_11;
    input wire [8:0] candidates_12;
    input wire [8:0] candidates_13;
    input wire [8:0] candidates_14;
    input wire [8:0] candidates_15;
    input wire [8:0] candidates_16;
    input wire [8:0] candidates_17;
    input wire [8:0] candidates_18;
    input wire [8:0] candidates_19;
    input wire [8:0] candidates_20;
    input wire [8:0] candidates_21;
    input wire [8:0] candidates_22;
    input wire [8:0] candidates_23;
    input wire [8:0] candidates_24;
    input wire [8:0] candidates_25;
    input wire [8:0] candidates_26;
    input wire [8:0] candidates_27;
    input wire [8:0] candidates_28;
    input wire [8:0] candidates_29;
    input wire [8:0] candidates_30;
    input wire [8:0] candidates_31;
    input wire [8:0] candidates_32;
    input wire [8:0] candidates_33;
    input wire [8:0] candidates_34;
    input wire [8:0] candidates_35;
    input wire [8:0] candidates_36;
    input wire [8:0] candidates_37;
    input wire [8:0] candidates_38;
    input wire [8:0] candidates_39;
    input wire [8:0] candidates_40;
    input wire [8:0] candidates_41;
    input wire [8:0] candidates_42;
    input wire [8:0] candidates_43;
    input wire [8:0] candidates_44;
    input wire [8:0] candidates_45;
    input wire [8:0] candidates_46;
    input wire [8:0] candidates_47;
    input wire [8:0] candidates_48;
    input wire [8:0] candidates_49;
    input wire [8:0] candidates_50;
    input wire [8:0] candidates_51;
    input wire [8:0] candidates_52;
    input wire [8:0] candidates_53;
    input wire [8:0] candidates_54;
    input wire [8:0] candidates_55;
    input wire [8:0] candidates_56;
    input wire [8:0] candidates_57;
    input wire [8:0] candidates_58;
    input wire [8:0] candidates_59;
    input wire [8:0] candidates_60;
    input wire [8:0] candidates_61;
    input wire [8:0] candidates_62;
    input wire [8:0] candidates_63;
    input wire [8:0] candidates_64;
    input wire [8:0] candidates_65;
    input wire [8:0] candidates_66;
    input wire [8:0] candidates_67;
    input wire [8:0] candidates_68;
    input wire [8:0] candidates_69;
    input wire [8:0] candidates_70;
    input wire [8:0] candidates_71;
    input wire [8:0] candidates_72;
    input wire [8:0] candidates_73;
    input wire [8:0] candidates_74;
    input wire [8:0] candidates_75;
    input wire [8:0] candidates_76;
    input wire [8:0] candidates_77;
    input wire [8:0] candidates_78;
    input wire [8:0] candidates_79;
    input wire [8:0] candidates_80;
    input wire [8:0] forced_0;
    input wire [8:0] forced_1;
    input wire [8:0] forced_2;
    input wire [8:0] forced_3;
    input wire [8:0] forced_4;
    input wire [8:0] forced_5;
    input wire [8:0] forced_6;
    input wire [8:0] forced_7;
    input wire [8:0] forced_8;
    input wire [8:0] forced_9;
    input wire [8:0] forced_10;
    input wire [8:0] forced_11;
    input wire [8:0] forced_12;
    input wire [8:0] forced_13;
    input wire [8:0] forced_14;
    input wire [8:0] forced_15;
    input wire [8:0] forced_16;
    input wire [8:0] forced_17;
    input wire [8:0] forced_18;
    input wire [8:0] forced_19;
    input wire [8:0] forced_20;
    input wire [8:0] forced_21;
    input wire [8:0] forced_22;
    input wire [8:0] forced_23;
    input wire [8:0] forced_24;
    input wire [8:0] forced_25;
    input wire [8:0] forced_26;
    input wire [8:0] forced_27;
    input wire [8:0] forced_28;
    input wire [8:0] forced_29;
    input wire [8:0] forced_30;
    input wire [8:0] forced_31;
    input wire [8:0] forced_32;
    input wire [8:0] forced_33;
    input wire [8:0] forced_34;
    input wire [8:0] forced_35;
    input wire [8:0] forced_36;
    input wire [8:0] forced_37;
    input wire [8:0] forced_38;
    input wire [8:0] forced_39;
    input wire [8:0] forced_40;
    input wire [8:0] forced_41;
    input wire [8:0] forced_42;
    input wire [8:0] forced_43;
    input wire [8:0] forced_44;
    input wire [8:0] forced_45;
    input wire [8:0] forced_46;
    input wire [8:0] forced_47;
    input wire [8:0] forced_48;
    input wire [8:0] forced_49;
    input wire [8:0] forced_50;
    input wire [8:0] forced_51;
    input wire [8:0] forced_52;
    input wire [8:0] forced_53;
    input wire [8:0] forced_54;
    input wire [8:0] forced_55;
    input wire [8:0] forced_56;
    input wire [8:0] forced_57;
    input wire [8:0] forced_58;
    input wire [8:0] forced_59;
    input wire [8:0] forced_60;
    input wire [8:0] forced_61;
    input wire [8:0] forced_62;
    input wire [8:0] forced_63;
    input wire [8:0] forced_64;
    input wire [8:0] forced_65;
    input wire [8:0] forced_66;
    input wire [8:0] forced_67;
    input wire [8:0] forced_68;
    input wire [8:0] forced_69;
    input wire [8:0] forced_70;
    input wire [8:0] forced_71;
    input wire [8:0] forced_72;
    input wire [8:0] forced_73;
    input wire [8:0] forced_74;
    input wire [8:0] forced_75;
    input wire [8:0] forced_76;
    input wire [8:0] forced_77;
    input wire [8:0] forced_78;
    input wire [8:0] forced_79;
    input wire [8:0] forced_80;
    input wire owned_0;
    input wire owned_1;
    input wire owned_2;
    input wire owned_3;
    input wire owned_4;
    input wire owned_5;
    input wire owned_6;
    input wire owned_7;
    input wire owned_8;
    input wire owned_9;
    input wire owned_10;
    input wire owned_11;
    input wire owned_12;
    input wire owned_13;
    input wire owned_14;
    input wire owned_15;
    input wire owned_16;
    input wire owned_17;
    input wire owned_18;
    input wire owned_19;
    input wire owned_20;
    input wire owned_21;
    input wire owned_22;
    input wire owned_23;
    input wire owned_24;
    input wire owned_25;
    input wire owned_26;
    input wire owned_27;
    input wire owned_28;
    input wire owned_29;
    input wire owned_30;
    input wire owned_31;
    input wire owned_32;
    input wire owned_33;
    input wire owned_34;
    input wire owned_35;
    input wire owned_36;
    input wire owned_37;
    input wire owned_38;
    input wire owned_39;
    input wire owned_40;
    input wire owned_41;
    input wire owned_42;
    input wire owned_43;
    input wire owned_44;
    input wire owned_45;
    input wire owned_46;
    input wire owned_47;
    input wire owned_48;
    input wire owned_49;
    input wire owned_50;
    input wire owned_51;
    input wire owned_52;
    input wire owned_53;
    input wire owned_54;
    input wire owned_55;
    input wire owned_56;
    input wire owned_57;
    input wire owned_58;
    input wire owned_59;
    input wire owned_60;
    input wire owned_61;
    input wire owned_62;
    input wire owned_63;
    input wire owned_64;
    input wire owned_65;
    input wire owned_66;
    input wire owned_67;
    input wire owned_68;
    input wire owned_69;
    input wire owned_70;
    input wire owned_71;
    input wire owned_72;
    input wire owned_73;
    input wire owned_74;
    input wire owned_75;
    input wire owned_76;
    input wire owned_77;
    input wire owned_78;
    input wire owned_79;
    input wire owned_80;
    output reg [8:0] kept_0;
    output reg [8:0] kept_1;
    output reg [8:0] kept_2;
    output reg [8:0] kept_3;
    output reg [8:0] kept_4;
    output reg [8:0] kept_5;
    output reg [8:0] kept_6;
    output reg [8:0] kept_7;
    output reg [8:0] kept_8;
    output reg [8:0] kept_9;
    output reg [8:0] kept_10;
    output reg [8:0] kept_11;
    output reg [8:0] kept_12;
    output reg [8:0] kept_13;
    output reg [8:0] kept_14;
    output reg [8:0] kept_15;
    output reg [8:0] kept_16;
    output reg [8:0] kept_17;
    output reg [8:0] kept_18;
    output reg [8:0] kept_19;
    output reg [8:0] kept_20;
    output reg [8:0] kept_21;
    output reg [8:0] kept_22;
    output reg [8:0] kept_23;
    output reg [8:0] kept_24;
    output reg [8:0] kept_25;
    output reg [8:0] kept_26;
    output reg [8:0] kept_27;
    output reg [8:0] kept_28;
    output reg [8:0] kept_29;
    output reg [8:0] kept_30;
    output reg [8:0] kept_31;
    output reg [8:0] kept_32;
    output reg [8:0] kept_33;
    output reg [8:0] kept_34;
    output reg [8:0] kept_35;
    output reg [8:0] kept_36;
    output reg [8:0] kept_37;
    output reg [8:0] kept_38;
    output reg [8:0] kept_39;
    output reg [8:0] kept_40;
    output reg [8:0] kept_41;
    output reg [8:0] kept_42;
    output reg [8:0] kept_43;
    output reg [8:0] kept_44;
    output reg [8:0] kept_45;
    output reg [8:0] kept_46;
    output reg [8:0] kept_47;
    output reg [8:0] kept_48;
    output reg [8:0] kept_49;
    output reg [8:0] kept_50;
    output reg [8:0] kept_51;
    output reg [8:0] kept_52;
    output reg [8:0] kept_53;
    output reg [8:0] kept_54;
    output reg [8:0] kept_55;
    output reg [8:0] kept_56;
    output reg [8:0] kept_57;
    output reg [8:0] kept_58;
    output reg [8:0] kept_59;
    output reg [8:0] kept_60;
    output reg [8:0] kept_61;
    output reg [8:0] kept_62;
    output reg [8:0] kept_63;
    output reg [8:0] kept_64;
    output reg [8:0] kept_65;
    output reg [8:0] kept_66;
    output reg [8:0] kept_67;
    output reg [8:0] kept_68;
    output reg [8:0] kept_69;
    output reg [8:0] kept_70;
    output reg [8:0] kept_71;
    output reg [8:0] kept_72;
    output reg [8:0] kept_73;
    output reg [8:0] kept_74;
    output reg [8:0] kept_75;
    output reg [8:0] kept_76;
    output reg [8:0] kept_77;
    output reg [8:0] kept_78;
    output reg [8:0] kept_79;
    output reg [8:0] kept_80;

    // Stub signals
    wire [8:0] rivals_any_0;
    wire [8:0] rivals_any_1;
    wire [8:0] rivals_any_2;
    wire [8:0] rivals_any_3;
    wire [8:0] rivals_any_4;
    wire [8:0] rivals_any_5;
    wire [8:0] rivals_any_6;
    wire [8:0] rivals_any_7;
    wire [8:0] rivals_any_8;
    wire [8:0] rivals_any_9;
    wire [8:0] rivals_any_10;
    wire [8:0] rivals_any_11;
    wire [8:0] rivals_any_12;
    wire [8:0] rivals_any_13;
    wire [8:0] rivals_any_14;
    wire [8:0] rivals_any_15;
    wire [8:0] rivals_any_16;
    wire [8:0] rivals_any_17;
    wire [8:0] rivals_any_18;
    wire [8:0] rivals_any_19;
    wire [8:0] rivals_any_20;
    wire [8:0] rivals_any_21;
    wire [8:0] rivals_any_22;
    wire [8:0] rivals_any_23;
    wire [8:0] rivals_any_24;
    wire [8:0] rivals_any_25;
    wire [8:0] rivals_any_26;
    wire [8:0] rivals_any_27;
    wire [8:0] rivals_any_28;
    wire [8:0] rivals_any_29;
    wire [8:0] rivals_any_30;
    wire [8:0] rivals_any_31;
    wire [8:0] rivals_any_32;
    wire [8:0] rivals_any_33;
    wire [8:0] rivals_any_34;
    wire [8:0] rivals_any_35;
    wire [8:0] rivals_any_36;
    wire [8:0] rivals_any_37;
    wire [8:0] rivals_any_38;
    wire [8:0] rivals_any_39;
    wire [8:0] rivals_any_40;
    wire [8:0] rivals_any_41;
    wire [8:0] rivals_any_42;
    wire [8:0] rivals_any_43;
    wire [8:0] rivals_any_44;
    wire [8:0] rivals_any_45;
    wire [8:0] rivals_any_46;
    wire [8:0] rivals_any_47;
    wire [8:0] rivals_any_48;
    wire [8:0] rivals_any_49;
    wire [8:0] rivals_any_50;
    wire [8:0] rivals_any_51;
    wire [8:0] rivals_any_52;
    wire [8:0] rivals_any_53;
    reg [8:0] barred_inputs_0;
    reg [8:0] barred_inputs_1;
    reg [8:0] barred_inputs_2;
    reg [8:0] barred_inputs_3;
    reg [8:0] barred_inputs_4;
    reg [8:0] barred_inputs_5;
    reg [8:0] barred_inputs_6;
    reg [8:0] barred_inputs_7;
    reg [8:0] barred_inputs_8;
    reg [8:0] barred_inputs_9;
    reg [8:0] barred_inputs_10;
    reg [8:0] barred_inputs_11;
    reg [8:0] barred_inputs_12;
    reg [8:0] barred_inputs_13;
    reg [8:0] barred_inputs_14;
    reg [8:0] barred_inputs_15;
    reg [8:0] barred_inputs_16;
    reg [8:0] barred_inputs_17;
    reg [8:0] barred_inputs_18;
    reg [8:0] barred_inputs_19;
    reg [8:0] barred_inputs_20;
    reg [8:0] barred_inputs_21;
    reg [8:0] barred_inputs_22;
    reg [8:0] barred_inputs_23;
    reg [8:0] barred_inputs_24;
    reg [8:0] barred_inputs_25;
    reg [8:0] barred_inputs_26;
    reg [8:0] barred_inputs_27;
    reg [8:0] barred_inputs_28;
    reg [8:0] barred_inputs_29;
    reg [8:0] barred_inputs_30;
    reg [8:0] barred_inputs_31;
    reg [8:0] barred_inputs_32;
    reg [8:0] barred_inputs_33;
    reg [8:0] barred_inputs_34;
    reg [8:0] barred_inputs_35;
    reg [8:0] barred_inputs_36;
    reg [8:0] barred_inputs_37;
    reg [8:0] barred_inputs_38;
    reg [8:0] barred_inputs_39;
    reg [8:0] barred_inputs_40;
    reg [8:0] barred_inputs_41;
    reg [8:0] barred_inputs_42;
    reg [8:0] barred_inputs_43;
    reg [8:0] barred_inputs_44;
    reg [8:0] barred_inputs_45;
    reg [8:0] barred_inputs_46;
    reg [8:0] barred_inputs_47;
    reg [8:0] barred_inputs_48;
    reg [8:0] barred_inputs_49;
    reg [8:0] barred_inputs_50;
    reg [8:0] barred_inputs_51;
    reg [8:0] barred_inputs_52;
    reg [8:0] barred_inputs_53;
    wire [8:0] barred_any_0;
    wire [8:0] barred_any_1;
    wire [8:0] barred_any_2;
    wire [8:0] barred_any_3;
    wire [8:0] barred_any_4;
    wire [8:0] barred_any_5;
    wire [8:0] barred_any_6;
    wire [8:0] barred_any_7;
    wire [8:0] barred_any_8;
    wire [8:0] barred_any_9;
    wire [8:0] barred_any_10;
    wire [8:0] barred_any_11;
    wire [8:0] barred_any_12;
    wire [8:0] barred_any_13;
    wire [8:0] barred_any_14;
    wire [8:0] barred_any_15;
    wire [8:0] barred_any_16;
    wire [8:0] barred_any_17;
    wire [8:0] barred_any_18;
    wire [8:0] barred_any_19;
    wire [8:0] barred_any_20;
    wire [8:0] barred_any_21;
    wire [8:0] barred_any_22;
    wire [8:0] barred_any_23;
    wire [8:0] barred_any_24;
    wire [8:0] barred_any_25;
    wire [8:0] barred_any_26;
    wire [8:0] barred_any_27;
    wire [8:0] barred_any_28;
    wire [8:0] barred_any_29;
    wire [8:0] barred_any_30;
    wire [8:0] barred_any_31;
    wire [8:0] barred_any_32;
    wire [8:0] barred_any_33;
    wire [8:0] barred_any_34;
    wire [8:0] barred_any_35;
    wire [8:0] barred_any_36;
    wire [8:0] barred_any_37;
    wire [8:0] barred_any_38;
    wire [8:0] barred_any_39;
    wire [8:0] barred_any_40;
    wire [8:0] barred_any_41;
    wire [8:0] barred_any_42;
    wire [8:0] barred_any_43;
    wire [8:0] barred_any_44;
    wire [8:0] barred_any_45;
    wire [8:0] barred_any_46;
    wire [8:0] barred_any_47;
    wire [8:0] barred_any_48;
    wire [8:0] barred_any_49;
    wire [8:0] barred_any_50;
    wire [8:0] barred_any_51;
    wire [8:0] barred_any_52;
    wire [8:0] barred_any_53;
    wire [8:0] barred_any_54;
    wire [8:0] barred_any_55;
    wire [8:0] barred_any_56;
    wire [8:0] barred_any_57;
    wire [8:0] barred_any_58;
    wire [8:0] barred_any_59;
    wire [8:0] barred_any_60;
    wire [8:0] barred_any_61;
    wire [8:0] barred_any_62;
    wire [8:0] barred_any_63;
    wire [8:0] barred_any_64;
    wire [8:0] barred_any_65;
    wire [8:0] barred_any_66;
    wire [8:0] barred_any_67;
    wire [8:0] barred_any_68;
    wire [8:0] barred_any_69;
    wire [8:0] barred_any_70;
    wire [8:0] barred_any_71;
    wire [8:0] barred_any_72;
    wire [8:0] barred_any_73;
    wire [8:0] barred_any_74;
    wire [8:0] barred_any_75;
    wire [8:0] barred_any_76;
    wire [8:0] barred_any_77;
    wire [8:0] barred_any_78;
    wire [8:0] barred_any_79;
    wire [8:0] barred_any_80;

    // Sub module instances
    sudoku_core_rivals rivals(
        .inputs_0(claimed_0),
        .inputs_1(claimed_1),
        .inputs_2(claimed_2),
        .inputs_3(claimed_3),
        .inputs_4(claimed_4),
        .inputs_5(claimed_5),
        .inputs_6(claimed_6),
        .inputs_7(claimed_7),
        .inputs_8(claimed_8),
        .inputs_9(claimed_9),
        .inputs_10(claimed_10),
        .inputs_11(claimed_11),
        .inputs_12(claimed_12),
        .inputs_13(claimed_13),
        .inputs_14(claimed_14),
        .inputs_15(claimed_15),
        .inputs_16(claimed_16),
        .inputs_17(claimed_17),
        .inputs_18(claimed_18),
        .inputs_19(claimed_19),
        .inputs_20(claimed_20),
        .inputs_21(claimed_21),
        .inputs_22(claimed_22),
        .inputs_23(claimed_23),
        .inputs_24(claimed_24),
        .inputs_25(claimed_25),
        .inputs_26(claimed_26),
        .inputs_27(claimed_27),
        .inputs_28(claimed_28),
        .inputs_29(claimed_29),
        .inputs_30(claimed_30),
        .inputs_31(claimed_31),
        .inputs_32(claimed_32),
        .inputs_33(claimed_33),
        .inputs_34(claimed_34),
        .inputs_35(claimed_35),
        .inputs_36(claimed_36),
        .inputs_37(claimed_37),
        .inputs_38(claimed_38),
        .inputs_39(claimed_39),
        .inputs_40(claimed_40),
        .inputs_41(claimed_41),
        .inputs_42(claimed_42),
        .inputs_43(claimed_43),
        .inputs_44(claimed_44),
        .inputs_45(claimed_45),
        .inputs_46(claimed_46),
        .inputs_47(claimed_47),
        .inputs_48(claimed_48),
        .inputs_49(claimed_49),
        .inputs_50(claimed_50),
        .inputs_51(claimed_51),
        .inputs_52(claimed_52),
        .inputs_53(claimed_53),
        .any_0(rivals_any_0),
        .any_1(rivals_any_1),
        .any_2(rivals_any_2),
        .any_3(rivals_any_3),
        .any_4(rivals_any_4),
        .any_5(rivals_any_5),
        .any_6(rivals_any_6),
        .any_7(rivals_any_7),
        .any_8(rivals_any_8),
        .any_9(rivals_any_9),
        .any_10(rivals_any_10),
        .any_11(rivals_any_11),
        .any_12(rivals_any_12),
        .any_13(rivals_any_13),
        .any_14(rivals_any_14),
        .any_15(rivals_any_15),
        .any_16(rivals_any_16),
        .any_17(rivals_any_17),
        .any_18(rivals_any_18),
        .any_19(rivals_any_19),
        .any_20(rivals_any_20),
        .any_21(rivals_any_21),
        .any_22(rivals_any_22),
        .any_23(rivals_any_23),
        .any_24(rivals_any_24),
        .any_25(rivals_any_25),
        .any_26(rivals_any_26),
        .any_27(rivals_any_27),
        .any_28(rivals_any_28),
        .any_29(rivals_any_29),
        .any_30(rivals_any_30),
        .any_31(rivals_any_31),
        .any_32(rivals_any_32),
        .any_33(rivals_any_33),
        .any_34(rivals_any_34),
        .any_35(rivals_any_35),
        .any_36(rivals_any_36),
        .any_37(rivals_any_37),
        .any_38(rivals_any_38),
        .any_39(rivals_any_39),
        .any_40(rivals_any_40),
        .any_41(rivals_any_41),
        .any_42(rivals_any_42),
        .any_43(rivals_any_43),
        .any_44(rivals_any_44),
        .any_45(rivals_any_45),
        .any_46(rivals_any_46),
        .any_47(rivals_any_47),
        .any_48(rivals_any_48),
        .any_49(rivals_any_49),
        .any_50(rivals_any_50),
        .any_51(rivals_any_51),
        .any_52(rivals_any_52),
        .any_53(rivals_any_53)
    );
    sudoku_core_unclaimed barred(
        .inputs_0(barred_inputs_0),
        .inputs_1(barred_inputs_1),
        .inputs_2(barred_inputs_2),
        .inputs_3(barred_inputs_3),
        .inputs_4(barred_inputs_4),
        .inputs_5(barred_inputs_5),
        .inputs_6(barred_inputs_6),
        .inputs_7(barred_inputs_7),
        .inputs_8(barred_inputs_8),
        .inputs_9(barred_inputs_9),
        .inputs_10(barred_inputs_10),
        .inputs_11(barred_inputs_11),
        .inputs_12(barred_inputs_12),
        .inputs_13(barred_inputs_13),
        .inputs_14(barred_inputs_14),
        .inputs_15(barred_inputs_15),
        .inputs_16(barred_inputs_16),
        .inputs_17(barred_inputs_17),
        .inputs_18(barred_inputs_18),
        .inputs_19(barred_inputs_19),
        .inputs_20(barred_inputs_20),
        .inputs_21(barred_inputs_21),
        .inputs_22(barred_inputs_22),
        .inputs_23(barred_inputs_23),
        .inputs_24(barred_inputs_24),
        .inputs_25(barred_inputs_25),
        .inputs_26(barred_inputs_26),
        .inputs_27(barred_inputs_27),
        .inputs_28(barred_inputs_28),
        .inputs_29(barred_inputs_29),
        .inputs_30(barred_inputs_30),
        .inputs_31(barred_inputs_31),
        .inputs_32(barred_inputs_32),
        .inputs_33(barred_inputs_33),
        .inputs_34(barred_inputs_34),
        .inputs_35(barred_inputs_35),
        .inputs_36(barred_inputs_36),
        .inputs_37(barred_inputs_37),
        .inputs_38(barred_inputs_38),
        .inputs_39(barred_inputs_39),
        .inputs_40(barred_inputs_40),
        .inputs_41(barred_inputs_41),
        .inputs_42(barred_inputs_42),
        .inputs_43(barred_inputs_43),
        .inputs_44(barred_inputs_44),
        .inputs_45(barred_inputs_45),
        .inputs_46(barred_inputs_46),
        .inputs_47(barred_inputs_47),
        .inputs_48(barred_inputs_48),
        .inputs_49(barred_inputs_49),
        .inputs_50(barred_inputs_50),
        .inputs_51(barred_inputs_51),
        .inputs_52(barred_inputs_52),
        .inputs_53(barred_inputs_53),
        .any_0(barred_any_0),
        .any_1(barred_any_1),
        .any_2(barred_any_2),
        .any_3(barred_any_3),
        .any_4(barred_any_4),
        .any_5(barred_any_5),
        .any_6(barred_any_6),
        .any_7(barred_any_7),
        .any_8(barred_any_8),
        .any_9(barred_any_9),
        .any_10(barred_any_10),
        .any_11(barred_any_11),
        .any_12(barred_any_12),
        .any_13(barred_any_13),
        .any_14(barred_any_14),
        .any_15(barred_any_15),
        .any_16(barred_any_16),
        .any_17(barred_any_17),
        .any_18(barred_any_18),
        .any_19(barred_any_19),
        .any_20(barred_any_20),
        .any_21(barred_any_21),
        .any_22(barred_any_22),
        .any_23(barred_any_23),
        .any_24(barred_any_24),
        .any_25(barred_any_25),
        .any_26(barred_any_26),
        .any_27(barred_any_27),
        .any_28(barred_any_28),
        .any_29(barred_any_29),
        .any_30(barred_any_30),
        .any_31(barred_any_31),
        .any_32(barred_any_32),
        .any_33(barred_any_33),
        .any_34(barred_any_34),
        .any_35(barred_any_35),
        .any_36(barred_any_36),
        .any_37(barred_any_37),
        .any_38(barred_any_38),
        .any_39(barred_any_39),
        .any_40(barred_any_40),
        .any_41(barred_any_41),
        .any_42(barred_any_42),
        .any_43(barred_any_43),
        .any_44(barred_any_44),
        .any_45(barred_any_45),
        .any_46(barred_any_46),
        .any_47(barred_any_47),
        .any_48(barred_any_48),
        .any_49(barred_any_49),
        .any_50(barred_any_50),
        .any_51(barred_any_51),
        .any_52(barred_any_52),
        .any_53(barred_any_53),
        .any_54(barred_any_54),
        .any_55(barred_any_55),
        .any_56(barred_any_56),
        .any_57(barred_any_57),
        .any_58(barred_any_58),
        .any_59(barred_any_59),
        .any_60(barred_any_60),
        .any_61(barred_any_61),
        .any_62(barred_any_62),
        .any_63(barred_any_63),
        .any_64(barred_any_64),
        .any_65(barred_any_65),
        .any_66(barred_any_66),
        .any_67(barred_any_67),
        .any_68(barred_any_68),
        .any_69(barred_any_69),
        .any_70(barred_any_70),
        .any_71(barred_any_71),
        .any_72(barred_any_72),
        .any_73(barred_any_73),
        .any_74(barred_any_74),
        .any_75(barred_any_75),
        .any_76(barred_any_76),
        .any_77(barred_any_77),
        .any_78(barred_any_78),
        .any_79(barred_any_79),
        .any_80(barred_any_80)
    );

    // Drafts, so that each output is set once
    reg [8:0] kept_0_draft;
    reg [8:0] kept_1_draft;
    reg [8:0] kept_2_draft;
    reg [8:0] kept_3_draft;
    reg [8:0] kept_4_draft;
    reg [8:0] kept_5_draft;
    reg [8:0] kept_6_draft;
    reg [8:0] kept_7_draft;
    reg [8:0] kept_8_draft;
    reg [8:0] kept_9_draft;
    reg [8:0] kept_10_draft;
    reg [8:0] kept_11_draft;
    reg [8:0] kept_12_draft;
    reg [8:0] kept_13_draft;
    reg [8:0] kept_14_draft;
    reg [8:0] kept_15_draft;
    reg [8:0] kept_16_draft;
    reg [8:0] kept_17_draft;
    reg [8:0] kept_18_draft;
    reg [8:0] kept_19_draft;
    reg [8:0] kept_20_draft;
    reg [8:0] kept_21_draft;
    reg [8:0] kept_22_draft;
    reg [8:0] kept_23_draft;
    reg [8:0] kept_24_draft;
    reg [8:0] kept_25_draft;
    reg [8:0] kept_26_draft;
    reg [8:0] kept_27_draft;
    reg [8:0] kept_28_draft;
    reg [8:0] kept_29_draft;
    reg [8:0] kept_30_draft;
    reg [8:0] kept_31_draft;
    reg [8:0] kept_32_draft;
    reg [8:0] kept_33_draft;
    reg [8:0] kept_34_draft;
    reg [8:0] kept_35_draft;
    reg [8:0] kept_36_draft;
    reg [8:0] kept_37_draft;
    reg [8:0] kept_38_draft;
    reg [8:0] kept_39_draft;
    reg [8:0] kept_40_draft;
    reg [8:0] kept_41_draft;
    reg [8:0] kept_42_draft;
    reg [8:0] kept_43_draft;
    reg [8:0] kept_44_draft;
    reg [8:0] kept_45_draft;
    reg [8:0] kept_46_draft;
    reg [8:0] kept_47_draft;
    reg [8:0] kept_48_draft;
    reg [8:0] kept_49_draft;
    reg [8:0] kept_50_draft;
    reg [8:0] kept_51_draft;
    reg [8:0] kept_52_draft;
    reg [8:0] kept_53_draft;
    reg [8:0] kept_54_draft;
    reg [8:0] kept_55_draft;
    reg [8:0] kept_56_draft;
    reg [8:0] kept_57_draft;
    reg [8:0] kept_58_draft;
    reg [8:0] kept_59_draft;
    reg [8:0] kept_60_draft;
    reg [8:0] kept_61_draft;
    reg [8:0] kept_62_draft;
    reg [8:0] kept_63_draft;
    reg [8:0] kept_64_draft;
    reg [8:0] kept_65_draft;
    reg [8:0] kept_66_draft;
    reg [8:0] kept_67_draft;
    reg [8:0] kept_68_draft;
    reg [8:0] kept_69_draft;
    reg [8:0] kept_70_draft;
    reg [8:0] kept_71_draft;
    reg [8:0] kept_72_draft;
    reg [8:0] kept_73_draft;
    reg [8:0] kept_74_draft;
    reg [8:0] kept_75_draft;
    reg [8:0] kept_76_draft;
    reg [8:0] kept_77_draft;
    reg [8:0] kept_78_draft;
    reg [8:0] kept_79_draft;
    reg [8:0] kept_80_draft;

    // Update code
    always @(*) begin
        if (full_0) begin
            barred_inputs_0 = rivals_any_0 | ~counted_0;
        end
        else begin
            barred_inputs_0 = rivals_any_0;
        end
        if (full_1) begin
            barred_inputs_1 = rivals_any_1 | ~counted_1;
        end
        else begin
            barred_inputs_1 = rivals_any_1;
        end
        if (full_2) begin
            barred_inputs_2 = rivals_any_2 | ~counted_2;
        end
        else begin
            barred_inputs_2 = rivals_any_2;
        end
        if (full_3) begin
            barred_inputs_3 = rivals_any_3 | ~counted_3;
        end
        else begin
            barred_inputs_3 = rivals_any_3;
        end
        if (full_4) begin
            barred_inputs_4 = rivals_any_4 | ~counted_4;
        end
        else begin
            barred_inputs_4 = rivals_any_4;
        end
        if (full_5) begin
            barred_inputs_5 = rivals_any_5 | ~counted_5;
        end
        else begin
            barred_inputs_5 = rivals_any_5;
        end
        if (full_6) begin
            barred_inputs_6 = rivals_any_6 | ~counted_6;
        end
        else begin
            barred_inputs_6 = rivals_any_6;
        end
        if (full_7) begin
            barred_inputs_7 = rivals_any_7 | ~counted_7;
        end
        else begin
            barred_inputs_7 = rivals_any_7;
        end
        if (full_8) begin
            barred_inputs_8 = rivals_any_8 | ~counted_8;
        end
        else begin
            barred_inputs_8 = rivals_any_8;
        end
        if (full_9) begin
            barred_inputs_9 = rivals_any_9 | ~counted_9;
        end
        else begin
            barred_inputs_9 = rivals_any_9;
        end
        if (full_10) begin
            barred_inputs_10 = rivals_any_10 | ~counted_10;
        end
        else begin
            barred_inputs_10 = rivals_any_10;
        end
        if (full_11) begin
            barred_inputs_11 = rivals_any_11 | ~counted_11;
        end
        else begin
            barred_inputs_11 = rivals_any_11;
        end
        if (full_12) begin
            barred_inputs_12 = rivals_any_12 | ~counted_12;
        end
        else begin
            barred_inputs_12 = rivals_any_12;
        end
        if (full_13) begin
            barred_inputs_13 = rivals_any_13 | ~counted_13;
        end
        else begin
            barred_inputs_13 = rivals_any_13;
        end
        if (full_14) begin
            barred_inputs_14 = rivals_any_14 | ~counted_14;
        end
        else begin
            barred_inputs_14 = rivals_any_14;
        end
        if (full_15) begin
            barred_inputs_15 = rivals_any_15 | ~counted_15;
        end
        else begin
            barred_inputs_15 = rivals_any_15;
        end
        if (full_16) begin
            barred_inputs_16 = rivals_any_16 | ~counted_16;
        end
        else begin
            barred_inputs_16 = rivals_any_16;
        end
        if (full_17) begin
            barred_inputs_17 = rivals_any_17 | ~counted_17;
        end
        else begin
            barred_inputs_17 = rivals_any_17;
        end
        if (full_18) begin
            barred_inputs_18 = rivals_any_18 | ~counted_18;
        end
        else begin
            barred_inputs_18 = rivals_any_18;
        end
        if (full_19) begin
            barred_inputs_19 = rivals_any_19 | ~counted_19;
        end
        else begin
            barred_inputs_19 = rivals_any_19;
        end
        if (full_20) begin
            barred_inputs_20 = rivals_any_20 | ~counted_20;
        end
        else begin
            barred_inputs_20 = rivals_any_20;
        end
        if (full_21) begin
            barred_inputs_21 = rivals_any_21 | ~counted_21;
        end
        else begin
            barred_inputs_21 = rivals_any_21;
        end
        if (full_22) begin
            barred_inputs_22 = rivals_any_22 | ~counted_22;
        end
        else begin
            barred_inputs_22 = rivals_any_22;
        end
        if (full_23) begin
            barred_inputs_23 = rivals_any_23 | ~counted_23;
        end
        else begin
            barred_inputs_23 = rivals_any_23;
        end
        if (full_24) begin
            barred_inputs_24 = rivals_any_24 | ~counted_24;
        end
        else begin
            barred_inputs_24 = rivals_any_24;
        end
        if (full_25) begin
            barred_inputs_25 = rivals_any_25 | ~counted_25;
        end
        else begin
            barred_inputs_25 = rivals_any_25;
        end
        if (full_26) begin
            barred_inputs_26 = rivals_any_26 | ~counted_26;
        end
        else begin
            barred_inputs_26 = rivals_any_26;
        end
        if (full_27) begin
            barred_inputs_27 = rivals_any_27 | ~counted_27;
        end
        else begin
            barred_inputs_27 = rivals_any_27;
        end
        if (full_28) begin
            barred_inputs_28 = rivals_any_28 | ~counted_28;
        end
        else begin
            barred_inputs_28 = rivals_any_28;
        end
        if (full_29) begin
            barred_inputs_29 = rivals_any_29 | ~counted_29;
        end
        else begin
            barred_inputs_29 = rivals_any_29;
        end
        if (full_30) begin
            barred_inputs_30 = rivals_any_30 | ~counted_30;
        end
        else begin
            barred_inputs_30 = rivals_any_30;
        end
        if (full_31) begin
            barred_inputs_31 = rivals_any_31 | ~counted_31;
        end
        else begin
            barred_inputs_31 = rivals_any_31;
        end
        if (full_32) begin
            barred_inputs_32 = rivals_any_32 | ~counted_32;
        end
        else begin
            barred_inputs_32 = rivals_any_32;
        end
        if (full_33) begin
            barred_inputs_33 = rivals_any_33 | ~counted_33;
        end
        else begin
            barred_inputs_33 = rivals_any_33;
        end
        if (full_34) begin
            barred_inputs_34 = rivals_any_34 | ~counted_34;
        end
        else begin
            barred_inputs_34 = rivals_any_34;
        end
        if (full_35) begin
            barred_inputs_35 = rivals_any_35 | ~counted_35;
        end
        else begin
            barred_inputs_35 = rivals_any_35;
        end
        if (full_36) begin
            barred_inputs_36 = rivals_any_36 | ~counted_36;
        end
        else begin
            barred_inputs_36 = rivals_any_36;
        end
        if (full_37) begin
            barred_inputs_37 = rivals_any_37 | ~counted_37;
        end
        else begin
            barred_inputs_37 = rivals_any_37;
        end
        if (full_38) begin
            barred_inputs_38 = rivals_any_38 | ~counted_38;
        end
        else begin
            barred_inputs_38 = rivals_any_38;
        end
        if (full_39) begin
            barred_inputs_39 = rivals_any_39 | ~counted_39;
        end
        else begin
            barred_inputs_39 = rivals_any_39;
        end
        if (full_40) begin
            barred_inputs_40 = rivals_any_40 | ~counted_40;
        end
        else begin
            barred_inputs_40 = rivals_any_40;
        end
        if (full_41) begin
            barred_inputs_41 = rivals_any_41 | ~counted_41;
        end
        else begin
            barred_inputs_41 = rivals_any_41;
        end
        if (full_42) begin
            barred_inputs_42 = rivals_any_42 | ~counted_42;
        end
        else begin
            barred_inputs_42 = rivals_any_42;
        end
        if (full_43) begin
            barred_inputs_43 = rivals_any_43 | ~counted_43;
        end
        else begin
            barred_inputs_43 = rivals_any_43;
        end
        if (full_44) begin
            barred_inputs_44 = rivals_any_44 | ~counted_44;
        end
        else begin
            barred_inputs_44 = rivals_any_44;
        end
        if (full_45) begin
            barred_inputs_45 = rivals_any_45 | ~counted_45;
        end
        else begin
            barred_inputs_45 = rivals_any_45;
        end
        if (full_46) begin
            barred_inputs_46 = rivals_any_46 | ~counted_46;
        end
        else begin
            barred_inputs_46 = rivals_any_46;
        end
        if (full_47) begin
            barred_inputs_47 = rivals_any_47 | ~counted_47;
        end
        else begin
            barred_inputs_47 = rivals_any_47;
        end
        if (full_48) begin
            barred_inputs_48 = rivals_any_48 | ~counted_48;
        end
        else begin
            barred_inputs_48 = rivals_any_48;
        end
        if (full_49) begin
            barred_inputs_49 = rivals_any_49 | ~counted_49;
        end
        else begin
            barred_inputs_49 = rivals_any_49;
        end
        if (full_50) begin
            barred_inputs_50 = rivals_any_50 | ~counted_50;
        end
        else begin
            barred_inputs_50 = rivals_any_50;
        end
        if (full_51) begin
            barred_inputs_51 = rivals_any_51 | ~counted_51;
        end
        else begin
            barred_inputs_51 = rivals_any_51;
        end
        if (full_52) begin
            barred_inputs_52 = rivals_any_52 | ~counted_52;
        end
        else begin
            barred_inputs_52 = rivals_any_52;
        end
        if (full_53) begin
            barred_inputs_53 = rivals_any_53 | ~counted_53;
        end
        else begin
            barred_inputs_53 = rivals_any_53;
        end
        kept_0_draft = candidates_0 & ~barred_any_0;
        if (owned_0) begin
            kept_0_draft = kept_0_draft & forced_0;
        end
        kept_1_draft = candidates_1 & ~barred_any_1;
        if (owned_1) begin
            kept_1_draft = kept_1_draft & forced_1;
        end
        kept_2_draft = candidates_2 & ~barred_any_2;
        if (owned_2) begin
            kept_2_draft = kept_2_draft & forced_2;
        end
        kept_3_draft = candidates_3 & ~barred_any_3;
        if (owned_3) begin
            kept_3_draft = kept_3_draft & forced_3;
        end
        kept_4_draft = candidates_4 & ~barred_any_4;
        if (owned_4) begin
            kept_4_draft = kept_4_draft & forced_4;
        end
        kept_5_draft = candidates_5 & ~barred_any_5;
        if (owned_5) begin
            kept_5_draft = kept_5_draft & forced_5;
        end
        kept_6_draft = candidates_6 & ~barred_any_6;
        if (owned_6) begin
            kept_6_draft = kept_6_draft & forced_6;
        end
        kept_7_draft = candidates_7 & ~barred_any_7;
        if (owned_7) begin
            kept_7_draft = kept_7_draft & forced_7;
        end
        kept_8_draft = candidates_8 & ~barred_any_8;
        if (owned_8) begin
            kept_8_draft = kept_8_draft & forced_8;
        end
        kept_9_draft = candidates_9 & ~barred_any_9;
        if (owned_9) begin
            kept_9_draft = kept_9_draft & forced_9;
        end
        kept_10_draft = candidates_10 & ~barred_any_10;
        if (owned_10) begin
            kept_10_draft = kept_10_draft & forced_10;
        end
        kept_11_draft = candidates_11 & ~barred_any_11;
        if (owned_11) begin
            kept_11_draft = kept_11_draft & forced_11;
        end
        kept_12_draft = candidates_12 & ~barred_any_12;
        if (owned_12) begin
            kept_12_draft = kept_12_draft & forced_12;
        end
        kept_13_draft = candidates_13 & ~barred_any_13;
        if (owned_13) begin
            kept_13_draft = kept_13_draft & forced_13;
        end
        kept_14_draft = candidates_14 & ~barred_any_14;
        if (owned_14) begin
            kept_14_draft = kept_14_draft & forced_14;
        end
        kept_15_draft = candidates_15 & ~barred_any_15;
        if (owned_15) begin
            kept_15_draft = kept_15_draft & forced_15;
        end
        kept_16_draft = candidates_16 & ~barred_any_16;
        if (owned_16) begin
            kept_16_draft = kept_16_draft & forced_16;
        end
        kept_17_draft = candidates_17 & ~barred_any_17;
        if (owned_17) begin
            kept_17_draft = kept_17_draft & forced_17;
        end
        kept_18_draft = candidates_18 & ~barred_any_18;
        if (owned_18) begin
            kept_18_draft = kept_18_draft & forced_18;
        end
        kept_19_draft = candidates_19 & ~barred_any_19;
        if (owned_19) begin
            kept_19_draft = kept_19_draft & forced_19;
        end
        kept_20_draft = candidates_20 & ~barred_any_20;
        if (owned_20) begin
            kept_20_draft = kept_20_draft & forced_20;
        end
        kept_21_draft = candidates_21 & ~barred_any_21;
        if (owned_21) begin
            kept_21_draft = kept_21_draft & forced_21;
        end
        kept_22_draft = candidates_22 & ~barred_any_22;
        if (owned_22) begin
            kept_22_draft = kept_22_draft & forced_22;
        end
        kept_23_draft = candidates_23 & ~barred_any_23;
        if (owned_23) begin
            kept_23_draft = kept_23_draft & forced_23;
        end
        kept_24_draft = candidates_24 & ~barred_any_24;
        if (owned_24) begin
            kept_24_draft = kept_24_draft & forced_24;
        end
        kept_25_draft = candidates_25 & ~barred_any_25;
        if (owned_25) begin
            kept_25_draft = kept_25_draft & forced_25;
        end
        kept_26_draft = candidates_26 & ~barred_any_26;
        if (owned_26) begin
            kept_26_draft = kept_26_draft & forced_26;
        end
        kept_27_draft = candidates_27 & ~barred_any_27;
        if (owned_27) begin
            kept_27_draft = kept_27_draft & forced_27;
        end
        kept_28_draft = candidates_28 & ~barred_any_28;
        if (owned_28) begin
            kept_28_draft = kept_28_draft & forced_28;
        end
        kept_29_draft = candidates_29 & ~barred_any_29;
        if (owned_29) begin
            kept_29_draft = kept_29_draft & forced_29;
        end
        kept_30_draft = candidates_30 & ~barred_any_30;
        if (owned_30) begin
            kept_30_draft = kept_30_draft & forced_30;
        end
        kept_31_draft = candidates_31 & ~barred_any_31;
        if (owned_31) begin
            kept_31_draft = kept_31_draft & forced_31;
        end
        kept_32_draft = candidates_32 & ~barred_any_32;
        if (owned_32) begin
            kept_32_draft = kept_32_draft & forced_32;
        end
        kept_33_draft = candidates_33 & ~barred_any_33;
        if (owned_33) begin
            kept_33_draft = kept_33_draft & forced_33;
        end
        kept_34_draft = candidates_34 & ~barred_any_34;
        if (owned_34) begin
            kept_34_draft = kept_34_draft & forced_34;
        end
        kept_35_draft = candidates_35 & ~barred_any_35;
        if (owned_35) begin
            kept_35_draft = kept_35_draft & forced_35;
        end
        kept_36_draft = candidates_36 & ~barred_any_36;
        if (owned_36) begin
            kept_36_draft = kept_36_draft & forced_36;
        end
        kept_37_draft = candidates_37 & ~barred_any_37;
        if (owned_37) begin
            kept_37_draft = kept_37_draft & forced_37;
        end
        kept_38_draft = candidates_38 & ~barred_any_38;
        if (owned_38) begin
            kept_38_draft = kept_38_draft & forced_38;
        end
        kept_39_draft = candidates_39 & ~barred_any_39;
        if (owned_39) begin
            kept_39_draft = kept_39_draft & forced_39;
        end
        kept_40_draft = candidates_40 & ~barred_any_40;
        if (owned_40) begin
            kept_40_draft = kept_40_draft & forced_40;
        end
        kept_41_draft = candidates_41 & ~barred_any_41;
        if (owned_41) begin
            kept_41_draft = kept_41_draft & forced_41;
        end
        kept_42_draft = candidates_42 & ~barred_any_42;
        if (owned_42) begin
            kept_42_draft = kept_42_draft & forced_42;
        end
        kept_43_draft = candidates_43 & ~barred_any_43;
        if (owned_43) begin
            kept_43_draft = kept_43_draft & forced_43;
        end
        kept_44_draft = candidates_44 & ~barred_any_44;
        if (owned_44) begin
            kept_44_draft = kept_44_draft & forced_44;
        end
        kept_45_draft = candidates_45 & ~barred_any_45;
        if (owned_45) begin
            kept_45_draft = kept_45_draft & forced_45;
        end
        kept_46_draft = candidates_46 & ~barred_any_46;
        if (owned_46) begin
            kept_46_draft = kept_46_draft & forced_46;
        end
        kept_47_draft = candidates_47 & ~barred_any_47;
        if (owned_47) begin
            kept_47_draft = kept_47_draft & forced_47;
        end
        kept_48_draft = candidates_48 & ~barred_any_48;
        if (owned_48) begin
            kept_48_draft = kept_48_draft & forced_48;
        end
        kept_49_draft = candidates_49 & ~barred_any_49;
        if (owned_49) begin
            kept_49_draft = kept_49_draft & forced_49;
        end
        kept_50_draft = candidates_50 & ~barred_any_50;
        if (owned_50) begin
            kept_50_draft = kept_50_draft & forced_50;
        end
        kept_51_draft = candidates_51 & ~barred_any_51;
        if (owned_51) begin
            kept_51_draft = kept_51_draft & forced_51;
        end
        kept_52_draft = candidates_52 & ~barred_any_52;
        if (owned_52) begin
            kept_52_draft = kept_52_draft & forced_52;
        end
        kept_53_draft = candidates_53 & ~barred_any_53;
        if (owned_53) begin
            kept_53_draft = kept_53_draft & forced_53;
        end
        kept_54_draft = candidates_54 & ~barred_any_54;
        if (owned_54) begin
            kept_54_draft = kept_54_draft & forced_54;
        end
        kept_55_draft = candidates_55 & ~barred_any_55;
        if (owned_55) begin
            kept_55_draft = kept_55_draft & forced_55;
        end
        kept_56_draft = candidates_56 & ~barred_any_56;
        if (owned_56) begin
            kept_56_draft = kept_56_draft & forced_56;
        end
        kept_57_draft = candidates_57 & ~barred_any_57;
        if (owned_57) begin
            kept_57_draft = kept_57_draft & forced_57;
        end
        kept_58_draft = candidates_58 & ~barred_any_58;
        if (owned_58) begin
            kept_58_draft = kept_58_draft & forced_58;
        end
        kept_59_draft = candidates_59 & ~barred_any_59;
        if (owned_59) begin
            kept_59_draft = kept_59_draft & forced_59;
        end
        kept_60_draft = candidates_60 & ~barred_any_60;
        if (owned_60) begin
            kept_60_draft = kept_60_draft & forced_60;
        end
        kept_61_draft = candidates_61 & ~barred_any_61;
        if (owned_61) begin
            kept_61_draft = kept_61_draft & forced_61;
        end
        kept_62_draft = candidates_62 & ~barred_any_62;
        if (owned_62) begin
            kept_62_draft = kept_62_draft & forced_62;
        end
        kept_63_draft = candidates_63 & ~barred_any_63;
        if (owned_63) begin
            kept_63_draft = kept_63_draft & forced_63;
        end
        kept_64_draft = candidates_64 & ~barred_any_64;
        if (owned_64) begin
            kept_64_draft = kept_64_draft & forced_64;
        end
        kept_65_draft = candidates_65 & ~barred_any_65;
        if (owned_65) begin
            kept_65_draft = kept_65_draft & forced_65;
        end
        kept_66_draft = candidates_66 & ~barred_any_66;
        if (owned_66) begin
            kept_66_draft = kept_66_draft & forced_66;
        end
        kept_67_draft = candidates_67 & ~barred_any_67;
        if (owned_67) begin
            kept_67_draft = kept_67_draft & forced_67;
        end
        kept_68_draft = candidates_68 & ~barred_any_68;
        if (owned_68) begin
            kept_68_draft = kept_68_draft & forced_68;
        end
        kept_69_draft = candidates_69 & ~barred_any_69;
        if (owned_69) begin
            kept_69_draft = kept_69_draft & forced_69;
        end
        kept_70_draft = candidates_70 & ~barred_any_70;
        if (owned_70) begin
            kept_70_draft = kept_70_draft & forced_70;
        end
        kept_71_draft = candidates_71 & ~barred_any_71;
        if (owned_71) begin
            kept_71_draft = kept_71_draft & forced_71;
        end
        kept_72_draft = candidates_72 & ~barred_any_72;
        if (owned_72) begin
            kept_72_draft = kept_72_draft & forced_72;
        end
        kept_73_draft = candidates_73 & ~barred_any_73;
        if (owned_73) begin
            kept_73_draft = kept_73_draft & forced_73;
        end
        kept_74_draft = candidates_74 & ~barred_any_74;
        if (owned_74) begin
            kept_74_draft = kept_74_draft & forced_74;
        end
        kept_75_draft = candidates_75 & ~barred_any_75;
        if (owned_75) begin
            kept_75_draft = kept_75_draft & forced_75;
        end
        kept_76_draft = candidates_76 & ~barred_any_76;
        if (owned_76) begin
            kept_76_draft = kept_76_draft & forced_76;
        end
        kept_77_draft = candidates_77 & ~barred_any_77;
        if (owned_77) begin
            kept_77_draft = kept_77_draft & forced_77;
        end
        kept_78_draft = candidates_78 & ~barred_any_78;
        if (owned_78) begin
            kept_78_draft = kept_78_draft & forced_78;
        end
        kept_79_draft = candidates_79 & ~barred_any_79;
        if (owned_79) begin
            kept_79_draft = kept_79_draft & forced_79;
        end
        kept_80_draft = candidates_80 & ~barred_any_80;
        if (owned_80) begin
            kept_80_draft = kept_80_draft & forced_80;
        end
        kept_0 = kept_0_draft;
        kept_1 = kept_1_draft;
        kept_2 = kept_2_draft;
        kept_3 = kept_3_draft;
        kept_4 = kept_4_draft;
        kept_5 = kept_5_draft;
        kept_6 = kept_6_draft;
        kept_7 = kept_7_draft;
        kept_8 = kept_8_draft;
        kept_9 = kept_9_draft;
        kept_10 = kept_10_draft;
        kept_11 = kept_11_draft;
        kept_12 = kept_12_draft;
        kept_13 = kept_13_draft;
        kept_14 = kept_14_draft;
        kept_15 = kept_15_draft;
        kept_16 = kept_16_draft;
        kept_17 = kept_17_draft;
        kept_18 = kept_18_draft;
        kept_19 = kept_19_draft;
        kept_20 = kept_20_draft;
        kept_21 = kept_21_draft;
        kept_22 = kept_22_draft;
        kept_23 = kept_23_draft;
        kept_24 = kept_24_draft;
        kept_25 = kept_25_draft;
        kept_26 = kept_26_draft;
        kept_27 = kept_27_draft;
        kept_28 = kept_28_draft;
        kept_29 = kept_29_draft;
        kept_30 = kept_30_draft;
        kept_31 = kept_31_draft;
        kept_32 = kept_32_draft;
        kept_33 = kept_33_draft;
        kept_34 = kept_34_draft;
        kept_35 = kept_35_draft;
        kept_36 = kept_36_draft;
        kept_37 = kept_37_draft;
        kept_38 = kept_38_draft;
        kept_39 = kept_39_draft;
        kept_40 = kept_40_draft;
        kept_41 = kept_41_draft;
        kept_42 = kept_42_draft;
        kept_43 = kept_43_draft;
        kept_44 = kept_44_draft;
        kept_45 = kept_45_draft;
        kept_46 = kept_46_draft;
        kept_47 = kept_47_draft;
        kept_48 = kept_48_draft;
        kept_49 = kept_49_draft;
        kept_50 = kept_50_draft;
        kept_51 = kept_51_draft;
        kept_52 = kept_52_draft;
        kept_53 = kept_53_draft;
        kept_54 = kept_54_draft;
        kept_55 = kept_55_draft;
        kept_56 = kept_56_draft;
        kept_57 = kept_57_draft;
        kept_58 = kept_58_draft;
        kept_59 = kept_59_draft;
        kept_60 = kept_60_draft;
        kept_61 = kept_61_draft;
        kept_62 = kept_62_draft;
        kept_63 = kept_63_draft;
        kept_64 = kept_64_draft;
        kept_65 = kept_65_draft;
        kept_66 = kept_66_draft;
        kept_67 = kept_67_draft;
        kept_68 = kept_68_draft;
        kept_69 = kept_69_draft;
        kept_70 = kept_70_draft;
        kept_71 = kept_71_draft;
        kept_72 = kept_72_draft;
        kept_73 = kept_73_draft;
        kept_74 = kept_74_draft;
        kept_75 = kept_75_draft;
        kept_76 = kept_76_draft;
        kept_77 = kept_77_draft;
        kept_78 = kept_78_draft;
        kept_79 = kept_79_draft;
        kept_80 = kept_80_draft;
    end
endmodule

module sudoku_core_forces (
    claimed_0, claimed_1, claimed_2, claimed_3, claimed_4, claimed_5, claimed_6, claimed_7,
    claimed_8, claimed_9, claimed_10, claimed_11, claimed_12, claimed_13, claimed_14, claimed_15,
    claimed_16, claimed_17, claimed_18, claimed_19, claimed_20, claimed_21, claimed_22, claimed_23,
    claimed_24, claimed_25, claimed_26, claimed_27, claimed_28, claimed_29, claimed_30, claimed_31,
    claimed_32, claimed_33, claimed_34, claimed_35, claimed_36, claimed_37, claimed_38, claimed_39,
    claimed_40, claimed_41, claimed_42, claimed_43, claimed_44, claimed_45, claimed_46, claimed_47,
    claimed_48, claimed_49, claimed_50, claimed_51, claimed_52, claimed_53, forced_0, forced_1,
    forced_2, forced_3, forced_4, forced_5, forced_6, forced_7, forced_8, forced_9, forced_10,
    forced_11, forced_12, forced_13, forced_14, forced_15, forced_16, forced_17, forced_18,
    forced_19, forced_20, forced_21, forced_22, forced_23, forced_24, forced_25, forced_26,
    forced_27, forced_28, forced_29, forced_30, forced_31, forced_32, forced_33, forced_34,
    forced_35, forced_36, forced_37, forced_38, forced_39, forced_40, forced_41, forced_42,
    forced_43, forced_44, forced_45, forced_46, forced_47, forced_48, forced_49, forced_50,
    forced_51, forced_52, forced_53, forced_54, forced_55, forced_56, forced_57, forced_58,
    forced_59, forced_60, forced_61, forced_62, forced_63, forced_64, forced_65, forced_66,
    forced_67, forced_68, forced_69, forced_70, forced_71, forced_72, forced_73, forced_74,
    forced_75, forced_76, forced_77, forced_78, forced_79, forced_80
);

    // Module arguments
    input wire [8:0] claimed_0;
    input wire [8:0] claimed_1;
    input wire [8:0] claimed_2;
    input wire [8:0] claimed_3;
    input wire [8:0] claimed_4;
    input wire [8:0] claimed_5;
    input wire [8:0] claimed_6;
    input wire [8:0] claimed_7;
    input wire [8:0] claimed_8;
    input wire [8:0] claimed_9;
    input wire [8:0] claimed_10;
    input wire [8:0] claimed_11;
    input wire [8:0] claimed_12;
    input wire [8:0] claimed_13;
    input wire [8:0] claimed_14;
    input wire [8:0] claimed_15;
    input wire [8:0] claimed_16;
    input wire [8:0] claimed_17;
    input wire [8:0] claimed_18;
    input wire [8:0] claimed_19;
    input wire [8:0] claimed_20;
    input wire [8:0] claimed_21;
    input wire [8:0] claimed_22;
    input wire [8:0] claimed_23;
    input wire [8:0] claimed_24;
    input wire [8:0] claimed_25;
    input wire [8:0] claimed_26;
    input wire [8:0] claimed_27;
    input wire [8:0] claimed_28;
    input wire [8:0] claimed_29;
    input wire [8:0] claimed_30;
    input wire [8:0] claimed_31;
    input wire [8:0] claimed_32;
    input wire [8:0] claimed_33;
    input wire [8:0] claimed_34;
    input wire [8:0] claimed_35;
    input wire [8:0] claimed_36;
    input wire [8:0] claimed_37;
    input wire [8:0] claimed_38;
    input wire [8:0] claimed_39;
    input wire [8:0] claimed_40;
    input wire [8:0] claimed_41;
    input wire [8:0] claimed_42;
    input wire [8:0] claimed_43;
    input wire [8:0] claimed_44;
    input wire [8:0] claimed_45;
    input wire [8:0] claimed_46;
    input wire [8:0] claimed_47;
    input wire [8:0] claimed_48;
    input wire [8:0] claimed_49;
    input wire [8:0] claimed_50;
    input wire [8:0] claimed_51;
    input wire [8:0] claimed_52;
    input wire [8:0] claimed_53;
    output reg [8:0] forced_0;
    output reg [8:0] forced_1;
    output reg [8:0] forced_2;
    output reg [8:0] forced_3;
    output reg [8:0] forced_4;
    output reg [8:0] forced_5;
    output reg [8:0] forced_6;
    output reg [8:0] forced_7;
    output reg [8:0] forced_8;
    output reg [8:0] forced_9;
    output reg [8:0] forced_10;
    output reg [8:0] forced_11;
    output reg [8:0] forced_12;
    output reg [8:0] forced_13;
    output reg [8:0] forced_14;
    output reg [8:0] forced_15;
    output reg [8:0] forced_16;
    output reg [8:0] forced_17;
    output reg [8:0] forced_18;
    output reg [8:0] forced_19;
    output reg [8:0] forced_20;
    output reg [8:0] forced_21;
    output reg [8:0] forced_22;
    output reg [8:0] forced_23;
    output reg [8:0] forced_24;
    output reg [8:0] forced_25;
    output reg [8:0] forced_26;
    output reg [8:0] forced_27;
    output reg [8:0] forced_28;
    output reg [8:0] forced_29;
    output reg [8:0] forced_30;
    output reg [8:0] forced_31;
    output reg [8:0] forced_32;
    output reg [8:0] forced_33;
    output reg [8:0] forced_34;
    output reg [8:0] forced_35;
    output reg [8:0] forced_36;
    output reg [8:0] forced_37;
    output reg [8:0] forced_38;
    output reg [8:0] forced_39;
    output reg [8:0] forced_40;
    output reg [8:0] forced_41;
    output reg [8:0] forced_42;
    output reg [8:0] forced_43;
    output reg [8:0] forced_44;
    output reg [8:0] forced_45;
    output reg [8:0] forced_46;
    output reg [8:0] forced_47;
    output reg [8:0] forced_48;
    output reg [8:0] forced_49;
    output reg [8:0] forced_50;
    output reg [8:0] forced_51;
    output reg [8:0] forced_52;
    output reg [8:0] forced_53;
    output reg [8:0] forced_54;
    output reg [8:0] forced_55;
    output reg [8:0] forced_56;
    output reg [8:0] forced_57;
    output reg [8:0] forced_58;
    output reg [8:0] forced_59;
    output reg [8:0] forced_60;
    output reg [8:0] forced_61;
    output reg [8:0] forced_62;
    output reg [8:0] forced_63;
    output reg [8:0] forced_64;
    output reg [8:0] forced_65;
    output reg [8:0] forced_66;
    output reg [8:0] forced_67;
    output reg [8:0] forced_68;
    output reg [8:0] forced_69;
    output reg [8:0] forced_70;
    output reg [8:0] forced_71;
    output reg [8:0] forced_72;
    output reg [8:0] forced_73;
    output reg [8:0] forced_74;
    output reg [8:0] forced_75;
    output reg [8:0] forced_76;
    output reg [8:0] forced_77;
    output reg [8:0] forced_78;
    output reg [8:0] forced_79;
    output reg [8:0] forced_80;

    // Stub signals
    reg [8:0] unclaimed_inputs_0;
    reg [8:0] unclaimed_inputs_1;
    reg [8:0] unclaimed_inputs_2;
    reg [8:0] unclaimed_inputs_3;
    reg [8:0] unclaimed_inputs_4;
    reg [8:0] unclaimed_inputs_5;
    reg [8:0] unclaimed_inputs_6;
    reg [8:0] unclaimed_inputs_7;
    reg [8:0] unclaimed_inputs_8;
    reg [8:0] unclaimed_inputs_9;
    reg [8:0] unclaimed_inputs_10;
    reg [8:0] unclaimed_inputs_11;
    reg [8:0] unclaimed_inputs_12;
    reg [8:0] unclaimed_inputs_13;
    reg [8:0] unclaimed_inputs_14;
    reg [8:0] unclaimed_inputs_15;
    reg [8:0] unclaimed_inputs_16;
    reg [8:0] unclaimed_inputs_17;
    reg [8:0] unclaimed_inputs_18;
    reg [8:0] unclaimed_inputs_19;
    reg [8:0] unclaimed_inputs_20;
    reg [8:0] unclaimed_inputs_21;
    reg [8:0] unclaimed_inputs_22;
    reg [8:0] unclaimed_inputs_23;
    reg [8:0] unclaimed_inputs_24;
    reg [8:0] unclaimed_inputs_25;
    reg [8:0] unclaimed_inputs_26;
    reg [8:0] unclaimed_inputs_27;
    reg [8:0] unclaimed_inputs_28;
    reg [8:0] unclaimed_inputs_29;
    reg [8:0] unclaimed_inputs_30;
    reg [8:0] unclaimed_inputs_31;
    reg [8:0] unclaimed_inputs_32;
    reg [8:0] unclaimed_inputs_33;
    reg [8:0] unclaimed_inputs_34;
    reg [8:0] unclaimed_inputs_35;
    reg [8:0] unclaimed_inputs_36;
    reg [8:0] unclaimed_inputs_37;
    reg [8:0] unclaimed_inputs_38;
    reg [8:0] unclaimed_inputs_39;
    reg [8:0] unclaimed_inputs_40;
    reg [8:0] unclaimed_inputs_41;
    reg [8:0] unclaimed_inputs_42;
    reg [8:0] unclaimed_inputs_43;
    reg [8:0] unclaimed_inputs_44;
    reg [8:0] unclaimed_inputs_45;
    reg [8:0] unclaimed_inputs_46;
    reg [8:0] unclaimed_inputs_47;
    reg [8:0] unclaimed_inputs_48;
    reg [8:0] unclaimed_inputs_49;
    reg [8:0] unclaimed_inputs_50;
    reg [8:0] unclaimed_inputs_51;
    reg [8:0] unclaimed_inputs_52;
    reg [8:0] unclaimed_inputs_53;
    wire [8:0] unclaimed_any_0;
    wire [8:0] unclaimed_any_1;
    wire [8:0] unclaimed_any_2;
    wire [8:0] unclaimed_any_3;
    wire [8:0] unclaimed_any_4;
    wire [8:0] unclaimed_any_5;
    wire [8:0] unclaimed_any_6;
    wire [8:0] unclaimed_any_7;
    wire [8:0] unclaimed_any_8;
    wire [8:0] unclaimed_any_9;
    wire [8:0] unclaimed_any_10;
    wire [8:0] unclaimed_any_11;
    wire [8:0] unclaimed_any_12;
    wire [8:0] unclaimed_any_13;
    wire [8:0] unclaimed_any_14;
    wire [8:0] unclaimed_any_15;
    wire [8:0] unclaimed_any_16;
    wire [8:0] unclaimed_any_17;
    wire [8:0] unclaimed_any_18;
    wire [8:0] unclaimed_any_19;
    wire [8:0] unclaimed_any_20;
    wire [8:0] unclaimed_any_21;
    wire [8:0] unclaimed_any_22;
    wire [8:0] unclaimed_any_23;
    wire [8:0] unclaimed_any_24;
    wire [8:0] unclaimed_any_25;
    wire [8:0] unclaimed_any_26;
    wire [8:0] unclaimed_any_27;
    wire [8:0] unclaimed_any_28;
    wire [8:0] unclaimed_any_29;
    wire [8:0] unclaimed_any_30;
    wire [8:0] unclaimed_any_31;
    wire [8:0] unclaimed_any_32;
    wire [8:0] unclaimed_any_33;
    wire [8:0] unclaimed_any_34;
    wire [8:0] unclaimed_any_35;
    wire [8:0] unclaimed_any_36;
    wire [8:0] unclaimed_any_37;
    wire [8:0] unclaimed_any_38;
    wire [8:0] unclaimed_any_39;
    wire [8:0] unclaimed_any_40;
    wire [8:0] unclaimed_any_41;
    wire [8:0] unclaimed_any_42;
    wire [8:0] unclaimed_any_43;
    wire [8:0] unclaimed_any_44;
    wire [8:0] unclaimed_any_45;
    wire [8:0] unclaimed_any_46;
    wire [8:0] unclaimed_any_47;
    wire [8:0] unclaimed_any_48;
    wire [8:0] unclaimed_any_49;
    wire [8:0] unclaimed_any_50;
    wire [8:0] unclaimed_any_51;
    wire [8:0] unclaimed_any_52;
    wire [8:0] unclaimed_any_53;
    wire [8:0] unclaimed_any_54;
    wire [8:0] unclaimed_any_55;
    wire [8:0] unclaimed_any_56;
    wire [8:0] unclaimed_any_57;
    wire [8:0] unclaimed_any_58;
    wire [8:0] unclaimed_any_59;
    wire [8:0] unclaimed_any_60;
    wire [8:0] unclaimed_any_61;
    wire [8:0] unclaimed_any_62;
    wire [8:0] unclaimed_any_63;
    wire [8:0] unclaimed_any_64;
    wire [8:0] unclaimed_any_65;
    wire [8:0] unclaimed_any_66;
    wire [8:0] unclaimed_any_67;
    wire [8:0] unclaimed_any_68;
    wire [8:0] unclaimed_any_69;
    wire [8:0] unclaimed_any_70;
    wire [8:0] unclaimed_any_71;
    wire [8:0] unclaimed_any_72;
    wire [8:0] unclaimed_any_73;
    wire [8:0] unclaimed_any_74;
    wire [8:0] unclaimed_any_75;
    wire [8:0] unclaimed_any_76;
    wire [8:0] unclaimed_any_77;
    wire [8:0] unclaimed_any_78;
    wire [8:0] unclaimed_any_79;
    wire [8:0] unclaimed_any_80;

    // Sub module instances
    sudoku_core_unclaimed unclaimed(
        .inputs_0(unclaimed_inputs_0),
        .inputs_1(unclaimed_inputs_1),
        .inputs_2(unclaimed_inputs_2),
        .inputs_3(unclaimed_inputs_3),
        .inputs_4(unclaimed_inputs_4),
        .inputs_5(unclaimed_inputs_5),
        .inputs_6(unclaimed_inputs_6),
        .inputs_7(unclaimed_inputs_7),
        .inputs_8(unclaimed_inputs_8),
        .inputs_9(unclaimed_inputs_9),
        .inputs_10(unclaimed_inputs_10),
        .inputs_11(unclaimed_inputs_11),
        .inputs_12(unclaimed_inputs_12),
        .inputs_13(unclaimed_inputs_13),
        .inputs_14(unclaimed_inputs_14),
        .inputs_15(unclaimed_inputs_15),
        .inputs_16(unclaimed_inputs_16),
        .inputs_17(unclaimed_inputs_17),
        .inputs_18(unclaimed_inputs_18),
        .inputs_19(unclaimed_inputs_19),
        .inputs_20(unclaimed_inputs_20),
        .inputs_21(unclaimed_inputs_21),
        .inputs_22(unclaimed_inputs_22),
        .inputs_23(unclaimed_inputs_23),
        .inputs_24(unclaimed_inputs_24),
        .inputs_25(unclaimed_inputs_25),
        .inputs_26(unclaimed_inputs_26),
        .inputs_27(unclaimed_inputs_27),
        .inputs_28(unclaimed_inputs_28),
        .inputs_29(unclaimed_inputs_29),
        .inputs_30(unclaimed_inputs_30),
        .inputs_31(unclaimed_inputs_31),
        .inputs_32(unclaimed_inputs_32),
        .inputs_33(unclaimed_inputs_33),
        .inputs_34(unclaimed_inputs_34),
        .inputs_35(unclaimed_inputs_35),
        .inputs_36(unclaimed_inputs_36),
        .inputs_37(unclaimed_inputs_37),
        .inputs_38(unclaimed_inputs_38),
        .inputs_39(unclaimed_inputs_39),
        .inputs_40(unclaimed_inputs_40),
        .inputs_41(unclaimed_inputs_41),
        .inputs_42(unclaimed_inputs_42),
        .inputs_43(unclaimed_inputs_43),
        .inputs_44(unclaimed_inputs_44),
        .inputs_45(unclaimed_inputs_45),
        .inputs_46(unclaimed_inputs_46),
        .inputs_47(unclaimed_inputs_47),
        .inputs_48(unclaimed_inputs_48),
        .inputs_49(unclaimed_inputs_49),
        .inputs_50(unclaimed_inputs_50),
        .inputs_51(unclaimed_inputs_51),
        .inputs_52(unclaimed_inputs_52),
        .inputs_53(unclaimed_inputs_53),
        .any_0(unclaimed_any_0),
        .any_1(unclaimed_any_1),
        .any_2(unclaimed_any_2),
        .any_3(unclaimed_any_3),
        .any_4(unclaimed_any_4),
        .any_5(unclaimed_any_5),
        .any_6(unclaimed_any_6),
        .any_7(unclaimed_any_7),
        .any_8(unclaimed_any_8),
        .any_9(unclaimed_any_9),
        .any_10(unclaimed_any_10),
        .any_11(unclaimed_any_11),
        .any_12(unclaimed_any_12),
        .any_13(unclaimed_any_13),
        .any_14(unclaimed_any_14),
        .any_15(unclaimed_any_15),
        .any_16(unclaimed_any_16),
        .any_17(unclaimed_any_17),
        .any_18(unclaimed_any_18),
        .any_19(unclaimed_any_19),
        .any_20(unclaimed_any_20),
        .any_21(unclaimed_any_21),
        .any_22(unclaimed_any_22),
        .any_23(unclaimed_any_23),
        .any_24(unclaimed_any_24),
        .any_25(unclaimed_any_25),
        .any_26(unclaimed_any_26),
        .any_27(unclaimed_any_27),
        .any_28(unclaimed_any_28),
        .any_29(unclaimed_any_29),
        .any_30(unclaimed_any_30),
        .any_31(unclaimed_any_31),
        .any_32(unclaimed_any_32),
        .any_33(unclaimed_any_33),
        .any_34(unclaimed_any_34),
        .any_35(unclaimed_any_35),
        .any_36(unclaimed_any_36),
        .any_37(unclaimed_any_37),
        .any_38(unclaimed_any_38),
        .any_39(unclaimed_any_39),
        .any_40(unclaimed_any_40),
        .any_41(unclaimed_any_41),
        .any_42(unclaimed_any_42),
        .any_43(unclaimed_any_43),
        .any_44(unclaimed_any_44),
        .any_45(unclaimed_any_45),
        .any_46(unclaimed_any_46),
        .any_47(unclaimed_any_47),
        .any_48(unclaimed_any_48),
        .any_49(unclaimed_any_49),
        .any_50(unclaimed_any_50),
        .any_51(unclaimed_any_51),
        .any_52(unclaimed_any_52),
        .any_53(unclaimed_any_53),
        .any_54(unclaimed_any_54),
        .any_55(unclaimed_any_55),
        .any_56(unclaimed_any_56),
        .any_57(unclaimed_any_57),
        .any_58(unclaimed_any_58),
        .any_59(unclaimed_any_59),
        .any_60(unclaimed_any_60),
        .any_61(unclaimed_any_61),
        .any_62(unclaimed_any_62),
        .any_63(unclaimed_any_63),
        .any_64(unclaimed_any_64),
        .any_65(unclaimed_any_65),
        .any_66(unclaimed_any_66),
        .any_67(unclaimed_any_67),
        .any_68(unclaimed_any_68),
        .any_69(unclaimed_any_69),
        .any_70(unclaimed_any_70),
        .any_71(unclaimed_any_71),
        .any_72(unclaimed_any_72),
        .any_73(unclaimed_any_73),
        .any_74(unclaimed_any_74),
        .any_75(unclaimed_any_75),
        .any_76(unclaimed_any_76),
        .any_77(unclaimed_any_77),
        .any_78(unclaimed_any_78),
        .any_79(unclaimed_any_79),
        .any_80(unclaimed_any_80)
    );

    // Update code
    always @(*) begin
        unclaimed_inputs_0 = ~claimed_0;
        unclaimed_inputs_1 = ~claimed_1;
        unclaimed_inputs_2 = ~claimed_2;
        unclaimed_inputs_3 = ~claimed_3;
        unclaimed_inputs_4 = ~claimed_4;
        unclaimed_inputs_5 = ~claimed_5;
        unclaimed_inputs_6 = ~claimed_6;
        unclaimed_inputs_7 = ~claimed_7;
        unclaimed_inputs_8 = ~claimed_8;
        unclaimed_inputs_9 = ~claimed_9;
        unclaimed_inputs_10 = ~claimed_10;
        unclaimed_inputs_11 = ~claimed_11;
        unclaimed_inputs_12 = ~claimed_12;
        unclaimed_inputs_13 = ~claimed_13;
        unclaimed_inputs_14 = ~claimed_14;
        unclaimed_inputs_15 = ~claimed_15;
        unclaimed_inputs_16 = ~claimed_16;
        unclaimed_inputs_17 = ~claimed_17;
        unclaimed_inputs_18 = ~claimed_18;
        unclaimed_inputs_19 = ~claimed_19;
        unclaimed_inputs_20 = ~claimed_20;
        unclaimed_inputs_21 = ~claimed_21;
        unclaimed_inputs_22 = ~claimed_22;
        unclaimed_inputs_23 = ~claimed_23;
        unclaimed_inputs_24 = ~claimed_24;
        unclaimed_inputs_25 = ~claimed_25;
        unclaimed_inputs_26 = ~claimed_26;
        unclaimed_inputs_27 = ~claimed_27;
        unclaimed_inputs_28 = ~claimed_28;
        unclaimed_inputs_29 = ~claimed_29;
        unclaimed_inputs_30 = ~claimed_30;
        unclaimed_inputs_31 = ~claimed_31;
        unclaimed_inputs_32 = ~claimed_32;
        unclaimed_inputs_33 = ~claimed_33;
        unclaimed_inputs_34 = ~claimed_34;
        unclaimed_inputs_35 = ~claimed_35;
        unclaimed_inputs_36 = ~claimed_36;
        unclaimed_inputs_37 = ~claimed_37;
        unclaimed_inputs_38 = ~claimed_38;
        unclaimed_inputs_39 = ~claimed_39;
        unclaimed_inputs_40 = ~claimed_40;
        unclaimed_inputs_41 = ~claimed_41;
        unclaimed_inputs_42 = ~claimed_42;
        unclaimed_inputs_43 = ~claimed_43;
        unclaimed_inputs_44 = ~claimed_44;
        unclaimed_inputs_45 = ~claimed_45;
        unclaimed_inputs_46 = ~claimed_46;
        unclaimed_inputs_47 = ~claimed_47;
        unclaimed_inputs_48 = ~claimed_48;
        unclaimed_inputs_49 = ~claimed_49;
        unclaimed_inputs_50 = ~claimed_50;
        unclaimed_inputs_51 = ~claimed_51;
        unclaimed_inputs_52 = ~claimed_52;
        unclaimed_inputs_53 = ~claimed_53;
        forced_0 = ~unclaimed_any_0;
        forced_1 = ~unclaimed_any_1;
        forced_2 = ~unclaimed_any_2;
        forced_3 = ~unclaimed_any_3;
        forced_4 = ~unclaimed_any_4;
        forced_5 = ~unclaimed_any_5;
        forced_6 = ~unclaimed_any_6;
        forced_7 = ~unclaimed_any_7;
        forced_8 = ~unclaimed_any_8;
        forced_9 = ~unclaimed_any_9;
        forced_10 = ~unclaimed_any_10;
        forced_11 = ~unclaimed_any_11;
        forced_12 = ~unclaimed_any_12;
        forced_13 = ~unclaimed_any_13;
        forced_14 = ~unclaimed_any_14;
        forced_15 = ~unclaimed_any_15;
        forced_16 = ~unclaimed_any_16;
        forced_17 = ~unclaimed_any_17;
        forced_18 = ~unclaimed_any_18;
        forced_19 = ~unclaimed_any_19;
        forced_20 = ~unclaimed_any_20;
        forced_21 = ~unclaimed_any_21;
        forced_22 = ~unclaimed_any_22;
        forced_23 = ~unclaimed_any_23;
        forced_24 = ~unclaimed_any_24;
        forced_25 = ~unclaimed_any_25;
        forced_26 = ~unclaimed_any_26;
        forced_27 = ~unclaimed_any_27;
        forced_28 = ~unclaimed_any_28;
        forced_29 = ~unclaimed_any_29;
        forced_30 = ~unclaimed_any_30;
        forced_31 = ~unclaimed_any_31;
        forced_32 = ~unclaimed_any_32;
        forced_33 = ~unclaimed_any_33;
        forced_34 = ~unclaimed_any_34;
        forced_35 = ~unclaimed_any_35;
        forced_36 = ~unclaimed_any_36;
        forced_37 = ~unclaimed_any_37;
        forced_38 = ~unclaimed_any_38;
        forced_39 = ~unclaimed_any_39;
        forced_40 = ~unclaimed_any_40;
        forced_41 = ~unclaimed_any_41;
        forced_42 = ~unclaimed_any_42;
        forced_43 = ~unclaimed_any_43;
        forced_44 = ~unclaimed_any_44;
        forced_45 = ~unclaimed_any_45;
        forced_46 = ~unclaimed_any_46;
        forced_47 = ~unclaimed_any_47;
        forced_48 = ~unclaimed_any_48;
        forced_49 = ~unclaimed_any_49;
        forced_50 = ~unclaimed_any_50;
        forced_51 = ~unclaimed_any_51;
        forced_52 = ~unclaimed_any_52;
        forced_53 = ~unclaimed_any_53;
        forced_54 = ~unclaimed_any_54;
        forced_55 = ~unclaimed_any_55;
        forced_56 = ~unclaimed_any_56;
        forced_57 = ~unclaimed_any_57;
        forced_58 = ~unclaimed_any_58;
        forced_59 = ~unclaimed_any_59;
        forced_60 = ~unclaimed_any_60;
        forced_61 = ~unclaimed_any_61;
        forced_62 = ~unclaimed_any_62;
        forced_63 = ~unclaimed_any_63;
        forced_64 = ~unclaimed_any_64;
        forced_65 = ~unclaimed_any_65;
        forced_66 = ~unclaimed_any_66;
        forced_67 = ~unclaimed_any_67;
        forced_68 = ~unclaimed_any_68;
        forced_69 = ~unclaimed_any_69;
        forced_70 = ~unclaimed_any_70;
        forced_71 = ~unclaimed_any_71;
        forced_72 = ~unclaimed_any_72;
        forced_73 = ~unclaimed_any_73;
        forced_74 = ~unclaimed_any_74;
        forced_75 = ~unclaimed_any_75;
        forced_76 = ~unclaimed_any_76;
        forced_77 = ~unclaimed_any_77;
        forced_78 = ~unclaimed_any_78;
        forced_79 = ~unclaimed_any_79;
        forced_80 = ~unclaimed_any_80;
    end
endmodule

module sudoku_core_claims (
    candidates_0, candidates_1, candidates_2, candidates_3, candidates_4, candidates_5, candidates_6,
    candidates_7, candidates_8, candidates_9, candidates_10, candidates_11, candidates_12,
    candidates_13, candidates_14, candidates_15, candidates_16, candidates_17, candidates_18,
    candidates_19, candidates_20, candidates_21, candidates_22, candidates_23, candidates_24,
    candidates_25, candidates_26, candidates_27, candidates_28, candidates_29, candidates_30,
    candidates_31, candidates_32, candidates_33, candidates_34, candidates_35, candidates_36,
    candidates_37, candidates_38, candidates_39, candidates_40, candidates_41, candidates_42,
    candidates_43, candidates_44, candidates_45, candidates_46, candidates_47, candidates_48,
    candidates_49, candidates_50, candidates_51, candidates_52, candidates_53, candidates_54,
    candidates_55, candidates_56, candidates_57, candidates_58, candidates_59, candidates_60,
    candidates_61, candidates_62, candidates_63, candidates_64, candidates_65, candidates_66,
    candidates_67, candidates_68, candidates_69, candidates_70, candidates_71, candidates_72,
    candidates_73, candidates_74, candidates_75, candidates_76, candidates_77, candidates_78,
    candidates_79, candidates_80, placed_0, placed_1, placed_2, placed_3, placed_4, placed_5,
    placed_6, placed_7, placed_8, placed_9, placed_10, placed_11, placed_12, placed_13, placed_14,
    placed_15, placed_16, placed_17, placed_18, placed_19, placed_20, placed_21, placed_22,
    placed_23, placed_24, placed_25, placed_26, placed_27, placed_28, placed_29, placed_30,
    placed_31, placed_32, placed_33, placed_34, placed_35, placed_36, placed_37, placed_38,
    placed_39, placed_40, placed_41, placed_42, placed_43, placed_44, placed_45, placed_46,
    placed_47, placed_48, placed_49, placed_50, placed_51, placed_52, placed_53, placed_54,
    placed_55, placed_56, placed_57, placed_58, placed_59, placed_60, placed_61, placed_62,
    placed_63, placed_64, placed_65, placed_66, placed_67, placed_68, placed_69, placed_70,
    placed_71, placed_72, placed_73, placed_74, placed_75, placed_76, placed_77, placed_78,
    placed_79, placed_80, claimed_0, claimed_1, claimed_2, claimed_3, claimed_4, claimed_5,
    claimed_6, claimed_7, claimed_8, claimed_9, claimed_10, claimed_11, claimed_12, claimed_13,
    claimed_14, claimed_15, claimed_16, claimed_17, claimed_18, claimed_19, claimed_20, claimed_21,
    claimed_22, claimed_23, claimed_24, claimed_25, claimed_26, claimed_27, claimed_28, claimed_29,
    claimed_30, claimed_31, claimed_32, claimed_33, claimed_34, claimed_35, claimed_36, claimed_37,
    claimed_38, claimed_39, claimed_40, claimed_41, claimed_42, claimed_43, claimed_44, claimed_45,
    claimed_46, claimed_47, claimed_48, claimed_49, claimed_50, claimed_51, claimed_52, claimed_53,
    locked_0, locked_1, locked_2, locked_3, locked_4, locked_5, locked_6, locked_7, locked_8,
    locked_9, locked_10, locked_11, locked_12, locked_13, locked_14, locked_15, locked_16, locked_17,
    locked_18, locked_19, locked_20, locked_21, locked_22, locked_23, locked_24, locked_25,
    locked_26, locked_27, locked_28, locked_29, locked_30, locked_31, locked_32, locked_33,
    locked_34, locked_35, locked_36, locked_37, locked_38, locked_39, locked_40, locked_41,
    locked_42, locked_43, locked_44, locked_45, locked_46, locked_47, locked_48, locked_49,
    locked_50, locked_51, locked_52, locked_53
);

    // Module arguments
    input wire [8:0] candidates_0;
    input wire [8:0] candidates_1;
    input wire [8:0] candidates_2;
    input wire [8:0] candidates_3;
    input wire [8:0] candidates_4;
    input wire [8:0] candidates_5;
    input wire [8:0] candidates_6;
    input wire [8:0] candidates_7;
    input wire [8:0] candidates_8;
    input wire [8:0] candidates_9;
    input wire [8:0] candidates_10;
    input wire [8:0] candidates_11;
    input wire [8:0] candidates_12;
    input wire [8:0] candidates_13;
    input wire [8:0] candidates_14;
    input wire [8:0] candidates_15;
    input wire [8:0] candidates_16;
    input wire [8:0] candidates_17;
    input wire [8:0] candidates_18;
    input wire [8:0] candidates_19;
    input wire [8:0] candidates_20;
    input wire [8:0] candidates_21;
    input wire [8:0] candidates_22;
    input wire [8:0] candidates_23;
    input wire [8:0] candidates_24;
    input wire [8:0] candidates_25;
    input wire [8:0] candidates_26;
    input wire [8:0] candidates_27;
    input wire [8:0] candidates_28;
    input wire [8:0] candidates_29;
    input wire [8:0] candidates_30;
    input wire [8:0] candidates_31;
    input wire [8:0] candidates_32;
    input wire [8:0] candidates_33;
    input wire [8:0] candidates_34;
    input wire [8:0] candidates_35;
    input wire [8:0] candidates_36;
    input wire [8:0] candidates_37;
    input wire [8:0] candidates_38;
    input wire [8:0] candidates_39;
    input wire [8:0] candidates_40;
    input wire [8:0] candidates_41;
    input wire [8:0] candidates_42;
    input wire [8:0] candidates_43;
    input wire [8:0] candidates_44;
    input wire [8:0] candidates_45;
    input wire [8:0] candidates_46;
    input wire [8:0] candidates_47;
    input wire [8:0] candidates_48;
    input wire [8:0] candidates_49;
    input wire [8:0] candidates_50;
    input wire [8:0] candidates_51;
    input wire [8:0] candidates_52;
    input wire [8:0] candidates_53;
    input wire [8:0] candidates_54;
    input wire [8:0] candidates_55;
    input wire [8:0] candidates_56;
    input wire [8:0] candidates_57;
    input wire [8:0] candidates_58;
    input wire [8:0] candidates_59;
    input wire [8:0] candidates_60;
    input wire [8:0] candidates_61;
    input wire [8:0] candidates_62;
    input wire [8:0] candidates_63;
    input wire [8:0] candidates_64;
    input wire [8:0] candidates_65;
    input wire [8:0] candidates_66;
    input wire [8:0] candidates_67;
    input wire [8:0] candidates_68;
    input wire [8:0] candidates_69;
    input wire [8:0] candidates_70;
    input wire [8:0] candidates_71;
    input wire [8:0] candidates_72;
    input wire [8:0] candidates_73;
    input wire [8:0] candidates_74;
    input wire [8:0] candidates_75;
    input wire [8:0] candidates_76;
    input wire [8:0] candidates_77;
    input wire [8:0] candidates_78;
    input wire [8:0] candidates_79;
    input wire [8:0] candidates_80;
    input wire [8:0] placed_0;
    input wire [8:0] placed_1;
    input wire [8:0] placed_2;
    input wire [8:0] placed_3;
    input wire [8:0] placed_4;
    input wire [8:0] placed_5;
    input wire [8:0] placed_6;
    input wire [8:0] placed_7;
    input wire [8:0] placed_8;
    input wire [8:0] placed_9;
    input wire [8:0] placed_10;
    input wire [8:0] placed_11;
    input wire [8:0] placed_12;
    input wire [8:0] placed_13;
    input wire [8:0] placed_14;
    input wire [8:0] placed_15;
    input wire [8:0] placed_16;
    input wire [8:0] placed_17;
    input wire [8:0] placed_18;
    input wire [8:0] placed_19;
    input wire [8:0] placed_20;
    input wire [8:0] placed_21;
    input wire [8:0] placed_22;
    input wire [8:0] placed_23;
    input wire [8:0] placed_24;
    input wire [8:0] placed_25;
    input wire [8:0] placed_26;
    input wire [8:0] placed_27;
    input wire [8:0] placed_28;
    input wire [8:0] placed_29;
    input wire [8:0] placed_30;
    input wire [8:0] placed_31;
    input wire [8:0] placed_32;
    input wire [8:0] placed_33;
    input wire [8:0] placed_34;
    input wire [8:0] placed_35;
    input wire [8:0] placed_36;
    input wire [8:0] placed_37;
    input wire [8:0] placed_38;
    input wire [8:0] placed_39;
    input wire [8:0] placed_40;
    input wire [8:0] placed_41;
    input wire [8:0] placed_42;
    input wire [8:0] placed_43;
    input wire [8:0] placed_44;
    input wire [8:0] placed_45;
    input wire [8:0] placed_46;
    input wire [8:0] placed_47;
    input wire [8:0] placed_48;
    input wire [8:0] placed_49;
    input wire [8:0] placed_50;
    input wire [8:0] placed_51;
    input wire [8:0] placed_52;
    input wire [8:0] placed_53;
    input wire [8:0] placed_54;
    input wire [8:0] placed_55;
    input wire [8:0] placed_56;
    input wire [8:0] placed_57;
    input wire [8:0] placed_58;
    input wire [8:0] placed_59;
    input wire [8:0] placed_60;
    input wire [8:0] placed_61;
    input wire [8:0] placed_62;
    input wire [8:0] placed_63;
    input wire [8:0] placed_64;
    input wire [8:0] placed_65;
    input wire [8:0] placed_66;
    input wire [8:0] placed_67;
    input wire [8:0] placed_68;
    input wire [8:0] placed_69;
    input wire [8:0] placed_70;
    input wire [8:0] placed_71;
    input wire [8:0] placed_72;
    input wire [8:0] placed_73;
    input wire [8:0] placed_74;
    input wire [8:0] placed_75;
    input wire [8:0] placed_76;
    input wire [8:0] placed_77;
    input wire [8:0] placed_78;
    input wire [8:0] placed_79;
    input wire [8:0] placed_80;
    output reg [8:0] claimed_0;
    output reg [8:0] claimed_1;
    output reg [8:0] claimed_2;
    output reg [8:0] claimed_3;
    output reg [8:0] claimed_4;
    output reg [8:0] claimed_5;
    output reg [8:0] claimed_6;
    output reg [8:0] claimed_7;
    output reg [8:0] claimed_8;
    output reg [8:0] claimed_9;
    output reg [8:0] claimed_10;
    output reg [8:0] claimed_11;
    output reg [8:0] claimed_12;
    output reg [8:0] claimed_13;
    output reg [8:0] claimed_14;
    output reg [8:0] claimed_15;
    output reg [8:0] claimed_16;
    output reg [8:0] claimed_17;
    output reg [8:0] claimed_18;
    output reg [8:0] claimed_19;
    output reg [8:0] claimed_20;
    output reg [8:0] claimed_21;
    output reg [8:0] claimed_22;
    output reg [8:0] claimed_23;
    output reg [8:0] claimed_24;
    output reg [8:0] claimed_25;
    output reg [8:0] claimed_26;
    output reg [8:0] claimed_27;
    output reg [8:0] claimed_28;
    output reg [8:0] claimed_29;
    output reg [8:0] claimed_30;
    output reg [8:0] claimed_31;
    output reg [8:0] claimed_32;
    output reg [8:0] claimed_33;
    output reg [8:0] claimed_34;
    output reg [8:0] claimed_35;
    output reg [8:0] claimed_36;
    output reg [8:0] claimed_37;
    output reg [8:0] claimed_38;
    output reg [8:0] claimed_39;
    output reg [8:0] claimed_40;
    output reg [8:0] claimed_41;
    output reg [8:0] claimed_42;
    output reg [8:0] claimed_43;
    output reg [8:0] claimed_44;
    output reg [8:0] claimed_45;
    output reg [8:0] claimed_46;
    output reg [8:0] claimed_47;
    output reg [8:0] claimed_48;
    output reg [8:0] claimed_49;
    output reg [8:0] claimed_50;
    output reg [8:0] claimed_51;
    output reg [8:0] claimed_52;
    output reg [8:0] claimed_53;
    output reg [8:0] locked_0;
    output reg [8:0] locked_1;
    output reg [8:0] locked_2;
    output reg [8:0] locked_3;
    output reg [8:0] locked_4;
    output reg [8:0] locked_5;
    output reg [8:0] locked_6;
    output reg [8:0] locked_7;
    output reg [8:0] locked_8;
    output reg [8:0] locked_9;
    output reg [8:0] locked_10;
    output reg [8:0] locked_11;
    output reg [8:0] locked_12;
    output reg [8:0] locked_13;
    output reg [8:0] locked_14;
    output reg [8:0] locked_15;
    output reg [8:0] locked_16;
    output reg [8:0] locked_17;
    output reg [8:0] locked_18;
    output reg [8:0] locked_19;
    output reg [8:0] locked_20;
    output reg [8:0] locked_21;
    output reg [8:0] locked_22;
    output reg [8:0] locked_23;
    output reg [8:0] locked_24;
    output reg [8:0] locked_25;
    output reg [8:0] locked_26;
    output reg [8:0] locked_27;
    output reg [8:0] locked_28;
    output reg [8:0] locked_29;
    output reg [8:0] locked_30;
    output reg [8:0] locked_31;
    output reg [8:0] locked_32;
    output reg [8:0] locked_33;
    output reg [8:0] locked_34;
    output reg [8:0] locked_35;
    output reg [8:0] locked_36;
    output reg [8:0] locked_37;
    output reg [8:0] locked_38;
    output reg [8:0] locked_39;
    output reg [8:0] locked_40;
    output reg [8:0] locked_41;
    output reg [8:0] locked_42;
    output reg [8:0] locked_43;
    output reg [8:0] locked_44;
    output reg [8:0] locked_45;
    output reg [8:0] locked_46;
    output reg [8:0] locked_47;
    output reg [8:0] locked_48;
    output reg [8:0] locked_49;
    output reg [8:0] locked_50;
    output reg [8:0] locked_51;
    output reg [8:0] locked_52;
    output reg [8:0] locked_53;

    // Stub signals
    wire [8:0] offered_any_0;
    wire [8:0] offered_any_1;
    wire [8:0] offered_any_2;
    wire [8:0] offered_any_3;
    wire [8:0] offered_any_4;
    wire [8:0] offered_any_5;
    wire [8:0] offered_any_6;
    wire [8:0] offered_any_7;
    wire [8:0] offered_any_8;
    wire [8:0] offered_any_9;
    wire [8:0] offered_any_10;
    wire [8:0] offered_any_11;
    wire [8:0] offered_any_12;
    wire [8:0] offered_any_13;
    wire [8:0] offered_any_14;
    wire [8:0] offered_any_15;
    wire [8:0] offered_any_16;
    wire [8:0] offered_any_17;
    wire [8:0] offered_any_18;
    wire [8:0] offered_any_19;
    wire [8:0] offered_any_20;
    wire [8:0] offered_any_21;
    wire [8:0] offered_any_22;
    wire [8:0] offered_any_23;
    wire [8:0] offered_any_24;
    wire [8:0] offered_any_25;
    wire [8:0] offered_any_26;
    wire [8:0] offered_any_27;
    wire [8:0] offered_any_28;
    wire [8:0] offered_any_29;
    wire [8:0] offered_any_30;
    wire [8:0] offered_any_31;
    wire [8:0] offered_any_32;
    wire [8:0] offered_any_33;
    wire [8:0] offered_any_34;
    wire [8:0] offered_any_35;
    wire [8:0] offered_any_36;
    wire [8:0] offered_any_37;
    wire [8:0] offered_any_38;
    wire [8:0] offered_any_39;
    wire [8:0] offered_any_40;
    wire [8:0] offered_any_41;
    wire [8:0] offered_any_42;
    wire [8:0] offered_any_43;
    wire [8:0] offered_any_44;
    wire [8:0] offered_any_45;
    wire [8:0] offered_any_46;
    wire [8:0] offered_any_47;
    wire [8:0] offered_any_48;
    wire [8:0] offered_any_49;
    wire [8:0] offered_any_50;
    wire [8:0] offered_any_51;
    wire [8:0] offered_any_52;
    wire [8:0] offered_any_53;
    wire [8:0] held_any_0;
    wire [8:0] held_any_1;
    wire [8:0] held_any_2;
    wire [8:0] held_any_3;
    wire [8:0] held_any_4;
    wire [8:0] held_any_5;
    wire [8:0] held_any_6;
    wire [8:0] held_any_7;
    wire [8:0] held_any_8;
    wire [8:0] held_any_9;
    wire [8:0] held_any_10;
    wire [8:0] held_any_11;
    wire [8:0] held_any_12;
    wire [8:0] held_any_13;
    wire [8:0] held_any_14;
    wire [8:0] held_any_15;
    wire [8:0] held_any_16;
    wire [8:0] held_any_17;
    wire [8:0] held_any_18;
    wire [8:0] held_any_19;
    wire [8:0] held_any_20;
    wire [8:0] held_any_21;
    wire [8:0] held_any_22;
    wire [8:0] held_any_23;
    wire [8:0] held_any_24;
    wire [8:0] held_any_25;
    wire [8:0] held_any_26;
    wire [8:0] held_any_27;
    wire [8:0] held_any_28;
    wire [8:0] held_any_29;
    wire [8:0] held_any_30;
    wire [8:0] held_any_31;
    wire [8:0] held_any_32;
    wire [8:0] held_any_33;
    wire [8:0] held_any_34;
    wire [8:0] held_any_35;
    wire [8:0] held_any_36;
    wire [8:0] held_any_37;
    wire [8:0] held_any_38;
    wire [8:0] held_any_39;
    wire [8:0] held_any_40;
    wire [8:0] held_any_41;
    wire [8:0] held_any_42;
    wire [8:0] held_any_43;
    wire [8:0] held_any_44;
    wire [8:0] held_any_45;
    wire [8:0] held_any_46;
    wire [8:0] held_any_47;
    wire [8:0] held_any_48;
    wire [8:0] held_any_49;
    wire [8:0] held_any_50;
    wire [8:0] held_any_51;
    wire [8:0] held_any_52;
    wire [8:0] held_any_53;
    wire [8:0] in_line_any_0;
    wire [8:0] in_line_any_1;
    wire [8:0] in_line_any_2;
    wire [8:0] in_line_any_3;
    wire [8:0] in_line_any_4;
    wire [8:0] in_line_any_5;
    wire [8:0] in_line_any_6;
    wire [8:0] in_line_any_7;
    wire [8:0] in_line_any_8;
    wire [8:0] in_line_any_9;
    wire [8:0] in_line_any_10;
    wire [8:0] in_line_any_11;
    wire [8:0] in_line_any_12;
    wire [8:0] in_line_any_13;
    wire [8:0] in_line_any_14;
    wire [8:0] in_line_any_15;
    wire [8:0] in_line_any_16;
    wire [8:0] in_line_any_17;
    wire [8:0] in_line_any_18;
    wire [8:0] in_line_any_19;
    wire [8:0] in_line_any_20;
    wire [8:0] in_line_any_21;
    wire [8:0] in_line_any_22;
    wire [8:0] in_line_any_23;
    wire [8:0] in_line_any_24;
    wire [8:0] in_line_any_25;
    wire [8:0] in_line_any_26;
    wire [8:0] in_line_any_27;
    wire [8:0] in_line_any_28;
    wire [8:0] in_line_any_29;
    wire [8:0] in_line_any_30;
    wire [8:0] in_line_any_31;
    wire [8:0] in_line_any_32;
    wire [8:0] in_line_any_33;
    wire [8:0] in_line_any_34;
    wire [8:0] in_line_any_35;
    wire [8:0] in_line_any_36;
    wire [8:0] in_line_any_37;
    wire [8:0] in_line_any_38;
    wire [8:0] in_line_any_39;
    wire [8:0] in_line_any_40;
    wire [8:0] in_line_any_41;
    wire [8:0] in_line_any_42;
    wire [8:0] in_line_any_43;
    wire [8:0] in_line_any_44;
    wire [8:0] in_line_any_45;
    wire [8:0] in_line_any_46;
    wire [8:0] in_line_any_47;
    wire [8:0] in_line_any_48;
    wire [8:0] in_line_any_49;
    wire [8:0] in_line_any_50;
    wire [8:0] in_line_any_51;
    wire [8:0] in_line_any_52;
    wire [8:0] in_line_any_53;
    wire [8:0] in_region_any_0;
    wire [8:0] in_region_any_1;
    wire [8:0] in_region_any_2;
    wire [8:0] in_region_any_3;
    wire [8:0] in_region_any_4;
    wire [8:0] in_region_any_5;
    wire [8:0] in_region_any_6;
    wire [8:0] in_region_any_7;
    wire [8:0] in_region_any_8;
    wire [8:0] in_region_any_9;
    wire [8:0] in_region_any_10;
    wire [8:0] in_region_any_11;
    wire [8:0] in_region_any_12;
    wire [8:0] in_region_any_13;
    wire [8:0] in_region_any_14;
    wire [8:0] in_region_any_15;
    wire [8:0] in_region_any_16;
    wire [8:0] in_region_any_17;
    wire [8:0] in_region_any_18;
    wire [8:0] in_region_any_19;
    wire [8:0] in_region_any_20;
    wire [8:0] in_region_any_21;
    wire [8:0] in_region_any_22;
    wire [8:0] in_region_any_23;
    wire [8:0] in_region_any_24;
    wire [8:0] in_region_any_25;
    wire [8:0] in_region_any_26;
    wire [8:0] in_region_any_27;
    wire [8:0] in_region_any_28;
    wire [8:0] in_region_any_29;
    wire [8:0] in_region_any_30;
    wire [8:0] in_region_any_31;
    wire [8:0] in_region_any_32;
    wire [8:0] in_region_any_33;
    wire [8:0] in_region_any_34;
    wire [8:0] in_region_any_35;
    wire [8:0] in_region_any_36;
    wire [8:0] in_region_any_37;
    wire [8:0] in_region_any_38;
    wire [8:0] in_region_any_39;
    wire [8:0] in_region_any_40;
    wire [8:0] in_region_any_41;
    wire [8:0] in_region_any_42;
    wire [8:0] in_region_any_43;
    wire [8:0] in_region_any_44;
    wire [8:0] in_region_any_45;
    wire [8:0] in_region_any_46;
    wire [8:0] in_region_any_47;
    wire [8:0] in_region_any_48;
    wire [8:0] in_region_any_49;
    wire [8:0] in_region_any_50;
    wire [8:0] in_region_any_51;
    wire [8:0] in_region_any_52;
    wire [8:0] in_region_any_53;

    // Sub module instances
    sudoku_core_held offered(
        .inputs_0(candidates_0),
        .inputs_1(candidates_1),
        .inputs_2(candidates_2),
        .inputs_3(candidates_3),
        .inputs_4(candidates_4),
        .inputs_5(candidates_5),
        .inputs_6(candidates_6),
        .inputs_7(candidates_7),
        .inputs_8(candidates_8),
        .inputs_9(candidates_9),
        .inputs_10(candidates_10),
        .inputs_11(candidates_11),
        .inputs_12(candidates_12),
        .inputs_13(candidates_13),
        .inputs_14(candidates_14),
        .inputs_15(candidates_15),
        .inputs_16(candidates_16),
        .inputs_17(candidates_17),
        .inputs_18(candidates_18),
        .inputs_19(candidates_19),
        .inputs_20(candidates_20),
        .inputs_21(candidates_21),
        .inputs_22(candidates_22),
        .inputs_23(candidates_23),
        .inputs_24(candidates_24),
        .inputs_25(candidates_25),
        .inputs_26(candidates_26),
        .inputs_27(candidates_27),
        .inputs_28(candidates_28),
        .inputs_29(candidates_29),
        .inputs_30(candidates_30),
        .inputs_31(candidates_31),
        .inputs_32(candidates_32),
        .inputs_33(candidates_33),
        .inputs_34(candidates_34),
        .inputs_35(candidates_35),
        .inputs_36(candidates_36),
        .inputs_37(candidates_37),
        .inputs_38(candidates_38),
        .inputs_39(candidates_39),
        .inputs_40(candidates_40),
        .inputs_41(candidates_41),
        .inputs_42(candidates_42),
        .inputs_43(candidates_43),
        .inputs_44(candidates_44),
        .inputs_45(candidates_45),
        .inputs_46(candidates_46),
        .inputs_47(candidates_47),
        .inputs_48(candidates_48),
        .inputs_49(candidates_49),
        .inputs_50(candidates_50),
        .inputs_51(candidates_51),
        .inputs_52(candidates_52),
        .inputs_53(candidates_53),
        .inputs_54(candidates_54),
        .inputs_55(candidates_55),
        .inputs_56(candidates_56),
        .inputs_57(candidates_57),
        .inputs_58(candidates_58),
        .inputs_59(candidates_59),
        .inputs_60(candidates_60),
        .inputs_61(candidates_61),
        .inputs_62(candidates_62),
        .inputs_63(candidates_63),
        .inputs_64(candidates_64),
        .inputs_65(candidates_65),
        .inputs_66(candidates_66),
        .inputs_67(candidates_67),
        .inputs_68(candidates_68),
        .inputs_69(candidates_69),
        .inputs_70(candidates_70),
        .inputs_71(candidates_71),
        .inputs_72(candidates_72),
        .inputs_73(candidates_73),
        .inputs_74(candidates_74),
        .inputs_75(candidates_75),
        .inputs_76(candidates_76),
        .inputs_77(candidates_77),
        .inputs_78(candidates_78),
        .inputs_79(candidates_79),
        .inputs_80(candidates_80),
        .any_0(offered_any_0),
        .any_1(offered_any_1),
        .any_2(offered_any_2),
        .any_3(offered_any_3),
        .any_4(offered_any_4),
        .any_5(offered_any_5),
        .any_6(offered_any_6),
        .any_7(offered_any_7),
        .any_8(offered_any_8),
        .any_9(offered_any_9),
        .any_10(offered_any_10),
        .any_11(offered_any_11),
        .any_12(offered_any_12),
        .any_13(offered_any_13),
        .any_14(offered_any_14),
        .any_15(offered_any_15),
        .any_16(offered_any_16),
        .any_17(offered_any_17),
        .any_18(offered_any_18),
        .any_19(offered_any_19),
        .any_20(offered_any_20),
        .any_21(offered_any_21),
        .any_22(offered_any_22),
        .any_23(offered_any_23),
        .any_24(offered_any_24),
        .any_25(offered_any_25),
        .any_26(offered_any_26),
        .any_27(offered_any_27),
        .any_28(offered_any_28),
        .any_29(offered_any_29),
        .any_30(offered_any_30),
        .any_31(offered_any_31),
        .any_32(offered_any_32),
        .any_33(offered_any_33),
        .any_34(offered_any_34),
        .any_35(offered_any_35),
        .any_36(offered_any_36),
        .any_37(offered_any_37),
        .any_38(offered_any_38),
        .any_39(offered_any_39),
        .any_40(offered_any_40),
        .any_41(offered_any_41),
        .any_42(offered_any_42),
        .any_43(offered_any_43),
        .any_44(offered_any_44),
        .any_45(offered_any_45),
        .any_46(offered_any_46),
        .any_47(offered_any_47),
        .any_48(offered_any_48),
        .any_49(offered_any_49),
        .any_50(offered_any_50),
        .any_51(offered_any_51),
        .any_52(offered_any_52),
        .any_53(offered_any_53)
    );
    sudoku_core_held held(
        .inputs_0(placed_0),
        .inputs_1(placed_1),
        .inputs_2(placed_2),
        .inputs_3(placed_3),
        .inputs_4(placed_4),
        .inputs_5(placed_5),
        .inputs_6(placed_6),
        .inputs_7(placed_7),
        .inputs_8(placed_8),
        .inputs_9(placed_9),
        .inputs_10(placed_10),
        .inputs_11(placed_11),
        .inputs_12(placed_12),
        .inputs_13(placed_13),
        .inputs_14(placed_14),
        .inputs_15(placed_15),
        .inputs_16(placed_16),
        .inputs_17(placed_17),
        .inputs_18(placed_18),
        .inputs_19(placed_19),
        .inputs_20(placed_20),
        .inputs_21(placed_21),
        .inputs_22(placed_22),
        .inputs_23(placed_23),
        .inputs_24(placed_24),
        .inputs_25(placed_25),
        .inputs_26(placed_26),
        .inputs_27(placed_27),
        .inputs_28(placed_28),
        .inputs_29(placed_29),
        .inputs_30(placed_30),
        .inputs_31(placed_31),
        .inputs_32(placed_32),
        .inputs_33(placed_33),
        .inputs_34(placed_34),
        .inputs_35(placed_35),
        .inputs_36(placed_36),
        .inputs_37(placed_37),
        .inputs_38(placed_38),
        .inputs_39(placed_39),
        .inputs_40(placed_40),
        .inputs_41(placed_41),
        .inputs_42(placed_42),
        .inputs_43(placed_43),
        .inputs_44(placed_44),
        .inputs_45(placed_45),
        .inputs_46(placed_46),
        .inputs_47(placed_47),
        .inputs_48(placed_48),
        .inputs_49(placed_49),
        .inputs_50(placed_50),
        .inputs_51(placed_51),
        .inputs_52(placed_52),
        .inputs_53(placed_53),
        .inputs_54(placed_54),
        .inputs_55(placed_55),
        .inputs_56(placed_56),
        .inputs_57(placed_57),
        .inputs_58(placed_58),
        .inputs_59(placed_59),
        .inputs_60(placed_60),
        .inputs_61(placed_61),
        .inputs_62(placed_62),
        .inputs_63(placed_63),
        .inputs_64(placed_64),
        .inputs_65(placed_65),
        .inputs_66(placed_66),
        .inputs_67(placed_67),
        .inputs_68(placed_68),
        .inputs_69(placed_69),
        .inputs_70(placed_70),
        .inputs_71(placed_71),
        .inputs_72(placed_72),
        .inputs_73(placed_73),
        .inputs_74(placed_74),
        .inputs_75(placed_75),
        .inputs_76(placed_76),
        .inputs_77(placed_77),
        .inputs_78(placed_78),
        .inputs_79(placed_79),
        .inputs_80(placed_80),
        .any_0(held_any_0),
        .any_1(held_any_1),
        .any_2(held_any_2),
        .any_3(held_any_3),
        .any_4(held_any_4),
        .any_5(held_any_5),
        .any_6(held_any_6),
        .any_7(held_any_7),
        .any_8(held_any_8),
        .any_9(held_any_9),
        .any_10(held_any_10),
        .any_11(held_any_11),
        .any_12(held_any_12),
        .any_13(held_any_13),
        .any_14(held_any_14),
        .any_15(held_any_15),
        .any_16(held_any_16),
        .any_17(held_any_17),
        .any_18(held_any_18),
        .any_19(held_any_19),
        .any_20(held_any_20),
        .any_21(held_any_21),
        .any_22(held_any_22),
        .any_23(held_any_23),
        .any_24(held_any_24),
        .any_25(held_any_25),
        .any_26(held_any_26),
        .any_27(held_any_27),
        .any_28(held_any_28),
        .any_29(held_any_29),
        .any_30(held_any_30),
        .any_31(held_any_31),
        .any_32(held_any_32),
        .any_33(held_any_33),
        .any_34(held_any_34),
        .any_35(held_any_35),
        .any_36(held_any_36),
        .any_37(held_any_37),
        .any_38(held_any_38),
        .any_39(held_any_39),
        .any_40(held_any_40),
        .any_41(held_any_41),
        .any_42(held_any_42),
        .any_43(held_any_43),
        .any_44(held_any_44),
        .any_45(held_any_45),
        .any_46(held_any_46),
        .any_47(held_any_47),
        .any_48(held_any_48),
        .any_49(held_any_49),
        .any_50(held_any_50),
        .any_51(held_any_51),
        .any_52(held_any_52),
        .any_53(held_any_53)
    );
    sudoku_core_in_line in_line(
        .inputs_0(offered_any_0),
        .inputs_1(offered_any_1),
        .inputs_2(offered_any_2),
        .inputs_3(offered_any_3),
        .inputs_4(offered_any_4),
        .inputs_5(offered_any_5),
        .inputs_6(offered_any_6),
        .inputs_7(offered_any_7),
        .inputs_8(offered_any_8),
        .inputs_9(offered_any_9),
        .inputs_10(offered_any_10),
        .inputs_11(offered_any_11),
        .inputs_12(offered_any_12),
        .inputs_13(offered_any_13),
        .inputs_14(offered_any_14),
        .inputs_15(offered_any_15),
        .inputs_16(offered_any_16),
        .inputs_17(offered_any_17),
        .inputs_18(offered_any_18),
        .inputs_19(offered_any_19),
        .inputs_20(offered_any_20),
        .inputs_21(offered_any_21),
        .inputs_22(offered_any_22),
        .inputs_23(offered_any_23),
        .inputs_24(offered_any_24),
        .inputs_25(offered_any_25),
        .inputs_26(offered_any_26),
        .inputs_27(offered_any_27),
        .inputs_28(offered_any_28),
        .inputs_29(offered_any_29),
        .inputs_30(offered_any_30),
        .inputs_31(offered_any_31),
        .inputs_32(offered_any_32),
        .inputs_33(offered_any_33),
        .inputs_34(offered_any_34),
        .inputs_35(offered_any_35),
        .inputs_36(offered_any_36),
        .inputs_37(offered_any_37),
        .inputs_38(offered_any_38),
        .inputs_39(offered_any_39),
        .inputs_40(offered_any_40),
        .inputs_41(offered_any_41),
        .inputs_42(offered_any_42),
        .inputs_43(offered_any_43),
        .inputs_44(offered_any_44),
        .inputs_45(offered_any_45),
        .inputs_46(offered_any_46),
        .inputs_47(offered_any_47),
        .inputs_48(offered_any_48),
        .inputs_49(offered_any_49),
        .inputs_50(offered_any_50),
        .inputs_51(offered_any_51),
        .inputs_52(offered_any_52),
        .inputs_53(offered_any_53),
        .any_0(in_line_any_0),
        .any_1(in_line_any_1),
        .any_2(in_line_any_2),
        .any_3(in_line_any_3),
        .any_4(in_line_any_4),
        .any_5(in_line_any_5),
        .any_6(in_line_any_6),
        .any_7(in_line_any_7),
        .any_8(in_line_any_8),
        .any_9(in_line_any_9),
        .any_10(in_line_any_10),
        .any_11(in_line_any_11),
        .any_12(in_line_any_12),
        .any_13(in_line_any_13),
        .any_14(in_line_any_14),
        .any_15(in_line_any_15),
        .any_16(in_line_any_16),
        .any_17(in_line_any_17),
        .any_18(in_line_any_18),
        .any_19(in_line_any_19),
        .any_20(in_line_any_20),
        .any_21(in_line_any_21),
        .any_22(in_line_any_22),
        .any_23(in_line_any_23),
        .any_24(in_line_any_24),
        .any_25(in_line_any_25),
        .any_26(in_line_any_26),
        .any_27(in_line_any_27),
        .any_28(in_line_any_28),
        .any_29(in_line_any_29),
        .any_30(in_line_any_30),
        .any_31(in_line_any_31),
        .any_32(in_line_any_32),
        .any_33(in_line_any_33),
        .any_34(in_line_any_34),
        .any_35(in_line_any_35),
        .any_36(in_line_any_36),
        .any_37(in_line_any_37),
        .any_38(in_line_any_38),
        .any_39(in_line_any_39),
        .any_40(in_line_any_40),
        .any_41(in_line_any_41),
        .any_42(in_line_any_42),
        .any_43(in_line_any_43),
        .any_44(in_line_any_44),
        .any_45(in_line_any_45),
        .any_46(in_line_any_46),
        .any_47(in_line_any_47),
        .any_48(in_line_any_48),
        .any_49(in_line_any_49),
        .any_50(in_line_any_50),
        .any_51(in_line_any_51),
        .any_52(in_line_any_52),
        .any_53(in_line_any_53)
    );
    sudoku_core_in_region in_region(
        .inputs_0(offered_any_0),
        .inputs_1(offered_any_1),
        .inputs_2(offered_any_2),
        .inputs_3(offered_any_3),
        .inputs_4(offered_any_4),
        .inputs_5(offered_any_5),
        .inputs_6(offered_any_6),
        .inputs_7(offered_any_7),
        .inputs_8(offered_any_8),
        .inputs_9(offered_any_9),
        .inputs_10(offered_any_10),
        .inputs_11(offered_any_11),
        .inputs_12(offered_any_12),
        .inputs_13(offered_any_13),
        .inputs_14(offered_any_14),
        .inputs_15(offered_any_15),
        .inputs_16(offered_any_16),
        .inputs_17(offered_any_17),
        .inputs_18(offered_any_18),
        .inputs_19(offered_any_19),
        .inputs_20(offered_any_20),
        .inputs_21(offered_any_21),
        .inputs_22(offered_any_22),
        .inputs_23(offered_any_23),
        .inputs_24(offered_any_24),
        .inputs_25(offered_any_25),
        .inputs_26(offered_any_26),
        .inputs_27(offered_any_27),
        .inputs_28(offered_any_28),
        .inputs_29(offered_any_29),
        .inputs_30(offered_any_30),
        .inputs_31(offered_any_31),
        .inputs_32(offered_any_32),
        .inputs_33(offered_any_33),
        .inputs_34(offered_any_34),
        .inputs_35(offered_any_35),
        .inputs_36(offered_any_36),
        .inputs_37(offered_any_37),
        .inputs_38(offered_any_38),
        .inputs_39(offered_any_39),
        .inputs_40(offered_any_40),
        .inputs_41(offered_any_41),
        .inputs_42(offered_any_42),
        .inputs_43(offered_any_43),
        .inputs_44(offered_any_44),
        .inputs_45(offered_any_45),
        .inputs_46(offered_any_46),
        .inputs_47(offered_any_47),
        .inputs_48(offered_any_48),
        .inputs_49(offered_any_49),
        .inputs_50(offered_any_50),
        .inputs_51(offered_any_51),
        .inputs_52(offered_any_52),
        .inputs_53(offered_any_53),
        .any_0(in_region_any_0),
        .any_1(in_region_any_1),
        .any_2(in_region_any_2),
        .any_3(in_region_any_3),
        .any_4(in_region_any_4),
        .any_5(in_region_any_5),
        .any_6(in_region_any_6),
        .any_7(in_region_any_7),
        .any_8(in_region_any_8),
        .any_9(in_region_any_9),
        .any_10(in_region_any_10),
        .any_11(in_region_any_11),
        .any_12(in_region_any_12),
        .any_13(in_region_any_13),
        .any_14(in_region_any_14),
        .any_15(in_region_any_15),
        .any_16(in_region_any_16),
        .any_17(in_region_any_17),
        .any_18(in_region_any_18),
        .any_19(in_region_any_19),
        .any_20(in_region_any_20),
        .any_21(in_region_any_21),
        .any_22(in_region_any_22),
        .any_23(in_region_any_23),
        .any_24(in_region_any_24),
        .any_25(in_region_any_25),
        .any_26(in_region_any_26),
        .any_27(in_region_any_27),
        .any_28(in_region_any_28),
        .any_29(in_region_any_29),
        .any_30(in_region_any_30),
        .any_31(in_region_any_31),
        .any_32(in_region_any_32),
        .any_33(in_region_any_33),
        .any_34(in_region_any_34),
        .any_35(in_region_any_35),
        .any_36(in_region_any_36),
        .any_37(in_region_any_37),
        .any_38(in_region_any_38),
        .any_39(in_region_any_39),
        .any_40(in_region_any_40),
        .any_41(in_region_any_41),
        .any_42(in_region_any_42),
        .any_43(in_region_any_43),
        .any_44(in_region_any_44),
        .any_45(in_region_any_45),
        .any_46(in_region_any_46),
        .any_47(in_region_any_47),
        .any_48(in_region_any_48),
        .any_49(in_region_any_49),
        .any_50(in_region_any_50),
        .any_51(in_region_any_51),
        .any_52(in_region_any_52),
        .any_53(in_region_any_53)
    );

    // Update code
    always @(*) begin
        locked_0 = ~in_line_any_0 | ~in_region_any_0;
        claimed_0 = held_any_0 | locked_0;
        locked_1 = ~in_line_any_1 | ~in_region_any_1;
        claimed_1 = held_any_1 | locked_1;
        locked_2 = ~in_line_any_2 | ~in_region_any_2;
        claimed_2 = held_any_2 | locked_2;
        locked_3 = ~in_line_any_3 | ~in_region_any_3;
        claimed_3 = held_any_3 | locked_3;
        locked_4 = ~in_line_any_4 | ~in_region_any_4;
        claimed_4 = held_any_4 | locked_4;
        locked_5 = ~in_line_any_5 | ~in_region_any_5;
        claimed_5 = held_any_5 | locked_5;
        locked_6 = ~in_line_any_6 | ~in_region_any_6;
        claimed_6 = held_any_6 | locked_6;
        locked_7 = ~in_line_any_7 | ~in_region_any_7;
        claimed_7 = held_any_7 | locked_7;
        locked_8 = ~in_line_any_8 | ~in_region_any_8;
        claimed_8 = held_any_8 | locked_8;
        locked_9 = ~in_line_any_9 | ~in_region_any_9;
        claimed_9 = held_any_9 | locked_9;
        locked_10 = ~in_line_any_10 | ~in_region_any_10;
        claimed_10 = held_any_10 | locked_10;
        locked_11 = ~in_line_any_11 | ~in_region_any_11;
        claimed_11 = held_any_11 | locked_11;
        locked_12 = ~in_line_any_12 | ~in_region_any_12;
        claimed_12 = held_any_12 | locked_12;
        locked_13 = ~in_line_any_13 | ~in_region_any_13;
        claimed_13 = held_any_13 | locked_13;
        locked_14 = ~in_line_any_14 | ~in_region_any_14;
        claimed_14 = held_any_14 | locked_14;
        locked_15 = ~in_line_any_15 | ~in_region_any_15;
        claimed_15 = held_any_15 | locked_15;
        locked_16 = ~in_line_any_16 | ~in_region_any_16;
        claimed_16 = held_any_16 | locked_16;
        locked_17 = ~in_line_any_17 | ~in_region_any_17;
        claimed_17 = held_any_17 | locked_17;
        locked_18 = ~in_line_any_18 | ~in_region_any_18;
        claimed_18 = held_any_18 | locked_18;
        locked_19 = ~in_line_any_19 | ~in_region_any_19;
        claimed_19 = held_any_19 | locked_19;
        locked_20 = ~in_line_any_20 | ~in_region_any_20;
        claimed_20 = held_any_20 | locked_20;
        locked_21 = ~in_line_any_21 | ~in_region_any_21;
        claimed_21 = held_any_21 | locked_21;
        locked_22 = ~in_line_any_22 | ~in_region_any_22;
        claimed_22 = held_any_22 | locked_22;
        locked_23 = ~in_line_any_23 | ~in_region_any_23;
        claimed_23 = held_any_23 | locked_23;
        locked_24 = ~in_line_any_24 | ~in_region_any_24;
        claimed_24 = held_any_24 | locked_24;
        locked_25 = ~in_line_any_25 | ~in_region_any_25;
        claimed_25 = held_any_25 | locked_25;
        locked_26 = ~in_line_any_26 | ~in_region_any_26;
        claimed_26 = held_any_26 | locked_26;
        locked_27 = ~in_line_any_27 | ~in_region_any_27;
        claimed_27 = held_any_27 | locked_27;
        locked_28 = ~in_line_any_28 | ~in_region_any_28;
        claimed_28 = held_any_28 | locked_28;
        locked_29 = ~in_line_any_29 | ~in_region_any_29;
        claimed_29 = held_any_29 | locked_29;
        locked_30 = ~in_line_any_30 | ~in_region_any_30;
        claimed_30 = held_any_30 | locked_30;
        locked_31 = ~in_line_any_31 | ~in_region_any_31;
        claimed_31 = held_any_31 | locked_31;
        locked_32 = ~in_line_any_32 | ~in_region_any_32;
        claimed_32 = held_any_32 | locked_32;
        locked_33 = ~in_line_any_33 | ~in_region_any_33;
        claimed_33 = held_any_33 | locked_33;
        locked_34 = ~in_line_any_34 | ~in_region_any_34;
        claimed_34 = held_any_34 | locked_34;
        locked_35 = ~in_line_any_35 | ~in_region_any_35;
        claimed_35 = held_any_35 | locked_35;
        locked_36 = ~in_line_any_36 | ~in_region_any_36;
        claimed_36 = held_any_36 | locked_36;
        locked_37 = ~in_line_any_37 | ~in_region_any_37;
        claimed_37 = held_any_37 | locked_37;
        locked_38 = ~in_line_any_38 | ~in_region_any_38;
        claimed_38 = held_any_38 | locked_38;
        locked_39 = ~in_line_any_39 | ~in_region_any_39;
        claimed_39 = held_any_39 | locked_39;
        locked_40 = ~in_line_any_40 | ~in_region_any_40;
        claimed_40 = held_any_40 | locked_40;
        locked_41 = ~in_line_any_41 | ~in_region_any_41;
        claimed_41 = held_any_41 | locked_41;
        locked_42 = ~in_line_any_42 | ~in_region_any_42;
        claimed_42 = held_any_42 | locked_42;
        locked_43 = ~in_line_any_43 | ~in_region_any_43;
        claimed_43 = held_any_43 | locked_43;
        locked_44 = ~in_line_any_44 | ~in_region_any_44;
        claimed_44 = held_any_44 | locked_44;
        locked_45 = ~in_line_any_45 | ~in_region_any_45;
        claimed_45 = held_any_45 | locked_45;
        locked_46 = ~in_line_any_46 | ~in_region_any_46;
        claimed_46 = held_any_46 | locked_46;
        locked_47 = ~in_line_any_47 | ~in_region_any_47;
        claimed_47 = held_any_47 | locked_47;
        locked_48 = ~in_line_any_48 | ~in_region_any_48;
        claimed_48 = held_any_48 | locked_48;
        locked_49 = ~in_line_any_49 | ~in_region_any_49;
        claimed_49 = held_any_49 | locked_49;
        locked_50 = ~in_line_any_50 | ~in_region_any_50;
        claimed_50 = held_any_50 | locked_50;
        locked_51 = ~in_line_any_51 | ~in_region_any_51;
        claimed_51 = held_any_51 | locked_51;
        locked_52 = ~in_line_any_52 | ~in_region_any_52;
        claimed_52 = held_any_52 | locked_52;
        locked_53 = ~in_line_any_53 | ~in_region_any_53;
        claimed_53 = held_any_53 | locked_53;
    end
endmodule

module sudoku_core_survey (
    open_0, open_1, open_2, open_3, open_4, open_5, open_6, open_7, open_8, open_9, open_10, open_11,
    open_12, open_13, open_14, open_15, open_16, open_17, open_18, open_19, open_20, open_21,
    open_22, open_23, open_24, open_25, open_26, open_27, open_28, open_29, open_30, open_31,
    open_32, open_33, open_34, open_35, open_36, open_37, open_38, open_39, open_40, open_41,
    open_42, open_43, open_44, open_45, open_46, open_47, open_48, open_49, open_50, open_51,
    open_52, open_53, open_54, open_55, open_56, open_57, open_58, open_59, open_60, open_61,
    open_62, open_63, open_64, open_65, open_66, open_67, open_68, open_69, open_70, open_71,
    open_72, open_73, open_74, open_75, open_76, open_77, open_78, open_79, open_80, wide_0, wide_1,
    wide_2, wide_3, wide_4, wide_5, wide_6, wide_7, wide_8, wide_9, wide_10, wide_11, wide_12,
    wide_13, wide_14, wide_15, wide_16, wide_17, wide_18, wide_19, wide_20, wide_21, wide_22,
    wide_23, wide_24, wide_25, wide_26, wide_27, wide_28, wide_29, wide_30, wide_31, wide_32,
    wide_33, wide_34, wide_35, wide_36, wide_37, wide_38, wide_39, wide_40, wide_41, wide_42,
    wide_43, wide_44, wide_45, wide_46, wide_47, wide_48, wide_49, wide_50, wide_51, wide_52,
    wide_53, wide_54, wide_55, wide_56, wide_57, wide_58, wide_59, wide_60, wide_61, wide_62,
    wide_63, wide_64, wide_65, wide_66, wide_67, wide_68, wide_69, wide_70, wide_71, wide_72,
    wide_73, wide_74, wide_75, wide_76, wide_77, wide_78, wide_79, wide_80, offers_0, offers_1,
    offers_2, offers_3, offers_4, offers_5, offers_6, offers_7, offers_8, scores_0, scores_1,
    scores_2, scores_3, scores_4, scores_5, scores_6, scores_7, scores_8
);

    // Module arguments
    input wire open_0;
    input wire open_1;
    input wire open_2;
    input wire open_3;
    input wire open_4;
    input wire open_5;
    input wire open_6;
    input wire open_7;
    input wire open_8;
    input wire open_9;
    input wire open_10;
    input wire open_11;
    input wire open_12;
    input wire open_13;
    input wire open_14;
    input wire open_15;
    input wire open_16;
    input wire open_17;
    input wire open_18;
    input wire open_19;
    input wire open_20;
    input wire open_21;
    input wire open_22;
    input wire open_23;
    input wire open_24;
    input wire open_25;
    input wire open_26;
    input wire open_27;
    input wire open_28;
    input wire open_29;
    input wire open_30;
    input wire open_31;
    input wire open_32;
    input wire open_33;
    input wire open_34;
    input wire open_35;
    input wire open_36;
    input wire open_37;
    input wire open_38;
    input wire open_39;
    input wire open_40;
    input wire open_41;
    input wire open_42;
    input wire open_43;
    input wire open_44;
    input wire open_45;
    input wire open_46;
    input wire open_47;
    input wire open_48;
    input wire open_49;
    input wire open_50;
    input wire open_51;
    input wire open_52;
    input wire open_53;
    input wire open_54;
    input wire open_55;
    input wire open_56;
    input wire open_57;
    input wire open_58;
    input wire open_59;
    input wire open_60;
    input wire open_61;
    input wire open_62;
    input wire open_63;
    input wire open_64;
    input wire open_65;
    input wire open_66;
    input wire open_67;
    input wire open_68;
    input wire open_69;
    input wire open_70;
    input wire open_71;
    input wire open_72;
    input wire open_73;
    input wire open_74;
    input wire open_75;
    input wire open_76;
    input wire open_77;
    input wire open_78;
    input wire open_79;
    input wire open_80;
    input wire wide_0;
    input wire wide_1;
    input wire wide_2;
    input wire wide_3;
    input wire wide_4;
    input wire wide_5;
    input wire wide_6;
    input wire wide_7;
    input wire wide_8;
    input wire wide_9;
    input wire wide_10;
    input wire wide_11;
    input wire wide_12;
    input wire wide_13;
    input wire wide_14;
    input wire wide_15;
    input wire wide_16;
    input wire wide_17;
    input wire wide_18;
    input wire wide_19;
    input wire wide_20;
    input wire wide_21;
    input wire wide_22;
    input wire wide_23;
    input wire wide_24;
    input wire wide_25;
    input wire wide_26;
    input wire wide_27;
    input wire wide_28;
    input wire wide_29;
    input wire wide_30;
    input wire wide_31;
    input wire wide_32;
    input wire wide_33;
    input wire wide_34;
    input wire wide_35;
    input wire wide_36;
    input wire wide_37;
    input wire wide_38;
    input wire wide_39;
    input wire wide_40;
    input wire wide_41;
    input wire wide_42;
    input wire wide_43;
    input wire wide_44;
    input wire wide_45;
    input wire wide_46;
    input wire wide_47;
    input wire wide_48;
    input wire wide_49;
    input wire wide_50;
    input wire wide_51;
    input wire wide_52;
    input wire wide_53;
    input wire wide_54;
    input wire wide_55;
    input wire wide_56;
    input wire wide_57;
    input wire wide_58;
    input wire wide_59;
    input wire wide_60;
    input wire wide_61;
    input wire wide_62;
    input wire wide_63;
    input wire wide_64;
    input wire wide_65;
    input wire wide_66;
    input wire wide_67;
    input wire wide_68;
    input wire wide_69;
    input wire wide_70;
    input wire wide_71;
    input wire wide_72;
    input wire wide_73;
    input wire wide_74;
    input wire wide_75;
    input wire wide_76;
    input wire wide_77;
    input wire wide_78;
    input wire wide_79;
    input wire wide_80;
    output reg [8:0] offers_0;
    output reg [8:0] offers_1;
    output reg [8:0] offers_2;
    output reg [8:0] offers_3;
    output reg [8:0] offers_4;
    output reg [8:0] offers_5;
    output reg [8:0] offers_6;
    output reg [8:0] offers_7;
    output reg [8:0] offers_8;
    output reg [8:0] scores_0;
    output reg [8:0] scores_1;
    output reg [8:0] scores_2;
    output reg [8:0] scores_3;
    output reg [8:0] scores_4;
    output reg [8:0] scores_5;
    output reg [8:0] scores_6;
    output reg [8:0] scores_7;
    output reg [8:0] scores_8;

    // Constant declarations
    localparam place_0 = 9'b1;
    localparam place_1 = 9'b10;
    localparam place_2 = 9'b100;
    localparam place_3 = 9'b1;
    localparam place_4 = 9'b10;
    localparam place_5 = 9'b100;
    localparam place_6 = 9'b1;
    localparam place_7 = 9'b10;
    localparam place_8 = 9'b100;
    localparam place_9 = 9'b1000;
    localparam place_10 = 9'b10000;
    localparam place_11 = 9'b100000;
    localparam place_12 = 9'b1000;
    localparam place_13 = 9'b10000;
    localparam place_14 = 9'b100000;
    localparam place_15 = 9'b1000;
    localparam place_16 = 9'b10000;
    localparam place_17 = 9'b100000;
    localparam place_18 = 9'b1000000;
    localparam place_19 = 9'b10000000;
    localparam place_20 = 9'b100000000;
    localparam place_21 = 9'b1000000;
    localparam place_22 = 9'b10000000;
    localparam place_23 = 9'b100000000;
    localparam place_24 = 9'b1000000;
    localparam place_25 = 9'b10000000;
    localparam place_26 = 9'b100000000;
    localparam place_27 = 9'b1;
    localparam place_28 = 9'b10;
    localparam place_29 = 9'b100;
    localparam place_30 = 9'b1;
    localparam place_31 = 9'b10;
    localparam place_32 = 9'b100;
    localparam place_33 = 9'b1;
    localparam place_34 = 9'b10;
    localparam place_35 = 9'b100;
    localparam place_36 = 9'b1000;
    localparam place_37 = 9'b10000;
    localparam place_38 = 9'b100000;
    localparam place_39 = 9'b1000;
    localparam place_40 = 9'b10000;
    localparam place_41 = 9'b100000;
    localparam place_42 = 9'b1000;
    localparam place_43 = 9'b10000;
    localparam place_44 = 9'b100000;
    localparam place_45 = 9'b1000000;
    localparam place_46 = 9'b10000000;
    localparam place_47 = 9'b100000000;
    localparam place_48 = 9'b1000000;
    localparam place_49 = 9'b10000000;
    localparam place_50 = 9'b100000000;
    localparam place_51 = 9'b1000000;
    localparam place_52 = 9'b10000000;
    localparam place_53 = 9'b100000000;
    localparam place_54 = 9'b1;
    localparam place_55 = 9'b10;
    localparam place_56 = 9'b100;
    localparam place_57 = 9'b1;
    localparam place_58 = 9'b10;
    localparam place_59 = 9'b100;
    localparam place_60 = 9'b1;
    localparam place_61 = 9'b10;
    localparam place_62 = 9'b100;
    localparam place_63 = 9'b1000;
    localparam place_64 = 9'b10000;
    localparam place_65 = 9'b100000;
    localparam place_66 = 9'b1000;
    localparam place_67 = 9'b10000;
    localparam place_68 = 9'b100000;
    localparam place_69 = 9'b1000;
    localparam place_70 = 9'b10000;
    localparam place_71 = 9'b100000;
    localparam place_72 = 9'b1000000;
    localparam place_73 = 9'b10000000;
    localparam place_74 = 9'b100000000;
    localparam place_75 = 9'b1000000;
    localparam place_76 = 9'b10000000;
    localparam place_77 = 9'b100000000;
    localparam place_78 = 9'b1000000;
    localparam place_79 = 9'b10000000;
    localparam place_80 = 9'b100000000;

    // Stub signals
    reg [8:0] opens_inputs_0;
    reg [8:0] opens_inputs_1;
    reg [8:0] opens_inputs_2;
    reg [8:0] opens_inputs_3;
    reg [8:0] opens_inputs_4;
    reg [8:0] opens_inputs_5;
    reg [8:0] opens_inputs_6;
    reg [8:0] opens_inputs_7;
    reg [8:0] opens_inputs_8;
    reg [8:0] opens_inputs_9;
    reg [8:0] opens_inputs_10;
    reg [8:0] opens_inputs_11;
    reg [8:0] opens_inputs_12;
    reg [8:0] opens_inputs_13;
    reg [8:0] opens_inputs_14;
    reg [8:0] opens_inputs_15;
    reg [8:0] opens_inputs_16;
    reg [8:0] opens_inputs_17;
    reg [8:0] opens_inputs_18;
    reg [8:0] opens_inputs_19;
    reg [8:0] opens_inputs_20;
    reg [8:0] opens_inputs_21;
    reg [8:0] opens_inputs_22;
    reg [8:0] opens_inputs_23;
    reg [8:0] opens_inputs_24;
    reg [8:0] opens_inputs_25;
    reg [8:0] opens_inputs_26;
    reg [8:0] opens_inputs_27;
    reg [8:0] opens_inputs_28;
    reg [8:0] opens_inputs_29;
    reg [8:0] opens_inputs_30;
    reg [8:0] opens_inputs_31;
    reg [8:0] opens_inputs_32;
    reg [8:0] opens_inputs_33;
    reg [8:0] opens_inputs_34;
    reg [8:0] opens_inputs_35;
    reg [8:0] opens_inputs_36;
    reg [8:0] opens_inputs_37;
    reg [8:0] opens_inputs_38;
    reg [8:0] opens_inputs_39;
    reg [8:0] opens_inputs_40;
    reg [8:0] opens_inputs_41;
    reg [8:0] opens_inputs_42;
    reg [8:0] opens_inputs_43;
    reg [8:0] opens_inputs_44;
    reg [8:0] opens_inputs_45;
    reg [8:0] opens_inputs_46;
    reg [8:0] opens_inputs_47;
    reg [8:0] opens_inputs_48;
    reg [8:0] opens_inputs_49;
    reg [8:0] opens_inputs_50;
    reg [8:0] opens_inputs_51;
    reg [8:0] opens_inputs_52;
    reg [8:0] opens_inputs_53;
    reg [8:0] opens_inputs_54;
    reg [8:0] opens_inputs_55;
    reg [8:0] opens_inputs_56;
    reg [8:0] opens_inputs_57;
    reg [8:0] opens_inputs_58;
    reg [8:0] opens_inputs_59;
    reg [8:0] opens_inputs_60;
    reg [8:0] opens_inputs_61;
    reg [8:0] opens_inputs_62;
    reg [8:0] opens_inputs_63;
    reg [8:0] opens_inputs_64;
    reg [8:0] opens_inputs_65;
    reg [8:0] opens_inputs_66;
    reg [8:0] opens_inputs_67;
    reg [8:0] opens_inputs_68;
    reg [8:0] opens_inputs_69;
    reg [8:0] opens_inputs_70;
    reg [8:0] opens_inputs_71;
    reg [8:0] opens_inputs_72;
    reg [8:0] opens_inputs_73;
    reg [8:0] opens_inputs_74;
    reg [8:0] opens_inputs_75;
    reg [8:0] opens_inputs_76;
    reg [8:0] opens_inputs_77;
    reg [8:0] opens_inputs_78;
    reg [8:0] opens_inputs_79;
    reg [8:0] opens_inputs_80;
    wire [8:0] opens_any_0;
    wire [8:0] opens_any_1;
    wire [8:0] opens_any_2;
    wire [8:0] opens_any_3;
    wire [8:0] opens_any_4;
    wire [8:0] opens_any_5;
    wire [8:0] opens_any_6;
    wire [8:0] opens_any_7;
    wire [8:0] opens_any_8;
    reg [8:0] wides_inputs_0;
    reg [8:0] wides_inputs_1;
    reg [8:0] wides_inputs_2;
    reg [8:0] wides_inputs_3;
    reg [8:0] wides_inputs_4;
    reg [8:0] wides_inputs_5;
    reg [8:0] wides_inputs_6;
    reg [8:0] wides_inputs_7;
    reg [8:0] wides_inputs_8;
    reg [8:0] wides_inputs_9;
    reg [8:0] wides_inputs_10;
    reg [8:0] wides_inputs_11;
    reg [8:0] wides_inputs_12;
    reg [8:0] wides_inputs_13;
    reg [8:0] wides_inputs_14;
    reg [8:0] wides_inputs_15;
    reg [8:0] wides_inputs_16;
    reg [8:0] wides_inputs_17;
    reg [8:0] wides_inputs_18;
    reg [8:0] wides_inputs_19;
    reg [8:0] wides_inputs_20;
    reg [8:0] wides_inputs_21;
    reg [8:0] wides_inputs_22;
    reg [8:0] wides_inputs_23;
    reg [8:0] wides_inputs_24;
    reg [8:0] wides_inputs_25;
    reg [8:0] wides_inputs_26;
    reg [8:0] wides_inputs_27;
    reg [8:0] wides_inputs_28;
    reg [8:0] wides_inputs_29;
    reg [8:0] wides_inputs_30;
    reg [8:0] wides_inputs_31;
    reg [8:0] wides_inputs_32;
    reg [8:0] wides_inputs_33;
    reg [8:0] wides_inputs_34;
    reg [8:0] wides_inputs_35;
    reg [8:0] wides_inputs_36;
    reg [8:0] wides_inputs_37;
    reg [8:0] wides_inputs_38;
    reg [8:0] wides_inputs_39;
    reg [8:0] wides_inputs_40;
    reg [8:0] wides_inputs_41;
    reg [8:0] wides_inputs_42;
    reg [8:0] wides_inputs_43;
    reg [8:0] wides_inputs_44;
    reg [8:0] wides_inputs_45;
    reg [8:0] wides_inputs_46;
    reg [8:0] wides_inputs_47;
    reg [8:0] wides_inputs_48;
    reg [8:0] wides_inputs_49;
    reg [8:0] wides_inputs_50;
    reg [8:0] wides_inputs_51;
    reg [8:0] wides_inputs_52;
    reg [8:0] wides_inputs_53;
    reg [8:0] wides_inputs_54;
    reg [8:0] wides_inputs_55;
    reg [8:0] wides_inputs_56;
    reg [8:0] wides_inputs_57;
    reg [8:0] wides_inputs_58;
    reg [8:0] wides_inputs_59;
    reg [8:0] wides_inputs_60;
    reg [8:0] wides_inputs_61;
    reg [8:0] wides_inputs_62;
    reg [8:0] wides_inputs_63;
    reg [8:0] wides_inputs_64;
    reg [8:0] wides_inputs_65;
    reg [8:0] wides_inputs_66;
    reg [8:0] wides_inputs_67;
    reg [8:0] wides_inputs_68;
    reg [8:0] wides_inputs_69;
    reg [8:0] wides_inputs_70;
    reg [8:0] wides_inputs_71;
    reg [8:0] wides_inputs_72;
    reg [8:0] wides_inputs_73;
    reg [8:0] wides_inputs_74;
    reg [8:0] wides_inputs_75;
    reg [8:0] wides_inputs_76;
    reg [8:0] wides_inputs_77;
    reg [8:0] wides_inputs_78;
    reg [8:0] wides_inputs_79;
    reg [8:0] wides_inputs_80;
    wire [8:0] wides_any_0;
    wire [8:0] wides_any_1;
    wire [8:0] wides_any_2;
    wire [8:0] wides_any_3;
    wire [8:0] wides_any_4;
    wire [8:0] wides_any_5;
    wire [8:0] wides_any_6;
    wire [8:0] wides_any_7;
    wire [8:0] wides_any_8;
    wire [8:0] bids_0_offer;
    wire [8:0] bids_0_score;
    wire [8:0] bids_1_offer;
    wire [8:0] bids_1_score;
    wire [8:0] bids_2_offer;
    wire [8:0] bids_2_score;
    wire [8:0] bids_3_offer;
    wire [8:0] bids_3_score;
    wire [8:0] bids_4_offer;
    wire [8:0] bids_4_score;
    wire [8:0] bids_5_offer;
    wire [8:0] bids_5_score;
    wire [8:0] bids_6_offer;
    wire [8:0] bids_6_score;
    wire [8:0] bids_7_offer;
    wire [8:0] bids_7_score;
    wire [8:0] bids_8_offer;
    wire [8:0] bids_8_score;

    // Sub module instances
    sudoku_core_opens opens(
        .inputs_0(opens_inputs_0),
        .inputs_1(opens_inputs_1),
        .inputs_2(opens_inputs_2),
        .inputs_3(opens_inputs_3),
        .inputs_4(opens_inputs_4),
        .inputs_5(opens_inputs_5),
        .inputs_6(opens_inputs_6),
        .inputs_7(opens_inputs_7),
        .inputs_8(opens_inputs_8),
        .inputs_9(opens_inputs_9),
        .inputs_10(opens_inputs_10),
        .inputs_11(opens_inputs_11),
        .inputs_12(opens_inputs_12),
        .inputs_13(opens_inputs_13),
        .inputs_14(opens_inputs_14),
        .inputs_15(opens_inputs_15),
        .inputs_16(opens_inputs_16),
        .inputs_17(opens_inputs_17),
        .inputs_18(opens_inputs_18),
        .inputs_19(opens_inputs_19),
        .inputs_20(opens_inputs_20),
        .inputs_21(opens_inputs_21),
        .inputs_22(opens_inputs_22),
        .inputs_23(opens_inputs_23),
        .inputs_24(opens_inputs_24),
        .inputs_25(opens_inputs_25),
        .inputs_26(opens_inputs_26),
        .inputs_27(opens_inputs_27),
        .inputs_28(opens_inputs_28),
        .inputs_29(opens_inputs_29),
        .inputs_30(opens_inputs_30),
        .inputs_31(opens_inputs_31),
        .inputs_32(opens_inputs_32),
        .inputs_33(opens_inputs_33),
        .inputs_34(opens_inputs_34),
        .inputs_35(opens_inputs_35),
        .inputs_36(opens_inputs_36),
        .inputs_37(opens_inputs_37),
        .inputs_38(opens_inputs_38),
        .inputs_39(opens_inputs_39),
        .inputs_40(opens_inputs_40),
        .inputs_41(opens_inputs_41),
        .inputs_42(opens_inputs_42),
        .inputs_43(opens_inputs_43),
        .inputs_44(opens_inputs_44),
        .inputs_45(opens_inputs_45),
        .inputs_46(opens_inputs_46),
        .inputs_47(opens_inputs_47),
        .inputs_48(opens_inputs_48),
        .inputs_49(opens_inputs_49),
        .inputs_50(opens_inputs_50),
        .inputs_51(opens_inputs_51),
        .inputs_52(opens_inputs_52),
        .inputs_53(opens_inputs_53),
        .inputs_54(opens_inputs_54),
        .inputs_55(opens_inputs_55),
        .inputs_56(opens_inputs_56),
        .inputs_57(opens_inputs_57),
        .inputs_58(opens_inputs_58),
        .inputs_59(opens_inputs_59),
        .inputs_60(opens_inputs_60),
        .inputs_61(opens_inputs_61),
        .inputs_62(opens_inputs_62),
        .inputs_63(opens_inputs_63),
        .inputs_64(opens_inputs_64),
        .inputs_65(opens_inputs_65),
        .inputs_66(opens_inputs_66),
        .inputs_67(opens_inputs_67),
        .inputs_68(opens_inputs_68),
        .inputs_69(opens_inputs_69),
        .inputs_70(opens_inputs_70),
        .inputs_71(opens_inputs_71),
        .inputs_72(opens_inputs_72),
        .inputs_73(opens_inputs_73),
        .inputs_74(opens_inputs_74),
        .inputs_75(opens_inputs_75),
        .inputs_76(opens_inputs_76),
        .inputs_77(opens_inputs_77),
        .inputs_78(opens_inputs_78),
        .inputs_79(opens_inputs_79),
        .inputs_80(opens_inputs_80),
        .any_0(opens_any_0),
        .any_1(opens_any_1),
        .any_2(opens_any_2),
        .any_3(opens_any_3),
        .any_4(opens_any_4),
        .any_5(opens_any_5),
        .any_6(opens_any_6),
        .any_7(opens_any_7),
        .any_8(opens_any_8)
    );
    sudoku_core_opens wides(
        .inputs_0(wides_inputs_0),
        .inputs_1(wides_inputs_1),
        .inputs_2(wides_inputs_2),
        .inputs_3(wides_inputs_3),
        .inputs_4(wides_inputs_4),
        .inputs_5(wides_inputs_5),
        .inputs_6(wides_inputs_6),
        .inputs_7(wides_inputs_7),
        .inputs_8(wides_inputs_8),
        .inputs_9(wides_inputs_9),
        .inputs_10(wides_inputs_10),
        .inputs_11(wides_inputs_11),
        .inputs_12(wides_inputs_12),
        .inputs_13(wides_inputs_13),
        .inputs_14(wides_inputs_14),
        .inputs_15(wides_inputs_15),
        .inputs_16(wides_inputs_16),
        .inputs_17(wides_inputs_17),
        .inputs_18(wides_inputs_18),
        .inputs_19(wides_inputs_19),
        .inputs_20(wides_inputs_20),
        .inputs_21(wides_inputs_21),
        .inputs_22(wides_inputs_22),
        .inputs_23(wides_inputs_23),
        .inputs_24(wides_inputs_24),
        .inputs_25(wides_inputs_25),
        .inputs_26(wides_inputs_26),
        .inputs_27(wides_inputs_27),
        .inputs_28(wides_inputs_28),
        .inputs_29(wides_inputs_29),
        .inputs_30(wides_inputs_30),
        .inputs_31(wides_inputs_31),
        .inputs_32(wides_inputs_32),
        .inputs_33(wides_inputs_33),
        .inputs_34(wides_inputs_34),
        .inputs_35(wides_inputs_35),
        .inputs_36(wides_inputs_36),
        .inputs_37(wides_inputs_37),
        .inputs_38(wides_inputs_38),
        .inputs_39(wides_inputs_39),
        .inputs_40(wides_inputs_40),
        .inputs_41(wides_inputs_41),
        .inputs_42(wides_inputs_42),
        .inputs_43(wides_inputs_43),
        .inputs_44(wides_inputs_44),
        .inputs_45(wides_inputs_45),
        .inputs_46(wides_inputs_46),
        .inputs_47(wides_inputs_47),
        .inputs_48(wides_inputs_48),
        .inputs_49(wides_inputs_49),
        .inputs_50(wides_inputs_50),
        .inputs_51(wides_inputs_51),
        .inputs_52(wides_inputs_52),
        .inputs_53(wides_inputs_53),
        .inputs_54(wides_inputs_54),
        .inputs_55(wides_inputs_55),
        .inputs_56(wides_inputs_56),
        .inputs_57(wides_inputs_57),
        .inputs_58(wides_inputs_58),
        .inputs_59(wides_inputs_59),
        .inputs_60(wides_inputs_60),
        .inputs_61(wides_inputs_61),
        .inputs_62(wides_inputs_62),
        .inputs_63(wides_inputs_63),
        .inputs_64(wides_inputs_64),
        .inputs_65(wides_inputs_65),
        .inputs_66(wides_inputs_66),
        .inputs_67(wides_inputs_67),
        .inputs_68(wides_inputs_68),
        .inputs_69(wides_inputs_69),
        .inputs_70(wides_inputs_70),
        .inputs_71(wides_inputs_71),
        .inputs_72(wides_inputs_72),
        .inputs_73(wides_inputs_73),
        .inputs_74(wides_inputs_74),
        .inputs_75(wides_inputs_75),
        .inputs_76(wides_inputs_76),
        .inputs_77(wides_inputs_77),
        .inputs_78(wides_inputs_78),
        .inputs_79(wides_inputs_79),
        .inputs_80(wides_inputs_80),
        .any_0(wides_any_0),
        .any_1(wides_any_1),
        .any_2(wides_any_2),
        .any_3(wides_any_3),
        .any_4(wides_any_4),
        .any_5(wides_any_5),
        .any_6(wides_any_6),
        .any_7(wides_any_7),
        .any_8(wides_any_8)
    );
    sudoku_core_bids bids_0(
        .open(opens_any_0),
        .wide(wides_any_0),
        .offer(bids_0_offer),
        .score(bids_0_score)
    );
    sudoku_core_bids bids_1(
        .open(opens_any_1),
        .wide(wides_any_1),
        .offer(bids_1_offer),
        .score(bids_1_score)
    );
    sudoku_core_bids bids_2(
        .open(opens_any_2),
        .wide(wides_any_2),
        .offer(bids_2_offer),
        .score(bids_2_score)
    );
    sudoku_core_bids bids_3(
        .open(opens_any_3),
        .wide(wides_any_3),
        .offer(bids_3_offer),
        .score(bids_3_score)
    );
    sudoku_core_bids bids_4(
        .open(opens_any_4),
        .wide(wides_any_4),
        .offer(bids_4_offer),
        .score(bids_4_score)
    );
    sudoku_core_bids bids_5(
        .open(opens_any_5),
        .wide(wides_any_5),
        .offer(bids_5_offer),
        .score(bids_5_score)
    );
    sudoku_core_bids bids_6(
        .open(opens_any_6),
        .wide(wides_any_6),
        .offer(bids_6_offer),
        .score(bids_6_score)
    );
    sudoku_core_bids bids_7(
        .open(opens_any_7),
        .wide(wides_any_7),
        .offer(bids_7_offer),
        .score(bids_7_score)
    );
    sudoku_core_bids bids_8(
        .open(opens_any_8),
        .wide(wides_any_8),
        .offer(bids_8_offer),
        .score(bids_8_score)
    );

    // Update code
    always @(*) begin
        opens_inputs_0 = 32'h0;
        wides_inputs_0 = 32'h0;
        if (open_0) begin
            opens_inputs_0 = place_0;
        end
        if (wide_0) begin
            wides_inputs_0 = place_0;
        end
        opens_inputs_1 = 32'h0;
        wides_inputs_1 = 32'h0;
        if (open_1) begin
            opens_inputs_1 = place_1;
        end
        if (wide_1) begin
            wides_inputs_1 = place_1;
        end
        opens_inputs_2 = 32'h0;
        wides_inputs_2 = 32'h0;
        if (open_2) begin
            opens_inputs_2 = place_2;
        end
        if (wide_2) begin
            wides_inputs_2 = place_2;
        end
        opens_inputs_3 = 32'h0;
        wides_inputs_3 = 32'h0;
        if (open_3) begin
            opens_inputs_3 = place_3;
        end
        if (wide_3) begin
            wides_inputs_3 = place_3;
        end
        opens_inputs_4 = 32'h0;
        wides_inputs_4 = 32'h0;
        if (open_4) begin
            opens_inputs_4 = place_4;
        end
        if (wide_4) begin
            wides_inputs_4 = place_4;
        end
        opens_inputs_5 = 32'h0;
        wides_inputs_5 = 32'h0;
        if (open_5) begin
            opens_inputs_5 = place_5;
        end
        if (wide_5) begin
            wides_inputs_5 = place_5;
        end
        opens_inputs_6 = 32'h0;
        wides_inputs_6 = 32'h0;
        if (open_6) begin
            opens_inputs_6 = place_6;
        end
        if (wide_6) begin
            wides_inputs_6 = place_6;
        end
        opens_inputs_7 = 32'h0;
        wides_inputs_7 = 32'h0;
        if (open_7) begin
            opens_inputs_7 = place_7;
        end
        if (wide_7) begin
            wides_inputs_7 = place_7;
        end
        opens_inputs_8 = 32'h0;
        wides_inputs_8 = 32'h0;
        if (open_8) begin
            opens_inputs_8 = place_8;
        end
        if (wide_8) begin
            wides_inputs_8 = place_8;
        end
        opens_inputs_9 = 32'h0;
        wides_inputs_9 = 32'h0;
        if (open_9) begin
            opens_inputs_9 = place_9;
        end
        if (wide_9) begin
            wides_inputs_9 = place_9;
        end
        opens_inputs_10 = 32'h0;
        wides_inputs_10 = 32'h0;
        if (open_10) begin
            opens_inputs_10 = place_10;
        end
        if (wide_10) begin
            wides_inputs_10 = place_10;
        end
        opens_inputs_11 = 32'h0;
        wides_inputs_11 = 32'h0;
        if (open_11) begin
            opens_inputs_11 = place_11;
        end
        if (wide_11) begin
            wides_inputs_11 = place_11;
        end
        opens_inputs_12 = 32'h0;
        wides_inputs_12 = 32'h0;
        if (open_12) begin
            opens_inputs_12 = place_12;
        end
        if (wide_12) begin
            wides_inputs_12 = place_12;
        end
        opens_inputs_13 = 32'h0;
        wides_inputs_13 = 32'h0;
        if (open_13) begin
            opens_inputs_13 = place_13;
        end
        if (wide_13) begin
            wides_inputs_13 = place_13;
        end
        opens_inputs_14 = 32'h0;
        wides_inputs_14 = 32'h0;
        if (open_14) begin
            opens_inputs_14 = place_14;
        end
        if (wide_14) begin
            wides_inputs_14 = place_14;
        end
        opens_inputs_15 = 32'h0;
        wides_inputs_15 = 32'h0;
        if (open_15) begin
            opens_inputs_15 = place_15;
        end
        if (wide_15) begin
            wides_inputs_15 = place_15;
        end
        opens_inputs_16 = 32'h0;
        wides_inputs_16 = 32'h0;
        if (open_16) begin
            opens_inputs_16 = place_16;
        end
        if (wide_16) begin
            wides_inputs_16 = place_16;
        end
        opens_inputs_17 = 32'h0;
        wides_inputs_17 = 32'h0;
        if (open_17) begin
            opens_inputs_17 = place_17;
        end
        if (wide_17) begin
            wides_inputs_17 = place_17;
        end
        opens_inputs_18 = 32'h0;
        wides_inputs_18 = 32'h0;
        if (open_18) begin
            opens_inputs_18 = place_18;
        end
        if (wide_18) begin
            wides_inputs_18 = place_18;
        end
        opens_inputs_19 = 32'h0;
        wides_inputs_19 = 32'h0;
        if (open_19) begin
            opens_inputs_19 = place_19;
        end
        if (wide_19) begin
            wides_inputs_19 = place_19;
        end
        opens_inputs_20 = 32'h0;
        wides_inputs_20 = 32'h0;
        if (open_20) begin
            opens_inputs_20 = place_20;
        end
        if (wide_20) begin
            wides_inputs_20 = place_20;
        end
        opens_inputs_21 = 32'h0;
        wides_inputs_21 = 32'h0;
        if (open_21) begin
            opens_inputs_21 = place_21;
        end
        if (wide_21) begin
            wides_inputs_21 = place_21;
        end
        opens_inputs_22 = 32'h0;
        wides_inputs_22 = 32'h0;
        if (open_22) begin
            opens_inputs_22 = place_22;
        end
        if (wide_22) begin
            wides_inputs_22 = place_22;
        end
        opens_inputs_23 = 32'h0;
        wides_inputs_23 = 32'h0;
        if (open_23) begin
            opens_inputs_23 = place_23;
        end
        if (wide_23) begin
            wides_inputs_23 = place_23;
        end
        opens_inputs_24 = 32'h0;
        wides_inputs_24 = 32'h0;
        if (open_24) begin
            opens_inputs_24 = place_24;
        end
        if (wide_24) begin
            wides_inputs_24 = place_24;
        end
        opens_inputs_25 = 32'h0;
        wides_inputs_25 = 32'h0;
        if (open_25) begin
            opens_inputs_25 = place_25;
        end
        if (wide_25) begin
            wides_inputs_25 = place_25;
        end
        opens_inputs_26 = 32'h0;
        wides_inputs_26 = 32'h0;
        if (open_26) begin
            opens_inputs_26 = place_26;
        end
        if (wide_26) begin
            wides_inputs_26 = place_26;
        end
        opens_inputs_27 = 32'h0;
        wides_inputs_27 = 32'h0;
        if (open_27) begin
            opens_inputs_27 = place_27;
        end
        if (wide_27) begin
            wides_inputs_27 = place_27;
        end
        opens_inputs_28 = 32'h0;
        wides_inputs_28 = 32'h0;
        if (open_28) begin
            opens_inputs_28 = place_28;
        end
        if (wide_28) begin
            wides_inputs_28 = place_28;
        end
        opens_inputs_29 = 32'h0;
        wides_inputs_29 = 32'h0;
        if (open_29) begin
            opens_inputs_29 = place_29;
        end
        if (wide_29) begin
            wides_inputs_29 = place_29;
        end
        opens_inputs_30 = 32'h0;
        wides_inputs_30 = 32'h0;
        if (open_30) begin
            opens_inputs_30 = place_30;
        end
        if (wide_30) begin
            wides_inputs_30 = place_30;
        end
        opens_inputs_31 = 32'h0;
        wides_inputs_31 = 32'h0;
        if (open_31) begin
            opens_inputs_31 = place_31;
        end
        if (wide_31) begin
            wides_inputs_31 = place_31;
        end
        opens_inputs_32 = 32'h0;
        wides_inputs_32 = 32'h0;
        if (open_32) begin
            opens_inputs_32 = place_32;
        end
        if (wide_32) begin
            wides_inputs_32 = place_32;
        end
        opens_inputs_33 = 32'h0;
        wides_inputs_33 = 32'h0;
        if (open_33) begin
            opens_inputs_33 = place_33;
        end
        if (wide_33) begin
            wides_inputs_33 = place_33;
        end
        opens_inputs_34 = 32'h0;
        wides_inputs_34 = 32'h0;
        if (open_34) begin
            opens_inputs_34 = place_34;
        end
        if (wide_34) begin
            wides_inputs_34 = place_34;
        end
        opens_inputs_35 = 32'h0;
        wides_inputs_35 = 32'h0;
        if (open_35) begin
            opens_inputs_35 = place_35;
        end
        if (wide_35) begin
            wides_inputs_35 = place_35;
        end
        opens_inputs_36 = 32'h0;
        wides_inputs_36 = 32'h0;
        if (open_36) begin
            opens_inputs_36 = place_36;
        end
        if (wide_36) begin
            wides_inputs_36 = place_36;
        end
        opens_inputs_37 = 32'h0;
        wides_inputs_37 = 32'h0;
        if (open_37) begin
            opens_inputs_37 = place_37;
        end
        if (wide_37) begin
            wides_inputs_37 = place_37;
        end
        opens_inputs_38 = 32'h0;
        wides_inputs_38 = 32'h0;
        if (open_38) begin
            opens_inputs_38 = place_38;
        end
        if (wide_38) begin
            wides_inputs_38 = place_38;
        end
        opens_inputs_39 = 32'h0;
        wides_inputs_39 = 32'h0;
        if (open_39) begin
            opens_inputs_39 = place_39;
        end
        if (wide_39) begin
            wides_inputs_39 = place_39;
        end
        opens_inputs_40 = 32'h0;
        wides_inputs_40 = 32'h0;
        if (open_40) begin
            opens_inputs_40 = place_40;
        end
        if (wide_40) begin
            wides_inputs_40 = place_40;
        end
        opens_inputs_41 = 32'h0;
        wides_inputs_41 = 32'h0;
        if (open_41) begin
            opens_inputs_41 = place_41;
        end
        if (wide_41) begin
            wides_inputs_41 = place_41;
        end
        opens_inputs_42 = 32'h0;
        wides_inputs_42 = 32'h0;
        if (open_42) begin
            opens_inputs_42 = place_42;
        end
        if (wide_42) begin
            wides_inputs_42 = place_42;
        end
        opens_inputs_43 = 32'h0;
        wides_inputs_43 = 32'h0;
        if (open_43) begin
            opens_inputs_43 = place_43;
        end
        if (wide_43) begin
            wides_inputs_43 = place_43;
        end
        opens_inputs_44 = 32'h0;
        wides_inputs_44 = 32'h0;
        if (open_44) begin
            opens_inputs_44 = place_44;
        end
        if (wide_44) begin
            wides_inputs_44 = place_44;
        end
        opens_inputs_45 = 32'h0;
        wides_inputs_45 = 32'h0;
        if (open_45) begin
            opens_inputs_45 = place_45;
        end
        if (wide_45) begin
            wides_inputs_45 = place_45;
        end
        opens_inputs_46 = 32'h0;
        wides_inputs_46 = 32'h0;
        if (open_46) begin
            opens_inputs_46 = place_46;
        end
        if (wide_46) begin
            wides_inputs_46 = place_46;
        end
        opens_inputs_47 = 32'h0;
        wides_inputs_47 = 32'h0;
        if (open_47) begin
            opens_inputs_47 = place_47;
        end
        if (wide_47) begin
            wides_inputs_47 = place_47;
        end
        opens_inputs_48 = 32'h0;
        wides_inputs_48 = 32'h0;
        if (open_48) begin
            opens_inputs_48 = place_48;
        end
        if (wide_48) begin
            wides_inputs_48 = place_48;
        end
        opens_inputs_49 = 32'h0;
        wides_inputs_49 = 32'h0;
        if (open_49) begin
            opens_inputs_49 = place_49;
        end
        if (wide_49) begin
            wides_inputs_49 = place_49;
        end
        opens_inputs_50 = 32'h0;
        wides_inputs_50 = 32'h0;
        if (open_50) begin
            opens_inputs_50 = place_50;
        end
        if (wide_50) begin
            wides_inputs_50 = place_50;
        end
        opens_inputs_51 = 32'h0;
        wides_inputs_51 = 32'h0;
        if (open_51) begin
            opens_inputs_51 = place_51;
        end
        if (wide_51) begin
            wides_inputs_51 = place_51;
        end
        opens_inputs_52 = 32'h0;
        wides_inputs_52 = 32'h0;
        if (open_52) begin
            opens_inputs_52 = place_52;
        end
        if (wide_52) begin
            wides_inputs_52 = place_52;
        end
        opens_inputs_53 = 32'h0;
        wides_inputs_53 = 32'h0;
        if (open_53) begin
            opens_inputs_53 = place_53;
        end
        if (wide_53) begin
            wides_inputs_53 = place_53;
        end
        opens_inputs_54 = 32'h0;
        wides_inputs_54 = 32'h0;
        if (open_54) begin
            opens_inputs_54 = place_54;
        end
        if (wide_54) begin
            wides_inputs_54 = place_54;
        end
        opens_inputs_55 = 32'h0;
        wides_inputs_55 = 32'h0;
        if (open_55) begin
            opens_inputs_55 = place_55;
        end
        if (wide_55) begin
            wides_inputs_55 = place_55;
        end
        opens_inputs_56 = 32'h0;
        wides_inputs_56 = 32'h0;
        if (open_56) begin
            opens_inputs_56 = place_56;
        end
        if (wide_56) begin
            wides_inputs_56 = place_56;
        end
        opens_inputs_57 = 32'h0;
        wides_inputs_57 = 32'h0;
        if (open_57) begin
            opens_inputs_57 = place_57;
        end
        if (wide_57) begin
            wides_inputs_57 = place_57;
        end
        opens_inputs_58 = 32'h0;
        wides_inputs_58 = 32'h0;
        if (open_58) begin
            opens_inputs_58 = place_58;
        end
        if (wide_58) begin
            wides_inputs_58 = place_58;
        end
        opens_inputs_59 = 32'h0;
        wides_inputs_59 = 32'h0;
        if (open_59) begin
            opens_inputs_59 = place_59;
        end
        if (wide_59) begin
            wides_inputs_59 = place_59;
        end
        opens_inputs_60 = 32'h0;
        wides_inputs_60 = 32'h0;
        if (open_60) begin
            opens_inputs_60 = place_60;
        end
        if (wide_60) begin
            wides_inputs_60 = place_60;
        end
        opens_inputs_61 = 32'h0;
        wides_inputs_61 = 32'h0;
        if (open_61) begin
            opens_inputs_61 = place_61;
        end
        if (wide_61) begin
            wides_inputs_61 = place_61;
        end
        opens_inputs_62 = 32'h0;
        wides_inputs_62 = 32'h0;
        if (open_62) begin
            opens_inputs_62 = place_62;
        end
        if (wide_62) begin
            wides_inputs_62 = place_62;
        end
        opens_inputs_63 = 32'h0;
        wides_inputs_63 = 32'h0;
        if (open_63) begin
            opens_inputs_63 = place_63;
        end
        if (wide_63) begin
            wides_inputs_63 = place_63;
        end
        opens_inputs_64 = 32'h0;
        wides_inputs_64 = 32'h0;
        if (open_64) begin
            opens_inputs_64 = place_64;
        end
        if (wide_64) begin
            wides_inputs_64 = place_64;
        end
        opens_inputs_65 = 32'h0;
        wides_inputs_65 = 32'h0;
        if (open_65) begin
            opens_inputs_65 = place_65;
        end
        if (wide_65) begin
            wides_inputs_65 = place_65;
        end
        opens_inputs_66 = 32'h0;
        wides_inputs_66 = 32'h0;
        if (open_66) begin
            opens_inputs_66 = place_66;
        end
        if (wide_66) begin
            wides_inputs_66 = place_66;
        end
        opens_inputs_67 = 32'h0;
        wides_inputs_67 = 32'h0;
        if (open_67) begin
            opens_inputs_67 = place_67;
        end
        if (wide_67) begin
            wides_inputs_67 = place_67;
        end
        opens_inputs_68 = 32'h0;
        wides_inputs_68 = 32'h0;
        if (open_68) begin
            opens_inputs_68 = place_68;
        end
        if (wide_68) begin
            wides_inputs_68 = place_68;
        end
        opens_inputs_69 = 32'h0;
        wides_inputs_69 = 32'h0;
        if (open_69) begin
            opens_inputs_69 = place_69;
        end
        if (wide_69) begin
            wides_inputs_69 = place_69;
        end
        opens_inputs_70 = 32'h0;
        wides_inputs_70 = 32'h0;
        if (open_70) begin
            opens_inputs_70 = place_70;
        end
        if (wide_70) begin
            wides_inputs_70 = place_70;
        end
        opens_inputs_71 = 32'h0;
        wides_inputs_71 = 32'h0;
        if (open_71) begin
            opens_inputs_71 = place_71;
        end
        if (wide_71) begin
            wides_inputs_71 = place_71;
        end
        opens_inputs_72 = 32'h0;
        wides_inputs_72 = 32'h0;
        if (open_72) begin
            opens_inputs_72 = place_72;
        end
        if (wide_72) begin
            wides_inputs_72 = place_72;
        end
        opens_inputs_73 = 32'h0;
        wides_inputs_73 = 32'h0;
        if (open_73) begin
            opens_inputs_73 = place_73;
        end
        if (wide_73) begin
            wides_inputs_73 = place_73;
        end
        opens_inputs_74 = 32'h0;
        wides_inputs_74 = 32'h0;
        if (open_74) begin
            opens_inputs_74 = place_74;
        end
        if (wide_74) begin
            wides_inputs_74 = place_74;
        end
        opens_inputs_75 = 32'h0;
        wides_inputs_75 = 32'h0;
        if (open_75) begin
            opens_inputs_75 = place_75;
        end
        if (wide_75) begin
            wides_inputs_75 = place_75;
        end
        opens_inputs_76 = 32'h0;
        wides_inputs_76 = 32'h0;
        if (open_76) begin
            opens_inputs_76 = place_76;
        end
        if (wide_76) begin
            wides_inputs_76 = place_76;
        end
        opens_inputs_77 = 32'h0;
        wides_inputs_77 = 32'h0;
        if (open_77) begin
            opens_inputs_77 = place_77;
        end
        if (wide_77) begin
            wides_inputs_77 = place_77;
        end
        opens_inputs_78 = 32'h0;
        wides_inputs_78 = 32'h0;
        if (open_78) begin
            opens_inputs_78 = place_78;
        end
        if (wide_78) begin
            wides_inputs_78 = place_78;
        end
        opens_inputs_79 = 32'h0;
        wides_inputs_79 = 32'h0;
        if (open_79) begin
            opens_inputs_79 = place_79;
        end
        if (wide_79) begin
            wides_inputs_79 = place_79;
        end
        opens_inputs_80 = 32'h0;
        wides_inputs_80 = 32'h0;
        if (open_80) begin
            opens_inputs_80 = place_80;
        end
        if (wide_80) begin
            wides_inputs_80 = place_80;
        end
        offers_0 = bids_0_offer;
        scores_0 = bids_0_score;
        offers_1 = bids_1_offer;
        scores_1 = bids_1_score;
        offers_2 = bids_2_offer;
        scores_2 = bids_2_score;
        offers_3 = bids_3_offer;
        scores_3 = bids_3_score;
        offers_4 = bids_4_offer;
        scores_4 = bids_4_score;
        offers_5 = bids_5_offer;
        scores_5 = bids_5_score;
        offers_6 = bids_6_offer;
        scores_6 = bids_6_score;
        offers_7 = bids_7_offer;
        scores_7 = bids_7_score;
        offers_8 = bids_8_offer;
        scores_8 = bids_8_score;
    end
endmodule

module sudoku_core_contest (
    offers_0, offers_1, offers_2, offers_3, offers_4, offers_5, offers_6, offers_7, offers_8,
    scores_0, scores_1, scores_2, scores_3, scores_4, scores_5, scores_6, scores_7, scores_8,
    picked_0, picked_1, picked_2, picked_3, picked_4, picked_5, picked_6, picked_7, picked_8,
    picked_9, picked_10, picked_11, picked_12, picked_13, picked_14, picked_15, picked_16, picked_17,
    picked_18, picked_19, picked_20, picked_21, picked_22, picked_23, picked_24, picked_25,
    picked_26, picked_27, picked_28, picked_29, picked_30, picked_31, picked_32, picked_33,
    picked_34, picked_35, picked_36, picked_37, picked_38, picked_39, picked_40, picked_41,
    picked_42, picked_43, picked_44, picked_45, picked_46, picked_47, picked_48, picked_49,
    picked_50, picked_51, picked_52, picked_53, picked_54, picked_55, picked_56, picked_57,
    picked_58, picked_59, picked_60, picked_61, picked_62, picked_63, picked_64, picked_65,
    picked_66, picked_67, picked_68, picked_69, picked_70, picked_71, picked_72, picked_73,
    picked_74, picked_75, picked_76, picked_77, picked_78, picked_79, picked_80, any_open
);

    // Module arguments
    input wire [8:0] offers_0;
    input wire [8:0] offers_1;
    input wire [8:0] offers_2;
    input wire [8:0] offers_3;
    input wire [8:0] offers_4;
    input wire [8:0] offers_5;
    input wire [8:0] offers_6;
    input wire [8:0] offers_7;
    input wire [8:0] offers_8;
    input wire [8:0] scores_0;
    input wire [8:0] scores_1;
    input wire [8:0] scores_2;
    input wire [8:0] scores_3;
    input wire [8:0] scores_4;
    input wire [8:0] scores_5;
    input wire [8:0] scores_6;
    input wire [8:0] scores_7;
    input wire [8:0] scores_8;
    output reg picked_0;
    output reg picked_1;
    output reg picked_2;
    output reg picked_3;
    output reg picked_4;
    output reg picked_5;
    output reg picked_6;
    output reg picked_7;
    output reg picked_8;
    output reg picked_9;
    output reg picked_10;
    output reg picked_11;
    output reg picked_12;
    output reg picked_13;
    output reg picked_14;
    output reg picked_15;
    output reg picked_16;
    output reg picked_17;
    output reg picked_18;
    output reg picked_19;
    output reg picked_20;
    output reg picked_21;
    output reg picked_22;
    output reg picked_23;
    output reg picked_24;
    output reg picked_25;
    output reg picked_26;
    output reg picked_27;
    output reg picked_28;
    output reg picked_29;
    output reg picked_30;
    output reg picked_31;
    output reg picked_32;
    output reg picked_33;
    output reg picked_34;
    output reg picked_35;
    output reg picked_36;
    output reg picked_37;
    output reg picked_38;
    output reg picked_39;
    output reg picked_40;
    output reg picked_41;
    output reg picked_42;
    output reg picked_43;
    output reg picked_44;
    output reg picked_45;
    output reg picked_46;
    output reg picked_47;
    output reg picked_48;
    output reg picked_49;
    output reg picked_50;
    output reg picked_51;
    output reg picked_52;
    output reg picked_53;
    output reg picked_54;
    output reg picked_55;
    output reg picked_56;
    output reg picked_57;
    output reg picked_58;
    output reg picked_59;
    output reg picked_60;
    output reg picked_61;
    output reg picked_62;
    output reg picked_63;
    output reg picked_64;
    output reg picked_65;
    output reg picked_66;
    output reg picked_67;
    output reg picked_68;
    output reg picked_69;
    output reg picked_70;
    output reg picked_71;
    output reg picked_72;
    output reg picked_73;
    output reg picked_74;
    output reg picked_75;
    output reg picked_76;
    output reg picked_77;
    output reg picked_78;
    output reg picked_79;
    output reg picked_80;
    output reg any_open;

    // Constant declarations
    localparam place_0 = 9'b1;
    localparam place_1 = 9'b10;
    localparam place_2 = 9'b100;
    localparam place_3 = 9'b1;
    localparam place_4 = 9'b10;
    localparam place_5 = 9'b100;
    localparam place_6 = 9'b1;
    localparam place_7 = 9'b10;
    localparam place_8 = 9'b100;
    localparam place_9 = 9'b1000;
    localparam place_10 = 9'b10000;
    localparam place_11 = 9'b100000;
    localparam place_12 = 9'b1000;
    localparam place_13 = 9'b10000;
    localparam place_14 = 9'b100000;
    localparam place_15 = 9'b1000;
    localparam place_16 = 9'b10000;
    localparam place_17 = 9'b100000;
    localparam place_18 = 9'b1000000;
    localparam place_19 = 9'b10000000;
    localparam place_20 = 9'b100000000;
    localparam place_21 = 9'b1000000;
    localparam place_22 = 9'b10000000;
    localparam place_23 = 9'b100000000;
    localparam place_24 = 9'b1000000;
    localparam place_25 = 9'b10000000;
    localparam place_26 = 9'b100000000;
    localparam place_27 = 9'b1;
    localparam place_28 = 9'b10;
    localparam place_29 = 9'b100;
    localparam place_30 = 9'b1;
    localparam place_31 = 9'b10;
    localparam place_32 = 9'b100;
    localparam place_33 = 9'b1;
    localparam place_34 = 9'b10;
    localparam place_35 = 9'b100;
    localparam place_36 = 9'b1000;
    localparam place_37 = 9'b10000;
    localparam place_38 = 9'b100000;
    localparam place_39 = 9'b1000;
    localparam place_40 = 9'b10000;
    localparam place_41 = 9'b100000;
    localparam place_42 = 9'b1000;
    localparam place_43 = 9'b10000;
    localparam place_44 = 9'b100000;
    localparam place_45 = 9'b1000000;
    localparam place_46 = 9'b10000000;
    localparam place_47 = 9'b100000000;
    localparam place_48 = 9'b1000000;
    localparam place_49 = 9'b10000000;
    localparam place_50 = 9'b100000000;
    localparam place_51 = 9'b1000000;
    localparam place_52 = 9'b10000000;
    localparam place_53 = 9'b100000000;
    localparam place_54 = 9'b1;
    localparam place_55 = 9'b10;
    localparam place_56 = 9'b100;
    localparam place_57 = 9'b1;
    localparam place_58 = 9'b10;
    localparam place_59 = 9'b100;
    localparam place_60 = 9'b1;
    localparam place_61 = 9'b10;
    localparam place_62 = 9'b100;
    localparam place_63 = 9'b1000;
    localparam place_64 = 9'b10000;
    localparam place_65 = 9'b100000;
    localparam place_66 = 9'b1000;
    localparam place_67 = 9'b10000;
    localparam place_68 = 9'b100000;
    localparam place_69 = 9'b1000;
    localparam place_70 = 9'b10000;
    localparam place_71 = 9'b100000;
    localparam place_72 = 9'b1000000;
    localparam place_73 = 9'b10000000;
    localparam place_74 = 9'b100000000;
    localparam place_75 = 9'b1000000;
    localparam place_76 = 9'b10000000;
    localparam place_77 = 9'b100000000;
    localparam place_78 = 9'b1000000;
    localparam place_79 = 9'b10000000;
    localparam place_80 = 9'b100000000;

    // Stub signals
    reg [8:0] taken_inputs_0;
    reg [8:0] taken_inputs_1;
    reg [8:0] taken_inputs_2;
    reg [8:0] taken_inputs_3;
    reg [8:0] taken_inputs_4;
    reg [8:0] taken_inputs_5;
    reg [8:0] taken_inputs_6;
    reg [8:0] taken_inputs_7;
    reg [8:0] taken_inputs_8;
    wire [8:0] taken_any_0;
    wire [8:0] taken_any_1;
    wire [8:0] taken_any_2;
    wire [8:0] taken_any_3;
    wire [8:0] taken_any_4;
    wire [8:0] taken_any_5;
    wire [8:0] taken_any_6;
    wire [8:0] taken_any_7;
    wire [8:0] taken_any_8;
    wire [8:0] taken_any_9;
    wire [8:0] taken_any_10;
    wire [8:0] taken_any_11;
    wire [8:0] taken_any_12;
    wire [8:0] taken_any_13;
    wire [8:0] taken_any_14;
    wire [8:0] taken_any_15;
    wire [8:0] taken_any_16;
    wire [8:0] taken_any_17;
    wire [8:0] taken_any_18;
    wire [8:0] taken_any_19;
    wire [8:0] taken_any_20;
    wire [8:0] taken_any_21;
    wire [8:0] taken_any_22;
    wire [8:0] taken_any_23;
    wire [8:0] taken_any_24;
    wire [8:0] taken_any_25;
    wire [8:0] taken_any_26;
    wire [8:0] taken_any_27;
    wire [8:0] taken_any_28;
    wire [8:0] taken_any_29;
    wire [8:0] taken_any_30;
    wire [8:0] taken_any_31;
    wire [8:0] taken_any_32;
    wire [8:0] taken_any_33;
    wire [8:0] taken_any_34;
    wire [8:0] taken_any_35;
    wire [8:0] taken_any_36;
    wire [8:0] taken_any_37;
    wire [8:0] taken_any_38;
    wire [8:0] taken_any_39;
    wire [8:0] taken_any_40;
    wire [8:0] taken_any_41;
    wire [8:0] taken_any_42;
    wire [8:0] taken_any_43;
    wire [8:0] taken_any_44;
    wire [8:0] taken_any_45;
    wire [8:0] taken_any_46;
    wire [8:0] taken_any_47;
    wire [8:0] taken_any_48;
    wire [8:0] taken_any_49;
    wire [8:0] taken_any_50;
    wire [8:0] taken_any_51;
    wire [8:0] taken_any_52;
    wire [8:0] taken_any_53;
    wire [8:0] taken_any_54;
    wire [8:0] taken_any_55;
    wire [8:0] taken_any_56;
    wire [8:0] taken_any_57;
    wire [8:0] taken_any_58;
    wire [8:0] taken_any_59;
    wire [8:0] taken_any_60;
    wire [8:0] taken_any_61;
    wire [8:0] taken_any_62;
    wire [8:0] taken_any_63;
    wire [8:0] taken_any_64;
    wire [8:0] taken_any_65;
    wire [8:0] taken_any_66;
    wire [8:0] taken_any_67;
    wire [8:0] taken_any_68;
    wire [8:0] taken_any_69;
    wire [8:0] taken_any_70;
    wire [8:0] taken_any_71;
    wire [8:0] taken_any_72;
    wire [8:0] taken_any_73;
    wire [8:0] taken_any_74;
    wire [8:0] taken_any_75;
    wire [8:0] taken_any_76;
    wire [8:0] taken_any_77;
    wire [8:0] taken_any_78;
    wire [8:0] taken_any_79;
    wire [8:0] taken_any_80;

    // Local signals
    reg [8:0] best;
    reg decided;

    // Sub module instances
    sudoku_core_taken taken(
        .inputs_0(taken_inputs_0),
        .inputs_1(taken_inputs_1),
        .inputs_2(taken_inputs_2),
        .inputs_3(taken_inputs_3),
        .inputs_4(taken_inputs_4),
        .inputs_5(taken_inputs_5),
        .inputs_6(taken_inputs_6),
        .inputs_7(taken_inputs_7),
        .inputs_8(taken_inputs_8),
        .any_0(taken_any_0),
        .any_1(taken_any_1),
        .any_2(taken_any_2),
        .any_3(taken_any_3),
        .any_4(taken_any_4),
        .any_5(taken_any_5),
        .any_6(taken_any_6),
        .any_7(taken_any_7),
        .any_8(taken_any_8),
        .any_9(taken_any_9),
        .any_10(taken_any_10),
        .any_11(taken_any_11),
        .any_12(taken_any_12),
        .any_13(taken_any_13),
        .any_14(taken_any_14),
        .any_15(taken_any_15),
        .any_16(taken_any_16),
        .any_17(taken_any_17),
        .any_18(taken_any_18),
        .any_19(taken_any_19),
        .any_20(taken_any_20),
        .any_21(taken_any_21),
        .any_22(taken_any_22),
        .any_23(taken_any_23),
        .any_24(taken_any_24),
        .any_25(taken_any_25),
        .any_26(taken_any_26),
        .any_27(taken_any_27),
        .any_28(taken_any_28),
        .any_29(taken_any_29),
        .any_30(taken_any_30),
        .any_31(taken_any_31),
        .any_32(taken_any_32),
        .any_33(taken_any_33),
        .any_34(taken_any_34),
        .any_35(taken_any_35),
        .any_36(taken_any_36),
        .any_37(taken_any_37),
        .any_38(taken_any_38),
        .any_39(taken_any_39),
        .any_40(taken_any_40),
        .any_41(taken_any_41),
        .any_42(taken_any_42),
        .any_43(taken_any_43),
        .any_44(taken_any_44),
        .any_45(taken_any_45),
        .any_46(taken_any_46),
        .any_47(taken_any_47),
        .any_48(taken_any_48),
        .any_49(taken_any_49),
        .any_50(taken_any_50),
        .any_51(taken_any_51),
        .any_52(taken_any_52),
        .any_53(taken_any_53),
        .any_54(taken_any_54),
        .any_55(taken_any_55),
        .any_56(taken_any_56),
        .any_57(taken_any_57),
        .any_58(taken_any_58),
        .any_59(taken_any_59),
        .any_60(taken_any_60),
        .any_61(taken_any_61),
        .any_62(taken_any_62),
        .any_63(taken_any_63),
        .any_64(taken_any_64),
        .any_65(taken_any_65),
        .any_66(taken_any_66),
        .any_67(taken_any_67),
        .any_68(taken_any_68),
        .any_69(taken_any_69),
        .any_70(taken_any_70),
        .any_71(taken_any_71),
        .any_72(taken_any_72),
        .any_73(taken_any_73),
        .any_74(taken_any_74),
        .any_75(taken_any_75),
        .any_76(taken_any_76),
        .any_77(taken_any_77),
        .any_78(taken_any_78),
        .any_79(taken_any_79),
        .any_80(taken_any_80)
    );

    // Update code
    always @(*) begin
        best = 32'h0;
        best = best | scores_0;
        best = best | scores_1;
        best = best | scores_2;
        best = best | scores_3;
        best = best | scores_4;
        best = best | scores_5;
        best = best | scores_6;
        best = best | scores_7;
        best = best | scores_8;
        any_open = best[32'h0];
        decided = 1'b0;
        taken_inputs_0 = 32'h0;
        if (~|(best & ~scores_0)) begin
            if (~decided) begin
                taken_inputs_0 = offers_0;
            end
            decided = 1'b1;
        end
        taken_inputs_1 = 32'h0;
        if (~|(best & ~scores_1)) begin
            if (~decided) begin
                taken_inputs_1 = offers_1;
            end
            decided = 1'b1;
        end
        taken_inputs_2 = 32'h0;
        if (~|(best & ~scores_2)) begin
            if (~decided) begin
                taken_inputs_2 = offers_2;
            end
            decided = 1'b1;
        end
        taken_inputs_3 = 32'h0;
        if (~|(best & ~scores_3)) begin
            if (~decided) begin
                taken_inputs_3 = offers_3;
            end
            decided = 1'b1;
        end
        taken_inputs_4 = 32'h0;
        if (~|(best & ~scores_4)) begin
            if (~decided) begin
                taken_inputs_4 = offers_4;
            end
            decided = 1'b1;
        end
        taken_inputs_5 = 32'h0;
        if (~|(best & ~scores_5)) begin
            if (~decided) begin
                taken_inputs_5 = offers_5;
            end
            decided = 1'b1;
        end
        taken_inputs_6 = 32'h0;
        if (~|(best & ~scores_6)) begin
            if (~decided) begin
                taken_inputs_6 = offers_6;
            end
            decided = 1'b1;
        end
        taken_inputs_7 = 32'h0;
        if (~|(best & ~scores_7)) begin
            if (~decided) begin
                taken_inputs_7 = offers_7;
            end
            decided = 1'b1;
        end
        taken_inputs_8 = 32'h0;
        if (~|(best & ~scores_8)) begin
            if (~decided) begin
                taken_inputs_8 = offers_8;
            end
            decided = 1'b1;
        end
        picked_0 = |(taken_any_0 & place_0);
        picked_1 = |(taken_any_1 & place_1);
        picked_2 = |(taken_any_2 & place_2);
        picked_3 = |(taken_any_3 & place_3);
        picked_4 = |(taken_any_4 & place_4);
        picked_5 = |(taken_any_5 & place_5);
        picked_6 = |(taken_any_6 & place_6);
        picked_7 = |(taken_any_7 & place_7);
        picked_8 = |(taken_any_8 & place_8);
        picked_9 = |(taken_any_9 & place_9);
        picked_10 = |(taken_any_10 & place_10);
        picked_11 = |(taken_any_11 & place_11);
        picked_12 = |(taken_any_12 & place_12);
        picked_13 = |(taken_any_13 & place_13);
        picked_14 = |(taken_any_14 & place_14);
        picked_15 = |(taken_any_15 & place_15);
        picked_16 = |(taken_any_16 & place_16);
        picked_17 = |(taken_any_17 & place_17);
        picked_18 = |(taken_any_18 & place_18);
        picked_19 = |(taken_any_19 & place_19);
        picked_20 = |(taken_any_20 & place_20);
        picked_21 = |(taken_any_21 & place_21);
        picked_22 = |(taken_any_22 & place_22);
        picked_23 = |(taken_any_23 & place_23);
        picked_24 = |(taken_any_24 & place_24);
        picked_25 = |(taken_any_25 & place_25);
        picked_26 = |(taken_any_26 & place_26);
        picked_27 = |(taken_any_27 & place_27);
        picked_28 = |(taken_any_28 & place_28);
        picked_29 = |(taken_any_29 & place_29);
        picked_30 = |(taken_any_30 & place_30);
        picked_31 = |(taken_any_31 & place_31);
        picked_32 = |(taken_any_32 & place_32);
        picked_33 = |(taken_any_33 & place_33);
        picked_34 = |(taken_any_34 & place_34);
        picked_35 = |(taken_any_35 & place_35);
        picked_36 = |(taken_any_36 & place_36);
        picked_37 = |(taken_any_37 & place_37);
        picked_38 = |(taken_any_38 & place_38);
        picked_39 = |(taken_any_39 & place_39);
        picked_40 = |(taken_any_40 & place_40);
        picked_41 = |(taken_any_41 & place_41);
        picked_42 = |(taken_any_42 & place_42);
        picked_43 = |(taken_any_43 & place_43);
        picked_44 = |(taken_any_44 & place_44);
        picked_45 = |(taken_any_45 & place_45);
        picked_46 = |(taken_any_46 & place_46);
        picked_47 = |(taken_any_47 & place_47);
        picked_48 = |(taken_any_48 & place_48);
        picked_49 = |(taken_any_49 & place_49);
        picked_50 = |(taken_any_50 & place_50);
        picked_51 = |(taken_any_51 & place_51);
        picked_52 = |(taken_any_52 & place_52);
        picked_53 = |(taken_any_53 & place_53);
        picked_54 = |(taken_any_54 & place_54);
        picked_55 = |(taken_any_55 & place_55);
        picked_56 = |(taken_any_56 & place_56);
        picked_57 = |(taken_any_57 & place_57);
        picked_58 = |(taken_any_58 & place_58);
        picked_59 = |(taken_any_59 & place_59);
        picked_60 = |(taken_any_60 & place_60);
        picked_61 = |(taken_any_61 & place_61);
        picked_62 = |(taken_any_62 & place_62);
        picked_63 = |(taken_any_63 & place_63);
        picked_64 = |(taken_any_64 & place_64);
        picked_65 = |(taken_any_65 & place_65);
        picked_66 = |(taken_any_66 & place_66);
        picked_67 = |(taken_any_67 & place_67);
        picked_68 = |(taken_any_68 & place_68);
        picked_69 = |(taken_any_69 & place_69);
        picked_70 = |(taken_any_70 & place_70);
        picked_71 = |(taken_any_71 & place_71);
        picked_72 = |(taken_any_72 & place_72);
        picked_73 = |(taken_any_73 & place_73);
        picked_74 = |(taken_any_74 & place_74);
        picked_75 = |(taken_any_75 & place_75);
        picked_76 = |(taken_any_76 & place_76);
        picked_77 = |(taken_any_77 & place_77);
        picked_78 = |(taken_any_78 & place_78);
        picked_79 = |(taken_any_79 & place_79);
        picked_80 = |(taken_any_80 & place_80);
    end
endmodule

module sudoku_core_register_2 (
    d, q, clock
);

    // Module arguments
    input wire d;
    output reg q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 1'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_rivals (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, any_0, any_1, any_2, any_3, any_4, any_5, any_6,
    any_7, any_8, any_9, any_10, any_11, any_12, any_13, any_14, any_15, any_16, any_17, any_18,
    any_19, any_20, any_21, any_22, any_23, any_24, any_25, any_26, any_27, any_28, any_29, any_30,
    any_31, any_32, any_33, any_34, any_35, any_36, any_37, any_38, any_39, any_40, any_41, any_42,
    any_43, any_44, any_45, any_46, any_47, any_48, any_49, any_50, any_51, any_52, any_53
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;

    // Update code
    always @(*) begin
        any_0 = inputs_3 | inputs_6 | inputs_1 | inputs_2;
        any_1 = inputs_4 | inputs_7 | inputs_0 | inputs_2;
        any_2 = inputs_5 | inputs_8 | inputs_0 | inputs_1;
        any_3 = inputs_0 | inputs_6 | inputs_4 | inputs_5;
        any_4 = inputs_1 | inputs_7 | inputs_3 | inputs_5;
        any_5 = inputs_2 | inputs_8 | inputs_3 | inputs_4;
        any_6 = inputs_0 | inputs_3 | inputs_7 | inputs_8;
        any_7 = inputs_1 | inputs_4 | inputs_6 | inputs_8;
        any_8 = inputs_2 | inputs_5 | inputs_6 | inputs_7;
        any_9 = inputs_12 | inputs_15 | inputs_10 | inputs_11;
        any_10 = inputs_13 | inputs_16 | inputs_9 | inputs_11;
        any_11 = inputs_14 | inputs_17 | inputs_9 | inputs_10;
        any_12 = inputs_9 | inputs_15 | inputs_13 | inputs_14;
        any_13 = inputs_10 | inputs_16 | inputs_12 | inputs_14;
        any_14 = inputs_11 | inputs_17 | inputs_12 | inputs_13;
        any_15 = inputs_9 | inputs_12 | inputs_16 | inputs_17;
        any_16 = inputs_10 | inputs_13 | inputs_15 | inputs_17;
        any_17 = inputs_11 | inputs_14 | inputs_15 | inputs_16;
        any_18 = inputs_21 | inputs_24 | inputs_19 | inputs_20;
        any_19 = inputs_22 | inputs_25 | inputs_18 | inputs_20;
        any_20 = inputs_23 | inputs_26 | inputs_18 | inputs_19;
        any_21 = inputs_18 | inputs_24 | inputs_22 | inputs_23;
        any_22 = inputs_19 | inputs_25 | inputs_21 | inputs_23;
        any_23 = inputs_20 | inputs_26 | inputs_21 | inputs_22;
        any_24 = inputs_18 | inputs_21 | inputs_25 | inputs_26;
        any_25 = inputs_19 | inputs_22 | inputs_24 | inputs_26;
        any_26 = inputs_20 | inputs_23 | inputs_24 | inputs_25;
        any_27 = inputs_36 | inputs_45 | inputs_28 | inputs_29;
        any_28 = inputs_37 | inputs_46 | inputs_27 | inputs_29;
        any_29 = inputs_38 | inputs_47 | inputs_27 | inputs_28;
        any_30 = inputs_39 | inputs_48 | inputs_31 | inputs_32;
        any_31 = inputs_40 | inputs_49 | inputs_30 | inputs_32;
        any_32 = inputs_41 | inputs_50 | inputs_30 | inputs_31;
        any_33 = inputs_42 | inputs_51 | inputs_34 | inputs_35;
        any_34 = inputs_43 | inputs_52 | inputs_33 | inputs_35;
        any_35 = inputs_44 | inputs_53 | inputs_33 | inputs_34;
        any_36 = inputs_27 | inputs_45 | inputs_37 | inputs_38;
        any_37 = inputs_28 | inputs_46 | inputs_36 | inputs_38;
        any_38 = inputs_29 | inputs_47 | inputs_36 | inputs_37;
        any_39 = inputs_30 | inputs_48 | inputs_40 | inputs_41;
        any_40 = inputs_31 | inputs_49 | inputs_39 | inputs_41;
        any_41 = inputs_32 | inputs_50 | inputs_39 | inputs_40;
        any_42 = inputs_33 | inputs_51 | inputs_43 | inputs_44;
        any_43 = inputs_34 | inputs_52 | inputs_42 | inputs_44;
        any_44 = inputs_35 | inputs_53 | inputs_42 | inputs_43;
        any_45 = inputs_27 | inputs_36 | inputs_46 | inputs_47;
        any_46 = inputs_28 | inputs_37 | inputs_45 | inputs_47;
        any_47 = inputs_29 | inputs_38 | inputs_45 | inputs_46;
        any_48 = inputs_30 | inputs_39 | inputs_49 | inputs_50;
        any_49 = inputs_31 | inputs_40 | inputs_48 | inputs_50;
        any_50 = inputs_32 | inputs_41 | inputs_48 | inputs_49;
        any_51 = inputs_33 | inputs_42 | inputs_52 | inputs_53;
        any_52 = inputs_34 | inputs_43 | inputs_51 | inputs_53;
        any_53 = inputs_35 | inputs_44 | inputs_51 | inputs_52;
    end
endmodule

module sudoku_core_owners (
    bits, more_than, reached
);

    // Module arguments
    input wire [8:0] bits;
    output reg [8:0] more_than;
    output reg reached;

    // Local signals
    reg [8:0] lower_0;
    reg [8:0] lower_1;
    reg [8:0] upper_0;
    reg [8:0] upper_1;
    reg [8:0] merged_0;
    reg [8:0] merged_1;

    // Drafts, so that each output is set once
    reg [8:0] more_than_draft;
    reg reached_draft;

    // Update code
    always @(*) begin
        merged_0 = 32'h0;
        merged_1 = 32'h0;
        merged_0 = bits;
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 0);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 0);
        merged_1 = lower_1 | upper_1;
        merged_1 = merged_1 | (lower_0 & upper_0);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 1);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 1);
        merged_1 = lower_1 | upper_1;
        merged_1 = merged_1 | (lower_0 & upper_0);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 2);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 2);
        merged_1 = lower_1 | upper_1;
        merged_1 = merged_1 | (lower_0 & upper_0);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 3);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 3);
        merged_1 = lower_1 | upper_1;
        merged_1 = merged_1 | (lower_0 & upper_0);
        more_than_draft = 32'h0;
        reached_draft = merged_0[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (0)) | ((reached_draft) << (0)));
        reached_draft = merged_1[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (1)) | ((reached_draft) << (1)));
        more_than = more_than_draft;
        reached = reached_draft;
    end
endmodule

module sudoku_core_unclaimed (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, any_0, any_1, any_2, any_3, any_4, any_5, any_6,
    any_7, any_8, any_9, any_10, any_11, any_12, any_13, any_14, any_15, any_16, any_17, any_18,
    any_19, any_20, any_21, any_22, any_23, any_24, any_25, any_26, any_27, any_28, any_29, any_30,
    any_31, any_32, any_33, any_34, any_35, any_36, any_37, any_38, any_39, any_40, any_41, any_42,
    any_43, any_44, any_45, any_46, any_47, any_48, any_49, any_50, any_51, any_52, any_53, any_54,
    any_55, any_56, any_57, any_58, any_59, any_60, any_61, any_62, any_63, any_64, any_65, any_66,
    any_67, any_68, any_69, any_70, any_71, any_72, any_73, any_74, any_75, any_76, any_77, any_78,
    any_79, any_80
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;
    output reg [8:0] any_54;
    output reg [8:0] any_55;
    output reg [8:0] any_56;
    output reg [8:0] any_57;
    output reg [8:0] any_58;
    output reg [8:0] any_59;
    output reg [8:0] any_60;
    output reg [8:0] any_61;
    output reg [8:0] any_62;
    output reg [8:0] any_63;
    output reg [8:0] any_64;
    output reg [8:0] any_65;
    output reg [8:0] any_66;
    output reg [8:0] any_67;
    output reg [8:0] any_68;
    output reg [8:0] any_69;
    output reg [8:0] any_70;
    output reg [8:0] any_71;
    output reg [8:0] any_72;
    output reg [8:0] any_73;
    output reg [8:0] any_74;
    output reg [8:0] any_75;
    output reg [8:0] any_76;
    output reg [8:0] any_77;
    output reg [8:0] any_78;
    output reg [8:0] any_79;
    output reg [8:0] any_80;

    // Update code
    always @(*) begin
        any_0 = inputs_0 | inputs_27;
        any_1 = inputs_0 | inputs_28;
        any_2 = inputs_0 | inputs_29;
        any_3 = inputs_3 | inputs_30;
        any_4 = inputs_3 | inputs_31;
        any_5 = inputs_3 | inputs_32;
        any_6 = inputs_6 | inputs_33;
        any_7 = inputs_6 | inputs_34;
        any_8 = inputs_6 | inputs_35;
        any_9 = inputs_1 | inputs_27;
        any_10 = inputs_1 | inputs_28;
        any_11 = inputs_1 | inputs_29;
        any_12 = inputs_4 | inputs_30;
        any_13 = inputs_4 | inputs_31;
        any_14 = inputs_4 | inputs_32;
        any_15 = inputs_7 | inputs_33;
        any_16 = inputs_7 | inputs_34;
        any_17 = inputs_7 | inputs_35;
        any_18 = inputs_2 | inputs_27;
        any_19 = inputs_2 | inputs_28;
        any_20 = inputs_2 | inputs_29;
        any_21 = inputs_5 | inputs_30;
        any_22 = inputs_5 | inputs_31;
        any_23 = inputs_5 | inputs_32;
        any_24 = inputs_8 | inputs_33;
        any_25 = inputs_8 | inputs_34;
        any_26 = inputs_8 | inputs_35;
        any_27 = inputs_9 | inputs_36;
        any_28 = inputs_9 | inputs_37;
        any_29 = inputs_9 | inputs_38;
        any_30 = inputs_12 | inputs_39;
        any_31 = inputs_12 | inputs_40;
        any_32 = inputs_12 | inputs_41;
        any_33 = inputs_15 | inputs_42;
        any_34 = inputs_15 | inputs_43;
        any_35 = inputs_15 | inputs_44;
        any_36 = inputs_10 | inputs_36;
        any_37 = inputs_10 | inputs_37;
        any_38 = inputs_10 | inputs_38;
        any_39 = inputs_13 | inputs_39;
        any_40 = inputs_13 | inputs_40;
        any_41 = inputs_13 | inputs_41;
        any_42 = inputs_16 | inputs_42;
        any_43 = inputs_16 | inputs_43;
        any_44 = inputs_16 | inputs_44;
        any_45 = inputs_11 | inputs_36;
        any_46 = inputs_11 | inputs_37;
        any_47 = inputs_11 | inputs_38;
        any_48 = inputs_14 | inputs_39;
        any_49 = inputs_14 | inputs_40;
        any_50 = inputs_14 | inputs_41;
        any_51 = inputs_17 | inputs_42;
        any_52 = inputs_17 | inputs_43;
        any_53 = inputs_17 | inputs_44;
        any_54 = inputs_18 | inputs_45;
        any_55 = inputs_18 | inputs_46;
        any_56 = inputs_18 | inputs_47;
        any_57 = inputs_21 | inputs_48;
        any_58 = inputs_21 | inputs_49;
        any_59 = inputs_21 | inputs_50;
        any_60 = inputs_24 | inputs_51;
        any_61 = inputs_24 | inputs_52;
        any_62 = inputs_24 | inputs_53;
        any_63 = inputs_19 | inputs_45;
        any_64 = inputs_19 | inputs_46;
        any_65 = inputs_19 | inputs_47;
        any_66 = inputs_22 | inputs_48;
        any_67 = inputs_22 | inputs_49;
        any_68 = inputs_22 | inputs_50;
        any_69 = inputs_25 | inputs_51;
        any_70 = inputs_25 | inputs_52;
        any_71 = inputs_25 | inputs_53;
        any_72 = inputs_20 | inputs_45;
        any_73 = inputs_20 | inputs_46;
        any_74 = inputs_20 | inputs_47;
        any_75 = inputs_23 | inputs_48;
        any_76 = inputs_23 | inputs_49;
        any_77 = inputs_23 | inputs_50;
        any_78 = inputs_26 | inputs_51;
        any_79 = inputs_26 | inputs_52;
        any_80 = inputs_26 | inputs_53;
    end
endmodule

module sudoku_core_in_region (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, any_0, any_1, any_2, any_3, any_4, any_5, any_6,
    any_7, any_8, any_9, any_10, any_11, any_12, any_13, any_14, any_15, any_16, any_17, any_18,
    any_19, any_20, any_21, any_22, any_23, any_24, any_25, any_26, any_27, any_28, any_29, any_30,
    any_31, any_32, any_33, any_34, any_35, any_36, any_37, any_38, any_39, any_40, any_41, any_42,
    any_43, any_44, any_45, any_46, any_47, any_48, any_49, any_50, any_51, any_52, any_53
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;

    // Update code
    always @(*) begin
        any_0 = inputs_1 | inputs_2;
        any_1 = inputs_0 | inputs_2;
        any_2 = inputs_0 | inputs_1;
        any_3 = inputs_4 | inputs_5;
        any_4 = inputs_3 | inputs_5;
        any_5 = inputs_3 | inputs_4;
        any_6 = inputs_7 | inputs_8;
        any_7 = inputs_6 | inputs_8;
        any_8 = inputs_6 | inputs_7;
        any_9 = inputs_10 | inputs_11;
        any_10 = inputs_9 | inputs_11;
        any_11 = inputs_9 | inputs_10;
        any_12 = inputs_13 | inputs_14;
        any_13 = inputs_12 | inputs_14;
        any_14 = inputs_12 | inputs_13;
        any_15 = inputs_16 | inputs_17;
        any_16 = inputs_15 | inputs_17;
        any_17 = inputs_15 | inputs_16;
        any_18 = inputs_19 | inputs_20;
        any_19 = inputs_18 | inputs_20;
        any_20 = inputs_18 | inputs_19;
        any_21 = inputs_22 | inputs_23;
        any_22 = inputs_21 | inputs_23;
        any_23 = inputs_21 | inputs_22;
        any_24 = inputs_25 | inputs_26;
        any_25 = inputs_24 | inputs_26;
        any_26 = inputs_24 | inputs_25;
        any_27 = inputs_28 | inputs_29;
        any_28 = inputs_27 | inputs_29;
        any_29 = inputs_27 | inputs_28;
        any_30 = inputs_31 | inputs_32;
        any_31 = inputs_30 | inputs_32;
        any_32 = inputs_30 | inputs_31;
        any_33 = inputs_34 | inputs_35;
        any_34 = inputs_33 | inputs_35;
        any_35 = inputs_33 | inputs_34;
        any_36 = inputs_37 | inputs_38;
        any_37 = inputs_36 | inputs_38;
        any_38 = inputs_36 | inputs_37;
        any_39 = inputs_40 | inputs_41;
        any_40 = inputs_39 | inputs_41;
        any_41 = inputs_39 | inputs_40;
        any_42 = inputs_43 | inputs_44;
        any_43 = inputs_42 | inputs_44;
        any_44 = inputs_42 | inputs_43;
        any_45 = inputs_46 | inputs_47;
        any_46 = inputs_45 | inputs_47;
        any_47 = inputs_45 | inputs_46;
        any_48 = inputs_49 | inputs_50;
        any_49 = inputs_48 | inputs_50;
        any_50 = inputs_48 | inputs_49;
        any_51 = inputs_52 | inputs_53;
        any_52 = inputs_51 | inputs_53;
        any_53 = inputs_51 | inputs_52;
    end
endmodule

module sudoku_core_in_line (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, any_0, any_1, any_2, any_3, any_4, any_5, any_6,
    any_7, any_8, any_9, any_10, any_11, any_12, any_13, any_14, any_15, any_16, any_17, any_18,
    any_19, any_20, any_21, any_22, any_23, any_24, any_25, any_26, any_27, any_28, any_29, any_30,
    any_31, any_32, any_33, any_34, any_35, any_36, any_37, any_38, any_39, any_40, any_41, any_42,
    any_43, any_44, any_45, any_46, any_47, any_48, any_49, any_50, any_51, any_52, any_53
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;

    // Update code
    always @(*) begin
        any_0 = inputs_3 | inputs_6;
        any_1 = inputs_4 | inputs_7;
        any_2 = inputs_5 | inputs_8;
        any_3 = inputs_0 | inputs_6;
        any_4 = inputs_1 | inputs_7;
        any_5 = inputs_2 | inputs_8;
        any_6 = inputs_0 | inputs_3;
        any_7 = inputs_1 | inputs_4;
        any_8 = inputs_2 | inputs_5;
        any_9 = inputs_12 | inputs_15;
        any_10 = inputs_13 | inputs_16;
        any_11 = inputs_14 | inputs_17;
        any_12 = inputs_9 | inputs_15;
        any_13 = inputs_10 | inputs_16;
        any_14 = inputs_11 | inputs_17;
        any_15 = inputs_9 | inputs_12;
        any_16 = inputs_10 | inputs_13;
        any_17 = inputs_11 | inputs_14;
        any_18 = inputs_21 | inputs_24;
        any_19 = inputs_22 | inputs_25;
        any_20 = inputs_23 | inputs_26;
        any_21 = inputs_18 | inputs_24;
        any_22 = inputs_19 | inputs_25;
        any_23 = inputs_20 | inputs_26;
        any_24 = inputs_18 | inputs_21;
        any_25 = inputs_19 | inputs_22;
        any_26 = inputs_20 | inputs_23;
        any_27 = inputs_36 | inputs_45;
        any_28 = inputs_37 | inputs_46;
        any_29 = inputs_38 | inputs_47;
        any_30 = inputs_39 | inputs_48;
        any_31 = inputs_40 | inputs_49;
        any_32 = inputs_41 | inputs_50;
        any_33 = inputs_42 | inputs_51;
        any_34 = inputs_43 | inputs_52;
        any_35 = inputs_44 | inputs_53;
        any_36 = inputs_27 | inputs_45;
        any_37 = inputs_28 | inputs_46;
        any_38 = inputs_29 | inputs_47;
        any_39 = inputs_30 | inputs_48;
        any_40 = inputs_31 | inputs_49;
        any_41 = inputs_32 | inputs_50;
        any_42 = inputs_33 | inputs_51;
        any_43 = inputs_34 | inputs_52;
        any_44 = inputs_35 | inputs_53;
        any_45 = inputs_27 | inputs_36;
        any_46 = inputs_28 | inputs_37;
        any_47 = inputs_29 | inputs_38;
        any_48 = inputs_30 | inputs_39;
        any_49 = inputs_31 | inputs_40;
        any_50 = inputs_32 | inputs_41;
        any_51 = inputs_33 | inputs_42;
        any_52 = inputs_34 | inputs_43;
        any_53 = inputs_35 | inputs_44;
    end
endmodule

module sudoku_core_held (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, inputs_54, inputs_55, inputs_56, inputs_57,
    inputs_58, inputs_59, inputs_60, inputs_61, inputs_62, inputs_63, inputs_64, inputs_65,
    inputs_66, inputs_67, inputs_68, inputs_69, inputs_70, inputs_71, inputs_72, inputs_73,
    inputs_74, inputs_75, inputs_76, inputs_77, inputs_78, inputs_79, inputs_80, any_0, any_1, any_2,
    any_3, any_4, any_5, any_6, any_7, any_8, any_9, any_10, any_11, any_12, any_13, any_14, any_15,
    any_16, any_17, any_18, any_19, any_20, any_21, any_22, any_23, any_24, any_25, any_26, any_27,
    any_28, any_29, any_30, any_31, any_32, any_33, any_34, any_35, any_36, any_37, any_38, any_39,
    any_40, any_41, any_42, any_43, any_44, any_45, any_46, any_47, any_48, any_49, any_50, any_51,
    any_52, any_53
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    input wire [8:0] inputs_54;
    input wire [8:0] inputs_55;
    input wire [8:0] inputs_56;
    input wire [8:0] inputs_57;
    input wire [8:0] inputs_58;
    input wire [8:0] inputs_59;
    input wire [8:0] inputs_60;
    input wire [8:0] inputs_61;
    input wire [8:0] inputs_62;
    input wire [8:0] inputs_63;
    input wire [8:0] inputs_64;
    input wire [8:0] inputs_65;
    input wire [8:0] inputs_66;
    input wire [8:0] inputs_67;
    input wire [8:0] inputs_68;
    input wire [8:0] inputs_69;
    input wire [8:0] inputs_70;
    input wire [8:0] inputs_71;
    input wire [8:0] inputs_72;
    input wire [8:0] inputs_73;
    input wire [8:0] inputs_74;
    input wire [8:0] inputs_75;
    input wire [8:0] inputs_76;
    input wire [8:0] inputs_77;
    input wire [8:0] inputs_78;
    input wire [8:0] inputs_79;
    input wire [8:0] inputs_80;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;

    // Update code
    always @(*) begin
        any_0 = inputs_0 | inputs_1 | inputs_2;
        any_1 = inputs_9 | inputs_10 | inputs_11;
        any_2 = inputs_18 | inputs_19 | inputs_20;
        any_3 = inputs_3 | inputs_4 | inputs_5;
        any_4 = inputs_12 | inputs_13 | inputs_14;
        any_5 = inputs_21 | inputs_22 | inputs_23;
        any_6 = inputs_6 | inputs_7 | inputs_8;
        any_7 = inputs_15 | inputs_16 | inputs_17;
        any_8 = inputs_24 | inputs_25 | inputs_26;
        any_9 = inputs_27 | inputs_28 | inputs_29;
        any_10 = inputs_36 | inputs_37 | inputs_38;
        any_11 = inputs_45 | inputs_46 | inputs_47;
        any_12 = inputs_30 | inputs_31 | inputs_32;
        any_13 = inputs_39 | inputs_40 | inputs_41;
        any_14 = inputs_48 | inputs_49 | inputs_50;
        any_15 = inputs_33 | inputs_34 | inputs_35;
        any_16 = inputs_42 | inputs_43 | inputs_44;
        any_17 = inputs_51 | inputs_52 | inputs_53;
        any_18 = inputs_54 | inputs_55 | inputs_56;
        any_19 = inputs_63 | inputs_64 | inputs_65;
        any_20 = inputs_72 | inputs_73 | inputs_74;
        any_21 = inputs_57 | inputs_58 | inputs_59;
        any_22 = inputs_66 | inputs_67 | inputs_68;
        any_23 = inputs_75 | inputs_76 | inputs_77;
        any_24 = inputs_60 | inputs_61 | inputs_62;
        any_25 = inputs_69 | inputs_70 | inputs_71;
        any_26 = inputs_78 | inputs_79 | inputs_80;
        any_27 = inputs_0 | inputs_9 | inputs_18;
        any_28 = inputs_1 | inputs_10 | inputs_19;
        any_29 = inputs_2 | inputs_11 | inputs_20;
        any_30 = inputs_3 | inputs_12 | inputs_21;
        any_31 = inputs_4 | inputs_13 | inputs_22;
        any_32 = inputs_5 | inputs_14 | inputs_23;
        any_33 = inputs_6 | inputs_15 | inputs_24;
        any_34 = inputs_7 | inputs_16 | inputs_25;
        any_35 = inputs_8 | inputs_17 | inputs_26;
        any_36 = inputs_27 | inputs_36 | inputs_45;
        any_37 = inputs_28 | inputs_37 | inputs_46;
        any_38 = inputs_29 | inputs_38 | inputs_47;
        any_39 = inputs_30 | inputs_39 | inputs_48;
        any_40 = inputs_31 | inputs_40 | inputs_49;
        any_41 = inputs_32 | inputs_41 | inputs_50;
        any_42 = inputs_33 | inputs_42 | inputs_51;
        any_43 = inputs_34 | inputs_43 | inputs_52;
        any_44 = inputs_35 | inputs_44 | inputs_53;
        any_45 = inputs_54 | inputs_63 | inputs_72;
        any_46 = inputs_55 | inputs_64 | inputs_73;
        any_47 = inputs_56 | inputs_65 | inputs_74;
        any_48 = inputs_57 | inputs_66 | inputs_75;
        any_49 = inputs_58 | inputs_67 | inputs_76;
        any_50 = inputs_59 | inputs_68 | inputs_77;
        any_51 = inputs_60 | inputs_69 | inputs_78;
        any_52 = inputs_61 | inputs_70 | inputs_79;
        any_53 = inputs_62 | inputs_71 | inputs_80;
    end
endmodule

module sudoku_core_choices (
    bits, more_than, reached
);

    // Module arguments
    input wire [8:0] bits;
    output reg [8:0] more_than;
    output reg reached;

    // Local signals
    reg [8:0] lower_0;
    reg [8:0] lower_1;
    reg [8:0] lower_2;
    reg [8:0] upper_0;
    reg [8:0] upper_1;
    reg [8:0] upper_2;
    reg [8:0] merged_0;
    reg [8:0] merged_1;
    reg [8:0] merged_2;
    reg [8:0] merged_3;

    // Drafts, so that each output is set once
    reg [8:0] more_than_draft;
    reg reached_draft;

    // Update code
    always @(*) begin
        merged_0 = 32'h0;
        merged_1 = 32'h0;
        merged_2 = 32'h0;
        merged_3 = 32'h0;
        merged_0 = bits;
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 0);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 0);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 0);
        merged_2 = lower_2 | upper_2;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 1);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 1);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 1);
        merged_2 = lower_2 | upper_2;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 2);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 2);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 2);
        merged_2 = lower_2 | upper_2;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 3);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 3);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 3);
        merged_2 = lower_2 | upper_2;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        more_than_draft = 32'h0;
        reached_draft = merged_0[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (0)) | ((reached_draft) << (0)));
        reached_draft = merged_1[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (1)) | ((reached_draft) << (1)));
        reached_draft = merged_2[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (2)) | ((reached_draft) << (2)));
        more_than = more_than_draft;
        reached = reached_draft;
    end
endmodule

module sudoku_core_opens (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8,
    inputs_9, inputs_10, inputs_11, inputs_12, inputs_13, inputs_14, inputs_15, inputs_16, inputs_17,
    inputs_18, inputs_19, inputs_20, inputs_21, inputs_22, inputs_23, inputs_24, inputs_25,
    inputs_26, inputs_27, inputs_28, inputs_29, inputs_30, inputs_31, inputs_32, inputs_33,
    inputs_34, inputs_35, inputs_36, inputs_37, inputs_38, inputs_39, inputs_40, inputs_41,
    inputs_42, inputs_43, inputs_44, inputs_45, inputs_46, inputs_47, inputs_48, inputs_49,
    inputs_50, inputs_51, inputs_52, inputs_53, inputs_54, inputs_55, inputs_56, inputs_57,
    inputs_58, inputs_59, inputs_60, inputs_61, inputs_62, inputs_63, inputs_64, inputs_65,
    inputs_66, inputs_67, inputs_68, inputs_69, inputs_70, inputs_71, inputs_72, inputs_73,
    inputs_74, inputs_75, inputs_76, inputs_77, inputs_78, inputs_79, inputs_80, any_0, any_1, any_2,
    any_3, any_4, any_5, any_6, any_7, any_8
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    input wire [8:0] inputs_9;
    input wire [8:0] inputs_10;
    input wire [8:0] inputs_11;
    input wire [8:0] inputs_12;
    input wire [8:0] inputs_13;
    input wire [8:0] inputs_14;
    input wire [8:0] inputs_15;
    input wire [8:0] inputs_16;
    input wire [8:0] inputs_17;
    input wire [8:0] inputs_18;
    input wire [8:0] inputs_19;
    input wire [8:0] inputs_20;
    input wire [8:0] inputs_21;
    input wire [8:0] inputs_22;
    input wire [8:0] inputs_23;
    input wire [8:0] inputs_24;
    input wire [8:0] inputs_25;
    input wire [8:0] inputs_26;
    input wire [8:0] inputs_27;
    input wire [8:0] inputs_28;
    input wire [8:0] inputs_29;
    input wire [8:0] inputs_30;
    input wire [8:0] inputs_31;
    input wire [8:0] inputs_32;
    input wire [8:0] inputs_33;
    input wire [8:0] inputs_34;
    input wire [8:0] inputs_35;
    input wire [8:0] inputs_36;
    input wire [8:0] inputs_37;
    input wire [8:0] inputs_38;
    input wire [8:0] inputs_39;
    input wire [8:0] inputs_40;
    input wire [8:0] inputs_41;
    input wire [8:0] inputs_42;
    input wire [8:0] inputs_43;
    input wire [8:0] inputs_44;
    input wire [8:0] inputs_45;
    input wire [8:0] inputs_46;
    input wire [8:0] inputs_47;
    input wire [8:0] inputs_48;
    input wire [8:0] inputs_49;
    input wire [8:0] inputs_50;
    input wire [8:0] inputs_51;
    input wire [8:0] inputs_52;
    input wire [8:0] inputs_53;
    input wire [8:0] inputs_54;
    input wire [8:0] inputs_55;
    input wire [8:0] inputs_56;
    input wire [8:0] inputs_57;
    input wire [8:0] inputs_58;
    input wire [8:0] inputs_59;
    input wire [8:0] inputs_60;
    input wire [8:0] inputs_61;
    input wire [8:0] inputs_62;
    input wire [8:0] inputs_63;
    input wire [8:0] inputs_64;
    input wire [8:0] inputs_65;
    input wire [8:0] inputs_66;
    input wire [8:0] inputs_67;
    input wire [8:0] inputs_68;
    input wire [8:0] inputs_69;
    input wire [8:0] inputs_70;
    input wire [8:0] inputs_71;
    input wire [8:0] inputs_72;
    input wire [8:0] inputs_73;
    input wire [8:0] inputs_74;
    input wire [8:0] inputs_75;
    input wire [8:0] inputs_76;
    input wire [8:0] inputs_77;
    input wire [8:0] inputs_78;
    input wire [8:0] inputs_79;
    input wire [8:0] inputs_80;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;

    // Update code
    always @(*) begin
        any_0 = inputs_0 | inputs_1 | inputs_2 | inputs_9 | inputs_10 | inputs_11 | inputs_18 | inputs_19 | inputs_20;
        any_1 = inputs_3 | inputs_4 | inputs_5 | inputs_12 | inputs_13 | inputs_14 | inputs_21 | inputs_22 | inputs_23;
        any_2 = inputs_6 | inputs_7 | inputs_8 | inputs_15 | inputs_16 | inputs_17 | inputs_24 | inputs_25 | inputs_26;
        any_3 = inputs_27 | inputs_28 | inputs_29 | inputs_36 | inputs_37 | inputs_38 | inputs_45 | inputs_46 | inputs_47;
        any_4 = inputs_30 | inputs_31 | inputs_32 | inputs_39 | inputs_40 | inputs_41 | inputs_48 | inputs_49 | inputs_50;
        any_5 = inputs_33 | inputs_34 | inputs_35 | inputs_42 | inputs_43 | inputs_44 | inputs_51 | inputs_52 | inputs_53;
        any_6 = inputs_54 | inputs_55 | inputs_56 | inputs_63 | inputs_64 | inputs_65 | inputs_72 | inputs_73 | inputs_74;
        any_7 = inputs_57 | inputs_58 | inputs_59 | inputs_66 | inputs_67 | inputs_68 | inputs_75 | inputs_76 | inputs_77;
        any_8 = inputs_60 | inputs_61 | inputs_62 | inputs_69 | inputs_70 | inputs_71 | inputs_78 | inputs_79 | inputs_80;
    end
endmodule

module sudoku_core_register (
    d, q, clock
);

    // Module arguments
    input wire [8:0] d;
    output reg [8:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 9'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_taken (
    inputs_0, inputs_1, inputs_2, inputs_3, inputs_4, inputs_5, inputs_6, inputs_7, inputs_8, any_0,
    any_1, any_2, any_3, any_4, any_5, any_6, any_7, any_8, any_9, any_10, any_11, any_12, any_13,
    any_14, any_15, any_16, any_17, any_18, any_19, any_20, any_21, any_22, any_23, any_24, any_25,
    any_26, any_27, any_28, any_29, any_30, any_31, any_32, any_33, any_34, any_35, any_36, any_37,
    any_38, any_39, any_40, any_41, any_42, any_43, any_44, any_45, any_46, any_47, any_48, any_49,
    any_50, any_51, any_52, any_53, any_54, any_55, any_56, any_57, any_58, any_59, any_60, any_61,
    any_62, any_63, any_64, any_65, any_66, any_67, any_68, any_69, any_70, any_71, any_72, any_73,
    any_74, any_75, any_76, any_77, any_78, any_79, any_80
);

    // Module arguments
    input wire [8:0] inputs_0;
    input wire [8:0] inputs_1;
    input wire [8:0] inputs_2;
    input wire [8:0] inputs_3;
    input wire [8:0] inputs_4;
    input wire [8:0] inputs_5;
    input wire [8:0] inputs_6;
    input wire [8:0] inputs_7;
    input wire [8:0] inputs_8;
    output reg [8:0] any_0;
    output reg [8:0] any_1;
    output reg [8:0] any_2;
    output reg [8:0] any_3;
    output reg [8:0] any_4;
    output reg [8:0] any_5;
    output reg [8:0] any_6;
    output reg [8:0] any_7;
    output reg [8:0] any_8;
    output reg [8:0] any_9;
    output reg [8:0] any_10;
    output reg [8:0] any_11;
    output reg [8:0] any_12;
    output reg [8:0] any_13;
    output reg [8:0] any_14;
    output reg [8:0] any_15;
    output reg [8:0] any_16;
    output reg [8:0] any_17;
    output reg [8:0] any_18;
    output reg [8:0] any_19;
    output reg [8:0] any_20;
    output reg [8:0] any_21;
    output reg [8:0] any_22;
    output reg [8:0] any_23;
    output reg [8:0] any_24;
    output reg [8:0] any_25;
    output reg [8:0] any_26;
    output reg [8:0] any_27;
    output reg [8:0] any_28;
    output reg [8:0] any_29;
    output reg [8:0] any_30;
    output reg [8:0] any_31;
    output reg [8:0] any_32;
    output reg [8:0] any_33;
    output reg [8:0] any_34;
    output reg [8:0] any_35;
    output reg [8:0] any_36;
    output reg [8:0] any_37;
    output reg [8:0] any_38;
    output reg [8:0] any_39;
    output reg [8:0] any_40;
    output reg [8:0] any_41;
    output reg [8:0] any_42;
    output reg [8:0] any_43;
    output reg [8:0] any_44;
    output reg [8:0] any_45;
    output reg [8:0] any_46;
    output reg [8:0] any_47;
    output reg [8:0] any_48;
    output reg [8:0] any_49;
    output reg [8:0] any_50;
    output reg [8:0] any_51;
    output reg [8:0] any_52;
    output reg [8:0] any_53;
    output reg [8:0] any_54;
    output reg [8:0] any_55;
    output reg [8:0] any_56;
    output reg [8:0] any_57;
    output reg [8:0] any_58;
    output reg [8:0] any_59;
    output reg [8:0] any_60;
    output reg [8:0] any_61;
    output reg [8:0] any_62;
    output reg [8:0] any_63;
    output reg [8:0] any_64;
    output reg [8:0] any_65;
    output reg [8:0] any_66;
    output reg [8:0] any_67;
    output reg [8:0] any_68;
    output reg [8:0] any_69;
    output reg [8:0] any_70;
    output reg [8:0] any_71;
    output reg [8:0] any_72;
    output reg [8:0] any_73;
    output reg [8:0] any_74;
    output reg [8:0] any_75;
    output reg [8:0] any_76;
    output reg [8:0] any_77;
    output reg [8:0] any_78;
    output reg [8:0] any_79;
    output reg [8:0] any_80;

    // Update code
    always @(*) begin
        any_0 = inputs_0;
        any_1 = inputs_0;
        any_2 = inputs_0;
        any_3 = inputs_1;
        any_4 = inputs_1;
        any_5 = inputs_1;
        any_6 = inputs_2;
        any_7 = inputs_2;
        any_8 = inputs_2;
        any_9 = inputs_0;
        any_10 = inputs_0;
        any_11 = inputs_0;
        any_12 = inputs_1;
        any_13 = inputs_1;
        any_14 = inputs_1;
        any_15 = inputs_2;
        any_16 = inputs_2;
        any_17 = inputs_2;
        any_18 = inputs_0;
        any_19 = inputs_0;
        any_20 = inputs_0;
        any_21 = inputs_1;
        any_22 = inputs_1;
        any_23 = inputs_1;
        any_24 = inputs_2;
        any_25 = inputs_2;
        any_26 = inputs_2;
        any_27 = inputs_3;
        any_28 = inputs_3;
        any_29 = inputs_3;
        any_30 = inputs_4;
        any_31 = inputs_4;
        any_32 = inputs_4;
        any_33 = inputs_5;
        any_34 = inputs_5;
        any_35 = inputs_5;
        any_36 = inputs_3;
        any_37 = inputs_3;
        any_38 = inputs_3;
        any_39 = inputs_4;
        any_40 = inputs_4;
        any_41 = inputs_4;
        any_42 = inputs_5;
        any_43 = inputs_5;
        any_44 = inputs_5;
        any_45 = inputs_3;
        any_46 = inputs_3;
        any_47 = inputs_3;
        any_48 = inputs_4;
        any_49 = inputs_4;
        any_50 = inputs_4;
        any_51 = inputs_5;
        any_52 = inputs_5;
        any_53 = inputs_5;
        any_54 = inputs_6;
        any_55 = inputs_6;
        any_56 = inputs_6;
        any_57 = inputs_7;
        any_58 = inputs_7;
        any_59 = inputs_7;
        any_60 = inputs_8;
        any_61 = inputs_8;
        any_62 = inputs_8;
        any_63 = inputs_6;
        any_64 = inputs_6;
        any_65 = inputs_6;
        any_66 = inputs_7;
        any_67 = inputs_7;
        any_68 = inputs_7;
        any_69 = inputs_8;
        any_70 = inputs_8;
        any_71 = inputs_8;
        any_72 = inputs_6;
        any_73 = inputs_6;
        any_74 = inputs_6;
        any_75 = inputs_7;
        any_76 = inputs_7;
        any_77 = inputs_7;
        any_78 = inputs_8;
        any_79 = inputs_8;
        any_80 = inputs_8;
    end
endmodule

module sudoku_core_bids (
    open, wide, offer, score
);

    // Module arguments
    input wire [8:0] open;
    input wire [8:0] wide;
    output reg [8:0] offer;
    output reg [8:0] score;

    // Constant declarations
    localparam graded = 9'b1111;

    // Stub signals
    reg [8:0] closed_bits;
    wire [8:0] closed_more_than;
    wire closed_reached;
    reg [8:0] first_bits;
    wire [8:0] first_above;

    // Local signals
    reg [8:0] pairs;
    reg [8:0] eligible;

    // Sub module instances
    sudoku_core_closed closed(
        .bits(closed_bits),
        .more_than(closed_more_than),
        .reached(closed_reached)
    );
    sudoku_core_first first(
        .bits(first_bits),
        .above(first_above)
    );

    // Drafts, so that each output is set once
    reg [8:0] score_draft;

    // Update code
    always @(*) begin
        closed_bits = ~open;
        pairs = open & ~wide;
        eligible = open;
        score_draft = 32'h0;
        if (|pairs) begin
            eligible = pairs;
            score_draft = ((graded & ~closed_more_than) << 32'h2) | 32'h2;
        end
        if (|open) begin
            score_draft = score_draft | 32'h1;
        end
        first_bits = eligible;
        offer = eligible & ~first_above;
        score = score_draft;
    end
endmodule

module sudoku_core_first (
    bits, above
);

    // Module arguments
    input wire [8:0] bits;
    output reg [8:0] above;

    // Drafts, so that each output is set once
    reg [8:0] above_draft;

    // Update code
    always @(*) begin
        above_draft = bits << 32'h1;
        above_draft = above_draft | (above_draft << (32'h1 << 0));
        above_draft = above_draft | (above_draft << (32'h1 << 1));
        above_draft = above_draft | (above_draft << (32'h1 << 2));
        above = above_draft;
    end
endmodule

module sudoku_core_closed (
    bits, more_than, reached
);

    // Module arguments
    input wire [8:0] bits;
    output reg [8:0] more_than;
    output reg reached;

    // Local signals
    reg [8:0] lower_0;
    reg [8:0] lower_1;
    reg [8:0] lower_2;
    reg [8:0] lower_3;
    reg [8:0] upper_0;
    reg [8:0] upper_1;
    reg [8:0] upper_2;
    reg [8:0] upper_3;
    reg [8:0] merged_0;
    reg [8:0] merged_1;
    reg [8:0] merged_2;
    reg [8:0] merged_3;
    reg [8:0] merged_4;
    reg [8:0] merged_5;

    // Drafts, so that each output is set once
    reg [8:0] more_than_draft;
    reg reached_draft;

    // Update code
    always @(*) begin
        merged_0 = 32'h0;
        merged_1 = 32'h0;
        merged_2 = 32'h0;
        merged_3 = 32'h0;
        merged_4 = 32'h0;
        merged_5 = 32'h0;
        merged_0 = bits;
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 0);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 0);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 0);
        merged_2 = lower_2 | upper_2;
        lower_3 = merged_3;
        upper_3 = merged_3 >> (32'h1 << 0);
        merged_3 = lower_3 | upper_3;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_3 = merged_3 | (lower_0 & upper_2);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        merged_4 = merged_4 | (lower_1 & upper_2);
        merged_3 = merged_3 | (lower_2 & upper_0);
        merged_4 = merged_4 | (lower_2 & upper_1);
        merged_5 = merged_5 | (lower_2 & upper_2);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 1);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 1);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 1);
        merged_2 = lower_2 | upper_2;
        lower_3 = merged_3;
        upper_3 = merged_3 >> (32'h1 << 1);
        merged_3 = lower_3 | upper_3;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_3 = merged_3 | (lower_0 & upper_2);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        merged_4 = merged_4 | (lower_1 & upper_2);
        merged_3 = merged_3 | (lower_2 & upper_0);
        merged_4 = merged_4 | (lower_2 & upper_1);
        merged_5 = merged_5 | (lower_2 & upper_2);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 2);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 2);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 2);
        merged_2 = lower_2 | upper_2;
        lower_3 = merged_3;
        upper_3 = merged_3 >> (32'h1 << 2);
        merged_3 = lower_3 | upper_3;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_3 = merged_3 | (lower_0 & upper_2);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        merged_4 = merged_4 | (lower_1 & upper_2);
        merged_3 = merged_3 | (lower_2 & upper_0);
        merged_4 = merged_4 | (lower_2 & upper_1);
        merged_5 = merged_5 | (lower_2 & upper_2);
        lower_0 = merged_0;
        upper_0 = merged_0 >> (32'h1 << 3);
        merged_0 = lower_0 | upper_0;
        lower_1 = merged_1;
        upper_1 = merged_1 >> (32'h1 << 3);
        merged_1 = lower_1 | upper_1;
        lower_2 = merged_2;
        upper_2 = merged_2 >> (32'h1 << 3);
        merged_2 = lower_2 | upper_2;
        lower_3 = merged_3;
        upper_3 = merged_3 >> (32'h1 << 3);
        merged_3 = lower_3 | upper_3;
        merged_1 = merged_1 | (lower_0 & upper_0);
        merged_2 = merged_2 | (lower_0 & upper_1);
        merged_3 = merged_3 | (lower_0 & upper_2);
        merged_2 = merged_2 | (lower_1 & upper_0);
        merged_3 = merged_3 | (lower_1 & upper_1);
        merged_4 = merged_4 | (lower_1 & upper_2);
        merged_3 = merged_3 | (lower_2 & upper_0);
        merged_4 = merged_4 | (lower_2 & upper_1);
        merged_5 = merged_5 | (lower_2 & upper_2);
        more_than_draft = 32'h0;
        reached_draft = merged_0[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (0)) | ((reached_draft) << (0)));
        reached_draft = merged_1[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (1)) | ((reached_draft) << (1)));
        reached_draft = merged_2[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (2)) | ((reached_draft) << (2)));
        reached_draft = merged_3[32'h0];
        more_than_draft = (more_than_draft & ~(1 << (3)) | ((reached_draft) << (3)));
        more_than = more_than_draft;
        reached = reached_draft;
    end
endmodule

/* verilator lint_on WIDTH */
/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
