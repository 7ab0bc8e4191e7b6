// The part of the replay page that both designs share: the trace, the plot and the controls.
/* exported byId, element, shape, legend, readTrace, startPlayer */
"use strict";

/**
 * @typedef {object} Moment One clock.
 * @property {"step" | "venture" | "setback" | "success" | "end"} event
 * @property {string} caption
 * @property {number} cycle
 */

/**
 * @template {Moment} M
 * @template S
 * @typedef {object} Trace
 * @property {string} title
 * @property {S} setting
 * @property {M[]} moments
 * @property {number} gapAt The first moment after the clocks that were left out.
 * @property {number} leftOut
 */

/**
 * @template {Moment} M
 * @typedef {object} View What a design shows.
 * @property {(now: M, before: M) => void} draw
 * @property {(now: M) => Record<string, number>} counts
 * @property {string} plotName
 * @property {(now: M) => number} plotted
 */

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {Record<string, string>} meanings What each colour's class stands for. */
function legend(meanings) {
  const keys = Object.entries(meanings).map(([colour, text]) => element("span", colour, text));
  return element("p", "legend", ...keys);
}

/**
 * The page stores each moment as its changes; a list's changes are an object keyed by index.
 * @template {Moment} M
 * @template S
 * @returns {Trace<M, S>}
 */
function readTrace() {
  const { about, changes } = JSON.parse(byId("trace", HTMLScriptElement).text);
  /** @type {Record<string, unknown>} */
  let moment = {};
  const moments = changes.map((/** @type {Record<string, unknown>} */ change) => {
    moment = { ...moment };
    for (const [name, value] of Object.entries(change)) {
      const old = moment[name];
      const isPatch = Array.isArray(old) && !Array.isArray(value);
      moment[name] = isPatch ? Object.assign([...old], value) : value;
    }
    return moment;
  });
  return { ...about, moments };
}

/**
 * Draws the values as an area, brighter up to `at`, with a mark at each success and at the gap.
 * @param {Trace<Moment, unknown>} trace
 * @param {number[]} values
 * @param {number} highest
 * @param {number} at
 */
function drawPlot({ moments, gapAt, leftOut }, values, highest, at) {
  const canvas = byId("plot", HTMLCanvasElement);
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const place = (/** @type {number} */ index) => (index / Math.max(1, values.length - 1)) * width;
  pen.fillStyle = style.getPropertyValue("--found");
  for (let x = 0; x < width; x++) {
    const first = Math.round((x / width) * (values.length - 1));
    const last = Math.round(((x + 1) / width) * (values.length - 1));
    const value = Math.max(...values.slice(first, Math.max(last, first + 1)));
    pen.globalAlpha = x <= place(at) ? 0.9 : 0.35;
    pen.fillRect(x, height, 1, -Math.max(devicePixelRatio, (value / Math.max(1, highest)) * height * 0.88));
  }
  pen.globalAlpha = 1;
  const mark = (/** @type {number} */ index, /** @type {string} */ colour, length = height) => {
    const thickness = 2 * devicePixelRatio;
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillRect(Math.min(place(index), width - thickness), 0, thickness, length);
  };
  moments.forEach(({ event }, index) => event === "success" && mark(index, "--success", height * 0.08));
  if (leftOut > 0) mark(gapAt, "--venture");
  mark(at, "--text");
}

/**
 * @template {Moment} M
 * @param {Trace<M, unknown>} trace
 * @param {View<M>} view
 */
