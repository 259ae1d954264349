// "Build one rank": a simulation step by step, then its rank drops into the histogram.

/** @import { RanksReport } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { html } from 'lit-html';
import { bricksChart } from '../charts/bricks.js';
import { simulationChart } from '../charts/simulation.js';

/** Steps 1 to 4 are truth, data, draws and count. */
const DROPPED = 5;
const PACE_MILLISECONDS = { first: 1500, another: 550, many: 260 };

/** The button that starts it may be a screen or more below. */
function bringIntoView() {
  const steps = /** @type {HTMLElement | null} */ (document.querySelector('.steps'));
  const lastChart = steps?.parentElement?.querySelector('figure:last-child');
  for (const part of [lastChart, steps]) part?.scrollIntoView({ block: 'nearest' });
  steps?.focus({ preventScroll: true });
}

/** The first n ranks are the report of the same link with n simulations, so Rust makes them all. */
export class RankBuilder {
  #live;
  #changed;
  #run;
  /**
   * The link being built, or null when idle.
   * @type {string | null}
   */
  #link = null;
  /** @type {RanksReport | null} */
  #report = null;
  /** @type {HTMLElement | undefined} */
  #opener;
  #step = 0;
  #asked = 0;
  #wanted = 0;
  #pace = 0;
  #timer = 0;

  /**
   * @param {LivePanel} live
   * @param {() => void} changed
   */
  constructor(live, changed) {
    this.#live = live;
    this.#changed = changed;
    this.#run = live.engine.channel(({ report, progress }) => {
      if (report?.experiment !== 'ranks' || progress < 1) return;
      const isFirst = !this.#report;
      this.#report = report;
      this.#showStep(this.#pace === PACE_MILLISECONDS.many ? DROPPED : 1);
      // In the frame that draws the steps, just after it has.
      if (isFirst) requestAnimationFrame(bringIntoView);
    });
  }

  /** @param {HTMLElement} opener The button that gets the focus back at the end. */
  start(opener) {
    this.stop();
    this.#opener = opener;
    this.#link = this.#live.panel.runLink;
    this.#add(1, PACE_MILLISECONDS.first);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#run(null);
    this.#link = this.#report = null;
    this.#asked = this.#wanted = 0;
    this.#changed();
  }

  /** What replaces the verdict and the first two charts, or null when idle. */
  view() {
    if (this.#link !== null && this.#link !== this.#live.panel.runLink) this.stop();
    if (!this.#report) return null;
    const { example, quantities } = this.#report;
    const step = this.#step;
    const steps = html`<section class="card steps" aria-label="Build one rank" tabindex="-1">
      <ol aria-live="polite">
        ${example.steps.map((text, index) => html`<li ?hidden=${index >= step}>${text}</li>`)}
      </ol>
      <div class="actions">
        <button @click=${() => this.#add(1, PACE_MILLISECONDS.another)}>One more</button>
        <button @click=${() => this.#add(10, PACE_MILLISECONDS.many)}>Ten more</button>
        <button class="primary" @click=${() => this.#finish()}>All</button>
      </div>
    </section>`;
    const figures = {
      simulation: simulationChart(example, step),
      histogram: bricksChart(quantities[0], example.rank, step === DROPPED),
    };
    return { steps, figures };
  }

  /**
   * @param {number} count
   * @param {number} pace
   */
  #add(count, pace) {
    const { report } = this.#live;
    const all = report?.experiment === 'ranks' ? report.settings.sims : Infinity;
    if (this.#wanted === all) return this.#finish();
    this.#wanted = Math.min(all, this.#wanted + count);
    this.#pace = pace;
    this.#next();
  }

  #finish() {
    this.stop();
    this.#opener?.focus({ preventScroll: true });
  }

  #next() {
    clearTimeout(this.#timer);
    if (this.#link === null || this.#asked >= this.#wanted) return;
    const count = ++this.#asked;
    this.#run(`${this.#link}${this.#link.includes('?') ? '&' : '?'}sims=${count}&example=${count}`);
  }

  /** @param {number} step */
  #showStep(step) {
    clearTimeout(this.#timer);
    this.#step = step;
    this.#timer = window.setTimeout(
      () => (step < DROPPED ? this.#showStep(step + 1) : this.#next()),
      this.#pace,
    );
    this.#changed();
  }
}
