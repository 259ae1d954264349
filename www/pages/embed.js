// One panel for another page's iframe, and the snippet that puts it there.

/** @import { Panel } from '#types' */
/** @import { LivePanel } from '../engine/live-panel.js' */
import { html, nothing } from 'lit-html';
import { copyButton } from '../controls/copy-button.js';
import { openDialog } from '../controls/dialog.js';
import { downloadLab } from '../export/download.js';
import { compactPanel } from '../panels/compact.js';
import { mainOf } from '../panels/index.js';
import { onWeb, shareable } from '../controls/share-link.js';

const SAVED_LAB = 'posterior-lab.html';
/** Charts stand side by side in 520 pixels. On a phone they are stacked, and the frame grows to 810. */
const FRAME_SIZE =
  'width="100%" height="520" style="border:0;height:clamp(520px,2110px - 200vw,810px)"';

/**
 * The charts and controls that a link names, or else the experiment's main ones.
 * @param {Panel} panel
 */
export function framedParts(panel) {
  const { frame, sections } = panel;
  const names = (/** @type {string | null} */ list) =>
    list === null ? null : [...new Set(list.split(',').filter(Boolean))];
  return {
    charts: names(frame.charts) ?? mainOf(panel),
    controls: names(frame.controls) ?? sections[0].controls.map(({ name }) => name),
  };
}

/** @param {LivePanel} live */
export function embedView(live) {
  return html`<main class="embedded">
    <h1 class="unseen">${live.panel.title}</h1>
    ${compactPanel(live, { ...framedParts(live.panel), verdict: true })}
    <a class="credit" href="#/${live.panel.runLink}" target="_blank">Open in Posterior Lab</a>
  </main>`;
}

/** @param {Panel} panel */
export function offerSnippet({ fullLink, title }) {
  const link = `${fullLink}&view=embed`;
  const source = (onWeb ? shareable(link) : `${SAVED_LAB}#/${link}`).replaceAll('&', '&amp;');
  const sandbox = 'allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox';
  const frame = `<iframe src="${source}" title="Posterior Lab: ${title}" ${FRAME_SIZE} sandbox="${sandbox}"></iframe>`;
  /** @type {(name: string, text: string) => unknown} */
  const snippet = (name, text) =>
    html`<div class="dialog-head"><h3>${name}</h3>${copyButton('Copy', () => text)}</div>
      <textarea readonly rows="4" aria-label=${name} .value=${text}></textarea>`;
  openDialog(
    'Embed this panel',
    html`${
      onWeb
        ? nothing
        : html`<p>Put the lab's file beside your page. <button @click=${downloadLab}>Save ${SAVED_LAB}</button></p>`
    }
    ${snippet('Course site or HTML slides', frame)} ${snippet('Quarto', `\`\`\`{=html}\n${frame}\n\`\`\``)}
    <p>To choose what shows, add for example <code>&charts=histogram,ecdf&controls=width</code> to the address.</p>`,
  );
}
