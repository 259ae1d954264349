// The compiled lessons, and the tasks that a teacher's list of work stands for.

/** @import { Rule } from '#types' */
import course from '#course';

/**
 * @typedef {{ link: string, controls: string[], charts: string[], verdict: boolean }} PanelSpec
 * @typedef {{ html?: string, id?: string, panel?: PanelSpec, exercise?: Exercise }} Block
 * @typedef {{ name: string, title: string, aim: string, minutes: number, sections: Block[][] }} Lesson
 * @typedef {{ cause: string, test: string, link?: string }} Cause
 * @typedef {{ name: string, title: string, means: string, link: string, quantity?: string, causes: Cause[] }} Shape
 * @typedef {{ minutes: number, say?: string, ask?: string, quiet?: boolean, link: string }} Slide
 * @typedef {{ lessons: Lesson[], levels: number[], glossary: Record<string, [string, string]>, atlas: Shape[], demonstration: Slide[], checklist: { check: string, how: string, link: string }[] }} Course
 */

/**
 * Its prose is HTML from the build, apart from an option's `text`.
 * @typedef {object} Exercise
 * @property {string} id
 * @property {'choice' | 'number' | 'goal' | 'written'} kind
 * @property {Rule} rule
 * @property {string} ask
 * @property {boolean} predict Whether the panel stays hidden until an answer is committed.
 * @property {PanelSpec | null} panel
 * @property {string} try
 * @property {{ name: string, text: string, response: string }[]} options
 * @property {string[]} slips
 * @property {string} miss The response to any other wrong answer.
 * @property {string[]} hints
 * @property {string} explain
 */

/**
 * An exercise or a mystery, as it is listed and marked.
 * @typedef {{ id: string, rule: Rule, label: string, link: string, lesson?: Lesson, exercise?: Exercise }} ListedTask
 */

export const { lessons, glossary, atlas, demonstration, checklist } = course;

/** @type {ListedTask[]} */
export const exercises = lessons.flatMap((lesson, index) =>
  lesson.sections
    .flat()
    .flatMap(({ exercise }) => (exercise ? [exercise] : []))
    .map((exercise, place) => ({
      id: exercise.id,
      rule: exercise.rule,
      label: `Exercise ${index + 1}.${place + 1}`,
      link: `course/${lesson.name}/${exercise.id}`,
      lesson,
      exercise,
    })),
);

/** All that the core needs to know of them. */
export const exerciseRules = exercises.map(({ id, rule }) => ({ id, rule }));

/**
 * The tasks that one name stands for: a lesson, an exercise, a class's mystery or a case code.
 * @param {string} name
 * @returns {ListedTask[]}
 */
export function tasksNamed(name) {
  const [, place, level, number] = /^(mystery-)?(\d+)-(\d+)$/.exec(name) ?? [];
  if (!level) return exercises.filter(({ id, lesson }) => id === name || lesson?.name === name);
  if (!course.levels.includes(Number(level))) return [];
  const label = place ? `Mystery ${number} of level ${level}` : `Case ${name}`;
  return [{ id: name, rule: { kind: 'mystery' }, label, link: `mysteries/${name}` }];
}

/** @param {string[]} work */
export const tasksOf = (work) => [
  ...new Map(work.flatMap(tasksNamed).map((task) => [task.id, task])).values(),
];

/** @param {string[]} work */
export const unknownWork = (work) => work.filter((name) => tasksNamed(name).length === 0);

/**
 * The task of a saved answer. One that this copy of the lab does not have is shown as words.
 * @param {string} id
 * @returns {ListedTask}
 */
export const taskCalled = (id) =>
  tasksNamed(id).find((task) => task.id === id) ?? {
    id,
    rule: { kind: 'written' },
    label: id,
    link: 'course',
  };

/**
 * An answer or a key in words. A choice is stored by its option's name.
 * @param {ListedTask} task
 * @param {string} text
 */
export const inWords = ({ exercise }, text) =>
  exercise?.options.find(({ name }) => name === text)?.text ?? text;
