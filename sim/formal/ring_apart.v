// Searches in different slots never affect each other. Two rings are given the same for one slot,
// and anything at all for the other five. That slot then goes the same way in both.
//
// A slot meets the others at the two buffers, the result bus and the RAM. So here it is given the
// same puzzle on the same lap, and waits on the same laps; a wait leaves its grid and its counts as
// they were. That it gets back the grids that it saved is `ring_stacks`'s claim.

// A wire with `{TWO}` in its probe has the second ring's signal above the first's.
`define SAME(both) (both[0+:$bits(both)/2] == both[$bits(both)/2+:$bits(both)/2])

module bench (input clock, input [2:0] any_stage);
    `include "grid.vh"
    sudoku_core_ring ring_0 (.clock(clock));
    sudoku_core_ring ring_1 (.clock(clock));

    // The stage that the slot is in, one-hot. It is chosen on the first clock.
    reg [5:0] chosen = 0;
    wire [5:0] at = chosen == 0 ? 6'd1 << any_stage : chosen;
    always @(posedge clock) chosen <= {at[4:0], at[5]};

    (* probe = "ring_{TWO}.reset" *) wire [1:0] reset;
    (* probe = "ring_{TWO}.cancel" *) wire [1:0] cancel;
    (* probe = "ring_{TWO}.pause" *) wire [1:0] pause;
    (* probe = "ring_{TWO}.control.may_report_2" *) wire [1:0] may_report;
    (* probe = "ring_{TWO}.control.take_4" *) wire [1:0] take;
    (* probe = "ring_{TWO}.control.output_busy" *) wire [1:0] output_busy;
    (* probe = "ring_{TWO}.control.puzzle_cancelled" *) wire [1:0] puzzle_cancelled;
    (* probe = "ring_{TWO}.grids.puzzle_4" *) wire [2*GRID-1:0] puzzle;
    (* probe = "ring_{TWO}.ticket.first_4" *) wire [2*9-1:0] puzzle_ticket;
    (* probe = "ring_{TWO}.limit.first_4" *) wire [2*48-1:0] puzzle_limit;
    (* probe = "ring_{TWO}.budget.first_4" *) wire [2*48-1:0] puzzle_budget;
    (* probe = "ring_{TWO}.stacks.top_4" *) wire [2*GRID-1:0] top;
    always @* begin
        assume (any_stage < 6 && `SAME(reset) && `SAME(cancel) && `SAME(pause));
        if (at[2]) assume (`SAME(may_report));
        if (at[4]) assume (`SAME(take) && `SAME(output_busy) && `SAME(top) && `SAME(puzzle));
        if (at[4]) assume (`SAME(puzzle_ticket) && `SAME(puzzle_limit) && `SAME(puzzle_budget));
        if (at[4]) assume (`SAME(puzzle_cancelled));
    end

    (* probe = "ring_{TWO}.grids.round.candidates_0" *) wire [2*GRID-1:0] grid;
    (* probe = "ring_{TWO}.control.phase_q[1:0]" *) wire [2*2-1:0] phase;
    (* probe = "ring_{TWO}.control.has_solution_q[0]" *) wire [1:0] has_solution;
    (* probe = "ring_{TWO}.control.cancelled_q[0]" *) wire [1:0] cancelled;
    (* probe = "ring_{TWO}.control.counted_0_q" *) wire [1:0] counted;
    (* probe = "ring_{TWO}.control.solved_0_q" *) wire [1:0] solved;
    (* probe = "ring_{TWO}.control.exhausted_0_q" *) wire [1:0] exhausted;
    (* probe = "ring_{TWO}.stacks.depths_q[8:0]" *) wire [2*9-1:0] depth;
    (* probe = "ring_{TWO}.ticket.stages_q[8:0]" *) wire [2*9-1:0] ticket;
    (* probe = "ring_{TWO}.limit.stages_q[47:0]" *) wire [2*48-1:0] limit;
    (* probe = "ring_{TWO}.budget.stages_q[47:0]" *) wire [2*48-1:0] budget;
    (* probe = "ring_{TWO}.solutions.stages_q[47:0]" *) wire [2*48-1:0] solutions;
    (* probe = "ring_{TWO}.cycles.stages_q[47:0]" *) wire [2*48-1:0] cycles;
    (* probe = "ring_{TWO}.guesses.stages_q[47:0]" *) wire [2*48-1:0] guesses;
    (* probe = "ring_{TWO}.stacks.pushed_5" *) wire [2*GRID-1:0] saved;
    (* probe = "ring_{TWO}.stacks.push_5" *) wire [1:0] push;

    // The first ring's slot in stage 0 as it was a lap ago, and whether it has since had to wait.
    reg [6*(GRID+144)-1:0] laps = 0;
    reg [1:0] waits = 0;
    (* probe = "ring_0.control.held" *) wire held;
    wire [GRID+143:0] now = {grid[0+:GRID], solutions[0+:48], cycles[0+:48], guesses[0+:48]};
    always @(posedge clock) {laps, waits} <= {laps[0+:5*(GRID+144)], now, waits[0], held && !take[0]};

    always @* begin
        assert ((chosen & (chosen - 6'd1)) == 0);
        if (at[0]) begin
            assert (`SAME(has_solution) && `SAME(cancelled) && `SAME(counted) && `SAME(solved));
            assert (`SAME(exhausted) && `SAME(ticket) && `SAME(limit) && `SAME(budget));
            searches_alike: assert (`SAME(grid) && `SAME(phase) && `SAME(depth));
            counts_alike: assert (`SAME(solutions) && `SAME(cycles) && `SAME(guesses));
        end
        saves_alike: assert (!at[5] || `SAME(push) && `SAME(saved));
        a_wait_changes_nothing: assert (!waits[1] || now == laps[5*(GRID+144)+:GRID+144]);
    end
endmodule
