// The type of what every page, and each exercise in it, is given.

/** @import { Engine } from '../engine/engine.js' */
/** @import { Results } from '../engine/results.js' */
/** @import { SavedWork } from './saved-work.js' */

/**
 * @typedef {object} Lab
 * @property {Engine} engine
 * @property {Results} results
 * @property {SavedWork} work
 * @property {() => void} changed Asks for the page to be drawn again.
 * @property {string} [cameFrom] The link of the page before this one.
 * @property {Map<string, string | undefined>} notes Passing messages, which go with the page.
 * @property {(place: string, message?: string) => void} note
 * @property {(place: string, action: () => unknown) => Promise<void>} attempt Notes why it fails, if it does.
 */

export {};
