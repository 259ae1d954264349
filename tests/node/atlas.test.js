// Each link in the atlas against the shape that its entry names.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { atlas } from '../../www/course/content.js';
import { mean } from './claims.js';

const lab = await load();

const rises = (heights) => heights.slice(1).every((height, place) => height > heights[place]);
const quarters = (bars) => [0, 5, 10, 15].map((from) => mean(bars.slice(from, from + 5)));
const middle = (bars) => mean(bars.slice(8, 12));
const piledRight = (bars) => rises(quarters(bars)) && bars[19] > 1.5 && bars[0] < 0.7;

/** Each shape in terms of twenty bars, where a bar of the expected height is 1. */
const SHAPES = {
  u: (bars) => Math.min(bars[0], bars[19]) > 2 && middle(bars) < 0.8,
  hump: (bars) => Math.max(bars[0], bars[19]) < 0.8 && middle(bars) > 1.05,
  left: (bars) => piledRight(bars.toReversed()),
  right: piledRight,
  spikes: (bars) => Math.min(bars[0], bars[19]) > 1.3 && Math.max(...bars.slice(1, 19)) < 1.15,
  'twin-peaks': (bars) =>
    Math.min(mean(bars.slice(2, 5)), mean(bars.slice(15, 18))) > 1.5 &&
    Math.max(bars[0], middle(bars), bars[19]) < 0.9,
  lopsided: (bars) =>
    bars[0] > 2 && mean(bars.slice(2, 7)) < 0.9 && mean(bars.slice(12, 17)) > 1.1 && bars[19] < 0.7,
  step: (bars) => Math.min(...bars.slice(0, 9)) > 1 && Math.max(...bars.slice(11)) < 0.8,
  'last-bar': (bars) => bars[19] > 2 * Math.max(...bars.slice(0, 19)),
  ramp: piledRight,
  lumps(bars) {
    const jumps = bars.slice(2, 19).map((bar, place) => bar - bars[place + 1]);
    return Math.max(...jumps) > 0.5 && Math.min(...jumps) < -0.5 && middle(bars) > 0.7;
  },
};

/** A flat histogram is that of the first parameter, and any other the entry's quantity or the last. */
function picture(shape, link) {
  const { quantities = [] } = lab.run(link);
  const quantity =
    shape.name === 'flat'
      ? quantities[0]
      : quantities.findLast(({ name }) => name === (shape.quantity ?? name));
  assert.ok(quantity, `${link} has no histogram`);
  const { counts, expected } = quantity.bins;
  return { flagged: quantity.flagged, bars: counts.map((count, bar) => count / expected[bar]) };
}

for (const shape of atlas) {
  test(`every link of "${shape.title}" opens that shape`, () => {
    const links = new Set([shape, ...shape.causes].flatMap(({ link }) => link ?? []));
    for (const link of links) {
      const { flagged, bars } = picture(shape, link);
      assert.equal(flagged, shape.name !== 'flat', link);
      assert.equal(bars.length, 20, link);
      if (flagged)
        assert.ok(SHAPES[shape.name](bars), `${link}: ${bars.map((bar) => bar.toFixed(1))}`);
    }
  });
}

test("no shape's description fits another entry's picture of the same kind of rank", () => {
  const ordinary = atlas.filter(({ quantity = 'ordinary' }) => quantity === 'ordinary');
  for (const shape of ordinary) {
    const { bars } = picture(shape, shape.link);
    const fitting = ordinary.filter(({ name }) => SHAPES[name]?.(bars)).map(({ name }) => name);
    assert.deepEqual(fitting, shape.name === 'flat' ? [] : [shape.name]);
  }
});
