//! The ECDF of ranks, held against its simultaneous band.

use super::ecdf_band::{Band, grid, smallest_pointwise_p};
use super::rank_counts::RankCounts;
use serde::Serialize;
use std::rc::Rc;
use ts_rs::TS;

/// The number of ranks below each point of the grid.
pub struct Ecdf {
    sims: u32,
    places: u32,
    grid: Vec<u32>,
    below: Vec<u32>,
}

/// The ECDF minus the uniform CDF, with its band on the same scale.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EcdfDifference {
    pub at: Vec<f64>,
    pub difference: Vec<f64>,
    pub lower: Vec<f64>,
    pub upper: Vec<f64>,
    /// The level of the test at each single point.
    pub gamma: f64,
    /// The exact chance that uniform ranks stay inside the whole band.
    pub band_coverage: f64,
    /// The difference that is largest in size.
    pub largest: f64,
}

impl Ecdf {
    pub fn new(counts: &RankCounts) -> Self {
        let grid = grid(counts.places());
        let mut below = vec![0];
        for count in counts.in_cells(&grid) {
            below.push(below[below.len() - 1] + count);
        }
        Self { sims: counts.total(), places: counts.places(), grid, below }
    }

    pub fn leaves_band(&self, alpha: f64) -> bool {
        self.reach(alpha) > 1.0
    }

    /// What a band that ignores the number of its points would take for a p-value.
    pub fn pointwise_p(&self) -> f64 {
        smallest_pointwise_p(self.places, &self.below)
    }

    /// Whether any ranks at all could leave the band.
    pub fn can_leave_band(&self, alpha: f64) -> bool {
        let limits = &self.band(alpha).limits;
        limits[1..limits.len() - 1].iter().any(|&limits| limits != (0, self.sims))
    }

    /// The furthest the ECDF strays, where 1 lies between the last count inside the band and the
    /// first outside.
    pub fn reach(&self, alpha: f64) -> f64 {
        let band = self.band(alpha);
        let points = self.grid.iter().zip(&self.below).zip(&band.limits);
        let reaches = points.map(|((&cut, &count), &(lower, upper))| {
            let (lower, upper) = (f64::from(lower) - 0.5, f64::from(upper) + 0.5);
            let centre = self.expected(cut).clamp(lower + 0.25, upper - 0.25);
            let edge = if f64::from(count) < centre { lower } else { upper };
            (f64::from(count) - centre) / (edge - centre)
        });
        reaches.fold(0.0, f64::max)
    }

    pub fn difference(&self, alpha: f64) -> EcdfDifference {
        let band = self.band(alpha);
        let minus_uniform = |counts: &mut dyn Iterator<Item = u32>| -> Vec<f64> {
            let excess = counts.zip(&self.grid).map(|(n, &cut)| f64::from(n) - self.expected(cut));
            excess.map(|excess| excess / f64::from(self.sims)).collect()
        };
        let difference = minus_uniform(&mut self.below.iter().copied());
        EcdfDifference {
            at: self.grid.iter().map(|&cut| f64::from(cut) / f64::from(self.places)).collect(),
            largest: difference
                .iter()
                .fold(0.0, |a: f64, &b| if b.abs() > a.abs() { b } else { a }),
            difference,
            lower: minus_uniform(&mut band.limits.iter().map(|limits| limits.0)),
            upper: minus_uniform(&mut band.limits.iter().map(|limits| limits.1)),
            gamma: band.gamma,
            band_coverage: band.coverage,
        }
    }

    fn expected(&self, cut: u32) -> f64 {
        f64::from(self.sims) * f64::from(cut) / f64::from(self.places)
    }

    fn band(&self, alpha: f64) -> Rc<Band> {
        Band::simultaneous(self.sims, self.places, alpha)
    }
}
