// Types +line=TEXT at a chip's serial port, and prints the reply.
// BAUD and OSCILLATOR_MHZ are macros.
`timescale 1ps / 1ps

module bench;
    localparam real MICROSECOND = 1.0e6, BIT = 1.0e12 / `BAUD;
    reg clk = 0, rx = 1;
    wire tx;
    always #(MICROSECOND / `OSCILLATOR_MHZ / 2) clk = !clk;
    blinken chip (.clk(clk), .rx(rx), .tx(tx), .button(1'b1));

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
            if (line[8*place+:8] != 0) send(line[8*place+:8]);
        send("\n");
        #(1000 * MICROSECOND);
        repeat (2000) #BIT;
        $fatal(1, "no reply");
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
