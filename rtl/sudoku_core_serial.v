// sudoku_core: 9x9, serial core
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

    // Enums
    localparam Phase_Start = 0;
    localparam Phase_Load = 1;
    localparam Phase_Propagate = 2;
    localparam Phase_Push = 3;
    localparam Phase_Keep = 4;
    localparam Phase_Pop = 5;
    localparam Phase_Rewind = 6;
    localparam Phase_Fetch = 7;
    localparam Phase_Report = 8;

    // Stub signals
    reg control_cell_offered;
    reg control_any_guess;
    wire [3:0] control_phase;
    wire control_first_step;
    wire control_turn_done;
    wire control_cell_ready;
    wire control_searching;
    wire control_changed;
    wire control_pick;
    wire control_guess;
    wire control_solved;
    wire control_branch_over;
    reg frames_pop;
    reg frames_clear;
    wire [3:0] frames_digit;
    wire [8:0] frames_depth;
    wire [12:0] frames_write_address;
    wire [12:0] frames_read_address;
    reg tally_start;
    reg tally_exhausted;
    wire tally_stop;
    wire [47:0] tally_solutions;
    wire [47:0] tally_cycles;
    wire [47:0] tally_guesses;
    wire tally_gave_up;
    wire tally_has_solution;
    reg ring_orders_restore;
    reg ring_orders_write;
    reg ring_orders_value;
    reg ring_orders_guess;
    reg ring_new_turn;
    wire ring_shrank;
    wire ring_any_empty;
    wire ring_any_open;
    reg ring_home;
    reg ring_advance;
    wire ring_on_last_cell;
    wire ring_at_cursor;
    wire ring_at_peek;
    reg ring_save;
    reg committed_d;
    wire committed_q;
    reg [8:0] reported_d;
    wire [8:0] reported_q;
    reg [8:0] peeked_d;
    wire [8:0] peeked_q;
    reg guessed_d;
    wire guessed_q;
    reg backtracked_d;
    wire backtracked_q;

    // Local signals
    reg in_start;
    reg in_load;
    reg in_propagate;
    reg in_push;
    reg in_keep;
    reg in_pop;
    reg in_fetch;
    reg in_report;
    reg whole_grid;
    reg forgetting;

    // Sub module instances
    sudoku_core_control control(
        .clock(clock),
        .reset(reset),
        .pause(pause),
        .cell_offered(control_cell_offered),
        .cell_wanted(result_ready),
        .on_last_cell(ring_on_last_cell),
        .shrank(ring_shrank),
        .any_empty(ring_any_empty),
        .any_open(ring_any_open),
        .any_guess(control_any_guess),
        .has_solution(tally_has_solution),
        .stop(tally_stop),
        .phase(control_phase),
        .first_step(control_first_step),
        .turn_done(control_turn_done),
        .cell_ready(control_cell_ready),
        .searching(control_searching),
        .changed(control_changed),
        .pick(control_pick),
        .guess(control_guess),
        .solved(control_solved),
        .branch_over(control_branch_over)
    );
    sudoku_core_frames frames(
        .clock(clock),
        .push(control_guess),
        .pop(frames_pop),
        .clear(frames_clear),
        .bottom(in_keep),
        .digit(frames_digit),
        .depth(frames_depth),
        .write_address(frames_write_address),
        .read_address(frames_read_address)
    );
    sudoku_core_tally tally(
        .clock(clock),
        .start(tally_start),
        .limit(puzzle_limit),
        .max_cycles(puzzle_max_cycles),
        .searching(control_searching),
        .guessed(control_guess),
        .solved(control_solved),
        .exhausted(tally_exhausted),
        .cancel(cancel),
        .stop(tally_stop),
        .solutions(tally_solutions),
        .cycles(tally_cycles),
        .guesses(tally_guesses),
        .gave_up(tally_gave_up),
        .has_solution(tally_has_solution)
    );
    sudoku_core_ring ring(
        .clock(clock),
        .orders_restore(ring_orders_restore),
        .orders_write(ring_orders_write),
        .orders_value(ring_orders_value),
        .orders_guess(ring_orders_guess),
        .orders_whole(whole_grid),
        .orders_forget(forgetting),
        .orders_recount(control_changed),
        .new_turn(ring_new_turn),
        .shrank(ring_shrank),
        .any_empty(ring_any_empty),
        .any_open(ring_any_open),
        .home(ring_home),
        .advance(ring_advance),
        .pick(control_pick),
        .on_last_cell(ring_on_last_cell),
        .at_cursor(ring_at_cursor),
        .peek_cell(watch_peek_cell),
        .at_peek(ring_at_peek),
        .save(ring_save),
        .write_address(frames_write_address),
        .read_address(frames_read_address)
    );
    sudoku_core_register committed(
        .d(committed_d),
        .q(committed_q),
        .clock(clock)
    );
    sudoku_core_register_2 reported(
        .d(reported_d),
        .q(reported_q),
        .clock(clock)
    );
    sudoku_core_register_2 peeked(
        .d(peeked_d),
        .q(peeked_q),
        .clock(clock)
    );
    sudoku_core_register guessed(
        .d(guessed_d),
        .q(guessed_q),
        .clock(clock)
    );
    sudoku_core_register backtracked(
        .d(backtracked_d),
        .q(backtracked_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        committed_d = committed_q;
        reported_d = reported_q;
        peeked_d = peeked_q;
        guessed_d = guessed_q;
        backtracked_d = backtracked_q;
        in_start = control_phase == Phase_Start;
        in_load = control_phase == Phase_Load;
        in_propagate = control_phase == Phase_Propagate;
        in_push = control_phase == Phase_Push;
        in_keep = control_phase == Phase_Keep;
        in_pop = control_phase == Phase_Pop;
        in_fetch = control_phase == Phase_Fetch;
        in_report = control_phase == Phase_Report;
        whole_grid = in_propagate | in_push;
        forgetting = ~whole_grid & (~in_pop | control_first_step);
        puzzle_ready = in_load & control_turn_done;
        result_valid = in_report & control_cell_ready;
        control_cell_offered = puzzle_valid & (~control_first_step | ~|frames_digit);
        control_any_guess = |frames_depth;
        tally_start = puzzle_ready & puzzle_valid & ring_on_last_cell;
        tally_exhausted = control_branch_over & ~|frames_depth;
        frames_pop = in_pop & control_turn_done;
        frames_clear = reset | (in_propagate & ~control_searching);
        ring_orders_restore = in_pop | (in_fetch & tally_has_solution);
        ring_orders_write = in_load | (in_push & committed_q);
        ring_orders_value = in_load & puzzle_mask[frames_digit];
        ring_orders_guess = in_push & ring_at_cursor & ~committed_q;
        committed_d = in_push & (committed_q | ring_at_cursor);
        ring_new_turn = forgetting | ~|frames_digit;
        ring_home = in_start | in_fetch;
        ring_advance = (puzzle_ready & puzzle_valid) | (result_valid & result_ready);
        ring_save = in_push | in_keep;
        if (frames_digit == 0) begin
            reported_d = (reported_q & ~(1 << (0)) | ((ring_at_cursor) << (0)));
            peeked_d = (peeked_q & ~(1 << (0)) | ((ring_at_peek) << (0)));
        end
        if (frames_digit == 1) begin
            reported_d = (reported_q & ~(1 << (1)) | ((ring_at_cursor) << (1)));
            peeked_d = (peeked_q & ~(1 << (1)) | ((ring_at_peek) << (1)));
        end
        if (frames_digit == 2) begin
            reported_d = (reported_q & ~(1 << (2)) | ((ring_at_cursor) << (2)));
            peeked_d = (peeked_q & ~(1 << (2)) | ((ring_at_peek) << (2)));
        end
        if (frames_digit == 3) begin
            reported_d = (reported_q & ~(1 << (3)) | ((ring_at_cursor) << (3)));
            peeked_d = (peeked_q & ~(1 << (3)) | ((ring_at_peek) << (3)));
        end
        if (frames_digit == 4) begin
            reported_d = (reported_q & ~(1 << (4)) | ((ring_at_cursor) << (4)));
            peeked_d = (peeked_q & ~(1 << (4)) | ((ring_at_peek) << (4)));
        end
        if (frames_digit == 5) begin
            reported_d = (reported_q & ~(1 << (5)) | ((ring_at_cursor) << (5)));
            peeked_d = (peeked_q & ~(1 << (5)) | ((ring_at_peek) << (5)));
        end
        if (frames_digit == 6) begin
            reported_d = (reported_q & ~(1 << (6)) | ((ring_at_cursor) << (6)));
            peeked_d = (peeked_q & ~(1 << (6)) | ((ring_at_peek) << (6)));
        end
        if (frames_digit == 7) begin
            reported_d = (reported_q & ~(1 << (7)) | ((ring_at_cursor) << (7)));
            peeked_d = (peeked_q & ~(1 << (7)) | ((ring_at_peek) << (7)));
        end
        if (frames_digit == 8) begin
            reported_d = (reported_q & ~(1 << (8)) | ((ring_at_cursor) << (8)));
            peeked_d = (peeked_q & ~(1 << (8)) | ((ring_at_peek) << (8)));
        end
        if (~tally_has_solution) begin
            reported_d = 32'h0;
        end
        result_last = ring_on_last_cell;
        result_mask = reported_q;
        result_solutions = tally_solutions;
        result_cycles = tally_cycles;
        result_guesses = tally_guesses;
        result_gave_up = tally_gave_up;
        guessed_d = control_guess;
        backtracked_d = in_pop & control_turn_done;
        watch_searching = control_searching;
        watch_depth = frames_depth;
        watch_guessing = guessed_q;
        watch_backtracking = backtracked_q;
        watch_peek_mask = peeked_q;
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
    sudoku_core_register_7 wanted(
        .d(wanted_d),
        .q(wanted_q),
        .clock(clock)
    );
    sudoku_core_register_7 budget(
        .d(budget_d),
        .q(budget_q),
        .clock(clock)
    );
    sudoku_core_register_7 found(
        .d(found_d),
        .q(found_q),
        .clock(clock)
    );
    sudoku_core_register_7 elapsed(
        .d(elapsed_d),
        .q(elapsed_q),
        .clock(clock)
    );
    sudoku_core_register_7 branches(
        .d(branches_d),
        .q(branches_q),
        .clock(clock)
    );
    sudoku_core_register any_found(
        .d(any_found_d),
        .q(any_found_q),
        .clock(clock)
    );
    sudoku_core_register one_to_go(
        .d(one_to_go_d),
        .q(one_to_go_q),
        .clock(clock)
    );
    sudoku_core_register cut_short(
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

module sudoku_core_ring (
    clock, orders_restore, orders_write, orders_value, orders_guess, orders_whole, orders_forget,
    orders_recount, new_turn, shrank, any_empty, any_open, home, advance, pick, on_last_cell,
    at_cursor, peek_cell, at_peek, save, write_address, read_address
);

    // Module arguments
    input wire clock;
    input wire orders_restore;
    input wire orders_write;
    input wire orders_value;
    input wire orders_guess;
    input wire orders_whole;
    input wire orders_forget;
    input wire orders_recount;
    input wire new_turn;
    output reg shrank;
    output reg any_empty;
    output reg any_open;
    input wire home;
    input wire advance;
    input wire pick;
    output reg on_last_cell;
    output reg at_cursor;
    input wire [7:0] peek_cell;
    output reg at_peek;
    input wire save;
    input wire [12:0] write_address;
    input wire [12:0] read_address;

    // Stub signals
    wire cells_0_saved;
    wire cells_0_upcoming;
    wire cells_0_claiming;
    wire cells_0_placed;
    wire cells_0_on_trial;
    wire cells_0_owned;
    wire cells_0_shrank;
    wire cells_0_empty;
    wire cells_0_open;
    wire cells_0_wide;
    wire cells_1_saved;
    wire cells_1_upcoming;
    wire cells_1_claiming;
    wire cells_1_placed;
    wire cells_1_on_trial;
    wire cells_1_owned;
    wire cells_1_shrank;
    wire cells_1_empty;
    wire cells_1_open;
    wire cells_1_wide;
    wire cells_2_saved;
    wire cells_2_upcoming;
    wire cells_2_claiming;
    wire cells_2_placed;
    wire cells_2_on_trial;
    wire cells_2_owned;
    wire cells_2_shrank;
    wire cells_2_empty;
    wire cells_2_open;
    wire cells_2_wide;
    wire cells_3_saved;
    wire cells_3_upcoming;
    wire cells_3_claiming;
    wire cells_3_placed;
    wire cells_3_on_trial;
    wire cells_3_owned;
    wire cells_3_shrank;
    wire cells_3_empty;
    wire cells_3_open;
    wire cells_3_wide;
    wire cells_4_saved;
    wire cells_4_upcoming;
    wire cells_4_claiming;
    wire cells_4_placed;
    wire cells_4_on_trial;
    wire cells_4_owned;
    wire cells_4_shrank;
    wire cells_4_empty;
    wire cells_4_open;
    wire cells_4_wide;
    wire cells_5_saved;
    wire cells_5_upcoming;
    wire cells_5_claiming;
    wire cells_5_placed;
    wire cells_5_on_trial;
    wire cells_5_owned;
    wire cells_5_shrank;
    wire cells_5_empty;
    wire cells_5_open;
    wire cells_5_wide;
    wire cells_6_saved;
    wire cells_6_upcoming;
    wire cells_6_claiming;
    wire cells_6_placed;
    wire cells_6_on_trial;
    wire cells_6_owned;
    wire cells_6_shrank;
    wire cells_6_empty;
    wire cells_6_open;
    wire cells_6_wide;
    wire cells_7_saved;
    wire cells_7_upcoming;
    wire cells_7_claiming;
    wire cells_7_placed;
    wire cells_7_on_trial;
    wire cells_7_owned;
    wire cells_7_shrank;
    wire cells_7_empty;
    wire cells_7_open;
    wire cells_7_wide;
    wire cells_8_saved;
    wire cells_8_upcoming;
    wire cells_8_claiming;
    wire cells_8_placed;
    wire cells_8_on_trial;
    wire cells_8_owned;
    wire cells_8_shrank;
    wire cells_8_empty;
    wire cells_8_open;
    wire cells_8_wide;
    wire cells_9_saved;
    wire cells_9_upcoming;
    wire cells_9_claiming;
    wire cells_9_placed;
    wire cells_9_on_trial;
    wire cells_9_owned;
    wire cells_9_shrank;
    wire cells_9_empty;
    wire cells_9_open;
    wire cells_9_wide;
    wire cells_10_saved;
    wire cells_10_upcoming;
    wire cells_10_claiming;
    wire cells_10_placed;
    wire cells_10_on_trial;
    wire cells_10_owned;
    wire cells_10_shrank;
    wire cells_10_empty;
    wire cells_10_open;
    wire cells_10_wide;
    wire cells_11_saved;
    wire cells_11_upcoming;
    wire cells_11_claiming;
    wire cells_11_placed;
    wire cells_11_on_trial;
    wire cells_11_owned;
    wire cells_11_shrank;
    wire cells_11_empty;
    wire cells_11_open;
    wire cells_11_wide;
    wire cells_12_saved;
    wire cells_12_upcoming;
    wire cells_12_claiming;
    wire cells_12_placed;
    wire cells_12_on_trial;
    wire cells_12_owned;
    wire cells_12_shrank;
    wire cells_12_empty;
    wire cells_12_open;
    wire cells_12_wide;
    wire cells_13_saved;
    wire cells_13_upcoming;
    wire cells_13_claiming;
    wire cells_13_placed;
    wire cells_13_on_trial;
    wire cells_13_owned;
    wire cells_13_shrank;
    wire cells_13_empty;
    wire cells_13_open;
    wire cells_13_wide;
    wire cells_14_saved;
    wire cells_14_upcoming;
    wire cells_14_claiming;
    wire cells_14_placed;
    wire cells_14_on_trial;
    wire cells_14_owned;
    wire cells_14_shrank;
    wire cells_14_empty;
    wire cells_14_open;
    wire cells_14_wide;
    wire cells_15_saved;
    wire cells_15_upcoming;
    wire cells_15_claiming;
    wire cells_15_placed;
    wire cells_15_on_trial;
    wire cells_15_owned;
    wire cells_15_shrank;
    wire cells_15_empty;
    wire cells_15_open;
    wire cells_15_wide;
    wire cells_16_saved;
    wire cells_16_upcoming;
    wire cells_16_claiming;
    wire cells_16_placed;
    wire cells_16_on_trial;
    wire cells_16_owned;
    wire cells_16_shrank;
    wire cells_16_empty;
    wire cells_16_open;
    wire cells_16_wide;
    wire cells_17_saved;
    wire cells_17_upcoming;
    wire cells_17_claiming;
    wire cells_17_placed;
    wire cells_17_on_trial;
    wire cells_17_owned;
    wire cells_17_shrank;
    wire cells_17_empty;
    wire cells_17_open;
    wire cells_17_wide;
    wire cells_18_saved;
    wire cells_18_upcoming;
    wire cells_18_claiming;
    wire cells_18_placed;
    wire cells_18_on_trial;
    wire cells_18_owned;
    wire cells_18_shrank;
    wire cells_18_empty;
    wire cells_18_open;
    wire cells_18_wide;
    wire cells_19_saved;
    wire cells_19_upcoming;
    wire cells_19_claiming;
    wire cells_19_placed;
    wire cells_19_on_trial;
    wire cells_19_owned;
    wire cells_19_shrank;
    wire cells_19_empty;
    wire cells_19_open;
    wire cells_19_wide;
    wire cells_20_saved;
    wire cells_20_upcoming;
    wire cells_20_claiming;
    wire cells_20_placed;
    wire cells_20_on_trial;
    wire cells_20_owned;
    wire cells_20_shrank;
    wire cells_20_empty;
    wire cells_20_open;
    wire cells_20_wide;
    wire cells_21_saved;
    wire cells_21_upcoming;
    wire cells_21_claiming;
    wire cells_21_placed;
    wire cells_21_on_trial;
    wire cells_21_owned;
    wire cells_21_shrank;
    wire cells_21_empty;
    wire cells_21_open;
    wire cells_21_wide;
    wire cells_22_saved;
    wire cells_22_upcoming;
    wire cells_22_claiming;
    wire cells_22_placed;
    wire cells_22_on_trial;
    wire cells_22_owned;
    wire cells_22_shrank;
    wire cells_22_empty;
    wire cells_22_open;
    wire cells_22_wide;
    wire cells_23_saved;
    wire cells_23_upcoming;
    wire cells_23_claiming;
    wire cells_23_placed;
    wire cells_23_on_trial;
    wire cells_23_owned;
    wire cells_23_shrank;
    wire cells_23_empty;
    wire cells_23_open;
    wire cells_23_wide;
    wire cells_24_saved;
    wire cells_24_upcoming;
    wire cells_24_claiming;
    wire cells_24_placed;
    wire cells_24_on_trial;
    wire cells_24_owned;
    wire cells_24_shrank;
    wire cells_24_empty;
    wire cells_24_open;
    wire cells_24_wide;
    wire cells_25_saved;
    wire cells_25_upcoming;
    wire cells_25_claiming;
    wire cells_25_placed;
    wire cells_25_on_trial;
    wire cells_25_owned;
    wire cells_25_shrank;
    wire cells_25_empty;
    wire cells_25_open;
    wire cells_25_wide;
    wire cells_26_saved;
    wire cells_26_upcoming;
    wire cells_26_claiming;
    wire cells_26_placed;
    wire cells_26_on_trial;
    wire cells_26_owned;
    wire cells_26_shrank;
    wire cells_26_empty;
    wire cells_26_open;
    wire cells_26_wide;
    wire cells_27_saved;
    wire cells_27_upcoming;
    wire cells_27_claiming;
    wire cells_27_placed;
    wire cells_27_on_trial;
    wire cells_27_owned;
    wire cells_27_shrank;
    wire cells_27_empty;
    wire cells_27_open;
    wire cells_27_wide;
    wire cells_28_saved;
    wire cells_28_upcoming;
    wire cells_28_claiming;
    wire cells_28_placed;
    wire cells_28_on_trial;
    wire cells_28_owned;
    wire cells_28_shrank;
    wire cells_28_empty;
    wire cells_28_open;
    wire cells_28_wide;
    wire cells_29_saved;
    wire cells_29_upcoming;
    wire cells_29_claiming;
    wire cells_29_placed;
    wire cells_29_on_trial;
    wire cells_29_owned;
    wire cells_29_shrank;
    wire cells_29_empty;
    wire cells_29_open;
    wire cells_29_wide;
    wire cells_30_saved;
    wire cells_30_upcoming;
    wire cells_30_claiming;
    wire cells_30_placed;
    wire cells_30_on_trial;
    wire cells_30_owned;
    wire cells_30_shrank;
    wire cells_30_empty;
    wire cells_30_open;
    wire cells_30_wide;
    wire cells_31_saved;
    wire cells_31_upcoming;
    wire cells_31_claiming;
    wire cells_31_placed;
    wire cells_31_on_trial;
    wire cells_31_owned;
    wire cells_31_shrank;
    wire cells_31_empty;
    wire cells_31_open;
    wire cells_31_wide;
    wire cells_32_saved;
    wire cells_32_upcoming;
    wire cells_32_claiming;
    wire cells_32_placed;
    wire cells_32_on_trial;
    wire cells_32_owned;
    wire cells_32_shrank;
    wire cells_32_empty;
    wire cells_32_open;
    wire cells_32_wide;
    wire cells_33_saved;
    wire cells_33_upcoming;
    wire cells_33_claiming;
    wire cells_33_placed;
    wire cells_33_on_trial;
    wire cells_33_owned;
    wire cells_33_shrank;
    wire cells_33_empty;
    wire cells_33_open;
    wire cells_33_wide;
    wire cells_34_saved;
    wire cells_34_upcoming;
    wire cells_34_claiming;
    wire cells_34_placed;
    wire cells_34_on_trial;
    wire cells_34_owned;
    wire cells_34_shrank;
    wire cells_34_empty;
    wire cells_34_open;
    wire cells_34_wide;
    wire cells_35_saved;
    wire cells_35_upcoming;
    wire cells_35_claiming;
    wire cells_35_placed;
    wire cells_35_on_trial;
    wire cells_35_owned;
    wire cells_35_shrank;
    wire cells_35_empty;
    wire cells_35_open;
    wire cells_35_wide;
    wire cells_36_saved;
    wire cells_36_upcoming;
    wire cells_36_claiming;
    wire cells_36_placed;
    wire cells_36_on_trial;
    wire cells_36_owned;
    wire cells_36_shrank;
    wire cells_36_empty;
    wire cells_36_open;
    wire cells_36_wide;
    wire cells_37_saved;
    wire cells_37_upcoming;
    wire cells_37_claiming;
    wire cells_37_placed;
    wire cells_37_on_trial;
    wire cells_37_owned;
    wire cells_37_shrank;
    wire cells_37_empty;
    wire cells_37_open;
    wire cells_37_wide;
    wire cells_38_saved;
    wire cells_38_upcoming;
    wire cells_38_claiming;
    wire cells_38_placed;
    wire cells_38_on_trial;
    wire cells_38_owned;
    wire cells_38_shrank;
    wire cells_38_empty;
    wire cells_38_open;
    wire cells_38_wide;
    wire cells_39_saved;
    wire cells_39_upcoming;
    wire cells_39_claiming;
    wire cells_39_placed;
    wire cells_39_on_trial;
    wire cells_39_owned;
    wire cells_39_shrank;
    wire cells_39_empty;
    wire cells_39_open;
    wire cells_39_wide;
    wire cells_40_saved;
    wire cells_40_upcoming;
    wire cells_40_claiming;
    wire cells_40_placed;
    wire cells_40_on_trial;
    wire cells_40_owned;
    wire cells_40_shrank;
    wire cells_40_empty;
    wire cells_40_open;
    wire cells_40_wide;
    wire cells_41_saved;
    wire cells_41_upcoming;
    wire cells_41_claiming;
    wire cells_41_placed;
    wire cells_41_on_trial;
    wire cells_41_owned;
    wire cells_41_shrank;
    wire cells_41_empty;
    wire cells_41_open;
    wire cells_41_wide;
    wire cells_42_saved;
    wire cells_42_upcoming;
    wire cells_42_claiming;
    wire cells_42_placed;
    wire cells_42_on_trial;
    wire cells_42_owned;
    wire cells_42_shrank;
    wire cells_42_empty;
    wire cells_42_open;
    wire cells_42_wide;
    wire cells_43_saved;
    wire cells_43_upcoming;
    wire cells_43_claiming;
    wire cells_43_placed;
    wire cells_43_on_trial;
    wire cells_43_owned;
    wire cells_43_shrank;
    wire cells_43_empty;
    wire cells_43_open;
    wire cells_43_wide;
    wire cells_44_saved;
    wire cells_44_upcoming;
    wire cells_44_claiming;
    wire cells_44_placed;
    wire cells_44_on_trial;
    wire cells_44_owned;
    wire cells_44_shrank;
    wire cells_44_empty;
    wire cells_44_open;
    wire cells_44_wide;
    wire cells_45_saved;
    wire cells_45_upcoming;
    wire cells_45_claiming;
    wire cells_45_placed;
    wire cells_45_on_trial;
    wire cells_45_owned;
    wire cells_45_shrank;
    wire cells_45_empty;
    wire cells_45_open;
    wire cells_45_wide;
    wire cells_46_saved;
    wire cells_46_upcoming;
    wire cells_46_claiming;
    wire cells_46_placed;
    wire cells_46_on_trial;
    wire cells_46_owned;
    wire cells_46_shrank;
    wire cells_46_empty;
    wire cells_46_open;
    wire cells_46_wide;
    wire cells_47_saved;
    wire cells_47_upcoming;
    wire cells_47_claiming;
    wire cells_47_placed;
    wire cells_47_on_trial;
    wire cells_47_owned;
    wire cells_47_shrank;
    wire cells_47_empty;
    wire cells_47_open;
    wire cells_47_wide;
    wire cells_48_saved;
    wire cells_48_upcoming;
    wire cells_48_claiming;
    wire cells_48_placed;
    wire cells_48_on_trial;
    wire cells_48_owned;
    wire cells_48_shrank;
    wire cells_48_empty;
    wire cells_48_open;
    wire cells_48_wide;
    wire cells_49_saved;
    wire cells_49_upcoming;
    wire cells_49_claiming;
    wire cells_49_placed;
    wire cells_49_on_trial;
    wire cells_49_owned;
    wire cells_49_shrank;
    wire cells_49_empty;
    wire cells_49_open;
    wire cells_49_wide;
    wire cells_50_saved;
    wire cells_50_upcoming;
    wire cells_50_claiming;
    wire cells_50_placed;
    wire cells_50_on_trial;
    wire cells_50_owned;
    wire cells_50_shrank;
    wire cells_50_empty;
    wire cells_50_open;
    wire cells_50_wide;
    wire cells_51_saved;
    wire cells_51_upcoming;
    wire cells_51_claiming;
    wire cells_51_placed;
    wire cells_51_on_trial;
    wire cells_51_owned;
    wire cells_51_shrank;
    wire cells_51_empty;
    wire cells_51_open;
    wire cells_51_wide;
    wire cells_52_saved;
    wire cells_52_upcoming;
    wire cells_52_claiming;
    wire cells_52_placed;
    wire cells_52_on_trial;
    wire cells_52_owned;
    wire cells_52_shrank;
    wire cells_52_empty;
    wire cells_52_open;
    wire cells_52_wide;
    wire cells_53_saved;
    wire cells_53_upcoming;
    wire cells_53_claiming;
    wire cells_53_placed;
    wire cells_53_on_trial;
    wire cells_53_owned;
    wire cells_53_shrank;
    wire cells_53_empty;
    wire cells_53_open;
    wire cells_53_wide;
    wire cells_54_saved;
    wire cells_54_upcoming;
    wire cells_54_claiming;
    wire cells_54_placed;
    wire cells_54_on_trial;
    wire cells_54_owned;
    wire cells_54_shrank;
    wire cells_54_empty;
    wire cells_54_open;
    wire cells_54_wide;
    wire cells_55_saved;
    wire cells_55_upcoming;
    wire cells_55_claiming;
    wire cells_55_placed;
    wire cells_55_on_trial;
    wire cells_55_owned;
    wire cells_55_shrank;
    wire cells_55_empty;
    wire cells_55_open;
    wire cells_55_wide;
    wire cells_56_saved;
    wire cells_56_upcoming;
    wire cells_56_claiming;
    wire cells_56_placed;
    wire cells_56_on_trial;
    wire cells_56_owned;
    wire cells_56_shrank;
    wire cells_56_empty;
    wire cells_56_open;
    wire cells_56_wide;
    wire cells_57_saved;
    wire cells_57_upcoming;
    wire cells_57_claiming;
    wire cells_57_placed;
    wire cells_57_on_trial;
    wire cells_57_owned;
    wire cells_57_shrank;
    wire cells_57_empty;
    wire cells_57_open;
    wire cells_57_wide;
    wire cells_58_saved;
    wire cells_58_upcoming;
    wire cells_58_claiming;
    wire cells_58_placed;
    wire cells_58_on_trial;
    wire cells_58_owned;
    wire cells_58_shrank;
    wire cells_58_empty;
    wire cells_58_open;
    wire cells_58_wide;
    wire cells_59_saved;
    wire cells_59_upcoming;
    wire cells_59_claiming;
    wire cells_59_placed;
    wire cells_59_on_trial;
    wire cells_59_owned;
    wire cells_59_shrank;
    wire cells_59_empty;
    wire cells_59_open;
    wire cells_59_wide;
    wire cells_60_saved;
    wire cells_60_upcoming;
    wire cells_60_claiming;
    wire cells_60_placed;
    wire cells_60_on_trial;
    wire cells_60_owned;
    wire cells_60_shrank;
    wire cells_60_empty;
    wire cells_60_open;
    wire cells_60_wide;
    wire cells_61_saved;
    wire cells_61_upcoming;
    wire cells_61_claiming;
    wire cells_61_placed;
    wire cells_61_on_trial;
    wire cells_61_owned;
    wire cells_61_shrank;
    wire cells_61_empty;
    wire cells_61_open;
    wire cells_61_wide;
    wire cells_62_saved;
    wire cells_62_upcoming;
    wire cells_62_claiming;
    wire cells_62_placed;
    wire cells_62_on_trial;
    wire cells_62_owned;
    wire cells_62_shrank;
    wire cells_62_empty;
    wire cells_62_open;
    wire cells_62_wide;
    wire cells_63_saved;
    wire cells_63_upcoming;
    wire cells_63_claiming;
    wire cells_63_placed;
    wire cells_63_on_trial;
    wire cells_63_owned;
    wire cells_63_shrank;
    wire cells_63_empty;
    wire cells_63_open;
    wire cells_63_wide;
    wire cells_64_saved;
    wire cells_64_upcoming;
    wire cells_64_claiming;
    wire cells_64_placed;
    wire cells_64_on_trial;
    wire cells_64_owned;
    wire cells_64_shrank;
    wire cells_64_empty;
    wire cells_64_open;
    wire cells_64_wide;
    wire cells_65_saved;
    wire cells_65_upcoming;
    wire cells_65_claiming;
    wire cells_65_placed;
    wire cells_65_on_trial;
    wire cells_65_owned;
    wire cells_65_shrank;
    wire cells_65_empty;
    wire cells_65_open;
    wire cells_65_wide;
    wire cells_66_saved;
    wire cells_66_upcoming;
    wire cells_66_claiming;
    wire cells_66_placed;
    wire cells_66_on_trial;
    wire cells_66_owned;
    wire cells_66_shrank;
    wire cells_66_empty;
    wire cells_66_open;
    wire cells_66_wide;
    wire cells_67_saved;
    wire cells_67_upcoming;
    wire cells_67_claiming;
    wire cells_67_placed;
    wire cells_67_on_trial;
    wire cells_67_owned;
    wire cells_67_shrank;
    wire cells_67_empty;
    wire cells_67_open;
    wire cells_67_wide;
    wire cells_68_saved;
    wire cells_68_upcoming;
    wire cells_68_claiming;
    wire cells_68_placed;
    wire cells_68_on_trial;
    wire cells_68_owned;
    wire cells_68_shrank;
    wire cells_68_empty;
    wire cells_68_open;
    wire cells_68_wide;
    wire cells_69_saved;
    wire cells_69_upcoming;
    wire cells_69_claiming;
    wire cells_69_placed;
    wire cells_69_on_trial;
    wire cells_69_owned;
    wire cells_69_shrank;
    wire cells_69_empty;
    wire cells_69_open;
    wire cells_69_wide;
    wire cells_70_saved;
    wire cells_70_upcoming;
    wire cells_70_claiming;
    wire cells_70_placed;
    wire cells_70_on_trial;
    wire cells_70_owned;
    wire cells_70_shrank;
    wire cells_70_empty;
    wire cells_70_open;
    wire cells_70_wide;
    wire cells_71_saved;
    wire cells_71_upcoming;
    wire cells_71_claiming;
    wire cells_71_placed;
    wire cells_71_on_trial;
    wire cells_71_owned;
    wire cells_71_shrank;
    wire cells_71_empty;
    wire cells_71_open;
    wire cells_71_wide;
    wire cells_72_saved;
    wire cells_72_upcoming;
    wire cells_72_claiming;
    wire cells_72_placed;
    wire cells_72_on_trial;
    wire cells_72_owned;
    wire cells_72_shrank;
    wire cells_72_empty;
    wire cells_72_open;
    wire cells_72_wide;
    wire cells_73_saved;
    wire cells_73_upcoming;
    wire cells_73_claiming;
    wire cells_73_placed;
    wire cells_73_on_trial;
    wire cells_73_owned;
    wire cells_73_shrank;
    wire cells_73_empty;
    wire cells_73_open;
    wire cells_73_wide;
    wire cells_74_saved;
    wire cells_74_upcoming;
    wire cells_74_claiming;
    wire cells_74_placed;
    wire cells_74_on_trial;
    wire cells_74_owned;
    wire cells_74_shrank;
    wire cells_74_empty;
    wire cells_74_open;
    wire cells_74_wide;
    wire cells_75_saved;
    wire cells_75_upcoming;
    wire cells_75_claiming;
    wire cells_75_placed;
    wire cells_75_on_trial;
    wire cells_75_owned;
    wire cells_75_shrank;
    wire cells_75_empty;
    wire cells_75_open;
    wire cells_75_wide;
    wire cells_76_saved;
    wire cells_76_upcoming;
    wire cells_76_claiming;
    wire cells_76_placed;
    wire cells_76_on_trial;
    wire cells_76_owned;
    wire cells_76_shrank;
    wire cells_76_empty;
    wire cells_76_open;
    wire cells_76_wide;
    wire cells_77_saved;
    wire cells_77_upcoming;
    wire cells_77_claiming;
    wire cells_77_placed;
    wire cells_77_on_trial;
    wire cells_77_owned;
    wire cells_77_shrank;
    wire cells_77_empty;
    wire cells_77_open;
    wire cells_77_wide;
    wire cells_78_saved;
    wire cells_78_upcoming;
    wire cells_78_claiming;
    wire cells_78_placed;
    wire cells_78_on_trial;
    wire cells_78_owned;
    wire cells_78_shrank;
    wire cells_78_empty;
    wire cells_78_open;
    wire cells_78_wide;
    wire cells_79_saved;
    wire cells_79_upcoming;
    wire cells_79_claiming;
    wire cells_79_placed;
    wire cells_79_on_trial;
    wire cells_79_owned;
    wire cells_79_shrank;
    wire cells_79_empty;
    wire cells_79_open;
    wire cells_79_wide;
    wire cells_80_saved;
    wire cells_80_upcoming;
    wire cells_80_claiming;
    wire cells_80_placed;
    wire cells_80_on_trial;
    wire cells_80_owned;
    wire cells_80_shrank;
    wire cells_80_empty;
    wire cells_80_open;
    wire cells_80_wide;
    wire segments_0_claimed;
    wire segments_0_full;
    wire segments_1_claimed;
    wire segments_1_full;
    wire segments_2_claimed;
    wire segments_2_full;
    wire segments_3_claimed;
    wire segments_3_full;
    wire segments_4_claimed;
    wire segments_4_full;
    wire segments_5_claimed;
    wire segments_5_full;
    wire segments_6_claimed;
    wire segments_6_full;
    wire segments_7_claimed;
    wire segments_7_full;
    wire segments_8_claimed;
    wire segments_8_full;
    wire segments_9_claimed;
    wire segments_9_full;
    wire segments_10_claimed;
    wire segments_10_full;
    wire segments_11_claimed;
    wire segments_11_full;
    wire segments_12_claimed;
    wire segments_12_full;
    wire segments_13_claimed;
    wire segments_13_full;
    wire segments_14_claimed;
    wire segments_14_full;
    wire segments_15_claimed;
    wire segments_15_full;
    wire segments_16_claimed;
    wire segments_16_full;
    wire segments_17_claimed;
    wire segments_17_full;
    wire segments_18_claimed;
    wire segments_18_full;
    wire segments_19_claimed;
    wire segments_19_full;
    wire segments_20_claimed;
    wire segments_20_full;
    wire segments_21_claimed;
    wire segments_21_full;
    wire segments_22_claimed;
    wire segments_22_full;
    wire segments_23_claimed;
    wire segments_23_full;
    wire segments_24_claimed;
    wire segments_24_full;
    wire segments_25_claimed;
    wire segments_25_full;
    wire segments_26_claimed;
    wire segments_26_full;
    wire segments_27_claimed;
    wire segments_27_full;
    wire segments_28_claimed;
    wire segments_28_full;
    wire segments_29_claimed;
    wire segments_29_full;
    wire segments_30_claimed;
    wire segments_30_full;
    wire segments_31_claimed;
    wire segments_31_full;
    wire segments_32_claimed;
    wire segments_32_full;
    wire segments_33_claimed;
    wire segments_33_full;
    wire segments_34_claimed;
    wire segments_34_full;
    wire segments_35_claimed;
    wire segments_35_full;
    wire segments_36_claimed;
    wire segments_36_full;
    wire segments_37_claimed;
    wire segments_37_full;
    wire segments_38_claimed;
    wire segments_38_full;
    wire segments_39_claimed;
    wire segments_39_full;
    wire segments_40_claimed;
    wire segments_40_full;
    wire segments_41_claimed;
    wire segments_41_full;
    wire segments_42_claimed;
    wire segments_42_full;
    wire segments_43_claimed;
    wire segments_43_full;
    wire segments_44_claimed;
    wire segments_44_full;
    wire segments_45_claimed;
    wire segments_45_full;
    wire segments_46_claimed;
    wire segments_46_full;
    wire segments_47_claimed;
    wire segments_47_full;
    wire segments_48_claimed;
    wire segments_48_full;
    wire segments_49_claimed;
    wire segments_49_full;
    wire segments_50_claimed;
    wire segments_50_full;
    wire segments_51_claimed;
    wire segments_51_full;
    wire segments_52_claimed;
    wire segments_52_full;
    wire segments_53_claimed;
    wire segments_53_full;
    reg cursor_0_d;
    wire cursor_0_q;
    reg cursor_1_d;
    wire cursor_1_q;
    reg cursor_2_d;
    wire cursor_2_q;
    reg cursor_3_d;
    wire cursor_3_q;
    reg cursor_4_d;
    wire cursor_4_q;
    reg cursor_5_d;
    wire cursor_5_q;
    reg cursor_6_d;
    wire cursor_6_q;
    reg cursor_7_d;
    wire cursor_7_q;
    reg cursor_8_d;
    wire cursor_8_q;
    reg cursor_9_d;
    wire cursor_9_q;
    reg cursor_10_d;
    wire cursor_10_q;
    reg cursor_11_d;
    wire cursor_11_q;
    reg cursor_12_d;
    wire cursor_12_q;
    reg cursor_13_d;
    wire cursor_13_q;
    reg cursor_14_d;
    wire cursor_14_q;
    reg cursor_15_d;
    wire cursor_15_q;
    reg cursor_16_d;
    wire cursor_16_q;
    reg cursor_17_d;
    wire cursor_17_q;
    reg cursor_18_d;
    wire cursor_18_q;
    reg cursor_19_d;
    wire cursor_19_q;
    reg cursor_20_d;
    wire cursor_20_q;
    reg cursor_21_d;
    wire cursor_21_q;
    reg cursor_22_d;
    wire cursor_22_q;
    reg cursor_23_d;
    wire cursor_23_q;
    reg cursor_24_d;
    wire cursor_24_q;
    reg cursor_25_d;
    wire cursor_25_q;
    reg cursor_26_d;
    wire cursor_26_q;
    reg cursor_27_d;
    wire cursor_27_q;
    reg cursor_28_d;
    wire cursor_28_q;
    reg cursor_29_d;
    wire cursor_29_q;
    reg cursor_30_d;
    wire cursor_30_q;
    reg cursor_31_d;
    wire cursor_31_q;
    reg cursor_32_d;
    wire cursor_32_q;
    reg cursor_33_d;
    wire cursor_33_q;
    reg cursor_34_d;
    wire cursor_34_q;
    reg cursor_35_d;
    wire cursor_35_q;
    reg cursor_36_d;
    wire cursor_36_q;
    reg cursor_37_d;
    wire cursor_37_q;
    reg cursor_38_d;
    wire cursor_38_q;
    reg cursor_39_d;
    wire cursor_39_q;
    reg cursor_40_d;
    wire cursor_40_q;
    reg cursor_41_d;
    wire cursor_41_q;
    reg cursor_42_d;
    wire cursor_42_q;
    reg cursor_43_d;
    wire cursor_43_q;
    reg cursor_44_d;
    wire cursor_44_q;
    reg cursor_45_d;
    wire cursor_45_q;
    reg cursor_46_d;
    wire cursor_46_q;
    reg cursor_47_d;
    wire cursor_47_q;
    reg cursor_48_d;
    wire cursor_48_q;
    reg cursor_49_d;
    wire cursor_49_q;
    reg cursor_50_d;
    wire cursor_50_q;
    reg cursor_51_d;
    wire cursor_51_q;
    reg cursor_52_d;
    wire cursor_52_q;
    reg cursor_53_d;
    wire cursor_53_q;
    reg cursor_54_d;
    wire cursor_54_q;
    reg cursor_55_d;
    wire cursor_55_q;
    reg cursor_56_d;
    wire cursor_56_q;
    reg cursor_57_d;
    wire cursor_57_q;
    reg cursor_58_d;
    wire cursor_58_q;
    reg cursor_59_d;
    wire cursor_59_q;
    reg cursor_60_d;
    wire cursor_60_q;
    reg cursor_61_d;
    wire cursor_61_q;
    reg cursor_62_d;
    wire cursor_62_q;
    reg cursor_63_d;
    wire cursor_63_q;
    reg cursor_64_d;
    wire cursor_64_q;
    reg cursor_65_d;
    wire cursor_65_q;
    reg cursor_66_d;
    wire cursor_66_q;
    reg cursor_67_d;
    wire cursor_67_q;
    reg cursor_68_d;
    wire cursor_68_q;
    reg cursor_69_d;
    wire cursor_69_q;
    reg cursor_70_d;
    wire cursor_70_q;
    reg cursor_71_d;
    wire cursor_71_q;
    reg cursor_72_d;
    wire cursor_72_q;
    reg cursor_73_d;
    wire cursor_73_q;
    reg cursor_74_d;
    wire cursor_74_q;
    reg cursor_75_d;
    wire cursor_75_q;
    reg cursor_76_d;
    wire cursor_76_q;
    reg cursor_77_d;
    wire cursor_77_q;
    reg cursor_78_d;
    wire cursor_78_q;
    reg cursor_79_d;
    wire cursor_79_q;
    reg cursor_80_d;
    wire cursor_80_q;
    reg hit_d;
    wire hit_q;
    reg peeked_d;
    wire peeked_q;
    wire claims_claimed_0;
    wire claims_claimed_1;
    wire claims_claimed_2;
    wire claims_claimed_3;
    wire claims_claimed_4;
    wire claims_claimed_5;
    wire claims_claimed_6;
    wire claims_claimed_7;
    wire claims_claimed_8;
    wire claims_claimed_9;
    wire claims_claimed_10;
    wire claims_claimed_11;
    wire claims_claimed_12;
    wire claims_claimed_13;
    wire claims_claimed_14;
    wire claims_claimed_15;
    wire claims_claimed_16;
    wire claims_claimed_17;
    wire claims_claimed_18;
    wire claims_claimed_19;
    wire claims_claimed_20;
    wire claims_claimed_21;
    wire claims_claimed_22;
    wire claims_claimed_23;
    wire claims_claimed_24;
    wire claims_claimed_25;
    wire claims_claimed_26;
    wire claims_claimed_27;
    wire claims_claimed_28;
    wire claims_claimed_29;
    wire claims_claimed_30;
    wire claims_claimed_31;
    wire claims_claimed_32;
    wire claims_claimed_33;
    wire claims_claimed_34;
    wire claims_claimed_35;
    wire claims_claimed_36;
    wire claims_claimed_37;
    wire claims_claimed_38;
    wire claims_claimed_39;
    wire claims_claimed_40;
    wire claims_claimed_41;
    wire claims_claimed_42;
    wire claims_claimed_43;
    wire claims_claimed_44;
    wire claims_claimed_45;
    wire claims_claimed_46;
    wire claims_claimed_47;
    wire claims_claimed_48;
    wire claims_claimed_49;
    wire claims_claimed_50;
    wire claims_claimed_51;
    wire claims_claimed_52;
    wire claims_claimed_53;
    wire claims_locked_0;
    wire claims_locked_1;
    wire claims_locked_2;
    wire claims_locked_3;
    wire claims_locked_4;
    wire claims_locked_5;
    wire claims_locked_6;
    wire claims_locked_7;
    wire claims_locked_8;
    wire claims_locked_9;
    wire claims_locked_10;
    wire claims_locked_11;
    wire claims_locked_12;
    wire claims_locked_13;
    wire claims_locked_14;
    wire claims_locked_15;
    wire claims_locked_16;
    wire claims_locked_17;
    wire claims_locked_18;
    wire claims_locked_19;
    wire claims_locked_20;
    wire claims_locked_21;
    wire claims_locked_22;
    wire claims_locked_23;
    wire claims_locked_24;
    wire claims_locked_25;
    wire claims_locked_26;
    wire claims_locked_27;
    wire claims_locked_28;
    wire claims_locked_29;
    wire claims_locked_30;
    wire claims_locked_31;
    wire claims_locked_32;
    wire claims_locked_33;
    wire claims_locked_34;
    wire claims_locked_35;
    wire claims_locked_36;
    wire claims_locked_37;
    wire claims_locked_38;
    wire claims_locked_39;
    wire claims_locked_40;
    wire claims_locked_41;
    wire claims_locked_42;
    wire claims_locked_43;
    wire claims_locked_44;
    wire claims_locked_45;
    wire claims_locked_46;
    wire claims_locked_47;
    wire claims_locked_48;
    wire claims_locked_49;
    wire claims_locked_50;
    wire claims_locked_51;
    wire claims_locked_52;
    wire claims_locked_53;
    wire forces_forced_0;
    wire forces_forced_1;
    wire forces_forced_2;
    wire forces_forced_3;
    wire forces_forced_4;
    wire forces_forced_5;
    wire forces_forced_6;
    wire forces_forced_7;
    wire forces_forced_8;
    wire forces_forced_9;
    wire forces_forced_10;
    wire forces_forced_11;
    wire forces_forced_12;
    wire forces_forced_13;
    wire forces_forced_14;
    wire forces_forced_15;
    wire forces_forced_16;
    wire forces_forced_17;
    wire forces_forced_18;
    wire forces_forced_19;
    wire forces_forced_20;
    wire forces_forced_21;
    wire forces_forced_22;
    wire forces_forced_23;
    wire forces_forced_24;
    wire forces_forced_25;
    wire forces_forced_26;
    wire forces_forced_27;
    wire forces_forced_28;
    wire forces_forced_29;
    wire forces_forced_30;
    wire forces_forced_31;
    wire forces_forced_32;
    wire forces_forced_33;
    wire forces_forced_34;
    wire forces_forced_35;
    wire forces_forced_36;
    wire forces_forced_37;
    wire forces_forced_38;
    wire forces_forced_39;
    wire forces_forced_40;
    wire forces_forced_41;
    wire forces_forced_42;
    wire forces_forced_43;
    wire forces_forced_44;
    wire forces_forced_45;
    wire forces_forced_46;
    wire forces_forced_47;
    wire forces_forced_48;
    wire forces_forced_49;
    wire forces_forced_50;
    wire forces_forced_51;
    wire forces_forced_52;
    wire forces_forced_53;
    wire forces_forced_54;
    wire forces_forced_55;
    wire forces_forced_56;
    wire forces_forced_57;
    wire forces_forced_58;
    wire forces_forced_59;
    wire forces_forced_60;
    wire forces_forced_61;
    wire forces_forced_62;
    wire forces_forced_63;
    wire forces_forced_64;
    wire forces_forced_65;
    wire forces_forced_66;
    wire forces_forced_67;
    wire forces_forced_68;
    wire forces_forced_69;
    wire forces_forced_70;
    wire forces_forced_71;
    wire forces_forced_72;
    wire forces_forced_73;
    wire forces_forced_74;
    wire forces_forced_75;
    wire forces_forced_76;
    wire forces_forced_77;
    wire forces_forced_78;
    wire forces_forced_79;
    wire forces_forced_80;
    wire rules_kept_0;
    wire rules_kept_1;
    wire rules_kept_2;
    wire rules_kept_3;
    wire rules_kept_4;
    wire rules_kept_5;
    wire rules_kept_6;
    wire rules_kept_7;
    wire rules_kept_8;
    wire rules_kept_9;
    wire rules_kept_10;
    wire rules_kept_11;
    wire rules_kept_12;
    wire rules_kept_13;
    wire rules_kept_14;
    wire rules_kept_15;
    wire rules_kept_16;
    wire rules_kept_17;
    wire rules_kept_18;
    wire rules_kept_19;
    wire rules_kept_20;
    wire rules_kept_21;
    wire rules_kept_22;
    wire rules_kept_23;
    wire rules_kept_24;
    wire rules_kept_25;
    wire rules_kept_26;
    wire rules_kept_27;
    wire rules_kept_28;
    wire rules_kept_29;
    wire rules_kept_30;
    wire rules_kept_31;
    wire rules_kept_32;
    wire rules_kept_33;
    wire rules_kept_34;
    wire rules_kept_35;
    wire rules_kept_36;
    wire rules_kept_37;
    wire rules_kept_38;
    wire rules_kept_39;
    wire rules_kept_40;
    wire rules_kept_41;
    wire rules_kept_42;
    wire rules_kept_43;
    wire rules_kept_44;
    wire rules_kept_45;
    wire rules_kept_46;
    wire rules_kept_47;
    wire rules_kept_48;
    wire rules_kept_49;
    wire rules_kept_50;
    wire rules_kept_51;
    wire rules_kept_52;
    wire rules_kept_53;
    wire rules_kept_54;
    wire rules_kept_55;
    wire rules_kept_56;
    wire rules_kept_57;
    wire rules_kept_58;
    wire rules_kept_59;
    wire rules_kept_60;
    wire rules_kept_61;
    wire rules_kept_62;
    wire rules_kept_63;
    wire rules_kept_64;
    wire rules_kept_65;
    wire rules_kept_66;
    wire rules_kept_67;
    wire rules_kept_68;
    wire rules_kept_69;
    wire rules_kept_70;
    wire rules_kept_71;
    wire rules_kept_72;
    wire rules_kept_73;
    wire rules_kept_74;
    wire rules_kept_75;
    wire rules_kept_76;
    wire rules_kept_77;
    wire rules_kept_78;
    wire rules_kept_79;
    wire rules_kept_80;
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
    wire stack_read_data_0;
    wire stack_read_data_1;
    wire stack_read_data_2;
    wire stack_read_data_3;
    wire stack_read_data_4;
    wire stack_read_data_5;
    wire stack_read_data_6;
    wire stack_read_data_7;
    wire stack_read_data_8;
    wire stack_read_data_9;
    wire stack_read_data_10;
    wire stack_read_data_11;
    wire stack_read_data_12;
    wire stack_read_data_13;
    wire stack_read_data_14;
    wire stack_read_data_15;
    wire stack_read_data_16;
    wire stack_read_data_17;
    wire stack_read_data_18;
    wire stack_read_data_19;
    wire stack_read_data_20;
    wire stack_read_data_21;
    wire stack_read_data_22;
    wire stack_read_data_23;
    wire stack_read_data_24;
    wire stack_read_data_25;
    wire stack_read_data_26;
    wire stack_read_data_27;
    wire stack_read_data_28;
    wire stack_read_data_29;
    wire stack_read_data_30;
    wire stack_read_data_31;
    wire stack_read_data_32;
    wire stack_read_data_33;
    wire stack_read_data_34;
    wire stack_read_data_35;
    wire stack_read_data_36;
    wire stack_read_data_37;
    wire stack_read_data_38;
    wire stack_read_data_39;
    wire stack_read_data_40;
    wire stack_read_data_41;
    wire stack_read_data_42;
    wire stack_read_data_43;
    wire stack_read_data_44;
    wire stack_read_data_45;
    wire stack_read_data_46;
    wire stack_read_data_47;
    wire stack_read_data_48;
    wire stack_read_data_49;
    wire stack_read_data_50;
    wire stack_read_data_51;
    wire stack_read_data_52;
    wire stack_read_data_53;
    wire stack_read_data_54;
    wire stack_read_data_55;
    wire stack_read_data_56;
    wire stack_read_data_57;
    wire stack_read_data_58;
    wire stack_read_data_59;
    wire stack_read_data_60;
    wire stack_read_data_61;
    wire stack_read_data_62;
    wire stack_read_data_63;
    wire stack_read_data_64;
    wire stack_read_data_65;
    wire stack_read_data_66;
    wire stack_read_data_67;
    wire stack_read_data_68;
    wire stack_read_data_69;
    wire stack_read_data_70;
    wire stack_read_data_71;
    wire stack_read_data_72;
    wire stack_read_data_73;
    wire stack_read_data_74;
    wire stack_read_data_75;
    wire stack_read_data_76;
    wire stack_read_data_77;
    wire stack_read_data_78;
    wire stack_read_data_79;
    wire stack_read_data_80;

    // Local signals
    reg behind;
    reg hitting;

    // Sub module instances
    sudoku_core_cells cells_0(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_0_q),
        .restored(stack_read_data_0),
        .saved(cells_0_saved),
        .upcoming(cells_0_upcoming),
        .claiming(cells_0_claiming),
        .placed(cells_0_placed),
        .on_trial(cells_0_on_trial),
        .forced(forces_forced_0),
        .owned(cells_0_owned),
        .kept(rules_kept_0),
        .shrank(cells_0_shrank),
        .empty(cells_0_empty),
        .open(cells_0_open),
        .wide(cells_0_wide)
    );
    sudoku_core_cells cells_1(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_1_q),
        .restored(stack_read_data_1),
        .saved(cells_1_saved),
        .upcoming(cells_1_upcoming),
        .claiming(cells_1_claiming),
        .placed(cells_1_placed),
        .on_trial(cells_1_on_trial),
        .forced(forces_forced_1),
        .owned(cells_1_owned),
        .kept(rules_kept_1),
        .shrank(cells_1_shrank),
        .empty(cells_1_empty),
        .open(cells_1_open),
        .wide(cells_1_wide)
    );
    sudoku_core_cells cells_2(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_2_q),
        .restored(stack_read_data_2),
        .saved(cells_2_saved),
        .upcoming(cells_2_upcoming),
        .claiming(cells_2_claiming),
        .placed(cells_2_placed),
        .on_trial(cells_2_on_trial),
        .forced(forces_forced_2),
        .owned(cells_2_owned),
        .kept(rules_kept_2),
        .shrank(cells_2_shrank),
        .empty(cells_2_empty),
        .open(cells_2_open),
        .wide(cells_2_wide)
    );
    sudoku_core_cells cells_3(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_3_q),
        .restored(stack_read_data_3),
        .saved(cells_3_saved),
        .upcoming(cells_3_upcoming),
        .claiming(cells_3_claiming),
        .placed(cells_3_placed),
        .on_trial(cells_3_on_trial),
        .forced(forces_forced_3),
        .owned(cells_3_owned),
        .kept(rules_kept_3),
        .shrank(cells_3_shrank),
        .empty(cells_3_empty),
        .open(cells_3_open),
        .wide(cells_3_wide)
    );
    sudoku_core_cells cells_4(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_4_q),
        .restored(stack_read_data_4),
        .saved(cells_4_saved),
        .upcoming(cells_4_upcoming),
        .claiming(cells_4_claiming),
        .placed(cells_4_placed),
        .on_trial(cells_4_on_trial),
        .forced(forces_forced_4),
        .owned(cells_4_owned),
        .kept(rules_kept_4),
        .shrank(cells_4_shrank),
        .empty(cells_4_empty),
        .open(cells_4_open),
        .wide(cells_4_wide)
    );
    sudoku_core_cells cells_5(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_5_q),
        .restored(stack_read_data_5),
        .saved(cells_5_saved),
        .upcoming(cells_5_upcoming),
        .claiming(cells_5_claiming),
        .placed(cells_5_placed),
        .on_trial(cells_5_on_trial),
        .forced(forces_forced_5),
        .owned(cells_5_owned),
        .kept(rules_kept_5),
        .shrank(cells_5_shrank),
        .empty(cells_5_empty),
        .open(cells_5_open),
        .wide(cells_5_wide)
    );
    sudoku_core_cells cells_6(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_6_q),
        .restored(stack_read_data_6),
        .saved(cells_6_saved),
        .upcoming(cells_6_upcoming),
        .claiming(cells_6_claiming),
        .placed(cells_6_placed),
        .on_trial(cells_6_on_trial),
        .forced(forces_forced_6),
        .owned(cells_6_owned),
        .kept(rules_kept_6),
        .shrank(cells_6_shrank),
        .empty(cells_6_empty),
        .open(cells_6_open),
        .wide(cells_6_wide)
    );
    sudoku_core_cells cells_7(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_7_q),
        .restored(stack_read_data_7),
        .saved(cells_7_saved),
        .upcoming(cells_7_upcoming),
        .claiming(cells_7_claiming),
        .placed(cells_7_placed),
        .on_trial(cells_7_on_trial),
        .forced(forces_forced_7),
        .owned(cells_7_owned),
        .kept(rules_kept_7),
        .shrank(cells_7_shrank),
        .empty(cells_7_empty),
        .open(cells_7_open),
        .wide(cells_7_wide)
    );
    sudoku_core_cells cells_8(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_8_q),
        .restored(stack_read_data_8),
        .saved(cells_8_saved),
        .upcoming(cells_8_upcoming),
        .claiming(cells_8_claiming),
        .placed(cells_8_placed),
        .on_trial(cells_8_on_trial),
        .forced(forces_forced_8),
        .owned(cells_8_owned),
        .kept(rules_kept_8),
        .shrank(cells_8_shrank),
        .empty(cells_8_empty),
        .open(cells_8_open),
        .wide(cells_8_wide)
    );
    sudoku_core_cells cells_9(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_9_q),
        .restored(stack_read_data_9),
        .saved(cells_9_saved),
        .upcoming(cells_9_upcoming),
        .claiming(cells_9_claiming),
        .placed(cells_9_placed),
        .on_trial(cells_9_on_trial),
        .forced(forces_forced_9),
        .owned(cells_9_owned),
        .kept(rules_kept_9),
        .shrank(cells_9_shrank),
        .empty(cells_9_empty),
        .open(cells_9_open),
        .wide(cells_9_wide)
    );
    sudoku_core_cells cells_10(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_10_q),
        .restored(stack_read_data_10),
        .saved(cells_10_saved),
        .upcoming(cells_10_upcoming),
        .claiming(cells_10_claiming),
        .placed(cells_10_placed),
        .on_trial(cells_10_on_trial),
        .forced(forces_forced_10),
        .owned(cells_10_owned),
        .kept(rules_kept_10),
        .shrank(cells_10_shrank),
        .empty(cells_10_empty),
        .open(cells_10_open),
        .wide(cells_10_wide)
    );
    sudoku_core_cells cells_11(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_11_q),
        .restored(stack_read_data_11),
        .saved(cells_11_saved),
        .upcoming(cells_11_upcoming),
        .claiming(cells_11_claiming),
        .placed(cells_11_placed),
        .on_trial(cells_11_on_trial),
        .forced(forces_forced_11),
        .owned(cells_11_owned),
        .kept(rules_kept_11),
        .shrank(cells_11_shrank),
        .empty(cells_11_empty),
        .open(cells_11_open),
        .wide(cells_11_wide)
    );
    sudoku_core_cells cells_12(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_12_q),
        .restored(stack_read_data_12),
        .saved(cells_12_saved),
        .upcoming(cells_12_upcoming),
        .claiming(cells_12_claiming),
        .placed(cells_12_placed),
        .on_trial(cells_12_on_trial),
        .forced(forces_forced_12),
        .owned(cells_12_owned),
        .kept(rules_kept_12),
        .shrank(cells_12_shrank),
        .empty(cells_12_empty),
        .open(cells_12_open),
        .wide(cells_12_wide)
    );
    sudoku_core_cells cells_13(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_13_q),
        .restored(stack_read_data_13),
        .saved(cells_13_saved),
        .upcoming(cells_13_upcoming),
        .claiming(cells_13_claiming),
        .placed(cells_13_placed),
        .on_trial(cells_13_on_trial),
        .forced(forces_forced_13),
        .owned(cells_13_owned),
        .kept(rules_kept_13),
        .shrank(cells_13_shrank),
        .empty(cells_13_empty),
        .open(cells_13_open),
        .wide(cells_13_wide)
    );
    sudoku_core_cells cells_14(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_14_q),
        .restored(stack_read_data_14),
        .saved(cells_14_saved),
        .upcoming(cells_14_upcoming),
        .claiming(cells_14_claiming),
        .placed(cells_14_placed),
        .on_trial(cells_14_on_trial),
        .forced(forces_forced_14),
        .owned(cells_14_owned),
        .kept(rules_kept_14),
        .shrank(cells_14_shrank),
        .empty(cells_14_empty),
        .open(cells_14_open),
        .wide(cells_14_wide)
    );
    sudoku_core_cells cells_15(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_15_q),
        .restored(stack_read_data_15),
        .saved(cells_15_saved),
        .upcoming(cells_15_upcoming),
        .claiming(cells_15_claiming),
        .placed(cells_15_placed),
        .on_trial(cells_15_on_trial),
        .forced(forces_forced_15),
        .owned(cells_15_owned),
        .kept(rules_kept_15),
        .shrank(cells_15_shrank),
        .empty(cells_15_empty),
        .open(cells_15_open),
        .wide(cells_15_wide)
    );
    sudoku_core_cells cells_16(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_16_q),
        .restored(stack_read_data_16),
        .saved(cells_16_saved),
        .upcoming(cells_16_upcoming),
        .claiming(cells_16_claiming),
        .placed(cells_16_placed),
        .on_trial(cells_16_on_trial),
        .forced(forces_forced_16),
        .owned(cells_16_owned),
        .kept(rules_kept_16),
        .shrank(cells_16_shrank),
        .empty(cells_16_empty),
        .open(cells_16_open),
        .wide(cells_16_wide)
    );
    sudoku_core_cells cells_17(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_17_q),
        .restored(stack_read_data_17),
        .saved(cells_17_saved),
        .upcoming(cells_17_upcoming),
        .claiming(cells_17_claiming),
        .placed(cells_17_placed),
        .on_trial(cells_17_on_trial),
        .forced(forces_forced_17),
        .owned(cells_17_owned),
        .kept(rules_kept_17),
        .shrank(cells_17_shrank),
        .empty(cells_17_empty),
        .open(cells_17_open),
        .wide(cells_17_wide)
    );
    sudoku_core_cells cells_18(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_18_q),
        .restored(stack_read_data_18),
        .saved(cells_18_saved),
        .upcoming(cells_18_upcoming),
        .claiming(cells_18_claiming),
        .placed(cells_18_placed),
        .on_trial(cells_18_on_trial),
        .forced(forces_forced_18),
        .owned(cells_18_owned),
        .kept(rules_kept_18),
        .shrank(cells_18_shrank),
        .empty(cells_18_empty),
        .open(cells_18_open),
        .wide(cells_18_wide)
    );
    sudoku_core_cells cells_19(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_19_q),
        .restored(stack_read_data_19),
        .saved(cells_19_saved),
        .upcoming(cells_19_upcoming),
        .claiming(cells_19_claiming),
        .placed(cells_19_placed),
        .on_trial(cells_19_on_trial),
        .forced(forces_forced_19),
        .owned(cells_19_owned),
        .kept(rules_kept_19),
        .shrank(cells_19_shrank),
        .empty(cells_19_empty),
        .open(cells_19_open),
        .wide(cells_19_wide)
    );
    sudoku_core_cells cells_20(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_20_q),
        .restored(stack_read_data_20),
        .saved(cells_20_saved),
        .upcoming(cells_20_upcoming),
        .claiming(cells_20_claiming),
        .placed(cells_20_placed),
        .on_trial(cells_20_on_trial),
        .forced(forces_forced_20),
        .owned(cells_20_owned),
        .kept(rules_kept_20),
        .shrank(cells_20_shrank),
        .empty(cells_20_empty),
        .open(cells_20_open),
        .wide(cells_20_wide)
    );
    sudoku_core_cells cells_21(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_21_q),
        .restored(stack_read_data_21),
        .saved(cells_21_saved),
        .upcoming(cells_21_upcoming),
        .claiming(cells_21_claiming),
        .placed(cells_21_placed),
        .on_trial(cells_21_on_trial),
        .forced(forces_forced_21),
        .owned(cells_21_owned),
        .kept(rules_kept_21),
        .shrank(cells_21_shrank),
        .empty(cells_21_empty),
        .open(cells_21_open),
        .wide(cells_21_wide)
    );
    sudoku_core_cells cells_22(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_22_q),
        .restored(stack_read_data_22),
        .saved(cells_22_saved),
        .upcoming(cells_22_upcoming),
        .claiming(cells_22_claiming),
        .placed(cells_22_placed),
        .on_trial(cells_22_on_trial),
        .forced(forces_forced_22),
        .owned(cells_22_owned),
        .kept(rules_kept_22),
        .shrank(cells_22_shrank),
        .empty(cells_22_empty),
        .open(cells_22_open),
        .wide(cells_22_wide)
    );
    sudoku_core_cells cells_23(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_23_q),
        .restored(stack_read_data_23),
        .saved(cells_23_saved),
        .upcoming(cells_23_upcoming),
        .claiming(cells_23_claiming),
        .placed(cells_23_placed),
        .on_trial(cells_23_on_trial),
        .forced(forces_forced_23),
        .owned(cells_23_owned),
        .kept(rules_kept_23),
        .shrank(cells_23_shrank),
        .empty(cells_23_empty),
        .open(cells_23_open),
        .wide(cells_23_wide)
    );
    sudoku_core_cells cells_24(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_24_q),
        .restored(stack_read_data_24),
        .saved(cells_24_saved),
        .upcoming(cells_24_upcoming),
        .claiming(cells_24_claiming),
        .placed(cells_24_placed),
        .on_trial(cells_24_on_trial),
        .forced(forces_forced_24),
        .owned(cells_24_owned),
        .kept(rules_kept_24),
        .shrank(cells_24_shrank),
        .empty(cells_24_empty),
        .open(cells_24_open),
        .wide(cells_24_wide)
    );
    sudoku_core_cells cells_25(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_25_q),
        .restored(stack_read_data_25),
        .saved(cells_25_saved),
        .upcoming(cells_25_upcoming),
        .claiming(cells_25_claiming),
        .placed(cells_25_placed),
        .on_trial(cells_25_on_trial),
        .forced(forces_forced_25),
        .owned(cells_25_owned),
        .kept(rules_kept_25),
        .shrank(cells_25_shrank),
        .empty(cells_25_empty),
        .open(cells_25_open),
        .wide(cells_25_wide)
    );
    sudoku_core_cells cells_26(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_26_q),
        .restored(stack_read_data_26),
        .saved(cells_26_saved),
        .upcoming(cells_26_upcoming),
        .claiming(cells_26_claiming),
        .placed(cells_26_placed),
        .on_trial(cells_26_on_trial),
        .forced(forces_forced_26),
        .owned(cells_26_owned),
        .kept(rules_kept_26),
        .shrank(cells_26_shrank),
        .empty(cells_26_empty),
        .open(cells_26_open),
        .wide(cells_26_wide)
    );
    sudoku_core_cells cells_27(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_27_q),
        .restored(stack_read_data_27),
        .saved(cells_27_saved),
        .upcoming(cells_27_upcoming),
        .claiming(cells_27_claiming),
        .placed(cells_27_placed),
        .on_trial(cells_27_on_trial),
        .forced(forces_forced_27),
        .owned(cells_27_owned),
        .kept(rules_kept_27),
        .shrank(cells_27_shrank),
        .empty(cells_27_empty),
        .open(cells_27_open),
        .wide(cells_27_wide)
    );
    sudoku_core_cells cells_28(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_28_q),
        .restored(stack_read_data_28),
        .saved(cells_28_saved),
        .upcoming(cells_28_upcoming),
        .claiming(cells_28_claiming),
        .placed(cells_28_placed),
        .on_trial(cells_28_on_trial),
        .forced(forces_forced_28),
        .owned(cells_28_owned),
        .kept(rules_kept_28),
        .shrank(cells_28_shrank),
        .empty(cells_28_empty),
        .open(cells_28_open),
        .wide(cells_28_wide)
    );
    sudoku_core_cells cells_29(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_29_q),
        .restored(stack_read_data_29),
        .saved(cells_29_saved),
        .upcoming(cells_29_upcoming),
        .claiming(cells_29_claiming),
        .placed(cells_29_placed),
        .on_trial(cells_29_on_trial),
        .forced(forces_forced_29),
        .owned(cells_29_owned),
        .kept(rules_kept_29),
        .shrank(cells_29_shrank),
        .empty(cells_29_empty),
        .open(cells_29_open),
        .wide(cells_29_wide)
    );
    sudoku_core_cells cells_30(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_30_q),
        .restored(stack_read_data_30),
        .saved(cells_30_saved),
        .upcoming(cells_30_upcoming),
        .claiming(cells_30_claiming),
        .placed(cells_30_placed),
        .on_trial(cells_30_on_trial),
        .forced(forces_forced_30),
        .owned(cells_30_owned),
        .kept(rules_kept_30),
        .shrank(cells_30_shrank),
        .empty(cells_30_empty),
        .open(cells_30_open),
        .wide(cells_30_wide)
    );
    sudoku_core_cells cells_31(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_31_q),
        .restored(stack_read_data_31),
        .saved(cells_31_saved),
        .upcoming(cells_31_upcoming),
        .claiming(cells_31_claiming),
        .placed(cells_31_placed),
        .on_trial(cells_31_on_trial),
        .forced(forces_forced_31),
        .owned(cells_31_owned),
        .kept(rules_kept_31),
        .shrank(cells_31_shrank),
        .empty(cells_31_empty),
        .open(cells_31_open),
        .wide(cells_31_wide)
    );
    sudoku_core_cells cells_32(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_32_q),
        .restored(stack_read_data_32),
        .saved(cells_32_saved),
        .upcoming(cells_32_upcoming),
        .claiming(cells_32_claiming),
        .placed(cells_32_placed),
        .on_trial(cells_32_on_trial),
        .forced(forces_forced_32),
        .owned(cells_32_owned),
        .kept(rules_kept_32),
        .shrank(cells_32_shrank),
        .empty(cells_32_empty),
        .open(cells_32_open),
        .wide(cells_32_wide)
    );
    sudoku_core_cells cells_33(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_33_q),
        .restored(stack_read_data_33),
        .saved(cells_33_saved),
        .upcoming(cells_33_upcoming),
        .claiming(cells_33_claiming),
        .placed(cells_33_placed),
        .on_trial(cells_33_on_trial),
        .forced(forces_forced_33),
        .owned(cells_33_owned),
        .kept(rules_kept_33),
        .shrank(cells_33_shrank),
        .empty(cells_33_empty),
        .open(cells_33_open),
        .wide(cells_33_wide)
    );
    sudoku_core_cells cells_34(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_34_q),
        .restored(stack_read_data_34),
        .saved(cells_34_saved),
        .upcoming(cells_34_upcoming),
        .claiming(cells_34_claiming),
        .placed(cells_34_placed),
        .on_trial(cells_34_on_trial),
        .forced(forces_forced_34),
        .owned(cells_34_owned),
        .kept(rules_kept_34),
        .shrank(cells_34_shrank),
        .empty(cells_34_empty),
        .open(cells_34_open),
        .wide(cells_34_wide)
    );
    sudoku_core_cells cells_35(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_35_q),
        .restored(stack_read_data_35),
        .saved(cells_35_saved),
        .upcoming(cells_35_upcoming),
        .claiming(cells_35_claiming),
        .placed(cells_35_placed),
        .on_trial(cells_35_on_trial),
        .forced(forces_forced_35),
        .owned(cells_35_owned),
        .kept(rules_kept_35),
        .shrank(cells_35_shrank),
        .empty(cells_35_empty),
        .open(cells_35_open),
        .wide(cells_35_wide)
    );
    sudoku_core_cells cells_36(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_36_q),
        .restored(stack_read_data_36),
        .saved(cells_36_saved),
        .upcoming(cells_36_upcoming),
        .claiming(cells_36_claiming),
        .placed(cells_36_placed),
        .on_trial(cells_36_on_trial),
        .forced(forces_forced_36),
        .owned(cells_36_owned),
        .kept(rules_kept_36),
        .shrank(cells_36_shrank),
        .empty(cells_36_empty),
        .open(cells_36_open),
        .wide(cells_36_wide)
    );
    sudoku_core_cells cells_37(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_37_q),
        .restored(stack_read_data_37),
        .saved(cells_37_saved),
        .upcoming(cells_37_upcoming),
        .claiming(cells_37_claiming),
        .placed(cells_37_placed),
        .on_trial(cells_37_on_trial),
        .forced(forces_forced_37),
        .owned(cells_37_owned),
        .kept(rules_kept_37),
        .shrank(cells_37_shrank),
        .empty(cells_37_empty),
        .open(cells_37_open),
        .wide(cells_37_wide)
    );
    sudoku_core_cells cells_38(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_38_q),
        .restored(stack_read_data_38),
        .saved(cells_38_saved),
        .upcoming(cells_38_upcoming),
        .claiming(cells_38_claiming),
        .placed(cells_38_placed),
        .on_trial(cells_38_on_trial),
        .forced(forces_forced_38),
        .owned(cells_38_owned),
        .kept(rules_kept_38),
        .shrank(cells_38_shrank),
        .empty(cells_38_empty),
        .open(cells_38_open),
        .wide(cells_38_wide)
    );
    sudoku_core_cells cells_39(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_39_q),
        .restored(stack_read_data_39),
        .saved(cells_39_saved),
        .upcoming(cells_39_upcoming),
        .claiming(cells_39_claiming),
        .placed(cells_39_placed),
        .on_trial(cells_39_on_trial),
        .forced(forces_forced_39),
        .owned(cells_39_owned),
        .kept(rules_kept_39),
        .shrank(cells_39_shrank),
        .empty(cells_39_empty),
        .open(cells_39_open),
        .wide(cells_39_wide)
    );
    sudoku_core_cells cells_40(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_40_q),
        .restored(stack_read_data_40),
        .saved(cells_40_saved),
        .upcoming(cells_40_upcoming),
        .claiming(cells_40_claiming),
        .placed(cells_40_placed),
        .on_trial(cells_40_on_trial),
        .forced(forces_forced_40),
        .owned(cells_40_owned),
        .kept(rules_kept_40),
        .shrank(cells_40_shrank),
        .empty(cells_40_empty),
        .open(cells_40_open),
        .wide(cells_40_wide)
    );
    sudoku_core_cells cells_41(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_41_q),
        .restored(stack_read_data_41),
        .saved(cells_41_saved),
        .upcoming(cells_41_upcoming),
        .claiming(cells_41_claiming),
        .placed(cells_41_placed),
        .on_trial(cells_41_on_trial),
        .forced(forces_forced_41),
        .owned(cells_41_owned),
        .kept(rules_kept_41),
        .shrank(cells_41_shrank),
        .empty(cells_41_empty),
        .open(cells_41_open),
        .wide(cells_41_wide)
    );
    sudoku_core_cells cells_42(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_42_q),
        .restored(stack_read_data_42),
        .saved(cells_42_saved),
        .upcoming(cells_42_upcoming),
        .claiming(cells_42_claiming),
        .placed(cells_42_placed),
        .on_trial(cells_42_on_trial),
        .forced(forces_forced_42),
        .owned(cells_42_owned),
        .kept(rules_kept_42),
        .shrank(cells_42_shrank),
        .empty(cells_42_empty),
        .open(cells_42_open),
        .wide(cells_42_wide)
    );
    sudoku_core_cells cells_43(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_43_q),
        .restored(stack_read_data_43),
        .saved(cells_43_saved),
        .upcoming(cells_43_upcoming),
        .claiming(cells_43_claiming),
        .placed(cells_43_placed),
        .on_trial(cells_43_on_trial),
        .forced(forces_forced_43),
        .owned(cells_43_owned),
        .kept(rules_kept_43),
        .shrank(cells_43_shrank),
        .empty(cells_43_empty),
        .open(cells_43_open),
        .wide(cells_43_wide)
    );
    sudoku_core_cells cells_44(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_44_q),
        .restored(stack_read_data_44),
        .saved(cells_44_saved),
        .upcoming(cells_44_upcoming),
        .claiming(cells_44_claiming),
        .placed(cells_44_placed),
        .on_trial(cells_44_on_trial),
        .forced(forces_forced_44),
        .owned(cells_44_owned),
        .kept(rules_kept_44),
        .shrank(cells_44_shrank),
        .empty(cells_44_empty),
        .open(cells_44_open),
        .wide(cells_44_wide)
    );
    sudoku_core_cells cells_45(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_45_q),
        .restored(stack_read_data_45),
        .saved(cells_45_saved),
        .upcoming(cells_45_upcoming),
        .claiming(cells_45_claiming),
        .placed(cells_45_placed),
        .on_trial(cells_45_on_trial),
        .forced(forces_forced_45),
        .owned(cells_45_owned),
        .kept(rules_kept_45),
        .shrank(cells_45_shrank),
        .empty(cells_45_empty),
        .open(cells_45_open),
        .wide(cells_45_wide)
    );
    sudoku_core_cells cells_46(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_46_q),
        .restored(stack_read_data_46),
        .saved(cells_46_saved),
        .upcoming(cells_46_upcoming),
        .claiming(cells_46_claiming),
        .placed(cells_46_placed),
        .on_trial(cells_46_on_trial),
        .forced(forces_forced_46),
        .owned(cells_46_owned),
        .kept(rules_kept_46),
        .shrank(cells_46_shrank),
        .empty(cells_46_empty),
        .open(cells_46_open),
        .wide(cells_46_wide)
    );
    sudoku_core_cells cells_47(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_47_q),
        .restored(stack_read_data_47),
        .saved(cells_47_saved),
        .upcoming(cells_47_upcoming),
        .claiming(cells_47_claiming),
        .placed(cells_47_placed),
        .on_trial(cells_47_on_trial),
        .forced(forces_forced_47),
        .owned(cells_47_owned),
        .kept(rules_kept_47),
        .shrank(cells_47_shrank),
        .empty(cells_47_empty),
        .open(cells_47_open),
        .wide(cells_47_wide)
    );
    sudoku_core_cells cells_48(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_48_q),
        .restored(stack_read_data_48),
        .saved(cells_48_saved),
        .upcoming(cells_48_upcoming),
        .claiming(cells_48_claiming),
        .placed(cells_48_placed),
        .on_trial(cells_48_on_trial),
        .forced(forces_forced_48),
        .owned(cells_48_owned),
        .kept(rules_kept_48),
        .shrank(cells_48_shrank),
        .empty(cells_48_empty),
        .open(cells_48_open),
        .wide(cells_48_wide)
    );
    sudoku_core_cells cells_49(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_49_q),
        .restored(stack_read_data_49),
        .saved(cells_49_saved),
        .upcoming(cells_49_upcoming),
        .claiming(cells_49_claiming),
        .placed(cells_49_placed),
        .on_trial(cells_49_on_trial),
        .forced(forces_forced_49),
        .owned(cells_49_owned),
        .kept(rules_kept_49),
        .shrank(cells_49_shrank),
        .empty(cells_49_empty),
        .open(cells_49_open),
        .wide(cells_49_wide)
    );
    sudoku_core_cells cells_50(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_50_q),
        .restored(stack_read_data_50),
        .saved(cells_50_saved),
        .upcoming(cells_50_upcoming),
        .claiming(cells_50_claiming),
        .placed(cells_50_placed),
        .on_trial(cells_50_on_trial),
        .forced(forces_forced_50),
        .owned(cells_50_owned),
        .kept(rules_kept_50),
        .shrank(cells_50_shrank),
        .empty(cells_50_empty),
        .open(cells_50_open),
        .wide(cells_50_wide)
    );
    sudoku_core_cells cells_51(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_51_q),
        .restored(stack_read_data_51),
        .saved(cells_51_saved),
        .upcoming(cells_51_upcoming),
        .claiming(cells_51_claiming),
        .placed(cells_51_placed),
        .on_trial(cells_51_on_trial),
        .forced(forces_forced_51),
        .owned(cells_51_owned),
        .kept(rules_kept_51),
        .shrank(cells_51_shrank),
        .empty(cells_51_empty),
        .open(cells_51_open),
        .wide(cells_51_wide)
    );
    sudoku_core_cells cells_52(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_52_q),
        .restored(stack_read_data_52),
        .saved(cells_52_saved),
        .upcoming(cells_52_upcoming),
        .claiming(cells_52_claiming),
        .placed(cells_52_placed),
        .on_trial(cells_52_on_trial),
        .forced(forces_forced_52),
        .owned(cells_52_owned),
        .kept(rules_kept_52),
        .shrank(cells_52_shrank),
        .empty(cells_52_empty),
        .open(cells_52_open),
        .wide(cells_52_wide)
    );
    sudoku_core_cells cells_53(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_53_q),
        .restored(stack_read_data_53),
        .saved(cells_53_saved),
        .upcoming(cells_53_upcoming),
        .claiming(cells_53_claiming),
        .placed(cells_53_placed),
        .on_trial(cells_53_on_trial),
        .forced(forces_forced_53),
        .owned(cells_53_owned),
        .kept(rules_kept_53),
        .shrank(cells_53_shrank),
        .empty(cells_53_empty),
        .open(cells_53_open),
        .wide(cells_53_wide)
    );
    sudoku_core_cells cells_54(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_54_q),
        .restored(stack_read_data_54),
        .saved(cells_54_saved),
        .upcoming(cells_54_upcoming),
        .claiming(cells_54_claiming),
        .placed(cells_54_placed),
        .on_trial(cells_54_on_trial),
        .forced(forces_forced_54),
        .owned(cells_54_owned),
        .kept(rules_kept_54),
        .shrank(cells_54_shrank),
        .empty(cells_54_empty),
        .open(cells_54_open),
        .wide(cells_54_wide)
    );
    sudoku_core_cells cells_55(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_55_q),
        .restored(stack_read_data_55),
        .saved(cells_55_saved),
        .upcoming(cells_55_upcoming),
        .claiming(cells_55_claiming),
        .placed(cells_55_placed),
        .on_trial(cells_55_on_trial),
        .forced(forces_forced_55),
        .owned(cells_55_owned),
        .kept(rules_kept_55),
        .shrank(cells_55_shrank),
        .empty(cells_55_empty),
        .open(cells_55_open),
        .wide(cells_55_wide)
    );
    sudoku_core_cells cells_56(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_56_q),
        .restored(stack_read_data_56),
        .saved(cells_56_saved),
        .upcoming(cells_56_upcoming),
        .claiming(cells_56_claiming),
        .placed(cells_56_placed),
        .on_trial(cells_56_on_trial),
        .forced(forces_forced_56),
        .owned(cells_56_owned),
        .kept(rules_kept_56),
        .shrank(cells_56_shrank),
        .empty(cells_56_empty),
        .open(cells_56_open),
        .wide(cells_56_wide)
    );
    sudoku_core_cells cells_57(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_57_q),
        .restored(stack_read_data_57),
        .saved(cells_57_saved),
        .upcoming(cells_57_upcoming),
        .claiming(cells_57_claiming),
        .placed(cells_57_placed),
        .on_trial(cells_57_on_trial),
        .forced(forces_forced_57),
        .owned(cells_57_owned),
        .kept(rules_kept_57),
        .shrank(cells_57_shrank),
        .empty(cells_57_empty),
        .open(cells_57_open),
        .wide(cells_57_wide)
    );
    sudoku_core_cells cells_58(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_58_q),
        .restored(stack_read_data_58),
        .saved(cells_58_saved),
        .upcoming(cells_58_upcoming),
        .claiming(cells_58_claiming),
        .placed(cells_58_placed),
        .on_trial(cells_58_on_trial),
        .forced(forces_forced_58),
        .owned(cells_58_owned),
        .kept(rules_kept_58),
        .shrank(cells_58_shrank),
        .empty(cells_58_empty),
        .open(cells_58_open),
        .wide(cells_58_wide)
    );
    sudoku_core_cells cells_59(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_59_q),
        .restored(stack_read_data_59),
        .saved(cells_59_saved),
        .upcoming(cells_59_upcoming),
        .claiming(cells_59_claiming),
        .placed(cells_59_placed),
        .on_trial(cells_59_on_trial),
        .forced(forces_forced_59),
        .owned(cells_59_owned),
        .kept(rules_kept_59),
        .shrank(cells_59_shrank),
        .empty(cells_59_empty),
        .open(cells_59_open),
        .wide(cells_59_wide)
    );
    sudoku_core_cells cells_60(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_60_q),
        .restored(stack_read_data_60),
        .saved(cells_60_saved),
        .upcoming(cells_60_upcoming),
        .claiming(cells_60_claiming),
        .placed(cells_60_placed),
        .on_trial(cells_60_on_trial),
        .forced(forces_forced_60),
        .owned(cells_60_owned),
        .kept(rules_kept_60),
        .shrank(cells_60_shrank),
        .empty(cells_60_empty),
        .open(cells_60_open),
        .wide(cells_60_wide)
    );
    sudoku_core_cells cells_61(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_61_q),
        .restored(stack_read_data_61),
        .saved(cells_61_saved),
        .upcoming(cells_61_upcoming),
        .claiming(cells_61_claiming),
        .placed(cells_61_placed),
        .on_trial(cells_61_on_trial),
        .forced(forces_forced_61),
        .owned(cells_61_owned),
        .kept(rules_kept_61),
        .shrank(cells_61_shrank),
        .empty(cells_61_empty),
        .open(cells_61_open),
        .wide(cells_61_wide)
    );
    sudoku_core_cells cells_62(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_62_q),
        .restored(stack_read_data_62),
        .saved(cells_62_saved),
        .upcoming(cells_62_upcoming),
        .claiming(cells_62_claiming),
        .placed(cells_62_placed),
        .on_trial(cells_62_on_trial),
        .forced(forces_forced_62),
        .owned(cells_62_owned),
        .kept(rules_kept_62),
        .shrank(cells_62_shrank),
        .empty(cells_62_empty),
        .open(cells_62_open),
        .wide(cells_62_wide)
    );
    sudoku_core_cells cells_63(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_63_q),
        .restored(stack_read_data_63),
        .saved(cells_63_saved),
        .upcoming(cells_63_upcoming),
        .claiming(cells_63_claiming),
        .placed(cells_63_placed),
        .on_trial(cells_63_on_trial),
        .forced(forces_forced_63),
        .owned(cells_63_owned),
        .kept(rules_kept_63),
        .shrank(cells_63_shrank),
        .empty(cells_63_empty),
        .open(cells_63_open),
        .wide(cells_63_wide)
    );
    sudoku_core_cells cells_64(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_64_q),
        .restored(stack_read_data_64),
        .saved(cells_64_saved),
        .upcoming(cells_64_upcoming),
        .claiming(cells_64_claiming),
        .placed(cells_64_placed),
        .on_trial(cells_64_on_trial),
        .forced(forces_forced_64),
        .owned(cells_64_owned),
        .kept(rules_kept_64),
        .shrank(cells_64_shrank),
        .empty(cells_64_empty),
        .open(cells_64_open),
        .wide(cells_64_wide)
    );
    sudoku_core_cells cells_65(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_65_q),
        .restored(stack_read_data_65),
        .saved(cells_65_saved),
        .upcoming(cells_65_upcoming),
        .claiming(cells_65_claiming),
        .placed(cells_65_placed),
        .on_trial(cells_65_on_trial),
        .forced(forces_forced_65),
        .owned(cells_65_owned),
        .kept(rules_kept_65),
        .shrank(cells_65_shrank),
        .empty(cells_65_empty),
        .open(cells_65_open),
        .wide(cells_65_wide)
    );
    sudoku_core_cells cells_66(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_66_q),
        .restored(stack_read_data_66),
        .saved(cells_66_saved),
        .upcoming(cells_66_upcoming),
        .claiming(cells_66_claiming),
        .placed(cells_66_placed),
        .on_trial(cells_66_on_trial),
        .forced(forces_forced_66),
        .owned(cells_66_owned),
        .kept(rules_kept_66),
        .shrank(cells_66_shrank),
        .empty(cells_66_empty),
        .open(cells_66_open),
        .wide(cells_66_wide)
    );
    sudoku_core_cells cells_67(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_67_q),
        .restored(stack_read_data_67),
        .saved(cells_67_saved),
        .upcoming(cells_67_upcoming),
        .claiming(cells_67_claiming),
        .placed(cells_67_placed),
        .on_trial(cells_67_on_trial),
        .forced(forces_forced_67),
        .owned(cells_67_owned),
        .kept(rules_kept_67),
        .shrank(cells_67_shrank),
        .empty(cells_67_empty),
        .open(cells_67_open),
        .wide(cells_67_wide)
    );
    sudoku_core_cells cells_68(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_68_q),
        .restored(stack_read_data_68),
        .saved(cells_68_saved),
        .upcoming(cells_68_upcoming),
        .claiming(cells_68_claiming),
        .placed(cells_68_placed),
        .on_trial(cells_68_on_trial),
        .forced(forces_forced_68),
        .owned(cells_68_owned),
        .kept(rules_kept_68),
        .shrank(cells_68_shrank),
        .empty(cells_68_empty),
        .open(cells_68_open),
        .wide(cells_68_wide)
    );
    sudoku_core_cells cells_69(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_69_q),
        .restored(stack_read_data_69),
        .saved(cells_69_saved),
        .upcoming(cells_69_upcoming),
        .claiming(cells_69_claiming),
        .placed(cells_69_placed),
        .on_trial(cells_69_on_trial),
        .forced(forces_forced_69),
        .owned(cells_69_owned),
        .kept(rules_kept_69),
        .shrank(cells_69_shrank),
        .empty(cells_69_empty),
        .open(cells_69_open),
        .wide(cells_69_wide)
    );
    sudoku_core_cells cells_70(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_70_q),
        .restored(stack_read_data_70),
        .saved(cells_70_saved),
        .upcoming(cells_70_upcoming),
        .claiming(cells_70_claiming),
        .placed(cells_70_placed),
        .on_trial(cells_70_on_trial),
        .forced(forces_forced_70),
        .owned(cells_70_owned),
        .kept(rules_kept_70),
        .shrank(cells_70_shrank),
        .empty(cells_70_empty),
        .open(cells_70_open),
        .wide(cells_70_wide)
    );
    sudoku_core_cells cells_71(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_71_q),
        .restored(stack_read_data_71),
        .saved(cells_71_saved),
        .upcoming(cells_71_upcoming),
        .claiming(cells_71_claiming),
        .placed(cells_71_placed),
        .on_trial(cells_71_on_trial),
        .forced(forces_forced_71),
        .owned(cells_71_owned),
        .kept(rules_kept_71),
        .shrank(cells_71_shrank),
        .empty(cells_71_empty),
        .open(cells_71_open),
        .wide(cells_71_wide)
    );
    sudoku_core_cells cells_72(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_72_q),
        .restored(stack_read_data_72),
        .saved(cells_72_saved),
        .upcoming(cells_72_upcoming),
        .claiming(cells_72_claiming),
        .placed(cells_72_placed),
        .on_trial(cells_72_on_trial),
        .forced(forces_forced_72),
        .owned(cells_72_owned),
        .kept(rules_kept_72),
        .shrank(cells_72_shrank),
        .empty(cells_72_empty),
        .open(cells_72_open),
        .wide(cells_72_wide)
    );
    sudoku_core_cells cells_73(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_73_q),
        .restored(stack_read_data_73),
        .saved(cells_73_saved),
        .upcoming(cells_73_upcoming),
        .claiming(cells_73_claiming),
        .placed(cells_73_placed),
        .on_trial(cells_73_on_trial),
        .forced(forces_forced_73),
        .owned(cells_73_owned),
        .kept(rules_kept_73),
        .shrank(cells_73_shrank),
        .empty(cells_73_empty),
        .open(cells_73_open),
        .wide(cells_73_wide)
    );
    sudoku_core_cells cells_74(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_74_q),
        .restored(stack_read_data_74),
        .saved(cells_74_saved),
        .upcoming(cells_74_upcoming),
        .claiming(cells_74_claiming),
        .placed(cells_74_placed),
        .on_trial(cells_74_on_trial),
        .forced(forces_forced_74),
        .owned(cells_74_owned),
        .kept(rules_kept_74),
        .shrank(cells_74_shrank),
        .empty(cells_74_empty),
        .open(cells_74_open),
        .wide(cells_74_wide)
    );
    sudoku_core_cells cells_75(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_75_q),
        .restored(stack_read_data_75),
        .saved(cells_75_saved),
        .upcoming(cells_75_upcoming),
        .claiming(cells_75_claiming),
        .placed(cells_75_placed),
        .on_trial(cells_75_on_trial),
        .forced(forces_forced_75),
        .owned(cells_75_owned),
        .kept(rules_kept_75),
        .shrank(cells_75_shrank),
        .empty(cells_75_empty),
        .open(cells_75_open),
        .wide(cells_75_wide)
    );
    sudoku_core_cells cells_76(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_76_q),
        .restored(stack_read_data_76),
        .saved(cells_76_saved),
        .upcoming(cells_76_upcoming),
        .claiming(cells_76_claiming),
        .placed(cells_76_placed),
        .on_trial(cells_76_on_trial),
        .forced(forces_forced_76),
        .owned(cells_76_owned),
        .kept(rules_kept_76),
        .shrank(cells_76_shrank),
        .empty(cells_76_empty),
        .open(cells_76_open),
        .wide(cells_76_wide)
    );
    sudoku_core_cells cells_77(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_77_q),
        .restored(stack_read_data_77),
        .saved(cells_77_saved),
        .upcoming(cells_77_upcoming),
        .claiming(cells_77_claiming),
        .placed(cells_77_placed),
        .on_trial(cells_77_on_trial),
        .forced(forces_forced_77),
        .owned(cells_77_owned),
        .kept(rules_kept_77),
        .shrank(cells_77_shrank),
        .empty(cells_77_empty),
        .open(cells_77_open),
        .wide(cells_77_wide)
    );
    sudoku_core_cells cells_78(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_78_q),
        .restored(stack_read_data_78),
        .saved(cells_78_saved),
        .upcoming(cells_78_upcoming),
        .claiming(cells_78_claiming),
        .placed(cells_78_placed),
        .on_trial(cells_78_on_trial),
        .forced(forces_forced_78),
        .owned(cells_78_owned),
        .kept(rules_kept_78),
        .shrank(cells_78_shrank),
        .empty(cells_78_empty),
        .open(cells_78_open),
        .wide(cells_78_wide)
    );
    sudoku_core_cells cells_79(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_79_q),
        .restored(stack_read_data_79),
        .saved(cells_79_saved),
        .upcoming(cells_79_upcoming),
        .claiming(cells_79_claiming),
        .placed(cells_79_placed),
        .on_trial(cells_79_on_trial),
        .forced(forces_forced_79),
        .owned(cells_79_owned),
        .kept(rules_kept_79),
        .shrank(cells_79_shrank),
        .empty(cells_79_empty),
        .open(cells_79_open),
        .wide(cells_79_wide)
    );
    sudoku_core_cells cells_80(
        .clock(clock),
        .orders_restore(orders_restore),
        .orders_write(orders_write),
        .orders_value(orders_value),
        .orders_guess(orders_guess),
        .orders_whole(orders_whole),
        .orders_forget(orders_forget),
        .orders_recount(orders_recount),
        .cursor(cursor_80_q),
        .restored(stack_read_data_80),
        .saved(cells_80_saved),
        .upcoming(cells_80_upcoming),
        .claiming(cells_80_claiming),
        .placed(cells_80_placed),
        .on_trial(cells_80_on_trial),
        .forced(forces_forced_80),
        .owned(cells_80_owned),
        .kept(rules_kept_80),
        .shrank(cells_80_shrank),
        .empty(cells_80_empty),
        .open(cells_80_open),
        .wide(cells_80_wide)
    );
    sudoku_core_segments segments_0(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_0),
        .claimed(segments_0_claimed),
        .full(segments_0_full)
    );
    sudoku_core_segments segments_1(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_1),
        .claimed(segments_1_claimed),
        .full(segments_1_full)
    );
    sudoku_core_segments segments_2(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_2),
        .claimed(segments_2_claimed),
        .full(segments_2_full)
    );
    sudoku_core_segments segments_3(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_3),
        .claimed(segments_3_claimed),
        .full(segments_3_full)
    );
    sudoku_core_segments segments_4(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_4),
        .claimed(segments_4_claimed),
        .full(segments_4_full)
    );
    sudoku_core_segments segments_5(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_5),
        .claimed(segments_5_claimed),
        .full(segments_5_full)
    );
    sudoku_core_segments segments_6(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_6),
        .claimed(segments_6_claimed),
        .full(segments_6_full)
    );
    sudoku_core_segments segments_7(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_7),
        .claimed(segments_7_claimed),
        .full(segments_7_full)
    );
    sudoku_core_segments segments_8(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_8),
        .claimed(segments_8_claimed),
        .full(segments_8_full)
    );
    sudoku_core_segments segments_9(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_9),
        .claimed(segments_9_claimed),
        .full(segments_9_full)
    );
    sudoku_core_segments segments_10(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_10),
        .claimed(segments_10_claimed),
        .full(segments_10_full)
    );
    sudoku_core_segments segments_11(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_11),
        .claimed(segments_11_claimed),
        .full(segments_11_full)
    );
    sudoku_core_segments segments_12(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_12),
        .claimed(segments_12_claimed),
        .full(segments_12_full)
    );
    sudoku_core_segments segments_13(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_13),
        .claimed(segments_13_claimed),
        .full(segments_13_full)
    );
    sudoku_core_segments segments_14(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_14),
        .claimed(segments_14_claimed),
        .full(segments_14_full)
    );
    sudoku_core_segments segments_15(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_15),
        .claimed(segments_15_claimed),
        .full(segments_15_full)
    );
    sudoku_core_segments segments_16(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_16),
        .claimed(segments_16_claimed),
        .full(segments_16_full)
    );
    sudoku_core_segments segments_17(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_17),
        .claimed(segments_17_claimed),
        .full(segments_17_full)
    );
    sudoku_core_segments segments_18(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_18),
        .claimed(segments_18_claimed),
        .full(segments_18_full)
    );
    sudoku_core_segments segments_19(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_19),
        .claimed(segments_19_claimed),
        .full(segments_19_full)
    );
    sudoku_core_segments segments_20(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_20),
        .claimed(segments_20_claimed),
        .full(segments_20_full)
    );
    sudoku_core_segments segments_21(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_21),
        .claimed(segments_21_claimed),
        .full(segments_21_full)
    );
    sudoku_core_segments segments_22(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_22),
        .claimed(segments_22_claimed),
        .full(segments_22_full)
    );
    sudoku_core_segments segments_23(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_23),
        .claimed(segments_23_claimed),
        .full(segments_23_full)
    );
    sudoku_core_segments segments_24(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_24),
        .claimed(segments_24_claimed),
        .full(segments_24_full)
    );
    sudoku_core_segments segments_25(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_25),
        .claimed(segments_25_claimed),
        .full(segments_25_full)
    );
    sudoku_core_segments segments_26(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_26),
        .claimed(segments_26_claimed),
        .full(segments_26_full)
    );
    sudoku_core_segments segments_27(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_27),
        .claimed(segments_27_claimed),
        .full(segments_27_full)
    );
    sudoku_core_segments segments_28(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_28),
        .claimed(segments_28_claimed),
        .full(segments_28_full)
    );
    sudoku_core_segments segments_29(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_29),
        .claimed(segments_29_claimed),
        .full(segments_29_full)
    );
    sudoku_core_segments segments_30(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_30),
        .claimed(segments_30_claimed),
        .full(segments_30_full)
    );
    sudoku_core_segments segments_31(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_31),
        .claimed(segments_31_claimed),
        .full(segments_31_full)
    );
    sudoku_core_segments segments_32(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_32),
        .claimed(segments_32_claimed),
        .full(segments_32_full)
    );
    sudoku_core_segments segments_33(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_33),
        .claimed(segments_33_claimed),
        .full(segments_33_full)
    );
    sudoku_core_segments segments_34(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_34),
        .claimed(segments_34_claimed),
        .full(segments_34_full)
    );
    sudoku_core_segments segments_35(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_35),
        .claimed(segments_35_claimed),
        .full(segments_35_full)
    );
    sudoku_core_segments segments_36(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_36),
        .claimed(segments_36_claimed),
        .full(segments_36_full)
    );
    sudoku_core_segments segments_37(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_37),
        .claimed(segments_37_claimed),
        .full(segments_37_full)
    );
    sudoku_core_segments segments_38(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_38),
        .claimed(segments_38_claimed),
        .full(segments_38_full)
    );
    sudoku_core_segments segments_39(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_39),
        .claimed(segments_39_claimed),
        .full(segments_39_full)
    );
    sudoku_core_segments segments_40(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_40),
        .claimed(segments_40_claimed),
        .full(segments_40_full)
    );
    sudoku_core_segments segments_41(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_41),
        .claimed(segments_41_claimed),
        .full(segments_41_full)
    );
    sudoku_core_segments segments_42(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_42),
        .claimed(segments_42_claimed),
        .full(segments_42_full)
    );
    sudoku_core_segments segments_43(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_43),
        .claimed(segments_43_claimed),
        .full(segments_43_full)
    );
    sudoku_core_segments segments_44(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_44),
        .claimed(segments_44_claimed),
        .full(segments_44_full)
    );
    sudoku_core_segments segments_45(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_45),
        .claimed(segments_45_claimed),
        .full(segments_45_full)
    );
    sudoku_core_segments segments_46(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_46),
        .claimed(segments_46_claimed),
        .full(segments_46_full)
    );
    sudoku_core_segments segments_47(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_47),
        .claimed(segments_47_claimed),
        .full(segments_47_full)
    );
    sudoku_core_segments segments_48(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_48),
        .claimed(segments_48_claimed),
        .full(segments_48_full)
    );
    sudoku_core_segments segments_49(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_49),
        .claimed(segments_49_claimed),
        .full(segments_49_full)
    );
    sudoku_core_segments segments_50(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_50),
        .claimed(segments_50_claimed),
        .full(segments_50_full)
    );
    sudoku_core_segments segments_51(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_51),
        .claimed(segments_51_claimed),
        .full(segments_51_full)
    );
    sudoku_core_segments segments_52(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_52),
        .claimed(segments_52_claimed),
        .full(segments_52_full)
    );
    sudoku_core_segments segments_53(
        .clock(clock),
        .forget(orders_forget),
        .new_turn(new_turn),
        .claims(claims_claimed_53),
        .claimed(segments_53_claimed),
        .full(segments_53_full)
    );
    sudoku_core_register cursor_0(
        .d(cursor_0_d),
        .q(cursor_0_q),
        .clock(clock)
    );
    sudoku_core_register cursor_1(
        .d(cursor_1_d),
        .q(cursor_1_q),
        .clock(clock)
    );
    sudoku_core_register cursor_2(
        .d(cursor_2_d),
        .q(cursor_2_q),
        .clock(clock)
    );
    sudoku_core_register cursor_3(
        .d(cursor_3_d),
        .q(cursor_3_q),
        .clock(clock)
    );
    sudoku_core_register cursor_4(
        .d(cursor_4_d),
        .q(cursor_4_q),
        .clock(clock)
    );
    sudoku_core_register cursor_5(
        .d(cursor_5_d),
        .q(cursor_5_q),
        .clock(clock)
    );
    sudoku_core_register cursor_6(
        .d(cursor_6_d),
        .q(cursor_6_q),
        .clock(clock)
    );
    sudoku_core_register cursor_7(
        .d(cursor_7_d),
        .q(cursor_7_q),
        .clock(clock)
    );
    sudoku_core_register cursor_8(
        .d(cursor_8_d),
        .q(cursor_8_q),
        .clock(clock)
    );
    sudoku_core_register cursor_9(
        .d(cursor_9_d),
        .q(cursor_9_q),
        .clock(clock)
    );
    sudoku_core_register cursor_10(
        .d(cursor_10_d),
        .q(cursor_10_q),
        .clock(clock)
    );
    sudoku_core_register cursor_11(
        .d(cursor_11_d),
        .q(cursor_11_q),
        .clock(clock)
    );
    sudoku_core_register cursor_12(
        .d(cursor_12_d),
        .q(cursor_12_q),
        .clock(clock)
    );
    sudoku_core_register cursor_13(
        .d(cursor_13_d),
        .q(cursor_13_q),
        .clock(clock)
    );
    sudoku_core_register cursor_14(
        .d(cursor_14_d),
        .q(cursor_14_q),
        .clock(clock)
    );
    sudoku_core_register cursor_15(
        .d(cursor_15_d),
        .q(cursor_15_q),
        .clock(clock)
    );
    sudoku_core_register cursor_16(
        .d(cursor_16_d),
        .q(cursor_16_q),
        .clock(clock)
    );
    sudoku_core_register cursor_17(
        .d(cursor_17_d),
        .q(cursor_17_q),
        .clock(clock)
    );
    sudoku_core_register cursor_18(
        .d(cursor_18_d),
        .q(cursor_18_q),
        .clock(clock)
    );
    sudoku_core_register cursor_19(
        .d(cursor_19_d),
        .q(cursor_19_q),
        .clock(clock)
    );
    sudoku_core_register cursor_20(
        .d(cursor_20_d),
        .q(cursor_20_q),
        .clock(clock)
    );
    sudoku_core_register cursor_21(
        .d(cursor_21_d),
        .q(cursor_21_q),
        .clock(clock)
    );
    sudoku_core_register cursor_22(
        .d(cursor_22_d),
        .q(cursor_22_q),
        .clock(clock)
    );
    sudoku_core_register cursor_23(
        .d(cursor_23_d),
        .q(cursor_23_q),
        .clock(clock)
    );
    sudoku_core_register cursor_24(
        .d(cursor_24_d),
        .q(cursor_24_q),
        .clock(clock)
    );
    sudoku_core_register cursor_25(
        .d(cursor_25_d),
        .q(cursor_25_q),
        .clock(clock)
    );
    sudoku_core_register cursor_26(
        .d(cursor_26_d),
        .q(cursor_26_q),
        .clock(clock)
    );
    sudoku_core_register cursor_27(
        .d(cursor_27_d),
        .q(cursor_27_q),
        .clock(clock)
    );
    sudoku_core_register cursor_28(
        .d(cursor_28_d),
        .q(cursor_28_q),
        .clock(clock)
    );
    sudoku_core_register cursor_29(
        .d(cursor_29_d),
        .q(cursor_29_q),
        .clock(clock)
    );
    sudoku_core_register cursor_30(
        .d(cursor_30_d),
        .q(cursor_30_q),
        .clock(clock)
    );
    sudoku_core_register cursor_31(
        .d(cursor_31_d),
        .q(cursor_31_q),
        .clock(clock)
    );
    sudoku_core_register cursor_32(
        .d(cursor_32_d),
        .q(cursor_32_q),
        .clock(clock)
    );
    sudoku_core_register cursor_33(
        .d(cursor_33_d),
        .q(cursor_33_q),
        .clock(clock)
    );
    sudoku_core_register cursor_34(
        .d(cursor_34_d),
        .q(cursor_34_q),
        .clock(clock)
    );
    sudoku_core_register cursor_35(
        .d(cursor_35_d),
        .q(cursor_35_q),
        .clock(clock)
    );
    sudoku_core_register cursor_36(
        .d(cursor_36_d),
        .q(cursor_36_q),
        .clock(clock)
    );
    sudoku_core_register cursor_37(
        .d(cursor_37_d),
        .q(cursor_37_q),
        .clock(clock)
    );
    sudoku_core_register cursor_38(
        .d(cursor_38_d),
        .q(cursor_38_q),
        .clock(clock)
    );
    sudoku_core_register cursor_39(
        .d(cursor_39_d),
        .q(cursor_39_q),
        .clock(clock)
    );
    sudoku_core_register cursor_40(
        .d(cursor_40_d),
        .q(cursor_40_q),
        .clock(clock)
    );
    sudoku_core_register cursor_41(
        .d(cursor_41_d),
        .q(cursor_41_q),
        .clock(clock)
    );
    sudoku_core_register cursor_42(
        .d(cursor_42_d),
        .q(cursor_42_q),
        .clock(clock)
    );
    sudoku_core_register cursor_43(
        .d(cursor_43_d),
        .q(cursor_43_q),
        .clock(clock)
    );
    sudoku_core_register cursor_44(
        .d(cursor_44_d),
        .q(cursor_44_q),
        .clock(clock)
    );
    sudoku_core_register cursor_45(
        .d(cursor_45_d),
        .q(cursor_45_q),
        .clock(clock)
    );
    sudoku_core_register cursor_46(
        .d(cursor_46_d),
        .q(cursor_46_q),
        .clock(clock)
    );
    sudoku_core_register cursor_47(
        .d(cursor_47_d),
        .q(cursor_47_q),
        .clock(clock)
    );
    sudoku_core_register cursor_48(
        .d(cursor_48_d),
        .q(cursor_48_q),
        .clock(clock)
    );
    sudoku_core_register cursor_49(
        .d(cursor_49_d),
        .q(cursor_49_q),
        .clock(clock)
    );
    sudoku_core_register cursor_50(
        .d(cursor_50_d),
        .q(cursor_50_q),
        .clock(clock)
    );
    sudoku_core_register cursor_51(
        .d(cursor_51_d),
        .q(cursor_51_q),
        .clock(clock)
    );
    sudoku_core_register cursor_52(
        .d(cursor_52_d),
        .q(cursor_52_q),
        .clock(clock)
    );
    sudoku_core_register cursor_53(
        .d(cursor_53_d),
        .q(cursor_53_q),
        .clock(clock)
    );
    sudoku_core_register cursor_54(
        .d(cursor_54_d),
        .q(cursor_54_q),
        .clock(clock)
    );
    sudoku_core_register cursor_55(
        .d(cursor_55_d),
        .q(cursor_55_q),
        .clock(clock)
    );
    sudoku_core_register cursor_56(
        .d(cursor_56_d),
        .q(cursor_56_q),
        .clock(clock)
    );
    sudoku_core_register cursor_57(
        .d(cursor_57_d),
        .q(cursor_57_q),
        .clock(clock)
    );
    sudoku_core_register cursor_58(
        .d(cursor_58_d),
        .q(cursor_58_q),
        .clock(clock)
    );
    sudoku_core_register cursor_59(
        .d(cursor_59_d),
        .q(cursor_59_q),
        .clock(clock)
    );
    sudoku_core_register cursor_60(
        .d(cursor_60_d),
        .q(cursor_60_q),
        .clock(clock)
    );
    sudoku_core_register cursor_61(
        .d(cursor_61_d),
        .q(cursor_61_q),
        .clock(clock)
    );
    sudoku_core_register cursor_62(
        .d(cursor_62_d),
        .q(cursor_62_q),
        .clock(clock)
    );
    sudoku_core_register cursor_63(
        .d(cursor_63_d),
        .q(cursor_63_q),
        .clock(clock)
    );
    sudoku_core_register cursor_64(
        .d(cursor_64_d),
        .q(cursor_64_q),
        .clock(clock)
    );
    sudoku_core_register cursor_65(
        .d(cursor_65_d),
        .q(cursor_65_q),
        .clock(clock)
    );
    sudoku_core_register cursor_66(
        .d(cursor_66_d),
        .q(cursor_66_q),
        .clock(clock)
    );
    sudoku_core_register cursor_67(
        .d(cursor_67_d),
        .q(cursor_67_q),
        .clock(clock)
    );
    sudoku_core_register cursor_68(
        .d(cursor_68_d),
        .q(cursor_68_q),
        .clock(clock)
    );
    sudoku_core_register cursor_69(
        .d(cursor_69_d),
        .q(cursor_69_q),
        .clock(clock)
    );
    sudoku_core_register cursor_70(
        .d(cursor_70_d),
        .q(cursor_70_q),
        .clock(clock)
    );
    sudoku_core_register cursor_71(
        .d(cursor_71_d),
        .q(cursor_71_q),
        .clock(clock)
    );
    sudoku_core_register cursor_72(
        .d(cursor_72_d),
        .q(cursor_72_q),
        .clock(clock)
    );
    sudoku_core_register cursor_73(
        .d(cursor_73_d),
        .q(cursor_73_q),
        .clock(clock)
    );
    sudoku_core_register cursor_74(
        .d(cursor_74_d),
        .q(cursor_74_q),
        .clock(clock)
    );
    sudoku_core_register cursor_75(
        .d(cursor_75_d),
        .q(cursor_75_q),
        .clock(clock)
    );
    sudoku_core_register cursor_76(
        .d(cursor_76_d),
        .q(cursor_76_q),
        .clock(clock)
    );
    sudoku_core_register cursor_77(
        .d(cursor_77_d),
        .q(cursor_77_q),
        .clock(clock)
    );
    sudoku_core_register cursor_78(
        .d(cursor_78_d),
        .q(cursor_78_q),
        .clock(clock)
    );
    sudoku_core_register cursor_79(
        .d(cursor_79_d),
        .q(cursor_79_q),
        .clock(clock)
    );
    sudoku_core_register cursor_80(
        .d(cursor_80_d),
        .q(cursor_80_q),
        .clock(clock)
    );
    sudoku_core_register hit(
        .d(hit_d),
        .q(hit_q),
        .clock(clock)
    );
    sudoku_core_register peeked(
        .d(peeked_d),
        .q(peeked_q),
        .clock(clock)
    );
    sudoku_core_claims claims(
        .candidates_0(cells_0_claiming),
        .candidates_1(cells_1_claiming),
        .candidates_2(cells_2_claiming),
        .candidates_3(cells_3_claiming),
        .candidates_4(cells_4_claiming),
        .candidates_5(cells_5_claiming),
        .candidates_6(cells_6_claiming),
        .candidates_7(cells_7_claiming),
        .candidates_8(cells_8_claiming),
        .candidates_9(cells_9_claiming),
        .candidates_10(cells_10_claiming),
        .candidates_11(cells_11_claiming),
        .candidates_12(cells_12_claiming),
        .candidates_13(cells_13_claiming),
        .candidates_14(cells_14_claiming),
        .candidates_15(cells_15_claiming),
        .candidates_16(cells_16_claiming),
        .candidates_17(cells_17_claiming),
        .candidates_18(cells_18_claiming),
        .candidates_19(cells_19_claiming),
        .candidates_20(cells_20_claiming),
        .candidates_21(cells_21_claiming),
        .candidates_22(cells_22_claiming),
        .candidates_23(cells_23_claiming),
        .candidates_24(cells_24_claiming),
        .candidates_25(cells_25_claiming),
        .candidates_26(cells_26_claiming),
        .candidates_27(cells_27_claiming),
        .candidates_28(cells_28_claiming),
        .candidates_29(cells_29_claiming),
        .candidates_30(cells_30_claiming),
        .candidates_31(cells_31_claiming),
        .candidates_32(cells_32_claiming),
        .candidates_33(cells_33_claiming),
        .candidates_34(cells_34_claiming),
        .candidates_35(cells_35_claiming),
        .candidates_36(cells_36_claiming),
        .candidates_37(cells_37_claiming),
        .candidates_38(cells_38_claiming),
        .candidates_39(cells_39_claiming),
        .candidates_40(cells_40_claiming),
        .candidates_41(cells_41_claiming),
        .candidates_42(cells_42_claiming),
        .candidates_43(cells_43_claiming),
        .candidates_44(cells_44_claiming),
        .candidates_45(cells_45_claiming),
        .candidates_46(cells_46_claiming),
        .candidates_47(cells_47_claiming),
        .candidates_48(cells_48_claiming),
        .candidates_49(cells_49_claiming),
        .candidates_50(cells_50_claiming),
        .candidates_51(cells_51_claiming),
        .candidates_52(cells_52_claiming),
        .candidates_53(cells_53_claiming),
        .candidates_54(cells_54_claiming),
        .candidates_55(cells_55_claiming),
        .candidates_56(cells_56_claiming),
        .candidates_57(cells_57_claiming),
        .candidates_58(cells_58_claiming),
        .candidates_59(cells_59_claiming),
        .candidates_60(cells_60_claiming),
        .candidates_61(cells_61_claiming),
        .candidates_62(cells_62_claiming),
        .candidates_63(cells_63_claiming),
        .candidates_64(cells_64_claiming),
        .candidates_65(cells_65_claiming),
        .candidates_66(cells_66_claiming),
        .candidates_67(cells_67_claiming),
        .candidates_68(cells_68_claiming),
        .candidates_69(cells_69_claiming),
        .candidates_70(cells_70_claiming),
        .candidates_71(cells_71_claiming),
        .candidates_72(cells_72_claiming),
        .candidates_73(cells_73_claiming),
        .candidates_74(cells_74_claiming),
        .candidates_75(cells_75_claiming),
        .candidates_76(cells_76_claiming),
        .candidates_77(cells_77_claiming),
        .candidates_78(cells_78_claiming),
        .candidates_79(cells_79_claiming),
        .candidates_80(cells_80_claiming),
        .placed_0(cells_0_placed),
        .placed_1(cells_1_placed),
        .placed_2(cells_2_placed),
        .placed_3(cells_3_placed),
        .placed_4(cells_4_placed),
        .placed_5(cells_5_placed),
        .placed_6(cells_6_placed),
        .placed_7(cells_7_placed),
        .placed_8(cells_8_placed),
        .placed_9(cells_9_placed),
        .placed_10(cells_10_placed),
        .placed_11(cells_11_placed),
        .placed_12(cells_12_placed),
        .placed_13(cells_13_placed),
        .placed_14(cells_14_placed),
        .placed_15(cells_15_placed),
        .placed_16(cells_16_placed),
        .placed_17(cells_17_placed),
        .placed_18(cells_18_placed),
        .placed_19(cells_19_placed),
        .placed_20(cells_20_placed),
        .placed_21(cells_21_placed),
        .placed_22(cells_22_placed),
        .placed_23(cells_23_placed),
        .placed_24(cells_24_placed),
        .placed_25(cells_25_placed),
        .placed_26(cells_26_placed),
        .placed_27(cells_27_placed),
        .placed_28(cells_28_placed),
        .placed_29(cells_29_placed),
        .placed_30(cells_30_placed),
        .placed_31(cells_31_placed),
        .placed_32(cells_32_placed),
        .placed_33(cells_33_placed),
        .placed_34(cells_34_placed),
        .placed_35(cells_35_placed),
        .placed_36(cells_36_placed),
        .placed_37(cells_37_placed),
        .placed_38(cells_38_placed),
        .placed_39(cells_39_placed),
        .placed_40(cells_40_placed),
        .placed_41(cells_41_placed),
        .placed_42(cells_42_placed),
        .placed_43(cells_43_placed),
        .placed_44(cells_44_placed),
        .placed_45(cells_45_placed),
        .placed_46(cells_46_placed),
        .placed_47(cells_47_placed),
        .placed_48(cells_48_placed),
        .placed_49(cells_49_placed),
        .placed_50(cells_50_placed),
        .placed_51(cells_51_placed),
        .placed_52(cells_52_placed),
        .placed_53(cells_53_placed),
        .placed_54(cells_54_placed),
        .placed_55(cells_55_placed),
        .placed_56(cells_56_placed),
        .placed_57(cells_57_placed),
        .placed_58(cells_58_placed),
        .placed_59(cells_59_placed),
        .placed_60(cells_60_placed),
        .placed_61(cells_61_placed),
        .placed_62(cells_62_placed),
        .placed_63(cells_63_placed),
        .placed_64(cells_64_placed),
        .placed_65(cells_65_placed),
        .placed_66(cells_66_placed),
        .placed_67(cells_67_placed),
        .placed_68(cells_68_placed),
        .placed_69(cells_69_placed),
        .placed_70(cells_70_placed),
        .placed_71(cells_71_placed),
        .placed_72(cells_72_placed),
        .placed_73(cells_73_placed),
        .placed_74(cells_74_placed),
        .placed_75(cells_75_placed),
        .placed_76(cells_76_placed),
        .placed_77(cells_77_placed),
        .placed_78(cells_78_placed),
        .placed_79(cells_79_placed),
        .placed_80(cells_80_placed),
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
    sudoku_core_forces forces(
        .claimed_0(segments_0_claimed),
        .claimed_1(segments_1_claimed),
        .claimed_2(segments_2_claimed),
        .claimed_3(segments_3_claimed),
        .claimed_4(segments_4_claimed),
        .claimed_5(segments_5_claimed),
        .claimed_6(segments_6_claimed),
        .claimed_7(segments_7_claimed),
        .claimed_8(segments_8_claimed),
        .claimed_9(segments_9_claimed),
        .claimed_10(segments_10_claimed),
        .claimed_11(segments_11_claimed),
        .claimed_12(segments_12_claimed),
        .claimed_13(segments_13_claimed),
        .claimed_14(segments_14_claimed),
        .claimed_15(segments_15_claimed),
        .claimed_16(segments_16_claimed),
        .claimed_17(segments_17_claimed),
        .claimed_18(segments_18_claimed),
        .claimed_19(segments_19_claimed),
        .claimed_20(segments_20_claimed),
        .claimed_21(segments_21_claimed),
        .claimed_22(segments_22_claimed),
        .claimed_23(segments_23_claimed),
        .claimed_24(segments_24_claimed),
        .claimed_25(segments_25_claimed),
        .claimed_26(segments_26_claimed),
        .claimed_27(segments_27_claimed),
        .claimed_28(segments_28_claimed),
        .claimed_29(segments_29_claimed),
        .claimed_30(segments_30_claimed),
        .claimed_31(segments_31_claimed),
        .claimed_32(segments_32_claimed),
        .claimed_33(segments_33_claimed),
        .claimed_34(segments_34_claimed),
        .claimed_35(segments_35_claimed),
        .claimed_36(segments_36_claimed),
        .claimed_37(segments_37_claimed),
        .claimed_38(segments_38_claimed),
        .claimed_39(segments_39_claimed),
        .claimed_40(segments_40_claimed),
        .claimed_41(segments_41_claimed),
        .claimed_42(segments_42_claimed),
        .claimed_43(segments_43_claimed),
        .claimed_44(segments_44_claimed),
        .claimed_45(segments_45_claimed),
        .claimed_46(segments_46_claimed),
        .claimed_47(segments_47_claimed),
        .claimed_48(segments_48_claimed),
        .claimed_49(segments_49_claimed),
        .claimed_50(segments_50_claimed),
        .claimed_51(segments_51_claimed),
        .claimed_52(segments_52_claimed),
        .claimed_53(segments_53_claimed),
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
    sudoku_core_rules rules(
        .claimed_0(segments_0_claimed),
        .claimed_1(segments_1_claimed),
        .claimed_2(segments_2_claimed),
        .claimed_3(segments_3_claimed),
        .claimed_4(segments_4_claimed),
        .claimed_5(segments_5_claimed),
        .claimed_6(segments_6_claimed),
        .claimed_7(segments_7_claimed),
        .claimed_8(segments_8_claimed),
        .claimed_9(segments_9_claimed),
        .claimed_10(segments_10_claimed),
        .claimed_11(segments_11_claimed),
        .claimed_12(segments_12_claimed),
        .claimed_13(segments_13_claimed),
        .claimed_14(segments_14_claimed),
        .claimed_15(segments_15_claimed),
        .claimed_16(segments_16_claimed),
        .claimed_17(segments_17_claimed),
        .claimed_18(segments_18_claimed),
        .claimed_19(segments_19_claimed),
        .claimed_20(segments_20_claimed),
        .claimed_21(segments_21_claimed),
        .claimed_22(segments_22_claimed),
        .claimed_23(segments_23_claimed),
        .claimed_24(segments_24_claimed),
        .claimed_25(segments_25_claimed),
        .claimed_26(segments_26_claimed),
        .claimed_27(segments_27_claimed),
        .claimed_28(segments_28_claimed),
        .claimed_29(segments_29_claimed),
        .claimed_30(segments_30_claimed),
        .claimed_31(segments_31_claimed),
        .claimed_32(segments_32_claimed),
        .claimed_33(segments_33_claimed),
        .claimed_34(segments_34_claimed),
        .claimed_35(segments_35_claimed),
        .claimed_36(segments_36_claimed),
        .claimed_37(segments_37_claimed),
        .claimed_38(segments_38_claimed),
        .claimed_39(segments_39_claimed),
        .claimed_40(segments_40_claimed),
        .claimed_41(segments_41_claimed),
        .claimed_42(segments_42_claimed),
        .claimed_43(segments_43_claimed),
        .claimed_44(segments_44_claimed),
        .claimed_45(segments_45_claimed),
        .claimed_46(segments_46_claimed),
        .claimed_47(segments_47_claimed),
        .claimed_48(segments_48_claimed),
        .claimed_49(segments_49_claimed),
        .claimed_50(segments_50_claimed),
        .claimed_51(segments_51_claimed),
        .claimed_52(segments_52_claimed),
        .claimed_53(segments_53_claimed),
        .counted_0(segments_0_claimed),
        .counted_1(segments_1_claimed),
        .counted_2(segments_2_claimed),
        .counted_3(segments_3_claimed),
        .counted_4(segments_4_claimed),
        .counted_5(segments_5_claimed),
        .counted_6(segments_6_claimed),
        .counted_7(segments_7_claimed),
        .counted_8(segments_8_claimed),
        .counted_9(segments_9_claimed),
        .counted_10(segments_10_claimed),
        .counted_11(segments_11_claimed),
        .counted_12(segments_12_claimed),
        .counted_13(segments_13_claimed),
        .counted_14(segments_14_claimed),
        .counted_15(segments_15_claimed),
        .counted_16(segments_16_claimed),
        .counted_17(segments_17_claimed),
        .counted_18(segments_18_claimed),
        .counted_19(segments_19_claimed),
        .counted_20(segments_20_claimed),
        .counted_21(segments_21_claimed),
        .counted_22(segments_22_claimed),
        .counted_23(segments_23_claimed),
        .counted_24(segments_24_claimed),
        .counted_25(segments_25_claimed),
        .counted_26(segments_26_claimed),
        .counted_27(segments_27_claimed),
        .counted_28(segments_28_claimed),
        .counted_29(segments_29_claimed),
        .counted_30(segments_30_claimed),
        .counted_31(segments_31_claimed),
        .counted_32(segments_32_claimed),
        .counted_33(segments_33_claimed),
        .counted_34(segments_34_claimed),
        .counted_35(segments_35_claimed),
        .counted_36(segments_36_claimed),
        .counted_37(segments_37_claimed),
        .counted_38(segments_38_claimed),
        .counted_39(segments_39_claimed),
        .counted_40(segments_40_claimed),
        .counted_41(segments_41_claimed),
        .counted_42(segments_42_claimed),
        .counted_43(segments_43_claimed),
        .counted_44(segments_44_claimed),
        .counted_45(segments_45_claimed),
        .counted_46(segments_46_claimed),
        .counted_47(segments_47_claimed),
        .counted_48(segments_48_claimed),
        .counted_49(segments_49_claimed),
        .counted_50(segments_50_claimed),
        .counted_51(segments_51_claimed),
        .counted_52(segments_52_claimed),
        .counted_53(segments_53_claimed),
        .full_0(segments_0_full),
        .full_1(segments_1_full),
        .full_2(segments_2_full),
        .full_3(segments_3_full),
        .full_4(segments_4_full),
        .full_5(segments_5_full),
        .full_6(segments_6_full),
        .full_7(segments_7_full),
        .full_8(segments_8_full),
        .full_9(segments_9_full),
        .full_10(segments_10_full),
        .full_11(segments_11_full),
        .full_12(segments_12_full),
        .full_13(segments_13_full),
        .full_14(segments_14_full),
        .full_15(segments_15_full),
        .full_16(segments_16_full),
        .full_17(segments_17_full),
        .full_18(segments_18_full),
        .full_19(segments_19_full),
        .full_20(segments_20_full),
        .full_21(segments_21_full),
        .full_22(segments_22_full),
        .full_23(segments_23_full),
        .full_24(segments_24_full),
        .full_25(segments_25_full),
        .full_26(segments_26_full),
        .full_27(segments_27_full),
        .full_28(segments_28_full),
        .full_29(segments_29_full),
        .full_30(segments_30_full),
        .full_31(segments_31_full),
        .full_32(segments_32_full),
        .full_33(segments_33_full),
        .full_34(segments_34_full),
        .full_35(segments_35_full),
        .full_36(segments_36_full),
        .full_37(segments_37_full),
        .full_38(segments_38_full),
        .full_39(segments_39_full),
        .full_40(segments_40_full),
        .full_41(segments_41_full),
        .full_42(segments_42_full),
        .full_43(segments_43_full),
        .full_44(segments_44_full),
        .full_45(segments_45_full),
        .full_46(segments_46_full),
        .full_47(segments_47_full),
        .full_48(segments_48_full),
        .full_49(segments_49_full),
        .full_50(segments_50_full),
        .full_51(segments_51_full),
        .full_52(segments_52_full),
        .full_53(segments_53_full),
        .candidates_0(cells_0_on_trial),
        .candidates_1(cells_1_on_trial),
        .candidates_2(cells_2_on_trial),
        .candidates_3(cells_3_on_trial),
        .candidates_4(cells_4_on_trial),
        .candidates_5(cells_5_on_trial),
        .candidates_6(cells_6_on_trial),
        .candidates_7(cells_7_on_trial),
        .candidates_8(cells_8_on_trial),
        .candidates_9(cells_9_on_trial),
        .candidates_10(cells_10_on_trial),
        .candidates_11(cells_11_on_trial),
        .candidates_12(cells_12_on_trial),
        .candidates_13(cells_13_on_trial),
        .candidates_14(cells_14_on_trial),
        .candidates_15(cells_15_on_trial),
        .candidates_16(cells_16_on_trial),
        .candidates_17(cells_17_on_trial),
        .candidates_18(cells_18_on_trial),
        .candidates_19(cells_19_on_trial),
        .candidates_20(cells_20_on_trial),
        .candidates_21(cells_21_on_trial),
        .candidates_22(cells_22_on_trial),
        .candidates_23(cells_23_on_trial),
        .candidates_24(cells_24_on_trial),
        .candidates_25(cells_25_on_trial),
        .candidates_26(cells_26_on_trial),
        .candidates_27(cells_27_on_trial),
        .candidates_28(cells_28_on_trial),
        .candidates_29(cells_29_on_trial),
        .candidates_30(cells_30_on_trial),
        .candidates_31(cells_31_on_trial),
        .candidates_32(cells_32_on_trial),
        .candidates_33(cells_33_on_trial),
        .candidates_34(cells_34_on_trial),
        .candidates_35(cells_35_on_trial),
        .candidates_36(cells_36_on_trial),
        .candidates_37(cells_37_on_trial),
        .candidates_38(cells_38_on_trial),
        .candidates_39(cells_39_on_trial),
        .candidates_40(cells_40_on_trial),
        .candidates_41(cells_41_on_trial),
        .candidates_42(cells_42_on_trial),
        .candidates_43(cells_43_on_trial),
        .candidates_44(cells_44_on_trial),
        .candidates_45(cells_45_on_trial),
        .candidates_46(cells_46_on_trial),
        .candidates_47(cells_47_on_trial),
        .candidates_48(cells_48_on_trial),
        .candidates_49(cells_49_on_trial),
        .candidates_50(cells_50_on_trial),
        .candidates_51(cells_51_on_trial),
        .candidates_52(cells_52_on_trial),
        .candidates_53(cells_53_on_trial),
        .candidates_54(cells_54_on_trial),
        .candidates_55(cells_55_on_trial),
        .candidates_56(cells_56_on_trial),
        .candidates_57(cells_57_on_trial),
        .candidates_58(cells_58_on_trial),
        .candidates_59(cells_59_on_trial),
        .candidates_60(cells_60_on_trial),
        .candidates_61(cells_61_on_trial),
        .candidates_62(cells_62_on_trial),
        .candidates_63(cells_63_on_trial),
        .candidates_64(cells_64_on_trial),
        .candidates_65(cells_65_on_trial),
        .candidates_66(cells_66_on_trial),
        .candidates_67(cells_67_on_trial),
        .candidates_68(cells_68_on_trial),
        .candidates_69(cells_69_on_trial),
        .candidates_70(cells_70_on_trial),
        .candidates_71(cells_71_on_trial),
        .candidates_72(cells_72_on_trial),
        .candidates_73(cells_73_on_trial),
        .candidates_74(cells_74_on_trial),
        .candidates_75(cells_75_on_trial),
        .candidates_76(cells_76_on_trial),
        .candidates_77(cells_77_on_trial),
        .candidates_78(cells_78_on_trial),
        .candidates_79(cells_79_on_trial),
        .candidates_80(cells_80_on_trial),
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
        .owned_0(cells_0_owned),
        .owned_1(cells_1_owned),
        .owned_2(cells_2_owned),
        .owned_3(cells_3_owned),
        .owned_4(cells_4_owned),
        .owned_5(cells_5_owned),
        .owned_6(cells_6_owned),
        .owned_7(cells_7_owned),
        .owned_8(cells_8_owned),
        .owned_9(cells_9_owned),
        .owned_10(cells_10_owned),
        .owned_11(cells_11_owned),
        .owned_12(cells_12_owned),
        .owned_13(cells_13_owned),
        .owned_14(cells_14_owned),
        .owned_15(cells_15_owned),
        .owned_16(cells_16_owned),
        .owned_17(cells_17_owned),
        .owned_18(cells_18_owned),
        .owned_19(cells_19_owned),
        .owned_20(cells_20_owned),
        .owned_21(cells_21_owned),
        .owned_22(cells_22_owned),
        .owned_23(cells_23_owned),
        .owned_24(cells_24_owned),
        .owned_25(cells_25_owned),
        .owned_26(cells_26_owned),
        .owned_27(cells_27_owned),
        .owned_28(cells_28_owned),
        .owned_29(cells_29_owned),
        .owned_30(cells_30_owned),
        .owned_31(cells_31_owned),
        .owned_32(cells_32_owned),
        .owned_33(cells_33_owned),
        .owned_34(cells_34_owned),
        .owned_35(cells_35_owned),
        .owned_36(cells_36_owned),
        .owned_37(cells_37_owned),
        .owned_38(cells_38_owned),
        .owned_39(cells_39_owned),
        .owned_40(cells_40_owned),
        .owned_41(cells_41_owned),
        .owned_42(cells_42_owned),
        .owned_43(cells_43_owned),
        .owned_44(cells_44_owned),
        .owned_45(cells_45_owned),
        .owned_46(cells_46_owned),
        .owned_47(cells_47_owned),
        .owned_48(cells_48_owned),
        .owned_49(cells_49_owned),
        .owned_50(cells_50_owned),
        .owned_51(cells_51_owned),
        .owned_52(cells_52_owned),
        .owned_53(cells_53_owned),
        .owned_54(cells_54_owned),
        .owned_55(cells_55_owned),
        .owned_56(cells_56_owned),
        .owned_57(cells_57_owned),
        .owned_58(cells_58_owned),
        .owned_59(cells_59_owned),
        .owned_60(cells_60_owned),
        .owned_61(cells_61_owned),
        .owned_62(cells_62_owned),
        .owned_63(cells_63_owned),
        .owned_64(cells_64_owned),
        .owned_65(cells_65_owned),
        .owned_66(cells_66_owned),
        .owned_67(cells_67_owned),
        .owned_68(cells_68_owned),
        .owned_69(cells_69_owned),
        .owned_70(cells_70_owned),
        .owned_71(cells_71_owned),
        .owned_72(cells_72_owned),
        .owned_73(cells_73_owned),
        .owned_74(cells_74_owned),
        .owned_75(cells_75_owned),
        .owned_76(cells_76_owned),
        .owned_77(cells_77_owned),
        .owned_78(cells_78_owned),
        .owned_79(cells_79_owned),
        .owned_80(cells_80_owned),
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
    sudoku_core_picker picker(
        .clock(clock),
        .open_0(cells_0_open),
        .open_1(cells_1_open),
        .open_2(cells_2_open),
        .open_3(cells_3_open),
        .open_4(cells_4_open),
        .open_5(cells_5_open),
        .open_6(cells_6_open),
        .open_7(cells_7_open),
        .open_8(cells_8_open),
        .open_9(cells_9_open),
        .open_10(cells_10_open),
        .open_11(cells_11_open),
        .open_12(cells_12_open),
        .open_13(cells_13_open),
        .open_14(cells_14_open),
        .open_15(cells_15_open),
        .open_16(cells_16_open),
        .open_17(cells_17_open),
        .open_18(cells_18_open),
        .open_19(cells_19_open),
        .open_20(cells_20_open),
        .open_21(cells_21_open),
        .open_22(cells_22_open),
        .open_23(cells_23_open),
        .open_24(cells_24_open),
        .open_25(cells_25_open),
        .open_26(cells_26_open),
        .open_27(cells_27_open),
        .open_28(cells_28_open),
        .open_29(cells_29_open),
        .open_30(cells_30_open),
        .open_31(cells_31_open),
        .open_32(cells_32_open),
        .open_33(cells_33_open),
        .open_34(cells_34_open),
        .open_35(cells_35_open),
        .open_36(cells_36_open),
        .open_37(cells_37_open),
        .open_38(cells_38_open),
        .open_39(cells_39_open),
        .open_40(cells_40_open),
        .open_41(cells_41_open),
        .open_42(cells_42_open),
        .open_43(cells_43_open),
        .open_44(cells_44_open),
        .open_45(cells_45_open),
        .open_46(cells_46_open),
        .open_47(cells_47_open),
        .open_48(cells_48_open),
        .open_49(cells_49_open),
        .open_50(cells_50_open),
        .open_51(cells_51_open),
        .open_52(cells_52_open),
        .open_53(cells_53_open),
        .open_54(cells_54_open),
        .open_55(cells_55_open),
        .open_56(cells_56_open),
        .open_57(cells_57_open),
        .open_58(cells_58_open),
        .open_59(cells_59_open),
        .open_60(cells_60_open),
        .open_61(cells_61_open),
        .open_62(cells_62_open),
        .open_63(cells_63_open),
        .open_64(cells_64_open),
        .open_65(cells_65_open),
        .open_66(cells_66_open),
        .open_67(cells_67_open),
        .open_68(cells_68_open),
        .open_69(cells_69_open),
        .open_70(cells_70_open),
        .open_71(cells_71_open),
        .open_72(cells_72_open),
        .open_73(cells_73_open),
        .open_74(cells_74_open),
        .open_75(cells_75_open),
        .open_76(cells_76_open),
        .open_77(cells_77_open),
        .open_78(cells_78_open),
        .open_79(cells_79_open),
        .open_80(cells_80_open),
        .wide_0(cells_0_wide),
        .wide_1(cells_1_wide),
        .wide_2(cells_2_wide),
        .wide_3(cells_3_wide),
        .wide_4(cells_4_wide),
        .wide_5(cells_5_wide),
        .wide_6(cells_6_wide),
        .wide_7(cells_7_wide),
        .wide_8(cells_8_wide),
        .wide_9(cells_9_wide),
        .wide_10(cells_10_wide),
        .wide_11(cells_11_wide),
        .wide_12(cells_12_wide),
        .wide_13(cells_13_wide),
        .wide_14(cells_14_wide),
        .wide_15(cells_15_wide),
        .wide_16(cells_16_wide),
        .wide_17(cells_17_wide),
        .wide_18(cells_18_wide),
        .wide_19(cells_19_wide),
        .wide_20(cells_20_wide),
        .wide_21(cells_21_wide),
        .wide_22(cells_22_wide),
        .wide_23(cells_23_wide),
        .wide_24(cells_24_wide),
        .wide_25(cells_25_wide),
        .wide_26(cells_26_wide),
        .wide_27(cells_27_wide),
        .wide_28(cells_28_wide),
        .wide_29(cells_29_wide),
        .wide_30(cells_30_wide),
        .wide_31(cells_31_wide),
        .wide_32(cells_32_wide),
        .wide_33(cells_33_wide),
        .wide_34(cells_34_wide),
        .wide_35(cells_35_wide),
        .wide_36(cells_36_wide),
        .wide_37(cells_37_wide),
        .wide_38(cells_38_wide),
        .wide_39(cells_39_wide),
        .wide_40(cells_40_wide),
        .wide_41(cells_41_wide),
        .wide_42(cells_42_wide),
        .wide_43(cells_43_wide),
        .wide_44(cells_44_wide),
        .wide_45(cells_45_wide),
        .wide_46(cells_46_wide),
        .wide_47(cells_47_wide),
        .wide_48(cells_48_wide),
        .wide_49(cells_49_wide),
        .wide_50(cells_50_wide),
        .wide_51(cells_51_wide),
        .wide_52(cells_52_wide),
        .wide_53(cells_53_wide),
        .wide_54(cells_54_wide),
        .wide_55(cells_55_wide),
        .wide_56(cells_56_wide),
        .wide_57(cells_57_wide),
        .wide_58(cells_58_wide),
        .wide_59(cells_59_wide),
        .wide_60(cells_60_wide),
        .wide_61(cells_61_wide),
        .wide_62(cells_62_wide),
        .wide_63(cells_63_wide),
        .wide_64(cells_64_wide),
        .wide_65(cells_65_wide),
        .wide_66(cells_66_wide),
        .wide_67(cells_67_wide),
        .wide_68(cells_68_wide),
        .wide_69(cells_69_wide),
        .wide_70(cells_70_wide),
        .wide_71(cells_71_wide),
        .wide_72(cells_72_wide),
        .wide_73(cells_73_wide),
        .wide_74(cells_74_wide),
        .wide_75(cells_75_wide),
        .wide_76(cells_76_wide),
        .wide_77(cells_77_wide),
        .wide_78(cells_78_wide),
        .wide_79(cells_79_wide),
        .wide_80(cells_80_wide),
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
        .write_address(write_address),
        .write_data_0(cells_0_saved),
        .write_data_1(cells_1_saved),
        .write_data_2(cells_2_saved),
        .write_data_3(cells_3_saved),
        .write_data_4(cells_4_saved),
        .write_data_5(cells_5_saved),
        .write_data_6(cells_6_saved),
        .write_data_7(cells_7_saved),
        .write_data_8(cells_8_saved),
        .write_data_9(cells_9_saved),
        .write_data_10(cells_10_saved),
        .write_data_11(cells_11_saved),
        .write_data_12(cells_12_saved),
        .write_data_13(cells_13_saved),
        .write_data_14(cells_14_saved),
        .write_data_15(cells_15_saved),
        .write_data_16(cells_16_saved),
        .write_data_17(cells_17_saved),
        .write_data_18(cells_18_saved),
        .write_data_19(cells_19_saved),
        .write_data_20(cells_20_saved),
        .write_data_21(cells_21_saved),
        .write_data_22(cells_22_saved),
        .write_data_23(cells_23_saved),
        .write_data_24(cells_24_saved),
        .write_data_25(cells_25_saved),
        .write_data_26(cells_26_saved),
        .write_data_27(cells_27_saved),
        .write_data_28(cells_28_saved),
        .write_data_29(cells_29_saved),
        .write_data_30(cells_30_saved),
        .write_data_31(cells_31_saved),
        .write_data_32(cells_32_saved),
        .write_data_33(cells_33_saved),
        .write_data_34(cells_34_saved),
        .write_data_35(cells_35_saved),
        .write_data_36(cells_36_saved),
        .write_data_37(cells_37_saved),
        .write_data_38(cells_38_saved),
        .write_data_39(cells_39_saved),
        .write_data_40(cells_40_saved),
        .write_data_41(cells_41_saved),
        .write_data_42(cells_42_saved),
        .write_data_43(cells_43_saved),
        .write_data_44(cells_44_saved),
        .write_data_45(cells_45_saved),
        .write_data_46(cells_46_saved),
        .write_data_47(cells_47_saved),
        .write_data_48(cells_48_saved),
        .write_data_49(cells_49_saved),
        .write_data_50(cells_50_saved),
        .write_data_51(cells_51_saved),
        .write_data_52(cells_52_saved),
        .write_data_53(cells_53_saved),
        .write_data_54(cells_54_saved),
        .write_data_55(cells_55_saved),
        .write_data_56(cells_56_saved),
        .write_data_57(cells_57_saved),
        .write_data_58(cells_58_saved),
        .write_data_59(cells_59_saved),
        .write_data_60(cells_60_saved),
        .write_data_61(cells_61_saved),
        .write_data_62(cells_62_saved),
        .write_data_63(cells_63_saved),
        .write_data_64(cells_64_saved),
        .write_data_65(cells_65_saved),
        .write_data_66(cells_66_saved),
        .write_data_67(cells_67_saved),
        .write_data_68(cells_68_saved),
        .write_data_69(cells_69_saved),
        .write_data_70(cells_70_saved),
        .write_data_71(cells_71_saved),
        .write_data_72(cells_72_saved),
        .write_data_73(cells_73_saved),
        .write_data_74(cells_74_saved),
        .write_data_75(cells_75_saved),
        .write_data_76(cells_76_saved),
        .write_data_77(cells_77_saved),
        .write_data_78(cells_78_saved),
        .write_data_79(cells_79_saved),
        .write_data_80(cells_80_saved),
        .read_address(read_address),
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
    reg shrank_draft;
    reg any_empty_draft;

    // Update code
    always @(*) begin
        any_open = picker_any_open;
        shrank_draft = 1'b0;
        any_empty_draft = 1'b0;
        shrank_draft = shrank_draft | cells_0_shrank;
        any_empty_draft = any_empty_draft | cells_0_empty;
        shrank_draft = shrank_draft | cells_1_shrank;
        any_empty_draft = any_empty_draft | cells_1_empty;
        shrank_draft = shrank_draft | cells_2_shrank;
        any_empty_draft = any_empty_draft | cells_2_empty;
        shrank_draft = shrank_draft | cells_3_shrank;
        any_empty_draft = any_empty_draft | cells_3_empty;
        shrank_draft = shrank_draft | cells_4_shrank;
        any_empty_draft = any_empty_draft | cells_4_empty;
        shrank_draft = shrank_draft | cells_5_shrank;
        any_empty_draft = any_empty_draft | cells_5_empty;
        shrank_draft = shrank_draft | cells_6_shrank;
        any_empty_draft = any_empty_draft | cells_6_empty;
        shrank_draft = shrank_draft | cells_7_shrank;
        any_empty_draft = any_empty_draft | cells_7_empty;
        shrank_draft = shrank_draft | cells_8_shrank;
        any_empty_draft = any_empty_draft | cells_8_empty;
        shrank_draft = shrank_draft | cells_9_shrank;
        any_empty_draft = any_empty_draft | cells_9_empty;
        shrank_draft = shrank_draft | cells_10_shrank;
        any_empty_draft = any_empty_draft | cells_10_empty;
        shrank_draft = shrank_draft | cells_11_shrank;
        any_empty_draft = any_empty_draft | cells_11_empty;
        shrank_draft = shrank_draft | cells_12_shrank;
        any_empty_draft = any_empty_draft | cells_12_empty;
        shrank_draft = shrank_draft | cells_13_shrank;
        any_empty_draft = any_empty_draft | cells_13_empty;
        shrank_draft = shrank_draft | cells_14_shrank;
        any_empty_draft = any_empty_draft | cells_14_empty;
        shrank_draft = shrank_draft | cells_15_shrank;
        any_empty_draft = any_empty_draft | cells_15_empty;
        shrank_draft = shrank_draft | cells_16_shrank;
        any_empty_draft = any_empty_draft | cells_16_empty;
        shrank_draft = shrank_draft | cells_17_shrank;
        any_empty_draft = any_empty_draft | cells_17_empty;
        shrank_draft = shrank_draft | cells_18_shrank;
        any_empty_draft = any_empty_draft | cells_18_empty;
        shrank_draft = shrank_draft | cells_19_shrank;
        any_empty_draft = any_empty_draft | cells_19_empty;
        shrank_draft = shrank_draft | cells_20_shrank;
        any_empty_draft = any_empty_draft | cells_20_empty;
        shrank_draft = shrank_draft | cells_21_shrank;
        any_empty_draft = any_empty_draft | cells_21_empty;
        shrank_draft = shrank_draft | cells_22_shrank;
        any_empty_draft = any_empty_draft | cells_22_empty;
        shrank_draft = shrank_draft | cells_23_shrank;
        any_empty_draft = any_empty_draft | cells_23_empty;
        shrank_draft = shrank_draft | cells_24_shrank;
        any_empty_draft = any_empty_draft | cells_24_empty;
        shrank_draft = shrank_draft | cells_25_shrank;
        any_empty_draft = any_empty_draft | cells_25_empty;
        shrank_draft = shrank_draft | cells_26_shrank;
        any_empty_draft = any_empty_draft | cells_26_empty;
        shrank_draft = shrank_draft | cells_27_shrank;
        any_empty_draft = any_empty_draft | cells_27_empty;
        shrank_draft = shrank_draft | cells_28_shrank;
        any_empty_draft = any_empty_draft | cells_28_empty;
        shrank_draft = shrank_draft | cells_29_shrank;
        any_empty_draft = any_empty_draft | cells_29_empty;
        shrank_draft = shrank_draft | cells_30_shrank;
        any_empty_draft = any_empty_draft | cells_30_empty;
        shrank_draft = shrank_draft | cells_31_shrank;
        any_empty_draft = any_empty_draft | cells_31_empty;
        shrank_draft = shrank_draft | cells_32_shrank;
        any_empty_draft = any_empty_draft | cells_32_empty;
        shrank_draft = shrank_draft | cells_33_shrank;
        any_empty_draft = any_empty_draft | cells_33_empty;
        shrank_draft = shrank_draft | cells_34_shrank;
        any_empty_draft = any_empty_draft | cells_34_empty;
        shrank_draft = shrank_draft | cells_35_shrank;
        any_empty_draft = any_empty_draft | cells_35_empty;
        shrank_draft = shrank_draft | cells_36_shrank;
        any_empty_draft = any_empty_draft | cells_36_empty;
        shrank_draft = shrank_draft | cells_37_shrank;
        any_empty_draft = any_empty_draft | cells_37_empty;
        shrank_draft = shrank_draft | cells_38_shrank;
        any_empty_draft = any_empty_draft | cells_38_empty;
        shrank_draft = shrank_draft | cells_39_shrank;
        any_empty_draft = any_empty_draft | cells_39_empty;
        shrank_draft = shrank_draft | cells_40_shrank;
        any_empty_draft = any_empty_draft | cells_40_empty;
        shrank_draft = shrank_draft | cells_41_shrank;
        any_empty_draft = any_empty_draft | cells_41_empty;
        shrank_draft = shrank_draft | cells_42_shrank;
        any_empty_draft = any_empty_draft | cells_42_empty;
        shrank_draft = shrank_draft | cells_43_shrank;
        any_empty_draft = any_empty_draft | cells_43_empty;
        shrank_draft = shrank_draft | cells_44_shrank;
        any_empty_draft = any_empty_draft | cells_44_empty;
        shrank_draft = shrank_draft | cells_45_shrank;
        any_empty_draft = any_empty_draft | cells_45_empty;
        shrank_draft = shrank_draft | cells_46_shrank;
        any_empty_draft = any_empty_draft | cells_46_empty;
        shrank_draft = shrank_draft | cells_47_shrank;
        any_empty_draft = any_empty_draft | cells_47_empty;
        shrank_draft = shrank_draft | cells_48_shrank;
        any_empty_draft = any_empty_draft | cells_48_empty;
        shrank_draft = shrank_draft | cells_49_shrank;
        any_empty_draft = any_empty_draft | cells_49_empty;
        shrank_draft = shrank_draft | cells_50_shrank;
        any_empty_draft = any_empty_draft | cells_50_empty;
        shrank_draft = shrank_draft | cells_51_shrank;
        any_empty_draft = any_empty_draft | cells_51_empty;
        shrank_draft = shrank_draft | cells_52_shrank;
        any_empty_draft = any_empty_draft | cells_52_empty;
        shrank_draft = shrank_draft | cells_53_shrank;
        any_empty_draft = any_empty_draft | cells_53_empty;
        shrank_draft = shrank_draft | cells_54_shrank;
        any_empty_draft = any_empty_draft | cells_54_empty;
        shrank_draft = shrank_draft | cells_55_shrank;
        any_empty_draft = any_empty_draft | cells_55_empty;
        shrank_draft = shrank_draft | cells_56_shrank;
        any_empty_draft = any_empty_draft | cells_56_empty;
        shrank_draft = shrank_draft | cells_57_shrank;
        any_empty_draft = any_empty_draft | cells_57_empty;
        shrank_draft = shrank_draft | cells_58_shrank;
        any_empty_draft = any_empty_draft | cells_58_empty;
        shrank_draft = shrank_draft | cells_59_shrank;
        any_empty_draft = any_empty_draft | cells_59_empty;
        shrank_draft = shrank_draft | cells_60_shrank;
        any_empty_draft = any_empty_draft | cells_60_empty;
        shrank_draft = shrank_draft | cells_61_shrank;
        any_empty_draft = any_empty_draft | cells_61_empty;
        shrank_draft = shrank_draft | cells_62_shrank;
        any_empty_draft = any_empty_draft | cells_62_empty;
        shrank_draft = shrank_draft | cells_63_shrank;
        any_empty_draft = any_empty_draft | cells_63_empty;
        shrank_draft = shrank_draft | cells_64_shrank;
        any_empty_draft = any_empty_draft | cells_64_empty;
        shrank_draft = shrank_draft | cells_65_shrank;
        any_empty_draft = any_empty_draft | cells_65_empty;
        shrank_draft = shrank_draft | cells_66_shrank;
        any_empty_draft = any_empty_draft | cells_66_empty;
        shrank_draft = shrank_draft | cells_67_shrank;
        any_empty_draft = any_empty_draft | cells_67_empty;
        shrank_draft = shrank_draft | cells_68_shrank;
        any_empty_draft = any_empty_draft | cells_68_empty;
        shrank_draft = shrank_draft | cells_69_shrank;
        any_empty_draft = any_empty_draft | cells_69_empty;
        shrank_draft = shrank_draft | cells_70_shrank;
        any_empty_draft = any_empty_draft | cells_70_empty;
        shrank_draft = shrank_draft | cells_71_shrank;
        any_empty_draft = any_empty_draft | cells_71_empty;
        shrank_draft = shrank_draft | cells_72_shrank;
        any_empty_draft = any_empty_draft | cells_72_empty;
        shrank_draft = shrank_draft | cells_73_shrank;
        any_empty_draft = any_empty_draft | cells_73_empty;
        shrank_draft = shrank_draft | cells_74_shrank;
        any_empty_draft = any_empty_draft | cells_74_empty;
        shrank_draft = shrank_draft | cells_75_shrank;
        any_empty_draft = any_empty_draft | cells_75_empty;
        shrank_draft = shrank_draft | cells_76_shrank;
        any_empty_draft = any_empty_draft | cells_76_empty;
        shrank_draft = shrank_draft | cells_77_shrank;
        any_empty_draft = any_empty_draft | cells_77_empty;
        shrank_draft = shrank_draft | cells_78_shrank;
        any_empty_draft = any_empty_draft | cells_78_empty;
        shrank_draft = shrank_draft | cells_79_shrank;
        any_empty_draft = any_empty_draft | cells_79_empty;
        shrank_draft = shrank_draft | cells_80_shrank;
        any_empty_draft = any_empty_draft | cells_80_empty;
        behind = 1'b0;
        hitting = 1'b0;
        peeked_d = 1'b0;
        cursor_0_d = cursor_0_q;
        if (home) begin
            cursor_0_d = 0 == 32'h0;
        end
        else if (pick) begin
            cursor_0_d = picker_picked_0;
        end
        else if (advance) begin
            cursor_0_d = behind;
        end
        behind = cursor_0_q;
        hitting = hitting | (cursor_0_q & cells_0_upcoming);
        if ((peek_cell == 0) & cells_0_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_1_d = cursor_1_q;
        if (home) begin
            cursor_1_d = 1 == 32'h0;
        end
        else if (pick) begin
            cursor_1_d = picker_picked_1;
        end
        else if (advance) begin
            cursor_1_d = behind;
        end
        behind = cursor_1_q;
        hitting = hitting | (cursor_1_q & cells_1_upcoming);
        if ((peek_cell == 1) & cells_1_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_2_d = cursor_2_q;
        if (home) begin
            cursor_2_d = 2 == 32'h0;
        end
        else if (pick) begin
            cursor_2_d = picker_picked_2;
        end
        else if (advance) begin
            cursor_2_d = behind;
        end
        behind = cursor_2_q;
        hitting = hitting | (cursor_2_q & cells_2_upcoming);
        if ((peek_cell == 2) & cells_2_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_3_d = cursor_3_q;
        if (home) begin
            cursor_3_d = 3 == 32'h0;
        end
        else if (pick) begin
            cursor_3_d = picker_picked_3;
        end
        else if (advance) begin
            cursor_3_d = behind;
        end
        behind = cursor_3_q;
        hitting = hitting | (cursor_3_q & cells_3_upcoming);
        if ((peek_cell == 3) & cells_3_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_4_d = cursor_4_q;
        if (home) begin
            cursor_4_d = 4 == 32'h0;
        end
        else if (pick) begin
            cursor_4_d = picker_picked_4;
        end
        else if (advance) begin
            cursor_4_d = behind;
        end
        behind = cursor_4_q;
        hitting = hitting | (cursor_4_q & cells_4_upcoming);
        if ((peek_cell == 4) & cells_4_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_5_d = cursor_5_q;
        if (home) begin
            cursor_5_d = 5 == 32'h0;
        end
        else if (pick) begin
            cursor_5_d = picker_picked_5;
        end
        else if (advance) begin
            cursor_5_d = behind;
        end
        behind = cursor_5_q;
        hitting = hitting | (cursor_5_q & cells_5_upcoming);
        if ((peek_cell == 5) & cells_5_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_6_d = cursor_6_q;
        if (home) begin
            cursor_6_d = 6 == 32'h0;
        end
        else if (pick) begin
            cursor_6_d = picker_picked_6;
        end
        else if (advance) begin
            cursor_6_d = behind;
        end
        behind = cursor_6_q;
        hitting = hitting | (cursor_6_q & cells_6_upcoming);
        if ((peek_cell == 6) & cells_6_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_7_d = cursor_7_q;
        if (home) begin
            cursor_7_d = 7 == 32'h0;
        end
        else if (pick) begin
            cursor_7_d = picker_picked_7;
        end
        else if (advance) begin
            cursor_7_d = behind;
        end
        behind = cursor_7_q;
        hitting = hitting | (cursor_7_q & cells_7_upcoming);
        if ((peek_cell == 7) & cells_7_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_8_d = cursor_8_q;
        if (home) begin
            cursor_8_d = 8 == 32'h0;
        end
        else if (pick) begin
            cursor_8_d = picker_picked_8;
        end
        else if (advance) begin
            cursor_8_d = behind;
        end
        behind = cursor_8_q;
        hitting = hitting | (cursor_8_q & cells_8_upcoming);
        if ((peek_cell == 8) & cells_8_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_9_d = cursor_9_q;
        if (home) begin
            cursor_9_d = 9 == 32'h0;
        end
        else if (pick) begin
            cursor_9_d = picker_picked_9;
        end
        else if (advance) begin
            cursor_9_d = behind;
        end
        behind = cursor_9_q;
        hitting = hitting | (cursor_9_q & cells_9_upcoming);
        if ((peek_cell == 9) & cells_9_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_10_d = cursor_10_q;
        if (home) begin
            cursor_10_d = 10 == 32'h0;
        end
        else if (pick) begin
            cursor_10_d = picker_picked_10;
        end
        else if (advance) begin
            cursor_10_d = behind;
        end
        behind = cursor_10_q;
        hitting = hitting | (cursor_10_q & cells_10_upcoming);
        if ((peek_cell == 10) & cells_10_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_11_d = cursor_11_q;
        if (home) begin
            cursor_11_d = 11 == 32'h0;
        end
        else if (pick) begin
            cursor_11_d = picker_picked_11;
        end
        else if (advance) begin
            cursor_11_d = behind;
        end
        behind = cursor_11_q;
        hitting = hitting | (cursor_11_q & cells_11_upcoming);
        if ((peek_cell == 11) & cells_11_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_12_d = cursor_12_q;
        if (home) begin
            cursor_12_d = 12 == 32'h0;
        end
        else if (pick) begin
            cursor_12_d = picker_picked_12;
        end
        else if (advance) begin
            cursor_12_d = behind;
        end
        behind = cursor_12_q;
        hitting = hitting | (cursor_12_q & cells_12_upcoming);
        if ((peek_cell == 12) & cells_12_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_13_d = cursor_13_q;
        if (home) begin
            cursor_13_d = 13 == 32'h0;
        end
        else if (pick) begin
            cursor_13_d = picker_picked_13;
        end
        else if (advance) begin
            cursor_13_d = behind;
        end
        behind = cursor_13_q;
        hitting = hitting | (cursor_13_q & cells_13_upcoming);
        if ((peek_cell == 13) & cells_13_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_14_d = cursor_14_q;
        if (home) begin
            cursor_14_d = 14 == 32'h0;
        end
        else if (pick) begin
            cursor_14_d = picker_picked_14;
        end
        else if (advance) begin
            cursor_14_d = behind;
        end
        behind = cursor_14_q;
        hitting = hitting | (cursor_14_q & cells_14_upcoming);
        if ((peek_cell == 14) & cells_14_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_15_d = cursor_15_q;
        if (home) begin
            cursor_15_d = 15 == 32'h0;
        end
        else if (pick) begin
            cursor_15_d = picker_picked_15;
        end
        else if (advance) begin
            cursor_15_d = behind;
        end
        behind = cursor_15_q;
        hitting = hitting | (cursor_15_q & cells_15_upcoming);
        if ((peek_cell == 15) & cells_15_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_16_d = cursor_16_q;
        if (home) begin
            cursor_16_d = 16 == 32'h0;
        end
        else if (pick) begin
            cursor_16_d = picker_picked_16;
        end
        else if (advance) begin
            cursor_16_d = behind;
        end
        behind = cursor_16_q;
        hitting = hitting | (cursor_16_q & cells_16_upcoming);
        if ((peek_cell == 16) & cells_16_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_17_d = cursor_17_q;
        if (home) begin
            cursor_17_d = 17 == 32'h0;
        end
        else if (pick) begin
            cursor_17_d = picker_picked_17;
        end
        else if (advance) begin
            cursor_17_d = behind;
        end
        behind = cursor_17_q;
        hitting = hitting | (cursor_17_q & cells_17_upcoming);
        if ((peek_cell == 17) & cells_17_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_18_d = cursor_18_q;
        if (home) begin
            cursor_18_d = 18 == 32'h0;
        end
        else if (pick) begin
            cursor_18_d = picker_picked_18;
        end
        else if (advance) begin
            cursor_18_d = behind;
        end
        behind = cursor_18_q;
        hitting = hitting | (cursor_18_q & cells_18_upcoming);
        if ((peek_cell == 18) & cells_18_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_19_d = cursor_19_q;
        if (home) begin
            cursor_19_d = 19 == 32'h0;
        end
        else if (pick) begin
            cursor_19_d = picker_picked_19;
        end
        else if (advance) begin
            cursor_19_d = behind;
        end
        behind = cursor_19_q;
        hitting = hitting | (cursor_19_q & cells_19_upcoming);
        if ((peek_cell == 19) & cells_19_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_20_d = cursor_20_q;
        if (home) begin
            cursor_20_d = 20 == 32'h0;
        end
        else if (pick) begin
            cursor_20_d = picker_picked_20;
        end
        else if (advance) begin
            cursor_20_d = behind;
        end
        behind = cursor_20_q;
        hitting = hitting | (cursor_20_q & cells_20_upcoming);
        if ((peek_cell == 20) & cells_20_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_21_d = cursor_21_q;
        if (home) begin
            cursor_21_d = 21 == 32'h0;
        end
        else if (pick) begin
            cursor_21_d = picker_picked_21;
        end
        else if (advance) begin
            cursor_21_d = behind;
        end
        behind = cursor_21_q;
        hitting = hitting | (cursor_21_q & cells_21_upcoming);
        if ((peek_cell == 21) & cells_21_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_22_d = cursor_22_q;
        if (home) begin
            cursor_22_d = 22 == 32'h0;
        end
        else if (pick) begin
            cursor_22_d = picker_picked_22;
        end
        else if (advance) begin
            cursor_22_d = behind;
        end
        behind = cursor_22_q;
        hitting = hitting | (cursor_22_q & cells_22_upcoming);
        if ((peek_cell == 22) & cells_22_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_23_d = cursor_23_q;
        if (home) begin
            cursor_23_d = 23 == 32'h0;
        end
        else if (pick) begin
            cursor_23_d = picker_picked_23;
        end
        else if (advance) begin
            cursor_23_d = behind;
        end
        behind = cursor_23_q;
        hitting = hitting | (cursor_23_q & cells_23_upcoming);
        if ((peek_cell == 23) & cells_23_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_24_d = cursor_24_q;
        if (home) begin
            cursor_24_d = 24 == 32'h0;
        end
        else if (pick) begin
            cursor_24_d = picker_picked_24;
        end
        else if (advance) begin
            cursor_24_d = behind;
        end
        behind = cursor_24_q;
        hitting = hitting | (cursor_24_q & cells_24_upcoming);
        if ((peek_cell == 24) & cells_24_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_25_d = cursor_25_q;
        if (home) begin
            cursor_25_d = 25 == 32'h0;
        end
        else if (pick) begin
            cursor_25_d = picker_picked_25;
        end
        else if (advance) begin
            cursor_25_d = behind;
        end
        behind = cursor_25_q;
        hitting = hitting | (cursor_25_q & cells_25_upcoming);
        if ((peek_cell == 25) & cells_25_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_26_d = cursor_26_q;
        if (home) begin
            cursor_26_d = 26 == 32'h0;
        end
        else if (pick) begin
            cursor_26_d = picker_picked_26;
        end
        else if (advance) begin
            cursor_26_d = behind;
        end
        behind = cursor_26_q;
        hitting = hitting | (cursor_26_q & cells_26_upcoming);
        if ((peek_cell == 26) & cells_26_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_27_d = cursor_27_q;
        if (home) begin
            cursor_27_d = 27 == 32'h0;
        end
        else if (pick) begin
            cursor_27_d = picker_picked_27;
        end
        else if (advance) begin
            cursor_27_d = behind;
        end
        behind = cursor_27_q;
        hitting = hitting | (cursor_27_q & cells_27_upcoming);
        if ((peek_cell == 27) & cells_27_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_28_d = cursor_28_q;
        if (home) begin
            cursor_28_d = 28 == 32'h0;
        end
        else if (pick) begin
            cursor_28_d = picker_picked_28;
        end
        else if (advance) begin
            cursor_28_d = behind;
        end
        behind = cursor_28_q;
        hitting = hitting | (cursor_28_q & cells_28_upcoming);
        if ((peek_cell == 28) & cells_28_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_29_d = cursor_29_q;
        if (home) begin
            cursor_29_d = 29 == 32'h0;
        end
        else if (pick) begin
            cursor_29_d = picker_picked_29;
        end
        else if (advance) begin
            cursor_29_d = behind;
        end
        behind = cursor_29_q;
        hitting = hitting | (cursor_29_q & cells_29_upcoming);
        if ((peek_cell == 29) & cells_29_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_30_d = cursor_30_q;
        if (home) begin
            cursor_30_d = 30 == 32'h0;
        end
        else if (pick) begin
            cursor_30_d = picker_picked_30;
        end
        else if (advance) begin
            cursor_30_d = behind;
        end
        behind = cursor_30_q;
        hitting = hitting | (cursor_30_q & cells_30_upcoming);
        if ((peek_cell == 30) & cells_30_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_31_d = cursor_31_q;
        if (home) begin
            cursor_31_d = 31 == 32'h0;
        end
        else if (pick) begin
            cursor_31_d = picker_picked_31;
        end
        else if (advance) begin
            cursor_31_d = behind;
        end
        behind = cursor_31_q;
        hitting = hitting | (cursor_31_q & cells_31_upcoming);
        if ((peek_cell == 31) & cells_31_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_32_d = cursor_32_q;
        if (home) begin
            cursor_32_d = 32 == 32'h0;
        end
        else if (pick) begin
            cursor_32_d = picker_picked_32;
        end
        else if (advance) begin
            cursor_32_d = behind;
        end
        behind = cursor_32_q;
        hitting = hitting | (cursor_32_q & cells_32_upcoming);
        if ((peek_cell == 32) & cells_32_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_33_d = cursor_33_q;
        if (home) begin
            cursor_33_d = 33 == 32'h0;
        end
        else if (pick) begin
            cursor_33_d = picker_picked_33;
        end
        else if (advance) begin
            cursor_33_d = behind;
        end
        behind = cursor_33_q;
        hitting = hitting | (cursor_33_q & cells_33_upcoming);
        if ((peek_cell == 33) & cells_33_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_34_d = cursor_34_q;
        if (home) begin
            cursor_34_d = 34 == 32'h0;
        end
        else if (pick) begin
            cursor_34_d = picker_picked_34;
        end
        else if (advance) begin
            cursor_34_d = behind;
        end
        behind = cursor_34_q;
        hitting = hitting | (cursor_34_q & cells_34_upcoming);
        if ((peek_cell == 34) & cells_34_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_35_d = cursor_35_q;
        if (home) begin
            cursor_35_d = 35 == 32'h0;
        end
        else if (pick) begin
            cursor_35_d = picker_picked_35;
        end
        else if (advance) begin
            cursor_35_d = behind;
        end
        behind = cursor_35_q;
        hitting = hitting | (cursor_35_q & cells_35_upcoming);
        if ((peek_cell == 35) & cells_35_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_36_d = cursor_36_q;
        if (home) begin
            cursor_36_d = 36 == 32'h0;
        end
        else if (pick) begin
            cursor_36_d = picker_picked_36;
        end
        else if (advance) begin
            cursor_36_d = behind;
        end
        behind = cursor_36_q;
        hitting = hitting | (cursor_36_q & cells_36_upcoming);
        if ((peek_cell == 36) & cells_36_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_37_d = cursor_37_q;
        if (home) begin
            cursor_37_d = 37 == 32'h0;
        end
        else if (pick) begin
            cursor_37_d = picker_picked_37;
        end
        else if (advance) begin
            cursor_37_d = behind;
        end
        behind = cursor_37_q;
        hitting = hitting | (cursor_37_q & cells_37_upcoming);
        if ((peek_cell == 37) & cells_37_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_38_d = cursor_38_q;
        if (home) begin
            cursor_38_d = 38 == 32'h0;
        end
        else if (pick) begin
            cursor_38_d = picker_picked_38;
        end
        else if (advance) begin
            cursor_38_d = behind;
        end
        behind = cursor_38_q;
        hitting = hitting | (cursor_38_q & cells_38_upcoming);
        if ((peek_cell == 38) & cells_38_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_39_d = cursor_39_q;
        if (home) begin
            cursor_39_d = 39 == 32'h0;
        end
        else if (pick) begin
            cursor_39_d = picker_picked_39;
        end
        else if (advance) begin
            cursor_39_d = behind;
        end
        behind = cursor_39_q;
        hitting = hitting | (cursor_39_q & cells_39_upcoming);
        if ((peek_cell == 39) & cells_39_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_40_d = cursor_40_q;
        if (home) begin
            cursor_40_d = 40 == 32'h0;
        end
        else if (pick) begin
            cursor_40_d = picker_picked_40;
        end
        else if (advance) begin
            cursor_40_d = behind;
        end
        behind = cursor_40_q;
        hitting = hitting | (cursor_40_q & cells_40_upcoming);
        if ((peek_cell == 40) & cells_40_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_41_d = cursor_41_q;
        if (home) begin
            cursor_41_d = 41 == 32'h0;
        end
        else if (pick) begin
            cursor_41_d = picker_picked_41;
        end
        else if (advance) begin
            cursor_41_d = behind;
        end
        behind = cursor_41_q;
        hitting = hitting | (cursor_41_q & cells_41_upcoming);
        if ((peek_cell == 41) & cells_41_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_42_d = cursor_42_q;
        if (home) begin
            cursor_42_d = 42 == 32'h0;
        end
        else if (pick) begin
            cursor_42_d = picker_picked_42;
        end
        else if (advance) begin
            cursor_42_d = behind;
        end
        behind = cursor_42_q;
        hitting = hitting | (cursor_42_q & cells_42_upcoming);
        if ((peek_cell == 42) & cells_42_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_43_d = cursor_43_q;
        if (home) begin
            cursor_43_d = 43 == 32'h0;
        end
        else if (pick) begin
            cursor_43_d = picker_picked_43;
        end
        else if (advance) begin
            cursor_43_d = behind;
        end
        behind = cursor_43_q;
        hitting = hitting | (cursor_43_q & cells_43_upcoming);
        if ((peek_cell == 43) & cells_43_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_44_d = cursor_44_q;
        if (home) begin
            cursor_44_d = 44 == 32'h0;
        end
        else if (pick) begin
            cursor_44_d = picker_picked_44;
        end
        else if (advance) begin
            cursor_44_d = behind;
        end
        behind = cursor_44_q;
        hitting = hitting | (cursor_44_q & cells_44_upcoming);
        if ((peek_cell == 44) & cells_44_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_45_d = cursor_45_q;
        if (home) begin
            cursor_45_d = 45 == 32'h0;
        end
        else if (pick) begin
            cursor_45_d = picker_picked_45;
        end
        else if (advance) begin
            cursor_45_d = behind;
        end
        behind = cursor_45_q;
        hitting = hitting | (cursor_45_q & cells_45_upcoming);
        if ((peek_cell == 45) & cells_45_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_46_d = cursor_46_q;
        if (home) begin
            cursor_46_d = 46 == 32'h0;
        end
        else if (pick) begin
            cursor_46_d = picker_picked_46;
        end
        else if (advance) begin
            cursor_46_d = behind;
        end
        behind = cursor_46_q;
        hitting = hitting | (cursor_46_q & cells_46_upcoming);
        if ((peek_cell == 46) & cells_46_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_47_d = cursor_47_q;
        if (home) begin
            cursor_47_d = 47 == 32'h0;
        end
        else if (pick) begin
            cursor_47_d = picker_picked_47;
        end
        else if (advance) begin
            cursor_47_d = behind;
        end
        behind = cursor_47_q;
        hitting = hitting | (cursor_47_q & cells_47_upcoming);
        if ((peek_cell == 47) & cells_47_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_48_d = cursor_48_q;
        if (home) begin
            cursor_48_d = 48 == 32'h0;
        end
        else if (pick) begin
            cursor_48_d = picker_picked_48;
        end
        else if (advance) begin
            cursor_48_d = behind;
        end
        behind = cursor_48_q;
        hitting = hitting | (cursor_48_q & cells_48_upcoming);
        if ((peek_cell == 48) & cells_48_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_49_d = cursor_49_q;
        if (home) begin
            cursor_49_d = 49 == 32'h0;
        end
        else if (pick) begin
            cursor_49_d = picker_picked_49;
        end
        else if (advance) begin
            cursor_49_d = behind;
        end
        behind = cursor_49_q;
        hitting = hitting | (cursor_49_q & cells_49_upcoming);
        if ((peek_cell == 49) & cells_49_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_50_d = cursor_50_q;
        if (home) begin
            cursor_50_d = 50 == 32'h0;
        end
        else if (pick) begin
            cursor_50_d = picker_picked_50;
        end
        else if (advance) begin
            cursor_50_d = behind;
        end
        behind = cursor_50_q;
        hitting = hitting | (cursor_50_q & cells_50_upcoming);
        if ((peek_cell == 50) & cells_50_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_51_d = cursor_51_q;
        if (home) begin
            cursor_51_d = 51 == 32'h0;
        end
        else if (pick) begin
            cursor_51_d = picker_picked_51;
        end
        else if (advance) begin
            cursor_51_d = behind;
        end
        behind = cursor_51_q;
        hitting = hitting | (cursor_51_q & cells_51_upcoming);
        if ((peek_cell == 51) & cells_51_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_52_d = cursor_52_q;
        if (home) begin
            cursor_52_d = 52 == 32'h0;
        end
        else if (pick) begin
            cursor_52_d = picker_picked_52;
        end
        else if (advance) begin
            cursor_52_d = behind;
        end
        behind = cursor_52_q;
        hitting = hitting | (cursor_52_q & cells_52_upcoming);
        if ((peek_cell == 52) & cells_52_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_53_d = cursor_53_q;
        if (home) begin
            cursor_53_d = 53 == 32'h0;
        end
        else if (pick) begin
            cursor_53_d = picker_picked_53;
        end
        else if (advance) begin
            cursor_53_d = behind;
        end
        behind = cursor_53_q;
        hitting = hitting | (cursor_53_q & cells_53_upcoming);
        if ((peek_cell == 53) & cells_53_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_54_d = cursor_54_q;
        if (home) begin
            cursor_54_d = 54 == 32'h0;
        end
        else if (pick) begin
            cursor_54_d = picker_picked_54;
        end
        else if (advance) begin
            cursor_54_d = behind;
        end
        behind = cursor_54_q;
        hitting = hitting | (cursor_54_q & cells_54_upcoming);
        if ((peek_cell == 54) & cells_54_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_55_d = cursor_55_q;
        if (home) begin
            cursor_55_d = 55 == 32'h0;
        end
        else if (pick) begin
            cursor_55_d = picker_picked_55;
        end
        else if (advance) begin
            cursor_55_d = behind;
        end
        behind = cursor_55_q;
        hitting = hitting | (cursor_55_q & cells_55_upcoming);
        if ((peek_cell == 55) & cells_55_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_56_d = cursor_56_q;
        if (home) begin
            cursor_56_d = 56 == 32'h0;
        end
        else if (pick) begin
            cursor_56_d = picker_picked_56;
        end
        else if (advance) begin
            cursor_56_d = behind;
        end
        behind = cursor_56_q;
        hitting = hitting | (cursor_56_q & cells_56_upcoming);
        if ((peek_cell == 56) & cells_56_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_57_d = cursor_57_q;
        if (home) begin
            cursor_57_d = 57 == 32'h0;
        end
        else if (pick) begin
            cursor_57_d = picker_picked_57;
        end
        else if (advance) begin
            cursor_57_d = behind;
        end
        behind = cursor_57_q;
        hitting = hitting | (cursor_57_q & cells_57_upcoming);
        if ((peek_cell == 57) & cells_57_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_58_d = cursor_58_q;
        if (home) begin
            cursor_58_d = 58 == 32'h0;
        end
        else if (pick) begin
            cursor_58_d = picker_picked_58;
        end
        else if (advance) begin
            cursor_58_d = behind;
        end
        behind = cursor_58_q;
        hitting = hitting | (cursor_58_q & cells_58_upcoming);
        if ((peek_cell == 58) & cells_58_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_59_d = cursor_59_q;
        if (home) begin
            cursor_59_d = 59 == 32'h0;
        end
        else if (pick) begin
            cursor_59_d = picker_picked_59;
        end
        else if (advance) begin
            cursor_59_d = behind;
        end
        behind = cursor_59_q;
        hitting = hitting | (cursor_59_q & cells_59_upcoming);
        if ((peek_cell == 59) & cells_59_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_60_d = cursor_60_q;
        if (home) begin
            cursor_60_d = 60 == 32'h0;
        end
        else if (pick) begin
            cursor_60_d = picker_picked_60;
        end
        else if (advance) begin
            cursor_60_d = behind;
        end
        behind = cursor_60_q;
        hitting = hitting | (cursor_60_q & cells_60_upcoming);
        if ((peek_cell == 60) & cells_60_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_61_d = cursor_61_q;
        if (home) begin
            cursor_61_d = 61 == 32'h0;
        end
        else if (pick) begin
            cursor_61_d = picker_picked_61;
        end
        else if (advance) begin
            cursor_61_d = behind;
        end
        behind = cursor_61_q;
        hitting = hitting | (cursor_61_q & cells_61_upcoming);
        if ((peek_cell == 61) & cells_61_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_62_d = cursor_62_q;
        if (home) begin
            cursor_62_d = 62 == 32'h0;
        end
        else if (pick) begin
            cursor_62_d = picker_picked_62;
        end
        else if (advance) begin
            cursor_62_d = behind;
        end
        behind = cursor_62_q;
        hitting = hitting | (cursor_62_q & cells_62_upcoming);
        if ((peek_cell == 62) & cells_62_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_63_d = cursor_63_q;
        if (home) begin
            cursor_63_d = 63 == 32'h0;
        end
        else if (pick) begin
            cursor_63_d = picker_picked_63;
        end
        else if (advance) begin
            cursor_63_d = behind;
        end
        behind = cursor_63_q;
        hitting = hitting | (cursor_63_q & cells_63_upcoming);
        if ((peek_cell == 63) & cells_63_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_64_d = cursor_64_q;
        if (home) begin
            cursor_64_d = 64 == 32'h0;
        end
        else if (pick) begin
            cursor_64_d = picker_picked_64;
        end
        else if (advance) begin
            cursor_64_d = behind;
        end
        behind = cursor_64_q;
        hitting = hitting | (cursor_64_q & cells_64_upcoming);
        if ((peek_cell == 64) & cells_64_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_65_d = cursor_65_q;
        if (home) begin
            cursor_65_d = 65 == 32'h0;
        end
        else if (pick) begin
            cursor_65_d = picker_picked_65;
        end
        else if (advance) begin
            cursor_65_d = behind;
        end
        behind = cursor_65_q;
        hitting = hitting | (cursor_65_q & cells_65_upcoming);
        if ((peek_cell == 65) & cells_65_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_66_d = cursor_66_q;
        if (home) begin
            cursor_66_d = 66 == 32'h0;
        end
        else if (pick) begin
            cursor_66_d = picker_picked_66;
        end
        else if (advance) begin
            cursor_66_d = behind;
        end
        behind = cursor_66_q;
        hitting = hitting | (cursor_66_q & cells_66_upcoming);
        if ((peek_cell == 66) & cells_66_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_67_d = cursor_67_q;
        if (home) begin
            cursor_67_d = 67 == 32'h0;
        end
        else if (pick) begin
            cursor_67_d = picker_picked_67;
        end
        else if (advance) begin
            cursor_67_d = behind;
        end
        behind = cursor_67_q;
        hitting = hitting | (cursor_67_q & cells_67_upcoming);
        if ((peek_cell == 67) & cells_67_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_68_d = cursor_68_q;
        if (home) begin
            cursor_68_d = 68 == 32'h0;
        end
        else if (pick) begin
            cursor_68_d = picker_picked_68;
        end
        else if (advance) begin
            cursor_68_d = behind;
        end
        behind = cursor_68_q;
        hitting = hitting | (cursor_68_q & cells_68_upcoming);
        if ((peek_cell == 68) & cells_68_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_69_d = cursor_69_q;
        if (home) begin
            cursor_69_d = 69 == 32'h0;
        end
        else if (pick) begin
            cursor_69_d = picker_picked_69;
        end
        else if (advance) begin
            cursor_69_d = behind;
        end
        behind = cursor_69_q;
        hitting = hitting | (cursor_69_q & cells_69_upcoming);
        if ((peek_cell == 69) & cells_69_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_70_d = cursor_70_q;
        if (home) begin
            cursor_70_d = 70 == 32'h0;
        end
        else if (pick) begin
            cursor_70_d = picker_picked_70;
        end
        else if (advance) begin
            cursor_70_d = behind;
        end
        behind = cursor_70_q;
        hitting = hitting | (cursor_70_q & cells_70_upcoming);
        if ((peek_cell == 70) & cells_70_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_71_d = cursor_71_q;
        if (home) begin
            cursor_71_d = 71 == 32'h0;
        end
        else if (pick) begin
            cursor_71_d = picker_picked_71;
        end
        else if (advance) begin
            cursor_71_d = behind;
        end
        behind = cursor_71_q;
        hitting = hitting | (cursor_71_q & cells_71_upcoming);
        if ((peek_cell == 71) & cells_71_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_72_d = cursor_72_q;
        if (home) begin
            cursor_72_d = 72 == 32'h0;
        end
        else if (pick) begin
            cursor_72_d = picker_picked_72;
        end
        else if (advance) begin
            cursor_72_d = behind;
        end
        behind = cursor_72_q;
        hitting = hitting | (cursor_72_q & cells_72_upcoming);
        if ((peek_cell == 72) & cells_72_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_73_d = cursor_73_q;
        if (home) begin
            cursor_73_d = 73 == 32'h0;
        end
        else if (pick) begin
            cursor_73_d = picker_picked_73;
        end
        else if (advance) begin
            cursor_73_d = behind;
        end
        behind = cursor_73_q;
        hitting = hitting | (cursor_73_q & cells_73_upcoming);
        if ((peek_cell == 73) & cells_73_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_74_d = cursor_74_q;
        if (home) begin
            cursor_74_d = 74 == 32'h0;
        end
        else if (pick) begin
            cursor_74_d = picker_picked_74;
        end
        else if (advance) begin
            cursor_74_d = behind;
        end
        behind = cursor_74_q;
        hitting = hitting | (cursor_74_q & cells_74_upcoming);
        if ((peek_cell == 74) & cells_74_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_75_d = cursor_75_q;
        if (home) begin
            cursor_75_d = 75 == 32'h0;
        end
        else if (pick) begin
            cursor_75_d = picker_picked_75;
        end
        else if (advance) begin
            cursor_75_d = behind;
        end
        behind = cursor_75_q;
        hitting = hitting | (cursor_75_q & cells_75_upcoming);
        if ((peek_cell == 75) & cells_75_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_76_d = cursor_76_q;
        if (home) begin
            cursor_76_d = 76 == 32'h0;
        end
        else if (pick) begin
            cursor_76_d = picker_picked_76;
        end
        else if (advance) begin
            cursor_76_d = behind;
        end
        behind = cursor_76_q;
        hitting = hitting | (cursor_76_q & cells_76_upcoming);
        if ((peek_cell == 76) & cells_76_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_77_d = cursor_77_q;
        if (home) begin
            cursor_77_d = 77 == 32'h0;
        end
        else if (pick) begin
            cursor_77_d = picker_picked_77;
        end
        else if (advance) begin
            cursor_77_d = behind;
        end
        behind = cursor_77_q;
        hitting = hitting | (cursor_77_q & cells_77_upcoming);
        if ((peek_cell == 77) & cells_77_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_78_d = cursor_78_q;
        if (home) begin
            cursor_78_d = 78 == 32'h0;
        end
        else if (pick) begin
            cursor_78_d = picker_picked_78;
        end
        else if (advance) begin
            cursor_78_d = behind;
        end
        behind = cursor_78_q;
        hitting = hitting | (cursor_78_q & cells_78_upcoming);
        if ((peek_cell == 78) & cells_78_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_79_d = cursor_79_q;
        if (home) begin
            cursor_79_d = 79 == 32'h0;
        end
        else if (pick) begin
            cursor_79_d = picker_picked_79;
        end
        else if (advance) begin
            cursor_79_d = behind;
        end
        behind = cursor_79_q;
        hitting = hitting | (cursor_79_q & cells_79_upcoming);
        if ((peek_cell == 79) & cells_79_upcoming) begin
            peeked_d = 1'b1;
        end
        cursor_80_d = cursor_80_q;
        if (home) begin
            cursor_80_d = 80 == 32'h0;
        end
        else if (pick) begin
            cursor_80_d = picker_picked_80;
        end
        else if (advance) begin
            cursor_80_d = behind;
        end
        behind = cursor_80_q;
        hitting = hitting | (cursor_80_q & cells_80_upcoming);
        if ((peek_cell == 80) & cells_80_upcoming) begin
            peeked_d = 1'b1;
        end
        on_last_cell = behind;
        hit_d = hitting;
        at_cursor = hit_q;
        at_peek = peeked_q;
        shrank = shrank_draft;
        any_empty = any_empty_draft;
    end
endmodule

module sudoku_core_frames (
    clock, push, pop, clear, bottom, digit, depth, write_address, read_address
);

    // Module arguments
    input wire clock;
    input wire push;
    input wire pop;
    input wire clear;
    input wire bottom;
    output reg [3:0] digit;
    output reg [8:0] depth;
    output reg [12:0] write_address;
    output reg [12:0] read_address;

    // Constant declarations
    localparam last_digit = 4'h8;
    localparam frame_size = 13'b1001;

    // Stub signals
    reg [3:0] current_d;
    wire [3:0] current_q;
    reg [8:0] frames_d;
    wire [8:0] frames_q;
    reg [12:0] base_d;
    wire [12:0] base_q;

    // Local signals
    reg [3:0] upcoming;

    // Sub module instances
    sudoku_core_register_6 current(
        .d(current_d),
        .q(current_q),
        .clock(clock)
    );
    sudoku_core_register_2 frames(
        .d(frames_d),
        .q(frames_q),
        .clock(clock)
    );
    sudoku_core_register_5 base(
        .d(base_d),
        .q(base_q),
        .clock(clock)
    );

    // Drafts, so that each output is set once
    reg [12:0] write_address_draft;

    // Update code
    always @(*) begin
        current_d = current_q;
        frames_d = frames_q;
        base_d = base_q;
        digit = current_q;
        depth = frames_q;
        upcoming = current_q + 32'h1;
        if (current_q == last_digit) begin
            upcoming = 32'h0;
        end
        current_d = upcoming;
        read_address = base_q + ((upcoming) & 13'h1fff);
        write_address_draft = base_q + ((current_q) & 13'h1fff);
        if (bottom) begin
            write_address_draft = ((current_q) & 13'h1fff);
        end
        if (clear) begin
            frames_d = 32'h0;
            base_d = 32'h0;
        end
        else if (push) begin
            frames_d = frames_q + 32'h1;
            base_d = base_q + frame_size;
        end
        else if (pop) begin
            frames_d = frames_q - 32'h1;
            base_d = base_q - frame_size;
        end
        write_address = write_address_draft;
    end
endmodule

module sudoku_core_control (
    clock, reset, pause, cell_offered, cell_wanted, on_last_cell, shrank, any_empty, any_open,
    any_guess, has_solution, stop, phase, first_step, turn_done, cell_ready, searching, changed,
    pick, guess, solved, branch_over
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire pause;
    input wire cell_offered;
    input wire cell_wanted;
    input wire on_last_cell;
    input wire shrank;
    input wire any_empty;
    input wire any_open;
    input wire any_guess;
    input wire has_solution;
    input wire stop;
    output reg [3:0] phase;
    output reg first_step;
    output reg turn_done;
    output reg cell_ready;
    output reg searching;
    output reg changed;
    output reg pick;
    output reg guess;
    output reg solved;
    output reg branch_over;

    // Constant declarations
    localparam last_step = 5'b1000;
    localparam pick_step = 5'b1001;
    localparam rest_step = 5'b1010;

    // Enums
    localparam Phase_Start = 0;
    localparam Phase_Load = 1;
    localparam Phase_Propagate = 2;
    localparam Phase_Push = 3;
    localparam Phase_Keep = 4;
    localparam Phase_Pop = 5;
    localparam Phase_Rewind = 6;
    localparam Phase_Fetch = 7;
    localparam Phase_Report = 8;

    // Stub signals
    reg [3:0] current_d;
    wire [3:0] current_q;
    reg [4:0] step_d;
    wire [4:0] step_q;
    reg running_d;
    wire running_q;
    reg steady_d;
    wire steady_q;
    reg moved_d;
    wire moved_q;
    reg failed_d;
    wire failed_q;
    reg open_d;
    wire open_q;

    // Local signals
    reg deciding;
    reg stuck;
    reg [3:0] upcoming;

    // Sub module instances
    sudoku_core_register_3 current(
        .d(current_d),
        .q(current_q),
        .clock(clock)
    );
    sudoku_core_register_4 step(
        .d(step_d),
        .q(step_q),
        .clock(clock)
    );
    sudoku_core_register running(
        .d(running_d),
        .q(running_q),
        .clock(clock)
    );
    sudoku_core_register steady(
        .d(steady_d),
        .q(steady_q),
        .clock(clock)
    );
    sudoku_core_register moved(
        .d(moved_d),
        .q(moved_q),
        .clock(clock)
    );
    sudoku_core_register failed(
        .d(failed_d),
        .q(failed_q),
        .clock(clock)
    );
    sudoku_core_register open(
        .d(open_d),
        .q(open_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        current_d = current_q;
        step_d = step_q;
        running_d = running_q;
        steady_d = steady_q;
        moved_d = moved_q;
        failed_d = failed_q;
        open_d = open_q;
        phase = current_q;
        searching = running_q;
        changed = moved_q;
        first_step = ~|step_q;
        turn_done = step_q == last_step;
        cell_ready = step_q == rest_step;
        steady_d = phase == Phase_Propagate;
        moved_d = shrank | ~steady_q;
        failed_d = any_empty & ((phase == Phase_Propagate) | (phase == Phase_Push));
        deciding = (phase == Phase_Propagate) & running_q;
        pick = deciding & (step_q == pick_step);
        if (pick) begin
            open_d = any_open;
        end
        stuck = deciding & cell_ready & ~moved_q & ~failed_q;
        guess = stuck & open_q & ~pause;
        solved = stuck & ~open_q;
        branch_over = solved | (deciding & failed_q);
        upcoming = phase;
        if (~cell_ready) begin
            step_d = step_q + 32'h1;
        end
        case (phase)
            Phase_Start:
                begin
                    upcoming = Phase_Load;
                end
            Phase_Load:
                begin
                    if (~cell_offered | turn_done) begin
                        step_d = 32'h0;
                    end
                    if (cell_offered & turn_done & on_last_cell) begin
                        upcoming = Phase_Propagate;
                        running_d = 1'b1;
                    end
                end
            Phase_Propagate:
                begin
                    if (moved_q) begin
                        step_d = 32'h0;
                    end
                    if (~running_q) begin
                        upcoming = Phase_Rewind;
                    end
                    else if (guess) begin
                        upcoming = Phase_Push;
                    end
                    else if (solved & ~has_solution) begin
                        upcoming = Phase_Keep;
                    end
                    else if (branch_over & any_guess) begin
                        upcoming = Phase_Pop;
                    end
                end
            Phase_Keep:
                begin
                    if (turn_done & running_q) begin
                        upcoming = Phase_Pop;
                    end
                    else if (turn_done) begin
                        upcoming = Phase_Propagate;
                    end
                end
            Phase_Rewind:
                begin
                    upcoming = Phase_Fetch;
                end
            Phase_Fetch:
                begin
                    if (turn_done) begin
                        upcoming = Phase_Report;
                    end
                end
            Phase_Report:
                begin
                    if (cell_ready & cell_wanted) begin
                        step_d = 32'h0;
                        if (on_last_cell) begin
                            upcoming = Phase_Start;
                        end
                    end
                end
            default:
                begin
                    if (turn_done) begin
                        upcoming = Phase_Propagate;
                    end
                end
        endcase
        current_d = upcoming;
        if (upcoming != phase) begin
            step_d = 32'h0;
        end
        if (stop | reset) begin
            running_d = 1'b0;
        end
        if (reset) begin
            current_d = Phase_Start;
        end
    end
endmodule

module sudoku_core_register_7 (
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
    input wire [12:0] write_address;
    input wire write_data_0;
    input wire write_data_1;
    input wire write_data_2;
    input wire write_data_3;
    input wire write_data_4;
    input wire write_data_5;
    input wire write_data_6;
    input wire write_data_7;
    input wire write_data_8;
    input wire write_data_9;
    input wire write_data_10;
    input wire write_data_11;
    input wire write_data_12;
    input wire write_data_13;
    input wire write_data_14;
    input wire write_data_15;
    input wire write_data_16;
    input wire write_data_17;
    input wire write_data_18;
    input wire write_data_19;
    input wire write_data_20;
    input wire write_data_21;
    input wire write_data_22;
    input wire write_data_23;
    input wire write_data_24;
    input wire write_data_25;
    input wire write_data_26;
    input wire write_data_27;
    input wire write_data_28;
    input wire write_data_29;
    input wire write_data_30;
    input wire write_data_31;
    input wire write_data_32;
    input wire write_data_33;
    input wire write_data_34;
    input wire write_data_35;
    input wire write_data_36;
    input wire write_data_37;
    input wire write_data_38;
    input wire write_data_39;
    input wire write_data_40;
    input wire write_data_41;
    input wire write_data_42;
    input wire write_data_43;
    input wire write_data_44;
    input wire write_data_45;
    input wire write_data_46;
    input wire write_data_47;
    input wire write_data_48;
    input wire write_data_49;
    input wire write_data_50;
    input wire write_data_51;
    input wire write_data_52;
    input wire write_data_53;
    input wire write_data_54;
    input wire write_data_55;
    input wire write_data_56;
    input wire write_data_57;
    input wire write_data_58;
    input wire write_data_59;
    input wire write_data_60;
    input wire write_data_61;
    input wire write_data_62;
    input wire write_data_63;
    input wire write_data_64;
    input wire write_data_65;
    input wire write_data_66;
    input wire write_data_67;
    input wire write_data_68;
    input wire write_data_69;
    input wire write_data_70;
    input wire write_data_71;
    input wire write_data_72;
    input wire write_data_73;
    input wire write_data_74;
    input wire write_data_75;
    input wire write_data_76;
    input wire write_data_77;
    input wire write_data_78;
    input wire write_data_79;
    input wire write_data_80;
    input wire [12:0] read_address;
    output reg read_data_0;
    output reg read_data_1;
    output reg read_data_2;
    output reg read_data_3;
    output reg read_data_4;
    output reg read_data_5;
    output reg read_data_6;
    output reg read_data_7;
    output reg read_data_8;
    output reg read_data_9;
    output reg read_data_10;
    output reg read_data_11;
    output reg read_data_12;
    output reg read_data_13;
    output reg read_data_14;
    output reg read_data_15;
    output reg read_data_16;
    output reg read_data_17;
    output reg read_data_18;
    output reg read_data_19;
    output reg read_data_20;
    output reg read_data_21;
    output reg read_data_22;
    output reg read_data_23;
    output reg read_data_24;
    output reg read_data_25;
    output reg read_data_26;
    output reg read_data_27;
    output reg read_data_28;
    output reg read_data_29;
    output reg read_data_30;
    output reg read_data_31;
    output reg read_data_32;
    output reg read_data_33;
    output reg read_data_34;
    output reg read_data_35;
    output reg read_data_36;
    output reg read_data_37;
    output reg read_data_38;
    output reg read_data_39;
    output reg read_data_40;
    output reg read_data_41;
    output reg read_data_42;
    output reg read_data_43;
    output reg read_data_44;
    output reg read_data_45;
    output reg read_data_46;
    output reg read_data_47;
    output reg read_data_48;
    output reg read_data_49;
    output reg read_data_50;
    output reg read_data_51;
    output reg read_data_52;
    output reg read_data_53;
    output reg read_data_54;
    output reg read_data_55;
    output reg read_data_56;
    output reg read_data_57;
    output reg read_data_58;
    output reg read_data_59;
    output reg read_data_60;
    output reg read_data_61;
    output reg read_data_62;
    output reg read_data_63;
    output reg read_data_64;
    output reg read_data_65;
    output reg read_data_66;
    output reg read_data_67;
    output reg read_data_68;
    output reg read_data_69;
    output reg read_data_70;
    output reg read_data_71;
    output reg read_data_72;
    output reg read_data_73;
    output reg read_data_74;
    output reg read_data_75;
    output reg read_data_76;
    output reg read_data_77;
    output reg read_data_78;
    output reg read_data_79;
    output reg read_data_80;

    // Update code (custom)
    (* ram_style = "block", no_rw_check *)
    reg [80:0] words [0:737];
    always @(posedge clock) begin
        if (write_enable) words[write_address[9:0]] <= {write_data_80, write_data_79, write_data_78, write_data_77, write_data_76, write_data_75,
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
            read_data_2, read_data_1, read_data_0} <= words[read_address[9:0]];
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
    input wire claimed_0;
    input wire claimed_1;
    input wire claimed_2;
    input wire claimed_3;
    input wire claimed_4;
    input wire claimed_5;
    input wire claimed_6;
    input wire claimed_7;
    input wire claimed_8;
    input wire claimed_9;
    input wire claimed_10;
    input wire claimed_11;
    input wire claimed_12;
    input wire claimed_13;
    input wire claimed_14;
    input wire claimed_15;
    input wire claimed_16;
    input wire claimed_17;
    input wire claimed_18;
    input wire claimed_19;
    input wire claimed_20;
    input wire claimed_21;
    input wire claimed_22;
    input wire claimed_23;
    input wire claimed_24;
    input wire claimed_25;
    input wire claimed_26;
    input wire claimed_27;
    input wire claimed_28;
    input wire claimed_29;
    input wire claimed_30;
    input wire claimed_31;
    input wire claimed_32;
    input wire claimed_33;
    input wire claimed_34;
    input wire claimed_35;
    input wire claimed_36;
    input wire claimed_37;
    input wire claimed_38;
    input wire claimed_39;
    input wire claimed_40;
    input wire claimed_41;
    input wire claimed_42;
    input wire claimed_43;
    input wire claimed_44;
    input wire claimed_45;
    input wire claimed_46;
    input wire claimed_47;
    input wire claimed_48;
    input wire claimed_49;
    input wire claimed_50;
    input wire claimed_51;
    input wire claimed_52;
    input wire claimed_53;
    input wire counted_0;
    input wire counted_1;
    input wire counted_2;
    input wire counted_3;
    input wire counted_4;
    input wire counted_5;
    input wire counted_6;
    input wire counted_7;
    input wire counted_8;
    input wire counted_9;
    input wire counted_10;
    input wire counted_11;
    input wire counted_12;
    input wire counted_13;
    input wire counted_14;
    input wire counted_15;
    input wire counted_16;
    input wire counted_17;
    input wire counted_18;
    input wire counted_19;
    input wire counted_20;
    input wire counted_21;
    input wire counted_22;
    input wire counted_23;
    input wire counted_24;
    input wire counted_25;
    input wire counted_26;
    input wire counted_27;
    input wire counted_28;
    input wire counted_29;
    input wire counted_30;
    input wire counted_31;
    input wire counted_32;
    input wire counted_33;
    input wire counted_34;
    input wire counted_35;
    input wire counted_36;
    input wire counted_37;
    input wire counted_38;
    input wire counted_39;
    input wire counted_40;
    input wire counted_41;
    input wire counted_42;
    input wire counted_43;
    input wire counted_44;
    input wire counted_45;
    input wire counted_46;
    input wire counted_47;
    input wire counted_48;
    input wire counted_49;
    input wire counted_50;
    input wire counted_51;
    input wire counted_52;
    input wire counted_53;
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
    input wire candidates_0;
    input wire candidates_1;
    input wire candidates_2;
    input wire candidates_3;
    input wire candidates_4;
    input wire candidates_5;
    input wire candidates_6;
    input wire candidates_7;
    input wire candidates_8;
    input wire candidates_9;
    input wire candidates_10;
    input wire candidates_11;
    input wire candidates_12;
    input wire candidates_13;
    input wire candidates_14;
    input wire candidates_15;
    input wire candidates_16;
    input wire candidates_17;
    input wire candidates_18;
    input wire candidates_19;
    input wire candidates_20;
    input wire candidates_21;
    input wire candidates_22;
    input wire candidates_23;
    input wire candidates_24;
    input wire candidates_25;
    input wire candidates_26;
    input wire candidates_27;
    input wire candidates_28;
    input wire candidates_29;
    input wire candidates_30;
    input wire candidates_31;
    input wire candidates_32;
    input wire candidates_33;
    input wire candidates_34;
    input wire candidates_35;
    input wire candidates_36;
    input wire candidates_37;
    input wire candidates_38;
    input wire candidates_39;
    input wire candidates_40;
    input wire candidates_41;
    input wire candidates_42;
    input wire candidates_43;
    input wire candidates_44;
    input wire candidates_45;
    input wire candidates_46;
    input wire candidates_47;
    input wire candidates_48;
    input wire candidates_49;
    input wire candidates_50;
    input wire candidates_51;
    input wire candidates_52;
    input wire candidates_53;
    input wire candidates_54;
    input wire candidates_55;
    input wire candidates_56;
    input wire candidates_57;
    input wire candidates_58;
    input wire candidates_59;
    input wire candidates_60;
    input wire candidates_61;
    input wire candidates_62;
    input wire candidates_63;
    input wire candidates_64;
    input wire candidates_65;
    input wire candidates_66;
    input wire candidates_67;
    input wire candidates_68;
    input wire candidates_69;
    input wire candidates_70;
    input wire candidates_71;
    input wire candidates_72;
    input wire candidates_73;
    input wire candidates_74;
    input wire candidates_75;
    input wire candidates_76;
    input wire candidates_77;
    input wire candidates_78;
    input wire candidates_79;
    input wire candidates_80;
    input wire forced_0;
    input wire forced_1;
    input wire forced_2;
    input wire forced_3;
    input wire forced_4;
    input wire forced_5;
    input wire forced_6;
    input wire forced_7;
    input wire forced_8;
    input wire forced_9;
    input wire forced_10;
    input wire forced_11;
    input wire forced_12;
    input wire forced_13;
    input wire forced_14;
    input wire forced_15;
    input wire forced_16;
    input wire forced_17;
    input wire forced_18;
    input wire forced_19;
    input wire forced_20;
    input wire forced_21;
    input wire forced_22;
    input wire forced_23;
    input wire forced_24;
    input wire forced_25;
    input wire forced_26;
    input wire forced_27;
    input wire forced_28;
    input wire forced_29;
    input wire forced_30;
    input wire forced_31;
    input wire forced_32;
    input wire forced_33;
    input wire forced_34;
    input wire forced_35;
    input wire forced_36;
    input wire forced_37;
    input wire forced_38;
    input wire forced_39;
    input wire forced_40;
    input wire forced_41;
    input wire forced_42;
    input wire forced_43;
    input wire forced_44;
    input wire forced_45;
    input wire forced_46;
    input wire forced_47;
    input wire forced_48;
    input wire forced_49;
    input wire forced_50;
    input wire forced_51;
    input wire forced_52;
    input wire forced_53;
    input wire forced_54;
    input wire forced_55;
    input wire forced_56;
    input wire forced_57;
    input wire forced_58;
    input wire forced_59;
    input wire forced_60;
    input wire forced_61;
    input wire forced_62;
    input wire forced_63;
    input wire forced_64;
    input wire forced_65;
    input wire forced_66;
    input wire forced_67;
    input wire forced_68;
    input wire forced_69;
    input wire forced_70;
    input wire forced_71;
    input wire forced_72;
    input wire forced_73;
    input wire forced_74;
    input wire forced_75;
    input wire forced_76;
    input wire forced_77;
    input wire forced_78;
    input wire forced_79;
    input wire forced_80;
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
    output reg kept_0;
    output reg kept_1;
    output reg kept_2;
    output reg kept_3;
    output reg kept_4;
    output reg kept_5;
    output reg kept_6;
    output reg kept_7;
    output reg kept_8;
    output reg kept_9;
    output reg kept_10;
    output reg kept_11;
    output reg kept_12;
    output reg kept_13;
    output reg kept_14;
    output reg kept_15;
    output reg kept_16;
    output reg kept_17;
    output reg kept_18;
    output reg kept_19;
    output reg kept_20;
    output reg kept_21;
    output reg kept_22;
    output reg kept_23;
    output reg kept_24;
    output reg kept_25;
    output reg kept_26;
    output reg kept_27;
    output reg kept_28;
    output reg kept_29;
    output reg kept_30;
    output reg kept_31;
    output reg kept_32;
    output reg kept_33;
    output reg kept_34;
    output reg kept_35;
    output reg kept_36;
    output reg kept_37;
    output reg kept_38;
    output reg kept_39;
    output reg kept_40;
    output reg kept_41;
    output reg kept_42;
    output reg kept_43;
    output reg kept_44;
    output reg kept_45;
    output reg kept_46;
    output reg kept_47;
    output reg kept_48;
    output reg kept_49;
    output reg kept_50;
    output reg kept_51;
    output reg kept_52;
    output reg kept_53;
    output reg kept_54;
    output reg kept_55;
    output reg kept_56;
    output reg kept_57;
    output reg kept_58;
    output reg kept_59;
    output reg kept_60;
    output reg kept_61;
    output reg kept_62;
    output reg kept_63;
    output reg kept_64;
    output reg kept_65;
    output reg kept_66;
    output reg kept_67;
    output reg kept_68;
    output reg kept_69;
    output reg kept_70;
    output reg kept_71;
    output reg kept_72;
    output reg kept_73;
    output reg kept_74;
    output reg kept_75;
    output reg kept_76;
    output reg kept_77;
    output reg kept_78;
    output reg kept_79;
    output reg kept_80;

    // Stub signals
    wire rivals_any_0;
    wire rivals_any_1;
    wire rivals_any_2;
    wire rivals_any_3;
    wire rivals_any_4;
    wire rivals_any_5;
    wire rivals_any_6;
    wire rivals_any_7;
    wire rivals_any_8;
    wire rivals_any_9;
    wire rivals_any_10;
    wire rivals_any_11;
    wire rivals_any_12;
    wire rivals_any_13;
    wire rivals_any_14;
    wire rivals_any_15;
    wire rivals_any_16;
    wire rivals_any_17;
    wire rivals_any_18;
    wire rivals_any_19;
    wire rivals_any_20;
    wire rivals_any_21;
    wire rivals_any_22;
    wire rivals_any_23;
    wire rivals_any_24;
    wire rivals_any_25;
    wire rivals_any_26;
    wire rivals_any_27;
    wire rivals_any_28;
    wire rivals_any_29;
    wire rivals_any_30;
    wire rivals_any_31;
    wire rivals_any_32;
    wire rivals_any_33;
    wire rivals_any_34;
    wire rivals_any_35;
    wire rivals_any_36;
    wire rivals_any_37;
    wire rivals_any_38;
    wire rivals_any_39;
    wire rivals_any_40;
    wire rivals_any_41;
    wire rivals_any_42;
    wire rivals_any_43;
    wire rivals_any_44;
    wire rivals_any_45;
    wire rivals_any_46;
    wire rivals_any_47;
    wire rivals_any_48;
    wire rivals_any_49;
    wire rivals_any_50;
    wire rivals_any_51;
    wire rivals_any_52;
    wire rivals_any_53;
    reg barred_inputs_0;
    reg barred_inputs_1;
    reg barred_inputs_2;
    reg barred_inputs_3;
    reg barred_inputs_4;
    reg barred_inputs_5;
    reg barred_inputs_6;
    reg barred_inputs_7;
    reg barred_inputs_8;
    reg barred_inputs_9;
    reg barred_inputs_10;
    reg barred_inputs_11;
    reg barred_inputs_12;
    reg barred_inputs_13;
    reg barred_inputs_14;
    reg barred_inputs_15;
    reg barred_inputs_16;
    reg barred_inputs_17;
    reg barred_inputs_18;
    reg barred_inputs_19;
    reg barred_inputs_20;
    reg barred_inputs_21;
    reg barred_inputs_22;
    reg barred_inputs_23;
    reg barred_inputs_24;
    reg barred_inputs_25;
    reg barred_inputs_26;
    reg barred_inputs_27;
    reg barred_inputs_28;
    reg barred_inputs_29;
    reg barred_inputs_30;
    reg barred_inputs_31;
    reg barred_inputs_32;
    reg barred_inputs_33;
    reg barred_inputs_34;
    reg barred_inputs_35;
    reg barred_inputs_36;
    reg barred_inputs_37;
    reg barred_inputs_38;
    reg barred_inputs_39;
    reg barred_inputs_40;
    reg barred_inputs_41;
    reg barred_inputs_42;
    reg barred_inputs_43;
    reg barred_inputs_44;
    reg barred_inputs_45;
    reg barred_inputs_46;
    reg barred_inputs_47;
    reg barred_inputs_48;
    reg barred_inputs_49;
    reg barred_inputs_50;
    reg barred_inputs_51;
    reg barred_inputs_52;
    reg barred_inputs_53;
    wire barred_any_0;
    wire barred_any_1;
    wire barred_any_2;
    wire barred_any_3;
    wire barred_any_4;
    wire barred_any_5;
    wire barred_any_6;
    wire barred_any_7;
    wire barred_any_8;
    wire barred_any_9;
    wire barred_any_10;
    wire barred_any_11;
    wire barred_any_12;
    wire barred_any_13;
    wire barred_any_14;
    wire barred_any_15;
    wire barred_any_16;
    wire barred_any_17;
    wire barred_any_18;
    wire barred_any_19;
    wire barred_any_20;
    wire barred_any_21;
    wire barred_any_22;
    wire barred_any_23;
    wire barred_any_24;
    wire barred_any_25;
    wire barred_any_26;
    wire barred_any_27;
    wire barred_any_28;
    wire barred_any_29;
    wire barred_any_30;
    wire barred_any_31;
    wire barred_any_32;
    wire barred_any_33;
    wire barred_any_34;
    wire barred_any_35;
    wire barred_any_36;
    wire barred_any_37;
    wire barred_any_38;
    wire barred_any_39;
    wire barred_any_40;
    wire barred_any_41;
    wire barred_any_42;
    wire barred_any_43;
    wire barred_any_44;
    wire barred_any_45;
    wire barred_any_46;
    wire barred_any_47;
    wire barred_any_48;
    wire barred_any_49;
    wire barred_any_50;
    wire barred_any_51;
    wire barred_any_52;
    wire barred_any_53;
    wire barred_any_54;
    wire barred_any_55;
    wire barred_any_56;
    wire barred_any_57;
    wire barred_any_58;
    wire barred_any_59;
    wire barred_any_60;
    wire barred_any_61;
    wire barred_any_62;
    wire barred_any_63;
    wire barred_any_64;
    wire barred_any_65;
    wire barred_any_66;
    wire barred_any_67;
    wire barred_any_68;
    wire barred_any_69;
    wire barred_any_70;
    wire barred_any_71;
    wire barred_any_72;
    wire barred_any_73;
    wire barred_any_74;
    wire barred_any_75;
    wire barred_any_76;
    wire barred_any_77;
    wire barred_any_78;
    wire barred_any_79;
    wire barred_any_80;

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
    reg kept_0_draft;
    reg kept_1_draft;
    reg kept_2_draft;
    reg kept_3_draft;
    reg kept_4_draft;
    reg kept_5_draft;
    reg kept_6_draft;
    reg kept_7_draft;
    reg kept_8_draft;
    reg kept_9_draft;
    reg kept_10_draft;
    reg kept_11_draft;
    reg kept_12_draft;
    reg kept_13_draft;
    reg kept_14_draft;
    reg kept_15_draft;
    reg kept_16_draft;
    reg kept_17_draft;
    reg kept_18_draft;
    reg kept_19_draft;
    reg kept_20_draft;
    reg kept_21_draft;
    reg kept_22_draft;
    reg kept_23_draft;
    reg kept_24_draft;
    reg kept_25_draft;
    reg kept_26_draft;
    reg kept_27_draft;
    reg kept_28_draft;
    reg kept_29_draft;
    reg kept_30_draft;
    reg kept_31_draft;
    reg kept_32_draft;
    reg kept_33_draft;
    reg kept_34_draft;
    reg kept_35_draft;
    reg kept_36_draft;
    reg kept_37_draft;
    reg kept_38_draft;
    reg kept_39_draft;
    reg kept_40_draft;
    reg kept_41_draft;
    reg kept_42_draft;
    reg kept_43_draft;
    reg kept_44_draft;
    reg kept_45_draft;
    reg kept_46_draft;
    reg kept_47_draft;
    reg kept_48_draft;
    reg kept_49_draft;
    reg kept_50_draft;
    reg kept_51_draft;
    reg kept_52_draft;
    reg kept_53_draft;
    reg kept_54_draft;
    reg kept_55_draft;
    reg kept_56_draft;
    reg kept_57_draft;
    reg kept_58_draft;
    reg kept_59_draft;
    reg kept_60_draft;
    reg kept_61_draft;
    reg kept_62_draft;
    reg kept_63_draft;
    reg kept_64_draft;
    reg kept_65_draft;
    reg kept_66_draft;
    reg kept_67_draft;
    reg kept_68_draft;
    reg kept_69_draft;
    reg kept_70_draft;
    reg kept_71_draft;
    reg kept_72_draft;
    reg kept_73_draft;
    reg kept_74_draft;
    reg kept_75_draft;
    reg kept_76_draft;
    reg kept_77_draft;
    reg kept_78_draft;
    reg kept_79_draft;
    reg kept_80_draft;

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
    sudoku_core_register_2 offers_0(
        .d(survey_offers_0),
        .q(offers_0_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_1(
        .d(survey_offers_1),
        .q(offers_1_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_2(
        .d(survey_offers_2),
        .q(offers_2_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_3(
        .d(survey_offers_3),
        .q(offers_3_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_4(
        .d(survey_offers_4),
        .q(offers_4_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_5(
        .d(survey_offers_5),
        .q(offers_5_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_6(
        .d(survey_offers_6),
        .q(offers_6_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_7(
        .d(survey_offers_7),
        .q(offers_7_q),
        .clock(clock)
    );
    sudoku_core_register_2 offers_8(
        .d(survey_offers_8),
        .q(offers_8_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_0(
        .d(survey_scores_0),
        .q(scores_0_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_1(
        .d(survey_scores_1),
        .q(scores_1_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_2(
        .d(survey_scores_2),
        .q(scores_2_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_3(
        .d(survey_scores_3),
        .q(scores_3_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_4(
        .d(survey_scores_4),
        .q(scores_4_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_5(
        .d(survey_scores_5),
        .q(scores_5_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_6(
        .d(survey_scores_6),
        .q(scores_6_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_7(
        .d(survey_scores_7),
        .q(scores_7_q),
        .clock(clock)
    );
    sudoku_core_register_2 scores_8(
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
    input wire claimed_0;
    input wire claimed_1;
    input wire claimed_2;
    input wire claimed_3;
    input wire claimed_4;
    input wire claimed_5;
    input wire claimed_6;
    input wire claimed_7;
    input wire claimed_8;
    input wire claimed_9;
    input wire claimed_10;
    input wire claimed_11;
    input wire claimed_12;
    input wire claimed_13;
    input wire claimed_14;
    input wire claimed_15;
    input wire claimed_16;
    input wire claimed_17;
    input wire claimed_18;
    input wire claimed_19;
    input wire claimed_20;
    input wire claimed_21;
    input wire claimed_22;
    input wire claimed_23;
    input wire claimed_24;
    input wire claimed_25;
    input wire claimed_26;
    input wire claimed_27;
    input wire claimed_28;
    input wire claimed_29;
    input wire claimed_30;
    input wire claimed_31;
    input wire claimed_32;
    input wire claimed_33;
    input wire claimed_34;
    input wire claimed_35;
    input wire claimed_36;
    input wire claimed_37;
    input wire claimed_38;
    input wire claimed_39;
    input wire claimed_40;
    input wire claimed_41;
    input wire claimed_42;
    input wire claimed_43;
    input wire claimed_44;
    input wire claimed_45;
    input wire claimed_46;
    input wire claimed_47;
    input wire claimed_48;
    input wire claimed_49;
    input wire claimed_50;
    input wire claimed_51;
    input wire claimed_52;
    input wire claimed_53;
    output reg forced_0;
    output reg forced_1;
    output reg forced_2;
    output reg forced_3;
    output reg forced_4;
    output reg forced_5;
    output reg forced_6;
    output reg forced_7;
    output reg forced_8;
    output reg forced_9;
    output reg forced_10;
    output reg forced_11;
    output reg forced_12;
    output reg forced_13;
    output reg forced_14;
    output reg forced_15;
    output reg forced_16;
    output reg forced_17;
    output reg forced_18;
    output reg forced_19;
    output reg forced_20;
    output reg forced_21;
    output reg forced_22;
    output reg forced_23;
    output reg forced_24;
    output reg forced_25;
    output reg forced_26;
    output reg forced_27;
    output reg forced_28;
    output reg forced_29;
    output reg forced_30;
    output reg forced_31;
    output reg forced_32;
    output reg forced_33;
    output reg forced_34;
    output reg forced_35;
    output reg forced_36;
    output reg forced_37;
    output reg forced_38;
    output reg forced_39;
    output reg forced_40;
    output reg forced_41;
    output reg forced_42;
    output reg forced_43;
    output reg forced_44;
    output reg forced_45;
    output reg forced_46;
    output reg forced_47;
    output reg forced_48;
    output reg forced_49;
    output reg forced_50;
    output reg forced_51;
    output reg forced_52;
    output reg forced_53;
    output reg forced_54;
    output reg forced_55;
    output reg forced_56;
    output reg forced_57;
    output reg forced_58;
    output reg forced_59;
    output reg forced_60;
    output reg forced_61;
    output reg forced_62;
    output reg forced_63;
    output reg forced_64;
    output reg forced_65;
    output reg forced_66;
    output reg forced_67;
    output reg forced_68;
    output reg forced_69;
    output reg forced_70;
    output reg forced_71;
    output reg forced_72;
    output reg forced_73;
    output reg forced_74;
    output reg forced_75;
    output reg forced_76;
    output reg forced_77;
    output reg forced_78;
    output reg forced_79;
    output reg forced_80;

    // Stub signals
    reg unclaimed_inputs_0;
    reg unclaimed_inputs_1;
    reg unclaimed_inputs_2;
    reg unclaimed_inputs_3;
    reg unclaimed_inputs_4;
    reg unclaimed_inputs_5;
    reg unclaimed_inputs_6;
    reg unclaimed_inputs_7;
    reg unclaimed_inputs_8;
    reg unclaimed_inputs_9;
    reg unclaimed_inputs_10;
    reg unclaimed_inputs_11;
    reg unclaimed_inputs_12;
    reg unclaimed_inputs_13;
    reg unclaimed_inputs_14;
    reg unclaimed_inputs_15;
    reg unclaimed_inputs_16;
    reg unclaimed_inputs_17;
    reg unclaimed_inputs_18;
    reg unclaimed_inputs_19;
    reg unclaimed_inputs_20;
    reg unclaimed_inputs_21;
    reg unclaimed_inputs_22;
    reg unclaimed_inputs_23;
    reg unclaimed_inputs_24;
    reg unclaimed_inputs_25;
    reg unclaimed_inputs_26;
    reg unclaimed_inputs_27;
    reg unclaimed_inputs_28;
    reg unclaimed_inputs_29;
    reg unclaimed_inputs_30;
    reg unclaimed_inputs_31;
    reg unclaimed_inputs_32;
    reg unclaimed_inputs_33;
    reg unclaimed_inputs_34;
    reg unclaimed_inputs_35;
    reg unclaimed_inputs_36;
    reg unclaimed_inputs_37;
    reg unclaimed_inputs_38;
    reg unclaimed_inputs_39;
    reg unclaimed_inputs_40;
    reg unclaimed_inputs_41;
    reg unclaimed_inputs_42;
    reg unclaimed_inputs_43;
    reg unclaimed_inputs_44;
    reg unclaimed_inputs_45;
    reg unclaimed_inputs_46;
    reg unclaimed_inputs_47;
    reg unclaimed_inputs_48;
    reg unclaimed_inputs_49;
    reg unclaimed_inputs_50;
    reg unclaimed_inputs_51;
    reg unclaimed_inputs_52;
    reg unclaimed_inputs_53;
    wire unclaimed_any_0;
    wire unclaimed_any_1;
    wire unclaimed_any_2;
    wire unclaimed_any_3;
    wire unclaimed_any_4;
    wire unclaimed_any_5;
    wire unclaimed_any_6;
    wire unclaimed_any_7;
    wire unclaimed_any_8;
    wire unclaimed_any_9;
    wire unclaimed_any_10;
    wire unclaimed_any_11;
    wire unclaimed_any_12;
    wire unclaimed_any_13;
    wire unclaimed_any_14;
    wire unclaimed_any_15;
    wire unclaimed_any_16;
    wire unclaimed_any_17;
    wire unclaimed_any_18;
    wire unclaimed_any_19;
    wire unclaimed_any_20;
    wire unclaimed_any_21;
    wire unclaimed_any_22;
    wire unclaimed_any_23;
    wire unclaimed_any_24;
    wire unclaimed_any_25;
    wire unclaimed_any_26;
    wire unclaimed_any_27;
    wire unclaimed_any_28;
    wire unclaimed_any_29;
    wire unclaimed_any_30;
    wire unclaimed_any_31;
    wire unclaimed_any_32;
    wire unclaimed_any_33;
    wire unclaimed_any_34;
    wire unclaimed_any_35;
    wire unclaimed_any_36;
    wire unclaimed_any_37;
    wire unclaimed_any_38;
    wire unclaimed_any_39;
    wire unclaimed_any_40;
    wire unclaimed_any_41;
    wire unclaimed_any_42;
    wire unclaimed_any_43;
    wire unclaimed_any_44;
    wire unclaimed_any_45;
    wire unclaimed_any_46;
    wire unclaimed_any_47;
    wire unclaimed_any_48;
    wire unclaimed_any_49;
    wire unclaimed_any_50;
    wire unclaimed_any_51;
    wire unclaimed_any_52;
    wire unclaimed_any_53;
    wire unclaimed_any_54;
    wire unclaimed_any_55;
    wire unclaimed_any_56;
    wire unclaimed_any_57;
    wire unclaimed_any_58;
    wire unclaimed_any_59;
    wire unclaimed_any_60;
    wire unclaimed_any_61;
    wire unclaimed_any_62;
    wire unclaimed_any_63;
    wire unclaimed_any_64;
    wire unclaimed_any_65;
    wire unclaimed_any_66;
    wire unclaimed_any_67;
    wire unclaimed_any_68;
    wire unclaimed_any_69;
    wire unclaimed_any_70;
    wire unclaimed_any_71;
    wire unclaimed_any_72;
    wire unclaimed_any_73;
    wire unclaimed_any_74;
    wire unclaimed_any_75;
    wire unclaimed_any_76;
    wire unclaimed_any_77;
    wire unclaimed_any_78;
    wire unclaimed_any_79;
    wire unclaimed_any_80;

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
    input wire candidates_0;
    input wire candidates_1;
    input wire candidates_2;
    input wire candidates_3;
    input wire candidates_4;
    input wire candidates_5;
    input wire candidates_6;
    input wire candidates_7;
    input wire candidates_8;
    input wire candidates_9;
    input wire candidates_10;
    input wire candidates_11;
    input wire candidates_12;
    input wire candidates_13;
    input wire candidates_14;
    input wire candidates_15;
    input wire candidates_16;
    input wire candidates_17;
    input wire candidates_18;
    input wire candidates_19;
    input wire candidates_20;
    input wire candidates_21;
    input wire candidates_22;
    input wire candidates_23;
    input wire candidates_24;
    input wire candidates_25;
    input wire candidates_26;
    input wire candidates_27;
    input wire candidates_28;
    input wire candidates_29;
    input wire candidates_30;
    input wire candidates_31;
    input wire candidates_32;
    input wire candidates_33;
    input wire candidates_34;
    input wire candidates_35;
    input wire candidates_36;
    input wire candidates_37;
    input wire candidates_38;
    input wire candidates_39;
    input wire candidates_40;
    input wire candidates_41;
    input wire candidates_42;
    input wire candidates_43;
    input wire candidates_44;
    input wire candidates_45;
    input wire candidates_46;
    input wire candidates_47;
    input wire candidates_48;
    input wire candidates_49;
    input wire candidates_50;
    input wire candidates_51;
    input wire candidates_52;
    input wire candidates_53;
    input wire candidates_54;
    input wire candidates_55;
    input wire candidates_56;
    input wire candidates_57;
    input wire candidates_58;
    input wire candidates_59;
    input wire candidates_60;
    input wire candidates_61;
    input wire candidates_62;
    input wire candidates_63;
    input wire candidates_64;
    input wire candidates_65;
    input wire candidates_66;
    input wire candidates_67;
    input wire candidates_68;
    input wire candidates_69;
    input wire candidates_70;
    input wire candidates_71;
    input wire candidates_72;
    input wire candidates_73;
    input wire candidates_74;
    input wire candidates_75;
    input wire candidates_76;
    input wire candidates_77;
    input wire candidates_78;
    input wire candidates_79;
    input wire candidates_80;
    input wire placed_0;
    input wire placed_1;
    input wire placed_2;
    input wire placed_3;
    input wire placed_4;
    input wire placed_5;
    input wire placed_6;
    input wire placed_7;
    input wire placed_8;
    input wire placed_9;
    input wire placed_10;
    input wire placed_11;
    input wire placed_12;
    input wire placed_13;
    input wire placed_14;
    input wire placed_15;
    input wire placed_16;
    input wire placed_17;
    input wire placed_18;
    input wire placed_19;
    input wire placed_20;
    input wire placed_21;
    input wire placed_22;
    input wire placed_23;
    input wire placed_24;
    input wire placed_25;
    input wire placed_26;
    input wire placed_27;
    input wire placed_28;
    input wire placed_29;
    input wire placed_30;
    input wire placed_31;
    input wire placed_32;
    input wire placed_33;
    input wire placed_34;
    input wire placed_35;
    input wire placed_36;
    input wire placed_37;
    input wire placed_38;
    input wire placed_39;
    input wire placed_40;
    input wire placed_41;
    input wire placed_42;
    input wire placed_43;
    input wire placed_44;
    input wire placed_45;
    input wire placed_46;
    input wire placed_47;
    input wire placed_48;
    input wire placed_49;
    input wire placed_50;
    input wire placed_51;
    input wire placed_52;
    input wire placed_53;
    input wire placed_54;
    input wire placed_55;
    input wire placed_56;
    input wire placed_57;
    input wire placed_58;
    input wire placed_59;
    input wire placed_60;
    input wire placed_61;
    input wire placed_62;
    input wire placed_63;
    input wire placed_64;
    input wire placed_65;
    input wire placed_66;
    input wire placed_67;
    input wire placed_68;
    input wire placed_69;
    input wire placed_70;
    input wire placed_71;
    input wire placed_72;
    input wire placed_73;
    input wire placed_74;
    input wire placed_75;
    input wire placed_76;
    input wire placed_77;
    input wire placed_78;
    input wire placed_79;
    input wire placed_80;
    output reg claimed_0;
    output reg claimed_1;
    output reg claimed_2;
    output reg claimed_3;
    output reg claimed_4;
    output reg claimed_5;
    output reg claimed_6;
    output reg claimed_7;
    output reg claimed_8;
    output reg claimed_9;
    output reg claimed_10;
    output reg claimed_11;
    output reg claimed_12;
    output reg claimed_13;
    output reg claimed_14;
    output reg claimed_15;
    output reg claimed_16;
    output reg claimed_17;
    output reg claimed_18;
    output reg claimed_19;
    output reg claimed_20;
    output reg claimed_21;
    output reg claimed_22;
    output reg claimed_23;
    output reg claimed_24;
    output reg claimed_25;
    output reg claimed_26;
    output reg claimed_27;
    output reg claimed_28;
    output reg claimed_29;
    output reg claimed_30;
    output reg claimed_31;
    output reg claimed_32;
    output reg claimed_33;
    output reg claimed_34;
    output reg claimed_35;
    output reg claimed_36;
    output reg claimed_37;
    output reg claimed_38;
    output reg claimed_39;
    output reg claimed_40;
    output reg claimed_41;
    output reg claimed_42;
    output reg claimed_43;
    output reg claimed_44;
    output reg claimed_45;
    output reg claimed_46;
    output reg claimed_47;
    output reg claimed_48;
    output reg claimed_49;
    output reg claimed_50;
    output reg claimed_51;
    output reg claimed_52;
    output reg claimed_53;
    output reg locked_0;
    output reg locked_1;
    output reg locked_2;
    output reg locked_3;
    output reg locked_4;
    output reg locked_5;
    output reg locked_6;
    output reg locked_7;
    output reg locked_8;
    output reg locked_9;
    output reg locked_10;
    output reg locked_11;
    output reg locked_12;
    output reg locked_13;
    output reg locked_14;
    output reg locked_15;
    output reg locked_16;
    output reg locked_17;
    output reg locked_18;
    output reg locked_19;
    output reg locked_20;
    output reg locked_21;
    output reg locked_22;
    output reg locked_23;
    output reg locked_24;
    output reg locked_25;
    output reg locked_26;
    output reg locked_27;
    output reg locked_28;
    output reg locked_29;
    output reg locked_30;
    output reg locked_31;
    output reg locked_32;
    output reg locked_33;
    output reg locked_34;
    output reg locked_35;
    output reg locked_36;
    output reg locked_37;
    output reg locked_38;
    output reg locked_39;
    output reg locked_40;
    output reg locked_41;
    output reg locked_42;
    output reg locked_43;
    output reg locked_44;
    output reg locked_45;
    output reg locked_46;
    output reg locked_47;
    output reg locked_48;
    output reg locked_49;
    output reg locked_50;
    output reg locked_51;
    output reg locked_52;
    output reg locked_53;

    // Stub signals
    wire offered_any_0;
    wire offered_any_1;
    wire offered_any_2;
    wire offered_any_3;
    wire offered_any_4;
    wire offered_any_5;
    wire offered_any_6;
    wire offered_any_7;
    wire offered_any_8;
    wire offered_any_9;
    wire offered_any_10;
    wire offered_any_11;
    wire offered_any_12;
    wire offered_any_13;
    wire offered_any_14;
    wire offered_any_15;
    wire offered_any_16;
    wire offered_any_17;
    wire offered_any_18;
    wire offered_any_19;
    wire offered_any_20;
    wire offered_any_21;
    wire offered_any_22;
    wire offered_any_23;
    wire offered_any_24;
    wire offered_any_25;
    wire offered_any_26;
    wire offered_any_27;
    wire offered_any_28;
    wire offered_any_29;
    wire offered_any_30;
    wire offered_any_31;
    wire offered_any_32;
    wire offered_any_33;
    wire offered_any_34;
    wire offered_any_35;
    wire offered_any_36;
    wire offered_any_37;
    wire offered_any_38;
    wire offered_any_39;
    wire offered_any_40;
    wire offered_any_41;
    wire offered_any_42;
    wire offered_any_43;
    wire offered_any_44;
    wire offered_any_45;
    wire offered_any_46;
    wire offered_any_47;
    wire offered_any_48;
    wire offered_any_49;
    wire offered_any_50;
    wire offered_any_51;
    wire offered_any_52;
    wire offered_any_53;
    wire held_any_0;
    wire held_any_1;
    wire held_any_2;
    wire held_any_3;
    wire held_any_4;
    wire held_any_5;
    wire held_any_6;
    wire held_any_7;
    wire held_any_8;
    wire held_any_9;
    wire held_any_10;
    wire held_any_11;
    wire held_any_12;
    wire held_any_13;
    wire held_any_14;
    wire held_any_15;
    wire held_any_16;
    wire held_any_17;
    wire held_any_18;
    wire held_any_19;
    wire held_any_20;
    wire held_any_21;
    wire held_any_22;
    wire held_any_23;
    wire held_any_24;
    wire held_any_25;
    wire held_any_26;
    wire held_any_27;
    wire held_any_28;
    wire held_any_29;
    wire held_any_30;
    wire held_any_31;
    wire held_any_32;
    wire held_any_33;
    wire held_any_34;
    wire held_any_35;
    wire held_any_36;
    wire held_any_37;
    wire held_any_38;
    wire held_any_39;
    wire held_any_40;
    wire held_any_41;
    wire held_any_42;
    wire held_any_43;
    wire held_any_44;
    wire held_any_45;
    wire held_any_46;
    wire held_any_47;
    wire held_any_48;
    wire held_any_49;
    wire held_any_50;
    wire held_any_51;
    wire held_any_52;
    wire held_any_53;
    wire in_line_any_0;
    wire in_line_any_1;
    wire in_line_any_2;
    wire in_line_any_3;
    wire in_line_any_4;
    wire in_line_any_5;
    wire in_line_any_6;
    wire in_line_any_7;
    wire in_line_any_8;
    wire in_line_any_9;
    wire in_line_any_10;
    wire in_line_any_11;
    wire in_line_any_12;
    wire in_line_any_13;
    wire in_line_any_14;
    wire in_line_any_15;
    wire in_line_any_16;
    wire in_line_any_17;
    wire in_line_any_18;
    wire in_line_any_19;
    wire in_line_any_20;
    wire in_line_any_21;
    wire in_line_any_22;
    wire in_line_any_23;
    wire in_line_any_24;
    wire in_line_any_25;
    wire in_line_any_26;
    wire in_line_any_27;
    wire in_line_any_28;
    wire in_line_any_29;
    wire in_line_any_30;
    wire in_line_any_31;
    wire in_line_any_32;
    wire in_line_any_33;
    wire in_line_any_34;
    wire in_line_any_35;
    wire in_line_any_36;
    wire in_line_any_37;
    wire in_line_any_38;
    wire in_line_any_39;
    wire in_line_any_40;
    wire in_line_any_41;
    wire in_line_any_42;
    wire in_line_any_43;
    wire in_line_any_44;
    wire in_line_any_45;
    wire in_line_any_46;
    wire in_line_any_47;
    wire in_line_any_48;
    wire in_line_any_49;
    wire in_line_any_50;
    wire in_line_any_51;
    wire in_line_any_52;
    wire in_line_any_53;
    wire in_region_any_0;
    wire in_region_any_1;
    wire in_region_any_2;
    wire in_region_any_3;
    wire in_region_any_4;
    wire in_region_any_5;
    wire in_region_any_6;
    wire in_region_any_7;
    wire in_region_any_8;
    wire in_region_any_9;
    wire in_region_any_10;
    wire in_region_any_11;
    wire in_region_any_12;
    wire in_region_any_13;
    wire in_region_any_14;
    wire in_region_any_15;
    wire in_region_any_16;
    wire in_region_any_17;
    wire in_region_any_18;
    wire in_region_any_19;
    wire in_region_any_20;
    wire in_region_any_21;
    wire in_region_any_22;
    wire in_region_any_23;
    wire in_region_any_24;
    wire in_region_any_25;
    wire in_region_any_26;
    wire in_region_any_27;
    wire in_region_any_28;
    wire in_region_any_29;
    wire in_region_any_30;
    wire in_region_any_31;
    wire in_region_any_32;
    wire in_region_any_33;
    wire in_region_any_34;
    wire in_region_any_35;
    wire in_region_any_36;
    wire in_region_any_37;
    wire in_region_any_38;
    wire in_region_any_39;
    wire in_region_any_40;
    wire in_region_any_41;
    wire in_region_any_42;
    wire in_region_any_43;
    wire in_region_any_44;
    wire in_region_any_45;
    wire in_region_any_46;
    wire in_region_any_47;
    wire in_region_any_48;
    wire in_region_any_49;
    wire in_region_any_50;
    wire in_region_any_51;
    wire in_region_any_52;
    wire in_region_any_53;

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

module sudoku_core_register_6 (
    d, q, clock
);

    // Module arguments
    input wire [3:0] d;
    output reg [3:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 4'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_register_5 (
    d, q, clock
);

    // Module arguments
    input wire [12:0] d;
    output reg [12:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 13'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_register_4 (
    d, q, clock
);

    // Module arguments
    input wire [4:0] d;
    output reg [4:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 5'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_register_3 (
    d, q, clock
);

    // Module arguments
    input wire [3:0] d;
    output reg [3:0] q;
    input wire clock;

    // Enums
    localparam Phase_Start = 0;
    localparam Phase_Load = 1;
    localparam Phase_Propagate = 2;
    localparam Phase_Push = 3;
    localparam Phase_Keep = 4;
    localparam Phase_Pop = 5;
    localparam Phase_Rewind = 6;
    localparam Phase_Fetch = 7;
    localparam Phase_Report = 8;

    // Update code (custom)
    initial begin
       q = 64'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module sudoku_core_segments (
    clock, forget, new_turn, claims, claimed, full
);

    // Module arguments
    input wire clock;
    input wire forget;
    input wire new_turn;
    input wire claims;
    output reg claimed;
    output reg full;

    // Stub signals
    reg claim_d;
    wire claim_q;
    reg more_than_0_d;
    wire more_than_0_q;
    reg more_than_1_d;
    wire more_than_1_q;
    reg more_than_2_d;
    wire more_than_2_q;

    // Local signals
    reg carry;

    // Sub module instances
    sudoku_core_register claim(
        .d(claim_d),
        .q(claim_q),
        .clock(clock)
    );
    sudoku_core_register more_than_0(
        .d(more_than_0_d),
        .q(more_than_0_q),
        .clock(clock)
    );
    sudoku_core_register more_than_1(
        .d(more_than_1_d),
        .q(more_than_1_q),
        .clock(clock)
    );
    sudoku_core_register more_than_2(
        .d(more_than_2_d),
        .q(more_than_2_q),
        .clock(clock)
    );

    // Drafts, so that each output is set once
    reg full_draft;

    // Update code
    always @(*) begin
        claim_d = claims;
        claimed = claim_q;
        carry = claim_q;
        more_than_0_d = more_than_0_q | carry;
        carry = more_than_0_q & claim_q;
        full_draft = more_than_0_q;
        more_than_1_d = more_than_1_q | carry;
        carry = more_than_1_q & claim_q;
        full_draft = more_than_1_q;
        more_than_2_d = more_than_2_q | carry;
        carry = more_than_2_q & claim_q;
        full_draft = more_than_2_q;
        if (new_turn) begin
            more_than_0_d = 1'b0;
        end
        if (new_turn) begin
            more_than_1_d = 1'b0;
        end
        if (forget) begin
            claim_d = 1'b0;
            more_than_2_d = 1'b0;
        end
        full = full_draft;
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
    input wire inputs_0;
    input wire inputs_1;
    input wire inputs_2;
    input wire inputs_3;
    input wire inputs_4;
    input wire inputs_5;
    input wire inputs_6;
    input wire inputs_7;
    input wire inputs_8;
    input wire inputs_9;
    input wire inputs_10;
    input wire inputs_11;
    input wire inputs_12;
    input wire inputs_13;
    input wire inputs_14;
    input wire inputs_15;
    input wire inputs_16;
    input wire inputs_17;
    input wire inputs_18;
    input wire inputs_19;
    input wire inputs_20;
    input wire inputs_21;
    input wire inputs_22;
    input wire inputs_23;
    input wire inputs_24;
    input wire inputs_25;
    input wire inputs_26;
    input wire inputs_27;
    input wire inputs_28;
    input wire inputs_29;
    input wire inputs_30;
    input wire inputs_31;
    input wire inputs_32;
    input wire inputs_33;
    input wire inputs_34;
    input wire inputs_35;
    input wire inputs_36;
    input wire inputs_37;
    input wire inputs_38;
    input wire inputs_39;
    input wire inputs_40;
    input wire inputs_41;
    input wire inputs_42;
    input wire inputs_43;
    input wire inputs_44;
    input wire inputs_45;
    input wire inputs_46;
    input wire inputs_47;
    input wire inputs_48;
    input wire inputs_49;
    input wire inputs_50;
    input wire inputs_51;
    input wire inputs_52;
    input wire inputs_53;
    output reg any_0;
    output reg any_1;
    output reg any_2;
    output reg any_3;
    output reg any_4;
    output reg any_5;
    output reg any_6;
    output reg any_7;
    output reg any_8;
    output reg any_9;
    output reg any_10;
    output reg any_11;
    output reg any_12;
    output reg any_13;
    output reg any_14;
    output reg any_15;
    output reg any_16;
    output reg any_17;
    output reg any_18;
    output reg any_19;
    output reg any_20;
    output reg any_21;
    output reg any_22;
    output reg any_23;
    output reg any_24;
    output reg any_25;
    output reg any_26;
    output reg any_27;
    output reg any_28;
    output reg any_29;
    output reg any_30;
    output reg any_31;
    output reg any_32;
    output reg any_33;
    output reg any_34;
    output reg any_35;
    output reg any_36;
    output reg any_37;
    output reg any_38;
    output reg any_39;
    output reg any_40;
    output reg any_41;
    output reg any_42;
    output reg any_43;
    output reg any_44;
    output reg any_45;
    output reg any_46;
    output reg any_47;
    output reg any_48;
    output reg any_49;
    output reg any_50;
    output reg any_51;
    output reg any_52;
    output reg any_53;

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
    input wire inputs_0;
    input wire inputs_1;
    input wire inputs_2;
    input wire inputs_3;
    input wire inputs_4;
    input wire inputs_5;
    input wire inputs_6;
    input wire inputs_7;
    input wire inputs_8;
    input wire inputs_9;
    input wire inputs_10;
    input wire inputs_11;
    input wire inputs_12;
    input wire inputs_13;
    input wire inputs_14;
    input wire inputs_15;
    input wire inputs_16;
    input wire inputs_17;
    input wire inputs_18;
    input wire inputs_19;
    input wire inputs_20;
    input wire inputs_21;
    input wire inputs_22;
    input wire inputs_23;
    input wire inputs_24;
    input wire inputs_25;
    input wire inputs_26;
    input wire inputs_27;
    input wire inputs_28;
    input wire inputs_29;
    input wire inputs_30;
    input wire inputs_31;
    input wire inputs_32;
    input wire inputs_33;
    input wire inputs_34;
    input wire inputs_35;
    input wire inputs_36;
    input wire inputs_37;
    input wire inputs_38;
    input wire inputs_39;
    input wire inputs_40;
    input wire inputs_41;
    input wire inputs_42;
    input wire inputs_43;
    input wire inputs_44;
    input wire inputs_45;
    input wire inputs_46;
    input wire inputs_47;
    input wire inputs_48;
    input wire inputs_49;
    input wire inputs_50;
    input wire inputs_51;
    input wire inputs_52;
    input wire inputs_53;
    output reg any_0;
    output reg any_1;
    output reg any_2;
    output reg any_3;
    output reg any_4;
    output reg any_5;
    output reg any_6;
    output reg any_7;
    output reg any_8;
    output reg any_9;
    output reg any_10;
    output reg any_11;
    output reg any_12;
    output reg any_13;
    output reg any_14;
    output reg any_15;
    output reg any_16;
    output reg any_17;
    output reg any_18;
    output reg any_19;
    output reg any_20;
    output reg any_21;
    output reg any_22;
    output reg any_23;
    output reg any_24;
    output reg any_25;
    output reg any_26;
    output reg any_27;
    output reg any_28;
    output reg any_29;
    output reg any_30;
    output reg any_31;
    output reg any_32;
    output reg any_33;
    output reg any_34;
    output reg any_35;
    output reg any_36;
    output reg any_37;
    output reg any_38;
    output reg any_39;
    output reg any_40;
    output reg any_41;
    output reg any_42;
    output reg any_43;
    output reg any_44;
    output reg any_45;
    output reg any_46;
    output reg any_47;
    output reg any_48;
    output reg any_49;
    output reg any_50;
    output reg any_51;
    output reg any_52;
    output reg any_53;
    output reg any_54;
    output reg any_55;
    output reg any_56;
    output reg any_57;
    output reg any_58;
    output reg any_59;
    output reg any_60;
    output reg any_61;
    output reg any_62;
    output reg any_63;
    output reg any_64;
    output reg any_65;
    output reg any_66;
    output reg any_67;
    output reg any_68;
    output reg any_69;
    output reg any_70;
    output reg any_71;
    output reg any_72;
    output reg any_73;
    output reg any_74;
    output reg any_75;
    output reg any_76;
    output reg any_77;
    output reg any_78;
    output reg any_79;
    output reg any_80;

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
    input wire inputs_0;
    input wire inputs_1;
    input wire inputs_2;
    input wire inputs_3;
    input wire inputs_4;
    input wire inputs_5;
    input wire inputs_6;
    input wire inputs_7;
    input wire inputs_8;
    input wire inputs_9;
    input wire inputs_10;
    input wire inputs_11;
    input wire inputs_12;
    input wire inputs_13;
    input wire inputs_14;
    input wire inputs_15;
    input wire inputs_16;
    input wire inputs_17;
    input wire inputs_18;
    input wire inputs_19;
    input wire inputs_20;
    input wire inputs_21;
    input wire inputs_22;
    input wire inputs_23;
    input wire inputs_24;
    input wire inputs_25;
    input wire inputs_26;
    input wire inputs_27;
    input wire inputs_28;
    input wire inputs_29;
    input wire inputs_30;
    input wire inputs_31;
    input wire inputs_32;
    input wire inputs_33;
    input wire inputs_34;
    input wire inputs_35;
    input wire inputs_36;
    input wire inputs_37;
    input wire inputs_38;
    input wire inputs_39;
    input wire inputs_40;
    input wire inputs_41;
    input wire inputs_42;
    input wire inputs_43;
    input wire inputs_44;
    input wire inputs_45;
    input wire inputs_46;
    input wire inputs_47;
    input wire inputs_48;
    input wire inputs_49;
    input wire inputs_50;
    input wire inputs_51;
    input wire inputs_52;
    input wire inputs_53;
    output reg any_0;
    output reg any_1;
    output reg any_2;
    output reg any_3;
    output reg any_4;
    output reg any_5;
    output reg any_6;
    output reg any_7;
    output reg any_8;
    output reg any_9;
    output reg any_10;
    output reg any_11;
    output reg any_12;
    output reg any_13;
    output reg any_14;
    output reg any_15;
    output reg any_16;
    output reg any_17;
    output reg any_18;
    output reg any_19;
    output reg any_20;
    output reg any_21;
    output reg any_22;
    output reg any_23;
    output reg any_24;
    output reg any_25;
    output reg any_26;
    output reg any_27;
    output reg any_28;
    output reg any_29;
    output reg any_30;
    output reg any_31;
    output reg any_32;
    output reg any_33;
    output reg any_34;
    output reg any_35;
    output reg any_36;
    output reg any_37;
    output reg any_38;
    output reg any_39;
    output reg any_40;
    output reg any_41;
    output reg any_42;
    output reg any_43;
    output reg any_44;
    output reg any_45;
    output reg any_46;
    output reg any_47;
    output reg any_48;
    output reg any_49;
    output reg any_50;
    output reg any_51;
    output reg any_52;
    output reg any_53;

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
    input wire inputs_0;
    input wire inputs_1;
    input wire inputs_2;
    input wire inputs_3;
    input wire inputs_4;
    input wire inputs_5;
    input wire inputs_6;
    input wire inputs_7;
    input wire inputs_8;
    input wire inputs_9;
    input wire inputs_10;
    input wire inputs_11;
    input wire inputs_12;
    input wire inputs_13;
    input wire inputs_14;
    input wire inputs_15;
    input wire inputs_16;
    input wire inputs_17;
    input wire inputs_18;
    input wire inputs_19;
    input wire inputs_20;
    input wire inputs_21;
    input wire inputs_22;
    input wire inputs_23;
    input wire inputs_24;
    input wire inputs_25;
    input wire inputs_26;
    input wire inputs_27;
    input wire inputs_28;
    input wire inputs_29;
    input wire inputs_30;
    input wire inputs_31;
    input wire inputs_32;
    input wire inputs_33;
    input wire inputs_34;
    input wire inputs_35;
    input wire inputs_36;
    input wire inputs_37;
    input wire inputs_38;
    input wire inputs_39;
    input wire inputs_40;
    input wire inputs_41;
    input wire inputs_42;
    input wire inputs_43;
    input wire inputs_44;
    input wire inputs_45;
    input wire inputs_46;
    input wire inputs_47;
    input wire inputs_48;
    input wire inputs_49;
    input wire inputs_50;
    input wire inputs_51;
    input wire inputs_52;
    input wire inputs_53;
    output reg any_0;
    output reg any_1;
    output reg any_2;
    output reg any_3;
    output reg any_4;
    output reg any_5;
    output reg any_6;
    output reg any_7;
    output reg any_8;
    output reg any_9;
    output reg any_10;
    output reg any_11;
    output reg any_12;
    output reg any_13;
    output reg any_14;
    output reg any_15;
    output reg any_16;
    output reg any_17;
    output reg any_18;
    output reg any_19;
    output reg any_20;
    output reg any_21;
    output reg any_22;
    output reg any_23;
    output reg any_24;
    output reg any_25;
    output reg any_26;
    output reg any_27;
    output reg any_28;
    output reg any_29;
    output reg any_30;
    output reg any_31;
    output reg any_32;
    output reg any_33;
    output reg any_34;
    output reg any_35;
    output reg any_36;
    output reg any_37;
    output reg any_38;
    output reg any_39;
    output reg any_40;
    output reg any_41;
    output reg any_42;
    output reg any_43;
    output reg any_44;
    output reg any_45;
    output reg any_46;
    output reg any_47;
    output reg any_48;
    output reg any_49;
    output reg any_50;
    output reg any_51;
    output reg any_52;
    output reg any_53;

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
    input wire inputs_0;
    input wire inputs_1;
    input wire inputs_2;
    input wire inputs_3;
    input wire inputs_4;
    input wire inputs_5;
    input wire inputs_6;
    input wire inputs_7;
    input wire inputs_8;
    input wire inputs_9;
    input wire inputs_10;
    input wire inputs_11;
    input wire inputs_12;
    input wire inputs_13;
    input wire inputs_14;
    input wire inputs_15;
    input wire inputs_16;
    input wire inputs_17;
    input wire inputs_18;
    input wire inputs_19;
    input wire inputs_20;
    input wire inputs_21;
    input wire inputs_22;
    input wire inputs_23;
    input wire inputs_24;
    input wire inputs_25;
    input wire inputs_26;
    input wire inputs_27;
    input wire inputs_28;
    input wire inputs_29;
    input wire inputs_30;
    input wire inputs_31;
    input wire inputs_32;
    input wire inputs_33;
    input wire inputs_34;
    input wire inputs_35;
    input wire inputs_36;
    input wire inputs_37;
    input wire inputs_38;
    input wire inputs_39;
    input wire inputs_40;
    input wire inputs_41;
    input wire inputs_42;
    input wire inputs_43;
    input wire inputs_44;
    input wire inputs_45;
    input wire inputs_46;
    input wire inputs_47;
    input wire inputs_48;
    input wire inputs_49;
    input wire inputs_50;
    input wire inputs_51;
    input wire inputs_52;
    input wire inputs_53;
    input wire inputs_54;
    input wire inputs_55;
    input wire inputs_56;
    input wire inputs_57;
    input wire inputs_58;
    input wire inputs_59;
    input wire inputs_60;
    input wire inputs_61;
    input wire inputs_62;
    input wire inputs_63;
    input wire inputs_64;
    input wire inputs_65;
    input wire inputs_66;
    input wire inputs_67;
    input wire inputs_68;
    input wire inputs_69;
    input wire inputs_70;
    input wire inputs_71;
    input wire inputs_72;
    input wire inputs_73;
    input wire inputs_74;
    input wire inputs_75;
    input wire inputs_76;
    input wire inputs_77;
    input wire inputs_78;
    input wire inputs_79;
    input wire inputs_80;
    output reg any_0;
    output reg any_1;
    output reg any_2;
    output reg any_3;
    output reg any_4;
    output reg any_5;
    output reg any_6;
    output reg any_7;
    output reg any_8;
    output reg any_9;
    output reg any_10;
    output reg any_11;
    output reg any_12;
    output reg any_13;
    output reg any_14;
    output reg any_15;
    output reg any_16;
    output reg any_17;
    output reg any_18;
    output reg any_19;
    output reg any_20;
    output reg any_21;
    output reg any_22;
    output reg any_23;
    output reg any_24;
    output reg any_25;
    output reg any_26;
    output reg any_27;
    output reg any_28;
    output reg any_29;
    output reg any_30;
    output reg any_31;
    output reg any_32;
    output reg any_33;
    output reg any_34;
    output reg any_35;
    output reg any_36;
    output reg any_37;
    output reg any_38;
    output reg any_39;
    output reg any_40;
    output reg any_41;
    output reg any_42;
    output reg any_43;
    output reg any_44;
    output reg any_45;
    output reg any_46;
    output reg any_47;
    output reg any_48;
    output reg any_49;
    output reg any_50;
    output reg any_51;
    output reg any_52;
    output reg any_53;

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

module sudoku_core_cells (
    clock, orders_restore, orders_write, orders_value, orders_guess, orders_whole, orders_forget,
    orders_recount, cursor, restored, saved, upcoming, claiming, placed, on_trial, forced, owned,
    kept, shrank, empty, open, wide
);

    // Module arguments
    input wire clock;
    input wire orders_restore;
    input wire orders_write;
    input wire orders_value;
    input wire orders_guess;
    input wire orders_whole;
    input wire orders_forget;
    input wire orders_recount;
    input wire cursor;
    input wire restored;
    output reg saved;
    output reg upcoming;
    output reg claiming;
    output reg placed;
    output reg on_trial;
    input wire forced;
    output reg owned;
    input wire kept;
    output reg shrank;
    output reg empty;
    output reg open;
    output reg wide;

    // Stub signals
    reg [8:0] ring_d;
    wire [8:0] ring_q;
    reg alone_d;
    wire alone_q;
    reg was_forced_d;
    wire was_forced_q;
    wire was_candidate_q;
    reg count_low_d;
    wire count_low_q;
    reg count_high_d;
    wire count_high_q;

    // Local signals
    reg leaving;
    reg entering;
    reg counted;
    reg [8:0] turned;

    // Sub module instances
    sudoku_core_register_2 ring(
        .d(ring_d),
        .q(ring_q),
        .clock(clock)
    );
    sudoku_core_register alone(
        .d(alone_d),
        .q(alone_q),
        .clock(clock)
    );
    sudoku_core_register was_forced(
        .d(was_forced_d),
        .q(was_forced_q),
        .clock(clock)
    );
    sudoku_core_register was_candidate(
        .d(on_trial),
        .q(was_candidate_q),
        .clock(clock)
    );
    sudoku_core_register count_low(
        .d(count_low_d),
        .q(count_low_q),
        .clock(clock)
    );
    sudoku_core_register count_high(
        .d(count_high_d),
        .q(count_high_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        leaving = ring_q[8];
        upcoming = ring_q[8 - 32'h1];
        saved = leaving & ~(cursor & orders_guess);
        entering = leaving;
        if (orders_restore) begin
            entering = restored;
        end
        else if (orders_write & cursor) begin
            entering = orders_value;
        end
        turned = ring_q << 32'h1;
        empty = ~|turned & ~leaving;
        alone_d = leaving & (~|turned | ~saved);
        if (~orders_whole) begin
            alone_d = 1'b0;
        end
        turned = (turned & ~(1 << (32'h0)) | ((entering) << (32'h0)));
        ring_d = (turned & ~(1 << (32'h2)) | ((kept) << (32'h2)));
        claiming = ring_q[32'h0];
        placed = alone_q;
        on_trial = ring_q[32'h1];
        owned = was_forced_q;
        was_forced_d = was_forced_q | forced;
        if (orders_forget) begin
            was_forced_d = 1'b0;
        end
        shrank = was_candidate_q & ~ring_q[32'h2];
        counted = ring_q[32'h3];
        open = count_high_q;
        wide = count_low_q;
        if (orders_recount) begin
            count_low_d = counted;
            count_high_d = 1'b0;
        end
        else begin
            count_low_d = (wide ^ counted) | (wide & open);
            count_high_d = open | (wide & counted);
        end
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

module sudoku_core_register_2 (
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

module sudoku_core_register (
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
