// The parallel core, and the control states that it can reach.

`include "core.vh"
localparam LOAD = 0, SEARCH = 1, REPORT = 4;
(* probe = "dut.phase_q" *) wire [2:0] phase;
(* probe = "dut.judged_q" *) wire judged;
(* probe = "dut.grid.cells_q" *) wire [GRID-1:0] grid;

always @* begin
    assert (phase <= REPORT);
    if (phase != SEARCH) assert (!judged && watch_depth == 0);
end
