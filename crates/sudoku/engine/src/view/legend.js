// What the Sudoku page's marks, clues and words mean.
/* global element, shape, label, OUTSIDE, CAGES, BETWEEN_CELLS, drawClues */
/* exported searchLegend, cluesLegend, wordsLegend */
"use strict";

/** @type {Record<string, string>} Each clue and rule by its name. `#` is the clue's first number. */
const MEANINGS = {
  x: "Each shaded diagonal holds every digit.",
  windoku: "Each shaded window holds every digit.",
  "diagonal+": "It holds every digit.",
  "diagonal-": "It holds every digit.",
  disjoint: "Cells at the same place in their boxes differ.",
  antiknight: "Cells a knight's move apart differ.",
  antiking: "Cells that touch at a corner differ.",
  nonconsecutive: "Neighbours with no dot do not differ by 1.",
  "negative ratio": "Of neighbours with no dot, neither is # times the other.",
  "negative XV": "Neighbours with no X or V do not sum to 10 or 5.",
  "extra region": "The cells with one letter all differ.",
  "killer cage": "Its digits differ, and sum to the number in a corner.",
  quadruple: "Its digits are in the cells around it.",
  clone: "The two shapes with one letter hold the same digits.",
  "odd cell": "Its digit is odd.",
  "even cell": "Its digit is even.",
  minimum: "It is less than its neighbours.",
  maximum: "It is greater than its neighbours.",
  "row indexer": "Its digit says in which row its column has the number of its own row.",
  "column indexer": "Its digit says in which column its row has the number of its own column.",
  "box indexer": "Its digit says at which place its box has the number of its own place.",
  "difference dot": "The two digits differ by #.",
  "ratio dot": "One digit is # times the other.",
  "XV pair": "The two digits sum to 10 at an X, and to 5 at a V.",
  thermometer: "Digits rise from the bulb.",
  "slow thermometer": "Digits never fall from the bulb.",
  "whisper line": "Each digit differs from the next by at least #.",
  palindrome: "It reads the same from both ends.",
  "entropic line": "Any three cells in a row have a low, a middle and a high digit.",
  "modular line": "Any three cells in a row leave different remainders by 3.",
  "nabner line": "No two digits are equal or consecutive.",
  "renban line": "Its digits are consecutive, in any order.",
  "between line": "Its digits lie between those in the circles.",
  "double arrow": "Its digits have the sum of those in the circles.",
  "region sum line": "It has the same sum in each box.",
  "zipper line": "Cells equally far from its middle have the same sum, which a middle cell holds.",
  arrow: "Its digits sum to the number in the bulb.",
  "little killer": "The sum of the diagonal that it points along.",
  "sandwich sum": "The sum of the digits between the least and the greatest.",
  "X-sum": "The sum of as many digits as the first one says.",
  skyscraper: "How many digits are greater than all before them.",
  "numbered room": "The first digit says at which place this one stands.",
  "sum line": "It can be cut into stretches that each sum to #.",
  "sequence line": "Every step changes the digit by the same amount.",
  "lockout line": "The diamonds differ by at least #, and every other digit is below both or above both.",
  "lunchbox sum": "Its digits differ, and those that stand between the least and the greatest have this sum.",
  "digit count": "2×5 means that the cage holds exactly two 5s.",
  "barred difference": "Some neighbours, which have no mark, do not differ by #.",
  "barred ratio": "Of some neighbours, which have no mark, neither is # times the other.",
  "barred sum": "Some neighbours, which have no mark, do not sum to #.",
};

/** @type {Record<string, string>} The phases that a caption can start with. */
const PHASES = {
  Search: "A round applies the rules once, in every cell.",
  Propagate: "The rules are applied, to one digit in each cycle.",
  Push: "The other branch of a guess is saved, a digit in each cycle.",
  Pop: "The saved branch is restored, a digit in each cycle. Until that is done, a cell may be blank.",
  Keep: "The first solution is saved, a digit in each cycle.",
};

const WORDS = {
  r2c7: "The cell in row 2 and column 7. r2c7-9 is that cell to r2c9.",
  Candidate: "A digit that a cell may still hold.",
  Guess: "When the rules are stuck, the core tries one of two branches and saves the other. The guesses that stand are listed under the plot.",
  "Way through a band":
    "A band is three boxes side by side, or one above another. A digit crosses it on a different row or column in each box. " +
    "The ring core guesses on a digit that has two such ways left.",
  Contradiction: "No digit fits a cell: it has no candidate left, or the rules force it to two digits at once.",
  Backtrack: "After a contradiction or a solution, the core undoes the latest guess and takes its other branch.",
  Cycle: "A clock of the search. On the ring core it is a round, which takes six clocks.",
  Depth: "How many guesses stand. A green tick in its plot is a solution.",
};

