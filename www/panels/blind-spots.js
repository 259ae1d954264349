// The charts of `blind-spots`.

/** @import { BlindSpotsReport } from '#types' */
import { fixed } from '../charts/format.js';
import { strataChart } from '../charts/strata.js';
import { xyChart } from '../charts/xy.js';
import { bothPosteriors, judgedHistogram, statusOf } from './parts.js';

/** @type {import('./index.js').PanelLayout<BlindSpotsReport>} */
export const blindSpots = {
  main: ['simulation', 'theta', 'log-likelihood'],
  figures(report, pinned) {
    const { quantities, exact, underTest, exampleTruth, dataStrata, truthStrata, settings } =
      report;
    const [theta, likelihood, density, tarp] = quantities;
    const status = (/** @type {string} */ of) =>
      of === settings.strata ? statusOf(report, 'strata') : undefined;
    return {
      simulation: xyChart({
        title: 'One simulation',
        description: 'The exact posterior and the one under test, with the truth.',
        x: { name: 'θ', domain: [-3.5, 3.5] },
        y: { name: 'density', domain: [0, 1], ticks: [] },
        marks: [
          ...bothPosteriors(exact.example, underTest.example),
          { kind: 'rules', role: 'truth', name: 'truth', x: [exampleTruth] },
        ],
      }),
      theta: judgedHistogram('Ranks of θ', theta, pinned),
      'log-likelihood': judgedHistogram('Log-likelihood', likelihood, pinned),
      sharpness: xyChart({
        title: 'Contraction',
        status: {
          text: `interval ${fixed(underTest.width, 2)}, exact ${fixed(exact.width, 2)}`,
          flagged: false,
        },
        description:
          'For each simulation, how much the posterior has shrunk from the prior, and how far its mean is from the truth.',
        x: {
          name: 'contraction (0: prior, 1: certain)',
          domain: [Math.min(0, underTest.dots.x[0]) - 0.08, 1],
        },
        y: { name: 'z-score of the mean', domain: [-4, 4] },
        marks: [
          { kind: 'dots', role: 'exact large', name: 'exact', ...exact.dots },
          { kind: 'dots', role: 'tested solid', name: 'under test', ...underTest.dots },
        ],
      }),
      'data-strata': strataChart('Strata of the data', dataStrata, status('data')),
      'truth-strata': strataChart(
        'Strata of the truth',
        truthStrata,
        status('truth') ?? { text: 'not a check', flagged: false },
      ),
      density: judgedHistogram('Density ranks', density, pinned),
      tarp: judgedHistogram('TARP ranks', tarp, pinned),
    };
  },
};
