// spring_core: the SpringScript robot
// Emitted by blinken from its rust-hdl description (MIT licence). Do not edit.
//
// A beat crosses a stream on a rising edge where valid and ready are both high. Once valid is high,
// it and the data hold until then. No output depends combinationally on an input.
//
// in         clock
// in         reset               synchronous, active high; empties the program
//
// The program: up to 15 beats, first instruction first
// in         instruction_valid
// out        instruction_ready   high while no tile is in the pipeline
// in  [6:0]  instruction_code    [6:5] AND, OR, NOT, NOT; [4:1] A to I, T, J, then T; [0] to T, to J
// in         instruction_first   forgets the program before; the empty program is the single code 0
//
// Hulls: a beat for each tile, with no gap needed between hulls
// in         tile_valid
// out        tile_ready          high except while a report is stalled
// in         tile_ground
// in         tile_last           the hull's last tile
//
// Reports: a beat for each take-off, and for the fall or the survival, 16 clocks after its tile
// out        report_valid
// in         report_ready
// out [31:0] report_tile         the tile's index in its hull, from 0
// out        report_jumped
// out        report_fell
// out        report_last         the hull's last report; without report_fell the robot has survived

/* verilator lint_off WIDTH */ // rust-hdl writes every literal 32 bits wide; Rust has checked the real widths
/* verilator lint_off UNUSED */ // a block keeps all its ports and enum values, also where its parent needs only some
/* verilator lint_off UNOPTFLAT */ // one always block may feed a child and read it back; no signal depends on itself
/* verilator lint_off DECLFILENAME */ // one file holds all modules
/* verilator lint_off VARHIDDEN */ // an instance may share its name with a port inside it

