// A panel for the projector, and the built-in demonstration.

/** @import { LivePanel } from '../engine/live-panel.js' */
import { html } from 'lit-html';
import { live as liveValue } from 'lit-html/directives/live.js';
import { demonstration } from '../course/content.js';
import { compactPanel } from '../panels/compact.js';
import { figuresOf } from '../panels/index.js';
import { framedParts } from './embed.js';
import { otherTheme, switchTheme } from './theme.js';

export class Presentation {
  #live;
  #changed;
  #leave;
  #hidden = false;
  #slideShown = 0;
  /**
   * The teacher's own set-up, while the demonstration stands in its place.
   * @type {string | null}
   */
  #setAside = null;
  #listening = new AbortController();

  /**
   * @param {LivePanel} live
   * @param {() => void} changed
   * @param {() => void} leave
   */
  constructor(live, changed, leave) {
    this.#leave = leave;
    this.#live = live;
    this.#changed = changed;
    // Captured, because a focused slider would take the page keys that a clicker sends.
    addEventListener('keydown', (event) => this.#press(event), {
      capture: true,
      signal: this.#listening.signal,
    });
  }

  close() {
    this.#listening.abort();
  }

  render() {
    const live = this.#live;
    const slide = demonstration[this.#slide - 1];
    if (this.#slide !== this.#slideShown) this.#hidden = Boolean(slide?.ask ?? slide?.quiet);
    this.#slideShown = this.#slide;
    const parts = framedParts(live.panel);
    return html`<main class="present ${this.#hidden ? 'no-verdict' : ''}">
      <h1>${slide?.ask ?? slide?.say ?? `${live.panel.title}. ${live.panel.tagline}`}</h1>
      ${compactPanel(live, { ...parts, verdict: true })}
      <div class="actions">
        <button @click=${() => this.#toggleVerdict()}>${this.#hidden ? 'Reveal' : 'Hide'} verdict (V)</button>
        <button @click=${() => this.#switchTheme()}>Switch to ${otherTheme()}</button>
        ${this.#chartChoices(parts.charts)}
        <span class="gap"></span>
        ${
          slide
            ? html`<button ?disabled=${this.#slide === 1 && !this.#setAside} @click=${() => this.#step(-1)}>Back</button>
              <span>${this.#slide} of ${demonstration.length}</span>
              <button ?disabled=${this.#slide === demonstration.length} @click=${() => this.#step(1)}>Next</button>`
            : html`<button @click=${() => this.#demonstrate()}>Demonstration${this.#isOwnSetUp ? '' : ' (PageDown)'}</button>`
        }
        <button aria-keyshortcuts="Escape" title="Escape" @click=${() => this.#end()}>Leave</button>
      </div>
    </main>`;
  }

  get #slide() {
    return Number(this.#live.panel.frame.slide);
  }

  /** Whether something on screen was chosen, and is no step of the demonstration. */
  get #isOwnSetUp() {
    const { link, experiment } = this.#live.panel;
    return !this.#slide && link !== `${experiment}?view=present`;
  }

  /** @param {string[]} charts */
  #chartChoices(charts) {
    const figures = Object.entries(figuresOf(this.#live) ?? {});
    return charts.map((shown, place) => {
      /** @param {Event} event */
      const choose = (event) => {
        const chosen = /** @type {HTMLSelectElement} */ (event.target).value;
        // A chart that is already on screen changes places with this one.
        const swapped = charts.map((name) =>
          name === shown ? chosen : name === chosen ? shown : name,
        );
        this.#live.set('charts', swapped.join(','));
      };
      return html`<select aria-label="Chart ${place + 1}" @change=${choose}>
        ${figures.map(([name, { title }]) => html`<option value=${name} .selected=${liveValue(name === shown)}>${title}</option>`)}
      </select>`;
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (this.#live.panel.frame.view !== 'present' || modified || document.querySelector('dialog'))
      return;
    if (event.key === 'PageDown' || event.key === 'PageUp')
      this.#step(event.key === 'PageDown' ? 1 : -1);
    // No box takes a V, so the key works in them too.
    else if (event.key.toLowerCase() === 'v') this.#toggleVerdict();
    else if (event.key === 'Escape') this.#end();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {number} by */
  #step(by) {
    // A stray press of a clicker must not replace what the teacher has set up.
    if (this.#isOwnSetUp) return;
    const next = Math.min(this.#slide, demonstration.length + 1) + by;
    if (!this.#slide && by > 0) this.#demonstrate();
    else if (next === 0) this.#bringBackSetUp();
    else this.#open(next);
  }

  #demonstrate() {
    this.#setAside = this.#isOwnSetUp ? this.#live.panel.link : null;
    this.#open(1);
  }

  /** @param {number} number */
  #open(number) {
    const slide = demonstration[number - 1];
    if (slide) this.#live.open(`${slide.link}&view=present&slide=${number}`);
  }

  #bringBackSetUp() {
    if (this.#slide && this.#setAside) this.#live.open(this.#setAside);
    this.#setAside = null;
  }

  #end() {
    this.#bringBackSetUp();
    this.#leave();
  }

  #toggleVerdict() {
    this.#hidden = !this.#hidden;
    this.#changed();
  }

  #switchTheme() {
    switchTheme();
    this.#changed();
  }
}
