// `posterior-lab check`: the report as text.

/** @import { Diagnosis } from '#types' */
import { tablesOf } from '../www/check/tables.js';
import { aligned, printable } from './terminal.js';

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
