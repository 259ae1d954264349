import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { load } from '../../node/index.js';
import { exercises, lessons } from '../../www/course/content.js';
import { box, button, drag, go, open, settled, summary } from './lab.js';

const PAGES = [
  '',
  ...(await load()).list().map(({ name }) => name),
  'ranks?width=0.6&pin=ranks&oops=1',
  'joint?view=present',
  'known-answer?view=embed',
  'course',
  'course?class=A&work=bar-mean',
  'course/glossary',
  'course/people',
  ...lessons.map(({ name }) => `course/${name}`),
  'atlas',
  'atlas/u',
  'atlas/matrix',
  'course/checklist',
  'check',
  'check/ranks',
  'check/draws',
  'mysteries',
  'mysteries/3-1',
  'mysteries/3-2',
  'teach?class=A&work=bar-mean',
];

/** Every exercise tried, so that every panel, hint and explanation is on show; one case open and one closed. */
function fillIn(page) {
  const runs = '?runs=sum.100_concordance.100_sweep.100';
  const answers = exercises.map(({ id, exercise }) => [
    id,
    exercise.kind === 'goal' ? exercise.panel.link : (exercise.options[0]?.name ?? '0'),
  ]);
  return page.evaluate(
    (answers) => {
      for (const [id, text] of answers) {
        localStorage[`posterior-lab:1:answer:"":${id}`] = JSON.stringify({
          text,
          checked: text,
          hints: 1,
          revealed: true,
        });
      }
    },
    [...answers, ['3-1', runs], ['3-2', `${runs}&fault=none`]],
  );
}

async function violations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const found = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    tags,
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}

/** Runs in the page: captions that are cut off, and chart labels that collide or leave their card. */
function crowding() {
  return [...document.querySelectorAll('figure.card')].flatMap((figure) => {
    const card = figure.getBoundingClientRect();
    const faults = [...figure.querySelectorAll('figcaption, figcaption > span')]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => `cuts off “${part.innerText}”`);
    const labels = [...figure.querySelectorAll('svg text')].map((label) => [
      label.textContent,
      label.getBoundingClientRect(),
    ]);
    labels.forEach(([text, a], index) => {
      if (text && (a.left < card.left || a.right > card.right)) faults.push(`spills “${text}”`);
      for (const [other, b] of labels.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 2 && down > 4) faults.push(`draws “${text}” over “${other}”`);
      }
    });
    return faults.map((fault) => `${figure.dataset.figure} ${fault}`);
  });
}

for (const [colorScheme, width, height] of [
  ['light', 1366, 650],
  ['dark', 390, 844],
]) {
  test(`every page meets WCAG 2.2 AA and fits a ${width}×${height} touch screen, ${colorScheme}`, async (t) => {
    const page = await open(t, '', { colorScheme, viewport: { width, height }, hasTouch: true });
    await page.evaluate(axe.source);
    await fillIn(page);
    const faults = [];
    for (const link of PAGES) {
      await go(page, link);
      await page.evaluate(() =>
        document.querySelectorAll('details').forEach((each) => (each.open = true)),
      );
      faults.push(...(await violations(page)).map((fault) => `${link} ${fault}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${link} scrolls sideways`);
      faults.push(...(await page.evaluate(crowding)).map((fault) => `${link} ${fault}`));
    }
    await go(page, 'ranks');
    await button(page, 'Too wide').tap();
    await settled(page);
    assert.match(await summary(page), /too wide/);
    await page.getByRole('button', { name: 'table · save' }).first().tap();
    assert.deepEqual([...faults, ...(await violations(page))], []);
  });
}

test('on a phone, a slider stays in view beside the first of three charts', async (t) => {
  const page = await open(t, 'course/awkward-shapes', { viewport: { width: 390, height: 660 } });
  const panel = page.locator('.compact', { has: page.getByRole('slider') }).first();
  assert.equal(await panel.locator('[data-figure]').count(), 3);
  await panel.evaluate((element) => element.scrollIntoView());
  assert.ok((await panel.getByRole('slider').first().boundingBox()).y < 640);
});

test('the summary is announced when a drag ends, and not during it', async (t) => {
  const page = await open(t, 'ranks');
  const announced = () => page.locator('.verdict [role=status]').textContent();
  await drag(page, 'Width', 0.3, async () => assert.equal(await announced(), ''));
  assert.equal(await announced(), await summary(page));
});

test('sliders and exercises work by keyboard alone', async (t) => {
  const page = await open(t, 'ranks');
  async function tabTo(selector) {
    for (
      let presses = 0;
      !(await page.evaluate((selector) => document.activeElement.matches(selector), selector));
      presses++
    ) {
      assert.ok(presses < 60, `${selector} cannot be reached`);
      await page.keyboard.press('Tab');
    }
  }
  await tabTo('[type=range][aria-label=Width]');
  await page.keyboard.press('Home');
  await settled(page);
  assert.equal(await box(page, 'Width').inputValue(), '0.25');

  await go(page, 'course/reading-shapes');
  await tabTo('#narrow-shape input');
  await page.keyboard.press('ArrowDown');
  await tabTo('#narrow-shape .primary');
  await page.keyboard.press('Enter');
  await page.locator('.feedback.right').waitFor();
  await tabTo('#narrow-shape [type=range]');
});

test('nothing is animated when motion is reduced', async (t) => {
  for (const [reducedMotion, animation] of [
    ['reduce', 'none'],
    ['no-preference', 'fall'],
  ]) {
    const page = await open(t, 'ranks', { reducedMotion });
    await button(page, 'Build one rank').click();
    await button(page, 'Ten more').click();
    const named = await page.waitForFunction(() => {
      const brick = document.querySelector('.falling');
      return brick && getComputedStyle(brick).animationName;
    });
    assert.equal(await named.jsonValue(), animation);
  }
});
