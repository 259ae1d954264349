// Where the reader was on each page of the history, for Back, Forward and a reload.

/** @typedef {{ top: number, followed: string | null }} Place `followed` is the link that had the focus. */

const STORAGE_KEY = 'posterior-lab:places';
/** More than a browser keeps of a tab's history. */
const MOST_KEPT = 200;
const READERS_MOVES = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** The browser would go back to a place before its page is drawn, and so miss it. */
export class Places {
  /** @type {Map<number, Place>} */
  #left = new Map(orElse(() => JSON.parse(sessionStorage[STORAGE_KEY]), []));
  #visit = presentVisit();
  /** The place to go back to, for as long as its page is filling in. */
  #wanted = this.#left.get(this.#visit);
  #pageHeight = 0;

  constructor() {
    history.scrollRestoration = 'manual';
    for (const move of READERS_MOVES)
      addEventListener(move, () => (this.#wanted = undefined), { capture: true, passive: true });
    addEventListener('pagehide', () => {
      this.#note();
      const latest = JSON.stringify([...this.#left].slice(-MOST_KEPT));
      orElse(() => sessionStorage.setItem(STORAGE_KEY, latest), undefined);
    });
  }

  /** Called when the address has changed, and the old page is still on screen. */
  moveOn() {
    this.#note();
    this.#visit = presentVisit();
    this.#wanted = this.#left.get(this.#visit);
    this.#pageHeight = 0;
  }

  /** Called after each drawing. */
  restore() {
    if (!this.#wanted) return;
    const { top, followed } = this.#wanted;
    const height = document.documentElement.scrollHeight;
    // Only when the page has changed, for a dragged scroll bar may send no event to stop this.
    if (height !== this.#pageHeight) {
      scrollTo(0, top);
      const links = [...document.links].filter((link) => link.closest('main'));
      links.find((link) => link.getAttribute('href') === followed)?.focus({ preventScroll: true });
    }
    this.#pageHeight = height;
    // A chart that is yet to be drawn already has its height.
    if (!document.querySelector('[aria-busy=true]:not(lab-plot)')) this.#wanted = undefined;
  }

  #note() {
    const followed = document.activeElement?.getAttribute('href') ?? null;
    this.#left.delete(this.#visit);
    this.#left.set(this.#visit, this.#wanted ?? { top: scrollY, followed });
  }
}

/**
 * The number by which this step of the history is known. A new step is given one.
 * @returns {number}
 */
function presentVisit() {
  const visit = history.state?.visit ?? Math.random();
  orElse(() => history.replaceState({ visit }, ''), undefined);
  return visit;
}

/**
 * A sandboxed frame may have no storage or history. The page works without them.
 * @template T
 * @param {() => T} attempt
 * @param {T} fallback
 */
function orElse(attempt, fallback) {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
