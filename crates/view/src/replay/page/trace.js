// The recorded run, and the small tools that every part of the replay page uses.
/* exported byId, element, shape, legend, readTrace */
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
 * The page stores each moment as its changes; a list's changes are an object keyed by index, and `length`.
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
