// Compiles the crate to WebAssembly, with its JavaScript glue and types.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { TARGET } from '../setup/rust.js';
import { root, run } from '../setup/shell.js';

/** @param {string} name */
const built = (name) => join(root, 'build', name);

export function buildCore() {
  // Panic messages carry source paths, and the page should not give away the builder's.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const flags = JSON.stringify([`--remap-path-prefix=${registry}=crates`]);
  const common = ['--locked', '--target-dir', 'target'];
  const config = ['--config', `target.${TARGET}.rustflags=${flags}`];
  run('cargo', ['build', ...common, ...config, '--release', '--target', TARGET]);
  const wasm = `target/${TARGET}/release/posterior_lab.wasm`;
  run('cargo', ['run', ...common, '--quiet', '--package', 'xtask', '--', wasm, 'build/bindgen']);
  optimise();
  wrapGlue();
}

function optimise() {
  const source = built('bindgen/core_bg.wasm');
  const options = ['-O3', '--strip-debug', '--strip-producers'];
  const digest = createHash('sha256')
    .update(readFileSync(source))
    .update(`${options}`)
    .digest('hex');
  const stamp = built('bindgen/optimised');
  const done =
    [stamp, built('core.wasm')].every(existsSync) && readFileSync(stamp, 'utf8') === digest;
  if (done) return;
  run(process.execPath, [
    'node_modules/binaryen/bin/wasm-opt',
    ...options,
    source,
    '-o',
    built('core.wasm'),
  ]);
  writeFileSync(stamp, digest);
}

/** wasm-bindgen's glue holds one instance for good. As a function, it can replace one that panicked. */
function wrapGlue() {
  /** @param {string} name */
  const read = (name) => readFileSync(built(`bindgen/${name}`), 'utf8');
  writeFileSync(
    built('core.js'),
    `export function instantiate(module) {\n${read('core.js')}
wasm_bindgen.initSync({ module });\nreturn wasm_bindgen;\n}\n`,
  );
  const [namespace] = /^declare namespace[^]*?^}/m.exec(read('core.d.ts')) ?? [];
  writeFileSync(
    built('core.d.ts'),
    `import type * as Types from './types.js';\n${namespace?.replace(/: (?!(?:Run|Partial|Uint\d+Array)\b)([A-Z]\w+)/g, ': Types.$1')}
export type Core = typeof wasm_bindgen;
export function instantiate(module: WebAssembly.Module): Core;\n`,
  );
  writeFileSync(built('types.d.ts'), read('types.d.ts'));
}
