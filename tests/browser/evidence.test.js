import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press } from './lab.js';

test("a mystery's density histogram says what its ranks count", async (t) => {
  const page = await open(t, 'mysteries/5-12');
  await page.getByLabel('Check').selectOption('density');
  await press(page, 'Run');
  const histogram = page.locator('.exhibit [data-figure=histogram] svg[role=img]');
  await histogram.waitFor();
  assert.match(await histogram.textContent(), /draws denser than the truth/);
});
