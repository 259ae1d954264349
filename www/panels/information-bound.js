// The charts of `information-bound`.

/** @import { InformationBoundReport } from '#types' */
import { significant } from '../charts/format.js';
import { perRunChart } from '../charts/per-run.js';
import { xyChart } from '../charts/xy.js';
import { statusOf } from './parts.js';

/** @type {import('./index.js').PanelLayout<InformationBoundReport>} */
export const informationBound = {
  main: ['ratios', 'estimates'],
  spans: [15, 15],
  figures(report, pinned) {
    const { estimates, truth, bound, scatter, width } = report;
    const status = statusOf(report, 'bias');
    return {
      estimates: perRunChart(
        {
          title: 'Estimates',
          status: { ...status, text: `bias: ${status.text}` },
          description: "Each fit's estimate.",
          run: 'fit',
          value: 'estimate',
          pinned: pinned?.estimates,
        },
        estimates,
        { at: truth, name: 'truth', reach: 1.8 },
        { half: bound, name: '± the bound, as an sd' },
      ),
      ratios: xyChart({
        title: 'Against the Cramér–Rao bound',
        description: `The scatter is ${significant(scatter, 2)} times the bound, and the posterior's width ${significant(width, 2)} times.`,
        x: {
          name: 'measure of spread',
          domain: [-0.5, 1.5],
          ticks: [0, 1],
          format: (index) => ['scatter', "posterior's width"][index],
        },
        y: { name: 'multiple of the bound', domain: [0, 1.1 * Math.max(2, scatter, width)] },
        marks: [
          {
            kind: 'bars',
            role: 'bar',
            name: 'measured',
            x: [-0.15, 0.15, 0.85, 1.15],
            y: [scatter, 0, width],
          },
          { kind: 'line', role: 'exact', name: 'the bound', x: [-0.5, 1.5], y: [1, 1] },
        ],
      }),
    };
  },
};
