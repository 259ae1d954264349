// A learner's work as one printable HTML file.

/** @import { Answer } from '#types' */
/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { documentText } from '../export/document.js';
import { standaloneSvg } from '../export/picture.js';
import { evidenceFigures } from '../panels/evidence.js';
import { layoutOf } from '../panels/index.js';
import { shareable } from '../controls/share-link.js';
import { exercises, inWords, tasksOf } from './content.js';
import { dataElement } from './hand-in-file.js';
import { markInWords } from './status.js';

/** @param {Lab} lab */
export async function handInDocument(lab) {
  const { enrolment } = lab.work;
  const answers = lab.work.answers();
  const handIn = lab.engine.ask((core) =>
    core.sealHandIn({ ...enrolment, answers, format: 0, checksum: '' }),
  );
  const answered = [
    ...exercises.map(({ id }) => id).filter((id) => id in answers),
    ...Object.keys(answers),
  ];
  const tasks = tasksOf([...enrolment.work, ...answered]);
  const sections = await Promise.all(
    tasks.map((task) => section(lab, task, lab.work.answer(task.id))),
  );

  const title = ['Posterior Lab', enrolment.class, enrolment.name].filter(Boolean).join(' · ');
  const note = html`<p>Saved ${new Date().toLocaleString()}. The lab's course page can open this file again.</p>`;
  return documentText(title, [note, sections], dataElement(handIn));
}

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {Answer} answer
 */
async function section(lab, task, answer) {
  const mark = await lab.engine.call(
    'mark',
    lab.work.student,
    { id: task.id, rule: task.rule },
    answer.text,
  );
  const { figures, link } = answer.checked
    ? await illustration(lab, task, answer)
    : { figures: [], link: task.link };
  const changed =
    task.exercise && task.exercise.kind !== 'goal' && answer.first && answer.first !== answer.text;
  return html`<section>
    <h2>${task.label}: ${markInWords(mark, answer)}</h2>
    ${unsafeHTML(task.exercise?.ask ?? '')}
    <blockquote>${inWords(task, mark.given) || 'No answer.'}</blockquote>
    ${changed ? html`<p><small>First answer: ${inWords(task, answer.first)}</small></p>` : nothing}
    <p><small>Tries: ${answer.tries}. Hints: ${answer.hints}. <a href=${shareable(link)}>Open this in the lab</a></small></p>
    ${figures.map((figure) => standaloneSvg(figure, '', { width: 400, height: 230 }))}
  </section>`;
}

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {Answer} answer
 */
async function illustration({ engine, work }, { id, exercise, link: place }, { text }) {
  if (!exercise) {
    const { evidence, code } = await engine.call('investigate', work.student, id, text, null);
    return {
      figures: evidence.flatMap((each) => Object.values(evidenceFigures(each))),
      link: `mysteries/${code}`,
    };
  }
  const { panel, kind } = exercise;
  if (!panel) return { figures: [], link: place };
  const own =
    kind === 'goal' ? text : engine.ask((core) => core.studentLink(work.student, id, panel.link));
  const { fullLink, runLink } = engine.ask((core) => core.openPanel(own));
  const report = await engine.call('run', runLink);
  const all = layoutOf(report.experiment).figures(report, null);
  return {
    figures: panel.charts.map((name) => all[name]).filter((figure) => figure?.draw),
    link: fullLink,
  };
}
