// Every experiment through the module and the command line.

/** @import { Lab } from '../node/lab.js' */
import { execFileSync } from 'node:child_process';
import { load } from '../node/index.js';
import { SMALL, models, randomLinks } from '../scripts/random-links.js';
import { root } from '../scripts/setup/shell.js';
import { caseOf } from './cases.js';
import { mark, median, rounded, table, time } from './measure.js';

const UNTUNED_LINKS = 40;

/** @type {[string, string, number][]} */
const STUDIES = [
  ['200 repeats of 4,000 × 99, exact and faulty', 'power?sims=4000&width=0.95', 1000],
  ['Network and grid on 2,000 sources', 'neural?sims=2000', 10_000],
];

/** @param {string} link */
const command = (link) =>
  execFileSync(process.execPath, ['node/cli.js', 'run', link], { cwd: root, maxBuffer: 1 << 26 });

export async function benchExperiments() {
  const lab = await load();
  const rows = lab.list().map((experiment) => {
    const { links, move } = caseOf(experiment);
    const [small, large] = links.map((link) => {
      const seed = time((call) => lab.run(`${link}&seed=${call}`), 400);
      // A slider is moved on a picture that is already there.
      lab.run(link);
      const slider = time((call) => lab.run(`${link}&${move(call)}`), 400);
      return [seed, slider, time((call) => command(`${link}&${move(call)}&seed=${call}`), 400)];
    });
    const pairs = small.map((value, index) => `${rounded(value)} / ${rounded(large[index])}`);
    return [`\`${experiment.name}\``, ...pairs, `2,000, ${mark(Math.max(...small) < 2000)}`];
  });
  table(
    [
      'Defaults / 10× the size (ms)',
      'New seed',
      'Slider move',
      'Command line',
      'Budget at defaults',
    ],
    rows,
  );
  table(
    ['Study', 'New seed (ms)', 'Budget'],
    STUDIES.map(([work, link, budget]) => {
      const spent = time((call) => lab.run(`${link}&seed=${call}`), 1000);
      return [work, rounded(spent), `${rounded(budget)}, ${mark(spent < budget)}`];
    }),
  );
  untuned(lab);
}

/**
 * Random settings at the default size. Each run of the benchmark draws others.
 * @param {Lab} lab
 */
function untuned(lab) {
  const rows = lab.list().map((experiment) => {
    const variants = models([experiment]);
    const links = variants.flatMap(({ own, ...model }) => {
      const unsized = { ...model, own: own.filter(({ name }) => !(name in SMALL)) };
      return randomLinks(unsized, UNTUNED_LINKS / variants.length, {}, 1 + (Date.now() % 1e9));
    });
    const timed = links.flatMap((link) => {
      try {
        return [{ link, spent: time(() => lab.run(link), Number.MIN_VALUE) }];
      } catch (error) {
        if (/** @type {Error} */ (error).name === 'InputError') return [];
        throw error;
      }
    });
    const [slowest] = timed.toSorted((a, b) => b.spent - a.spent);
    if (slowest.spent > 500) console.error(`Slow: ${slowest.link}`);
    const times = [median(timed.map(({ spent }) => spent)), slowest.spent];
    return [`\`${experiment.name}\``, String(timed.length), ...times.map(rounded)];
  });
  table(['Random settings', 'Links', 'Median (ms)', 'Slowest (ms)'], rows);
}
