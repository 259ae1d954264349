import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { calibrate } from '../../scripts/calibration.js';

const lab = await load();

for (const { name, presets } of lab.list()) {
  test(`the presets of ${name} are healthy or caught, as they declare`, () => {
    for (const preset of presets) assert.ok(calibrate(lab, preset, 12).keeps, preset.link);
  });
}

// A network is only near its posterior, so a flag there may be real.
for (const { name, presets } of lab.list().filter(({ name }) => name !== 'neural')) {
  test(`a false alarm in ${name} is called one`, () => {
    const { link } = presets.find(({ healthy }) => healthy);
    const seeds = Array.from({ length: 200 }, (_, seed) => `${link}&alpha=0.5&seed=${seed}`);
    const alarm = seeds.find((link) => lab.run(link).flagged);
    assert.equal(lab.run(alarm).verdict.headline, 'Flagged by chance.', alarm);
  });
}

test('short runs are not excused as chance', () => {
  const { flagged, verdict } = lab.run('replication?step=0.1&draws=200');
  assert.ok(flagged && !verdict.headline.includes('chance'));
});

test('a preset that declares wrongly is found out', () => {
  assert.ok(!calibrate(lab, { link: 'ranks?width=0.5', healthy: true, caughtBy: [] }, 12).keeps);
  for (const check of ['theta', 'missing']) {
    assert.ok(
      !calibrate(lab, { link: 'ranks?width=1', healthy: false, caughtBy: [check] }, 12).keeps,
    );
  }
});
