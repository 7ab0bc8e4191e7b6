// sudoku_core: 9x9, parallel core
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

// ParallelCore: depth-first search, with one round of all rules in each clock.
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
    output reg [8:0] result_mask,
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
    localparam [7:0] last_cell = 8'h50;
    wire loading;
    wire searching;
    wire failed;
    wire stuck;
    wire guess;
    wire solved;
    wire branch_over;
    wire backtrack;
    wire shift;
    reg [2:0] phase_d, phase_q;
    reg [7:0] beat_d, beat_q;
    reg [8:0] depth_d, depth_q;
    reg judged_d, judged_q;
    reg guessed_d, guessed_q;
    reg backtracked_d, backtracked_q;
    reg [8:0] peeked_d, peeked_q;
    wire tally_start;
    wire tally_exhausted;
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
    wire grid_save;
    reg [8:0] grid_save_slot;
    wire grid_restore;
    wire [8:0] grid_peek_mask;
    localparam [2:0] Phase_Load = 0;
    localparam [2:0] Phase_Search = 1;
    localparam [2:0] Phase_Rewind = 2;
    localparam [2:0] Phase_Fetch = 3;
    localparam [2:0] Phase_Report = 4;
    reg [8:0] result_mask_draft;
    reg [8:0] grid_save_slot_draft;

    sudoku_core_tally tally (
        .clock(clock), .start(tally_start), .limit(puzzle_limit), .max_cycles(puzzle_max_cycles),
        .searching(searching), .guessed(guess), .solved(solved), .exhausted(tally_exhausted),
        .cancel(cancel), .stop(tally_stop), .solutions(tally_solutions), .cycles(tally_cycles),
        .guesses(tally_guesses), .gave_up(tally_gave_up), .has_solution(tally_has_solution));
    sudoku_core_grid grid (
        .clock(clock), .shift(shift), .shift_in(puzzle_mask), .first_cell(grid_first_cell),
        .propagate(searching), .guess(guess), .changed(grid_changed), .failed(grid_failed),
        .any_open(grid_any_open), .save(grid_save), .save_slot(grid_save_slot),
        .restore(grid_restore), .top_slot(depth_q), .peek_cell(watch_peek_cell),
        .peek_mask(grid_peek_mask));

    assign puzzle_ready = loading;
    assign result_valid = phase_q == Phase_Report;
    assign result_last = beat_q == last_cell;
    assign result_solutions = tally_solutions;
    assign result_cycles = tally_cycles;
    assign result_guesses = tally_guesses;
    assign result_gave_up = tally_gave_up;
    assign watch_searching = searching;
    assign watch_depth = depth_q;
    assign watch_guessing = guessed_q;
    assign watch_backtracking = backtracked_q;
    assign watch_peek_mask = peeked_q;
    assign loading = phase_q == Phase_Load;
    assign searching = phase_q == Phase_Search;
    assign failed = judged_q & grid_failed;
    assign stuck = judged_q & ~grid_failed & ~grid_changed;
    assign guess = stuck & grid_any_open & ~pause;
    assign solved = stuck & ~grid_any_open;
    assign branch_over = solved | failed;
    assign backtrack = branch_over & |depth_q;
    assign shift = (loading & puzzle_valid) | (result_valid & result_ready);
    assign tally_start = loading & puzzle_valid & result_last;
    assign tally_exhausted = branch_over & ~|depth_q;
    assign grid_save = guess | (solved & ~tally_has_solution);
    assign grid_restore = backtrack | ((phase_q == Phase_Fetch) & tally_has_solution);

    always @(*) begin
        phase_d = phase_q;
        beat_d = beat_q;
        depth_d = depth_q;
        judged_d = judged_q;
        guessed_d = guessed_q;
        backtracked_d = backtracked_q;
        peeked_d = peeked_q;
        grid_save_slot_draft = 9'd0;
        if (grid_any_open) grid_save_slot_draft = depth_q + 9'd1;
        guessed_d = guess;
        backtracked_d = backtrack;
        judged_d = searching & ~guess & ~backtrack;
        if (guess) begin
            depth_d = depth_q + 9'd1;
        end else if (backtrack) begin
            depth_d = depth_q - 9'd1;
        end
        if (shift) beat_d = beat_q + 8'd1;
        if (shift & result_last) begin
            beat_d = 8'd0;
            if (loading) begin
                phase_d = Phase_Search;
            end else phase_d = Phase_Load;
        end
        if (phase_q == Phase_Rewind) begin
            phase_d = Phase_Fetch;
        end else if (phase_q == Phase_Fetch) begin
            phase_d = Phase_Report;
        end
        if (tally_stop | reset) begin
            phase_d = Phase_Rewind;
            depth_d = 9'd0;
            judged_d = 1'b0;
        end
        if (reset) begin
            phase_d = Phase_Load;
            beat_d = 8'd0;
        end
        result_mask_draft = 9'd0;
        if (tally_has_solution) result_mask_draft = grid_first_cell;
        peeked_d = grid_peek_mask;
        result_mask = result_mask_draft;
        grid_save_slot = grid_save_slot_draft;
    end

    initial begin
        phase_q = 0; beat_q = 0; depth_q = 0; judged_q = 0; guessed_q = 0; backtracked_q = 0;
        peeked_q = 0;
    end
    always @(posedge clock) begin
        phase_q <= phase_d;
        beat_q <= beat_d;
        depth_q <= depth_d;
        judged_q <= judged_d;
        guessed_q <= guessed_d;
        backtracked_q <= backtracked_d;
        peeked_q <= peeked_d;
    end
