//! How far chains must be thinned before their ranks can be read.

use super::fits::WARMUP;

/// The most that is thinned when it is left to the ESS.
pub const MOST_THINNING: u32 = 300;

/// The thinning at which `sims` ranks, each among `draws`, no longer show the chains' correlation.
///
/// Draws that are m autocorrelation times apart still crowd the end ranks, by a share of about
/// exp(−2m), and the band sees a share of order √(draws / sims). So one time is enough for a small
/// experiment, and m must then grow with the logarithm of `sims`.
pub fn needed(autocorrelation_time: f64, sims: usize, draws: u32) -> u32 {
    // A quarter would do for a pure exponential. The rest allows for the pilots' error.
    const GROWTH: f64 = 0.4;
    // Fitted to measured false alarms: 1,500 simulations with 99 draws, and 60 with 19.
    let sims_for_one_time = 0.15 * f64::from(draws + 1).powi(2);
    let times = 1.0 + GROWTH * libm::log(sims as f64 / sims_for_one_time).max(0.0);
    ((times * autocorrelation_time).ceil() as u32).max(1)
}

/// The fewest iterations between a kept draw and what it must forget. A lone draw has only the
/// chain's start to forget.
pub fn spacing(thin: u32, draws: u32) -> u32 {
    if draws == 1 { thin.max(WARMUP) } else { thin }
}
