// One mystery: buy checks, name the fault, read the debrief.

/** @import { Debrief, Evidence, Investigation, Move } from '#types' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { number } from '../charts/format.js';
import { storageWarning } from '../course/status.js';
import { card } from '../panels/card.js';
import { evidenceFigures } from '../panels/evidence.js';

export const PRACTICE = html`<p>
  <small>This is practice, not a secure exam. The answer is worked out in your own browser, so anyone determined can dig it out.</small>
</p>`;

/** @param {string} id */
const valueOf = (id) =>
  /** @type {HTMLInputElement | null} */ (document.getElementById(id))?.value ?? '';

/**
 * @param {Lab} lab
 * @param {string} id A case code, or a mystery set for a class.
 * @returns {Page}
 */
export function casePage(lab, id) {
  const { engine, results, work } = lab;
  /** @type {Investigation | undefined} */
  let shown;
  let suspect = '';
  let moving = Promise.resolve();

  /**
   * Moves take turns, so that a double click cannot overwrite one with another.
   * @param {Move} move
   */
  function make(move) {
    moving = moving.then(async () => {
      try {
        const { notes, debrief } = await engine.call(
          'investigate',
          work.student,
          id,
          work.answer(id).text,
          move,
        );
        lab.notes.clear();
        if (debrief) work.submit(id, notes);
        else work.update(id, { text: notes });
      } catch (error) {
        lab.note(move.type, /** @type {Error} */ (error).message);
      }
    });
  }

  /** @param {Investigation} investigation */
  function desk({ level, left }) {
    const sizeLabel = level.faults.find(({ name }) => name === suspect)?.sizeLabel;
    const choose = (/** @type {Event} */ event) => {
      suspect = /** @type {HTMLSelectElement} */ (event.target).value;
      lab.changed();
    };
    return html`<section class="card desk">
        <h2>1. Run checks</h2>
        <p role="status"><progress aria-label="Budget left" max=${level.budget} .value=${left}></progress> ${number(left)} of ${number(level.budget)} simulations left</p>
        <label>Check <select id="check">${level.checks.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}</select></label>
        <label>Simulations to spend <input id="sims" type="text" inputmode="numeric" autocomplete="off" value=${level.budget / 2} /></label>
        <button ?disabled=${left === 0} @click=${() => make({ type: 'run', check: valueOf('check'), sims: valueOf('sims') })}>Run</button>
        <p class="refusal" role="alert">${lab.notes.get('run')}</p>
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
        ${sizeLabel ? html`<label>${sizeLabel} <input id="size" type="text" autocomplete="off" /></label>` : nothing}
        <p><small>To judge a size, match your picture in the <a href="#/${level.link}" target="_blank">playground</a>, which opens in a new tab.</small></p>
        <button class="primary" @click=${() => make({ type: 'name', fault: suspect, size: valueOf('size') })}>Close the case</button>
        <p class="refusal" role="alert">${lab.notes.get('name')}</p>
      </section>`;
  }

  function render() {
    const { value, error } = results.of(
      'investigate',
      work.student,
      id,
      work.answer(id).text,
      null,
    );
    shown = value ?? shown;
    if (error || !shown) {
      return html`<main class="page">
        ${error ? html`<h1>No such case</h1><div class="card alert" role="alert">${error.message}</div><p><a href="#/mysteries">Choose a mystery</a></p>` : nothing}
      </main>`;
    }
    const { code, level, evidence, debrief } = shown;
    return html`<main class="case">
      <div class="case-head">
        ${storageWarning(lab)}
        <h1>Case ${code}: ${level.title.toLowerCase()}</h1>
        <p>${level.brief}</p>
      </div>
      <div class="case-side" aria-live=${debrief ? 'polite' : 'off'}>${debrief ? debriefing(debrief) : desk(shown)}${PRACTICE}</div>
      <div class="case-evidence">
        ${debrief ? exhibit(debrief.telling, code, 'With the whole budget. ') : nothing}
        ${evidence.toReversed().map((each) => exhibit(each, code))}
        ${evidence.length === 0 && !debrief ? html`<p class="waiting">Each check that you run appears here, on fresh simulations.</p>` : nothing}
      </div>
    </main>`;
  }
  return { title: () => `Case ${shown?.code ?? id}`, render };
}

/**
 * @param {Evidence} evidence
 * @param {string} code
 */
function exhibit(evidence, code, lead = '') {
  const { title, flagged, sentence } = evidence;
  return guard(
    [evidence],
    () =>
      html`<section class="compact exhibit">
        <h2>${lead}${title}</h2>
        <p><b class=${flagged ? 'badge' : ''}>${flagged ? 'Flagged.' : 'Nothing detected.'}</b> ${sentence}</p>
        <div class="charts">${Object.entries(evidenceFigures(evidence)).map(([name, figure]) => card(name, figure, `case ${code}. ${title}`))}</div>
      </section>`,
  );
}

/** @param {Debrief} debrief */
function debriefing({ mark, truth, advice, link }) {
  return html`<section class="card desk debrief">
    <h2>Debrief</h2>
    <p class="feedback ${mark.grade}"><b>${mark.message}</b></p>
    <p><b>You said:</b> ${mark.given}.</p>
    <p><b>The truth:</b> ${truth}</p>
    <p>${advice}</p>
    <p><a href="#/${link}">Open the truth in the playground</a></p>
    <p><a href="#/mysteries">Another mystery</a></p>
  </section>`;
}
