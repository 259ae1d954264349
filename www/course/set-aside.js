// The versions of an answer that lost their place when two copies of the work met.

/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html, nothing } from 'lit-html';
import { inWords } from './content.js';

/**
 * A stored text as a person would say it. That is the same on any student's seeds.
 * @param {Lab['engine']} engine
 * @param {ListedTask} task
 * @param {string} text
 */
export function versionInWords(engine, task, text) {
  const said = engine.ask((core) => core.answerInWords('', { id: task.id, rule: task.rule }, text));
  return inWords(task, said);
}

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {boolean} swappable Whether one may take the present answer's place.
 */
export function setAside({ engine, work }, task, swappable) {
  const { id } = task;
  const versions = work.answer(id).setAside;
  if (versions.length === 0) return nothing;
  const item = (/** @type {string} */ text) =>
    html`<li>
      <span>${versionInWords(engine, task, text)}</span>
      ${swappable ? html`<button @click=${() => work.edit(id, { type: 'bring-back', text })}>Use this instead</button>` : nothing}
    </li>`;
  return html`<details class="set-aside" ?open=${swappable}>
    <summary>${versions.length === 1 ? 'Another version' : 'Other versions'} of this answer</summary>
    <ul>${versions.map(item)}</ul>
  </details>`;
}
