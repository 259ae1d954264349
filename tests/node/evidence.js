// What each line under a verdict claims about the numbers in its own report.

import assert from 'node:assert/strict';
import { judgeBy, meant, percent, shows } from './claims.js';

const P = '\\(p (?:< 0.0001|= #)\\)';
const showsP = (text, p) => (text === undefined ? p < 1e-4 : shows(text, p));
const showsOrNull = (text, value) => (text === undefined ? value === null : shows(text, value));
const showsAll = (texts, values) => texts.every((text, index) => showsOrNull(text, values[index]));
const ofAQuantity =
  (claim) =>
  (report, ...groups) =>
    report.quantities.some((quantity) => claim(quantity, ...groups));
const isExact = ({ settings: { width, shift } }) => width === 1 && shift === 0;

const judge = judgeBy({
  'The ECDF (leaves|stays inside) its #% band': ofAQuantity(
    ({ flagged, bandLevel }, verb, level) =>
      flagged === (verb === 'leaves') && percent(level, bandLevel),
  ),
  'χ² = # on # df \\(too few per bar for a p-value\\)': ofAQuantity(
    ({ chiSquare: { statistic, df, tooFew } }, ...texts) =>
      tooFew && showsAll(texts, [statistic, df]),
  ),
  [`χ² = # on # df ${P}`]: ofAQuantity(
    ({ chiSquare }, statistic, df, p) =>
      showsAll([statistic, df], [chiSquare.statistic, chiSquare.df]) && showsP(p, chiSquare.p),
  ),
  '# of # bars? outside their band, # expected': ofAQuantity(({ bins }, ...texts) =>
    showsAll(texts, [
      bins.outside.filter(Boolean).length,
      bins.counts.length,
      bins.expectedOutside,
    ]),
  ),
  'Best fit for (.*): width × # \\(# to #\\), shift # sd \\(# to #\\)': (r, subject, ...texts) =>
    (!r.flagged || r.quantities.length === 1 || r.summary.includes(subject)) &&
    meant(r, subject).some(({ reading: { width, widthInterval, shift, shiftInterval } }) =>
      showsAll(texts, [width, widthInterval, shift, shiftInterval].flat()),
    ),
  'Ranks of (.*) could have missed (?:a width between × # and × #|any width above × #|almost any width), or (?:a shift under # sd|any shift)':
    (r, subject, narrow, wide, above, shift) =>
      r.verdict.outcome === 'nothing-detected' &&
      meant(r, subject).some(
        ({ couldMiss }) =>
          showsAll([narrow ?? above, shift], [couldMiss.narrow, couldMiss.shift]) &&
          (couldMiss.narrow === null || showsOrNull(wide, couldMiss.wide)),
      ),
  'Nothing is broken here, so this is a false alarm: up to #% of seeds.*': (r, share) =>
    r.flagged && percent(share, r.settings.alpha),

  [`Concordance #%, exact #% ${P}`]: ({ concordance }, observed, exact, p) =>
    percent(observed, concordance.observed) &&
    percent(exact, concordance.exact) &&
    showsP(p, concordance.p),
  'Sweep # × its threshold, at #°': ({ sweep }, ...texts) =>
    showsAll(texts, [Math.max(...sweep.reach) / sweep.threshold, sweep.worstAngle]),

  'R-hat (?:#|undefined)': (r, rhat) => showsOrNull(rhat, r.diagnostics.rhat),
  'Bulk ESS (?:#|undefined) and tail ESS (?:#|undefined), from # draws?': (
    { diagnostics: { essBulk, essTail, draws } },
    ...texts
  ) => showsAll(texts, [essBulk, essTail, draws]),
  '# divergences?': (r, count) => shows(count, r.diagnostics.divergences),

  'To catch this fault #% of the time, the ECDF band needs about # simulations': (
    r,
    wanted,
    sims,
  ) => percent(wanted, r.settings.wanted) && shows(sims, r.curve.needed),
  'Even # simulations would not catch this fault #% of the time': (r, _, wanted) =>
    percent(wanted, r.settings.wanted) && r.curve.ecdf.every((power) => power < r.settings.wanted),
  'χ² flags #% of # uniform histograms': (r, size, histograms) =>
    percent(size, r.chiSquareSize) && shows(histograms, 20 * r.flags.length),
  'The posterior is exact(?:, so every flag|. A band|. KS).*': isExact,

  'From # draws, a “#%” interval holds #% of them, and a held-out one #% of the time': (
    r,
    draws,
    level,
    own,
    heldOut,
  ) =>
    shows(draws, r.settings.draws) &&
    r.levels.some(
      (row) =>
        percent(level, row.coverage.level) &&
        percent(own, row.inSample) &&
        percent(heldOut, row.heldOut),
    ),
  '#% of held-out draws are above the truth': (r, share) => percent(share, r.above.observed),
  'The sampler is exact.*': isExact,

  'Mean log density at the truth #, exact #': (r, ...texts) =>
    showsAll(texts, [r.underTest.logDensity, r.exact.logDensity]),
  'Mean log density at the truth: network #, grid #': (r, ...texts) =>
    showsAll(texts, [r.network.logDensity, r.grid.logDensity]),

  '#% of ranks are at the very ends, where #% is fair': (r, held, fair) =>
    percent(held, r.atTheEnds) && percent(fair, 2 / (r.settings.draws + 1)),
  '(?:The posterior is right, but )?#% of truths tie with a draw.*': (r, share) =>
    percent(share, r.tied),
  '(?:Keeping 1 in #, the|The posterior is right, but its) # (draw is|draws are) worth (?:(?:about|at most) #|nothing).*':
    (r, thin, draws, verb, ess) =>
      (thin === undefined || shows(thin, r.thin)) &&
      showsAll([draws, ess], [r.settings.draws, r.ess]) &&
      (draws === '1') === (verb === 'draw is'),
  'The posterior is right, but with # simulations? even slight autocorrelation shows. It takes thinning by #':
    (r, sims, needed) =>
      shows(sims, r.settings.sims) && Number(needed.replaceAll(',', '')) > r.thin,

  '# of # fits had no diagnostics.*': ({ settings: { sims, unlogged } }, missing, all) =>
    shows(all, sims) && shows(missing, Math.floor(unlogged * sims)),
  "The first run's # weighted draws have a Kish ESS of #": (r, ...texts) =>
    showsAll(texts, [r.weights.length, r.kishEss]),
  'No Kish ESS.*': (r) => r.kishEss === null,
  'Runs worth # independent draws would scatter by # of their width': (r, ess, scatter) =>
    shows(scatter, ess ** -0.5 / r.settings.width),
  'Pooled z # at the fits and # at the truths': (r, ...texts) =>
    showsAll(texts, [r.fitted.z, r.atTruth.z]),
  'The worst patch, number #, has z = #': ({ patchZ }, number, z) =>
    shows(z, patchZ[number.replace(',', '') - 1]) && shows(z, Math.max(...patchZ)),
  'Bias #': (r, bias) => shows(bias, r.bias),
  'Efficiency #, give or take #': (r, efficiency) => shows(efficiency, r.efficiency),
  'No efficiency is given': (r) => r.efficiency === null,
});

/** A line with no claim here fails if it quotes a figure. */
export function assertEvidenceAgrees(report, link) {
  for (const line of report.verdict.evidence)
    assert.ok(judge(report, line) ?? !/\d/.test(line), `${link}: ${line}`);
}
