// One simulation: both posteriors, the draws, the truth and its rank.

/** @import { Curve, Example } from '#types' */
/** @import { Figure } from './plot.js' */
import { nothing, svg } from 'lit-html';
import {
  RUG_HEIGHT,
  areaPath,
  clamp,
  clipped,
  frame,
  indexOfLargest,
  key,
  label,
  linePath,
  xAxis,
} from './axes.js';
import { number } from './format.js';
import { arrowheads, markInRow } from './off-scale.js';
import { byColumn } from './table.js';

/**
 * @param {Example} example
 * @param {number} [step] While building: 1 truth, 2 data, 3 draws, 4 or more the count.
 * @returns {Figure}
 */
export function simulationChart(example, step) {
  const { truth, estimate, prior, exact, underTest, draws, rank, mean, sd, scale } = example;
  const building = step !== undefined;
  const reached = (/** @type {number} */ wanted) => !building || step >= wanted;
  return {
    title: building ? `Simulation ${number(example.number)}` : 'One simulation',
    status: building ? undefined : { text: 'ticks are draws', flagged: false },
    description: `The exact posterior and the posterior under test. ${rank} of ${draws.length} draws are below the truth.`,
    table: () =>
      byColumn({
        'Draw, in exact sds': draws.toSorted((a, b) => a - b),
        Truth: [truth],
        Rank: [rank],
        'Exact: at': exact.x,
        'Exact: density': exact.y,
        'Under test: at': underTest.x,
        'Under test: density': underTest.y,
      }),
    draw(canvas) {
      const top = canvas.steady(clamp(1.15 * Math.max(...underTest.y), 0.72, 2));
      const reach = canvas.steady(Math.max(4, Math.abs(truth) + 0.5));
      // While building, the axis is the parameter's own, and holds still from one truth to the next.
      const domain = building ? [prior.x[6], prior.x[prior.x.length - 7]] : [-reach, reach];
      const plot = frame(canvas, domain, [0, top], { left: 22, top: 4 });
      const { x, y, bottom } = plot;
      const ownAxis = frame(
        canvas,
        domain.map((z) => mean + sd * z),
        [0, 1],
        { left: 22 },
      );
      const rug = (/** @type {number[]} */ values) =>
        values.map((draw) => `M${x(draw).toFixed(1)} ${bottom}v-${RUG_HEIGHT}`).join('');
      const truthX = clamp(x(truth), plot.left, plot.right);
      const truthSide = truthX < plot.left + 62 || (truth > 0 && truthX < plot.right - 62) ? 1 : -1;

      /** @type {(curve: Curve, side: number, part: number, text: string, role: string) => unknown} */
      const curveLabel = (curve, side, part, text, role) => {
        let index = indexOfLargest(curve.y);
        const height = part * Math.min(top, curve.y[index]);
        while (curve.y[index] > height && curve.y[index + side] !== undefined) index += side;
        const room = 6.2 * text.length;
        /** @param {number} edge */
        const beside = (edge) => edge + (side > 0 ? 7 : -7 - room);
        const near = beside(x(curve.x[index]));
        const crossesTruth = near - 3 < truthX && truthX < near + room + 3;
        const start = clamp(crossesTruth ? beside(truthX) : near, plot.left, plot.right - room);
        return label(start, Math.min(bottom - 18, y(curve.y[index]) - 2), text, 'start', role);
      };
      const away = x(0) > truthX ? 1 : -1;
      // Shifted curves are named on their outer sides.
      const offset = Math.round(
        2 * (underTest.x[indexOfLargest(underTest.y)] - exact.x[indexOfLargest(exact.y)]),
      );
      const testedSide = Math.sign(offset) || away;
      // The taller curve is named near its peak and the other lower down, which keeps the names apart.
      const [exactPart, testedPart] =
        offset === 0 && Math.max(...underTest.y) < 0.85 * Math.max(...exact.y)
          ? [0.93, 0.5]
          : [0.5, 0.93];
      const besideTruth = (/** @type {number} */ row, /** @type {string} */ text, role = 'ink') =>
        label(
          truthX + 5 * truthSide,
          plot.top + 12 + 15 * row,
          text,
          truthSide > 0 ? 'start' : 'end',
          role,
        );

      return svg`<text transform="translate(10 ${bottom / 2}) rotate(-90)" text-anchor="middle">density</text>
        ${clipped(plot, [
          building ? svg`<path class="predicted" d=${linePath(plot, prior)} />` : nothing,
          reached(3)
            ? svg`<g class="${building ? 'appearing' : ''} ${draws.length < 30 ? 'few' : ''}">
                <path class="band" d=${areaPath(plot, exact)} /><path class="exact broad" d=${linePath(plot, exact)} />
                <path class="tested" d=${linePath(plot, underTest)} />
                <path class="rug" d=${rug(draws.filter((draw) => draw >= truth))} />
                <path class="rug ${reached(4) ? 'counted' : ''}" d=${rug(draws.filter((draw) => draw < truth))} />
              </g>`
            : nothing,
        ])}
        ${building ? key(truthX > plot.left + plot.width / 2 ? plot.left : plot.right - 50, plot.top + 8, 'predicted', 'prior') : nothing}
        ${
          building && reached(2) && estimate !== null
            ? svg`<g class="appearing">
              ${markInRow(plot, { x: estimate, y: y.invert(bottom - 23), role: 'truth' }, (px, py) => svg`<path class="data" d="M${px} ${py - 7}l6 7l-6 7l-6-7z" />`)}
              ${label(clamp(x(estimate), plot.left + 10, plot.right - 10), bottom - 35, 'data', 'middle', 'ink')}</g>`
            : nothing
        }
        ${reached(3) ? arrowheads(plot, { x: draws, y: draws.map(() => y.invert(bottom - RUG_HEIGHT / 2)) }, 'tested') : nothing}
        ${markInRow(plot, { x: truth, y: top / 2, role: 'truth' }, (px) => svg`<line class="truth" x1=${px} x2=${px} y1=${plot.top + 2} y2=${bottom} />`)}
        ${reached(3) ? [curveLabel(exact, offset === 0 ? away : -testedSide, exactPart, 'exact', 'exact'), curveLabel(underTest, testedSide, testedPart, 'under test', 'tested')] : nothing}
        ${besideTruth(0, 'truth')}${reached(4) ? besideTruth(1, `rank ${number(rank)}`, 'ink strong') : nothing}
        ${building ? xAxis(ownAxis, scale) : xAxis(plot, `${scale}, in exact posterior sds`)}`;
    },
  };
}
