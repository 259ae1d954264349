// Runs random healthy links over many seeds, and rewrites docs/false-alarms.md.
// With experiments named, or with another SEED for the links, it only prints.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from '../node/index.js';
import { countFalseAlarms } from './calibration.js';
import { HEALTHY_CASES, healthyLinks } from './healthy-links.js';
import { markdownTable } from './markdown-table.js';
import { root } from './setup/shell.js';

const PLAN = { links: 15, budget: 3e6, leastSeeds: 6, seed: Number(process.env.SEED ?? 1) };
const named = process.argv.slice(2);
const lab = await load();
const grouped = (/** @type {number} */ count) => Math.round(count).toLocaleString('en');

const cases = HEALTHY_CASES.filter(
  ({ link }) => named.length === 0 || named.includes(link.split('?')[0]),
);
const rows = cases.map((healthyCase) => {
  const links = healthyLinks(lab, healthyCase, PLAN);
  const { runs, declined, alarms, allowed, failures } = countFalseAlarms(lab, healthyCase, links);
  if (failures.length > 0) process.exitCode = 1;
  const row = [
    `\`${healthyCase.link.replace(/\?$/, '')}\``,
    healthyCase.canBeTooShort ? 'by chance' : 'all',
    ...[links.length, runs, declined, alarms, allowed].map(grouped),
    failures.length === 0 ? 'yes' : 'NO',
  ];
  console.log([row.join('  '), ...failures].join('\n  '));
  return row;
});

const head = ['Case', 'Flags counted', 'Links', 'Runs', 'Declined', 'Flagged', 'Allowed', 'Holds'];
if (named.length === 0 && !process.env.SEED) {
  writeFileSync(
    join(root, 'docs/false-alarms.md'),
    `# False alarms on random settings

"Flagged by chance" says that up to \`alpha\` of seeds give such a flag. \`npm run false-alarms\` tests that away from the
presets, and writes this page. It leaves every fault at its default and draws every other setting: an end of its range, or
a value between. \`alpha\` runs from 0.1% to 20%. A link that gives no answer on a trial seed is passed over.

Each link gets the seeds that a fixed amount of work pays for, from about 2,000 for a tiny link to ${PLAN.leastSeeds} for a large
one, so a large link shows only a gross excess. Links too large for ${PLAN.leastSeeds} seeds are not tried. A case holds if neither
its total nor any one link passes the 99.9% binomial bound, corrected for the number of links. "Allowed" is the sum of
\`alpha\` over the runs.

Where a chain or a summary may truly be too short, only the flags that are put down to chance are counted. \`neural\` puts
none down to chance, because a network is never exact.

\`\`\`sh
npm run false-alarms                           # everything, and this page
SEED=2 npm run false-alarms -- chain-ranks     # other links, for one experiment
\`\`\`

${markdownTable([head, ...rows])}
`,
  );
}
