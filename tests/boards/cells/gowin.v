// Gowin's block RAMs, which Yosys does not model, in the modes that `synth_gowin` uses.

`define DUAL_PORT(NAME, BITS) \
module NAME #( \
    parameter BIT_WIDTH_0 = 1, BIT_WIDTH_1 = 1, WRITE_MODE0 = 0, WRITE_MODE1 = 0, \
    parameter READ_MODE0 = 0, READ_MODE1 = 0, BLK_SEL_0 = 0, BLK_SEL_1 = 0, RESET_MODE = "", \
    parameter [32*BITS-1:0] `ROWS(INIT_RAM_, = 0) \
) ( \
    input CLKA, CLKB, CEA, CEB, OCEA, OCEB, WREA, WREB, RESETA, RESETB, \
    input [2:0] BLKSELA, BLKSELB, \
    input [13:0] ADA, ADB, \
    input [2*BITS-1:0] DIA, DIB, \
    output [2*BITS-1:0] DOA, DOB \
); \
    initial if (READ_MODE0 || READ_MODE1) $fatal(1, "output registers are not modelled"); \
    block_ram #( \
        .BYTE(BITS), .WIDTH_A(BIT_WIDTH_0), .WIDTH_B(BIT_WIDTH_1), \
        .MODE_A(WRITE_MODE0), .MODE_B(WRITE_MODE1), .INIT({`ROWS(INIT_RAM_, )}) \
    ) ram ( \
        .clock(CLKA), .enable_a(CEA), .enable_b(CEB), .write_a(WREA), .write_b(WREB), \
        .reset_a(RESETA), .reset_b(RESETB), .address_a(ADA), .address_b(ADB), \
        .in_a(DIA), .in_b(DIB), .out_a(DOA), .out_b(DOB) \
    ); \
endmodule

`define SIMPLE_DUAL_PORT(NAME, BITS) \
module NAME #( \
    parameter BIT_WIDTH_0 = 1, BIT_WIDTH_1 = 1, READ_MODE = 0, BLK_SEL_0 = 0, BLK_SEL_1 = 0, \
    parameter RESET_MODE = "", \
    parameter [32*BITS-1:0] `ROWS(INIT_RAM_, = 0) \
) ( \
    input CLKA, CLKB, CEA, CEB, OCE, RESETA, RESETB, \
    input [2:0] BLKSELA, BLKSELB, \
    input [13:0] ADA, ADB, \
    input [4*BITS-1:0] DI, \
    output [4*BITS-1:0] DO \
); \
    initial if (READ_MODE) $fatal(1, "output registers are not modelled"); \
    block_ram #( \
        .BYTE(BITS), .WIDTH_A(BIT_WIDTH_0), .WIDTH_B(BIT_WIDTH_1), .INIT({`ROWS(INIT_RAM_, )}) \
    ) ram ( \
        .clock(CLKA), .enable_a(CEA), .enable_b(CEB), .write_a(1'b1), .write_b(1'b0), \
        .reset_a(1'b0), .reset_b(RESETB), .address_a(ADA), .address_b(ADB), \
        .in_a(DI), .in_b(36'b0), .out_a(), .out_b(DO) \
    ); \
endmodule

`define SINGLE_PORT(NAME, BITS) \
module NAME #( \
    parameter BIT_WIDTH = 1, WRITE_MODE = 0, READ_MODE = 0, BLK_SEL = 0, RESET_MODE = "", \
    parameter [32*BITS-1:0] `ROWS(INIT_RAM_, = 0) \
) ( \
    input CLK, CE, OCE, WRE, RESET, \
    input [2:0] BLKSEL, \
    input [13:0] AD, \
    input [4*BITS-1:0] DI, \
    output [4*BITS-1:0] DO \
); \
    initial if (READ_MODE) $fatal(1, "output registers are not modelled"); \
    block_ram #( \
        .BYTE(BITS), .WIDTH_A(BIT_WIDTH), .MODE_A(WRITE_MODE), .INIT({`ROWS(INIT_RAM_, )}) \
    ) ram ( \
        .clock(CLK), .enable_a(CE), .enable_b(1'b0), .write_a(WRE), .write_b(1'b0), \
        .reset_a(RESET), .reset_b(1'b0), .address_a(AD), .address_b(14'b0), \
        .in_a(DI), .in_b(36'b0), .out_a(DO), .out_b() \
    ); \
endmodule

`SINGLE_PORT(SP, 8)
`SINGLE_PORT(SPX9, 9)
`DUAL_PORT(DPB, 8)
`DUAL_PORT(DPX9B, 9)
`SIMPLE_DUAL_PORT(SDPB, 8)
`SIMPLE_DUAL_PORT(SDPX9B, 9)
