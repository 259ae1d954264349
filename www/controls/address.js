// Keeps the address bar and the page's state in step.

/** Writing the address can cost a frame, so a drag is written only when it rests this long. */
const REST_MILLISECONDS = 300;

/** A frame shares its history with the page around it, whose Back must still leave that page. */
const framed = window.parent !== window;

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
    this.#inDrag = false;
    this.#written = this.#wanted = link;
  }

  /**
   * A whole drag makes one step of history.
   * @param {string} link
   * @param {boolean} dragging
   */
  follow(link, dragging) {
    const moved = link !== this.#wanted;
    this.#wanted = link;
    if (!dragging) return this.#write(false);
    if (!moved) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#write(true), REST_MILLISECONDS);
  }

  /** @param {boolean} dragging */
  #write(dragging) {
    clearTimeout(this.#timer);
    const changed = this.#wanted !== this.#written;
    const method = this.#inDrag || framed ? 'replaceState' : 'pushState';
    try {
      if (changed) history[method](history.state, '', `#/${this.#wanted}`);
    } catch {
      // A sandboxed frame may have no history. The page works without it.
    }
    this.#written = this.#wanted;
    this.#inDrag = dragging && (changed || this.#inDrag);
  }
}
