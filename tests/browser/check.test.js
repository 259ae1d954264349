import assert from 'node:assert/strict';
import { test } from 'node:test';
import { box, button, go, onlyLeaderLeft, open, press, saved, settled, summary } from './lab.js';

const RANKS = Array.from({ length: 200 }, (_, index) => index % 50).join('\n');

async function drop(page, name, text) {
  const file = { name, mimeType: 'text/csv', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

async function correct(page, label, text) {
  await box(page, label).fill(text);
  await box(page, label).blur();
  await settled(page);
}

test('pasted ranks wait for L, and are judged by it', async (t) => {
  const page = await open(t, 'check');
  await box(page, 'Pasted text').fill(RANKS);
  await press(page, 'Check the text');
  assert.match(await page.getByRole('alert').innerText(), /How many draws/);
  await correct(page, 'Draws per fit, L', '99');
  assert.match(await summary(page), /too high/);
  await correct(page, 'Draws per fit, L', '49');
  assert.match(await summary(page), /^Nothing detected/);
});

test('the examples show what their lesson says', async (t) => {
  const page = await open(t, 'check');
  await press(page, 'Ranks');
  await page.getByRole('link', { name: /in the playground/ }).waitFor();
  assert.match(await summary(page), /projection looks too narrow/);
  await press(page, 'Fits');
  await page.locator('.verdict', { hasText: 'autocorrelated' }).waitFor();
  await press(page, 'Draws of one fit');
  await page.locator('.verdict', { hasText: 'R-hat' }).waitFor();
  await correct(page, 'Its exact posterior, if known', 'beta(3, 9)');
  assert.match(await summary(page), /^The mean is off/);
  const words = await page.locator('[data-figure=density] svg text').allTextContents();
  assert.ok(words.includes('theta') && !words.includes('θ'));
});

test('an example that comes late does not replace what the user gave meanwhile', async (t) => {
  const page = await open(t, 'check');
  await box(page, 'Pasted text').fill(RANKS);
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll('button')];
    for (const name of ['Fits', 'Check the text'])
      buttons.find((each) => each.innerText === name).click();
  });
  // The leader serves in order, so the example has come once this has run.
  await go(page, 'information-bound');
  await go(page, 'check');
  assert.match(await page.getByRole('alert').innerText(), /How many draws/);
});

test('names stay text in the page, the saved report and the CSV', async (t) => {
  const page = await open(t, 'check');
  const name = '=<img src=x onerror=alert(1)>';
  const rows = Array.from({ length: 80 }, (_, index) => `${index % 2},${(index * 37) % 11}.5`);
  await drop(page, 'mine.csv', [`chain,${name}`, ...rows].join('\n'));
  await page.getByRole('heading', { name, exact: true }).waitFor();
  assert.equal(await page.locator('img').count(), 0);
  const report = String((await saved(page, 'Save the report')).buffer);
  assert.ok(report.includes('&lt;img') && report.includes('<svg') && !report.includes('<img'));
  const csv = String((await saved(page, /^Save as CSV/)).buffer);
  assert.ok(csv.includes(`'${name}`));
});

test('a long check can be cancelled, and the next one works', async (t) => {
  const page = await open(t, 'check');
  await drop(page, 'long.csv', `a,b,c\n${'0.1,0.7,0.3\n0.5,0.2,0.9\n'.repeat(1e6)}`);
  await button(page, 'Cancel').click();
  assert.match(await page.getByRole('alert').innerText(), /Cancelled/);
  await press(page, 'Ranks');
  assert.match(await summary(page), /too narrow/);
});

test('leaving frees the worker, and loses neither the report nor the files', async (t) => {
  const page = await open(t, 'check', { cores: 1 });
  await drop(page, 'ranks.csv', RANKS);
  await correct(page, 'Draws per fit, L', '99');
  await go(page, 'information-bound');
  await onlyLeaderLeft(page);
  await go(page, 'check');
  assert.match(await summary(page), /too high/);
  await correct(page, 'Draws per fit, L', '49');
  assert.match(await summary(page), /^Nothing detected/);
});

test('a check that is left running ends, and then frees its worker', async (t) => {
  const page = await open(t, 'check', { cores: 1 });
  await drop(page, 'long.csv', `a,b,c\n${'0.1,0.7,0.3\n0.5,0.2,0.9\n'.repeat(4e5)}`);
  await button(page, 'Cancel').waitFor();
  await go(page, 'information-bound');
  await onlyLeaderLeft(page);
  await go(page, 'check');
  assert.equal(await button(page, 'Save the report').count(), 1);
});

test('a format that is not read is answered with the line that converts it', async (t) => {
  const page = await open(t, 'check');
  await drop(page, 'fit.rds', 'X');
  assert.match(await page.getByRole('alert').innerText(), /readRDS/);
});

test('the file button opens the chooser, by mouse and by keyboard', async (t) => {
  const page = await open(t, 'check');
  // Chromium takes a moment to start reporting choosers, and stops when nobody listens.
  page.on('filechooser', () => {});
  await settled(page);
  await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose files').click()]);
  await box(page, 'Pasted text').press('Shift+Tab');
  const outline = await page
    .locator('.drop')
    .evaluate((drop) => getComputedStyle(drop).outlineStyle);
  assert.equal(outline, 'solid');
  await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Space')]);
});
