import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, link, open, press, settled, type } from './lab.js';

async function key(page, name) {
  await page.keyboard.press(name);
  await settled(page);
}

test("neither a clicker nor the demonstration loses the teacher's set-up", async (t) => {
  const own = 'joint?fit-rho=0.3&view=present&charts=theta1,sweep';
  const page = await open(t, own);
  await page.getByRole('slider', { name: 'Width' }).focus();
  await key(page, 'PageDown');
  assert.equal(link(page), own);
  await press(page, 'Demonstration');
  await key(page, 'PageDown');
  assert.match(link(page), /slide=2/);
  await key(page, 'PageUp');
  await key(page, 'PageUp');
  assert.equal(link(page), own);
  await press(page, 'Demonstration');
  await press(page, 'Leave');
  assert.equal(link(page), 'joint?fit-rho=0.3');
});

test('V and Escape work from inside a box', async (t) => {
  const page = await open(t, 'ranks?view=present');
  await type(page, 'Width', '0.5');
  await key(page, 'v');
  assert.equal(await box(page, 'Width').inputValue(), '0.5');
  assert.equal(await page.locator('.verdict').isVisible(), false);
  await key(page, 'Escape');
  assert.equal(link(page), 'ranks?width=0.5');
  assert.ok(await page.locator('main').evaluate((main) => main === document.activeElement));
});

test('choosing the chart that is beside it swaps the two', async (t) => {
  const page = await open(t, 'ranks?view=present');
  await page.getByRole('combobox', { name: 'Chart 1' }).selectOption('histogram');
  await settled(page);
  const lists = page.getByRole('combobox', { name: 'Chart' });
  assert.deepEqual(await lists.evaluateAll((all) => all.map(({ value }) => value)), [
    'histogram',
    'simulation',
  ]);
});
