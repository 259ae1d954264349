import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PAGE, onDisk, open } from './lab.js';

const NEEDS = /needs Chrome or Edge 114, Firefox 125, Safari 17/;
const lab = readFileSync(new URL(PAGE), 'utf8');
const after = (script) => lab.replace('<body>', `<body><script>${script}</script>`);

test('a browser that cannot run the lab is told which ones can', async (t) => {
  const page = await open(t, 'atlas/none');
  const withoutPopover = after('delete HTMLElement.prototype.popover');
  const mainScript = withoutPopover.lastIndexOf('<script>');
  for (const html of [
    withoutPopover,
    // As in a browser that cannot even parse the main script.
    withoutPopover.slice(0, mainScript),
    after('delete window.WebAssembly'),
  ]) {
    await page.goto(onDisk(t, { 'lab.html': html }));
    assert.match(await page.getByRole('alert').innerText(), NEEDS);
    assert.equal(await page.locator('main').count(), 0);
  }
});
