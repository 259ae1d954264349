// "Flagged by chance" promises a rate, on any healthy settings. `npm run false-alarms` tries more.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { countFalseAlarms } from '../../scripts/calibration.js';
import { HEALTHY_CASES, healthyLinks } from '../../scripts/healthy-links.js';

const lab = await load();
const PLAN = { links: 5, budget: 8e4, leastSeeds: 5, seed: 1 };

for (const healthyCase of HEALTHY_CASES) {
  test(`${healthyCase.link} holds its rate on random healthy settings`, () => {
    const links = healthyLinks(lab, healthyCase, PLAN);
    assert.ok(links.length >= 3, 'too few links were affordable');
    assert.deepEqual(countFalseAlarms(lab, healthyCase, links).failures, []);
  });
}

test('every experiment that can be exact has a case', () => {
  const covered = HEALTHY_CASES.map(({ link }) => link.split('?')[0]);
  assert.deepEqual(new Set([...covered, 'neural']), new Set(lab.list().map(({ name }) => name)));
});

test('a rate that is not held is found out', () => {
  const links = [{ link: 'ranks?sims=200&shift=0.3', seeds: 20 }];
  assert.equal(countFalseAlarms(lab, {}, links).failures.length, 2);
});
