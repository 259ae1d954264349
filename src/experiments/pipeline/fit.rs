//! One simulation through the pipeline, with what each check needs from it.

use crate::inference::sampler::Sampler;
use crate::inference::target::Target;
use crate::models::{Conjugate, NormalMean, NormalMeanDensity};
use crate::random::{Key, Purpose, standard_normal};
use crate::stats::interval::{holds, shortest};
use crate::stats::normal;
use crate::stats::vector::{mean, variance};
use serde::{Deserialize, Serialize};

const MODEL: NormalMean = NormalMean::USUAL;
/// Every chain is this long, whatever the summary then uses of it.
const CHAIN: u32 = 600;
/// The draws, spread along the chain, that the truth is ranked among.
pub const RANKED: u32 = 19;

#[derive(Clone, Copy, PartialEq)]
pub struct Analysis {
    pub stickiness: f64,
    pub fitted: NormalMean,
    pub draws: u32,
    pub unlogged: f64,
}

#[derive(Deserialize, Serialize)]
pub struct Row {
    pub logged: bool,
    pub covered: bool,
    /// Of θ, and of its log-likelihood.
    pub ranks: [u16; 2],
    /// Half the squared gap between two seeds' means, in the posterior's variances.
    pub disagreement: f64,
    /// The square of a draw with the likelihood off.
    pub prior_square: f64,
    /// The observations' squared residuals about their own mean, in the model's variances.
    pub residual_squares: f64,
    /// The mass inside the interval that the summary cuts from exact standard normal draws.
    pub interval_mass: f64,
}

impl Analysis {
    pub fn row(&self, seed: u32, index: usize) -> Row {
        let [simulation, chain, check] = &mut [Purpose::Simulation, Purpose::Chain, Purpose::Check]
            .map(|purpose| Key::new(seed, purpose, index).stream());
        let truth = MODEL.prior().draw(simulation);
        let observations =
            [(); MODEL.n as usize].map(|()| truth + MODEL.sigma * standard_normal(simulation));
        let seen = &observations[..self.fitted.n as usize];
        let target = Target::Normal(NormalMeanDensity { model: self.fitted, ybar: mean(seen) });
        let (posterior, length) = (target.distribution(), CHAIN.max(self.draws));

        let logged =
            (index as f64 * self.unlogged).floor() == ((index + 1) as f64 * self.unlogged).floor();
        let sampler = Sampler::Autoregressive((self.stickiness - 1.0) / (self.stickiness + 1.0));
        let [mut draws, again] =
            [(); 2].map(|()| sampler.run(&target, 0.0, length, chain).positions);
        let disagreement = 0.5 * ((mean(&draws) - mean(&again)) / posterior.sd()).powi(2);
        if !logged {
            draws.iter_mut().for_each(|draw| *draw = 0.5 * (*draw + posterior.mean()));
        }
        let spread = |count: u32| {
            (0..count).map(|i| draws[(i * length / count) as usize]).collect::<Vec<_>>()
        };
        let (ranked, ybar) = (spread(RANKED), mean(&observations));
        let count =
            |lower: &dyn Fn(f64) -> bool| ranked.iter().filter(|&&draw| lower(draw)).count() as u16;
        let [from, to] = shortest((0..self.draws).map(|_| standard_normal(check)).collect(), 90);
        Row {
            logged,
            covered: holds(shortest(spread(self.draws), 90), truth),
            ranks: [
                count(&|draw| draw < truth),
                count(&|draw| (draw - ybar).abs() > (truth - ybar).abs()),
            ],
            disagreement,
            prior_square: NormalMean { n: 0, ..self.fitted }.posterior(0.0).draw(check).powi(2),
            residual_squares: variance(seen) * (seen.len() - 1) as f64 / self.fitted.sigma.powi(2),
            interval_mass: normal::cdf(to) - normal::cdf(from),
        }
    }
}
