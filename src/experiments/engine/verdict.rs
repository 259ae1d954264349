//! The summary in parts, and the sentences that every experiment has in common.

use super::{Check, Outcome};
use crate::words::percent;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Verdict {
    pub outcome: Outcome,
    pub headline: String,
    pub sentence: String,
    pub evidence: Vec<String>,
}

impl Verdict {
    /// `if_flagged` gives a headline and a sentence; `if_clear` is the sentence after a pass.
    pub fn new(
        checks: &[Check],
        outcome: Outcome,
        if_flagged: impl FnOnce() -> (String, String),
        if_clear: String,
        evidence: impl IntoIterator<Item = String>,
    ) -> Self {
        let (alone, total) = (checks.iter().filter(|check| check.flagged).count(), checks.len());
        let (headline, sentence) = match outcome {
            Outcome::Flagged => if_flagged(),
            Outcome::Declined => ("No verdict.".into(), Self::reason_declined(checks)),
            Outcome::NothingDetected if alone == 0 => ("Nothing detected.".into(), if_clear),
            Outcome::NothingDetected => {
                let verb = if alone == 1 { "is" } else { "are" };
                let sentence = format!(
                    "{alone} of {total} checks {verb} flagged alone, but not strongly enough when {total} are tried."
                );
                ("Nothing detected.".into(), sentence)
            }
        };
        Self { outcome, headline, sentence, evidence: evidence.into_iter().collect() }
    }

    pub fn reason_declined(checks: &[Check]) -> String {
        checks.iter().find_map(|check| check.declined.clone()).unwrap_or_default()
    }

    /// The lab knows when nothing is broken, and then says that a flag is chance.
    pub fn by_chance_if(self, nothing_is_broken: bool, alpha: f64) -> Self {
        let advice =
            "Repeat the experiment and count the flags; do not hunt for a seed that passes";
        let why = format!(
            "Nothing is broken here, so this is a false alarm: up to {} of seeds give one. {advice}",
            percent(alpha)
        );
        self.excused(nothing_is_broken, "Flagged by chance.", why)
    }

    /// The same for a flag that comes from a wrong way of checking.
    pub fn by_method_if(self, nothing_is_broken: bool, why: &str) -> Self {
        self.excused(nothing_is_broken, "Flagged, but the check is at fault.", why.into())
    }

    /// Where the way of checking is wrong, a flag names no culprit, whatever else is broken. To be
    /// followed by [`Self::by_method_if`], for when nothing else is.
    pub fn doubted_if(mut self, check_is_wrong: bool) -> Self {
        if check_is_wrong && self.outcome == Outcome::Flagged {
            self.headline = "Flagged, by a check that also flags right answers.".into();
            self.evidence.insert(0, "Mend the check before you read its result".into());
        }
        self
    }

    fn excused(self, applies: bool, headline: &str, why: String) -> Self {
        if applies && self.outcome == Outcome::Flagged {
            Self { headline: headline.into(), evidence: vec![why], ..self }
        } else {
            self
        }
    }
}
