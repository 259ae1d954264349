// Seeded random clicks, drags, keys and navigation. `npm run soak` keeps it up for five minutes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { SMALL, models, randomLinks, seeded } from '../../scripts/random-links.js';
import { lessons } from '../../www/course/content.js';
import { go, link, onlyLeaderLeft, open, settled } from './lab.js';

const SEED = Number(process.env.SEED ?? 1);
const MOVES_A_ROUND = 12;
const TARGETS = 'button, summary, select, input, textarea, a[href^="#"], lab-plot, label';
const KEYS =
  'Tab Shift+Tab Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown PageDown PageUp Home End v Backspace'.split(
    ' ',
  );
const TEXTS = ['0', '1', '0,5', '-3', '1e9', '42', '', 'auto', '<b>x</b>', '1 2 3 0 1', '=1+1'];

const lab = await load();
const { random, pick } = seeded(SEED);
const experiments = lab.list();
const places = [
  ['', 'course', 'atlas', 'atlas/matrix', 'mysteries', 'mysteries/1-7', 'check', 'teach'],
  lessons.map(({ name }) => `course/${name}`),
  experiments.flatMap(({ presets }) => presets.map((preset) => preset.link)),
  models(experiments).flatMap((model) => randomLinks(model, 20, SMALL, SEED)),
  experiments.flatMap(({ name }) => [`${name}?view=present`, `${name}?view=embed`]),
];

/** A point on a random control, scrolled into view. Pointer events go wherever they land. */
const pointOn = (page, selector) =>
  page.evaluate(
    ([selector, which, across]) => {
      const scope = document.querySelector('dialog[open]') ?? document;
      const shown = [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const chosen = shown[Math.floor(which * shown.length)];
      chosen?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x = 0, y = 0, width = 0, height = 0 } = chosen?.getBoundingClientRect() ?? {};
      return [x + across * width, y + height / 2];
    },
    [selector, random(), 0.1 + 0.8 * random()],
  );

async function click(page, selector = TARGETS) {
  await page.mouse.click(...(await pointOn(page, selector)));
}

async function drag(page) {
  const [x, y] = await pointOn(page, pick(['input[type=range]', 'input[type=range]', 'lab-plot']));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 300 * (random() - 0.5), y + 60 * (random() - 0.5), { steps: 4 });
  if (random() < 0.1) await navigate(page);
  await page.mouse.up();
}

async function type(page) {
  await click(page, 'input[type=text], textarea');
  await page.keyboard.press('Control+a');
  await page.keyboard.type(pick(TEXTS));
  await page.keyboard.press(pick(['Enter', 'Tab']));
}

const press = (page) => page.keyboard.press(pick(KEYS));
const navigate = (page) => page.evaluate((to) => (location.hash = `#/${to}`), pick(pick(places)));
// Never so far back as the blank page before the lab.
const travel = (page) =>
  page.evaluate(
    (back) =>
      back ? self.navigation.currentEntry?.index !== 0 && history.back() : history.forward(),
    random() < 0.7,
  );
const MOVES = [click, click, click, click, drag, drag, drag, type, press, press, navigate, travel];

/** Says whether the page was one whose picture can be held against the module's report. */
async function isShownFresh(page) {
  const shown = await page.evaluate(() => ({
    markup: document.querySelector('main').outerHTML,
    summary: document.querySelector('main.playground .verdict .summary')?.innerText,
    histograms: [
      ...document.querySelectorAll(
        'main.playground [data-figure=histogram], main.playground [data-figure=projection]',
      ),
    ].map((figure) =>
      [...figure.querySelectorAll('rect.bar')].map((bar) => bar.dataset.count).join(),
    ),
    mended: document.querySelector('.results > .alert') !== null,
  }));
  const [flaw] =
    /.{0,80}(NaN|Infinity|\[object |engine stopped|[ ">]undefined[<"]).{0,80}/.exec(
      shown.markup.replace(/(R-hat|ESS) undefined/g, ''),
    ) ?? [];
  assert.equal(flaw, undefined, link(page));
  if (!shown.summary || shown.mended) return false;
  const report = lab.run(link(page));
  assert.equal(shown.summary, report.summary, link(page));
  const counted = report.quantities?.map(({ bins }) => bins.counts.join());
  for (const bars of shown.histograms) assert.ok(counted.includes(bars), link(page));
  return true;
}

/** What the page still holds when it is back at its start. */
async function held(page, session) {
  await page.keyboard.press('Escape');
  await go(page, 'ranks');
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { megabytes: usedSize / 1e6, nodes, listeners: jsEventListeners };
}

test(`random use leaves no error, no stale picture and no growing memory (seed ${SEED})`, async (t) => {
  const page = await open(t, '', { cores: 4, permissions: ['clipboard-write'] });
  page.setDefaultTimeout(120_000);
  // Playwright's hold on the file input would look like a leak.
  page.on('filechooser', (chooser) => chooser.element().dispose());
  // A page behind another tab draws one frame a second.
  page.context().on('page', (tab) => tab.close().then(() => page.bringToFront()));
  const session = await page.context().newCDPSession(page);
  let [rounds, compared] = [0, 0];
  async function half() {
    const [end, last] = process.env.SOAK
      ? [Date.now() + 150_000, Infinity]
      : [Infinity, rounds + 15];
    for (; rounds < last && Date.now() < end; rounds++) {
      await navigate(page);
      for (let move = 0; move < MOVES_A_ROUND; move++) await pick(MOVES)(page);
      await settled(page);
      compared += await isShownFresh(page);
    }
    return held(page, session);
  }
  // Every template is made once, on first use, so all are met before memory is measured.
  for (const place of [...places[0], ...experiments.map(({ name }) => name), places[1][2]])
    await go(page, place);
  const [before, after] = [await half(), await half()];
  t.diagnostic(JSON.stringify({ moves: rounds * (MOVES_A_ROUND + 1), compared, before, after }));
  assert.ok(compared >= 3, 'too few pictures were compared');
  assert.ok(after.megabytes < before.megabytes + 3 && after.nodes < before.nodes + 1500);
  assert.ok(after.listeners < before.listeners + 100);
  await onlyLeaderLeft(page);
});
