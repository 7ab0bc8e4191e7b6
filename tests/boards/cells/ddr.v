// The ECP5's delay line and DDR registers, as far as the network port uses them.
`timescale 1ns / 1ps

module DELAYG #(parameter DEL_MODE = "", DEL_VALUE = 0) (input A, output reg Z = 0);
    always @(A) Z <= #(0.025 * DEL_VALUE) A;
endmodule

// Q0 is the sample of a rising edge, and Q1 that of the falling edge after it.
module IDDRX1F (input SCLK, RST, D, output reg Q0 = 0, output reg Q1 = 0);
    reg rising = 0, falling = 0;
    always @(posedge SCLK) {Q1, Q0, rising} <= {falling, rising, D};
    always @(negedge SCLK) falling <= D;
endmodule

module ODDRX1F (input SCLK, RST, D0, D1, output reg Q = 0);
    reg second = 0;
    always @(SCLK) if (SCLK) {second, Q} <= {D1, D0}; else Q <= second;
endmodule
