import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { exercises, lessons, tasksNamed } from '../../www/course/content.js';
import { PAGE, button, go, onDisk, open, press, saved, settled, upload } from './lab.js';
import { join, openFile, storedAnswers, submit } from './student.js';

const lab = await load();

test('a student answers everything wrongly, then rightly, solves a mystery, hands in and opens it elsewhere', async (t) => {
  const name = "<b>O'Neil</b>";
  const key = new Map((await lab.key('stat1', name)).map(({ id, answer }) => [id, answer]));
  const page = await join(t, name, [...lessons.map((lesson) => lesson.name), 'mystery-2-1']);

  for (const lesson of lessons) {
    await go(page, `course/${lesson.name}`);
    for (const { id, exercise } of tasksNamed(lesson.name)) {
      const card = page.locator(`#${id}`);
      await card.waitFor();
      if (exercise.predict) assert.equal(await card.locator('figure, .explain').count(), 0, id);
      if (exercise.kind === 'written') {
        await submit(page, card, exercise, `</script><img src=x> ${id} 王芳`);
        await card.getByText('A model answer').waitFor();
        continue;
      }
      const wrong = exercise.options.find((option) => option.name !== key.get(id));
      await submit(page, card, exercise, { choice: wrong?.name, number: '-77' }[exercise.kind]);
      await card.locator('.feedback.wrong').waitFor();
      if (wrong || exercise.kind === 'goal')
        assert.ok((await card.locator('.feedback').innerText()).length > 40, id);
      if (exercise.rule.figure?.startsWith('flagged:'))
        assert.match(await card.locator('.feedback').innerText(), /not flagged\. \w.{40}/, id);
      assert.equal(await card.locator('.explain').count(), 0, id);
      await submit(page, card, exercise, key.get(id));
      await card.locator('.feedback.right').waitFor();
      assert.doesNotMatch(await card.locator('.explain').innerText(), /\{\{|\[\[|\$/, id);
      await settled(page);
      assert.equal(await card.locator('figure').count(), exercise.panel?.charts.length ?? 0, id);
      assert.equal(
        await card.locator('.control').count(),
        exercise.panel?.controls.length ?? 0,
        id,
      );
    }
    assert.equal(await page.getByRole('alert').count(), 0);
  }

  await go(page, 'mysteries/mystery-2-1');
  await page.getByLabel('Check').selectOption('difference');
  await press(page, 'Run');
  await page.getByText('750 of 1,500 simulations left').waitFor();
  assert.equal(await page.locator('.exhibit .predicted').count(), 0);
  const truth = new URLSearchParams(key.get('mystery-2-1'));
  await page.getByLabel('What is wrong?').selectOption(truth.get('fault'));
  if (truth.get('fault') !== 'none') await page.locator('#size').fill(truth.get('size'));
  await press(page, 'Close the case');
  await page.getByText('Solved.').waitFor();

  await go(page, 'course');
  const done = `${exercises.length + 1} of ${exercises.length + 1} done`;
  await page.getByText(done).waitFor();
  const file = await saved(page, 'Save my answers as a file');

  const elsewhere = await open(t, 'course');
  await openFile(elsewhere, file);
  await elsewhere.getByText(done).waitFor();
  assert.equal(
    await elsewhere.locator('.class-work h2').innerText(),
    `Set for ${name}, class STAT 1`,
  );
  assert.deepEqual(await storedAnswers(elsewhere), await storedAnswers(page));

  await elsewhere.goto(onDisk(t, { 'answers.html': file.buffer }));
  assert.equal(await elsewhere.locator('h1').innerText(), `Posterior Lab · STAT 1 · ${name}`);
  assert.equal(await elsewhere.locator('h1 b, img').count(), 0);
  assert.equal(await elsewhere.locator('section').count(), exercises.length + 1);
  assert.ok((await elsewhere.locator('section > svg').count()) > 30);
  assert.ok(!file.buffer.includes(new URL('..', PAGE).pathname));
});

test('hints come before the solution, and seeing it is recorded', async (t) => {
  const page = await join(t, 'Student A', 'bar-mean');
  await go(page, 'course/uniform-ranks/bar-mean');
  const card = page.locator('#bar-mean');
  await submit(page, card, { kind: 'number' }, 'fifty');
  await card.getByText('Type a number').waitFor();
  assert.equal(await button(card, 'Show the solution').count(), 0);
  await button(card, 'Hint').click();
  await button(card, 'Show the solution').click();
  await card.getByText('= 50.').waitFor();
  await submit(page, card, { kind: 'number' }, '50,0');
  await card.locator('.feedback.right').waitFor();
  await go(page, 'course');
  assert.match(await page.locator('.class-work li').innerText(), /right, solution seen/);
});

test('a term opens its definition in one click', async (t) => {
  const page = await open(t, 'course/uniform-ranks');
  await button(page, 'rank').click();
  assert.match(await page.locator(':popover-open').innerText(), /below the truth/);
});

test('answers are saved as typed, and survive a reload and a second tab', async (t) => {
  const first = await open(t, 'course/known-answer');
  const second = await first.context().newPage();
  await second.goto(first.url());
  const [written, number] = ['#three-decimals textarea', '#z-by-hand input'];
  for (const page of [first, second]) await go(page, 'course/known-answer/three-decimals');
  await first.locator(written).pressSequentially('half a thou');
  await second.locator(number).pressSequentially('1,1');
  await first.waitForFunction((input) => document.querySelector(input).value === '1,1', number);
  await second.reload();
  assert.deepEqual(
    [await second.locator(written).inputValue(), await second.locator(number).inputValue()],
    ['half a thou', '1,1'],
  );
});

test('without storage the page says so, and the work can still be saved', async (t) => {
  const page = await open(t, 'course');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => window.missing.storage }),
  );
  await page.reload();
  await go(page, 'course/known-answer/three-decimals');
  await page.locator('#three-decimals textarea').fill('Typed far down the page.');
  await page.locator('#three-decimals').getByText('not saving your answers').waitFor();
  assert.match(await page.getByRole('alert').innerText(), /Not saving/);
  await go(page, 'course');
  assert.ok((await saved(page, 'Save my answers as a file')).buffer.includes('Typed far down'));
});

test('a damaged hand-in is refused by name, and an old one never overwrites newer answers', async (t) => {
  const page = await join(t, 'Student A', 'known-answer');
  const answer = async (text) => {
    await go(page, 'course/known-answer');
    await page.locator('#flat-prior-mean input').fill(text);
    await go(page, 'course');
  };
  await answer('0.61');
  const text = (await saved(page, 'Save my answers as a file')).buffer.toString();
  await answer('0.62');
  const before = await storedAnswers(page);
  for (const [damaged, message] of [
    [text.slice(0, text.indexOf('0.61')), /cut short/],
    [text.replace('0.61', '0.58'), /have changed/],
    [text.replace('"answers"', '"answered"'), /missing/],
    [text.replace('"format":2', '"format":3'), /newer Posterior Lab/],
    ['name,answer\n', /no answers in it/],
  ]) {
    await upload(page, { name: 'mine.html', buffer: Buffer.from(damaged) });
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
    assert.deepEqual(await storedAnswers(page), before);
  }
  await openFile(page, {
    name: 'mine.html',
    buffer: Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  });
  const [{ text: kept, setAside }] = Object.values(await storedAnswers(page));
  assert.deepEqual([kept, setAside], ['0.62', ['0.61']]);
});

test('the keyboard keeps its place after Hint, Show the solution and Check', async (t) => {
  const page = await open(t, 'course/uniform-ranks/bar-mean');
  const card = page.locator('#bar-mean');
  for (const [label, part] of [
    ['Hint', '.hint'],
    ['Show the solution', '.explain'],
    ['Check', '.feedback.right'],
  ]) {
    await card.locator('input').fill('50');
    await button(card, label).press('Enter');
    await card.locator(`${part}:focus`).waitFor();
  }
});

test('a double click on Hint does not open the solution', async (t) => {
  const page = await open(t, 'course/uniform-ranks/bar-mean');
  await button(page.locator('#bar-mean'), 'Hint').dblclick({ delay: 80 });
  await settled(page);
  assert.equal(await page.locator('#bar-mean .explain').count(), 0);
});
