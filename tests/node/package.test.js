import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/setup/shell.js';
import { oldHandIn } from '../stored/read.js';

test('the packed tarball serves the lab and runs a link, in an empty folder', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'posterior-lab-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (cwd, program, ...args) =>
    execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

  // Packed from a copy without scripts: a rebuild would rewrite the page under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const copy = join(folder, 'copy');
  for (const file of manifest.files)
    cpSync(join(root, file), join(copy, file), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = join(copy, run(copy, 'npm', 'pack', '--silent').trim());
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--offline', tarball);

  const program =
    "import { load } from 'posterior-lab'; console.log(JSON.stringify((await load()).run('ranks?width=0.6')))";
  const command = join(folder, 'node_modules/.bin/posterior-lab');
  const report = run(folder, command, 'run', 'ranks?width=0.6');
  assert.equal(JSON.parse(report).flagged, true);
  assert.equal(run(folder, process.execPath, '--input-type=module', '-e', program), report);

  assert.ok(JSON.parse(run(folder, command, 'key', '--class', 'C', 'A')).answers.length > 25);

  writeFileSync(join(folder, 'old.html'), oldHandIn('no-class'));
  assert.equal(JSON.parse(run(folder, command, 'marks', 'old.html', '--json')).score.right, 1);

  const server = spawn(command, ['--port', '0']);
  t.after(() => server.kill());
  const [address] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  assert.equal(
    await (await fetch(address)).text(),
    readFileSync(join(root, 'dist/index.html'), 'utf8'),
  );
});
