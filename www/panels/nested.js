// The charts of `nested`.

/** @import { NestedReport } from '#types' */
import { number } from '../charts/format.js';
import { perRunChart } from '../charts/per-run.js';
import { planeChart } from '../charts/plane.js';
import { xyChart } from '../charts/xy.js';
import { judgedHistogram, statusOf } from './parts.js';

const AXES = { x: 'live points that the new one beats', y: 'steps' };

/** @type {import('./index.js').PanelLayout<NestedReport>} */
export const nested = {
  main: ['points', 'evidence', 'pooled'],
  figures(report, pinned) {
    const {
      quantities,
      live,
      dead,
      logEvidence,
      exactLogEvidence,
      pValues,
      weights,
      kishEss,
      settings,
    } = report;
    const words = {
      title: `Step ${number(dead.x.length)} of one run`,
      description: 'The live points close in on the mode.',
      x: 'x',
      y: 'y',
    };
    const draws = weights.map((_, index) => index + 1);
    return {
      points: planeChart(
        words,
        [
          { name: 'dead', role: 'muted', points: dead },
          { name: 'live', role: 'tested large', points: live },
        ],
        1.05 * (settings.radius ?? 1),
      ),
      'one-run': judgedHistogram('Insertions, one run', quantities[0], pinned, AXES),
      pooled: judgedHistogram('Insertions, pooled', quantities[1], pinned, AXES),
      evidence: perRunChart(
        {
          title: 'Evidence',
          pinned: pinned?.logEvidence,
          status: statusOf(report, 'evidence'),
          description: "Each run's log evidence, against the exact one.",
          run: 'run',
          value: 'log Z',
        },
        logEvidence,
        { at: exactLogEvidence, name: 'exact', reach: 1.2 },
      ),
      weights: xyChart({
        title: 'Weights',
        status: {
          text: kishEss === null ? 'no Kish ESS' : `Kish ESS ${number(Math.round(kishEss))}`,
          flagged: false,
        },
        description: "The posterior weight of each of one run's draws.",
        x: { name: 'draw, in order of death', domain: [0, weights.length] },
        y: { name: 'weight', domain: [0, Math.max(0.01, ...weights)] },
        marks: [{ kind: 'band', role: 'bar', name: 'one run', x: draws, y: weights }],
      }),
      'p-values': xyChart({
        title: 'p-values of runs',
        status: statusOf(report, 'run-p-values'),
        description: "The runs' KS p-values, in order. Correct ones lie along the diagonal.",
        x: { name: 'share of runs', domain: [0, 1] },
        y: { name: 'KS p-value', domain: [-0.03, 1] },
        marks: [
          { kind: 'line', role: 'exact', name: 'uniform', x: [0, 1], y: [0, 1] },
          {
            kind: 'dots',
            role: 'tested',
            name: 'sorted',
            x: pValues.map((_, index) => (index + 0.5) / pValues.length),
            y: pValues.toSorted((a, b) => a - b),
          },
        ],
      }),
    };
  },
};
