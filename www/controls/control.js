// One setting as a labelled, native control.

/** @import { Control } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { live as liveValue } from 'lit-html/directives/live.js';
import { slider } from './slider.js';

/** Room for most of a slider's values, so that its box holds still during a drag. */
const SLIDER_CHARACTERS = 5;

/**
 * @param {LivePanel} live
 * @param {Control} control
 */
export function control(live, control) {
  const refusal = live.refusal(control.name);
  return html`<div class="control" data-setting=${control.name}>
    <div class="row">
      <label title=${control.help}>
        <span class=${control.slider ? 'strong' : ''}>${control.label}</span>
        ${control.choices.length > 0 ? select(live, control, refusal?.text) : textBox(live, control, refusal?.text)}
      </label>
      ${control.name === 'seed' ? newSeed(live) : stepper(live, control)}
    </div>
    ${control.slider ? slider(live, control, control.slider) : nothing}
    ${refusal ? html`<p class="refusal" role="alert">${refusal.message} The charts still use ${inUse(control)}.</p>` : nothing}
  </div>`;
}

/** @param {Control} control */
const inUse = ({ choices, value, text }) =>
  choices.find(({ name }) => name === value)?.label ?? text;

/**
 * @param {LivePanel} live
 * @param {Control} control
 * @param {string} [refused]
 */
function select(live, { name, label, help, choices, value }, refused) {
  /** @param {Event} event */
  const choose = (event) => live.set(name, /** @type {HTMLSelectElement} */ (event.target).value);
  return html`<select aria-label=${label} aria-description=${help} aria-invalid=${refused !== undefined} @change=${choose}>
    ${choices.map(
      (choice) =>
        html`<option value=${choice.name} .selected=${liveValue(choice.name === (refused ?? value))}>${choice.label}</option>`,
    )}
  </select>`;
}

/**
 * A text box, because a number box would swallow a decimal comma and hide what was mistyped.
 * @param {LivePanel} live
 * @param {Control} control
 * @param {string} [refused]
 */
function textBox(live, { name, label, help, text, unit, whole, slider }, refused) {
  const shown = refused ?? text;
  /** @param {Event} event */
  const commit = (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    live.set(name, box.value);
    // An accepted value may leave the setting as it was, and then no redraw would tidy the box.
    if (!live.refusal(name)) box.value = live.control(name)?.text ?? '';
  };
  return html`<span class="box ${refused === undefined ? '' : 'refused'}">
    ${unit === '×' ? html`<span aria-hidden="true">×</span>` : nothing}
    <span><input
      type="text"
      inputmode=${whole ? 'numeric' : 'text'}
      autocomplete="off"
      spellcheck="false"
      aria-label=${label}
      aria-description=${help}
      aria-invalid=${refused !== undefined}
      style="--characters: ${Math.max(shown.length, slider ? SLIDER_CHARACTERS : 0)}"
      .value=${shown}
      @change=${commit}
    /></span>
    ${unit && unit !== '×' ? html`<span aria-hidden="true">${unit}</span>` : nothing}
  </span>`;
}

/** @param {LivePanel} live */
function newSeed(live) {
  const draw = () =>
    live.set(
      'seed',
      live.engine.ask((core) => core.freshSeed()),
    );
  return html`<button @click=${draw}>New seed</button>`;
}

/**
 * One down and one up, for small counts. Only compact panels have room to show these.
 * @param {LivePanel} live
 * @param {Control} control
 */
function stepper(live, { name, label, whole, home }) {
  if (!whole || Number(home) > 20) return nothing;
  const step = (/** @type {number} */ by) => live.set(name, Number(live.control(name)?.value) + by);
  return html`<button class="step" aria-label="${label}: one less" @click=${() => step(-1)}>−</button>
    <button class="step" aria-label="${label}: one more" @click=${() => step(1)}>+</button>`;
}
