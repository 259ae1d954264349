//! Telling apart a sag at every level, intervals that are off-centre, and a problem in the tails.

use super::experiment::LevelCoverage;
use crate::stats::binomial::Tails;
use crate::stats::coverage::Coverage;
use crate::stats::normal;
use crate::words::percent;
use std::f64::consts::SQRT_2;

/// The headline and sentence for flagged coverage. `checked` runs from the 50% level outward, and
/// `above` is how often a draw is above its truth.
pub fn explain(
    checked: &[&LevelCoverage],
    above: &Coverage,
    sims: u32,
    alpha: f64,
) -> (String, String) {
    // Small p-values all round to 0, so the larger gap settles a tie.
    let gap = |row: &LevelCoverage| (row.compared - row.target).abs();
    let any_low = checked.iter().any(|row| is_low(row, alpha));
    let worst = checked
        .iter()
        .filter(|row| !any_low || is_low(row, alpha))
        .min_by(|a, b| a.p.total_cmp(&b.p).then(gap(b).total_cmp(&gap(a))))
        .expect("some levels are checked");
    let (inner, outer) = (checked[0], checked[checked.len() - 1]);
    let leans = Tails::binomial(sims, above.level).two_sided_p(above.held) < alpha;
    let headline = if !any_low {
        "Covers too much: looks too wide."
    } else if leans && lean_explains(worst, above.observed) {
        "Covers too little: looks off-centre."
    } else if !is_low(outer, alpha) || !outruns_any_width(inner, outer, sims, alpha) {
        // Fits that are each off-centre, as often up as down, cover just as narrow ones do.
        "Covers too little: too narrow, or off-centre."
    } else if is_low(inner, alpha) {
        "Lower far out than a width explains: looks like missed tails."
    } else {
        "Low only far out: looks like missed tails."
    };
    (headline.into(), sentence(worst))
}

fn is_low(row: &LevelCoverage, alpha: f64) -> bool {
    row.p < alpha && row.compared < row.target
}

/// Whether the shift that would make fits lean so far accounts for half of a level's shortfall.
fn lean_explains(row: &LevelCoverage, share_above: f64) -> bool {
    // A draw minus its truth has variance 2.
    let shift = SQRT_2 * normal::quantile(share_above.clamp(1e-6, 1.0 - 1e-6));
    let covered = normal::cdf(reach(row.target) - shift) - normal::cdf(-reach(row.target) - shift);
    row.target - covered >= 0.5 * (row.target - row.compared)
}

/// How many sds either way a normal's central interval with this coverage goes.
fn reach(coverage: f64) -> f64 {
    normal::critical(1.0 - coverage.clamp(1e-6, 1.0 - 1e-6))
}

/// Whether the inner level covers more than the width that would explain the outer one allows.
fn outruns_any_width(inner: &LevelCoverage, outer: &LevelCoverage, sims: u32, alpha: f64) -> bool {
    let implied =
        2.0 * normal::cdf(reach(inner.target) * reach(outer.compared) / reach(outer.target)) - 1.0;
    (inner.compared - implied) / (0.5 / f64::from(sims)).sqrt() > normal::critical(alpha)
}

pub fn sentence(row: &LevelCoverage) -> String {
    let [level, observed, target] = [row.coverage.level, row.compared, row.target].map(percent);
    format!(
        "As tested, the {level} intervals hold the truth {observed} of the time, against a target of {target}."
    )
}
