// One exercise: predict, try, explain.

/** @import { Mark } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
/** @import { Lab } from './lab.js' */
/** @import { Exercise, ListedTask, PanelSpec } from './content.js' */
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { focusWhenShown } from '../controls/focus.js';
import { compactPanel } from '../panels/compact.js';
import { answerInput } from './answer-input.js';
import { tasksOf } from './content.js';
import { storageWarning } from './keeping.js';
import { setAside } from './set-aside.js';
import { checkedMark } from './status.js';

const KINDS = {
  choice: 'Choose',
  number: 'Work it out',
  goal: 'Reach the goal',
  written: 'In your own words',
};

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {Exercise} exercise
 * @param {(panel: PanelSpec) => LivePanel} livePanel
 */
export function exerciseCard(lab, task, exercise, livePanel) {
  const { work, results } = lab;
  const { id, rule, kind, predict, panel, hints } = exercise;
  const answer = work.answer(id);
  const mark = answer.checked ? checkedMark(lab, task) : undefined;
  const right = mark?.grade === 'right';
  const predicting = predict && !answer.checked;
  const explained = right || answer.revealed || mark?.grade === 'written';
  const live = panel && !predicting ? livePanel(panel) : null;

  /** The button that was pressed may go, so the keyboard moves to what it brought up. */
  const focusOn = (/** @type {string} */ part) =>
    focusWhenShown(() => document.querySelector(`#${id} :is(${part})`));

  function submit() {
    if (kind === 'goal' && live && !right) work.write(id, live.panel.runLink);
    const { text } = work.answer(id);
    lab.attempt(id, async () => {
      await work.submit(task, ({ checked }) => ({ type: 'check', text, over: checked }));
      focusOn(kind === 'written' ? '.explain' : '.feedback.right');
    });
  }

  function hint() {
    work.edit(id, { type: 'hint' });
    focusOn(`.hint:nth-of-type(${answer.hints + 1})`);
  }

  function reveal() {
    lab.attempt(id, () => work.submit(task, () => ({ type: 'reveal' })));
    focusOn('.explain');
  }

  const write = (/** @type {string} */ text) => work.write(id, text);
  const input = answerInput(exercise, { text: answer.text, locked: right, write, submit });
  const action = predicting
    ? 'Commit my prediction'
    : kind === 'written'
      ? 'Compare with a model answer'
      : 'Check';
  const hintsLeft = answer.hints < hints.length;
  const buttons = html`<div class="actions">
    <button class="primary" @click=${submit}>${action}</button>
    ${hintsLeft ? html`<button @click=${hint}>${answer.hints ? 'Another hint' : 'Hint'}</button>` : nothing}
  </div>`;
  // The solution's button is not where Hint was, or a double click would cost the mark.
  const controls = html`${right || mark?.grade === 'written' ? nothing : buttons}
    <div aria-live="polite">
      ${mark && (right || answer.checked === answer.text) ? feedback(exercise, mark) : nothing}
      ${lab.notes.get(id) ? html`<p class="refusal">${lab.notes.get(id)}</p>` : nothing}
    </div>
    <div>${hints.slice(0, right ? 0 : answer.hints).map((hint) => html`<p class="hint" tabindex="-1"><b>Hint.</b> ${unsafeHTML(hint)}</p>`)}</div>
    ${hintsLeft || predicting || explained ? nothing : html`<div class="actions"><button @click=${reveal}>Show the solution</button></div>`}`;
  const shown = live && panel ? compactPanel(live, panel) : nothing;
  const key =
    explained && exercise.explain.includes('{{answer}}')
      ? results.of('answerKey', work.student(id), { id, rule }).value
      : null;
  const isSet = tasksOf(work.now.person.enrolment.work).some((each) => each.id === id);

  return html`<section class="card exercise ${right ? 'solved' : ''}" id=${id} aria-label=${task.label} tabindex="-1">
    <h3>${task.label} · ${predict ? 'Predict' : KINDS[kind]}${isSet ? html` <span class="badge">set for you</span>` : nothing}</h3>
    <div id="ask-${id}">${unsafeHTML(exercise.ask)}</div>
    ${predict ? nothing : shown}${input}${storageWarning(lab)}${setAside(lab, task, !right)}${controls}
    ${predict && live ? html`<p class="try"><b>Try it.</b> ${unsafeHTML(exercise.try)}</p>${shown}` : nothing}
    ${
      explained && key !== undefined
        ? html`<div class="explain" tabindex="-1">
          <h4>${kind === 'written' ? 'A model answer' : 'Why'}</h4>
          ${unsafeHTML(exercise.explain.replaceAll('{{answer}}', key?.text ?? ''))}
        </div>`
        : nothing
    }
  </section>`;
}

/**
 * @param {Exercise} exercise
 * @param {Mark} mark
 */
function feedback({ options, slips, miss, predict }, { grade, given, message, slip }) {
  if (grade === 'right')
    return html`<p class="feedback right" tabindex="-1"><b>✓ Right.</b> ${message}</p>`;
  if (grade !== 'wrong') return nothing;
  const response =
    options.find(({ name }) => name === given)?.response ?? slips[slip ?? -1] ?? miss;
  return html`<p class="feedback wrong">
    <b>✗ Not quite.</b> ${message} ${unsafeHTML(response)} ${predict ? 'Try it below, then change your answer.' : ''}
  </p>`;
}
