//! Planning, running and reporting `shapes`.

use super::posterior::{Posterior, unrolled};
use crate::experiments::engine::{
    Check, Experiment, Findings, Outcome, RankColumn, Test, Total, Verdict, block_range, judge,
};
use crate::experiments::shared::settings::limit_sims;
use crate::experiments::shared::{Counting, Curve, Quantity, RankCheck, Sizes};
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::chi_square::ChiSquare;
use crate::stats::density_rank::{Estimator, denser};
use crate::stats::kernel_density::KernelDensity;
use crate::stats::rank_counts::{RankCounts, bin_edges};
use crate::stats::tabulated::Tabulated;
use crate::stats::ties::Ties;
use crate::stats::vector::evenly_spaced;
use crate::words::{p_value, significant};
use rand::RngExt;
use serde::Serialize;
use std::cell::OnceCell;
use ts_rs::TS;

pub struct Shapes {
    exact: Posterior,
    tested: Posterior,
    tables: OnceCell<[Tabulated; 2]>,
    /// In radians, for a circular posterior.
    cut: Option<f64>,
    estimator: Option<Estimator>,
    seed: u32,
    sizes: Sizes,
}

/// Density ranks beside the ranks of their null.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TwoArms {
    pub edges: Vec<u32>,
    pub observed: Vec<u32>,
    pub null: Vec<u32>,
    pub chi_square: ChiSquare,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShapesDetails {
    /// `ordinary`, and `density` where that is compared with uniform ranks.
    pub quantities: Vec<Quantity>,
    pub two_arms: Option<TwoArms>,
    pub exact: Curve,
    pub under_test: Curve,
    /// The first fit's draws, and the density estimated from them.
    pub draws: Vec<f64>,
    pub estimate: Option<Curve>,
    /// That fit's truth, the density under test there, and the draws where it is higher.
    pub truth: f64,
    pub truth_density: f64,
    pub denser: Vec<f64>,
}

impl Experiment for Shapes {
    /// The ordinary rank, the density rank and the null arm's.
    type Block = Vec<[u16; 3]>;
    type Total = [RankCounts; 3];
    type Details = ShapesDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [exact, tested] = Posterior::pair(settings);
        let cut = settings.entry("cut").map(|_| settings.real("cut").to_radians());
        let estimated = settings.word("density") == "estimated";
        if estimated {
            limit_sims(
                settings,
                settings.real("draws").powi(2),
                1e9,
                "With an estimated density, `sims` × `draws`²",
            )?;
        }
        let estimator = estimated.then(|| Estimator {
            null: settings.word("null"),
            smoothing: settings.real("smoothing"),
            circular: cut.is_some(),
        });
        Ok(Self {
            exact,
            tested,
            tables: OnceCell::new(),
            cut,
            estimator,
            seed: settings.whole("seed"),
            sizes: Sizes::read(settings)?,
        })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(self.block_size())
    }

    fn run_block(&self, index: usize) -> Self::Block {
        let rank = |index| {
            let (truth, draws) = self.fit(index);
            let stream = &mut Key::new(self.seed, Purpose::Check, index).stream();
            let of_draws = |value: &dyn Fn(f64) -> f64| {
                draws.iter().map(|&draw| value(draw)).collect::<Vec<_>>()
            };
            let [density, null] = match self.estimator {
                Some(estimator) => estimator.ranks(truth, &draws, stream),
                None => {
                    let density = |x| self.tables()[1].density(x);
                    [denser(density(truth), &of_draws(&density), stream.random()), 0]
                }
            };
            let place = |x: f64| self.cut.map_or(x, |cut| unrolled(x, cut));
            [Ties::Strict.rank(place(truth), &of_draws(&place), 0.0), density, null]
        };
        block_range(index, self.block_size(), self.sizes.sims).map(rank).collect()
    }

    fn quantities(details: &ShapesDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Self::Block) -> Vec<RankColumn> {
        let names =
            ["ordinary", "density"].into_iter().take(if self.has_null_arm() { 1 } else { 2 });
        names
            .enumerate()
            .map(|(column, name)| {
                (name, self.sizes.draws, block.iter().map(|ranks| ranks[column]).collect())
            })
            .collect()
    }

    fn report(&self, [ordinary, density, null]: &Self::Total) -> Findings<ShapesDetails> {
        let mut rank_checks = vec![RankCheck::new(
            "ordinary",
            "ordinary rank",
            ordinary,
            Counting::Score,
            self.sizes,
        )];
        let two_arms = self.has_null_arm().then(|| {
            let edges = bin_edges(density.places(), self.sizes.bins.min(density.places()));
            let (observed, null) = (density.in_cells(&edges), null.in_cells(&edges));
            TwoArms { chi_square: ChiSquare::two_sample(&observed, &null), edges, observed, null }
        });
        if two_arms.is_none() {
            rank_checks.push(RankCheck::new(
                "density",
                "density rank",
                density,
                Counting::Inside,
                self.sizes,
            ));
        }
        let (checks, outcome) = {
            let against_null = two_arms.iter().map(|TwoArms { chi_square, .. }| {
                let declined = chi_square
                    .too_few
                    .then(|| "There are too few simulations to compare two histograms.".into());
                Test::new("density", declined, |alpha| chi_square.p < alpha)
            });
            judge(
                &rank_checks.iter().map(RankCheck::test).chain(against_null).collect::<Vec<_>>(),
                self.sizes.alpha,
            )
        };

        let [from, to] = self.exact.shown();
        let curve = |density: &dyn Fn(f64) -> f64| {
            evenly_spaced(from, to, 161).map(|x| (x, density(x))).collect()
        };
        let (truth, draws) = self.fit(0);
        let tested = |x: f64| self.tables()[1].density(x);
        let truth_density = tested(truth);
        let estimate = self
            .estimator
            .map(|estimator| KernelDensity::new(&draws, estimator.smoothing, estimator.circular));
        let details = ShapesDetails {
            quantities: rank_checks.into_iter().map(|check| check.quantity).collect(),
            two_arms,
            exact: curve(&|x| self.tables()[0].density(x)),
            under_test: curve(&tested),
            truth,
            truth_density,
            denser: draws.iter().copied().filter(|&draw| tested(draw) > truth_density).collect(),
            estimate: estimate.map(|estimate| curve(&|x| estimate.at(x))),
            draws,
        };
        let mut unchecked = vec!["Faults that neither kind of rank has power against. Each is valid on any shape, and each is blind to something.".to_string()];
        unchecked.extend(
            self.has_null_arm().then(|| "Any fault that the null's own ranks share.".into()),
        );
        Findings { verdict: self.verdict(&details, &checks, outcome), checks, unchecked, details }
    }
}

