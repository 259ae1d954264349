// Charts take turns where drawing them all would hold up a frame.

/**
 * Milliseconds of drawing a frame. Layout and paint cost twice as much again. During a drag, a fast
 * machine draws a whole panel in its time.
 */
export const BUDGETS = { dragging: 1.5, appearing: 5 };

/**
 * Longest wait first, each with its budget.
 * @type {Map<() => void, number>}
 */
const waiting = new Map();

/**
 * @param {() => void} draw
 * @param {number} budget
 */
export function takeTurn(draw, budget) {
  if (waiting.size === 0) queueMicrotask(serve);
  waiting.set(draw, budget);
}

function serve() {
  const start = performance.now();
  try {
    for (const [draw, budget] of waiting) {
      waiting.delete(draw);
      draw();
      if (performance.now() - start > budget) break;
    }
  } finally {
    if (waiting.size > 0) requestAnimationFrame(serve);
  }
}
