// A Sudoku core whose every input is free on every clock, `reset` included.

(* anyseq *) wire reset, cancel, pause, puzzle_valid, result_ready;
(* anyseq *) wire [DIGITS-1:0] puzzle_mask;
(* anyseq *) wire [47:0] puzzle_limit, puzzle_max_cycles;
(* anyseq *) wire [7:0] watch_peek_cell;
wire puzzle_ready, result_valid, result_last, result_gave_up;
wire watch_searching, watch_guessing, watch_backtracking;
wire [DIGITS-1:0] result_mask, watch_peek_mask;
wire [47:0] result_solutions, result_cycles, result_guesses;
wire [8:0] watch_depth;

sudoku_core dut (.*);