/**
 * @param {number[]} view The part of the shapes to show: its left, top, width and height, in cells.
 * @param {SVGElement[]} shapes
 * @param {(Node | string)[]} meaning
 */
function key(view, shapes, ...meaning) {
  const icon = shape("svg", { viewBox: view.join(" "), width: (28 * view[2]) / view[3], height: 28, "aria-hidden": "true" }, ...shapes);
  return element("li", "", icon, element("span", "", ...meaning));
}

function searchLegend() {
  const keys = [
    ["", "given", "8", "given"],
    ["", "found", "8", "deduced"],
    ["", "venture", "8", "guessed"],
    ["", "success", "8", "in a solution"],
    ["", "mark", "1 2", "candidates"],
    ["", "changed setback", "1 2", "just removed"],
    ["", "changed restored", "1 2", "just restored"],
    ["venture", "", "", "a new guess"],
    ["restored", "", "", "a guess undone"],
    ["setback", "setback", "×", "no digit fits, or givens clash"],
  ].map(([ground, ink, text, meaning]) => {
    const cell = shape("rect", { class: ground ? `lit ${ground}` : "cell", x: 0.04, y: 0.04, width: 0.92, height: 0.92 });
    return key([0, 0, 1, 1], [cell, label(text, `sample ${ink}`, [0.5, 0.5, text.length > 1 ? 0.45 : 0.7])], meaning);
  });
  return element("ul", "keys-of marks", ...keys);
}

/**
 * @param {Clue} clue
 * @param {Grid} grid
 */
function meaningOf({ name, cells, numbers }, { size, symbols }) {
  const names = cells.map((cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`);
  const groups = () => numbers.map((mask) => [...symbols].filter((_, digit) => (mask >> digit) & 1).join("")).join(", ");
  switch (name) {
    case "group line":
      return `Any ${numbers.length} cells in a row have a digit of each of the groups ${groups()}.`;
    case "global groups":
      return `Every square of four cells has a digit of each of the groups ${groups()}.`;
    case "equal sum":
      return numbers.map((length) => names.splice(0, length).join(" + ")).join(" = ");
    case "linear sum": {
      const [total, ...factors] = numbers;
      const terms = factors.map((factor, at) => `${factor < 0 ? "−" : "+"} ${Math.abs(factor) === 1 ? "" : `${Math.abs(factor)}×`}${names[at]}`);
      return `${terms.join(" ").replace(/^\+ /, "")} = ${total}`;
    }
    default:
      return (MEANINGS[name] ?? "").replace("#", String(numbers[0]));
  }
}

/**
 * The part of a clue's two cells that tells it from others. Small marks are enlarged.
 * @param {StyledClue} clue
 */
function viewOf({ name, cells, tag }) {
  if (name in CAGES) return [cells.length > 1 ? -0.05 : 0.45, -0.05, 1.1, 0.55];
  if (tag) return [cells.length > 1 ? 1.1 : 0.6, 0.55, 1, 0.5];
  return name in OUTSIDE || BETWEEN_CELLS.includes(name) ? [0.5, 0.25, 1, 0.5] : [0, 0, 2, 1];
}

/**
 * A clue of each kind, drawn again on two cells.
 * @param {Grid} grid
 * @param {StyledClue[]} clues
 */
function cluesLegend(grid, clues) {
  const kinds = clues.filter(({ kind }, index) => clues.findIndex((it) => it.kind === kind) === index);
  const words = (/** @type {Clue} */ clue) => [element("b", "", clue.name), " ", meaningOf(clue, grid)];
  const keys = kinds.map((clue) => {
    const { name, cells, numbers } = clue;
    let centres = cells.length > 1 ? [[0.5, 0.5], [1.5, 0.5]] : [[1, 0.5]];
    if (name in OUTSIDE) centres = name === "little killer" ? [[2, 1.5], [3, 2.5]] : [[2, 0.5], [3, 0.5]];
    const { shades, below, above } = drawClues(1, [{ ...clue, centres, numbers: name === "arrow" ? [1] : numbers }]);
    return key(viewOf(clue), [shades, below, above], ...words(clue));
  });
  const tint = () => shape("rect", { class: "cell tinted", x: 0.5, width: 1, height: 1 });
  const rules = grid.rules.map((name) => key([0, 0, 2, 1], [tint()], ...words({ name, cells: [], numbers: [] })));
  return element("ul", "keys-of rules-of", ...rules, ...keys);
}

/** @param {string[]} phases Those of this core. */
function wordsLegend(phases) {
  const own = Object.entries(PHASES).filter(([phase]) => phases.includes(phase));
  const entries = [...Object.entries(WORDS), ...own].map(([word, meaning]) => element("p", "hint", element("b", "", word), " ", meaning));
  return element("details", "words", element("summary", "", "What the words mean"), ...entries);
}
