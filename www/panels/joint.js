// The charts of `joint`.

/** @import { JointReport } from '#types' */
import { contoursChart } from '../charts/contours.js';
import { coverageChart } from '../charts/coverage.js';
import { ecdfChart } from '../charts/ecdf.js';
import { rankPairsChart } from '../charts/rank-pairs.js';
import { sweepChart } from '../charts/sweep.js';
import { wedgeChart } from '../charts/wedge.js';
import { judgedHistogram, steer } from './parts.js';

/** @type {import('./index.js').PanelLayout<JointReport>} */
export const joint = {
  main: ['contours', 'theta1', 'projection'],
  leading({ sections }) {
    const chosen = sections
      .flatMap(({ controls }) => controls)
      .find(({ name }) => name === 'quantity');
    return chosen?.value === 'none' ? undefined : 'further';
  },
  onRequest: ['cloud', 'wedge'],
  figures(report, pinned, live) {
    const [first, second, projection, further] = report.quantities;
    const steering = steer(live, 'angle', report.settings.angle);
    const before = pinned?.quantities.find(({ name }) => name === further?.name);
    return {
      ...(further && {
        further: judgedHistogram(`The ${further.label}`, further, pinned),
        ecdf: ecdfChart(further, before),
        coverage: {
          ...coverageChart(further, before),
          title: further.name === 'density' ? 'Expected coverage' : 'Its coverage',
        },
      }),
      theta1: judgedHistogram('θ₁ alone', first, pinned),
      theta2: judgedHistogram('θ₂ alone', second, pinned),
      projection: judgedHistogram(`The ${projection.label}`, projection, pinned),
      contours: contoursChart(report.example, steering),
      cloud: { ...contoursChart(report.example), title: 'Both posteriors' },
      sweep: sweepChart(report.sweep, pinned?.sweep, first.bandLevel, steering),
      pairs: rankPairsChart(report.rankPairs, report.concordance, first.bandLevel),
      ...(report.settings.shift === 0 && { wedge: wedgeChart(report.concordance) }),
    };
  },
};
