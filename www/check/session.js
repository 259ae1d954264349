// One set of files under check, in a worker of its own so that it can be stopped at any moment.

/** @import { Diagnosis, Options } from '#types' */
/** @import { Engine } from '../engine/engine.js' */
/** @import { CheckUpdate } from '../engine/serve-check.js' */
import { causeOf } from '../engine/engine.js';
import { lend } from '../engine/lent-blob.js';

export class CheckSession {
  /** @type {{ name: string, blob: Blob }[]} */
  files = [];
  /** @type {Partial<Options>} */
  options = {};
  /** @type {Diagnosis | null} */
  diagnosis = null;
  /** @type {{ stage: string, share: number } | null} */
  working = null;
  refusal = '';
  /** @type {Worker | null} */
  #worker = null;
  #watched = true;
  #engine;
  #changed;

  /**
   * @param {Engine} engine
   * @param {() => void} changed
   */
  constructor(engine, changed) {
    this.#engine = engine;
    this.#changed = changed;
  }

  /**
   * @param {{ name: string, blob: Blob }[]} files
   * @param {Partial<Options>} [options]
   */
  open(files, options = {}) {
    this.stop();
    Object.assign(this, { files, options, diagnosis: null });
    this.#ask();
  }

  /** @param {string} name */
  async openExample(name) {
    this.stop();
    const working = (this.working = { stage: 'Simulating', share: 0 });
    const isWanted = () => this.working === working;
    try {
      const blob = new Blob([await this.#engine.call('exampleFile', name)]);
      if (isWanted()) this.open([{ name: `example-${name}.csv`, blob }]);
    } catch (error) {
      if (isWanted()) this.stop(/** @type {Error} */ (error).message);
    }
  }

  /** @param {Partial<Options>} change */
  correct(change) {
    if (this.working) this.stop();
    this.options = { ...this.options, ...change };
    this.#ask();
  }

  /** @param {string} [why] */
  stop(why = '') {
    this.#release();
    this.refusal = why;
    if (why) this.diagnosis = null;
    this.#changed();
  }

  /**
   * The worker holds every number of the files, so it is kept only while a correction may come.
   * @param {boolean} watched
   */
  watch(watched) {
    this.#watched = watched;
    if (!watched && !this.working) this.#release();
  }

  #release() {
    this.#worker?.terminate();
    this.#worker = this.working = null;
  }

  #ask() {
    const files = this.#worker
      ? undefined
      : this.files.map(({ name, blob }) => ({ name, loan: lend(blob) }));
    this.#worker ??= this.#engine.spawn();
    this.#worker.onmessage = (
      /** @type {MessageEvent<CheckUpdate>} */ { data: { stage, share = 0, diagnosis, refusal } },
    ) => {
      if (refusal) return this.stop(refusal);
      this.working = stage ? { stage, share } : null;
      this.diagnosis = diagnosis ?? this.diagnosis;
      if (diagnosis && !this.#watched) this.#release();
      this.#changed();
    };
    this.#worker.onerror = (event) => this.stop(`The check stopped: ${causeOf(event)}`);
    this.#worker.postMessage(
      { files, options: this.options },
      files?.map(({ loan }) => loan.port) ?? [],
    );
    this.working = { stage: files ? 'Reading' : 'Checking', share: 0 };
    this.#changed();
  }
}
