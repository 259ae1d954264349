// Taking in answers from a file or another name: what would change, the choice, and undoing it.

/** @import { Change, Effect, Plan, Purpose, Source } from '#types' */
/** @import { Lab } from './lab.js' */
import { html, nothing } from 'lit-html';
import { focusWhenShown } from '../controls/focus.js';
import { exerciseRules, lessons, taskCalled } from './content.js';
import { versionInWords } from './set-aside.js';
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

/**
 * Whether a correction would mix two sets of answers, which may be two people's.
 * @param {Plan} plan
 */
const takesOver = ({ route, answered }) =>
  route.purpose === 'rename' && route.to !== route.from && answered > 0;

/**
 * What was last done. It outlives the page, since a look at the lessons is what shows a mistake.
 * @type {Plan | null}
 */
let done = null;

export class Transfer {
  #lab;
  /** @type {{ source: Source, title: string } | null} */
  #asked = null;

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
    this.#asked = { source, title };
    this.#lab.note('transfer');
    focusWhenShown(() => document.getElementById('transfer'));
  }

  clear() {
    this.#asked = null;
    this.#lab.note('transfer');
  }

  /** The open question, or else the last thing done for this student. */
  render() {
    if (!this.#asked)
      return done?.route.to === this.#lab.work.now.person.id ? this.#outcome(done) : nothing;
    const { title, source } = this.#asked;
    return this.#question(
      title,
      source,
      html`<button @click=${() => this.clear()}>Cancel</button>`,
    );
  }

  /** To bring along the answers that were given in this tab before joining. */
  offer() {
    const { work } = this.#lab;
    if (this.#asked || !work.now.formerly) return nothing;
    const { id, called, enrolment, answered } = work.now.formerly;
    return this.#question(
      html`${named(called, enrolment)} has ${answersCounted(answered)} in this browser. Was that you?`,
      { type: 'formerly', person: id },
      html`<button @click=${() => work.obey({ type: 'leave-behind' })}>Leave them where they are</button>`,
    );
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
            <button class=${plans.length === 1 && !takesOver(plan) ? 'primary' : ''} @click=${() => this.#carryOut(plan, source)}>
              ${takesOver(plan) ? 'Both are me: join them' : BUTTONS[plan.route.purpose]}
            </button>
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
  #consequences(plan) {
    const { route, changes, recheck, recoded } = plan;
    const { person } = this.#lab.work.now;
    const { purpose, enrolled } = route;
    const those = (/** @type {Effect} */ effect) => changes.filter((it) => it.effect === effect);
    const added = those('added').length;
    const isNewWork = `${enrolled.work}` !== `${person.enrolment.work}`;
    return [
      takesOver(plan) &&
        html`<b class="badge"><bdi>${enrolled.name}</bdi> already has ${answersCounted(plan.answered)} in this browser.</b>
          If that is someone else, cancel, and add an initial to your name: yours and theirs would be mixed.`,
      route.to !== route.from &&
        html`You will be working as ${named(enrolled.name || 'a new guest', enrolled)}.
          ${purpose === 'rename' ? '' : html`The answers of ${named(person.called, person.enrolment)} stay as they are, under Switch.`}`,
      isNewWork && enrolled.work.length > 0 && `The set work will be: ${labels(enrolled.work)}.`,
      added > 0 &&
        `${answersCounted(added)} will ${route.giver === null ? 'be added' : 'come along'}.`,
      ...those('replaced').map((change) => this.#clash(change)),
      ...those('kept').map((change) => this.#clash(change)),
      changes.every(({ effect }) => effect === 'counted') &&
        'No answer will change: there is nothing new in them.',
      recheck.length > 0 &&
        `Your own simulations give other numbers in ${labels(recheck)}. Those answers come along, but you need to check them again.`,
      recoded.length > 0 &&
        `Each name has its own cases, so ${labels(recoded)} will be new to you. The old work stays under Mysteries, and does not count for it.`,
    ].filter(Boolean);
  }

  /** @param {Change} change */
  #clash({ id, effect, before, after }) {
    const task = taskCalled(id);
    const quoted = (/** @type {string} */ text) =>
      html`<q>${versionInWords(this.#lab.engine, task, text)}</q>`;
    if (effect === 'kept')
      return html`${task.label}: ${quoted(before.text)} stays, and ${quoted(after.setAside.at(-1) ?? '')} is kept beneath it.`;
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
      [this.#asked, done] = [null, plan];
      focusWhenShown(() => document.getElementById('transferred'));
    });
  }

  /** @param {Plan} plan */
  #outcome(plan) {
    const forget = () => {
      done = null;
      this.#lab.note('undo');
    };
    const undo = () =>
      this.#lab.attempt('undo', () => {
        this.#lab.work.obey({ type: 'undo', plan });
        forget();
      });
    const { length } = plan.changes.filter(({ effect }) => ['added', 'replaced'].includes(effect));
    return html`<section class="card transfer" id="transferred" tabindex="-1" aria-label="What was done">
      <p class="actions">
        <span>
          <b>Done.</b> ${length > 0 ? `${answersCounted(length)} came along.` : ''}
          ${plan.recheck.length > 0 ? `Check again: ${labels(plan.recheck)}.` : ''}
        </span>
        <button @click=${undo}>Undo</button><button @click=${forget}>Close</button>
      </p>
      <p class="refusal" role="alert">${this.#lab.notes.get('undo')}</p>
    </section>`;
  }
}
