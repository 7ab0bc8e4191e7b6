// sudoku_core: 9x9, ring core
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
//
// A ring is a C-slow pipeline: its six stages hold six independent searches. It takes further puzzles
// before it answers the first. A cycle is one round of a search, which takes six clocks. The view is
// of the search that last finished a round.
// A signal whose name ends in a digit belongs to the search that is in that stage of the ring.

`timescale 1ns / 1ps
`default_nettype none
/* verilator lint_off UNUSED */ // a block keeps all its ports, also where its parent needs only some
/* verilator lint_off UNOPTFLAT */ // a vector or an always block may feed itself; no bit does
/* verilator lint_off DECLFILENAME */ // one file holds all modules
/* verilator lint_off VARHIDDEN */ // an instance may share its name with a port inside it

// RingCore: a Sudoku solver whose rings each finish a round of some search on every clock.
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
    localparam [8:0] round_trip = 9'b110;
    reg rings_0_puzzle_beat;
    reg rings_0_puzzle_last;
    wire rings_0_taken;
    wire rings_0_cell_coming;
    wire rings_0_verdict_coming;
    wire rings_0_received_cell_valid;
    wire [8:0] rings_0_received_cell_ticket;
    wire [7:0] rings_0_received_index;
    wire [8:0] rings_0_received_mask;
    wire [8:0] rings_0_received_twice;
    wire rings_0_received_verdict_valid;
    wire [8:0] rings_0_received_verdict_ticket;
    wire [47:0] rings_0_received_solutions;
    wire [47:0] rings_0_received_cycles;
    wire [47:0] rings_0_received_guesses;
    wire rings_0_received_solved;
    wire rings_0_received_gave_up;
    wire rings_0_sent_cell_valid;
    wire [8:0] rings_0_sent_cell_ticket;
    wire [7:0] rings_0_sent_index;
    wire [8:0] rings_0_sent_mask;
    wire [8:0] rings_0_sent_twice;
    wire rings_0_sent_verdict_valid;
    wire [8:0] rings_0_sent_verdict_ticket;
    wire [47:0] rings_0_sent_solutions;
    wire [47:0] rings_0_sent_cycles;
    wire [47:0] rings_0_sent_guesses;
    wire rings_0_sent_solved;
    wire rings_0_sent_gave_up;
    wire rings_0_watch_searching;
    wire [8:0] rings_0_watch_depth;
    wire rings_0_watch_guessing;
    wire rings_0_watch_backtracking;
    wire [8:0] rings_0_watch_peek_mask;
    wire leaving_0_sent_cell_valid;
    wire [8:0] leaving_0_sent_cell_ticket;
    wire [7:0] leaving_0_sent_index;
    wire [8:0] leaving_0_sent_mask;
    wire [8:0] leaving_0_sent_twice;
    wire leaving_0_sent_verdict_valid;
    wire [8:0] leaving_0_sent_verdict_ticket;
    wire [47:0] leaving_0_sent_solutions;
    wire [47:0] leaving_0_sent_cycles;
    wire [47:0] leaving_0_sent_guesses;
    wire leaving_0_sent_solved;
    wire leaving_0_sent_gave_up;
    wire arriving_0_sent_cell_valid;
    wire [8:0] arriving_0_sent_cell_ticket;
    wire [7:0] arriving_0_sent_index;
    wire [8:0] arriving_0_sent_mask;
    wire [8:0] arriving_0_sent_twice;
    wire arriving_0_sent_verdict_valid;
    wire [8:0] arriving_0_sent_verdict_ticket;
    wire [47:0] arriving_0_sent_solutions;
    wire [47:0] arriving_0_sent_cycles;
    wire [47:0] arriving_0_sent_guesses;
    wire arriving_0_sent_solved;
    wire arriving_0_sent_gave_up;
    wire [1:0] freeing_at;
    wire freeing_0_leaving;
    wire draining_d;
    reg draining_q;
    reg [8:0] clocks_left_d, clocks_left_q;
    wire resets_at_0;
    wire resets_leaving;
    wire cancels_at_0;
    wire cancels_leaving;
    wire pauses_at_0;
    wire pauses_leaving;
    wire beats_at_0;
    wire beats_leaving;
    wire lasts_at_0;
    wire lasts_leaving;
    wire censuses_entering;
    wire censuses_at_0;
    wire censuses_leaving;
    wire [5:0] targets_at_0;
    wire [5:0] targets_leaving;
    wire [8:0] masks_at_0;
    wire [8:0] masks_leaving;
    wire [47:0] limits_at_0;
    wire [47:0] limits_leaving;
    wire [47:0] budgets_at_0;
    wire [47:0] budgets_leaving;
    wire [8:0] tickets_at_0;
    wire [8:0] tickets_leaving;
    wire dispatcher_admitting;
    wire [5:0] dispatcher_core;
    wire dispatcher_beat;
    wire dispatcher_last;
    wire reorder_reset;
    wire reorder_has_room;
    wire [8:0] reorder_ticket;
    wire reorder_result_valid;
    wire reorder_result_last;
    wire [8:0] reorder_result_mask;
    wire [47:0] reorder_result_solutions;
    wire [47:0] reorder_result_cycles;
    wire [47:0] reorder_result_guesses;
    wire reorder_result_gave_up;
    wire [8:0] reorder_result_twice;
    reg rings_0_puzzle_beat_draft;
    reg rings_0_puzzle_last_draft;

    sudoku_core_ring rings_0 (
        .clock(clock), .reset(resets_at_0), .cancel(cancels_at_0), .pause(pauses_at_0),
        .puzzle_beat(rings_0_puzzle_beat), .puzzle_mask(masks_at_0),
        .puzzle_last(rings_0_puzzle_last), .puzzle_census(censuses_at_0),
        .puzzle_limit(limits_at_0), .puzzle_max_cycles(budgets_at_0), .puzzle_ticket(tickets_at_0),
        .taken(rings_0_taken), .cell_coming(rings_0_cell_coming),
        .verdict_coming(rings_0_verdict_coming), .received_cell_valid(rings_0_received_cell_valid),
        .received_cell_ticket(rings_0_received_cell_ticket),
        .received_index(rings_0_received_index), .received_mask(rings_0_received_mask),
        .received_twice(rings_0_received_twice),
        .received_verdict_valid(rings_0_received_verdict_valid),
        .received_verdict_ticket(rings_0_received_verdict_ticket),
        .received_solutions(rings_0_received_solutions), .received_cycles(rings_0_received_cycles),
        .received_guesses(rings_0_received_guesses), .received_solved(rings_0_received_solved),
        .received_gave_up(rings_0_received_gave_up), .sent_cell_valid(rings_0_sent_cell_valid),
        .sent_cell_ticket(rings_0_sent_cell_ticket), .sent_index(rings_0_sent_index),
        .sent_mask(rings_0_sent_mask), .sent_twice(rings_0_sent_twice),
        .sent_verdict_valid(rings_0_sent_verdict_valid),
        .sent_verdict_ticket(rings_0_sent_verdict_ticket), .sent_solutions(rings_0_sent_solutions),
        .sent_cycles(rings_0_sent_cycles), .sent_guesses(rings_0_sent_guesses),
        .sent_solved(rings_0_sent_solved), .sent_gave_up(rings_0_sent_gave_up),
        .watch_searching(rings_0_watch_searching), .watch_depth(rings_0_watch_depth),
        .watch_guessing(rings_0_watch_guessing), .watch_backtracking(rings_0_watch_backtracking),
        .watch_peek_cell(watch_peek_cell), .watch_peek_mask(rings_0_watch_peek_mask));
    sudoku_core_result_bus_stage leaving_0 (
        .clock(clock), .received_cell_valid(rings_0_sent_cell_valid),
        .received_cell_ticket(rings_0_sent_cell_ticket), .received_index(rings_0_sent_index),
        .received_mask(rings_0_sent_mask), .received_twice(rings_0_sent_twice),
        .received_verdict_valid(rings_0_sent_verdict_valid),
        .received_verdict_ticket(rings_0_sent_verdict_ticket),
        .received_solutions(rings_0_sent_solutions), .received_cycles(rings_0_sent_cycles),
        .received_guesses(rings_0_sent_guesses), .received_solved(rings_0_sent_solved),
        .received_gave_up(rings_0_sent_gave_up), .sent_cell_valid(leaving_0_sent_cell_valid),
        .sent_cell_ticket(leaving_0_sent_cell_ticket), .sent_index(leaving_0_sent_index),
        .sent_mask(leaving_0_sent_mask), .sent_twice(leaving_0_sent_twice),
        .sent_verdict_valid(leaving_0_sent_verdict_valid),
        .sent_verdict_ticket(leaving_0_sent_verdict_ticket),
        .sent_solutions(leaving_0_sent_solutions), .sent_cycles(leaving_0_sent_cycles),
        .sent_guesses(leaving_0_sent_guesses), .sent_solved(leaving_0_sent_solved),
        .sent_gave_up(leaving_0_sent_gave_up));
    sudoku_core_result_bus_stage arriving_0 (
        .clock(clock), .received_cell_valid(leaving_0_sent_cell_valid),
        .received_cell_ticket(leaving_0_sent_cell_ticket), .received_index(leaving_0_sent_index),
        .received_mask(leaving_0_sent_mask), .received_twice(leaving_0_sent_twice),
        .received_verdict_valid(leaving_0_sent_verdict_valid),
        .received_verdict_ticket(leaving_0_sent_verdict_ticket),
        .received_solutions(leaving_0_sent_solutions), .received_cycles(leaving_0_sent_cycles),
        .received_guesses(leaving_0_sent_guesses), .received_solved(leaving_0_sent_solved),
        .received_gave_up(leaving_0_sent_gave_up), .sent_cell_valid(arriving_0_sent_cell_valid),
        .sent_cell_ticket(arriving_0_sent_cell_ticket), .sent_index(arriving_0_sent_index),
        .sent_mask(arriving_0_sent_mask), .sent_twice(arriving_0_sent_twice),
        .sent_verdict_valid(arriving_0_sent_verdict_valid),
        .sent_verdict_ticket(arriving_0_sent_verdict_ticket),
        .sent_solutions(arriving_0_sent_solutions), .sent_cycles(arriving_0_sent_cycles),
        .sent_guesses(arriving_0_sent_guesses), .sent_solved(arriving_0_sent_solved),
        .sent_gave_up(arriving_0_sent_gave_up));
    sudoku_core_delay_line_freeing freeing_0 (
        .clock(clock), .entering(rings_0_taken), .at(freeing_at), .leaving(freeing_0_leaving));
    sudoku_core_delay_line_resets resets (
        .clock(clock), .entering(reset), .at_0(resets_at_0), .leaving(resets_leaving));
    sudoku_core_delay_line_resets cancels (
        .clock(clock), .entering(cancel), .at_0(cancels_at_0), .leaving(cancels_leaving));
    sudoku_core_delay_line_resets pauses (
        .clock(clock), .entering(pause), .at_0(pauses_at_0), .leaving(pauses_leaving));
    sudoku_core_delay_line_resets beats (
        .clock(clock), .entering(dispatcher_beat), .at_0(beats_at_0), .leaving(beats_leaving));
    sudoku_core_delay_line_resets lasts (
        .clock(clock), .entering(dispatcher_last), .at_0(lasts_at_0), .leaving(lasts_leaving));
    sudoku_core_delay_line_resets censuses (
        .clock(clock), .entering(censuses_entering), .at_0(censuses_at_0),
        .leaving(censuses_leaving));
    sudoku_core_delay_line_targets targets (
        .clock(clock), .entering(dispatcher_core), .at_0(targets_at_0), .leaving(targets_leaving));
    sudoku_core_delay_line_masks masks (
        .clock(clock), .entering(puzzle_mask), .at_0(masks_at_0), .leaving(masks_leaving));
    sudoku_core_delay_line_limits limits (
        .clock(clock), .entering(puzzle_limit), .at_0(limits_at_0), .leaving(limits_leaving));
    sudoku_core_delay_line_limits budgets (
        .clock(clock), .entering(puzzle_max_cycles), .at_0(budgets_at_0),
        .leaving(budgets_leaving));
    sudoku_core_delay_line_masks tickets (
        .clock(clock), .entering(reorder_ticket), .at_0(tickets_at_0), .leaving(tickets_leaving));
    sudoku_core_dispatcher dispatcher (
        .clock(clock), .reset(reset), .has_room(reorder_has_room),
        .admitting(dispatcher_admitting), .core(dispatcher_core), .beat(dispatcher_beat),
        .last(dispatcher_last), .freed_0(freeing_0_leaving));
    sudoku_core_reorder reorder (
        .clock(clock), .reset(reorder_reset), .has_room(reorder_has_room), .ticket(reorder_ticket),
        .issue(dispatcher_last), .bus_cell_valid(arriving_0_sent_cell_valid),
        .bus_cell_ticket(arriving_0_sent_cell_ticket), .bus_index(arriving_0_sent_index),
        .bus_mask(arriving_0_sent_mask), .bus_twice(arriving_0_sent_twice),
        .bus_verdict_valid(arriving_0_sent_verdict_valid),
        .bus_verdict_ticket(arriving_0_sent_verdict_ticket),
        .bus_solutions(arriving_0_sent_solutions), .bus_cycles(arriving_0_sent_cycles),
        .bus_guesses(arriving_0_sent_guesses), .bus_solved(arriving_0_sent_solved),
        .bus_gave_up(arriving_0_sent_gave_up), .result_valid(reorder_result_valid),
        .result_ready(result_ready), .result_last(reorder_result_last),
        .result_mask(reorder_result_mask), .result_solutions(reorder_result_solutions),
        .result_cycles(reorder_result_cycles), .result_guesses(reorder_result_guesses),
        .result_gave_up(reorder_result_gave_up), .result_twice(reorder_result_twice));

    assign puzzle_ready = dispatcher_admitting;
    assign result_valid = reorder_result_valid;
    assign result_last = reorder_result_last;
    assign result_mask = reorder_result_mask;
    assign result_solutions = reorder_result_solutions;
    assign result_cycles = reorder_result_cycles;
    assign result_guesses = reorder_result_guesses;
    assign result_gave_up = reorder_result_gave_up;
    assign watch_searching = rings_0_watch_searching;
    assign watch_depth = rings_0_watch_depth;
    assign watch_guessing = rings_0_watch_guessing;
    assign watch_backtracking = rings_0_watch_backtracking;
    assign watch_peek_mask = rings_0_watch_peek_mask;
    assign rings_0_cell_coming = 1'b0;
    assign rings_0_verdict_coming = 1'b0;
    assign rings_0_received_cell_valid = 1'b0;
    assign rings_0_received_cell_ticket = 9'd0;
    assign rings_0_received_index = 8'd0;
    assign rings_0_received_mask = 9'd0;
    assign rings_0_received_twice = 9'd0;
    assign rings_0_received_verdict_valid = 1'b0;
    assign rings_0_received_verdict_ticket = 9'd0;
    assign rings_0_received_solutions = 48'd0;
    assign rings_0_received_cycles = 48'd0;
    assign rings_0_received_guesses = 48'd0;
    assign rings_0_received_solved = 1'b0;
    assign rings_0_received_gave_up = 1'b0;
    assign draining_d = reset | |clocks_left_q;
    assign censuses_entering = 1'b0;
    assign dispatcher_beat = puzzle_valid & dispatcher_admitting;
    assign reorder_reset = reset | draining_q;

    always @(*) begin
        clocks_left_d = clocks_left_q;
        if (reset) begin
            clocks_left_d = round_trip;
        end else if (|clocks_left_q) begin
            clocks_left_d = clocks_left_q - 9'd1;
        end
        rings_0_puzzle_beat_draft = 1'b0;
        rings_0_puzzle_last_draft = 1'b0;
        if (targets_at_0 == 6'd0) begin
            rings_0_puzzle_beat_draft = beats_at_0;
            rings_0_puzzle_last_draft = lasts_at_0;
        end
        rings_0_puzzle_beat = rings_0_puzzle_beat_draft;
        rings_0_puzzle_last = rings_0_puzzle_last_draft;
    end

    initial begin
        draining_q = 0; clocks_left_q = 0;
    end
    always @(posedge clock) begin
        draining_q <= draining_d;
        clocks_left_q <= clocks_left_d;
    end
endmodule

// Reorder: gives out tickets, and puts the results back in the puzzles' order.
module sudoku_core_reorder (
    input wire clock,
    input wire reset,
    output wire has_room,
    output wire [8:0] ticket,
    input wire issue,
    input wire bus_cell_valid,
    input wire [8:0] bus_cell_ticket,
    input wire [7:0] bus_index,
    input wire [8:0] bus_mask,
    input wire [8:0] bus_twice,
    input wire bus_verdict_valid,
    input wire [8:0] bus_verdict_ticket,
    input wire [47:0] bus_solutions,
    input wire [47:0] bus_cycles,
    input wire [47:0] bus_guesses,
    input wire bus_solved,
    input wire bus_gave_up,
    output wire result_valid,
    input wire result_ready,
    output wire result_last,
    output wire [8:0] result_mask,
    output wire [47:0] result_solutions,
    output wire [47:0] result_cycles,
    output wire [47:0] result_guesses,
    output wire result_gave_up,
    output wire [8:0] result_twice
);
    wire [8:0] in_flight;
    wire wiping;
    wire advancing;
    reg [7:0] next_beat;
    wire [15:0] cell_place;
    wire [15:0] verdict_place;
    wire [15:0] oldest_place;
    localparam [8:0] window = 9'b1000000;
    localparam [8:0] place_bits = 9'b111111;
    localparam [3:0] cell_bits = 4'h7;
    localparam [7:0] last_cell = 8'h50;
    reg [8:0] newest_d, newest_q;
    reg [8:0] oldest_d, oldest_q;
    reg vacant_d, vacant_q;
    reg wiped_d, wiped_q;
    reg looking_d, looking_q;
    reg reading_d, reading_q;
    reg [7:0] beat_d, beat_q;
    reg valid_d, valid_q;
    reg last_d, last_q;
    reg solved_d, solved_q;
    reg [47:0] solutions_d, solutions_q;
    reg [47:0] cycles_d, cycles_q;
    reg [47:0] guesses_d, guesses_q;
    reg gave_up_d, gave_up_q;
    wire [15:0] grids_write_address;
    wire [15:0] grids_read_address;
    wire grids_load;
    wire [8:0] grids_digit;
    wire [48*3-1:0] counts_write_data;
    wire [48*3-1:0] counts_read_data;
    wire flags_write_enable;
    reg [15:0] flags_write_address;
    wire [2:0] flags_write_data;
    wire [2:0] flags_read_data;
    reg [7:0] next_beat_draft;
    reg [15:0] flags_write_address_draft;

    sudoku_core_grid_ram grids (
        .clock(clock), .write_enable(bus_cell_valid), .write_address(grids_write_address),
        .write_digit(bus_mask), .read_address(grids_read_address), .load(grids_load),
        .is_written(solved_q), .digit(grids_digit));
    sudoku_core_ram_counts counts (
        .clock(clock), .write_enable(bus_verdict_valid), .write_address(verdict_place),
        .write_data(counts_write_data), .read_address(oldest_place), .read_data(counts_read_data));
    sudoku_core_ram_flags flags (
        .clock(clock), .write_enable(flags_write_enable), .write_address(flags_write_address),
        .write_data(flags_write_data), .read_address(oldest_place), .read_data(flags_read_data));

    assign has_room = wiped_q;
    assign ticket = newest_q;
    assign result_valid = valid_q;
    assign result_last = last_q;
    assign result_mask = grids_digit;
    assign result_solutions = solutions_q;
    assign result_cycles = cycles_q;
    assign result_guesses = guesses_q;
    assign result_gave_up = gave_up_q;
    assign result_twice = 9'd0;
    assign in_flight = newest_q - oldest_q;
    assign wiping = vacant_q & ~bus_verdict_valid;
    assign advancing = ~valid_q | result_ready;
    assign cell_place = {7'd0, bus_cell_ticket & place_bits};
    assign verdict_place = {7'd0, bus_verdict_ticket & place_bits};
    assign oldest_place = {7'd0, oldest_q & place_bits};
    assign grids_write_address = (cell_place << cell_bits) | {8'd0, bus_index};
    assign grids_read_address = (oldest_place << cell_bits) | {8'd0, next_beat};
    assign grids_load = advancing & reading_q;
    assign counts_write_data[48*0 +: 48] = bus_solutions;
    assign counts_write_data[48*1 +: 48] = bus_cycles;
    assign counts_write_data[48*2 +: 48] = bus_guesses;
    assign flags_write_enable = bus_verdict_valid | vacant_q;
    assign flags_write_data[0] = bus_verdict_valid;
    assign flags_write_data[1] = bus_verdict_valid & bus_solved;
    assign flags_write_data[2] = bus_gave_up;

    always @(*) begin
        newest_d = newest_q;
        oldest_d = oldest_q;
        reading_d = reading_q;
        beat_d = beat_q;
        valid_d = valid_q;
        last_d = last_q;
        solved_d = solved_q;
        solutions_d = solutions_q;
        cycles_d = cycles_q;
        guesses_d = guesses_q;
        gave_up_d = gave_up_q;
        vacant_d = (in_flight != window) & ~issue;
        wiped_d = (wiped_q | wiping) & ~issue;
        if (issue) newest_d = newest_q + 9'd1;
        flags_write_address_draft = verdict_place;
        if (~bus_verdict_valid) flags_write_address_draft = {7'd0, newest_q & place_bits};
        looking_d = (newest_q != oldest_q) & ~bus_verdict_valid & ~reading_q & ~valid_q;
        if (looking_q) begin
            reading_d = flags_read_data[0];
            solved_d = flags_read_data[1];
        end
        if (reading_q) begin
            solutions_d = counts_read_data[48*0 +: 48];
            cycles_d = counts_read_data[48*1 +: 48];
            guesses_d = counts_read_data[48*2 +: 48];
            gave_up_d = flags_read_data[2];
        end
        next_beat_draft = beat_q;
        if (advancing) begin
            valid_d = reading_q;
            last_d = beat_q == last_cell;
        end
        if (advancing & reading_q) next_beat_draft = beat_q + 8'd1;
        beat_d = next_beat_draft;
        if (advancing & (beat_q == last_cell)) begin
            reading_d = 1'b0;
            beat_d = 8'd0;
        end
        if (last_q & result_ready) oldest_d = oldest_q + 9'd1;
        if (reset) begin
            newest_d = 9'd0;
            oldest_d = 9'd0;
            vacant_d = 1'b0;
            wiped_d = 1'b0;
            looking_d = 1'b0;
            reading_d = 1'b0;
            beat_d = 8'd0;
            valid_d = 1'b0;
            last_d = 1'b0;
        end
        next_beat = next_beat_draft;
        flags_write_address = flags_write_address_draft;
    end

    initial begin
        newest_q = 0; oldest_q = 0; vacant_q = 0; wiped_q = 0; looking_q = 0; reading_q = 0;
        beat_q = 0; valid_q = 0; last_q = 0; solved_q = 0; solutions_q = 0; cycles_q = 0;
        guesses_q = 0; gave_up_q = 0;
    end
    always @(posedge clock) begin
        newest_q <= newest_d;
        oldest_q <= oldest_d;
        vacant_q <= vacant_d;
        wiped_q <= wiped_d;
        looking_q <= looking_d;
        reading_q <= reading_d;
        beat_q <= beat_d;
        valid_q <= valid_d;
        last_q <= last_d;
        solved_q <= solved_d;
        solutions_q <= solutions_d;
        cycles_q <= cycles_d;
        guesses_q <= guesses_d;
        gave_up_q <= gave_up_d;
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram_flags (
    input wire clock,
    input wire write_enable,
    input wire [15:0] write_address,
    input wire [2:0] write_data,
    input wire [15:0] read_address,
    output reg [2:0] read_data
);
    (* ram_style = "block", no_rw_check *)
    reg [2:0] words [0:63];
    always @(posedge clock) begin
        if (write_enable) words[write_address[5:0]] <= write_data;
        read_data <= words[read_address[5:0]];
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram_counts (
    input wire clock,
    input wire write_enable,
    input wire [15:0] write_address,
    input wire [48*3-1:0] write_data,
    input wire [15:0] read_address,
    output reg [48*3-1:0] read_data
);
    (* ram_style = "block", no_rw_check *)
    reg [143:0] words [0:63];
    always @(posedge clock) begin
        if (write_enable) words[write_address[5:0]] <= write_data;
        read_data <= words[read_address[5:0]];
    end
endmodule

// GridRam: the digits of the solutions that wait for their turn.
module sudoku_core_grid_ram (
    input wire clock,
    input wire write_enable,
    input wire [15:0] write_address,
    input wire [8:0] write_digit,
    input wire [15:0] read_address,
    input wire load,
    input wire is_written,
    output reg [8:0] digit
);
    localparam [9*4-1:0] having = {9'b100000000, 9'b11110000, 9'b11001100, 9'b10101010};
    localparam [9*4-1:0] allowed = {9'b100000000, 9'b11110000, 9'b11001100, 9'b10101010};
    localparam [8:0] all_digits = 9'b111111111;
    wire [3:0] bit_rams_written;
    wire [3:0] bit_rams_loaded;
    reg present_d, present_q;
    reg [8:0] digit_draft;
    integer b;

    sudoku_core_bit_ram bit_rams [3:0] (
        .clock(clock), .write_enable(write_enable), .write_address(write_address),
        .written(bit_rams_written), .read_address(read_address), .load(load),
        .is_written(is_written), .loaded(bit_rams_loaded));

    genvar n;
    generate
        for (n = 0; n < 4; n = n + 1) begin : each_0_to_3
            assign bit_rams_written[n] = |(write_digit & having[9*n +: 9]);
        end
    endgenerate

    always @(*) begin
        present_d = present_q;
        if (load) present_d = is_written;
        digit_draft = 9'd0;
        if (present_q) digit_draft = all_digits;
        for (b = 0; b < 4; b = b + 1) begin
            if (bit_rams_loaded[b]) begin
                digit_draft = digit_draft & allowed[9*b +: 9];
            end else digit_draft = digit_draft & ~having[9*b +: 9];
        end
        digit = digit_draft;
    end

    initial begin
        present_q = 0;
    end
    always @(posedge clock) begin
        present_q <= present_d;
    end
endmodule

// BitRam: one bit of each stored digit.
module sudoku_core_bit_ram (
    input wire clock,
    input wire write_enable,
    input wire [15:0] write_address,
    input wire written,
    input wire [15:0] read_address,
    input wire load,
    input wire is_written,
    output wire loaded
);
    wire ram_read_data_0;
    reg held_d, held_q;

    sudoku_core_ram_ram_2 ram (
        .clock(clock), .write_enable(write_enable), .write_address(write_address),
        .write_data_0(written), .read_address(read_address), .read_data_0(ram_read_data_0));

    assign loaded = held_q;

    always @(*) begin
        held_d = held_q;
        if (load) held_d = is_written & ram_read_data_0;
    end

    initial begin
        held_q = 0;
    end
    always @(posedge clock) begin
        held_q <= held_d;
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram_ram_2 (
    input wire clock,
    input wire write_enable,
    input wire [15:0] write_address,
    input wire write_data_0,
    input wire [15:0] read_address,
    output reg read_data_0
);
    (* ram_style = "block", no_rw_check *)
    reg [0:0] words [0:8191];
    always @(posedge clock) begin
        if (write_enable) words[write_address[12:0]] <= write_data_0;
        read_data_0 <= words[read_address[12:0]];
    end
endmodule

// Dispatcher: hands each puzzle to the next core that has room for it.
module sudoku_core_dispatcher (
    input wire clock,
    input wire reset,
    input wire has_room,
    output wire admitting,
    output wire [5:0] core,
    input wire beat,
    output wire last,
    input wire freed_0
);
    reg occupied;
    wire [5:0] feeding_core;
    wire [7:0] feeding_index;
    wire feeding_done;
    wire open_d;
    reg open_q;
    reg full_0_d, full_0_q;
    reg occupied_draft;

    sudoku_core_round_robin feeding (
        .clock(clock), .reset(reset), .beat(beat), .pass(occupied), .core(feeding_core),
        .index(feeding_index), .done(feeding_done));

    assign admitting = open_q;
    assign core = feeding_core;
    assign last = feeding_done;
    assign open_d = has_room & ~occupied & ~feeding_done & ~reset;

    always @(*) begin
        occupied_draft = 1'b0;
        full_0_d = full_0_q & ~freed_0;
        if (feeding_core == 6'd0) begin
            occupied_draft = full_0_q;
            if (feeding_done) full_0_d = 1'b1;
        end
        if (reset) full_0_d = 1'b0;
        occupied = occupied_draft;
    end

    initial begin
        open_q = 0; full_0_q = 0;
    end
    always @(posedge clock) begin
        open_q <= open_d;
        full_0_q <= full_0_d;
    end
endmodule

// RoundRobin: says which core has a shared stream, and which cell is next on it.
module sudoku_core_round_robin (
    input wire clock,
    input wire reset,
    input wire beat,
    input wire pass,
    output wire [5:0] core,
    output wire [7:0] index,
    output wire done
);
    localparam [5:0] last_core = 6'b0;
    localparam [7:0] last_cell = 8'h50;
    reg [5:0] holder_d, holder_q;
    reg [7:0] beats_d, beats_q;

    assign core = holder_q;
    assign index = beats_q;
    assign done = beat & (beats_q == last_cell);

    always @(*) begin
        holder_d = holder_q;
        beats_d = beats_q;
        if (beat) beats_d = beats_q + 8'd1;
        if (done | pass) begin
            beats_d = 8'd0;
            holder_d = holder_q + 6'd1;
            if (holder_q == last_core) holder_d = 6'd0;
        end
        if (reset) begin
            beats_d = 8'd0;
            holder_d = 6'd0;
        end
    end

    initial begin
        holder_q = 0; beats_q = 0;
    end
    always @(posedge clock) begin
        holder_q <= holder_d;
        beats_q <= beats_d;
    end
endmodule

// DelayLine: a signal for every ring, three clocks later for each than for the last.
module sudoku_core_delay_line_limits (
    input wire clock,
    input wire [47:0] entering,
    output wire [47:0] at_0,
    output wire [47:0] leaving
);
    assign at_0 = entering;
    assign leaving = entering;
endmodule

// DelayLine: a signal for every ring, three clocks later for each than for the last.
module sudoku_core_delay_line_masks (
    input wire clock,
    input wire [8:0] entering,
    output wire [8:0] at_0,
    output wire [8:0] leaving
);
    assign at_0 = entering;
    assign leaving = entering;
endmodule

// DelayLine: a signal for every ring, three clocks later for each than for the last.
module sudoku_core_delay_line_targets (
    input wire clock,
    input wire [5:0] entering,
    output wire [5:0] at_0,
    output wire [5:0] leaving
);
    assign at_0 = entering;
    assign leaving = entering;
endmodule

// DelayLine: a signal for every ring, three clocks later for each than for the last.
module sudoku_core_delay_line_resets (
    input wire clock,
    input wire entering,
    output wire at_0,
    output wire leaving
);
    assign at_0 = entering;
    assign leaving = entering;
endmodule

// DelayLine: a signal for every ring, three clocks later for each than for the last.
module sudoku_core_delay_line_freeing (
    input wire clock,
    input wire entering,
    output wire [1:0] at,
    output reg leaving
);
    reg [2:0] stages_d, stages_q;
    reg leaving_draft;
    integer k;

    assign at[0] = entering;
    assign at[1] = stages_q[2];

    always @(*) begin
        stages_d = 0;
        leaving_draft = entering;
        for (k = 0; k < 3; k = k + 1) begin
            stages_d[k] = leaving_draft;
            leaving_draft = stages_q[k];
        end
        leaving = leaving_draft;
    end

    initial begin
        stages_q = 0;
    end
    always @(posedge clock) begin
        stages_q <= stages_d;
    end
endmodule

// Ring: one ring: a C-slow pipeline, whose six searches share one copy of the rules.
module sudoku_core_ring (
    input wire clock,
    input wire reset,
    input wire cancel,
    input wire pause,
    input wire puzzle_beat,
    input wire [8:0] puzzle_mask,
    input wire puzzle_last,
    input wire puzzle_census,
    input wire [47:0] puzzle_limit,
    input wire [47:0] puzzle_max_cycles,
    input wire [8:0] puzzle_ticket,
    output wire taken,
    input wire cell_coming,
    input wire verdict_coming,
    input wire received_cell_valid,
    input wire [8:0] received_cell_ticket,
    input wire [7:0] received_index,
    input wire [8:0] received_mask,
    input wire [8:0] received_twice,
    input wire received_verdict_valid,
    input wire [8:0] received_verdict_ticket,
    input wire [47:0] received_solutions,
    input wire [47:0] received_cycles,
    input wire [47:0] received_guesses,
    input wire received_solved,
    input wire received_gave_up,
    output wire sent_cell_valid,
    output wire [8:0] sent_cell_ticket,
    output wire [7:0] sent_index,
    output wire [8:0] sent_mask,
    output wire [8:0] sent_twice,
    output wire sent_verdict_valid,
    output wire [8:0] sent_verdict_ticket,
    output wire [47:0] sent_solutions,
    output wire [47:0] sent_cycles,
    output wire [47:0] sent_guesses,
    output wire sent_solved,
    output wire sent_gave_up,
    output wire watch_searching,
    output wire [8:0] watch_depth,
    output wire watch_guessing,
    output wire watch_backtracking,
    input wire [7:0] watch_peek_cell,
    output wire [8:0] watch_peek_mask
);
    wire failed;
    wire any_adds_2;
    wire grid_waits_2;
    wire input_buffer_waits;
    wire [9*81-1:0] input_buffer_grid;
    wire [47:0] input_buffer_limit;
    wire [47:0] input_buffer_budget;
    wire [8:0] input_buffer_ticket;
    wire input_buffer_cancelled;
    wire control_searching;
    wire control_census_3;
    wire control_take_4;
    wire control_use_puzzle_4;
    wire control_use_top_4;
    wire control_prune_4;
    wire control_guess_4;
    wire control_first_solution_4;
    wire control_ended_4;
    wire control_round_5;
    wire control_guess_5;
    wire control_contradiction_5;
    wire control_solution_5;
    wire control_backtrack_5;
    wire control_restore_5;
    wire control_at_limit_0;
    wire control_at_budget_0;
    wire control_may_report_2;
    wire control_report_3;
    wire control_solved_3;
    wire control_gave_up_3;
    wire [9*81-1:0] grids_grid_0;
    wire grids_changed_4;
    wire grids_failed_4;
    wire grids_any_open_4;
    wire [9*81-1:0] grids_grid_5;
    wire [9*81-1:0] grids_other_branch_5;
    wire stacks_empty_3;
    wire [9*81-1:0] stacks_top_4;
    wire [8:0] stacks_depth_5;
    wire ticket_step_5;
    wire [9*6-1:0] ticket_at;
    wire limit_step_5;
    wire [48*6-1:0] limit_at;
    wire budget_step_5;
    wire [48*6-1:0] budget_at;
    wire [47:0] solutions_first_4;
    wire [48*6-1:0] solutions_at;
    wire [47:0] cycles_first_4;
    wire [48*6-1:0] cycles_at;
    wire [47:0] guesses_first_4;
    wire [48*6-1:0] guesses_at;
    wire output_buffer_busy;
    wire output_buffer_bus_free;
    wire output_buffer_valid;
    wire [8:0] output_buffer_ticket;
    wire [7:0] output_buffer_index;
    wire [8:0] output_buffer_mask;
    wire [8:0] output_buffer_twice;
    reg result_stage_received_cell_valid;
    reg [8:0] result_stage_received_cell_ticket;
    reg [7:0] result_stage_received_index;
    reg [8:0] result_stage_received_mask;
    reg [8:0] result_stage_received_twice;
    reg result_stage_received_verdict_valid;
    reg [8:0] result_stage_received_verdict_ticket;
    reg [47:0] result_stage_received_solutions;
    reg [47:0] result_stage_received_cycles;
    reg [47:0] result_stage_received_guesses;
    reg result_stage_received_solved;
    reg result_stage_received_gave_up;
    wire result_stage_sent_cell_valid;
    wire [8:0] result_stage_sent_cell_ticket;
    wire [7:0] result_stage_sent_index;
    wire [8:0] result_stage_sent_mask;
    wire [8:0] result_stage_sent_twice;
    wire result_stage_sent_verdict_valid;
    wire [8:0] result_stage_sent_verdict_ticket;
    wire [47:0] result_stage_sent_solutions;
    wire [47:0] result_stage_sent_cycles;
    wire [47:0] result_stage_sent_guesses;
    wire result_stage_sent_solved;
    wire result_stage_sent_gave_up;
    wire sampler_watch_searching;
    wire [8:0] sampler_watch_depth;
    wire sampler_watch_guessing;
    wire sampler_watch_backtracking;
    wire [8:0] sampler_watch_peek_mask;

    sudoku_core_input_buffer input_buffer (
        .clock(clock), .reset(reset), .cancel(cancel), .puzzle_beat(puzzle_beat),
        .puzzle_mask(puzzle_mask), .puzzle_last(puzzle_last), .puzzle_census(puzzle_census),
        .puzzle_limit(puzzle_limit), .puzzle_max_cycles(puzzle_max_cycles),
        .puzzle_ticket(puzzle_ticket), .take(control_take_4), .waits(input_buffer_waits),
        .grid(input_buffer_grid), .limit(input_buffer_limit), .budget(input_buffer_budget),
        .ticket(input_buffer_ticket), .cancelled(input_buffer_cancelled));
    sudoku_core_slot_control control (
        .clock(clock), .reset(reset), .cancel(cancel), .pause(pause),
        .searching(control_searching), .puzzle_waits(input_buffer_waits),
        .puzzle_cancelled(input_buffer_cancelled), .stack_empty_3(stacks_empty_3),
        .census_3(control_census_3), .take_4(control_take_4), .use_puzzle_4(control_use_puzzle_4),
        .use_top_4(control_use_top_4), .changed_4(grids_changed_4), .failed_4(grids_failed_4),
        .prune_4(control_prune_4), .any_open_4(grids_any_open_4), .output_busy(output_buffer_busy),
        .guess_4(control_guess_4), .first_solution_4(control_first_solution_4),
        .ended_4(control_ended_4), .round_5(control_round_5), .guess_5(control_guess_5),
        .contradiction_5(control_contradiction_5), .solution_5(control_solution_5),
        .backtrack_5(control_backtrack_5), .restore_5(control_restore_5),
        .at_limit_0(control_at_limit_0), .at_budget_0(control_at_budget_0),
        .may_report_2(control_may_report_2), .report_3(control_report_3),
        .solved_3(control_solved_3), .gave_up_3(control_gave_up_3));
    sudoku_core_grids grids (
        .clock(clock), .grid_0(grids_grid_0), .changed_4(grids_changed_4),
        .failed_4(grids_failed_4), .any_open_4(grids_any_open_4), .guess_4(control_guess_4),
        .use_puzzle_4(control_use_puzzle_4), .puzzle_4(input_buffer_grid),
        .use_top_4(control_use_top_4), .top_4(stacks_top_4), .restore_5(control_restore_5),
        .grid_5(grids_grid_5), .other_branch_5(grids_other_branch_5));
    sudoku_core_stacks stacks (
        .clock(clock), .empty_3(stacks_empty_3), .top_4(stacks_top_4), .clear_4(control_take_4),
        .depth_5(stacks_depth_5), .push_5(control_guess_5), .pushed_5(grids_other_branch_5),
        .pop_5(control_backtrack_5));
    sudoku_core_slot_counter_ticket ticket (
        .clock(clock), .load_4(control_take_4), .first_4(input_buffer_ticket),
        .step_5(ticket_step_5), .at(ticket_at));
    sudoku_core_slot_counter_limit limit (
        .clock(clock), .load_4(control_take_4), .first_4(input_buffer_limit),
        .step_5(limit_step_5), .at(limit_at));
    sudoku_core_slot_counter_limit budget (
        .clock(clock), .load_4(control_take_4), .first_4(input_buffer_budget),
        .step_5(budget_step_5), .at(budget_at));
    sudoku_core_slot_counter_limit solutions (
        .clock(clock), .load_4(control_take_4), .first_4(solutions_first_4),
        .step_5(control_solution_5), .at(solutions_at));
    sudoku_core_slot_counter_limit cycles (
        .clock(clock), .load_4(control_take_4), .first_4(cycles_first_4), .step_5(control_round_5),
        .at(cycles_at));
    sudoku_core_slot_counter_limit guesses (
        .clock(clock), .load_4(control_take_4), .first_4(guesses_first_4),
        .step_5(control_guess_5), .at(guesses_at));
    sudoku_core_output_buffer output_buffer (
        .clock(clock), .reset(reset), .capture_4(control_first_solution_4),
        .ticket_4(ticket_at[9*4 +: 9]), .grid_5(grids_grid_5), .busy(output_buffer_busy),
        .bus_free(output_buffer_bus_free), .valid(output_buffer_valid),
        .ticket(output_buffer_ticket), .index(output_buffer_index), .mask(output_buffer_mask),
        .twice(output_buffer_twice));
    sudoku_core_result_bus_stage result_stage (
        .clock(clock), .received_cell_valid(result_stage_received_cell_valid),
        .received_cell_ticket(result_stage_received_cell_ticket),
        .received_index(result_stage_received_index), .received_mask(result_stage_received_mask),
        .received_twice(result_stage_received_twice),
        .received_verdict_valid(result_stage_received_verdict_valid),
        .received_verdict_ticket(result_stage_received_verdict_ticket),
        .received_solutions(result_stage_received_solutions),
        .received_cycles(result_stage_received_cycles),
        .received_guesses(result_stage_received_guesses),
        .received_solved(result_stage_received_solved),
        .received_gave_up(result_stage_received_gave_up),
        .sent_cell_valid(result_stage_sent_cell_valid),
        .sent_cell_ticket(result_stage_sent_cell_ticket), .sent_index(result_stage_sent_index),
        .sent_mask(result_stage_sent_mask), .sent_twice(result_stage_sent_twice),
        .sent_verdict_valid(result_stage_sent_verdict_valid),
        .sent_verdict_ticket(result_stage_sent_verdict_ticket),
        .sent_solutions(result_stage_sent_solutions), .sent_cycles(result_stage_sent_cycles),
        .sent_guesses(result_stage_sent_guesses), .sent_solved(result_stage_sent_solved),
        .sent_gave_up(result_stage_sent_gave_up));
    sudoku_core_watch_sampler sampler (
        .clock(clock), .searching(control_searching), .round_5(control_round_5),
        .grid_5(grids_grid_5), .depth_5(stacks_depth_5), .guess_5(control_guess_5),
        .backtrack_5(control_backtrack_5), .watch_searching(sampler_watch_searching),
        .watch_depth(sampler_watch_depth), .watch_guessing(sampler_watch_guessing),
        .watch_backtracking(sampler_watch_backtracking), .watch_peek_cell(watch_peek_cell),
        .watch_peek_mask(sampler_watch_peek_mask));

    assign taken = control_take_4;
    assign sent_cell_valid = result_stage_sent_cell_valid;
    assign sent_cell_ticket = result_stage_sent_cell_ticket;
    assign sent_index = result_stage_sent_index;
    assign sent_mask = result_stage_sent_mask;
    assign sent_twice = result_stage_sent_twice;
    assign sent_verdict_valid = result_stage_sent_verdict_valid;
    assign sent_verdict_ticket = result_stage_sent_verdict_ticket;
    assign sent_solutions = result_stage_sent_solutions;
    assign sent_cycles = result_stage_sent_cycles;
    assign sent_guesses = result_stage_sent_guesses;
    assign sent_solved = result_stage_sent_solved;
    assign sent_gave_up = result_stage_sent_gave_up;
    assign watch_searching = sampler_watch_searching;
    assign watch_depth = sampler_watch_depth;
    assign watch_guessing = sampler_watch_guessing;
    assign watch_backtracking = sampler_watch_backtracking;
    assign watch_peek_mask = sampler_watch_peek_mask;
    assign failed = control_contradiction_5;
    assign any_adds_2 = 1'b0;
    assign grid_waits_2 = output_buffer_busy & (output_buffer_ticket == ticket_at[9*2 +: 9]);
    assign control_census_3 = 1'b0;
    assign control_prune_4 = 1'b0;
    assign control_at_limit_0 = solutions_at[48*0 +: 48] == limit_at[48*0 +: 48];
    assign control_at_budget_0 = cycles_at[48*0 +: 48] == budget_at[48*0 +: 48];
    assign control_may_report_2 = ~verdict_coming & ~grid_waits_2;
    assign ticket_step_5 = 1'b0;
    assign limit_step_5 = 1'b0;
    assign budget_step_5 = 1'b0;
    assign solutions_first_4 = 48'd0;
    assign cycles_first_4 = 48'd0;
    assign guesses_first_4 = 48'd0;
    assign output_buffer_bus_free = ~cell_coming;

    always @(*) begin
        if (received_cell_valid) begin
            result_stage_received_cell_valid = 1'b1;
            result_stage_received_cell_ticket = received_cell_ticket;
            result_stage_received_index = received_index;
            result_stage_received_mask = received_mask;
            result_stage_received_twice = received_twice;
        end else begin
            result_stage_received_cell_valid = output_buffer_valid;
            result_stage_received_cell_ticket = output_buffer_ticket;
            result_stage_received_index = output_buffer_index;
            result_stage_received_mask = output_buffer_mask;
            result_stage_received_twice = output_buffer_twice;
        end
        if (received_verdict_valid) begin
            result_stage_received_verdict_valid = 1'b1;
            result_stage_received_verdict_ticket = received_verdict_ticket;
            result_stage_received_solutions = received_solutions;
            result_stage_received_cycles = received_cycles;
            result_stage_received_guesses = received_guesses;
            result_stage_received_solved = received_solved;
            result_stage_received_gave_up = received_gave_up;
        end else begin
            result_stage_received_verdict_valid = control_report_3;
            result_stage_received_verdict_ticket = ticket_at[9*3 +: 9];
            result_stage_received_solutions = solutions_at[48*3 +: 48];
            result_stage_received_cycles = cycles_at[48*3 +: 48];
            result_stage_received_guesses = guesses_at[48*3 +: 48];
            result_stage_received_solved = control_solved_3;
            result_stage_received_gave_up = control_gave_up_3;
        end
    end
endmodule

// WatchSampler: a view of the search that last finished a round.
module sudoku_core_watch_sampler (
    input wire clock,
    input wire searching,
    input wire round_5,
    input wire [9*81-1:0] grid_5,
    input wire [8:0] depth_5,
    input wire guess_5,
    input wire backtrack_5,
    output wire watch_searching,
    output wire [8:0] watch_depth,
    output wire watch_guessing,
    output wire watch_backtracking,
    input wire [7:0] watch_peek_cell,
    output wire [8:0] watch_peek_mask
);
    reg [8:0] chosen;
    reg [8:0] depth_d, depth_q;
    reg guessed_q;
    reg backtracked_q;
    reg [8:0] peeked_d, peeked_q;
    integer c;

    assign watch_searching = searching;
    assign watch_depth = depth_q;
    assign watch_guessing = guessed_q;
    assign watch_backtracking = backtracked_q;
    assign watch_peek_mask = peeked_q;

    always @(*) begin
        depth_d = depth_q;
        peeked_d = peeked_q;
        chosen = 9'd0;
        for (c = 0; c < 81; c = c + 1) begin
            if ({24'd0, watch_peek_cell} == c) chosen = chosen | grid_5[9*c +: 9];
        end
        if (round_5) begin
            depth_d = depth_5;
            peeked_d = chosen;
        end else if (~searching) begin
            depth_d = 9'd0;
        end
    end

    initial begin
        depth_q = 0; guessed_q = 0; backtracked_q = 0; peeked_q = 0;
    end
    always @(posedge clock) begin
        depth_q <= depth_d;
        guessed_q <= guess_5;
        backtracked_q <= backtrack_5;
        peeked_q <= peeked_d;
    end
endmodule

// ResultBusStage: a register in the way of the results, to keep their wires short.
module sudoku_core_result_bus_stage (
    input wire clock,
    input wire received_cell_valid,
    input wire [8:0] received_cell_ticket,
    input wire [7:0] received_index,
    input wire [8:0] received_mask,
    input wire [8:0] received_twice,
    input wire received_verdict_valid,
    input wire [8:0] received_verdict_ticket,
    input wire [47:0] received_solutions,
    input wire [47:0] received_cycles,
    input wire [47:0] received_guesses,
    input wire received_solved,
    input wire received_gave_up,
    output wire sent_cell_valid,
    output wire [8:0] sent_cell_ticket,
    output wire [7:0] sent_index,
    output wire [8:0] sent_mask,
    output wire [8:0] sent_twice,
    output wire sent_verdict_valid,
    output wire [8:0] sent_verdict_ticket,
    output wire [47:0] sent_solutions,
    output wire [47:0] sent_cycles,
    output wire [47:0] sent_guesses,
    output wire sent_solved,
    output wire sent_gave_up
);
    reg cell_valid_q;
    reg [8:0] cell_ticket_q;
    reg [7:0] index_q;
    reg [8:0] mask_q;
    reg [8:0] twice_q;
    reg verdict_valid_q;
    reg [8:0] verdict_ticket_q;
    reg [47:0] solutions_q;
    reg [47:0] cycles_q;
    reg [47:0] guesses_q;
    reg solved_q;
    reg gave_up_q;

    assign sent_cell_valid = cell_valid_q;
    assign sent_cell_ticket = cell_ticket_q;
    assign sent_index = index_q;
    assign sent_mask = mask_q;
    assign sent_twice = twice_q;
    assign sent_verdict_valid = verdict_valid_q;
    assign sent_verdict_ticket = verdict_ticket_q;
    assign sent_solutions = solutions_q;
    assign sent_cycles = cycles_q;
    assign sent_guesses = guesses_q;
    assign sent_solved = solved_q;
    assign sent_gave_up = gave_up_q;

    initial begin
        cell_valid_q = 0; cell_ticket_q = 0; index_q = 0; mask_q = 0; twice_q = 0;
        verdict_valid_q = 0; verdict_ticket_q = 0; solutions_q = 0; cycles_q = 0; guesses_q = 0;
        solved_q = 0; gave_up_q = 0;
    end
    always @(posedge clock) begin
        cell_valid_q <= received_cell_valid;
        cell_ticket_q <= received_cell_ticket;
        index_q <= received_index;
        mask_q <= received_mask;
        twice_q <= received_twice;
        verdict_valid_q <= received_verdict_valid;
        verdict_ticket_q <= received_verdict_ticket;
        solutions_q <= received_solutions;
        cycles_q <= received_cycles;
        guesses_q <= received_guesses;
        solved_q <= received_solved;
        gave_up_q <= received_gave_up;
    end
endmodule

// OutputBuffer: copies a search's first solution, and shifts it out.
module sudoku_core_output_buffer (
    input wire clock,
    input wire reset,
    input wire capture_4,
    input wire [8:0] ticket_4,
    input wire [9*81-1:0] grid_5,
    output wire busy,
    input wire bus_free,
    output wire valid,
    output wire [8:0] ticket,
    output wire [7:0] index,
    output wire [8:0] mask,
    output wire [8:0] twice
);
    wire finishing;
    wire will_shift;
    localparam [7:0] last_cell = 8'h50;
    wire [9*81-1:0] cells_d;
    reg [9*81-1:0] cells_q;
    wire occupied_d;
    reg occupied_q;
    reg [8:0] owner_d, owner_q;
    reg [7:0] sent_d, sent_q;
    reg capturing_q;
    reg shifting_q;
    wire moving_d;
    reg moving_q;
    wire [9*81-1:0] cells_d_parts;

    assign busy = occupied_q;
    assign valid = shifting_q;
    assign ticket = owner_q;
    assign index = sent_q;
    assign mask = cells_q[9*0 +: 9];
    assign twice = 9'd0;
    assign finishing = shifting_q & (sent_q == last_cell);
    assign will_shift = occupied_q & bus_free & ~finishing & ~reset;
    assign cells_d = cells_d_parts;
    assign cells_d_parts[9*80 +: 9] = moving_q ? (~capturing_q ? 9'd0 : grid_5[9*80 +: 9]) :
        cells_q[9*80 +: 9];
    assign occupied_d = ~reset & (capture_4 | (occupied_q & ~finishing));
    assign moving_d = capture_4 | will_shift;

    genvar n;
    generate
        for (n = 0; n < 80; n = n + 1) begin : each_0_to_79
            assign cells_d_parts[9*n +: 9] = moving_q ? (~capturing_q ? cells_q[9*(n+1) +: 9] :
                grid_5[9*n +: 9]) : cells_q[9*n +: 9];
        end
    endgenerate

    always @(*) begin
        owner_d = owner_q;
        sent_d = sent_q;
        if (~occupied_q) begin
            owner_d = ticket_4;
            sent_d = 8'd0;
        end else if (shifting_q) begin
            sent_d = sent_q + 8'd1;
        end
    end

    initial begin
        cells_q = 0; occupied_q = 0; owner_q = 0; sent_q = 0; capturing_q = 0; shifting_q = 0;
        moving_q = 0;
    end
    always @(posedge clock) begin
        cells_q <= cells_d;
        occupied_q <= occupied_d;
        owner_q <= owner_d;
        sent_q <= sent_d;
        capturing_q <= capture_4;
        shifting_q <= will_shift;
        moving_q <= moving_d;
    end
endmodule

// SlotCounter: a number for each slot, which can be set and counted up once a lap.
module sudoku_core_slot_counter_limit (
    input wire clock,
    input wire load_4,
    input wire [47:0] first_4,
    input wire step_5,
    output wire [48*6-1:0] at
);
    wire [48*6-1:0] stages_d;
    reg [48*6-1:0] stages_q;

    assign at = stages_q;
    assign stages_d[48*0 +: 48] = stages_q[48*5 +: 48] + {47'd0, step_5};
    assign stages_d[48*5 +: 48] = load_4 ? first_4 : stages_q[48*4 +: 48];

    genvar n;
    generate
        for (n = 1; n < 5; n = n + 1) begin : each_1_to_4
            assign stages_d[48*n +: 48] = stages_q[48*(n-1) +: 48];
        end
    endgenerate

    initial begin
        stages_q = 0;
    end
    always @(posedge clock) begin
        stages_q <= stages_d;
    end
endmodule

// SlotCounter: a number for each slot, which can be set and counted up once a lap.
module sudoku_core_slot_counter_ticket (
    input wire clock,
    input wire load_4,
    input wire [8:0] first_4,
    input wire step_5,
    output wire [9*6-1:0] at
);
    wire [9*6-1:0] stages_d;
    reg [9*6-1:0] stages_q;

    assign at = stages_q;
    assign stages_d[9*0 +: 9] = stages_q[9*5 +: 9] + {8'd0, step_5};
    assign stages_d[9*5 +: 9] = load_4 ? first_4 : stages_q[9*4 +: 9];

    genvar n;
    generate
        for (n = 1; n < 5; n = n + 1) begin : each_1_to_4
            assign stages_d[9*n +: 9] = stages_q[9*(n-1) +: 9];
        end
    endgenerate

    initial begin
        stages_q = 0;
    end
    always @(posedge clock) begin
        stages_q <= stages_d;
    end
endmodule

// Stacks: the untried branches of six searches, in one block RAM.
module sudoku_core_stacks (
    input wire clock,
    output wire empty_3,
    output wire [9*81-1:0] top_4,
    input wire clear_4,
    output wire [8:0] depth_5,
    input wire push_5,
    input wire [9*81-1:0] pushed_5,
    input wire pop_5
);
    localparam [10:0] stride = 11'b1010001;
    localparam [10:0] last_base = 11'b110010101;
    wire [9*6-1:0] depths_d;
    reg [9*6-1:0] depths_q;
    reg [10:0] base_2_d, base_2_q;
    wire [10:0] address_3_d;
    reg [10:0] address_3_q;
    reg [10:0] address_4_q;
    wire [10:0] address_5_d;
    reg [10:0] address_5_q;
    wire [9*81-1:0] ram_read_data;

    sudoku_core_ram_ram ram (
        .clock(clock), .write_enable(push_5), .write_address(address_5_q), .write_data(pushed_5),
        .read_address(address_3_q), .read_data(ram_read_data));

    assign empty_3 = ~|depths_q[9*3 +: 9];
    assign top_4 = ram_read_data;
    assign depth_5 = depths_q[9*5 +: 9];
    assign depths_d[9*0 +: 9] =
        push_5 ? (depths_q[9*5 +: 9] + 9'd1) :
        pop_5 ? (depths_q[9*5 +: 9] - 9'd1) :
        depths_q[9*5 +: 9];
    assign depths_d[9*5 +: 9] = clear_4 ? 9'd0 : depths_q[9*4 +: 9];
    assign address_3_d = base_2_q + {2'd0, depths_q[9*2 +: 9]};
    assign address_5_d = address_4_q + 11'd1;

    genvar n;
    generate
        for (n = 1; n < 5; n = n + 1) begin : each_1_to_4
            assign depths_d[9*n +: 9] = depths_q[9*(n-1) +: 9];
        end
    endgenerate

    always @(*) begin
        base_2_d = base_2_q + stride;
        if (base_2_q == last_base) base_2_d = 11'd0;
    end

    initial begin
        depths_q = 0; base_2_q = 0; address_3_q = 0; address_4_q = 0; address_5_q = 0;
    end
    always @(posedge clock) begin
        depths_q <= depths_d;
        base_2_q <= base_2_d;
        address_3_q <= address_3_d;
        address_4_q <= address_3_q;
        address_5_q <= address_5_d;
    end
endmodule

// Ram: block RAM, read in one clock. A word is undefined while it is written.
module sudoku_core_ram_ram (
    input wire clock,
    input wire write_enable,
    input wire [10:0] write_address,
    input wire [9*81-1:0] write_data,
    input wire [10:0] read_address,
    output reg [9*81-1:0] read_data
);
    (* ram_style = "block", no_rw_check *)
    reg [728:0] words [0:486];
    always @(posedge clock) begin
        if (write_enable) words[write_address[8:0]] <= write_data;
        read_data <= words[read_address[8:0]];
    end
endmodule

// Grids: six grids circling through the rules, the pick, and the guess or backtrack.
module sudoku_core_grids (
    input wire clock,
    output wire [9*81-1:0] grid_0,
    output wire changed_4,
    output wire failed_4,
    output wire any_open_4,
    input wire guess_4,
    input wire use_puzzle_4,
    input wire [9*81-1:0] puzzle_4,
    input wire use_top_4,
    input wire [9*81-1:0] top_4,
    input wire restore_5,
    output wire [9*81-1:0] grid_5,
    output wire [9*81-1:0] other_branch_5
);
    reg [8:0] from_puzzle;
    reg [8:0] from_top;
    wire [9*81-1:0] replaced;
    wire [9*81-1:0] cells_0_d;
    reg [9*81-1:0] cells_0_q;
    wire [80:0] round_open_1;
    wire [9*81-1:0] round_kept_3;
    wire round_changed_4;
    wire round_failed_4;
    wire band_guess_any_open_4;
    wire [9*81-1:0] band_guess_replaced_5;
    wire [9*81-1:0] band_guess_other_branch_5;
    reg [9*81-1:0] cells_4_q;
    reg [9*81-1:0] cells_5_q;
    reg [9*81-1:0] spare_5_d, spare_5_q;
    wire [9*81-1:0] cells_0_d_parts;
    integer c;

    sudoku_core_staged_round round (
        .clock(clock), .candidates_0(cells_0_q), .open_1(round_open_1), .kept_3(round_kept_3),
        .changed_4(round_changed_4), .failed_4(round_failed_4));
    sudoku_core_band_guess band_guess (
        .clock(clock), .candidates_0(cells_0_q), .kept_3(round_kept_3),
        .any_open_4(band_guess_any_open_4), .guess_4(guess_4), .grid_5(cells_5_q),
        .restore_5(restore_5), .replaced_5(band_guess_replaced_5),
        .other_branch_5(band_guess_other_branch_5));

    assign grid_0 = cells_0_q;
    assign changed_4 = round_changed_4;
    assign failed_4 = round_failed_4;
    assign any_open_4 = band_guess_any_open_4;
    assign grid_5 = cells_5_q;
    assign other_branch_5 = band_guess_other_branch_5;
    assign replaced = band_guess_replaced_5;
    assign cells_0_d = cells_0_d_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign cells_0_d_parts[9*n +: 9] = (cells_5_q[9*n +: 9] & ~replaced[9*n +: 9]) |
                (spare_5_q[9*n +: 9] & replaced[9*n +: 9]);
        end
    endgenerate

    always @(*) begin
        spare_5_d = 0;
        for (c = 0; c < 81; c = c + 1) begin
            from_puzzle = 9'd0;
            if (use_puzzle_4) from_puzzle = puzzle_4[9*c +: 9];
            from_top = 9'd0;
            if (use_top_4) from_top = top_4[9*c +: 9];
            spare_5_d[9*c +: 9] = from_puzzle | from_top;
        end
    end

    initial begin
        cells_0_q = 0; cells_4_q = 0; cells_5_q = 0; spare_5_q = 0;
    end
    always @(posedge clock) begin
        cells_0_q <= cells_0_d;
        cells_4_q <= round_kept_3;
        cells_5_q <= cells_4_q;
        spare_5_q <= spare_5_d;
    end
endmodule

// BandGuess: shares a digit's ways through one band out between two branches.
module sudoku_core_band_guess (
    input wire clock,
    input wire [9*81-1:0] candidates_0,
    input wire [9*81-1:0] kept_3,
    output wire any_open_4,
    input wire guess_4,
    input wire [9*81-1:0] grid_5,
    input wire restore_5,
    output wire [9*81-1:0] replaced_5,
    output wire [9*81-1:0] other_branch_5
);
    reg in_band;
    reg [8:0] replaced_digits;
    localparam [8:0] all_digits = 9'b111111111;
    wire [9*42-1:0] scores_levels_1;
    wire [8:0] picker_digit_3;
    wire [5:0] picker_bands_3;
    wire picker_any_open_3;
    wire picker_two_ways_3;
    reg found_4_q;
    reg two_ways_4_q;
    reg [8:0] digit_4_q;
    reg [5:0] bands_4_q;
    wire [80:0] plane_4_d;
    reg [80:0] plane_4_q;
    wire [53:0] ways_on_first;
    wire [53:0] ways_on_other;
    wire [8:0] in_box_4_inputs;
    wire [80:0] in_box_4_any;
    wire [80:0] earlier_in_box_any;
    reg [8:0] digit_5_d, digit_5_q;
    reg [53:0] off_first_5_d, off_first_5_q;
    reg [53:0] off_other_5_d, off_other_5_q;
    reg [8:0] boxes_5_q;
    wire [80:0] later_5_d;
    reg [80:0] later_5_q;
    wire [80:0] first_loses_any;
    wire [80:0] other_loses_any;
    wire [80:0] in_box_5_any;
    wire [9*81-1:0] replaced_5_parts;
    wire [9*81-1:0] other_branch_5_parts;
    wire [80:0] plane_4_d_parts;
    wire [80:0] later_5_d_parts;
    reg [8:0] replaced_digits_draft;
    integer b;
    integer s;

    sudoku_core_band_scores scores (
        .clock(clock), .candidates_0(candidates_0), .levels_1(scores_levels_1));
    sudoku_core_band_picker picker (
        .clock(clock), .levels_1(scores_levels_1), .digit_3(picker_digit_3),
        .bands_3(picker_bands_3), .any_open_3(picker_any_open_3), .two_ways_3(picker_two_ways_3));
    sudoku_core_ways ways (
        .plane(plane_4_q), .on_first(ways_on_first), .on_other(ways_on_other));
    sudoku_core_any_of_in_box_4 in_box_4 (.inputs(in_box_4_inputs), .any(in_box_4_any));
    sudoku_core_any_of_earlier_in_box earlier_in_box (.inputs(plane_4_q), .any(earlier_in_box_any));
    sudoku_core_any_of_first_loses first_loses (.inputs(off_first_5_q), .any(first_loses_any));
    sudoku_core_any_of_first_loses other_loses (.inputs(off_other_5_q), .any(other_loses_any));
    sudoku_core_any_of_in_box_4 in_box_5 (.inputs(boxes_5_q), .any(in_box_5_any));

    assign any_open_4 = found_4_q;
    assign replaced_5 = replaced_5_parts;
    assign other_branch_5 = other_branch_5_parts;
    assign plane_4_d = plane_4_d_parts;
    assign in_box_4_inputs[0] = bands_4_q[0] & bands_4_q[3 + 0];
    assign in_box_4_inputs[1] = bands_4_q[0] & bands_4_q[3 + 1];
    assign in_box_4_inputs[2] = bands_4_q[0] & bands_4_q[3 + 2];
    assign in_box_4_inputs[3] = bands_4_q[1] & bands_4_q[3 + 0];
    assign in_box_4_inputs[4] = bands_4_q[1] & bands_4_q[3 + 1];
    assign in_box_4_inputs[5] = bands_4_q[1] & bands_4_q[3 + 2];
    assign in_box_4_inputs[6] = bands_4_q[2] & bands_4_q[3 + 0];
    assign in_box_4_inputs[7] = bands_4_q[2] & bands_4_q[3 + 1];
    assign in_box_4_inputs[8] = bands_4_q[2] & bands_4_q[3 + 2];
    assign later_5_d = later_5_d_parts;

    genvar n;
    generate
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign replaced_5_parts[9*n +: 9] = (first_loses_any[n] | later_5_q[n] | restore_5) ?
                replaced_digits : 9'd0;
            assign other_branch_5_parts[9*n +: 9] = (other_loses_any[n] | (in_box_5_any[n] &
                ~later_5_q[n])) ? (grid_5[9*n +: 9] & ~digit_5_q) : grid_5[9*n +: 9];
            assign plane_4_d_parts[n] = |(kept_3[9*n +: 9] & picker_digit_3);
            assign later_5_d_parts[n] = in_box_4_any[n] & earlier_in_box_any[n];
        end
    endgenerate

    always @(*) begin
        off_first_5_d = 0;
        off_other_5_d = 0;
        digit_5_d = 9'd0;
        if (guess_4) digit_5_d = digit_4_q;
        for (b = 0; b < 6; b = b + 1) begin
            in_band = two_ways_4_q & bands_4_q[b];
            for (s = 0; s < 9; s = s + 1) begin
                off_first_5_d[9*b+s] = in_band & ~ways_on_first[9*b+s];
                off_other_5_d[9*b+s] = in_band & ~ways_on_other[9*b+s];
            end
        end
        replaced_digits_draft = digit_5_q;
        if (restore_5) replaced_digits_draft = all_digits;
        replaced_digits = replaced_digits_draft;
    end

    initial begin
        found_4_q = 0; two_ways_4_q = 0; digit_4_q = 0; bands_4_q = 0; plane_4_q = 0; digit_5_q = 0;
        off_first_5_q = 0; off_other_5_q = 0; boxes_5_q = 0; later_5_q = 0;
    end
    always @(posedge clock) begin
        found_4_q <= picker_any_open_3;
        two_ways_4_q <= picker_two_ways_3;
        digit_4_q <= picker_digit_3;
        bands_4_q <= picker_bands_3;
        plane_4_q <= plane_4_d;
        digit_5_q <= digit_5_d;
        off_first_5_q <= off_first_5_d;
        off_other_5_q <= off_other_5_d;
        boxes_5_q <= in_box_4_inputs;
        later_5_q <= later_5_d;
    end
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_first_loses (
    input wire [53:0] inputs,
    output wire [80:0] any
);
    wire [80:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0] | inputs[27];
    assign any_parts[1] = inputs[0] | inputs[28];
    assign any_parts[2] = inputs[0] | inputs[29];
    assign any_parts[3] = inputs[3] | inputs[36];
    assign any_parts[4] = inputs[3] | inputs[37];
    assign any_parts[5] = inputs[3] | inputs[38];
    assign any_parts[6] = inputs[6] | inputs[45];
    assign any_parts[7] = inputs[6] | inputs[46];
    assign any_parts[8] = inputs[6] | inputs[47];
    assign any_parts[9] = inputs[1] | inputs[27];
    assign any_parts[10] = inputs[1] | inputs[28];
    assign any_parts[11] = inputs[1] | inputs[29];
    assign any_parts[12] = inputs[4] | inputs[36];
    assign any_parts[13] = inputs[4] | inputs[37];
    assign any_parts[14] = inputs[4] | inputs[38];
    assign any_parts[15] = inputs[7] | inputs[45];
    assign any_parts[16] = inputs[7] | inputs[46];
    assign any_parts[17] = inputs[7] | inputs[47];
    assign any_parts[18] = inputs[2] | inputs[27];
    assign any_parts[19] = inputs[2] | inputs[28];
    assign any_parts[20] = inputs[2] | inputs[29];
    assign any_parts[21] = inputs[5] | inputs[36];
    assign any_parts[22] = inputs[5] | inputs[37];
    assign any_parts[23] = inputs[5] | inputs[38];
    assign any_parts[24] = inputs[8] | inputs[45];
    assign any_parts[25] = inputs[8] | inputs[46];
    assign any_parts[26] = inputs[8] | inputs[47];
    assign any_parts[27] = inputs[9] | inputs[30];
    assign any_parts[28] = inputs[9] | inputs[31];
    assign any_parts[29] = inputs[9] | inputs[32];
    assign any_parts[30] = inputs[12] | inputs[39];
    assign any_parts[31] = inputs[12] | inputs[40];
    assign any_parts[32] = inputs[12] | inputs[41];
    assign any_parts[33] = inputs[15] | inputs[48];
    assign any_parts[34] = inputs[15] | inputs[49];
    assign any_parts[35] = inputs[15] | inputs[50];
    assign any_parts[36] = inputs[10] | inputs[30];
    assign any_parts[37] = inputs[10] | inputs[31];
    assign any_parts[38] = inputs[10] | inputs[32];
    assign any_parts[39] = inputs[13] | inputs[39];
    assign any_parts[40] = inputs[13] | inputs[40];
    assign any_parts[41] = inputs[13] | inputs[41];
    assign any_parts[42] = inputs[16] | inputs[48];
    assign any_parts[43] = inputs[16] | inputs[49];
    assign any_parts[44] = inputs[16] | inputs[50];
    assign any_parts[45] = inputs[11] | inputs[30];
    assign any_parts[46] = inputs[11] | inputs[31];
    assign any_parts[47] = inputs[11] | inputs[32];
    assign any_parts[48] = inputs[14] | inputs[39];
    assign any_parts[49] = inputs[14] | inputs[40];
    assign any_parts[50] = inputs[14] | inputs[41];
    assign any_parts[51] = inputs[17] | inputs[48];
    assign any_parts[52] = inputs[17] | inputs[49];
    assign any_parts[53] = inputs[17] | inputs[50];
    assign any_parts[54] = inputs[18] | inputs[33];
    assign any_parts[55] = inputs[18] | inputs[34];
    assign any_parts[56] = inputs[18] | inputs[35];
    assign any_parts[57] = inputs[21] | inputs[42];
    assign any_parts[58] = inputs[21] | inputs[43];
    assign any_parts[59] = inputs[21] | inputs[44];
    assign any_parts[60] = inputs[24] | inputs[51];
    assign any_parts[61] = inputs[24] | inputs[52];
    assign any_parts[62] = inputs[24] | inputs[53];
    assign any_parts[63] = inputs[19] | inputs[33];
    assign any_parts[64] = inputs[19] | inputs[34];
    assign any_parts[65] = inputs[19] | inputs[35];
    assign any_parts[66] = inputs[22] | inputs[42];
    assign any_parts[67] = inputs[22] | inputs[43];
    assign any_parts[68] = inputs[22] | inputs[44];
    assign any_parts[69] = inputs[25] | inputs[51];
    assign any_parts[70] = inputs[25] | inputs[52];
    assign any_parts[71] = inputs[25] | inputs[53];
    assign any_parts[72] = inputs[20] | inputs[33];
    assign any_parts[73] = inputs[20] | inputs[34];
    assign any_parts[74] = inputs[20] | inputs[35];
    assign any_parts[75] = inputs[23] | inputs[42];
    assign any_parts[76] = inputs[23] | inputs[43];
    assign any_parts[77] = inputs[23] | inputs[44];
    assign any_parts[78] = inputs[26] | inputs[51];
    assign any_parts[79] = inputs[26] | inputs[52];
    assign any_parts[80] = inputs[26] | inputs[53];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_earlier_in_box (
    input wire [80:0] inputs,
    output wire [80:0] any
);
    wire [80:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = 1'b0;
    assign any_parts[1] = inputs[0];
    assign any_parts[2] = inputs[0] | inputs[1];
    assign any_parts[3] = 1'b0;
    assign any_parts[4] = inputs[3];
    assign any_parts[5] = inputs[3] | inputs[4];
    assign any_parts[6] = 1'b0;
    assign any_parts[7] = inputs[6];
    assign any_parts[8] = inputs[6] | inputs[7];
    assign any_parts[9] = inputs[0] | inputs[1] | inputs[2];
    assign any_parts[10] = inputs[0] | inputs[1] | inputs[2] | inputs[9];
    assign any_parts[11] = inputs[0] | inputs[1] | inputs[2] | inputs[9] | inputs[10];
    assign any_parts[12] = inputs[3] | inputs[4] | inputs[5];
    assign any_parts[13] = inputs[3] | inputs[4] | inputs[5] | inputs[12];
    assign any_parts[14] = inputs[3] | inputs[4] | inputs[5] | inputs[12] | inputs[13];
    assign any_parts[15] = inputs[6] | inputs[7] | inputs[8];
    assign any_parts[16] = inputs[6] | inputs[7] | inputs[8] | inputs[15];
    assign any_parts[17] = inputs[6] | inputs[7] | inputs[8] | inputs[15] | inputs[16];
    assign any_parts[18] = inputs[0] | inputs[1] | inputs[2] | inputs[9] | inputs[10] | inputs[11];
    assign any_parts[19] = inputs[0] | inputs[1] | inputs[2] | inputs[9] | inputs[10] | inputs[11] |
        inputs[18];
    assign any_parts[20] = inputs[0] | inputs[1] | inputs[2] | inputs[9] | inputs[10] | inputs[11] |
        inputs[18] | inputs[19];
    assign any_parts[21] = inputs[3] | inputs[4] | inputs[5] | inputs[12] | inputs[13] | inputs[14];
    assign any_parts[22] = inputs[3] | inputs[4] | inputs[5] | inputs[12] | inputs[13] | inputs[14]
        | inputs[21];
    assign any_parts[23] = inputs[3] | inputs[4] | inputs[5] | inputs[12] | inputs[13] | inputs[14]
        | inputs[21] | inputs[22];
    assign any_parts[24] = inputs[6] | inputs[7] | inputs[8] | inputs[15] | inputs[16] | inputs[17];
    assign any_parts[25] = inputs[6] | inputs[7] | inputs[8] | inputs[15] | inputs[16] | inputs[17]
        | inputs[24];
    assign any_parts[26] = inputs[6] | inputs[7] | inputs[8] | inputs[15] | inputs[16] | inputs[17]
        | inputs[24] | inputs[25];
    assign any_parts[27] = 1'b0;
    assign any_parts[28] = inputs[27];
    assign any_parts[29] = inputs[27] | inputs[28];
    assign any_parts[30] = 1'b0;
    assign any_parts[31] = inputs[30];
    assign any_parts[32] = inputs[30] | inputs[31];
    assign any_parts[33] = 1'b0;
    assign any_parts[34] = inputs[33];
    assign any_parts[35] = inputs[33] | inputs[34];
    assign any_parts[36] = inputs[27] | inputs[28] | inputs[29];
    assign any_parts[37] = inputs[27] | inputs[28] | inputs[29] | inputs[36];
    assign any_parts[38] = inputs[27] | inputs[28] | inputs[29] | inputs[36] | inputs[37];
    assign any_parts[39] = inputs[30] | inputs[31] | inputs[32];
    assign any_parts[40] = inputs[30] | inputs[31] | inputs[32] | inputs[39];
    assign any_parts[41] = inputs[30] | inputs[31] | inputs[32] | inputs[39] | inputs[40];
    assign any_parts[42] = inputs[33] | inputs[34] | inputs[35];
    assign any_parts[43] = inputs[33] | inputs[34] | inputs[35] | inputs[42];
    assign any_parts[44] = inputs[33] | inputs[34] | inputs[35] | inputs[42] | inputs[43];
    assign any_parts[45] = inputs[27] | inputs[28] | inputs[29] | inputs[36] | inputs[37] |
        inputs[38];
    assign any_parts[46] = inputs[27] | inputs[28] | inputs[29] | inputs[36] | inputs[37] |
        inputs[38] | inputs[45];
    assign any_parts[47] = inputs[27] | inputs[28] | inputs[29] | inputs[36] | inputs[37] |
        inputs[38] | inputs[45] | inputs[46];
    assign any_parts[48] = inputs[30] | inputs[31] | inputs[32] | inputs[39] | inputs[40] |
        inputs[41];
    assign any_parts[49] = inputs[30] | inputs[31] | inputs[32] | inputs[39] | inputs[40] |
        inputs[41] | inputs[48];
    assign any_parts[50] = inputs[30] | inputs[31] | inputs[32] | inputs[39] | inputs[40] |
        inputs[41] | inputs[48] | inputs[49];
    assign any_parts[51] = inputs[33] | inputs[34] | inputs[35] | inputs[42] | inputs[43] |
        inputs[44];
    assign any_parts[52] = inputs[33] | inputs[34] | inputs[35] | inputs[42] | inputs[43] |
        inputs[44] | inputs[51];
    assign any_parts[53] = inputs[33] | inputs[34] | inputs[35] | inputs[42] | inputs[43] |
        inputs[44] | inputs[51] | inputs[52];
    assign any_parts[54] = 1'b0;
    assign any_parts[55] = inputs[54];
    assign any_parts[56] = inputs[54] | inputs[55];
    assign any_parts[57] = 1'b0;
    assign any_parts[58] = inputs[57];
    assign any_parts[59] = inputs[57] | inputs[58];
    assign any_parts[60] = 1'b0;
    assign any_parts[61] = inputs[60];
    assign any_parts[62] = inputs[60] | inputs[61];
    assign any_parts[63] = inputs[54] | inputs[55] | inputs[56];
    assign any_parts[64] = inputs[54] | inputs[55] | inputs[56] | inputs[63];
    assign any_parts[65] = inputs[54] | inputs[55] | inputs[56] | inputs[63] | inputs[64];
    assign any_parts[66] = inputs[57] | inputs[58] | inputs[59];
    assign any_parts[67] = inputs[57] | inputs[58] | inputs[59] | inputs[66];
    assign any_parts[68] = inputs[57] | inputs[58] | inputs[59] | inputs[66] | inputs[67];
    assign any_parts[69] = inputs[60] | inputs[61] | inputs[62];
    assign any_parts[70] = inputs[60] | inputs[61] | inputs[62] | inputs[69];
    assign any_parts[71] = inputs[60] | inputs[61] | inputs[62] | inputs[69] | inputs[70];
    assign any_parts[72] = inputs[54] | inputs[55] | inputs[56] | inputs[63] | inputs[64] |
        inputs[65];
    assign any_parts[73] = inputs[54] | inputs[55] | inputs[56] | inputs[63] | inputs[64] |
        inputs[65] | inputs[72];
    assign any_parts[74] = inputs[54] | inputs[55] | inputs[56] | inputs[63] | inputs[64] |
        inputs[65] | inputs[72] | inputs[73];
    assign any_parts[75] = inputs[57] | inputs[58] | inputs[59] | inputs[66] | inputs[67] |
        inputs[68];
    assign any_parts[76] = inputs[57] | inputs[58] | inputs[59] | inputs[66] | inputs[67] |
        inputs[68] | inputs[75];
    assign any_parts[77] = inputs[57] | inputs[58] | inputs[59] | inputs[66] | inputs[67] |
        inputs[68] | inputs[75] | inputs[76];
    assign any_parts[78] = inputs[60] | inputs[61] | inputs[62] | inputs[69] | inputs[70] |
        inputs[71];
    assign any_parts[79] = inputs[60] | inputs[61] | inputs[62] | inputs[69] | inputs[70] |
        inputs[71] | inputs[78];
    assign any_parts[80] = inputs[60] | inputs[61] | inputs[62] | inputs[69] | inputs[70] |
        inputs[71] | inputs[78] | inputs[79];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_in_box_4 (
    input wire [8:0] inputs,
    output wire [80:0] any
);
    wire [80:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0];
    assign any_parts[1] = inputs[0];
    assign any_parts[2] = inputs[0];
    assign any_parts[3] = inputs[1];
    assign any_parts[4] = inputs[1];
    assign any_parts[5] = inputs[1];
    assign any_parts[6] = inputs[2];
    assign any_parts[7] = inputs[2];
    assign any_parts[8] = inputs[2];
    assign any_parts[9] = inputs[0];
    assign any_parts[10] = inputs[0];
    assign any_parts[11] = inputs[0];
    assign any_parts[12] = inputs[1];
    assign any_parts[13] = inputs[1];
    assign any_parts[14] = inputs[1];
    assign any_parts[15] = inputs[2];
    assign any_parts[16] = inputs[2];
    assign any_parts[17] = inputs[2];
    assign any_parts[18] = inputs[0];
    assign any_parts[19] = inputs[0];
    assign any_parts[20] = inputs[0];
    assign any_parts[21] = inputs[1];
    assign any_parts[22] = inputs[1];
    assign any_parts[23] = inputs[1];
    assign any_parts[24] = inputs[2];
    assign any_parts[25] = inputs[2];
    assign any_parts[26] = inputs[2];
    assign any_parts[27] = inputs[3];
    assign any_parts[28] = inputs[3];
    assign any_parts[29] = inputs[3];
    assign any_parts[30] = inputs[4];
    assign any_parts[31] = inputs[4];
    assign any_parts[32] = inputs[4];
    assign any_parts[33] = inputs[5];
    assign any_parts[34] = inputs[5];
    assign any_parts[35] = inputs[5];
    assign any_parts[36] = inputs[3];
    assign any_parts[37] = inputs[3];
    assign any_parts[38] = inputs[3];
    assign any_parts[39] = inputs[4];
    assign any_parts[40] = inputs[4];
    assign any_parts[41] = inputs[4];
    assign any_parts[42] = inputs[5];
    assign any_parts[43] = inputs[5];
    assign any_parts[44] = inputs[5];
    assign any_parts[45] = inputs[3];
    assign any_parts[46] = inputs[3];
    assign any_parts[47] = inputs[3];
    assign any_parts[48] = inputs[4];
    assign any_parts[49] = inputs[4];
    assign any_parts[50] = inputs[4];
    assign any_parts[51] = inputs[5];
    assign any_parts[52] = inputs[5];
    assign any_parts[53] = inputs[5];
    assign any_parts[54] = inputs[6];
    assign any_parts[55] = inputs[6];
    assign any_parts[56] = inputs[6];
    assign any_parts[57] = inputs[7];
    assign any_parts[58] = inputs[7];
    assign any_parts[59] = inputs[7];
    assign any_parts[60] = inputs[8];
    assign any_parts[61] = inputs[8];
    assign any_parts[62] = inputs[8];
    assign any_parts[63] = inputs[6];
    assign any_parts[64] = inputs[6];
    assign any_parts[65] = inputs[6];
    assign any_parts[66] = inputs[7];
    assign any_parts[67] = inputs[7];
    assign any_parts[68] = inputs[7];
    assign any_parts[69] = inputs[8];
    assign any_parts[70] = inputs[8];
    assign any_parts[71] = inputs[8];
    assign any_parts[72] = inputs[6];
    assign any_parts[73] = inputs[6];
    assign any_parts[74] = inputs[6];
    assign any_parts[75] = inputs[7];
    assign any_parts[76] = inputs[7];
    assign any_parts[77] = inputs[7];
    assign any_parts[78] = inputs[8];
    assign any_parts[79] = inputs[8];
    assign any_parts[80] = inputs[8];
endmodule

// Ways: the segments on a digit's first way through each band, and on its other.
module sudoku_core_ways (
    input wire [80:0] plane,
    output wire [53:0] on_first,
    output wire [53:0] on_other
);
    wire [53:0] offered_any;
    wire [35:0] open_any;
    wire [35:0] earlier_any;
    wire [35:0] first_inputs;
    wire [53:0] first_any;
    wire [35:0] other_inputs;
    wire [53:0] other_any;
    wire [35:0] first_inputs_parts;
    wire [35:0] other_inputs_parts;

    sudoku_core_any_of_offered_3 offered (.inputs(plane), .any(offered_any));
    sudoku_core_any_of_open open (.inputs(offered_any), .any(open_any));
    sudoku_core_any_of_earlier earlier (.inputs(open_any), .any(earlier_any));
    sudoku_core_any_of_first first (.inputs(first_inputs), .any(first_any));
    sudoku_core_any_of_first other (.inputs(other_inputs), .any(other_any));

    assign on_first = first_any;
    assign on_other = other_any;
    assign first_inputs = first_inputs_parts;
    assign other_inputs = other_inputs_parts;

    genvar n;
    generate
        for (n = 0; n < 36; n = n + 1) begin : each_0_to_35
            assign first_inputs_parts[n] = open_any[n] & ~earlier_any[n];
            assign other_inputs_parts[n] = open_any[n] & earlier_any[n];
        end
    endgenerate
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_first (
    input wire [35:0] inputs,
    output wire [53:0] any
);
    wire [53:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0] | inputs[3];
    assign any_parts[1] = inputs[1] | inputs[4];
    assign any_parts[2] = inputs[2] | inputs[5];
    assign any_parts[3] = inputs[2] | inputs[4];
    assign any_parts[4] = inputs[0] | inputs[5];
    assign any_parts[5] = inputs[1] | inputs[3];
    assign any_parts[6] = inputs[1] | inputs[5];
    assign any_parts[7] = inputs[2] | inputs[3];
    assign any_parts[8] = inputs[0] | inputs[4];
    assign any_parts[9] = inputs[6] | inputs[9];
    assign any_parts[10] = inputs[7] | inputs[10];
    assign any_parts[11] = inputs[8] | inputs[11];
    assign any_parts[12] = inputs[8] | inputs[10];
    assign any_parts[13] = inputs[6] | inputs[11];
    assign any_parts[14] = inputs[7] | inputs[9];
    assign any_parts[15] = inputs[7] | inputs[11];
    assign any_parts[16] = inputs[8] | inputs[9];
    assign any_parts[17] = inputs[6] | inputs[10];
    assign any_parts[18] = inputs[12] | inputs[15];
    assign any_parts[19] = inputs[13] | inputs[16];
    assign any_parts[20] = inputs[14] | inputs[17];
    assign any_parts[21] = inputs[14] | inputs[16];
    assign any_parts[22] = inputs[12] | inputs[17];
    assign any_parts[23] = inputs[13] | inputs[15];
    assign any_parts[24] = inputs[13] | inputs[17];
    assign any_parts[25] = inputs[14] | inputs[15];
    assign any_parts[26] = inputs[12] | inputs[16];
    assign any_parts[27] = inputs[18] | inputs[21];
    assign any_parts[28] = inputs[19] | inputs[22];
    assign any_parts[29] = inputs[20] | inputs[23];
    assign any_parts[30] = inputs[20] | inputs[22];
    assign any_parts[31] = inputs[18] | inputs[23];
    assign any_parts[32] = inputs[19] | inputs[21];
    assign any_parts[33] = inputs[19] | inputs[23];
    assign any_parts[34] = inputs[20] | inputs[21];
    assign any_parts[35] = inputs[18] | inputs[22];
    assign any_parts[36] = inputs[24] | inputs[27];
    assign any_parts[37] = inputs[25] | inputs[28];
    assign any_parts[38] = inputs[26] | inputs[29];
    assign any_parts[39] = inputs[26] | inputs[28];
    assign any_parts[40] = inputs[24] | inputs[29];
    assign any_parts[41] = inputs[25] | inputs[27];
    assign any_parts[42] = inputs[25] | inputs[29];
    assign any_parts[43] = inputs[26] | inputs[27];
    assign any_parts[44] = inputs[24] | inputs[28];
    assign any_parts[45] = inputs[30] | inputs[33];
    assign any_parts[46] = inputs[31] | inputs[34];
    assign any_parts[47] = inputs[32] | inputs[35];
    assign any_parts[48] = inputs[32] | inputs[34];
    assign any_parts[49] = inputs[30] | inputs[35];
    assign any_parts[50] = inputs[31] | inputs[33];
    assign any_parts[51] = inputs[31] | inputs[35];
    assign any_parts[52] = inputs[32] | inputs[33];
    assign any_parts[53] = inputs[30] | inputs[34];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_earlier (
    input wire [35:0] inputs,
    output wire [35:0] any
);
    wire [35:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = 1'b0;
    assign any_parts[1] = inputs[0];
    assign any_parts[2] = inputs[0] | inputs[1];
    assign any_parts[3] = inputs[0] | inputs[1] | inputs[2];
    assign any_parts[4] = inputs[0] | inputs[1] | inputs[2] | inputs[3];
    assign any_parts[5] = inputs[0] | inputs[1] | inputs[2] | inputs[3] | inputs[4];
    assign any_parts[6] = 1'b0;
    assign any_parts[7] = inputs[6];
    assign any_parts[8] = inputs[6] | inputs[7];
    assign any_parts[9] = inputs[6] | inputs[7] | inputs[8];
    assign any_parts[10] = inputs[6] | inputs[7] | inputs[8] | inputs[9];
    assign any_parts[11] = inputs[6] | inputs[7] | inputs[8] | inputs[9] | inputs[10];
    assign any_parts[12] = 1'b0;
    assign any_parts[13] = inputs[12];
    assign any_parts[14] = inputs[12] | inputs[13];
    assign any_parts[15] = inputs[12] | inputs[13] | inputs[14];
    assign any_parts[16] = inputs[12] | inputs[13] | inputs[14] | inputs[15];
    assign any_parts[17] = inputs[12] | inputs[13] | inputs[14] | inputs[15] | inputs[16];
    assign any_parts[18] = 1'b0;
    assign any_parts[19] = inputs[18];
    assign any_parts[20] = inputs[18] | inputs[19];
    assign any_parts[21] = inputs[18] | inputs[19] | inputs[20];
    assign any_parts[22] = inputs[18] | inputs[19] | inputs[20] | inputs[21];
    assign any_parts[23] = inputs[18] | inputs[19] | inputs[20] | inputs[21] | inputs[22];
    assign any_parts[24] = 1'b0;
    assign any_parts[25] = inputs[24];
    assign any_parts[26] = inputs[24] | inputs[25];
    assign any_parts[27] = inputs[24] | inputs[25] | inputs[26];
    assign any_parts[28] = inputs[24] | inputs[25] | inputs[26] | inputs[27];
    assign any_parts[29] = inputs[24] | inputs[25] | inputs[26] | inputs[27] | inputs[28];
    assign any_parts[30] = 1'b0;
    assign any_parts[31] = inputs[30];
    assign any_parts[32] = inputs[30] | inputs[31];
    assign any_parts[33] = inputs[30] | inputs[31] | inputs[32];
    assign any_parts[34] = inputs[30] | inputs[31] | inputs[32] | inputs[33];
    assign any_parts[35] = inputs[30] | inputs[31] | inputs[32] | inputs[33] | inputs[34];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_open (
    input wire [53:0] inputs,
    output wire [35:0] any
);
    wire [35:0] any_parts;

    assign any = any_parts;
    assign any_parts[0] = inputs[0] & inputs[4] & inputs[8];
    assign any_parts[1] = inputs[1] & inputs[5] & inputs[6];
    assign any_parts[2] = inputs[2] & inputs[3] & inputs[7];
    assign any_parts[3] = inputs[0] & inputs[5] & inputs[7];
    assign any_parts[4] = inputs[1] & inputs[3] & inputs[8];
    assign any_parts[5] = inputs[2] & inputs[4] & inputs[6];
    assign any_parts[6] = inputs[9] & inputs[13] & inputs[17];
    assign any_parts[7] = inputs[10] & inputs[14] & inputs[15];
    assign any_parts[8] = inputs[11] & inputs[12] & inputs[16];
    assign any_parts[9] = inputs[9] & inputs[14] & inputs[16];
    assign any_parts[10] = inputs[10] & inputs[12] & inputs[17];
    assign any_parts[11] = inputs[11] & inputs[13] & inputs[15];
    assign any_parts[12] = inputs[18] & inputs[22] & inputs[26];
    assign any_parts[13] = inputs[19] & inputs[23] & inputs[24];
    assign any_parts[14] = inputs[20] & inputs[21] & inputs[25];
    assign any_parts[15] = inputs[18] & inputs[23] & inputs[25];
    assign any_parts[16] = inputs[19] & inputs[21] & inputs[26];
    assign any_parts[17] = inputs[20] & inputs[22] & inputs[24];
    assign any_parts[18] = inputs[27] & inputs[31] & inputs[35];
    assign any_parts[19] = inputs[28] & inputs[32] & inputs[33];
    assign any_parts[20] = inputs[29] & inputs[30] & inputs[34];
    assign any_parts[21] = inputs[27] & inputs[32] & inputs[34];
    assign any_parts[22] = inputs[28] & inputs[30] & inputs[35];
    assign any_parts[23] = inputs[29] & inputs[31] & inputs[33];
    assign any_parts[24] = inputs[36] & inputs[40] & inputs[44];
    assign any_parts[25] = inputs[37] & inputs[41] & inputs[42];
    assign any_parts[26] = inputs[38] & inputs[39] & inputs[43];
    assign any_parts[27] = inputs[36] & inputs[41] & inputs[43];
    assign any_parts[28] = inputs[37] & inputs[39] & inputs[44];
    assign any_parts[29] = inputs[38] & inputs[40] & inputs[42];
    assign any_parts[30] = inputs[45] & inputs[49] & inputs[53];
    assign any_parts[31] = inputs[46] & inputs[50] & inputs[51];
    assign any_parts[32] = inputs[47] & inputs[48] & inputs[52];
    assign any_parts[33] = inputs[45] & inputs[50] & inputs[52];
    assign any_parts[34] = inputs[46] & inputs[48] & inputs[53];
    assign any_parts[35] = inputs[47] & inputs[49] & inputs[51];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_offered_3 (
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
    assign any_parts[27] = inputs[0] | inputs[9] | inputs[18];
    assign any_parts[28] = inputs[1] | inputs[10] | inputs[19];
    assign any_parts[29] = inputs[2] | inputs[11] | inputs[20];
    assign any_parts[30] = inputs[27] | inputs[36] | inputs[45];
    assign any_parts[31] = inputs[28] | inputs[37] | inputs[46];
    assign any_parts[32] = inputs[29] | inputs[38] | inputs[47];
    assign any_parts[33] = inputs[54] | inputs[63] | inputs[72];
    assign any_parts[34] = inputs[55] | inputs[64] | inputs[73];
    assign any_parts[35] = inputs[56] | inputs[65] | inputs[74];
    assign any_parts[36] = inputs[3] | inputs[12] | inputs[21];
    assign any_parts[37] = inputs[4] | inputs[13] | inputs[22];
    assign any_parts[38] = inputs[5] | inputs[14] | inputs[23];
    assign any_parts[39] = inputs[30] | inputs[39] | inputs[48];
    assign any_parts[40] = inputs[31] | inputs[40] | inputs[49];
    assign any_parts[41] = inputs[32] | inputs[41] | inputs[50];
    assign any_parts[42] = inputs[57] | inputs[66] | inputs[75];
    assign any_parts[43] = inputs[58] | inputs[67] | inputs[76];
    assign any_parts[44] = inputs[59] | inputs[68] | inputs[77];
    assign any_parts[45] = inputs[6] | inputs[15] | inputs[24];
    assign any_parts[46] = inputs[7] | inputs[16] | inputs[25];
    assign any_parts[47] = inputs[8] | inputs[17] | inputs[26];
    assign any_parts[48] = inputs[33] | inputs[42] | inputs[51];
    assign any_parts[49] = inputs[34] | inputs[43] | inputs[52];
    assign any_parts[50] = inputs[35] | inputs[44] | inputs[53];
    assign any_parts[51] = inputs[60] | inputs[69] | inputs[78];
    assign any_parts[52] = inputs[61] | inputs[70] | inputs[79];
    assign any_parts[53] = inputs[62] | inputs[71] | inputs[80];
endmodule

// BandPicker: picks the digit and the band to guess on, two clocks after it sees the scores.
module sudoku_core_band_picker (
    input wire clock,
    input wire [9*42-1:0] levels_1,
    output wire [8:0] digit_3,
    output reg [5:0] bands_3,
    output wire any_open_3,
    output wire two_ways_3
);
    reg [8:0] leaders;
    reg [8:0] eligible;
    reg is_tied;
    reg [5:0] tied;
    reg [5:0] firsts;
    wire [9*7-1:0] bests_any;
    reg [9*42-1:0] levels_2_q;
    reg [9*7-1:0] bests_2_q;
    wire [8:0] first_leader_above;
    reg [9*6-1:0] eligible_3_d, eligible_3_q;
    wire [8:0] winner_3_d;
    reg [8:0] winner_3_q;
    wire found_3_d;
    reg found_3_q;
    wire found_two_3_d;
    reg found_two_3_q;
    reg [5:0] bands_3_draft;
    reg [8:0] leaders_draft;
    integer b;
    integer k;

    sudoku_core_any_of_bests bests (.inputs(levels_1), .any(bests_any));
    sudoku_core_above_lowest_bit first_leader (.bits(leaders), .above(first_leader_above));

    assign digit_3 = winner_3_q;
    assign any_open_3 = found_3_q;
    assign two_ways_3 = found_two_3_q;
    assign winner_3_d = leaders & ~first_leader_above;
    assign found_3_d = |bests_2_q[9*0 +: 9];
    assign found_two_3_d = |bests_2_q[9*1 +: 9];

    always @(*) begin
        eligible_3_d = 0;
        leaders_draft = bests_2_q[9*0 +: 9];
        for (k = 1; k < 7; k = k + 1) begin
            if (|bests_2_q[9*k +: 9]) leaders_draft = leaders_draft & bests_2_q[9*k +: 9];
        end
        for (b = 0; b < 6; b = b + 1) begin
            eligible = levels_2_q[9*7*b +: 9];
            for (k = 1; k < 7; k = k + 1) begin
                eligible = eligible & (levels_2_q[9*(7*b+k) +: 9] | ~bests_2_q[9*k +: 9]);
            end
            eligible_3_d[9*b +: 9] = eligible;
        end
        tied = 6'd0;
        for (b = 0; b < 6; b = b + 1) begin
            is_tied = |(eligible_3_q[9*b +: 9] & winner_3_q);
            tied = (tied & ~(6'd1 << b)) | ({5'd0, is_tied} << b);
        end
        if (found_3_q & ~found_two_3_q) tied = tied | 6'd36;
        firsts = tied & ~(((tied << 1'b1) & 6'd54) | ((tied << 2'd2) & 6'd36));
        bands_3_draft = firsts;
        if (found_two_3_q & |tied[0 +: 3]) bands_3_draft = firsts & 6'd7;
        bands_3 = bands_3_draft;
        leaders = leaders_draft;
    end

    initial begin
        levels_2_q = 0; bests_2_q = 0; eligible_3_q = 0; winner_3_q = 0; found_3_q = 0;
        found_two_3_q = 0;
    end
    always @(posedge clock) begin
        levels_2_q <= levels_1;
        bests_2_q <= bests_any;
        eligible_3_q <= eligible_3_d;
        winner_3_q <= winner_3_d;
        found_3_q <= found_3_d;
        found_two_3_q <= found_two_3_d;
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

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_bests (
    input wire [9*42-1:0] inputs,
    output wire [9*7-1:0] any
);
    genvar n;
    generate
        for (n = 0; n < 7; n = n + 1) begin : each_0_to_6
            assign any[9*n +: 9] = inputs[9*n +: 9] | inputs[9*(n+7) +: 9] | inputs[9*(n+14) +: 9] |
                inputs[9*(n+21) +: 9] | inputs[9*(n+28) +: 9] | inputs[9*(n+35) +: 9];
        end
    endgenerate
endmodule

// BandScores: scores a guess on each digit's way through each band.
module sudoku_core_band_scores (
    input wire clock,
    input wire [9*81-1:0] candidates_0,
    output reg [9*42-1:0] levels_1
);
    reg [8:0] crossed_thrice;
    reg [8:0] undecided;
    reg [8:0] wide;
    reg [8:0] one;
    reg [8:0] two;
    reg [8:0] two_more;
    reg [8:0] four;
    reg [8:0] either_two;
    reg [8:0] four_in_all;
    wire [9*162-1:0] cells_any;
    wire [9*54-1:0] offered_any;
    wire [9*54-1:0] crossings_a;
    wire [9*54-1:0] crossings_b;
    wire [9*54-1:0] crossings_c;
    wire [9*54-1:0] crossings_odd;
    wire [9*54-1:0] crossings_several;
    wire [9*54-1:0] crossings_any;
    wire [9*54-1:0] crossings_all;
    wire [9*18-1:0] lines_a;
    wire [9*18-1:0] lines_b;
    wire [9*18-1:0] lines_c;
    wire [9*18-1:0] lines_odd;
    wire [9*18-1:0] lines_several;
    wire [9*18-1:0] lines_any;
    wire [9*18-1:0] lines_all;
    wire [9*18-1:0] gaps_a;
    wire [9*18-1:0] gaps_b;
    wire [9*18-1:0] gaps_c;
    wire [9*18-1:0] gaps_odd;
    wire [9*18-1:0] gaps_several;
    wire [9*18-1:0] gaps_any;
    wire [9*18-1:0] gaps_all;
    reg [9*18-1:0] low_1_d, low_1_q;
    wire [9*18-1:0] high_1_d;
    reg [9*18-1:0] high_1_q;
    reg [9*6-1:0] undecided_1_d, undecided_1_q;
    reg [9*6-1:0] two_ways_1_d, two_ways_1_q;
    wire [9*6-1:0] lows_a;
    wire [9*6-1:0] lows_b;
    wire [9*6-1:0] lows_c;
    wire [9*6-1:0] lows_odd;
    wire [9*6-1:0] lows_several;
    wire [9*6-1:0] lows_any;
    wire [9*6-1:0] lows_all;
    wire [9*6-1:0] highs_a;
    wire [9*6-1:0] highs_b;
    wire [9*6-1:0] highs_c;
    wire [9*6-1:0] highs_odd;
    wire [9*6-1:0] highs_several;
    wire [9*6-1:0] highs_any;
    wire [9*6-1:0] highs_all;
    wire [9*54-1:0] crossings_a_parts;
    wire [9*54-1:0] crossings_b_parts;
    wire [9*54-1:0] crossings_c_parts;
    wire [9*18-1:0] lines_a_parts;
    wire [9*18-1:0] lines_b_parts;
    wire [9*18-1:0] lines_c_parts;
    wire [9*18-1:0] gaps_a_parts;
    wire [9*18-1:0] gaps_b_parts;
    wire [9*18-1:0] gaps_c_parts;
    wire [9*18-1:0] high_1_d_parts;
    reg [9*42-1:0] levels_1_draft;
    integer b;
    integer x;

    sudoku_core_any_of_cells cells (.inputs(candidates_0), .any(cells_any));
    sudoku_core_any_of_offered_2 offered (.inputs(candidates_0), .any(offered_any));
    sudoku_core_full_adder crossings [53:0] (
        .a(crossings_a), .b(crossings_b), .c(crossings_c), .odd(crossings_odd),
        .several(crossings_several), .any(crossings_any), .all(crossings_all));
    sudoku_core_full_adder lines [17:0] (
        .a(lines_a), .b(lines_b), .c(lines_c), .odd(lines_odd), .several(lines_several),
        .any(lines_any), .all(lines_all));
    sudoku_core_full_adder gaps [17:0] (
        .a(gaps_a), .b(gaps_b), .c(gaps_c), .odd(gaps_odd), .several(gaps_several), .any(gaps_any),
        .all(gaps_all));
    sudoku_core_full_adder lows [5:0] (
        .a(lows_a), .b(lows_b), .c(lows_c), .odd(lows_odd), .several(lows_several), .any(lows_any),
        .all(lows_all));
    sudoku_core_full_adder highs [5:0] (
        .a(highs_a), .b(highs_b), .c(highs_c), .odd(highs_odd), .several(highs_several),
        .any(highs_any), .all(highs_all));

    assign crossings_a = crossings_a_parts;
    assign crossings_a_parts[9*0 +: 9] = cells_any[9*0 +: 9];
    assign crossings_a_parts[9*1 +: 9] = cells_any[9*1 +: 9];
    assign crossings_a_parts[9*2 +: 9] = cells_any[9*2 +: 9];
    assign crossings_a_parts[9*3 +: 9] = cells_any[9*9 +: 9];
    assign crossings_a_parts[9*4 +: 9] = cells_any[9*10 +: 9];
    assign crossings_a_parts[9*5 +: 9] = cells_any[9*11 +: 9];
    assign crossings_a_parts[9*6 +: 9] = cells_any[9*18 +: 9];
    assign crossings_a_parts[9*7 +: 9] = cells_any[9*19 +: 9];
    assign crossings_a_parts[9*8 +: 9] = cells_any[9*20 +: 9];
    assign crossings_a_parts[9*9 +: 9] = cells_any[9*27 +: 9];
    assign crossings_a_parts[9*10 +: 9] = cells_any[9*28 +: 9];
    assign crossings_a_parts[9*11 +: 9] = cells_any[9*29 +: 9];
    assign crossings_a_parts[9*12 +: 9] = cells_any[9*36 +: 9];
    assign crossings_a_parts[9*13 +: 9] = cells_any[9*37 +: 9];
    assign crossings_a_parts[9*14 +: 9] = cells_any[9*38 +: 9];
    assign crossings_a_parts[9*15 +: 9] = cells_any[9*45 +: 9];
    assign crossings_a_parts[9*16 +: 9] = cells_any[9*46 +: 9];
    assign crossings_a_parts[9*17 +: 9] = cells_any[9*47 +: 9];
    assign crossings_a_parts[9*18 +: 9] = cells_any[9*54 +: 9];
    assign crossings_a_parts[9*19 +: 9] = cells_any[9*55 +: 9];
    assign crossings_a_parts[9*20 +: 9] = cells_any[9*56 +: 9];
    assign crossings_a_parts[9*21 +: 9] = cells_any[9*63 +: 9];
    assign crossings_a_parts[9*22 +: 9] = cells_any[9*64 +: 9];
    assign crossings_a_parts[9*23 +: 9] = cells_any[9*65 +: 9];
    assign crossings_a_parts[9*24 +: 9] = cells_any[9*72 +: 9];
    assign crossings_a_parts[9*25 +: 9] = cells_any[9*73 +: 9];
    assign crossings_a_parts[9*26 +: 9] = cells_any[9*74 +: 9];
    assign crossings_a_parts[9*27 +: 9] = cells_any[9*81 +: 9];
    assign crossings_a_parts[9*28 +: 9] = cells_any[9*82 +: 9];
    assign crossings_a_parts[9*29 +: 9] = cells_any[9*83 +: 9];
    assign crossings_a_parts[9*30 +: 9] = cells_any[9*90 +: 9];
    assign crossings_a_parts[9*31 +: 9] = cells_any[9*91 +: 9];
    assign crossings_a_parts[9*32 +: 9] = cells_any[9*92 +: 9];
    assign crossings_a_parts[9*33 +: 9] = cells_any[9*99 +: 9];
    assign crossings_a_parts[9*34 +: 9] = cells_any[9*100 +: 9];
    assign crossings_a_parts[9*35 +: 9] = cells_any[9*101 +: 9];
    assign crossings_a_parts[9*36 +: 9] = cells_any[9*108 +: 9];
    assign crossings_a_parts[9*37 +: 9] = cells_any[9*109 +: 9];
    assign crossings_a_parts[9*38 +: 9] = cells_any[9*110 +: 9];
    assign crossings_a_parts[9*39 +: 9] = cells_any[9*117 +: 9];
    assign crossings_a_parts[9*40 +: 9] = cells_any[9*118 +: 9];
    assign crossings_a_parts[9*41 +: 9] = cells_any[9*119 +: 9];
    assign crossings_a_parts[9*42 +: 9] = cells_any[9*126 +: 9];
    assign crossings_a_parts[9*43 +: 9] = cells_any[9*127 +: 9];
    assign crossings_a_parts[9*44 +: 9] = cells_any[9*128 +: 9];
    assign crossings_a_parts[9*45 +: 9] = cells_any[9*135 +: 9];
    assign crossings_a_parts[9*46 +: 9] = cells_any[9*136 +: 9];
    assign crossings_a_parts[9*47 +: 9] = cells_any[9*137 +: 9];
    assign crossings_a_parts[9*48 +: 9] = cells_any[9*144 +: 9];
    assign crossings_a_parts[9*49 +: 9] = cells_any[9*145 +: 9];
    assign crossings_a_parts[9*50 +: 9] = cells_any[9*146 +: 9];
    assign crossings_a_parts[9*51 +: 9] = cells_any[9*153 +: 9];
    assign crossings_a_parts[9*52 +: 9] = cells_any[9*154 +: 9];
    assign crossings_a_parts[9*53 +: 9] = cells_any[9*155 +: 9];
    assign crossings_b = crossings_b_parts;
    assign crossings_b_parts[9*0 +: 9] = cells_any[9*3 +: 9];
    assign crossings_b_parts[9*1 +: 9] = cells_any[9*4 +: 9];
    assign crossings_b_parts[9*2 +: 9] = cells_any[9*5 +: 9];
    assign crossings_b_parts[9*3 +: 9] = cells_any[9*12 +: 9];
    assign crossings_b_parts[9*4 +: 9] = cells_any[9*13 +: 9];
    assign crossings_b_parts[9*5 +: 9] = cells_any[9*14 +: 9];
    assign crossings_b_parts[9*6 +: 9] = cells_any[9*21 +: 9];
    assign crossings_b_parts[9*7 +: 9] = cells_any[9*22 +: 9];
    assign crossings_b_parts[9*8 +: 9] = cells_any[9*23 +: 9];
    assign crossings_b_parts[9*9 +: 9] = cells_any[9*30 +: 9];
    assign crossings_b_parts[9*10 +: 9] = cells_any[9*31 +: 9];
    assign crossings_b_parts[9*11 +: 9] = cells_any[9*32 +: 9];
    assign crossings_b_parts[9*12 +: 9] = cells_any[9*39 +: 9];
    assign crossings_b_parts[9*13 +: 9] = cells_any[9*40 +: 9];
    assign crossings_b_parts[9*14 +: 9] = cells_any[9*41 +: 9];
    assign crossings_b_parts[9*15 +: 9] = cells_any[9*48 +: 9];
    assign crossings_b_parts[9*16 +: 9] = cells_any[9*49 +: 9];
    assign crossings_b_parts[9*17 +: 9] = cells_any[9*50 +: 9];
    assign crossings_b_parts[9*18 +: 9] = cells_any[9*57 +: 9];
    assign crossings_b_parts[9*19 +: 9] = cells_any[9*58 +: 9];
    assign crossings_b_parts[9*20 +: 9] = cells_any[9*59 +: 9];
    assign crossings_b_parts[9*21 +: 9] = cells_any[9*66 +: 9];
    assign crossings_b_parts[9*22 +: 9] = cells_any[9*67 +: 9];
    assign crossings_b_parts[9*23 +: 9] = cells_any[9*68 +: 9];
    assign crossings_b_parts[9*24 +: 9] = cells_any[9*75 +: 9];
    assign crossings_b_parts[9*25 +: 9] = cells_any[9*76 +: 9];
    assign crossings_b_parts[9*26 +: 9] = cells_any[9*77 +: 9];
    assign crossings_b_parts[9*27 +: 9] = cells_any[9*84 +: 9];
    assign crossings_b_parts[9*28 +: 9] = cells_any[9*85 +: 9];
    assign crossings_b_parts[9*29 +: 9] = cells_any[9*86 +: 9];
    assign crossings_b_parts[9*30 +: 9] = cells_any[9*93 +: 9];
    assign crossings_b_parts[9*31 +: 9] = cells_any[9*94 +: 9];
    assign crossings_b_parts[9*32 +: 9] = cells_any[9*95 +: 9];
    assign crossings_b_parts[9*33 +: 9] = cells_any[9*102 +: 9];
    assign crossings_b_parts[9*34 +: 9] = cells_any[9*103 +: 9];
    assign crossings_b_parts[9*35 +: 9] = cells_any[9*104 +: 9];
    assign crossings_b_parts[9*36 +: 9] = cells_any[9*111 +: 9];
    assign crossings_b_parts[9*37 +: 9] = cells_any[9*112 +: 9];
    assign crossings_b_parts[9*38 +: 9] = cells_any[9*113 +: 9];
    assign crossings_b_parts[9*39 +: 9] = cells_any[9*120 +: 9];
    assign crossings_b_parts[9*40 +: 9] = cells_any[9*121 +: 9];
    assign crossings_b_parts[9*41 +: 9] = cells_any[9*122 +: 9];
    assign crossings_b_parts[9*42 +: 9] = cells_any[9*129 +: 9];
    assign crossings_b_parts[9*43 +: 9] = cells_any[9*130 +: 9];
    assign crossings_b_parts[9*44 +: 9] = cells_any[9*131 +: 9];
    assign crossings_b_parts[9*45 +: 9] = cells_any[9*138 +: 9];
    assign crossings_b_parts[9*46 +: 9] = cells_any[9*139 +: 9];
    assign crossings_b_parts[9*47 +: 9] = cells_any[9*140 +: 9];
    assign crossings_b_parts[9*48 +: 9] = cells_any[9*147 +: 9];
    assign crossings_b_parts[9*49 +: 9] = cells_any[9*148 +: 9];
    assign crossings_b_parts[9*50 +: 9] = cells_any[9*149 +: 9];
    assign crossings_b_parts[9*51 +: 9] = cells_any[9*156 +: 9];
    assign crossings_b_parts[9*52 +: 9] = cells_any[9*157 +: 9];
    assign crossings_b_parts[9*53 +: 9] = cells_any[9*158 +: 9];
    assign crossings_c = crossings_c_parts;
    assign crossings_c_parts[9*0 +: 9] = cells_any[9*6 +: 9];
    assign crossings_c_parts[9*1 +: 9] = cells_any[9*7 +: 9];
    assign crossings_c_parts[9*2 +: 9] = cells_any[9*8 +: 9];
    assign crossings_c_parts[9*3 +: 9] = cells_any[9*15 +: 9];
    assign crossings_c_parts[9*4 +: 9] = cells_any[9*16 +: 9];
    assign crossings_c_parts[9*5 +: 9] = cells_any[9*17 +: 9];
    assign crossings_c_parts[9*6 +: 9] = cells_any[9*24 +: 9];
    assign crossings_c_parts[9*7 +: 9] = cells_any[9*25 +: 9];
    assign crossings_c_parts[9*8 +: 9] = cells_any[9*26 +: 9];
    assign crossings_c_parts[9*9 +: 9] = cells_any[9*33 +: 9];
    assign crossings_c_parts[9*10 +: 9] = cells_any[9*34 +: 9];
    assign crossings_c_parts[9*11 +: 9] = cells_any[9*35 +: 9];
    assign crossings_c_parts[9*12 +: 9] = cells_any[9*42 +: 9];
    assign crossings_c_parts[9*13 +: 9] = cells_any[9*43 +: 9];
    assign crossings_c_parts[9*14 +: 9] = cells_any[9*44 +: 9];
    assign crossings_c_parts[9*15 +: 9] = cells_any[9*51 +: 9];
    assign crossings_c_parts[9*16 +: 9] = cells_any[9*52 +: 9];
    assign crossings_c_parts[9*17 +: 9] = cells_any[9*53 +: 9];
    assign crossings_c_parts[9*18 +: 9] = cells_any[9*60 +: 9];
    assign crossings_c_parts[9*19 +: 9] = cells_any[9*61 +: 9];
    assign crossings_c_parts[9*20 +: 9] = cells_any[9*62 +: 9];
    assign crossings_c_parts[9*21 +: 9] = cells_any[9*69 +: 9];
    assign crossings_c_parts[9*22 +: 9] = cells_any[9*70 +: 9];
    assign crossings_c_parts[9*23 +: 9] = cells_any[9*71 +: 9];
    assign crossings_c_parts[9*24 +: 9] = cells_any[9*78 +: 9];
    assign crossings_c_parts[9*25 +: 9] = cells_any[9*79 +: 9];
    assign crossings_c_parts[9*26 +: 9] = cells_any[9*80 +: 9];
    assign crossings_c_parts[9*27 +: 9] = cells_any[9*87 +: 9];
    assign crossings_c_parts[9*28 +: 9] = cells_any[9*88 +: 9];
    assign crossings_c_parts[9*29 +: 9] = cells_any[9*89 +: 9];
    assign crossings_c_parts[9*30 +: 9] = cells_any[9*96 +: 9];
    assign crossings_c_parts[9*31 +: 9] = cells_any[9*97 +: 9];
    assign crossings_c_parts[9*32 +: 9] = cells_any[9*98 +: 9];
    assign crossings_c_parts[9*33 +: 9] = cells_any[9*105 +: 9];
    assign crossings_c_parts[9*34 +: 9] = cells_any[9*106 +: 9];
    assign crossings_c_parts[9*35 +: 9] = cells_any[9*107 +: 9];
    assign crossings_c_parts[9*36 +: 9] = cells_any[9*114 +: 9];
    assign crossings_c_parts[9*37 +: 9] = cells_any[9*115 +: 9];
    assign crossings_c_parts[9*38 +: 9] = cells_any[9*116 +: 9];
    assign crossings_c_parts[9*39 +: 9] = cells_any[9*123 +: 9];
    assign crossings_c_parts[9*40 +: 9] = cells_any[9*124 +: 9];
    assign crossings_c_parts[9*41 +: 9] = cells_any[9*125 +: 9];
    assign crossings_c_parts[9*42 +: 9] = cells_any[9*132 +: 9];
    assign crossings_c_parts[9*43 +: 9] = cells_any[9*133 +: 9];
    assign crossings_c_parts[9*44 +: 9] = cells_any[9*134 +: 9];
    assign crossings_c_parts[9*45 +: 9] = cells_any[9*141 +: 9];
    assign crossings_c_parts[9*46 +: 9] = cells_any[9*142 +: 9];
    assign crossings_c_parts[9*47 +: 9] = cells_any[9*143 +: 9];
    assign crossings_c_parts[9*48 +: 9] = cells_any[9*150 +: 9];
    assign crossings_c_parts[9*49 +: 9] = cells_any[9*151 +: 9];
    assign crossings_c_parts[9*50 +: 9] = cells_any[9*152 +: 9];
    assign crossings_c_parts[9*51 +: 9] = cells_any[9*159 +: 9];
    assign crossings_c_parts[9*52 +: 9] = cells_any[9*160 +: 9];
    assign crossings_c_parts[9*53 +: 9] = cells_any[9*161 +: 9];
    assign lines_a = lines_a_parts;
    assign lines_b = lines_b_parts;
    assign lines_c = lines_c_parts;
    assign gaps_a = gaps_a_parts;
    assign gaps_b = gaps_b_parts;
    assign gaps_c = gaps_c_parts;
    assign high_1_d = high_1_d_parts;

    genvar n;
    generate
        for (n = 0; n < 6; n = n + 1) begin : each_0_to_5
            assign lows_a[9*n +: 9] = low_1_q[9*3*n +: 9];
            assign lows_b[9*n +: 9] = low_1_q[9*(3*n+1) +: 9];
            assign lows_c[9*n +: 9] = low_1_q[9*(3*n+2) +: 9];
            assign highs_a[9*n +: 9] = high_1_q[9*3*n +: 9];
            assign highs_b[9*n +: 9] = high_1_q[9*(3*n+1) +: 9];
            assign highs_c[9*n +: 9] = high_1_q[9*(3*n+2) +: 9];
        end
        for (n = 0; n < 18; n = n + 1) begin : each_0_to_17
            assign lines_a_parts[9*n +: 9] = offered_any[9*3*n +: 9];
            assign lines_b_parts[9*n +: 9] = offered_any[9*(3*n+1) +: 9];
            assign lines_c_parts[9*n +: 9] = offered_any[9*(3*n+2) +: 9];
            assign gaps_a_parts[9*n +: 9] = crossings_odd[9*3*n +: 9];
            assign gaps_b_parts[9*n +: 9] = crossings_odd[9*(3*n+1) +: 9];
            assign gaps_c_parts[9*n +: 9] = crossings_odd[9*(3*n+2) +: 9];
            assign high_1_d_parts[9*n +: 9] = lines_several[9*n +: 9] & gaps_several[9*n +: 9];
        end
    endgenerate

    always @(*) begin
        levels_1_draft = 0;
        low_1_d = 0;
        undecided_1_d = 0;
        two_ways_1_d = 0;
        for (x = 0; x < 18; x = x + 1) begin
            crossed_thrice = crossings_any[9*3*x +: 9] & crossings_any[9*(3*x+1) +: 9] &
                crossings_any[9*(3*x+2) +: 9];
            low_1_d[9*x +: 9] = lines_several[9*x +: 9] & (gaps_odd[9*x +: 9] |
                (gaps_several[9*x +: 9] & ~crossed_thrice));
        end
        for (b = 0; b < 6; b = b + 1) begin
            undecided = lines_several[9*3*b +: 9] | lines_several[9*(3*b+1) +: 9];
            wide = lines_all[9*3*b +: 9] | lines_all[9*(3*b+1) +: 9] | lines_all[9*(3*b+2) +: 9];
            undecided_1_d[9*b +: 9] = undecided;
            two_ways_1_d[9*b +: 9] = undecided & ~wide;
        end
        for (b = 0; b < 6; b = b + 1) begin
            one = two_ways_1_q[9*b +: 9] & lows_odd[9*b +: 9];
            two = two_ways_1_q[9*b +: 9] & lows_several[9*b +: 9];
            two_more = two_ways_1_q[9*b +: 9] & highs_odd[9*b +: 9];
            four = two_ways_1_q[9*b +: 9] & highs_several[9*b +: 9];
            either_two = two | two_more;
            four_in_all = four | (two & two_more);
            levels_1_draft[9*7*b +: 9] = undecided_1_q[9*b +: 9];
            levels_1_draft[9*(7*b+1) +: 9] = two_ways_1_q[9*b +: 9];
            levels_1_draft[9*(7*b+2) +: 9] = four | either_two;
            levels_1_draft[9*(7*b+3) +: 9] = four_in_all | (either_two & one);
            levels_1_draft[9*(7*b+4) +: 9] = four_in_all;
            levels_1_draft[9*(7*b+5) +: 9] = (four_in_all & one) | (four & either_two);
            levels_1_draft[9*(7*b+6) +: 9] = four & either_two;
        end
        levels_1 = levels_1_draft;
    end

    initial begin
        low_1_q = 0; high_1_q = 0; undecided_1_q = 0; two_ways_1_q = 0;
    end
    always @(posedge clock) begin
        low_1_q <= low_1_d;
        high_1_q <= high_1_d;
        undecided_1_q <= undecided_1_d;
        two_ways_1_q <= two_ways_1_d;
    end
endmodule

// FullAdder: counts how many of three words have each bit.
module sudoku_core_full_adder (
    input wire [8:0] a,
    input wire [8:0] b,
    input wire [8:0] c,
    output wire [8:0] odd,
    output wire [8:0] several,
    output wire [8:0] any,
    output wire [8:0] all
);
    assign odd = a ^ b ^ c;
    assign several = (a & b) | ((a | b) & c);
    assign any = a | b | c;
    assign all = a & b & c;
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_offered_2 (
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
    assign any_parts[9*27 +: 9] = inputs[9*0 +: 9] | inputs[9*9 +: 9] | inputs[9*18 +: 9];
    assign any_parts[9*28 +: 9] = inputs[9*1 +: 9] | inputs[9*10 +: 9] | inputs[9*19 +: 9];
    assign any_parts[9*29 +: 9] = inputs[9*2 +: 9] | inputs[9*11 +: 9] | inputs[9*20 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*27 +: 9] | inputs[9*36 +: 9] | inputs[9*45 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*28 +: 9] | inputs[9*37 +: 9] | inputs[9*46 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*29 +: 9] | inputs[9*38 +: 9] | inputs[9*47 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*54 +: 9] | inputs[9*63 +: 9] | inputs[9*72 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*55 +: 9] | inputs[9*64 +: 9] | inputs[9*73 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*56 +: 9] | inputs[9*65 +: 9] | inputs[9*74 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*3 +: 9] | inputs[9*12 +: 9] | inputs[9*21 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*4 +: 9] | inputs[9*13 +: 9] | inputs[9*22 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*5 +: 9] | inputs[9*14 +: 9] | inputs[9*23 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*30 +: 9] | inputs[9*39 +: 9] | inputs[9*48 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*31 +: 9] | inputs[9*40 +: 9] | inputs[9*49 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*32 +: 9] | inputs[9*41 +: 9] | inputs[9*50 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*57 +: 9] | inputs[9*66 +: 9] | inputs[9*75 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*58 +: 9] | inputs[9*67 +: 9] | inputs[9*76 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*59 +: 9] | inputs[9*68 +: 9] | inputs[9*77 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*6 +: 9] | inputs[9*15 +: 9] | inputs[9*24 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*7 +: 9] | inputs[9*16 +: 9] | inputs[9*25 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*8 +: 9] | inputs[9*17 +: 9] | inputs[9*26 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*33 +: 9] | inputs[9*42 +: 9] | inputs[9*51 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*34 +: 9] | inputs[9*43 +: 9] | inputs[9*52 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*35 +: 9] | inputs[9*44 +: 9] | inputs[9*53 +: 9];
    assign any_parts[9*51 +: 9] = inputs[9*60 +: 9] | inputs[9*69 +: 9] | inputs[9*78 +: 9];
    assign any_parts[9*52 +: 9] = inputs[9*61 +: 9] | inputs[9*70 +: 9] | inputs[9*79 +: 9];
    assign any_parts[9*53 +: 9] = inputs[9*62 +: 9] | inputs[9*71 +: 9] | inputs[9*80 +: 9];
endmodule

// AnyOf: gates wired from a table. Each element of `any` is an OR of inputs, or of ANDs.
module sudoku_core_any_of_cells (
    input wire [9*81-1:0] inputs,
    output wire [9*162-1:0] any
);
    wire [9*162-1:0] any_parts;

    assign any = any_parts;
    assign any_parts[9*0 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*1 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*2 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*3 +: 9] = inputs[9*9 +: 9];
    assign any_parts[9*4 +: 9] = inputs[9*10 +: 9];
    assign any_parts[9*5 +: 9] = inputs[9*11 +: 9];
    assign any_parts[9*6 +: 9] = inputs[9*18 +: 9];
    assign any_parts[9*7 +: 9] = inputs[9*19 +: 9];
    assign any_parts[9*8 +: 9] = inputs[9*20 +: 9];
    assign any_parts[9*9 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*10 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*11 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*12 +: 9] = inputs[9*12 +: 9];
    assign any_parts[9*13 +: 9] = inputs[9*13 +: 9];
    assign any_parts[9*14 +: 9] = inputs[9*14 +: 9];
    assign any_parts[9*15 +: 9] = inputs[9*21 +: 9];
    assign any_parts[9*16 +: 9] = inputs[9*22 +: 9];
    assign any_parts[9*17 +: 9] = inputs[9*23 +: 9];
    assign any_parts[9*18 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*19 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*20 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*21 +: 9] = inputs[9*15 +: 9];
    assign any_parts[9*22 +: 9] = inputs[9*16 +: 9];
    assign any_parts[9*23 +: 9] = inputs[9*17 +: 9];
    assign any_parts[9*30 +: 9] = inputs[9*36 +: 9];
    assign any_parts[9*31 +: 9] = inputs[9*37 +: 9];
    assign any_parts[9*32 +: 9] = inputs[9*38 +: 9];
    assign any_parts[9*33 +: 9] = inputs[9*45 +: 9];
    assign any_parts[9*34 +: 9] = inputs[9*46 +: 9];
    assign any_parts[9*35 +: 9] = inputs[9*47 +: 9];
    assign any_parts[9*36 +: 9] = inputs[9*30 +: 9];
    assign any_parts[9*37 +: 9] = inputs[9*31 +: 9];
    assign any_parts[9*38 +: 9] = inputs[9*32 +: 9];
    assign any_parts[9*39 +: 9] = inputs[9*39 +: 9];
    assign any_parts[9*40 +: 9] = inputs[9*40 +: 9];
    assign any_parts[9*41 +: 9] = inputs[9*41 +: 9];
    assign any_parts[9*42 +: 9] = inputs[9*48 +: 9];
    assign any_parts[9*43 +: 9] = inputs[9*49 +: 9];
    assign any_parts[9*44 +: 9] = inputs[9*50 +: 9];
    assign any_parts[9*45 +: 9] = inputs[9*33 +: 9];
    assign any_parts[9*46 +: 9] = inputs[9*34 +: 9];
    assign any_parts[9*47 +: 9] = inputs[9*35 +: 9];
    assign any_parts[9*48 +: 9] = inputs[9*42 +: 9];
    assign any_parts[9*49 +: 9] = inputs[9*43 +: 9];
    assign any_parts[9*50 +: 9] = inputs[9*44 +: 9];
    assign any_parts[9*57 +: 9] = inputs[9*63 +: 9];
    assign any_parts[9*58 +: 9] = inputs[9*64 +: 9];
    assign any_parts[9*59 +: 9] = inputs[9*65 +: 9];
    assign any_parts[9*60 +: 9] = inputs[9*72 +: 9];
    assign any_parts[9*61 +: 9] = inputs[9*73 +: 9];
    assign any_parts[9*62 +: 9] = inputs[9*74 +: 9];
    assign any_parts[9*63 +: 9] = inputs[9*57 +: 9];
    assign any_parts[9*64 +: 9] = inputs[9*58 +: 9];
    assign any_parts[9*65 +: 9] = inputs[9*59 +: 9];
    assign any_parts[9*66 +: 9] = inputs[9*66 +: 9];
    assign any_parts[9*67 +: 9] = inputs[9*67 +: 9];
    assign any_parts[9*68 +: 9] = inputs[9*68 +: 9];
    assign any_parts[9*69 +: 9] = inputs[9*75 +: 9];
    assign any_parts[9*70 +: 9] = inputs[9*76 +: 9];
    assign any_parts[9*71 +: 9] = inputs[9*77 +: 9];
    assign any_parts[9*72 +: 9] = inputs[9*60 +: 9];
    assign any_parts[9*73 +: 9] = inputs[9*61 +: 9];
    assign any_parts[9*74 +: 9] = inputs[9*62 +: 9];
    assign any_parts[9*75 +: 9] = inputs[9*69 +: 9];
    assign any_parts[9*76 +: 9] = inputs[9*70 +: 9];
    assign any_parts[9*77 +: 9] = inputs[9*71 +: 9];
    assign any_parts[9*78 +: 9] = inputs[9*78 +: 9];
    assign any_parts[9*79 +: 9] = inputs[9*79 +: 9];
    assign any_parts[9*80 +: 9] = inputs[9*80 +: 9];
    assign any_parts[9*81 +: 9] = inputs[9*0 +: 9];
    assign any_parts[9*82 +: 9] = inputs[9*9 +: 9];
    assign any_parts[9*83 +: 9] = inputs[9*18 +: 9];
    assign any_parts[9*84 +: 9] = inputs[9*1 +: 9];
    assign any_parts[9*85 +: 9] = inputs[9*10 +: 9];
    assign any_parts[9*86 +: 9] = inputs[9*19 +: 9];
    assign any_parts[9*87 +: 9] = inputs[9*2 +: 9];
    assign any_parts[9*88 +: 9] = inputs[9*11 +: 9];
    assign any_parts[9*89 +: 9] = inputs[9*20 +: 9];
    assign any_parts[9*90 +: 9] = inputs[9*27 +: 9];
    assign any_parts[9*91 +: 9] = inputs[9*36 +: 9];
    assign any_parts[9*92 +: 9] = inputs[9*45 +: 9];
    assign any_parts[9*93 +: 9] = inputs[9*28 +: 9];
    assign any_parts[9*94 +: 9] = inputs[9*37 +: 9];
    assign any_parts[9*95 +: 9] = inputs[9*46 +: 9];
    assign any_parts[9*96 +: 9] = inputs[9*29 +: 9];
    assign any_parts[9*97 +: 9] = inputs[9*38 +: 9];
    assign any_parts[9*98 +: 9] = inputs[9*47 +: 9];
    assign any_parts[9*99 +: 9] = inputs[9*54 +: 9];
    assign any_parts[9*100 +: 9] = inputs[9*63 +: 9];
    assign any_parts[9*101 +: 9] = inputs[9*72 +: 9];
    assign any_parts[9*102 +: 9] = inputs[9*55 +: 9];
    assign any_parts[9*103 +: 9] = inputs[9*64 +: 9];
    assign any_parts[9*104 +: 9] = inputs[9*73 +: 9];
    assign any_parts[9*105 +: 9] = inputs[9*56 +: 9];
    assign any_parts[9*106 +: 9] = inputs[9*65 +: 9];
    assign any_parts[9*107 +: 9] = inputs[9*74 +: 9];
    assign any_parts[9*108 +: 9] = inputs[9*3 +: 9];
    assign any_parts[9*109 +: 9] = inputs[9*12 +: 9];
    assign any_parts[9*110 +: 9] = inputs[9*21 +: 9];
    assign any_parts[9*111 +: 9] = inputs[9*4 +: 9];
    assign any_parts[9*112 +: 9] = inputs[9*13 +: 9];
    assign any_parts[9*113 +: 9] = inputs[9*22 +: 9];
    assign any_parts[9*114 +: 9] = inputs[9*5 +: 9];
    assign any_parts[9*115 +: 9] = inputs[9*14 +: 9];
    assign any_parts[9*116 +: 9] = inputs[9*23 +: 9];
    assign any_parts[9*117 +: 9] = inputs[9*30 +: 9];
    assign any_parts[9*118 +: 9] = inputs[9*39 +: 9];
    assign any_parts[9*119 +: 9] = inputs[9*48 +: 9];
    assign any_parts[9*120 +: 9] = inputs[9*31 +: 9];
    assign any_parts[9*121 +: 9] = inputs[9*40 +: 9];
    assign any_parts[9*122 +: 9] = inputs[9*49 +: 9];
    assign any_parts[9*123 +: 9] = inputs[9*32 +: 9];
    assign any_parts[9*124 +: 9] = inputs[9*41 +: 9];
    assign any_parts[9*125 +: 9] = inputs[9*50 +: 9];
    assign any_parts[9*126 +: 9] = inputs[9*57 +: 9];
    assign any_parts[9*127 +: 9] = inputs[9*66 +: 9];
    assign any_parts[9*128 +: 9] = inputs[9*75 +: 9];
    assign any_parts[9*129 +: 9] = inputs[9*58 +: 9];
    assign any_parts[9*130 +: 9] = inputs[9*67 +: 9];
    assign any_parts[9*131 +: 9] = inputs[9*76 +: 9];
    assign any_parts[9*132 +: 9] = inputs[9*59 +: 9];
    assign any_parts[9*133 +: 9] = inputs[9*68 +: 9];
    assign any_parts[9*134 +: 9] = inputs[9*77 +: 9];
    assign any_parts[9*135 +: 9] = inputs[9*6 +: 9];
    assign any_parts[9*136 +: 9] = inputs[9*15 +: 9];
    assign any_parts[9*137 +: 9] = inputs[9*24 +: 9];
    assign any_parts[9*138 +: 9] = inputs[9*7 +: 9];
    assign any_parts[9*139 +: 9] = inputs[9*16 +: 9];
    assign any_parts[9*140 +: 9] = inputs[9*25 +: 9];
    assign any_parts[9*141 +: 9] = inputs[9*8 +: 9];
    assign any_parts[9*142 +: 9] = inputs[9*17 +: 9];
    assign any_parts[9*143 +: 9] = inputs[9*26 +: 9];
    assign any_parts[9*144 +: 9] = inputs[9*33 +: 9];
    assign any_parts[9*145 +: 9] = inputs[9*42 +: 9];
    assign any_parts[9*146 +: 9] = inputs[9*51 +: 9];
    assign any_parts[9*147 +: 9] = inputs[9*34 +: 9];
    assign any_parts[9*148 +: 9] = inputs[9*43 +: 9];
    assign any_parts[9*149 +: 9] = inputs[9*52 +: 9];
    assign any_parts[9*150 +: 9] = inputs[9*35 +: 9];
    assign any_parts[9*151 +: 9] = inputs[9*44 +: 9];
    assign any_parts[9*152 +: 9] = inputs[9*53 +: 9];
    assign any_parts[9*153 +: 9] = inputs[9*60 +: 9];
    assign any_parts[9*154 +: 9] = inputs[9*69 +: 9];
    assign any_parts[9*155 +: 9] = inputs[9*78 +: 9];
    assign any_parts[9*156 +: 9] = inputs[9*61 +: 9];
    assign any_parts[9*157 +: 9] = inputs[9*70 +: 9];
    assign any_parts[9*158 +: 9] = inputs[9*79 +: 9];
    assign any_parts[9*159 +: 9] = inputs[9*62 +: 9];
    assign any_parts[9*160 +: 9] = inputs[9*71 +: 9];
    assign any_parts[9*161 +: 9] = inputs[9*80 +: 9];

    genvar n;
    generate
        for (n = 24; n < 30; n = n + 1) begin : each_24_to_29
            assign any_parts[9*n +: 9] = inputs[9*n +: 9];
        end
        for (n = 51; n < 57; n = n + 1) begin : each_51_to_56
            assign any_parts[9*n +: 9] = inputs[9*n +: 9];
        end
    endgenerate
endmodule

// StagedRound: one round of all rules in four stages, on another grid every clock.
module sudoku_core_staged_round (
    input wire clock,
    input wire [9*81-1:0] candidates_0,
    output wire [80:0] open_1,
    output wire [9*81-1:0] kept_3,
    output wire changed_4,
    output wire failed_4
);
    wire any_shrank;
    reg any_broke;
    wire [9*81-1:0] choices_more_than;
    wire [80:0] choices_reached;
    wire [9*54-1:0] locks_locked;
    reg [9*81-1:0] cells_1_q;
    reg [80:0] is_open_1_q;
    wire [9*54-1:0] unlocked_1_d;
    reg [9*54-1:0] unlocked_1_q;
    wire [9*81-1:0] claims_placed;
    wire [9*54-1:0] claims_locked;
    wire [9*54-1:0] claims_claimed;
    wire [9*54-1:0] fill_bits;
    wire [9*54-1:0] fill_more_than;
    wire [53:0] fill_reached;
    wire [9*54-1:0] bars_counted;
    wire [9*54-1:0] bars_barred;
    wire [9*54-1:0] early_forces_claimed;
    wire [9*81-1:0] early_forces_forced;
    wire [9*81-1:0] owners_more_than;
    wire [80:0] owners_reached;
    reg [9*81-1:0] cells_2_q;
    wire [9*54-1:0] locked_2_d;
    reg [9*54-1:0] locked_2_q;
    reg [9*54-1:0] barred_2_q;
    wire [80:0] owned_2_d;
    reg [80:0] owned_2_q;
    reg [80:0] clash_2_q;
    wire [9*81-1:0] forces_forced;
    wire [9*81-1:0] survivors_kept;
    reg [9*81-1:0] cells_3_q;
    wire [80:0] shrank_3_d;
    reg [80:0] shrank_3_q;
    wire [80:0] sound_3_d;
    reg [80:0] sound_3_q;
    reg any_shrank_4_q;
    reg any_broke_4_q;
    wire [9*54-1:0] unlocked_1_d_parts;
    wire [9*81-1:0] claims_placed_parts;
    wire [9*54-1:0] claims_locked_parts;
    wire [9*54-1:0] fill_bits_parts;
    wire [9*54-1:0] bars_counted_parts;
    wire [9*54-1:0] early_forces_claimed_parts;
    wire [9*54-1:0] locked_2_d_parts;
    wire [80:0] owned_2_d_parts;
    wire [80:0] shrank_3_d_parts;
    wire [80:0] sound_3_d_parts;
    integer c;

    sudoku_core_count_choices choices [80:0] (
        .bits(candidates_0), .more_than(choices_more_than), .reached(choices_reached));
    sudoku_core_locks locks (.candidates(candidates_0), .locked(locks_locked));
    sudoku_core_claims claims (
        .placed(claims_placed), .locked(claims_locked), .claimed(claims_claimed));
    sudoku_core_count_fill fill [53:0] (
        .bits(fill_bits), .more_than(fill_more_than), .reached(fill_reached));
    sudoku_core_bars bars (
        .claimed(claims_claimed), .counted(bars_counted), .full(fill_reached),
        .barred(bars_barred));
    sudoku_core_forces early_forces (
        .claimed(early_forces_claimed), .forced(early_forces_forced));
    sudoku_core_count_choices owners [80:0] (
        .bits(early_forces_forced), .more_than(owners_more_than), .reached(owners_reached));
    sudoku_core_forces forces (.claimed(locked_2_q), .forced(forces_forced));
    sudoku_core_survivors survivors (
        .barred(barred_2_q), .candidates(cells_2_q), .forced(forces_forced), .owned(owned_2_q),
        .kept(survivors_kept));

    assign open_1 = is_open_1_q;
    assign kept_3 = cells_3_q;
    assign changed_4 = any_shrank_4_q;
    assign failed_4 = any_broke_4_q;
    assign any_shrank = |shrank_3_q;
    assign unlocked_1_d = unlocked_1_d_parts;
    assign claims_placed = claims_placed_parts;
    assign claims_locked = claims_locked_parts;
    assign fill_bits = fill_bits_parts;
    assign bars_counted = bars_counted_parts;
    assign early_forces_claimed = early_forces_claimed_parts;
    assign locked_2_d = locked_2_d_parts;
    assign owned_2_d = owned_2_d_parts;
    assign shrank_3_d = shrank_3_d_parts;
    assign sound_3_d = sound_3_d_parts;

    genvar n;
    generate
        for (n = 0; n < 54; n = n + 1) begin : each_0_to_53
            assign unlocked_1_d_parts[9*n +: 9] = ~locks_locked[9*n +: 9];
            assign claims_locked_parts[9*n +: 9] = ~unlocked_1_q[9*n +: 9];
            assign fill_bits_parts[9*n +: 9] = ~unlocked_1_q[9*n +: 9];
            assign bars_counted_parts[9*n +: 9] = ~unlocked_1_q[9*n +: 9];
            assign early_forces_claimed_parts[9*n +: 9] = ~unlocked_1_q[9*n +: 9];
            assign locked_2_d_parts[9*n +: 9] = ~unlocked_1_q[9*n +: 9];
        end
        for (n = 0; n < 81; n = n + 1) begin : each_0_to_80
            assign claims_placed_parts[9*n +: 9] = is_open_1_q[n] ? 9'd0 : cells_1_q[9*n +: 9];
            assign owned_2_d_parts[n] = |early_forces_forced[9*n +: 9];
            assign shrank_3_d_parts[n] = |(cells_2_q[9*n +: 9] & ~survivors_kept[9*n +: 9]);
            assign sound_3_d_parts[n] = |survivors_kept[9*n +: 9] & ~clash_2_q[n];
        end
    endgenerate

    always @(*) begin
        any_broke = 1'b0;
        for (c = 0; c < 81; c = c + 1) any_broke = any_broke | ~sound_3_q[c];
    end

    initial begin
        cells_1_q = 0; is_open_1_q = 0; unlocked_1_q = 0; cells_2_q = 0; locked_2_q = 0;
        barred_2_q = 0; owned_2_q = 0; clash_2_q = 0; cells_3_q = 0; shrank_3_q = 0; sound_3_q = 0;
        any_shrank_4_q = 0; any_broke_4_q = 0;
    end
    always @(posedge clock) begin
        cells_1_q <= candidates_0;
        is_open_1_q <= choices_reached;
        unlocked_1_q <= unlocked_1_d;
        cells_2_q <= cells_1_q;
        locked_2_q <= locked_2_d;
        barred_2_q <= bars_barred;
        owned_2_q <= owned_2_d;
        clash_2_q <= owners_reached;
        cells_3_q <= survivors_kept;
        shrank_3_q <= shrank_3_d;
        sound_3_q <= sound_3_d;
        any_shrank_4_q <= any_shrank;
        any_broke_4_q <= any_broke;
    end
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
module sudoku_core_count_fill (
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

// SlotControl: decides one step of each slot's search in each lap.
module sudoku_core_slot_control (
    input wire clock,
    input wire reset,
    input wire cancel,
    input wire pause,
    output wire searching,
    input wire puzzle_waits,
    input wire puzzle_cancelled,
    input wire stack_empty_3,
    input wire census_3,
    output wire take_4,
    output wire use_puzzle_4,
    output wire use_top_4,
    input wire changed_4,
    input wire failed_4,
    input wire prune_4,
    input wire any_open_4,
    input wire output_busy,
    output wire guess_4,
    output wire first_solution_4,
    output wire ended_4,
    output wire round_5,
    output wire guess_5,
    output wire contradiction_5,
    output wire solution_5,
    output wire backtrack_5,
    output wire restore_5,
    input wire at_limit_0,
    input wire at_budget_0,
    input wire may_report_2,
    output wire report_3,
    output wire solved_3,
    output wire gave_up_3
);
    wire dead_end;
    wire stuck;
    wire filled;
    wire held;
    wire branch_over;
    reg some_search;
    wire [2*6-1:0] phase_d;
    reg [2*6-1:0] phase_q;
    wire [5:0] has_solution_d;
    reg [5:0] has_solution_q;
    wire [5:0] cancelled_d;
    reg [5:0] cancelled_q;
    reg any_searching_q;
    reg taking_4_d, taking_4_q;
    reg live_4_d, live_4_q;
    reg has_branch_4_d, has_branch_4_q;
    wire owes_no_grid_4_d;
    reg owes_no_grid_4_q;
    wire counted_5_d;
    reg counted_5_q;
    reg guessed_5_q;
    wire failed_5_d;
    reg failed_5_q;
    wire solved_5_d;
    reg solved_5_q;
    wire backtracked_5_d;
    reg backtracked_5_q;
    wire exhausted_5_d;
    reg exhausted_5_q;
    wire replaced_5_d;
    reg replaced_5_q;
    reg counted_0_q;
    reg solved_0_q;
    reg exhausted_0_q;
    wire complete_1_d;
    reg complete_1_q;
    wire cut_short_1_d;
    reg cut_short_1_q;
    reg reporting_3_d, reporting_3_q;
    localparam [1:0] Phase_Idle = 0;
    localparam [1:0] Phase_Search = 1;
    localparam [1:0] Phase_Done = 2;
    localparam [1:0] Phase_GaveUp = 3;
    integer k;

    assign searching = any_searching_q;
    assign take_4 = taking_4_q;
    assign use_puzzle_4 = ~live_4_q;
    assign use_top_4 = has_branch_4_q & (dead_end | ~any_open_4);
    assign guess_4 = stuck & any_open_4 & ~pause;
    assign first_solution_4 = filled & ~owes_no_grid_4_q & ~output_busy;
    assign ended_4 = ~live_4_q & (phase_q[2*4 +: 2] != Phase_Idle);
    assign round_5 = counted_5_q;
    assign guess_5 = guessed_5_q;
    assign contradiction_5 = failed_5_q;
    assign solution_5 = solved_5_q;
    assign backtrack_5 = backtracked_5_q;
    assign restore_5 = replaced_5_q;
    assign report_3 = reporting_3_q;
    assign solved_3 = has_solution_q[3];
    assign gave_up_3 = phase_q[2*3 +: 2] == Phase_GaveUp;
    assign dead_end = failed_4 | prune_4;
    assign stuck = live_4_q & ~dead_end & ~changed_4;
    assign filled = stuck & ~any_open_4;
    assign held = filled & ~owes_no_grid_4_q & output_busy;
    assign branch_over = (live_4_q & dead_end) | (filled & ~held);
    assign phase_d[2*0 +: 2] = reset ? Phase_Idle : phase_q[2*5 +: 2];
    assign phase_d[2*1 +: 2] = reset ? Phase_Idle : phase_q[2*0 +: 2];
    assign phase_d[2*2 +: 2] =
        reset ? Phase_Idle :
        (phase_q[2*1 +: 2] == Phase_Search) ? (complete_1_q ? Phase_Done : cut_short_1_q ?
        Phase_GaveUp : phase_q[2*1 +: 2]) :
        phase_q[2*1 +: 2];
    assign phase_d[2*3 +: 2] = reset ? Phase_Idle : phase_q[2*2 +: 2];
    assign phase_d[2*4 +: 2] =
        reset ? Phase_Idle :
        reporting_3_q ? Phase_Idle :
        phase_q[2*3 +: 2];
    assign phase_d[2*5 +: 2] =
        reset ? Phase_Idle :
        taking_4_q ? Phase_Search :
        phase_q[2*4 +: 2];
    assign has_solution_d[0] = has_solution_q[5] | solved_5_q;
    assign has_solution_d[5] = taking_4_q ? 1'b0 : has_solution_q[4];
    assign cancelled_d[0] = cancelled_q[5] | cancel;
    assign cancelled_d[5] = taking_4_q ? (puzzle_cancelled | cancel) : cancelled_q[4] | cancel;
    assign owes_no_grid_4_d = has_solution_q[3] | census_3;
    assign counted_5_d = live_4_q & ~held;
    assign failed_5_d = live_4_q & failed_4;
    assign solved_5_d = filled & ~held;
    assign backtracked_5_d = branch_over & has_branch_4_q;
    assign exhausted_5_d = branch_over & ~has_branch_4_q;
    assign replaced_5_d = branch_over | ~live_4_q;
    assign complete_1_d = exhausted_0_q | (solved_0_q & at_limit_0);
    assign cut_short_1_d = counted_0_q & (at_budget_0 | cancelled_q[0]);

    genvar n;
    generate
        for (n = 1; n < 5; n = n + 1) begin : each_1_to_4
            assign has_solution_d[n] = has_solution_q[n-1];
            assign cancelled_d[n] = cancelled_q[n-1] | cancel;
        end
    endgenerate

    always @(*) begin
        some_search = 1'b0;
        for (k = 0; k < 6; k = k + 1) begin
            some_search = some_search | (phase_q[2*k +: 2] == Phase_Search);
        end
        taking_4_d = puzzle_waits & ~taking_4_q & ((phase_q[2*3 +: 2] == Phase_Idle) |
            reporting_3_q);
        live_4_d = phase_q[2*3 +: 2] == Phase_Search;
        has_branch_4_d = (phase_q[2*3 +: 2] == Phase_Search) & ~stack_empty_3;
        reporting_3_d = may_report_2 & ((phase_q[2*2 +: 2] == Phase_Done) | (phase_q[2*2 +: 2] ==
            Phase_GaveUp));
        if (reset) begin
            taking_4_d = 1'b0;
            live_4_d = 1'b0;
            has_branch_4_d = 1'b0;
            reporting_3_d = 1'b0;
        end
    end

    initial begin
        phase_q = 0; has_solution_q = 0; cancelled_q = 0; any_searching_q = 0; taking_4_q = 0;
        live_4_q = 0; has_branch_4_q = 0; owes_no_grid_4_q = 0; counted_5_q = 0; guessed_5_q = 0;
        failed_5_q = 0; solved_5_q = 0; backtracked_5_q = 0; exhausted_5_q = 0; replaced_5_q = 0;
        counted_0_q = 0; solved_0_q = 0; exhausted_0_q = 0; complete_1_q = 0; cut_short_1_q = 0;
        reporting_3_q = 0;
    end
    always @(posedge clock) begin
        phase_q <= phase_d;
        has_solution_q <= has_solution_d;
        cancelled_q <= cancelled_d;
        any_searching_q <= some_search;
        taking_4_q <= taking_4_d;
        live_4_q <= live_4_d;
        has_branch_4_q <= has_branch_4_d;
        owes_no_grid_4_q <= owes_no_grid_4_d;
        counted_5_q <= counted_5_d;
        guessed_5_q <= guess_4;
        failed_5_q <= failed_5_d;
        solved_5_q <= solved_5_d;
        backtracked_5_q <= backtracked_5_d;
        exhausted_5_q <= exhausted_5_d;
        replaced_5_q <= replaced_5_d;
        counted_0_q <= counted_5_q;
        solved_0_q <= solved_5_q;
        exhausted_0_q <= exhausted_5_q;
        complete_1_q <= complete_1_d;
        cut_short_1_q <= cut_short_1_d;
        reporting_3_q <= reporting_3_d;
    end
endmodule

// InputBuffer: shifts in the next puzzle, and holds it until a slot is free.
module sudoku_core_input_buffer (
    input wire clock,
    input wire reset,
    input wire cancel,
    input wire puzzle_beat,
    input wire [8:0] puzzle_mask,
    input wire puzzle_last,
    input wire puzzle_census,
    input wire [47:0] puzzle_limit,
    input wire [47:0] puzzle_max_cycles,
    input wire [8:0] puzzle_ticket,
    input wire take,
    output wire waits,
    output wire [9*81-1:0] grid,
    output wire [47:0] limit,
    output wire [47:0] budget,
    output wire [8:0] ticket,
    output wire cancelled
);
    reg shifting_q;
    reg [8:0] entering_q;
    wire [9*81-1:0] cells_d;
    reg [9*81-1:0] cells_q;
    wire waiting_d;
    reg waiting_q;
    reg [47:0] held_limit_d, held_limit_q;
    reg [47:0] held_budget_d, held_budget_q;
    reg [8:0] held_ticket_d, held_ticket_q;
    wire held_cancel_d;
    reg held_cancel_q;
    wire [9*81-1:0] cells_d_parts;

    assign waits = waiting_q;
    assign grid = cells_q;
    assign limit = held_limit_q;
    assign budget = held_budget_q;
    assign ticket = held_ticket_q;
    assign cancelled = held_cancel_q;
    assign cells_d = cells_d_parts;
    assign cells_d_parts[9*80 +: 9] = shifting_q ? entering_q : cells_q[9*80 +: 9];
    assign waiting_d = ~reset & (puzzle_last | (waiting_q & ~take));
    assign held_cancel_d = waiting_q & (held_cancel_q | cancel);

    genvar n;
    generate
        for (n = 0; n < 80; n = n + 1) begin : each_0_to_79
            assign cells_d_parts[9*n +: 9] = shifting_q ? cells_q[9*(n+1) +: 9] : cells_q[9*n +: 9];
        end
    endgenerate

    always @(*) begin
        held_limit_d = held_limit_q;
        held_budget_d = held_budget_q;
        held_ticket_d = held_ticket_q;
        if (~waiting_q) begin
            held_limit_d = puzzle_limit;
            held_budget_d = puzzle_max_cycles;
            held_ticket_d = puzzle_ticket;
        end
    end

    initial begin
        shifting_q = 0; entering_q = 0; cells_q = 0; waiting_q = 0; held_limit_q = 0;
        held_budget_q = 0; held_ticket_q = 0; held_cancel_q = 0;
    end
    always @(posedge clock) begin
        shifting_q <= puzzle_beat;
        entering_q <= puzzle_mask;
        cells_q <= cells_d;
        waiting_q <= waiting_d;
        held_limit_q <= held_limit_d;
        held_budget_q <= held_budget_d;
        held_ticket_q <= held_ticket_d;
        held_cancel_q <= held_cancel_d;
    end
endmodule

/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
`default_nettype wire
