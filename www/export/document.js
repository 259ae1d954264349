// A printable HTML file that stands alone.

import { html, render } from 'lit-html';

const STYLES = `body{max-width:760px;margin:2em auto;padding:0 1em;font:15px/1.5 system-ui,sans-serif;color:#1e2430}
section{break-inside:avoid;border-top:1px solid #ccc}h2{font-size:1em}blockquote{margin:0;padding-left:1em;border-left:3px solid #d1601b;white-space:pre-wrap}
svg{width:49%;height:auto}a,small{overflow-wrap:anywhere}.term{all:unset}td,th{padding:0 .5em;text-align:right}
@media print{a::after{content:' ' attr(href);font-size:7pt}}`;

/**
 * @param {string} title
 * @param {unknown} content
 * @param {string} [data] HTML for the head, where a file cut short most likely still has it.
 */
export function documentText(title, content, data = '') {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = 'en';
  page.head.insertAdjacentHTML(
    'afterbegin',
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${STYLES}</style>`,
  );
  page.head.insertAdjacentHTML('beforeend', data);
  render(html`<h1>${title}</h1>${content}`, page.body);
  return `<!doctype html>\n${page.documentElement.outerHTML.replace(/<!--(\?lit\$\d+\$|\?)?-->/g, '')}`;
}
