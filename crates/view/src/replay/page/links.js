// Links into a run: `#120` is cycle 120, and `#2:120` is cycle 120 of the second puzzle or hull.
// If a cycle has several moments, that is its last, and `#120.1` its first.
/* exported partsOf, followLink, cycleLink */
"use strict";

/**
 * @typedef {object} Part One puzzle or hull of a batch.
 * @property {number} number Counts from 1.
 * @property {number} first The index of its first moment.
 * @property {number} last
 */

/**
 * @param {number[]} numbers Each moment's part.
 * @returns {Part[]}
 */
function partsOf(numbers) {
  const firsts = numbers.flatMap((number, index) => (number === numbers[index - 1] ? [] : [index]));
  return firsts.map((first, place) => ({
    number: numbers[first],
    first,
    last: (firsts[place + 1] ?? numbers.length) - 1,
  }));
}

/**
 * The first and the last moment of the part that have the same cycle as this one.
 * @param {Moment[]} moments
 * @param {Part[]} parts
 * @param {number} index
 */
function cycleAround(moments, parts, index) {
  const part = parts.find(({ last }) => last >= index) ?? parts[0];
  let [first, last] = [index, index];
  while (first > part.first && moments[first - 1].cycle === moments[index].cycle) first--;
  while (last < part.last && moments[last + 1].cycle === moments[index].cycle) last++;
  return { first, last };
}

/**
 * What names a moment within its part.
 * @param {Moment[]} moments
 * @param {Part[]} parts
 * @param {number} index
 */
function cycleLink(moments, parts, index) {
  const { first, last } = cycleAround(moments, parts, index);
  return moments[index].cycle + (index === last ? "" : `.${index - first + 1}`);
}

/**
 * The moment that a link names. If there is none, the nearest, and what is wrong with the link.
 * @param {string} hash
 * @param {Moment[]} moments
 * @param {Part[]} parts
 * @param {string} partName
 * @returns {{index: number, complaint?: string}}
 */
function followLink(hash, moments, parts, partName) {
  const link = /^#?(?:(\d+):)?(\d*)(?:\.([1-9]\d*))?$/.exec(hash);
  if (!link) {
    const inBatch = parts.length > 1 ? `, and #2:120 for cycle 120 of ${partName} 2` : "";
    return { index: 0, complaint: `The link ${hash} names no clock. Write #120 for cycle 120${inBatch}.` };
  }
  const [, number, cycle, place] = link;
  const part = number ? parts.find((it) => it.number === Number(number)) : { first: 0, last: moments.length - 1 };
  if (!part) {
    const count = parts[parts.length - 1].number;
    const reason = Number(number) >= 1 && Number(number) < count ? "its clocks are left out" : `the run has ${count}`;
    return { index: 0, complaint: `This page has no ${partName} ${number}: ${reason}.` };
  }
  if (cycle === "") return { index: part.first };
  const distance = (/** @type {number} */ index) => Math.abs(moments[index].cycle - Number(cycle));
  let index = part.first;
  for (let other = part.first; other <= part.last; other++) if (distance(other) < distance(index)) index = other;
  const { first, last } = cycleAround(moments, parts, index);
  index = place ? Math.min(first + Number(place) - 1, last) : last;
  if (distance(index) === 0) return { index };
  const within = number ? ` in ${partName} ${number}` : "";
  return { index, complaint: `This page has no cycle ${cycle}${within}. The nearest is cycle ${moments[index].cycle}.` };
}
