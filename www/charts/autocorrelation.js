// How alike draws are, by their distance along the chain.

/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { frame, label, xAxis, yAxis } from './axes.js';
import { fixed } from './format.js';
import { arrowheads } from './off-scale.js';
import { byColumn } from './table.js';

/**
 * @param {number[]} correlations From lag 0.
 * @returns {Figure}
 */
export function autocorrelationChart(correlations) {
  const moves = correlations.length > 0;
  return {
    title: 'Autocorrelation',
    description: moves
      ? `Neighbouring draws have correlation ${fixed(correlations[1], 2)}.`
      : 'The chains do not move.',
    table: () => byColumn({ 'Draws apart': [...correlations.keys()], Correlation: correlations }),
    draw(canvas) {
      const lowest = canvas.steady(Math.min(...correlations) < -0.25 ? -1 : -0.25);
      const plot = frame(canvas, [-0.6, Math.max(4, correlations.length) - 0.4], [lowest, 1.03], {
        left: lowest < -0.5 ? 52 : 46,
      });
      const { x, y } = plot;
      const sticks = correlations.map(
        (value, lag) => `M${x(lag)} ${y(0)}V${y(Math.max(lowest, value))}`,
      );
      return svg`${yAxis(plot, 'correlation')}
        <line class="exact thin" x1=${plot.left} x2=${plot.right} y1=${y(0)} y2=${y(0)} />
        <path class="tested stick" d=${sticks.join('')} />
        ${arrowheads(plot, { x: [...correlations.keys()], y: correlations }, 'tested')}
        ${label(plot.right, y(0) + 16, 'independent draws', 'end', 'exact')}
        ${moves ? nothing : label(x.range()[0] + plot.width / 2, y(0.6), 'the chains do not move', 'middle', 'ink')}
        ${xAxis(plot, 'draws apart', { ticks: x.ticks(4).filter(Number.isInteger) })}`;
    },
  };
}
