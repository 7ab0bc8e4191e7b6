// One ring's two streams, under any host, with a data path that may say anything. The RAM of the
// counts may too, except that a word stays as it is until a verdict is written to it.
//
// The bench follows any one ticket. The invariant: it is on its way to the reorder buffer in at most
// one place, and then it is out and has no verdict there.
module bench (input clock, input [5:0] any_place);
    `include "grid.vh"
    `include "core.vh"
    localparam WINDOW = 64, PLACES = 10, IDLE = 0;

    // What a host sees: puzzles given, verdicts taken, and the beats of the next of each.
    reg [8:0] given = 0, taken = 0;
    reg [7:0] beats_in = 0, beats_out = 0;
    wire [8:0] owed = given - taken;
    wire [144:0] counts = {result_solutions, result_cycles, result_guesses, result_gave_up};
    reg [144:0] counts_before = 0;
    always @(posedge clock) begin
        counts_before <= counts;
        if (puzzle_valid && puzzle_ready)
            {given, beats_in} <= beats_in == CELLS - 1 ? {given + 9'd1, 8'd0} : {given, beats_in + 8'd1};
        if (result_valid && result_ready)
            {taken, beats_out} <= beats_out == CELLS - 1 ? {taken + 9'd1, 8'd0} : {taken, beats_out + 8'd1};
        if (reset) {given, taken, beats_in, beats_out} <= 0;
    end

    (* probe = "dut.dispatcher.feeding.holder_q" *) wire [5:0] turn;
    (* probe = "dut.dispatcher.feeding.beats_q" *) wire [7:0] fed;
    (* probe = "dut.dispatcher.full_0_q" *) wire counts_as_full;
    (* probe = "dut.freeing_0.stages_q" *) wire [2:0] freeing;
    (* probe = "dut.draining_q" *) wire draining;
    (* probe = "dut.clocks_left_q" *) wire [8:0] clocks_left;
    (* probe = "dut.reorder.newest_q" *) wire [8:0] newest;
    (* probe = "dut.reorder.oldest_q" *) wire [8:0] oldest;
    (* probe = "dut.reorder.vacant_q" *) wire vacant;
    (* probe = "dut.reorder.wiped_q" *) wire wiped;
    (* probe = "dut.reorder.reading_q" *) wire reading;
    (* probe = "dut.reorder.beat_q" *) wire [7:0] beat;
    (* probe = "dut.reorder.flags.words[{TICKETS}]" *) wire [3*WINDOW-1:0] flags;
    (* probe = "dut.rings_0.control.phase_q" *) wire [6*2-1:0] phases;
    (* probe = "dut.rings_0.ticket.stages_q" *) wire [6*9-1:0] slot_tickets;
    (* probe = "dut.rings_0.input_buffer.waits" *) wire is_waiting;
    (* probe = "dut.rings_0.input_buffer.ticket" *) wire [8:0] waiting_ticket;
    (* probe = "dut.rings_0.sent_verdict_valid" *) wire sent;
    (* probe = "dut.rings_0.sent_verdict_ticket" *) wire [8:0] sent_ticket;
    (* probe = "dut.leaving_0.verdict_valid_q" *) wire leaving;
    (* probe = "dut.leaving_0.verdict_ticket_q" *) wire [8:0] leaving_ticket;
    (* probe = "dut.reorder.bus_verdict_valid" *) wire arriving;
    (* probe = "dut.reorder.bus_verdict_ticket" *) wire [8:0] arriving_ticket;

    (* probe = "dut.reorder.counts_read_data" *) wire [143:0] word;
    reg [143:0] word_before = 0;
    reg [5:0] place_before = 0;
    reg was_unwritten = 0, is_same_word = 0;
    wire unwritten = !arriving || arriving_ticket[5:0] != oldest[5:0];
    always @(posedge clock) begin
        {word_before, place_before, was_unwritten} <= {word, oldest[5:0], unwritten};
        is_same_word <= unwritten && was_unwritten && oldest[5:0] == place_before;
    end
    always @* assume (!is_same_word || word == word_before);

    // The place in the reorder buffer that is followed. It is chosen on the first clock.
    reg [5:0] followed = 0;
    reg is_chosen = 0;
    always @(posedge clock) {is_chosen, followed} <= {1'b1, is_chosen ? followed : any_place};
    wire [5:0] ahead = followed - taken[5:0];
    wire is_out = ahead < owed, is_oldest = ahead == 0;

    wire [9*PLACES-1:0] tickets = {arriving_ticket, leaving_ticket, sent_ticket, waiting_ticket, slot_tickets};
    reg [PLACES-1:0] carries;
    reg has_verdict;
    integer p;
    always @* begin
        has_verdict = 0;
        for (p = 0; p < WINDOW; p = p + 1) if (followed == p) has_verdict = flags[3*p];
        carries[9:6] = {{arriving, leaving, sent} & {3{!draining}}, is_waiting};
        for (p = 0; p < 6; p = p + 1) carries[p] = phases[2*p+:2] != IDLE;
        for (p = 0; p < PLACES; p = p + 1) if (tickets[9*p+:6] != followed) carries[p] = 0;
    end
    wire on_its_way, twice;
    census #(PLACES) carriers (carries, on_its_way, twice);

    holds #(146 + DIGITS) result (clock, reset, result_valid && is_oldest, result_ready, {result_last, result_mask, counts});
    always @* begin
        assert (newest == given && oldest == taken && fed == beats_in && turn == 0);
        assert (beats_in < CELLS && beats_out < CELLS && owed <= WINDOW);
        if (vacant || wiped) assert (owed < WINDOW);
        assert (!twice && (!on_its_way || is_out && !has_verdict));
        if (wiped && given[5:0] == followed) assert (!has_verdict);
        if (puzzle_ready) assert (wiped);
        if (puzzle_ready || beats_in != 0) assert (!counts_as_full);
        if (is_waiting) assert (counts_as_full && freeing == 0);
        // Results from before a reset have drained by the time that the reorder buffer listens again.
        if (draining) assert (owed == 0 && given == 0 && beats_in == 0 && !vacant && !wiped);
        if (draining) assert (phases == 0 && !is_waiting);
        if (draining) assert (clocks_left >= (sent ? 6 : leaving ? 5 : arriving ? 4 : 0));
        else assert (clocks_left == 0);
        if (reading || result_valid) assert (owed != 0 && (has_verdict || !is_oldest));
        if (result_valid) assert (reading == !result_last && beat == (reading ? beats_out + 1 : 0));
        else assert (beat == 0 && beats_out == 0 && !result_last);

        answers_only_what_it_owes: assert (!result_valid || owed != 0);
        one_verdict_for_each_puzzle: assert (!carries[9] || !has_verdict);
        last_marks_the_last_cell: assert (!result_valid || result_last == (beats_out == CELLS - 1));
        counts_hold_through_a_verdict: assert (beats_out == 0 || !is_oldest || counts == counts_before);
    end
endmodule
