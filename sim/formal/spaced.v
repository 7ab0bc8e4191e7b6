// What the tally asks of a core: no solution on the clock after power-up, a start or a solution.
module spaced (input clock, start, solved, output in_time);
    reg may_solve = 0;
    always @(posedge clock) may_solve <= !start && !solved;
    assign in_time = may_solve || !solved;
endmodule
