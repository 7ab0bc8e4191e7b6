// The replay page's Sudoku grid. It follows player.js.
/* global byId, element, shape, legend, readTrace, startPlayer */
"use strict";

/**
 * @typedef {object} Search
 * @property {number} puzzle
 * @property {number} guesses
 * @property {number} solutions
 * @property {number} depth
 * @property {number[]} masks Each cell's candidates; bit 0 is the first digit.
 * @property {boolean[]} givens
 * @property {{cell: number, name: string}[]} stack
 * @property {number | null} focus The cell of the guess that this clock makes or undoes.
 */

/** @typedef {Moment & Search} SudokuMoment */
/** @typedef {{size: number, symbols: string, regions: number[], tinted: number[]}} Grid */

/** @param {Grid} grid */
function walls({ size, regions }) {
  let path = `M0 0H${size}V${size}H0z`;
  regions.forEach((region, cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    if (x > 0 && regions[cell - 1] !== region) path += `M${x} ${y}v1`;
    if (y > 0 && regions[cell - size] !== region) path += `M${x} ${y}h1`;
  });
  return shape("path", { class: "wall", d: path });
}

/**
 * Text centred on a point of a cell. Browsers round tiny fonts, so a large one is scaled down.
 * @param {string} symbol
 * @param {string} className
 * @param {number[]} place Its x, its y and its height, in cells.
 */
function label(symbol, className, [x, y, height]) {
  const transform = `translate(${x} ${y}) scale(${height / 16})`;
  return shape("text", { class: className, transform, "font-size": 16 }, symbol);
}

/**
 * A cell's one digit, or its candidates with those that this clock removed or restored.
 * @param {Grid} grid
 * @param {SudokuMoment} now
 * @param {SudokuMoment} before
 * @param {number} cell
 */
function cellContents({ size, symbols }, now, before, cell) {
  const [mask, old] = [now.masks[cell], before.masks[cell]];
  if (mask === 0) return [label("×", "digit setback", [0.5, 0.5, 0.62])];
  if ((mask & (mask - 1)) === 0) {
    let role = now.event === "success" ? "success" : "found";
    if (now.stack.some((guess) => guess.cell === cell)) role = "venture";
    if (now.givens[cell]) role = "given";
    return [label(symbols[Math.log2(mask)], `digit ${role}`, [0.5, 0.5, 0.62])];
  }
  const down = Math.floor(Math.sqrt(size));
  const across = size / down;
  return [...symbols.slice(0, size)].flatMap((symbol, digit) => {
    const [has, had] = [(mask >> digit) & 1, (old >> digit) & 1];
    if (!has && !had) return [];
    const change = has ? "restored" : "setback";
    const x = 0.07 + (0.86 * ((digit % across) + 0.5)) / across;
    const y = 0.07 + (0.86 * (Math.floor(digit / across) + 0.5)) / down;
    return [label(symbol, has === had ? "mark" : change, [x, y, Math.min(0.3, 0.8 / across)])];
  });
}

/**
 * @param {Grid} grid
 * @param {SudokuMoment} now
 * @param {SudokuMoment} before
 */
function drawGrid(grid, now, before) {
  const { size, tinted } = grid;
  const cells = now.masks.map((mask, cell) => {
    const classes = ["cell", tinted.includes(cell) ? "tinted" : ""];
    if (now.focus === cell) classes.push(now.event);
    if (mask === 0) classes.push("setback");
    return shape(
      "g",
      { transform: `translate(${cell % size} ${Math.floor(cell / size)})` },
      shape("rect", { class: classes.join(" "), width: 1, height: 1 }),
      ...cellContents(grid, now, before.puzzle === now.puzzle ? before : now, cell),
    );
  });
  const viewBox = `-0.05 -0.05 ${size + 0.1} ${size + 0.1}`;
  const frame = { viewBox, role: "img", "aria-label": "The grid" };
  byId("stage", HTMLElement).replaceChildren(shape("svg", frame, ...cells, walls(grid)));
  byId("details", HTMLElement).replaceChildren(
    legend({ given: "given", found: "deduced", venture: "guessed", setback: "removed", restored: "restored" }),
    element("ol", "stack", ...now.stack.map(({ name }) => element("li", "", name))),
  );
}

{
  /** @type {Trace<SudokuMoment, Grid>} */
  const trace = readTrace();
  document.body.className = "sudoku";
  const isBatch = trace.moments.some(({ puzzle }) => puzzle > 1);
  startPlayer(trace, {
    draw: (now, before) => drawGrid(trace.setting, now, before),
    counts: ({ puzzle, cycle, depth, guesses, solutions }) => ({
      ...(isBatch && { puzzle }),
      cycle,
      depth,
      guesses,
      solutions,
    }),
    plotName: "Search depth",
    plotted: ({ depth }) => depth,
  });
}
