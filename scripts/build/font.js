// The page's fonts, cut down to the characters that the lab can show.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
// @ts-expect-error The package ships no types.
import subsetFont from 'subset-font';
import { root } from '../setup/shell.js';

/** @param {string} text */
const distinct = (text) => [...new Set(text)].join('');

function charactersInSources() {
  const files = ['src', 'www'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true }),
  );
  const texts = files
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'));
  return distinct(texts.join(''));
}

function charactersInMaths() {
  const formulas =
    readFileSync(join(root, 'build/course.js'), 'utf8').match(/<math.*?<\/math>/g) ?? [];
  const written = distinct(formulas.join('').replace(/<[^>]*>/g, ''));
  // A browser sets a lone letter in its mathematical italic form, which decomposes to that letter.
  const italics = Array.from({ length: 0x800 }, (_, index) =>
    String.fromCodePoint(0x1d400 + index),
  ).filter(
    (letter) =>
      /[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d71b}]/u.test(letter) &&
      written.includes(letter.normalize('NFKD')),
  );
  return `${written}${italics.join('')}ℎ√`;
}

/**
 * @param {string} descriptors
 * @param {string} file
 * @param {string} characters
 * @param {object} options
 */
async function face(descriptors, file, characters, options) {
  /** @type {Buffer} */
  const subset = await subsetFont(readFileSync(join(root, 'node_modules', file)), characters, {
    targetFormat: 'woff2',
    ...options,
  });
  return `@font-face{${descriptors};font-display:swap;src:url(data:font/woff2;base64,${subset.toString('base64')})}`;
}

export async function fontFaces() {
  const text = await face(
    'font-family:Inter;font-weight:400 650',
    'inter-ui/variable/InterVariable.woff2',
    charactersInSources(),
    {
      variationAxes: { opsz: 14, wght: { min: 400, max: 650 } },
      keepFeatures: ['kern', 'tnum', 'mark'],
    },
  );
  const stix = '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2';
  return (
    text + (await face('font-family:Maths', stix, charactersInMaths(), { keepFeatures: ['ssty'] }))
  );
}
