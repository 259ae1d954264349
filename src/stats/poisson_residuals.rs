//! Squared residuals of Poisson counts, each kind with its own null.

use super::binomial::Masses;
use serde::{Deserialize, Serialize};
use statrs::function::gamma::gamma_ur;
use std::sync::LazyLock;

const LN_MEANS: [f64; 2] = [-3.0, 9.0];
const STEPS: usize = 600;

/// The deviance's cumulants on a grid of ln μ.
static DEVIANCE: LazyLock<Vec<[f64; 3]>> = LazyLock::new(|| {
    let at = |ln_mean: f64| {
        let (mean, masses) = (libm::exp(ln_mean), Masses::poisson(libm::exp(ln_mean)));
        let terms: Vec<f64> = (masses.first..=masses.last())
            .map(|count| Residual::Deviance.squared(count.into(), mean))
            .collect();
        let moment = |centre: f64, order: i32| {
            terms
                .iter()
                .zip(&masses.values)
                .map(|(term, mass)| mass * (term - centre).powi(order))
                .sum::<f64>()
        };
        let centre = moment(0.0, 1);
        [centre, moment(centre, 2), moment(centre, 3)]
    };
    super::vector::evenly_spaced(LN_MEANS[0], LN_MEANS[1], STEPS + 1).map(at).collect()
});

#[derive(Clone, Copy, PartialEq)]
pub enum Residual {
    Pearson,
    Deviance,
}

impl Residual {
    pub fn squared(self, count: f64, mean: f64) -> f64 {
        match self {
            Self::Pearson => (count - mean).powi(2) / mean,
            Self::Deviance if count == 0.0 => 2.0 * mean,
            Self::Deviance => (2.0 * (count * libm::log(count / mean) - (count - mean))).max(0.0),
        }
    }

    /// The mean, variance and third cumulant of one squared residual, where `mean` is right.
    pub fn cumulants(self, mean: f64) -> [f64; 3] {
        if self == Self::Pearson {
            return [1.0, 2.0 + 1.0 / mean, 8.0 + 22.0 / mean + 1.0 / (mean * mean)];
        }
        let place = ((libm::log(mean) - LN_MEANS[0]) / (LN_MEANS[1] - LN_MEANS[0]) * STEPS as f64)
            .clamp(0.0, STEPS as f64 - 1e-9);
        let (below, above) = (DEVIANCE[place as usize], DEVIANCE[place as usize + 1]);
        [0, 1, 2].map(|order| below[order] + place.fract() * (above[order] - below[order]))
    }
}

/// A sum of squared residuals, with the cumulants of its null.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct SumOfSquares {
    pub sum: f64,
    pub null: [f64; 3],
}

impl SumOfSquares {
    /// What one squared Gaussian residual adds to the null, and one fitted parameter takes from it.
    pub const GAUSSIAN: [f64; 3] = [1.0, 2.0, 8.0];

    pub fn add(&mut self, sum: f64, null: [f64; 3]) {
        self.sum += sum;
        self.null = [0, 1, 2].map(|order| self.null[order] + null[order]);
    }

    pub fn z(&self) -> f64 {
        (self.sum - self.null[0]) / self.null[1].sqrt()
    }

    /// By the shifted gamma that has the null's three cumulants.
    pub fn upper_tail(&self) -> f64 {
        let shape = 4.0 * self.null[1].powi(3) / self.null[2].powi(2);
        let x = shape + self.z() * shape.sqrt();
        if x > 0.0 { gamma_ur(shape, x) } else { 1.0 }
    }

    pub fn two_sided_p(&self) -> f64 {
        2.0 * self.upper_tail().min(1.0 - self.upper_tail())
    }
}
