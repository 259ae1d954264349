// The charts of `shapes`.

/** @import { ShapesReport } from '#types' */
import { circleChart } from '../charts/circle.js';
import { coverageChart } from '../charts/coverage.js';
import { ecdfChart } from '../charts/ecdf.js';
import { xyChart } from '../charts/xy.js';
import { bothPosteriors, judgedHistogram, steer } from './parts.js';

/** @type {import('./index.js').PanelLayout<ShapesReport>} */
export const shapes = {
  main: ['posterior', 'ordinary', 'density'],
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
    x: { name: 'draws denser than the truth', domain: [0, edges[edges.length - 1]] },
    y: { name: 'simulations', domain: [0, 1.2 * Math.max(...observed, ...expected)] },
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
