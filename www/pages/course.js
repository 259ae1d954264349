// The course's front page: its lessons, a class's work, and handing in.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { fileDrop } from '../controls/file-drop.js';
import { readClassLink } from '../course/class-link.js';
import { lessons, tasksNamed, tasksOf } from '../course/content.js';
import { readHandIn } from '../course/hand-in-file.js';
import { saveButton, storageWarning, whereKept } from '../course/keeping.js';
import { progress, taskList } from '../course/status.js';
import { studentFrame } from '../course/student-frame.js';
import { Transfer } from '../course/transfer.js';
import { downloadLab } from '../export/download.js';
import { checklistPage } from './checklist.js';
import { glossaryPage } from './glossary.js';
import { lessonPage } from './lesson.js';
import { joinPage, peoplePage } from './people.js';

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function coursePage(lab, link) {
  const [, name, part] = link.split('?')[0].split('/');
  const { problem, ...invitation } = readClassLink(link);
  if (!name && !problem && invitation.class) return joinPage(lab, invitation);

  function framed() {
    const lesson = lessons.find((each) => each.name === name);
    if (lesson) return lessonPage(lab, lesson, part);
    if (name === 'checklist') return checklistPage();
    if (name === 'glossary') return glossaryPage();
    if (name === 'people') return peoplePage(lab, part);
    return frontPage(lab, name ? `There is no lesson “${name}”.` : problem);
  }
  const page = framed();
  return { ...page, render: () => studentFrame(lab, page.render) };
}

/**
 * @param {Lab} lab
 * @param {string} problem What was wrong with the link, if anything.
 * @returns {Page}
 */
function frontPage(lab, problem) {
  const transfer = new Transfer(lab);

  /** @param {File} file */
  function open(file) {
    transfer.clear();
    lab.attempt('file', async () => {
      const contents = await readHandIn(lab.engine, file.name, file);
      const whose = contents.name ? '' : ' It has no name in it, so say whether it is yours.';
      transfer.propose({ type: 'file', contents }, `Open “${file.name}”?${whose}`);
    });
  }

  function render() {
    const inClass = Boolean(lab.work.now.person.enrolment.class);
    const refused = lab.notes.get('file');
    return html`<main class="page">
      ${problem ? html`<div class="card alert" role="alert">${problem}</div>` : nothing}
      <h1>Can this posterior be trusted?</h1>
      <p class="lead">Short lessons in which you predict, break something, and see. You need to have met Bayes' rule; the rest is explained as it comes.</p>
      ${storageWarning(lab)} ${transfer.render()} ${transfer.offer()} ${inClass ? classWork(lab) : nothing}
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
      <h2>${inClass ? 'Hand in' : 'Keep your work'}</h2>
      <p>${whereKept} So save them as a file each time you stop. That file is also how you hand them in, print them or move them to another computer.</p>
      <div class="actions">
        ${saveButton(lab, 'Save my answers as a file', 'primary')}
        <button @click=${downloadLab}>Save the lab for offline use</button>
      </div>
      ${fileDrop('Open a file of answers:', false, ([file]) => file && open(file))}
      <p class="refusal" role="alert">${refused ? `${refused} Your saved answers are untouched.` : ''}</p>
    </main>`;
  }
  return { title: () => 'Course', render };
}

/** @param {Lab} lab */
function classWork(lab) {
  const { class: code, name, work } = lab.work.now.person.enrolment;
  const tasks = tasksOf(work);
  const leave = () => lab.work.obey({ type: 'leave' });
  return html`<section class="card class-work">
    <div class="dialog-head">
      <h2>Set for <bdi>${name}</bdi>, class <bdi>${code}</bdi></h2>
      ${progress(lab, tasks)}
    </div>
    ${tasks.length > 0 ? taskList(lab, tasks) : html`<p>Open the class link to see what is set.</p>`}
    <p>
      <button @click=${leave}>Leave this class</button>
      <small>Your answers stay here, under Switch. Name mistyped? <a href="#/course/people/renamed">Correct it</a>.</small>
    </p>
  </section>`;
}
