// Two posteriors for an angle, drawn around their circle, with the cut that ordinary ranks need.

/** @import { Curve, ShapesDetails } from '#types' */
/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { label } from './axes.js';
import { dragToTurn } from './steering.js';
import { byColumn } from './table.js';

/**
 * @param {ShapesDetails} details
 * @param {import('./steering.js').Steering} cut
 * @returns {Figure}
 */
export function circleChart({ exact, underTest, draws }, cut) {
  return {
    title: 'The posterior',
    hint: 'drag the cut',
    description: `The exact posterior and the one under test, as heights above a circle that is cut at ${cut.angle} degrees.`,
    table: () =>
      byColumn({
        'Angle, radians': exact.x,
        Exact: exact.y,
        'Under test': underTest.y,
        Draws: draws,
      }),
    draw({ width, height, steady }) {
      const radius = 0.27 * Math.min(width, height);
      const [cx, cy] = [width / 2 - 0.4 * radius, height / 2];
      const lift = (1.1 * radius) / steady(Math.max(...exact.y, ...underTest.y));
      const at = (/** @type {number} */ angle, /** @type {number} */ reach) => [
        cx + reach * Math.cos(angle),
        cy - reach * Math.sin(angle),
      ];
      const outline = (/** @type {Curve} */ { x, y }) =>
        `M${x.map((angle, index) => at(angle, radius + lift * y[index])).join('L')}`;
      const turn = (cut.angle * Math.PI) / 180;
      const [tipX, tipY] = at(turn, 1.45 * radius);
      const angleAt = (/** @type {number} */ x, /** @type {number} */ y) =>
        ((Math.atan2(cy - y, x - cx) * 180) / Math.PI + 360) % 360;
      return svg`<circle class="axis" cx=${cx} cy=${cy} r=${radius} />
        <path class="exact broad" d=${outline(exact)} /><path class="tested" d=${outline(underTest)} />
        <path class="rug" d=${draws.map((angle) => `M${at(angle, radius)}L${at(angle, radius - 9)}`).join('')} />
        ${label(width - 2, 12, 'exact', 'end', 'exact')}${label(width - 2, 27, 'under test, and its draws', 'end', 'tested')}
        ${label(cx, cy + 4, 'angle', 'middle')}
        <g class="steering" @pointerdown=${dragToTurn(cut, angleAt)}>
          <rect class="target" width=${width} height=${height} />
          <path class="truth" d="M${at(turn, 0.7 * radius)}L${tipX} ${tipY}" />
          <circle class="handle" cx=${tipX} cy=${tipY} r="13" /><text class="arrow" x=${tipX} y=${tipY + 4} text-anchor="middle">cut</text>
        </g>`;
    },
  };
}
