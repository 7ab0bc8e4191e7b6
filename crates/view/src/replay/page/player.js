// The player that both designs share: it shows one moment, and its controls choose which.
/* global byId, element, drawPlot, connectPlot, partsOf, followLink, cycleLink */
/* exported startPlayer */
"use strict";

/**
 * @template {Moment} M
 * @typedef {object} View What a design shows.
 * @property {(now: M, before: M) => void} draw
 * @property {(now: M) => Record<string, number>} counts
 * @property {string} partName What a batch is made of.
 * @property {(now: M) => number} part
 * @property {string} plotName
 * @property {(now: M) => number} plotted
 */

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000];

/** Browsers refuse to change the address many times a second. */
const ADDRESS_DELAY_MILLISECONDS = 400;

/** @param {Trace<Moment, unknown>} trace */
function tellOfGap({ moments, gapAt, leftOut }) {
  const notice = byId("left-out", HTMLElement);
  notice.hidden = leftOut === 0;
  notice.textContent =
    `This page leaves out ${leftOut.toLocaleString("en")} clocks, at the amber line in the plot. ` +
    `It holds the first ${gapAt.toLocaleString("en")} and the last ` +
    `${(moments.length - gapAt).toLocaleString("en")}.`;
}

/**
 * Lists each puzzle or hull of a batch with how it ends.
 * @param {Moment[]} moments
 * @param {Part[]} parts
 * @param {string} partName
 */
function listParts(moments, parts, partName) {
  const menu = byId("part", HTMLSelectElement);
  const [earlier, later] = [byId("earlier", HTMLElement), byId("later", HTMLElement)];
  byId("batch", HTMLElement).hidden = parts.length === 1;
  for (const { number, last } of parts) menu.add(new Option(`${partName} ${number} · ${moments[last].caption}`));
  menu.ariaLabel = partName;
  earlier.title = earlier.ariaLabel = `Previous ${partName} ([)`;
  later.textContent = `Next ${partName}`;
  later.title = `Next ${partName} (])`;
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
  const parts = partsOf(moments.map(view.part));
  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.max = String(moments.length - 1);
  byId("plot-name", HTMLElement).textContent = `${view.plotName}, 0 to ${highest}`;
  tellOfGap(trace);
  listParts(moments, parts, view.partName);

  const show = () => {
    const at = scrubber.valueAsNumber;
    const now = moments[at];
    const hasPast = at > 0 && !(leftOut > 0 && at === gapAt);
    view.draw(now, hasPast ? moments[at - 1] : now);
    caption.textContent = now.caption;
    caption.className = now.event;
    const named = { ...(parts.length > 1 && { [view.partName]: view.part(now) }), ...view.counts(now) };
    const counts = Object.entries(named).map(([name, count]) =>
      element("div", "", element("dt", "", name), element("dd", "", count.toLocaleString("en"))),
    );
    byId("counts", HTMLElement).replaceChildren(...counts);
    const place = parts.findIndex(({ last }) => last >= at);
    byId("part", HTMLSelectElement).selectedIndex = place;
    byId("earlier", HTMLButtonElement).disabled = place === 0;
    byId("later", HTMLButtonElement).disabled = place === parts.length - 1;
    scrubber.ariaValueText = `cycle ${now.cycle}`;
    drawPlot(trace, values, highest, at);
  };

  const badLink = byId("bad-link", HTMLElement);
  let addressTimer = 0;
  const moved = () => {
    badLink.hidden = true;
    show();
    const at = scrubber.valueAsNumber;
    const link = `#${parts.length > 1 ? `${view.part(moments[at])}:` : ""}${cycleLink(moments, parts, at)}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", link), ADDRESS_DELAY_MILLISECONDS);
  };
  const seek = connectControls(scrubber, moments, parts, moved);
  const open = (/** @type {string} */ hash) => {
    const { index, complaint } = followLink(hash, moments, parts, view.partName);
    seek(index);
    if (complaint || !hash) clearTimeout(addressTimer);
    badLink.hidden = !complaint;
    badLink.textContent = complaint ?? "";
  };
  addEventListener("hashchange", () => open(location.hash));
  // The address lags behind, so a click on a link may not change it.
  addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && open(target.hash));
  addEventListener("resize", show);
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", show);
  open(location.hash);
}

/**
 * The scrubber holds the position; the buttons, the keys and the plot move it.
 * @param {HTMLInputElement} scrubber
 * @param {Moment[]} moments
 * @param {Part[]} parts
 * @param {() => void} moved
 * @returns {(index: number) => void} Pauses on a moment.
 */
function connectControls(scrubber, moments, parts, moved) {
  const [speed, menu] = [byId("speed", HTMLSelectElement), byId("part", HTMLSelectElement)];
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
    moved();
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
        moved();
      }
    }, 16);
  };
  const nextEvent = () => {
    const next = moments.findIndex(({ event }, index) => index > at() && event !== "step");
    seek(next < 0 ? last : next);
  };
  const turn = (/** @type {number} */ by) => () => seek(parts[menu.selectedIndex + by]?.first ?? at());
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
    ["earlier", ["["], turn(-1)],
    ["later", ["]"], turn(1)],
    ["", ["+", "="], shift(1)],
    ["", ["-"], shift(-1)],
  ];
  for (const [button, , act] of controls) document.getElementById(button)?.addEventListener("click", act);
  // A control with the focus keeps Space and Enter, and a menu the arrows up and down.
  addEventListener("keydown", (press) => {
    if (press.key === " " && document.activeElement?.matches("button, select, summary")) return;
    const control = controls.find(([, keys]) => keys.includes(press.key));
    if (!control || press.ctrlKey || press.metaKey || press.altKey) return;
    press.preventDefault();
    control[2]();
  });
  menu.addEventListener("change", turn(0));
  scrubber.addEventListener("input", () => seek(at()));
  connectPlot((share) => seek(Math.round(share * last)));
  return seek;
}