impl Total<Shapes> for [RankCounts; 3] {
    fn empty(experiment: &Shapes) -> Self {
        let left_out = u32::from(
            experiment.estimator.is_some_and(|estimator| estimator.null == "leave-one-out"),
        );
        [0, left_out, left_out].map(|fewer| RankCounts::new(experiment.sizes.draws - fewer))
    }

    fn merge(&mut self, block: Vec<[u16; 3]>) {
        for ranks in block {
            self.iter_mut().zip(ranks).for_each(|(counts, rank)| counts.add(rank));
        }
    }
}

impl Shapes {
    fn has_null_arm(&self) -> bool {
        self.estimator.is_some_and(Estimator::has_null_arm)
    }

    fn block_size(&self) -> usize {
        let draws = self.sizes.draws as usize;
        ((1 << 17) / if self.estimator.is_some() { draws * draws / 4 + 32 } else { draws + 32 })
            .max(1)
    }

    fn tables(&self) -> &[Tabulated; 2] {
        self.tables.get_or_init(|| [self.exact, self.tested].map(Posterior::tabulated))
    }

    fn fit(&self, index: usize) -> (f64, Vec<f64>) {
        let ([exact, tested], mut stream) =
            (self.tables(), Key::new(self.seed, Purpose::Draws, index).stream());
        let truth = exact.quantile(Key::new(self.seed, Purpose::Simulation, index).uniform());
        (truth, (0..self.sizes.draws).map(|_| tested.quantile(stream.random())).collect())
    }

    fn verdict(&self, details: &ShapesDetails, checks: &[Check], outcome: Outcome) -> Verdict {
        let sentence = match (&details.two_arms, details.quantities.last()) {
            (Some(TwoArms { chi_square: ChiSquare { statistic, df, p, .. }, .. }), _) => {
                format!(
                    "Against their null, the density ranks give χ² = {} on {df} df ({}).",
                    significant(*statistic, 3),
                    p_value(*p)
                )
            }
            (None, _) if checks[0].flagged && !checks[1].flagged => {
                format!(
                    "At its furthest, the ordinary ranks' ECDF is {} from uniform.",
                    significant(details.quantities[0].ecdf.largest.abs(), 2)
                )
            }
            (None, density) => density
                .map(|density| density.coverage_sentence_for("density ranks"))
                .unwrap_or_default(),
        };
        let headline = match [0, 1].map(|check| checks[check].flagged) {
            [true, true] => "Both kinds of rank flag it.",
            [true, false] => "Only ordinary ranks flag it.",
            _ => "Only density ranks flag it.",
        };
        let evidence = [
            "An ordinary rank counts the draws below the truth".to_string(),
            "A density rank counts the draws in denser places than the truth".into(),
        ];
        let mistake = match self.estimator.map(|estimator| estimator.null) {
            Some("uniform" | "in-sample") => {
                "The posterior is exact. Each draw sits on its own kernel and the truth on none, so the truth tends to look less dense"
            }
            Some("gaussian-toy") => {
                "The posterior is exact. The estimate errs differently on this shape than on a Gaussian"
            }
            _ => "",
        };
        let is_exact = self.exact == self.tested;
        Verdict::new(
            checks,
            outcome,
            || (headline.into(), sentence.clone()),
            sentence.clone(),
            evidence,
        )
        .by_chance_if(is_exact, self.sizes.alpha)
        .doubted_if(!checks[0].flagged && !mistake.is_empty())
        .by_method_if(is_exact && checks[1].flagged && !mistake.is_empty(), mistake)
    }
}
