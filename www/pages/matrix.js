// The atlas's table of faults against checks, measured as it is shown.

/** @import { Lab } from '../course/lab.js' */
/** @import { Page } from './app.js' */
import { html } from 'lit-html';
import { percent } from '../charts/format.js';
import { downloadCsv } from '../export/download.js';

const SEEDS = 30;

/**
 * For each fault, each seed's flags. They outlast the page, so coming back carries on from here.
 * @type {(boolean | null)[][][]}
 */
let runs;

/**
 * @param {Lab} lab
 * @returns {Page}
 */
export function matrixPage({ engine, changed }) {
  const { checks, faults } = engine.ask((core) => core.matrix());
  runs ??= faults.map(() => []);
  let [open, failure] = [true, ''];

  async function measure() {
    for (let seed = 1; seed <= SEEDS; seed++) {
      for (const [row, [, link]] of faults.entries()) {
        if (!open) return;
        runs[row][seed - 1] ??= await engine.call('matrixFlags', link, seed);
        changed();
      }
    }
  }
  measure().catch((error) => {
    failure = `The measurement stopped: ${error.message}`;
    changed();
  });

  /** @type {(row: number, column: number) => number | null} */
  const rate = (row, column) =>
    typeof runs[row][0]?.[column] === 'boolean'
      ? runs[row].filter((flags) => flags[column]).length / runs[row].length
      : null;

  /** @type {(row: number, column: number) => unknown} */
  function cell(row, column) {
    const [share, [fault, link]] = [rate(row, column), faults[row]];
    if (share === null) return html`<td class="none">${runs[row].length > 0 ? 'n/a' : ''}</td>`;
    return html`<td class=${share >= 0.5 ? 'caught' : ''}>
      <a href="#/${link}" aria-label="${percent(share)}: ${fault}, ${checks[column]}">${percent(share)}</a>
    </td>`;
  }

  const save = () =>
    downloadCsv('matrix.csv', {
      head: ['Fault', ...checks],
      rows: faults.map(([fault], row) => [fault, ...checks.map((_, column) => rate(row, column))]),
    });

  return {
    title: () => 'Faults against checks',
    close: () => (open = false),
    render() {
      const done = runs[runs.length - 1].length;
      return html`<main class="atlas matrix" aria-busy=${done < SEEDS && !failure}>
        <p><a href="#/atlas">← All shapes</a></p>
        <h1>No single check is enough</h1>
        <p>
          Each cell is how often a check, at the 1% level, flags a fault. Your browser does the measuring; click a cell to open it live.
          “n/a” means that the check does not apply to that fault's model.
          <b class="sideways">Scroll the table sideways for all ${checks.length} checks.</b>
        </p>
        <div class="card table" tabindex="0" role="group" aria-label="Detection rates">
          <table>
            <thead><tr><th scope="col">Fault</th>${checks.map((check) => html`<th scope="col">${check}</th>`)}</tr></thead>
            <tbody>${faults.map(([fault], row) => html`<tr><th scope="row">${fault}</th>${checks.map((_, column) => cell(row, column))}</tr>`)}</tbody>
          </table>
        </div>
        <div class="actions">
          <span class="progress"><progress aria-label="Seeds run" max=${SEEDS} .value=${done}></progress>${done} of ${SEEDS} seeds</span>
          <button @click=${save}>Save as CSV</button><span class="refusal" role="alert">${failure}</span>
        </div>
      </main>`;
    },
  };
}
