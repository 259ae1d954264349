import { csvParse } from 'd3-dsv';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const oldFile = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url));

export const oldHandIn = (name) => gunzipSync(oldFile(`${name}.html.gz`));

/** The row that the first release's Teach page gave that hand-in. */
export const oldMarks = (name) =>
  csvParse(new TextDecoder().decode(oldFile(`${name}.marks.csv`)))[0];
