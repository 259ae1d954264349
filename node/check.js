// `posterior-lab check`: files from disk or standard input, and the report as text.

/** @import { Diagnosis } from '#types' */
import { openAsBlob, statSync } from 'node:fs';
import { basename } from 'node:path';
import { blob } from 'node:stream/consumers';
import { tablesOf } from '../www/check/tables.js';

/**
 * `-` is standard input.
 * @param {string} path
 */
export async function fileAt(path) {
  if (path === '-')
    return { name: 'standard input', blob: /** @type {Blob} */ (await blob(process.stdin)) };
  if (statSync(path, { throwIfNoEntry: false })?.isFile())
    return { name: basename(path), blob: await openAsBlob(path) };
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
function aligned({ head, rows }) {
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

/** @param {number[]} counts */
const sparkline = (counts) =>
  counts.map((count) => '▁▂▃▄▅▆▇█'[Math.round((7 * count) / Math.max(...counts))]).join('');

/** @param {Diagnosis} diagnosis */
export function asText(diagnosis) {
  const { summary, read, quantities, remarks, unchecked } = diagnosis;
  const lines = [
    summary,
    `Read as: ${read.sentence}.`,
    ...quantities.flatMap(({ name, looks, bins }, index) => [
      '',
      `${name}: ${looks}`,
      `  ${sparkline(bins.counts)}`,
      ...remarks[index].sentences.map((sentence) => `  ${sentence}`),
    ]),
    ...Object.entries(tablesOf(diagnosis)).flatMap(([title, table]) => [
      '',
      title,
      ...aligned(table),
    ]),
    '',
    'Not checked',
    ...unchecked.map((note) => `  ${note}`),
  ];
  return lines.map(printable).join('\n');
}
