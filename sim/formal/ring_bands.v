// The guess on bands, in one lap of a 9x9 ring's data path, with any grid in any slot. The bench
// guesses only when the control would: the round has changed nothing, and something is open.

// At most how many more guesses one digit can take: one for each band through which it has several
// ways, and one for each band of rows, or else of columns, through which it has more than two.
// That is nine at most, and it cannot grow as the digit loses places.
module guesses_left (input [80:0] plane, output reg [11:0] at_least);
    reg [8:0] offered;
    reg [3:0] ways, wide_rows, wide_columns;
    integer band, line, place, a, b;
    // All counts are in unary, which suits SAT: bit n says that there are n, or more.
    always @* begin
        {at_least, wide_rows, wide_columns} = {12'd1, 4'd1, 4'd1};
        for (band = 0; band < 6; band = band + 1) begin
            offered = 0;
            for (line = 0; line < 3; line = line + 1)
                for (place = 0; place < 9; place = place + 1)
                    offered[line*3+place/3] = offered[line*3+place/3] |
                        plane[band < 3 ? (band*3+line)*9+place : place*9+(band-3)*3+line];
            ways = 1;
            for (a = 0; a < 3; a = a + 1)
                for (b = 0; b < 3; b = b + 1)
                    if (a != b && offered[a] && offered[3+b] && offered[9-a-b]) ways = {ways[2:0], 1'b1};
            if (ways[2]) at_least = {at_least[10:0], 1'b1};
            if (ways[3] && band < 3) wide_rows = {wide_rows[2:0], 1'b1};
            if (ways[3] && band >= 3) wide_columns = {wide_columns[2:0], 1'b1};
        end
        for (a = 1; a < 4; a = a + 1)
            if (wide_rows[a] || wide_columns[a]) at_least = {at_least[10:0], 1'b1};
    end
endmodule

// `placement` is any bits, and the claim about it applies if it has one cell of each unit.
module bench (input clock, may_guess, may_load, may_pop, may_restore, input [80:0] placement);
    `include "grid.vh"
    wire changed, failed, any_open;
    wire [GRID-1:0] judged, saved;
    reg [3:0] filling = 0;
    reg guessed = 0, finished = 0;
    // No slot can be searching in the first four clocks.
    wire settled = filling[3] && !changed && !failed;
    wire guess = may_guess && settled && any_open;
    always @(posedge clock) {filling, guessed, finished} <= {filling[2:0], 1'b1, guess, settled && !any_open};
    sudoku_core_grids dut (
        .clock(clock), .changed_4(changed), .failed_4(failed), .any_open_4(any_open), .guess_4(guess),
        .use_puzzle_4(may_load && !guess), .use_top_4(may_pop && !guess),
        .restore_5(may_restore && !guessed), .grid_5(judged), .other_branch_5(saved)
    );
    (* probe = "dut.cells_0_d" *) wire [GRID-1:0] next;
    (* probe = "dut.band_guess.digit_5_q" *) wire [DIGITS-1:0] digit;

    // The guessed digit's planes: before the guess, and in its two branches.
    wire [CELLS-1:0] whole, first, other;
    for (genvar c = 0; c < CELLS; c = c + 1) begin : cells
        assign whole[c] = |(judged[c*DIGITS+:DIGITS] & digit);
        assign first[c] = |(next[c*DIGITS+:DIGITS] & digit);
        assign other[c] = |(saved[c*DIGITS+:DIGITS] & digit);
    end
    wire [GRID-1:0] unguessed = judged & ~{CELLS{digit}};

    wire valid, everywhere, repeated, one_digit, two_digits;
    wire [11:0] left_before, left_after;
    grid_rules result (.grid(judged), .valid(valid), .complete());
    plane_rules rules (placement, everywhere, repeated);
    census #(DIGITS) digits (digit, one_digit, two_digits);
    guesses_left at_first (whole, left_before);
    guesses_left afterwards (first, left_after);

    always @* begin
        solved_grid_is_valid: assert (!finished || valid);
        no_guess_changes_nothing: assert (guessed || may_restore || next == judged);
        if (guessed) begin
            takes_away_one_digit: assert (one_digit && !two_digits && ((next | saved) & ~judged) == 0 &&
                (unguessed & ~(next & saved)) == 0);
            both_branches_are_smaller: assert (first != whole && other != whole);
            leaves_fewer_guesses: assert (|(left_before & ~left_after));
            if (everywhere && !repeated && (placement & ~whole) == 0)
                each_solution_is_in_one_branch:
                    assert (((placement & ~first) == 0) != ((placement & ~other) == 0));
        end
    end
endmodule
