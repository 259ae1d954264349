// The teacher's pile of hand-ins, and its tables of marks.

/** @import { Lab } from './lab.js' */
/** @import { Marked } from './hand-in-file.js' */
/** @import { Group, Row } from './mark-tables.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { fileDrop } from '../controls/file-drop.js';
import { downloadCsv, fileName } from '../export/download.js';
import { taskCalled, tasksOf } from './content.js';
import { markHandIn, readHandIn } from './hand-in-file.js';
import { answerTable, groupsOf, inBrief, savedAt, tally } from './mark-tables.js';

/**
 * Outlives the page, so that a look at a lesson loses nothing. It is never stored, since it names
 * students and the computer may be a shared one.
 * @type {{ marked: Marked[], refused: string[], waiting: number }}
 */
const pile = { marked: [], refused: [], waiting: 0 };

/**
 * @param {Lab} lab
 * @param {{ class: string, work: string[] }} set What the teacher has typed and ticked.
 */
export function marking(lab, set) {
  const { marked, refused, waiting } = pile;
  const forgetRefused = () => {
    pile.refused = [];
    lab.changed();
  };
  function tables() {
    const ids = tasksOf(set.work).map(({ id }) => id);
    const book = lab.engine.ask((core) => core.markBook(marked, set.class, ids));
    const groups = groupsOf(book, marked);
    return html`<p class="tally">${tally(book, refused.length)}</p>
      ${groups.map((group) => groupTable(lab, group, groups[0]))}`;
  }
  return html`${fileDrop('Drop files here, or', true, (files) => take(lab, files))}
    <p role="status">${waiting > 0 ? `Marking… ${waiting} to go.` : ''}</p>
    <div role="alert">${refused.map((message) => html`<p class="refusal">${message}</p>`)}</div>
    ${refused.length > 0 ? html`<p><button @click=${forgetRefused}>Clear the refused files</button></p>` : nothing}
    ${marked.length + refused.length > 0 ? guard([marked, refused, set], tables) : nothing}`;
}

/**
 * A file that is dropped again is counted once.
 * @param {Lab} lab
 * @param {File[]} files
 */
async function take({ engine, changed }, files) {
  pile.waiting += files.length;
  for (const file of files) {
    changed();
    try {
      const one = await markHandIn(engine, file.name, await readHandIn(engine, file.name, file));
      const isSame = (/** @type {Marked} */ other) =>
        other.file === one.file && JSON.stringify(other.handIn) === JSON.stringify(one.handIn);
      if (!pile.marked.some(isSame)) pile.marked = [...pile.marked, one];
    } catch (error) {
      pile.refused = [...new Set([...pile.refused, /** @type {Error} */ (error).message])];
    }
    pile.waiting--;
  }
  changed();
}

/**
 * @param {Lab} lab
 * @param {Marked[]} files
 * @param {Marked[]} [successors]
 */
function replace(lab, files, successors = []) {
  pile.marked = [...pile.marked.filter((each) => !files.includes(each)), ...successors];
  lab.changed();
}

/**
 * @param {Lab} lab
 * @param {Group} group
 * @param {Group} main The class being marked.
 */
function groupTable(lab, { stray, title, rows }, main) {
  const { set, handIn } = rows[0].latest;
  const save = () =>
    downloadCsv(
      `${stray ? fileName(`marks apart ${handIn.class}`) : 'marks'}.csv`,
      answerTable(rows),
    );

  /** For students who opened last week's link, or next week's. */
  async function adopt() {
    const files = rows.flatMap(({ latest, earlier }) => [latest, ...earlier]);
    const again = (/** @type {Marked} */ { file, handIn }) =>
      markHandIn(lab.engine, file, handIn, main.rows[0].latest.set);
    const marked = await Promise.all(files.map(again));
    if (pile.marked.includes(files[0])) replace(lab, files, marked);
  }

  const headings = ['Name', 'Right', 'Right first time', 'Solutions seen', 'Saved'].concat(
    set.map((id) => taskCalled(id).label.replace('Exercise ', '')),
  );
  return html`<h3><bdi>${title}</bdi></h3>
    <div class="table marks" tabindex="0" role="group" aria-label=${stray ? title : 'Marks'}>
      <table>
        <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => tableRow(lab, row, set))}</tbody>
      </table>
    </div>
    <div class="actions">
      <button @click=${save}>${stray ? 'Save these as CSV' : 'Save marks and answers as CSV'}</button>
      ${stray === 'other-work' ? html`<button @click=${adopt}>Mark these on the class's work</button>` : nothing}
    </div>`;
}

/**
 * @param {Lab} lab
 * @param {Row} row
 * @param {string[]} set
 */
function tableRow(lab, { latest, earlier }, set) {
  const { name } = latest.handIn;
  const { score, answers } = latest.sheet;
  const files = [latest, ...earlier];
  // The next row moves up under the pointer, where a double click would remove it too.
  const remove = (/** @type {MouseEvent} */ click) => click.detail > 1 || replace(lab, files);
  const prefer = (/** @type {Marked} */ file) =>
    replace(
      lab,
      files,
      files.map((each) => ({ ...each, preferred: each === file })),
    );
  return html`<tr>
    <th scope="row"><bdi>${name || latest.file}</bdi></th>
    <td>${score.right} of ${score.outOf}</td>
    <td>${score.rightFirstTime}</td>
    <td>${score.solutionsSeen}</td>
    <td class="files">
      <div>
        <span title=${latest.file}>${savedAt(latest) || 'no date'}</span>
        <button aria-label="Remove ${name || latest.file}" @click=${remove}>Remove</button>
      </div>
      ${earlier.map(
        (file) =>
          html`<div class="earlier">
            <span>Also handed in: ${inBrief(file)}${file.sheet.score.right > score.right ? html`. <b class="badge">It has more right.</b>` : nothing}</span>
            <button @click=${() => prefer(file)}>Use that</button>
          </div>`,
      )}
    </td>
    ${set.map((id) => html`<td>${answers[latest.set.indexOf(id)].standing.words}</td>`)}
  </tr>`;
}
