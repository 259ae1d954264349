// The rank histogram, with each bar's band and the predicted shape.

/** @import { Quantity } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { areaPath, clipped, frame, key, label, linePath, marginFor, yAxis } from './axes.js';
import { level, number } from './format.js';
import { barSpan, rankAxis } from './rank-axis.js';
import { byColumn } from './table.js';

const KEY_WIDTH = 178;

/** @param {number[]} values */
const twice = (values) => values.flatMap((value) => [value, value]);

/**
 * Heights as a staircase over the bars.
 * @param {number[]} edges
 * @param {number[]} heights
 */
const stairs = (edges, heights) => ({ x: twice(edges).slice(1, -1), y: twice(heights) });

/**
 * @param {Quantity} quantity
 * @param {Quantity} [pinned]
 * @param {{ x: string, y: string }} [axes] Their names, where these are not truths' ranks.
 * @returns {Figure}
 */
export function histogramChart(quantity, pinned, axes) {
  const { bins, sims, maxRank, bandLevel } = quantity;
  const { edges, counts, expected, lower, upper, predicted, outside } = bins;
  const fair = Math.max(...expected);
  // The pinned run may have other sizes, so it is drawn on this one's scale.
  const outline =
    pinned &&
    stairs(
      pinned.bins.edges.map((edge) => (edge * (maxRank + 1)) / (pinned.maxRank + 1)),
      pinned.bins.counts.map(
        (count) => (count * sims * pinned.bins.counts.length) / (pinned.sims * counts.length),
      ),
    );
  return {
    title: `Ranks from all ${number(sims)}`,
    description: `Rank histogram of ${quantity.label}: ${quantity.looks}. ${outside.filter(Boolean).length} of ${counts.length} bars are outside their band.`,
    table: () =>
      byColumn({
        'First rank': edges.slice(0, -1),
        'Last rank': edges.slice(1).map((edge) => edge - 1),
        Count: counts,
        Expected: expected,
        'Band from': lower,
        'Band to': upper,
        Predicted: predicted,
      }),
    draw(canvas) {
      const tallest = Math.max(...counts, ...(outline?.y ?? []));
      const top =
        canvas.steady(
          Math.max(Math.min(3.4 * fair, 1.1 * sims), 1.6 * Math.max(...upper), 1.08 * tallest) /
            fair,
        ) * fair;
      const plot = frame(canvas, [0, maxRank + 1], [0, top], {
        left: marginFor(number(Math.round(top))),
      });
      const { x, y } = plot;
      const centres = counts.map((_, bar) => (edges[bar] + edges[bar + 1]) / 2);
      const bars = counts.map((count, bar) => {
        const { left, width } = barSpan(plot, edges, bar);
        return svg`<rect class="bar ${outside[bar] ? 'outside' : ''}" data-count=${count} x=${left} width=${width} y=${y(count)} height=${plot.bottom - y(count)} rx="1.5" />`;
      });
      const keyRows = 1 + Number(Boolean(predicted)) + Number(Boolean(outline));
      const isClear = (/** @type {number} */ left) =>
        counts.every(
          (count, bar) =>
            y(count) > plot.top + 16 * keyRows ||
            x(edges[bar + 1]) < left ||
            x(edges[bar]) > left + KEY_WIDTH,
        );
      const places = [0.5, 1, 0].map((part) => plot.left + 6 + part * (plot.width - KEY_WIDTH - 6));
      const keyLeft = places[canvas.steady(Math.max(0, places.findIndex(isClear)))];
      return svg`${yAxis(plot, axes?.y ?? 'simulations', { ticks: y.ticks(3).filter(Number.isInteger) })}
        <rect class="backdrop" x=${keyLeft - 6} y=${plot.top - 2} width=${KEY_WIDTH + 12} height=${16 * keyRows} />
        ${clipped(
          plot,
          svg`<path class="band" d=${areaPath(plot, stairs(edges, upper), twice(lower))} />
            ${bars}
            <path class="band-edge" d="${linePath(plot, stairs(edges, upper))}${linePath(plot, stairs(edges, lower))}" />
            ${outline ? svg`<path class="pinned" d=${linePath(plot, outline)} />` : nothing}
            ${predicted ? svg`<path class="predicted" d=${linePath(plot, { x: centres, y: predicted })} />` : nothing}`,
        )}
        ${counts.map((count, bar) => (count > top ? label(x(centres[bar]), plot.top + 10, '▲', 'middle', 'ink') : nothing))}
        ${key(keyLeft, plot.top + 6, 'band', `${level(bandLevel)} band for each bar`)}
        ${predicted ? key(keyLeft, plot.top + 22, 'predicted', 'predicted for this posterior') : nothing}
        ${outline ? key(keyLeft, plot.top + 16 * keyRows - 10, 'pinned', 'pinned') : nothing}
        ${rankAxis(plot, maxRank, axes?.x)}`;
    },
  };
}
