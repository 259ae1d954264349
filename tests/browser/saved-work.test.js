// An answer is never lost, replaced or filed under another name without its owner choosing that.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { oldFile, oldHandIn, oldMarks } from '../stored/read.js';
import { PAGE, box, button, go, open, press, settled, type, upload } from './lab.js';
import {
  answer,
  classLink,
  closeCase,
  handIn,
  join,
  marksOf,
  openFile,
  setWork,
  storedAnswers,
  who,
} from './student.js';

const lab = await load();
const keyOf = async (name, id) => (await lab.key('STAT 1', name)).find((it) => it.id === id);
const ESSAY = 'course/uniform-ranks/after-an-alarm';
const essay = (page) => page.locator('#after-an-alarm textarea');

async function writeEssay(page, text) {
  await go(page, ESSAY);
  await essay(page).fill(text);
}

async function readEssay(page) {
  await go(page, ESSAY);
  return essay(page).inputValue();
}

async function newTab(page, link) {
  const tab = await page.context().newPage();
  await tab.goto(`${PAGE}#/${link}`);
  await settled(tab);
  return tab;
}

test('each tab keeps its student, every course page names them, and a new tab asks', async (t) => {
  const first = await join(t, 'Student A', 'after-an-alarm');
  await writeEssay(first, 'By A.');
  const second = await newTab(first, classLink('after-an-alarm'));
  assert.equal(await box(second, 'Your name').inputValue(), '');
  await type(second, 'Your name', 'Student B');
  await writeEssay(second, 'By B.');

  await first.reload();
  await essay(first).fill(`${await essay(first).inputValue()} More.`);
  for (const link of ['course', ESSAY, 'course/glossary', 'mysteries', 'mysteries/1-7']) {
    await go(first, link);
    assert.equal(await who(first), 'Working as Student A, class STAT 1');
  }
  for (const [page, text] of [
    [first, 'By A. More.'],
    [second, 'By B.'],
  ])
    assert.equal((await marksOf(lab, await handIn(page))).answers[0].text, text);

  const third = await newTab(first, ESSAY);
  assert.equal(await essay(third).count(), 0);
  await third.getByRole('button', { name: 'Carry on as Student B' }).click();
  assert.equal(await essay(third).inputValue(), 'By B.');
});

test('a class link that names a level from a later release is refused', async (t) => {
  const page = await open(t, classLink('bar-mean,mystery-99-1'));
  assert.match(await page.getByRole('alert').first().innerText(), /does not have: mystery-99-1/);
});

test('outside a class, someone new starts afresh and the first can come back', async (t) => {
  const page = await open(t, 'course');
  await writeEssay(page, 'The first guest.');
  await page.getByRole('link', { name: 'Switch' }).click();
  await press(page, 'Start afresh');
  assert.deepEqual([await readEssay(page), await who(page)], ['', 'Working as Guest 2']);
  await go(page, 'course/people');
  await page.getByRole('button', { name: 'Carry on as Guest' }).click();
  assert.equal(await readEssay(page), 'The first guest.');
});

test('a file brings finished work back past hints, nudges and a check', async (t) => {
  const work = 'bar-mean,after-an-alarm,cover-seventy,mystery-1-1';
  const home = await join(t, 'Student A', work);
  await answer(home, 'bar-mean', '50');
  await answer(home, 'after-an-alarm', 'Repeat it.');
  await answer(home, 'cover-seventy', (await keyOf('Student A', 'cover-seventy')).answer);
  await closeCase(home, 'mystery-1-1', (await keyOf('Student A', 'mystery-1-1')).answer);
  await home.getByText('Save before you stop').waitFor();
  const file = await handIn(home);
  await go(home, ESSAY);
  assert.equal(await home.getByText('Save before you stop').count(), 0);

  const away = await join(t, 'Student A', work);
  await go(away, ESSAY);
  await button(away.locator('#after-an-alarm'), 'Hint').click();
  await go(away, 'course/uniform-ranks/bar-mean');
  await button(away.locator('#bar-mean'), 'Hint').click();
  await go(away, 'course/reading-shapes/cover-seventy');
  await away.locator('#cover-seventy input[type=range]').press('ArrowLeft');
  await go(away, 'mysteries/mystery-1-1');
  await press(away, 'Run');
  await away.locator('.exhibit').waitFor();
  await openFile(away, file);
  await away.getByText('4 of 4 done').waitFor();
  assert.deepEqual(await setWork(away), await setWork(home));
});

test("someone else's file changes nothing unasked, and what it replaces is kept", async (t) => {
  const [mine, theirs] = [await open(t, 'course'), await open(t, 'course')];
  await writeEssay(mine, 'Mine.');
  await writeEssay(theirs, 'Theirs, and longer.');
  const [file, before] = [await handIn(theirs), await storedAnswers(mine)];

  await go(mine, 'course');
  await upload(mine, file);
  assert.match(
    await mine.locator('#transfer').innerText(),
    /Theirs, and longer. takes the place of Mine./,
  );
  await press(mine, 'Cancel');
  await openFile(mine, file, 'Add them to my answers');
  await press(mine, 'Undo');
  assert.deepEqual(await storedAnswers(mine), before);

  await openFile(mine, file, 'Add them to my answers');
  await go(mine, ESSAY);
  await press(mine, 'Use this instead');
  assert.equal(await readEssay(mine), 'Mine.');
  await openFile(mine, file, 'Open them apart');
  assert.deepEqual(
    [await readEssay(mine), await who(mine)],
    ['Theirs, and longer.', 'Working as Guest 2'],
  );

  await go(mine, 'course');
  await upload(mine, await handIn(await join(t, 'Student B', 'uniform-ranks')));
  assert.match(
    await mine.locator('#transfer').innerText(),
    /working as Student B, class STAT 1[^]*set work will be: Lesson 3/,
  );
});

