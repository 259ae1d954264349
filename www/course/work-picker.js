// Tick boxes for lessons, exercises and mysteries.

/** @import { Engine } from '../engine/engine.js' */
import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { lessons, tasksNamed, tasksOf } from './content.js';

/** @param {string} prose HTML from the build. */
const opening = (prose) =>
  `${prose
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#39;', '’')
    .replaceAll('&quot;', '"')
    .slice(0, 80)}…`;

/**
 * @param {Engine} engine
 * @param {string[]} work
 * @param {(work: string[]) => void} choose
 */
export function workPicker(engine, work, choose) {
  const levels = engine.ask((core) => core.mysteryLevels());
  const places = engine.ask((core) => core.classMysteries());
  const ticked = new Set(tasksOf(work).map(({ id }) => id));
  const idsOf = (/** @type {string} */ name) => tasksNamed(name).map(({ id }) => id);

  /** @type {(name: string, label: unknown) => unknown} */
  function box(name, label) {
    const ids = idsOf(name);
    const count = ids.filter((id) => ticked.has(id)).length;
    function toggle() {
      ids.forEach((id) => (count === ids.length ? ticked.delete(id) : ticked.add(id)));
      // A whole lesson goes by its own name, which keeps the link short.
      const chosen = lessons.flatMap(({ name }) =>
        idsOf(name).every((id) => ticked.has(id))
          ? [name]
          : idsOf(name).filter((id) => ticked.has(id)),
      );
      choose([...chosen, ...places.flat().filter((id) => ticked.has(id))]);
    }
    return html`<label class="tick">
      <input type="checkbox" .checked=${live(count === ids.length)} .indeterminate=${live(count > 0 && count < ids.length)} @change=${toggle} />
      <span>${label}</span>
    </label>`;
  }

  return html`<div class="card picker">
    ${lessons.map(
      ({ name, title, minutes }, index) =>
        html`${box(name, html`<b>${index + 1}. ${title}</b> (${minutes} min)`)}
          <details>
            <summary>Single exercises<span class="unseen"> of lesson ${index + 1}</span></summary>
            ${tasksNamed(name).map(({ id, label, exercise }) => box(id, `${label}: ${opening(exercise?.ask ?? '')}`))}
          </details>`,
    )}
    ${levels.map(
      ({ number, title }, level) =>
        html`<div class="actions" role="group" aria-label="Mysteries of level ${number}">
          <b>Mysteries, level ${number}: ${title.toLowerCase()}</b>
          ${places[level].map((id, place) => box(id, `case ${place + 1}`))}
        </div>`,
    )}
  </div>`;
}
