// On a slow machine, charts take turns during a drag, so that the slider keeps up with the hand.

/** Layout and paint cost twice as much again. A fast machine draws a whole panel in this time. */
const MILLISECONDS_A_FRAME = 1.5;

/**
 * Longest wait first.
 * @type {Set<() => void>}
 */
const waiting = new Set();

/** @param {() => void} draw */
export function takeTurn(draw) {
  if (waiting.size === 0) queueMicrotask(serve);
  waiting.add(draw);
}

function serve() {
  const end = performance.now() + MILLISECONDS_A_FRAME;
  for (const draw of waiting) {
    waiting.delete(draw);
    draw();
    if (performance.now() > end) break;
  }
  if (waiting.size > 0) requestAnimationFrame(serve);
}
