// The page's budgets, and what more workers bring.

/** @import { Browser } from 'playwright-core' */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/setup/browsers.js';
import { lessons } from '../www/course/content.js';
import { mark, median, rounded, table } from './measure.js';
import { PAGE, Tab } from './tab.js';

const DRAGS = [
  ['ranks?sims=100000', 'Width'],
  ['ranks?sims=100000&model=beta-binomial', 'Shift'],
  ['joint', 'Correlation'],
];

const LARGEST = [
  'ranks?sims=200000&draws=250&model=beta-binomial&n=500',
  'joint?sims=200000&draws=250&fit-rho=0',
  'joint?sims=5000&draws=9999',
  'joint?sims=56000',
  'known-answer?chains=16&draws=99999&warmup=20000&step=0.01',
  'chain-ranks?sims=200000&thin=10',
  'neural?sims=20000',
];

/**
 * The most memory that a page's process has held, workers included. Linux only.
 * @param {Browser} browser
 */
async function peakMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const peak = (/** @type {number} */ id) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return Math.max(...renderers.map(({ id }) => peak(id))) / 1000;
}

export async function benchPage() {
  const browser = await launchChromium();
  console.log(`Chromium ${browser.version()}\n`);
  await budgets(browser);
  if (process.platform === 'linux') await largest(browser);
  await browser.close();
}

/** @param {Browser} browser */
async function budgets(browser) {
  const size = gzipSync(readFileSync(PAGE)).length / 1000;
  const rows = [['Size, gzipped', `${rounded(size)} kB`, `1,500 kB, ${mark(size <= 1500)}`]];
  const starts = [];
  while (starts.length < 5)
    starts.push(await Tab.visit(browser, '', {}, (tab) => tab.firstPicture()));
  const start = median(starts);
  rows.push(['First histogram', `${rounded(start)} ms`, `500 ms, ${mark(start <= 500)}`]);
  for (const [link, label] of DRAGS) {
    const { pictures } = await Tab.visit(browser, link, {}, (tab) => tab.drag(label));
    rows.push([
      `Dragging ${label} in \`${link}\``,
      `${rounded(pictures)} pictures a second`,
      `55, ${mark(pictures >= 55)}`,
    ]);
  }
  const seconds = await Tab.visit(browser, '', {}, (tab) => tab.run('atlas/matrix'));
  rows.push([
    'The matrix of faults and checks',
    `${rounded(seconds)} s`,
    `10 s, ${mark(seconds <= 10)}`,
  ]);
  for (const link of [
    'course',
    'atlas',
    'mysteries',
    'check',
    'teach',
    ...lessons.map(({ name }) => `course/${name}`),
  ])
    await Tab.visit(browser, link, {}, async () => {});
  const tasks = Tab.longTasks
    .toSorted((a, b) => b.milliseconds - a.milliseconds)
    .map(({ link, milliseconds }) => `${milliseconds} ms in \`#/${link}\``);
  rows.push([
    'Main-thread tasks over 50 ms, at full speed',
    tasks.length > 0 ? `${tasks.length}; the longest, ${tasks[0]}` : 'none',
    `none, ${mark(tasks.length === 0)}`,
  ]);
  table(['Page', 'Measured', 'Budget'], rows);
}

/** @param {Browser} browser */
async function largest(browser) {
  const rows = [
    ...LARGEST.map((link) => [`\`${link}\``]),
    ['Peak memory over those runs, in one tab (600 MB at most)'],
  ];
  // The page is told of this many cores, which gives one, two and four workers.
  for (const cores of [1, 2, 8]) {
    await Tab.visit(browser, '', { cores }, async (tab) => {
      for (const [row, link] of LARGEST.entries())
        rows[row].push(`${rounded(await tab.run(link))} s`);
      const peak = await peakMegabytes(browser);
      rows[LARGEST.length].push(`${rounded(peak)} MB, ${mark(peak <= 600)}`);
    });
  }
  table(['The largest runs', '1 worker', '2 workers', '4 workers'], rows);
}
