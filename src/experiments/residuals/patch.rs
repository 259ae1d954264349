//! One simulated patch, its fit, and the sums of its residuals.

use crate::inference::spot_fit::{PARAMETERS, absorbed_variance, fit};
use crate::models::spot::{Image, PIXELS, SIDE, Spot, expose, mean_image};
use crate::random::{Key, Purpose};
use crate::stats::poisson_residuals::{Residual, SumOfSquares};
use crate::stats::vector::mean;
use rand::RngExt;
use serde::{Deserialize, Serialize};

const PHOTONS: f64 = 1000.0;
const NEIGHBOUR_AT: [f64; 2] = [3.4, 3.1];

#[derive(Clone, Copy)]
pub struct Microscope {
    pub background: f64,
    pub extra_background: f64,
    pub neighbour: f64,
    pub normalisation: f64,
    pub offset: f64,
}

pub struct Patch {
    pub counts: Image,
    pub fitted: Image,
    /// The photon noise that the fit soaked up.
    pub absorbed: f64,
    /// The model's image of the true position and brightness.
    pub at_truth: Image,
}

#[derive(Clone, Copy)]
pub struct Scoring {
    pub residual: Residual,
    pub null: &'static str,
}

/// How one patch's counts differ from one image of the model.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Score {
    pub squares: SumOfSquares,
    /// An estimate of (true mean − model)², for the average pixel.
    pub squared_miss: f64,
    /// The count minus the model, for the average pixel at the edge.
    pub edge_miss: f64,
}

#[derive(Deserialize, Serialize)]
pub struct Scored {
    pub at_fit: Score,
    pub at_truth: Score,
}

impl Microscope {
    pub fn is_as_modelled(&self) -> bool {
        [self.extra_background, self.neighbour, self.offset] == [0.0; 3]
            && self.normalisation == 1.0
    }

    pub fn patch(&self, seed: u32, index: usize) -> Patch {
        let stream = &mut Key::new(seed, Purpose::Simulation, index).stream();
        let [x, y] = [(); 2].map(|()| 4.5 + stream.random::<f64>());
        let neighbour = Spot {
            x: x + NEIGHBOUR_AT[0],
            y: y + NEIGHBOUR_AT[1],
            photons: if index % 100 == 7 { self.neighbour } else { 0.0 },
        };
        let counts = expose(
            &mean_image(
                &[Spot { x, y, photons: PHOTONS }, neighbour],
                self.background + self.extra_background,
            ),
            stream,
        );
        // A wrong offset or normalisation only renames the fitted parameters, so the fitted image is the same.
        let found = fit(&counts, self.background);
        let (fitted, absorbed) =
            (mean_image(&[found], self.background), absorbed_variance(found, self.background));
        let as_modelled = Spot { x: x + self.offset, y, photons: PHOTONS * self.normalisation };
        Patch { counts, fitted, absorbed, at_truth: mean_image(&[as_modelled], self.background) }
    }
}

impl Scoring {
    pub fn score(self, Patch { counts, fitted, absorbed, at_truth }: &Patch) -> Scored {
        let score = |means, were_fitted, absorbed: f64| Score {
            squares: self.sum(counts, means, were_fitted),
            squared_miss: (squared_misprediction(counts, means) + absorbed) / PIXELS as f64,
            edge_miss: edge_miss(counts, means),
        };
        Scored { at_fit: score(fitted, true, *absorbed), at_truth: score(at_truth, false, 0.0) }
    }

    /// The chance that one patch fits this badly.
    ///
    /// The worst of many patches lies far out, where a faint pixel's Pearson residual has a heavier
    /// tail than three cumulants can tell. The deviance has not, so it must agree.
    pub fn patch_p(self, patch: &Patch) -> f64 {
        let p = |residual| {
            Self { residual, ..self }.sum(&patch.counts, &patch.fitted, true).upper_tail()
        };
        if self.null == "own" {
            p(self.residual).max(p(Residual::Deviance))
        } else {
            p(self.residual)
        }
    }

    fn sum(self, counts: &Image, means: &Image, were_fitted: bool) -> SumOfSquares {
        let mut total = SumOfSquares::default();
        for (&count, &mean) in counts.iter().zip(means) {
            let null = if self.null == "gaussian" {
                SumOfSquares::GAUSSIAN
            } else {
                self.residual.cumulants(mean)
            };
            total.add(self.residual.squared(count, mean), null);
        }
        if were_fitted && self.null != "uncorrected" {
            total.add(0.0, SumOfSquares::GAUSSIAN.map(|cumulant| -PARAMETERS * cumulant));
        }
        total
    }

    pub fn image(self, counts: &Image, means: &Image) -> Vec<f64> {
        counts
            .iter()
            .zip(means)
            .map(|(&count, &mean)| self.residual.squared(count, mean).sqrt().copysign(count - mean))
            .collect()
    }
}

/// An estimate of the sum over pixels of (true mean − `means`)²: squared misses, less their noise.
fn squared_misprediction(counts: &Image, means: &Image) -> f64 {
    counts.iter().zip(means).map(|(count, mean)| (count - mean).powi(2) - count).sum()
}

fn edge_miss(counts: &Image, means: &Image) -> f64 {
    let is_outermost = |place: usize| place == 0 || place == SIDE - 1;
    let edge = (0..PIXELS).filter(|pixel| is_outermost(pixel % SIDE) || is_outermost(pixel / SIDE));
    mean(&edge.map(|pixel| counts[pixel] - means[pixel]).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_hot_pixel_is_not_made_rarer_than_it_is() {
        let mut counts: Image = std::array::from_fn(|pixel| 2.0 * (pixel % 2) as f64);
        counts[0] = 14.0;
        let means = [1.0; PIXELS];
        let patch = Patch { counts, fitted: means, absorbed: 0.0, at_truth: means };
        // The Pearson sum is 289. Its tail is from 118 convolutions of scipy.stats.poisson(1).
        assert!(Scoring { residual: Residual::Pearson, null: "own" }.patch_p(&patch) >= 1.18e-8);
    }
}
