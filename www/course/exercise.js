// One exercise: predict, try, explain.

/** @import { Mark } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
/** @import { Lab } from './lab.js' */
/** @import { Exercise, ListedTask, PanelSpec } from './content.js' */
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { compactPanel } from '../panels/compact.js';
import { answerInput } from './answer-input.js';
import { tasksOf } from './content.js';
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
  const unreadable = lab.notes.get(id);

  async function submit() {
    const text = kind === 'goal' ? (live?.panel.runLink ?? '') : work.answer(id).text;
    const { grade, message } = await lab.engine.call('mark', work.student, { id, rule }, text);
    const note = { blank: 'Give an answer first.', unreadable: message }[
      /** @type {string} */ (grade)
    ];
    lab.note(id, note);
    if (!note) work.submit(id, text);
  }

  const write = (/** @type {string} */ text) => work.update(id, { text });
  const input = answerInput(exercise, { text: answer.text, locked: right, write, submit });
  const action = predicting
    ? 'Commit my prediction'
    : kind === 'written'
      ? 'Compare with a model answer'
      : 'Check';
  const buttons = html`<div class="actions">
    <button class="primary" @click=${submit}>${action}</button>
    ${
      answer.hints < hints.length
        ? html`<button @click=${() => work.update(id, { hints: answer.hints + 1 })}>${answer.hints ? 'Another hint' : 'Hint'}</button>`
        : predicting || explained
          ? nothing
          : html`<button @click=${() => work.update(id, { revealed: true })}>Show the solution</button>`
    }
  </div>`;
  const controls = html`${right || mark?.grade === 'written' ? nothing : buttons}
    <div aria-live="polite">
      ${mark && answer.checked === answer.text ? feedback(exercise, mark) : nothing}
      ${unreadable ? html`<p class="refusal">${unreadable}</p>` : nothing}
      ${hints.slice(0, right ? 0 : answer.hints).map((hint) => html`<p class="hint"><b>Hint.</b> ${unsafeHTML(hint)}</p>`)}
    </div>`;
  const shown = live && panel ? compactPanel(live, panel) : nothing;
  const key =
    explained && exercise.explain.includes('{{answer}}')
      ? results.of('answerKey', work.student, { id, rule }).value
      : null;
  const isSet = tasksOf(work.enrolment.work).some((each) => each.id === id);

  return html`<section class="card exercise ${right ? 'solved' : ''}" id=${id} aria-label=${task.label} tabindex="-1">
    <h3>${task.label} · ${predict ? 'Predict' : KINDS[kind]}${isSet ? html` <span class="badge">set for you</span>` : nothing}</h3>
    <div id="ask-${id}">${unsafeHTML(exercise.ask)}</div>
    ${predict ? nothing : shown}${input}${controls}
    ${predict && live ? html`<p class="try"><b>Try it.</b> ${unsafeHTML(exercise.try)}</p>${shown}` : nothing}
    <div aria-live="polite">
      ${
        explained && key !== undefined
          ? html`<div class="explain">
            <h4>${kind === 'written' ? 'A model answer' : 'Why'}</h4>
            ${unsafeHTML(exercise.explain.replaceAll('{{answer}}', key?.text ?? ''))}
          </div>`
          : nothing
      }
    </div>
  </section>`;
}

/**
 * @param {Exercise} exercise
 * @param {Mark} mark
 */
function feedback({ options, slips, predict }, { grade, given, message, slip }) {
  if (grade === 'right') return html`<p class="feedback right"><b>✓ Right.</b> ${message}</p>`;
  if (grade !== 'wrong') return nothing;
  const response = options.find(({ name }) => name === given)?.response ?? slips[slip ?? -1] ?? '';
  return html`<p class="feedback wrong">
    <b>✗ Not quite.</b> ${message} ${unsafeHTML(response)} ${predict ? 'Try it below, then change your answer.' : ''}
  </p>`;
}
