import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../node/cli.js', import.meta.url));
const cli = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

test('run prints one report a line, and exits 0 whatever they say', () => {
  const { status, stdout } = cli('run', 'ranks?width=0.6', 'https://example.org/index.html#/joint');
  assert.equal(status, 0);
  assert.deepEqual(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).flagged),
    [true, false],
  );
});

test('list gives the settings and defaults that links rely on', () => {
  const experiments = JSON.parse(cli('list').stdout);
  const sizes = { seed: 1, alpha: 0.01, width: 1, shift: 0, sims: 4000, draws: 99, bins: 'auto' };
  const promised = {
    ranks: { ...sizes, model: 'normal', n: 4, sigma: 1, 'prior-sd': 1, 'fit-prior-sd': 'auto' },
    joint: { ...sizes, rho: 0.8, 'fit-rho': 'auto', angle: 45 },
    'known-answer': {
      model: 'beta-binomial',
      sampler: 'metropolis',
      bug: 'none',
      chains: 4,
      a: 2,
      b: 2,
      n: 20,
      y: 8,
    },
  };
  for (const [name, defaults] of Object.entries(promised)) {
    const { settings } = experiments.find((experiment) => experiment.name === name);
    const listed = Object.fromEntries(settings.map((setting) => [setting.name, setting.default]));
    assert.deepEqual({ ...listed, ...defaults }, listed);
  }
});

test('bad input exits 2 with one line, and prints no report', () => {
  for (const args of [
    ['run'],
    ['run', 'ranks', 'ranks?sims=1e9'],
    ['run', '--fast'],
    ['list', 'x'],
    ['key', 'A'],
    ['key', '--class', 'C'],
    ['marks'],
    ['marks', 'no-such-file.html'],
    ['marks', CLI],
    ['launch'],
    ['--port', 'x'],
    ['--port'],
  ]) {
    const { status, stdout, stderr } = cli(...args);
    assert.deepEqual([status, stdout, stderr.split('\n').length], [2, '', 2], args.join(' '));
  }
});

test('serves the lab on loopback, and names a port that is taken', async (t) => {
  const server = spawn(process.execPath, [CLI, '--port', '0']);
  t.after(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    (await once(server.stdout, 'data'))[0],
  );
  assert.match(await (await fetch(address)).text(), /<title>Posterior Lab/);
  assert.equal((await fetch(`${address}package.json`)).status, 404);
  assert.match(cli('--port', port).stderr, /is in use/);
});

test("key gives each student their own answers, case, spacing and accents' coding aside", () => {
  const { stdout } = cli(
    'key',
    '--class',
    'Stat 1',
    'Élève Un',
    '  e\u0301LE\u0300VE   un',
    'Élève Deux',
  );
  const [first, same, other] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).answers);
  assert.deepEqual(first, same);
  assert.notDeepEqual(first, other);
  assert.equal(first.find(({ id }) => id === 'flat-prior-mean').text, '0.583');
});
