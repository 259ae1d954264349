// Charts take turns where drawing them all would hold up a frame.

/** No drawing starts later in a frame than this, for layout and paint take twice as long again. */
const LATEST_MILLISECONDS = 4;
/** However late the frames are, some chart is drawn this often. */
const PAUSE_MILLISECONDS = 100;
/** After so long with nothing new to draw, no frame is held up by the next chart. */
const LULL_MILLISECONDS = 35;

/**
 * Longest wait first.
 * @type {Set<() => void>}
 */
const waiting = new Set();
let [lastDrawn, timer, queued] = [0, 0, false];

/** @param {() => void} draw */
export function takeTurn(draw) {
  waiting.add(draw);
  if (!queued) queueMicrotask(serve);
  queued = true;
}

function serve(longestPause = PAUSE_MILLISECONDS) {
  queued = false;
  clearTimeout(timer);
  // Set first, so that a drawing that throws strands no other.
  if (waiting.size > 0) timer = window.setTimeout(serve, LULL_MILLISECONDS, LULL_MILLISECONDS);
  const frameStart = Number(document.timeline.currentTime);
  for (const draw of waiting) {
    const now = performance.now();
    if (now - frameStart > LATEST_MILLISECONDS && now - lastDrawn < longestPause) return;
    waiting.delete(draw);
    draw();
    lastDrawn = performance.now();
  }
}
