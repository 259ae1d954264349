// Rewrites the generated parts of docs/: the settings reference and the screenshot.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from '../node/index.js';
import { settingsReference } from './settings-reference.js';
import { launchChromium } from './setup/browsers.js';
import { root } from './setup/shell.js';

writeFileSync(join(root, 'docs/settings.md'), settingsReference((await load()).list()));

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(
  `${pathToFileURL(join(root, 'dist/index.html'))}#/ranks?width=0.75&shift=0.15&sims=1000`,
);
await page.locator('lab-plot .bar').first().waitFor();
await page.screenshot({ path: join(root, 'docs/screenshot.png') });
await browser.close();
