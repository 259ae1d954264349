// The key to a class's work.

/** @import { Engine } from '../engine/engine.js' */
import { inWords, tasksOf } from './content.js';

/**
 * Each student's right answers. Written answers have none.
 * @param {Engine} engine
 * @param {string} code
 * @param {string[]} names
 * @param {string[]} work
 */
export async function keyTable(engine, code, names, work) {
  const tasks = tasksOf(work).filter(({ rule }) => rule.kind !== 'written');
  const rows = [];
  for (const name of names) {
    const student = engine.ask((core) => core.student(code, name));
    const keys = await Promise.all(
      tasks.map(({ id, rule }) => engine.call('answerKey', student, { id, rule })),
    );
    rows.push([name, ...keys.map(({ text }, index) => inWords(tasks[index], text))]);
  }
  return { head: ['Name', ...tasks.map(({ label }) => label)], rows };
}
