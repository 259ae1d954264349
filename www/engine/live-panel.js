// One experiment on screen: its link, its controls' state and its latest report.

/** @import { Action, AnyReport, Panel } from '#types' */
/** @import { Engine } from './engine.js' */
/** @import { Update } from './worker.js' */

/** Nobody reads faster than this, and text is slow to lay out. */
const BEAT_MILLISECONDS = 100;
/** For so long, the last verdict may stand beside new settings. */
const PATIENCE_MILLISECONDS = 200;

export class LivePanel {
  /** @type {Panel} */
  panel;
  /** @type {AnyReport | null} */
  report = null;
  /** @type {AnyReport | null} */
  pinned = null;
  /** Whether `report` covers only the first blocks of its run. */
  partial = false;
  /** Whether `report` is the whole report for the present link. */
  current = false;
  progress = 0;
  /** True from the first move of a drag to its end. Axes hold still meanwhile. */
  dragging = false;
  /** @type {string | null} */
  failure = null;
  /** Goes up with every change, so that a page can tell which of its panels to draw again. */
  version = 0;
  /** Replaced whenever sentences and tables are to be drawn again: during a drag, on each beat. */
  words = {};
  /** Whether the user has changed anything. Only then are results announced. */
  touched = false;
  /** Called after each accepted edit. */
  onEdit = () => {};

  engine;
  #notify;
  #beat = 0;
  #waitingSince = 0;
  #run;
  #runPin;

  /**
   * @param {Engine} engine
   * @param {string} link
   * @param {() => void} changed
   */
  constructor(engine, link, changed) {
    this.engine = engine;
    this.#notify = changed;
    this.#run = engine.channel((update) => this.#receive(update));
    this.#runPin = engine.channel(({ job, progress, report, failure }) => {
      if (progress < 1 || job.link !== this.panel.pinLink) return;
      this.pinned = report ?? null;
      this.failure = failure ?? this.failure;
      this.#changed();
    });
    this.panel = engine.ask((core) => core.openPanel(link));
    this.#run(this.panel.runLink);
    this.#runPin(this.panel.pinLink);
  }

  get busy() {
    return !this.current && !this.failure;
  }

  /** Whether `report` is for earlier settings, and the next one is slow to come. */
  get overdue() {
    return this.busy && performance.now() - this.#waitingSince > PATIENCE_MILLISECONDS;
  }

  /** @param {string} link */
  open(link) {
    this.dragging = false;
    this.#show(this.engine.ask((core) => core.openPanel(link)));
  }

  /**
   * @param {Action} action
   * @param {boolean} [dragging]
   */
  edit(action, dragging = false) {
    this.dragging = dragging;
    try {
      const { link, refused } = this.panel;
      this.#show(this.engine.ask((core) => core.editPanel(link, refused, action)));
      if (action.type === 'set' && this.refusal(action.name)) return;
      this.touched = true;
      this.onEdit();
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
      this.#changed();
    }
  }

  /**
   * @param {string} name
   * @param {string | number} value
   * @param {boolean} [dragging]
   */
  set(name, value, dragging = false) {
    this.edit({ type: 'set', name, text: String(value) }, dragging);
  }

  /** @param {string} name */
  control(name) {
    return this.panel.sections
      .flatMap(({ controls }) => controls)
      .find((each) => each.name === name);
  }

  /**
   * The value that stands in a control without being used, if there is one.
   * @param {string} name
   */
  refusal(name) {
    return this.panel.refused.find((each) => each.name === name);
  }

  endDrag() {
    this.dragging = false;
    this.#changed();
  }

  retry() {
    this.failure = null;
    this.#run(this.panel.runLink);
    this.#changed();
  }

  close() {
    clearTimeout(this.#beat);
    this.#run(null);
    this.#runPin(null);
  }

  #changed(onBeat = false) {
    this.version++;
    if (onBeat || !this.dragging) this.words = {};
    if (this.#beat === 0 && (this.busy || (this.dragging && !onBeat))) {
      this.#beat = window.setTimeout(() => {
        this.#beat = 0;
        this.#changed(true);
      }, BEAT_MILLISECONDS);
    }
    this.#notify();
  }

  /** @param {Panel} panel */
  #show(panel) {
    const before = this.panel;
    this.panel = panel;
    if (panel.experiment !== before.experiment) this.report = null;
    if (panel.pinLink !== before.pinLink) {
      this.pinned = null;
      this.#runPin(panel.pinLink);
    }
    if (panel.runLink !== before.runLink) {
      if (this.current) this.#waitingSince = performance.now();
      if (!this.partial) this.progress = 0;
      this.current = false;
      this.failure = null;
      this.#run(panel.runLink);
    }
    this.#changed();
  }

  /** @param {Update} update */
  #receive({ job, progress, report, failure }) {
    this.progress = progress;
    if (failure && job.link === this.panel.runLink) this.failure = failure;
    // During a drag the report is a move or two behind, and still the best there is.
    if (report?.experiment === this.panel.experiment) {
      this.report = report;
      this.#waitingSince = performance.now();
      this.partial = progress < 1;
      this.current = progress === 1 && job.link === this.panel.runLink;
    }
    this.#changed();
  }
}
