import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { atlas, demonstration } from '../../www/course/content.js';
import {
  PAGE,
  box,
  button,
  counts,
  go,
  link,
  onDisk,
  open,
  press,
  saved,
  settled,
  summary,
  type,
} from './lab.js';

const EXPERIMENTS = (await load()).list().map(({ name }) => name);

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]) {
  test(`present mode and every step of the demonstration fill ${viewport.width}×${viewport.height}`, async (t) => {
    const page = await open(t, 'ranks', { viewport });
    for (const name of EXPERIMENTS.toReversed()) {
      await go(page, name);
      await press(page, 'Present');
      assert.deepEqual(await overflow(page), [0, 0], name);
    }
    await page.getByRole('slider').first().focus();
    for (const slide of demonstration) {
      await page.keyboard.press('PageDown');
      await settled(page);
      assert.equal(await page.locator('h1').innerText(), slide.ask ?? slide.say);
      assert.equal(await page.locator('.verdict').isVisible(), !(slide.ask ?? slide.quiet));
      assert.deepEqual(
        [...(await overflow(page)), await page.getByRole('alert').count()],
        [0, 0, 0],
        slide.link,
      );
    }
    await page.keyboard.press('PageUp');
    await settled(page);
    await page.keyboard.press('v');
    await page.locator('.verdict').waitFor();
    await page.keyboard.press('PageUp');
    await press(page, 'Switch to dark');
    assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark');
    await press(page, 'Leave');
    assert.equal(link(page), 'joint?fit-rho=0');
  });
}

test('the snippet embeds the saved lab in a sandboxed frame', async (t) => {
  const page = await open(t, 'ranks?width=0.6');
  await press(page, 'Embed');
  const snippet = await box(page, 'Course site or HTML slides').inputValue();
  const copy = await saved(page, 'Save posterior-lab.html');
  assert.ok(Math.abs(copy.buffer.length - readFileSync(new URL(PAGE)).length) < 200);
  await page.goto(onDisk(t, { 'site.html': snippet, [copy.name]: copy.buffer }));
  const frame = page.frames()[1];
  await settled(frame);
  assert.match(await summary(frame), /too narrow/);
  await type(frame, 'Width', '2');
  assert.match(await summary(frame), /too wide/);
  assert.equal(await frame.locator('header').count(), 0);
});

test('every chart has a table and saves as SVG, with its settings in the caption', async (t) => {
  const page = await open(t, '');
  for (const name of EXPERIMENTS) {
    await go(page, `${name}?seed=7`);
    for (const figure of await page.locator('figure').all()) {
      await figure.getByRole('button', { name: 'table · save' }).click();
      assert.ok((await page.locator('dialog tbody tr').count()) > 0);
      if ((await figure.locator('lab-plot').count()) > 0) {
        // The font's data are random letters, which may spell anything.
        const text = (await saved(page, 'Save SVG')).buffer
          .toString()
          .replace(/base64,[\w+/=]+/, '');
        assert.ok(
          text.includes(`${name}?v=1`) && text.includes('seed=7') && !/var\(|NaN/.test(text),
        );
        assert.equal(
          await page.evaluate(
            (text) =>
              new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror'),
            text,
          ),
          null,
        );
      }
      await button(page, 'Close').click();
    }
  }
});

test('a histogram saves as PNG, and its ranks as CSV', async (t) => {
  const page = await open(t, 'ranks?sims=300');
  const drawn = await counts(page, 'histogram');
  await page.getByRole('button', { name: 'table · save: Ranks from' }).click();
  assert.equal((await saved(page, 'Save PNG')).buffer.subarray(1, 4).toString(), 'PNG');
  const rows = (await saved(page, 'Save every rank as CSV')).buffer
    .toString()
    .trim()
    .split('\n')
    .slice(1);
  assert.equal(rows.length, 300);
  assert.equal(rows.filter((row) => Number(row.split(',')[2]) < 5).length, drawn[0]);
});

test('the atlas shows its shapes on one screen, and each opens live', async (t) => {
  const page = await open(t, 'atlas');
  assert.equal(await page.locator('.shapes svg').count(), atlas.length);
  assert.deepEqual(await overflow(page), [0, 0]);
  await page.getByRole('link', { name: 'Looks too narrow' }).click();
  await settled(page);
  const drawn = await counts(page, 'histogram');
  assert.match(await page.locator('.causes li').first().innerText(), /autocorrelated/);
  await page.getByRole('link', { name: 'Open this picture live' }).click();
  await settled(page);
  assert.deepEqual(await counts(page, 'histogram'), drawn);
});

test('the matrix fills in, shows that no check is enough, and opens a pair live', async (t) => {
  const page = await open(t, 'atlas/matrix');
  const cells = await page
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].slice(1).map((cell) => cell.innerText.trim())),
    );
  assert.ok(cells.flat().every((cell) => /^(\d+%|n\/a)$/.test(cell)));
  assert.ok(cells[0].every((cell) => !(parseInt(cell) > 15)));
  for (const column of cells[0].keys()) {
    const rates = cells.slice(1).map((row) => parseInt(row[column]));
    assert.ok(
      rates.some((rate) => rate >= 80) && rates.some((rate) => !(rate > 15)),
      `column ${column}`,
    );
  }
  await page.getByRole('link', { name: 'Tight prior, Likelihood off' }).click();
  await settled(page);
  assert.match(await summary(page), /Look at the prior/);
});

