// Every experiment and lesson through the page, at full speed and on a slow machine.

import { load } from '../node/index.js';
import { launchChromium } from '../scripts/setup/browsers.js';
import { lessons } from '../www/course/content.js';
import { caseOf } from './cases.js';
import { mark, median, rounded, table } from './measure.js';
import { Tab } from './tab.js';

const SLOW = { slowdown: 4 };

export async function benchPanels() {
  const [browser, lab] = [await launchChromium(), await load()];
  const rows = [];
  for (const experiment of lab.list()) {
    const { label, links } = caseOf(experiment);
    const [opened, small, drag] = await Tab.visit(
      browser,
      links[0],
      {},
      async (tab) =>
        /** @type {const} */ ([
          await tab.firstPicture(),
          await tab.respond(label),
          await tab.drag(label),
        ]),
    );
    const large = await Tab.visit(browser, links[1], {}, (tab) => tab.respond(label));
    const slowed = [];
    while (slowed.length < 3)
      slowed.push(await Tab.visit(browser, links[0], SLOW, (tab) => tab.drag(label)));
    const [, slow] = slowed.sort((a, b) => a.frames - b.frames);
    const met = opened <= 500 && small[0] <= 100 && slow.frames >= 55;
    const cells = [
      [opened],
      small,
      large,
      [drag.frames, drag.pictures],
      [slow.frames, slow.pictures],
    ];
    const texts = cells.map((cell) => cell.map((value) => rounded(Math.round(value))).join(' / '));
    rows.push([`\`${experiment.name}\``, ...texts, mark(met)]);
  }
  table(
    [
      'Page',
      'Opening (ms)',
      'Move: picture / end (ms)',
      'The same at 10× the size',
      'Drag: frames / pictures a second',
      'The same, slowed 4×',
      'Budgets',
    ],
    rows,
  );
  const rates = [];
  for (const { name } of lessons)
    rates.push(await Tab.visit(browser, `course/${name}`, SLOW, (tab) => tab.scroll()));
  const worst = Math.min(...rates);
  table(
    ['Scrolling, slowed 4×', 'Median', 'Worst', 'Budget'],
    [
      [
        `${lessons.length} lessons, frames a second`,
        rounded(median(rates)),
        rounded(worst),
        `55, ${mark(worst >= 55)}`,
      ],
    ],
  );
  await browser.close();
}
