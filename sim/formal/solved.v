// Whatever a core counts as a solution is a valid grid. The stack may return anything.
module bench (input clock);
    `include "grid.vh"
    wire valid;
    (* probe = "dut.tally.solved" *) wire solved;
`ifdef SERIAL
    `include "serial.vh"
    // The verdict is a register, so it speaks of the grid of the clock before.
    reg was_valid = 0;
    always @(posedge clock) was_valid <= valid;
    always @* solved_grid_is_valid: assert (!solved || was_valid);
`else
    `include "parallel.vh"
    always @* solved_grid_is_valid: assert (!solved || valid);
`endif
    grid_rules rules (.grid(grid), .valid(valid), .complete());
endmodule
