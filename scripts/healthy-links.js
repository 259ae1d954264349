// Random links on which nothing is broken, from the tiniest sizes to the largest.

/** @import { Lab } from '../node/lab.js' */
import { BY_CHANCE } from './calibration.js';
import { models, randomLinks, seeded } from './random-links.js';

const ALPHAS = [0.001, 0.01, 0.01, 0.05, 0.2];

/** These stay at their defaults, unless a case sets them. Every other setting is drawn at random. */
const FAULTS = [
  ...['width', 'shift', 'tails', 'skew', 'bad-share', 'fit-prior-sd', 'fit-a', 'fit-b'],
  ...['fit-rho', 'copula', 'bug', 'mode', 'missed-tails', 'against', 'valley', 'weight'],
  ...['rotation', 'null', 'ignored', 'dropped', 'cancelling', 'strata', 'ties', 'stickiness'],
  ...['fit-sigma', 'unlogged', 'region', 'lost', 'radius', 'fit-sd', 'jitter', 'wrong', 'origin'],
  ...['extra-background', 'neighbour', 'normalisation', 'offset', 'bound-error', 'prior-precision'],
];

/**
 * @typedef {object} HealthyCase
 * @property {string} link The settings that every link of the case has.
 * @property {(settings: Record<string, any>) => number} work Roughly, in microseconds a seed.
 * @property {boolean} [canBeTooShort] Its chains or summaries may be truly too short, which is no
 *   false alarm. Only the flags that are put down to chance are then counted.
 */

/** @type {Record<string, HealthyCase['work']>} */
const WORK = {
  ranks: ({ sims, draws }) => sims * (0.2 + draws / 2000) + 3 * draws,
  joint: ({ sims, draws }) => sims * (2 + draws / 15) + 20 * draws,
  chains: ({ chains, draws, warmup }) => chains * (draws + warmup / 4) * 0.7,
  power: ({ sims, draws, bins, repeats }) => repeats * (sims * (0.2 + draws / 2000) + 20 * bins),
  coverage: ({ sims, draws }) => (sims + 30) * (2 + draws / 12),
  shapes: ({ sims, draws }) => sims * (1 + draws / 12),
  kernels: ({ sims, draws }) => sims * (2 + draws / 8 + draws ** 2 / 100),
  blindSpots: ({ sims, draws }) => sims * (1.5 + draws / 300),
  // The thinning that pilot chains will choose is not known, so it is guessed from the step.
  ranked: ({ sims, draws, sampler, step, thin }) => {
    const guess = sampler === 'exact' ? 1 : Math.min(300, 10 + 10 / step ** 2 + 3 * step);
    return 5000 + sims * (100 + draws * (thin || guess)) * (sampler === 'hmc' ? 0.25 : 0.07);
  },
  pipeline: ({ sims, draws }) => sims * (60 + draws / 8),
  nested: ({ runs, steps, live }) => runs * (steps + live) * 0.5,
  replication: ({ runs, draws }) => runs * (8 + draws / 30),
  residuals: ({ patches }) => patches * 60,
};

/**
 * `neural` has no case: a network is never exact, so none of its flags is put down to chance.
 * @type {HealthyCase[]}
 */
export const HEALTHY_CASES = [
  { link: 'ranks?', work: WORK.ranks },
  { link: 'joint?', work: WORK.joint },
  { link: 'known-answer?sampler=exact', work: WORK.chains },
  // The most skewed posteriors, with barely enough draws for a verdict.
  {
    link: 'known-answer?model=beta-binomial&sampler=exact&chains=4&draws=150&y=0&a=0.05',
    work: WORK.chains,
  },
  { link: 'known-answer?sampler=metropolis', work: WORK.chains, canBeTooShort: true },
  { link: 'known-answer?sampler=hmc', work: WORK.chains, canBeTooShort: true },
  { link: 'power?test=ecdf', work: WORK.power },
  { link: 'power?test=chi-square', work: WORK.power },
  { link: 'coverage?', work: WORK.coverage },
  { link: 'shapes?density=exact', work: WORK.shapes },
  { link: 'shapes?density=estimated&null=exchangeable', work: WORK.kernels },
  { link: 'shapes?density=estimated&null=leave-one-out', work: WORK.kernels },
  { link: 'blind-spots?', work: WORK.blindSpots },
  { link: 'chain-ranks?thin=0', work: WORK.ranked },
  { link: 'chain-ranks?', work: WORK.ranked, canBeTooShort: true },
  // Few draws leave the most to see, and random links seldom pair them with a chain.
  { link: 'chain-ranks?sampler=metropolis&step=2.4&thin=0&draws=9', work: WORK.ranked },
  { link: 'chain-ranks?sampler=hmc&step=0.5&thin=0&draws=9', work: WORK.ranked },
  { link: 'pipeline?', work: WORK.pipeline, canBeTooShort: true },
  { link: 'nested?ties=random', work: WORK.nested },
  { link: 'replication?', work: WORK.replication, canBeTooShort: true },
  { link: 'prior-recovery?', work: ({ sims }) => sims * 25 },
  { link: 'residuals?', work: WORK.residuals },
  { link: 'information-bound?model=mean', work: ({ runs }) => runs },
];

