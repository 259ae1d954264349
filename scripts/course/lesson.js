// One lesson's Markdown as blocks of prose, panels and exercises. docs/teaching.md has the syntax.

/** @import { Rule } from '#types' */
/** @import { Block, Exercise, Lesson, PanelSpec } from '../../www/course/content.js' */
import { parse } from 'yaml';

/** @typedef {ReturnType<typeof import('./markdown.js').markdown>} Markdown */

/**
 * @param {string} source
 * @param {Markdown} markdown
 * @returns {Lesson}
 */
export function compileLesson(source, markdown) {
  const [, head, body] = /^---\n([^]*?)\n---\n([^]*)$/.exec(source.replaceAll('\r\n', '\n')) ?? [];
  const { name, title, aim, minutes } = parse(head);
  /** @type {Block[][]} */
  const sections = [];
  let panels = 0;
  for (const token of markdown.lex(body)) {
    if (token.type === 'space') continue;
    if (token.type === 'heading' || sections.length === 0) sections.push([]);
    const blocks = sections[sections.length - 1];
    if (token.type === 'code' && token.lang === 'panel') {
      blocks.push({ id: `${name}-panel-${++panels}`, panel: panelSpec(parse(token.text)) });
    } else if (token.type === 'code' && token.lang === 'exercise') {
      blocks.push({ exercise: exercise(parse(token.text), markdown) });
    } else {
      blocks.push({ html: markdown.block(token.raw) });
    }
  }
  return { name, title, aim, minutes, sections };
}

/**
 * @param {Partial<PanelSpec> & { link: string }} written
 * @returns {PanelSpec}
 */
const panelSpec = ({ link, controls = [], charts = [], verdict = false }) => ({
  link,
  controls,
  charts,
  verdict,
});

/**
 * @param {Record<string, any>} written
 * @param {Markdown} markdown
 * @returns {Exercise}
 */
function exercise(written, { block, line }) {
  const {
    id,
    kind,
    ask,
    hints,
    explain,
    predict = false,
    panel,
    options = {},
    slips = {},
  } = written;
  if (!(/^[a-z][a-z-]*$/.test(id) && ask && explain && hints?.length)) {
    throw new Error(`exercise ${id} needs an id of letters and dashes, ask, hints and explain`);
  }
  return {
    id,
    kind,
    rule: rule(written),
    ask: block(ask),
    predict,
    panel: panel ? panelSpec(panel) : null,
    try: line(written.try ?? ''),
    options: Object.entries(options).map(([name, { text, response, right }]) => {
      if (!right && !response) throw new Error(`option ${name} of ${id} needs a response`);
      return { name, text, response: line(response ?? '') };
    }),
    slips: Object.values(slips).map(line),
    miss: line(written.miss ?? ''),
    hints: hints.map(line),
    explain: block(explain),
  };
}

/**
 * @param {Record<string, any>} written
 * @returns {Rule}
 */
function rule({
  id,
  kind,
  panel,
  link = panel?.link,
  figure,
  tolerance,
  target,
  search,
  miss,
  options,
  slips = {},
}) {
  switch (kind) {
    case 'choice': {
      const names = Object.keys(options);
      const right = names.filter((name) => options[name].right);
      if (right.length !== (figure ? 0 : 1))
        throw new Error(`${id} needs one right option, or a figure`);
      return figure ? { kind: 'outcome', link, figure, options: names } : { kind, right: right[0] };
    }
    case 'number':
      return { kind, link, figure, tolerance, slips: Object.keys(slips).map(Number) };
    case 'goal':
      if (figure.startsWith('flagged') && !miss) throw new Error(`${id} needs a miss`);
      return { kind, link, figure, target, tolerance, search, controls: panel.controls };
    case 'written':
      return { kind };
    default:
      throw new Error(`${id} has the unknown kind ${kind}`);
  }
}
