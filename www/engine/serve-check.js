// The worker's side of a check: it keeps the files, and diagnoses them on request.

/** @import { Core } from '#core' */
/** @import { Diagnosis, Options } from '#types' */
import { feed } from './feed.js';

/** @typedef {{ files?: { name: string, blob: Blob }[], options: Partial<Options> }} CheckRequest */
/** @typedef {{ stage?: string, share?: number, diagnosis?: Diagnosis, refusal?: string }} CheckUpdate */

/** @type {InstanceType<Core['Checker']>} */
let checker;

/**
 * @param {Core} core
 * @param {CheckRequest} request
 * @param {(update: CheckUpdate) => void} send
 */
export async function serveCheck(core, { files, options }, send) {
  let told = 0;
  const progress = (/** @type {string} */ stage) => (/** @type {number} */ share) => {
    if (performance.now() - told < 50) return;
    told = performance.now();
    send({ stage, share });
  };
  try {
    if (files) await feed((checker = new core.Checker()), files, progress('Reading'));
    send({ diagnosis: checker.diagnose(options, progress('Checking')) });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    send({
      refusal:
        name === 'InputError' ? message : `The engine stopped on a fault of its own: ${message}`,
    });
  }
}