module spring_core (
    clock, reset, instruction_valid, instruction_ready, instruction_code, instruction_first,
    tile_valid, tile_ready, tile_ground, tile_last, report_valid, report_ready, report_tile,
    report_jumped, report_fell, report_last
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire instruction_valid;
    output reg instruction_ready;
    input wire [6:0] instruction_code;
    input wire instruction_first;
    input wire tile_valid;
    output reg tile_ready;
    input wire tile_ground;
    input wire tile_last;
    output reg report_valid;
    input wire report_ready;
    output reg [31:0] report_tile;
    output reg report_jumped;
    output reg report_fell;
    output reg report_last;

    // Stub signals
    wire lookahead_valid;
    wire lookahead_ground;
    wire lookahead_last;
    wire [8:0] lookahead_sensors;
    wire lookahead_occupied;
    reg evaluator_load;
    wire evaluator_jump;
    reg walker_valid;
    wire walker_ready;
    reg walker_ground;
    reg walker_last;
    wire walker_report_valid;
    wire [31:0] walker_report_tile;
    wire walker_report_jumped;
    wire walker_report_fell;
    wire walker_report_last;
    reg [5:0] deciding_d;
    wire [5:0] deciding_q;
    reg [5:0] deciding_ground_d;
    wire [5:0] deciding_ground_q;
    reg [5:0] deciding_last_d;
    wire [5:0] deciding_last_q;

    // Local signals
    reg idle;

    // Sub module instances
    spring_core_lookahead lookahead(
        .clock(clock),
        .reset(reset),
        .advance(walker_ready),
        .offer_valid(tile_valid),
        .offer_ground(tile_ground),
        .offer_last(tile_last),
        .valid(lookahead_valid),
        .ground(lookahead_ground),
        .last(lookahead_last),
        .sensors(lookahead_sensors),
        .occupied(lookahead_occupied)
    );
    spring_core_evaluator evaluator(
        .clock(clock),
        .reset(reset),
        .load(evaluator_load),
        .first(instruction_first),
        .code(instruction_code),
        .advance(walker_ready),
        .sensors(lookahead_sensors),
        .jump(evaluator_jump)
    );
    spring_core_walker walker(
        .clock(clock),
        .reset(reset),
        .valid(walker_valid),
        .ready(walker_ready),
        .ground(walker_ground),
        .last(walker_last),
        .jump(evaluator_jump),
        .report_valid(walker_report_valid),
        .report_ready(report_ready),
        .report_tile(walker_report_tile),
        .report_jumped(walker_report_jumped),
        .report_fell(walker_report_fell),
        .report_last(walker_report_last)
    );
    spring_core_register_7 deciding(
        .d(deciding_d),
        .q(deciding_q),
        .clock(clock)
    );
    spring_core_register_7 deciding_ground(
        .d(deciding_ground_d),
        .q(deciding_ground_q),
        .clock(clock)
    );
    spring_core_register_7 deciding_last(
        .d(deciding_last_d),
        .q(deciding_last_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        deciding_d = deciding_q;
        deciding_ground_d = deciding_ground_q;
        deciding_last_d = deciding_last_q;
        idle = ~lookahead_occupied & (deciding_q == 32'h0);
        instruction_ready = idle;
        evaluator_load = instruction_valid & idle;
        tile_ready = walker_ready;
        if (walker_ready) begin
            deciding_d = (deciding_q << 32'h1) | ((lookahead_valid) & 6'h3f);
            deciding_ground_d = (deciding_ground_q << 32'h1) | ((lookahead_ground) & 6'h3f);
            deciding_last_d = (deciding_last_q << 32'h1) | ((lookahead_last) & 6'h3f);
        end
        if (reset) begin
            deciding_d = 32'h0;
        end
        walker_valid = deciding_q[32'h5];
        walker_ground = deciding_ground_q[32'h5];
        walker_last = deciding_last_q[32'h5];
        report_valid = walker_report_valid;
        report_tile = walker_report_tile;
        report_jumped = walker_report_jumped;
        report_fell = walker_report_fell;
        report_last = walker_report_last;
    end
endmodule

module spring_core_walker (
    clock, reset, valid, ready, ground, last, jump, report_valid, report_ready, report_tile,
    report_jumped, report_fell, report_last
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire valid;
    output reg ready;
    input wire ground;
    input wire last;
    input wire jump;
    output reg report_valid;
    input wire report_ready;
    output reg [31:0] report_tile;
    output reg report_jumped;
    output reg report_fell;
    output reg report_last;

    // Stub signals
    reg parked_d;
    wire parked_q;
    reg parked_ground_d;
    wire parked_ground_q;
    reg parked_last_d;
    wire parked_last_q;
    reg parked_jump_d;
    wire parked_jump_q;
    reg on_hull_d;
    wire on_hull_q;
    reg [31:0] tile_d;
    wire [31:0] tile_q;
    reg [1:0] air_d;
    wire [1:0] air_q;
    reg fallen_d;
    wire fallen_q;
    reg reporting_d;
    wire reporting_q;
    reg jumped_d;
    wire jumped_q;
    reg fell_d;
    wire fell_q;
    reg ended_d;
    wire ended_q;

    // Local signals
    reg is_ground;
    reg is_last;
    reg wants_jump;
    reg stands;
    reg takes_off;
    reg falls;
    reg ends;

    // Sub module instances
    spring_core_register parked(
        .d(parked_d),
        .q(parked_q),
        .clock(clock)
    );
    spring_core_register parked_ground(
        .d(parked_ground_d),
        .q(parked_ground_q),
        .clock(clock)
    );
    spring_core_register parked_last(
        .d(parked_last_d),
        .q(parked_last_q),
        .clock(clock)
    );
    spring_core_register parked_jump(
        .d(parked_jump_d),
        .q(parked_jump_q),
        .clock(clock)
    );
    spring_core_register on_hull(
        .d(on_hull_d),
        .q(on_hull_q),
        .clock(clock)
    );
    spring_core_register_6 tile(
        .d(tile_d),
        .q(tile_q),
        .clock(clock)
    );
    spring_core_register_5 air(
        .d(air_d),
        .q(air_q),
        .clock(clock)
    );
    spring_core_register fallen(
        .d(fallen_d),
        .q(fallen_q),
        .clock(clock)
    );
    spring_core_register reporting(
        .d(reporting_d),
        .q(reporting_q),
        .clock(clock)
    );
    spring_core_register jumped(
        .d(jumped_d),
        .q(jumped_q),
        .clock(clock)
    );
    spring_core_register fell(
        .d(fell_d),
        .q(fell_q),
        .clock(clock)
    );
    spring_core_register ended(
        .d(ended_d),
        .q(ended_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        parked_d = parked_q;
        parked_ground_d = parked_ground_q;
        parked_last_d = parked_last_q;
        parked_jump_d = parked_jump_q;
        on_hull_d = on_hull_q;
        tile_d = tile_q;
        air_d = air_q;
        fallen_d = fallen_q;
        reporting_d = reporting_q;
        jumped_d = jumped_q;
        fell_d = fell_q;
        ended_d = ended_q;
        if (parked_q) begin
            is_ground = parked_ground_q;
            is_last = parked_last_q;
            wants_jump = parked_jump_q;
        end
        else begin
            is_ground = ground;
            is_last = last;
            wants_jump = jump;
        end
        parked_ground_d = is_ground;
        parked_last_d = is_last;
        parked_jump_d = wants_jump;
        stands = ~fallen_q & (air_q == 32'h0);
        takes_off = stands & is_ground & wants_jump;
        falls = stands & ~is_ground;
        ends = falls | (is_last & ~fallen_q);
        if (reporting_q & ~report_ready) begin
            parked_d = parked_q | valid;
        end
        else if (parked_q | valid) begin
            parked_d = 1'b0;
            reporting_d = takes_off | ends;
            jumped_d = takes_off;
            fell_d = falls;
            ended_d = ends;
            on_hull_d = ~is_last;
            fallen_d = (fallen_q | falls) & ~is_last;
            tile_d = tile_q + 32'h1;
            if (~on_hull_q) begin
                tile_d = 32'h0;
            end
            if (is_last) begin
                air_d = 32'h0;
            end
            else if (takes_off) begin
                air_d = 32'h3;
            end
            else if (air_q != 32'h0) begin
                air_d = air_q - 32'h1;
            end
        end
        else begin
            reporting_d = 1'b0;
        end
        if (reset) begin
            parked_d = 1'b0;
            on_hull_d = 1'b0;
            air_d = 32'h0;
            fallen_d = 1'b0;
            reporting_d = 1'b0;
        end
        ready = ~parked_q;
        report_valid = reporting_q;
        report_tile = tile_q;
        report_jumped = jumped_q;
        report_fell = fell_q;
        report_last = ended_q;
    end
endmodule

module spring_core_lookahead (
    clock, reset, advance, offer_valid, offer_ground, offer_last, valid, ground, last, sensors,
    occupied
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire advance;
    input wire offer_valid;
    input wire offer_ground;
    input wire offer_last;
    output reg valid;
    output reg ground;
    output reg last;
    output reg [8:0] sensors;
    output reg occupied;

    // Stub signals
    reg [9:0] filled_d;
    wire [9:0] filled_q;
    reg [9:0] grounds_d;
    wire [9:0] grounds_q;
    reg [9:0] lasts_d;
    wire [9:0] lasts_q;

    // Local signals
    reg shift;
    reg [8:0] hull_ends;
    reg [8:0] past_end;

    // Sub module instances
    spring_core_register_4 filled(
        .d(filled_d),
        .q(filled_q),
        .clock(clock)
    );
    spring_core_register_4 grounds(
        .d(grounds_d),
        .q(grounds_q),
        .clock(clock)
    );
    spring_core_register_4 lasts(
        .d(lasts_d),
        .q(lasts_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        filled_d = filled_q;
        grounds_d = grounds_q;
        lasts_d = lasts_q;
        shift = advance & (offer_valid | ~filled_q[32'h9] | lasts_q[32'h9]);
        if (shift) begin
            filled_d = (filled_q >> 32'h1) | (((offer_valid) & 10'h3ff) << 32'h9);
            grounds_d = (grounds_q >> 32'h1) | (((offer_ground) & 10'h3ff) << 32'h9);
            lasts_d = (lasts_q >> 32'h1) | (((offer_last) & 10'h3ff) << 32'h9);
        end
        if (reset) begin
            filled_d = 32'h0;
        end
        hull_ends = lasts_q[(32'h0)+:(9)];
        past_end = hull_ends | (~hull_ends + 32'h1);
        sensors = grounds_q[(32'h1)+:(9)] | past_end;
        valid = shift & filled_q[32'h0];
        ground = grounds_q[32'h0];
        last = lasts_q[32'h0];
        occupied = |filled_q;
    end
endmodule

module spring_core_evaluator (
    clock, reset, load, first, code, advance, sensors, jump
);

    // Module arguments
    input wire clock;
    input wire reset;
    input wire load;
    input wire first;
    input wire [6:0] code;
    input wire advance;
    input wire [8:0] sensors;
    output reg jump;

    // Stub signals
    reg [6:0] program_0_d;
    wire [6:0] program_0_q;
    reg [6:0] program_1_d;
    wire [6:0] program_1_q;
    reg [6:0] program_2_d;
    wire [6:0] program_2_q;
    reg [6:0] program_3_d;
    wire [6:0] program_3_q;
    reg [6:0] program_4_d;
    wire [6:0] program_4_q;
    reg [6:0] program_5_d;
    wire [6:0] program_5_q;
    reg [6:0] program_6_d;
    wire [6:0] program_6_q;
    reg [6:0] program_7_d;
    wire [6:0] program_7_q;
    reg [6:0] program_8_d;
    wire [6:0] program_8_q;
    reg [6:0] program_9_d;
    wire [6:0] program_9_q;
    reg [6:0] program_10_d;
    wire [6:0] program_10_q;
    reg [6:0] program_11_d;
    wire [6:0] program_11_q;
    reg [6:0] program_12_d;
    wire [6:0] program_12_q;
    reg [6:0] program_13_d;
    wire [6:0] program_13_q;
    reg [6:0] program_14_d;
    wire [6:0] program_14_q;
    reg [8:0] window_d;
    wire [8:0] window_q;
    reg stages_0_t_before;
    reg stages_0_j_before;
    wire [8:0] stages_0_sensors_after;
    wire stages_0_t_after;
    wire stages_0_j_after;
    wire [8:0] stages_1_sensors_after;
    wire stages_1_t_after;
    wire stages_1_j_after;
    wire [8:0] stages_2_sensors_after;
    wire stages_2_t_after;
    wire stages_2_j_after;
    wire [8:0] stages_3_sensors_after;
    wire stages_3_t_after;
    wire stages_3_j_after;
    wire [8:0] stages_4_sensors_after;
    wire stages_4_t_after;
    wire stages_4_j_after;

    // Sub module instances
    spring_core_register_3 program_0(
        .d(program_0_d),
        .q(program_0_q),
        .clock(clock)
    );
    spring_core_register_3 program_1(
        .d(program_1_d),
        .q(program_1_q),
        .clock(clock)
    );
    spring_core_register_3 program_2(
        .d(program_2_d),
        .q(program_2_q),
        .clock(clock)
    );
    spring_core_register_3 program_3(
        .d(program_3_d),
        .q(program_3_q),
        .clock(clock)
    );
    spring_core_register_3 program_4(
        .d(program_4_d),
        .q(program_4_q),
        .clock(clock)
    );
    spring_core_register_3 program_5(
        .d(program_5_d),
        .q(program_5_q),
        .clock(clock)
    );
    spring_core_register_3 program_6(
        .d(program_6_d),
        .q(program_6_q),
        .clock(clock)
    );
    spring_core_register_3 program_7(
        .d(program_7_d),
        .q(program_7_q),
        .clock(clock)
    );
    spring_core_register_3 program_8(
        .d(program_8_d),
        .q(program_8_q),
        .clock(clock)
    );
    spring_core_register_3 program_9(
        .d(program_9_d),
        .q(program_9_q),
        .clock(clock)
    );
    spring_core_register_3 program_10(
        .d(program_10_d),
        .q(program_10_q),
        .clock(clock)
    );
    spring_core_register_3 program_11(
        .d(program_11_d),
        .q(program_11_q),
        .clock(clock)
    );
    spring_core_register_3 program_12(
        .d(program_12_d),
        .q(program_12_q),
        .clock(clock)
    );
    spring_core_register_3 program_13(
        .d(program_13_d),
        .q(program_13_q),
        .clock(clock)
    );
    spring_core_register_3 program_14(
        .d(program_14_d),
        .q(program_14_q),
        .clock(clock)
    );
    spring_core_register_2 window(
        .d(window_d),
        .q(window_q),
        .clock(clock)
    );
    spring_core_stages stages_0(
        .clock(clock),
        .advance(advance),
        .first_code(program_0_q),
        .second_code(program_1_q),
        .third_code(program_2_q),
        .sensors_before(window_q),
        .t_before(stages_0_t_before),
        .j_before(stages_0_j_before),
        .sensors_after(stages_0_sensors_after),
        .t_after(stages_0_t_after),
        .j_after(stages_0_j_after)
    );
    spring_core_stages stages_1(
        .clock(clock),
        .advance(advance),
        .first_code(program_3_q),
        .second_code(program_4_q),
        .third_code(program_5_q),
        .sensors_before(stages_0_sensors_after),
        .t_before(stages_0_t_after),
        .j_before(stages_0_j_after),
        .sensors_after(stages_1_sensors_after),
        .t_after(stages_1_t_after),
        .j_after(stages_1_j_after)
    );
    spring_core_stages stages_2(
        .clock(clock),
        .advance(advance),
        .first_code(program_6_q),
        .second_code(program_7_q),
        .third_code(program_8_q),
        .sensors_before(stages_1_sensors_after),
        .t_before(stages_1_t_after),
        .j_before(stages_1_j_after),
        .sensors_after(stages_2_sensors_after),
        .t_after(stages_2_t_after),
        .j_after(stages_2_j_after)
    );
    spring_core_stages stages_3(
        .clock(clock),
        .advance(advance),
        .first_code(program_9_q),
        .second_code(program_10_q),
        .third_code(program_11_q),
        .sensors_before(stages_2_sensors_after),
        .t_before(stages_2_t_after),
        .j_before(stages_2_j_after),
        .sensors_after(stages_3_sensors_after),
        .t_after(stages_3_t_after),
        .j_after(stages_3_j_after)
    );
    spring_core_stages stages_4(
        .clock(clock),
        .advance(advance),
        .first_code(program_12_q),
        .second_code(program_13_q),
        .third_code(program_14_q),
        .sensors_before(stages_3_sensors_after),
        .t_before(stages_3_t_after),
        .j_before(stages_3_j_after),
        .sensors_after(stages_4_sensors_after),
        .t_after(stages_4_t_after),
        .j_after(stages_4_j_after)
    );

    // Update code
    always @(*) begin
        program_0_d = program_0_q;
        program_1_d = program_1_q;
        program_2_d = program_2_q;
        program_3_d = program_3_q;
        program_4_d = program_4_q;
        program_5_d = program_5_q;
        program_6_d = program_6_q;
        program_7_d = program_7_q;
        program_8_d = program_8_q;
        program_9_d = program_9_q;
        program_10_d = program_10_q;
        program_11_d = program_11_q;
        program_12_d = program_12_q;
        program_13_d = program_13_q;
        program_14_d = program_14_q;
        if (load) begin
            program_0_d = program_1_q;
            if (first) begin
                program_0_d = 32'h0;
            end
            program_1_d = program_2_q;
            if (first) begin
                program_1_d = 32'h0;
            end
            program_2_d = program_3_q;
            if (first) begin
                program_2_d = 32'h0;
            end
            program_3_d = program_4_q;
            if (first) begin
                program_3_d = 32'h0;
            end
            program_4_d = program_5_q;
            if (first) begin
                program_4_d = 32'h0;
            end
            program_5_d = program_6_q;
            if (first) begin
                program_5_d = 32'h0;
            end
            program_6_d = program_7_q;
            if (first) begin
                program_6_d = 32'h0;
            end
            program_7_d = program_8_q;
            if (first) begin
                program_7_d = 32'h0;
            end
            program_8_d = program_9_q;
            if (first) begin
                program_8_d = 32'h0;
            end
            program_9_d = program_10_q;
            if (first) begin
                program_9_d = 32'h0;
            end
            program_10_d = program_11_q;
            if (first) begin
                program_10_d = 32'h0;
            end
            program_11_d = program_12_q;
            if (first) begin
                program_11_d = 32'h0;
            end
            program_12_d = program_13_q;
            if (first) begin
                program_12_d = 32'h0;
            end
            program_13_d = program_14_q;
            if (first) begin
                program_13_d = 32'h0;
            end
            program_14_d = code;
        end
        if (reset) begin
            program_0_d = 32'h0;
            program_1_d = 32'h0;
            program_2_d = 32'h0;
            program_3_d = 32'h0;
            program_4_d = 32'h0;
            program_5_d = 32'h0;
            program_6_d = 32'h0;
            program_7_d = 32'h0;
            program_8_d = 32'h0;
            program_9_d = 32'h0;
            program_10_d = 32'h0;
            program_11_d = 32'h0;
            program_12_d = 32'h0;
            program_13_d = 32'h0;
            program_14_d = 32'h0;
        end
        window_d = window_q;
        if (advance) begin
            window_d = sensors;
        end
        stages_0_t_before = 1'b0;
        stages_0_j_before = 1'b0;
        jump = stages_4_j_after;
    end
endmodule

module spring_core_register_7 (
    d, q, clock
);

    // Module arguments
    input wire [5:0] d;
    output reg [5:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 6'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_register_6 (
    d, q, clock
);

    // Module arguments
    input wire [31:0] d;
    output reg [31:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 32'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_register_5 (
    d, q, clock
);

    // Module arguments
    input wire [1:0] d;
    output reg [1:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 2'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_register_4 (
    d, q, clock
);

    // Module arguments
    input wire [9:0] d;
    output reg [9:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 10'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_stages (
    clock, advance, first_code, second_code, third_code, sensors_before, t_before, j_before,
    sensors_after, t_after, j_after
);

    // Module arguments
    input wire clock;
    input wire advance;
    input wire [6:0] first_code;
    input wire [6:0] second_code;
    input wire [6:0] third_code;
    input wire [8:0] sensors_before;
    input wire t_before;
    input wire j_before;
    output reg [8:0] sensors_after;
    output reg t_after;
    output reg j_after;

    // Stub signals
    wire gates_0_t_after;
    wire gates_0_j_after;
    wire gates_1_t_after;
    wire gates_1_j_after;
    wire gates_2_t_after;
    wire gates_2_j_after;
    reg [8:0] sensors_d;
    wire [8:0] sensors_q;
    reg t_d;
    wire t_q;
    reg j_d;
    wire j_q;

    // Sub module instances
    spring_core_gates gates_0(
        .code(first_code),
        .sensors(sensors_before),
        .t_before(t_before),
        .j_before(j_before),
        .t_after(gates_0_t_after),
        .j_after(gates_0_j_after)
    );
    spring_core_gates gates_1(
        .code(second_code),
        .sensors(sensors_before),
        .t_before(gates_0_t_after),
        .j_before(gates_0_j_after),
        .t_after(gates_1_t_after),
        .j_after(gates_1_j_after)
    );
    spring_core_gates gates_2(
        .code(third_code),
        .sensors(sensors_before),
        .t_before(gates_1_t_after),
        .j_before(gates_1_j_after),
        .t_after(gates_2_t_after),
        .j_after(gates_2_j_after)
    );
    spring_core_register_2 sensors(
        .d(sensors_d),
        .q(sensors_q),
        .clock(clock)
    );
    spring_core_register t(
        .d(t_d),
        .q(t_q),
        .clock(clock)
    );
    spring_core_register j(
        .d(j_d),
        .q(j_q),
        .clock(clock)
    );

    // Update code
    always @(*) begin
        sensors_d = sensors_q;
        t_d = t_q;
        j_d = j_q;
        if (advance) begin
            sensors_d = sensors_before;
            t_d = gates_2_t_after;
            j_d = gates_2_j_after;
        end
        sensors_after = sensors_q;
        t_after = t_q;
        j_after = j_q;
    end
endmodule

module spring_core_register_3 (
    d, q, clock
);

    // Module arguments
    input wire [6:0] d;
    output reg [6:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 7'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_register_2 (
    d, q, clock
);

    // Module arguments
    input wire [8:0] d;
    output reg [8:0] q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 9'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_register (
    d, q, clock
);

    // Module arguments
    input wire d;
    output reg q;
    input wire clock;

    // Update code (custom)
    initial begin
       q = 1'h0;
    end
    always @(posedge clock) begin
       q <= d;
    end
endmodule

module spring_core_gates (
    code, sensors, t_before, j_before, t_after, j_after
);

    // Module arguments
    input wire [6:0] code;
    input wire [8:0] sensors;
    input wire t_before;
    input wire j_before;
    output reg t_after;
    output reg j_after;

    // Local signals
    reg [3:0] source;
    reg operand;
    reg target;
    reg result;

    // Drafts, so that each output is set once
    reg t_after_draft;
    reg j_after_draft;

    // Update code
    always @(*) begin
        source = code[(32'h1)+:(4)];
        if (source < 32'h9) begin
            operand = sensors[source];
        end
        else if (source == 32'ha) begin
            operand = j_before;
        end
        else begin
            operand = t_before;
        end
        if (code[32'h0]) begin
            target = j_before;
        end
        else begin
            target = t_before;
        end
        if (code[32'h6]) begin
            result = ~operand;
        end
        else if (code[32'h5]) begin
            result = operand | target;
        end
        else begin
            result = operand & target;
        end
        if (code[32'h0]) begin
            t_after_draft = t_before;
            j_after_draft = result;
        end
        else begin
            t_after_draft = result;
            j_after_draft = j_before;
        end
        t_after = t_after_draft;
        j_after = j_after_draft;
    end
endmodule

/* verilator lint_on WIDTH */
/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
