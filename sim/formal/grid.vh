// The rules of classic Sudoku, written without a look at the circuits.
// A grid has DIGITS bits for each cell, row by row; a plane has one.

localparam DIGITS = `DIGITS;
localparam CELLS = DIGITS * DIGITS;
localparam GRID = CELLS * DIGITS;
localparam BOX_ROWS = DIGITS < 9 ? 2 : DIGITS < 16 ? 3 : 4;
localparam BOX_COLUMNS = DIGITS / BOX_ROWS;

// The units are the rows, then the columns, then the boxes.
`define MEMBER(unit, place) ( \
    (unit) < DIGITS ? (unit) * DIGITS + (place) : \
    (unit) < 2 * DIGITS ? (place) * DIGITS + (unit) - DIGITS : \
    (((unit) - 2 * DIGITS) / BOX_ROWS * BOX_ROWS + (place) / BOX_COLUMNS) * DIGITS \
        + (unit) % BOX_ROWS * BOX_COLUMNS + (place) % BOX_COLUMNS)
