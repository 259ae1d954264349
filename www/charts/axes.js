// The scales, axes, lines and labels that charts share.

/** @import { Curve } from '#types' */
import { scaleLinear } from 'd3-scale';
import { svg } from 'lit-html';
import { number } from './format.js';

/** @typedef {import('d3-scale').ScaleLinear<number, number>} Scale */
/** @typedef {ReturnType<typeof frame>} Frame */

/** The length of a tick that stands for one draw. */
export const RUG_HEIGHT = 12;

/**
 * The plotting area inside a canvas, with its two scales.
 * @param {{ width: number, height: number }} canvas
 * @param {number[]} xDomain
 * @param {number[]} yDomain
 */
export function frame(
  { width, height },
  xDomain,
  yDomain,
  { left = 46, right = 10, top = 8, bottom = 38 } = {},
) {
  const box = { left, top, right: width - right, bottom: height - bottom };
  return {
    ...box,
    width: Math.max(1, box.right - left),
    height: Math.max(1, box.bottom - top),
    x: scaleLinear(xDomain, [left, box.right]),
    y: scaleLinear(yDomain, [box.bottom, top]),
  };
}

/** @typedef {{ ticks?: number[], format?: (value: number) => string }} AxisOptions */

/**
 * @param {Frame} frame
 * @param {string} name
 * @param {AxisOptions} [options]
 */
export function xAxis({ x, left, right, bottom, width }, name, { ticks, format = number } = {}) {
  return svg`<line class="axis" x1=${left} x2=${right} y1=${bottom} y2=${bottom} />
    ${(ticks ?? ticksThatFit(x, width, format)).map((tick) => {
      const text = format(tick);
      return label(Math.min(x(tick), right + 8 - 3.6 * text.length), bottom + 16, text, 'middle');
    })}
    ${label(Math.min((left + right) / 2, right + 14 - textWidth(name) / 2), bottom + 33, name, 'middle')}`;
}

/**
 * @param {Frame} frame
 * @param {string} name
 * @param {AxisOptions} [options]
 */
export function yAxis(
  { y, left, right, top, bottom, height },
  name,
  { ticks, format = number } = {},
) {
  return svg`${(ticks ?? roundTicks(y, height / 55)).map(
    (tick) => svg`<line class="grid" x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
      ${label(left - 6, y(tick) + 4, format(tick), 'end')}`,
  )}
    <text transform="translate(10 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${name}</text>`;
}

/**
 * An estimate, because measuring text would force a layout on every frame.
 * @param {string} text
 */
export const textWidth = (text) => 6.3 * text.length + 3 * (text.match(/[%A-Z]/g)?.length ?? 0);

/**
 * Room on the left for an axis name and these tick labels.
 * @param {string[]} ticks
 */
export const marginFor = (...ticks) => 27 + Math.max(0, ...ticks.map(textWidth));

/**
 * Round values, at least two of them, so that even a short axis has a scale.
 * @param {Scale} scale
 * @param {number} count
 */
export function roundTicks(scale, count) {
  const ticks = scale.ticks(Math.min(5, count));
  return ticks.length > 1 ? ticks : scale.ticks(4);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 * @param {'start' | 'middle' | 'end'} anchor
 * @param {string} [role] A class that colours it and gives it a halo.
 */
export function label(x, y, text, anchor, role) {
  return svg`<text class=${role ? `note ${role}` : ''} x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;
}

/**
 * Cuts off whatever leaves the plotting area.
 * @param {Frame} frame
 * @param {unknown} marks
 */
export function clipped({ left, top, width, height }, marks) {
  return svg`<svg x=${left} y=${top} width=${width} height=${height} viewBox="${left} ${top} ${width} ${height}">${marks}</svg>`;
}

/**
 * A coordinate for a path: short, and near enough for a browser to draw.
 * @param {number} pixel
 */
const tenths = (pixel) => Math.round(10 * clamp(pixel, -1e5, 1e5)) / 10;

/**
 * @param {Frame} frame
 * @param {Curve} curve
 */
const pointsOf = ({ x, y }, curve) =>
  curve.x.map((at, index) => `${tenths(x(at))} ${tenths(y(curve.y[index]))}`);

/**
 * @param {Frame} frame
 * @param {Curve} curve
 */
export const linePath = (frame, curve) =>
  curve.x.length > 0 ? `M${pointsOf(frame, curve).join('L')}` : '';

/**
 * @param {Frame} frame
 * @param {Curve} curve
 * @param {number[]} [floor] Zero where it is left out.
 */
export function areaPath(frame, curve, floor) {
  if (curve.x.length === 0) return '';
  const under = floor
    ? { x: curve.x, y: floor }
    : { x: [curve.x[0], curve.x[curve.x.length - 1]], y: [0, 0] };
  return `${linePath(frame, curve)}L${pointsOf(frame, under).reverse().join('L')}z`;
}

/**
 * Points as one path, which stays quick however many there are.
 * @param {Frame} frame
 * @param {Curve} points
 */
export const dotsPath = (frame, points) =>
  points.x.length > 0 ? `M${pointsOf(frame, points).join('h0M')}h0` : '';

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number[]} values */
export const indexOfLargest = (values) => values.indexOf(Math.max(...values));

/**
 * @param {Scale} x
 * @param {number} width
 * @param {(value: number) => string} format
 */
function ticksThatFit(x, width, format) {
  const ticks = x.ticks(Math.min(7, width / 70));
  const longest = Math.max(...ticks.map((tick) => format(tick).length));
  return ticks.length * longest * 8 < width ? ticks : ticks.filter((_, index) => index % 2 === 0);
}

/**
 * A sample of a mark, and its name.
 * @param {number} left
 * @param {number} middle
 * @param {'band' | 'predicted' | 'pinned'} role
 * @param {string} text
 */
export function key(left, middle, role, text) {
  const ink = { band: 'exact', predicted: 'ink', pinned: 'pin' }[role];
  return svg`<path class=${role} d="M${left} ${middle}${role === 'band' ? 'v-5h16v10h-16z' : 'h16'}" />
    ${label(left + 21, middle + 4, text, 'start', ink)}`;
}
