// No panic, no NaN and no sentence at odds with its numbers, whatever the settings.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { SMALL, endLinks, models, randomLinks } from '../../scripts/random-links.js';
import { assertEvidenceAgrees } from './evidence.js';
import { assertSentencesAgree } from './sentences.js';

const lab = await load();
const COMBINATIONS = process.env.SOAK ? 4000 : 200;

/** Says whether the link was run, and not refused. */
function isRunSoundly(link) {
  let report;
  try {
    report = lab.run(link);
  } catch (error) {
    assert.equal(error.name, 'InputError', `${link}: ${error.message}`);
    return false;
  }
  JSON.stringify(report, (key, value) => {
    if (typeof value === 'number') assert.ok(Number.isFinite(value), `${link}: ${key} is ${value}`);
    if (typeof value === 'string') assert.doesNotMatch(value, /NaN|\binf\b/, link);
    return value;
  });
  assert.ok(!report.flagged || report.checks.some((check) => check.flagged), link);
  assertSentencesAgree(report, link);
  assertEvidenceAgrees(report, link);
  return true;
}

function assertMostRunSoundly(links) {
  assert.ok(links.filter(isRunSoundly).length > links.length / 2, 'most links were refused');
}

for (const model of models(lab.list())) {
  test(`${model.base} at the ends of each range`, () => assertMostRunSoundly(endLinks(model)));
  test(`${model.base} in random combinations`, () =>
    assertMostRunSoundly(randomLinks(model, COMBINATIONS, SMALL)));
}

test('a sentence that misquotes its report is noticed', () => {
  const report = lab.run('ranks?width=0.6');
  for (const [right, wrong] of [
    ['68%', '69%'],
    ['narrow', 'wide'],
    ['Looks', 'Seems'],
  ]) {
    const summary = report.summary.replace(right, wrong);
    assert.throws(() => assertSentencesAgree({ ...report, summary }, ''), assert.AssertionError);
  }
});

test('a line of evidence that misquotes its report, or has no rule, is noticed', () => {
  const report = lab.run('ranks?width=0.6');
  for (const line of ['The ECDF stays inside its 99% band', 'χ² = 7 on 19 df (p = 0.5)', 'Up 3']) {
    const verdict = { evidence: [line] };
    assert.throws(() => assertEvidenceAgrees({ ...report, verdict }, ''), assert.AssertionError);
  }
});
