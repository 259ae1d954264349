import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, link, open, press, settled, summary, type } from './lab.js';

const pressed = (page) => page.getByRole('button', { pressed: true }).allInnerTexts();

test('45 successes and then 100 trials give 45 of 100', async (t) => {
  const page = await open(t, 'known-answer');
  await type(page, 'Successes', '45');
  assert.match(
    await page.getByRole('alert').innerText(),
    /^Successes must be from 0 to Trials, which is 20, not 45\. The charts still use 8\./,
  );
  await type(page, 'Prior a', '3');
  assert.equal(await box(page, 'Successes').inputValue(), '45');
  await type(page, 'Trials', '100');
  assert.equal(link(page), 'known-answer?y=45&n=100&a=3');
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a refused choice stays chosen until it can be used', async (t) => {
  const page = await open(t, 'known-answer?y=0&a=1');
  const bug = page.getByRole('combobox', { name: 'Bug' });
  await bug.selectOption('no-jacobian');
  await settled(page);
  assert.equal(await bug.inputValue(), 'no-jacobian');
  await type(page, 'Successes', '3');
  assert.equal(link(page), 'known-answer?bug=no-jacobian&y=3&a=1');
});

test('a preset gives its own run, and a sampler pill changes only the sampler', async (t) => {
  const page = await open(t, 'ranks');
  await press(page, 'False alarm');
  await type(page, 'Width', '0.9');
  await press(page, 'Exact');
  assert.match(await summary(page), /^Nothing detected/);
  const known = await open(t, 'known-answer?bug=no-jacobian&y=3&n=12&a=1&b=1');
  assert.deepEqual(await pressed(known), ['Metropolis', 'No Jacobian']);
  await press(known, 'HMC');
  assert.equal(link(known), 'known-answer?sampler=hmc&bug=no-jacobian&y=3&n=12&a=1&b=1');
});
