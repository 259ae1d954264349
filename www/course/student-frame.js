// What surrounds every page that shows a student's work: whose it is.

/** @import { Enrolment, Person } from '#types' */
/** @import { Lab } from './lab.js' */
import { html, nothing } from 'lit-html';
import { classQuery } from './class-link.js';
import { saveButton } from './keeping.js';

/**
 * @param {string} called
 * @param {Enrolment} enrolment
 */
export const named = (called, { class: code }) =>
  html`<b><bdi>${called}</bdi></b>${code ? html`, class <bdi>${code}</bdi>` : nothing}`;

/** @param {number} count */
export const answersCounted = (count) => `${count} answer${count === 1 ? '' : 's'}`;

/**
 * Until a new tab knows whose it is, it asks, and shows nobody's answers.
 * @param {Lab} lab
 * @param {() => unknown} page
 */
export function studentFrame(lab, page) {
  const { person, guessed, unfiled } = lab.work.now;
  if (guessed) {
    return html`<main class="page">
      <h1>Who is working?</h1>
      <p>This browser has answers under more than one name.</p>
      ${peopleList(lab, lab.work.people())} ${startAfresh(lab)}
    </main>`;
  }
  return html`<aside class="who" aria-label="Whose answers these are">
      <span class="name"><span class="wide-only">Working as </span>${named(person.called, person.enrolment)}</span>
      <a href="#/course/people">Switch</a>
      ${lab.work.durable ? nothing : html`<b class="refusal" role="alert">Not saving your answers</b>`}
      ${unfiled ? saveButton(lab, 'Save to a file') : nothing}
    </aside>
    ${lab.notes.get('save') ? html`<p class="card alert" role="alert">${lab.notes.get('save')}</p>` : nothing}
    ${page()}`;
}

/**
 * @param {Lab} lab
 * @param {Person[]} people
 * @param {() => void} [then]
 * @param {(person: Person) => void} [bring]
 */
export function peopleList(lab, people, then, bring) {
  const item = (/** @type {Person} */ person) => {
    const { id, called, enrolment, answered, bringable } = person;
    const choose = () => {
      lab.work.obey({ type: 'switch', person: id });
      then?.();
    };
    return html`<li>
      <button @click=${choose}><span>Carry on as ${named(called, enrolment)}</span> <small>${answersCounted(answered)}</small></button>
      ${bring && bringable ? html`<button class="bring" @click=${() => bring(person)}>These are mine</button>` : nothing}
    </li>`;
  };
  return html`<ul class="people">${people.map(item)}</ul>`;
}

/**
 * @param {Lab} lab
 * @param {() => void} [then]
 */
export function startAfresh(lab, then) {
  const { enrolment } = lab.work.now.person;
  const classmate = enrolment.class
    ? html`<a href="#/course?${classQuery(enrolment)}">Join class <bdi>${enrolment.class}</bdi></a> under your own name, or start outside any class:`
    : 'To join a class, open its link.';
  return html`<h2>Someone new</h2>
    <p>You start with no answers, and everyone else's stay as they are. ${classmate}</p>
    ${nameForm(
      lab,
      { id: 'newcomer', label: 'Name, if you like', action: 'Start afresh' },
      (name) => {
        lab.work.obey({ type: 'start-afresh', name });
        then?.();
      },
    )}`;
}

/**
 * A box and a button. If `take` refuses the name, its reason is shown.
 * @param {Lab} lab
 * @param {{ id: string, label: string, action: string, value?: string }} form
 * @param {(name: string) => void} take
 */
export function nameForm(lab, { id, label, action, value = '' }, take) {
  const submit = () =>
    lab.attempt(id, () =>
      take(/** @type {HTMLInputElement} */ (document.getElementById(id)).value),
    );
  // An input method uses Enter to settle on a character.
  const onKey = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === 'Enter' && !isComposing && submit();
  return html`<div class="actions">
      <label class="answer">${label} <input id=${id} type="text" autocomplete="off" .value=${value} @keydown=${onKey} /></label>
      <button class="primary" @click=${submit}>${action}</button>
    </div>
    <p class="refusal" role="alert">${lab.notes.get(id)}</p>`;
}
