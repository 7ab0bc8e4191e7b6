// The gates of one rule of each kind, and of the sums derived from them, against the rules' wording.
// `solution` is any solved grid, and the gates see it among any other candidates.
module bench (input [`DIGITS**3-1:0] solution, input [`DIGITS**3-1:0] others);
    `include "grid.vh"
    wire [16*CELLS-1:0] candidates, barred;
    sudoku_core_constraints dut (.candidates(candidates), .barred(barred));

    wire valid, complete;
    grid_rules rules (solution, valid, complete);
    wire [GRID-1:0] lost;
    for (genvar c = 0; c < CELLS; c = c + 1) begin : cells
        assign candidates[16*c+:16] = solution[c*DIGITS+:DIGITS] | others[c*DIGITS+:DIGITS];
        assign lost[c*DIGITS+:DIGITS] = solution[c*DIGITS+:DIGITS] & barred[16*c+:DIGITS];
    end

    function [7:0] at(input [GRID-1:0] grid, input integer row, input integer column);
        integer digit;
        begin
            at = 0;
            for (digit = 0; digit < DIGITS; digit = digit + 1)
                if (grid[((row-1)*DIGITS+column-1)*DIGITS+digit]) at = digit + 1;
        end
    endfunction
    `define R(row, column) at(solution, row, column)

    // Pairs
    wire thermometer = `R(1, 1) < `R(2, 2);
    // Sets
    wire cage = `R(1, 3) + `R(1, 4) + `R(2, 4) + `R(3, 4) == 2 * DIGITS + 2
        && `R(1, 3) != `R(2, 4) && `R(1, 3) != `R(3, 4);
    // A sum, with factors of both signs and above one, and terms that differ
    wire arrow = 10 * `R(2, 1) + `R(3, 1) == `R(4, 2) + `R(4, 3) + `R(3, 2) + `R(2, 3) + `R(1, 2);
    // Paths
    reg [7:0] tallest, seen;
    integer column;
    always @* begin
        {tallest, seen} = 0;
        for (column = 1; column <= DIGITS; column = column + 1)
            if (`R(3, column) > tallest) {tallest, seen} = {`R(3, column), seen + 8'd1};
    end
    wire skyscraper = seen == 2;

    // Another constraint might catch a broken grid too, so the first block of each kind answers alone.
    wire [15:0] at_tip = candidates[16*(DIGITS+1)+:16];
    (* probe = "dut.pairs_0.barred_0" *) wire [15:0] barred_by_bulb;
    (* probe = "dut.paths_0.candidates" *) wire [16*DIGITS-1:0] in_row;
    (* probe = "dut.paths_0.barred" *) wire [16*DIGITS-1:0] barred_by_skyscraper;
    (* probe = "dut.sets_0.candidates" *) wire [63:0] in_cage;
    (* probe = "dut.sets_0.barred[63:0]" *) wire [63:0] barred_by_cage;
    (* probe = "dut.sums_0.candidates" *) wire [111:0] on_arrow;
    (* probe = "dut.sums_0.barred" *) wire [111:0] barred_by_arrow;

    // A guess closes its cell and opens no digit, whatever grid `others` is.
    wire [GRID-1:0] guessed;
    wire [CELLS-1:0] is_one_candidate;
    sudoku_core_digit_picker picker (.candidates(others), .digit(guessed));
    for (genvar c = 0; c < CELLS; c = c + 1) begin : guesses
        wire [DIGITS-1:0] own = others[c*DIGITS+:DIGITS], digit = guessed[c*DIGITS+:DIGITS];
        assign is_one_candidate[c] = own == 0 || (digit & own) != 0 && (digit & (digit - 1)) == 0;
    end
    always @* a_guess_is_one_candidate: assert (&is_one_candidate);

    // SAT proves this of long sums many times faster if it is asked for one candidate at a time.
    wire is_solution = valid && complete && thermometer && cage && arrow && skyscraper;
    for (genvar place = 0; place < GRID; place = place + 1) begin : places
        candidate_claim claim (is_solution, lost[place]);
    end

    always @* if (valid && complete && others == 0) begin
        pairs_accept_no_broken_grid: assert (thermometer || (at_tip & barred_by_bulb) != 0);
        sets_accept_no_broken_grid: assert (cage || (in_cage & barred_by_cage) != 0);
        sums_accept_no_broken_grid: assert (arrow || (on_arrow & barred_by_arrow) != 0);
        paths_accept_no_broken_grid: assert (skyscraper || (in_row & barred_by_skyscraper) != 0);
    end
endmodule

// Yosys takes a label only once in a module, so a loop cannot hold this.
module candidate_claim (input is_solution, input lost);
    always @* if (is_solution) keeps_every_solution: assert (!lost);
endmodule
