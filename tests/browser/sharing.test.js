import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE, box, go, link, onDisk, open, press, settled, summary, type } from './lab.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

test('a link copied from a file says what it cannot do, and opens when it is pasted', async (t) => {
  const page = await open(t, 'ranks?width=0.6', CLIPBOARD);
  await press(page, 'Copy link');
  assert.match(
    await page.getByText(/^Copied/).innerText(),
    /is a file, so the link will not open with a click/,
  );
  await go(page, 'joint');
  await box(page, 'Width').press('ControlOrMeta+v');
  assert.equal(link(page), 'joint');
  await go(page, 'atlas');
  await page.keyboard.press('ControlOrMeta+v');
  await page.waitForURL(/ranks/);
  await settled(page);
  assert.match(await summary(page), /too narrow/);
});

test("changes in an embed leave the host page's history alone", async (t) => {
  const page = await open(t, 'atlas/none');
  const site = `<iframe src="${PAGE}#/ranks?view=embed" width="900" height="520"></iframe>`;
  await page.goto(onDisk(t, { 'site.html': site }));
  const frame = page.frames()[1];
  await settled(frame);
  const steps = () => page.evaluate(() => history.length);
  const before = await steps();
  await type(frame, 'Width', '2');
  await type(frame, 'Shift', '1');
  assert.equal(link(frame), 'ranks?width=2&shift=1&view=embed');
  assert.equal(await steps(), before);
});