/** The work of making a report, whatever its sizes. */
const REPORT_WORK = 1500;
const DRAWN_FOR_EACH = 40;

/** The generator's first numbers follow a small seed too closely. */
const spread = (/** @type {number} */ seed) => (seed * 1_234_567_891) % 2_147_483_647;

/**
 * The settings of a link with `auto` worked out, or null if it is refused.
 * @param {Lab} lab
 * @param {import('./random-links.js').Model} model
 * @param {string} link
 */
function settingsOf(lab, { own }, link) {
  try {
    lab.validate(link);
  } catch {
    return null;
  }
  const given = [...new URLSearchParams(link.split('?')[1])];
  return Object.fromEntries([
    ...own.map((setting) => [setting.name, setting.default]),
    ...given.map(([name, text]) => [name, Number.isNaN(Number(text)) ? text : Number(text)]),
  ]);
}

/**
 * @typedef {object} Plan
 * @property {number} links How many to run for each case.
 * @property {number} budget The work for each link, which decides its number of seeds.
 * @property {number} leastSeeds A link that cannot have this many is too large.
 * @property {number} seed Decides the links.
 */

/**
 * Random links of one case that the budget can afford, the largest first.
 * @param {Lab} lab
 * @param {HealthyCase} healthyCase
 * @param {Plan} plan
 */
function affordableLinks(lab, { link, work }, { links, budget, leastSeeds, seed }) {
  const [experiment, query] = link.split('?');
  const fixed = new URLSearchParams(query);
  const isFree = (/** @type {{ name: string }} */ { name }) =>
    !fixed.has(name) && ![...FAULTS, 'seed', 'alpha', 'example'].includes(name);
  const { pick } = seeded(spread(seed + 1));
  const ownModels = models(lab.list()).filter(
    ({ name, base }) => name === experiment && (!fixed.has('model') || link.startsWith(base)),
  );
  const drawn = ownModels.flatMap((model, index) => {
    const base = fixed.has('model') ? link : `${model.base}&${query}`;
    const free = { ...model, base, own: model.own.filter(isFree) };
    return randomLinks(free, DRAWN_FOR_EACH * links, {}, spread(seed) + index).map((start) => {
      const link = `${start}&alpha=${pick(ALPHAS)}`.replace(/([?&])&+/g, '$1');
      const settings = settingsOf(lab, model, link);
      return { link, seeds: settings ? Math.floor(budget / (REPORT_WORK + work(settings))) : 0 };
    });
  });
  const distinct = [...new Map(drawn.map((each) => [each.link, each])).values()];
  return distinct.filter(({ seeds }) => seeds >= leastSeeds).sort((a, b) => a.seeds - b.seeds);
}

/**
 * Links of one case, spread from the largest to the smallest, each with its number of seeds.
 * @param {Lab} lab
 * @param {HealthyCase} healthyCase
 * @param {Plan} plan
 */
export function healthyLinks(lab, healthyCase, plan) {
  // A link that declines, or whose chains truly fail, would hold any rate without showing anything.
  const answers = (/** @type {{ link: string }} */ { link }) => {
    const { outcome, headline } = lab.run(`${link}&seed=0`).verdict;
    const trulyFails = healthyCase.canBeTooShort && outcome === 'flagged' && headline !== BY_CHANCE;
    return outcome !== 'declined' && !trulyFails;
  };
  const affordable = affordableLinks(lab, healthyCase, plan);
  // Most affordable links are tiny, so the stretches are shorter among the large ones.
  const edge = (/** @type {number} */ index) => (index / plan.links) ** 2 * affordable.length;
  return Array.from({ length: plan.links }).flatMap(
    (_, index) => affordable.slice(edge(index), edge(index + 1)).find(answers) ?? [],
  );
}
