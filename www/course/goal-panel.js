// A panel whose settings are the answer to a goal.

/** @import { Lab } from './lab.js' */
/** @import { ListedTask } from './content.js' */
import { LivePanel } from '../engine/live-panel.js';
import { checkedMark } from './status.js';

/** It shows the very run that would be marked, and saves each move as the answer. */
export class GoalPanel extends LivePanel {
  #lab;
  #task;
  /** The saved answer that the panel last agreed with. */
  #text;

  /**
   * @param {Lab} lab
   * @param {ListedTask} task
   */
  constructor(lab, task) {
    const { text } = lab.work.answer(task.id);
    super(lab.engine, runOf(lab, task, text), lab.changed);
    this.#lab = lab;
    this.#task = task;
    this.#text = text;
    this.onEdit = () => this.#save();
  }

  /** Follows an answer that was changed elsewhere, as in another tab. */
  catchUp() {
    const { text } = this.#lab.work.answer(this.#task.id);
    if (text !== this.#text) this.open(runOf(this.#lab, this.#task, text));
    this.#text = text;
  }

  #save() {
    // A chart may steer a setting that the goal does not offer.
    const marked = runOf(this.#lab, this.#task, this.panel.runLink);
    if (this.engine.ask((core) => core.openPanel(marked)).runLink !== this.panel.runLink)
      this.open(marked);
    // Playing on after the goal is reached leaves the answer as it was.
    if (checkedMark(this.#lab, this.#task)?.grade === 'right') return;
    this.#text = this.panel.runLink;
    this.#lab.work.write(this.#task.id, this.#text);
  }
}

/**
 * @param {Lab} lab
 * @param {ListedTask} task
 * @param {string} text
 */
const runOf = ({ engine, work }, { id, rule }, text) =>
  engine.ask((core) => core.goalLink(work.student(id), { id, rule }, text));
