// Prints the speed tables. Exits 1 if a target is missed. Name one part to run only that.

import { cpus } from 'node:os';
import { benchCore } from './core.js';
import { benchExperiments } from './experiments.js';
import { benchFiles } from './files.js';
import { benchPage } from './page.js';
import { benchPanels } from './panels.js';

const only = process.argv[2];
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const [name, bench] of Object.entries({
  core: benchCore,
  experiments: benchExperiments,
  panels: benchPanels,
  page: benchPage,
  files: benchFiles,
})) {
  if (!only || only === name) await bench();
}
