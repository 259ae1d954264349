// Joining a class, and changing who is working.

/** @import { Person } from '#types' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { storageWarning } from '../course/keeping.js';
import { nameForm, named, peopleList, startAfresh } from '../course/student-frame.js';
import { Transfer } from '../course/transfer.js';

/**
 * @param {Lab} lab
 * @param {{ class: string, work: string[] }} invitation
 * @returns {Page}
 */
export function joinPage(lab, invitation) {
  /** @param {string} name */
  function join(name) {
    lab.work.obey({ type: 'join', enrolment: { ...invitation, name } });
    // Without the class in the address, a reload does not ask again.
    location.replace('#/course');
  }

  /** The box starts empty, since whoever sits here now may not be who sat here last. */
  function again() {
    const { called, enrolment } = lab.work.now.person;
    if (!enrolment.name) return nothing;
    return html`<p>The last to work here was ${named(called, enrolment)}.</p>
      <div class="actions">
        <button @click=${() => join(enrolment.name)}>That is me: start as <bdi>${called}</bdi></button>
        <a href="#/course/people/renamed">That is me, but mistyped</a>
      </div>`;
  }

  return {
    title: () => 'Join a class',
    render: () =>
      html`<main class="page">
        <h1>Join class <bdi>${invitation.class}</bdi></h1>
        <p>Your name gives you your own simulations, so write it as it is on the class list. Capitals and spaces do not matter. It stays on this computer.</p>
        ${nameForm(lab, { id: 'name', label: 'Your name', action: 'Start' }, join)}
        ${again()} ${storageWarning(lab)}
      </main>`,
  };
}

/**
 * @param {Lab} lab
 * @param {string} [wanted] The id of the box to go to.
 * @returns {Page}
 */
export function peoplePage(lab, wanted = '') {
  const transfer = new Transfer(lab);
  const toCourse = () => (location.hash = '#/course');
  const rename = (/** @type {string} */ name) =>
    transfer.propose(
      { type: 'renamed', name },
      `Put your answers under the name “${name.trim()}”?`,
    );
  const bring = (/** @type {Person} */ { id, called }) =>
    transfer.propose({ type: 'formerly', person: id }, `Bring along the answers of ${called}?`);

  function render() {
    const { id, called, enrolment } = lab.work.now.person;
    const others = lab.work.people().filter((person) => person.id !== id);
    const form = { id: 'renamed', label: 'Your name', value: enrolment.name };
    return html`<main class="page">
      <p class="crumb"><a href="#/course">Course</a></p>
      <h1>Who is working?</h1>
      <p class="lead">Each person's answers are kept apart. This tab is working as ${named(called, enrolment)}, and other tabs keep their own.</p>
      ${peopleList(lab, others, toCourse, bring)} ${startAfresh(lab, toCourse)}
      <h2>${enrolment.name ? 'Name mistyped?' : 'Put your name to these answers'}</h2>
      <p>Your answers come along. You will see what changes before it does.</p>
      ${keyed(id, nameForm(lab, { ...form, action: enrolment.name ? 'Correct my name' : 'Add my name' }, rename))}
      ${transfer.render()}
    </main>`;
  }
  return {
    title: () => 'Who is working?',
    render,
    drawn: () => document.getElementById(wanted)?.focus(),
  };
}
