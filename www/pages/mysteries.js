// Choosing a mystery.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { number } from '../charts/format.js';
import { tasksOf } from '../course/content.js';
import { taskList } from '../course/status.js';
import { studentFrame } from '../course/student-frame.js';
import { PRACTICE, casePage } from './case.js';

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function mysteriesPage(lab, link) {
  const id = link.split(/[/?]/)[1];
  const page = id ? casePage(lab, id) : levelsPage(lab);
  return { ...page, render: () => studentFrame(lab, page.render) };
}

/**
 * @param {Lab} lab
 * @returns {Page}
 */
function levelsPage(lab) {
  const levels = lab.engine.ask((core) => core.mysteryLevels());
  const go = (/** @type {string} */ code) =>
    (location.hash = `#/mysteries/${encodeURIComponent(code)}`);
  const openTyped = () =>
    go(
      /** @type {HTMLInputElement} */ (document.getElementById('code')).value
        .replace(/\s/g, '')
        .replace(/[–−]/, '-'),
    );

  function render() {
    const { person, answers } = lab.work.now;
    const cases = tasksOf([...person.enrolment.work, ...Object.keys(answers)]).filter(
      ({ exercise }) => !exercise,
    );
    return html`<main class="page">
      <h1>Mysteries</h1>
      <p class="lead">A posterior is hidden from you. Spend a budget of simulations on the checks of your choice, then say what is wrong with it, if anything.</p>
      <ol class="lessons">
        ${levels.map(
          (level) =>
            html`<li class="card">
              <span class="number">${level.number}</span>
              <span><b>${level.title}</b><br />${level.brief}</span>
              <span class="aside">
                ${number(level.budget)} simulations
                <button class="primary" aria-label="New case at level ${level.number}"
                  @click=${() => go(`${level.number}-${lab.engine.ask((core) => core.freshSeed())}`)}>New case</button>
              </span>
            </li>`,
        )}
      </ol>
      <div class="actions">
        <label class="answer">
          Case code
          <input id="code" type="text" placeholder="2-48213" autocomplete="off"
            @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === 'Enter' && openTyped()} />
        </label>
        <button @click=${openTyped}>Open</button>
      </div>
      ${
        cases.length > 0
          ? html`<section class="card class-work">
            <h2>Your cases</h2>
            ${taskList(lab, cases)}
          </section>`
          : nothing
      }
      ${PRACTICE}
    </main>`;
  }
  return { title: () => 'Mysteries', render };
}
