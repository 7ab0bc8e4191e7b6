// A ring's census, with a data path that may say anything, under any inputs. The bench follows any
// one digit of any one cell in any one slot, and counts for itself the solutions that have it.
module bench (input clock, input [2:0] any_stage, input [7:0] any_cell, any_digit);
    `include "grid.vh"
    localparam DONE = 2;
    sudoku_core_ring dut (.clock(clock));

    // The stage that the slot is in, one-hot. All three are chosen on the first clock.
    reg [5:0] chosen = 0;
    reg [15:0] kept = 0;
    wire [7:0] cell_number, digit;
    wire [5:0] at = chosen == 0 ? 6'd1 << any_stage : chosen;
    assign {cell_number, digit} = chosen == 0 ? {any_cell, any_digit} : kept;
    always @(posedge clock) {chosen, kept} <= {at[4:0], at[5], cell_number, digit};
    function followed(input [GRID-1:0] grid, input [7:0] place, input [7:0] bit_number);
        followed = grid >> place * DIGITS >> bit_number;
    endfunction

    (* probe = "dut.reset" *) wire reset;
    (* probe = "dut.puzzle_last" *) wire last_beat;
    (* probe = "dut.puzzle_census" *) wire asks;
    (* probe = "dut.input_buffer.waits" *) wire waits;
    (* probe = "dut.control.take_4" *) wire take;
    (* probe = "dut.control.solution_5" *) wire solution;
    (* probe = "dut.control.prune_4" *) wire prune;
    (* probe = "dut.control.report_3" *) wire report;
    (* probe = "dut.control.phase_q[9:8]" *) wire [1:0] phase_4;
    (* probe = "dut.grids_grid_0" *) wire [GRID-1:0] grid_0;
    (* probe = "dut.grids_grid_5" *) wire [GRID-1:0] grid_5;
    (* probe = "dut.census_0.held_asked_q" *) wire held_asked;
    (* probe = "dut.census_0.pending_q[0]" *) wire pending_0;
    (* probe = "dut.census_cells[{CELLS}].seen_q[3:0]" *) wire [GRID-1:0] seen_0;
    (* probe = "dut.census_cells[{CELLS}].twice_q[3:0]" *) wire [GRID-1:0] twice_0;
    (* probe = "dut.output_buffer.capture_4" *) wire capture;
    (* probe = "dut.output_buffer.capturing_q" *) wire capturing;
    (* probe = "dut.output_buffer.busy" *) wire busy;
    (* probe = "dut.output_buffer.valid" *) wire valid;
    (* probe = "dut.output_buffer.index" *) wire [7:0] index;
    (* probe = "dut.output_buffer.mask" *) wire [DIGITS-1:0] mask;
    (* probe = "dut.output_buffer.twice" *) wire [DIGITS-1:0] twice;
    (* probe = "dut.output_buffer.cells_q" *) wire [GRID-1:0] seen_out;
    (* probe = "dut.output_buffer.twice_cells_q" *) wire [GRID-1:0] twice_out;

    // A count is 0, 1, or 3 for several. `owed` is a census that has not reached the output buffer.
    reg [1:0] count = 0, final_count = 0;
    reg asked = 0, owed = 0, taken = 0, is_candidate = 0, sending = 0;
    always @(posedge clock) begin
        if (last_beat && !waits) asked <= asks;
        if (at[0]) is_candidate <= followed(grid_0, cell_number, digit);
        taken <= take;
        if (at[5] && taken) count <= 0;
        else if (at[5] && solution && followed(grid_5, cell_number, digit)) count <= {count[0], 1'b1};
        if (valid && index == CELLS - 1) sending <= 0;
        if (at[4] && take) owed <= asked;
        else if (at[4] && owed && capture) {owed, sending, final_count} <= {2'b01, count};
        if (reset) sending <= 0;
    end

    wire [7:0] to_go = cell_number - index;
    always @* begin
        assume (any_stage < 6 && any_cell < CELLS && any_digit < DIGITS);
        assert ((chosen & (chosen - 6'd1)) == 0 && cell_number < CELLS && digit < DIGITS);
        assert (count != 2 && (!waits || held_asked == asked) && (!at[0] || pending_0 == owed));
        if (sending) assert (busy && index < CELLS);
        if (sending && !capturing && index <= cell_number)
            assert ({followed(twice_out, to_go, digit), followed(seen_out, to_go, digit)} == final_count);

        if (at[0]) counts_each_solution_once:
            assert ({followed(twice_0, cell_number, digit), followed(seen_0, cell_number, digit)} == count);
        if (at[4] && prune) prunes_only_what_adds_nothing: assert (owed && (!is_candidate || count[1]));
        if (at[4] && owed && capture) leaves_when_the_search_is_over: assert (phase_4 >= DONE);
        if (sending && valid && index == cell_number)
            leaves_as_it_was_counted: assert ({followed(twice, 0, digit), followed(mask, 0, digit)} == final_count);
        if (at[3] && report) verdict_waits_for_its_census: assert (!owed);
    end
endmodule
