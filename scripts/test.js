// Sets up and runs every check: lint, types, Rust tests, and tests in Node and browsers.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET, ensureRustLinters } from './setup/rust.js';
import { fail, root } from './setup/shell.js';

await import('./build.js');
ensureRustLinters();
const { ensureChromium, ensureFirefox } = await import('./setup/browsers.js');
ensureChromium();
ensureFirefox();

const node = process.execPath;
const testFiles = ['tests/node', 'tests/browser'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`),
);

/** @type {[string, string, ...string[]][]} */
const steps = [
  ['rustfmt', 'cargo', 'fmt', '--all', '--check'],
  ['rustfmt for training', 'cargo', 'fmt', '--check', '--manifest-path', 'training/Cargo.toml'],
  ['rustfmt for fuzz', 'cargo', 'fmt', '--check', '--manifest-path', 'fuzz/Cargo.toml'],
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
