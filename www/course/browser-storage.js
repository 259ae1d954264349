// The browser's storage, as the core reads and writes it.

/** What the browser refuses is held in memory, so that the page still works and can save a file. */
export class BrowserStorage {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #open;

  /** @param {() => Storage} open Even naming `localStorage` throws in a sandboxed frame. */
  constructor(open) {
    this.#open = open;
  }

  /** Whether everything will still be here after a reload. */
  get durable() {
    return this.#refused.size === 0;
  }

  /** @param {string} key */
  get(key) {
    return this.#refused.get(key) ?? this.#attempt((storage) => storage.getItem(key));
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    this.#refused.set(key, value);
    const stored = this.#store(key);
    // Once one write gets through, there may be room for those that were refused before.
    if (stored) for (const waiting of this.#refused.keys()) if (!this.#store(waiting)) break;
    return stored;
  }

  /** @param {string} start */
  keysFrom(start) {
    const keys = new Set([...this.#refused.keys(), ...(this.#attempt(Object.keys) ?? [])]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /** @param {string} key */
  #store(key) {
    this.#attempt((storage) => {
      storage.setItem(key, this.#refused.get(key) ?? '');
      this.#refused.delete(key);
    });
    return !this.#refused.has(key);
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#open());
    } catch {
      return null;
    }
  }
}
