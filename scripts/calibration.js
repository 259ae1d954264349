// Runs links over many seeds, and judges them against the rates that they promise.

/** @import { Preset } from '#types' */
/** @import { Lab } from '../node/lab.js' */

export const BY_CHANCE = 'Flagged by chance.';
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

/** @type {typeof atMost} */
const atLeast = (count, trials, rate) => 1 - atMost(count - 1, trials, rate);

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
  const tooOften = (/** @type {number} */ count) => atLeast(count, seeds, alpha) < BOUND;
  // A healthy preset that is declined would keep its level without showing anything.
  const keeps = healthy
    ? !tooOften(flagged) && !tooOften(declined)
    : fired.every((count) => atMost(count, seeds, POWER) >= BOUND);
  return { flagged, fired, keeps };
}

/**
 * Runs healthy links, and holds each of them and their total to `alpha`.
 * @param {Lab} lab
 * @param {{ canBeTooShort?: boolean }} healthyCase
 * @param {{ link: string, seeds: number }[]} links
 */
export function countFalseAlarms(lab, { canBeTooShort }, links) {
  const total = { runs: 0, declined: 0, alarms: 0, allowed: 0 };
  const failures = [];
  const bound = BOUND / (links.length + 1);
  for (const { link, seeds } of links) {
    let [alarms, alpha] = [0, 0];
    for (let run = 0; run < seeds; run++) {
      // No two links share a seed, so that their counts are independent.
      const { flagged, verdict, settings } = lab.run(`${link}&seed=${++total.runs}`);
      alpha = settings.alpha;
      alarms += Number(canBeTooShort ? verdict.headline === BY_CHANCE : flagged);
      total.declined += Number(verdict.outcome === 'declined');
    }
    if (atLeast(alarms, seeds, alpha) < bound) failures.push(`${link}: ${alarms} of ${seeds}`);
    total.alarms += alarms;
    total.allowed += alpha * seeds;
  }
  // Unequal rates vary less than their mean would, so the binomial bound is safe for them.
  if (atLeast(total.alarms, total.runs, total.allowed / total.runs) < bound)
    failures.push(`in all: ${total.alarms} of ${total.runs}`);
  return { ...total, failures };
}
