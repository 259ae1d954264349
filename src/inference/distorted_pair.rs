//! A sampler for the correlated pair that can get width, place, correlation and copula wrong.

use crate::memo::Memo;
use crate::models::{correlate, projected_sd, squared_distance};
use crate::random::{Key, Purpose, standard_normal};
use crate::stats::concordance::same_side;
use crate::stats::normal;
use crate::stats::rank_law::RankLaw;
use crate::stats::root::crossing;
use std::ops::Range;
use std::rc::Rc;

/// 48 MB of kept draws. A larger run makes its draws again for each picture.
const KEPT_NUMBERS: usize = 12 << 20;

thread_local! {
    static NOISE: Memo<(u32, u32, Range<usize>), Vec<Noise>> =
        Memo::of_blocks(KEPT_NUMBERS, |fits| fits.iter().map(|fit| weight(fit.first.len())).sum());
}

fn weight(draws: usize) -> usize {
    2 * draws + 24
}

/// The independent standard normals behind one fit's draws.
pub struct Noise {
    first: Vec<f32>,
    second: Vec<f32>,
    /// Decides each draw's half of a two-part copula.
    coins: Key,
}

impl Noise {
    pub fn of_fit(seed: u32, draws: u32, index: usize) -> Self {
        let mut stream = Key::new(seed, Purpose::Draws, index).stream();
        let mut normal = || standard_normal(&mut stream) as f32;
        let (first, second) = (0..draws).map(|_| (normal(), normal())).unzip();
        Self { first, second, coins: Key::new(seed, Purpose::Fault, index) }
    }

    /// Some of a run's `all` fits.
    pub fn of_fits(seed: u32, draws: u32, sims: Range<usize>, all: usize) -> Rc<Vec<Self>> {
        let key = (seed, draws, sims.clone());
        let make = || sims.map(|index| Self::of_fit(seed, draws, index)).collect();
        // A run that cannot be kept whole would push out each block before its next use.
        if all * weight(draws as usize) > KEPT_NUMBERS {
            return Rc::new(make());
        }
        NOISE.with(|memo| memo.get(key, make))
    }
}

/// One fit's draws, measured from a chosen origin.
#[derive(Default)]
pub struct Draws {
    pub first: Vec<f32>,
    pub second: Vec<f32>,
}

impl Draws {
    /// The number of draws behind the origin along `direction`: its rank in that projection.
    pub fn rank_of_origin(&self, [along_first, along_second]: [f32; 2]) -> u16 {
        let pairs = self.first.iter().zip(&self.second);
        pairs.map(|(x, y)| u32::from(x * along_first + y * along_second < 0.0)).sum::<u32>() as u16
    }

    /// Whether the first draw is on the same side of the origin in both coordinates.
    pub fn first_is_concordant(&self) -> bool {
        (self.first[0] < 0.0) == (self.second[0] < 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DistortedPair {
    pub rho: f64,
    pub width: f64,
    pub shift: f64,
    /// Draws come evenly from correlations ρ ± `split` · (1 − |ρ|).
    pub split: f64,
}

impl DistortedPair {
    pub fn exact(rho: f64) -> Self {
        Self { rho, width: 1.0, shift: 0.0, split: 0.0 }
    }

    pub fn correlations(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|sign| self.rho + sign * self.split * (1.0 - self.rho.abs()))
    }

    /// Up to a constant, at a point measured from the exact mean.
    pub fn log_density(&self, point: [f64; 2]) -> f64 {
        let offset = point.map(|part| (part - self.shift) / self.width);
        if self.split == 0.0 {
            return -0.5 * squared_distance(self.rho, offset);
        }
        let [a, b] = self
            .correlations()
            .map(|rho| -0.5 * (squared_distance(rho, offset) + libm::log(1.0 - rho * rho)));
        a.max(b) + libm::log1p(libm::exp(-(a - b).abs()))
    }

    /// Fills `draws`, measured from `origin`, which is itself measured from the exact mean.
    pub fn draw(&self, noise: &Noise, origin: [f64; 2], draws: &mut Draws) {
        let [first_centre, second_centre] = origin.map(|origin| (self.shift - origin) as f32);
        let mixes = self.correlations().map(|rho| {
            [[1.0, 0.0], [0.0, 1.0]].map(|unit| (self.width * correlate(rho, unit)[1]) as f32)
        });
        let width = self.width as f32;
        draws.first.clear();
        draws.first.extend(noise.first.iter().map(|e| first_centre + width * e));
        draws.second.clear();
        for (word, (first, second)) in
            (0..).zip(noise.first.chunks(64).zip(noise.second.chunks(64)))
        {
            let coins = noise.coins.word(word);
            draws.second.extend(first.iter().zip(second).enumerate().map(|(draw, (e, f))| {
                let [of_first, of_second] = mixes[(coins >> draw) as usize & 1];
                second_centre + of_first * e + of_second * f
            }));
        }
    }

    /// The ranks along a unit `direction`, where the exact posterior has correlation `exact_rho`.
    pub fn rank_law(&self, exact_rho: f64, direction: [f64; 2], draws: u32) -> RankLaw {
        let exact_sd = projected_sd(exact_rho, direction);
        let shift = self.shift * (direction[0] + direction[1]) / exact_sd;
        let [a, b] =
            self.correlations().map(|rho| self.width * projected_sd(rho, direction) / exact_sd);
        if a == b {
            return RankLaw::of_normal(draws, a, shift);
        }
        let mixture_quantile = |score: f64| {
            let (lower, mass) = (-score.abs(), 2.0 * normal::cdf(-score.abs()));
            let excess = |x: f64| normal::cdf(x / a) + normal::cdf(x / b) - mass;
            crossing(lower * a.max(b), lower * a.min(b), excess).copysign(score)
        };
        RankLaw::new(draws, |scores| {
            scores.iter().map(|&w| normal::cdf(shift + mixture_quantile(w))).collect()
        })
    }

    /// The chance that one draw is on the same side of the truth in both coordinates.
    pub fn concordance(&self, exact_rho: f64) -> f64 {
        let variance = 1.0 + self.width * self.width;
        let chances = self.correlations().map(|rho| {
            let correlation = (exact_rho + self.width * self.width * rho) / variance;
            same_side(correlation, self.shift / variance.sqrt())
        });
        0.5 * (chances[0] + chances[1])
    }
}
