// A figure in its frame, with its data table and downloads one click away.

/** @import { Figure } from '../charts/plot.js' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import '../charts/plot.js';
import { dataTable } from '../charts/data-table.js';
import { openDialog } from '../controls/dialog.js';
import { download, downloadCsv, fileName } from '../export/download.js';
import { png, svgText } from '../export/picture.js';

/**
 * @param {string} name
 * @param {Figure} figure
 * @param {LivePanel | string} source The panel that it belongs to, or else its caption.
 */
export function card(name, figure, source, { span = 5, leads = false } = {}) {
  const model = typeof source !== 'string' && Reflect.get(source.report?.settings ?? {}, 'model');
  const dragging = typeof source !== 'string' && source.dragging;
  /** @param {() => unknown} words */
  const onBeat = (words) => guard([dragging ? source.words : figure], words);
  const heading = () =>
    html`<span class="title">${figure.title}</span>
      <span class="status ${figure.status?.flagged ? 'flagged' : ''}">${figure.status?.text ?? figure.hint}</span>`;
  return html`<figure class="card ${leads ? 'leads' : ''}" data-figure=${name} style="--span: ${span}">
    <figcaption>
      ${onBeat(heading)}
      <button class="quiet" aria-label="table · save: ${figure.title}" title="Data table and downloads" @click=${() => openSaving(figure, source)}>
        <span class="long">table · save</span>
      </button>
    </figcaption>
    ${figure.content ? onBeat(() => figure.content) : html`<lab-plot .dragging=${dragging} .leads=${leads} .model=${model} .figure=${figure}></lab-plot>`}
  </figure>`;
}

/**
 * @param {Figure} figure
 * @param {LivePanel | string} source
 */
function openSaving(figure, source) {
  const live = typeof source === 'string' ? null : source;
  if (live && !live.current) {
    const why =
      'This run has not finished, so the chart is not yet what its link gives. Try again when it has.';
    return openDialog(figure.title, html`<p>${why}</p>`);
  }
  const caption = `Posterior Lab: ${live?.panel.fullLink ?? source}`;
  const [name, table] = [fileName(figure.title.toLowerCase()), figure.table()];
  openDialog(
    figure.title,
    html`<p>${figure.description}</p>
      <div class="actions">
        ${
          figure.draw
            ? html`<button @click=${() => download(`${name}.svg`, 'image/svg+xml', svgText(figure, caption))}>Save SVG</button>
              <button @click=${async () => download(`${name}.png`, 'image/png', await png(figure, caption))}>Save PNG</button>`
            : nothing
        }
        <button @click=${() => downloadCsv(`${name}.csv`, table)}>Save table as CSV</button>
        ${live?.report && 'quantities' in live.report ? ranksButton(live) : nothing}
      </div>
      ${dataTable('Data', table)}`,
  );
}

/** @param {LivePanel} live */
function ranksButton({ engine, panel }) {
  /** @param {Event} event */
  async function save(event) {
    const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
    const note = /** @type {HTMLElement} */ (button.nextElementSibling);
    button.disabled = true;
    note.textContent = '';
    try {
      download('ranks.csv', 'text/csv', await engine.ranksCsv(panel.runLink));
    } catch (error) {
      note.textContent = `The ranks could not be saved: ${/** @type {Error} */ (error).message}`;
    }
    button.disabled = false;
  }
  return html`<button @click=${save}>Save every rank as CSV</button><span class="refusal" role="status"></span>`;
}
