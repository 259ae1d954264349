// Opens the built page as a user would: from file://, with the network off.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { after, before } from 'node:test';
import { launchChromium } from '../../scripts/setup/browsers.js';
import { untilCalm } from '../../scripts/until-calm.js';

export const PAGE = new URL('../../dist/index.html', import.meta.url).href;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** A page in a clean profile. The test fails on any request, and on console errors unless expected. */
export async function open(t, link, { expectErrors = false, url = PAGE, cores, ...options } = {}) {
  const context = await browser.newContext({
    offline: true,
    viewport: { width: 1280, height: 720 },
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on(
    'request',
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  context.on(
    'console',
    (message) => message.type() === 'error' && !expectErrors && faults.push(message.text()),
  );
  context.on('weberror', (error) => faults.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (cores)
    await context.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      cores,
    );
  const page = await context.newPage();
  await page.goto(`${url}#/${link}`);
  await settled(page);
  return page;
}

/** Waits until every panel shows the report for its present settings. */
export async function settled(page) {
  await page.waitForFunction(untilCalm, 4);
}

export async function go(page, link) {
  await page.evaluate((link) => (location.hash = `#/${link}`), link);
  await settled(page);
}

/** Waits for every worker but the leader to go, as idle helpers do after ten seconds. */
export async function onlyLeaderLeft(page) {
  const end = Date.now() + 60_000;
  while (page.workers().length > 1 && Date.now() < end) await page.waitForTimeout(100);
  assert.equal(page.workers().length, 1, 'a worker outlived its work');
}

/** The file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
}

/** Chooses files, and waits for what they bring up. */
export async function upload(page, ...files) {
  await page
    .locator('input[type=file]')
    .setInputFiles(files.map((file) => ({ mimeType: 'text/html', ...file })));
  await page.locator('#transfer button, .tally, .refusal:not(:empty)').first().waitFor();
  await page.getByText('Marking…').waitFor({ state: 'hidden' });
  await settled(page);
}

/** A file in a folder of its own, as a file:// address. */
export function onDisk(t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, Object.keys(files)[0])).href;
}

export const box = (page, label) => page.getByRole('textbox', { name: label, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const summary = (page) => page.locator('.verdict .summary').innerText();
export const link = (page) => new URL(page.url()).hash.slice(2);

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

export async function type(page, label, text) {
  await box(page, label).fill(text);
  await box(page, label).press('Enter');
  await settled(page);
}

/** Drags a slider's thumb with the mouse, to a part of its length. */
export async function drag(page, label, part, whileHeld = async () => {}) {
  const { x, y, width, height } = await page
    .getByRole('slider', { name: label, exact: true })
    .boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * part, y + height / 2, { steps: 8 });
  await settled(page);
  await whileHeld();
  await page.mouse.up();
  await settled(page);
}

/** Each bar of a histogram: its count, its height on screen and whether it is marked. */
export function bars(page, figure) {
  return page.locator(`[data-figure=${figure}] rect.bar`).evaluateAll((all) =>
    all.map((bar) => ({
      count: Number(bar.dataset.count),
      height: bar.height.baseVal.value,
      outside: bar.classList.contains('outside'),
    })),
  );
}

export const counts = async (page, figure) => (await bars(page, figure)).map((bar) => bar.count);
