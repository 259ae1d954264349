import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PAGE, box, button, go, onDisk, open, press, settled } from './lab.js';

/** What Safari's own bars leave of a 390 × 844 screen. */
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };

/** Fails unless each of these is wholly on screen, with nothing lying over its bottom edge. */
async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const shown = await page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const { top, bottom, left, width } = element.getBoundingClientRect();
        return (
          top >= 0 && element.contains(document.elementFromPoint(left + width / 2, bottom - 2))
        );
      }),
    );
    assert.ok(shown.length > 0 && shown.every(Boolean), `${selector} in ${page.url()}`);
  }
}

test('the bars and the slider that the welcome names are on the first screen', async (t) => {
  const page = await open(t, '', PHONE);
  await assertInView(page, '.welcome', '[data-figure=histogram]', '[data-setting=width] .slider');
});

test('Build one rank plays on screen, and gives the focus back', async (t) => {
  const page = await open(t, 'ranks', PHONE);
  await press(page, 'Build one rank');
  await page.locator('.steps').waitFor();
  await settled(page);
  await assertInView(page, '.steps', '.building figure');
  await press(page, 'All');
  await assertInView(page, '[data-figure=histogram]');
  assert.ok(await button(page, 'Build one rank').evaluate((it) => it === document.activeElement));
});

test("the snippet's frame holds the whole panel", async (t) => {
  const page = await open(t, 'ranks');
  await press(page, 'Embed');
  const snippet = await box(page, 'Course site or HTML slides').inputValue();
  await page.setViewportSize(PHONE.viewport);
  const lab = readFileSync(new URL(PAGE));
  await page.goto(onDisk(t, { 'site.html': snippet, 'posterior-lab.html': lab }));
  const frame = page.frames()[1];
  await settled(frame);
  await assertInView(frame, '.verdict', 'figure', '.control', '.credit');
});

test('a short frame still shows the main chart and every control', async (t) => {
  const page = await open(t, 'ranks?view=embed', {
    ...PHONE,
    viewport: { width: 374, height: 520 },
  });
  for (const name of ['ranks', 'joint', 'known-answer']) {
    await go(page, `${name}?view=embed`);
    await assertInView(page, '.leads', '.control');
  }
});