test('answers come along into a class, and through the correction of a name', async (t) => {
  const page = await open(t, 'course');
  await answer(page, 'bar-mean', '50');
  await go(page, classLink('bar-mean,mystery-1-1'));
  await type(page, 'Your name', 'Studnet A');
  await page.reload();
  await press(page, 'Bring them along');
  await closeCase(page, 'mystery-1-1', '?fault=none');

  await go(page, 'course/people');
  await type(page, 'Your name', 'Student A');
  await page.getByText('Mystery 1 of level 1 will be new to you').waitFor();
  await press(page, 'Use this name');
  assert.equal(await who(page), 'Working as Student A, class STAT 1');
  assert.deepEqual(await setWork(page), ['Exercise 3.2 right', 'Mystery 1 of level 1 to do']);
  await go(page, 'mysteries');
  assert.equal(await page.locator('.class-work li').count(), 2);
});

test("a correction to a classmate's name warns, and can be undone from another page", async (t) => {
  const page = await join(t, 'Student A', 'after-an-alarm');
  await writeEssay(page, 'By A.');
  await go(page, classLink('after-an-alarm'));
  await type(page, 'Your name', 'Student B');
  await writeEssay(page, 'By B, at length.');
  const before = await storedAnswers(page);
  await go(page, 'course/people');
  await type(page, 'Your name', 'Student A');
  await page.getByText('Student A already has 1 answer').waitFor();
  await press(page, 'Both are me: join them');
  await go(page, 'course');
  await press(page, 'Undo');
  assert.deepEqual(await storedAnswers(page), before);
  assert.equal(await readEssay(page), 'By B, at length.');
});

test('what a full storage refused is stored once there is room', async (t) => {
  const page = await open(t, ESSAY);
  await page.evaluate(() => {
    self.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => self.no.room;
  });
  await essay(page).fill('Typed while it was full.');
  await page.locator('#after-an-alarm .not-saving').waitFor();
  await page.evaluate(() => void (Storage.prototype.setItem = self.setItem));
  await button(page.locator('#likeliest-rank'), 'Hint').click();
  await page.reload();
  assert.equal(await readEssay(page), 'Typed while it was full.');
});

test('a mystery takes one check from a double click, no stale size, and one record', async (t) => {
  const page = await join(t, 'Student A', 'mystery-2-1');
  const [, code] = /Case (\S+):/.exec((await keyOf('Student A', 'mystery-2-1')).text);
  await go(page, `mysteries/${code}`);
  await button(page, 'Run').dblclick({ delay: 60 });
  await page.locator('.exhibit').waitFor();
  await go(page, 'mysteries/mystery-2-1');
  await page.getByText('750 of 1,500 simulations left').waitFor();
  assert.ok(!(await page.locator('main').innerText()).includes(code));

  await page.getByLabel('What is wrong?').selectOption('too-wide');
  await page.locator('#size').fill('1.5');
  await page.getByLabel('What is wrong?').selectOption('weak-correlation');
  assert.equal(await box(page, 'Its correlation').inputValue(), '');
  await page.locator('#size').fill('1.5');
  await press(page, 'Close the case');
  await page.getByText('the size is from −1 to 0.8').waitFor();
});

test("the first release's storage opens whole, with both spellings as one student", async (t) => {
  const page = await open(t, 'atlas');
  const dump = JSON.parse(oldFile('storage.json'));
  await page.evaluate((dump) => Object.assign(localStorage, dump), dump);
  const old = oldMarks('curly-apostrophe');
  const listed = await setWork(page);
  assert.equal(await who(page), 'Working as Student O’Neil, class STAT 1');
  assert.equal(listed.length, Object.keys(old).filter((key) => key.endsWith(': tries')).length);
  for (const line of listed) assert.ok(line.endsWith(` ${old[line.replace(/ \w+$/, '')]}`), line);

  const held = Object.values(await storedAnswers(page)).flatMap((it) => [it.text, ...it.setAside]);
  for (const [key, value] of Object.entries(dump).filter(([key]) => key.includes(':answer:')))
    assert.ok(held.includes(JSON.parse(value).text), key);

  await go(page, oldFile('class-link.txt').toString().trim().split('#/')[1]);
  await type(page, 'Your name', "student o'neil");
  await page.getByText('11 of 11 done').waitFor();
  await press(page, 'Leave this class');
  assert.equal(await readEssay(page), 'Written before joining any class.');
});

test("the first release's hand-in opens with its marks, and keeps them when saved again", async (t) => {
  const page = await open(t, 'course');
  for (const name of ['straight-apostrophe', 'curly-apostrophe']) {
    const file = { name: 'old.html', buffer: oldHandIn(name) };
    await page.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
    await page.reload();
    await openFile(page, file);
    const [old, again] = [await marksOf(lab, file), await marksOf(lab, await handIn(page))];
    assert.deepEqual([again.score, again.answers], [old.score, old.answers]);
    assert.deepEqual(
      await setWork(page),
      old.answers.map(({ label, status }) => `${label} ${status}`),
    );
  }
});
