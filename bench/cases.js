// What is moved and grown in each experiment.

/**
 * Each experiment's fault slider, a stretch of it, and the setting that makes its size.
 * @type {Record<string, { slider: string, stretch: [number, number], size: string }>}
 */
const CASES = {
  ranks: { slider: 'width', stretch: [0.6, 0.9], size: 'sims' },
  joint: { slider: 'fit-rho', stretch: [0, 0.7], size: 'sims' },
  'known-answer': { slider: 'step', stretch: [1, 3], size: 'draws' },
  power: { slider: 'width', stretch: [0.8, 0.92], size: 'sims' },
  coverage: { slider: 'width', stretch: [0.6, 0.9], size: 'sims' },
  shapes: { slider: 'valley', stretch: [0.02, 0.3], size: 'sims' },
  'blind-spots': { slider: 'ignored', stretch: [0.1, 0.9], size: 'sims' },
  'chain-ranks': { slider: 'step', stretch: [1, 3], size: 'sims' },
  pipeline: { slider: 'fit-prior-sd', stretch: [0.5, 0.9], size: 'sims' },
  nested: { slider: 'region', stretch: [0.8, 0.99], size: 'runs' },
  replication: { slider: 'step', stretch: [0.2, 2], size: 'runs' },
  'prior-recovery': { slider: 'wrong', stretch: [0.1, 1], size: 'sims' },
  residuals: { slider: 'extra-background', stretch: [0.1, 1], size: 'patches' },
  'information-bound': { slider: 'bound-error', stretch: [1, 3], size: 'runs' },
  neural: { slider: 'frequency', stretch: [160, 340], size: 'sims' },
};

/** @param {import('#types').Listing} experiment */
export function caseOf({ name, settings }) {
  const { slider, stretch, size } = CASES[name];
  const [moved, grown] = [slider, size].map((wanted) =>
    settings.find(({ name }) => name === wanted),
  );
  return {
    label: String(moved?.label),
    /** At defaults, and at ten times the size. */
    links: [1, 10].map((times) => `${name}?${size}=${times * Number(grown?.default)}`),
    /** A place on the slider that no earlier call has had. */
    move: (/** @type {number} */ call) =>
      `${slider}=${stretch[0] + (stretch[1] - stretch[0]) * ((call * Math.SQRT2) % 1)}`,
  };
}
