// The network's posterior over the grid's, with a source that can be dragged.

/** @import { SourceExample, Surface } from '#types' */
/** @import { Figure } from './plot.js' */
import { contours } from 'd3-contour';
import { svg } from 'lit-html';
import { clamp, clipped, frame, label, linePath, xAxis, yAxis } from './axes.js';
import { dragTo } from './steering.js';

/**
 * Each threshold's rings, in cells. Tracing is slow, so it keeps to the box that holds them.
 * @param {Surface} surface
 * @param {number} columns
 */
function trace({ masses, thresholds }, columns) {
  const rows = masses.length / columns;
  let [left, right, low, high] = [columns, 0, rows, 0];
  for (let cell = 0; cell < masses.length; cell++) {
    if (masses[cell] < thresholds[0]) continue;
    left = Math.min(left, Math.max(0, (cell % columns) - 1));
    right = Math.max(right, Math.min(columns, (cell % columns) + 2));
    low = Math.min(low, Math.max(0, Math.floor(cell / columns) - 1));
    high = Math.min(rows, Math.floor(cell / columns) + 2);
  }
  const box = [];
  for (let row = low; row < high; row++)
    box.push(...masses.slice(row * columns + left, row * columns + right));
  return contours()
    .size([right - left, high - low])
    .thresholds(thresholds)(box)
    .map(({ coordinates }) =>
      coordinates.flat().map((ring) => ring.map(([i, j]) => [left + i, low + j])),
    );
}

/**
 * @param {SourceExample} example
 * @param {{ at: number[], move: (frequency: number, decay: number) => void, release: () => void }} source
 * @returns {Figure}
 */
export function surfacesChart({ prior, cells, grid, network }, source) {
  const valueAt = (/** @type {number} */ axis, /** @type {number} */ cell) =>
    prior[axis][0] + ((prior[axis][1] - prior[axis][0]) * cell) / cells[axis];
  const rings = (/** @type {Surface} */ surface) => trace(surface, cells[0]);
  return {
    title: 'Both posteriors',
    hint: 'drag the truth',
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
