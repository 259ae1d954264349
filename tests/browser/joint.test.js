import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bars, box, drag, open, press, settled, summary } from './lab.js';

async function endsOverMiddle(page, figure) {
  const drawn = (await bars(page, figure)).map((bar) => bar.height);
  return (drawn[0] + drawn[19]) / (drawn[9] + drawn[10]);
}

test('a wrong correlation breaks the projection and leaves both coordinates flat', async (t) => {
  const page = await open(t, 'joint');
  assert.match(await summary(page), /^Nothing detected/);
  await drag(page, 'Correlation', 0.45);
  for (const figure of ['theta1', 'theta2'])
    assert.ok(Math.abs((await endsOverMiddle(page, figure)) - 1) < 0.3);
  assert.ok((await endsOverMiddle(page, 'projection')) > 2);
  await press(page, 'Difference');
  assert.ok((await endsOverMiddle(page, 'projection')) < 0.1);
  assert.match(await summary(page), /difference looks too wide/);
});

test('width and shift reach the coordinates too', async (t) => {
  const page = await open(t, 'joint');
  await drag(page, 'Width', 0.3);
  assert.ok((await endsOverMiddle(page, 'theta2')) > 3);
  await drag(page, 'Shift', 0.3);
  const drawn = await bars(page, 'theta1');
  assert.ok(drawn[19].height > 3 * drawn[0].height);
});

test('the direction turns by pointer and by keyboard', async (t) => {
  const page = await open(t, 'joint?fit-rho=0');
  const { x, y, width, height } = await page
    .locator('[data-figure=contours] .target')
    .boundingBox();
  await page.locator('.arrow').hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 60, y + height / 2 - 60, { steps: 5 });
  await page.mouse.up();
  await settled(page);
  assert.equal(await box(page, 'Direction').inputValue(), '135');
  assert.ok((await endsOverMiddle(page, 'projection')) < 0.1);

  const handle = page.getByRole('slider', { name: 'Projection direction' });
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'ArrowRight']) await handle.press(key);
  await settled(page);
  assert.equal(await box(page, 'Direction').inputValue(), '91');
});

test('a further quantity takes the place of the projection among the main charts', async (t) => {
  const page = await open(t, 'joint?quantity=density&view=embed');
  assert.equal(await page.locator('figure.leads').getAttribute('data-figure'), 'further');
});
