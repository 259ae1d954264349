//! What `joint` says about its checks.

use super::JointDetails;
use crate::experiments::engine::{Check, Outcome, Verdict};
use crate::experiments::shared::Quantity;
use crate::words::{fixed, p_value, percent, plain};

/// The projection's place among the quantities, after the two coordinates.
const PROJECTION: usize = 2;

/// `is_exact` says that a flag is chance, and so will lose its headline.
pub fn verdict(
    details: &JointDetails,
    checks: &[Check],
    outcome: Outcome,
    is_exact: bool,
) -> Verdict {
    let JointDetails { quantities, sweep, concordance, .. } = details;
    let worst = sweep.reach.iter().copied().fold(0.0, f64::max);
    let (observed, exact) = (percent(concordance.observed), percent(concordance.exact));
    let mut evidence = vec![
        format!("Sweep {} × its threshold, at {}°", fixed(worst, 2), plain(sweep.worst_angle)),
        format!("Concordance {observed}, exact {exact} ({})", p_value(concordance.p)),
    ];
    let sized = match culprit(quantities) {
        Some(culprit) if outcome == Outcome::Flagged => culprit,
        _ => &quantities[PROJECTION],
    };
    evidence.extend(sized.size_evidence(&subject(sized), outcome));
    let clear = "Both coordinates, the projection and the sweep stay inside their bands.";
    Verdict::new(checks, outcome, || explain(details, is_exact), clear.into(), evidence)
}

/// The flagged quantity that the verdict speaks of: a coordinate, or else the last one chosen.
fn culprit(quantities: &[Quantity]) -> Option<&Quantity> {
    let (coordinates, others) = quantities.split_at(PROJECTION);
    coordinates.iter().chain(others.iter().rev()).find(|quantity| quantity.flagged)
}

fn is_coordinate(quantity: &Quantity) -> bool {
    matches!(quantity.name.as_str(), "theta1" | "theta2")
}

fn subject(quantity: &Quantity) -> String {
    let label = &quantity.label;
    if is_coordinate(quantity) { label.clone() } else { format!("the {label}") }
}

fn explain(details: &JointDetails, is_exact: bool) -> (String, String) {
    let JointDetails { quantities, sweep, concordance, .. } = details;
    if let Some(culprit) = culprit(quantities) {
        let (subject, looks) = (subject(culprit), &culprit.looks);
        let headline = if is_coordinate(culprit) {
            format!("{subject} {looks}.")
        } else {
            format!("Nothing shows in θ₁ or θ₂, but {subject} {looks}.")
        };
        let sentence = if is_exact {
            culprit.coverage_sentence_for(&subject)
        } else {
            culprit.coverage_sentence()
        };
        return (headline, sentence);
    }
    let sentence = if sweep.flagged {
        format!(
            "The sweep leaves its band at {}°: turn the direction there.",
            plain(sweep.worst_angle)
        )
    } else {
        let (observed, exact) = (percent(concordance.observed), percent(concordance.exact));
        format!("The coordinates err the same way {observed} of the time, where {exact} is right.")
    };
    ("Nothing shows in the histograms.".into(), sentence)
}
