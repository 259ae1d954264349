// `posterior-lab marks`, on hand-ins that the first release saved.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/setup/shell.js';
import { oldHandIn, oldMarks } from '../stored/read.js';

const NAMES = ['no-class', 'straight-apostrophe', 'curly-apostrophe'];
const cwd = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
after(() => rmSync(cwd, { recursive: true }));
for (const name of NAMES) writeFileSync(join(cwd, name), oldHandIn(name));
writeFileSync(join(cwd, 'copy'), oldHandIn('straight-apostrophe'));
writeFileSync(join(cwd, 'edited'), oldHandIn('no-class').toString().replace('"50"', '"51"'));

const marks = (...args) =>
  spawnSync(process.execPath, [join(root, 'node/cli.js'), 'marks', ...args], {
    cwd,
    encoding: 'utf8',
  });

for (const name of NAMES) {
  test(`the hand-in “${name}” of format 1 keeps every mark and every word`, () => {
    const { score, answers, ...student } = JSON.parse(marks(name, '--json').stdout);
    const old = oldMarks(name);
    assert.deepEqual([student.name, student.class], [old.Name, old.Class]);
    assert.deepEqual(
      [score.right, score.rightFirstTime, score.outOf, score.solutionsSeen].map(String),
      [old.Right, old['Right first time'], old['Out of'], old['Solutions seen']],
    );
    const set = answers.filter((answer) => answer.set);
    assert.equal(set.length, Object.keys(old).filter((key) => key.endsWith(': tries')).length);
    for (const { label, text, right } of set) {
      const [grade] = old[label].split(',');
      assert.equal(right, { right: true, wrong: false }[grade] ?? null, label);
      // A goal may since have gained a control, whose value is then given too.
      assert.ok(text.includes(old[`${label}: answer`]), label);
    }
  });
}

test('work begun under the code of a set mystery counts for that mystery', () => {
  const { answers } = JSON.parse(marks('straight-apostrophe', '--json').stdout);
  assert.equal(answers.find(({ id }) => id === 'mystery-2-1').status, 'not closed');
  assert.ok(answers.every(({ set }) => set));
});

test('a refused file is named and sets the status, and the others are still marked', () => {
  const files = ['straight-apostrophe', 'edited', 'copy', 'no-class'];
  const { status, stdout, stderr } = marks(...files, '--json');
  assert.equal(status, 2);
  assert.match(stderr, /^posterior-lab: “edited” could not be opened. It is damaged.*\n$/);
  assert.deepEqual(
    stdout
      .trim()
      .split('\n')
      .map(JSON.parse)
      .map(({ earlier, stray }) => [earlier, stray]),
    [
      [['copy'], null],
      [[], 'other-class'],
    ],
  );
  assert.match(marks(...files).stdout, /Files: 4. Marked: 2.[^]*Student O'Neil +STAT 1 +5 +2 +10/);
});
