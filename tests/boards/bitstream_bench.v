// Sends +line=TEXT to an unpacked iCEBreaker bitstream at 3 Mbaud and prints the reply.
`timescale 1ps / 1ps

// Yosys has no model of the PLL. This one makes the clock that its settings ask for from 12 MHz.
module SB_PLL40_PAD #(
    parameter FEEDBACK_PATH = "", DELAY_ADJUSTMENT_MODE_FEEDBACK = "", DELAY_ADJUSTMENT_MODE_RELATIVE = "",
    parameter PLLOUT_SELECT = "", SHIFTREG_DIV_MODE = 0, FDA_FEEDBACK = 0, FDA_RELATIVE = 0,
    parameter DIVR = 0, DIVF = 0, DIVQ = 0, FILTER_RANGE = 0, ENABLE_ICEGATE = 0, TEST_MODE = 0
) (
    input PACKAGEPIN, EXTFEEDBACK, BYPASS, RESETB, LATCHINPUTVALUE, SDI, SCLK,
    input [7:0] DYNAMICDELAY,
    output reg PLLOUTCORE = 0,
    output reg LOCK = 0,
    output PLLOUTGLOBAL, SDO
);
    localparam real MHZ = 12.0 * (DIVF + 1) / (DIVR + 1) / (1 << DIVQ);
    always #(500000.0 / MHZ) PLLOUTCORE = !PLLOUTCORE;
    assign PLLOUTGLOBAL = PLLOUTCORE;
    initial #1000000 LOCK = 1;
endmodule

module bench;
    localparam BIT = 333333, MICROSECOND = 1000000;
    reg rx = 1;
    wire tx;
    chip chip (.rx(rx), .tx(tx), .button(1'b1));

    task send(input [7:0] symbol);
        reg [9:0] frame;
        begin
            frame = {1'b1, symbol, 1'b0};
            repeat (10) begin
                {frame, rx} = {1'b0, frame};
                #BIT;
            end
        end
    endtask

    reg [8*81-1:0] line;
    initial begin
        if (!$value$plusargs("line=%s", line)) $fatal(1, "no +line");
        #(100 * MICROSECOND);
        for (integer place = 80; place >= 0; place = place - 1)
            if (line[8*place+:8]) send(line[8*place+:8]);
        send("\n");
        #(1000 * MICROSECOND) $fatal(1, "no reply");
    end

    reg [7:0] heard;
    initial begin
        #1 if (tx !== 1) $fatal(1, "tx does not idle high from configuration on");
        forever begin
            @(negedge tx) #(BIT / 2);
            repeat (8) #BIT heard = {tx, heard[7:1]};
            $write("%c", heard);
            if (heard == "\n") $finish(0);
        end
    end
endmodule
