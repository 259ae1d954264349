// Starts the lab.

import { loadEngine } from './engine/engine.js';
import { startApp } from './pages/app.js';
import { followSystemTheme } from './pages/theme.js';

followSystemTheme();
const root = /** @type {HTMLElement} */ (document.getElementById('app'));

/** Drawn before these are in, the page would be laid out twice, first in the system's fonts. */
const loadFonts = () => Promise.allSettled([...document.fonts].map((font) => font.load()));

/** Reading this script, unpacking the core and unpacking the fonts would together be a long task. */
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

Promise.all([nextTask().then(loadEngine), nextTask().then(loadFonts)]).then(
  ([engine]) => startApp(root, engine),
  (error) => {
    root.role = 'alert';
    root.textContent = `Posterior Lab could not start. It needs a browser from 2023 or later, with WebAssembly switched on. (${error.message})`;
  },
);
