// The `posterior-lab` module: the page's own WebAssembly, in Node.

/** @import { Core } from '#core' */
import { instantiate } from '#core';
import { readFile } from 'node:fs/promises';
import { feed } from '../www/engine/feed.js';

/** @returns {Promise<import('./lab.js').Lab>} */
export async function load() {
  const module = await WebAssembly.compile(
    await readFile(new URL('../build/core.wasm', import.meta.url)),
  );
  let core = instantiate(module);

  /**
   * @template T
   * @param {(core: Core) => T} call
   */
  function guarded(call) {
    try {
      return call(core);
    } catch (error) {
      // A panic leaves the instance in no known state.
      if (/** @type {Error} */ (error).name !== 'InputError') core = instantiate(module);
      throw error;
    }
  }

  return {
    run: (link) => guarded((core) => core.run(String(link))),
    validate: (link) => guarded((core) => new core.Run(String(link)).free()),
    async key(code, name) {
      const { exercises, inWords, tasksOf } = await import('../www/course/content.js');
      return guarded((core) => {
        const student = core.student(code, name);
        return [...exercises, ...tasksOf(core.classMysteries().flat())]
          .filter(({ rule }) => rule.kind !== 'written')
          .map((task) => {
            const { text, answer } = core.answerKey(student, task);
            return { id: task.id, label: task.label, text: inWords(task, text), answer };
          });
      });
    },
    async marks(files) {
      return (await import('./marks.js')).markFiles(guarded, files);
    },
    async check(files, options = {}) {
      // An instance of its own, so that the files' memory goes with it.
      const checker = new (instantiate(module).Checker)();
      await feed(checker, files, () => {});
      const diagnosis = checker.diagnose(options, () => {});
      if (!diagnosis.problem) return diagnosis;
      throw Object.assign(new Error(diagnosis.problem.message), {
        name: 'InputError',
        setting: diagnosis.problem.setting,
      });
    },
    list: () => guarded((core) => core.list()),
  };
}
