//! Intervals from a finite set of draws, and the paired test of their coverage.

use super::binomial::Tails;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Placement {
    Central,
    Shortest,
}

fn draws_held(percent: u32, draws: usize) -> usize {
    (percent as usize * draws).div_ceil(100)
}

impl Placement {
    /// The interval that holds ⌈`percent` · n⌉ of n sorted draws.
    pub fn interval(self, sorted: &[f64], percent: u32) -> [f64; 2] {
        let held = draws_held(percent, sorted.len());
        let ends = |start: usize| [sorted[start], sorted[start + held - 1]];
        let length = |start: &usize| sorted[start + held - 1] - sorted[*start];
        match self {
            Self::Central => ends((sorted.len() - held) / 2),
            Self::Shortest => ends(
                (0..=sorted.len() - held)
                    .min_by(|a, b| length(a).total_cmp(&length(b)))
                    .unwrap_or(0),
            ),
        }
    }
}

/// The shortest interval of unsorted draws. Only the draws that could be its ends are sorted.
pub fn shortest(mut draws: Vec<f64>, percent: u32) -> [f64; 2] {
    let ends = draws.len() + 1 - draws_held(percent, draws.len());
    if 2 * ends < draws.len() {
        let (lowest, _, rest) = draws.select_nth_unstable_by(ends, f64::total_cmp);
        lowest.sort_unstable_by(f64::total_cmp);
        let (.., highest) = rest.select_nth_unstable_by(rest.len() - ends, f64::total_cmp);
        highest.sort_unstable_by(f64::total_cmp);
    } else {
        draws.sort_unstable_by(f64::total_cmp);
    }
    Placement::Shortest.interval(&draws, percent)
}

pub fn holds([from, to]: [f64; 2], value: f64) -> bool {
    from <= value && value <= to
}

/// McNemar's exact test, from the pairs in which only the first, or only the second, is covered.
pub fn mcnemar_p(only_first: u32, only_second: u32) -> f64 {
    Tails::binomial(only_first + only_second, 0.5).two_sided_p(only_first)
}
