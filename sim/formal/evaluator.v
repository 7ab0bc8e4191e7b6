// The robot's evaluator against an interpreter of SpringScript, under any loads, stalls and resets.
module bench (input clock, reset, load, first, advance, input [6:0] code, input [8:0] sensors);
    localparam SLOTS = 15, LATENCY = 6;
    wire jump;
    spring_core_evaluator dut (.*);

    // The instructions since `first`, with the latest in the top slot.
    reg [7*SLOTS-1:0] script = 0;
    reg [SLOTS-1:0] used = 0;

    // {J, T} after one slot.
    function [1:0] execute(input [6:0] instruction, input is_used, input [8:0] ground, input [1:0] was);
        reg [1:0] operation;
        reg [3:0] source;
        reg target, x, y;
        reg [15:0] readable;
        begin
            {operation, source, target} = instruction;
            readable = {{5{was[0]}}, was, ground};
            {x, y} = {readable[source], target ? was[1] : was[0]};
            case (operation)
                0: y = x & y;
                1: y = x | y;
                default: y = !x;
            endcase
            execute = !is_used ? was : target ? {y, was[0]} : {was[1], y};
        end
    endfunction

    // The interpreter's run on this clock's sensors: {J, T} before each slot, and after the last.
    localparam RUN = 2 * SLOTS + 2;
    wire [RUN-1:0] run;
    assign run[1:0] = 0;
    for (genvar slot = 0; slot < SLOTS; slot = slot + 1)
        assign run[2*slot+2+:2] = execute(script[7*slot+:7], used[slot], sensors, run[2*slot+:2]);

    // The sensors and runs of the latest advances, and which of those came after the latest load.
    reg [9*LATENCY-1:0] seen = 0;
    reg [RUN*LATENCY-1:0] runs = 0;
    reg [LATENCY-1:0] fresh = 0;
    always @(posedge clock) begin
        if (advance) begin
            seen <= {seen[0+:9*LATENCY-9], sensors};
            runs <= {runs[0+:RUN*LATENCY-RUN], run};
            fresh <= {fresh[0+:LATENCY-1], 1'b1};
        end
        if (load) {script, used} <= {code, script[7+:7*SLOTS-7], 1'b1, first ? 14'b0 : used[1+:SLOTS-1]};
        if (reset) used <= 0;
        if (load || reset) fresh <= 0;
    end

    always @* jumps_as_the_script_says: assert (!fresh[LATENCY-1] || jump == runs[RUN*LATENCY-1]);

    (* probe = "dut.program_q" *) wire [7*SLOTS-1:0] stored;
    (* probe = "dut.stages[{STAGES}].sensors_before" *) wire [9*LATENCY-10:0] carried;
    (* probe = "dut.stages[{STAGES}].t_before" *) wire [LATENCY-2:0] t;
    (* probe = "dut.stages[{STAGES}].j_before" *) wire [LATENCY-2:0] j;
    for (genvar slot = 0; slot < SLOTS; slot = slot + 1)
        always @* begin
            assert (stored[7*slot+:7] == (used[slot] ? script[7*slot+:7] : 7'b0));
            if (used[slot]) assert (&used[SLOTS-1:slot]);
        end
    // A lemma for each slot that is still to come spares SAT from comparing whole runs.
    for (genvar stage = 0; stage < LATENCY - 1; stage = stage + 1) begin : stages
        wire [RUN-1:0] past = runs[RUN*stage+:RUN];
        wire [8:0] ground = seen[9*stage+:9];
        always @* begin
            assert (carried[9*stage+:9] == ground);
            if (fresh[stage]) assert ({j[stage], t[stage]} == past[6*stage+:2]);
        end
        for (genvar slot = 3 * stage; slot < SLOTS; slot = slot + 1)
            always @*
                if (fresh[stage]) begin
                    assert (past[2*slot+2+:2] == execute(script[7*slot+:7], used[slot], ground, past[2*slot+:2]));
                    assert (used[slot] || past[2*slot+:2] == 0);
                end
    end
endmodule
