//! How often the χ² test really flags uniform ranks.
//!
//! Its p-value is a large-sample one. With few ranks a bar, or few bars, it flags more than
//! `alpha`, and enough repeats would take that for a fault.

use crate::experiments::shared::Sizes;
use crate::random::Stream;
use crate::stats::binomial::Tails;
use crate::stats::chi_square::ChiSquare;
use crate::stats::rank_counts::bin_edges;
use rand::RngExt;
use rand_distr::Binomial;

/// The uniform histograms that are made beside each repeat.
pub const PER_REPEAT: u32 = 20;

/// How many of one repeat's uniform histograms are flagged.
pub fn flags(Sizes { sims, draws, bins, alpha }: Sizes, stream: &mut Stream) -> u32 {
    let (places, edges) = (draws + 1, bin_edges(draws + 1, bins));
    let share = |bar: &[u32], of: u32| f64::from(bar[1] - bar[0]) / f64::from(of);
    let expected: Vec<f64> = edges.windows(2).map(|bar| sims as f64 * share(bar, places)).collect();
    let is_flagged = |_: &u32| {
        let mut left = sims as u64;
        let fill = |bar: &[u32]| {
            let law = Binomial::new(left, share(bar, places - bar[0])).expect("a share");
            let count = stream.sample(law);
            left -= count;
            count as u32
        };
        let counts: Vec<u32> = edges.windows(2).map(fill).collect();
        ChiSquare::new(&counts, &expected, 0).p <= alpha
    };
    (0..PER_REPEAT).filter(is_flagged).count() as u32
}

/// The chance that this many of all the flags fall on the repeats, if those are uniform too.
pub fn p_value(alarms: u32, null_flags: u32) -> f64 {
    Tails::binomial(alarms + null_flags, 1.0 / f64::from(PER_REPEAT + 1)).upper_p(alarms)
}
