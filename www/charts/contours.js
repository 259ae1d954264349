// One simulation of two parameters: both posteriors, the draws, and the projection's direction.

/** @import { Curve, PairExample } from '#types' */
/** @import { Figure } from './plot.js' */
/** @import { Steering } from './steering.js' */
import { nothing, svg } from 'lit-html';
import { clipped, dotsPath, frame, label, linePath, xAxis, yAxis } from './axes.js';
import { number, percent } from './format.js';
import { arrowheads } from './off-scale.js';
import { dragToTurn, halfTurn, keysToTurn } from './steering.js';
import { byColumn } from './table.js';

const REACH = 3.4;

/**
 * @param {PairExample} example
 * @param {Steering} [steering] Without it, there is no projection in the picture.
 * @returns {Figure}
 */
export function contoursChart(
  { truth, draws, exact, underTest, contourMasses, direction, rank },
  steering,
) {
  const masses = contourMasses.map(percent).join(' and ');
  return {
    title: 'One simulation',
    hint: steering && 'drag the arrow',
    description: `The ${masses} contours of both posteriors. Along the chosen direction the truth has rank ${rank}.`,
    interactive: Boolean(steering),
    table: () =>
      byColumn({
        'Draw θ₁': draws.x,
        'Draw θ₂': draws.y,
        'Truth θ₁': [truth[0]],
        'Truth θ₂': [truth[1]],
        Rank: [rank],
      }),
    draw(canvas) {
      // Both axes have one scale, so that the angle on screen is the angle in the link.
      const { width, height } = frame(canvas, [0, 1], [0, 1], { left: 38 });
      const [across, up] = [width, height].map((side) => (REACH * side) / Math.min(width, height));
      const plot = frame(canvas, [-across, across], [-up, up], { left: 38 });
      const { x, y } = plot;
      const [cos, sin] = direction;
      const outlines = (/** @type {Curve[]} */ curves) =>
        curves.map((curve) => linePath(plot, curve)).join('');
      const tip = 0.87 * REACH;
      const angleAt = (/** @type {number} */ px, /** @type {number} */ py) =>
        halfTurn((Math.atan2(y.invert(py), x.invert(px)) * 180) / Math.PI);
      return svg`${yAxis(plot, 'θ₂ − exact mean')}
        ${clipped(
          plot,
          svg`<path class="band" d=${linePath(plot, exact[exact.length - 1])} />
            <path class="exact" d=${outlines(exact)} /><path class="tested thin" d=${outlines(underTest)} />
            <path class="dots" d=${dotsPath(plot, draws)} />
            ${steering ? svg`<line class="predicted" x1=${x(truth[0] - 2 * sin)} y1=${y(truth[1] + 2 * cos)} x2=${x(truth[0] + 2 * sin)} y2=${y(truth[1] - 2 * cos)} />` : nothing}
            <circle class="data" cx=${x(truth[0])} cy=${y(truth[1])} r="4" />`,
        )}
        ${arrowheads(plot, draws, 'tested faint')}${arrowheads(plot, { x: [truth[0]], y: [truth[1]] }, 'truth')}
        ${label(plot.left + 3, plot.top + 10, 'exact', 'start', 'exact')}
        ${label(plot.left + 3, plot.top + 24, 'under test', 'start', 'tested')}
        ${label(plot.right - 2, plot.bottom - 5, `${masses} contours`, 'end', 'muted')}
        ${label(plot.right - 2, plot.bottom - 19, steering ? `truth (dot): rank ${number(rank)}` : 'large dot: truth', 'end', 'ink')}
        ${
          steering
            ? svg`<g class="steering" role="slider" tabindex="0" aria-label="Projection direction" aria-valuemin="0" aria-valuemax="180"
          aria-valuenow=${halfTurn(steering.angle)} @pointerdown=${dragToTurn(steering, angleAt)} @keydown=${keysToTurn(steering)}>
          <rect class="target" x=${plot.left} y=${plot.top} width=${plot.width} height=${plot.height} />
          <line class="direction" x1=${x(-tip * cos)} y1=${y(-tip * sin)} x2=${x(tip * cos)} y2=${y(tip * sin)} />
          <g transform="translate(${x(tip * cos)} ${y(tip * sin)}) rotate(${-steering.angle})">
            <circle class="handle" r="11" /><path class="arrow" d="M-4-5L6 0L-4 5z" />
          </g>
        </g>`
            : nothing
        }
        ${xAxis(plot, 'θ₁ − exact mean')}`;
    },
  };
}
