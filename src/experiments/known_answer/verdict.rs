//! What `known-answer` says about its checks.

use super::{Diagnostics, KnownAnswerDetails, Summary};
use crate::experiments::engine::{Check, Outcome, Verdict};
use crate::words::{counted, fixed, grouped, significant};

pub fn verdict(details: &KnownAnswerDetails, checks: &[Check], outcome: Outcome) -> Verdict {
    let (if_off, if_clear) =
        explain_summaries(&details.summaries, checks, details.diagnostics.is_some());
    let diverged = checks.iter().any(|check| check.name == "divergences" && check.flagged);
    let of_chains = if diverged { "The sampler diverges." } else { "The chains do not mix." };
    let if_flagged =
        || if_off.unwrap_or_else(|| (of_chains.into(), Verdict::reason_declined(checks)));
    Verdict::new(
        checks,
        outcome,
        if_flagged,
        if_clear.unwrap_or_default(),
        details.diagnostics.iter().flat_map(evidence),
    )
}

/// A headline and sentence if some summary is flagged, and the sentence for a pass.
pub fn explain_summaries(
    summaries: &[Summary],
    checks: &[Check],
    has_all: bool,
) -> (Option<(String, String)>, Option<String>) {
    let flagged = |name: &str| checks.iter().any(|check| check.name == name && check.flagged);
    let size = |summary: &&Summary| summary.z.unwrap_or(0.0).abs();
    let furthest = |wanted: &dyn Fn(&str) -> bool| {
        let candidates = summaries.iter().filter(|summary| wanted(summary.name));
        candidates.max_by(|a, b| size(a).total_cmp(&size(b)))
    };
    // The headline names a moment wherever one is flagged, so the sentence quotes it.
    let worst = furthest(&|name| flagged(name) && matches!(name, "mean" | "variance"))
        .or_else(|| furthest(&flagged));
    let headline = match (flagged("mean"), flagged("variance")) {
        _ if !has_all => "More than Monte Carlo error.",
        (true, true) => "The mean and the spread are off.",
        (true, false) => "The mean is off.",
        (false, true) => "The spread is off.",
        (false, false) => "Only the quantiles are off.",
    };
    let opening = if has_all { "Furthest out, the" } else { "The" };
    (
        worst.map(|worst| (headline.into(), distance("The", worst))),
        furthest(&|_| true).map(|summary| distance(opening, summary)),
    )
}

fn distance(opening: &str, summary: &Summary) -> String {
    let z = summary.z.unwrap_or(0.0);
    let side = if z < 0.0 { "below" } else { "above" };
    let written =
        |digits| [summary.estimate, summary.exact].map(|value| significant(value, digits));
    // Two numbers that are said to differ must not look the same.
    let apart = (4..=16).map(written).find(|[estimate, exact]| estimate != exact || z.abs() < 0.05);
    let [estimate, exact] = apart.unwrap_or_else(|| written(17));
    let errors = if z.abs() < 1e6 { fixed(z.abs(), 1) } else { significant(z.abs(), 2) };
    format!("{opening} {}, {estimate}, is {errors} MCSEs {side} the exact {exact}.", summary.label)
}

fn evidence(diagnostics: &Diagnostics) -> Vec<String> {
    let undefined = || "undefined".to_string();
    let [bulk, tail] =
        [diagnostics.ess_bulk, diagnostics.ess_tail].map(|ess| ess.map_or_else(undefined, grouped));
    let mut evidence = vec![
        format!("R-hat {}", diagnostics.rhat.map_or_else(undefined, |rhat| fixed(rhat, 3))),
        format!("Bulk ESS {bulk} and tail ESS {tail}, from {}", counted(diagnostics.draws, "draw")),
    ];
    evidence.extend(diagnostics.divergences.map(|count| counted(count, "divergence")));
    evidence
}
