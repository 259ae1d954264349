// Small square images side by side: counts in grey, residuals as signed discs.

/** @import { Figure } from './plot.js' */
import { svg } from 'lit-html';
import { label } from './axes.js';
import { number } from './format.js';
import { byColumn } from './table.js';

/** A residual of this many sds fills its pixel. */
const FULL = 4;
const SHADES = 24;
/** Paths are in whole parts of a pixel, which are quick to write and to read. */
const PARTS = 40;

/**
 * Pixels that look alike share a path: hundreds of elements would be too slow to drag.
 * @type {(values: number[], side: number, brightest: number) => unknown}
 */
function squares(values, side, brightest) {
  const paths = Array(SHADES + 1).fill('');
  for (const [pixel, value] of values.entries()) {
    const shade = Math.round(SHADES * Math.sqrt(value / brightest));
    paths[shade] += `M${pixel % side} ${Math.floor(pixel / side)}h1v1h-1z`;
  }
  return svg`<g class="data" shape-rendering="crispEdges" transform="scale(${PARTS})">
    ${paths.map((d, shade) => svg`<path fill-opacity=${shade / SHADES} d=${d} />`)}
  </g>`;
}

/** @type {(values: number[], side: number) => unknown} */
function discs(values, side) {
  const paths = ['', ''];
  for (const [pixel, value] of values.entries()) {
    const [x, y] = [PARTS * ((pixel % side) + 0.5), PARTS * (Math.floor(pixel / side) + 0.5)];
    const radius = Math.round(0.5 * PARTS * Math.min(1, Math.abs(value) / FULL));
    // An arc's radius grows until it spans its two ends.
    paths[Number(value > 0)] +=
      `M${x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0z`;
  }
  return svg`<path class="dot hollow" vector-effect="non-scaling-stroke" d=${paths[0]} /><path class="dot" d=${paths[1]} />`;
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
      const drawn = images.map(({ name, values, signed }, index) => {
        const [left, top] = [
          ((index % columns) + 0.5) * (width / columns) - size / 2,
          16 + Math.floor(index / columns) * (size + 18),
        ];
        const marks = svg`<g transform="translate(${left} ${top}) scale(${size / side / PARTS})">
          ${signed ? discs(values, side) : squares(values, side, brightest)}
        </g>`;
        return svg`${label(left + size / 2, top - 5, name, 'middle', 'ink')}${marks}<rect class="axis" x=${left} y=${top} width=${size} height=${size} />`;
      });
      return svg`${drawn}${label(width / 2, height - 16, `Images: up to ${number(Math.round(brightest))} photons a pixel.`, 'middle')}
        ${label(width / 2, height - 2, `● too many, ○ too few; full size is ${FULL} sds.`, 'middle')}`;
    },
  };
}
