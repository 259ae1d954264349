// How far a learner has got with a task, in a word.

/** @import { Answer, Mark } from '#types' */
/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html, nothing } from 'lit-html';

const WORDS = {
  blank: 'to do',
  right: 'right',
  partly: 'partly right',
  wrong: 'wrong',
  unreadable: 'unreadable',
  written: 'written',
};

/**
 * @param {Mark} mark
 * @param {Answer} [answer]
 */
export function markInWords({ grade }, answer) {
  const unchecked = answer && answer.text !== answer.checked && ['right', 'wrong'].includes(grade);
  return [WORDS[grade], unchecked && 'not checked', answer?.revealed && 'solution seen']
    .filter(Boolean)
    .join(', ');
}

/**
 * The mark of what was last checked; undefined while the core works on it.
 * @param {Lab} lab
 * @param {ListedTask} task
 */
export function checkedMark({ work, results }, { id, rule }) {
  return results.of('mark', work.student, { id, rule }, work.answer(id).checked).value;
}

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 */
function isDone(lab, task) {
  const { checked, revealed } = lab.work.answer(task.id);
  if (!checked) return revealed;
  return (
    revealed ||
    task.rule.kind === 'mystery' ||
    ['right', 'written'].includes(checkedMark(lab, task)?.grade ?? '')
  );
}

/**
 * @param {Lab} lab
 * @param {ListedTask[]} tasks
 */
export function progress(lab, tasks) {
  const done = tasks.filter((task) => isDone(lab, task)).length;
  return html`<span class="progress">
    <progress aria-label="Done so far" max=${tasks.length} .value=${done}></progress>${done} of ${tasks.length} done
  </span>`;
}

/** @param {Lab} lab */
export function storageWarning({ work }) {
  if (work.durable) return nothing;
  return html`<div class="card alert" role="alert">
    <strong>This browser is not saving your answers.</strong> They will be lost when the page closes or reloads. Before
    then, save them to a file from the <a href="#/course">course page</a>.
  </div>`;
}
