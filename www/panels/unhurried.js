// Words and tables change ten times a second during a drag: nobody reads faster, and text is slow
// to lay out.

import { noChange } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';

const MILLISECONDS = 100;

class Unhurried extends AsyncDirective {
  /** @type {unknown} */
  #latest;
  #timer = 0;

  /**
   * @param {boolean} dragging
   * @param {unknown} content
   */
  render(dragging, content) {
    const isFirst = this.#latest === undefined;
    this.#latest = content;
    if (isFirst || !dragging) return content;
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.setValue(this.#latest);
    }, MILLISECONDS);
    return noChange;
  }
}

export const unhurried = directive(Unhurried);
