// The versions of an answer that lost their place when two copies of the work met.

/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html, nothing } from 'lit-html';
import { inWords } from './content.js';

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {boolean} swappable Whether one may take the present answer's place.
 */
export function setAside({ engine, work }, task, swappable) {
  const { id, rule } = task;
  const versions = work.answer(id).setAside;
  if (versions.length === 0) return nothing;
  const item = (/** @type {string} */ text) => {
    const said = engine.ask((core) => core.answerInWords(work.student(id), { id, rule }, text));
    return html`<li>
      <span>${inWords(task, said)}</span>
      ${swappable ? html`<button @click=${() => work.edit(id, { type: 'bring-back', text })}>Use this instead</button>` : nothing}
    </li>`;
  };
  return html`<details class="set-aside" ?open=${swappable}>
    <summary>${versions.length === 1 ? 'Another version' : 'Other versions'} of this answer</summary>
    <ul>${versions.map(item)}</ul>
  </details>`;
}
