// The UART's byte queue, under any writer and reader. One byte, chosen freely, is followed through it.
module bench (input clock, clear, write_valid, read_ready, follow, input [7:0] write_data);
    localparam BYTES = 256;
    wire write_ready, read_valid;
    wire [7:0] read_data;
    spring_board_fifo dut (.*);

    wire written = write_valid && write_ready, read = read_valid && read_ready;
    // The bytes in the queue, and those in front of the followed one.
    reg [7:0] held = 0, ahead = 0, followed = 0;
    reg following = 0;
    always @(posedge clock) begin
        held <= held + written - read;
        if (following && read) {following, ahead} <= {ahead != 0, ahead - 8'd1};
        if (!following && written && follow) {following, ahead, followed} <= {1'b1, held - read, write_data};
        if (clear) {held, following} <= 0;
    end

    holds #(8) out (clock, clear, read_valid, read_ready, read_data);
    always @* begin
        refuses_only_when_full: assert (write_ready == (held != BYTES - 1));
        gives_nothing_when_empty: assert (!read_valid || held != 0);
        keeps_each_byte_in_its_place: assert (!(following && ahead == 0 && read_valid) || read_data == followed);
    end

    (* probe = "dut.head.q" *) wire [15:0] head;
    (* probe = "dut.tail.q" *) wire [15:0] tail;
    (* probe = "dut.ram.words[{BYTES}]" *) wire [8*BYTES-1:0] bytes;
    wire [7:0] behind_last = head + held, slot = head + ahead;
    always @* begin
        assert (head < BYTES && tail == behind_last);
        if (following) assert (ahead < held && bytes[{slot, 3'b0}+:8] == followed);
        if (read_valid) assert (read_data == bytes[{head[7:0], 3'b0}+:8]);
    end
endmodule
