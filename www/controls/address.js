// Keeps the address bar and the page's state in step.

/** Browsers limit how often the address may change, so a drag is written this often at most. */
const DRAG_MILLISECONDS = 300;

export class Address {
  #written = '';
  #wanted = '';
  #inDrag = false;
  #timer = 0;

  /** @param {(link: string) => void} navigated Called on back, forward and an edited address. */
  constructor(navigated) {
    addEventListener('hashchange', () => navigated(this.link));
  }

  get link() {
    return location.hash.replace(/^#\/?/, '');
  }

  /** The link of what is on screen, which the address may already have left. */
  get shown() {
    return this.#wanted;
  }

  /**
   * Takes `link` as what the present address means, without rewriting it.
   * @param {string} link
   */
  arriveAt(link) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#inDrag = false;
    this.#written = this.#wanted = link;
  }

  /**
   * A whole drag makes one step of history.
   * @param {string} link
   * @param {boolean} dragging
   */
  follow(link, dragging) {
    this.#wanted = link;
    if (dragging) {
      this.#timer ||= window.setTimeout(() => this.#write(true), DRAG_MILLISECONDS);
    } else {
      this.#write(false);
    }
  }

  /** @param {boolean} dragging */
  #write(dragging) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const changed = this.#wanted !== this.#written;
    try {
      if (changed)
        history[this.#inDrag ? 'replaceState' : 'pushState'](null, '', `#/${this.#wanted}`);
    } catch {
      // A sandboxed frame may have no history. The page works without it.
    }
    this.#written = this.#wanted;
    this.#inDrag = dragging && (changed || this.#inDrag);
  }
}
