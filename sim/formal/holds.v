// The handshake rule: a beat that was offered and not taken is offered again, unchanged.
module holds #(parameter BITS = 1) (input clock, reset, valid, ready, input [BITS-1:0] data);
    reg stalled = 0;
    reg [BITS-1:0] offered = 0;
    always @(posedge clock) {stalled, offered} <= {valid && !ready && !reset, data};
    always @* stalled_beat_holds: assert (!stalled || valid && data == offered);
endmodule
