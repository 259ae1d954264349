import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../node/index.js';
import { button, go, open, summary } from './lab.js';

const lab = await load();
const LONG = 'chain-ranks?thin=5&sims=80000&bug=no-jacobian';

/** Keeps the leader's last message, and counts the deliveries that reach it. */
const watchLeader = (page) =>
  page.workers()[0].evaluate(() => {
    const send = self.postMessage.bind(self);
    self.postMessage = (update) => send((self.lastUpdate = update));
    self.deliveries = 0;
    self.addEventListener('message', ({ data }) => data.blocks && self.deliveries++);
  });

for (const [cores, workers] of [
  [1, 1],
  [2, 2],
  [4, 3],
  [16, 4],
]) {
  test(`${cores} cores share a long run among ${workers} workers, with the same report`, async (t) => {
    const page = await open(t, 'information-bound', { cores });
    assert.equal(page.workers().length, 1);
    await watchLeader(page);
    await go(page, LONG);
    assert.equal(page.workers().length, workers);
    const [report, deliveries] = await page
      .workers()[0]
      .evaluate(() => [JSON.stringify(self.lastUpdate.report), self.deliveries]);
    assert.equal(report, JSON.stringify(lab.run(LONG)));
    assert.equal(deliveries > 0, workers > 1);
  });
}

test('a shared run outlives its helpers, and yields to the next change', async (t) => {
  const page = await open(t, 'information-bound', { cores: 4 });
  const helper = page.waitForEvent('worker');
  const arrival = go(page, LONG);
  await (await helper).evaluate(() => self.close());
  await arrival;
  assert.equal(await summary(page), lab.run(LONG).summary);

  await page.evaluate(() => (location.hash = '#/neural?sims=20000&fineness=3'));
  await page.getByText(/% done/).waitFor();
  await go(page, 'neural?sims=2000');
  assert.equal(await summary(page), lab.run('neural?sims=2000').summary);
});

test('a drag shows pictures even where each run outlasts the next move', async (t) => {
  const page = await open(t, 'chain-ranks?thin=5&sims=30000');
  assert.equal(await page.getByRole('alert').count(), 0);
  const pictures = await page
    .getByRole('slider', { name: 'Step', exact: true })
    .evaluate(async (slider) => {
      const seen = new Set();
      for (let move = 0; move < 900 && seen.size < 6; move++) {
        slider.valueAsNumber += (move % 20 < 10 ? 1 : -1) * slider.step;
        slider.dispatchEvent(new Event('input'));
        await new Promise(requestAnimationFrame);
        seen.add([...document.querySelectorAll('rect.bar')].map((bar) => bar.dataset.count).join());
      }
      return seen.size;
    });
  assert.equal(pictures, 6);
});

test('an export or a check whose worker cannot start says so', async (t) => {
  const page = await open(t, 'ranks');
  await page.evaluate(() => {
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      // Only a new worker is sent the core's bytes.
      apply: (post, worker, [message]) =>
        message instanceof ArrayBuffer
          ? (worker.terminate(), setTimeout(() => worker.dispatchEvent(new Event('error'))))
          : post.call(worker, message),
    });
  });
  await button(page, /^table · save: Ranks from/).click();
  await button(page, 'Save every rank as CSV').click();
  await page.getByText('The ranks could not be saved: the worker could not start').waitFor();
  assert.ok(await button(page, 'Save every rank as CSV').isEnabled());
  await page.keyboard.press('Escape');
  await go(page, 'check/ranks');
  await page.getByText('The check stopped: the worker could not start').waitFor();
});
