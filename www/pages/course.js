// The course's front page: its lessons, a class's work, and handing in.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { fileDrop } from '../controls/file-drop.js';
import { readClassLink } from '../course/class-link.js';
import { lessons, tasksNamed, tasksOf } from '../course/content.js';
import { handInDocument } from '../course/hand-in-document.js';
import { readHandIn } from '../course/hand-in-file.js';
import { NO_CLASS } from '../course/saved-work.js';
import { checkedMark, markInWords, progress, storageWarning } from '../course/status.js';
import { download, downloadLab, fileName } from '../export/download.js';
import { checklistPage } from './checklist.js';
import { glossaryPage } from './glossary.js';
import { lessonPage } from './lesson.js';

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function coursePage(lab, link) {
  const [, name, exercise] = link.split('?')[0].split('/');
  const lesson = lessons.find((each) => each.name === name);
  if (lesson) return lessonPage(lab, lesson, exercise);
  if (name === 'checklist') return checklistPage();
  if (name === 'glossary') return glossaryPage();

  const invitation = readClassLink(link);
  const problem = name ? `There is no lesson “${name}”.` : invitation.problem;
  let joining = Boolean(invitation.class) && !problem;
  /** @param {string} student */
  function join(student) {
    if (!student.trim()) return lab.note('name', 'Type your name first.');
    joining = false;
    lab.work.enrol({ class: invitation.class, name: student.trim(), work: invitation.work });
    // Without the class in the address, a reload does not ask again.
    location.replace('#/course');
  }

  return {
    title: () => 'Course',
    render: () =>
      html`<main class="page">
        ${storageWarning(lab)} ${problem ? html`<div class="card alert" role="alert">${problem}</div>` : nothing}
        ${joining ? joinForm(lab, invitation.class, join) : overview(lab)}
      </main>`,
  };
}

/**
 * @param {Lab} lab
 * @param {string} code
 * @param {(name: string) => void} join
 */
function joinForm({ work, notes }, code, join) {
  const submit = () =>
    join(/** @type {HTMLInputElement} */ (document.getElementById('name')).value);
  return html`<h1>Join class ${code}</h1>
    <p>Your name gives you your own simulations, so write it as it is on the class list. Capitals and spaces do not matter. It stays on this computer.</p>
    <div class="actions">
      <label class="answer">
        Your name
        <input id="name" type="text" autocomplete="name" .value=${work.enrolment.name}
          @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === 'Enter' && submit()} />
      </label>
      <button class="primary" @click=${submit}>Start</button>
    </div>
    <p class="refusal" role="alert">${notes.get('name')}</p>`;
}

/** @param {Lab} lab */
function overview(lab) {
  const { enrolment } = lab.work;
  return html`<h1>Can this posterior be trusted?</h1>
    <p class="lead">Short lessons in which you predict, break something, and see. You need to have met Bayes' rule; the rest is explained as it comes.</p>
    ${enrolment.class ? classWork(lab) : nothing}
    <ol class="lessons">
      ${lessons.map(
        ({ name, title, aim, minutes }, index) =>
          html`<li>
            <a class="card" href="#/course/${name}">
              <span class="number">${index + 1}</span>
              <span><b>${title}</b><br />${aim}</span>
              <span class="aside">${minutes} minutes ${progress(lab, tasksNamed(name))}</span>
            </a>
          </li>`,
      )}
    </ol>
    <p><a href="#/course/glossary">Glossary</a> · <a href="#/course/checklist">One-page checklist</a></p>
    <h2>${enrolment.class ? 'Hand in' : 'Keep your work'}</h2>
    <p>Answers are kept in this browser as you type. To hand them in, print them or move them to another computer, save them as one file.</p>
    <div class="actions">
      <button class="primary" @click=${() => handIn(lab)}>Save my answers as a file</button>
      <button @click=${downloadLab}>Save the lab for offline use</button>
    </div>
    ${fileDrop('Open a file of answers:', false, ([file]) => file && restore(lab, file))}
    <p role="status">${lab.notes.get('opened')}</p>
    <p class="refusal" role="alert">${lab.notes.get('refused')}</p>`;
}

/** @param {Lab} lab */
function classWork(lab) {
  const { class: code, name, work } = lab.work.enrolment;
  const tasks = tasksOf(work);
  const item = (/** @type {typeof tasks[0]} */ task) => {
    const [mark, answer] = [checkedMark(lab, task), lab.work.answer(task.id)];
    return html`<li class=${mark?.grade ?? ''}>
      <a href="#/${task.link}">${task.label}</a> ${mark && markInWords(mark, { ...answer, text: answer.checked })}
    </li>`;
  };
  return html`<section class="card class-work">
    <div class="dialog-head">
      <h2>Set for <bdi>${name}</bdi>, class <bdi>${code}</bdi></h2>
      ${progress(lab, tasks)}
    </div>
    <ul>${tasks.map(item)}</ul>
    <p>
      <button @click=${() => lab.work.enrol(NO_CLASS)}>Leave this class</button>
      <small>Your answers stay here. The class link and your name bring them back.</small>
    </p>
  </section>`;
}

/** @param {Lab} lab */
async function handIn(lab) {
  const { class: code, name } = lab.work.enrolment;
  download(`${fileName(`answers ${code} ${name}`)}.html`, 'text/html', await handInDocument(lab));
}

/**
 * @param {Lab} lab
 * @param {File} file
 */
async function restore(lab, file) {
  lab.notes.clear();
  try {
    const opened = await readHandIn(lab.engine, file);
    const newer = lab.work.restore(opened);
    const kept = newer > 0 ? ` This browser had newer versions of ${newer}, and keeps those.` : '';
    lab.note('opened', `Answers opened: ${Object.keys(opened.answers).length}.${kept}`);
  } catch (error) {
    lab.note(
      'refused',
      `${/** @type {Error} */ (error).message} Your saved answers are untouched.`,
    );
  }
}
