// Walks every preset over many seeds, and rewrites docs/calibration.md.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from '../node/index.js';
import { calibrate } from './calibration.js';
import { markdownTable } from './markdown-table.js';
import { root } from './setup/shell.js';

const [HEALTHY_SEEDS, FAULTY_SEEDS] = [1000, 200];
const lab = await load();

const rows = lab.list().flatMap(({ name, presets }) =>
  presets.map((preset) => {
    const seeds = preset.healthy ? HEALTHY_SEEDS : FAULTY_SEEDS;
    const { flagged, fired, keeps } = calibrate(lab, preset, seeds);
    if (!keeps) process.exitCode = 1;
    const checks = preset.caughtBy.map((check, index) => `\`${check}\` ${fired[index]}`).join(', ');
    const row = [
      `\`${name}\``,
      preset.label,
      preset.healthy ? 'yes' : 'no',
      `${flagged} of ${seeds}`,
      checks,
      keeps ? 'yes' : 'NO',
    ];
    console.log(row.join('  '));
    return row;
  }),
);

writeFileSync(
  join(root, 'docs/calibration.md'),
  `# Calibration of the presets

\`npm run calibrate\` runs every preset on seeds 1, 2, 3, … and writes this page. A healthy preset must be
flagged at its \`alpha\` at most, and each check that a faulty one declares must fire 90% of the time, both
within the 99.9% binomial bound. \`npm test\` does the same on a few seeds. A preset that shows a wrong
method's false alarm is not healthy. The links are in [Settings](settings.md). For other
settings than the presets', see [False alarms](false-alarms.md).

${markdownTable([['Experiment', 'Preset', 'Healthy', 'Flagged', 'Declared checks that fired', 'As declared'], ...rows])}
`,
);
