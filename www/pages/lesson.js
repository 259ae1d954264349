// One lesson, with its live panels and exercises.

/** @import { Block, Lesson, PanelSpec } from '../course/content.js' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { lessons, tasksNamed } from '../course/content.js';
import { exerciseCard } from '../course/exercise.js';
import { GoalPanel } from '../course/goal-panel.js';
import { saveReminder } from '../course/keeping.js';
import { progress } from '../course/status.js';
import { LivePanel } from '../engine/live-panel.js';
import { compactPanel } from '../panels/compact.js';
import { definitions } from './glossary.js';

/**
 * How each panel was left, by its id and the link that it starts from, so that Back finds it as it was.
 * @type {Map<string, string>}
 */
const leftAt = new Map();

/**
 * @param {Lab} lab
 * @param {Lesson} lesson
 * @param {string} [wanted] The exercise to go to.
 * @returns {Page}
 */
export function lessonPage(lab, lesson, wanted) {
  const { engine, work } = lab;
  /** @type {Map<string, LivePanel>} */
  const panels = new Map();
  const number = lessons.indexOf(lesson) + 1;
  const next = lessons[number];

  /**
   * @param {string} id
   * @param {PanelSpec} spec
   */
  function newPanel(id, { link }) {
    const [task] = tasksNamed(id);
    if (task?.rule.kind === 'goal') return new GoalPanel(lab, task);
    const own = engine.ask((core) => core.studentLink(work.student(id), id, link));
    const live = new LivePanel(engine, leftAt.get(`${id} ${own}`) ?? own, lab.changed);
    live.onEdit = () => leftAt.set(`${id} ${own}`, live.panel.link);
    return live;
  }

  /**
   * @param {string} id
   * @param {PanelSpec} spec
   */
  function livePanel(id, spec) {
    // Someone else may take over the page, with seeds and answers of their own.
    const key = `${id} ${work.now.person.id}`;
    const live = panels.get(key) ?? newPanel(id, spec);
    if (live instanceof GoalPanel) live.catchUp();
    panels.set(key, live);
    return live;
  }

  /** @param {Block} block */
  function block({ html: prose, id = '', panel, exercise }) {
    if (panel) return compactPanel(livePanel(id, panel), panel);
    if (!exercise) return unsafeHTML(prose);
    return exerciseCard(lab, tasksNamed(exercise.id)[0], exercise, (spec) =>
      livePanel(exercise.id, spec),
    );
  }

  /**
   * What follows a prediction could give it away, so the rest of its section waits for it.
   * @param {Block[]} blocks
   */
  function section(blocks) {
    const open = blocks.findIndex(
      ({ exercise }) => exercise?.predict && !work.answer(exercise.id).checked,
    );
    const end =
      Math.max(
        open,
        blocks.findIndex(({ exercise }) => exercise && exercise.id === wanted),
      ) + 1;
    const waiting = open >= 0 && end < blocks.length;
    return html`${blocks.slice(0, waiting ? end : undefined).map(block)}
    ${waiting ? html`<p class="waiting">This section goes on once you commit your prediction.</p>` : nothing}`;
  }

  return {
    title: () => lesson.title,
    close: () => panels.forEach((live) => live.close()),
    drawn: () => document.getElementById(wanted ?? '')?.focus(),
    render: () =>
      html`<main class="page lesson">
        <p class="crumb"><a href="#/course">Course</a> · Lesson ${number} · ${lesson.minutes} minutes</p>
        <h1>${lesson.title}</h1>
        <p class="lead"><b>Aim.</b> ${lesson.aim}</p>
        ${lesson.sections.map(section)}
        ${saveReminder(lab)}
        <nav class="onward" aria-label="Onward">
          ${progress(lab, tasksNamed(lesson.name))}
          ${next ? html`<a href="#/course/${next.name}">Next: ${next.title} →</a>` : html`<a href="#/mysteries">Next: try a mystery →</a>`}
        </nav>
        ${definitions}
      </main>`,
  };
}
