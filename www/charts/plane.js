// Points in a unit disc, on axes of one scale.

/** @import { Curve } from '#types' */
/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { clipped, dotsPath, frame, label, xAxis, yAxis } from './axes.js';
import { arrowheads } from './off-scale.js';
import { byColumn } from './table.js';

/**
 * @param {{ title: string, description: string, x: string, y: string }} words
 * @param {{ name: string, role: string, points: Curve }[]} clouds
 * @returns {Figure}
 */
export function planeChart({ x: across, y: up, ...words }, clouds, reach = 1.05) {
  return {
    ...words,
    table: () =>
      byColumn(
        Object.fromEntries(
          clouds.flatMap(({ name, points }) => [
            [`${name}: ${across}`, points.x],
            [`${name}: ${up}`, points.y],
          ]),
        ),
      ),
    draw(canvas) {
      const { width, height } = frame(canvas, [0, 1], [0, 1]);
      const [wide, tall] = [width, height].map(
        (side) => (canvas.steady(reach) * side) / Math.min(width, height),
      );
      const plot = frame(canvas, [-wide, wide], [-tall, tall]);
      return svg`${yAxis(plot, up)}
        ${clipped(plot, [
          svg`<circle class="exact thin" cx=${plot.x(0)} cy=${plot.y(0)} r=${plot.x(1) - plot.x(0)} />`,
          clouds.map(
            ({ role, points }) => svg`<path class="dots ${role}" d=${dotsPath(plot, points)} />`,
          ),
        ])}
        ${clouds.map(({ role, points }) => arrowheads(plot, points, `${role} faint`))}
        ${clouds.map(({ name, role }, row) => svg`<path class="dots ${role}" d="M${plot.right + 4} ${plot.top + 6 + 14 * row}h0" />${label(plot.right - 3, plot.top + 10 + 14 * row, name, 'end', role.split(' ')[0])}`)}${xAxis(plot, across)}`;
    },
  };
}
