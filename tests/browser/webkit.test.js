// Many students have only Safari. Playwright cannot drive an ordinary WebKit, so this uses WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { load } from '../../node/index.js';
import { ensureWebKit } from '../../scripts/setup/browsers.js';
import { untilCalm } from '../../scripts/until-calm.js';

const PAGE = new URL('../../dist/index.html', import.meta.url).href;
const PATIENCE_MILLISECONDS = 60_000;
const [lab, programs] = [await load(), ensureWebKit()];

async function launch(t, folder) {
  const screen = spawn(programs.screen, ['-displayfd', '1', '-screen', '0', '1400x900x24']);
  const [display] = await once(screen.stdout, 'data');
  const port = await findFreePort('127.0.0.1');
  const driver = spawn(programs.driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${parseInt(display)}`, HOME: folder },
    stdio: 'ignore',
  });
  const server = `http://127.0.0.1:${port}`;
  const starting = waitForServer(server, PATIENCE_MILLISECONDS).then(() =>
    new Builder().usingServer(server).withCapabilities({ browserName: 'MiniBrowser' }).build(),
  );
  t.after(async () => {
    await starting.then((browser) => browser.quit()).catch(() => {});
    [driver, screen].forEach((each) => each.kill());
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const browser = await starting;
  await browser
    .manage()
    .setTimeouts({ implicit: PATIENCE_MILLISECONDS, script: PATIENCE_MILLISECONDS });
  await browser.manage().window().setRect({ width: 1280, height: 800 });
  return browser;
}

const skip = !programs && 'WebKit is driven on Linux only';

test('in WebKit, a student drags, answers, hands in and checks a file', { skip }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
  const browser = await launch(t, folder);
  const find = (selector) => browser.findElement(By.css(selector));
  const press = (label) =>
    browser.findElement(By.xpath(`//button[normalize-space()="${label}"]`)).click();
  const settled = () => browser.executeScript(untilCalm, 5);
  const shows = (selector, text) =>
    browser.wait(until.elementTextContains(find(selector), text), PATIENCE_MILLISECONDS);
  async function go(link) {
    await browser.executeScript((link) => (location.hash = `#/${link}`), link);
    await settled();
  }
  async function choose(name, text) {
    writeFileSync(join(folder, name), text);
    await find('input[type=file]').sendKeys(join(folder, name));
  }

  await browser.get(`${PAGE}#/ranks`);
  await settled();
  const slider = await find('input[type=range]');
  await browser
    .actions()
    .move({ origin: slider })
    .press()
    .move({ origin: slider, x: -60 })
    .release()
    .perform();
  await settled();
  const dragged = await browser.getCurrentUrl();
  assert.match(dragged, /width=0\./);
  assert.equal(await find('.verdict .summary').getText(), lab.run(dragged).summary);

  await go('course?v=1&class=A&work=bar-mean');
  await find('#name').sendKeys('Student O’Neil', Key.ENTER);
  await find('.class-work');
  await go('course/uniform-ranks/bar-mean');
  await find('#bar-mean input').sendKeys('50', Key.ENTER);
  await find('#bar-mean .feedback.right');
  await browser.navigate().refresh();
  await find('#bar-mean .feedback.right');
  await shows('.who', 'Student O’Neil');

  // The browser would ask where to put a download, which a driver cannot answer.
  await browser.executeScript(() => {
    self.downloaded = new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob.text()), '');
      HTMLAnchorElement.prototype.click = () => {};
    });
  });
  await go('course');
  await press('Save my answers as a file');
  const handIn = await browser.executeScript(() => self.downloaded);
  await go('teach');
  await choose('answers.html', handIn);
  await shows('.marks', '1 of 1');

  const ranks = `rank,max_rank\n${Array.from({ length: 400 }, (_, row) => `${row % 50},99`).join('\n')}`;
  await go('check');
  await choose('ranks.csv', ranks);
  const { summary } = await lab.check([{ name: 'ranks.csv', blob: new Blob([ranks]) }]);
  await browser.wait(
    async () => (await find('main').getText()).includes(summary),
    PATIENCE_MILLISECONDS,
  );
});
