// Numbers as they are written on axes and in tables.

const withMinus = (/** @type {string} */ text) => text.replaceAll('-', '−');
// Intl.NumberFormat would take a frame to start.
const grouped = (/** @type {number} */ value) =>
  String(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** @param {number} value */
export function number(value) {
  const extreme = value !== 0 && (Math.abs(value) < 1e-6 || Math.abs(value) >= 1e9);
  return withMinus(
    extreme ? Number(value.toPrecision(3)).toExponential() : grouped(Number(value.toPrecision(9))),
  );
}

/**
 * @param {number | null} value
 * @param {number} digits Significant digits.
 */
export const significant = (value, digits) =>
  value === null
    ? '–'
    : Math.abs(value) >= 10 ** digits
      ? number(Math.round(value))
      : withMinus(value.toPrecision(digits));

/**
 * @param {number | null} value
 * @param {number} decimals
 */
export const fixed = (value, decimals) =>
  value === null
    ? '–'
    : Math.abs(value) >= 1e4
      ? number(Math.round(value))
      : withMinus(value.toFixed(decimals));

/**
 * Nearly all, or nearly none, keeps its decimals.
 * @param {number} value
 */
export const percent = (value) =>
  Math.round(100 * value) % 100 === 0 ? level(value) : `${Math.round(100 * value)}%`;

/**
 * A band's level, which must not round to 100%.
 * @param {number} value
 */
export const level = (value) => `${Number((100 * value).toFixed(2))}%`;
