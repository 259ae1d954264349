//! Planning, running and reporting `blind-spots`.

use super::fit::{Fit, Neglect, contraction};
use crate::experiments::engine::{
    Check, Experiment, Findings, Outcome, RankColumn, Total, Verdict, block_range, judge,
};
use crate::experiments::shared::{
    Counting, Curve, Quantity, RankCheck, Sizes, Strata, StrataTally,
};
use crate::random::{Key, Purpose, UniformDraws, standard_normal};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::continuous::Continuous;
use crate::stats::normal;
use crate::stats::rank_counts::RankCounts;
use crate::stats::vector::evenly_spaced;
use crate::words::{fixed, listed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const BLOCK: usize = 2048;
const LEVEL: f64 = 0.9;
const STRATA: [&str; 5] = ["0–0.5", "0.5–1", "1–1.5", "1.5–2", "over 2"];
const DOTS: usize = 150;
const QUANTITIES: [(&str, &str, Counting); 4] = [
    ("theta", "θ", Counting::Below(None)),
    ("log-likelihood", "log-likelihood", Counting::Score),
    ("density", "density", Counting::Inside),
    ("tarp", "TARP", Counting::Score),
];

pub struct BlindSpots {
    neglect: Neglect,
    judges_by_truth: bool,
    reference_near_data: bool,
    seed: u32,
    sizes: Sizes,
    example: usize,
}

#[derive(Deserialize, Serialize)]
pub struct Block {
    scores: Vec<Scored>,
    ranks: [Vec<u16>; 4],
}

/// What one fit adds to the strata and to the sharpness.
#[derive(Deserialize, Serialize)]
struct Scored {
    places: [f64; 2],
    covered: bool,
    sharpness: [[f64; 2]; 2],
}

impl Scored {
    fn new(fit: &Fit, reach: f64) -> Self {
        Self {
            places: [fit.ybar, fit.truth].map(|value| value.abs() / 2.5),
            covered: fit.z(&fit.tested).abs() < reach,
            sharpness: [fit.exact, fit.tested].map(|posterior| {
                [2.0 * reach * posterior.sd(), libm::log(posterior.density(fit.truth))]
            }),
        }
    }
}

pub struct Tally {
    ranks: [RankCounts; 4],
    /// Of the data, then of the truth.
    strata: [StrataTally; 2],
    /// Exact, then under test: the sums of interval widths and of log densities at the truth.
    sharpness: [[f64; 2]; 2],
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sharpness {
    /// The mean width of 90% intervals, and the mean log density at the truth.
    pub width: f64,
    pub log_density: f64,
    /// The first simulations' contraction and z-score.
    pub dots: Curve,
    /// The posterior of the simulation shown.
    pub example: Curve,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BlindSpotsDetails {
    /// `theta`, `log-likelihood`, `density` and `tarp`.
    pub quantities: Vec<Quantity>,
    pub data_strata: Strata,
    pub truth_strata: Strata,
    pub exact: Sharpness,
    pub under_test: Sharpness,
    pub example_truth: f64,
}

impl Experiment for BlindSpots {
    type Block = Block;
    type Total = Tally;
    type Details = BlindSpotsDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        Ok(Self {
            neglect: Neglect {
                ignored: settings.real("ignored"),
                dropped: settings.whole("dropped"),
                cancelling: settings.real("cancelling"),
            },
            judges_by_truth: settings.word("strata") == "truth",
            reference_near_data: settings.word("reference") == "data",
            seed: settings.whole("seed"),
            sizes: Sizes::read(settings)?,
            example: settings.whole("example") as usize - 1,
        })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(BLOCK)
    }

    /// Each quantity is a distance from some point, so its rank counts the draws in an interval.
    fn run_block(&self, index: usize) -> Block {
        let (sims, draws) = (block_range(index, BLOCK, self.sizes.sims), self.sizes.draws);
        let fits: Vec<Fit> = sims.clone().map(|index| self.neglect.fit(self.seed, index)).collect();
        let uniforms: Vec<_> = sims
            .clone()
            .map(|index| UniformDraws::new(Key::new(self.seed, Purpose::Draws, index)))
            .collect();
        let below = |masses: Vec<f64>| UniformDraws::count_below(&uniforms, draws, &masses);
        let nearer = |centre: &dyn Fn(usize, &Fit) -> f64| -> Vec<u16> {
            let ends: Vec<[f64; 2]> = sims
                .clone()
                .zip(&fits)
                .map(|(index, fit)| fit.as_far_from(centre(index, fit)))
                .collect();
            let [lower, upper] =
                [0, 1].map(|end| below(ends.iter().map(|masses| masses[end]).collect()));
            upper.into_iter().zip(lower).map(|(upper, lower)| upper - lower).collect()
        };
        let reference = |index, fit: &Fit| {
            let scatter = standard_normal(&mut Key::new(self.seed, Purpose::Check, index).stream());
            if self.reference_near_data { fit.ybar + 0.5 * scatter } else { scatter }
        };
        let ranks = [
            below(fits.iter().map(|fit| fit.tested.cdf(fit.truth)).collect()),
            nearer(&|_, fit| fit.ybar)
                .into_iter()
                .map(|likelier| draws as u16 - likelier)
                .collect(),
            nearer(&|_, fit| fit.tested.mean()),
            nearer(&reference),
        ];
        let reach = normal::critical(1.0 - LEVEL);
        Block { scores: fits.iter().map(|fit| Scored::new(fit, reach)).collect(), ranks }
    }

    fn quantities(details: &BlindSpotsDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Block) -> Vec<RankColumn> {
        QUANTITIES
            .iter()
            .zip(&block.ranks)
            .map(|(quantity, ranks)| (quantity.0, self.sizes.draws, ranks.clone()))
            .collect()
    }

    fn report(&self, tally: &Tally) -> Findings<BlindSpotsDetails> {
        let named = QUANTITIES.iter().zip(&tally.ranks);
        let rank_checks: Vec<_> = named
            .map(|(&(name, label, counting), ranks)| {
                RankCheck::new(name, label, ranks, counting, self.sizes)
            })
            .collect();
        let (data_strata, truth_strata) = (
            tally.strata[0].report("the data's |ȳ|", STRATA, LEVEL, self.sizes.alpha),
            tally.strata[1].report("the truth's |θ|", STRATA, LEVEL, self.sizes.alpha),
        );
        let judged = if self.judges_by_truth { &truth_strata } else { &data_strata };
        let strata = judged.test(self.sizes.alpha);
        let (checks, outcome) = judge(
            &rank_checks.iter().map(RankCheck::test).chain([strata]).collect::<Vec<_>>(),
            self.sizes.alpha,
        );

        let shown = self.neglect.fit(self.seed, self.example);
        let first: Vec<Fit> = (0..DOTS.min(self.sizes.sims))
            .map(|index| self.neglect.fit(self.seed, index))
            .collect();
        let sharpness = |arm: usize, of: fn(&Fit) -> &Continuous| {
            let [width, log_density] =
                tally.sharpness[arm].map(|sum| sum / f64::from(tally.ranks[0].total()));
            let dots = first.iter().map(|fit| (contraction(of(fit)), fit.z(of(fit)))).collect();
            Sharpness {
                width,
                log_density,
                dots,
                example: evenly_spaced(-3.5, 3.5, 101)
                    .map(|x| (x, of(&shown).density(x)))
                    .collect(),
            }
        };
        let details = BlindSpotsDetails {
            quantities: rank_checks.into_iter().map(|check| check.quantity).collect(),
            data_strata,
            truth_strata,
            exact: sharpness(0, |fit| &fit.exact),
            under_test: sharpness(1, |fit| &fit.tested),
            example_truth: shown.truth,
        };
        let unchecked = vec!["Contraction: it is shown beside the exact posterior's, which a real problem does not have.".into()];
        Findings { verdict: self.verdict(&details, &checks, outcome), checks, unchecked, details }
    }
}

impl Total<BlindSpots> for Tally {
    fn empty(experiment: &BlindSpots) -> Self {
        Self {
            ranks: [(); 4].map(|()| RankCounts::new(experiment.sizes.draws)),
            strata: Default::default(),
            sharpness: Default::default(),
        }
    }

    fn merge(&mut self, Block { scores, ranks }: Block) {
        for (counts, ranks) in self.ranks.iter_mut().zip(ranks) {
            ranks.into_iter().for_each(|rank| counts.add(rank));
        }
        for Scored { places, covered, sharpness } in scores {
            self.strata
                .iter_mut()
                .zip(places)
                .for_each(|(strata, place)| strata.add(place, covered));
            let sums = self.sharpness.as_flattened_mut().iter_mut();
            sums.zip(sharpness.as_flattened()).for_each(|(sum, term)| *sum += term);
        }
    }
}

impl BlindSpots {
    fn verdict(&self, details: &BlindSpotsDetails, checks: &[Check], outcome: Outcome) -> Verdict {
        let BlindSpotsDetails { exact, under_test, quantities, .. } = details;
        let [width, exact_width, density, exact_density] =
            [under_test.width, exact.width, under_test.log_density, exact.log_density]
                .map(|value| fixed(value, 2));
        let sharpness =
            format!("The 90% intervals are {width} wide, and the exact ones {exact_width}.");
        let strata =
            if self.judges_by_truth { &details.truth_strata } else { &details.data_strata };
        let by_strata = checks[4].flagged;
        let if_flagged = || {
            let ranks = quantities
                .iter()
                .filter(|quantity| quantity.flagged)
                .map(|quantity| format!("{} ranks", quantity.label));
            let catchers: Vec<String> = ranks.chain(by_strata.then(|| "strata".into())).collect();
            let lead = if checks[0].flagged || checks[0].declined.is_some() {
                "Flagged by"
            } else {
                "θ's ranks are flat, but it is flagged by"
            };
            (
                format!("{lead} {}.", listed(&catchers, "and")),
                if by_strata { strata.sentence() } else { sharpness.clone() },
            )
        };
        let evidence = [format!("Mean log density at the truth {density}, exact {exact_density}")];
        let is_exact = self.neglect == Neglect::default();
        Verdict::new(checks, outcome, if_flagged, sharpness.clone(), evidence.into_iter().chain(quantities[0].size_evidence("θ", outcome)))
            .by_chance_if(is_exact, self.sizes.alpha)
            .doubted_if(self.judges_by_truth && quantities.iter().all(|each| !each.flagged))
            .by_method_if(is_exact && self.judges_by_truth && by_strata, "The posterior is exact. It rightly doubts truths that the prior makes rare, so stratify by the data only")
    }
}
