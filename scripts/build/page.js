// Puts the script, styles, worker, font and WebAssembly into one HTML file.

import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateAsync } from '@gfx/zopfli';
import { OLDEST } from '../../www/browsers.js';
import { root } from '../setup/shell.js';
import { fontFaces } from './font.js';
import { notices } from './notices.js';

const SUPPORTED = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);

/** @param {string} entry */
async function bundle(entry, target = [...SUPPORTED, `ios${OLDEST.safari}`]) {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'www', entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: 'utf8',
    legalComments: 'none',
    target,
  });
  return outputFiles[0].text;
}

export async function buildPage() {
  const [script, worker, styles, oldBrowser] = await Promise.all([
    bundle('main.js'),
    bundle('engine/worker.js'),
    bundle('styles/index.css'),
    bundle('old-browser.js', ['es2015']),
  ]);
  // Zopfli's deflate is 5% smaller than zlib's, which the size budget needs.
  const wasm = await deflateAsync(readFileSync(join(root, 'build/core.wasm')), {
    numiterations: 1,
  });
  /** @type {Record<string, string>} */
  const parts = {
    notices: `<!--\n${notices().replaceAll('--', '- -')}\n-->`,
    styles: `<style>${await fontFaces()}${styles}</style>`,
    scripts: [
      `<script>${oldBrowser}</script>`,
      `<script id="core" type="text/plain">${Buffer.from(wasm).toString('base64')}</script>`,
      `<script id="worker" type="text/plain">${worker}</script>`,
      `<script>${script}</script>`,
    ].join('\n'),
  };
  const template = readFileSync(join(root, 'www/index.html'), 'utf8');
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(
    join(root, 'dist/index.html'),
    template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
  );
}
