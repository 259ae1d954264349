import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { instantiate } from '#core';

const core = instantiate(
  new WebAssembly.Module(readFileSync(new URL('../../build/core.wasm', import.meta.url))),
);

for (const { presets } of core.list()) {
  const { link } = presets.at(-1);
  const { quantities } = core.run(link);
  if (!quantities) continue;
  test(`the ranks that ${link} exports make its histograms`, () => {
    const rows = csvParse(core.ranksCsv(link));
    assert.ok(rows.length > 0);
    for (const variable of new Set(rows.map((row) => row.variable))) {
      const { bins, maxRank } = quantities.find(({ name }) => name === variable);
      const counts = bins.counts.map(() => 0);
      for (const row of rows.filter((row) => row.variable === variable)) {
        assert.equal(Number(row.max_rank), maxRank);
        counts[bins.edges.findLastIndex((edge) => edge <= row.rank)]++;
      }
      assert.deepEqual(counts, bins.counts, variable);
    }
  });
}

test('the density rank that shapes shows in full is the first that it counts', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const link = `shapes?valley=0.1&width=0.8&sims=10&seed=${seed}`;
    const first = csvParse(core.ranksCsv(link)).find((row) => row.variable === 'density');
    assert.equal(core.run(link).denser.length, Number(first.rank), link);
  }
});
