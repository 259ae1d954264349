// The tables of a diagnosis, for the page, the saved report and the terminal.

/** @import { Diagnosis } from '#types' */

/**
 * @param {Diagnosis} diagnosis
 * @returns {Record<string, import('../charts/table.js').Table>}
 */
export function tablesOf({ variables, fits, knownAnswer }) {
  const tables = {
    'Against the exact answer': {
      head: ['Summary', 'Exact', 'Estimate', 'ESS', 'MCSE', 'z'],
      rows: (knownAnswer?.summaries ?? []).map((each) => [
        each.label,
        each.exact,
        each.estimate,
        each.ess,
        each.mcse,
        each.z,
      ]),
    },
    Variables: {
      head: ['Variable', 'Draws', 'Mean', 'sd', 'MCSE', 'R-hat', 'Bulk ESS', 'Tail ESS'],
      rows: variables.map((each) => [
        each.name,
        each.draws,
        each.mean,
        each.sd,
        each.mcse,
        each.rhat,
        each.essBulk,
        each.essTail,
      ]),
    },
    'Each fit': {
      head: [
        'Variable',
        'ESS',
        'Kept 1 in',
        'Contraction',
        'Shortest 90% covers',
        'Achievable',
        'p',
        'Density ranks: p',
      ],
      rows: fits.map((each) => [
        each.name,
        each.ess,
        each.thin,
        each.contraction,
        each.covered,
        each.achievable,
        each.coverageP,
        each.densityP,
      ]),
    },
  };
  return Object.fromEntries(Object.entries(tables).filter(([, { rows }]) => rows.length > 0));
}
