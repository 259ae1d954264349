// Small square images side by side: counts in grey, residuals as signed discs.

/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { label, tenths } from './axes.js';
import { number } from './format.js';
import { byColumn } from './table.js';

/** A residual of this many sds fills its pixel. */
const FULL = 4;
const SHADES = 24;

/**
 * Pixels that look alike share a path: hundreds of elements would be too slow to drag.
 * @typedef {(values: number[], cell: number, brightest: number, cornerOf: (pixel: number) => number[]) => unknown} Marks
 */

/** @type {Marks} */
function squares(values, cell, brightest, cornerOf) {
  const paths = Array(SHADES + 1).fill('');
  const size = tenths(cell);
  for (const [pixel, value] of values.entries())
    paths[Math.round(SHADES * Math.sqrt(value / brightest))] +=
      `M${cornerOf(pixel).map(tenths)}h${size}v${size}h-${size}z`;
  return paths.map(
    (d, shade) =>
      svg`<path class="data" shape-rendering="crispEdges" fill-opacity=${shade / SHADES} d=${d} />`,
  );
}

/** @type {Marks} */
function discs(values, cell, _, cornerOf) {
  const paths = ['', ''];
  for (const [pixel, value] of values.entries()) {
    const [[x, y], r] = [cornerOf(pixel), tenths(0.5 * cell * Math.min(1, Math.abs(value) / FULL))];
    const half = `a${r} ${r} 0 0 0 `;
    paths[Number(value > 0)] +=
      `M${tenths(x + cell / 2 - r)} ${tenths(y + cell / 2)}${half}${2 * r} 0${half}${-2 * r} 0z`;
  }
  return svg`<path class="dot hollow" d=${paths[0]} /><path class="dot" d=${paths[1]} />`;
}

/**
 * @param {string} title
 * @param {number} side In pixels.
 * @param {{ name: string, values: number[], signed?: boolean }[]} images
 * @returns {Figure}
 */
export function imagesChart(title, side, images) {
  const brightest = Math.max(
    ...images.filter(({ signed }) => !signed).flatMap(({ values }) => values),
  );
  const pixels = [...images[0].values.keys()];
  return {
    title,
    description: `${images.map(({ name }) => name).join(', ')}, as images of ${side} by ${side} pixels.`,
    table: () =>
      byColumn({
        Row: pixels.map((pixel) => Math.floor(pixel / side) + 1),
        Column: pixels.map((pixel) => (pixel % side) + 1),
        ...Object.fromEntries(images.map(({ name, values }) => [name, values])),
      }),
    draw({ width, height }) {
      const columns = width > 2 * height ? images.length : 2;
      const rows = Math.ceil(images.length / columns);
      const size = Math.max(20, Math.min(width / columns - 10, (height - 30) / rows - 18));
      const cell = size / side;
      const drawn = images.map(({ name, values, signed }, index) => {
        const [left, top] = [
          ((index % columns) + 0.5) * (width / columns) - size / 2,
          16 + Math.floor(index / columns) * (size + 18),
        ];
        const marks = (signed ? discs : squares)(values, cell, brightest, (pixel) => [
          left + cell * (pixel % side),
          top + cell * Math.floor(pixel / side),
        ]);
        return svg`${label(left + size / 2, top - 5, name, 'middle', 'ink')}${marks}<rect class="axis" x=${left} y=${top} width=${size} height=${size} />`;
      });
      return svg`${drawn}${label(width / 2, height - 16, `Images: up to ${number(Math.round(brightest))} photons a pixel.`, 'middle')}
        ${label(width / 2, height - 2, `● too many, ○ too few; full size is ${FULL} sds.`, 'middle')}`;
    },
  };
}
