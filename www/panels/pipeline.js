// The charts of `pipeline`.

/** @import { PipelineReport } from '#types' */
import { html } from 'lit-html';
import { ratesChart } from '../charts/rates.js';
import { judgedHistogram, statusOf } from './parts.js';

/** @type {import('./index.js').PanelLayout<PipelineReport>} */
export const pipeline = {
  main: ['coverage', 'findings'],
  spans: [5, 10, 8, 7],
  figures(report, pinned) {
    const { findings, reported, inTruth, quantities, settings } = report;
    const rows = findings
      .filter(({ blames }) => blames)
      .map((finding) => ({ ...finding, status: statusOf(report, finding.name) }));
    return {
      coverage: ratesChart(
        {
          title: 'Coverage',
          status: statusOf(report, 'coverage'),
          groups: 'fits',
          share: 'coverage',
          expected: 'promised',
          domain: [Math.min(0.5, inTruth.lower), 1.01],
        },
        settings.unlogged > 0
          ? [
              { label: 'checked', rate: reported },
              { label: 'all', rate: inTruth },
            ]
          : [{ label: 'all', rate: reported }],
      ),
      findings: {
        title: 'One check for each part',
        description: 'Each of these checks sees one part of the pipeline alone.',
        table: () => ({
          head: ['Part', 'Check', 'Finding', 'p'],
          rows: rows.map(({ blames, label, sentence, p }) => [blames, label, sentence, p]),
        }),
        content: html`<ul class="findings">
          ${rows.map(
            ({ blames, label, sentence, status }) =>
              html`<li><b>The ${blames}: ${label.toLowerCase()}</b> <span class="status ${status.flagged ? 'badge' : ''}">${status.text}</span><br />${sentence}</li>`,
          )}
        </ul>`,
      },
      theta: judgedHistogram('Ranks of θ', quantities[0], pinned),
      'log-likelihood': judgedHistogram('Log-likelihood', quantities[1], pinned),
    };
  },
};
