// The charts of one check on a mystery.

/** @import { Evidence, Quantity } from '#types' */
/** @import { Figure } from '../charts/plot.js' */
import { coverageChart } from '../charts/coverage.js';
import { ecdfChart } from '../charts/ecdf.js';
import { histogramChart } from '../charts/histogram.js';
import { rankPairsChart } from '../charts/rank-pairs.js';
import { strataChart } from '../charts/strata.js';
import { sweepChart } from '../charts/sweep.js';
import { axesOf } from './parts.js';

/**
 * @param {Evidence} evidence
 * @returns {Record<string, Figure>}
 */
export function evidenceFigures({ shown, bandLevel }) {
  if (shown.kind === 'pairs')
    return { pairs: rankPairsChart(shown.pairs, shown.concordance, bandLevel) };
  if (shown.kind === 'sweep') return { sweep: sweepChart(shown.sweep, undefined, bandLevel) };
  if (shown.kind === 'strata') return { strata: strataChart('Strata of the data', shown.strata) };
  if (shown.kind === 'nothing') return {};
  const charts = Object.entries({
    histogram: (/** @type {Quantity} */ quantity) =>
      histogramChart(quantity, undefined, axesOf(quantity)),
    ecdf: ecdfChart,
    coverage: coverageChart,
  });
  return Object.fromEntries(
    charts
      .filter(([name]) => shown.charts.includes(name))
      .map(([name, chart]) => [name, chart(shown.quantity)]),
  );
}
