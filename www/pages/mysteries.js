// Choosing a mystery.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { number } from '../charts/format.js';
import { tasksOf } from '../course/content.js';
import { checkedMark, markInWords } from '../course/status.js';
import { PRACTICE, casePage } from './case.js';

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function mysteriesPage(lab, link) {
  const id = link.split(/[/?]/)[1];
  if (id) return casePage(lab, id);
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
    const cases = tasksOf([...lab.work.enrolment.work, ...Object.keys(lab.work.answers())]).filter(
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
            <ul>
              ${cases.map((task) => {
                const mark = checkedMark(lab, task);
                return html`<li><a href="#/${task.link}">${task.label}</a> ${mark && markInWords(mark)}</li>`;
              })}
            </ul>
          </section>`
          : nothing
      }
      ${PRACTICE}
    </main>`;
  }
  return { title: () => 'Mysteries', render };
}
