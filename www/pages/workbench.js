// An experiment with all of its controls and charts.

/** @import { Listing } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
/** @import { RankBuilder } from '../panels/build-one-rank.js' */
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { presets, section } from '../controls/sections.js';
import { card } from '../panels/card.js';
import { figuresOf, layoutOf, mainOf } from '../panels/index.js';
import { alerts, unchecked, verdict } from '../panels/verdict.js';

/**
 * @param {LivePanel} live
 * @param {RankBuilder} builder
 * @param {Listing[]} experiments
 * @param {unknown} banner What goes above it all.
 */
export function workbench(live, builder, experiments, banner) {
  const { panel } = live;
  const building = builder.view();
  const [first, ...others] = panel.sections;
  const { onRequest, spans } = layoutOf(panel.experiment);
  const figures = Object.entries(building?.figures ?? figuresOf(live) ?? {});
  const build = (/** @type {Event} */ { currentTarget }) =>
    builder.start(/** @type {HTMLElement} */ (currentTarget));
  return keyed(
    panel.experiment,
    html`<main class="playground" data-experiment=${panel.experiment} aria-busy=${live.busy}>
      ${banner}
      <div class="sidebar">
        <div class="heading">
          ${switcher(panel.experiment, experiments)}
          <p>${panel.tagline}</p>
        </div>
        <div class="first-controls">${section(live, first, presets(live))}</div>
        <div class="other-controls">${others.map((each) => keyed(each.title, section(live, each)))}</div>
        <div class="actions">
          ${panel.experiment === 'ranks' ? html`<button class="primary" @click=${build}>Build one rank</button>` : nothing}
          <button title="Keep the present outline on the charts, to compare with" @click=${() => live.edit({ type: panel.pinLink ? 'unpin' : 'pin' })}>
            ${panel.pinLink ? 'Unpin' : 'Pin'}
          </button>
          <button @click=${() => live.edit({ type: 'reset' })}>Reset</button>
        </div>
      </div>
      <div class="results">
        ${alerts(live)} ${building?.steps ?? verdict(live)}
        <div class="figures ${building ? 'building' : ''}">
          ${figures.filter(([name]) => !onRequest?.includes(name)).map(([name, figure], place) => keyed(name, card(name, figure, live, { span: spans?.[place], leads: name === mainOf(panel).at(-1) })))}
        </div>
        ${unchecked(live)}
      </div>
    </main>`,
  );
}

/**
 * @param {string} present
 * @param {Listing[]} experiments
 */
function switcher(present, experiments) {
  const title = experiments.find(({ name }) => name === present)?.title;
  return html`<h1><button popovertarget="experiments" title="Choose an experiment">${title} <span aria-hidden="true">▾</span></button></h1>
    <nav id="experiments" class="card" popover aria-label="Experiments"
      @click=${(/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.currentTarget).hidePopover()}>
      ${experiments.map(
        ({ name, title, tagline, question }, index) =>
          html`${question && question !== experiments[index - 1].question ? html`<h2>${question}</h2>` : nothing}
            <a href="#/${name}" aria-current=${name === present}><b>${title}</b> <span>${tagline}</span></a>`,
      )}
    </nav>`;
}
