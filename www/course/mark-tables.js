// Marked hand-ins laid out as tables, for the page and for the command line.

/** @import { MarkBook, MarkedAnswer, Stray } from '#types' */
/** @import { Table } from '../charts/table.js' */
/** @import { Marked } from './hand-in-file.js' */
import { inWords, taskCalled } from './content.js';

/** @typedef {{ latest: Marked, earlier: Marked[] }} Row */
/** @typedef {{ stray: Stray | null, title: string, rows: Row[] }} Group */

const STRAYS = { 'other-class': ', set apart', 'other-work': ', with other set work' };

/**
 * @param {MarkBook} book
 * @param {Marked[]} marked The files that the book was made from.
 * @returns {Group[]}
 */
export function groupsOf({ groups }, marked) {
  return groups.map(({ stray, rows: places }) => {
    const rows = places
      .map(({ latest, earlier }) => ({
        latest: marked[latest],
        earlier: earlier.map((place) => marked[place]),
      }))
      .sort((a, b) => a.latest.handIn.name.localeCompare(b.latest.handIn.name));
    const code = rows[0].latest.handIn.class;
    const whose = code ? `Class ${code}` : 'No class';
    return { stray, rows, title: `${whose}${stray ? STRAYS[stray] : ''}` };
  });
}

/**
 * @param {MarkBook} book
 * @param {number} refused
 */
export const tally = ({ marked, merged }, refused) =>
  `Files: ${marked + merged + refused}. Marked: ${marked}. Merged, as a student's extra file: ${merged}. Refused: ${refused}.`;

/**
 * Local time, in a form that sorts and that spreadsheets read.
 * @param {Marked} marked
 */
export const savedAt = ({ handIn: { saved } }) =>
  saved ? new Date(saved).toLocaleString('sv').slice(0, 'yyyy-mm-dd hh:mm'.length) : '';

/** @param {Marked} marked */
export const inBrief = (marked) =>
  `${marked.file} (${savedAt(marked) || 'no date'}, ${marked.sheet.score.right} right)`;

/**
 * @param {Row[]} rows
 * @param {(label: string) => string[]} headings Of one task.
 * @param {(answer: MarkedAnswer) => (string | number)[]} cells Of one answer.
 * @returns {Table}
 */
function table(rows, headings, cells) {
  const { set } = rows[0].latest;
  const scores = ['Right', 'Right first time', 'Out of', 'Solutions seen'];
  return {
    head: [
      'Name',
      'Class',
      ...scores,
      ...set.flatMap((id) => headings(taskCalled(id).label)),
    ].concat(['File', 'Saved', 'Other files']),
    rows: rows.map(({ latest, earlier }) => {
      const { score, answers } = latest.sheet;
      return [
        ...[latest.handIn.name, latest.handIn.class],
        ...[score.right, score.rightFirstTime, score.outOf, score.solutionsSeen],
        ...set.flatMap((id) => cells(answers[latest.set.indexOf(id)])),
        ...[latest.file, savedAt(latest), earlier.map(inBrief).join('; ')],
      ];
    }),
  };
}

/** @param {Row[]} rows */
export const scoreTable = (rows) =>
  table(
    rows,
    () => [],
    () => [],
  );

/**
 * With each task's answers, tries and hints.
 * @param {Row[]} rows
 */
export function answerTable(rows) {
  const details = ['answer', 'first answer', 'other versions', 'tries', 'hints'];
  return table(
    rows,
    (label) => [label, ...details.map((detail) => `${label}: ${detail}`)],
    ({ id, standing, text, first, others, tries, hints }) => {
      const said = (/** @type {string} */ text) => inWords(taskCalled(id), text);
      const firstTry = said(first || (tries > 0 ? text : ''));
      return [standing.words, said(text), firstTry, others.map(said).join('\n'), tries, hints];
    },
  );
}
