// A search's counters, over all 48 bits. No simulation runs long enough to reach the upper ones.
module bench (
    input clock, start, searching, guessed, solved, exhausted, cancel,
    input [47:0] limit, max_cycles
);
    wire stop, gave_up, has_solution;
    wire [47:0] solutions, cycles, guesses;
    sudoku_core_tally dut (.*);
    (* probe = "dut.wanted_q" *) wire [47:0] dut_wanted;
    (* probe = "dut.budget_q" *) wire [47:0] dut_budget;

    reg [47:0] wanted = 0, budget = 0, found = 0, elapsed = 0, branches = 0;
    reg any_found = 0, cut_short = 0;
    wire [47:0] one_more = found + 48'd1;
    wire complete = exhausted || solved && one_more == wanted;
    wire over = searching && (complete || cancel || elapsed == budget);

    always @(posedge clock) begin
        if (solved) {found, any_found} <= {one_more, 1'b1};
        if (guessed) branches <= branches + 48'd1;
        if (over) cut_short <= !complete;
        else if (searching) elapsed <= elapsed + 48'd1;
        if (start) begin
            {wanted, budget, elapsed} <= {limit, max_cycles, 48'd1};
            {found, branches, any_found, cut_short} <= 0;
        end
    end

    // `spacing.v` proves this of the cores.
    wire in_time;
    spaced rule (clock, start, solved, in_time);
    always @* begin
        assume (in_time);
        assert ({dut_wanted, dut_budget} == {wanted, budget});
        counts_are_exact: assert ({solutions, cycles, guesses, has_solution} == {found, elapsed, branches, any_found});
        stops_at_the_limits: assert ({stop, gave_up} == {over, cut_short});
    end
endmodule
