// The replay page's robot. It follows player.js and decision.js.
/* global byId, element, shape, legend, readTrace, startPlayer, SENSORS, truthColour, decisionCard, rulesCard */
"use strict";

/** @typedef {{place: [hull: number, tile: number], sensors: number, t: boolean, j: boolean}} Stage */

/**
 * @typedef {object} Walk
 * @property {string} why
 * @property {number} hull
 * @property {number} hull_length
 * @property {number} jumps
 * @property {number} survived
 * @property {{ground: boolean, path: number | null}[]} tiles `path` is the robot's height there.
 * @property {number} first_tile
 * @property {number | null} robot
 * @property {Decision | null} decision Made where the robot last stood.
 * @property {Decision | null} mistake After a fall, the last one that could have saved it.
 * @property {string[]} program
 * @property {(Stage | null)[]} stages
 */

/** @typedef {Moment & Walk} RobotMoment */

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
  return { colour: truthColour(isTrue), name: isTrue ? name : name.toLowerCase() };
}

/**
 * @param {number} x
 * @param {number} height
 * @param {string} className
 */
function robotShape(x, height, className) {
  return shape(
    "g",
    { class: className, transform: `translate(${x + 0.5} ${-height})` },
    shape("path", { class: "spring", d: "M-.25 -.04h.5l-.5 -.14l.5 -.14l-.4 -.1" }),
    shape("rect", { class: "body", x: -0.4, y: -1.05, width: 0.8, height: 0.65, rx: 0.2 }),
    shape("circle", { class: "eye", cx: 0.16, cy: -0.76, r: 0.1 }),
  );
}

/**
 * @param {number} x
 * @param {number} y
 * @param {{name: string, colour: string}} text
 */
function tileText(x, y, { name, colour }) {
  const scale = 0.036 / Math.max(1, name.length / 2.5);
  return shape("text", { class: colour, transform: `translate(${x + 0.5} ${y}) scale(${scale})` }, name);
}

/**
 * Where the robot decided, what it saw from there, and the tile that it is bound for.
 * @param {Decision} decision
 * @param {number} x
 */
function decisionShapes({ sensors, jumps }, x) {
  const ahead = jumps ? 4 : 1;
  const aim = `aim ${truthColour((sensors >> (ahead - 1)) & 1)}`;
  return [
    robotShape(x, 0, "venture ghost"),
    shape("rect", { class: aim, x: x + ahead - 0.04, y: -0.08, width: 1.08, height: 1.9, rx: 0.15 }),
    ...SENSORS.map((name, index) => {
      const colour = `sensor ${truthColour((sensors >> index) & 1)}`;
      return tileText(x + 1 + index, 1.4, { name, colour });
    }),
  ];
}

/**
 * The hull's top is at y = 0, and a tile is one unit wide. A narrow screen shows fewer tiles, but
 * always those from a take-off to the last that the sensors see.
 * @param {RobotMoment} now
 * @param {number} pixels
 */
function hullShape(now, pixels) {
  const [robot, height] = [(now.robot ?? 0) - now.first_tile, heightOf(now)];
  const across = Math.max(15, Math.min(now.tiles.length, Math.floor(pixels / 28)));
  const left = Math.max(0, Math.min(robot - 5, now.tiles.length - across));
  const parts = now.tiles.flatMap(({ ground }, x) => {
    const tile = now.first_tile + x;
    const kind = tile < now.hull_length ? "ground" : "beyond";
    const isNumbered = tile < now.hull_length && x >= left && x < left + across;
    return [
      ...(ground ? [shape("rect", { class: kind, x: x + 0.03, width: 0.94, height: 0.9, rx: 0.1 })] : []),
      ...(isNumbered ? [tileText(x, 2.3, { name: String(tile), colour: "" })] : []),
    ];
  });
  const points = now.tiles.flatMap(({ path }, x) => (path === null ? [] : [x + 0.5, -path - 0.5]));
  parts.push(shape("polyline", { class: "path", points: points.join(" ") }));
  if (now.decision) parts.push(...decisionShapes(now.decision, now.decision.tile - now.first_tile));
  if (now.robot !== null) parts.push(robotShape(robot, height, height < 0 ? "setback" : "venture"));
  const viewBox = `${left - 0.5} -3.3 ${across + 1} 6.2`;
  return shape("svg", { class: "hull", viewBox, role: "img", "aria-label": "The robot on its hull" }, ...parts);
}

