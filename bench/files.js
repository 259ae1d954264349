// Reading and summarising CmdStan files, against ArviZ.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePeers } from '../scripts/setup/python.js';
import { root } from '../scripts/setup/shell.js';
import { mark, rounded, table } from './measure.js';

// A process of its own, so that its peak memory is the file's alone.
const OURS = `
import { fileAt } from './node/terminal.js';
import { load } from './node/index.js';
const [lab, file] = [await load(), await fileAt(process.argv[1])];
const [idle, start] = [process.memoryUsage.rss(), performance.now()];
await lab.check([file]);
console.log(performance.now() - start, 1024 * process.resourceUsage().maxRSS - idle);`;

/** @type {(program: string, args: string[]) => number[]} */
const figures = (program, args) =>
  execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: 'pipe' })
    .split(' ')
    .map(Number);

export function benchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
  const path = join(folder, 'draws.csv');
  const rows = [10, 100].map((megabytes) => {
    const [peer] = figures(ensurePeers(), ['bench/files.py', path, String(megabytes)]);
    const [ours, memory] = figures(process.execPath, ['--input-type=module', '-e', OURS, path]);
    const { size } = statSync(path);
    const met = () => mark(peer >= 2 * ours && memory <= 3 * size);
    return [
      `${rounded(size / 1e6)} MB`,
      ...[ours, peer].map((time) => `${rounded(time)} ms`),
      `${rounded(peer / ours)}×`,
      `${rounded(memory / 1e6)} MB`,
      megabytes === 100 ? `2×, in 3× the size, ${met()}` : '',
    ];
  });
  rmSync(folder, { recursive: true });
  table(['File', 'Ours', 'ArviZ', 'Ratio', 'Our memory', 'Target'], rows);
}
