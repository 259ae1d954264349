// What a student does in the course.

import { tasksNamed } from '../../www/course/content.js';
import { box, go, open, press, saved, settled, type, upload } from './lab.js';

export const classLink = (work) => `course?v=1&class=STAT%201&work=${work}`;

export async function join(t, name, work) {
  const page = await open(t, classLink(work));
  await type(page, 'Your name', name);
  return page;
}

export async function submit(page, card, { kind, panel }, answer) {
  if (kind === 'choice') await card.locator(`input[value="${answer}"]`).check();
  if (kind === 'number' || kind === 'written') await box(card, 'Your answer').fill(answer);
  if (kind === 'goal' && answer) {
    const input = card
      .locator(`[data-setting="${panel.controls[0]}"]`)
      .locator('input[type=text], select');
    const value = new URLSearchParams(answer.split('?')[1]).get(panel.controls[0]);
    await input.fill(value);
    await input.press('Enter');
  }
  await card.locator('button.primary').click();
}

/** Goes to an exercise, answers it and checks it. */
export async function answer(page, id, text) {
  const [{ link, exercise }] = tasksNamed(id);
  await go(page, link);
  await submit(page, page.locator(`#${id}`), exercise, text);
  await page.locator(`#${id}`).locator('.feedback, .explain').first().waitFor();
}

export async function closeCase(page, id, notes) {
  const said = new URLSearchParams(notes);
  await go(page, `mysteries/${id}`);
  await page.getByLabel('What is wrong?').selectOption(said.get('fault'));
  if (said.get('fault') !== 'none') await page.locator('#size').fill(said.get('size'));
  await press(page, 'Close the case');
  await page.locator('.debrief').waitFor();
}

export async function handIn(page) {
  await go(page, 'course');
  return saved(page, 'Save my answers as a file');
}

/** Opens a file of answers, in the way that `choice` names or else the first on offer. */
export async function openFile(page, file, choice) {
  await go(page, 'course');
  await upload(page, file);
  await page.locator('#transfer .choice').getByRole('button', { name: choice }).first().click();
  await page.getByText('Done.').waitFor();
  await settled(page);
}

export const who = (page) => page.locator('.who .name').innerText();

/** Each set task with its standing, as the course page lists them. */
export async function setWork(page) {
  await go(page, 'course');
  return page.locator('.class-work li').allInnerTexts();
}

export const storedAnswers = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('posterior-lab:2:answer'))
        .map(([key, value]) => [key, JSON.parse(value)]),
    ),
  );

export const marksOf = async (lab, { name, buffer }) =>
  (await lab.marks([{ name, blob: new Blob([buffer]) }])).students[0];
