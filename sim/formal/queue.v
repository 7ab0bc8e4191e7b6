// The UART's byte queue, under any writer and reader. One byte, chosen freely, is followed through it.
module bench (
    input clock, clear, write_valid, erase, erase_all, release_all, read_ready, follow,
    input [7:0] write_data
);
    localparam BYTES = 256;
    wire write_ready, full, erasable, read_valid;
    wire [7:0] read_data;
    wire [15:0] released;
    spring_board_fifo dut (.*);

    // The queue's own terms for erasing.
    always @* begin
        if (erase) assume (erasable && !erase_all && !release_all && !write_valid);
        if (erase_all) assume (!release_all && !write_valid);
    end

    wire written = write_valid && write_ready, read = read_valid && read_ready;
    // The bytes in the queue, those of them that are not released, and those in front of the followed one.
    reg [7:0] held = 0, pending = 0, ahead = 0, followed = 0;
    reg following = 0, was_written = 0, was_full = 0;
    wire [7:0] erased = erase_all ? pending : erase, kept = held - erased;
    always @(posedge clock) begin
        held <= kept + written - read;
        pending <= (release_all ? 8'd0 : pending - erased) + written;
        {was_written, was_full} <= {written, held == BYTES - 1 && !erase};
        if (following && read) {following, ahead} <= {ahead != 0, ahead - 8'd1};
        if (ahead >= kept) following <= 0;
        if (!following && written && follow) {following, ahead, followed} <= {1'b1, held - read, write_data};
        if (clear) {held, pending, following} <= 0;
    end

    holds #(8) out (clock, clear, read_valid, read_ready, read_data);
    always @* begin
        refuses_when_full: assert (write_ready ? held != BYTES - 1 : was_written || was_full);
        gives_only_what_is_released: assert (!read_valid || held != pending);
        keeps_each_byte_in_its_place: assert (!(following && ahead == 0 && read_valid) || read_data == followed);
    end

    (* probe = "dut.head_q" *) wire [15:0] head;
    (* probe = "dut.tail_q" *) wire [15:0] tail;
    (* probe = "dut.ram.words[{BYTES}]" *) wire [8*BYTES-1:0] bytes;
    wire [7:0] behind_last = head + held, first_pending = behind_last - pending, slot = head + ahead;
    always @* begin
        assert (head < BYTES && tail == behind_last && released == first_pending && pending <= held);
        if (following) assert (ahead < held && bytes[{slot, 3'b0}+:8] == followed);
        if (read_valid) assert (read_data == bytes[{head[7:0], 3'b0}+:8]);
    end
endmodule
