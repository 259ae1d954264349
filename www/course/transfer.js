// Taking in answers from a file or another name: what would change, the choice, and undoing it.

/** @import { Change, Effect, Plan, Purpose, Source } from '#types' */
/** @import { Lab } from './lab.js' */
import { html, nothing } from 'lit-html';
import { focusWhenShown } from '../controls/focus.js';
import { exerciseRules, inWords, lessons, taskCalled } from './content.js';
import { answersCounted, named } from './student-frame.js';

/** @type {Record<Purpose, string>} */
const BUTTONS = {
  'add-file': 'Add them to my answers',
  'add-file-and-work': "Add them, and take the file's set work",
  'open-as-owner': 'Open the file',
  'open-as-guest': 'Open them apart from mine',
  'bring-along': 'Bring them along',
  rename: 'Use this name',
};

/** @param {string[]} names Of lessons, exercises or mysteries. */
function labels(names) {
  const label = (/** @type {string} */ name) => {
    const lesson = lessons.findIndex((each) => each.name === name);
    return lesson < 0 ? taskCalled(name).label : `Lesson ${lesson + 1}`;
  };
  return names
    .map(label)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .join(', ');
}

export class Transfer {
  #lab;
  /** @type {{ source: Source, title: string } | null} */
  #asked = null;
  /** @type {Plan | null} */
  #done = null;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  /**
   * Throws if the source is no good.
   * @param {Source} source
   * @param {string} title
   */
  propose(source, title) {
    this.#lab.work.proposals(source);
    [this.#asked, this.#done] = [{ source, title }, null];
    this.#lab.note('transfer');
    focusWhenShown(() => document.getElementById('transfer'));
  }

  /** Forgets a question or an undo that was for someone else. */
  clear() {
    [this.#asked, this.#done] = [null, null];
    this.#lab.note('transfer');
  }

  render() {
    const { formerly } = this.#lab.work.now;
    if (this.#asked) {
      const { title, source } = this.#asked;
      return this.#question(
        title,
        source,
        html`<button @click=${() => this.clear()}>Cancel</button>`,
      );
    }
    const decline = () => this.#lab.work.obey({ type: 'leave-behind' });
    const offer =
      formerly &&
      this.#question(
        html`${named(formerly.called, formerly.enrolment)} has ${answersCounted(formerly.answered)} in this browser. Was that you?`,
        { type: 'formerly' },
        html`<button @click=${decline}>Leave them where they are</button>`,
      );
    return html`${this.#done ? this.#outcome(this.#done) : nothing}${offer ?? nothing}`;
  }

  /**
   * @param {unknown} title
   * @param {Source} source
   * @param {unknown} refuse
   */
  #question(title, source, refuse) {
    const { work, results, notes } = this.#lab;
    const plans = work.proposals(source).map((each) => results.of('plan', each, exerciseRules));
    const choice = (/** @type {typeof plans[0]} */ { value: plan, error }) =>
      plan
        ? html`<div class="choice">
            <ul>${this.#consequences(plan).map((line) => html`<li>${line}</li>`)}</ul>
            <button class=${plans.length === 1 ? 'primary' : ''} @click=${() => this.#carryOut(plan, source)}>${BUTTONS[plan.route.purpose]}</button>
          </div>`
        : html`<p>${error?.message ?? 'Comparing the answers…'}</p>`;
    return html`<section class="card transfer" id="transfer" tabindex="-1" aria-labelledby="transfer-title">
      <h2 id="transfer-title">${title}</h2>
      ${plans.map(choice)}
      <div>${refuse}</div>
      <p class="refusal" role="alert">${notes.get('transfer')}</p>
    </section>`;
  }

  /** @param {Plan} plan */
  #consequences({ route, changes, recheck, recoded }) {
    const { person } = this.#lab.work.now;
    const { purpose, enrolled } = route;
    const those = (/** @type {Effect} */ effect) => changes.filter((it) => it.effect === effect);
    const added = those('added').length;
    const isNewWork = `${enrolled.work}` !== `${person.enrolment.work}`;
    return [
      route.to !== route.from &&
        html`You will be working as ${named(enrolled.name || 'a new guest', enrolled)}.
          ${purpose === 'rename' ? '' : html`The answers of ${named(person.called, person.enrolment)} stay as they are, under Switch.`}`,
      isNewWork && enrolled.work.length > 0 && `The set work will be: ${labels(enrolled.work)}.`,
      added > 0 && `${answersCounted(added)} will be added.`,
      ...those('replaced').map((change) => this.#clash(change)),
      those('kept').length > 0 &&
        `The answer here has gone as far or further, and stays, in ${labels(those('kept').map(({ id }) => id))}. The other version is kept beneath it.`,
      changes.every(({ effect }) => effect === 'counted') && 'No answer will change.',
      recheck.length > 0 &&
        `Your own simulations give other numbers in ${labels(recheck)}. Those answers come along, but you need to check them again.`,
      recoded.length > 0 &&
        `Each name has its own cases, so ${labels(recoded)} will be new to you. The old work stays under Mysteries, and does not count for it.`,
    ].filter(Boolean);
  }

  /** @param {Change} change */
  #clash({ id, before, after }) {
    const task = taskCalled(id);
    const quoted = (/** @type {string} */ text) => {
      const said = this.#lab.engine.ask((core) => core.answerInWords('', task, text));
      return html`<q>${inWords(task, said)}</q>`;
    };
    return before.text === after.text
      ? `${task.label} will count as checked.`
      : html`${task.label}: ${quoted(after.text)} takes the place of ${quoted(before.text)}, which is kept beneath it.`;
  }

  /**
   * @param {Plan} plan
   * @param {Source} source
   */
  #carryOut(plan, source) {
    this.#lab.attempt('transfer', () => {
      const { work } = this.#lab;
      work.obey({ type: 'carry-out', plan });
      if (source.type === 'file' && plan.changes.length > 0)
        work.obey({ type: 'filed', person: plan.route.to, answers: source.contents.answers });
      [this.#asked, this.#done] = [null, plan];
      focusWhenShown(() => document.getElementById('transferred'));
    });
  }

  /** @param {Plan} plan */
  #outcome(plan) {
    const undo = () =>
      this.#lab.attempt('undo', () => {
        this.#lab.work.obey({ type: 'undo', plan });
        this.clear();
      });
    const arrived = plan.changes.filter(({ effect }) => ['added', 'replaced'].includes(effect));
    return html`<section class="card transfer" id="transferred" tabindex="-1" aria-label="What was done">
      <p class="actions">
        <span><b>Done.</b> ${answersCounted(arrived.length)} came in. ${plan.recheck.length > 0 ? `Check again: ${labels(plan.recheck)}.` : ''}</span>
        <button @click=${undo}>Undo</button>
      </p>
      <p class="refusal" role="alert">${this.#lab.notes.get('undo')}</p>
    </section>`;
  }
}
