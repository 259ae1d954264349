// What several panels put together in the same way.

/** @import { Curve, Quantity } from '#types' */
/** @import { Mark } from '../charts/xy.js' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { histogramChart } from '../charts/histogram.js';

export const DENSITY_AXES = { x: 'draws denser than the truth', y: 'simulations' };

/**
 * The names of a histogram's axes, where its ranks are not ordinary ones.
 * @param {Quantity} quantity
 */
export const axesOf = ({ name }) => (name === 'density' ? DENSITY_AXES : undefined);

/**
 * A histogram that carries its own verdict, for panels with several.
 * @param {string} title
 * @param {Quantity} quantity
 * @param {{ quantities: Quantity[] } | null} pinned
 * @param {{ x: string, y: string }} [axes]
 */
export const judgedHistogram = (title, quantity, pinned, axes) => ({
  ...histogramChart(
    quantity,
    pinned?.quantities.find(({ name }) => name === quantity.name),
    axesOf(quantity) ?? axes,
  ),
  title,
  status: { text: quantity.looks.replace(/^is /, ''), flagged: quantity.flagged },
});

/**
 * @param {Curve} exact
 * @param {Curve} underTest
 * @returns {Mark[]}
 */
export const bothPosteriors = (exact, underTest) => [
  { kind: 'band', role: 'band', ...exact },
  { kind: 'line', role: 'exact broad', name: 'exact', ...exact },
  { kind: 'line', role: 'tested', name: 'under test', ...underTest },
];

/**
 * Lets a chart set an angle.
 * @param {LivePanel | undefined} live
 * @param {string} setting
 * @param {number} angle
 * @returns {import('../charts/steering.js').Steering}
 */
export const steer = (live, setting, angle) => ({
  angle,
  latest: () => Number(live?.control(setting)?.value),
  turn: (degrees) => live?.set(setting, degrees, true),
  release: () => live?.endDrag(),
});

/**
 * A check's own result, for the corner of its chart.
 * @param {import('#types').Report} report
 * @param {string} name
 */
export function statusOf({ checks }, name) {
  const { flagged = false, declined } = checks.find((check) => check.name === name) ?? {};
  return { text: declined ? 'no verdict' : flagged ? 'flagged' : 'nothing detected', flagged };
}
