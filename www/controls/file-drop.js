// A place to drop files, which is also a native file button.

import { html } from 'lit-html';

/**
 * @param {string} label
 * @param {boolean} multiple
 * @param {(files: File[]) => void} take
 */
export function fileDrop(label, multiple, take, accept = '.html,.htm') {
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    take([...(input.files ?? [])]);
    input.value = '';
  }
  /** @param {DragEvent} event */
  function dropped(event) {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  }
  return html`<label class="drop" @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${dropped}>
    ${label} <span class="button">Choose ${multiple ? 'files' : 'a file'}</span>
    <input class="unseen" type="file" accept=${accept} ?multiple=${multiple} @change=${chosen} />
  </label>`;
}
