// The charts of `coverage`.

/** @import { CoverageReport, LevelCoverage } from '#types' */
import { percent } from '../charts/format.js';
import { xyChart } from '../charts/xy.js';

/** @param {number} gap */
const points = (gap) => `${gap > 0 ? '+' : gap < 0 ? '−' : ''}${Math.abs(Math.round(100 * gap))}`;

/** @type {import('./index.js').PanelLayout<CoverageReport>} */
export const coverage = {
  main: ['intervals', 'curve'],
  spans: [6, 9, 15],
  figures({ levels, examples, examplesHold, shrinking, settings }, pinned) {
    const x = levels.map((row) => row.coverage.level);
    /** @type {(share: (row: LevelCoverage) => number, rows?: LevelCoverage[]) => number[]} */
    const gaps = (share, rows = levels) => rows.map((row) => share(row) - row.coverage.level);
    const observed = gaps((row) => row.coverage.observed);
    const numbered = examples.map((ends, index) => ({
      number: index + 1,
      ends,
      holds: examplesHold[index],
    }));
    /** @type {(holds: boolean, role: string, name: string) => import('../charts/xy.js').Mark} */
    const intervals = (holds, role, name) => {
      const own = numbered.filter((each) => each.holds === holds);
      return {
        kind: 'ranges',
        role,
        name,
        x: own.map(({ number }) => number),
        from: own.map(({ ends }) => ends[0]),
        y: own.map(({ ends }) => ends[1]),
      };
    };
    const draws = shrinking.draws;
    return {
      intervals: xyChart({
        title: `The first ${examples.length} “68%” intervals`,
        description: `${numbered.filter(({ holds }) => holds).length} of them hold their truth.`,
        x: { name: 'simulation', domain: [0, 31] },
        y: { name: 'distance from truth', domain: [-4.5, 4.5] },
        marks: [
          { kind: 'line', role: 'truth', name: 'truth', x: [0, 31], y: [0, 0] },
          intervals(true, 'tested faint', 'holds it'),
          intervals(false, 'tested stick', 'misses'),
        ],
      }),
      curve: xyChart({
        title: 'Coverage, minus what was promised',
        description: levels
          .map(
            ({ coverage: row }) => `${percent(row.level)} intervals hold ${percent(row.observed)}.`,
          )
          .join(' '),
        x: {
          name: 'promised level',
          domain: [0.15, 1.01],
          ticks: [0.2, 0.5, 0.68, 0.95],
          format: percent,
        },
        y: {
          name: 'percentage points',
          domain: [Math.min(-0.15, ...observed) - 0.03, Math.max(0.06, ...observed) + 0.03],
          format: points,
        },
        marks: [
          {
            kind: 'line',
            role: 'exact promised',
            name: 'promised',
            x,
            y: gaps((row) => row.coverage.level),
          },
          {
            kind: 'line',
            role: 'exact',
            name: 'achievable: a held-out draw',
            x,
            y: gaps((row) => row.heldOut),
          },
          pinned && {
            kind: 'line',
            role: 'pinned',
            name: 'pinned',
            x,
            y: gaps((row) => row.coverage.observed, pinned.levels),
          },
          {
            kind: 'ranges',
            role: 'tested',
            x,
            from: gaps((row) => row.coverage.lower),
            y: gaps((row) => row.coverage.upper),
          },
          {
            kind: 'dots',
            role: 'tested large',
            name: 'truth, with 95% Wilson interval',
            x,
            y: observed,
          },
        ],
      }),
      shrinking: xyChart({
        title: '“68%” of an exact posterior',
        description: `From ${draws[0]} draws it covers ${percent(shrinking.actual[0])}, and from ${draws.at(-1)} it covers ${percent(shrinking.actual.at(-1) ?? 0)}.`,
        x: { name: 'draws', domain: [draws[0], draws[draws.length - 1]], log: true, ticks: draws },
        y: { name: 'coverage', domain: [0.1, 0.9], format: percent },
        marks: [
          {
            kind: 'line',
            role: 'exact promised',
            name: 'promised',
            x: draws,
            y: draws.map(() => shrinking.level),
          },
          { kind: 'line', role: 'muted', name: 'its own draws', x: draws, y: shrinking.inSample },
          {
            kind: 'line',
            role: 'exact',
            name: 'a held-out draw, against the rest',
            x: draws,
            y: shrinking.leaveOneOut,
          },
          { kind: 'line', role: 'tested', name: 'the truth', x: draws, y: shrinking.actual },
          { kind: 'rules', role: 'axis', name: 'this run', x: [settings.draws] },
        ],
      }),
    };
  },
};
