// One tab of the built page, from file://, and what can be measured in it.

/** @import { Browser, Page } from 'playwright-core' */
import { untilCalm } from '../scripts/until-calm.js';
import { median } from './measure.js';

export const PAGE = new URL('../dist/index.html', import.meta.url);

/**
 * Chromium slows only the main thread. This slows a worker too: each call into the core is followed
 * by a wait in proportion, and its clock runs that much faster meanwhile.
 * @param {number} slowdown
 */
function slowWorker(slowdown) {
  const now = performance.now.bind(performance);
  const never = new Int32Array(
    new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer,
  );
  performance.now = () => slowdown * now();
  /** @param {Function} call */
  const slowed =
    (call) =>
    (/** @type {unknown[]} */ ...args) => {
      const start = now();
      const result = call(...args);
      Atomics.wait(never, 0, 0, (slowdown - 1) * (now() - start));
      return result;
    };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
      const entries = Object.entries(new Instance(module, imports).exports).map(([name, each]) => [
        name,
        typeof each === 'function' && !name.startsWith('__') ? slowed(each) : each,
      ]);
      return { exports: Object.fromEntries(entries) };
    },
  });
}

/** @param {{ cores?: number, preamble: string }} options */
function instrument({ cores, preamble }) {
  if (cores) Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  self.Blob = new Proxy(Blob, {
    construct: (Blob, [parts, options]) =>
      new Blob(options?.type === 'text/javascript' ? [preamble, ...parts] : parts, options),
  });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      performance.mark('long task', { detail: duration });
  }).observe({ type: 'longtask' });
  const observer = new MutationObserver(() => {
    if (!document.querySelector('lab-plot path')) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('first picture'));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export class Tab {
  /**
   * Every task over 50 ms on the main thread of a tab at full speed, and where.
   * @type {{ link: string, milliseconds: number }[]}
   */
  static longTasks = [];

  /**
   * Opens a link, measures with `work`, and closes the tab.
   * @template T
   * @param {Browser} browser
   * @param {string} link
   * @param {{ slowdown?: number, cores?: number }} options
   * @param {(tab: Tab) => Promise<T>} work
   */
  static async visit(browser, link, { slowdown = 1, cores }, work) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const preamble = slowdown > 1 ? `(${slowWorker})(${slowdown});` : '';
    await page.addInitScript(instrument, { cores, preamble });
    const session = await page.context().newCDPSession(page);
    await page.goto(`${PAGE}#/${link}`);
    const tab = new Tab(page);
    await tab.settled();
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const result = await work(tab);
    const lengths = await page.evaluate(() =>
      performance.getEntriesByName('long task').map((task) => Number(Reflect.get(task, 'detail'))),
    );
    if (slowdown === 1 && !cores)
      Tab.longTasks.push(...lengths.map((milliseconds) => ({ link, milliseconds })));
    await page.close();
    return result;
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  settled() {
    return this.page.evaluate(untilCalm, 3);
  }

  /** The milliseconds from opening the file. */
  firstPicture() {
    return this.page.evaluate(() => performance.getEntriesByName('first picture')[0].startTime);
  }

  /**
   * The seconds until a link has run to its end.
   * @param {string} link
   */
  async run(link) {
    const start = performance.now();
    await this.page.evaluate((link) => (location.hash = `#/${link}`), link);
    await this.settled();
    return (performance.now() - start) / 1000;
  }

  /** @param {string} label */
  #slider(label) {
    return this.page.evaluateHandle((label) => {
      const slider = document.querySelector(`input[type=range][aria-label="${label}"]`);
      return /** @type {HTMLInputElement} */ (slider);
    }, label);
  }

  /**
   * Moves a slider on every frame for three seconds: frames a second, and those with new marks.
   * @param {string} label
   */
  async drag(label) {
    return (await this.#slider(label)).evaluate(async (slider) => {
      let [frames, pictures, changed] = [0, 0, false];
      const observer = new MutationObserver(() => (changed = true));
      for (const plot of document.querySelectorAll('lab-plot'))
        observer.observe(plot, { subtree: true, attributes: true, childList: true });
      const [low, high, step] = [slider.min, slider.max, slider.step].map(Number);
      const [start, steps] = [performance.now(), Math.min(45, Math.floor((high - low) / step / 2))];
      const away = slider.valueAsNumber >= (low + high) / 2 ? -step : step;
      while (performance.now() - start < 3000) {
        slider.valueAsNumber += Math.floor(frames++ / steps) % 2 ? -away : away;
        slider.dispatchEvent(new Event('input'));
        await new Promise(requestAnimationFrame);
        pictures += Number(changed);
        changed = false;
      }
      const seconds = (performance.now() - start) / 1000;
      slider.dispatchEvent(new Event('change'));
      return { frames: frames / seconds, pictures: pictures / seconds };
    });
  }

  /**
   * The median milliseconds from a slider's move to the first new picture, and to the run's end.
   * @param {string} label
   */
  async respond(label) {
    const times = await (
      await this.#slider(label)
    ).evaluate(async (slider) => {
      const frame = () => new Promise(requestAnimationFrame);
      const [low, high] = [slider.min, slider.max].map(Number);
      const away = ((slider.valueAsNumber >= (low + high) / 2 ? -1 : 1) * (high - low)) / 25;
      /** @type {number[][]} */
      const [firsts, ends] = [[], []];
      for (let move = 0; move < 5; move++) {
        let changed = false;
        const observer = new MutationObserver(() => (changed = true));
        for (const plot of document.querySelectorAll('lab-plot'))
          observer.observe(plot, { subtree: true, attributes: true, childList: true });
        const start = performance.now();
        slider.valueAsNumber += away;
        slider.dispatchEvent(new Event('input'));
        do await frame();
        while (!changed && performance.now() - start < 10_000);
        firsts.push(performance.now() - start);
        observer.disconnect();
        while (document.querySelector('main[aria-busy=true]')) await frame();
        ends.push(performance.now() - start);
      }
      return [firsts, ends];
    });
    return times.map(median);
  }

  /** Frames a second while the page scrolls to its end and back, for two seconds. */
  scroll() {
    return this.page.evaluate(async () => {
      const start = performance.now();
      let [frames, step] = [0, 30];
      for (; performance.now() - start < 2000; frames++) {
        const before = scrollY;
        scrollBy({ top: step, behavior: 'instant' });
        if (scrollY === before) step = -step;
        await new Promise(requestAnimationFrame);
      }
      return (1000 * frames) / (performance.now() - start);
    });
  }
}
