// Runs the export snippets in R and Python, and checks what they write. Needs R with `posterior`.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileAt } from '../node/terminal.js';
import { load } from '../node/index.js';
import { SNIPPETS } from '../www/check/snippets.js';
import { ensurePeers } from './setup/python.js';

/**
 * Stand-ins with the types and shapes that the tools return.
 * @type {Record<string, [string, string, string]>}
 */
const RUNNERS = {
  r: [
    'Rscript',
    '-e',
    'fit <- posterior::example_draws(); results <- list(stats = data.frame(sim_id = 1:100, variable = "mu", rank = 0:99, max_rank = 99))',
  ],
  python: [
    ensurePeers(),
    '-c',
    `import arviz as az, numpy as np
rng = np.random.default_rng(1)
idata = az.from_dict({"mu": rng.normal(size=(4, 500)), "theta": rng.normal(size=(4, 500, 2))}, sample_stats={"diverging": np.zeros((4, 500), bool)})
thetas, samples = rng.normal(size=(200, 2)).astype("f4"), rng.normal(size=(99, 200, 2)).astype("f4")
ranks = (samples < thetas).sum(0).astype("f4")`,
  ],
};

const lab = await load();
const cwd = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
for (const { tool, language, file, code } of SNIPPETS) {
  if (!language || !file) continue;
  const [program, flag, setUp] = RUNNERS[language];
  execFileSync(program, [flag, `${setUp}\n${code}`], { cwd, stdio: 'pipe' });
  const { read } = await lab.check([await fileAt(join(cwd, file))], {
    maxRank: file.endsWith('.npy') ? '99' : '',
  });
  if (!file.startsWith(read.kind ?? '?')) process.exitCode = 1;
  console.log(`${tool}: ${read.sentence}; ${read.columns.slice(0, 3).join(', ')}`);
}
rmSync(cwd, { recursive: true });
