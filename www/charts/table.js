// A chart's data, from its columns.

/** @typedef {{ head: string[], rows: (string | number | null)[][] }} Table */

/**
 * Columns may differ in length.
 * @param {Record<string, (string | number | null)[] | null>} columns
 * @returns {Table}
 */
export function byColumn(columns) {
  const kept = Object.entries(columns).filter(([, values]) => values?.length);
  const length = Math.max(0, ...kept.map(([, values]) => values?.length ?? 0));
  return {
    head: kept.map(([name]) => name),
    rows: Array.from({ length }, (_, row) => kept.map(([, values]) => values?.[row] ?? null)),
  };
}
