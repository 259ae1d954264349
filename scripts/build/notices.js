// The licences of the lab and of what is built into it.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET } from '../setup/rust.js';
import { output, root } from '../setup/shell.js';

const BUNDLED = [
  'lit-html',
  'd3-scale',
  'd3-dsv',
  'd3-contour',
  'inter-ui',
  '@fontsource/stix-two-math',
];

/** @param {string} folder */
function licenceIn(folder) {
  const name = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  return readFileSync(join(root, folder, name ?? 'LICENSE'), 'utf8').trim();
}

export function notices() {
  const tree = [
    'tree',
    '--locked',
    '--target',
    TARGET,
    '--edges',
    'normal,no-proc-macro',
    '--prefix',
    'none',
  ];
  const lines =
    output('cargo', [...tree, '--format', '{p}: {l}'])
      ?.split('\n')
      .slice(1) ?? [];
  const crates = [...new Set(lines.map((line) => line.replace(' (*)', '')))].sort();
  return [
    `Posterior Lab\n\n${licenceIn('.')}`,
    ...BUNDLED.map((name) => `${name}\n\n${licenceIn(`node_modules/${name}`)}`),
    `Rust crates\n\n${crates.join('\n')}`,
  ].join('\n\n\n');
}
