// The teacher's side, and that it agrees with what each student saw.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { box, button, go, open, press, saved, settled, type, upload } from './lab.js';
import { answer, handIn, join, marksOf, setWork, submit } from './student.js';

const lab = await load();
const keyOf = async (name, id) => (await lab.key('STAT 1', name)).find((it) => it.id === id);

test('a teacher sets work, makes the key and marks hand-ins, and names stay text', async (t) => {
  const names = ["<b>O'Neil</b>", '=1+1', '王芳'];
  const teacher = await open(t, 'teach');
  await box(teacher, 'Class code').fill('STAT 1');
  await teacher.getByText('Single exercises of lesson 3').click();
  for (const label of ['Exercise 3.2', 'Exercise 3.5', 'case 1'])
    await teacher.getByLabel(label).first().check();
  await settled(teacher);
  assert.equal(
    await box(teacher, 'Class link').inputValue(),
    'index.html#/course?v=1&class=STAT%201&work=bar-mean,your-own-run,mystery-1-1',
  );

  await teacher.locator('#names').fill(names.join('\n'));
  await press(teacher, 'Make the key');
  await teacher.getByRole('group', { name: 'Answer key' }).waitFor();
  const files = [];
  for (const [index, name] of names.entries()) {
    const key = (await lab.key('STAT 1', name)).filter(({ id }) =>
      /bar-mean|your-own-run|mystery-1-1/.test(id),
    );
    const row = await teacher.locator('tbody tr').nth(index).locator('th, td').allInnerTexts();
    assert.deepEqual(row, [name, ...key.map(({ text }) => text)]);

    const student = await join(t, name, 'bar-mean,your-own-run,mystery-1-1');
    await go(student, 'course/uniform-ranks/bar-mean');
    await submit(
      student,
      student.locator('#bar-mean'),
      { kind: 'number' },
      ['50', '=2+2', '10'][index],
    );
    await student.locator('#bar-mean').locator('.feedback, .refusal').waitFor();
    await go(student, 'course');
    files.push(await saved(student, 'Save my answers as a file'));
  }
  await upload(teacher, ...files, files[0], { name: 'essay.html', buffer: Buffer.from('<p>') });
  assert.match(await teacher.getByRole('alert').innerText(), /essay.html/);
  assert.deepEqual(
    (
      await teacher.getByRole('group', { name: 'Marks' }).locator('tbody th').allInnerTexts()
    ).sort(),
    names,
  );
  const csv = (await saved(teacher, 'Save marks and answers as CSV')).buffer.toString();
  for (const row of [
    "<b>O'Neil</b>,STAT 1,1,1,3,0,right,50,",
    "'=1+1,STAT 1,0,0,3,0,not checked,'=2+2,",
    '王芳,STAT 1,0,0,3,0,wrong,10,',
  ]) {
    assert.ok(csv.includes(`\n${row}`), csv);
  }
});

test('page, file and teacher agree on a goal that is dragged on, and on an unchecked answer', async (t) => {
  const page = await join(t, 'Student A', 'bar-mean,coin-toss-fault');
  await go(page, 'course/uniform-ranks/bar-mean');
  await page.locator('#bar-mean input').fill('50');

  await go(page, 'course/false-alarms/coin-toss-fault');
  const card = page.locator('#coin-toss-fault');
  const width = new URLSearchParams(
    (await keyOf('Student A', 'coin-toss-fault')).answer.split('?')[1],
  );
  await box(card, 'Width').fill(width.get('width'));
  await box(card, 'Width').press('Enter');
  await card.evaluate((card) => {
    card.querySelector('button.primary').click();
    const slider = Object.assign(card.querySelector('input[type=range]'), { value: 0 });
    for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type));
  });
  await card.locator('.feedback.right').waitFor();

  const file = await handIn(page);
  const expected = ['Exercise 3.2 not checked', 'Exercise 6.3 right'];
  assert.deepEqual(await setWork(page), expected);
  const headings = [...file.buffer.toString().matchAll(/<h2>(.*?): (.*?)<\/h2>/g)];
  assert.deepEqual(
    headings.map(([, label, words]) => `${label} ${words}`),
    expected,
  );
  assert.deepEqual(
    (await marksOf(lab, file)).answers.map(({ right }) => right),
    [null, true],
  );
});

test('a goal is marked on the run that is on screen, wherever the truth is dragged', async (t) => {
  const page = await open(t, 'course/auditing-a-network/over-cover');
  const card = page.locator('#over-cover');
  const target = card.locator('[data-figure=posteriors] .target');
  const { height } = await target.boundingBox();
  await target.click({ position: { x: 4, y: 0.87 * height } });
  await settled(page);
  await button(card, 'Check').click();
  const [, reached] = /reached ([\d.]+%)/.exec(await card.locator('.feedback').innerText());
  assert.ok(
    (await card.locator('[data-figure=running]').innerHTML()).includes(`the grid ${reached}.`),
  );
  assert.match(await card.locator('.feedback').innerText(), /frequency = 15\d/);
});

test('strays stand apart, a second hand-in supersedes the first, and the files add up', async (t) => {
  const work = 'uniform-ranks,reading-shapes';
  const student = await join(t, 'सीता', work);
  const first = { ...(await handIn(student)), name: 'first.html' };
  await answer(student, 'bar-mean', '50');
  const second = await handIn(student);
  assert.equal(second.name, 'answers-STAT-1-सीता.html');
  const others = [];
  for (const [link, name] of [
    [`class=STAT%201&work=${work}`, 'Student B'],
    ['class=OTHER&work=wrong-joint', 'Student C'],
    ['class=STAT%201&work=bar-mean', 'Student D'],
  ]) {
    await go(student, `course?v=1&${link}`);
    await type(student, 'Your name', name);
    others.push(await handIn(student));
  }

  const teacher = await open(t, 'teach', { viewport: { width: 700, height: 720 } });
  await upload(teacher, second, { name: 'essay.html', buffer: Buffer.from('<p>') });
  await upload(teacher, ...others, first);
  await teacher
    .getByText("Files: 6. Marked: 4. Merged, as a student's extra file: 1. Refused: 1.")
    .waitFor();
  assert.match(await teacher.getByRole('alert').innerText(), /essay.html/);
  const marks = teacher.getByRole('group', { name: 'Marks' });
  const scores = (table) => table.locator('tbody :is(th, td:nth-child(2))').allInnerTexts();
  assert.deepEqual(await scores(marks), ['Student B', '0 of 10', 'सीता', '1 of 10']);
  assert.match(await marks.innerText(), /Also handed in: first.html \(\d{4}-\d\d-\d\d/);
  assert.deepEqual(await scores(teacher.getByRole('group', { name: 'Class OTHER, set apart' })), [
    'Student C',
    '0 of 6',
  ]);

  const left = async () => (await marks.locator('tbody th').first().boundingBox()).x;
  const before = await left();
  assert.ok(await marks.evaluate((table) => ((table.scrollLeft = 300), table.scrollLeft > 100)));
  assert.equal(await left(), before);

  await press(teacher, "Mark these on the class's work");
  await marks.getByText('Student D', { exact: true }).waitFor();
  await press(teacher, 'Remove Student B');
  await press(teacher, 'Use that');
  assert.deepEqual(await scores(marks), ['Student D', '0 of 10', 'सीता', '0 of 10']);
  assert.match(await marks.innerText(), /Also handed in: answers-STAT-1-सीता.*It has more right/);
});
