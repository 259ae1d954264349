//! Simulating a data set and running a chain on it.

use crate::inference::chain::Path;
use crate::inference::sampler::Sampler;
use crate::inference::target::Target;
use crate::models::{
    BetaBinomial, BetaBinomialDensity, Conjugate, NormalMean, NormalMeanDensity, WholeNumber,
};
use crate::random::{Key, Purpose, Stream};
use crate::settings::Settings;
use crate::stats::chains::Chains;

const BETA: BetaBinomial = BetaBinomial { a: 2.0, b: 5.0, n: 10 };
const NORMAL: NormalMean = NormalMean { prior_mean: 0.0, prior_sd: 1.0, sigma: 0.5, n: 1 };
pub const WARMUP: u32 = 100;
const PILOT_LENGTH: u32 = 3000;
/// A pilot worth under ten draws shows only that the time is at least so long.
pub const LONGEST_MEASURED_TIME: f64 = PILOT_LENGTH as f64 / 10.0;
const LEAPFROGS: u32 = 5;

pub struct ChainFits {
    model: &'static str,
    sampler: Sampler,
    pub bug: &'static str,
    rounding: f64,
    seed: u32,
}

/// On the parameter's own scale, and rounded.
pub struct Fit {
    pub truth: f64,
    pub draws: Vec<f64>,
    pub diverged: bool,
}

impl ChainFits {
    pub fn new(settings: &Settings) -> Self {
        Self {
            model: settings.word("model"),
            sampler: match settings.word("sampler") {
                "autoregressive" => Sampler::Autoregressive(settings.real("autocorrelation")),
                name => Sampler::named(name, settings.real("step"), LEAPFROGS),
            },
            bug: settings.entry("bug").map_or("none", |_| settings.word("bug")),
            rounding: settings.real("rounding"),
            seed: settings.whole("seed"),
        }
    }

    pub fn is_independent(&self) -> bool {
        matches!(self.sampler, Sampler::Exact)
    }

    /// Exact draws, or an AR(1) process that has no memory.
    pub fn is_uncorrelated(&self) -> bool {
        matches!(self.sampler, Sampler::Exact | Sampler::Autoregressive(0.0))
    }

    pub fn fit(&self, index: usize, draws: u32, thin: u32) -> Fit {
        let [simulation, chain] = &mut [Purpose::Simulation, Purpose::Chain]
            .map(|purpose| Key::new(self.seed, purpose, index).stream());
        let mut fit = self.unrounded(simulation, chain, draws, thin);
        if self.rounding > 0.0 {
            fit.draws
                .iter_mut()
                .chain([&mut fit.truth])
                .for_each(|value| *value = (*value / self.rounding).round() * self.rounding);
        }
        fit
    }

    /// The number of iterations that one independent draw costs; `None` where chains never move.
    pub fn autocorrelation_time(&self) -> Option<f64> {
        const PILOTS: usize = 4;
        let time = |pilot| {
            let [simulation, chain] = &mut [0, 1]
                .map(|part| Key::new(self.seed, Purpose::Pilot, 2 * pilot + part).stream());
            let chain = Chains::new(
                self.unrounded(simulation, chain, PILOT_LENGTH, 1).draws,
                PILOT_LENGTH as usize,
            );
            Some(f64::from(PILOT_LENGTH) / chain.rhat_and_ess_bulk().1?.min(chain.ess_tail()?))
        };
        if self.is_independent() {
            Some(1.0)
        } else {
            (0..PILOTS).map(time).sum::<Option<f64>>().map(|sum| sum / PILOTS as f64)
        }
    }

    fn unrounded(&self, simulation: &mut Stream, chain: &mut Stream, draws: u32, thin: u32) -> Fit {
        let (truth, target) = match self.model {
            "discrete" => {
                let simulated = WholeNumber::simulate(simulation);
                return Fit {
                    truth: simulated.truth,
                    draws: WholeNumber::draws(simulated.data, draws, chain),
                    diverged: false,
                };
            }
            "normal" => {
                let simulated = NORMAL.simulate(simulation);
                (
                    simulated.truth,
                    Target::Normal(NormalMeanDensity { model: NORMAL, ybar: simulated.data }),
                )
            }
            _ => {
                let simulated = BETA.simulate(simulation);
                (
                    simulated.truth,
                    Target::BetaBinomial(BetaBinomialDensity {
                        model: BETA,
                        successes: simulated.data as u32,
                        jacobian: true,
                    }),
                )
            }
        };
        let (scale, target) = (target.distribution(), target.with_bug(self.bug));
        // A chain that walks needs as long to forget its start as to forget a kept draw.
        let warmup = match self.sampler {
            Sampler::Metropolis(_) | Sampler::Hmc(_) => WARMUP.max(thin),
            Sampler::Exact | Sampler::Autoregressive(_) => WARMUP,
        };
        let Path { positions, divergent } =
            self.sampler.run(&target, 0.0, warmup + draws * thin, chain);
        let kept = positions[warmup as usize..].iter().step_by(thin as usize);
        Fit {
            truth: scale.natural(truth),
            draws: kept.map(|&x| scale.natural(x)).collect(),
            diverged: divergent.last().is_some_and(|&last| last >= warmup),
        }
    }
}
