// Checking one's own ranks, fits or draws.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { corrections } from '../check/corrections.js';
import { reportDocument, reportView } from '../check/report.js';
import { CheckSession } from '../check/session.js';
import { SNIPPETS } from '../check/snippets.js';
import { fileDrop } from '../controls/file-drop.js';
import { download } from '../export/download.js';

const EXAMPLES = { ranks: 'Ranks', fits: 'Fits', draws: 'Draws of one fit' };
const AT_FIRST = 3;

/**
 * Outlives the page, so that a look at the atlas does not lose the files.
 * @type {CheckSession | undefined}
 */
let kept;

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function checkPage({ engine, changed }, link) {
  const session = (kept ??= new CheckSession(engine, changed));
  session.watch(true);
  let count = AT_FIRST;
  const source = () => session.files.map(({ name }) => name).join(', ');

  const asked = link.split(/[/?]/)[1];
  if (asked) {
    session.openExample(asked);
    // Or going back here would put the example in place of the user's own files.
    location.replace('#/check');
  }

  function checkPasted() {
    const text = /** @type {HTMLTextAreaElement} */ (document.getElementById('pasted')).value;
    session.open([{ name: 'pasted text', blob: new Blob([text]) }]);
  }

  function more() {
    count += 10;
    changed();
  }

  const inputs = html`<section class="card desk">
    ${fileDrop('Drop files here, or', true, (files) => files.length > 0 && session.open(files.map((blob) => ({ name: blob.name, blob }))), '')}
    <textarea id="pasted" rows="2" aria-label="Pasted text" placeholder="Or paste ranks, PIT values, bar heights or a table"></textarea>
    <button class="primary" @click=${checkPasted}>Check the text</button>
    <div class="actions">Examples: ${Object.entries(EXAMPLES).map(([name, label]) => html`<button @click=${() => session.openExample(name)}>${label}</button>`)}</div>
  </section>`;

  const guide = html`<h2>What to bring</h2>
    <p><b>Ranks</b> from a calibration, with the number of draws, L. Or <b>fits</b>: columns sim_id, draw, each variable, and true_ before its name for its truth. Or the <b>draws</b> of one fit.</p>
    ${SNIPPETS.map(({ tool, code }) => html`<h3>${tool}</h3><pre>${code}</pre>`)}`;

  function render() {
    const { diagnosis, working, refusal } = session;
    const problem = refusal || diagnosis?.problem?.message;
    const report = diagnosis && !diagnosis.problem ? diagnosis : null;
    return html`<main class="case check" aria-busy=${Boolean(working)}>
      <div class="case-head">
        <h1>Check your own</h1>
        <p>Your files are read in this browser. Nothing leaves this machine.</p>
      </div>
      <div class="case-side">${inputs} ${diagnosis ? guard([diagnosis], () => corrections(session, diagnosis)) : nothing}</div>
      <div class="case-evidence">
        ${
          working
            ? html`<p class="actions">${working.stage}… <progress aria-label=${working.stage} .value=${working.share}></progress>
              <button @click=${() => session.stop('Cancelled.')}>Cancel</button></p>`
            : nothing
        }
        ${problem ? html`<div class="card alert" role="alert">${problem}</div>` : nothing}
        ${
          report
            ? html`${guard([report, count], () => reportView(report, source(), { count, more }))}
              <p><button @click=${() => download('check.html', 'text/html', reportDocument(report, source()))}>Save the report</button></p>`
            : diagnosis || working
              ? nothing
              : guide
        }
      </div>
    </main>`;
  }
  return { title: () => 'Check your own', render, close: () => session.watch(false) };
}
