// The frame around every page, and the choice of page.

/** @import { Lab } from '../course/lab.js' */
/** @import { Engine } from '../engine/engine.js' */
import { html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { SavedWork } from '../course/saved-work.js';
import { Results } from '../engine/results.js';
import { Address } from '../controls/address.js';
import { Places } from '../controls/places.js';
import { openPastedLinks } from '../controls/share-link.js';
import { atlasPage } from './atlas.js';
import { checkPage } from './check.js';
import { coursePage } from './course.js';
import { mysteriesPage } from './mysteries.js';
import { playgroundPage } from './playground.js';
import { teachPage } from './teach.js';

/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => unknown} render
 * @property {() => unknown} [tools] Buttons for the bar at the top.
 * @property {() => boolean} [bare] Whether to leave that bar out.
 * @property {() => { link: string, dragging: boolean }} [state] For a page that writes its own address.
 * @property {(link: string) => void} [open] For a page that stays in place while its link changes.
 * @property {() => void} [drawn] Called once, after the first drawing.
 * @property {() => void} [close]
 */

/** Any other link is an experiment's. */
const SECTIONS = [
  { path: 'course', label: 'Course', page: coursePage },
  { path: '', label: 'Playground', page: playgroundPage },
  { path: 'atlas', label: 'Atlas', page: atlasPage },
  { path: 'mysteries', label: 'Mysteries', page: mysteriesPage },
  { path: 'check', label: html`Check<span class="wide-only"> your own</span>`, page: checkPage },
  { path: 'teach', label: 'Teach', page: teachPage },
];

/** @param {string} link */
const sectionOf = (link) =>
  SECTIONS.find(({ path }) => path === link.split(/[/?]/)[0]) ?? SECTIONS[1];

/**
 * @param {HTMLElement} root
 * @param {Engine} engine
 */
export function startApp(root, engine) {
  let frame = 0;
  const changed = () => void (frame ||= requestAnimationFrame(draw));
  /** @type {Lab} */
  const lab = {
    engine,
    changed,
    results: new Results(engine, changed),
    work: new SavedWork(engine, changed),
    notes: new Map(),
    note(place, message) {
      lab.notes.set(place, message);
      changed();
    },
    async attempt(place, action) {
      try {
        await action();
        lab.note(place);
      } catch (error) {
        lab.note(place, /** @type {Error} */ (error).message);
      }
    },
  };
  const address = new Address(navigate);
  const places = new Places();
  let section = sectionOf(address.link);
  let page = section.page(lab, address.link);
  /** @type {Page | null} */
  let drawn = null;
  let wasBare = false;

  /** @param {string} link */
  function navigate(link) {
    places.moveOn();
    if (page.open && sectionOf(link) === section) {
      page.open(link);
    } else {
      lab.cameFrom = address.shown;
      page.close?.();
      lab.notes.clear();
      section = sectionOf(link);
      page = section.page(lab, link);
    }
    address.arriveAt(page.state?.().link ?? link);
    changed();
  }

  function draw() {
    frame = 0;
    const state = page.state?.();
    if (state) address.follow(state.link, state.dragging);
    document.title = `${page.title()} · Posterior Lab`;
    const links = SECTIONS.map(
      (each) =>
        html`<a href="#/${each.path}" aria-current=${each === section ? 'page' : 'false'}>${each.label}</a>`,
    );
    const bar = html`<header class="top">
      <a class="brand" href="#/">Posterior Lab</a>
      <nav aria-label="Sections">${links}</nav>
      <div class="actions">${page.tools?.()}</div>
    </header>`;
    const bare = page.bare?.() ?? false;
    render([bare ? nothing : bar, keyed(page, page.render())], root);
    root.ariaBusy = String(lab.results.pending > 0);
    if (drawn && (page !== drawn || bare !== wasBare)) arrive(root);
    if (page !== drawn) page.drawn?.();
    [drawn, wasBare] = [page, bare];
    places.restore();
  }

  openPastedLinks();
  address.arriveAt(page.state?.().link ?? address.link);
  // Starting the core, the first drawing and its layout are a task each, so that none is long.
  frame = window.setTimeout(draw);
}

/**
 * A new page or view starts at its top, for the eye and for the keyboard.
 * @param {HTMLElement} root
 */
function arrive(root) {
  scrollTo(0, 0);
  const main = root.querySelector('main');
  if (main) Object.assign(main, { tabIndex: -1 }).focus({ preventScroll: true });
}
