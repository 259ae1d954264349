// Runs a preset over many seeds, and judges it against what it declares.

/** @import { Preset } from '#types' */
/** @import { Lab } from '../node/lab.js' */

const POWER = 0.9;
/** A rate fails only beyond its 99.9% binomial bound. */
const BOUND = 0.001;

/**
 * The chance of `count` or fewer in `trials`.
 * @param {number} count
 * @param {number} trials
 * @param {number} rate
 */
function atMost(count, trials, rate) {
  let [lnMass, sum] = [trials * Math.log1p(-rate), 0];
  for (let k = 0; k <= count; k++) {
    sum += Math.exp(lnMass);
    lnMass += Math.log(((trials - k) / (k + 1)) * (rate / (1 - rate)));
  }
  return sum;
}

/**
 * @param {Lab} lab
 * @param {Preset} preset
 * @param {number} seeds
 */
export function calibrate(lab, { link, healthy, caughtBy }, seeds) {
  let [flagged, declined, alpha] = [0, 0, 0];
  const fired = caughtBy.map(() => 0);
  for (let seed = 1; seed <= seeds; seed++) {
    const report = lab.run(`${link}${link.includes('?') ? '&' : '?'}seed=${seed}`);
    alpha = report.settings.alpha;
    flagged += Number(report.flagged);
    declined += Number(report.verdict.outcome === 'declined');
    caughtBy.forEach(
      (name, index) =>
        (fired[index] += Number(report.checks.find((check) => check.name === name)?.flagged)),
    );
  }
  const tooOften = (/** @type {number} */ count) => 1 - atMost(count - 1, seeds, alpha) < BOUND;
  // A healthy preset that is declined would keep its level without showing anything.
  const keeps = healthy
    ? !tooOften(flagged) && !tooOften(declined)
    : fired.every((count) => atMost(count, seeds, POWER) >= BOUND);
  return { flagged, fired, keeps };
}
