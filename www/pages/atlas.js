// The atlas: find a shape, then its causes.

/** @import { Shape } from '../course/content.js' */
/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ecdfChart } from '../charts/ecdf.js';
import { histogramChart } from '../charts/histogram.js';
import { thumbnailChart } from '../charts/thumbnail.js';
import { atlas } from '../course/content.js';
import { card } from '../panels/card.js';
import { axesOf } from '../panels/parts.js';
import { matrixPage } from './matrix.js';

const WHICH_WAY = html`A rank here counts the draws <b>below</b> the truth, low ranks on the left. If your tool counts those above, mirror your picture.`;

/**
 * @param {Lab} lab
 * @param {string} link
 * @returns {Page}
 */
export function atlasPage(lab, link) {
  const name = link.split(/[/?]/)[1];
  if (name === 'matrix') return matrixPage(lab);
  const shape = atlas.find((each) => each.name === name);
  return {
    title: () => (shape ? `${shape.title} · Atlas` : 'Atlas'),
    render: () => (shape ? entry(lab, shape) : overview(lab, name)),
  };
}

/**
 * @param {Lab} lab
 * @param {Shape} shape
 */
function quantityOf({ results }, { link, quantity }) {
  const report = results.of('run', link).value;
  return report && 'quantities' in report
    ? report.quantities.findLast(({ name }) => name === (quantity ?? name))
    : undefined;
}

/**
 * @param {Lab} lab
 * @param {string} [unknown]
 */
function overview(lab, unknown) {
  const tile = (/** @type {Shape} */ shape) => {
    const quantity = quantityOf(lab, shape);
    return html`<a class="card" href="#/atlas/${shape.name}">
      <div><b>${shape.title}</b> <span>${shape.means}</span></div>
      <lab-plot aria-hidden="true" .figure=${guard([quantity], () => quantity && thumbnailChart(quantity))}></lab-plot>
    </a>`;
  };
  return html`<main class="atlas">
    ${unknown ? html`<div class="card alert" role="alert">The atlas has no shape “${unknown}”.</div>` : nothing}
    <div class="dialog-head"><h1>Which looks like yours?</h1><a href="#/atlas/matrix">Which check catches which fault? →</a></div>
    <p>${WHICH_WAY}<br />Under each histogram is its ECDF difference. Blue is the 99% band, for each bar or for the whole curve.</p>
    <div class="shapes">${atlas.map(tile)}</div>
  </main>`;
}

/**
 * @param {Lab} lab
 * @param {Shape} shape
 */
function entry(lab, shape) {
  const quantity = quantityOf(lab, shape);
  const caption = lab.engine.ask((core) => core.openPanel(shape.link)).fullLink;
  return html`<main class="page">
    <p class="crumb"><a href="#/atlas">← All shapes</a></p>
    <h1>${shape.title}: ${shape.means.toLowerCase()}</h1>
    <div class="compact">
      <div class="charts">
        ${quantity ? [card('histogram', histogramChart(quantity, undefined, axesOf(quantity)), caption), card('ecdf', ecdfChart(quantity), caption)] : html`<div class="card"></div>`}
      </div>
    </div>
    <p><small>${WHICH_WAY} <a href="#/${shape.link}">Open this picture live</a></small></p>
    <h2>Causes, cheapest test first</h2>
    <ol class="causes">
      ${shape.causes.map(
        ({ cause, test, link }) =>
          html`<li><b>${cause}</b> ${test} ${link ? html`<a href="#/${link}" aria-label="See it live: ${cause}">See it live</a>` : nothing}</li>`,
      )}
    </ol>
  </main>`;
}
