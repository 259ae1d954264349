// The charts of `residuals`.

/** @import { ResidualsReport } from '#types' */
import { html } from 'lit-html';
import { fixed } from '../charts/format.js';
import { imagesChart } from '../charts/images.js';
import { perRunChart } from '../charts/per-run.js';
import { statusOf } from './parts.js';

/** @type {import('./index.js').PanelLayout<ResidualsReport>} */
export const residuals = {
  main: ['patches', 'images'],
  spans: [15, 10, 5],
  figures(report, pinned, live) {
    const { counts, model, residuals, residualsAtTruth, side, shown, patchZ, worst } = report;
    const pick = (/** @type {number} */ patch) =>
      html`<button aria-pressed=${patch === shown} @click=${() => live?.set('patch', patch)}>Patch ${patch}: z = ${fixed(patchZ[patch - 1], 1)}</button>`;
    return {
      images: imagesChart(`Patch ${shown}`, side, [
        { name: 'data', values: counts },
        { name: 'fitted model', values: model },
        { name: 'residuals', values: residuals, signed: true },
        { name: 'residuals at the truth', values: residualsAtTruth, signed: true },
      ]),
      patches: perRunChart(
        {
          title: 'Each patch alone',
          status: statusOf(report, 'worst-patch'),
          description: 'How badly each patch fits.',
          run: 'patch',
          value: 'z of its residuals',
          pinned: pinned?.patchZ,
        },
        patchZ,
        { at: 0, name: 'expected', reach: 5 },
      ),
      worst: {
        title: 'The worst patches',
        description: 'The patches with the largest z.',
        table: () => ({
          head: ['Patch', 'z'],
          rows: worst.map((patch) => [patch, patchZ[patch - 1]]),
        }),
        content: html`<div class="choices">${worst.map(pick)}</div>`,
      },
    };
  },
};
