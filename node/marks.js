// `posterior-lab marks`: the Teach page's marking, as objects and as text.

/** @import { Core } from '#core' */
/** @import { Caller } from '../www/course/hand-in-file.js' */
/** @import { Group } from '../www/course/mark-tables.js' */
import { inWords, taskCalled } from '../www/course/content.js';
import { markHandIn, readHandIn } from '../www/course/hand-in-file.js';
import { groupsOf, scoreTable, tally } from '../www/course/mark-tables.js';
import { aligned, printable } from './terminal.js';

/**
 * @param {<T>(call: (core: Core) => T) => T} ask
 * @param {{ name: string, blob: Blob }[]} files
 * @returns {Promise<import('./lab.js').Marks>}
 */
export async function markFiles(ask, files) {
  /** @type {Caller} */
  const engine = {
    call: async (name, ...args) => ask((core) => Reflect.apply(core[name], core, args)),
  };
  const outcomes = await Promise.allSettled(
    files.map(async ({ name, blob }) =>
      markHandIn(engine, name, await readHandIn(engine, name, blob)),
    ),
  );
  const marked = outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  const refused = outcomes.flatMap((each) =>
    each.status === 'rejected' ? [each.reason.message] : [],
  );
  const book = ask((core) => core.markBook(marked, '', []));
  const groups = groupsOf(book, marked);
  const tables = groups.flatMap(({ title, rows }) => ['', title, ...aligned(scoreTable(rows))]);
  return {
    students: groups.flatMap(studentsOf),
    refused,
    text: [tally(book, refused.length), ...tables].map(printable).join('\n'),
  };
}

/** @param {Group} group */
function studentsOf({ stray, rows }) {
  return rows.map(({ latest: { file, handIn, sheet }, earlier }) => ({
    class: handIn.class,
    name: handIn.name,
    file,
    saved: handIn.saved ? new Date(handIn.saved).toJSON() : null,
    earlier: earlier.map((each) => each.file),
    stray,
    score: sheet.score,
    answers: sheet.answers.map(({ id, set, text, standing }) => {
      const task = taskCalled(id);
      const { right, solutionSeen, words: status } = standing;
      return { id, label: task.label, set, text: inWords(task, text), right, solutionSeen, status };
    }),
  }));
}
