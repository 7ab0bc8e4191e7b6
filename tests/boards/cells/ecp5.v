// Our own models of ECP5 cells, in the modes that `synth_ecp5` and `blinken build` use.

`define FOURTEEN(P) P``13, P``12, P``11, P``10, P``9, P``8, P``7, P``6, P``5, P``4, P``3, P``2, P``1, P``0
`define EIGHTEEN(P) P``17, P``16, P``15, P``14, `FOURTEEN(P)

// One expression keeps Verilator's C++ small, where Yosys's model has a tree of multiplexers.
module LUT4 #(parameter [15:0] INIT = 0) (input A, B, C, D, output Z);
    assign Z = INIT[{D, C, B, A}];
endmodule

// It makes the clocks that its settings ask for, with CLKOP fed back.
module EHXPLLL #(
    parameter CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 1, CLKOS_DIV = 1,
    parameter CLKOP_CPHASE = 0, CLKOP_FPHASE = 0, CLKOP_ENABLE = "", OUTDIVIDER_MUXA = "",
    parameter CLKOS_CPHASE = 0, CLKOS_FPHASE = 0, CLKOS_ENABLE = "", OUTDIVIDER_MUXB = "",
    parameter FEEDBK_PATH = "", PLLRST_ENA = "", INTFB_WAKE = "", STDBY_ENABLE = "", DPHASE_SOURCE = ""
) (
    input CLKI, CLKFB, RST, STDBY, PHASESEL0, PHASESEL1, PHASEDIR, PHASESTEP, PHASELOADREG,
    input PLLWAKESYNC, ENCLKOP,
    output reg CLKOP = 0,
    output reg CLKOS = 0,
    output reg LOCK = 0
);
    localparam real MHZ = 1.0 * `OSCILLATOR_MHZ * CLKFB_DIV / CLKI_DIV;
    always #(500000.0 / MHZ) CLKOP = !CLKOP;
    if (CLKOS_ENABLE == "ENABLED") always #(500000.0 / MHZ / CLKOP_DIV * CLKOS_DIV) CLKOS = !CLKOS;
    initial #1000000 LOCK = 1;
endmodule

// With 36 bits, port A only writes and port B only reads, and each borrows the other's data pins.
module DP16KD #(
    parameter DATA_WIDTH_A = 18, DATA_WIDTH_B = 18, WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL",
    parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG", CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter RESETMODE = "", ASYNC_RESET_RELEASE = "", CSDECODE_A = "", CSDECODE_B = "", GSR = "",
    parameter [319:0] `ROWS(INITVAL_, = 0)
) (
    input CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0, `FOURTEEN(ADA), `EIGHTEEN(DIA),
    input CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0, `FOURTEEN(ADB), `EIGHTEEN(DIB),
    output `EIGHTEEN(DOA), `EIGHTEEN(DOB)
);
    initial
        if (REGMODE_A != "NOREG" || REGMODE_B != "NOREG" || CLKAMUX != "CLKA" || CLKBMUX != "CLKB")
            $fatal(1, "output registers and inverted clocks are not modelled");

    wire [35:0] out_a, out_b;
    block_ram #(
        .PAIR(20), .WIDTH_A(DATA_WIDTH_A), .WIDTH_B(DATA_WIDTH_B), .INIT({`ROWS(INITVAL_, )}),
        .MODE_A(WRITEMODE_A == "NORMAL" ? 0 : WRITEMODE_A == "WRITETHROUGH" ? 1 : 2),
        .MODE_B(WRITEMODE_B == "NORMAL" ? 0 : WRITEMODE_B == "WRITETHROUGH" ? 1 : 2)
    ) ram (
        .clock(CLKA), .enable_a(CEA), .enable_b(CEB), .write_a(WEA), .write_b(WEB),
        .reset_a(RSTA), .reset_b(RSTB), .address_a({`FOURTEEN(ADA)}), .address_b({`FOURTEEN(ADB)}),
        .in_a({`EIGHTEEN(DIB), `EIGHTEEN(DIA)}), .in_b({18'b0, `EIGHTEEN(DIB)}), .out_a, .out_b
    );
    assign {`EIGHTEEN(DOB), `EIGHTEEN(DOA)} = DATA_WIDTH_B == 36 ? out_b : {out_b[17:0], out_a[17:0]};
endmodule
