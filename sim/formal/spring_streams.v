// The robot's streams, under any host.
module bench (
    input clock, reset, instruction_valid, instruction_first, tile_valid, tile_ground, tile_last, report_ready,
    input [6:0] instruction_code
);
    wire instruction_ready, tile_ready, report_valid, report_jumped, report_fell, report_last;
    wire [31:0] report_tile;
    spring_core dut (.*);

    holds #(35) report (clock, reset, report_valid, report_ready, {report_tile, report_jumped, report_fell, report_last});

    reg stalled = 0;
    always @(posedge clock) stalled <= report_valid && !report_ready;
    always @* only_a_stalled_report_stops_the_tiles: assert (tile_ready || stalled);
endmodule
