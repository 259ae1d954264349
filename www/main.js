// Starts the lab, in Chrome or Edge 114, Firefox 125, Safari 17 or later: see browsers.js.

import { isNewEnough, sayCannotStart } from './browsers.js';
import { loadEngine } from './engine/engine.js';
import { startApp } from './pages/app.js';
import { followSystemTheme } from './pages/theme.js';

followSystemTheme();
const root = /** @type {HTMLElement} */ (document.getElementById('app'));

/** Drawn before these are in, the page would be laid out twice, first in the system's fonts. */
const loadFonts = () => Promise.allSettled([...document.fonts].map((font) => font.load()));

/** Reading this script, unpacking the core and unpacking the fonts would together be a long task. */
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

if (isNewEnough()) {
  Promise.all([nextTask().then(loadEngine), nextTask().then(loadFonts)]).then(
    ([engine]) => startApp(root, engine),
    (error) => sayCannotStart(error.message),
  );
}
