// Telling a student where their answers are kept, and when to save them as a file.

/** @import { Lab } from './lab.js' */
import { html, nothing } from 'lit-html';
import { served } from '../controls/share-link.js';
import { saveHandIn } from './hand-in-document.js';

/** A whole course's pictures take some seconds. */
let saving = false;

/**
 * @param {Lab} lab
 * @param {string} label
 */
export function saveButton(lab, label, className = '') {
  function save() {
    if (saving) return;
    saving = true;
    lab.changed();
    lab.attempt('save', () => saveHandIn(lab).finally(() => (saving = false)));
  }
  return html`<button class=${className} aria-disabled=${saving} @click=${save}>${saving ? 'Saving…' : label}</button>`;
}

/**
 * For every place where an answer is given.
 * @param {Lab} lab
 */
export function storageWarning(lab) {
  if (lab.work.durable) return nothing;
  return html`<p class="not-saving">
    <span><b>This browser is not saving your answers.</b> They go when the page closes or reloads.</span>
    ${saveButton(lab, 'Save them as a file')}
  </p>`;
}

export const whereKept = served
  ? 'Answers are kept in this browser as you type. A private window or a shared computer may forget them.'
  : 'This lab is a file, and your browser may keep answers for this one copy only. If you move, rename or download it again, they may not be there.';

/**
 * For the places where a student is likely to stop.
 * @param {Lab} lab
 */
export function saveReminder(lab) {
  if (served || !lab.work.now.unfiled) return nothing;
  return html`<p class="card reminder">
    <span><b>Save before you stop.</b> ${whereKept}</span> ${saveButton(lab, 'Save my answers')}
  </p>`;
}