endmodule

// Grid: a register for each cell, the rules around them, and the stack of guesses.
module sudoku_core_grid (
    input wire clock,
    input wire shift,
    input wire [8:0] shift_in,
    output wire [8:0] first_cell,
    input wire propagate,
    input wire guess,
    output wire changed,
    output wire failed,
    output wire any_open,
    input wire save,
    input wire [8:0] save_slot,
    input wire restore,
    input wire [8:0] top_slot,
    input wire [7:0] peek_cell,
    output reg [8:0] peek_mask
);
    wire [9*81-1:0] cells_d;
    reg [9*81-1:0] cells_q;
    reg [80:0] shrank_q;
    reg [80:0] broke_q;
    wire [9*81-1:0] round_kept;
    wire [80:0] round_open;
    wire [80:0] round_wide;
    wire [80:0] round_shrinks;
    wire [80:0] round_fails;
    wire [9*81-1:0] lowest_above;
    wire [80:0] picker_picked;
    wire picker_any_open;
    wire [9*81-1:0] stack_write_data;
    wire [9*81-1:0] stack_read_data;
    wire [9*81-1:0] cells_d_parts;
    wire [9*81-1:0] stack_write_data_parts;
    reg [8:0] peek_mask_draft;
    integer c;

    sudoku_core_round round (
        .candidates(cells_q), .kept(round_kept), .open(round_open), .wide(round_wide),
        .shrinks(round_shrinks), .fails(round_fails));
    sudoku_core_above_lowest_bit lowest [80:0] (.bits(cells_q), .above(lowest_above));
    sudoku_core_picker picker (
        .clock(clock), .open(round_open), .wide(round_wide), .picked(picker_picked),
        .any_open(picker_any_open));
    sudoku_core_ram stack (
        .clock(clock), .write_enable(save), .write_address(save_slot),
        .write_data(stack_write_data), .read_address(top_slot), .read_data(stack_read_data));

    assign first_cell = cells_q[9*0 +: 9];
    assign changed = |shrank_q;
    assign failed = |broke_q;
    assign any_open = picker_any_open;
    assign cells_d = cells_d_parts;
    assign cells_d_parts[9*80 +: 9] =
        shift ? shift_in :
        restore ? stack_read_data[9*80 +: 9] :
        ~propagate ? cells_q[9*80 +: 9] :
        (guess & picker_picked[80]) ? (round_kept[9*80 +: 9] & ~lowest_above[9*80 +: 9]) :
        round_kept[9*80 +: 9];
    assign stack_write_data = stack_write_data_parts;

    genvar n;
    generate
        for (n = 0; n < 80; n = n + 1) begin : each_0_to_79
            assign cells_d_parts[9*n +: 9] =
                shift ? cells_q[9*(n+1) +: 9] :
                restore ? stack_read_data[9*n +: 9] :
                ~propagate ? cells_q[9*n +: 9] :
                (guess & picker_picked[n]) ? (round_kept[9*n +: 9] & ~lowest_above[9*n +: 9]) :
                round_kept[9*n +: 9];
        end
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign stack_write_data_parts[9*n +: 9] = (guess & picker_picked[n]) ?
                (cells_q[9*n +: 9] & lowest_above[9*n +: 9]) : cells_q[9*n +: 9];
        end
    endgenerate

    always @(*) begin
        peek_mask_draft = 9'd0;
        for (c = 0; c < 81; c = c + 1) begin
            if ({24'd0, peek_cell} == c) peek_mask_draft = peek_mask_draft | cells_q[9*c +: 9];
        end
        peek_mask = peek_mask_draft;
    end

    initial begin
        cells_q = 0; shrank_q = 0; broke_q = 0;
    end
    always @(posedge clock) begin
        cells_q <= cells_d;
        shrank_q <= round_shrinks;
        broke_q <= round_fails;
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram (
    input wire clock,
    input wire write_enable,
    input wire [8:0] write_address,
    input wire [9*81-1:0] write_data,
    input wire [8:0] read_address,
    output reg [9*81-1:0] read_data
);
    (* ram_style = "block", no_rw_check *)
    reg [728:0] words [0:81];
    always @(posedge clock) begin
        if (write_enable) words[write_address[6:0]] <= write_data;
        read_data <= words[read_address[6:0]];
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

    sudoku_core_count_closed closed (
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

// Count: bit k of `more_than` says that over k of `bits` are set, up to a ceiling.
module sudoku_core_count_closed (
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

// Round: one round of every rule, on every cell and digit.
module sudoku_core_round (
    input wire [9*81-1:0] candidates,
    output wire [9*81-1:0] kept,
    output wire [80:0] open,
    output wire [80:0] wide,
    output wire [80:0] shrinks,
    output wire [80:0] fails
);
    wire [9*81-1:0] choices_more_than;
    wire [80:0] choices_reached;
    wire [9*54-1:0] locks_locked;
    wire [9*81-1:0] claims_placed;
    wire [9*54-1:0] claims_claimed;
    wire [9*54-1:0] fill_more_than;
    wire [53:0] fill_reached;
    wire [9*81-1:0] forces_forced;
    wire [9*81-1:0] owners_more_than;
    wire [80:0] owners_reached;
    wire [9*54-1:0] bars_barred;
    wire [80:0] rules_owned;
    wire [9*81-1:0] rules_kept;
    wire [80:0] open_parts;
    wire [80:0] shrinks_parts;
    wire [80:0] fails_parts;
    wire [9*81-1:0] claims_placed_parts;
    wire [80:0] rules_owned_parts;

    sudoku_core_count_choices choices [80:0] (
        .bits(candidates), .more_than(choices_more_than), .reached(choices_reached));
    sudoku_core_locks locks (.candidates(candidates), .locked(locks_locked));
    sudoku_core_claims claims (
        .placed(claims_placed), .locked(locks_locked), .claimed(claims_claimed));
    sudoku_core_count_choices fill [53:0] (
        .bits(locks_locked), .more_than(fill_more_than), .reached(fill_reached));
    sudoku_core_forces forces (.claimed(locks_locked), .forced(forces_forced));
    sudoku_core_count_owners owners [80:0] (
        .bits(forces_forced), .more_than(owners_more_than), .reached(owners_reached));
    sudoku_core_bars bars (
        .claimed(claims_claimed), .counted(locks_locked), .full(fill_reached),
        .barred(bars_barred));
    sudoku_core_survivors rules (
        .barred(bars_barred), .candidates(candidates), .forced(forces_forced), .owned(rules_owned),
        .kept(rules_kept));

    assign kept = rules_kept;
    assign open = open_parts;
    assign wide = choices_reached;
    assign shrinks = shrinks_parts;
    assign fails = fails_parts;
    assign claims_placed = claims_placed_parts;
    assign rules_owned = rules_owned_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign open_parts[n] = choices_more_than[9*n + 1];
            assign shrinks_parts[n] = |(candidates[9*n +: 9] & ~rules_kept[9*n +: 9]);
            assign fails_parts[n] = ~|rules_kept[9*n +: 9] | owners_reached[n];
            assign claims_placed_parts[9*n +: 9] = open[n] ? 9'd0 : candidates[9*n +: 9];
            assign rules_owned_parts[n] = |forces_forced[9*n +: 9];
        end
    endgenerate
endmodule

// Survivors: the candidates that no bar or force rules out.
module sudoku_core_survivors (
    input wire [9*54-1:0] barred,
    input wire [9*81-1:0] candidates,
    input wire [9*81-1:0] forced,
    input wire [80:0] owned,
    output wire [9*81-1:0] kept
);
    wire [9*81-1:0] excluded_any;
    wire [9*81-1:0] kept_parts;

    sudoku_core_any_of_unclaimed excluded (.inputs(barred), .any(excluded_any));

    assign kept = kept_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign kept_parts[9*n +: 9] = owned[n] ? ((candidates[9*n +: 9] &
                ~excluded_any[9*n +: 9]) & forced[9*n +: 9]) : candidates[9*n +: 9] &
                ~excluded_any[9*n +: 9];
        end
    endgenerate
endmodule

// Bars: the digits that cannot lie in each segment.
module sudoku_core_bars (
    input wire [9*54-1:0] claimed,
    input wire [9*54-1:0] counted,
    input wire [53:0] full,
    output wire [9*54-1:0] barred
);
    wire [9*54-1:0] rivals_any;
    wire [9*54-1:0] barred_parts;

    sudoku_core_any_of_rivals rivals (.inputs(claimed), .any(rivals_any));

    assign barred = barred_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign barred_parts[9*n +: 9] = full[n] ? (rivals_any[9*n +: 9] | ~counted[9*n +: 9]) :
                rivals_any[9*n +: 9];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_rivals (
    input wire [9*54-1:0] inputs,
    output wire [9*54-1:0] any
);
    wire [9*54-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*3 +: 9] | inputs[9*6 +: 9] | inputs[9*1 +: 9] |
        inputs[9*2 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*4 +: 9] | inputs[9*7 +: 9] | inputs[9*0 +: 9] |
        inputs[9*2 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*5 +: 9] | inputs[9*8 +: 9] | inputs[9*0 +: 9] |
        inputs[9*1 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*0 +: 9] | inputs[9*6 +: 9] | inputs[9*4 +: 9] |
        inputs[9*5 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*1 +: 9] | inputs[9*7 +: 9] | inputs[9*3 +: 9] |
        inputs[9*5 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*2 +: 9] | inputs[9*8 +: 9] | inputs[9*3 +: 9] |
        inputs[9*4 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*0 +: 9] | inputs[9*3 +: 9] | inputs[9*7 +: 9] |
        inputs[9*8 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*1 +: 9] | inputs[9*4 +: 9] | inputs[9*6 +: 9] |
        inputs[9*8 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*2 +: 9] | inputs[9*5 +: 9] | inputs[9*6 +: 9] |
        inputs[9*7 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*12 +: 9] | inputs[9*15 +: 9] | inputs[9*10 +: 9] |
        inputs[9*11 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*13 +: 9] | inputs[9*16 +: 9] | inputs[9*9 +: 9] |
        inputs[9*11 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*14 +: 9] | inputs[9*17 +: 9] | inputs[9*9 +: 9] |
        inputs[9*10 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*9 +: 9] | inputs[9*15 +: 9] | inputs[9*13 +: 9] |
        inputs[9*14 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*10 +: 9] | inputs[9*16 +: 9] | inputs[9*12 +: 9] |
        inputs[9*14 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*11 +: 9] | inputs[9*17 +: 9] | inputs[9*12 +: 9] |
        inputs[9*13 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*9 +: 9] | inputs[9*12 +: 9] | inputs[9*16 +: 9] |
        inputs[9*17 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*10 +: 9] | inputs[9*13 +: 9] | inputs[9*15 +: 9] |
        inputs[9*17 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*11 +: 9] | inputs[9*14 +: 9] | inputs[9*15 +: 9] |
        inputs[9*16 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*21 +: 9] | inputs[9*24 +: 9] | inputs[9*19 +: 9] |
        inputs[9*20 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*22 +: 9] | inputs[9*25 +: 9] | inputs[9*18 +: 9] |
        inputs[9*20 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*23 +: 9] | inputs[9*26 +: 9] | inputs[9*18 +: 9] |
        inputs[9*19 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*18 +: 9] | inputs[9*24 +: 9] | inputs[9*22 +: 9] |
        inputs[9*23 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*19 +: 9] | inputs[9*25 +: 9] | inputs[9*21 +: 9] |
        inputs[9*23 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*20 +: 9] | inputs[9*26 +: 9] | inputs[9*21 +: 9] |
        inputs[9*22 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*18 +: 9] | inputs[9*21 +: 9] | inputs[9*25 +: 9] |
        inputs[9*26 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*19 +: 9] | inputs[9*22 +: 9] | inputs[9*24 +: 9] |
        inputs[9*26 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*20 +: 9] | inputs[9*23 +: 9] | inputs[9*24 +: 9] |
        inputs[9*25 +: 9];
    assign any_parts[9*27 +: 9] = inputs[9*36 +: 9] | inputs[9*45 +: 9] | inputs[9*28 +: 9] |
        inputs[9*29 +: 9];
    assign any_parts[9*28 +: 9] = inputs[9*37 +: 9] | inputs[9*46 +: 9] | inputs[9*27 +: 9] |
        inputs[9*29 +: 9];
    assign any_parts[9*29 +: 9] = inputs[9*38 +: 9] | inputs[9*47 +: 9] | inputs[9*27 +: 9] |
        inputs[9*28 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*39 +: 9] | inputs[9*48 +: 9] | inputs[9*31 +: 9] |
        inputs[9*32 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*40 +: 9] | inputs[9*49 +: 9] | inputs[9*30 +: 9] |
        inputs[9*32 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*41 +: 9] | inputs[9*50 +: 9] | inputs[9*30 +: 9] |
        inputs[9*31 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*42 +: 9] | inputs[9*51 +: 9] | inputs[9*34 +: 9] |
        inputs[9*35 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*43 +: 9] | inputs[9*52 +: 9] | inputs[9*33 +: 9] |
        inputs[9*35 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*44 +: 9] | inputs[9*53 +: 9] | inputs[9*33 +: 9] |
        inputs[9*34 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*27 +: 9] | inputs[9*45 +: 9] | inputs[9*37 +: 9] |
        inputs[9*38 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*28 +: 9] | inputs[9*46 +: 9] | inputs[9*36 +: 9] |
        inputs[9*38 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*29 +: 9] | inputs[9*47 +: 9] | inputs[9*36 +: 9] |
        inputs[9*37 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*30 +: 9] | inputs[9*48 +: 9] | inputs[9*40 +: 9] |
        inputs[9*41 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*31 +: 9] | inputs[9*49 +: 9] | inputs[9*39 +: 9] |
        inputs[9*41 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*32 +: 9] | inputs[9*50 +: 9] | inputs[9*39 +: 9] |
        inputs[9*40 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*33 +: 9] | inputs[9*51 +: 9] | inputs[9*43 +: 9] |
        inputs[9*44 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*34 +: 9] | inputs[9*52 +: 9] | inputs[9*42 +: 9] |
        inputs[9*44 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*35 +: 9] | inputs[9*53 +: 9] | inputs[9*42 +: 9] |
        inputs[9*43 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*27 +: 9] | inputs[9*36 +: 9] | inputs[9*46 +: 9] |
        inputs[9*47 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*28 +: 9] | inputs[9*37 +: 9] | inputs[9*45 +: 9] |
        inputs[9*47 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*29 +: 9] | inputs[9*38 +: 9] | inputs[9*45 +: 9] |
        inputs[9*46 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*30 +: 9] | inputs[9*39 +: 9] | inputs[9*49 +: 9] |
        inputs[9*50 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*31 +: 9] | inputs[9*40 +: 9] | inputs[9*48 +: 9] |
        inputs[9*50 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*32 +: 9] | inputs[9*41 +: 9] | inputs[9*48 +: 9] |
        inputs[9*49 +: 9];
    assign any_parts[9*51 +: 9] = inputs[9*33 +: 9] | inputs[9*42 +: 9] | inputs[9*52 +: 9] |
        inputs[9*53 +: 9];
    assign any_parts[9*52 +: 9] = inputs[9*34 +: 9] | inputs[9*43 +: 9] | inputs[9*51 +: 9] |
        inputs[9*53 +: 9];
    assign any_parts[9*53 +: 9] = inputs[9*35 +: 9] | inputs[9*44 +: 9] | inputs[9*51 +: 9] |
        inputs[9*52 +: 9];
endmodule

// Count: bit k of `more_than` says that over k of `bits` are set, up to a ceiling.
module sudoku_core_count_owners (
    input wire [8:0] bits,
    output reg [8:0] more_than,
    output reg reached
);
    reg [8:0] lower_0;
    reg [8:0] lower_1;
    reg [8:0] upper_0;
    reg [8:0] upper_1;
    reg [8:0] merged_0;
    reg [8:0] merged_1;
    reg [8:0] more_than_draft;
    reg reached_draft;
    integer step;

    always @(*) begin
        merged_0 = 9'd0;
        merged_1 = 9'd0;
        merged_0 = bits;
        for (step = 0; step < 4; step = step + 1) begin
            lower_0 = merged_0;
            upper_0 = merged_0 >> (32'd1 << step);
            merged_0 = lower_0 | upper_0;
            lower_1 = merged_1;
            upper_1 = merged_1 >> (32'd1 << step);
            merged_1 = lower_1 | upper_1;
            merged_1 = merged_1 | (lower_0 & upper_0);
        end
        more_than_draft = 9'd0;
        reached_draft = merged_0[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 0)) | ({8'd0, reached_draft} << 0);
        reached_draft = merged_1[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 1)) | ({8'd0, reached_draft} << 1);
        more_than = more_than_draft;
        reached = reached_draft;
    end
endmodule

// Forces: the digits that both of a cell's segments claim: its hidden singles.
module sudoku_core_forces (
    input wire [9*54-1:0] claimed,
    output wire [9*81-1:0] forced
);
    wire [9*54-1:0] unclaimed_inputs;
    wire [9*81-1:0] unclaimed_any;
    wire [9*81-1:0] forced_parts;
    wire [9*54-1:0] unclaimed_inputs_parts;

    sudoku_core_any_of_unclaimed unclaimed (.inputs(unclaimed_inputs), .any(unclaimed_any));

    assign forced = forced_parts;
    assign unclaimed_inputs = unclaimed_inputs_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign unclaimed_inputs_parts[9*n +: 9] = ~claimed[9*n +: 9];
        end
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign forced_parts[9*n +: 9] = ~unclaimed_any[9*n +: 9];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_unclaimed (
    input wire [9*54-1:0] inputs,
    output wire [9*81-1:0] any
);
    wire [9*81-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*0 +: 9] | inputs[9*27 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*0 +: 9] | inputs[9*28 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*0 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*3 +: 9] | inputs[9*30 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*3 +: 9] | inputs[9*31 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*3 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*6 +: 9] | inputs[9*33 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*6 +: 9] | inputs[9*34 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*6 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*1 +: 9] | inputs[9*27 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*1 +: 9] | inputs[9*28 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*1 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*4 +: 9] | inputs[9*30 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*4 +: 9] | inputs[9*31 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*4 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*7 +: 9] | inputs[9*33 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*7 +: 9] | inputs[9*34 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*7 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*2 +: 9] | inputs[9*27 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*2 +: 9] | inputs[9*28 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*2 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*5 +: 9] | inputs[9*30 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*5 +: 9] | inputs[9*31 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*5 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*8 +: 9] | inputs[9*33 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*8 +: 9] | inputs[9*34 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*8 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*27 +: 9] = inputs[9*9 +: 9] | inputs[9*36 +: 9];
    assign any_parts[9*28 +: 9] = inputs[9*9 +: 9] | inputs[9*37 +: 9];
    assign any_parts[9*29 +: 9] = inputs[9*9 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*12 +: 9] | inputs[9*39 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*12 +: 9] | inputs[9*40 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*12 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*15 +: 9] | inputs[9*42 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*15 +: 9] | inputs[9*43 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*15 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*10 +: 9] | inputs[9*36 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*10 +: 9] | inputs[9*37 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*10 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*13 +: 9] | inputs[9*39 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*13 +: 9] | inputs[9*40 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*13 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*16 +: 9] | inputs[9*42 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*16 +: 9] | inputs[9*43 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*16 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*11 +: 9] | inputs[9*36 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*11 +: 9] | inputs[9*37 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*11 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*14 +: 9] | inputs[9*39 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*14 +: 9] | inputs[9*40 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*14 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*51 +: 9] = inputs[9*17 +: 9] | inputs[9*42 +: 9];
    assign any_parts[9*52 +: 9] = inputs[9*17 +: 9] | inputs[9*43 +: 9];
    assign any_parts[9*53 +: 9] = inputs[9*17 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*54 +: 9] = inputs[9*18 +: 9] | inputs[9*45 +: 9];
    assign any_parts[9*55 +: 9] = inputs[9*18 +: 9] | inputs[9*46 +: 9];
    assign any_parts[9*56 +: 9] = inputs[9*18 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*57 +: 9] = inputs[9*21 +: 9] | inputs[9*48 +: 9];
    assign any_parts[9*58 +: 9] = inputs[9*21 +: 9] | inputs[9*49 +: 9];
    assign any_parts[9*59 +: 9] = inputs[9*21 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*60 +: 9] = inputs[9*24 +: 9] | inputs[9*51 +: 9];
    assign any_parts[9*61 +: 9] = inputs[9*24 +: 9] | inputs[9*52 +: 9];
    assign any_parts[9*62 +: 9] = inputs[9*24 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*63 +: 9] = inputs[9*19 +: 9] | inputs[9*45 +: 9];
    assign any_parts[9*64 +: 9] = inputs[9*19 +: 9] | inputs[9*46 +: 9];
    assign any_parts[9*65 +: 9] = inputs[9*19 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*66 +: 9] = inputs[9*22 +: 9] | inputs[9*48 +: 9];
    assign any_parts[9*67 +: 9] = inputs[9*22 +: 9] | inputs[9*49 +: 9];
    assign any_parts[9*68 +: 9] = inputs[9*22 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*69 +: 9] = inputs[9*25 +: 9] | inputs[9*51 +: 9];
    assign any_parts[9*70 +: 9] = inputs[9*25 +: 9] | inputs[9*52 +: 9];
    assign any_parts[9*71 +: 9] = inputs[9*25 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*72 +: 9] = inputs[9*20 +: 9] | inputs[9*45 +: 9];
    assign any_parts[9*73 +: 9] = inputs[9*20 +: 9] | inputs[9*46 +: 9];
    assign any_parts[9*74 +: 9] = inputs[9*20 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*75 +: 9] = inputs[9*23 +: 9] | inputs[9*48 +: 9];
    assign any_parts[9*76 +: 9] = inputs[9*23 +: 9] | inputs[9*49 +: 9];
    assign any_parts[9*77 +: 9] = inputs[9*23 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*78 +: 9] = inputs[9*26 +: 9] | inputs[9*51 +: 9];
    assign any_parts[9*79 +: 9] = inputs[9*26 +: 9] | inputs[9*52 +: 9];
    assign any_parts[9*80 +: 9] = inputs[9*26 +: 9] | inputs[9*53 +: 9];
endmodule

// Claims: the digits that must lie in each segment: its locks and naked singles.
module sudoku_core_claims (
    input wire [9*81-1:0] placed,
    input wire [9*54-1:0] locked,
    output wire [9*54-1:0] claimed
);
    wire [9*54-1:0] held_any;
    wire [9*54-1:0] claimed_parts;

    sudoku_core_any_of_offered held (.inputs(placed), .any(held_any));

    assign claimed = claimed_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign claimed_parts[9*n +: 9] = held_any[9*n +: 9] | locked[9*n +: 9];
        end
    endgenerate
endmodule

// Locks: the digits that have no place outside a segment, in its line or region.
module sudoku_core_locks (
    input wire [9*81-1:0] candidates,
    output wire [9*54-1:0] locked
);
    wire [9*54-1:0] offered_any;
    wire [9*54-1:0] in_line_any;
    wire [9*54-1:0] in_region_any;
    wire [9*54-1:0] locked_parts;

    sudoku_core_any_of_offered offered (.inputs(candidates), .any(offered_any));
    sudoku_core_any_of_in_line in_line (.inputs(offered_any), .any(in_line_any));
    sudoku_core_any_of_in_region in_region (.inputs(offered_any), .any(in_region_any));

    assign locked = locked_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign locked_parts[9*n +: 9] = ~in_line_any[9*n +: 9] | ~in_region_any[9*n +: 9];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_in_region (
    input wire [9*54-1:0] inputs,
    output wire [9*54-1:0] any
);
    wire [9*54-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*1 +: 9] | inputs[9*2 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*0 +: 9] | inputs[9*2 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*0 +: 9] | inputs[9*1 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*4 +: 9] | inputs[9*5 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*3 +: 9] | inputs[9*5 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*3 +: 9] | inputs[9*4 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*7 +: 9] | inputs[9*8 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*6 +: 9] | inputs[9*8 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*6 +: 9] | inputs[9*7 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*10 +: 9] | inputs[9*11 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*9 +: 9] | inputs[9*11 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*9 +: 9] | inputs[9*10 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*13 +: 9] | inputs[9*14 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*12 +: 9] | inputs[9*14 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*12 +: 9] | inputs[9*13 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*16 +: 9] | inputs[9*17 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*15 +: 9] | inputs[9*17 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*15 +: 9] | inputs[9*16 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*19 +: 9] | inputs[9*20 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*18 +: 9] | inputs[9*20 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*18 +: 9] | inputs[9*19 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*22 +: 9] | inputs[9*23 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*21 +: 9] | inputs[9*23 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*21 +: 9] | inputs[9*22 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*25 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*24 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*24 +: 9] | inputs[9*25 +: 9];
    assign any_parts[9*27 +: 9] = inputs[9*28 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*28 +: 9] = inputs[9*27 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*29 +: 9] = inputs[9*27 +: 9] | inputs[9*28 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*31 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*30 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*30 +: 9] | inputs[9*31 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*34 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*33 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*33 +: 9] | inputs[9*34 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*37 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*36 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*36 +: 9] | inputs[9*37 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*40 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*39 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*39 +: 9] | inputs[9*40 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*43 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*42 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*42 +: 9] | inputs[9*43 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*46 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*45 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*45 +: 9] | inputs[9*46 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*49 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*48 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*48 +: 9] | inputs[9*49 +: 9];
    assign any_parts[9*51 +: 9] = inputs[9*52 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*52 +: 9] = inputs[9*51 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*53 +: 9] = inputs[9*51 +: 9] | inputs[9*52 +: 9];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_in_line (
    input wire [9*54-1:0] inputs,
    output wire [9*54-1:0] any
);
    wire [9*54-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*3 +: 9] | inputs[9*6 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*4 +: 9] | inputs[9*7 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*5 +: 9] | inputs[9*8 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*0 +: 9] | inputs[9*6 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*1 +: 9] | inputs[9*7 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*2 +: 9] | inputs[9*8 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*0 +: 9] | inputs[9*3 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*1 +: 9] | inputs[9*4 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*2 +: 9] | inputs[9*5 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*12 +: 9] | inputs[9*15 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*13 +: 9] | inputs[9*16 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*14 +: 9] | inputs[9*17 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*9 +: 9] | inputs[9*15 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*10 +: 9] | inputs[9*16 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*11 +: 9] | inputs[9*17 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*9 +: 9] | inputs[9*12 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*10 +: 9] | inputs[9*13 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*11 +: 9] | inputs[9*14 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*21 +: 9] | inputs[9*24 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*22 +: 9] | inputs[9*25 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*23 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*18 +: 9] | inputs[9*24 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*19 +: 9] | inputs[9*25 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*20 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*18 +: 9] | inputs[9*21 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*19 +: 9] | inputs[9*22 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*20 +: 9] | inputs[9*23 +: 9];

    genvar n;
    generate
        for (n = 27; n < 36; n = n + 1) begin : each_27_to_35
            assign any_parts[9*n +: 9] = inputs[9*(n+9) +: 9] | inputs[9*(n+18) +: 9];
        end
        for (n = 36; n < 45; n = n + 1) begin : each_36_to_44
            assign any_parts[9*n +: 9] = inputs[9*(n-9) +: 9] | inputs[9*(n+9) +: 9];
        end
        for (n = 45; n < 54; n = n + 1) begin : each_45_to_53
            assign any_parts[9*n +: 9] = inputs[9*(n-18) +: 9] | inputs[9*(n-9) +: 9];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_offered (
    input wire [9*81-1:0] inputs,
    output wire [9*54-1:0] any
);
    wire [9*54-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*0 +: 9] | inputs[9*1 +: 9] | inputs[9*2 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*9 +: 9] | inputs[9*10 +: 9] | inputs[9*11 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*18 +: 9] | inputs[9*19 +: 9] | inputs[9*20 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*3 +: 9] | inputs[9*4 +: 9] | inputs[9*5 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*12 +: 9] | inputs[9*13 +: 9] | inputs[9*14 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*21 +: 9] | inputs[9*22 +: 9] | inputs[9*23 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*6 +: 9] | inputs[9*7 +: 9] | inputs[9*8 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*15 +: 9] | inputs[9*16 +: 9] | inputs[9*17 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*24 +: 9] | inputs[9*25 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*27 +: 9] | inputs[9*28 +: 9] | inputs[9*29 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*36 +: 9] | inputs[9*37 +: 9] | inputs[9*38 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*45 +: 9] | inputs[9*46 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*30 +: 9] | inputs[9*31 +: 9] | inputs[9*32 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*39 +: 9] | inputs[9*40 +: 9] | inputs[9*41 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*48 +: 9] | inputs[9*49 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*33 +: 9] | inputs[9*34 +: 9] | inputs[9*35 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*42 +: 9] | inputs[9*43 +: 9] | inputs[9*44 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*51 +: 9] | inputs[9*52 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*54 +: 9] | inputs[9*55 +: 9] | inputs[9*56 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*63 +: 9] | inputs[9*64 +: 9] | inputs[9*65 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*72 +: 9] | inputs[9*73 +: 9] | inputs[9*74 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*57 +: 9] | inputs[9*58 +: 9] | inputs[9*59 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*66 +: 9] | inputs[9*67 +: 9] | inputs[9*68 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*75 +: 9] | inputs[9*76 +: 9] | inputs[9*77 +: 9];
    assign any_parts[9*24 +: 9] = inputs[9*60 +: 9] | inputs[9*61 +: 9] | inputs[9*62 +: 9];
    assign any_parts[9*25 +: 9] = inputs[9*69 +: 9] | inputs[9*70 +: 9] | inputs[9*71 +: 9];
    assign any_parts[9*26 +: 9] = inputs[9*78 +: 9] | inputs[9*79 +: 9] | inputs[9*80 +: 9];

    genvar n;
    generate
        for (n = 27; n < 36; n = n + 1) begin : each_27_to_35
            assign any_parts[9*n +: 9] = inputs[9*(n-27) +: 9] | inputs[9*(n-18) +: 9] |
                inputs[9*(n-9) +: 9];
        end
        for (n = 36; n < 45; n = n + 1) begin : each_36_to_44
            assign any_parts[9*n +: 9] = inputs[9*(n-9) +: 9] | inputs[9*n +: 9] |
                inputs[9*(n+9) +: 9];
        end
        for (n = 45; n < 54; n = n + 1) begin : each_45_to_53
            assign any_parts[9*n +: 9] = inputs[9*(n+9) +: 9] | inputs[9*(n+18) +: 9] |
                inputs[9*(n+27) +: 9];
        end
    endgenerate
endmodule

// Count: bit k of `more_than` says that over k of `bits` are set, up to a ceiling.
module sudoku_core_count_choices (
    input wire [8:0] bits,
    output reg [8:0] more_than,
    output reg reached
);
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
    reg [8:0] more_than_draft;
    reg reached_draft;
    integer step;

    always @(*) begin
        merged_0 = 9'd0;
        merged_1 = 9'd0;
        merged_2 = 9'd0;
        merged_3 = 9'd0;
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
            merged_1 = merged_1 | (lower_0 & upper_0);
            merged_2 = merged_2 | (lower_0 & upper_1);
            merged_2 = merged_2 | (lower_1 & upper_0);
            merged_3 = merged_3 | (lower_1 & upper_1);
        end
        more_than_draft = 9'd0;
        reached_draft = merged_0[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 0)) | ({8'd0, reached_draft} << 0);
        reached_draft = merged_1[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 1)) | ({8'd0, reached_draft} << 1);
        reached_draft = merged_2[0];
        more_than_draft = (more_than_draft & ~(9'd1 << 2)) | ({8'd0, reached_draft} << 2);
        more_than = more_than_draft;
        reached = reached_draft;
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

/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
`default_nettype wire