test('the checklist prints on one page, and each line opens a panel', async (t) => {
  const page = await open(t, 'course/checklist');
  assert.equal(await page.locator('.checklist li a[href^="#/"]').count(), 10);
  assert.equal(
    (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length,
    1,
  );
});

test('a source can be dragged, and a bad patch is one click away', async (t) => {
  const page = await open(t, 'neural?sims=30');
  await page.locator('[data-figure=posteriors] .target').click({ position: { x: 1, y: 1 } });
  await settled(page);
  assert.match(link(page), /frequency=15\d&decay=(9\.\d+|10)/);
  await go(page, 'residuals?neighbour=380');
  await page.locator('.choices button').nth(1).click();
  await settled(page);
  assert.match(await page.locator('[data-figure=images] .title').innerText(), /^Patch (8|108)$/);
});

test('leaving a presentation returns to the page that started it', async (t) => {
  const page = await open(t, 'teach?v=1&class=A&work=bar-mean');
  await page.getByRole('link', { name: /minute demonstration/ }).click();
  await press(page, 'Next');
  await press(page, 'Leave');
  assert.equal(link(page), 'teach?v=1&class=A&work=bar-mean');
  await go(page, 'joint');
  await press(page, 'Present');
  await press(page, 'Leave');
  assert.equal(link(page), 'joint');
});

test("the teacher's page keeps its work and names during a visit, and stores no name", async (t) => {
  const page = await open(t, 'teach?v=1&class=A&work=bar-mean');
  const names = box(page, "Students' names, one a line");
  await names.fill('Ada\nEmmy');
  await go(page, 'course');
  await page.getByRole('link', { name: 'Teach', exact: true }).click();
  await box(page, 'Class link').waitFor();
  assert.equal(link(page), 'teach?v=1&class=A&work=bar-mean');
  assert.equal(await names.inputValue(), 'Ada\nEmmy');
  await press(page, 'Make the key');
  await page.getByRole('group', { name: 'Answer key' }).getByText('Emmy').waitFor();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Emmy/i);
});

test('the moments chart names what each axis is the correlation of', async (t) => {
  const page = await open(t, 'neural?sims=30');
  const words = await page.locator('[data-figure=moments] svg text').allTextContents();
  assert.ok(['draws', 'density'].every((of) => words.includes(`correlation of the ${of}`)));
});
