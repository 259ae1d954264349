// Runs inside the page, for the browser tests and the benchmarks.
/* global document, requestAnimationFrame */

/**
 * Resolves once nothing has been busy for this many frames in a row. One is not enough: a chart
 * learns its size, and so becomes busy, a frame after its panel stops being so.
 * @param {number} frames
 */
export async function untilCalm(frames) {
  for (let calm = 0; calm < frames;) {
    await new Promise(requestAnimationFrame);
    const busy = !document.querySelector('main') || document.querySelector('[aria-busy=true]');
    calm = busy ? 0 : calm + 1;
  }
  return true;
}
