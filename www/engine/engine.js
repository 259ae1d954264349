// The page's side of the core: quick calls here, experiments in a worker.

/** @import { Core } from '#core' */
/** @import { Job, Update } from './worker.js' */
import { instantiate } from '#core';
import { Helpers, WORKERS } from './helpers.js';

/** @typedef {'run' | 'mark' | 'admits' | 'plan' | 'checkHandInSize' | 'readHandIn' | 'markSheet' | 'answerKey' | 'investigate' | 'matrixFlags' | 'exampleFile'} CallName */

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? '';

/** @type {(resolve: (result: any) => void, reject: (error: Error) => void) => (update: Update) => void} */
const settle =
  (resolve, reject) =>
  ({ result, refusal, failure }) =>
    (refusal ?? failure) ? reject(new Error(refusal ?? failure)) : resolve(result);

/** @param {ErrorEvent} event */
export const causeOf = (event) => event.message || 'the worker could not start';

export async function loadEngine() {
  const text = atob(embedded('core'));
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const inflated = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
  const bytes = await new Response(inflated).arrayBuffer();
  return new Engine(bytes, await WebAssembly.compile(bytes));
}

export class Engine {
  #bytes;
  #module;
  #core;
  #source = URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));
  #worker;
  #helpers = new Helpers(
    () => this.spawn(),
    (delivery) => this.#worker.postMessage(delivery),
  );
  #lastId = 0;
  /**
   * The latest job of each channel that is not finished.
   * @type {Map<number, { job: Job, listener: (update: Update) => void }>}
   */
  #open = new Map();

  /**
   * @param {ArrayBuffer} bytes
   * @param {WebAssembly.Module} module
   */
  constructor(bytes, module) {
    this.#bytes = bytes;
    this.#module = module;
    this.#worker = this.#startWorker();
    this.#core = instantiate(module);
  }

  /**
   * For calls that take no time, such as reading a link.
   * @template T
   * @param {(core: Core) => T} call
   */
  ask(call) {
    try {
      return call(this.#core);
    } catch (error) {
      if (/** @type {Error} */ (error).name !== 'InputError')
        this.#core = instantiate(this.#module);
      throw error;
    }
  }

  /**
   * A line of jobs in which each replaces the one before. `run(null)` cancels.
   * @param {(update: Update) => void} listener
   */
  channel(listener) {
    const channel = ++this.#lastId;
    return (/** @type {string | null} */ link) =>
      this.#send({ channel, link, id: ++this.#lastId, workers: WORKERS }, listener);
  }

  /**
   * For calls that may take longer than a frame.
   * @template {CallName} Name
   * @param {Name} name
   * @param {Parameters<Core[Name]>} args
   * @returns {Promise<ReturnType<Core[Name]>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#send({ channel: id, id, call: [name, ...args] }, settle(resolve, reject));
    });
  }

  /**
   * A whole run in one call, so it gets a worker of its own and holds up no panel.
   * @param {string} link
   * @returns {Promise<string>}
   */
  ranksCsv(link) {
    const worker = this.spawn();
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => settle(resolve, reject)(data);
      worker.onerror = (event) => reject(new Error(causeOf(event)));
      worker.postMessage({ channel: 0, id: 0, call: ['ranksCsv', link] });
    }).finally(() => worker.terminate());
  }

  /**
   * @param {Job} job
   * @param {(update: Update) => void} listener
   */
  #send(job, listener) {
    this.#helpers.stop(job.channel);
    if (job.link === null) this.#open.delete(job.channel);
    else this.#open.set(job.channel, { job, listener });
    this.#worker.postMessage(job);
  }

  /** A worker with a core of its own. */
  spawn() {
    const worker = new Worker(this.#source);
    worker.postMessage(this.#bytes);
    return worker;
  }

  #startWorker() {
    const worker = this.spawn();
    worker.onmessage = (/** @type {MessageEvent<Update>} */ { data }) => this.#receive(data);
    worker.onerror = (event) => {
      const failure = causeOf(event);
      for (const { job, listener } of this.#open.values()) listener({ job, progress: 1, failure });
    };
    return worker;
  }

  /** @param {Update} update */
  #receive(update) {
    const latest = this.#open.get(update.job.channel);
    if (latest?.job.id === update.job.id) {
      if (update.starts) this.#helpers.share(update.job, update.starts);
      if (update.progress === 1) {
        this.#open.delete(update.job.channel);
        this.#helpers.stop(update.job.channel);
      }
    }
    if (update.failure) {
      this.#worker.terminate();
      this.#worker = this.#startWorker();
      for (const { job } of this.#open.values()) this.#worker.postMessage(job);
    }
    latest?.listener(update);
  }
}
