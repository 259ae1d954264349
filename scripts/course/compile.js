// Compiles www/lessons to build/course.js, and checks every link and answer against the core.

/** @import { Course } from '../../www/course/content.js' */
import { instantiate } from '#core';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../setup/shell.js';
import { compileLesson } from './lesson.js';
import { markdown } from './markdown.js';

const FOLDER = join(root, 'www/lessons');
/** @param {string} name */
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');

export function compileCourse() {
  const core = instantiate(new WebAssembly.Module(readFileSync(join(root, 'build/core.wasm'))));
  const validate = (/** @type {string | undefined} */ link) => link && new core.Run(link).free();
  const [glossary, atlas, demonstration, checklist] = [
    'glossary',
    'atlas',
    'demonstration',
    'checklist',
  ].map((name) => parse(read(`${name}.yaml`)));
  const names = new Set();
  /** @param {string} name */
  function claim(name) {
    if (names.has(name)) throw new Error(`${name} is used twice`);
    names.add(name);
  }

  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.md'));
  const lessons = files.sort().map((file) => {
    try {
      const lesson = compileLesson(read(file), markdown(core, glossary));
      claim(lesson.name);
      for (const { panel, exercise } of lesson.sections.flat()) {
        validate((panel ?? exercise?.panel)?.link);
        if (!exercise) continue;
        claim(exercise.id);
        core.answerKey('', exercise);
      }
      return lesson;
    } catch (cause) {
      throw new Error(`www/lessons/${file}: ${/** @type {Error} */ (cause).message}`, { cause });
    }
  });

  const levels = core.mysteryLevels().map(({ number }) => number);
  /** @type {Course} */
  const course = { lessons, levels, glossary, atlas, demonstration, checklist };
  const linked = [
    ...course.atlas,
    ...course.atlas.flatMap(({ causes }) => causes),
    ...course.demonstration,
    ...course.checklist,
  ];
  linked.forEach(({ link }) => validate(link));
  writeFileSync(join(root, 'build/course.js'), `export default ${JSON.stringify(course)};\n`);
  writeFileSync(
    join(root, 'build/course.d.ts'),
    "declare const course: import('../www/course/content.js').Course;\nexport default course;\n",
  );
}
