// The draws as a histogram, over the exact density.

/** @import { Density } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { areaPath, clipped, frame, label, linePath, xAxis } from './axes.js';
import { arrowheads } from './off-scale.js';
import { byColumn } from './table.js';

/**
 * @param {Density} density
 * @param {string} [variable]
 * @returns {Figure}
 */
export function densityChart({ exact, range, bars }, variable = 'θ') {
  return {
    title: bars.length > 0 ? 'Draws over the exact density' : 'The exact posterior',
    description:
      bars.length > 0
        ? 'A histogram of the draws, over the exact posterior density.'
        : 'The exact posterior density.',
    table: () =>
      byColumn({
        [variable]: exact.x,
        'Exact density': exact.y,
        'Bar from': bars.map((_, bar) => range[0] + ((range[1] - range[0]) * bar) / bars.length),
        'Density of draws': bars,
      }),
    draw(canvas) {
      const span = range[1] - range[0];
      // A density that is infinite at a bound would flatten all the rest.
      const peak = Math.min(Math.max(...exact.y), 60 / span);
      const top = canvas.steady(1.25 * Math.max(peak, Math.min(Math.max(0, ...bars), 3 * peak)));
      const plot = frame(canvas, range.map(canvas.steady), [0, top], { left: 22 });
      const edge = (/** @type {number} */ bar) => plot.x(range[0] + (span * bar) / bars.length);
      const middles = bars.map((_, bar) => plot.x.invert(edge(bar + 0.5)));
      const columns = bars.map(
        (height, bar) =>
          `M${edge(bar)} ${plot.bottom}V${plot.y(height)}H${edge(bar + 1) - 0.6}V${plot.bottom}z`,
      );
      return svg`<text transform="translate(10 ${plot.bottom / 2}) rotate(-90)" text-anchor="middle">density</text>
        ${clipped(
          plot,
          svg`<path class="band" d=${areaPath(plot, exact)} /><path class="bar" d=${columns.join('')} />
            <path class="exact" d=${linePath(plot, exact)} />`,
        )}
        ${arrowheads(plot, { x: middles, y: bars }, 'tested')}
        ${label(plot.right, plot.top + 10, 'exact', 'end', 'exact')}
        ${bars.length > 0 ? label(plot.right, plot.top + 25, 'draws', 'end', 'tested') : nothing}
        ${xAxis(plot, variable)}`;
    },
  };
}
