// How far the ranks stray in every direction, against the sweep's own threshold.

/** @import { Sweep } from '#types' */
/** @import { Figure } from './plot.js' */
/** @import { Steering } from './steering.js' */
import { nothing, svg } from 'lit-html';
import { clamp, clipped, frame, key, linePath, xAxis, yAxis } from './axes.js';
import { level } from './format.js';
import { dragToTurn, halfTurn } from './steering.js';
import { byColumn } from './table.js';

/**
 * 180° is 0° again, so the curve closes there.
 * @param {Sweep} sweep
 */
const closed = ({ angles, reach }) => ({ x: [...angles, 180], y: [...reach, reach[0]] });

/**
 * @param {Sweep} sweep
 * @param {Sweep | undefined} pinned
 * @param {number} bandLevel
 * @param {Steering} [steering]
 * @returns {Figure}
 */
export function sweepChart(sweep, pinned, bandLevel, steering) {
  const { flagged, worstAngle, threshold } = sweep;
  const status = flagged ? `worst at ${worstAngle}°` : 'nothing detected';
  return {
    title: 'Every direction',
    status: { text: status, flagged },
    description: `The distance of the ranks from uniform, for each direction: ${status}.`,
    table: () =>
      byColumn({
        'Direction, degrees': sweep.angles,
        'Distance from uniform': sweep.reach,
        Threshold: [threshold],
      }),
    draw(canvas) {
      const top = canvas.steady(
        Math.max(4, 1.2 * Math.max(...sweep.reach, ...(pinned?.reach ?? []))),
      );
      const plot = frame(canvas, [0, 180], [0, top], { left: 38, right: 12 });
      const { x, y } = plot;
      const chosen = steering && x(steering.angle === 180 ? 180 : halfTurn(steering.angle));
      const names = /** @type {Record<number, string>} */ ({
        0: 'θ₁',
        45: 'sum',
        90: 'θ₂',
        135: 'difference',
        180: 'θ₁',
      });
      return svg`${yAxis(plot, 'distance from uniform')}
        <rect class="band" x=${plot.left} width=${plot.width} y=${y(threshold)} height=${plot.bottom - y(threshold)} />
        <line class="exact thin" x1=${plot.left} x2=${plot.right} y1=${y(threshold)} y2=${y(threshold)} />
        ${clipped(plot, [
          pinned ? svg`<path class="pinned" d=${linePath(plot, closed(pinned))} />` : nothing,
          svg`<path class="tested" d=${linePath(plot, closed(sweep))} />`,
        ])}
        ${key(Math.min(plot.left + 3, plot.right - 190), plot.top + 4, 'band', `${level(bandLevel)} band for the whole sweep`)}
        ${
          steering
            ? svg`<line class="direction" x1=${chosen} x2=${chosen} y1=${plot.top + 14} y2=${plot.bottom} />
              <rect class="target sideways" x=${plot.left} y=${plot.top} width=${plot.width} height=${plot.height}
                @pointerdown=${dragToTurn(steering, (px) => clamp(x.invert(px), 0, 180))} />`
            : nothing
        }
        ${xAxis(plot, 'direction, from 0° to 180°', { ticks: [0, 45, 90, 135, 180], format: (angle) => names[angle] })}`;
    },
  };
}
