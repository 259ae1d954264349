// The sentence above the charts, and what else a report has to say in words.

/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { percent } from '../charts/format.js';

/** @param {LivePanel} live */
export const verdict = (live) => guard([live.words], () => verdictCard(live));

/** @param {LivePanel} live */
function verdictCard(live) {
  const { report, partial, progress, overdue } = live;
  const settled = report && !partial && !overdue ? report.verdict : null;
  return html`<section class="card verdict ${settled?.outcome ?? ''}" aria-label="Verdict">
    <p class="summary">
      ${
        settled
          ? html`<strong>${settled.headline}</strong> ${settled.sentence}`
          : html`<strong>Running…</strong> ${report ? `${percent(progress)} done. The charts fill in as it goes.` : ''}`
      }
    </p>
    <p class="evidence">${settled?.evidence.map((item) => html`<span>${item}</span> `)}</p>
    ${report && !settled ? html`<progress aria-label="Progress" .value=${progress}></progress>` : nothing}
    ${announcement(live)}
  </section>`;
}

/**
 * For screen readers, once a change has ended.
 * @param {LivePanel} live
 */
export function announcement({ report, current, dragging, touched }) {
  return html`<p class="unseen" role="status">${current && touched && !dragging ? report?.summary : ''}</p>`;
}

/** @param {LivePanel} live */
export function alerts(live) {
  const { panel, failure } = live;
  return [
    panel.problems.length > 0
      ? html`<div class="card alert" role="alert">
          <strong>Part of this link could not be used, so defaults stand in for it.</strong>
          ${panel.problems.map(({ message }) => html`<p>${message}</p>`)}
        </div>`
      : nothing,
    failure
      ? html`<div class="card alert" role="alert">
          <strong>The engine stopped on a fault of its own, and has restarted.</strong>
          <p>The charts may not match the settings. The cause: ${failure}</p>
          <button @click=${() => live.retry()}>Run again</button>
        </div>`
      : nothing,
  ];
}

/** @param {LivePanel} live */
export function unchecked({ report }) {
  if (!report) return nothing;
  return html`<details class="unchecked">
    <summary>What this does not check</summary>
    <ul>${report.unchecked.map((note) => html`<li>${note}</li>`)}</ul>
  </details>`;
}
