// spring_core: the SpringScript robot
// Emitted by blinken from its rust-hdl description (MIT licence). You may edit it.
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

`timescale 1ns / 1ps
`default_nettype none
/* verilator lint_off UNUSED */ // a block keeps all its ports, also where its parent needs only some
/* verilator lint_off UNOPTFLAT */ // a vector or an always block may feed itself; no bit does
/* verilator lint_off DECLFILENAME */ // one file holds all modules
/* verilator lint_off VARHIDDEN */ // an instance may share its name with a port inside it

// SpringCore: walks a robot over hull after hull, at one tile a clock.
module spring_core (
    input wire clock,
    input wire reset,
    input wire instruction_valid,
    output wire instruction_ready,
    input wire [6:0] instruction_code,
    input wire instruction_first,
    input wire tile_valid,
    output wire tile_ready,
    input wire tile_ground,
    input wire tile_last,
    output wire report_valid,
    input wire report_ready,
    output wire [31:0] report_tile,
    output wire report_jumped,
    output wire report_fell,
    output wire report_last
);
    wire idle;
    wire lookahead_offer_ready;
    wire lookahead_valid;
    wire lookahead_ground;
    wire lookahead_last;
    wire [8:0] lookahead_sensors;
    wire lookahead_occupied;
    wire evaluator_load;
    wire evaluator_jump;
    wire walker_valid;
    wire walker_ready;
    wire walker_ground;
    wire walker_last;
    wire walker_report_valid;
    wire [31:0] walker_report_tile;
    wire walker_report_jumped;
    wire walker_report_fell;
    wire walker_report_last;
    reg [5:0] deciding_d, deciding_q;
    reg [5:0] deciding_ground_d, deciding_ground_q;
    reg [5:0] deciding_last_d, deciding_last_q;

    spring_core_lookahead lookahead (
        .clock(clock), .reset(reset), .advance(walker_ready), .offer_valid(tile_valid),
        .offer_ready(lookahead_offer_ready), .offer_ground(tile_ground), .offer_last(tile_last),
        .valid(lookahead_valid), .ground(lookahead_ground), .last(lookahead_last),
        .sensors(lookahead_sensors), .occupied(lookahead_occupied));
    spring_core_evaluator evaluator (
        .clock(clock), .reset(reset), .load(evaluator_load), .first(instruction_first),
        .code(instruction_code), .advance(walker_ready), .sensors(lookahead_sensors),
        .jump(evaluator_jump));
    spring_core_walker walker (
        .clock(clock), .reset(reset), .valid(walker_valid), .ready(walker_ready),
        .ground(walker_ground), .last(walker_last), .jump(evaluator_jump),
        .report_valid(walker_report_valid), .report_ready(report_ready),
        .report_tile(walker_report_tile), .report_jumped(walker_report_jumped),
        .report_fell(walker_report_fell), .report_last(walker_report_last));

    assign instruction_ready = idle;
    assign tile_ready = lookahead_offer_ready;
    assign report_valid = walker_report_valid;
    assign report_tile = walker_report_tile;
    assign report_jumped = walker_report_jumped;
    assign report_fell = walker_report_fell;
    assign report_last = walker_report_last;
    assign idle = ~lookahead_occupied & (deciding_q == 6'd0);
    assign evaluator_load = instruction_valid & idle;
    assign walker_valid = deciding_q[5];
    assign walker_ground = deciding_ground_q[5];
    assign walker_last = deciding_last_q[5];

    always @(*) begin
        deciding_d = deciding_q;
        deciding_ground_d = deciding_ground_q;
        deciding_last_d = deciding_last_q;
        if (walker_ready) begin
            deciding_d = (deciding_q << 1) | {5'd0, lookahead_valid};
            deciding_ground_d = (deciding_ground_q << 1) | {5'd0, lookahead_ground};
            deciding_last_d = (deciding_last_q << 1) | {5'd0, lookahead_last};
        end
        if (reset) deciding_d = 6'd0;
    end

    initial begin
        deciding_q = 0; deciding_ground_q = 0; deciding_last_q = 0;
    end
    always @(posedge clock) begin
        deciding_q <= deciding_d;
        deciding_ground_q <= deciding_ground_d;
        deciding_last_q <= deciding_last_d;
    end
endmodule

// Walker: the robot's body, which stands, flies or falls, and reports.
module spring_core_walker (
    input wire clock,
    input wire reset,
    input wire valid,
    output wire ready,
    input wire ground,
    input wire last,
    input wire jump,
    output wire report_valid,
    input wire report_ready,
    output wire [31:0] report_tile,
    output wire report_jumped,
    output wire report_fell,
    output wire report_last
);
    reg is_ground;
    reg is_last;
    reg wants_jump;
    wire stands;
    reg takes_off;
    reg falls;
    reg ends;
    reg parked_d, parked_q;
    reg parked_ground_d, parked_ground_q;
    reg parked_last_d, parked_last_q;
    reg parked_jump_d, parked_jump_q;
    reg on_hull_d, on_hull_q;
    reg [31:0] tile_d, tile_q;
    reg [1:0] air_d, air_q;
    reg fallen_d, fallen_q;
    reg reporting_d, reporting_q;
    reg jumped_d, jumped_q;
    reg fell_d, fell_q;
    reg ended_d, ended_q;

    assign ready = ~parked_q;
    assign report_valid = reporting_q;
    assign report_tile = tile_q;
    assign report_jumped = jumped_q;
    assign report_fell = fell_q;
    assign report_last = ended_q;
    assign stands = ~fallen_q & (air_q == 2'd0);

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
        end else begin
            is_ground = ground;
            is_last = last;
            wants_jump = jump;
        end
        parked_ground_d = is_ground;
        parked_last_d = is_last;
        parked_jump_d = wants_jump;
        takes_off = stands & is_ground & wants_jump;
        falls = stands & ~is_ground;
        ends = falls | (is_last & ~fallen_q);
        if (reporting_q & ~report_ready) begin
            parked_d = parked_q | valid;
        end else if (parked_q | valid) begin
            parked_d = 1'b0;
            reporting_d = takes_off | ends;
            jumped_d = takes_off;
            fell_d = falls;
            ended_d = ends;
            on_hull_d = ~is_last;
            fallen_d = (fallen_q | falls) & ~is_last;
            tile_d = tile_q + 32'd1;
            if (~on_hull_q) tile_d = 32'd0;
            if (is_last) begin
                air_d = 2'd0;
            end else if (takes_off) begin
                air_d = 2'd3;
            end else if (air_q != 2'd0) begin
                air_d = air_q - 2'd1;
            end
        end else reporting_d = 1'b0;
        if (reset) begin
            parked_d = 1'b0;
            on_hull_d = 1'b0;
            air_d = 2'd0;
            fallen_d = 1'b0;
            reporting_d = 1'b0;
        end
    end

    initial begin
        parked_q = 0; parked_ground_q = 0; parked_last_q = 0; parked_jump_q = 0; on_hull_q = 0;
        tile_q = 0; air_q = 0; fallen_q = 0; reporting_q = 0; jumped_q = 0; fell_q = 0; ended_q = 0;
    end
    always @(posedge clock) begin
        parked_q <= parked_d;
        parked_ground_q <= parked_ground_d;
        parked_last_q <= parked_last_d;
        parked_jump_q <= parked_jump_d;
        on_hull_q <= on_hull_d;
        tile_q <= tile_d;
        air_q <= air_d;
        fallen_q <= fallen_d;
        reporting_q <= reporting_d;
        jumped_q <= jumped_d;
        fell_q <= fell_d;
        ended_q <= ended_d;
    end
endmodule

// Evaluator: holds the program, and runs all of it on every clock as a pipeline.
module spring_core_evaluator (
    input wire clock,
    input wire reset,
    input wire load,
    input wire first,
    input wire [6:0] code,
    input wire advance,
    input wire [8:0] sensors,
    output wire jump
);
    wire [7*15-1:0] program_d;
    reg [7*15-1:0] program_q;
    reg [8:0] window_d, window_q;
    wire [7*5-1:0] stages_first_code;
    wire [7*5-1:0] stages_second_code;
    wire [7*5-1:0] stages_third_code;
    wire [9*5-1:0] stages_sensors_before;
    wire [4:0] stages_t_before;
    wire [4:0] stages_j_before;
    wire [9*5-1:0] stages_sensors_after;
    wire [4:0] stages_t_after;
    wire [4:0] stages_j_after;

    spring_core_stage stages [4:0] (
        .clock(clock), .advance(advance), .first_code(stages_first_code),
        .second_code(stages_second_code), .third_code(stages_third_code),
        .sensors_before(stages_sensors_before), .t_before(stages_t_before),
        .j_before(stages_j_before), .sensors_after(stages_sensors_after), .t_after(stages_t_after),
        .j_after(stages_j_after));

    assign jump = stages_j_after[4];
    assign program_d[7*14 +: 7] =
        reset ? 7'd0 :
        load ? code :
        program_q[7*14 +: 7];
    assign stages_sensors_before[9*0 +: 9] = window_q;
    assign stages_t_before[0] = 1'b0;
    assign stages_j_before[0] = 1'b0;

    genvar n;
    generate
        for (n = 0; n < 5; n = n + 1) begin : each_0_to_4
            assign stages_first_code[7*n +: 7] = program_q[7*3*n +: 7];
            assign stages_second_code[7*n +: 7] = program_q[7*(3*n+1) +: 7];
            assign stages_third_code[7*n +: 7] = program_q[7*(3*n+2) +: 7];
        end
        for (n = 0; n < 14; n = n + 1) begin : each_0_to_13
            assign program_d[7*n +: 7] =
                reset ? 7'd0 :
                load ? (first ? 7'd0 : program_q[7*(n+1) +: 7]) :
                program_q[7*n +: 7];
        end
        for (n = 1; n < 5; n = n + 1) begin : each_1_to_4
            assign stages_sensors_before[9*n +: 9] = stages_sensors_after[9*(n-1) +: 9];
            assign stages_t_before[n] = stages_t_after[n-1];
            assign stages_j_before[n] = stages_j_after[n-1];
        end
    endgenerate

    always @(*) begin
        window_d = window_q;
        if (advance) window_d = sensors;
    end

    initial begin
        program_q = 0; window_q = 0;
    end
    always @(posedge clock) begin
        program_q <= program_d;
        window_q <= window_d;
    end
endmodule

// Stage: three instructions in a row, then registers.
module spring_core_stage (
    input wire clock,
    input wire advance,
    input wire [6:0] first_code,
    input wire [6:0] second_code,
    input wire [6:0] third_code,
    input wire [8:0] sensors_before,
    input wire t_before,
    input wire j_before,
    output wire [8:0] sensors_after,
    output wire t_after,
    output wire j_after
);
    wire [7*3-1:0] gates_code;
    wire [2:0] gates_t_before;
    wire [2:0] gates_j_before;
    wire [2:0] gates_t_after;
    wire [2:0] gates_j_after;
    reg [8:0] sensors_d, sensors_q;
    reg t_d, t_q;
    reg j_d, j_q;

    spring_core_gate gates [2:0] (
        .code(gates_code), .sensors(sensors_before), .t_before(gates_t_before),
        .j_before(gates_j_before), .t_after(gates_t_after), .j_after(gates_j_after));

    assign sensors_after = sensors_q;
    assign t_after = t_q;
    assign j_after = j_q;
    assign gates_code[7*0 +: 7] = first_code;
    assign gates_code[7*1 +: 7] = second_code;
    assign gates_code[7*2 +: 7] = third_code;
    assign gates_t_before[0] = t_before;
    assign gates_t_before[1] = gates_t_after[0];
    assign gates_t_before[2] = gates_t_after[1];
    assign gates_j_before[0] = j_before;
    assign gates_j_before[1] = gates_j_after[0];
    assign gates_j_before[2] = gates_j_after[1];

    always @(*) begin
        sensors_d = sensors_q;
        t_d = t_q;
        j_d = j_q;
        if (advance) begin
            sensors_d = sensors_before;
            t_d = gates_t_after[2];
            j_d = gates_j_after[2];
        end
    end

    initial begin
        sensors_q = 0; t_q = 0; j_q = 0;
    end
    always @(posedge clock) begin
        sensors_q <= sensors_d;
        t_q <= t_d;
        j_q <= j_d;
    end
endmodule

// Gate: T and J after one instruction.
module spring_core_gate (
    input wire [6:0] code,
    input wire [8:0] sensors,
    input wire t_before,
    input wire j_before,
    output reg t_after,
    output reg j_after
);
    wire [3:0] source;
    reg operand;
    reg target;
    reg result;

    assign source = code[1 +: 4];

    always @(*) begin
        if (source < 4'd9) begin
            operand = sensors[source];
        end else if (source == 4'd10) begin
            operand = j_before;
        end else operand = t_before;
        if (code[0]) begin
            target = j_before;
        end else target = t_before;
        if (code[6]) begin
            result = ~operand;
        end else if (code[5]) begin
            result = operand | target;
        end else result = operand & target;
        if (code[0]) begin
            t_after = t_before;
            j_after = result;
        end else begin
            t_after = result;
            j_after = j_before;
        end
    end
endmodule

// Lookahead: turns a stream of tiles into what the sensors read on each.
module spring_core_lookahead (
    input wire clock,
    input wire reset,
    input wire advance,
    input wire offer_valid,
    output wire offer_ready,
    input wire offer_ground,
    input wire offer_last,
    output wire valid,
    output wire ground,
    output wire last,
    output wire [8:0] sensors,
    output wire occupied
);
    wire shift;
    wire [8:0] hull_ends;
    wire [8:0] past_end;
    reg [9:0] filled_d, filled_q;
    reg [9:0] grounds_d, grounds_q;
    reg [9:0] lasts_d, lasts_q;

    assign offer_ready = advance;
    assign valid = shift & filled_q[0];
    assign ground = grounds_q[0];
    assign last = lasts_q[0];
    assign sensors = grounds_q[1 +: 9] | past_end;
    assign occupied = |filled_q;
    assign shift = advance & (offer_valid | ~filled_q[9] | lasts_q[9]);
    assign hull_ends = lasts_q[0 +: 9];
    assign past_end = hull_ends | (~hull_ends + 9'd1);

    always @(*) begin
        filled_d = filled_q;
        grounds_d = grounds_q;
        lasts_d = lasts_q;
        if (shift) begin
            filled_d = (filled_q >> 1) | ({9'd0, offer_valid} << 9);
            grounds_d = (grounds_q >> 1) | ({9'd0, offer_ground} << 9);
            lasts_d = (lasts_q >> 1) | ({9'd0, offer_last} << 9);
        end
        if (reset) filled_d = 10'd0;
    end

    initial begin
        filled_q = 0; grounds_q = 0; lasts_q = 0;
    end
    always @(posedge clock) begin
        filled_q <= filled_d;
        grounds_q <= grounds_d;
        lasts_q <= lasts_d;
    end
endmodule

/* verilator lint_on UNUSED */
/* verilator lint_on UNOPTFLAT */
/* verilator lint_on DECLFILENAME */
/* verilator lint_on VARHIDDEN */
`default_nettype wire
