import assert from 'node:assert/strict';
import { test } from 'node:test';
import { go, open, settled } from './lab.js';

const top = (page) => page.evaluate(() => Math.round(scrollY));

test('Back, Forward and a reload return to the place on a page, and a link starts at the top', async (t) => {
  const page = await open(t, 'course/uniform-ranks');
  const onward = page.getByRole('link', { name: /^Next:/ });
  await onward.scrollIntoViewIfNeeded();
  await settled(page);
  const place = await top(page);
  assert.ok(place > 1000);
  await onward.click();
  await settled(page);
  assert.equal(await top(page), 0);
  await page.evaluate(() => scrollTo(0, 300));
  await page.goBack();
  await settled(page);
  assert.equal(await top(page), place);
  assert.ok(await onward.evaluate((link) => link === document.activeElement));
  await page.goForward();
  await settled(page);
  assert.equal(await top(page), 300);
  await page.reload();
  await settled(page);
  assert.equal(await top(page), 300);
  await go(page, 'course/uniform-ranks');
  assert.equal(await top(page), 0);
});

test('Back waits for a page that grows as its results come', async (t) => {
  const page = await open(t, 'joint', { viewport: { width: 390, height: 664 } });
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const place = await top(page);
  await go(page, 'course');
  await page.goBack();
  await settled(page);
  assert.equal(await top(page), place);
});

test('the matrix carries on from where it was left', async (t) => {
  const page = await open(t, 'atlas/none');
  const seedsDone = () => page.getByRole('progressbar').evaluate(({ value }) => value);
  await page.evaluate(() => (location.hash = '#/atlas/matrix'));
  await page.waitForFunction(() => document.querySelector('progress')?.value >= 3);
  await go(page, 'course');
  // Measuring stops here, so whatever is shown next was kept.
  await page.workers()[0].evaluate(() => void (self.onmessage = null));
  await page.goBack();
  assert.ok((await seedsDone()) >= 3);
});

test("Back finds a lesson's sliders where they were left", async (t) => {
  const page = await open(t, 'course/uniform-ranks');
  const setting = page.locator('main > .compact input[type=text]').first();
  await setting.fill('7');
  await setting.press('Enter');
  await go(page, 'atlas');
  await page.goBack();
  await settled(page);
  assert.equal(await setting.inputValue(), '7');
});
