import assert from 'node:assert/strict';
import { test } from 'node:test';

/** The module as a page at this address would have it. */
function at(address) {
  globalThis.location = new URL(address);
  return import(`../../www/controls/share-link.js?${encodeURIComponent(address)}`);
}

test('a link comes with a warning unless others can open it', async () => {
  for (const [address, link, caveat] of [
    ['https://course.test/lab.html?x=1#/joint', 'https://course.test/lab.html#/ranks', /^$/],
    ['http://127.0.0.1:8417/', 'http://127.0.0.1:8417/#/ranks', /will not open on another/],
    ['http://localhost/', 'http://localhost/#/ranks', /will not open on another/],
    ['file:///home/ada/lab.html', 'lab.html#/ranks', /is a file/],
  ]) {
    const { shareable, linkCaveat, onWeb } = await at(address);
    assert.equal(shareable('ranks'), link);
    assert.match(linkCaveat, caveat);
    assert.equal(onWeb, linkCaveat === '');
  }
});
