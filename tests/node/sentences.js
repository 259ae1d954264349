// What each headline and sentence claims about the numbers in its own report.

import assert from 'node:assert/strict';
import { judgeBy, mean, meant, percent, shows } from './claims.js';

const covers = (row, level, observed) =>
  percent(level, row.level) && percent(observed, row.observed);
const flagged = (report, name) =>
  report.checks.some((check) => check.name === name && check.flagged);
const only = (report, names, among) =>
  among.every((name) => flagged(report, name) === names.includes(name));

/** Whether a quantity's fitted reading, or else its bars, bear out words such as "too narrow". */
function looks({ flagged, reading: { looksLike, width, shift } }, words) {
  const named = (words.match(/narrow|wide|high|low|misshapen/g) ?? []).map((word) =>
    word === 'misshapen' ? 'other' : `too-${word}`,
  );
  const holds = {
    'too-narrow': width < 1,
    'too-wide': width > 1,
    'too-high': shift > 0,
    'too-low': shift < 0,
  };
  const fits = width === null || named.every((shape) => holds[shape] ?? true);
  return flagged && fits && (named.length === 0 || String(named) === String(looksLike));
}
const labelled = (report, label) => report.quantities.find((each) => each.label === label);
const INSERTIONS = ['one-run', 'pooled', 'run-p-values'];
const insertionsFlagged = (report) => INSERTIONS.some((name) => flagged(report, name));
const cleanMarginals = (report) => only(report, [], ['theta1', 'theta2']);
const MOMENTS = ['mean', 'variance'];
const FITS = ['pooled', 'worst-patch'];
const pooledOf = (report) => (only(report, [], FITS) ? report.atTruth : report.fitted);
const pooledAt = (report, place) => (place === 'fits' ? report.fitted : report.atTruth);
const isExcused = ({ verdict }) => /by chance|check is at fault/.test(verdict.headline);
const isLow = (report, { compared, target, p }) => p < report.settings.alpha && compared < target;

