// A diagnosis on the page, and as a file.

/** @import { Diagnosis } from '#types' */
/** @import { Figure } from '../charts/plot.js' */
import { html, nothing } from 'lit-html';
import { coverageChart } from '../charts/coverage.js';
import { dataTable } from '../charts/data-table.js';
import { densityChart } from '../charts/density.js';
import { ecdfChart } from '../charts/ecdf.js';
import { histogramChart } from '../charts/histogram.js';
import { tracesChart } from '../charts/traces.js';
import { zScoresChart } from '../charts/z-scores.js';
import { documentText } from '../export/document.js';
import { downloadCsv } from '../export/download.js';
import { standaloneSvg } from '../export/picture.js';
import { card } from '../panels/card.js';
import { tablesOf } from './tables.js';

/** A table longer than this is cut on the page; its CSV and the saved report are whole. */
const ROWS_SHOWN = 100;
const PICTURES_SAVED = 30;

/** @param {string} name The heading above the chart has all of it. */
const axisName = (name) => (name.length > 30 ? `${name.slice(0, 29)}…` : name);

/**
 * @param {Diagnosis} diagnosis
 * @returns {{ title: string, words: string, link?: string | null, figures: () => Record<string, Figure> }[]}
 */
function exhibits({ quantities, remarks, knownAnswer, checks, settings }) {
  if (!knownAnswer) {
    return quantities.map((quantity, index) => ({
      title: `${quantity.name}: ${quantity.looks}`,
      words: remarks[index].sentences.join(' '),
      link: remarks[index].link,
      figures: () => ({
        histogram: histogramChart(quantity),
        ecdf: { ...ecdfChart(quantity), title: 'Without bars' },
        coverage: coverageChart(quantity),
      }),
    }));
  }
  const { variable, traces, density, summaries, bandLevel } = knownAnswer;
  const rows = summaries.map((summary, index) => ({ ...summary, check: checks[index] }));
  const figures = () => ({
    traces: tracesChart(traces, density?.range ?? [Infinity, -Infinity]),
    ...(density && {
      density: densityChart(density, axisName(variable)),
      errors: zScoresChart(rows, undefined, bandLevel),
    }),
  });
  return [{ title: variable, words: density ? `Against ${settings.exact}.` : '', figures }];
}

/** @param {Diagnosis} diagnosis */
const notChecked = ({ unchecked }) =>
  html`<h2>What was not checked</h2><ul class="unchecked-list">${unchecked.map((note) => html`<li>${note}</li>`)}</ul>`;

/**
 * @param {Diagnosis} diagnosis
 * @param {string} source The files' names.
 * @param {{ count: number, more: () => void }} shown
 */
export function reportView(diagnosis, source, shown) {
  const { verdict } = diagnosis;
  const all = exhibits(diagnosis);
  return html`<section class="card verdict ${verdict?.outcome}" aria-label="Verdict">
      <p class="summary" role="status"><strong>${verdict?.headline}</strong> ${verdict?.sentence}</p>
      <p class="evidence">${verdict?.evidence.join(' · ')}</p>
    </section>
    ${all.slice(0, shown.count).map(
      ({ title, words, link, figures }) =>
        html`<section class="compact exhibit">
          <h2>${title}</h2>
          <p>${words} ${link ? html`<a class="button" href="#/${link}" target="_blank">Open this width and shift in the playground</a>` : nothing}</p>
          <div class="charts">${Object.entries(figures()).map(([name, figure]) => card(name, figure, `${title}, in ${source}`))}</div>
        </section>`,
    )}
    ${all.length > shown.count ? html`<p><button @click=${shown.more}>Show more of the other ${all.length - shown.count}</button></p>` : nothing}
    ${Object.entries(tablesOf(diagnosis)).map(
      ([title, table]) =>
        html`<div class="dialog-head">
            <h2>${title}${table.rows.length > ROWS_SHOWN ? ` (the first ${ROWS_SHOWN} of ${table.rows.length})` : ''}</h2>
            <button aria-label="Save as CSV: ${title}" @click=${() => downloadCsv('check.csv', table)}>Save as CSV</button>
          </div>
          ${dataTable(title, { ...table, rows: table.rows.slice(0, ROWS_SHOWN) })}`,
    )}
    ${notChecked(diagnosis)}`;
}

/**
 * @param {Diagnosis} diagnosis
 * @param {string} source
 */
export function reportDocument(diagnosis, source) {
  const pictures = (/** @type {Record<string, Figure>} */ figures) =>
    Object.values(figures).map((figure) => standaloneSvg(figure, '', { width: 400, height: 230 }));
  return documentText(
    `Posterior Lab: a check of ${source}`,
    html`<p><b>${diagnosis.summary}</b> ${diagnosis.verdict?.evidence.join('. ')}</p>
      <p>Read as: ${diagnosis.read.sentence}.</p>
      ${exhibits(diagnosis).map(({ title, words, figures }, index) => html`<section><h2>${title}</h2><p>${words}</p>${index < PICTURES_SAVED ? pictures(figures()) : nothing}</section>`)}
      ${Object.entries(tablesOf(diagnosis)).map(([title, table]) => html`<h2>${title}</h2>${dataTable(title, table)}`)} ${notChecked(diagnosis)}`,
  );
}
