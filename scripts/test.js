// Sets up and runs every check: lint, types, Rust tests, and tests in Node and browsers.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET, ensureRustLinters } from './setup/rust.js';
import { fail, root } from './setup/shell.js';

await import('./build.js');
ensureRustLinters();
const { ensureChromium, ensureFirefox, ensureWebKit } = await import('./setup/browsers.js');
ensureChromium();
ensureFirefox();
ensureWebKit();

const node = process.execPath;
const testFiles = ['tests/node', 'tests/browser'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`),
);

/** @typedef {[name: string, program: string, ...args: string[]]} Step */

/**
 * For a crate outside the workspace.
 * @param {string} folder
 * @returns {Step[]}
 */
function lintsOfCrate(folder) {
  const manifest = ['--manifest-path', `${folder}/Cargo.toml`];
  return [
    [`rustfmt for ${folder}`, 'cargo', 'fmt', '--check', ...manifest],
    [
      `clippy for ${folder}`,
      'cargo',
      'clippy',
      ...manifest,
      '--target-dir',
      'target',
      '--',
      '-D',
      'warnings',
    ],
  ];
}

/** @type {Step[]} */
const steps = [
  ['rustfmt', 'cargo', 'fmt', '--all', '--check'],
  ...['training', 'fuzz'].flatMap(lintsOfCrate),
  ['clippy', 'cargo', 'clippy', '--locked', '--workspace', '--all-targets', '--', '-D', 'warnings'],
  ['clippy for wasm32', 'cargo', 'clippy', '--locked', '--target', TARGET, '--', '-D', 'warnings'],
  ['Prettier', node, 'node_modules/prettier/bin/prettier.cjs', '--check', '.'],
  ['ESLint', node, 'node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.'],
  ['tsc', node, 'node_modules/typescript/bin/tsc', '--strict'],
  ['Rust tests', 'cargo', 'test', '--locked'],
  [
    'Node and browser tests',
    node,
    '--test',
    '--test-concurrency=2',
    '--test-reporter=spec',
    ...testFiles,
  ],
];

const failed = steps.filter(([name, program, ...args]) => {
  console.log(`\n== ${name}`);
  return spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) fail(`\nFailed: ${failed.map(([name]) => name).join(', ')}`);
