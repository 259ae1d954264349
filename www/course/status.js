// How far a learner has got with their tasks.

/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html } from 'lit-html';

/**
 * The mark of what was last checked; undefined while the core works on it.
 * @param {Lab} lab
 * @param {ListedTask} task
 */
export function checkedMark({ work, results }, { id, rule }) {
  return results.of('mark', work.student(id), { id, rule }, work.answer(id).checked).value;
}

/**
 * Undefined while the core works on it.
 * @param {Lab} lab
 * @param {ListedTask} task
 */
function standingOf(lab, task) {
  const answer = lab.work.answer(task.id);
  const grade = answer.checked ? checkedMark(lab, task)?.grade : 'blank';
  return grade && lab.engine.ask((core) => core.standing(task.rule, answer, grade));
}

/**
 * @param {Lab} lab
 * @param {ListedTask[]} tasks
 */
export function progress(lab, tasks) {
  const done = tasks.filter((task) => standingOf(lab, task)?.done).length;
  return html`<span class="progress">
    <progress aria-label="Done so far" max=${tasks.length} .value=${done}></progress>${done} of ${tasks.length} done
  </span>`;
}

/**
 * @param {Lab} lab
 * @param {ListedTask[]} tasks
 */
export function taskList(lab, tasks) {
  const item = (/** @type {ListedTask} */ task) => {
    const standing = standingOf(lab, task);
    return html`<li class=${standing?.right ? 'right' : ''}><a href="#/${task.link}">${task.label}</a> ${standing?.words}</li>`;
  };
  return html`<ul>${tasks.map(item)}</ul>`;
}
