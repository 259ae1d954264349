// Runs experiments off the main thread, a slice at a time, so that the latest change wins.
// One worker leads every run; the others are helpers, which are only ever given shares.

/** @import { Core } from '#core' */
/** @import { AnyReport } from '#types' */
/** @import { CheckRequest } from './serve-check.js' */
import { instantiate } from '#core';
import { serveCheck } from './serve-check.js';

/**
 * @typedef {object} Job
 * @property {number} channel
 * @property {number} id
 * @property {string | null} [link] What to run; `null` cancels.
 * @property {number} [workers] How many may share a long run.
 * @property {number} [start] For a helper: the first block of its share.
 * @property {[string, ...unknown[]]} [call] In place of a link: a function of the core.
 */
/** @typedef {{ job: Job, blocks: Uint8Array }} Delivery A helper's work, on its way to the leader. */
/** @typedef {{ job: Job, progress: number, starts?: number[], report?: AnyReport, result?: any, refusal?: string, failure?: string }} Update */
/** @typedef {{ job: Job, run?: InstanceType<Core['Run']>, share?: InstanceType<Core['Share']> }} Task */

const SLICE_MILLISECONDS = 25;
/** A run that is this far along after one slice is finished at once, so a drag does not flicker. */
const NEARLY_DONE = 0.25;

/** @type {Core} */
let core;
/** @type {Map<number, Task>} */
const pending = new Map();
// Unlike a timer, a message to oneself lets waiting messages in and adds no delay.
const { port1: wakeUp, port2: alarm } = new MessageChannel();
let awake = false;

onmessage = (/** @type {MessageEvent<ArrayBuffer | Job | Delivery | CheckRequest>} */ { data }) => {
  if (data instanceof ArrayBuffer) core = instantiate(new WebAssembly.Module(data));
  else if ('options' in data) serveCheck(core, data, (update) => postMessage(update));
  else if ('blocks' in data) deliver(data);
  else replace(data);
};

/** @param {Delivery} delivery */
function deliver({ job, blocks }) {
  const task = pending.get(job.channel);
  if (task?.job.id === job.id) task.run?.receive(blocks);
}

/** @param {Job} job */
function replace(job) {
  const task = pending.get(job.channel);
  (task?.run ?? task?.share)?.free();
  if (job.link === null) pending.delete(job.channel);
  else pending.set(job.channel, { job });
  wake();
}

function wake() {
  if (!awake && pending.size > 0) wakeUp.postMessage(null);
  awake = pending.size > 0;
}

alarm.onmessage = () => {
  awake = false;
  const [task] = pending.values();
  if (!task) return;
  const { job } = task;
  // A task that goes on is put back last, so channels take turns.
  pending.delete(job.channel);
  try {
    if (job.call)
      send({ job, progress: 1, result: Reflect.get(core, job.call[0])(...job.call.slice(1)) });
    else if (job.start === undefined) lead(task);
    else help(task);
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name !== 'InputError') return send({ job, progress: 1, failure: message });
    send({ job, progress: 1, refusal: message });
  }
  wake();
};

/** @param {Task} task */
function lead({ job, run: begun }) {
  const run = begun ?? new core.Run(job.link ?? '');
  if (!(begun ? run.advance(SLICE_MILLISECONDS, true) : begin(run))) {
    send({ job, progress: 1, report: run.report() });
    return run.free();
  }
  const progress = run.progress();
  // Sent before the report, so that the helpers work while it is made.
  if (!begun) send({ job, progress, starts: [...run.divide(job.workers ?? 1)] });
  send({ job, progress, report: run.atCheckpoint() ? run.report() : undefined });
  pending.set(job.channel, { job, run });
}

/**
 * Runs as far as a first picture, without which a drag would cancel every run unseen. Says whether
 * blocks are left.
 * @param {InstanceType<Core['Run']>} run
 */
function begin(run) {
  if (!run.advance(SLICE_MILLISECONDS, false)) return false;
  const longest = SLICE_MILLISECONDS / NEARLY_DONE;
  if (run.progress() >= NEARLY_DONE && !run.advance(longest, false)) return false;
  return run.atCheckpoint() || run.advance(longest, true);
}

/** @param {Task} task */
function help({ job, share: begun }) {
  const share = begun ?? new core.Share(job.link ?? '', job.start ?? 0, job.workers ?? 1);
  const blocks = share.advance(SLICE_MILLISECONDS);
  if (blocks.length === 0) return share.free();
  send({ job, blocks });
  pending.set(job.channel, { job, share });
}

/** @param {Update | Delivery} message */
function send(message) {
  postMessage(message);
}
