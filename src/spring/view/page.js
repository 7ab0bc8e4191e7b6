// The replay page's robot. It follows player.js.
/* global byId, element, shape, legend, readTrace, startPlayer */
"use strict";

/** @typedef {{sensors: number, t: boolean, j: boolean}} Stage */

/**
 * @typedef {object} Walk
 * @property {number} hull
 * @property {number} jumps
 * @property {number} survived
 * @property {{ground: boolean, path: number | null}[]} tiles `path` is the robot's height there.
 * @property {number} first_tile
 * @property {number | null} robot
 * @property {Stage | null} decision
 * @property {string[]} program
 * @property {(Stage | null)[]} stages
 */

/** @typedef {Moment & Walk} RobotMoment */

const SENSORS = [..."ABCDEFGHI"];

/** @param {RobotMoment} now */
function heightOf({ tiles, robot, first_tile }) {
  return robot === null ? 0 : (tiles[robot - first_tile].path ?? 0);
}

/**
 * A capital if true and a small letter if false, so that it reads without colour too.
 * @param {string} name
 * @param {boolean | number} isTrue
 */
function lamp(name, isTrue) {
  return isTrue ? { colour: "success", name } : { colour: "setback", name: name.toLowerCase() };
}

/**
 * @param {number} x
 * @param {number} height
 */
function robotShape(x, height) {
  return shape(
    "g",
    { class: height < 0 ? "setback" : "venture", transform: `translate(${x + 0.5} ${-height})` },
    shape("path", { class: "spring", d: "M-.25 -.04h.5l-.5 -.14l.5 -.14l-.4 -.1" }),
    shape("rect", { class: "body", x: -0.4, y: -1.05, width: 0.8, height: 0.65, rx: 0.2 }),
    shape("circle", { class: "eye", cx: 0.16, cy: -0.76, r: 0.1 }),
  );
}

/**
 * The hull's top is at y = 0, and a tile is one unit wide. A narrow screen shows fewer tiles.
 * @param {RobotMoment} now
 */
function hullShape(now) {
  const robot = (now.robot ?? 0) - now.first_tile;
  const text = (/** @type {number} */ x, /** @type {number} */ y, words = "", colour = "") =>
    shape("text", { class: colour, transform: `translate(${x + 0.5} ${y}) scale(.04)` }, words);
  const parts = now.tiles.flatMap(({ ground }, x) => [
    ...(ground ? [shape("rect", { class: "ground", x: x + 0.03, width: 0.94, height: 0.9, rx: 0.1 })] : []),
    ...((now.first_tile + x) % 5 === 0 ? [text(x, 2.2, String(now.first_tile + x))] : []),
  ]);
  const points = now.tiles.flatMap(({ path }, x) => (path === null ? [] : [x + 0.5, -path - 0.5]));
  parts.push(shape("polyline", { class: "path", points: points.join(" ") }));
  if (now.robot !== null) parts.push(robotShape(robot, heightOf(now)));
  SENSORS.forEach((sensor, index) => {
    if (!now.decision) return;
    const { colour, name } = lamp(sensor, (now.decision.sensors >> index) & 1);
    parts.push(text(robot + 1 + index, 1.4, name, colour));
  });
  const across = Math.max(16, Math.min(now.tiles.length, Math.floor(innerWidth / 28)));
  const left = Math.max(0, Math.min(robot - 5, now.tiles.length - across));
  const viewBox = `${left - 0.5} -3.6 ${across + 1} 6.4`;
  return shape("svg", { viewBox, role: "img", "aria-label": "The robot on its hull" }, ...parts);
}

/**
 * @param {RobotMoment} now
 * @param {Stage | null} stage
 * @param {number} index
 */
function stageCard({ program, stages }, stage, index) {
  const slots = program.length / stages.length;
  const row = (/** @type {{colour: string, name: string}[]} */ lamps) =>
    element("div", "", ...lamps.map(({ colour, name }) => element("span", colour, name)));
  return element(
    "div",
    "stage",
    row([{ colour: "", name: `stage ${index + 1}` }]),
    ...program.slice(index * slots, (index + 1) * slots).map((text) => element("div", "", text || "-")),
    row(stage ? SENSORS.map((name, bit) => lamp(name, (stage.sensors >> bit) & 1)) : []),
    row(stage ? [lamp("T ", stage.t), lamp("J", stage.j)] : []),
  );
}

{
  /** @type {Trace<RobotMoment, null>} */
  const trace = readTrace();
  document.body.className = "robot";
  startPlayer(trace, {
    draw(now) {
      byId("stage", HTMLElement).replaceChildren(hullShape(now));
      byId("details", HTMLElement).replaceChildren(
        legend({ success: "ground, or true", setback: "a hole, or false" }),
        element("div", "pipeline", ...now.stages.map((stage, index) => stageCard(now, stage, index))),
      );
    },
    counts: ({ cycle, hull, jumps, survived }) => ({ cycle, hull, jumps, survived }),
    plotName: "The robot's height",
    plotted: (now) => Math.max(0, heightOf(now)),
  });
}
