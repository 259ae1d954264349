import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  bars,
  box,
  button,
  counts,
  drag,
  link,
  open,
  press,
  settled,
  summary,
  type,
} from './lab.js';

const heights = async (page) => (await bars(page, 'histogram')).map((bar) => bar.height);

test('opens on the flat ranks of an exact posterior', async (t) => {
  const page = await open(t, '');
  assert.match(await summary(page), /^Nothing detected/);
  const drawn = await heights(page);
  assert.equal(drawn.length, 20);
  assert.ok(Math.max(...drawn) < 1.4 * Math.min(...drawn));
  assert.equal(await page.locator('figure svg[role=img]').count(), 4);
});

test('width draws a U or a hump, and shift a slope', async (t) => {
  const page = await open(t, 'ranks');
  await drag(page, 'Width', 0.3);
  let drawn = await heights(page);
  assert.ok(Math.min(drawn[0], drawn[19]) > 3 * drawn[10]);
  assert.match(await summary(page), /too narrow/);

  await drag(page, 'Width', 0.7);
  drawn = await heights(page);
  assert.ok(3 * Math.max(drawn[0], drawn[19]) < drawn[10]);

  await type(page, 'Width', '1');
  await drag(page, 'Shift', 0.65);
  drawn = await heights(page);
  assert.ok(drawn[0] > 2 * drawn[10] && drawn[10] > 2 * drawn[19]);
  assert.match(await summary(page), /too high/);
});

test('the axis holds still during a drag, and fits the bars after it', async (t) => {
  const page = await open(t, 'ranks');
  const perCount = async () =>
    (await bars(page, 'histogram')).map((bar) => bar.height / bar.count)[5];
  const before = await perCount();
  await drag(page, 'Width', 0.05, async () =>
    assert.ok(Math.abs((await perCount()) - before) < 1e-4),
  );
  assert.ok((await perCount()) < 0.7 * before);
});

test('presets, pin, new seed and reset', async (t) => {
  const page = await open(t, 'ranks');
  await press(page, 'Too narrow');
  assert.equal(await box(page, 'Width').inputValue(), '0.6');
  await press(page, 'Pin');
  const outline = page.locator('[data-figure=histogram] svg svg .pinned');
  const pinned = await outline.getAttribute('d');
  await press(page, 'Too wide');
  assert.equal(await outline.getAttribute('d'), pinned);

  const before = await counts(page, 'histogram');
  await press(page, 'New seed');
  assert.match(link(page), /seed=\d+/);
  assert.notDeepEqual(await counts(page, 'histogram'), before);

  await press(page, 'Reset');
  assert.equal(link(page), 'ranks');
  assert.equal(await outline.count(), 0);
});

test('the beta-binomial model brings its own settings', async (t) => {
  const page = await open(t, 'ranks?sigma=2&width=0.5');
  await page.getByRole('combobox', { name: 'Model' }).selectOption('beta-binomial');
  await settled(page);
  await page.getByText('Model and checks').click();
  assert.equal(await box(page, 'Trials').inputValue(), '20');
  assert.match(await summary(page), /too narrow/);
});

test('builds one rank step by step, then more, then all', async (t) => {
  const page = await open(t, 'ranks');
  const all = await counts(page, 'histogram');
  const bricks = page.locator('[data-figure=histogram] rect.bar');
  await button(page, 'Build one rank').click();
  await page.getByText('Draw a truth').waitFor();
  assert.equal(await bricks.count(), 0);
  assert.equal(await page.locator('.rug').count(), 0);
  await page.getByText('Ranks so far: 1', { exact: true }).waitFor();
  const rank = /truth: (\d+)/.exec(await page.getByText('Count the draws').innerText())[1];
  assert.equal(
    await page.locator('[data-figure=histogram] text.note').textContent(),
    `rank ${rank}`,
  );
  assert.equal(
    (await page.locator('.rug.counted').getAttribute('d')).split('M').length - 1,
    Number(rank),
  );

  await button(page, 'One more').click();
  await page.getByText('Ranks so far: 2', { exact: true }).waitFor();
  await button(page, 'Ten more').click();
  await page.getByText('Ranks so far: 12', { exact: true }).waitFor();
  assert.equal(await bricks.count(), 12);
  await press(page, 'All');
  assert.deepEqual(await counts(page, 'histogram'), all);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`the first screen at ${viewport.width} pixels has a picture, a slider and lesson 1`, async (t) => {
    const page = await open(t, '', { viewport });
    const start = page.getByRole('link', { name: 'Start lesson 1' });
    const chart = page.locator('[data-figure=histogram]');
    for (const part of [start, chart, page.getByRole('slider', { name: 'Width' })]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= viewport.height);
    }
    await drag(page, 'Width', 0.3);
    await start.click();
    await page.getByText('Lesson 1 ·').waitFor();
    await page.goBack();
    await chart.waitFor();
    assert.equal(await start.count(), 0, 'a link to an experiment needs no welcome');
  });
}
