// Whatever the settings, every chart can be drawn, with no NaN or infinity in it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { SMALL, models, randomLinks } from '../../scripts/random-links.js';
import { go, open } from './lab.js';

const lab = await load();
const LINKS = process.env.SOAK ? 60 : 8;

test('random settings draw soundly', async (t) => {
  const [page, flawed] = [await open(t, 'ranks'), []];
  for (const link of models(lab.list()).flatMap((model) => randomLinks(model, LINKS, SMALL, 3))) {
    await go(page, link);
    const [flaw] = /.{0,60}(NaN|Infinity).{0,30}/.exec(await page.innerHTML('main')) ?? [];
    if (flaw) flawed.push(`${link}: ${flaw}`);
  }
  assert.deepEqual(flawed, []);
});
