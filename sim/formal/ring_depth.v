// A ring's stacks neither overflow nor underflow: a search's grid has a closed cell for each guess
// on its stack, and so has each grid that it saves.
//
// The RAM may return any grid that has as many closed cells as its place in the stack needs. That it
// returns what was saved there is `ring_stacks`'s claim.
module closed_cells (input [`DIGITS**3-1:0] grid, input [8:0] wanted, output enough);
    `include "grid.vh"
    wire [CELLS-1:0] open;
    cell_rules cells (.grid(grid), .filled(), .open(open));
    // In unary, which suits SAT: bit n says that n are closed, or more.
    reg [CELLS:0] closed;
    integer c;
    always @* begin
        closed = 1;
        for (c = 0; c < CELLS; c = c + 1) if (!open[c]) closed = closed << 1 | 1'b1;
    end
    assign enough = |(closed >> wanted);
endmodule

module bench (input clock);
    `include "grid.vh"
    localparam SEARCH = 1;
    sudoku_core_ring dut (.clock(clock));
    (* probe = "dut.control.phase_q" *) wire [6*2-1:0] phases;
    (* probe = "dut.stacks.depths_q" *) wire [6*9-1:0] depths;
    (* probe = "dut.grids.cells_0_q" *) wire [GRID-1:0] start;
    (* probe = "dut.stacks.top_4" *) wire [GRID-1:0] top;
    (* probe = "dut.stacks.pushed_5" *) wire [GRID-1:0] saved;
    (* probe = "dut.stacks.push_5" *) wire push;
    (* probe = "dut.stacks.pop_5" *) wire pop;
    (* probe = "dut.control.guess_4" *) wire guess;
    (* probe = "dut.grids.use_puzzle_4" *) wire use_puzzle;
    (* probe = "dut.grids.use_top_4" *) wire use_top;
    wire [8:0] depth_0 = depths[0+:9], depth_4 = depths[4*9+:9], depth_5 = depths[5*9+:9];

    // A push's address is three clocks in the making, which power-up and a new puzzle must allow.
    (* probe = "dut.stacks.clear_4" *) wire clear;
    reg [2:0] warm = 0;
    reg cleared = 0;
    always @(posedge clock) {warm, cleared} <= {warm[1:0], 1'b1, clear};

    wire start_fits, top_fits, saved_fits;
    closed_cells at_start (start, depth_0, start_fits);
    closed_cells on_top (top, depth_4 - 9'd1, top_fits);
    closed_cells in_saved (saved, depth_5, saved_fits);

    always @* begin
        assume (depth_4 == 0 || top_fits);
        assert (phases[1:0] != SEARCH || start_fits);
        saves_what_it_expects_back: assert (!push || saved_fits);
        waits_for_its_address: assert (!push || warm[2] && !cleared);
        guesses_with_no_spare_grid: assert (!guess || !use_puzzle && !use_top);
        never_overflows: assert (!(push && depth_5 >= CELLS));
        never_underflows: assert (!(pop && depth_5 == 0));
    end
endmodule
