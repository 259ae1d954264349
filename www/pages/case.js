// One mystery: buy checks, name the fault, read the debrief.

/** @import { Debrief, Evidence, Investigation, Move } from '#types' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { number } from '../charts/format.js';
import { focusWhenShown } from '../controls/focus.js';
import { taskCalled } from '../course/content.js';
import { saveReminder, storageWarning } from '../course/keeping.js';
import { setAside } from '../course/set-aside.js';
import { card } from '../panels/card.js';
import { evidenceFigures } from '../panels/evidence.js';

export const PRACTICE = html`<p>
  <small>This is practice, not a secure exam. The answer is worked out in your own browser, so anyone determined can dig it out.</small>
</p>`;

/** The same check again within this time is a double click, a double tap or a key held down. */
const REPEAT_MILLISECONDS = 700;

/** @param {string} id */
const valueOf = (id) =>
  /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.value ?? '';

/**
 * @param {Lab} lab
 * @param {string} asked A case code, or a mystery set for a class.
 * @returns {Page}
 */
export function casePage(lab, asked) {
  const { engine, results, work } = lab;
  /** @type {Investigation | undefined} */
  let shown;
  let suspect = '';
  let lastRun = { move: '', at: -Infinity };

  /** @param {string} id */
  const notesOf = (id) => work.answer(id).checked || work.answer(id).text;

  /** @param {Move} move */
  function make(move) {
    const [id, person] = [work.recordOf(asked), work.now.person.id];
    async function step() {
      const [{ text: over, checked }, student] = [work.answer(id), work.student(id)];
      const { notes, debrief } = await engine.call('investigate', student, id, notesOf(id), move);
      lab.notes.clear();
      work.edit(id, { type: 'write', text: notes, over }, person);
      if (!debrief) return;
      work.edit(id, { type: 'check', text: notes, over: checked }, person);
      focusWhenShown(() => document.querySelector('.debrief'));
    }
    lab.attempt(move.type, () => work.inTurn(step));
  }

  /** @param {MouseEvent} click */
  function run({ detail: clicks, timeStamp: at }) {
    /** @type {Move} */
    const move = { type: 'run', check: valueOf('check'), sims: valueOf('sims') };
    const isRepeat = JSON.stringify(move) === lastRun.move && at - lastRun.at < REPEAT_MILLISECONDS;
    lastRun = { move: JSON.stringify(move), at };
    if (clicks < 2 && !isRepeat) make(move);
  }

  /** @param {Investigation} investigation */
  function desk({ level, left }) {
    const sizeLabel = level.faults.find(({ name }) => name === suspect)?.sizeLabel;
    const choose = (/** @type {Event} */ event) => {
      suspect = /** @type {HTMLSelectElement} */ (event.target).value;
      lab.note('name');
    };
    return html`<section class="card desk">
        <h2>1. Run checks</h2>
        <p role="status"><progress aria-label="Budget left" max=${level.budget} .value=${left}></progress> ${number(left)} of ${number(level.budget)} simulations left</p>
        <label>Check <select id="check">${level.checks.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}</select></label>
        <label>Simulations to spend <input id="sims" type="text" inputmode="numeric" autocomplete="off" value=${level.budget / 2} /></label>
        <button aria-disabled=${left === 0} @click=${run}>Run</button>
        <p class="refusal" role="alert">${lab.notes.get('run')}</p>
        ${storageWarning(lab)}
      </section>
      <section class="card desk">
        <h2>2. Name the fault</h2>
        <label>
          What is wrong?
          <select @change=${choose}>
            <option value="">Choose…</option>
            ${level.faults.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}
          </select>
        </label>
        ${sizeLabel ? keyed(suspect, html`<label>${sizeLabel} <input id="size" type="text" autocomplete="off" /></label>`) : nothing}
        <p><small>To judge a size, match your picture in the <a href="#/${level.link}" target="_blank">playground</a>, which opens in a new tab.</small></p>
        <button class="primary" @click=${() => make({ type: 'name', fault: suspect, size: valueOf('size') })}>Close the case</button>
        <p class="refusal" role="alert">${lab.notes.get('name')}</p>
      </section>`;
  }

  function render() {
    const id = work.recordOf(asked);
    const { value, error } = results.of('investigate', work.student(id), id, notesOf(id), null);
    shown = value ?? shown;
    if (error || !shown) {
      return html`<main class="page">
        ${error ? html`<h1>No such case</h1><div class="card alert" role="alert">${error.message}</div><p><a href="#/mysteries">Choose a mystery</a></p>` : nothing}
      </main>`;
    }
    const { code, level, evidence, debrief } = shown;
    // Opened by anyone else, a set mystery's code would give its answer away.
    const task = taskCalled(id);
    const name = debrief && id !== code ? `${task.label}, case ${code}` : task.label;
    return html`<main class="case">
      <div class="case-head">
        <h1>${name}: ${level.title.toLowerCase()}</h1>
        <p>${level.brief}</p>
      </div>
      <div class="case-side">
        ${debrief ? debriefing(debrief) : desk(shown)}${setAside(lab, task, false)}${debrief ? saveReminder(lab) : nothing}${PRACTICE}
      </div>
      <div class="case-evidence">
        ${debrief?.telling.map((each) => exhibit(each, name, 'With the whole budget. '))}
        ${evidence.toReversed().map((each) => exhibit(each, name))}
        ${evidence.length === 0 && !debrief ? html`<p class="waiting">Each check that you run appears here, on fresh simulations.</p>` : nothing}
      </div>
    </main>`;
  }
  return { title: () => taskCalled(asked).label, render };
}

/**
 * @param {Evidence} evidence
 * @param {string} caseName
 */
function exhibit(evidence, caseName, lead = '') {
  const { title, flagged, sentence } = evidence;
  return guard(
    [evidence],
    () =>
      html`<section class="compact exhibit">
        <h2>${lead}${title}</h2>
        <p><b class=${flagged ? 'badge' : ''}>${flagged ? 'Flagged.' : 'Nothing detected.'}</b> ${sentence}</p>
        <div class="charts">${Object.entries(evidenceFigures(evidence)).map(([name, figure]) => card(name, figure, `${caseName}. ${title}`))}</div>
      </section>`,
  );
}

/** @param {Debrief} debrief */
function debriefing({ mark, truth, advice, link }) {
  return html`<section class="card desk debrief" tabindex="-1" aria-label="Debrief">
    <h2>Debrief</h2>
    <p class="feedback ${mark.grade}"><b>${mark.message}</b></p>
    <p><b>You said:</b> ${mark.given}.</p>
    <p><b>The truth:</b> ${truth}</p>
    <p>${advice}</p>
    <p><a href="#/${link}">Open the truth in the playground</a></p>
    <p><a href="#/mysteries">Another mystery</a></p>
  </section>`;
}
