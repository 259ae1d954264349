// The command line's plumbing: files named by arguments, and text that is safe to print.

import { openAsBlob, statSync } from 'node:fs';
import { basename } from 'node:path';
import { blob } from 'node:stream/consumers';

/**
 * `-` is standard input.
 * @param {string} path
 * @param {(path: string) => string} [nameOf]
 */
export async function fileAt(path, nameOf = basename) {
  if (path === '-')
    return { name: 'standard input', blob: /** @type {Blob} */ (await blob(process.stdin)) };
  if (statSync(path, { throwIfNoEntry: false })?.isFile())
    return { name: nameOf(path), blob: await openAsBlob(path) };
  throw Object.assign(new Error(`There is no file ${JSON.stringify(path)}.`), {
    name: 'InputError',
  });
}

/**
 * A name from a file must not be able to steer the terminal.
 * @param {string} text
 */
export const printable = (text) => text.replace(/\p{Cc}/gu, ' ');

/** @param {import('../www/charts/table.js').Table} table */
export function aligned({ head, rows }) {
  const shown = (/** @type {string | number | null} */ value) =>
    typeof value === 'number'
      ? String(Number.isInteger(value) ? value : Number(value.toPrecision(6)))
      : (value ?? '-');
  const cells = [head, ...rows].map((row) => row.map(shown));
  const widths = head.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return cells.map(
    (row) =>
      `  ${row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column])).join('  ')}`,
  );
}
