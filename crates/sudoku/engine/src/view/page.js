// The replay page's Sudoku grid. It follows player.js and the other scripts of this folder.
/* global byId, element, shape, readTrace, startPlayer, centreOf, label, styleClues, drawClues */
/* global searchLegend, cluesLegend, wordsLegend */
"use strict";

/** @typedef {{digit: number, places: number[][]}} Guess `Guess` in snapshot.rs. */

/**
 * @typedef {object} Search
 * @property {number} puzzle
 * @property {number} guesses
 * @property {number} solutions
 * @property {number} depth
 * @property {number[]} masks Each cell's candidates; bit 0 is the first digit.
 * @property {boolean[]} givens
 * @property {(Guess & {name: string})[]} stack
 * @property {Guess | null} focus The guess that this clock makes or undoes.
 * @property {number[]} failed The cells of a contradiction, and givens that clash.
 */

/** @typedef {Moment & Search} SudokuMoment */

/**
 * @typedef {object} Grid
 * @property {number} size
 * @property {string} symbols
 * @property {number[]} regions
 * @property {string[]} rules Those that add units, whose cells are `tinted`.
 * @property {number[]} tinted
 * @property {Clue[]} clues
 * @property {string[]} phases
 */

/** A grid whose candidates are smaller than this can be enlarged, and then scrolls. */
const LEAST_MARK_PIXELS = 11;

/**
 * How a cell's candidates are set out, and their height in cells.
 * @param {number} size
 */
function markLayout(size) {
  const across = Math.ceil(Math.sqrt(size));
  return { across, down: Math.ceil(size / across), height: across > 3 ? 0.28 : 0.33 };
}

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
 * A cell's one digit, or its candidates with those that this clock removed or restored.
 * @param {Grid} grid
 * @param {SudokuMoment} now
 * @param {SudokuMoment} before
 * @param {number} cell
 */
function cellContents({ size, symbols }, now, before, cell) {
  const [mask, old] = [now.masks[cell], before.masks[cell]];
  if (mask === 0) return now.failed.includes(cell) ? [label("×", "cross setback", [0.5, 0.5, 0.8])] : [];
  const guessed = now.stack.reduce((digits, { digit, places }) => (places.flat().includes(cell) ? digits | digit : digits), 0);
  if ((mask & (mask - 1)) === 0) {
    let role = now.event === "success" ? "success" : "found";
    if (guessed & mask) role = "venture";
    if (now.givens[cell]) role = "given";
    return [label(symbols[Math.log2(mask)], `digit ${role}`, [0.5, 0.5, 0.62])];
  }
  const { across, down, height } = markLayout(size);
  return [...symbols.slice(0, size)].flatMap((symbol, digit) => {
    const [has, had] = [(mask >> digit) & 1, (old >> digit) & 1];
    if (!has && !had) return [];
    let role = has ? "changed restored" : "changed setback";
    if (has === had) role = "mark";
    if (has && (guessed >> digit) & 1) role = "changed venture";
    const x = 0.04 + (0.92 * ((digit % across) + 0.5)) / across;
    const y = 0.04 + (0.92 * (Math.floor(digit / across) + 0.5)) / down;
    return [label(symbol, role, [x, y, height])];
  });
}

/**
 * The rectangle from the first cell to the last.
 * @param {number[]} cells
 * @param {number} size
 * @param {string} className
 */
function block(cells, size, className) {
  const [[left, top], [right, bottom]] = [cells[0], cells[cells.length - 1]].map((cell) => centreOf(cell, size));
  const side = className.startsWith("lit") ? 0.92 : 1;
  const place = { x: left - side / 2, y: top - side / 2, width: right - left + side, height: bottom - top + side };
  return shape("rect", { class: className, ...place });
}

/**
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @param {SudokuMoment} now
 * @param {SudokuMoment} before
 */
function gridShape(grid, { shades, below, above, margin, inset }, now, before) {
  const { size, tinted } = grid;
  const grounds = now.masks.map((_, cell) => block([cell], size, tinted.includes(cell) ? "cell tinted" : "cell"));
  const lit = [
    ...(now.focus?.places ?? []).map((cells) => block(cells, size, now.event === "venture" ? "lit venture" : "lit restored")),
    ...now.failed.map((cell) => block([cell], size, "lit setback")),
  ];
  const contents = now.masks.map((_, cell) =>
    shape(
      "g",
      { transform: `translate(${(cell % size) + inset} ${Math.floor(cell / size) + inset}) scale(${1 - 2 * inset})` },
      ...cellContents(grid, now, before.puzzle === now.puzzle ? before : now, cell),
    ),
  );
  const viewBox = `${-margin} ${-margin} ${size + 2 * margin} ${size + 2 * margin}`;
  const frame = { viewBox, role: "img", "aria-label": "The grid" };
  return shape("svg", frame, ...grounds, shades, ...lit, below, walls(grid), ...contents, above);
}

/**
 * Scrolls sideways to a cell that is out of sight.
 * @param {HTMLElement} pane
 * @param {number} share How far across the grid it is, from 0 to 1.
 */
function reveal(pane, share) {
  const x = share * pane.scrollWidth;
  if (x < pane.scrollLeft || x > pane.scrollLeft + pane.clientWidth) pane.scrollLeft = x - pane.clientWidth / 2;
}

{
  /** @type {Trace<SudokuMoment, Grid>} */
  const trace = readTrace();
  const { size, phases } = trace.setting;
  document.body.className = "sudoku";
  const [pane, stack] = [element("div", "pane"), element("ol", "stack")];
  const clues = styleClues(size, trace.setting.clues);
  const drawing = drawClues(size, clues);
  const markHeight = markLayout(size).height * (1 - 2 * drawing.inset);
  const legible = Math.ceil(((size + 2 * drawing.margin) * LEAST_MARK_PIXELS) / markHeight);
  pane.style.setProperty("--legible", `${legible}px`);
  const zoom = element("button", "zoom", "Enlarge the candidates");
  zoom.onclick = () => {
    zoom.textContent = pane.classList.toggle("enlarged") ? "Show the whole grid" : "Enlarge the candidates";
  };
  stack.ariaLabel = "The guesses that stand";
  byId("stage", HTMLElement).append(pane, zoom);
  byId("details", HTMLElement).append(stack, searchLegend(), cluesLegend(trace.setting, clues), wordsLegend(phases));
  startPlayer(trace, {
    draw(now, before) {
      const picture = gridShape(trace.setting, drawing, now, before);
      pane.replaceChildren(picture);
      zoom.hidden = !pane.classList.contains("enlarged") && picture.clientWidth >= legible;
      const subject = now.failed.at(0) ?? now.focus?.places[0][0];
      if (subject !== undefined) reveal(pane, centreOf(subject, size)[0] / size);
      stack.replaceChildren(...now.stack.map(({ name }) => element("li", "", name)));
    },
    counts: ({ cycle, depth, guesses, solutions }) => ({ cycle, depth, guesses, solutions }),
    partName: "puzzle",
    part: ({ puzzle }) => puzzle,
    plotName: "Search depth",
    plotted: ({ depth }) => depth,
  });
}
