// The tab's student and their answers. The core decides everything; this keeps its last word.

/** @import { Core } from '#core' */
/** @import { Answer, Command, Edit, Source, Task, Work } from '#types' */
/** @import { Engine } from '../engine/engine.js' */
import { BrowserStorage } from './browser-storage.js';
import { exerciseRules } from './content.js';

/** @type {Answer} */
const BLANK = {
  text: '',
  checked: '',
  first: '',
  tries: 0,
  hints: 0,
  typing: 0,
  revealed: false,
  setAside: [],
  spelling: null,
};

export class SavedWork {
  #engine;
  #changed;
  #browser = new BrowserStorage(() => localStorage);
  #tab = new BrowserStorage(() => sessionStorage);
  #opened = false;
  /** @type {Work | null} */
  #known = null;
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {() => void} changed
   */
  constructor(engine, changed) {
    this.#engine = engine;
    this.#changed = changed;
    // A page that the browser kept for the Back button has missed other tabs' changes.
    for (const event of ['storage', 'pageshow']) addEventListener(event, () => this.#forget());
    addEventListener('beforeunload', (event) => {
      if (!this.durable && this.now.unfiled) event.preventDefault();
    });
  }

  /** Who is working, and their answers. */
  get now() {
    return (this.#known ??= this.#atDesk((desk) => desk.work()));
  }

  /** False while the browser refuses to store something. */
  get durable() {
    return this.#browser.durable;
  }

  /** @param {string} id */
  answer(id) {
    return this.now.answers[id] ?? BLANK;
  }

  /**
   * What the core derives the seeds of this exercise or mystery from.
   * @param {string} id
   */
  student(id) {
    return this.answer(id).spelling ?? this.now.student;
  }

  people() {
    return this.#atDesk((desk) => desk.people());
  }

  /** @param {string} id */
  recordOf(id) {
    return this.#atDesk((desk) => desk.recordOf(id));
  }

  /** @param {Source} source */
  proposals(source) {
    return this.#atDesk((desk) => desk.proposals(source));
  }

  /** @param {Command} command */
  obey(command) {
    this.#atDesk((desk) => desk.obey(command));
    this.#forget();
  }

  /**
   * @param {string} id
   * @param {Edit} edit
   */
  edit(id, edit, person = this.now.person.id) {
    this.obey({ type: 'edit', person, id, edit });
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  write(id, text) {
    this.edit(id, { type: 'write', text, over: this.answer(id).text });
  }

  /**
   * Makes an edit if the core admits it, which it can tell only by marking.
   * @param {Task} task
   * @param {(answer: Answer) => Edit} editOf
   */
  submit({ id, rule }, editOf) {
    const { person, student, answers } = this.now;
    return this.inTurn(async () => {
      const answer = (this.now.person.id === person.id ? this.now.answers : answers)[id] ?? BLANK;
      const edit = editOf(answer);
      if (await this.#engine.call('admits', student, { id, rule }, answer, edit))
        this.edit(id, edit, person.id);
    });
  }

  /**
   * Steps that wait for the worker take turns, so that each sees what the one before has done.
   * @template T
   * @param {() => Promise<T> | T} step
   */
  inTurn(step) {
    const done = this.#turns.then(step);
    this.#turns = done.catch(() => {});
    return done;
  }

  #forget() {
    this.#known = null;
    this.#changed();
  }

  /**
   * A tab takes its student when it first needs one, which may be long after it opened.
   * @template T
   * @param {(desk: InstanceType<Core['Desk']>) => T} use
   */
  #atDesk(use) {
    return this.#engine.ask((core) => {
      const desk = new core.Desk(this.#browser, this.#tab);
      try {
        if (!this.#opened) desk.open(exerciseRules);
        this.#opened = true;
        return use(desk);
      } finally {
        desk.free();
      }
    });
  }
}
