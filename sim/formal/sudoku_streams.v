// A core's two streams, under any host: also one that breaks the rules. The stack may return anything.
module bench (input clock);
    `include "grid.vh"

    // A puzzle is beats 0 to CELLS - 1, and its verdict the CELLS after them.
    reg [9:0] beats = 0;
    wire answering = beats >= CELLS;
    wire [9:0] place = answering ? beats - CELLS : beats;
`ifdef SERIAL
    `include "serial.vh"
    (* probe = "dut.planes.cursor_q" *) wire [CELLS-1:0] cursor;
    always @* begin
        assert (answering == (phase > LOAD));
        assert (phase == LOAD || phase == REPORT ? cursor == 1 << place : place == 0);
    end
`else
    `include "parallel.vh"
    (* probe = "dut.beat_q" *) wire [7:0] beat;
    always @* begin
        assert (answering == (phase != LOAD) && beat == place);
        assert (phase == LOAD || phase == REPORT || place == 0);
    end
`endif

    wire [144:0] counts = {result_solutions, result_cycles, result_guesses, result_gave_up};
    reg [144:0] counts_before = 0;
    always @(posedge clock) begin
        counts_before <= counts;
        if (puzzle_valid && puzzle_ready || result_valid && result_ready)
            beats <= beats == 2 * CELLS - 1 ? 0 : beats + 1;
        if (reset) beats <= 0;
    end

    holds #(146 + DIGITS) result (clock, reset, result_valid, result_ready, {result_last, result_mask, counts});
    always @* begin
        assert (beats < 2 * CELLS);
        one_verdict_for_each_puzzle: assert (answering ? !puzzle_ready : !result_valid);
        last_marks_the_last_cell: assert (!result_valid || result_last == (place == CELLS - 1));
        counts_hold_through_a_verdict: assert (beats <= CELLS || counts == counts_before);
    end
endmodule
