// A figure as an SVG or PNG that needs nothing from the page.

/** @import { Figure } from '../charts/plot.js' */
import { html, nothing, render, svg } from 'lit-html';
import { textWidth } from '../charts/axes.js';

/** Other programs know no classes or variables, so each mark carries its own paint. */
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'paint-order',
  'font-weight',
];

const TITLE_SIZE = 14;
const STATUS_ROW = 16;

/**
 * Away from the page, a flag has no verdict above it, so it is spelled out and not left to colour.
 * @param {Figure} figure
 */
function statusText({ status }) {
  if (!status) return '';
  return status.flagged && !status.text.endsWith('flagged')
    ? `flagged: ${status.text}`
    : status.text;
}

/**
 * Always in the light theme, on white.
 * @param {Figure} figure
 * @param {string} caption
 */
export function standaloneSvg(figure, caption, { width, height } = { width: 640, height: 340 }) {
  const lines = caption.match(/.{1,110}(?:&|\s|$)|.{110}/g) ?? [];
  const status = statusText(figure);
  // `textWidth` is for plain 12-pixel type. Both of these are bold, and the title is larger.
  const fitsBeside = 1.3 * textWidth(figure.title) + 1.1 * textWidth(status) < width;
  const drop = !status || fitsBeside ? 0 : STATUS_ROW;
  const [fullWidth, fullHeight] = [width + 24, height + drop + 44 + 14 * lines.length];
  const stage = Object.assign(document.createElement('div'), { className: 'unseen' });
  stage.dataset.theme = 'light';
  render(
    html`<svg width=${fullWidth} height=${fullHeight} viewBox="0 0 ${fullWidth} ${fullHeight}" role="img" aria-label=${[status, figure.description].filter(Boolean).join('. ')}
      fill="none" font-family="Inter, Helvetica, Arial, sans-serif" font-size="12" stroke-linejoin="round">
      <rect width=${fullWidth} height=${fullHeight} fill="#fff" />
      <text class="ink strong" x="12" y="22" font-size=${TITLE_SIZE}>${figure.title}</text>
      ${status ? svg`<text class=${figure.status?.flagged ? 'note tested strong' : ''} x=${width + 12} y=${22 + drop} text-anchor="end">${status}</text>` : nothing}
      <g transform="translate(12 ${34 + drop})">${figure.draw?.({ width, height, steady: (limit) => limit })}</g>
      ${lines.map((line, row) => svg`<text x="12" y=${height + drop + 50 + 14 * row} font-size="10">${line}</text>`)}
    </svg>`,
    document.body.appendChild(stage),
  );
  const picture = /** @type {SVGSVGElement} */ (stage.querySelector('svg'));
  picture.querySelectorAll('.target').forEach((target) => target.remove());
  const marks = [...picture.querySelectorAll('path, line, rect, circle, text')];
  const paints = marks.map((mark) =>
    PAINT.map((name) => getComputedStyle(mark).getPropertyValue(name)),
  );
  marks.forEach((mark, index) =>
    PAINT.forEach((name, at) => mark.setAttribute(name, paints[index][at].replaceAll('px', ''))),
  );
  for (const element of picture.querySelectorAll('*')) {
    for (const name of ['class', 'tabindex', 'role']) element.removeAttribute(name);
  }
  stage.remove();
  return picture;
}

/**
 * @param {Figure} figure
 * @param {string} caption
 */
export function svgText(figure, caption) {
  const picture = standaloneSvg(figure, caption);
  const font = [...document.styleSheets[0].cssRules].find(
    (rule) => rule instanceof CSSFontFaceRule,
  );
  picture.prepend(
    Object.assign(document.createElementNS(picture.namespaceURI, 'style'), {
      textContent: font?.cssText,
    }),
  );
  return new XMLSerializer().serializeToString(picture).replace(/<!--.*?-->/g, '');
}

/**
 * @param {Figure} figure
 * @param {string} caption
 */
export async function png(figure, caption) {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svgText(figure, caption))}`,
  });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: 3 * image.width,
    height: 3 * image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Not toBlob, which waits for the page to be idle and can take seconds.
  return Uint8Array.from(atob(canvas.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0));
}
