// The shapes of which the Sudoku page is drawn. Lengths are in cells.
/* global shape */
/* exported centreOf, label, stroke, disc, square, head, cage */
"use strict";

/** @typedef {number[]} Point */

/**
 * @param {number} cell
 * @param {number} size
 * @returns {Point}
 */
function centreOf(cell, size) {
  return [(cell % size) + 0.5, Math.floor(cell / size) + 0.5];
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
 * A thin line is dark enough to be seen, and a wide one pale enough to lie under digits.
 * @param {Point[]} points
 * @param {number} width
 */
function stroke(points, width) {
  return shape("path", { class: width < 0.1 ? "stroke thin" : "stroke", d: `M${[points[0], ...points].join("L")}`, "stroke-width": width });
}

/**
 * @param {Point} centre
 * @param {number} r
 * @param {string} className
 */
function disc([cx, cy], r, className) {
  return shape("circle", { class: className, cx, cy, r });
}

/**
 * @param {Point} centre
 * @param {number} side
 */
function square([x, y], side) {
  return shape("rect", { class: "solid", x: x - side / 2, y: y - side / 2, width: side, height: side });
}

/**
 * An arrow's head, which points away from `from`.
 * @param {Point} from
 * @param {Point} tip
 * @param {number} length
 */
function head([fromX, fromY], [x, y], length) {
  const angle = Math.atan2(fromY - y, fromX - x);
  const barb = (/** @type {number} */ turn) => [x + length * Math.cos(angle + turn), y + length * Math.sin(angle + turn)];
  return stroke([barb(0.7), [x, y], barb(-0.7)], length / 4);
}

/**
 * A dashed line just inside the cells' outline.
 * @param {Point[]} centres
 */
function cage(centres) {
  const has = (/** @type {number} */ x, /** @type {number} */ y) => centres.some((it) => it[0] === x && it[1] === y);
  const reach = 0.42;
  let d = "";
  for (const [x, y] of centres) {
    for (const [outX, outY] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      if (has(x + outX, y + outY)) continue;
      // An edge stops at an outer corner, meets the next cell's, or runs on to an inner corner.
      const ends = [[outY, outX], [-outY, -outX]].map(([alongX, alongY]) => {
        let length = reach;
        if (has(x + alongX, y + alongY)) length = has(x + alongX + outX, y + alongY + outY) ? 1 - reach : 0.5;
        return [x + reach * outX + length * alongX, y + reach * outY + length * alongY];
      });
      d += `M${ends.join("L")}`;
    }
  }
  return shape("path", { class: "cage", d });
}
