// The cages, lines and dots of variant Sudoku, much as setters draw them. Lengths are in cells.
/* global shape, centreOf, label, stroke, disc, square, head, cage */
/* exported OUTSIDE, CAGES, BETWEEN_CELLS, styleClues, drawClues */
"use strict";

/** @typedef {{name: string, cells: number[], numbers: number[]}} Clue `Parts` in clue.rs. */

/**
 * @typedef {object} Style What tells a clue from others of its shape.
 * @property {Point[]} centres
 * @property {string} kind Clues of one kind share an entry in the legend.
 * @property {number} tone One of the page's tones, which are none of the search's colours.
 * @property {string} dashes
 * @property {string} tag What stands in the corner of a shaded cell.
 */

/** @typedef {Clue & Style} StyledClue */

/**
 * @typedef {object} Drawing
 * @property {SVGElement} shades What lies under the search's highlights.
 * @property {SVGElement} below What lies under the digits.
 * @property {SVGElement} above What covers the walls.
 * @property {number} margin The room around the grid.
 * @property {number} inset The room that a cell's contents leave for cages, dots and tags.
 */

const [GREY, TEAL, OLIVE, ORCHID] = [0, 1, 2, 3];
const DASHES = ["none", "0 0.26", "0.2 0.3", "0.3 0.26 0 0.26"];

/** @type {Record<string, number>} The tones nearest to those that setters use. */
const USUAL_TONES = {
  palindrome: GREY,
  "region sum line": TEAL,
  "slow thermometer": TEAL,
  "whisper line": OLIVE,
  "renban line": ORCHID,
};

/** @type {Record<string, string>} */
const INDEXER_TAGS = { "row indexer": "R", "column indexer": "C", "box indexer": "B" };

/** @type {Record<string, string>} What stands before the number of a clue outside the grid. */
const OUTSIDE = { "little killer": "", "sandwich sum": "", "X-sum": "Σ", skyscraper: "△", "numbered room": "#" };

/** @type {Record<string, (numbers: number[]) => string>} What stands in the corner of a cage. */
const CAGES = {
  "killer cage": (sum) => String(sum),
  "lunchbox sum": ([sum]) => `L${sum}`,
  "digit count": ([times, digit]) => `${times}×${digit}`,
};

const BETWEEN_CELLS = ["difference dot", "ratio dot", "XV pair", "quadruple"];

/** Their cells may lie anywhere, so they are shaded and share a letter. */
const LETTERED = ["clone", "extra region", "linear sum", "equal sum"];

/** @param {string} name Whether it is a line with no shape of its own. */
function isLine(name) {
  return name === "palindrome" || (name.endsWith(" line") && name !== "between line" && name !== "lockout line");
}

/**
 * Each kind of line gets its own tone and dashes, and each group of shaded cells its own letter.
 * @param {number} size
 * @param {Clue[]} clues
 * @returns {StyledClue[]}
 */
function styleClues(size, clues) {
  /** @type {Map<string, {tone: number, dashes: string}>} */
  const lines = new Map();
  const kindsIn = (/** @type {number} */ tone) => [...lines.values()].filter((it) => it.tone === tone).length;
  const kindOf = (/** @type {Clue} */ { name, numbers }) => (isLine(name) || /( dot|groups)$|^(barred|lockout)/.test(name) ? `${name} ${numbers}` : name);
  const hasUsualTone = (/** @type {Clue} */ { name }) => Number(name in USUAL_TONES);
  for (const clue of clues.filter(({ name }) => isLine(name)).sort((one, other) => hasUsualTone(other) - hasUsualTone(one))) {
    const tone = USUAL_TONES[clue.name] ?? [TEAL, OLIVE, ORCHID, GREY].sort((one, other) => kindsIn(one) - kindsIn(other))[0];
    if (!lines.has(kindOf(clue))) lines.set(kindOf(clue), { tone, dashes: DASHES[kindsIn(tone) % DASHES.length] });
  }
  let groups = 0;
  return clues.map((clue) => {
    const [{ name, cells }, kind] = [clue, kindOf(clue)];
    const centres = cells.map((cell) => centreOf(cell, size));
    const plain = { ...clue, centres, kind, tone: USUAL_TONES[name] ?? GREY, dashes: "none", tag: INDEXER_TAGS[name] ?? "" };
    if (!LETTERED.includes(name)) return { ...plain, ...lines.get(kind) };
    const group = groups++;
    const tag = String.fromCharCode("a".charCodeAt(0) + (group % 26)) + "′".repeat(group / 26);
    return { ...plain, kind: name.endsWith(" sum") ? tag : kind, tone: [TEAL, OLIVE, GREY][group % 3], tag };
  });
}

