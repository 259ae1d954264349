// Handing files to the user.

import { csvFormatRows } from 'd3-dsv';

/** @import { Table } from '../charts/table.js' */

/** In characters. Systems allow 255 bytes, and a character takes up to four. */
const LONGEST_NAME = 60;

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {Table} table
 */
export function downloadCsv(name, { head, rows }) {
  // A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
  const cell = (/** @type {string | number | null} */ value) =>
    typeof value === 'string' && /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value)
      ? `'${value}`
      : String(value ?? '');
  // The byte-order mark tells Excel that the text is UTF-8.
  download(
    name,
    'text/csv',
    `\ufeff${csvFormatRows([head, ...rows].map((row) => row.map(cell)))}\n`,
  );
}

/** The page as it was before it drew anything, so with nobody's answers in it. */
export function downloadLab() {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.querySelector('#app')?.replaceChildren();
  page.querySelectorAll('body > :not(#app, script, noscript)').forEach((added) => added.remove());
  page.querySelector('title')?.replaceChildren('Posterior Lab');
  download('posterior-lab.html', 'text/html', `<!doctype html>\n${page.outerHTML}`);
}

/**
 * Text that is safe in a file's name on any system. Many scripts write vowels as combining marks,
 * and some need the joiners.
 * @param {string} text
 */
export function fileName(text) {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, '-').replace(/^-|-$/g, '');
  return [...safe].slice(0, LONGEST_NAME).join('');
}
