// The workers that share a long run with the one that leads it.

/** @import { Delivery, Job, Update } from './worker.js' */

/** A worker's memory only ever grows, so helpers are let go when they have nothing to do. */
const IDLE_MILLISECONDS = 10_000;
/** Starting a worker slows everything else for a moment, which a short run never makes up. */
const PATIENCE_MILLISECONDS = 200;

const cores = navigator.hardwareConcurrency;
/** The leader among them. With more than two cores, one is left for the page. */
export const WORKERS = Math.min(4, cores > 2 ? cores - 1 : cores);

export class Helpers {
  /** @type {Worker[]} */
  #workers = [];
  /**
   * The channels whose runs they share, each with the timer that hands out the shares.
   * @type {Map<number, number>}
   */
  #busy = new Map();
  #dismissal = 0;
  #spawn;
  #deliver;

  /**
   * @param {() => Worker} spawn
   * @param {(delivery: Delivery) => void} deliver
   */
  constructor(spawn, deliver) {
    this.#spawn = spawn;
    this.#deliver = deliver;
  }

  /**
   * @param {Job} job
   * @param {number[]} starts
   */
  share(job, starts) {
    clearTimeout(this.#dismissal);
    const handOut = () => {
      for (const [index, start] of starts.entries())
        (this.#workers[index] ??= this.#hire()).postMessage({ ...job, start });
    };
    const wait = this.#workers.length > 0 ? 0 : PATIENCE_MILLISECONDS;
    clearTimeout(this.#busy.get(job.channel));
    this.#busy.set(job.channel, window.setTimeout(handOut, wait));
  }

  /** @param {number} channel */
  stop(channel) {
    clearTimeout(this.#busy.get(channel));
    if (!this.#busy.delete(channel)) return;
    for (const worker of this.#workers) worker.postMessage({ channel, link: null });
    if (this.#busy.size === 0)
      this.#dismissal = window.setTimeout(() => this.#dismiss(), IDLE_MILLISECONDS);
  }

  #hire() {
    const worker = this.#spawn();
    // The leader runs whatever a failed helper leaves, and so meets and reports the same fault.
    worker.onmessage = (/** @type {MessageEvent<Delivery | Update>} */ { data }) =>
      'blocks' in data ? this.#deliver(data) : this.#dismiss();
    return worker;
  }

  #dismiss() {
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }
}
