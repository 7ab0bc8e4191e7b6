// One lap of the ring's data path, with any grid in any slot. `solution` is any bits, and the claims
// about it apply if it is a solved grid that the lap's candidates allow.
// The guess is that of a grid without bands. It comes with no spare grid, as `ring_depth` shows.
module bench (input clock, guess, may_load, may_pop, input [`DIGITS**3-1:0] solution);
    `include "grid.vh"
    sudoku_core_grids dut (
        .clock(clock), .guess_4(guess), .use_puzzle_4(may_load && !guess), .use_top_4(may_pop && !guess)
    );
    (* probe = "dut.cells_0_q" *) wire [GRID-1:0] start;
    (* probe = "dut.cells_4_q" *) wire [GRID-1:0] kept;
    (* probe = "dut.changed_4" *) wire changed;
    (* probe = "dut.failed_4" *) wire failed;
    (* probe = "dut.any_open_4" *) wire any_open;
    (* probe = "dut.cell_guess.picker.picked_4" *) wire [CELLS-1:0] picked;
    (* probe = "dut.grid_5" *) wire [GRID-1:0] judged;
    (* probe = "dut.other_branch_5" *) wire [GRID-1:0] saved;
    (* probe = "dut.cells_0_d" *) wire [GRID-1:0] next;
    (* probe = "dut.cell_guess.guessed_5_q" *) wire [CELLS-1:0] guessed;
    (* probe = "dut.restore_5" *) wire restore;

    // What the slot in stage 4 began its lap with. No slot can be searching in the first four clocks.
    reg [4*GRID-1:0] starts = 0;
    reg [3:0] filling = 0;
    always @(posedge clock) {starts, filling} <= {starts[3*GRID-1:0], start, filling[2:0], 1'b1};
    wire [GRID-1:0] candidates = starts[3*GRID+:GRID];

    wire valid, complete, kept_is_valid, one_picked, two_picked;
    wire [CELLS-1:0] open;
    grid_rules rules (solution, valid, complete);
    grid_rules result (.grid(kept), .valid(kept_is_valid), .complete());
    cell_rules cells (.grid(candidates), .filled(), .open(open));
    census #(CELLS) picks (picked, one_picked, two_picked);

    reg [GRID-1:0] in_guess;
    integer c;
    always @* for (c = 0; c < CELLS; c = c + 1) in_guess[c*DIGITS+:DIGITS] = {DIGITS{guessed[c]}};

    always @* if (filling[3]) begin
        adds_no_candidate: assert ((kept & ~candidates) == 0);
        if (valid && complete && (solution & ~candidates) == 0) begin
            keeps_every_solution: assert ((solution & ~kept) == 0);
            sees_no_false_contradiction: assert (!failed);
        end
        solved_grid_is_valid: assert (changed || failed || any_open || kept_is_valid);
        picks_one_open_cell: assert (one_picked == any_open && !two_picked && (picked & ~open) == 0);
        branches_share_out_the_cell:
            assert (restore || (next | saved) == judged && (next & saved) == (judged & ~in_guess));
    end
endmodule
