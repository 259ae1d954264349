// Links at the limits of every setting, alone and in seeded random company.

/** @import { ListedSetting, Listing } from '#types' */

/** @typedef {{ name: string, base: string, own: ListedSetting[] }} Model */

/** The settings that set the amount of work, and a small value of each. */
export const SMALL = {
  sims: 300,
  draws: 200,
  warmup: 200,
  repeats: 10,
  runs: 20,
  patches: 30,
  patch: 10,
  fineness: 1,
  thin: 5,
};

/** @param {number} seed */
export function seeded(seed) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  /** @type {<T>(values: T[]) => T} */
  const pick = (values) => values[Math.floor(random() * values.length)];
  return { random, pick };
}

/**
 * Each model of each experiment: the start of its links, and its settings.
 * @param {Listing[]} experiments
 * @returns {Model[]}
 */
export function models(experiments) {
  return experiments.flatMap(({ name, settings, otherSettings }) => {
    const all = [...settings, ...otherSettings];
    return (all.find((setting) => setting.name === 'model')?.choices ?? [null]).map((model) => ({
      name,
      base: `${name}?${model ? `model=${model}` : ''}`,
      own: all.filter((each) => each.name !== 'model' && [null, model].includes(each.model)),
    }));
  });
}

/** @param {Model} model */
export const endLinks = ({ base, own }) =>
  own.flatMap(({ name, min, max, choices }) =>
    (choices ?? [min, max]).map((value) => `${base}&${name}=${value}`),
  );

/**
 * @param {Model} model
 * @param {number} count
 * @param {Record<string, number>} caps Settings that every link has, and their largest values.
 */
export function randomLinks({ base, own }, count, caps, seed = 1) {
  const { random, pick } = seeded(seed);
  /** @param {ListedSetting} setting */
  function valueOf({ name, min, max, whole, choices }) {
    if (choices) return pick(choices);
    const [low, top] = [Number(min), Math.min(Number(max), caps[name] ?? Infinity)];
    const between = low > 0 ? low * (top / low) ** random() : low + (top - low) * random();
    return pick([low, top, whole ? Math.floor(between) : between]);
  }
  return Array.from({ length: count }, () => {
    // Few faults at once leave mild cases, and many at once wild ones.
    const share = pick([0.15, 0.5, 0.9]);
    const chosen = own.filter(({ name }) => name in caps || name === 'seed' || random() < share);
    return `${base}&${chosen.map((setting) => `${setting.name}=${valueOf(setting)}`).join('&')}`;
  });
}
