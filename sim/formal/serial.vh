// The serial core, and the control states that it can reach.

`include "core.vh"
localparam START = 0, LOAD = 1, PROPAGATE = 2, PUSH = 3, KEEP = 4, POP = 5, FETCH = 7, REPORT = 8;
(* probe = "dut.control.current_q" *) wire [3:0] phase;
(* probe = "dut.control.step_q" *) wire [4:0] step;
(* probe = "dut.pointer.current_q" *) wire [3:0] digit;
// Every cell's digits are rotated alike, which changes no grid's validity.
(* probe = "dut.planes.cells[{CELLS}].stages_q" *) wire [GRID-1:0] grid;
wire in_search = phase >= PROPAGATE && phase <= POP;

always @* begin
    assert (phase <= REPORT && digit < DIGITS && step <= DIGITS + 1);
    if (phase == LOAD || phase == PUSH || phase == KEEP || phase == POP || phase == FETCH)
        assert (step < DIGITS);
    if (!in_search) assert (!watch_searching && watch_depth == 0);
end
