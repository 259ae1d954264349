//! One variable over many fits: its coverage and density ranks, against held-out draws.

use super::fits::Pairs;
use crate::random::{Key, Purpose};
use crate::stats::chi_square::ChiSquare;
use crate::stats::density_rank::Estimator;
use crate::stats::interval::{holds, mcnemar_p, shortest};
use crate::stats::rank_counts::{RankCounts, bin_edges};
use crate::stats::vector::{mean, variance};
use serde::Serialize;
use ts_rs::TS;

/// A density estimate costs the square of its draws.
const DENSITY_DRAWS: usize = 40;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FitSummary {
    pub name: String,
    /// A fit's typical bulk ESS, and the thinning that follows from it.
    pub ess: Option<f64>,
    pub thin: usize,
    /// One less the mean posterior variance over the variance of the truths.
    pub contraction: Option<f64>,
    /// How often the shortest 90% interval holds the truth, and a held-out draw.
    pub covered: Option<f64>,
    pub achievable: Option<f64>,
    pub coverage_p: Option<f64>,
    /// Of the density ranks against their leave-one-out self-null.
    pub density_p: Option<f64>,
}

pub fn summarise(
    name: &str,
    all: &Pairs,
    thinned: &Pairs,
    ess: Option<f64>,
    thin: usize,
) -> FitSummary {
    let truths: Vec<f64> = all.iter().map(|pair| pair.0).collect();
    let contraction = Some(
        1.0 - mean(&all.iter().map(|pair| variance(&pair.1)).collect::<Vec<_>>())
            / variance(&truths),
    )
    .filter(|value| value.is_finite());
    let mut summary = FitSummary {
        name: name.into(),
        ess,
        thin,
        contraction,
        covered: None,
        achievable: None,
        coverage_p: None,
        density_p: None,
    };
    if thinned[0].1.len() < 5 {
        return summary;
    }
    // Where truths tie with draws, equal values are chance and not copies of one draw.
    let is_discrete =
        100 * thinned.iter().filter(|(truth, draws)| draws.contains(truth)).count() > thinned.len();
    let estimator = Estimator { null: "leave-one-out", smoothing: 1.0, circular: false };
    let (mut covered, mut arms) = (
        [[0; 2]; 2],
        [(); 2].map(|()| RankCounts::new(thinned[0].1.len().min(DENSITY_DRAWS) as u32 - 1)),
    );
    for (index, (truth, draws)) in thinned.iter().enumerate() {
        let rest: Vec<f64> =
            draws[1..].iter().copied().filter(|&draw| is_discrete || draw != draws[0]).collect();
        let interval = (!rest.is_empty()).then(|| shortest(rest, 90));
        let [of_truth, of_draw] =
            [*truth, draws[0]].map(|value| interval.is_some_and(|interval| holds(interval, value)));
        covered[usize::from(of_truth)][usize::from(of_draw)] += 1;
        let few: Vec<f64> = draws.iter().take(DENSITY_DRAWS).copied().collect();
        // A copy of the held-out draw would give it a kernel of its own.
        if (is_discrete || !few[1..].contains(&few[0])) && variance(&few[1..]) > 0.0 {
            arms.iter_mut()
                .zip(estimator.ranks(
                    *truth,
                    &few,
                    &mut Key::new(1, Purpose::Fault, index).stream(),
                ))
                .for_each(|(arm, rank)| arm.add(rank));
        }
    }
    let ([[_, only_draw], [only_truth, both]], sims) = (covered, thinned.len() as f64);
    let edges = bin_edges(arms[0].places(), arms[0].places().min(10));
    let density = ChiSquare::two_sample(&arms[0].in_cells(&edges), &arms[1].in_cells(&edges));
    (summary.covered, summary.achievable) =
        (Some(f64::from(both + only_truth) / sims), Some(f64::from(both + only_draw) / sims));
    FitSummary {
        coverage_p: Some(mcnemar_p(only_truth, only_draw)),
        density_p: (!density.too_few).then_some(density.p),
        ..summary
    }
}