/**
 * The cells that a clue shades.
 * @param {StyledClue} clue
 */
function shade({ tag, centres }) {
  return tag ? centres.map((centre) => square(centre, 0.98)) : [];
}

/**
 * What a clue draws under the digits.
 * @param {StyledClue} clue
 * @param {number} size
 * @returns {SVGElement[]}
 */
function underlay({ name, numbers, centres }, size) {
  const [first, last] = [centres[0], centres[centres.length - 1]];
  switch (name) {
    case "diagonal+":
      return [stroke([[0, size], [size, 0]], 0.06)];
    case "diagonal-":
      return [stroke([[0, 0], [size, size]], 0.06)];
    case "odd cell":
      return [disc(first, 0.38, "solid")];
    case "even cell":
      return [square(first, 0.74)];
    case "minimum":
    case "maximum":
      return [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([x, y]) => {
        const at = (/** @type {number} */ reach) => [first[0] + reach * x, first[1] + reach * y];
        return name === "maximum" ? head(at(0), at(0.46), 0.2) : head(at(1), at(0.3), 0.2);
      });
    case "thermometer":
    case "slow thermometer":
      return [stroke(centres, 0.26), disc(first, 0.38, "solid")];
    case "between line":
    case "double arrow": {
      const ends = [first, last].map((end) => disc(end, 0.4, "ring"));
      return [stroke(centres, name === "between line" ? 0.14 : 0.05), ...ends];
    }
    case "lockout line": {
      const diamond = (/** @type {Point} */ [x, y]) => shape("path", { class: "ring", d: `M${x} ${y - 0.46}l.46 .46l-.46 .46l-.46-.46z` });
      return [stroke(centres, 0.14), diamond(first), diamond(last)];
    }
    case "arrow": {
      const [bulb, shaft] = [centres.slice(0, numbers[0]), centres.slice(numbers[0])];
      const gap = (/** @type {Point} */ [x, y]) => Math.hypot(x - shaft[0][0], y - shaft[0][1]);
      const line = [bulb.reduce((near, other) => (gap(other) < gap(near) ? other : near)), ...shaft];
      const hollow = shape("g", { class: "hollow" }, stroke(bulb, 0.74));
      return [stroke(line, 0.06), head(line[line.length - 2], last, 0.26), stroke(bulb, 0.86), hollow];
    }
    default:
      return isLine(name) ? [stroke(centres, 0.18)] : [];
  }
}

/**
 * From one cell of an outside clue to the next. A diagonal of one cell lies in a corner, and crosses it.
 * @param {Point[]} centres
 * @param {number} size
 */
function stepOf([first, second], size) {
  const inward = first.map((at) => (at < size / 2 ? 1 : -1));
  return second ? first.map((at, axis) => second[axis] - at) : [-inward[0], inward[1]];
}

/**
 * Where a clue's marks belong: outside the grid, between its cells, or in each cell's corner.
 * @param {StyledClue} clue
 * @param {number} size
 * @returns {Point[]}
 */
function spotsOf({ name, centres, tag }, size) {
  if (name in OUTSIDE) return [centres[0].map((at, axis) => at - stepOf(centres, size)[axis])];
  if (tag) return centres.map(([x, y]) => [x + 0.38, y + 0.38]);
  if (!BETWEEN_CELLS.includes(name)) return [];
  return [[0, 1].map((axis) => centres.reduce((sum, it) => sum + it[axis], 0) / centres.length)];
}

/**
 * The first corner of the cage that no other mark has taken, which it takes.
 * @param {Point[]} centres
 * @param {string} text
 * @param {Map<string, StyledClue[]>} taken
 */
