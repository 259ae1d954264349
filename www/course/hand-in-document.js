// A learner's work as one printable HTML file.

/** @import { HandIn, MarkedAnswer } from '#types' */
/** @import { Engine } from '../engine/engine.js' */
/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { documentText } from '../export/document.js';
import { download, fileName } from '../export/download.js';
import { standaloneSvg } from '../export/picture.js';
import { evidenceFigures } from '../panels/evidence.js';
import { layoutOf } from '../panels/index.js';
import { linkCaveat, shareable } from '../controls/share-link.js';
import { exerciseRules, inWords, taskCalled, tasksOf } from './content.js';

/**
 * Waits its turn, so that the file has a check that was under way.
 * @param {Lab} lab
 */
export async function saveHandIn({ engine, work }) {
  const { person, student, answers } = await work.inTurn(() => work.now);
  const handIn = { ...person.enrolment, answers, saved: Date.now() };
  const name = fileName(`answers ${handIn.class} ${handIn.name}`);
  download(`${name}.html`, 'text/html', await handInDocument(engine, handIn, student));
  work.obey({ type: 'filed', person: person.id, answers });
}

/**
 * @param {Engine} engine
 * @param {HandIn} handIn
 * @param {string} student
 */
async function handInDocument(engine, handIn, student) {
  const set = tasksOf(handIn.work).map(({ id }) => id);
  const sheet = await engine.call('markSheet', { handIn, set }, exerciseRules);
  const sections = sheet.answers.map(async (marked) => {
    const task = taskCalled(marked.id);
    const { checked = '', spelling } = handIn.answers[task.id] ?? {};
    const pictures = illustration(engine, spelling ?? student, task, checked);
    // The answers must be saved even if a picture cannot be made.
    return section(task, marked, await pictures.catch(() => ({ figures: [], link: task.link })));
  });
  const title = ['Posterior Lab', handIn.class, handIn.name].filter(Boolean).join(' · ');
  const note = html`<p>Saved ${new Date(handIn.saved).toLocaleString()}. The lab's course page can open this file again.</p>
    ${linkCaveat ? html`<p><small>To follow a link below, copy it and paste it onto the page of any copy of the lab.</small></p>` : nothing}`;
  const data = engine.ask((core) => core.handInElement(handIn));
  return documentText(title, [note, await Promise.all(sections)], data);
}

/**
 * @param {ListedTask} task
 * @param {MarkedAnswer} marked
 * @param {Awaited<ReturnType<typeof illustration>>} illustration
 */
function section(task, { standing, text, first, others, tries, hints }, { figures, link }) {
  return html`<section>
    <h2>${task.label}: ${standing.words}</h2>
    ${unsafeHTML(task.exercise?.ask ?? '')}
    <blockquote>${inWords(task, text) || 'No answer.'}</blockquote>
    ${first ? html`<p><small>First answer: ${inWords(task, first)}</small></p>` : nothing}
    ${others.map((other) => html`<p><small>Another version, not marked: ${inWords(task, other)}</small></p>`)}
    <p><small>Tries: ${tries}. Hints: ${hints}. <a href=${shareable(link)}>Open this in the lab</a></small></p>
    ${figures.map((figure) => standaloneSvg(figure, '', { width: 400, height: 230 }))}
  </section>`;
}

/**
 * The pictures of what was checked. Before that, they could give the answer away.
 * @param {Engine} engine
 * @param {string} student
 * @param {ListedTask} task
 * @param {string} checked
 */
async function illustration(engine, student, { id, rule, exercise, link }, checked) {
  if (checked && rule.kind === 'mystery') {
    const { evidence } = await engine.call('investigate', student, id, checked, null);
    return { figures: evidence.flatMap((each) => Object.values(evidenceFigures(each))), link };
  }
  const panel = exercise?.panel;
  if (!checked || !panel) return { figures: [], link };
  const { fullLink, runLink } = engine.ask((core) =>
    core.openPanel(
      rule.kind === 'goal'
        ? core.goalLink(student, { id, rule }, checked)
        : core.studentLink(student, id, panel.link),
    ),
  );
  const report = await engine.call('run', runLink);
  const all = layoutOf(report.experiment).figures(report, null);
  return {
    figures: panel.charts.map((name) => all[name]).filter((figure) => figure?.draw),
    link: fullLink,
  };
}
