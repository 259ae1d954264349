// Holding a line of words against the numbers in its report.

const NUMBER = '([−+]?[\\d,]+(?:\\.\\d+)?(?:e−?\\d+)?)';
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Whether a number as written is `value`, rounded. */
export function shows(text, value) {
  const [, fraction = '', power = '0'] = /(?:\.(\d+))?(?:e(.+))?$/.exec(text.replaceAll('−', '-'));
  const written = Number(text.replaceAll(',', '').replaceAll('−', '-'));
  const rounding = 0.5001 * 10 ** (power - fraction.length);
  return Math.abs(written - value) <= rounding + 1e-14 * Math.abs(value);
}
export const percent = (text, share) => shows(text, 100 * share);

/** The quantities that words about `subject` can mean. With none, the headline's or the only one. */
export const meant = ({ quantities, verdict }, subject) =>
  quantities.filter(({ label }) =>
    subject
      ? [label, `the ${label}`, `${label}s`].includes(subject)
      : quantities.length === 1 || verdict.headline.includes(label),
  );

/**
 * In a key of `claims`, `#` stands for a number. Each claim gets the report, then the key's groups.
 * The result says whether a line holds, and is undefined for a line that no claim matches.
 */
export function judgeBy(claims) {
  const patterns = Object.entries(claims).map(([pattern, claim]) => [
    new RegExp(`^${pattern.replaceAll('#', NUMBER)}$`),
    claim,
  ]);
  return (report, line) => {
    const [pattern, claim] = patterns.find(([pattern]) => pattern.test(line)) ?? [];
    return pattern && Boolean(claim(report, ...pattern.exec(line).slice(1)));
  };
}
