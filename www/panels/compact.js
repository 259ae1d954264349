// A live panel with only the controls and charts that a passage needs.

/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { control } from '../controls/control.js';
import { card } from './card.js';
import { figuresOf } from './index.js';
import { alerts, announcement, verdict } from './verdict.js';

/**
 * Drawn again only when its own state changes, however many panels a page has.
 * @param {LivePanel} live
 * @param {{ controls: string[], charts: string[], verdict: boolean }} shown
 */
export function compactPanel(live, shown) {
  return guard([live, live.version, JSON.stringify(shown)], () => {
    const figures = figuresOf(live);
    const controls = shown.controls.flatMap((name) => live.control(name) ?? []);
    const missing = shown.charts.filter(
      (name) => figures && live.current && !Object.hasOwn(figures, name),
    );
    const charts = shown.charts.filter((name) => !missing.includes(name));
    return html`<div class="compact" aria-busy=${live.busy}>
      ${alerts(live)}
      ${
        missing.length > 0
          ? html`<div class="card alert" role="alert">
            There is no chart “${missing.join('”, “')}” here. There are ${Object.keys(figures ?? {}).join(', ')}.
          </div>`
          : nothing
      }
      ${shown.verdict ? verdict(live) : announcement(live)}
      <div class="charts">${charts.map((name) => (figures?.[name] ? keyed(name, card(name, figures[name], live, { leads: name === charts.at(-1) })) : html`<div class="card"></div>`))}</div>
      <div class="knobs">${repeat(
        controls,
        ({ name }) => name,
        (each) => control(live, each),
      )}</div>
    </div>`;
  });
}
