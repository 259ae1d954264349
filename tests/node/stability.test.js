// A seed's numbers are released: links in slides and hand-ins depend on them.
// This says nothing about whether they are right. To add a link, add it to the file with null and
// run with RECORD=1. Changing a recorded value needs an entry in the changelog.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../node/index.js';

const FILE = new URL('../stability/seeds.json', import.meta.url);
const recorded = JSON.parse(readFileSync(FILE, 'utf8'));
const lab = await load();

function randomPart(report) {
  const { quantities, summaries, levels, runs, pValues, patchZ, estimates } = report;
  if (quantities) return quantities.map(({ bins }) => bins.counts.join(' '));
  const rounded =
    summaries?.map(({ estimate }) => estimate) ??
    runs?.map(({ mean }) => mean) ??
    patchZ ??
    estimates;
  return (
    rounded?.map((value) => value.toPrecision(10)) ??
    pValues ??
    levels.map(({ coverage }) => coverage.observed)
  ).join(' ');
}

for (const link of Object.keys(recorded)) {
  if (process.env.RECORD) recorded[link] ??= randomPart(lab.run(link));
  test(`${link} gives the numbers it always has`, () =>
    assert.deepEqual(randomPart(lab.run(link)), recorded[link]));
}
test('every experiment has a link here', () => {
  const pinned = new Set(Object.keys(recorded).map((link) => link.split('?')[0]));
  assert.deepEqual(pinned, new Set(lab.list().map(({ name }) => name)));
});
if (process.env.RECORD) writeFileSync(FILE, `${JSON.stringify(recorded, null, 2)}\n`);