/**
 * @param {RobotMoment} now
 * @param {Stage | null} stage
 * @param {number} index
 */
function stageCard({ program, stages, hull }, stage, index) {
  const slots = program.length / stages.length;
  const row = (/** @type {{colour: string, name: string}[]} */ lamps) =>
    element("div", "", ...lamps.map(({ colour, name }) => element("span", colour, name)));
  return element(
    "div",
    "card stage",
    row([{ colour: "", name: `stage ${index + 1}` }]),
    ...program.slice(index * slots, (index + 1) * slots).map((text) => element("div", "", text || "-")),
    row(stage && stage.place[0] !== hull ? [{ colour: "found", name: `hull ${stage.place[0]}` }] : []),
    row(stage ? [{ colour: "found", name: `tile ${stage.place[1]}` }] : []),
    row(stage ? SENSORS.map((name, bit) => lamp(name, (stage.sensors >> bit) & 1)) : []),
    row(stage ? [lamp("T ", stage.t), lamp("J", stage.j)] : []),
  );
}

/**
 * @param {{hull: number, cycle: number}} clock
 * @param {string} text
 */
function linkTo({ hull, cycle }, text) {
  return Object.assign(element("a", "", text), { href: `#${hull}:${cycle}` });
}

/** @param {RobotMoment} now */
function reason(now) {
  const { why, hull, decision, mistake } = now;
  const isEarlier = mistake && mistake.tile !== decision?.tile;
  const link = isEarlier ? [" ", linkTo({ hull, cycle: mistake.cycle }, "See that decision.")] : [];
  return element("p", heightOf(now) < 0 ? "why setback" : "why", why, ...link);
}

/**
 * How the whole run ends, with the way to its first fall.
 * @param {RobotMoment[]} moments
 */
function outcome(moments) {
  const { hull, survived } = moments.at(-1) ?? { hull: 0, survived: 0 };
  const fall = moments.find((moment) => heightOf(moment) < 0);
  const link = fall ? [linkTo(fall, hull - survived > 1 ? "See why it first falls." : "See why it falls.")] : [];
  return element("p", "outcome", `The robot survives ${survived} of ${hull} hull${hull === 1 ? "" : "s"}. `, ...link);
}

{
  /** @type {Trace<RobotMoment, null>} */
  const trace = readTrace();
  document.body.className = "robot";
  const [scene, pipeline] = [element("div", "scene"), element("div", "pipeline")];
  const inside = element(
    "details",
    "",
    element("summary", "", "Inside the circuit: the tiles ahead"),
    element("p", "hint", "The circuit decides in five stages, each busy with a tile that the robot has yet to reach."),
    element("p", "hint", "It keeps T and J after every third instruction. The decision's table works out the rest."),
    legend({ success: "capital: ground, or true", setback: "small: a hole, or false" }),
    pipeline,
  );
  byId("stage", HTMLElement).append(outcome(trace.moments), scene);
  byId("details", HTMLElement).append(rulesCard(), inside);
  startPlayer(trace, {
    draw(now) {
      const program = now.program.filter((text) => text !== "");
      scene.replaceChildren(hullShape(now, scene.clientWidth), reason(now), decisionCard(now.decision, program));
      pipeline.replaceChildren(...now.stages.map((stage, index) => stageCard(now, stage, index)));
    },
    counts: ({ cycle, jumps, survived }) => ({ cycle, jumps, survived }),
    partName: "hull",
    part: ({ hull }) => hull,
    plotName: "The robot's height",
    plotted: (now) => Math.max(0, heightOf(now)),
  });
}
