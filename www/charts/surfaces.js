// The network's posterior over the grid's, with a source that can be dragged.

/** @import { SourceExample, Surface } from '#types' */
/** @import { Figure } from './plot.js' */
import { contours } from 'd3-contour';
import { svg } from 'lit-html';
import { clamp, clipped, frame, label, linePath, xAxis, yAxis } from './axes.js';
import { dragTo } from './steering.js';

/**
 * @param {SourceExample} example
 * @param {{ at: number[], move: (frequency: number, decay: number) => void, release: () => void }} source
 * @returns {Figure}
 */
export function surfacesChart({ prior, cells, grid, network }, source) {
  const valueAt = (/** @type {number} */ axis, /** @type {number} */ cell) =>
    prior[axis][0] + ((prior[axis][1] - prior[axis][0]) * cell) / cells[axis];
  /** @param {Surface} surface */
  function rings({ masses, thresholds }) {
    // Tracing is slow, and most frequencies hold no mass, so only a strip of the grid is traced.
    let [first, last] = [cells[0] - 1, 0];
    for (let cell = 0; cell < masses.length; cell++) {
      if (masses[cell] < thresholds[0]) continue;
      first = Math.min(first, Math.max(0, (cell % cells[0]) - 1));
      last = Math.max(last, Math.min(cells[0], (cell % cells[0]) + 2));
    }
    /** @type {number[]} */
    const strip = [];
    for (let row = 0; row < masses.length; row += cells[0])
      strip.push(...masses.slice(row + first, row + last));
    return contours()
      .size([last - first, cells[1]])
      .thresholds(thresholds)(strip)
      .map(({ coordinates }) =>
        coordinates.flat().map((ring) => ring.map(([i, j]) => [first + i, j])),
      );
  }
  return {
    title: 'Both posteriors',
    status: { text: 'drag the truth', flagged: false },
    description: 'The 50% and 90% regions of the exact posterior on a grid, and of the network.',
    table: () => ({
      head: ['Edge of', 'Frequency', 'Decay time'],
      rows: Object.entries({ grid, network }).flatMap(([name, surface]) =>
        rings(surface).flatMap((level, index) =>
          level
            .flat()
            .map(([x, y]) => [`${name}, ${index ? 50 : 90}%`, valueAt(0, x), valueAt(1, y)]),
        ),
      ),
    }),
    draw(canvas) {
      const plot = frame(canvas, prior[0], prior[1], { left: 38, top: 22 });
      const { x, y } = plot;
      const outline = (/** @type {number[][]} */ ring) =>
        linePath(plot, {
          x: ring.map(([i]) => valueAt(0, i)),
          y: ring.map(([, j]) => valueAt(1, j)),
        });
      const paths = (/** @type {Surface} */ surface) =>
        rings(surface).map((level) => level.map(outline).join(''));
      const follow = (/** @type {number} */ px, /** @type {number} */ py) =>
        source.move(
          Math.round(clamp(x.invert(px), prior[0][0], prior[0][1])),
          Number(clamp(y.invert(py), prior[1][0], prior[1][1]).toFixed(2)),
        );
      return svg`${yAxis(plot, 'decay time, ms')}
        ${clipped(plot, [paths(grid).map((d) => svg`<path class="band exact thin" d=${d} />`), paths(network).map((d) => svg`<path class="tested thin" d=${d} />`)])}
        ${label(4, 11, 'exact grid', 'start', 'exact')}${label(70, 11, 'network', 'start', 'tested')}${label(plot.right, 11, '50% and 90%', 'end')}
        <g class="steering" @pointerdown=${dragTo(follow, source.release)}>
          <rect class="target" x=${plot.left} y=${plot.top} width=${plot.width} height=${plot.height} />
          <circle class="data" cx=${x(source.at[0])} cy=${y(source.at[1])} r="4" />
        </g>
        ${xAxis(plot, 'frequency, Hz')}`;
    },
  };
}
