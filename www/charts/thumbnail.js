// A quantity's histogram and ECDF difference, small, to be recognised at a glance.

/** @import { Quantity } from '#types' */
/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { areaPath, frame, label, linePath } from './axes.js';
import { histogramChart } from './histogram.js';
import { barSpan } from './rank-axis.js';

/**
 * @param {Quantity} quantity
 * @returns {Figure}
 */
export function thumbnailChart(quantity) {
  const { bins, ecdf, maxRank } = quantity;
  return {
    ...histogramChart(quantity),
    draw(canvas) {
      const split = 0.56 * canvas.height;
      const sides = { left: 16, right: 0 };
      const tallest = Math.max(1.7 * bins.expected[0], ...bins.counts);
      const bars = frame(canvas, [0, maxRank + 1], [0, tallest], {
        ...sides,
        top: 2,
        bottom: canvas.height - split,
      });
      const limit = 1.1 * Math.max(0.05, Math.abs(ecdf.largest));
      const curve = frame(canvas, [0, 1], [-limit, limit], {
        ...sides,
        top: split + 4,
        bottom: 14,
      });
      /** @type {(middle: number, text: string) => unknown} */
      const name = (middle, text) =>
        svg`<text transform="translate(9 ${middle}) rotate(-90)" text-anchor="middle">${text}</text>`;
      return svg`<rect class="band" x=${bars.left} width=${bars.width} y=${bars.y(bins.upper[0])} height=${bars.y(bins.lower[0]) - bars.y(bins.upper[0])} />
        ${bins.counts.map((count, bar) => {
          const { left, width } = barSpan(bars, bins.edges, bar);
          return svg`<rect class="bar ${bins.outside[bar] ? 'outside' : ''}" x=${left} width=${width} y=${bars.y(count)} height=${bars.bottom - bars.y(count)} />`;
        })}
        <path class="band" d=${areaPath(curve, { x: ecdf.at, y: ecdf.upper }, ecdf.lower)} />
        <path class="tested" d=${linePath(curve, { x: ecdf.at, y: ecdf.difference })} />
        ${name(split / 2, 'count')}${name(curve.y(0), 'ECDF')}
        ${label(curve.x(0.5), canvas.height - 2, 'rank, low to high', 'middle')}`;
    },
  };
}
