// Reading and marking hand-in files, for the page and for the command line.

/** @import { Entry, HandIn, Sheet } from '#types' */
/** @import { Engine } from '../engine/engine.js' */
import { exerciseRules, exercises, tasksOf, unknownWork } from './content.js';

/** @typedef {Pick<Engine, 'call'>} Caller */
/** @typedef {Entry & { file: string, sheet: Sheet }} Marked */

/**
 * Throws an error that names the file and what is wrong with it.
 * @param {Caller} engine
 * @param {string} name
 * @param {Blob} blob
 */
export async function readHandIn(engine, name, blob) {
  try {
    await engine.call('checkHandInSize', blob.size);
    const handIn = await engine.call('readHandIn', await blob.text(), exerciseRules);
    const unknown = unknownWork(handIn.work).join(', ');
    if (unknown)
      throw new Error(`It names work that this copy of the lab does not have: ${unknown}.`);
    return handIn;
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new Error(`“${name}” could not be opened. ${reason}`, { cause });
  }
}

/**
 * Against its own set work unless told otherwise. With none, that is the whole course.
 * @param {Caller} engine
 * @param {string} file
 * @param {HandIn} handIn
 * @returns {Promise<Marked>}
 */
export async function markHandIn(engine, file, handIn, set = ownSet(handIn)) {
  const sheet = await engine.call('markSheet', { handIn, set }, exerciseRules);
  return { file, handIn, set, sheet };
}

/** @param {HandIn} handIn */
const ownSet = ({ work }) => (work.length > 0 ? tasksOf(work) : exercises).map(({ id }) => id);
