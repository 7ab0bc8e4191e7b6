// The six stacks in a ring's one RAM are each a stack, whatever the others do. The bench follows
// any one place of any one of them. What it assumes of pushes and pops is `ring_depth`'s claim.
module bench (
    input clock, clear, push, pop,
    input [`DIGITS**3-1:0] pushed,
    input [2:0] any_slot,
    input [8:0] any_level
);
    `include "grid.vh"
    wire [GRID-1:0] top;
    wire [8:0] depth_5;
    sudoku_core_stacks dut (
        .clock(clock), .clear_4(clear), .push_5(push), .pop_5(pop), .pushed_5(pushed),
        .top_4(top), .depth_5(depth_5)
    );
    (* probe = "dut.depths_q" *) wire [6*9-1:0] depths;
    (* probe = "dut.base_2_q" *) wire [10:0] base;
    (* probe = "dut.ram.words[{RING_ENTRIES}]" *) wire [(6*CELLS+1)*GRID-1:0] words;

    // Slots are numbered as their stacks are, and `turn` is the one in stage 2.
    reg [2:0] turn = 0, slot = 0, warm = 0;
    reg [8:0] level = 0;
    reg cleared = 0;
    reg [GRID-1:0] expected = 0;
    wire [2:0] stage = (turn + 4'd8 - slot) % 6;
    wire [8:0] depth = depths[stage*9+:9];
    always @(posedge clock) begin
        turn <= turn == 5 ? 0 : turn + 1;
        {warm, cleared} <= {warm[1:0], 1'b1, clear};
        if (warm == 0) {slot, level} <= {any_slot, any_level};
        if (stage == 5 && push && depth_5 + 1 == level) expected <= pushed;
    end

    reg [GRID-1:0] stored;
    integer s, n;
    always @* begin
        stored = 0;
        for (s = 0; s < 6; s = s + 1)
            for (n = 1; n <= CELLS; n = n + 1)
                if (slot == s && level == n) stored = words[(s*CELLS+n)*GRID+:GRID];
    end

    always @* begin
        assume (any_slot < 6 && !(push && depth_5 >= CELLS) && !(pop && depth_5 == 0));
        assume (!push || warm[2] && !cleared);
        assert (turn < 6 && slot < 6 && base == turn * CELLS && (warm[2] || depths == 0));
        for (s = 0; s < 6; s = s + 1) assert (depths[s*9+:9] <= CELLS);
        if (level != 0 && level <= depth) assert (stored == expected);
        top_is_what_its_slot_saved: assert (stage != 4 || level == 0 || level != depth || top == expected);
    end
endmodule
