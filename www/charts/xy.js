// A chart of lines, bands, bars and dots on two axes, with a key and a table made from its marks.

/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import {
  RUG_HEIGHT,
  areaPath,
  clipped,
  dotsPath,
  frame,
  label,
  linePath,
  marginFor,
  roundTicks,
  textWidth,
  xAxis,
  yAxis,
} from './axes.js';
import { number } from './format.js';
import { arrowheads } from './off-scale.js';
import { byColumn } from './table.js';

/**
 * @typedef {object} Axis
 * @property {string} name
 * @property {number[]} domain
 * @property {boolean} [log]
 * @property {number[]} [ticks]
 * @property {(value: number) => string} [format]
 */

/**
 * `band` fills from `from` (or zero) up to `y`, and `ranges` draws that span at each x. `bars` has one
 * more x than y. `rug` and `rules` have no y.
 * @typedef {object} Mark
 * @property {'line' | 'band' | 'bars' | 'dots' | 'rings' | 'ranges' | 'rug' | 'rules'} kind
 * @property {string} role Its classes: `exact`, `tested`, `predicted`, `pinned`, `truth` and the like.
 * @property {string} [name] Its entry in the key.
 * @property {number[]} x
 * @property {number[]} [y]
 * @property {number[]} [from]
 */

const INKS = {
  exact: 'exact',
  band: 'exact',
  tested: 'tested',
  bar: 'tested',
  rug: 'tested',
  pinned: 'pin',
};
const RING = 'm-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0';
const SAMPLES = {
  line: 'h14',
  band: 'v-5h14v10h-14z',
  bars: 'v-5h14v10h-14z',
  dots: 'm7 0h0',
  rings: `m7 0${RING}`,
  ranges: 'm7-5v10',
  rug: 'm7-5v10',
  rules: 'm7-5v10',
};

/**
 * @param {Omit<Figure, 'table' | 'draw'> & { x: Axis, y: Axis, marks: (Mark | false | null | undefined)[] }} chart
 * @returns {Figure}
 */
export function xyChart({ x, y, marks: offered, ...words }) {
  const marks = offered.filter((mark) => !!mark);
  const along = x.log ? Math.log10 : (/** @type {number} */ value) => value;
  return {
    ...words,
    table: () =>
      byColumn(
        Object.fromEntries(
          marks
            .filter(({ name }) => name)
            .flatMap(({ name, ...mark }) => [
              [`${name}: ${x.name}`, mark.x],
              [`${name}: from`, mark.from ?? null],
              [`${name}: ${y.name}`, mark.y ?? null],
            ]),
        ),
      ),
    draw(canvas) {
      const [across, up] = [x.domain.map(along), y.domain].map((domain) =>
        domain.map(canvas.steady),
      );
      const yTicks = y.ticks ?? roundTicks(frame(canvas, across, up).y, canvas.height / 70);
      const left = marginFor(...yTicks.map((tick) => (y.format ?? number)(tick)));
      const legend = keyOf(marks, canvas.width);
      const placed = marks.map((mark) => ({ ...mark, x: mark.x.map(along) }));
      const plot = frame(canvas, across, up, { left, top: legend.height + 10 });
      const xTicks = x.ticks?.map(along).filter((tick) => tick >= across[0] && tick <= across[1]);
      const xFormat = (/** @type {number} */ tick) =>
        (x.format ?? number)(x.log ? Math.round(10 ** tick) : tick);
      return svg`${yAxis(plot, y.name, { ...y, ticks: yTicks })}
        ${clipped(
          plot,
          placed.map(
            (mark) => svg`<path class="${mark.role} ${mark.kind}" d=${pathOf(plot, mark)} />`,
          ),
        )}
        ${placed.map((mark) => arrowheads(plot, pointsOf(plot, mark), mark.role))}
        ${legend.entries}${xAxis(plot, x.name, { ticks: xTicks, format: xFormat })}`;
    },
  };
}

/**
 * @param {import('./axes.js').Frame} plot
 * @param {Mark} mark
 */
function pathOf(plot, { kind, x: xs, y: ys = [], from }) {
  const { x, y, top, bottom } = plot;
  const curve = { x: xs, y: ys };
  /** @type {(piece: (at: number, index: number) => string) => string} */
  const each = (piece) =>
    xs
      .slice(0, kind === 'bars' ? -1 : undefined)
      .map((at, index) => piece(x(at), index))
      .join('');
  return {
    line: () => linePath(plot, curve),
    band: () => areaPath(plot, curve, from),
    dots: () => dotsPath(plot, curve),
    rings: () => each((at, index) => `M${at} ${y(ys[index])}${RING}`),
    bars: () =>
      each((at, index) => `M${at + 1} ${y(0)}V${y(ys[index])}H${x(xs[index + 1]) - 1}V${y(0)}z`),
    ranges: () => each((at, index) => `M${at} ${y(from?.[index] ?? 0)}V${y(ys[index])}`),
    rug: () => each((at) => `M${at.toFixed(1)} ${bottom}v-${RUG_HEIGHT}`),
    rules: () => each((at) => `M${at} ${bottom}V${top}`),
  }[kind]();
}

/**
 * What would be lost, or look shorter than it is, if it were off the scale. A curve is seen to leave.
 * @param {import('./axes.js').Frame} plot
 * @param {Mark} mark
 * @returns {import('#types').Curve}
 */
function pointsOf(plot, { kind, x, y = [], from = [] }) {
  const atPixel = (/** @type {number} */ pixel) => x.map(() => plot.y.invert(pixel));
  switch (kind) {
    case 'dots':
    case 'rings':
      return { x, y };
    case 'bars':
      return { x: y.map((_, bar) => (x[bar] + x[bar + 1]) / 2), y };
    case 'ranges':
      return { x: [...x, ...x], y: [...y, ...from] };
    case 'rug':
      return { x, y: atPixel(plot.bottom - RUG_HEIGHT / 2) };
    case 'rules':
      return { x, y: atPixel(plot.top + plot.height / 2) };
    default:
      return { x: [], y: [] };
  }
}

/**
 * @param {Mark[]} marks
 * @param {number} width
 */
function keyOf(marks, width) {
  let [left, middle] = [4, 7];
  const entries = marks.flatMap(({ name, kind, role }) => {
    if (!name) return [];
    const length = 28 + textWidth(name);
    if (left > 4 && left + length > width + 8) [left, middle] = [4, middle + 15];
    const ink = Reflect.get(INKS, role.split(' ')[0]) ?? 'ink';
    const entry = svg`<path class="${role} ${kind}" d="M${left} ${middle}${SAMPLES[kind]}" />${label(left + 18, middle + 4, name, 'start', ink)}`;
    left += length;
    return [entry];
  });
  return { entries, height: middle + 7 };
}
