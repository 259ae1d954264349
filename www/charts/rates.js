// Observed shares in a few groups, each with its Wilson interval, against one expected share.

/** @import { Coverage } from '#types' */
/** @import { Figure } from './plot.js' */
import { level, percent } from './format.js';
import { xyChart } from './xy.js';

/**
 * @param {{ title: string, status?: Figure['status'], groups: string, share: string, expected: string, domain: number[] }} words
 * @param {{ label: string, rate: Coverage }[]} rows
 */
export function ratesChart({ title, status, groups, share, expected, domain }, rows) {
  const x = [...rows.keys()];
  const ends = [-0.5, rows.length - 0.5];
  const column = (/** @type {'observed' | 'lower' | 'upper'} */ field) =>
    rows.map(({ rate }) => rate[field]);
  const line = rows[0].rate.level;
  return {
    ...xyChart({
      title,
      status,
      description: rows.map(({ label, rate }) => `${label}: ${percent(rate.observed)}.`).join(' '),
      x: { name: groups, domain: ends, ticks: x, format: (index) => rows[index].label },
      y: { name: share, domain, format: percent },
      marks: [
        {
          kind: 'line',
          role: 'exact',
          name: `${expected}, ${level(line)}`,
          x: ends,
          y: [line, line],
        },
        {
          kind: 'ranges',
          role: 'tested',
          name: 'observed, 95% interval',
          x,
          from: column('lower'),
          y: column('upper'),
        },
        { kind: 'dots', role: 'tested large', x, y: column('observed') },
      ],
    }),
    table: () => ({
      head: [groups, share, '95% Wilson from', 'to'],
      rows: rows.map(({ label, rate }) => [label, rate.observed, rate.lower, rate.upper]),
    }),
  };
}
