// One experiment, in whichever view its link asks for.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { LivePanel } from '../engine/live-panel.js';
import { RankBuilder } from '../panels/build-one-rank.js';
import { copyLinkButton } from '../controls/share-link.js';
import { embedView, offerSnippet } from './embed.js';
import { Presentation } from './present.js';
import { welcome } from './welcome.js';
import { workbench } from './workbench.js';

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function playgroundPage({ engine, changed, cameFrom }, link) {
  const live = new LivePanel(engine, link, changed);
  const builder = new RankBuilder(live, changed);
  const presentation = new Presentation(live, changed, leave);
  let opened = link;
  const experiments = engine.ask((core) => core.list());
  // The welcome stays while the settings change, so that nothing moves under a drag.
  let home = link === '';
  const presenting = () => live.panel.frame.view === 'present';
  // Only a presentation that another page opened has somewhere to go back to.
  let wayBack = presenting() ? cameFrom : undefined;

  function leave() {
    if (wayBack) location.hash = `#/${wayBack}`;
    else for (const name of Object.keys(live.panel.frame)) live.set(name, '');
  }

  return {
    title: () => live.panel.title,
    // A faulty link stays in the address for as long as its message does.
    state: () => ({
      link: live.panel.problems.length > 0 ? opened : live.panel.link,
      dragging: live.dragging,
    }),
    bare: () => live.panel.frame.view !== null,
    open(link) {
      live.open(link);
      opened = link;
      home = link === '';
      if (!presenting()) wayBack = undefined;
    },
    close() {
      builder.stop();
      presentation.close();
      live.close();
    },
    tools: () =>
      html`${copyLinkButton('Copy link', () => live.panel.fullLink)}
        <button class="wide-only" @click=${() => offerSnippet(live.panel)}>Embed</button>
        <button class="wide-only" @click=${() => live.set('view', 'present')}>Present</button>`,
    render() {
      const { view } = live.panel.frame;
      if (view === 'present') return presentation.render();
      return view === 'embed'
        ? embedView(live)
        : workbench(live, builder, experiments, home ? welcome : nothing);
    },
  };
}
