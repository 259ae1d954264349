// The charts of `replication`.

/** @import { ReplicationReport } from '#types' */
import { perRunChart } from '../charts/per-run.js';
import { ratesChart } from '../charts/rates.js';
import { xyChart } from '../charts/xy.js';
import { statusOf } from './parts.js';

/** @type {import('./index.js').PanelLayout<ReplicationReport>} */
export const replication = {
  main: ['coverage', 'intervals'],
  spans: [15, 10, 5],
  figures(report, pinned) {
    const { runs, width, coverage } = report;
    const first = runs.slice(0, 40);
    const x = first.map((_, index) => index + 1);
    return {
      intervals: xyChart({
        title: `The same data, under ${first.length} seeds`,
        description: "Each seed's mean and 90% interval.",
        x: { name: 'seed', domain: [0, first.length + 1] },
        y: { name: 'θ, in exact sds', domain: [-5, 5] },
        marks: [
          { kind: 'line', role: 'exact', name: 'exact mean', x: [0, first.length + 1], y: [0, 0] },
          {
            kind: 'ranges',
            role: 'tested faint',
            name: '90% interval',
            x,
            from: first.map(({ interval }) => interval[0]),
            y: first.map(({ interval }) => interval[1]),
          },
          { kind: 'dots', role: 'tested large', name: 'mean', x, y: first.map(({ mean }) => mean) },
        ],
      }),
      scatter: perRunChart(
        {
          title: 'Scatter against width',
          status: statusOf(report, 'scatter'),
          description: 'The means should scatter by a small part of the width.',
          run: 'seed',
          value: 'posterior mean',
          pinned: pinned?.runs.map(({ mean }) => mean),
        },
        runs.map(({ mean }) => mean),
        { at: 0, name: 'exact mean', reach: 2.5 },
        { half: width, name: '± the reported sd' },
      ),
      coverage: ratesChart(
        {
          title: 'Coverage',
          status: statusOf(report, 'coverage'),
          groups: 'interval',
          share: 'coverage',
          expected: 'promised',
          domain: [0, 1.03],
        },
        [{ label: '90%', rate: coverage }],
      ),
    };
  },
};
