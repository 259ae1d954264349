import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { instantiate } from '#core';
import { demonstration, exercises, lessons, tasksNamed } from '../../www/course/content.js';
import { mean } from './claims.js';

const core = instantiate(
  new WebAssembly.Module(readFileSync(new URL('../../build/core.wasm', import.meta.url))),
);

test('each lesson has an aim, a length, a prediction and five exercises of several kinds', () => {
  for (const { name, aim, minutes } of lessons) {
    const own = tasksNamed(name).map(({ exercise }) => exercise);
    assert.ok(aim && minutes >= 15 && minutes <= 25 && own.length >= 5, name);
    assert.ok(
      new Set(own.map(({ kind }) => kind)).size >= 3 && own.some(({ predict }) => predict),
      name,
    );
  }
  assert.equal(
    demonstration.reduce((sum, { minutes }) => sum + minutes, 0),
    20,
  );
});

test("every student's key is marked right, and every slip wrong", () => {
  for (let number = 0; number < 12; number++) {
    const student = core.student('class', `student ${number}`);
    for (const task of exercises.filter(({ rule }) => rule.kind !== 'written')) {
      assert.equal(
        core.mark(student, task, core.answerKey(student, task).answer).grade,
        'right',
        `${task.id}, ${student}`,
      );
      for (const [slip, value] of (task.rule.slips ?? []).entries()) {
        const mark = core.mark(student, task, String(value));
        assert.deepEqual([mark.grade, mark.slip], ['wrong', slip], task.id);
      }
    }
  }
});

const exerciseNamed = (id) => tasksNamed(id)[0].exercise;
const overSeeds = (link, count) =>
  Array.from({ length: count }, (_, seed) => core.run(`${link}&seed=${seed}`));
const flags = (reports, name) =>
  reports.filter(({ checks }) => checks.find((check) => check.name === name).flagged).length;

test('a goal asks for the range that it accepts', () => {
  const WAYS = [
    [/between ([\d.]+)% and ([\d.]+)%/, (from, to) => [from / 100, to / 100]],
    [/(\d+)%.*within two points/, (aim) => [(aim - 2) / 100, (aim + 2) / 100]],
    [/(\d+), give or take (\d+)/, (aim, room) => [aim - room, aim + room]],
    [/at least (\d+)%/, (least) => [least / 100, 1]],
    // An ESS from Metropolis stays below its number of draws.
    [/(\d+) draws worth at least (\d+)/, (draws, least) => [least, draws], 'or more'],
  ];
  const goals = exercises.filter(
    ({ rule }) => rule.kind === 'goal' && !rule.figure.startsWith('flagged'),
  );
  assert.ok(goals.length > 0);
  for (const { id, rule, exercise } of goals) {
    const ask = exercise.ask.replace(/<[^>]*>|,(?=\d)/g, '');
    const [pattern, range, open] = WAYS.find(([pattern]) => pattern.test(ask)) ?? [];
    assert.ok(pattern, `${id} names no range: ${ask}`);
    const [from, to] = range(...pattern.exec(ask).slice(1).map(Number));
    const [lowest, highest] = [rule.target - rule.tolerance, rule.target + rule.tolerance];
    assert.ok(Math.abs(lowest - from) < 1e-9, id);
    assert.ok(open ? highest >= to : Math.abs(highest - to) < 1e-9, id);
  }
});

test('each check of the sampler alone links to a broken sampler that it passes', () => {
  for (const [id, blind, seeing] of [
    ['seeds-scatter', 'scatter', 'coverage'],
    ['insertion-and-prior', 'pooled', 'balance'],
  ]) {
    const [, link] = /href="#\/([^"]+)"/.exec(exerciseNamed(id).explain) ?? [];
    assert.ok(link, id);
    const reports = overSeeds(link.replaceAll('&amp;', '&'), 10);
    // Three false alarms in ten, at 1%, are beyond the 99.9% binomial bound.
    assert.ok(flags(reports, blind) <= 2, id);
    assert.equal(flags(reports, seeing), 10, id);
  }
});

test("the sign of the data's mean separates a tight prior from a narrow posterior", () => {
  const gap = (fault) => {
    const examples = overSeeds(`ranks?sims=1&${fault}`, 400).map(({ example }) => example);
    const meanRank = (sign) =>
      mean(examples.filter(({ estimate }) => sign * estimate > 0).map(({ rank }) => rank));
    return meanRank(1) - meanRank(-1);
  };
  // The gap between the halves' mean ranks has an sd of under 3.6.
  assert.ok(gap('fit-prior-sd=0.5') > 20);
  assert.ok(Math.abs(gap('width=0.632')) < 12);
});

test('coverage sags alike for a narrow posterior and one that is off centre', () => {
  const [narrow, shifted] = ['width=0.85', 'shift=0.6'].map(
    (fault) => core.run(`coverage?draws=400&sims=4000&${fault}`).levels,
  );
  for (const [row, { coverage, heldOut }] of narrow.entries()) {
    assert.ok(Math.abs(coverage.observed - shifted[row].coverage.observed) < 0.03);
    if (coverage.level >= 0.5) assert.ok(shifted[row].coverage.observed < heldOut - 0.015);
  }
});

test('the fixed source is covered as often as its exercise says', () => {
  const { ask, panel } = exerciseNamed('fixed-source');
  const covered = mean(overSeeds(panel.link, 8).map(({ network }) => network.coverage));
  assert.ok(Math.abs(100 * covered - /about (\d+)%/.exec(ask)[1]) < 1);
});
