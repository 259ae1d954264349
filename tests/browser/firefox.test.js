// Playwright cannot drive an ordinary Firefox, so this one test uses Puppeteer.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from 'puppeteer-core';
import { load } from '../../node/index.js';
import { ensureFirefox } from '../../scripts/setup/browsers.js';
import { untilCalm } from '../../scripts/until-calm.js';
import { lessons } from '../../www/course/content.js';

const PAGE = new URL('../../dist/index.html', import.meta.url).href;
const lab = await load();

test('Firefox gives the same report for the same link, and opens every section', async (t) => {
  const browser = await launch({ browser: 'firefox', executablePath: ensureFirefox() });
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
  await page.evaluateOnNewDocument(() => {
    self.Worker = class extends Worker {
      constructor(source) {
        super(source);
        this.addEventListener('message', ({ data }) => (self.report = data.report ?? self.report));
      }
    };
  });
  await page.goto(PAGE);
  await page.waitForSelector('lab-plot path');
  const settled = () => page.evaluate(untilCalm, 5);
  async function go(link) {
    await page.evaluate((link) => (location.hash = `#/${link}`), link);
    await settled();
  }
  async function assertShowsReportOf(link) {
    const expected = lab.run(link);
    assert.equal(await page.evaluate(() => JSON.stringify(self.report)), JSON.stringify(expected));
    assert.equal(await page.$eval('.verdict .summary', (p) => p.innerText), expected.summary);
    assert.ok(await page.$('lab-plot svg'), link);
  }

  const links = lab.list().map(({ presets }) => `${presets.at(-1).link}&seed=77`);
  for (const link of [...links, 'chain-ranks?thin=5&sims=40000', 'ranks']) {
    await go(link);
    await assertShowsReportOf(link);
  }

  const { x, y, width, height } = await (await page.$('input[type=range]')).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await settled();
  const dragged = await page.evaluate(() => location.href);
  assert.match(dragged, /width=0\./);
  await assertShowsReportOf(dragged);

  for (const link of [
    'course',
    `course/${lessons[2].name}`,
    'atlas',
    'mysteries',
    'check',
    'teach',
  ]) {
    await go(link);
    assert.ok(await page.$eval('main h1', (heading) => heading.innerText), link);
  }
  assert.deepEqual(faults, []);
});
