// Groups of controls, and the presets.

/** @import { ControlSection, PresetButton } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { control } from './control.js';

/** @param {LivePanel} live */
export function presets(live) {
  /** @type {(role: string, name: string, buttons: PresetButton[]) => unknown} */
  const group = (role, name, buttons) =>
    buttons.length === 0
      ? nothing
      : html`<div class="presets ${role}" role="group" aria-label=${name}>
        ${buttons.map(
          ({ name, label, pressed }) =>
            html`<button aria-pressed=${pressed} @click=${() => live.edit({ type: 'preset', name })}>${label}</button>`,
        )}
      </div>`;
  const samplers = live.panel.presets.filter(({ swapsSampler }) => swapsSampler);
  const runs = live.panel.presets.filter(({ swapsSampler }) => !swapsSampler);
  return [group('samplers', 'Samplers', samplers), group('', 'Presets', runs)];
}

/**
 * @param {LivePanel} live
 * @param {ControlSection} section
 * @param {unknown} [lead] What stands between the title and the controls.
 */
export function section(live, { title, role, controls }, lead = nothing) {
  const body = repeat(
    controls,
    ({ name }) => name,
    (each) => control(live, each),
  );
  if (role === 'fault' || role === 'size') {
    return html`<section class="controls"><h2>${title}</h2>${lead}${body}</section>`;
  }
  const changed = controls.filter((each) => each.changed).length;
  const refused = controls.filter(({ name }) => live.refusal(name)).length;
  const badge = refused ? `${refused} refused` : changed ? `${changed} changed` : '';
  return html`<details class="controls">
    <summary>${title}${badge ? html` <span class="badge">${badge}</span>` : nothing}</summary>
    ${body}
  </details>`;
}
