// A core meets the one assumption of `tally.v`. Its data path may say anything.
module bench (input clock);
    `include "grid.vh"
    `include "core.vh"
    (* probe = "dut.tally.start" *) wire start;
    (* probe = "dut.tally.solved" *) wire solved;

    wire in_time;
    spaced rule (clock, start, solved, in_time);
    always @* solutions_are_spaced: assert (in_time);
endmodule
