// The queue between two clocks, under any writer and reader and any order of the clocks' edges.
// The file that includes this one names the module, QUEUE, and its number of SLOTS.
module bench (
    input write_clock, filling_write, filling_finish, read_clock, start,
    input [10:0] filling_offset,
    input [7:0] filling_data,
    input [1:0] filling_kind
);
    wire filling_vacant, waiting, valid, last;
    wire [1:0] kind;
    wire [7:0] data;
    `QUEUE dut (.*);

    localparam BITS = $clog2(`SLOTS);
    reg [BITS:0] finished = 0, read = 0;
    always @(posedge write_clock) finished <= finished + (filling_finish && filling_vacant);
    always @(posedge read_clock) read <= read + last;
    wire [BITS:0] held = finished - read;

    (* probe = "dut.writer.write" *) wire write;
    (* probe = "dut.writer.address" *) wire [14:0] write_address;
    (* probe = "dut.reader.address" *) wire [14:0] read_address;
    (* probe = "dut.writer.pointer.coded_q" *) wire [3:0] written_code;
    (* probe = "dut.writer.pointer.code" *) wire [3:0] next_written_code;
    (* probe = "dut.reader.pointer.coded_q" *) wire [3:0] read_code;
    (* probe = "dut.reader.pointer.code" *) wire [3:0] next_read_code;
    function [BITS:0] count(input [3:0] code);
        count = code ^ code >> 1 ^ code >> 2 ^ code >> 3;
    endfunction
    // The frames that the reader has been told of and has not read, and how far the written slot is past the read one.
    wire [BITS:0] told = count(written_code) - read;
    wire [BITS-1:0] lead = write_address[11+:BITS] - read[BITS-1:0];
    wire [3:0] write_step = written_code ^ next_written_code, read_step = read_code ^ next_read_code;
    always @* begin
        holds_no_more_than_its_slots: assert (held + filling_vacant <= `SLOTS);
        writes_only_the_first_free_slot: assert (!write || lead == told);
        reads_only_the_oldest_finished_slot:
            assert (!(waiting || valid) || told != 0 && read_address[11+:BITS] == read[BITS-1:0]);
        // So a sample that is taken during a change is one that some order of edges gives.
        a_count_crosses_a_bit_at_a_time:
            assert ((write_step & write_step - 4'd1) == 0 && (read_step & read_step - 4'd1) == 0);
    end

    (* probe = "dut.writer.pointer.passed_q" *) wire [3:0] writer_passed;
    (* probe = "dut.writer.pointer.sampled_q" *) wire [3:0] writer_sampled;
    (* probe = "dut.writer.pointer.settled_q" *) wire [3:0] writer_settled;
    (* probe = "dut.writer.pointer.owning_q" *) wire writer_owns;
    (* probe = "dut.writer.finishing_q" *) wire finishing;
    (* probe = "dut.reader.pointer.passed_q" *) wire [3:0] reader_passed;
    (* probe = "dut.reader.pointer.sampled_q" *) wire [3:0] reader_sampled;
    (* probe = "dut.reader.pointer.settled_q" *) wire [3:0] reader_settled;
    (* probe = "dut.reader.pointer.owning_q" *) wire reader_owns;
    (* probe = "dut.reader.owned_q" *) wire [2:0] owned;
    (* probe = "dut.reader.reading_q" *) wire [5:0] reading;
    // Each count, by how far it is past the oldest: what the writer knows of the reader's.
    wire [BITS:0] oldest = count(writer_settled);
    wire [BITS:0] a = count(writer_sampled) - oldest, b = count(read_code) - oldest, c = read - oldest;
    wire [BITS:0] d = count(reader_settled) - oldest, e = count(reader_sampled) - oldest;
    wire [BITS:0] f = count(written_code) - oldest, g = writer_passed - oldest;
    wire [BITS:0] passed = finished - finishing;
    wire [3:0] all = writer_passed | writer_sampled | writer_settled | written_code
        | reader_passed | reader_sampled | reader_settled | read_code;
    always @* begin
        assert (all < 2 * `SLOTS && reader_passed == read && passed == writer_passed);
        assert (a <= b && b <= c && c <= d && d <= e && e <= f && f <= g && g <= `SLOTS);
        assert (c - b <= 1 && g - f <= 1);
        if (writer_owns) assert (g < `SLOTS);
        if (write) assert (f < `SLOTS);
        if (finishing) assert (writer_owns);
        if (reader_owns) assert (c < d);
        if (owned || waiting || reading || last) assert (reader_owns);
    end
endmodule
