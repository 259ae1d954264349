// A button that copies text, and shows the text where copying is not allowed.

import { html } from 'lit-html';

const NOTICE_MILLISECONDS = 1500;

/**
 * @param {string} label
 * @param {() => string} text
 * @param {string} [caveat] What to know about the text. It stays until it is tapped or the button is left.
 */
export function copyButton(label, text, caveat = '') {
  /** @param {Event} event */
  async function copy(event) {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    const note = /** @type {HTMLElement} */ (button.nextElementSibling);
    const clear = () => note.replaceChildren();
    try {
      await navigator.clipboard.writeText(text());
      note.textContent = caveat ? `Copied. ${caveat}` : 'Copied';
      // Safari gives a clicked button no focus, so it would have none to lose.
      button.focus();
      button.onblur = note.onclick = clear;
      if (!caveat) setTimeout(clear, NOTICE_MILLISECONDS);
    } catch {
      const box = Object.assign(document.createElement('input'), {
        type: 'text',
        readOnly: true,
        value: text(),
        ariaLabel: 'Copy this',
      });
      button.onblur = note.onclick = null;
      box.onblur = () => setTimeout(() => box.isConnected && clear());
      note.replaceChildren(box, caveat);
      box.select();
    }
  }
  return html`<span class="copy"><button @click=${copy}>${label}</button><span role="status"></span></span>`;
}
