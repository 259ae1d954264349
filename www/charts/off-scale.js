// A point that is off the scale is an arrowhead at the edge, pointing to where it lies.

/** @import { Curve } from '#types' */
/** @import { Frame } from './axes.js' */
import { nothing, svg } from 'lit-html';
import { clamp, label } from './axes.js';

const ARROW = { length: 9, halfWidth: 4.5 };
/** Rounding can put a point that is on the edge this many pixels beyond it. */
const ON_THE_EDGE = 0.5;

/**
 * Empty for a point that is on the scale.
 * @param {Frame} plot
 * @param {number} px
 * @param {number} py
 */
function arrowhead({ left, right, top, bottom }, px, py) {
  const [tipX, tipY] = [clamp(px, left, right), clamp(py, top, bottom)];
  const [dx, dy] = [px - tipX, py - tipY].map((gap) =>
    Math.abs(gap) > ON_THE_EDGE ? Math.sign(gap) : 0,
  );
  if (dx === 0 && dy === 0) return '';
  const [back, out] = [ARROW.length, ARROW.halfWidth].map((size) => size / Math.hypot(dx, dy));
  const corner = (/** @type {number} */ side) =>
    `L${Math.round(tipX - back * dx + side * out * dy)} ${Math.round(tipY - back * dy - side * out * dx)}`;
  return `M${Math.round(tipX)} ${Math.round(tipY)}${corner(1)}${corner(-1)}z`;
}

/**
 * One path for all of the points that are off the scale, if any is.
 * @param {Frame} plot
 * @param {Curve} points
 * @param {string} role The classes of the points' own mark.
 */
export function arrowheads(plot, { x, y }, role) {
  const heads = x.map((at, index) => arrowhead(plot, plot.x(at), plot.y(y[index])));
  const path = [...new Set(heads)].join('');
  return path
    ? svg`<path class="off-scale ${role}" d=${path}><title>Off the scale</title></path>`
    : nothing;
}

/**
 * A value in a row: its usual mark, or else an arrowhead that says what the value is.
 * @param {Frame} plot
 * @param {{ x: number, y: number, role: string, text?: string }} point
 * @param {(px: number, py: number) => unknown} mark
 */
export function markInRow(plot, { x, y, role, text }, mark) {
  const [px, py] = [plot.x(x), plot.y(y)];
  const head = arrowheads(plot, { x: [x], y: [y] }, role);
  if (head === nothing) return mark(px, py);
  const room = ARROW.length + 4;
  const onRight = px > plot.right;
  const at = onRight ? plot.right - room : plot.left + room;
  return [head, text ? label(at, py + 4, text, onRight ? 'end' : 'start', 'tested') : nothing];
}

/**
 * @param {Frame} plot
 * @param {number} x
 * @param {number} y
 */
export const pinnedInRow = (plot, x, y) =>
  markInRow(
    plot,
    { x, y, role: 'pinned' },
    (px, py) => svg`<circle class="pinned" cx=${px} cy=${py} r="4" />`,
  );
