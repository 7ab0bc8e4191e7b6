// The serial core's stack. The invariant is the parallel core's, except that the planes are exempt
// while they are being pushed or popped, and the top entry while it is being written.
module bench (input clock);
    `include "grid.vh"
    `include "serial.vh"
    (* probe = "dut.pointer.push" *) wire push;
    (* probe = "dut.pointer.pop" *) wire pop;
    (* probe = "dut.pointer.clear" *) wire clear;
    (* probe = "dut.pointer.base_q" *) wire [12:0] base;
    (* probe = "dut.control.open_q" *) wire found_open;
    (* probe = "dut.planes.cursor_q" *) wire [CELLS-1:0] picked;
    (* probe = "dut.planes.stack.words[{PLANES}]" *) wire [(CELLS+1)*GRID-1:0] planes;

    wire [CELLS-1:0] spent, open;
    wire [CELLS*CELLS-1:0] spent_before;
    path path (clock, clear, push, pop, picked, watch_depth, spent, spent_before);
    cell_rules now (.grid(grid), .filled(), .open(open));

    wire some, several;
    census #(CELLS) picks (picked, some, several);
    always @* begin
        assert (base == watch_depth * DIGITS);
        if (phase == PROPAGATE || phase == KEEP) assert ((open & spent) == 0);
        if (phase == PUSH || phase == POP || phase == KEEP && watch_searching) assert (watch_depth != 0);
        // `pause` can hold a pick for any number of clocks.
        if (phase == PROPAGATE && watch_searching && step == DIGITS + 1 && found_open)
            assert (some && !several && (picked & spent) == 0);
    end

    for (genvar n = 1; n <= CELLS; n = n + 1) begin : stack
        wire [GRID-1:0] entry;
        wire [CELLS-1:0] reopened;
        for (genvar i = 0; i < GRID; i = i + 1) assign entry[i] = planes[n*GRID+i%DIGITS*CELLS+i/DIGITS];
        cell_rules saved (.grid(entry), .filled(), .open(reopened));
        always @*
            if (n < watch_depth || n == watch_depth && phase != PUSH)
                assert ((reopened & spent_before[(n-1)*CELLS+:CELLS]) == 0);
    end
endmodule
