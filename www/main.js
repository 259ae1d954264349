// Starts the lab.

import { loadEngine } from './engine/engine.js';
import { startApp } from './pages/app.js';
import { followSystemTheme } from './pages/theme.js';

followSystemTheme();
const root = /** @type {HTMLElement} */ (document.getElementById('app'));

/** Drawn before these are in, the page would be laid out twice, first in the system's fonts. */
async function loadFonts() {
  // Unpacking them takes as long as reading this script, so it is a task of its own.
  await new Promise((resolve) => setTimeout(resolve));
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
}

Promise.all([loadEngine(), loadFonts()]).then(
  ([engine]) => startApp(root, engine),
  (error) => {
    root.role = 'alert';
    root.textContent = `Posterior Lab could not start. It needs a browser from 2023 or later, with WebAssembly switched on. (${error.message})`;
  },
);
