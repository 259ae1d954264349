// What is on screen, or saved, belongs to the settings beside it; and moving about loses nothing.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { box, button, counts, drag, go, link, open, press, settled, summary } from './lab.js';

test('a chart cannot be saved while its run is partial', async (t) => {
  const page = await open(t, 'ranks');
  await page.evaluate(() => (location.hash = '#/neural?sims=20000&fineness=3'));
  await page.getByRole('button', { name: 'table · save: Network: decay' }).click();
  await page.getByText('This run has not finished').waitFor();
  assert.equal(await button(page, 'Save SVG').count(), 0);
});

test('an old verdict does not stand beside new settings', async (t) => {
  const page = await open(t, 'power?width=0.5');
  assert.match(await summary(page), /^Caught 100%/);
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await page.evaluate(() => (location.hash = '#/power?width=0.995'));
  await page.getByText('Running…').waitFor();
});

test('when a drag rests, the address, the captions and the side charts catch up', async (t) => {
  const page = await open(t, 'joint');
  await drag(page, 'Width', 0.1, async () => {
    await page.waitForURL(new RegExp(`width=${await box(page, 'Width').inputValue()}$`));
    const [theta1] = (await load()).run(link(page)).quantities;
    await page.locator('[data-figure=theta1] .status', { hasText: theta1.looks }).waitFor();
    await page
      .locator(`[data-figure=theta1] [data-count="${theta1.bins.counts[0]}"]`)
      .first()
      .waitFor();
    assert.deepEqual(await counts(page, 'theta1'), theta1.bins.counts);
  });
});

test('a pin shows in panels that have no histogram', async (t) => {
  const page = await open(t, 'ranks');
  for (const name of ['replication', 'residuals', 'information-bound']) {
    await go(page, name);
    assert.equal(await page.locator('lab-plot path.pinned').count(), 0);
    await press(page, 'Pin');
    assert.ok((await page.locator('lab-plot path.pinned').count()) > 0, name);
  }
});

test("going back to an example's link keeps the user's own data", async (t) => {
  const page = await open(t, 'check/ranks');
  await button(page, 'Save the report').waitFor();
  await box(page, 'Pasted text').fill('my_own,max_rank\n1,3\n2,3\n0,3');
  await press(page, 'Check the text');
  await go(page, 'atlas');
  await page.goBack();
  await settled(page);
  assert.match(await page.locator('main').innerText(), /my_own/);
});

test('Teach keeps its choices under its own link, and drops a key for other names', async (t) => {
  const page = await open(t, 'teach?v=1&class=A1&work=mystery-1-1');
  const names = box(page, "Students' names, one a line");
  await page.getByRole('link', { name: 'Teach', exact: true }).click();
  await settled(page);
  assert.match(link(page), /class=A1&work=mystery-1-1/);
  await names.fill('student 1');
  await press(page, 'Make the key');
  await button(page, 'Save the key as CSV').waitFor();
  await names.fill('student 2');
  await button(page, 'Save the key as CSV').waitFor({ state: 'detached' });
});

test('a faulty link leaves the address with its message', async (t) => {
  const page = await open(t, 'ranks?width=99');
  assert.equal(link(page), 'ranks?width=99');
  await press(page, 'Reset');
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(link(page), 'ranks');
});

test("a drag does not hold one model's axes for another's chart", async (t) => {
  const page = await open(t, 'shapes?model=bounded');
  await page.evaluate(() => {
    const slider = document.querySelector('input[type=range]');
    addEventListener('hashchange', () => slider.dispatchEvent(new Event('input')));
    location.hash = '#/shapes?model=circular';
  });
  await page.getByText('drag the cut').waitFor();
  await page.locator('[data-figure=posterior] .steering').waitFor();
  assert.doesNotMatch(await page.innerHTML('main'), /NaN|Infinity/);
});