const CLAIMS = {
  'Nothing detected': (r) => !r.flagged && r.checks.every((check) => !check.declined),
  'No verdict': (r) => !r.flagged && r.checks.some((check) => check.declined),
  'Flagged(?: by chance|, but the check is at fault|, by a check that also flags right answers)': (
    r,
  ) => r.flagged,
  '# of # checks (?:is|are) flagged alone.*': (r, alone, all) =>
    !r.flagged &&
    shows(alone, r.checks.filter((check) => check.flagged).length) &&
    shows(all, r.checks.length),
  'Looks (.*)': (r, words) => looks(r.quantities[0], words),
  '(?:For (.*), t|T)he #% (?:intervals|highest-density regions) hold the truth #% of the time': (
    r,
    subject,
    ...figures
  ) =>
    (r.reported ? [r.reported] : meant(r, subject).flatMap((each) => each.coverage)).some((row) =>
      covers(row, ...figures),
    ),
  '(?:For (.*), t|T)he first bar holds #% of the ranks, where #% is fair': (
    r,
    subject,
    held,
    fair,
  ) =>
    meant(r, subject).some(
      ({ bins, sims }) =>
        percent(held, bins.counts[0] / sims) && percent(fair, bins.expected[0] / sims),
    ),

  '(θ.) (looks .*)': (r, label, words) => looks(labelled(r, label), words),
  'Nothing shows in θ₁ or θ₂, but the (.*?) ((?:looks|is not) .*)': (r, label, words) =>
    cleanMarginals(r) && looks(labelled(r, label), words),
  'Nothing shows in the histograms': (r) => r.quantities.every((each) => !each.flagged),
  'Both coordinates, the projection and the sweep stay inside their bands': (r) =>
    !r.sweep.flagged && r.quantities.every((each) => !each.flagged),
  'The sweep leaves its band at #°.*': (r, angle) =>
    r.sweep.flagged && shows(angle, r.sweep.worstAngle),
  'The coordinates err the same way #% of the time, where #% is right': (
    { concordance: c },
    seen,
    exact,
  ) => c.flagged && percent(seen, c.observed) && percent(exact, c.exact),

  'More than Monte Carlo error': ({ summaries: [{ z, band }] }) => z < band[0] || z > band[1],
  'The mean and the spread are off': (r) => only(r, MOMENTS, MOMENTS),
  'The (mean|spread) is off': (r, which) =>
    only(r, [which === 'mean' ? 'mean' : 'variance'], MOMENTS) &&
    /^The (mean|variance),/.test(r.verdict.sentence),
  'Only the quantiles are off': (r) =>
    only(r, [], MOMENTS) && r.summaries.some(({ name }) => flagged(r, name)),
  'The sampler diverges': (r) => r.diagnostics.divergences > 0,
  'The chains do not mix': (r) => !(r.diagnostics.rhat <= 1 && r.diagnostics.rhat !== null),
  '(The|Furthest out, the) (.*?), #, is # MCSEs (above|below) the exact #': (
    r,
    opening,
    label,
    estimate,
    errors,
    side,
    exact,
  ) => {
    const own = r.summaries.find((summary) => summary.label === label);
    return (
      shows(estimate, own.estimate) &&
      shows(exact, own.exact) &&
      shows(errors, Math.abs(own.z)) &&
      own.estimate < own.exact === (side === 'below') &&
      (estimate !== exact || errors === '0.0') &&
      (opening === 'The' || r.summaries.every(({ z }) => Math.abs(z) <= Math.abs(own.z)))
    );
  },
  'R-hat is #, above 1.01.*': ({ diagnostics: { rhat } }, text) => shows(text, rhat) && rhat > 1.01,
  'The ESS is only #, below 400.*': ({ diagnostics: { essBulk, essTail } }, text) =>
    shows(text, Math.floor(Math.min(essBulk, essTail ?? essBulk))),
  'HMC had # divergent.*': (r, count) => shows(count, r.diagnostics.divergences),

  'Caught #% of the time': (r, share) => percent(share, mean(r.flags.map(Number))),
  '# of # repeats are flagged, where chance gives #': (
    { flags, settings, chiSquareSize },
    alarms,
    all,
    chance,
  ) =>
    shows(alarms, flags.filter(Boolean).length) &&
    shows(all, flags.length) &&
    shows(chance, Math.max(settings.alpha, chiSquareSize) * flags.length),

  'Covers too much.*': (r) =>
    r.levels.some(({ compared, target, p }) => p < r.settings.alpha && compared > target) &&
    !r.levels.some((row) => [0.5, 0.68, 0.9, 0.95].includes(row.coverage.level) && isLow(r, row)),
  'Covers too little: too narrow, or off-centre': (r) => r.levels.some((row) => isLow(r, row)),
  'Covers too little: looks off-centre': (r) =>
    r.levels.some((row) => isLow(r, row)) && r.above.observed !== 0.5,
  '(Low only far out|Lower far out than a width explains).*': (r, which) => {
    const [inner, outer] = [0.5, 0.95].map((at) =>
      r.levels.find((row) => row.coverage.level === at),
    );
    return isLow(r, outer) && isLow(r, inner) === (which !== 'Low only far out');
  },
  'As tested, the #% intervals hold the truth #% of the time, against a target of #%': (
    r,
    level,
    held,
    target,
  ) =>
    r.levels.some(
      (row) =>
        percent(level, row.coverage.level) &&
        percent(held, row.compared) &&
        percent(target, row.target),
    ),

  'Only (ordinary|density) ranks flag it': (r, kind) => only(r, [kind], ['ordinary', 'density']),
  'Both kinds of rank flag it': (r) => r.checks.every((check) => check.flagged),
  "At its furthest, the ordinary ranks' ECDF is # from uniform": (r, gap) =>
    shows(gap, Math.max(...r.quantities[0].ecdf.difference.map(Math.abs))),
  'Against their null, the density ranks give χ² = # on # df.*': (
    { twoArms: { chiSquare } },
    statistic,
    df,
  ) => shows(statistic, chiSquare.statistic) && shows(df, chiSquare.df),

  'The 90% intervals are # wide, and the exact ones #': (r, tested, exact) =>
    shows(tested, r.underTest.width) && shows(exact, r.exact.width),
  "(?:θ's ranks are flat, but it is f|F)lagged by (.*)": (r, list) =>
    r.quantities.every(({ label, flagged }) => flagged === list.includes(`${label} ranks`)) &&
    flagged(r, 'strata') === list.includes('strata'),
  'Where (.*) is (.*), the #% intervals hold the truth #% of the time': (
    r,
    of,
    label,
    ...figures
  ) =>
    covers(
      [r.dataStrata, r.truthStrata]
        .find((each) => each.of === of)
        .groups.find((group) => group.label === label).coverage,
      ...figures,
    ),

  'Look at (.*)': (r, list) =>
    r.findings.every(
      ({ name, blames }) => !blames || flagged(r, name) === list.includes(`the ${blames}`),
    ),
  'Flagged, but no single part is to blame': (r) =>
    r.findings.every(({ name, blames }) => !blames || !flagged(r, name)),
  'Some fits were not checked': (r) => r.settings.unlogged > 0,

  'Insertion order is not uniform.*': (r) =>
    r.settings.jitter === 'yes' ? insertionsFlagged(r) : !only(r, [], ['one-run', 'pooled']),
  'The KS p-values of raw indices are not uniform': (r) =>
    r.settings.jitter === 'no' && flagged(r, 'run-p-values'),
  'Insertion order shows nothing, but (log Z|the modes).*': (r, what) =>
    !insertionsFlagged(r) && flagged(r, what === 'log Z' ? 'evidence' : 'balance'),
  'log Z averages #, and the exact value is #': (r, found, exact) =>
    shows(found, mean(r.logEvidence)) && shows(exact, r.exactLogEvidence),
  'The right half holds #% of the posterior.*': (r, share) => percent(share, r.rightShare),

  'The seeds disagree, and coverage (shows|hides) it': (r, verb) =>
    flagged(r, 'scatter') &&
    (flagged(r, 'coverage') && r.coverage.observed < 0.9) === (verb === 'shows'),
  'The seeds agree, on a wrong answer': (r) =>
    r.settings.jitter === 0 && only(r, ['coverage'], ['scatter', 'coverage']),
  "The seeds' coverage is flagged, and their scatter is not": (r) =>
    only(r, ['coverage'], ['scatter', 'coverage']),
  'The answers scatter (?:by # of their width|with no width at all), and their 90% intervals cover #%':
    (r, ratio, held) =>
      (ratio ? shows(ratio, r.scatter / r.width) : r.ratio === null) &&
      percent(held, mean(r.runs.map((run) => Number(run.covers)))),

  '#% of the draws are within 30° of a pole, where the prior has 13%': (
    { angleBars: bars },
    share,
  ) => percent(share, 10 * 6 * mean([...bars.slice(0, 3), ...bars.slice(-3)])),
  'The sampler does not return the prior': (r) => flagged(r, 'angle'),
  'The angles show nothing': (r) => !flagged(r, 'angle'),
  'The positions are not where their prior is': (r) => flagged(r, 'position'),
  "The simulated truths' ranks are not uniform": (r) => flagged(r, 'shared'),

  'A few patches fit badly': (r) => flagged(r, 'worst-patch'),
  'All patches fit a little badly': (r) => r.fitted.z > 0 && only(r, ['pooled'], FITS),
  'The patches fit badly': (r) => r.fitted.z > 0 && flagged(r, 'worst-patch'),
  'The residuals are too small': (r) => pooledOf(r).z < 0,
  "The fits look right, but the truth's image does not": (r) =>
    only(r, [], FITS) && r.atTruth.z > 0,
  'The worst patch, number #, has z = #': ({ patchZ }, number, z) =>
    shows(z, patchZ[number.replace(',', '') - 1]) && shows(z, Math.max(...patchZ)),
  'At the (fits|truths), pooled z is #: the residuals are (smaller|larger) than their null expects':
    (r, place, z, size) =>
      shows(z, pooledAt(r, place).z) && pooledAt(r, place).z < 0 === (size === 'smaller'),
  "At the (fits|truths), pooled z is #: the model misses a pixel's mean by about # photons": (
    r,
    place,
    z,
    photons,
  ) =>
    !isExcused(r) && shows(z, pooledAt(r, place).z) && shows(photons, pooledAt(r, place).photons),
  'At the (fits|truths), pooled z is #: an edge pixel holds about # photons (more|fewer) than modelled':
    (r, place, z, photons, side) =>
      !isExcused(r) &&
      shows(z, pooledAt(r, place).z) &&
      shows(photons, pooledAt(r, place).edgePhotons * (side === 'more' ? 1 : -1)),
  'The residuals are as large as photon noise makes them': (r) =>
    r.checks.every((check) => !check.flagged),

  'More scatter than the bound': (r) => r.scatter > 1 || r.settings.alpha > 0.4,
  'Far more scatter than width.*': (r) => r.scatter > 2 * r.width,
  'Better than possible.*': (r) => r.scatter < 1 && r.efficiency === null,
  'Biased, so the bound does not apply': (r) => flagged(r, 'bias') && r.efficiency === null,
  "The scatter is # × the bound, and the posterior's width is # × the bound": (r, scatter, width) =>
    shows(scatter, r.scatter) && shows(width, r.width),

  "The network's joint #% regions hold the truth #% of the time, and the grid's #%": (
    r,
    level,
    network,
    grid,
  ) =>
    percent(level, r.network.strata.groups[0].coverage.level) &&
    percent(network, r.network.coverage) &&
    percent(grid, r.grid.coverage),
  'At this source, the network covers less than the grid': (r) =>
    r.settings.sources === 'fixed' && r.network.coverage < r.grid.coverage,
  'The network fails calibration': (r) =>
    r.quantities.some((each) => each.flagged) || flagged(r, 'strata'),
  '(The marginals show nothing, but the|The) draws do not match the density': (r, opening) =>
    flagged(r, 'moments') && only(r, [], ['frequency', 'decay']) === (opening !== 'The'),
};
const judge = judgeBy(CLAIMS);

/** A sentence with no claim here fails, unless it is a check's own reason to decline. */
export function assertSentencesAgree(report, link) {
  for (const sentence of report.summary.split(/(?<=\.) /)) {
    const agrees =
      judge(report, sentence.slice(0, -1)) ??
      report.checks.some((check) => check.declined?.includes(sentence));
    assert.ok(agrees && sentence.endsWith('.'), `${link}: ${sentence}`);
  }
}
