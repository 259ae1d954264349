// The charts of `power`.

/** @import { PowerReport } from '#types' */
import { number, percent } from '../charts/format.js';
import { ratesChart } from '../charts/rates.js';
import { repeatsChart } from '../charts/repeats.js';
import { xyChart } from '../charts/xy.js';

/** @type {import('./index.js').PanelLayout<PowerReport>} */
export const power = {
  main: ['repeats', 'curve'],
  spans: [6, 9, 4, 7, 4],
  figures({ flags, pValues, tests, curve, settings }, pinned) {
    const chosen = tests.find(({ name }) => name === settings.test) ?? tests[0];
    const fair = flags.length / pValues.length;
    const most = Math.max(10 * settings.sims, 10_000, ...curve.sims);
    return {
      repeats: repeatsChart(flags, settings.repeats),
      curve: xyChart({
        title: 'Power against simulations',
        status: curve.needed
          ? { text: `${number(curve.needed)} give ${percent(settings.wanted)}`, flagged: false }
          : undefined,
        description:
          'The chance of a flag rises with the number of simulations, if there is a fault.',
        x: {
          name: 'simulations in one experiment',
          domain: [10, most],
          log: true,
          ticks: most < 1e5 ? [10, 100, 1e3, 1e4] : [10, 1e3, 1e5],
        },
        y: { name: 'chance of a flag', domain: [-0.03, 1.03], ticks: [0, 0.5, 1], format: percent },
        marks: [
          pinned && {
            kind: 'line',
            role: 'pinned',
            name: 'pinned',
            x: pinned.curve.sims,
            y: pinned.curve.ecdf,
          },
          { kind: 'line', role: 'tested', name: 'ECDF band', x: curve.sims, y: curve.ecdf },
          {
            kind: 'line',
            role: 'predicted',
            name: 'χ², approximately',
            x: curve.sims,
            y: curve.chiSquare,
          },
          {
            kind: 'dots',
            role: 'truth large',
            name: 'these repeats',
            x: [settings.sims],
            y: [chosen.alarms.observed],
          },
        ],
      }),
      'p-values': xyChart({
        title: 'p-values',
        description: `${pValues[0]} of ${flags.length} p-values are in the lowest bar.`,
        x: { name: 'p-value', domain: [0, 1], ticks: [0, 0.5, 1] },
        y: { name: 'repeats', domain: [0, Math.max(3 * fair, 1.05 * Math.max(...pValues))] },
        marks: [
          {
            kind: 'bars',
            role: 'bar',
            name: 'observed',
            x: [0, ...pValues.map((_, bar) => (bar + 1) / pValues.length)],
            y: pValues,
          },
          { kind: 'line', role: 'exact', name: 'if nothing is wrong', x: [0, 1], y: [fair, fair] },
        ],
      }),
      'false-alarms': ratesChart(
        {
          title: 'False alarms on the exact posterior',
          groups: 'test',
          share: 'repeats flagged',
          expected: 'promised',
          domain: [
            -0.01,
            Math.max(0.2, ...tests.map(({ falseAlarms }) => 1.05 * falseAlarms.upper)),
          ],
        },
        tests.map(({ label, falseAlarms }) => ({ label: label.split(' ')[0], rate: falseAlarms })),
      ),
      rates: ratesChart(
        {
          title: 'Power',
          groups: 'test',
          share: 'repeats flagged',
          expected: 'chance',
          domain: [-0.03, 1.03],
        },
        tests.slice(0, 2).map(({ label, alarms }) => ({ label, rate: alarms })),
      ),
    };
  },
};
