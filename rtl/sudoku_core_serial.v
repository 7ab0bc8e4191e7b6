// sudoku_core: 9x9, serial core
// Emitted by blinken from its rust-hdl description (MIT licence). You may edit it.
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

`timescale 1ns / 1ps
`default_nettype none
/* verilator lint_off UNUSED */ // a block keeps all its ports, also where its parent needs only some
/* verilator lint_off UNOPTFLAT */ // a vector or an always block may feed itself; no bit does
/* verilator lint_off DECLFILENAME */ // one file holds all modules
/* verilator lint_off VARHIDDEN */ // an instance may share its name with a port inside it

// SerialCore: depth-first search, with one digit's plane passing the rules in each clock.
module sudoku_core (
    input wire clock,
    input wire reset,
    input wire cancel,
    input wire pause,
    input wire puzzle_valid,
    output wire puzzle_ready,
    input wire [8:0] puzzle_mask,
    input wire [47:0] puzzle_limit,
    input wire [47:0] puzzle_max_cycles,
    output wire result_valid,
    input wire result_ready,
    output wire result_last,
    output wire [8:0] result_mask,
    output wire [47:0] result_solutions,
    output wire [47:0] result_cycles,
    output wire [47:0] result_guesses,
    output wire result_gave_up,
    output wire watch_searching,
    output wire [8:0] watch_depth,
    output wire watch_guessing,
    output wire watch_backtracking,
    input wire [7:0] watch_peek_cell,
    output wire [8:0] watch_peek_mask
);
    wire in_start;
    wire in_load;
    wire in_propagate;
    wire in_push;
    wire in_keep;
    wire in_pop;
    wire in_fetch;
    wire in_report;
    wire whole_grid;
    wire forgetting;
    wire failed;
    wire control_cell_offered;
    wire control_any_guess;
    wire [3:0] control_phase;
    wire control_first_step;
    wire control_turn_done;
    wire control_cell_ready;
    wire control_searching;
    wire control_changed;
    wire control_pick;
    wire control_guess;
    wire control_solved;
    wire control_contradiction;
    wire control_branch_over;
    wire pointer_pop;
    wire pointer_clear;
    wire [3:0] pointer_digit;
    wire [8:0] pointer_depth;
    wire [12:0] pointer_write_address;
    wire [12:0] pointer_read_address;
    wire tally_start;
    wire tally_exhausted;
    wire tally_stop;
    wire [47:0] tally_solutions;
    wire [47:0] tally_cycles;
    wire [47:0] tally_guesses;
    wire tally_gave_up;
    wire tally_has_solution;
    wire planes_controls_restore;
    wire planes_controls_write;
    wire planes_controls_value;
    wire planes_controls_guess;
    wire planes_new_turn;
    wire planes_shrank;
    wire planes_any_empty;
    wire planes_any_open;
    wire planes_home;
    wire planes_advance;
    wire planes_on_last_cell;
    wire planes_at_cursor;
    wire planes_at_peek;
    wire planes_save;
    reg committed_d, committed_q;
    reg [8:0] reported_d, reported_q;
    reg [8:0] peeked_d, peeked_q;
    reg guessed_d, guessed_q;
    reg backtracked_d, backtracked_q;
    localparam [3:0] Phase_Start = 0;
    localparam [3:0] Phase_Load = 1;
    localparam [3:0] Phase_Propagate = 2;
    localparam [3:0] Phase_Push = 3;
    localparam [3:0] Phase_Keep = 4;
    localparam [3:0] Phase_Pop = 5;
    localparam [3:0] Phase_Fetch = 7;
    localparam [3:0] Phase_Report = 8;
    integer d;

    sudoku_core_control control (
        .clock(clock), .reset(reset), .pause(pause), .cell_offered(control_cell_offered),
        .cell_wanted(result_ready), .on_last_cell(planes_on_last_cell), .shrank(planes_shrank),
        .any_empty(planes_any_empty), .any_open(planes_any_open), .any_guess(control_any_guess),
        .has_solution(tally_has_solution), .stop(tally_stop), .phase(control_phase),
        .first_step(control_first_step), .turn_done(control_turn_done),
        .cell_ready(control_cell_ready), .searching(control_searching), .changed(control_changed),
        .pick(control_pick), .guess(control_guess), .solved(control_solved),
        .contradiction(control_contradiction), .branch_over(control_branch_over));
    sudoku_core_stack_pointer pointer (
        .clock(clock), .push(control_guess), .pop(pointer_pop), .clear(pointer_clear),
        .bottom(in_keep), .digit(pointer_digit), .depth(pointer_depth),
        .write_address(pointer_write_address), .read_address(pointer_read_address));
    sudoku_core_tally tally (
        .clock(clock), .start(tally_start), .limit(puzzle_limit), .max_cycles(puzzle_max_cycles),
        .searching(control_searching), .guessed(control_guess), .solved(control_solved),
        .exhausted(tally_exhausted), .cancel(cancel), .stop(tally_stop),
        .solutions(tally_solutions), .cycles(tally_cycles), .guesses(tally_guesses),
        .gave_up(tally_gave_up), .has_solution(tally_has_solution));
    sudoku_core_planes planes (
        .clock(clock), .controls_restore(planes_controls_restore),
        .controls_write(planes_controls_write), .controls_value(planes_controls_value),
        .controls_guess(planes_controls_guess), .controls_whole(whole_grid),
        .controls_forget(forgetting), .controls_recount(control_changed),
        .new_turn(planes_new_turn), .shrank(planes_shrank), .any_empty(planes_any_empty),
        .any_open(planes_any_open), .home(planes_home), .advance(planes_advance),
        .pick(control_pick), .on_last_cell(planes_on_last_cell), .at_cursor(planes_at_cursor),
        .peek_cell(watch_peek_cell), .at_peek(planes_at_peek), .save(planes_save),
        .write_address(pointer_write_address), .read_address(pointer_read_address));

    assign puzzle_ready = in_load & control_turn_done;
    assign result_valid = in_report & control_cell_ready;
    assign result_last = planes_on_last_cell;
    assign result_mask = reported_q;
    assign result_solutions = tally_solutions;
    assign result_cycles = tally_cycles;
    assign result_guesses = tally_guesses;
    assign result_gave_up = tally_gave_up;
    assign watch_searching = control_searching;
    assign watch_depth = pointer_depth;
    assign watch_guessing = guessed_q;
    assign watch_backtracking = backtracked_q;
    assign watch_peek_mask = peeked_q;
    assign in_start = control_phase == Phase_Start;
    assign in_load = control_phase == Phase_Load;
    assign in_propagate = control_phase == Phase_Propagate;
    assign in_push = control_phase == Phase_Push;
    assign in_keep = control_phase == Phase_Keep;
    assign in_pop = control_phase == Phase_Pop;
    assign in_fetch = control_phase == Phase_Fetch;
    assign in_report = control_phase == Phase_Report;
    assign whole_grid = in_propagate | in_push;
    assign forgetting = ~whole_grid & (~in_pop | control_first_step);
    assign failed = control_contradiction;
    assign control_cell_offered = puzzle_valid & (~control_first_step | ~|pointer_digit);
    assign control_any_guess = |pointer_depth;
    assign pointer_pop = in_pop & control_turn_done;
    assign pointer_clear = reset | (in_propagate & ~control_searching);
    assign tally_start = puzzle_ready & puzzle_valid & planes_on_last_cell;
    assign tally_exhausted = control_branch_over & ~|pointer_depth;
    assign planes_controls_restore = in_pop | (in_fetch & tally_has_solution);
    assign planes_controls_write = in_load | (in_push & committed_q);
    assign planes_controls_value = in_load & puzzle_mask[pointer_digit];
    assign planes_controls_guess = in_push & planes_at_cursor & ~committed_q;
    assign planes_new_turn = forgetting | ~|pointer_digit;
    assign planes_home = in_start | in_fetch;
    assign planes_advance = (puzzle_ready & puzzle_valid) | (result_valid & result_ready);
    assign planes_save = in_push | in_keep;

    always @(*) begin
        committed_d = committed_q;
        reported_d = reported_q;
        peeked_d = peeked_q;
        guessed_d = guessed_q;
        backtracked_d = backtracked_q;
        committed_d = in_push & (committed_q | planes_at_cursor);
        for (d = 0; d < 9; d = d + 1) begin
            if ({28'd0, pointer_digit} == d) begin
                reported_d = (reported_q & ~(9'd1 << d)) | ({8'd0, planes_at_cursor} << d);
                peeked_d = (peeked_q & ~(9'd1 << d)) | ({8'd0, planes_at_peek} << d);
            end
        end
        if (~tally_has_solution) reported_d = 9'd0;
        guessed_d = control_guess;
        backtracked_d = in_pop & control_turn_done;
    end

    initial begin
        committed_q = 0; reported_q = 0; peeked_q = 0; guessed_q = 0; backtracked_q = 0;
    end
    always @(posedge clock) begin
        committed_q <= committed_d;
        reported_q <= reported_d;
        peeked_q <= peeked_d;
        guessed_q <= guessed_d;
        backtracked_q <= backtracked_d;
    end
endmodule

// Planes: the digits' planes, circling past one copy of the rules, and the stack.
module sudoku_core_planes (
    input wire clock,
    input wire controls_restore,
    input wire controls_write,
    input wire controls_value,
    input wire controls_guess,
    input wire controls_whole,
    input wire controls_forget,
    input wire controls_recount,
    input wire new_turn,
    output wire shrank,
    output wire any_empty,
    output wire any_open,
    input wire home,
    input wire advance,
    input wire pick,
    output wire on_last_cell,
    output wire at_cursor,
    input wire [7:0] peek_cell,
    output wire at_peek,
    input wire save,
    input wire [12:0] write_address,
    input wire [12:0] read_address
);
    wire [80:0] hits;
    wire [80:0] peeks;
    wire hitting;
    wire peeking;
    wire [80:0] cells_saved;
    wire [80:0] cells_upcoming;
    wire [80:0] cells_claiming;
    wire [80:0] cells_placed;
    wire [80:0] cells_on_trial;
    wire [80:0] cells_owned;
    wire [80:0] cells_shrank;
    wire [80:0] cells_empty;
    wire [80:0] cells_open;
    wire [80:0] cells_wide;
    wire [53:0] segments_claimed;
    wire [53:0] segments_full;
    wire [80:0] cursor_d;
    reg [80:0] cursor_q;
    wire [53:0] locks_locked;
    wire [53:0] claims_claimed;
    wire [80:0] forces_forced;
    wire [53:0] bars_barred;
    wire [80:0] rules_kept;
    wire [80:0] picker_picked;
    wire picker_any_open;
    reg hit_q;
    reg peeked_q;
    wire [80:0] stack_read_data;
    wire [80:0] hits_parts;
    wire [80:0] peeks_parts;
    wire [80:0] cursor_d_parts;

    sudoku_core_serial_cell cells [80:0] (
        .clock(clock), .controls_restore(controls_restore), .controls_write(controls_write),
        .controls_value(controls_value), .controls_guess(controls_guess),
        .controls_whole(controls_whole), .controls_forget(controls_forget),
        .controls_recount(controls_recount), .cursor(cursor_q), .restored(stack_read_data),
        .saved(cells_saved), .upcoming(cells_upcoming), .claiming(cells_claiming),
        .placed(cells_placed), .on_trial(cells_on_trial), .forced(forces_forced),
        .owned(cells_owned), .kept(rules_kept), .shrank(cells_shrank), .empty(cells_empty),
        .open(cells_open), .wide(cells_wide));
    sudoku_core_serial_segment segments [53:0] (
        .clock(clock), .forget(controls_forget), .new_turn(new_turn), .claims(claims_claimed),
        .claimed(segments_claimed), .full(segments_full));
    sudoku_core_locks locks (.candidates(cells_claiming), .locked(locks_locked));
    sudoku_core_claims claims (
        .placed(cells_placed), .locked(locks_locked), .claimed(claims_claimed));
    sudoku_core_forces forces (.claimed(segments_claimed), .forced(forces_forced));
    sudoku_core_bars bars (
        .claimed(segments_claimed), .counted(segments_claimed), .full(segments_full),
        .barred(bars_barred));
    sudoku_core_survivors rules (
        .barred(bars_barred), .candidates(cells_on_trial), .forced(forces_forced),
        .owned(cells_owned), .kept(rules_kept));
    sudoku_core_picker picker (
        .clock(clock), .open(cells_open), .wide(cells_wide), .picked(picker_picked),
        .any_open(picker_any_open));
    sudoku_core_ram stack (
        .clock(clock), .write_enable(save), .write_address(write_address),
        .write_data(cells_saved), .read_address(read_address), .read_data(stack_read_data));

    assign shrank = |cells_shrank;
    assign any_empty = |cells_empty;
    assign any_open = picker_any_open;
    assign on_last_cell = cursor_q[80];
    assign at_cursor = hit_q;
    assign at_peek = peeked_q;
    assign hits = hits_parts;
    assign peeks = peeks_parts;
    assign hitting = |hits;
    assign peeking = |peeks;
    assign cursor_d = cursor_d_parts;
    assign cursor_d_parts[0] =
        home ? (0 == 0) :
        pick ? picker_picked[0] :
        advance ? 1'b0 :
        cursor_q[0];

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign hits_parts[n] = cursor_q[n] & cells_upcoming[n];
            assign peeks_parts[n] = ({24'd0, peek_cell} == n) & cells_upcoming[n];
        end
        for (n = 1; n < 81; n = n + 1) begin : each_1_to_80
            assign cursor_d_parts[n] =
                home ? (n == 0) :
                pick ? picker_picked[n] :
                advance ? cursor_q[n-1] :
                cursor_q[n];
        end
    endgenerate

    initial begin
        cursor_q = 0; hit_q = 0; peeked_q = 0;
    end
    always @(posedge clock) begin
        cursor_q <= cursor_d;
        hit_q <= hitting;
        peeked_q <= peeking;
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram (
    input wire clock,
    input wire write_enable,
    input wire [12:0] write_address,
    input wire [80:0] write_data,
    input wire [12:0] read_address,
    output reg [80:0] read_data
);
    (* ram_style = "block", no_rw_check *)
    reg [80:0] words [0:737];
    always @(posedge clock) begin
        if (write_enable) words[write_address[9:0]] <= write_data;
        read_data <= words[read_address[9:0]];
    end
endmodule

// Picker: picks the cell to guess in, one clock after it sees the counts.
module sudoku_core_picker (
    input wire clock,
    input wire [80:0] open,
    input wire [80:0] wide,
    output wire [80:0] picked,
    output wire any_open
);
    localparam [9*81-1:0] place = {9'b100000000, 9'b10000000, 9'b1000000, 9'b100000000, 9'b10000000,
        9'b1000000, 9'b100000000, 9'b10000000, 9'b1000000, 9'b100000, 9'b10000, 9'b1000, 9'b100000,
        9'b10000, 9'b1000, 9'b100000, 9'b10000, 9'b1000, 9'b100, 9'b10, 9'b1, 9'b100, 9'b10, 9'b1,
        9'b100, 9'b10, 9'b1, 9'b100000000, 9'b10000000, 9'b1000000, 9'b100000000, 9'b10000000,
        9'b1000000, 9'b100000000, 9'b10000000, 9'b1000000, 9'b100000, 9'b10000, 9'b1000, 9'b100000,
        9'b10000, 9'b1000, 9'b100000, 9'b10000, 9'b1000, 9'b100, 9'b10, 9'b1, 9'b100, 9'b10, 9'b1,
        9'b100, 9'b10, 9'b1, 9'b100000000, 9'b10000000, 9'b1000000, 9'b100000000, 9'b10000000,
        9'b1000000, 9'b100000000, 9'b10000000, 9'b1000000, 9'b100000, 9'b10000, 9'b1000, 9'b100000,
        9'b10000, 9'b1000, 9'b100000, 9'b10000, 9'b1000, 9'b100, 9'b10, 9'b1, 9'b100, 9'b10, 9'b1,
        9'b100, 9'b10, 9'b1};
    reg [8:0] best;
    reg decided;
    wire [9*81-1:0] opens_inputs;
    wire [9*9-1:0] opens_any;
    wire [9*81-1:0] wides_inputs;
    wire [9*9-1:0] wides_any;
    wire [9*9-1:0] regions_offer;
    wire [9*9-1:0] regions_score;
    reg [9*9-1:0] offers_q;
    reg [9*9-1:0] scores_q;
    reg [9*9-1:0] taken_inputs;
    wire [9*81-1:0] taken_any;
    wire [80:0] picked_parts;
    wire [9*81-1:0] opens_inputs_parts;
    wire [9*81-1:0] wides_inputs_parts;
    reg [8:0] best_draft;
    reg [9*9-1:0] taken_inputs_draft;
    integer r;

    sudoku_core_any_of_opens opens (.inputs(opens_inputs), .any(opens_any));
    sudoku_core_any_of_opens wides (.inputs(wides_inputs), .any(wides_any));
    sudoku_core_region_pick regions [8:0] (
        .open(opens_any), .wide(wides_any), .offer(regions_offer), .score(regions_score));
    sudoku_core_any_of_taken taken (.inputs(taken_inputs), .any(taken_any));

    assign picked = picked_parts;
    assign any_open = best[0];
    assign opens_inputs = opens_inputs_parts;
    assign wides_inputs = wides_inputs_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign picked_parts[n] = |(taken_any[9*n +: 9] & place[9*n +: 9]);
            assign opens_inputs_parts[9*n +: 9] = open[n] ? place[9*n +: 9] : 9'd0;
            assign wides_inputs_parts[9*n +: 9] = wide[n] ? place[9*n +: 9] : 9'd0;
        end
    endgenerate

    always @(*) begin
        taken_inputs_draft = 0;
        best_draft = 9'd0;
        for (r = 0; r < 9; r = r + 1) best_draft = best_draft | scores_q[9*r +: 9];
        decided = 1'b0;
        for (r = 0; r < 9; r = r + 1) begin
            taken_inputs_draft[9*r +: 9] = 9'd0;
            if (~|(best_draft & ~scores_q[9*r +: 9])) begin
                if (~decided) taken_inputs_draft[9*r +: 9] = offers_q[9*r +: 9];
                decided = 1'b1;
            end
        end
        best = best_draft;
        taken_inputs = taken_inputs_draft;
    end

    initial begin
        offers_q = 0; scores_q = 0;
    end
    always @(posedge clock) begin
        offers_q <= regions_offer;
        scores_q <= regions_score;
    end
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_taken (
    input wire [9*9-1:0] inputs,
    output wire [9*81-1:0] any
);
    wire [9*81-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*27 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*28 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*29 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*51 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*52 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*53 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*54 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*55 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*56 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*57 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*58 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*59 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*60 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*61 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*62 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*63 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*64 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*65 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*66 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*67 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*68 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*69 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*70 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*71 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*72 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*73 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*74 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*75 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*76 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*77 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*78 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*79 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*80 +: 9] = inputs[9*8 +: 9];
endmodule

// RegionPick: one region's best cell to guess in, and how good that is.
module sudoku_core_region_pick (
    input wire [8:0] open,
    input wire [8:0] wide,
    output wire [8:0] offer,
    output reg [8:0] score
);
    wire [8:0] pairs;
    reg [8:0] eligible;
    localparam [8:0] graded = 9'b1111;
    wire [8:0] closed_bits;
    wire [8:0] closed_more_than;
    wire closed_reached;
    wire [8:0] first_above;
    reg [8:0] score_draft;
    reg [8:0] eligible_draft;

    sudoku_core_count closed (
        .bits(closed_bits), .more_than(closed_more_than), .reached(closed_reached));
    sudoku_core_above_lowest_bit first (.bits(eligible), .above(first_above));

    assign offer = eligible & ~first_above;
    assign pairs = open & ~wide;
    assign closed_bits = ~open;

    always @(*) begin
        eligible_draft = open;
        score_draft = 9'd0;
        if (|pairs) begin
            eligible_draft = pairs;
            score_draft = ((graded & ~closed_more_than) << 2) | 9'd2;
        end
        if (|open) score_draft = score_draft | 9'd1;
        score = score_draft;
        eligible = eligible_draft;
    end
endmodule

// AboveLowestBit: marks every bit above the lowest one that is set.
module sudoku_core_above_lowest_bit (
    input wire [8:0] bits,
    output reg [8:0] above
);
    reg [8:0] above_draft;
    integer step;

    always @(*) begin
        above_draft = bits << 1;
        for (step = 0; step < 3; step = step + 1) begin
            above_draft = above_draft | (above_draft << (32'd1 << step));
        end
        above = above_draft;
    end
endmodule

// Count: bit k of `more_than` says that over k of `bits` are set, up to a ceiling.
module sudoku_core_count (
    input wire [8:0] bits,
    output reg [8:0] more_than,
    output reg reached
);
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
    reg [8:0] more_than_draft;
    reg reached_draft;
    integer step;

    always @(*) begin
        merged_0 = 9'd0;
        merged_1 = 9'd0;
        merged_2 = 9'd0;
        merged_3 = 9'd0;
        merged_4 = 9'd0;
        merged_5 = 9'd0;
        merged_0 = bits;
        for (step = 0; step < 4; step = step + 1) begin
            lower_0 = merged_0;
            upper_0 = merged_0 >> (32'd1 << step);
            merged_0 = lower_0 | upper_0;
            lower_1 = merged_1;
            upper_1 = merged_1 >> (32'd1 << step);
            merged_1 = lower_1 | upper_1;
            lower_2 = merged_2;
            upper_2 = merged_2 >> (32'd1 << step);
            merged_2 = lower_2 | upper_2;
            lower_3 = merged_3;
            upper_3 = merged_3 >> (32'd1 << step);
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
        end
        more_than_draft = 9'd0;
        reached_draft = merged_0[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 0)) | ({8'd0, reached_draft} << 0);
        reached_draft = merged_1[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 1)) | ({8'd0, reached_draft} << 1);
        reached_draft = merged_2[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 2)) | ({8'd0, reached_draft} << 2);
        reached_draft = merged_3[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 3)) | ({8'd0, reached_draft} << 3);
        more_than = more_than_draft;
        reached = reached_draft;
    end
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_opens (
    input wire [9*81-1:0] inputs,
    output wire [9*9-1:0] any
);
    assign any[9*0 +: 9] = inputs[9*0 +: 9] | inputs[9*1 +: 9] | inputs[9*2 +: 9] | inputs[9*9 +: 9]
        | inputs[9*10 +: 9] | inputs[9*11 +: 9] | inputs[9*18 +: 9] | inputs[9*19 +: 9] |
        inputs[9*20 +: 9];
    assign any[9*1 +: 9] = inputs[9*3 +: 9] | inputs[9*4 +: 9] | inputs[9*5 +: 9] |
        inputs[9*12 +: 9] | inputs[9*13 +: 9] | inputs[9*14 +: 9] | inputs[9*21 +: 9] |
        inputs[9*22 +: 9] | inputs[9*23 +: 9];
    assign any[9*2 +: 9] = inputs[9*6 +: 9] | inputs[9*7 +: 9] | inputs[9*8 +: 9] |
        inputs[9*15 +: 9] | inputs[9*16 +: 9] | inputs[9*17 +: 9] | inputs[9*24 +: 9] |
        inputs[9*25 +: 9] | inputs[9*26 +: 9];
    assign any[9*3 +: 9] = inputs[9*27 +: 9] | inputs[9*28 +: 9] | inputs[9*29 +: 9] |
        inputs[9*36 +: 9] | inputs[9*37 +: 9] | inputs[9*38 +: 9] | inputs[9*45 +: 9] |
        inputs[9*46 +: 9] | inputs[9*47 +: 9];
    assign any[9*4 +: 9] = inputs[9*30 +: 9] | inputs[9*31 +: 9] | inputs[9*32 +: 9] |
        inputs[9*39 +: 9] | inputs[9*40 +: 9] | inputs[9*41 +: 9] | inputs[9*48 +: 9] |
        inputs[9*49 +: 9] | inputs[9*50 +: 9];
    assign any[9*5 +: 9] = inputs[9*33 +: 9] | inputs[9*34 +: 9] | inputs[9*35 +: 9] |
        inputs[9*42 +: 9] | inputs[9*43 +: 9] | inputs[9*44 +: 9] | inputs[9*51 +: 9] |
        inputs[9*52 +: 9] | inputs[9*53 +: 9];
    assign any[9*6 +: 9] = inputs[9*54 +: 9] | inputs[9*55 +: 9] | inputs[9*56 +: 9] |
        inputs[9*63 +: 9] | inputs[9*64 +: 9] | inputs[9*65 +: 9] | inputs[9*72 +: 9] |
        inputs[9*73 +: 9] | inputs[9*74 +: 9];
    assign any[9*7 +: 9] = inputs[9*57 +: 9] | inputs[9*58 +: 9] | inputs[9*59 +: 9] |
        inputs[9*66 +: 9] | inputs[9*67 +: 9] | inputs[9*68 +: 9] | inputs[9*75 +: 9] |
        inputs[9*76 +: 9] | inputs[9*77 +: 9];
    assign any[9*8 +: 9] = inputs[9*60 +: 9] | inputs[9*61 +: 9] | inputs[9*62 +: 9] |
        inputs[9*69 +: 9] | inputs[9*70 +: 9] | inputs[9*71 +: 9] | inputs[9*78 +: 9] |
        inputs[9*79 +: 9] | inputs[9*80 +: 9];
endmodule

// Survivors: the candidates that no bar or force rules out.
module sudoku_core_survivors (
    input wire [53:0] barred,
    input wire [80:0] candidates,
    input wire [80:0] forced,
    input wire [80:0] owned,
    output wire [80:0] kept
);
    wire [80:0] excluded_any;
    wire [80:0] kept_parts;

    sudoku_core_any_of_unclaimed excluded (.inputs(barred), .any(excluded_any));

    assign kept = kept_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign kept_parts[n] = owned[n] ? ((candidates[n] & ~excluded_any[n]) & forced[n]) :
                candidates[n] & ~excluded_any[n];
        end
    endgenerate
endmodule

// Bars: the digits that cannot lie in each segment.
module sudoku_core_bars (
    input wire [53:0] claimed,
    input wire [53:0] counted,
    input wire [53:0] full,
    output wire [53:0] barred
);
    wire [53:0] rivals_any;
    wire [53:0] barred_parts;

    sudoku_core_any_of_rivals rivals (.inputs(claimed), .any(rivals_any));

    assign barred = barred_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign barred_parts[n] = full[n] ? (rivals_any[n] | ~counted[n]) : rivals_any[n];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_rivals (
    input wire [53:0] inputs,
    output wire [53:0] any
);
    wire [53:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[3] | inputs[6] | inputs[1] | inputs[2];
    assign any_parts[1] = inputs[4] | inputs[7] | inputs[0] | inputs[2];
    assign any_parts[2] = inputs[5] | inputs[8] | inputs[0] | inputs[1];
    assign any_parts[3] = inputs[0] | inputs[6] | inputs[4] | inputs[5];
    assign any_parts[4] = inputs[1] | inputs[7] | inputs[3] | inputs[5];
    assign any_parts[5] = inputs[2] | inputs[8] | inputs[3] | inputs[4];
    assign any_parts[6] = inputs[0] | inputs[3] | inputs[7] | inputs[8];
    assign any_parts[7] = inputs[1] | inputs[4] | inputs[6] | inputs[8];
    assign any_parts[8] = inputs[2] | inputs[5] | inputs[6] | inputs[7];
    assign any_parts[9] = inputs[12] | inputs[15] | inputs[10] | inputs[11];
    assign any_parts[10] = inputs[13] | inputs[16] | inputs[9] | inputs[11];
    assign any_parts[11] = inputs[14] | inputs[17] | inputs[9] | inputs[10];
    assign any_parts[12] = inputs[9] | inputs[15] | inputs[13] | inputs[14];
    assign any_parts[13] = inputs[10] | inputs[16] | inputs[12] | inputs[14];
    assign any_parts[14] = inputs[11] | inputs[17] | inputs[12] | inputs[13];
    assign any_parts[15] = inputs[9] | inputs[12] | inputs[16] | inputs[17];
    assign any_parts[16] = inputs[10] | inputs[13] | inputs[15] | inputs[17];
    assign any_parts[17] = inputs[11] | inputs[14] | inputs[15] | inputs[16];
    assign any_parts[18] = inputs[21] | inputs[24] | inputs[19] | inputs[20];
    assign any_parts[19] = inputs[22] | inputs[25] | inputs[18] | inputs[20];
    assign any_parts[20] = inputs[23] | inputs[26] | inputs[18] | inputs[19];
    assign any_parts[21] = inputs[18] | inputs[24] | inputs[22] | inputs[23];
    assign any_parts[22] = inputs[19] | inputs[25] | inputs[21] | inputs[23];
    assign any_parts[23] = inputs[20] | inputs[26] | inputs[21] | inputs[22];
    assign any_parts[24] = inputs[18] | inputs[21] | inputs[25] | inputs[26];
    assign any_parts[25] = inputs[19] | inputs[22] | inputs[24] | inputs[26];
    assign any_parts[26] = inputs[20] | inputs[23] | inputs[24] | inputs[25];
    assign any_parts[27] = inputs[36] | inputs[45] | inputs[28] | inputs[29];
    assign any_parts[28] = inputs[37] | inputs[46] | inputs[27] | inputs[29];
    assign any_parts[29] = inputs[38] | inputs[47] | inputs[27] | inputs[28];
    assign any_parts[30] = inputs[39] | inputs[48] | inputs[31] | inputs[32];
    assign any_parts[31] = inputs[40] | inputs[49] | inputs[30] | inputs[32];
    assign any_parts[32] = inputs[41] | inputs[50] | inputs[30] | inputs[31];
    assign any_parts[33] = inputs[42] | inputs[51] | inputs[34] | inputs[35];
    assign any_parts[34] = inputs[43] | inputs[52] | inputs[33] | inputs[35];
    assign any_parts[35] = inputs[44] | inputs[53] | inputs[33] | inputs[34];
    assign any_parts[36] = inputs[27] | inputs[45] | inputs[37] | inputs[38];
    assign any_parts[37] = inputs[28] | inputs[46] | inputs[36] | inputs[38];
    assign any_parts[38] = inputs[29] | inputs[47] | inputs[36] | inputs[37];
    assign any_parts[39] = inputs[30] | inputs[48] | inputs[40] | inputs[41];
    assign any_parts[40] = inputs[31] | inputs[49] | inputs[39] | inputs[41];
    assign any_parts[41] = inputs[32] | inputs[50] | inputs[39] | inputs[40];
    assign any_parts[42] = inputs[33] | inputs[51] | inputs[43] | inputs[44];
    assign any_parts[43] = inputs[34] | inputs[52] | inputs[42] | inputs[44];
    assign any_parts[44] = inputs[35] | inputs[53] | inputs[42] | inputs[43];
    assign any_parts[45] = inputs[27] | inputs[36] | inputs[46] | inputs[47];
    assign any_parts[46] = inputs[28] | inputs[37] | inputs[45] | inputs[47];
    assign any_parts[47] = inputs[29] | inputs[38] | inputs[45] | inputs[46];
    assign any_parts[48] = inputs[30] | inputs[39] | inputs[49] | inputs[50];
    assign any_parts[49] = inputs[31] | inputs[40] | inputs[48] | inputs[50];
    assign any_parts[50] = inputs[32] | inputs[41] | inputs[48] | inputs[49];
    assign any_parts[51] = inputs[33] | inputs[42] | inputs[52] | inputs[53];
    assign any_parts[52] = inputs[34] | inputs[43] | inputs[51] | inputs[53];
    assign any_parts[53] = inputs[35] | inputs[44] | inputs[51] | inputs[52];
endmodule

// Forces: the digits that both of a cell's segments claim: its hidden singles.
module sudoku_core_forces (
    input wire [53:0] claimed,
    output wire [80:0] forced
);
    wire [53:0] unclaimed_inputs;
    wire [80:0] unclaimed_any;
    wire [80:0] forced_parts;
    wire [53:0] unclaimed_inputs_parts;

    sudoku_core_any_of_unclaimed unclaimed (.inputs(unclaimed_inputs), .any(unclaimed_any));

    assign forced = forced_parts;
    assign unclaimed_inputs = unclaimed_inputs_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign unclaimed_inputs_parts[n] = ~claimed[n];
        end
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign forced_parts[n] = ~unclaimed_any[n];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_unclaimed (
    input wire [53:0] inputs,
    output wire [80:0] any
);
    wire [80:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0] | inputs[27];
    assign any_parts[1] = inputs[0] | inputs[28];
    assign any_parts[2] = inputs[0] | inputs[29];
    assign any_parts[3] = inputs[3] | inputs[30];
    assign any_parts[4] = inputs[3] | inputs[31];
    assign any_parts[5] = inputs[3] | inputs[32];
    assign any_parts[6] = inputs[6] | inputs[33];
    assign any_parts[7] = inputs[6] | inputs[34];
    assign any_parts[8] = inputs[6] | inputs[35];
    assign any_parts[9] = inputs[1] | inputs[27];
    assign any_parts[10] = inputs[1] | inputs[28];
    assign any_parts[11] = inputs[1] | inputs[29];
    assign any_parts[12] = inputs[4] | inputs[30];
    assign any_parts[13] = inputs[4] | inputs[31];
    assign any_parts[14] = inputs[4] | inputs[32];
    assign any_parts[15] = inputs[7] | inputs[33];
    assign any_parts[16] = inputs[7] | inputs[34];
    assign any_parts[17] = inputs[7] | inputs[35];
    assign any_parts[18] = inputs[2] | inputs[27];
    assign any_parts[19] = inputs[2] | inputs[28];
    assign any_parts[20] = inputs[2] | inputs[29];
    assign any_parts[21] = inputs[5] | inputs[30];
    assign any_parts[22] = inputs[5] | inputs[31];
    assign any_parts[23] = inputs[5] | inputs[32];
    assign any_parts[24] = inputs[8] | inputs[33];
    assign any_parts[25] = inputs[8] | inputs[34];
    assign any_parts[26] = inputs[8] | inputs[35];
    assign any_parts[27] = inputs[9] | inputs[36];
    assign any_parts[28] = inputs[9] | inputs[37];
    assign any_parts[29] = inputs[9] | inputs[38];
    assign any_parts[30] = inputs[12] | inputs[39];
    assign any_parts[31] = inputs[12] | inputs[40];
    assign any_parts[32] = inputs[12] | inputs[41];
    assign any_parts[33] = inputs[15] | inputs[42];
    assign any_parts[34] = inputs[15] | inputs[43];
    assign any_parts[35] = inputs[15] | inputs[44];
    assign any_parts[36] = inputs[10] | inputs[36];
    assign any_parts[37] = inputs[10] | inputs[37];
    assign any_parts[38] = inputs[10] | inputs[38];
    assign any_parts[39] = inputs[13] | inputs[39];
    assign any_parts[40] = inputs[13] | inputs[40];
    assign any_parts[41] = inputs[13] | inputs[41];
    assign any_parts[42] = inputs[16] | inputs[42];
    assign any_parts[43] = inputs[16] | inputs[43];
    assign any_parts[44] = inputs[16] | inputs[44];
    assign any_parts[45] = inputs[11] | inputs[36];
    assign any_parts[46] = inputs[11] | inputs[37];
    assign any_parts[47] = inputs[11] | inputs[38];
    assign any_parts[48] = inputs[14] | inputs[39];
    assign any_parts[49] = inputs[14] | inputs[40];
    assign any_parts[50] = inputs[14] | inputs[41];
    assign any_parts[51] = inputs[17] | inputs[42];
    assign any_parts[52] = inputs[17] | inputs[43];
    assign any_parts[53] = inputs[17] | inputs[44];
    assign any_parts[54] = inputs[18] | inputs[45];
    assign any_parts[55] = inputs[18] | inputs[46];
    assign any_parts[56] = inputs[18] | inputs[47];
    assign any_parts[57] = inputs[21] | inputs[48];
    assign any_parts[58] = inputs[21] | inputs[49];
    assign any_parts[59] = inputs[21] | inputs[50];
    assign any_parts[60] = inputs[24] | inputs[51];
    assign any_parts[61] = inputs[24] | inputs[52];
    assign any_parts[62] = inputs[24] | inputs[53];
    assign any_parts[63] = inputs[19] | inputs[45];
    assign any_parts[64] = inputs[19] | inputs[46];
    assign any_parts[65] = inputs[19] | inputs[47];
    assign any_parts[66] = inputs[22] | inputs[48];
    assign any_parts[67] = inputs[22] | inputs[49];
    assign any_parts[68] = inputs[22] | inputs[50];
    assign any_parts[69] = inputs[25] | inputs[51];
    assign any_parts[70] = inputs[25] | inputs[52];
    assign any_parts[71] = inputs[25] | inputs[53];
    assign any_parts[72] = inputs[20] | inputs[45];
    assign any_parts[73] = inputs[20] | inputs[46];
    assign any_parts[74] = inputs[20] | inputs[47];
    assign any_parts[75] = inputs[23] | inputs[48];
    assign any_parts[76] = inputs[23] | inputs[49];
    assign any_parts[77] = inputs[23] | inputs[50];
    assign any_parts[78] = inputs[26] | inputs[51];
    assign any_parts[79] = inputs[26] | inputs[52];
    assign any_parts[80] = inputs[26] | inputs[53];
endmodule

// Claims: the digits that must lie in each segment: its locks and naked singles.
module sudoku_core_claims (
    input wire [80:0] placed,
    input wire [53:0] locked,
    output wire [53:0] claimed
);
    wire [53:0] held_any;
    wire [53:0] claimed_parts;

    sudoku_core_any_of_offered held (.inputs(placed), .any(held_any));

    assign claimed = claimed_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign claimed_parts[n] = held_any[n] | locked[n];
        end
    endgenerate
endmodule

// Locks: the digits that have no place outside a segment, in its line or region.
module sudoku_core_locks (
    input wire [80:0] candidates,
    output wire [53:0] locked
);
    wire [53:0] offered_any;
    wire [53:0] in_line_any;
    wire [53:0] in_region_any;
    wire [53:0] locked_parts;

    sudoku_core_any_of_offered offered (.inputs(candidates), .any(offered_any));
    sudoku_core_any_of_in_line in_line (.inputs(offered_any), .any(in_line_any));
    sudoku_core_any_of_in_region in_region (.inputs(offered_any), .any(in_region_any));

    assign locked = locked_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign locked_parts[n] = ~in_line_any[n] | ~in_region_any[n];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_in_region (
    input wire [53:0] inputs,
    output wire [53:0] any
);
    wire [53:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[1] | inputs[2];
    assign any_parts[1] = inputs[0] | inputs[2];
    assign any_parts[2] = inputs[0] | inputs[1];
    assign any_parts[3] = inputs[4] | inputs[5];
    assign any_parts[4] = inputs[3] | inputs[5];
    assign any_parts[5] = inputs[3] | inputs[4];
    assign any_parts[6] = inputs[7] | inputs[8];
    assign any_parts[7] = inputs[6] | inputs[8];
    assign any_parts[8] = inputs[6] | inputs[7];
    assign any_parts[9] = inputs[10] | inputs[11];
    assign any_parts[10] = inputs[9] | inputs[11];
    assign any_parts[11] = inputs[9] | inputs[10];
    assign any_parts[12] = inputs[13] | inputs[14];
    assign any_parts[13] = inputs[12] | inputs[14];
    assign any_parts[14] = inputs[12] | inputs[13];
    assign any_parts[15] = inputs[16] | inputs[17];
    assign any_parts[16] = inputs[15] | inputs[17];
    assign any_parts[17] = inputs[15] | inputs[16];
    assign any_parts[18] = inputs[19] | inputs[20];
    assign any_parts[19] = inputs[18] | inputs[20];
    assign any_parts[20] = inputs[18] | inputs[19];
    assign any_parts[21] = inputs[22] | inputs[23];
    assign any_parts[22] = inputs[21] | inputs[23];
    assign any_parts[23] = inputs[21] | inputs[22];
    assign any_parts[24] = inputs[25] | inputs[26];
    assign any_parts[25] = inputs[24] | inputs[26];
    assign any_parts[26] = inputs[24] | inputs[25];
    assign any_parts[27] = inputs[28] | inputs[29];
    assign any_parts[28] = inputs[27] | inputs[29];
    assign any_parts[29] = inputs[27] | inputs[28];
    assign any_parts[30] = inputs[31] | inputs[32];
    assign any_parts[31] = inputs[30] | inputs[32];
    assign any_parts[32] = inputs[30] | inputs[31];
    assign any_parts[33] = inputs[34] | inputs[35];
    assign any_parts[34] = inputs[33] | inputs[35];
    assign any_parts[35] = inputs[33] | inputs[34];
    assign any_parts[36] = inputs[37] | inputs[38];
    assign any_parts[37] = inputs[36] | inputs[38];
    assign any_parts[38] = inputs[36] | inputs[37];
    assign any_parts[39] = inputs[40] | inputs[41];
    assign any_parts[40] = inputs[39] | inputs[41];
    assign any_parts[41] = inputs[39] | inputs[40];
    assign any_parts[42] = inputs[43] | inputs[44];
    assign any_parts[43] = inputs[42] | inputs[44];
    assign any_parts[44] = inputs[42] | inputs[43];
    assign any_parts[45] = inputs[46] | inputs[47];
    assign any_parts[46] = inputs[45] | inputs[47];
    assign any_parts[47] = inputs[45] | inputs[46];
    assign any_parts[48] = inputs[49] | inputs[50];
    assign any_parts[49] = inputs[48] | inputs[50];
    assign any_parts[50] = inputs[48] | inputs[49];
    assign any_parts[51] = inputs[52] | inputs[53];
    assign any_parts[52] = inputs[51] | inputs[53];
    assign any_parts[53] = inputs[51] | inputs[52];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_in_line (
    input wire [53:0] inputs,
    output wire [53:0] any
);
    wire [53:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[3] | inputs[6];
    assign any_parts[1] = inputs[4] | inputs[7];
    assign any_parts[2] = inputs[5] | inputs[8];
    assign any_parts[3] = inputs[0] | inputs[6];
    assign any_parts[4] = inputs[1] | inputs[7];
    assign any_parts[5] = inputs[2] | inputs[8];
    assign any_parts[6] = inputs[0] | inputs[3];
    assign any_parts[7] = inputs[1] | inputs[4];
    assign any_parts[8] = inputs[2] | inputs[5];
    assign any_parts[9] = inputs[12] | inputs[15];
    assign any_parts[10] = inputs[13] | inputs[16];
    assign any_parts[11] = inputs[14] | inputs[17];
    assign any_parts[12] = inputs[9] | inputs[15];
    assign any_parts[13] = inputs[10] | inputs[16];
    assign any_parts[14] = inputs[11] | inputs[17];
    assign any_parts[15] = inputs[9] | inputs[12];
    assign any_parts[16] = inputs[10] | inputs[13];
    assign any_parts[17] = inputs[11] | inputs[14];
    assign any_parts[18] = inputs[21] | inputs[24];
    assign any_parts[19] = inputs[22] | inputs[25];
    assign any_parts[20] = inputs[23] | inputs[26];
    assign any_parts[21] = inputs[18] | inputs[24];
    assign any_parts[22] = inputs[19] | inputs[25];
    assign any_parts[23] = inputs[20] | inputs[26];
    assign any_parts[24] = inputs[18] | inputs[21];
    assign any_parts[25] = inputs[19] | inputs[22];
    assign any_parts[26] = inputs[20] | inputs[23];

    genvar n;
    generate
        for (n = 27; n < 36; n = n + 1) begin : each_27_to_35
            assign any_parts[n] = inputs[n+9] | inputs[n+18];
        end
        for (n = 36; n < 45; n = n + 1) begin : each_36_to_44
            assign any_parts[n] = inputs[n-9] | inputs[n+9];
        end
        for (n = 45; n < 54; n = n + 1) begin : each_45_to_53
            assign any_parts[n] = inputs[n-18] | inputs[n-9];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_offered (
    input wire [80:0] inputs,
    output wire [53:0] any
);
    wire [53:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0] | inputs[1] | inputs[2];
    assign any_parts[1] = inputs[9] | inputs[10] | inputs[11];
    assign any_parts[2] = inputs[18] | inputs[19] | inputs[20];
    assign any_parts[3] = inputs[3] | inputs[4] | inputs[5];
    assign any_parts[4] = inputs[12] | inputs[13] | inputs[14];
    assign any_parts[5] = inputs[21] | inputs[22] | inputs[23];
    assign any_parts[6] = inputs[6] | inputs[7] | inputs[8];
    assign any_parts[7] = inputs[15] | inputs[16] | inputs[17];
    assign any_parts[8] = inputs[24] | inputs[25] | inputs[26];
    assign any_parts[9] = inputs[27] | inputs[28] | inputs[29];
    assign any_parts[10] = inputs[36] | inputs[37] | inputs[38];
    assign any_parts[11] = inputs[45] | inputs[46] | inputs[47];
    assign any_parts[12] = inputs[30] | inputs[31] | inputs[32];
    assign any_parts[13] = inputs[39] | inputs[40] | inputs[41];
    assign any_parts[14] = inputs[48] | inputs[49] | inputs[50];
    assign any_parts[15] = inputs[33] | inputs[34] | inputs[35];
    assign any_parts[16] = inputs[42] | inputs[43] | inputs[44];
    assign any_parts[17] = inputs[51] | inputs[52] | inputs[53];
    assign any_parts[18] = inputs[54] | inputs[55] | inputs[56];
    assign any_parts[19] = inputs[63] | inputs[64] | inputs[65];
    assign any_parts[20] = inputs[72] | inputs[73] | inputs[74];
    assign any_parts[21] = inputs[57] | inputs[58] | inputs[59];
    assign any_parts[22] = inputs[66] | inputs[67] | inputs[68];
    assign any_parts[23] = inputs[75] | inputs[76] | inputs[77];
    assign any_parts[24] = inputs[60] | inputs[61] | inputs[62];
    assign any_parts[25] = inputs[69] | inputs[70] | inputs[71];
    assign any_parts[26] = inputs[78] | inputs[79] | inputs[80];

    genvar n;
    generate
        for (n = 27; n < 36; n = n + 1) begin : each_27_to_35
            assign any_parts[n] = inputs[n-27] | inputs[n-18] | inputs[n-9];
        end
        for (n = 36; n < 45; n = n + 1) begin : each_36_to_44
            assign any_parts[n] = inputs[n-9] | inputs[n] | inputs[n+9];
        end
        for (n = 45; n < 54; n = n + 1) begin : each_45_to_53
            assign any_parts[n] = inputs[n+9] | inputs[n+18] | inputs[n+27];
        end
    endgenerate
endmodule

// SerialSegment: one segment's claim on the passing digit, and whether it is full.
module sudoku_core_serial_segment (
    input wire clock,
    input wire forget,
    input wire new_turn,
    input wire claims,
    output wire claimed,
    output reg full
);
    reg carry;
    reg claim_d, claim_q;
    reg [2:0] more_than_d, more_than_q;
    reg full_draft;
    integer k;

    assign claimed = claim_q;

    always @(*) begin
        more_than_d = 0;
        claim_d = claims;
        carry = claim_q;
        for (k = 0; k < 3; k = k + 1) begin
            more_than_d[k] = more_than_q[k] | carry;
            carry = more_than_q[k] & claim_q;
            full_draft = more_than_q[k];
        end
        for (k = 0; k < 2; k = k + 1) begin
            if (new_turn) more_than_d[k] = 1'b0;
        end
        if (forget) begin
            claim_d = 1'b0;
            more_than_d[2] = 1'b0;
        end
        full = full_draft;
    end

    initial begin
        claim_q = 0; more_than_q = 0;
    end
    always @(posedge clock) begin
        claim_q <= claim_d;
        more_than_q <= more_than_d;
    end
endmodule

// SerialCell: one cell's candidates, circling through a stage for each digit.
module sudoku_core_serial_cell (
    input wire clock,
    input wire controls_restore,
    input wire controls_write,
    input wire controls_value,
    input wire controls_guess,
    input wire controls_whole,
    input wire controls_forget,
    input wire controls_recount,
    input wire cursor,
    input wire restored,
    output wire saved,
    output wire upcoming,
    output wire claiming,
    output wire placed,
    output wire on_trial,
    input wire forced,
    output wire owned,
    input wire kept,
    output wire shrank,
    output reg empty,
    output wire open,
    output wire wide
);
    wire leaving;
    reg entering;
    wire counted;
    reg [8:0] turned;
    wire [8:0] stages_d;
    reg [8:0] stages_q;
    reg alone_d, alone_q;
    reg was_forced_d, was_forced_q;
    reg was_candidate_q;
    reg count_low_d, count_low_q;
    reg count_high_d, count_high_q;

    assign saved = leaving & ~(cursor & controls_guess);
    assign upcoming = stages_q[8 - 1];
    assign claiming = stages_q[0];
    assign placed = alone_q;
    assign on_trial = stages_q[1];
    assign owned = was_forced_q;
    assign shrank = was_candidate_q & ~stages_q[2];
    assign open = count_high_q;
    assign wide = count_low_q;
    assign leaving = stages_q[8];
    assign counted = stages_q[3];
    assign stages_d = (turned & ~(9'd1 << 2)) | ({8'd0, kept} << 2);

    always @(*) begin
        entering = leaving;
        if (controls_restore) begin
            entering = restored;
        end else if (controls_write & cursor) begin
            entering = controls_value;
        end
        turned = stages_q << 1;
        empty = ~|turned & ~leaving;
        alone_d = leaving & (~|turned | ~saved);
        if (~controls_whole) alone_d = 1'b0;
        turned = (turned & ~(9'd1 << 0)) | ({8'd0, entering} << 0);
        was_forced_d = was_forced_q | forced;
        if (controls_forget) was_forced_d = 1'b0;
        if (controls_recount) begin
            count_low_d = counted;
            count_high_d = 1'b0;
        end else begin
            count_low_d = (wide ^ counted) | (wide & open);
            count_high_d = open | (wide & counted);
        end
    end

    initial begin
        stages_q = 0; alone_q = 0; was_forced_q = 0; was_candidate_q = 0; count_low_q = 0;
        count_high_q = 0;
    end
    always @(posedge clock) begin
        stages_q <= stages_d;
        alone_q <= alone_d;
        was_forced_q <= was_forced_d;
        was_candidate_q <= on_trial;
        count_low_q <= count_low_d;
        count_high_q <= count_high_d;
    end
endmodule

// Tally: counts solutions, cycles and guesses, and says when the search stops.
module sudoku_core_tally (
    input wire clock,
    input wire start,
    input wire [47:0] limit,
    input wire [47:0] max_cycles,
    input wire searching,
    input wire guessed,
    input wire solved,
    input wire exhausted,
    input wire cancel,
    output wire stop,
    output wire [47:0] solutions,
    output wire [47:0] cycles,
    output wire [47:0] guesses,
    output wire gave_up,
    output wire has_solution
);
    wire [47:0] one_more;
    wire complete;
    reg [47:0] wanted_d, wanted_q;
    reg [47:0] budget_d, budget_q;
    reg [47:0] found_d, found_q;
    reg [47:0] elapsed_d, elapsed_q;
    reg [47:0] branches_d, branches_q;
    reg any_found_d, any_found_q;
    reg one_to_go_d, one_to_go_q;
    reg cut_short_d, cut_short_q;

    assign stop = searching & (complete | cancel | (elapsed_q == budget_q));
    assign solutions = found_q;
    assign cycles = elapsed_q;
    assign guesses = branches_q;
    assign gave_up = cut_short_q;
    assign has_solution = any_found_q;
    assign one_more = found_q + 48'd1;
    assign complete = exhausted | (solved & one_to_go_q);

    always @(*) begin
        wanted_d = wanted_q;
        budget_d = budget_q;
        found_d = found_q;
        elapsed_d = elapsed_q;
        branches_d = branches_q;
        any_found_d = any_found_q;
        one_to_go_d = one_to_go_q;
        cut_short_d = cut_short_q;
        one_to_go_d = one_more == wanted_q;
        if (solved) begin
            found_d = one_more;
            any_found_d = 1'b1;
        end
        if (guessed) branches_d = branches_q + 48'd1;
        if (stop) begin
            cut_short_d = ~complete;
        end else if (searching) begin
            elapsed_d = elapsed_q + 48'd1;
        end
        if (start) begin
            wanted_d = limit;
            budget_d = max_cycles;
            found_d = 48'd0;
            elapsed_d = 48'd1;
            branches_d = 48'd0;
            any_found_d = 1'b0;
            cut_short_d = 1'b0;
        end
    end

    initial begin
        wanted_q = 0; budget_q = 0; found_q = 0; elapsed_q = 0; branches_q = 0; any_found_q = 0;
        one_to_go_q = 0; cut_short_q = 0;
    end
    always @(posedge clock) begin
        wanted_q <= wanted_d;
        budget_q <= budget_d;
        found_q <= found_d;
        elapsed_q <= elapsed_d;
        branches_q <= branches_d;
        any_found_q <= any_found_d;
        one_to_go_q <= one_to_go_d;
        cut_short_q <= cut_short_d;
    end
endmodule

// StackPointer: which digit is passing, and where on the stack its plane belongs.
module sudoku_core_stack_pointer (
    input wire clock,
    input wire push,
    input wire pop,
    input wire clear,
    input wire bottom,
    output wire [3:0] digit,
    output wire [8:0] depth,
    output reg [12:0] write_address,
    output wire [12:0] read_address
);
    reg [3:0] upcoming;
    localparam [3:0] last_digit = 4'h8;
    localparam [12:0] entry_size = 13'b1001;
    reg [3:0] current_d, current_q;
    reg [8:0] entries_d, entries_q;
    reg [12:0] base_d, base_q;
    reg [12:0] write_address_draft;
    reg [3:0] upcoming_draft;

    assign digit = current_q;
    assign depth = entries_q;
    assign read_address = base_q + {9'd0, upcoming};

    always @(*) begin
        current_d = current_q;
        entries_d = entries_q;
        base_d = base_q;
        upcoming_draft = current_q + 4'd1;
        if (current_q == last_digit) upcoming_draft = 4'd0;
        current_d = upcoming_draft;
        write_address_draft = base_q + {9'd0, current_q};
        if (bottom) write_address_draft = {9'd0, current_q};
        if (clear) begin
            entries_d = 9'd0;
            base_d = 13'd0;
        end else if (push) begin
            entries_d = entries_q + 9'd1;
            base_d = base_q + entry_size;
        end else if (pop) begin
            entries_d = entries_q - 9'd1;
            base_d = base_q - entry_size;
        end
        write_address = write_address_draft;
        upcoming = upcoming_draft;
    end

    initial begin
        current_q = 0; entries_q = 0; base_q = 0;
    end
    always @(posedge clock) begin
        current_q <= current_d;
        entries_q <= entries_d;
        base_q <= base_d;
    end
endmodule

// Control: the serial core's phases.
module sudoku_core_control (
    input wire clock,
    input wire reset,
    input wire pause,
    input wire cell_offered,
    input wire cell_wanted,
    input wire on_last_cell,
    input wire shrank,
    input wire any_empty,
    input wire any_open,
    input wire any_guess,
    input wire has_solution,
    input wire stop,
    output wire [3:0] phase,
    output wire first_step,
    output wire turn_done,
    output wire cell_ready,
    output wire searching,
    output wire changed,
    output wire pick,
    output wire guess,
    output wire solved,
    output wire contradiction,
    output wire branch_over
);
    wire deciding;
    wire stuck;
    reg [3:0] upcoming;
    localparam [4:0] last_step = 5'b1000;
    localparam [4:0] pick_step = 5'b1001;
    localparam [4:0] rest_step = 5'b1010;
    reg [3:0] current_d, current_q;
    reg [4:0] step_d, step_q;
    reg running_d, running_q;
    reg steady_d, steady_q;
    reg moved_d, moved_q;
    reg failed_d, failed_q;
    reg open_d, open_q;
    localparam [3:0] Phase_Start = 0;
    localparam [3:0] Phase_Load = 1;
    localparam [3:0] Phase_Propagate = 2;
    localparam [3:0] Phase_Push = 3;
    localparam [3:0] Phase_Keep = 4;
    localparam [3:0] Phase_Pop = 5;
    localparam [3:0] Phase_Rewind = 6;
    localparam [3:0] Phase_Fetch = 7;
    localparam [3:0] Phase_Report = 8;

    assign phase = current_q;
    assign first_step = ~|step_q;
    assign turn_done = step_q == last_step;
    assign cell_ready = step_q == rest_step;
    assign searching = running_q;
    assign changed = moved_q;
    assign pick = deciding & (step_q == pick_step);
    assign guess = stuck & open_q & ~pause;
    assign solved = stuck & ~open_q;
    assign contradiction = deciding & failed_q;
    assign branch_over = solved | contradiction;
    assign deciding = (phase == Phase_Propagate) & running_q;
    assign stuck = deciding & cell_ready & ~moved_q & ~failed_q;

    always @(*) begin
        current_d = current_q;
        step_d = step_q;
        running_d = running_q;
        steady_d = steady_q;
        moved_d = moved_q;
        failed_d = failed_q;
        open_d = open_q;
        steady_d = phase == Phase_Propagate;
        moved_d = shrank | ~steady_q;
        failed_d = any_empty & ((phase == Phase_Propagate) | (phase == Phase_Push));
        if (pick) open_d = any_open;
        upcoming = phase;
        if (~cell_ready) step_d = step_q + 5'd1;
        case (phase)
            Phase_Start: upcoming = Phase_Load;
            Phase_Load: begin
                if (~cell_offered | turn_done) step_d = 5'd0;
                if (cell_offered & turn_done & on_last_cell) begin
                    upcoming = Phase_Propagate;
                    running_d = 1'b1;
                end
            end
            Phase_Propagate: begin
                if (moved_q) step_d = 5'd0;
                if (~running_q) begin
                    upcoming = Phase_Rewind;
                end else if (guess) begin
                    upcoming = Phase_Push;
                end else if (solved & ~has_solution) begin
                    upcoming = Phase_Keep;
                end else if (branch_over & any_guess) begin
                    upcoming = Phase_Pop;
                end
            end
            Phase_Keep: begin
                if (turn_done & running_q) begin
                    upcoming = Phase_Pop;
                end else if (turn_done) begin
                    upcoming = Phase_Propagate;
                end
            end
            Phase_Rewind: upcoming = Phase_Fetch;
            Phase_Fetch: begin
                if (turn_done) upcoming = Phase_Report;
            end
            Phase_Report: begin
                if (cell_ready & cell_wanted) begin
                    step_d = 5'd0;
                    if (on_last_cell) upcoming = Phase_Start;
                end
            end
            default: begin
                if (turn_done) upcoming = Phase_Propagate;
            end
        endcase
        current_d = upcoming;
        if (upcoming != phase) step_d = 5'd0;
        if (stop | reset) running_d = 1'b0;
        if (reset) current_d = Phase_Start;
    end

    initial begin
        current_q = 0; step_q = 0; running_q = 0; steady_q = 0; moved_q = 0; failed_q = 0;
        open_q = 0;
    end
    always @(posedge clock) begin
        current_q <= current_d;
        step_q <= step_d;
        running_q <= running_d;
        steady_q <= steady_d;
        moved_q <= moved_d;
        failed_q <= failed_d;
        open_q <= open_d;
    end
endmodule

/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
`default_nettype wire
