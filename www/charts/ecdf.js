// The ECDF of the ranks minus the uniform one, with its simultaneous band.

/** @import { Quantity } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import {
  areaPath,
  clipped,
  dotsPath,
  frame,
  key,
  linePath,
  marginFor,
  xAxis,
  yAxis,
} from './axes.js';
import { level, number } from './format.js';
import { byColumn } from './table.js';

/**
 * @param {Quantity} quantity
 * @param {Quantity} [pinned]
 * @returns {Figure}
 */
export function ecdfChart({ ecdf, flagged, bandLevel }, pinned) {
  const { at, difference, lower, upper } = ecdf;
  // A curve that only grazes its band would look as if it stayed inside.
  const outside = [...at.keys()].filter(
    (point) => difference[point] < lower[point] || difference[point] > upper[point],
  );
  const strays = outside.length <= 25 ? outside : [];
  return {
    status: strays.length > 0 ? { text: '● outside', flagged: true } : undefined,
    title: 'The same ranks, without bars',
    description: `The share of ranks below each point, minus its fair share. The curve ${flagged ? 'leaves' : 'stays inside'} its band.`,
    table: () =>
      byColumn({
        'Fractional rank': at,
        'ECDF − uniform': difference,
        'Band from': lower,
        'Band to': upper,
      }),
    draw(canvas) {
      const band = Math.max(...upper, ...lower.map(Math.abs), 0.001);
      const furthest = Math.max(Math.abs(ecdf.largest), Math.abs(pinned?.ecdf.largest ?? 0));
      const limit = canvas.steady(Math.max(Math.min(5 * band, 0.15), 1.5 * band, 1.15 * furthest));
      const plot = frame(canvas, [0, 1], [-limit, limit], {
        left: marginFor(limit < 0.04 ? '−0.005' : '−0.05'),
      });
      // The band's key goes at the edge that the curve leaves free.
      const middle = difference.slice(Math.floor(0.15 * at.length), Math.ceil(0.7 * at.length));
      const keyY = Math.max(...middle) > -Math.min(...middle) ? plot.bottom - 10 : plot.top + 6;
      return svg`${yAxis(plot, 'ECDF − uniform', { format: number })}
        ${clipped(
          plot,
          svg`<path class="band" d=${areaPath(plot, { x: at, y: upper }, lower)} />
            ${pinned ? svg`<path class="pinned" d=${linePath(plot, { x: pinned.ecdf.at, y: pinned.ecdf.difference })} />` : nothing}
            <path class="tested" d=${linePath(plot, { x: at, y: difference })} />
            <path class="divergent" d=${dotsPath(plot, { x: strays.map((point) => at[point]), y: strays.map((point) => difference[point]) })} />`,
        )}
        ${key(Math.min(plot.left + 6, plot.right - 184), keyY, 'band', `${level(bandLevel)} band for the whole curve`)}
        ${xAxis(plot, 'fractional rank', { ticks: [0, 0.5, 1] })}`;
    },
  };
}
