// Rows of values as a table that scrolls.

/** @import { Table } from './table.js' */
import { html } from 'lit-html';
import { number } from './format.js';

/** @param {string | number | null} value */
const shown = (value) =>
  typeof value === 'number'
    ? number(Number.isInteger(value) ? value : Number(value.toPrecision(5)))
    : (value ?? '–');

/**
 * @param {string} label
 * @param {Table} table
 */
export function dataTable(label, { head, rows }) {
  return html`<div class="table" tabindex="0" role="group" aria-label=${label}>
    <table>
      <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(([first, ...rest]) => html`<tr><th scope="row">${shown(first)}</th>${rest.map((value) => html`<td>${shown(value)}</td>`)}</tr>`)}
      </tbody>
    </table>
  </div>`;
}
