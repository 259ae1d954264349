//! A success probability under a Beta prior, seen through a count of successes.

use super::{Case, Conjugate, LogDensity, Simulation};
use crate::random::Stream;
use crate::stats::beta::{draw_logit, logistic, logit};
use crate::stats::continuous::Continuous;
use crate::stats::softplus;
use rand::RngExt;
use rand_distr::Binomial;
use statrs::function::beta::ln_beta;
use statrs::function::factorial::ln_binomial;

#[derive(Clone, Copy, Debug)]
pub struct BetaBinomial {
    pub a: f64,
    pub b: f64,
    pub n: u32,
}

impl Conjugate for BetaBinomial {
    fn prior(&self) -> Continuous {
        Continuous::beta(self.a, self.b)
    }

    fn simulate(&self, stream: &mut Stream) -> Simulation {
        let truth = draw_logit(self.a, self.b, stream);
        let count = Binomial::new(self.n.into(), logistic(truth)).expect("a probability");
        Simulation { truth, data: stream.sample(count) as f64 }
    }

    fn posterior(&self, successes: f64) -> Continuous {
        Continuous::beta(self.a + successes, self.b + (f64::from(self.n) - successes))
    }

    fn estimate(&self, successes: f64) -> Option<f64> {
        Some(logit(successes / f64::from(self.n))).filter(|estimate| estimate.is_finite())
    }

    /// One case for each count of successes.
    fn cases(&self, fitted: &Self) -> Vec<Case> {
        let case = |successes: u32| {
            let (y, failures) = (f64::from(successes), f64::from(self.n - successes));
            let ln_evidence = ln_beta(self.a + y, self.b + failures) - ln_beta(self.a, self.b);
            let truth = self.posterior(y);
            Case {
                chance: libm::exp(ln_binomial(self.n.into(), successes.into()) + ln_evidence),
                fitted: fitted.posterior(y),
                exact_sd: truth.sd(),
                truth,
            }
        };
        (0..=self.n).map(case).collect()
    }

    fn locate(&self, simulation: Simulation) -> (usize, f64) {
        (simulation.data as usize, simulation.truth)
    }

    fn identity(&self) -> [u64; 4] {
        [self.a.to_bits(), self.b.to_bits(), self.n.into(), u64::MAX]
    }
}

/// Log prior plus log likelihood, for a sampler that moves on the logit scale.
pub struct BetaBinomialDensity {
    pub model: BetaBinomial,
    pub successes: u32,
    /// Whether the change of variables, dp = p(1 − p) d logit, is counted.
    pub jacobian: bool,
}

impl BetaBinomialDensity {
    /// The powers of p and of 1 − p.
    pub fn powers(&self) -> (f64, f64) {
        let (BetaBinomial { a, b, n }, jacobian) = (self.model, f64::from(u8::from(self.jacobian)));
        (
            (a - 1.0) + f64::from(self.successes) + jacobian,
            (b - 1.0) + f64::from(n - self.successes) + jacobian,
        )
    }
}

impl LogDensity for BetaBinomialDensity {
    #[inline]
    fn at(&self, logit: f64) -> f64 {
        let (of_p, of_q) = self.powers();
        // −ln p and −ln(1 − p) share one term, and the rarer side adds the logit's size.
        let slope = if logit < 0.0 { of_p } else { -of_q };
        slope * logit - (of_p + of_q) * softplus::of_negative(logit)
    }

    #[inline]
    fn gradient(&self, logit: f64) -> f64 {
        let (of_p, of_q) = self.powers();
        of_p - (of_p + of_q) * logistic(logit)
    }
}