function cornerOfSum(centres, text, taken) {
  const inOrder = [...centres].sort(([x, y], [otherX, otherY]) => y - otherY || x - otherX);
  const corners = [[-1, -1], [1, -1], [-1, 1]].flatMap(([right, down]) =>
    inOrder.map(([x, y]) => ({ point: [x + right / 2, y + down / 2], spot: [x + 0.35 * right, y + 0.39 * down], right })),
  );
  const { spot, right } = corners.find((it) => !taken.has(String(it.point)) && !taken.has(String(it.spot))) ?? corners[0];
  taken.set(String(spot), []);
  return [spot[0] - 0.08 * right * Math.max(0, text.length - 2), spot[1]];
}

/**
 * A clue's mark on one spot, which it may share with others.
 * @param {StyledClue} clue
 * @param {number} size
 * @param {Point} spot
 * @param {StyledClue[]} sharers
 * @returns {SVGElement[]}
 */
function markAt(clue, size, [x, y], sharers) {
  const { name, numbers, centres, tag } = clue;
  const [[number], place] = [numbers, sharers.indexOf(clue)];
  const offset = place - (sharers.length - 1) / 2;
  if (tag) return [label(tag, "given haloed", [x - 0.16 * place, y, 0.21])];
  if (name in OUTSIDE) {
    const [right, down] = stepOf(centres, size);
    // The selector keeps a phone from drawing the arrow as an emoji.
    const arrow = name === "little killer" ? `${"↖↗↙↘"[Number(right > 0) + 2 * Number(down > 0)]}\ufe0e` : "";
    const height = Math.min(0.36, 0.8 / sharers.length);
    return [label(OUTSIDE[name] + number + arrow, "given", [x, y + 1.15 * height * offset, height])];
  }
  if (name === "quadruple") {
    const middle = [x + 0.46 * offset, y];
    const rows = [numbers.slice(0, 2), numbers.slice(2)].filter((row) => row.length > 0);
    const line = (/** @type {number} */ row) => [middle[0], y + 0.18 * (row - (rows.length - 1) / 2), 0.19];
    return [disc(middle, 0.24, "dot white"), ...rows.map((digits, row) => label(digits.join(" "), "on-white", line(row)))];
  }
  const middle = centres[0][1] === centres[1][1] ? [x, y + 0.34 * offset] : [x + 0.34 * offset, y];
  if (name === "XV pair") return [label(number === 10 ? "X" : "V", "given haloed", [...middle, 0.32])];
  const [colour, usual] = name === "ratio dot" ? ["black", 2] : ["white", 1];
  // On a dark page, a black dot with nothing light around it would look like a hollow one.
  const plate = shape("g", { class: "plate" }, square(middle, 0.34));
  return [plate, disc(middle, 0.11, `dot ${colour}`), label(number === usual ? "" : String(number), `on-${colour}`, [...middle, 0.19])];
}

/**
 * Each shape names its rule to a pointer that rests on it.
 * @param {number} size
 * @param {StyledClue[]} clues
 * @returns {Drawing}
 */
function drawClues(size, clues) {
  /** @type {Map<string, StyledClue[]>} */
  const taken = new Map();
  for (const clue of clues) {
    for (const spot of spotsOf(clue, size).map(String)) taken.set(spot, [...(taken.get(spot) ?? []), clue]);
  }
  const overlay = (/** @type {StyledClue} */ clue) => {
    const { name, centres, numbers } = clue;
    if (!(name in CAGES)) return spotsOf(clue, size).flatMap((spot) => markAt(clue, size, spot, taken.get(String(spot)) ?? []));
    const text = CAGES[name](numbers);
    return text ? [cage(centres), label(text, "given haloed", [...cornerOfSum(centres, text, taken), 0.23])] : [cage(centres)];
  };
  const [shades, below, above] = [shade, underlay, overlay].map((layer) => {
    const groups = clues.flatMap((clue) => {
      const shapes = layer(clue, size);
      const style = `color: var(--tone-${clue.tone}); stroke-dasharray: ${clue.dashes}`;
      return shapes.length > 0 ? [shape("g", { class: "clue", style }, shape("title", {}, clue.name), ...shapes)] : [];
    });
    return shape("g", { class: layer.name }, ...groups);
  });
  const margin = clues.some(({ name }) => name in OUTSIDE) ? 1 : 0.05;
  const isCrowded = clues.some(({ name, tag }) => tag || name in CAGES || BETWEEN_CELLS.includes(name));
  return { shades, below, above, margin, inset: isCrowded ? 0.13 : 0 };
}
