// Writes a word of one family's block RAM, and prints what a read gives afterwards and during a write.
`timescale 1ps / 1ps

module bench;
    reg clock = 0, write = 1;
    reg [15:0] in = 16'h1234;
    wire [15:0] out;
`ifdef ice40
    SB_RAM40_4K ram (
        .RCLK(clock), .RCLKE(1'b1), .RE(1'b1), .RADDR(11'd5), .RDATA(out),
        .WCLK(clock), .WCLKE(1'b1), .WE(write), .WADDR(11'd5), .WDATA(in), .MASK(16'b0)
    );
`elsif gowin
    DPB #(.BIT_WIDTH_0(16), .BIT_WIDTH_1(16)) ram (
        .CLKA(clock), .CEA(1'b1), .WREA(write), .RESETA(1'b0), .ADA(14'h53), .DIA(in),
        .CLKB(clock), .CEB(1'b1), .WREB(1'b0), .RESETB(1'b0), .ADB(14'h50), .DOB(out)
    );
`else
    `define PINS(N) .ADA``N(N < 2), .ADB``N(1'b0), .DIA``N(in[N]), .DOB``N(out[N])
    DP16KD ram (
        .CLKA(clock), .CEA(1'b1), .WEA(write), .RSTA(1'b0), .DIA14(in[14]), .DIA15(in[15]),
        .CLKB(clock), .CEB(1'b1), .WEB(1'b0), .RSTB(1'b0), .DOB14(out[14]), .DOB15(out[15]),
        `PINS(0), `PINS(1), `PINS(2), `PINS(3), `PINS(4), `PINS(5), `PINS(6),
        `PINS(7), `PINS(8), `PINS(9), `PINS(10), `PINS(11), `PINS(12), `PINS(13)
    );
`endif

    task tick(input writes, input [15:0] word);
        begin
            {write, in} = {writes, word};
            #1 clock = 1;
            #1 clock = 0;
        end
    endtask

    initial begin
        tick(1, 16'h1234);
        tick(0, 16'h0000);
        $display("%h", out);
        tick(1, 16'h5678);
        $display("%h", out);
        tick(0, 16'h0000);
        $display("%h", out);
    end
endmodule
