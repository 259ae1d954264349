// The charts of `neural`.

/** @import { NeuralReport } from '#types' */
import { svg } from 'lit-html';
import { percent } from '../charts/format.js';
import { strataChart } from '../charts/strata.js';
import { surfacesChart } from '../charts/surfaces.js';
import { xyChart } from '../charts/xy.js';
import { judgedHistogram, statusOf } from './parts.js';

const NAMES = ['frequency', 'decay', 'density'];

/**
 * The grid is the exact posterior, so its marks are blue.
 * @param {import('../charts/plot.js').Figure} figure
 * @returns {import('../charts/plot.js').Figure}
 */
const ofExact = (figure) => ({
  ...figure,
  draw: (canvas) => svg`<g class="of-exact">${figure.draw?.(canvas)}</g>`,
});

/** @type {import('./index.js').PanelLayout<NeuralReport>} */
export const neural = {
  main: ['signal', 'posteriors'],
  figures(report, pinned, live) {
    const { example, network, grid, correlations, settings } = report;
    const source = {
      at: [settings.frequency, settings.decay],
      move(/** @type {number} */ frequency, /** @type {number} */ decay) {
        live?.set('frequency', frequency, true);
        live?.set('decay', decay, true);
      },
      release: () => live?.endDrag(),
    };
    const reach = Math.max(1.6, ...example.samples.y.map(Math.abs));
    const { level } = network.strata.groups[0].coverage;
    return {
      signal: xyChart({
        title: 'The recording',
        description: 'A damped oscillation, and its noisy recording.',
        x: { name: 'time, ms', domain: [0, 31] },
        y: { name: 'amplitude', domain: [-reach, reach] },
        marks: [
          { kind: 'line', role: 'exact', name: 'signal', ...example.signal },
          { kind: 'dots', role: 'truth', name: 'recorded', ...example.samples },
        ],
      }),
      posteriors: surfacesChart(example, source),
      running: xyChart({
        title: 'Joint coverage, so far',
        description: `The network covers ${percent(network.coverage)} and the grid ${percent(grid.coverage)}.`,
        x: {
          name: settings.sources === 'fixed' ? 'recordings of this source' : 'sources',
          domain: [0, settings.sims],
        },
        y: {
          name: 'coverage',
          domain: [Math.min(0.5, network.coverage - 0.1, grid.coverage - 0.1), 1.01],
          format: percent,
        },
        marks: [
          {
            kind: 'line',
            role: 'exact promised',
            name: 'promised',
            x: [0, settings.sims],
            y: [level, level],
          },
          { kind: 'line', role: 'exact broad', name: 'exact grid', ...grid.running },
          { kind: 'line', role: 'tested', name: 'network', ...network.running },
        ],
      }),
      ...Object.fromEntries(
        report.quantities.map((quantity, index) => [
          NAMES[index],
          judgedHistogram(`Network: ${NAMES[index]}`, quantity, pinned),
        ]),
      ),
      ...Object.fromEntries(
        report.gridQuantities.map((quantity, index) => [
          `grid-${NAMES[index]}`,
          ofExact(judgedHistogram(`Grid: ${NAMES[index]}`, quantity, null)),
        ]),
      ),
      strata: strataChart('Network: strata', network.strata, statusOf(report, 'strata')),
      'grid-strata': ofExact(strataChart('Grid: strata', grid.strata)),
      moments: xyChart({
        title: 'Correlations',
        status: statusOf(report, 'moments'),
        description:
          "For each source, the correlation of the network's draws against that of its density.",
        x: { name: 'correlation of the density', domain: [-0.6, 0.6] },
        y: { name: 'correlation of the draws', domain: [-0.9, 0.9] },
        marks: [
          { kind: 'dots', role: 'tested', name: 'one source', ...correlations },
          { kind: 'line', role: 'exact', name: 'if they agree', x: [-1, 1], y: [-1, 1] },
        ],
      }),
    };
  },
};
