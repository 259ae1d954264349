// Each summary's distance from its exact value, in its own Monte Carlo errors.

/** @import { Check, Summary } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { frame, label, xAxis } from './axes.js';
import { fixed, level } from './format.js';
import { markInRow, pinnedInRow } from './off-scale.js';

const REACH = 6;

/**
 * @param {(Summary & { check: Check })[]} rows
 * @param {Summary[] | undefined} pinned
 * @param {number} bandLevel
 * @returns {Figure}
 */
export function zScoresChart(rows, pinned, bandLevel) {
  return {
    title: 'Errors, in MCSE',
    status: rows.every(({ check }) => check.declined)
      ? { text: 'no verdict', flagged: false }
      : undefined,
    description: rows.map(({ label, z }) => `${label}: z is ${fixed(z, 1)}.`).join(' '),
    table: () => ({
      head: ['Summary', 'z', 'Band from', 'Band to'],
      rows: rows.map(({ label, z, band }) => [label, z, ...(band ?? [null, null])]),
    }),
    draw(canvas) {
      const plot = frame(canvas, [-REACH, REACH], [rows.length - 0.5, -0.5], { left: 98, top: 18 });
      const x = plot.x.copy().clamp(true);
      const half = Math.min(18, plot.height / rows.length / 2);
      const marks = rows.map(({ name, label: text, z, band, check }, row) => {
        const y = plot.y(row);
        const before = pinned?.find((each) => each.name === name)?.z ?? null;
        return svg`${label(plot.left - 8, y + 4, text, 'end')}
          ${band ? svg`<rect class="band" x=${x(band[0])} width=${x(band[1]) - x(band[0])} y=${y - half + 1} height=${Math.max(1, 2 * half - 2)} />` : nothing}
          ${before === null ? nothing : pinnedInRow(plot, before, row)}
          ${z === null ? nothing : mark(z, row, check)}`;
      });
      /** @type {(z: number, row: number, check: Check) => unknown} */
      function mark(z, row, { declined }) {
        const role = declined ? 'dot hollow' : 'dot';
        return markInRow(
          plot,
          { x: z, y: row, role, text: fixed(z, 0) },
          (px, py) => svg`<circle class=${role} cx=${px} cy=${py} r="4.5" />`,
        );
      }
      return svg`<line class="exact thin" x1=${x(0)} x2=${x(0)} y1=${plot.top} y2=${plot.bottom} />
        ${marks}${label(Math.min(x(0), canvas.width - 80), plot.top - 6, `${level(bandLevel)} band for each summary`, 'middle', 'exact')}
        ${xAxis(plot, 'z = (estimate − exact) / MCSE')}`;
    },
  };
}
