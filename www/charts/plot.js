// <lab-plot>: draws a figure as SVG at the size that the layout gives it.

import { html, render } from 'lit-html';
import { takeTurn } from './turns.js';

/**
 * @typedef {object} Canvas
 * @property {number} width
 * @property {number} height
 * @property {(limit: number) => number} steady An axis limit, held at its last value during a drag.
 */

/**
 * @typedef {object} Figure
 * @property {string} title
 * @property {string} description What the picture shows, for someone who cannot see it.
 * @property {() => import('./table.js').Table} table
 * @property {(canvas: Canvas) => unknown} [draw]
 * @property {unknown} [content] HTML, in place of a drawing.
 * @property {{ text: string, flagged: boolean }} [status]
 * @property {string} [hint] How to use it. Unlike a status, this is left out of a saved picture.
 * @property {boolean} [interactive] Whether the drawing holds a control.
 */

class Plot extends HTMLElement {
  dragging = false;
  /** Whether this is the panel's main chart, which never waits its turn. */
  leads = false;
  /** @type {Figure | null} */
  #figure = null;
  /** @type {{ figure?: Figure, dragging?: boolean }} */
  #drawn = {};
  #size = { width: 0, height: 0, zoom: 1 };
  /** @type {number[]} */
  #limits = [];

  static #observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries)
      /** @type {Plot} */ (target).#resize(contentRect);
  });

  /**
   * Axes that were held for one model mean nothing for another.
   * @param {unknown} _
   */
  set model(_) {
    this.#limits = [];
  }

  /** @param {Figure} figure */
  set figure(figure) {
    this.#figure = figure;
    if (figure === this.#drawn.figure && this.dragging === this.#drawn.dragging) return;
    // A first drawing is the slowest, so a chart that waits for one keeps its place in the line.
    if (this.ariaBusy || (this.dragging && !this.leads && !this.matches(':hover, :focus-within')))
      takeTurn(this.#draw);
    else this.#draw();
  }

  connectedCallback() {
    Plot.#observer.observe(this);
  }

  disconnectedCallback() {
    Plot.#observer.unobserve(this);
  }

  /** @param {DOMRectReadOnly} box */
  #resize({ width, height }) {
    // Charts lay out for 12-pixel type, so larger type scales the whole drawing.
    const zoom = parseFloat(getComputedStyle(this).fontSize) / 12;
    this.#size = { width: width / zoom, height: height / zoom, zoom };
    this.ariaBusy = 'true';
    takeTurn(this.#draw);
  }

  #draw = () => {
    const figure = this.#figure;
    this.ariaBusy &&= null;
    if (!figure || this.#size.width === 0) return;
    this.#drawn = { figure, dragging: this.dragging };
    const { width, height, zoom } = this.#size;
    const held = this.dragging ? this.#limits : [];
    this.#limits = [];
    const steady = (/** @type {number} */ limit) => {
      const value = held[this.#limits.length] ?? limit;
      this.#limits.push(value);
      return value;
    };
    // Sized in percent, all its text would be laid out again whenever a sentence above it changed.
    render(
      html`<svg width=${width * zoom} height=${height * zoom} viewBox="0 0 ${width} ${height}" role=${figure.interactive ? 'group' : 'img'} aria-label=${figure.description}>
        ${figure.draw?.({ width, height, steady })}
      </svg>`,
      this,
    );
  };
}

customElements.define('lab-plot', Plot);
