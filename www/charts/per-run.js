// One value for each of many runs, against the value that is right.

/** @import { Mark } from './xy.js' */
import { xyChart } from './xy.js';

/**
 * @param {{ title: string, description: string, run: string, value: string, pinned?: number[], status?: import('./plot.js').Figure['status'] }} words
 * @param {number[]} values
 * @param {{ at: number, name: string, reach: number }} right The axis reaches at least this far each way.
 * @param {{ half: number, name: string }} [band] Around the right value.
 */
export function perRunChart({ run, value, pinned = [], ...words }, values, right, band) {
  const ends = [0, values.length + 1];
  const [low, high] = [
    Math.min(right.at - right.reach, ...values, ...pinned),
    Math.max(right.at + right.reach, ...values, ...pinned),
  ];
  const level = (/** @type {number} */ offset) => ends.map(() => right.at + offset);
  return xyChart({
    ...words,
    x: { name: run, domain: ends },
    y: { name: value, domain: [low - 0.05 * (high - low), high + 0.05 * (high - low)] },
    marks: [
      band && {
        kind: 'band',
        role: 'band',
        name: band.name,
        x: ends,
        y: level(band.half),
        from: level(-band.half),
      },
      { kind: 'line', role: 'exact', name: right.name, x: ends, y: level(0) },
      pinned.length > 0 && {
        kind: 'rings',
        role: 'pinned',
        name: 'pinned',
        x: pinned.map((_, index) => index + 1),
        y: pinned,
      },
      {
        kind: 'dots',
        role: values.length > 60 ? 'tested' : 'tested large',
        name: `each ${run}`,
        x: values.map((_, index) => index + 1),
        y: values,
      },
    ],
  });
}
