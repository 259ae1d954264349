//! The simultaneous band for the ECDF of uniform ranks (Säilynoja, Bürkner and Vehtari 2022).

use super::binomial::{Masses, Tails};
use super::rank_counts::bin_edges;
use super::vector::dot;
use crate::memo::Memo;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_POINTS: u32 = 100;

thread_local! {
    static NULLS: Memo<(u32, u32), UniformEcdf> = Memo::holding(2);
    static BANDS: Memo<(u32, u32, u64), Band> = Memo::holding(256);
}

/// The ranks below which the ECDF is read, from 0 to L + 1.
pub fn grid(places: u32) -> Vec<u32> {
    bin_edges(places, places.min(MOST_POINTS))
}

/// Limits on the number of ranks below each point of the grid.
#[derive(Clone, Debug)]
pub struct Band {
    /// The smallest and largest count allowed.
    pub limits: Vec<(u32, u32)>,
    /// The level of the test at each single point.
    pub gamma: f64,
    /// The exact chance that uniform ranks stay inside at every point.
    pub coverage: f64,
}

impl Band {
    /// The narrowest band that uniform ranks leave with probability `alpha` at most.
    pub fn simultaneous(sims: u32, places: u32, alpha: f64) -> Rc<Self> {
        let key = (sims, places, alpha.to_bits());
        BANDS.with(|bands| bands.get(key, || UniformEcdf::of(sims, places).narrowest(alpha)))
    }

    /// The exact chance of leaving this band, for ranks with these chances of each cell of the grid.
    pub fn chance_of_leaving(&self, cell_chances: &[f64]) -> f64 {
        let sims = f64::from(self.limits[self.limits.len() - 1].0);
        let increments: Vec<Masses> =
            cell_chances.iter().map(|chance| increment(sims * chance)).collect();
        1.0 - chance_inside(&self.limits, increments.iter())
    }
}

/// The smallest pointwise p-value of an ECDF, given as the count below each point of the grid.
pub fn smallest_pointwise_p(places: u32, below: &[u32]) -> f64 {
    let null = UniformEcdf::of(below[below.len() - 1], places);
    null.tails.iter().zip(below).map(|(tails, &count)| tails.two_sided_p(count)).fold(1.0, f64::min)
}

/// The Poisson masses of a cell's count, last first.
fn increment(mean: f64) -> Masses {
    let mut masses = Masses::poisson(mean);
    masses.values.reverse();
    masses
}

/// Cell counts are independent Poissons given their total, so each step is one convolution.
fn chance_inside<'a>(limits: &[(u32, u32)], increments: impl Iterator<Item = &'a Masses>) -> f64 {
    let mut inside = vec![1.0];
    for (increment, pair) in increments.zip(limits.windows(2)) {
        let (lowest_before, (lower, upper)) = (pair[0].0, pair[1]);
        let after = (lower..=upper).map(|count| {
            let start = i64::from(count) - i64::from(increment.last() + lowest_before);
            let before = inside.get(start.max(0) as usize..);
            let masses = increment.values.get((-start).max(0) as usize..);
            dot(before.unwrap_or_default(), masses.unwrap_or_default())
        });
        inside = after.collect();
    }
    let sims = limits[limits.len() - 1].0;
    (inside[0] / Masses::poisson(sims.into()).at(sims)).min(1.0)
}

/// The null distribution of the ECDF.
struct UniformEcdf {
    grid: Vec<u32>,
    tails: Vec<Tails>,
    /// By the number of ranks in a cell.
    increments: BTreeMap<u32, Masses>,
}

impl UniformEcdf {
    fn of(sims: u32, places: u32) -> Rc<Self> {
        NULLS.with(|nulls| nulls.get((sims, places), || Self::new(sims, places)))
    }

    fn new(sims: u32, places: u32) -> Self {
        let grid = grid(places);
        let share = |ranks: u32| f64::from(ranks) / f64::from(places);
        let mut increments = BTreeMap::new();
        for ranks in grid.windows(2).map(|cell| cell[1] - cell[0]) {
            increments.entry(ranks).or_insert_with(|| increment(f64::from(sims) * share(ranks)));
        }
        let tails = grid.iter().map(|&cut| Tails::binomial(sims, share(cut))).collect();
        Self { grid, tails, increments }
    }

    fn band(&self, gamma: f64) -> Band {
        let limits: Vec<_> = self.tails.iter().map(|tails| tails.limits(gamma)).collect();
        let increments = self.grid.windows(2).map(|cell| &self.increments[&(cell[1] - cell[0])]);
        Band { coverage: chance_inside(&limits, increments), limits, gamma }
    }

    /// Coverage is a step function of γ, so the search runs over the steps themselves.
    fn narrowest(&self, alpha: f64) -> Band {
        let bonferroni = alpha / self.grid.len() as f64;
        // One tail of one point must not use up more than alpha.
        let too_high = (2.0 * alpha).min(0.999);
        let steps = self.tails.iter().flat_map(|tails| tails.steps_between(bonferroni, too_high));
        let mut steps: Vec<f64> = steps.chain([bonferroni, too_high]).collect();
        steps.sort_unstable_by(f64::total_cmp);
        // Mirror-image points step together; rounding must not part them.
        steps.dedup_by(|later, earlier| *later < *earlier * (1.0 + 1e-9));
        let band_below = |step: usize| self.band(steps[step] * (1.0 - 1e-9));

        let (mut best, mut passing, mut failing) = (None, 0, steps.len());
        let mut guess = alpha / 20.0;
        while passing + 1 < failing {
            let step =
                steps.partition_point(|&gamma| gamma < guess).clamp(passing + 1, failing - 1);
            let band = band_below(step);
            // The chance of leaving grows nearly as γ^0.87, which finds the step in a few tries.
            guess = band.gamma * libm::pow(alpha / (1.0 - band.coverage).max(1e-300), 1.15);
            if band.coverage >= 1.0 - alpha {
                (best, passing) = (Some(band), step);
            } else {
                failing = step;
            }
        }
        best.unwrap_or_else(|| band_below(0))
    }
}
