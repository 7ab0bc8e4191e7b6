// The index in a robot's report, over all 32 bits. No simulated hull is long enough for the upper ones.
module bench (
    input clock, reset, instruction_valid, instruction_first, tile_valid, tile_ground, tile_last, report_ready,
    input [6:0] instruction_code
);
    wire instruction_ready, tile_ready, report_valid, report_jumped, report_fell, report_last;
    wire [31:0] report_tile;
    spring_core dut (.*);
    (* probe = "dut.walker.valid" *) wire offered;
    (* probe = "dut.walker.last" *) wire offered_last;
    (* probe = "dut.walker.parked_q" *) wire parked;
    (* probe = "dut.walker.parked_last_q" *) wire parked_last;
    (* probe = "dut.walker.on_hull_q" *) wire on_hull;

    // The two tiles that the walker took most recently. A parked one is not walked on yet.
    reg [31:0] latest = 0, earlier = 0;
    reg latest_ends = 1, earlier_ends = 1;
    always @(posedge clock) begin
        if (offered && !parked) begin
            {earlier, earlier_ends} <= {latest, latest_ends};
            {latest, latest_ends} <= {latest_ends ? 32'd0 : latest + 32'd1, offered_last};
        end
        if (reset) latest_ends <= 1;
    end
    wire [31:0] walked = parked ? earlier : latest;

    always @* begin
        assert (on_hull == !(parked ? earlier_ends : latest_ends));
        assert (!on_hull || report_tile == walked);
        assert (!parked || {latest, latest_ends} == {earlier_ends ? 32'd0 : earlier + 32'd1, parked_last});
        index_is_exact: assert (!report_valid || report_tile == walked);
    end
endmodule
