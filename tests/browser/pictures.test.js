import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, go, open, saved, settled } from './lab.js';

const arrowheads = (page, figure) => page.locator(`[data-figure=${figure}] .off-scale`).count();

/** The words of a chart's saved SVG. */
async function savedWords(page, figure) {
  await page.locator(`[data-figure=${figure}]`).getByRole('button').click();
  const text = (await saved(page, 'Save SVG')).buffer.toString();
  await button(page, 'Close').click();
  return [...text.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words);
}

test('a point that a drag takes off the scale is an arrowhead with its value', async (t) => {
  const page = await open(t, 'ranks');
  assert.equal(await arrowheads(page, 'coverage'), 0);
  await page.getByRole('slider', { name: 'Width' }).hover();
  await page.mouse.down();
  await page.mouse.move(0, 0, { steps: 4 });
  await settled(page);
  const chart = page.locator('[data-figure=coverage]');
  // During a drag, a side chart waits its turn to be drawn.
  await chart
    .locator('text.tested', { hasText: /^[12]\d%$/ })
    .nth(1)
    .waitFor();
  assert.equal(await arrowheads(page, 'coverage'), 2);
  assert.equal(await chart.locator('.dot').count(), 2);
  assert.equal(await chart.locator('text.tested', { hasText: /^[12]\d%$/ }).count(), 2);
  await page.mouse.up();
  await settled(page);
  assert.equal(await arrowheads(page, 'coverage'), 0);
});

test('points beyond a fixed scale are marked, and do not vanish', async (t) => {
  const page = await open(t, 'atlas/none');
  for (const [link, figure] of [
    ['ranks?shift=9&sims=100', 'simulation'],
    ['joint?shift=9&sims=100', 'contours'],
    ['coverage?shift=9&sims=100', 'intervals'],
    ['known-answer?pin=known-answer%3Fbug%3Dswapped-counts', 'errors'],
  ]) {
    await go(page, link);
    await page.locator(`[data-figure=${figure}] .off-scale`).first().waitFor({ timeout: 5000 });
    assert.ok((await arrowheads(page, figure)) > 0, link);
  }
});

test('a saved picture says whether it was flagged, and not how to drag it', async (t) => {
  const page = await open(t, 'joint?fit-rho=0&sims=1000');
  assert.ok((await savedWords(page, 'projection')).some((words) => /^flagged: \w/.test(words)));
  assert.ok((await savedWords(page, 'theta1')).includes('nothing detected'));
  assert.doesNotMatch((await savedWords(page, 'contours')).join(), /drag/);
  await go(page, 'prior-recovery?wrong=1');
  assert.ok((await savedWords(page, 'angles')).includes('flagged'));
});
