// Each chain's path, with warm-up and divergences marked.

/** @import { Traces } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import { clipped, dotsPath, frame, label, linePath, marginFor, xAxis, yAxis } from './axes.js';
import { number } from './format.js';
import { byColumn } from './table.js';

/**
 * @param {Traces} traces
 * @param {number[]} range The density chart's range, which the vertical axis includes.
 * @returns {Figure}
 */
export function tracesChart({ chains, stride, iterations, discarded, divergent }, range) {
  return {
    title: `Traces of ${chains.length} ${chains.length === 1 ? 'chain' : 'chains'}`,
    description: `The value at each of ${iterations} iterations, for each chain.`,
    table: () =>
      byColumn({
        Iteration: chains[0].map((_, point) => point * stride + 1),
        ...Object.fromEntries(chains.map((chain, index) => [`Chain ${index + 1}`, chain])),
      }),
    draw(canvas) {
      const kept = chains.flatMap((chain) =>
        chain.slice(Math.floor(discarded / stride)).slice(discarded > 0 ? 1 : 0),
      );
      const [low, high] = [Math.min(range[0], ...kept), Math.max(range[1], ...kept)];
      const domain = [low - 0.1 * (high - low), high + 0.2 * (high - low)].map(canvas.steady);
      const ticks = frame(canvas, [0, 1], domain).y.ticks(4);
      const plot = frame(canvas, [0, iterations], domain, {
        left: marginFor(...ticks.map(number)),
      });
      const paths = chains.map((chain, index) => {
        const curve = { x: chain.map((_, point) => point * stride), y: chain };
        return svg`<path class="trace shade-${index % 4}" d=${linePath(plot, curve)} />`;
      });
      return svg`${yAxis(plot, 'value', { ticks })}
        <rect class="warmup" x=${plot.left} y=${plot.top} width=${plot.x(discarded) - plot.left} height=${plot.height} />
        ${clipped(plot, svg`${paths}<path class="divergent" d=${dotsPath(plot, divergent)} />`)}
        ${discarded > 0 ? label(plot.left + 3, plot.top + 11, 'warm-up', 'start', 'muted') : nothing}
        ${divergent.x.length > 0 ? label(plot.right, plot.top + 11, '● divergent', 'end', 'ink') : nothing}
        ${xAxis(plot, stride > 1 ? `iteration (1 in ${number(stride)} shown)` : 'iteration')}`;
    },
  };
}
