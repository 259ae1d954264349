// The horizontal axis of ranks, where rank r occupies r to r + 1.

/** @import { Frame } from './axes.js' */
import { xAxis } from './axes.js';
import { number } from './format.js';

/**
 * @param {Frame} frame
 * @param {number} maxRank
 * @param {string} [name] Where the ranks are not a truth's among draws.
 */
export function rankAxis(frame, maxRank, name) {
  const places = maxRank + 1;
  // Fifths where they are whole and quarters are not: 0, 10, 20 reads better than 0, 13, 25.
  const parts = places % 4 !== 0 && places % 5 === 0 ? 5 : 4;
  const ranks =
    places <= 10
      ? [...Array(places).keys()]
      : [...Array(parts + 1).keys()].map((part) =>
          Math.min(maxRank, Math.round((part * places) / parts)),
        );
  return xAxis(
    frame,
    name ?? `rank of the truth among ${number(maxRank)} ${maxRank === 1 ? 'draw' : 'draws'}`,
    {
      ticks: ranks.map((rank) => rank + 0.5),
      format: (tick) => number(tick - 0.5),
    },
  );
}

/**
 * The left edge and width of a bar, with a gap to its neighbours.
 * @param {Frame} frame
 * @param {number[]} edges
 * @param {number} bar
 */
export function barSpan({ x }, edges, bar) {
  const width = x(edges[bar + 1]) - x(edges[bar]);
  const gap = Math.min(3, 0.14 * width);
  return { left: x(edges[bar]) + gap / 2, width: Math.max(0, width - gap) };
}
