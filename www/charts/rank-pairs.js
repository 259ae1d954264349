// The two coordinates' ranks together, beside the exact design, and their concordance.

/** @import { Concordance, RankPairs } from '#types' */
/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { frame, label, xAxis } from './axes.js';
import { level, percent } from './format.js';
import { markInRow } from './off-scale.js';

const STRIP_HEIGHT = 76;

/**
 * @param {RankPairs} pairs
 * @param {Concordance} concordance
 * @param {number} bandLevel
 * @returns {Figure}
 */
export function rankPairsChart({ observed, exact }, concordance, bandLevel) {
  const shares = `${percent(concordance.observed)}, exact ${percent(concordance.exact)}`;
  return {
    title: 'Rank pairs',
    status: { text: `concordance ${percent(concordance.observed)}`, flagged: concordance.flagged },
    description: `The ranks of θ₁ against those of θ₂, under test and under the exact posterior. Concordance is ${shares}.`,
    table: () => ({
      head: ['Cell of θ₁', 'Cell of θ₂', 'Under test', 'Exact'],
      rows: observed.flatMap((column, first) =>
        column.map((count, second) => [first + 1, second + 1, count, exact[first][second]]),
      ),
    }),
    draw(canvas) {
      const side = Math.max(
        10,
        Math.min((canvas.width - 44) / 2, canvas.height - STRIP_HEIGHT - 34),
      );
      const start = (canvas.width - 2 * side + 4) / 2;
      const fullest = Math.max(...exact.flat());
      /** @type {(grid: number[][], left: number, role: string, name: string) => unknown} */
      const map = (grid, left, role, name) => {
        const cell = side / grid.length;
        // A square's area shows its count, so the picture reads without colour.
        const squares = grid.flatMap((column, first) =>
          column.map((count, second) => {
            const size = cell * Math.min(1, Math.sqrt(count / fullest));
            const [x, y] = [left + (first + 0.5) * cell, 16 + side - (second + 0.5) * cell].map(
              (centre) => (centre - size / 2).toFixed(1),
            );
            return `M${x} ${y}h${size.toFixed(1)}v${size.toFixed(1)}h-${size.toFixed(1)}z`;
          }),
        );
        return svg`<rect class="grid" x=${left} y="16" width=${side} height=${side} />
          <path class="cells ${role}" d=${squares.join('')} />
          ${label(left, 11, name, 'start', role)}${label(left + side / 2, side + 30, 'rank of θ₁', 'middle')}`;
      };
      const from = canvas.steady(Math.min(concordance.lower, concordance.observed) < 0.5 ? 0 : 0.5);
      const strip = frame(canvas, [from, 1], [0, 1], {
        left: 16,
        right: 14,
        top: canvas.height - 54,
      });
      const x = strip.x.copy().clamp(true);
      const point = {
        x: concordance.observed,
        y: 0.5,
        role: 'tested',
        text: percent(concordance.observed),
      };
      const bandName = `exact, ${level(bandLevel)} band`;
      return svg`<text transform="translate(${start - 7} ${16 + side / 2}) rotate(-90)" text-anchor="middle">rank of θ₂</text>
        ${map(observed, start, 'tested', 'under test')}${map(exact, start + side + 12, 'exact', 'exact')}
        <rect class="band" x=${x(concordance.lower)} width=${x(concordance.upper) - x(concordance.lower)} y=${strip.top} height=${strip.height} />
        <line class="exact" x1=${x(concordance.exact)} x2=${x(concordance.exact)} y1=${strip.top} y2=${strip.bottom} />
        ${markInRow(strip, point, (px, py) => svg`<circle class="dot" cx=${px} cy=${py} r="4" />`)}
        ${label(Math.max(56, Math.min(canvas.width - 56, x(concordance.exact))), strip.top - 4, bandName, 'middle', 'exact')}
        ${xAxis(strip, 'one draw errs the same way in θ₁ and θ₂', { ticks: [from, (from + 1) / 2, 1], format: percent })}`;
    },
  };
}