function startPlayer(trace, view) {
  const { moments, gapAt, leftOut } = trace;
  const caption = byId("caption", HTMLElement);
  document.title = byId("title", HTMLElement).textContent = `blinken · ${trace.title}`;
  if (moments.length === 0) {
    caption.textContent = "The circuit ran for no clock.";
    return;
  }
  const values = moments.map(view.plotted);
  const highest = values.reduce((one, other) => Math.max(one, other));
  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.max = String(moments.length - 1);
  byId("plot-name", HTMLElement).textContent = `${view.plotName}, 0 to ${highest}`;
  const notice = byId("left-out", HTMLElement);
  notice.hidden = leftOut === 0;
  notice.textContent =
    `This page leaves out ${leftOut.toLocaleString("en")} clocks, at the amber line in the plot. ` +
    `It holds the first ${gapAt.toLocaleString("en")} and the last ` +
    `${(moments.length - gapAt).toLocaleString("en")}.`;

  const show = () => {
    const at = scrubber.valueAsNumber;
    const now = moments[at];
    const hasPast = at > 0 && !(leftOut > 0 && at === gapAt);
    view.draw(now, hasPast ? moments[at - 1] : now);
    caption.textContent = now.caption;
    caption.className = now.event;
    const counts = Object.entries(view.counts(now)).map(([name, count]) =>
      element("div", "", element("dt", "", name), element("dd", "", count.toLocaleString("en"))),
    );
    byId("counts", HTMLElement).replaceChildren(...counts);
    scrubber.ariaValueText = `cycle ${now.cycle}`;
    drawPlot(trace, values, highest, at);
  };
  connectControls(scrubber, moments, show);
  const followLink = () => {
    const cycle = Number(location.hash.slice(1));
    scrubber.valueAsNumber = Math.max(0, moments.findIndex((moment) => moment.cycle === cycle));
    show();
  };
  addEventListener("hashchange", followLink);
  addEventListener("resize", show);
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", show);
  followLink();
}

/**
 * The scrubber holds the position; the buttons, the keys and the plot move it.
 * @param {HTMLInputElement} scrubber
 * @param {Moment[]} moments
 * @param {() => void} show
 */
function connectControls(scrubber, moments, show) {
  const speed = byId("speed", HTMLSelectElement);
  speed.append(...SPEEDS.map((it) => new Option(`${it} clock${it > 1 ? "s" : ""}/s`, "", false, it === 8)));
  const last = moments.length - 1;
  const at = () => scrubber.valueAsNumber;
  let timer = 0;
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    byId("play", HTMLElement).textContent = "Play";
  };
  const seek = (/** @type {number} */ index) => {
    pause();
    scrubber.valueAsNumber = index;
    show();
  };
  const play = () => {
    let position = at() === last ? 0 : at();
    let then = performance.now();
    byId("play", HTMLElement).textContent = "Pause";
    timer = setInterval(() => {
      const now = performance.now();
      position += ((now - then) / 1000) * SPEEDS[speed.selectedIndex];
      then = now;
      if (position >= last) seek(last);
      else if (Math.floor(position) !== at()) {
        scrubber.valueAsNumber = Math.floor(position);
        show();
      }
    }, 16);
  };
  const nextEvent = () => {
    const next = moments.findIndex(({ event }, index) => index > at() && event !== "step");
    seek(next < 0 ? last : next);
  };
  const shift = (/** @type {number} */ by) => () => {
    speed.selectedIndex = Math.min(SPEEDS.length - 1, Math.max(0, speed.selectedIndex + by));
  };

  /** @type {[button: string, keys: string[], act: () => void][]} */
  const controls = [
    ["play", [" "], () => (timer ? pause() : play())],
    ["back", ["ArrowLeft", ","], () => seek(at() - 1)],
    ["step", ["ArrowRight", "."], () => seek(at() + 1)],
    ["first", ["Home"], () => seek(0)],
    ["last", ["End", "e"], () => seek(last)],
    ["event", ["n"], nextEvent],
    ["", ["+", "="], shift(1)],
    ["", ["-"], shift(-1)],
  ];
  for (const [button, , act] of controls) document.getElementById(button)?.addEventListener("click", act);
  addEventListener("keydown", (press) => {
    const control = controls.find(([, keys]) => keys.includes(press.key));
    if (!control || press.ctrlKey || press.metaKey || press.altKey || press.target === speed) return;
    press.preventDefault();
    control[2]();
  });
  scrubber.addEventListener("input", () => seek(at()));
  const plot = byId("plot", HTMLCanvasElement);
  plot.onpointerdown = plot.onpointermove = (pointer) => {
    if (pointer.buttons) seek(Math.round((pointer.offsetX / plot.clientWidth) * last));
  };
}
