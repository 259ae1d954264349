// The worker's side of a check: it keeps the files, and diagnoses them on request.

/** @import { Core } from '#core' */
/** @import { Diagnosis, Options } from '#types' */
/** @import { Loan } from './lent-blob.js' */
import { feed } from './feed.js';
import { borrow } from './lent-blob.js';

/** @typedef {{ files?: { name: string, loan: Loan }[], options: Partial<Options> }} CheckRequest */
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
    const borrowed = files?.map(({ name, loan }) => ({ name, blob: borrow(loan) }));
    if (borrowed) await feed((checker = new core.Checker()), borrowed, progress('Reading'));
    send({ diagnosis: checker.diagnose(options, progress('Checking')) });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    send({
      refusal:
        name === 'InputError' ? message : `The engine stopped on a fault of its own: ${message}`,
    });
  }
}
