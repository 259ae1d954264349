// How often central intervals hold the truth, against what they promise.

/** @import { Quantity } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { frame, label, xAxis, yAxis } from './axes.js';
import { percent } from './format.js';
import { markInRow, pinnedInRow } from './off-scale.js';

/**
 * @param {Quantity} quantity
 * @param {Quantity} [pinned]
 * @returns {Figure}
 */
export function coverageChart({ coverage: offered }, pinned) {
  // With few draws the nearest interval is all of the ranks, which cannot miss.
  const coverage = offered.filter(({ level }, row) => level < 1 || row === 0);
  return {
    title: 'Coverage',
    description: coverage
      .map((row) => `${percent(row.level)} intervals hold ${percent(row.observed)} of truths.`)
      .join(' '),
    table: () => ({
      head: ['Promised', 'Observed', 'Wilson from', 'Wilson to', 'Predicted'],
      rows: coverage.map((row) => [row.level, row.observed, row.lower, row.upper, row.predicted]),
    }),
    draw(canvas) {
      const lowest = Math.min(
        ...[...coverage, ...(pinned?.coverage ?? [])].map((row) => row.lower),
      );
      const from = canvas.steady(lowest < 0.22 ? 0 : 0.2);
      const plot = frame(canvas, [from, 1], [-0.5, coverage.length - 0.4], { left: 54, right: 14 });
      const x = plot.x.copy().clamp(true);
      const rows = coverage.map(({ level, observed, lower, upper }, row) => {
        const y = plot.y(row);
        const before = pinned?.coverage.find((each) => each.level === level);
        const point = { x: observed, y: row, role: 'tested', text: percent(observed) };
        return svg`<line class="exact thick" x1=${x(level)} x2=${x(level)} y1=${y - 9} y2=${y + 9} />
          ${before ? pinnedInRow(plot, before.observed, row) : nothing}
          <line class="tested" x1=${x(lower)} x2=${x(upper)} y1=${y} y2=${y} />
          ${markInRow(plot, point, (px) => svg`<circle class="dot" data-observed=${observed} cx=${px} cy=${y} r="3.5" />`)}`;
      });
      const [first, last] = [coverage[0], coverage[coverage.length - 1]];
      const promisedOnLeft = first.observed > first.level || first.level > 0.8;
      const observedEnd = Math.min(canvas.width, Math.max(plot.left + 186, x(last.observed) + 8));
      return svg`${yAxis(plot, 'interval', { ticks: [...coverage.keys()], format: (row) => percent(coverage[row].level) })}
        ${rows}
        ${label(x(first.level) + (promisedOnLeft ? -8 : 8), plot.y(0) + 4, 'promised', promisedOnLeft ? 'end' : 'start', 'exact')}
        ${label(observedEnd, plot.y(coverage.length - 1) - 14, 'observed, 95% Wilson interval', 'end', 'tested')}
        ${xAxis(plot, 'share of intervals that hold the truth', { format: percent })}`;
    },
  };
}
