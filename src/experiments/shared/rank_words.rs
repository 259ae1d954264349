//! Ranks in plain words.

use super::Quantity;
use crate::experiments::engine::{Check, Outcome, Verdict};
use crate::stats::power::Detectable;
use crate::stats::reading::{Reading, Shape};
use crate::words::{capitalised, counted, fixed, listed, p_value, percent, signed, significant};

/// "looks too narrow and a little high", or "nothing detected".
pub fn looks(reading: &Reading) -> String {
    // Only wording hangs on these sizes.
    let slight_width = reading.width.is_some_and(|width| (0.85..1.18).contains(&width));
    let slight_shift = reading.shift.is_some_and(|shift| shift.abs() < 0.2);
    let degree =
        |slight: bool, word: &str| format!("{} {word}", if slight { "a little" } else { "too" });
    let parts = reading.looks_like.iter().map(|shape| match shape {
        Shape::TooNarrow => degree(slight_width, "narrow"),
        Shape::TooWide => degree(slight_width, "wide"),
        Shape::TooHigh => degree(slight_shift, "high"),
        Shape::TooLow => degree(slight_shift, "low"),
        Shape::Other => "misshapen".into(),
    });
    match parts.collect::<Vec<_>>() {
        parts if parts.is_empty() => "nothing detected".into(),
        parts => format!("looks {}", listed(&parts, "and")),
    }
}

impl Quantity {
    /// The verdict of an experiment whose only check is this quantity's.
    pub fn verdict(&self, checks: &[Check], outcome: Outcome) -> Verdict {
        let flagged = || (format!("{}.", capitalised(&self.looks)), self.coverage_sentence());
        let evidence = [self.band_evidence(), self.chi_square_evidence(), self.bars_evidence()];
        Verdict::new(
            checks,
            outcome,
            flagged,
            self.coverage_sentence(),
            evidence.into_iter().chain(self.size_evidence(&self.label, outcome)),
        )
    }

    /// The effect in one sentence, where the reader knows which quantity is meant.
    pub fn coverage_sentence(&self) -> String {
        format!("{}.", capitalised(&self.coverage_clause()))
    }

    /// The same in a report on several quantities, which calls this one `subject`.
    pub fn coverage_sentence_for(&self, subject: &str) -> String {
        format!("For {subject}, {}.", self.coverage_clause())
    }

    /// The coverage nearest to 90%.
    fn coverage_clause(&self) -> String {
        let informative = self.coverage.iter().filter(|row| row.level < 1.0);
        match informative.min_by(|a, b| (a.level - 0.9).abs().total_cmp(&(b.level - 0.9).abs())) {
            Some(row) => {
                let (level, observed) = (percent(row.level), percent(row.observed));
                let regions =
                    if self.name == "density" { "highest-density regions" } else { "intervals" };
                format!("the {level} {regions} hold the truth {observed} of the time")
            }
            None => {
                let (lowest, fair) = (self.bins.counts[0].into(), self.bins.expected[0]);
                let [lowest, fair] =
                    [lowest, fair].map(|count: f64| percent(count / f64::from(self.sims)));
                format!("the first bar holds {lowest} of the ranks, where {fair} is fair")
            }
        }
    }

    pub fn band_evidence(&self) -> String {
        let verb = if self.flagged { "leaves" } else { "stays inside" };
        format!("The ECDF {verb} its {} band", percent(self.band_level))
    }

    fn chi_square_evidence(&self) -> String {
        let test = &self.chi_square;
        let note =
            if test.too_few { "too few per bar for a p-value".into() } else { p_value(test.p) };
        format!("χ² = {} on {} df ({note})", significant(test.statistic, 3), test.df)
    }

    fn bars_evidence(&self) -> String {
        let outside = self.bins.outside.iter().filter(|&&outside| outside).count();
        let bars = counted(self.bins.counts.len() as u32, "bar");
        format!(
            "{outside} of {bars} outside their band, {} expected",
            significant(self.bins.expected_outside, 1)
        )
    }

    /// How large the error in `subject` is or, if the whole report passes, how large it could be.
    pub fn size_evidence(&self, subject: &str, outcome: Outcome) -> Option<String> {
        match outcome {
            Outcome::Flagged => self.fit_evidence(subject),
            Outcome::NothingDetected => {
                self.missable_evidence(subject).or_else(|| self.fit_evidence(subject))
            }
            Outcome::Declined => None,
        }
    }

    pub fn missable_evidence(&self, subject: &str) -> Option<String> {
        let Detectable { narrow, wide, shift } = self.could_miss?;
        let widths = match (narrow, wide) {
            (Some(narrow), Some(wide)) => format!(
                "a width between × {} and × {}",
                significant(narrow, 3),
                significant(wide, 3)
            ),
            (Some(narrow), None) => format!("any width above × {}", significant(narrow, 3)),
            (None, _) => "almost any width".into(),
        };
        let shifts = shift.map_or("any shift".into(), |shift| {
            format!("a shift under {} sd", significant(shift, 2))
        });
        Some(format!("Ranks of {subject} could have missed {widths}, or {shifts}"))
    }

    pub fn fit_evidence(&self, subject: &str) -> Option<String> {
        let Reading { width, shift, width_interval, shift_interval, .. } = self.reading;
        let ([narrowest, widest], [lowest, highest]) = (width_interval?, shift_interval?);
        let [width, narrowest, widest] = [width?, narrowest, widest].map(|value| fixed(value, 2));
        let [shift, lowest, highest] = [shift?, lowest, highest].map(|value| signed(value, 2));
        Some(format!(
            "Best fit for {subject}: width × {width} ({narrowest} to {widest}), shift {shift} sd ({lowest} to {highest})"
        ))
    }
}
