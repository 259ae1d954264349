//! How far a summary of correct draws strays from its exact value by chance.

use super::continuous::Continuous;
use super::normal;

/// Up to this skewness a gamma describes any average well.
const MILD_SKEWNESS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    Mean,
    Variance,
    Quantile(f64),
}

/// A statistic of draws from `posterior` that are worth `ess` independent ones.
pub struct MonteCarloError<'a> {
    pub posterior: &'a Continuous,
    pub statistic: Statistic,
    pub ess: f64,
}

impl Statistic {
    pub fn exact(self, posterior: &Continuous) -> f64 {
        match self {
            Self::Mean => posterior.natural_mean(),
            Self::Variance => posterior.natural_moments()[2],
            Self::Quantile(p) => posterior.natural(posterior.quantile(p)),
        }
    }
}

impl MonteCarloError<'_> {
    /// The Monte Carlo standard error, from the exact posterior's own moments and density.
    pub fn standard_error(&self) -> f64 {
        let spread = (self.term_moments().0 / self.ess).sqrt();
        match self.statistic {
            Statistic::Quantile(p) => {
                spread / self.posterior.natural_density(self.posterior.quantile(p))
            }
            _ => spread,
        }
    }

    /// The range that holds the estimate with probability 1 − `alpha`.
    ///
    /// About ±2.58 standard errors at 1%, but lopsided where the estimate's distribution is: a
    /// symmetric range raises false alarms on a skewed posterior.
    pub fn limits(&self, alpha: f64) -> [f64; 2] {
        let (variance, third) = self.term_moments();
        let spread = (variance / self.ess).sqrt();
        let skewness = third / variance / (variance * self.ess).sqrt();
        // The variance of normal draws is a gamma, however few they are.
        let is_gamma =
            skewness.abs() <= MILD_SKEWNESS || matches!(self.posterior, Continuous::Normal { .. });
        let standardised = if is_gamma { gamma_quantile } else { heavy_tailed_quantile };
        let critical = normal::critical(alpha);
        [-critical, critical].map(|z| match self.statistic {
            Statistic::Quantile(p) => {
                // The share of the posterior below a sample quantile is a Beta order statistic.
                let order = 1.0 + (self.ess - 1.0) * p;
                let logit = Continuous::beta(order, self.ess + 1.0 - order).at_score(z);
                self.posterior.natural(self.posterior.quantile(super::beta::logistic(logit)))
            }
            _ => self.statistic.exact(self.posterior) + spread * standardised(z, skewness),
        })
    }

    /// The variance and third central moment of what the statistic averages.
    fn term_moments(&self) -> (f64, f64) {
        let [_, _, m2, m3, m4, _, m6] = self.posterior.natural_moments();
        match self.statistic {
            Statistic::Mean => (m2, m3),
            Statistic::Variance => (m4 - m2 * m2, m6 - 3.0 * m4 * m2 + 2.0 * m2.powi(3)),
            Statistic::Quantile(p) => (p * (1.0 - p), p * (1.0 - p) * (1.0 - 2.0 * p)),
        }
    }
}

/// The quantile at Φ(z) of a standardised gamma with this skewness (Wilson and Hilferty).
fn gamma_quantile(z: f64, skewness: f64) -> f64 {
    // The approximation fails past 2, the skewness of an exponential.
    let c = skewness.clamp(-2.0, 2.0) / 6.0;
    let centred = z - c;
    centred * (1.0 + c * centred + (c * centred).powi(2) / 3.0)
}

/// The same for an average whose skew comes from rare, large terms, by a shifted lognormal.
///
/// Such terms stretch the long tail more than they shorten the other, which gets only a share of
/// the skewness. With all of it, that tail raises up to four times its false alarms.
fn heavy_tailed_quantile(z: f64, skewness: f64) -> f64 {
    const SHORT_SIDE_SHARE: f64 = 0.75;
    let skewness = if z * skewness < 0.0 { SHORT_SIDE_SHARE * skewness } else { skewness };
    // A lognormal's skewness is v³ + 3v, for a coefficient of variation v.
    let variation = 2.0 * libm::sinh(libm::asinh(0.5 * skewness) / 3.0);
    let sigma = libm::log1p(variation * variation).sqrt().copysign(skewness);
    libm::expm1(sigma * z - 0.5 * sigma * sigma) / variation
}
