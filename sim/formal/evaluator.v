// The robot's evaluator against an interpreter of SpringScript, under any loads, stalls and resets.
module bench (input clock, reset, load, first, advance, input [6:0] code, input [8:0] sensors);
    localparam SLOTS = 15, LATENCY = 6;
    wire jump;
    spring_core_evaluator dut (.*);

    // The instructions since `first`, with the latest in the top slot.
    reg [7*SLOTS-1:0] script = 0;
    reg [SLOTS-1:0] used = 0;
    // What the sensors read on the latest advances, and which of those came after the latest load.
    reg [9*LATENCY-1:0] seen = 0;
    reg [LATENCY-1:0] fresh = 0;
    always @(posedge clock) begin
        if (advance) {seen, fresh} <= {seen[0+:9*LATENCY-9], sensors, fresh[0+:LATENCY-1], 1'b1};
        if (load) {script, used} <= {code, script[7+:7*SLOTS-7], 1'b1, first ? 14'b0 : used[1+:SLOTS-1]};
        if (reset) used <= 0;
        if (load || reset) fresh <= 0;
    end

    // {J, T} after the first `slots` slots.
    function [1:0] interpret(input integer slots, input [8:0] ground);
        integer slot;
        reg [1:0] operation;
        reg [3:0] source;
        reg target;
        reg [15:0] readable;
        begin
            interpret = 0;
            for (slot = 0; slot < slots; slot = slot + 1) begin
                {operation, source, target} = script[7*slot+:7];
                readable = {{5{interpret[0]}}, interpret, ground};
                if (used[slot])
                    case (operation)
                        0: interpret[target] = readable[source] & interpret[target];
                        1: interpret[target] = readable[source] | interpret[target];
                        default: interpret[target] = !readable[source];
                    endcase
            end
        end
    endfunction

    wire [1:0] answer = interpret(SLOTS, seen[9*LATENCY-1-:9]);
    always @* jumps_as_the_script_says: assert (!fresh[LATENCY-1] || jump == answer[1]);

    (* probe = "dut.program_{SLOTS}.q" *) wire [7*SLOTS-1:0] stored;
    (* probe = "dut.stages_{STAGES}.sensors_before" *) wire [9*LATENCY-10:0] carried;
    (* probe = "dut.stages_{STAGES}.t_before" *) wire [LATENCY-2:0] t;
    (* probe = "dut.stages_{STAGES}.j_before" *) wire [LATENCY-2:0] j;
    for (genvar slot = 0; slot < SLOTS; slot = slot + 1)
        always @* begin
            assert (stored[7*slot+:7] == (used[slot] ? script[7*slot+:7] : 7'b0));
            if (used[slot]) assert (&used[SLOTS-1:slot]);
        end
    for (genvar stage = 0; stage < LATENCY - 1; stage = stage + 1)
        always @* begin
            assert (carried[9*stage+:9] == seen[9*stage+:9]);
            if (fresh[stage]) assert ({j[stage], t[stage]} == interpret(3 * stage, seen[9*stage+:9]));
        end
endmodule
