// What the lab is and where to start, for someone who arrives with no link.

import { html } from 'lit-html';
import { lessons } from '../course/content.js';

export const welcome = html`<section class="welcome" aria-label="Welcome">
  <p><b>Can this Bayesian posterior be trusted?</b> Learn to check one by breaking it: drag Width, and watch the bars.</p>
  <a class="button primary" href="#/course/${lessons[0].name}">Start lesson 1</a>
</section>`;
