// The charts of `shapes`.

/** @import { ShapesReport } from '#types' */
import { circleChart } from '../charts/circle.js';
import { coverageChart } from '../charts/coverage.js';
import { ecdfChart } from '../charts/ecdf.js';
import { number } from '../charts/format.js';
import { xyChart } from '../charts/xy.js';
import { DENSITY_AXES, bothPosteriors, judgedHistogram, steer } from './parts.js';

/** @type {import('./index.js').PanelLayout<ShapesReport>} */
export const shapes = {
  main: ['posterior', 'ordinary', 'density'],
  onRequest: ['one-rank'],
  figures(report, pinned, live) {
    const { quantities, exact, underTest, estimate, draws, settings } = report;
    const [ordinary, density] = quantities;
    const onLine = () =>
      xyChart({
        title: 'The posterior',
        description: 'The exact posterior, and the one under test with its draws.',
        x: { name: 'θ', domain: [exact.x[0], exact.x[exact.x.length - 1]] },
        y: {
          name: 'density',
          domain: [
            0,
            1.1 * Math.max(1.4 * Math.max(...exact.y), ...underTest.y, ...(estimate?.y ?? [])),
          ],
          ticks: [],
        },
        marks: [
          ...bothPosteriors(exact, underTest),
          estimate && { kind: 'line', role: 'predicted', name: 'estimate', ...estimate },
          { kind: 'rug', role: 'rug', name: 'draws', x: draws },
        ],
      });
    return {
      posterior:
        settings.cut === undefined
          ? onLine()
          : circleChart(report, steer(live, 'cut', settings.cut)),
      ordinary: judgedHistogram('Ordinary ranks', ordinary, pinned),
      density: density ? judgedHistogram('Density ranks', density, pinned) : twoArmsChart(report),
      ...(density && {
        coverage: { ...coverageChart(density), title: 'Highest-density coverage' },
      }),
      'ordinary-ecdf': { ...ecdfChart(ordinary), title: 'Ordinary, without bars' },
      ...(density && { 'density-ecdf': { ...ecdfChart(density), title: 'Density, without bars' } }),
      'one-rank': oneRankChart(report),
    };
  },
};

/** @param {ShapesReport} report */
function twoArmsChart({ twoArms, checks }) {
  const { edges = [0, 1], observed = [], null: expected = [] } = twoArms ?? {};
  const { flagged, declined } = checks[1];
  const text = declined ? 'no verdict' : flagged ? 'unlike their null' : 'nothing detected';
  return xyChart({
    title: 'Density ranks',
    status: { text, flagged },
    description: `The truth's density ranks beside those of the null: ${text}.`,
    x: { name: DENSITY_AXES.x, domain: [0, edges[edges.length - 1]] },
    y: { name: DENSITY_AXES.y, domain: [0, 1.2 * Math.max(...observed, ...expected)] },
    marks: [
      { kind: 'bars', role: 'bar', name: 'truths', x: edges, y: observed },
      {
        kind: 'line',
        role: 'exact',
        name: 'the null',
        x: edges.flatMap((edge) => [edge, edge]).slice(1, -1),
        y: expected.flatMap((count) => [count, count]),
      },
    ],
  });
}

/** @param {ShapesReport} report */
function oneRankChart({ underTest, draws, truth, truthDensity, denser }) {
  const ends = [underTest.x[0], underTest.x[underTest.x.length - 1]];
  return xyChart({
    title: 'One density rank',
    status: { text: `rank ${number(denser.length)}`, flagged: false },
    description: `${denser.length} of ${draws.length} draws sit where the curve is higher than at the truth.`,
    x: { name: 'θ', domain: ends },
    y: { name: 'density', domain: [0, 1.1 * Math.max(...underTest.y)], ticks: [] },
    marks: [
      { kind: 'line', role: 'tested', name: 'posterior', ...underTest },
      { kind: 'rules', role: 'truth', name: 'truth', x: [truth] },
      {
        kind: 'line',
        role: 'predicted',
        name: 'its height',
        x: ends,
        y: ends.map(() => truthDensity),
      },
      { kind: 'rug', role: 'rug', x: draws },
      { kind: 'rug', role: 'counted rug', name: 'denser draws', x: denser },
    ],
  });
}
