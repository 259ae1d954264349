// A folder imports only from those that are listed after it.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const TREES = [
  [
    'src',
    /crate::(\w+)/g,
    'course diagnosis import experiments inference models stats random settings',
  ],
  ['www', /'\.\.\/(\w+)\//g, 'pages course check panels controls export charts engine'],
];

for (const [tree, pattern, list] of TREES) {
  test(`imports in ${tree} point one way`, () => {
    const order = list.split(' ');
    const imports = order.flatMap((folder) => {
      const url = new URL(`../../${tree}/${folder}/`, import.meta.url);
      const files = readdirSync(url, { recursive: true }).filter((name) => /\.(rs|js)$/.test(name));
      return files.flatMap((file) =>
        [...readFileSync(new URL(file, url), 'utf8').matchAll(pattern)].map(([, to]) => ({
          folder,
          file,
          to,
        })),
      );
    });
    assert.ok(imports.length > 50);
    const backward = ({ folder, to }) => order.slice(0, order.indexOf(folder)).includes(to);
    assert.deepEqual(imports.filter(backward), []);
  });
}
