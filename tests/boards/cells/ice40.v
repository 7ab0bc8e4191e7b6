// iCE40 cells that Yosys does not model, or models too kindly.

// It makes the clock that its settings ask for.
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
    localparam real MHZ = 1.0 * `OSCILLATOR_MHZ * (DIVF + 1) / (DIVR + 1) / (1 << DIVQ);
    always #(500000.0 / MHZ) PLLOUTCORE = !PLLOUTCORE;
    assign PLLOUTGLOBAL = PLLOUTCORE;
    initial #1000000 LOCK = 1;
endmodule

// Yosys's model, which gives the old word in a collision, with rubbish in its place.
module SB_RAM40_4K #(
    parameter WRITE_MODE = 0, READ_MODE = 0,
    parameter [255:0] `SIXTEEN(INIT_, = 0)
) (
    input RCLK, RCLKE, RE, WCLK, WCLKE, WE,
    input [10:0] RADDR, WADDR,
    input [15:0] MASK, WDATA,
    output [15:0] RDATA
);
    wire [15:0] word;
    YOSYS_SB_RAM40_4K #(
        .WRITE_MODE(WRITE_MODE), .READ_MODE(READ_MODE),
        .INIT_0(INIT_0), .INIT_1(INIT_1), .INIT_2(INIT_2), .INIT_3(INIT_3),
        .INIT_4(INIT_4), .INIT_5(INIT_5), .INIT_6(INIT_6), .INIT_7(INIT_7),
        .INIT_8(INIT_8), .INIT_9(INIT_9), .INIT_A(INIT_A), .INIT_B(INIT_B),
        .INIT_C(INIT_C), .INIT_D(INIT_D), .INIT_E(INIT_E), .INIT_F(INIT_F)
    ) ram (.RDATA(word), .*);

    localparam [10:0] ADDRESS_BITS = (256 << (READ_MODE < WRITE_MODE ? READ_MODE : WRITE_MODE)) - 1;
    wire writes = WE && WCLKE && (WRITE_MODE != 0 || MASK != 16'hffff);
    reg [15:0] rubbish = 0;
    always @(posedge RCLK)
        if (RE && RCLKE) rubbish <= writes && ((RADDR ^ WADDR) & ADDRESS_BITS) == 0 ? $random : 0;
    assign RDATA = word ^ rubbish;
endmodule
