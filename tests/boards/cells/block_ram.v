// What the families' block RAMs share. A word that one port reads while the other writes it is rubbish.
`timescale 1ps / 1ps

// Lists of numbered names, the highest first, each with the suffix S.
`define SIXTEEN(P, S) P``F S, P``E S, P``D S, P``C S, P``B S, P``A S, P``9 S, P``8 S, \
    P``7 S, P``6 S, P``5 S, P``4 S, P``3 S, P``2 S, P``1 S, P``0 S
`define ROWS(P, S) `SIXTEEN(P``3, S), `SIXTEEN(P``2, S), `SIXTEEN(P``1, S), `SIXTEEN(P``0, S)

// 2,048 bytes of 8 or 9 bits, with both ports on one clock.
//
// An address counts bits, eight to a byte. On a port of several bytes, its low bits enable their
// writes. In INIT, each pair of bytes takes PAIR bits. While a port writes, its own output holds
// (mode 0), or shows the new word (1) or the old one (2).
module block_ram #(
    parameter BYTE = 9, PAIR = 2 * BYTE, WIDTH_A = 1, WIDTH_B = 1, MODE_A = 0, MODE_B = 0,
    parameter [1024*PAIR-1:0] INIT = 0
) (
    input clock, enable_a, enable_b, write_a, write_b, reset_a, reset_b,
    input [13:0] address_a, address_b,
    input [35:0] in_a, in_b,
    output reg [35:0] out_a = 0,
    output reg [35:0] out_b = 0
);
    reg [BYTE-1:0] bytes[0:2047];
    initial begin : fill
        // A wide constant that begins with a word of zeros overruns its buffer in Verilator 5.006.
        reg [1024*PAIR:0] pairs;
        pairs = {1'b1, INIT};
        for (integer i = 0; i < 2048; i = i + 1) bytes[i] = pairs[i/2*PAIR+i%2*BYTE+:BYTE];
    end

    // The addresses that one word covers.
    function automatic integer span(input integer width);
        span = width < 8 ? width : width / BYTE * 8;
    endfunction

    function automatic [35:0] read(input integer width, input [13:0] address);
        integer first, i;
        begin
            first = address & -span(width);
            read = 0;
            for (i = 0; 8 * i < span(width); i = i + 1) read[i*BYTE+:BYTE] = bytes[first/8+i];
            if (width < 8) read = read >> first % 8 & (1 << width) - 1;
        end
    endfunction

    // Returns whether any bit was written.
    function automatic write(input integer width, input [13:0] address, input [35:0] word);
        integer first, i;
        begin
            first = address & -span(width);
            write = 0;
            for (i = 0; i < width; i = i + 1)
                if (width <= BYTE || address[i/BYTE]) begin
                    bytes[first/8+i/BYTE][first%8+i%BYTE] = word[i];
                    write = 1;
                end
        end
    endfunction

    wire collide = ((address_a ^ address_b) & -span(WIDTH_A) & -span(WIDTH_B)) == 0;
    reg [35:0] word_a, word_b;
    reg wrote_a, wrote_b;
    always @(posedge clock) begin
        word_a = read(WIDTH_A, address_a);
        word_b = read(WIDTH_B, address_b);
        {wrote_a, wrote_b} = 0;
        if (enable_a && write_a) wrote_a = write(WIDTH_A, address_a, in_a);
        if (enable_b && write_b) wrote_b = write(WIDTH_B, address_b, in_b);
        if (MODE_A == 1) word_a = read(WIDTH_A, address_a);
        if (MODE_B == 1) word_b = read(WIDTH_B, address_b);
        if (collide && wrote_b) word_a = {$random, $random};
        if (collide && wrote_a) word_b = {$random, $random};
        if (enable_a && (!write_a || MODE_A != 0)) out_a <= word_a;
        if (enable_b && (!write_b || MODE_B != 0)) out_b <= word_b;
        if (reset_a) out_a <= 0;
        if (reset_b) out_b <= 0;
    end
endmodule
