// The teacher's page: set work, make the key, and mark hand-ins.

/** @import { Table } from '../charts/table.js' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { copyButton } from '../controls/copy-button.js';
import { dataTable } from '../charts/data-table.js';
import { classQuery, readClassLink } from '../course/class-link.js';
import { demonstration } from '../course/content.js';
import { keyTable } from '../course/key-table.js';
import { marking } from '../course/marking.js';
import { workPicker } from '../course/work-picker.js';
import { downloadCsv, downloadLab } from '../export/download.js';
import { linkCaveat, shareable } from '../controls/share-link.js';

/**
 * Outlives the page, so that a look at a lesson loses nothing. It is never stored, since it names
 * students and the computer may be a shared one.
 */
const kept = { link: 'teach', names: '' };

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function teachPage(lab, link) {
  const { engine } = lab;
  let set = readClassLink(link);
  let typing = false;
  /** @type {Table | null} */
  let key = null;
  const minutes = demonstration.reduce((sum, slide) => sum + slide.minutes, 0);

  /** @param {Partial<typeof set>} change */
  function edit(change) {
    set = { ...set, problem: '', ...change };
    typing = 'class' in change;
    key = null;
    lab.changed();
  }

  /** @param {Event} event */
  function rename(event) {
    kept.names = /** @type {HTMLTextAreaElement} */ (event.target).value;
    edit({});
  }

  async function makeKey() {
    const names = kept.names
      .split('\n')
      .map((name) => name.trim())
      .filter(Boolean);
    if (!set.class.trim() || set.work.length === 0 || names.length === 0) {
      return lab.note('key', 'The key needs a class code, some work and at least one name.');
    }
    lab.note('key', 'Working…');
    const asked = set;
    const table = await keyTable(engine, set.class, names, set.work);
    if (set === asked) key = table;
    lab.note('key');
  }

  function classLink() {
    if (!set.class.trim() || set.work.length === 0)
      return html`<p class="waiting">Type a class code and tick some work, and the link appears here.</p>`;
    const address = shareable(`course?${classQuery(set)}`);
    return html`<div class="actions">
        <input class="long" type="text" readonly aria-label="Class link" .value=${address} />${copyButton('Copy class link', () => address)}
      </div>
      ${linkCaveat ? html`<p><small>${linkCaveat} For a link that students can click, put the lab on your course site.</small></p>` : nothing}`;
  }

  const render = () =>
    html`<main class="page">
      <h1>Teach</h1>
      ${set.problem ? html`<div class="card alert" role="alert">${set.problem}</div>` : nothing}
      <div class="actions">
        <a class="button" href="#/${demonstration[0].link}&view=present&slide=1">Start the ${minutes}-minute demonstration</a>
        <button @click=${downloadLab}>Save the lab for offline use</button>
      </div>
      <h2>1. Set work</h2>
      <p>The class code and a student's name give that student their own simulations. Bookmark this page to keep your choices.</p>
      <label class="answer">
        Class code
        <input type="text" autocomplete="off" .value=${set.class} @input=${(/** @type {Event} */ event) => edit({ class: /** @type {HTMLInputElement} */ (event.target).value })} />
      </label>
      ${workPicker(engine, set.work, (work) => edit({ work }))} ${classLink()}
      <h2>2. Make the answer key</h2>
      <textarea id="names" rows="3" aria-label="Students' names, one a line" placeholder="Students' names, one a line"
        .value=${kept.names} @input=${rename}></textarea>
      <div class="actions">
        <button @click=${makeKey}>Make the key</button>
        ${key ? html`<button @click=${() => key && downloadCsv('key.csv', key)}>Save the key as CSV</button>` : nothing}
        <span role="status">${lab.notes.get('key')}</span>
      </div>
      ${key ? dataTable('Answer key', key) : nothing}
      <h2>3. Mark hand-ins</h2>
      <p>Each file is marked afresh, on that student's own run and against the work that was set in it. Only checked answers count. Written answers are in the CSV, for you to read. This suits practice, and is no secure exam.</p>
      ${marking(lab, set)}
    </main>`;

  const ownLink = () => (set.class || set.work.length > 0 ? `teach?${classQuery(set)}` : 'teach');
  /**
   * A bare link brings back the last choices, through the address so that a bookmark holds them.
   * @type {(link: string, last: string) => boolean}
   */
  function restores(link, last) {
    const isBare = link === 'teach' && last !== link;
    if (isBare) location.replace(`#/${last}`);
    return isBare;
  }
  restores(link, kept.link);

  return {
    title: () => 'Teach',
    render,
    // Typing a code counts as one step of history, like a drag.
    state: () => ({ link: ownLink(), dragging: typing }),
    close: () => (kept.link = ownLink()),
    open: (link) => restores(link, ownLink()) || edit(readClassLink(link)),
  };
}
