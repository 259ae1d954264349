//! What one check shows of a hidden posterior, with nothing that gives it away.

use super::levels::Offer;
use crate::experiments::Details;
use crate::experiments::engine::run;
use crate::experiments::joint::{Concordance, RankPairs, Sweep};
use crate::experiments::shared::{Quantity, Strata};
use crate::settings::Problem;
use crate::stats::binomial::Tails;
use crate::stats::reading::Reading;
use crate::words::{counted, percent, plain};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    pub title: String,
    pub flagged: bool,
    pub sentence: String,
    pub band_level: f64,
    pub shown: Shown,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Shown {
    Ranks {
        quantity: Box<Quantity>,
        charts: Vec<&'static str>,
    },
    Pairs {
        pairs: RankPairs,
        concordance: Concordance,
    },
    Sweep {
        sweep: Sweep,
    },
    Strata {
        strata: Strata,
    },
    /// The sentence says it all.
    Nothing,
}

impl Evidence {
    pub fn gather(check: &Offer, link: &str) -> Result<Self, Problem> {
        let report = run(link)?;
        let (sims, alpha) = (report.settings.whole("sims"), report.settings.real("alpha"));
        let mut flagged = report.checks.iter().any(|each| each.name == check.reads && each.flagged);
        let (sentence, shown) = match (report.details, check.reads) {
            (Details::Joint(joint), "concordance") => {
                let concordance =
                    Concordance { predicted: joint.concordance.exact, ..joint.concordance };
                let (observed, exact) = (percent(concordance.observed), percent(concordance.exact));
                (
                    format!("Concordance is {observed}, where {exact} is exact."),
                    Shown::Pairs { pairs: joint.rank_pairs, concordance },
                )
            }
            (Details::Joint(joint), "sweep") => (
                format!("The worst direction is {}°.", plain(joint.sweep.worst_angle)),
                Shown::Sweep { sweep: joint.sweep },
            ),
            (Details::BlindSpots(details), "strata") => {
                (details.data_strata.sentence(), Shown::Strata { strata: details.data_strata })
            }
            (Details::Pipeline(details), name) => {
                let finding = details.findings.into_iter().find(|finding| finding.name == name);
                (finding.expect("an offered check").sentence, Shown::Nothing)
            }
            (details, name) => {
                let quantity = blinded(
                    details
                        .quantities()
                        .iter()
                        .find(|each| each.name == name)
                        .expect("an offered quantity"),
                );
                let (sentence, charts) = match check.name {
                    "ranks" => {
                        (format!("{}.", quantity.band_evidence()), vec!["histogram", "ecdf"])
                    }
                    "coverage" => {
                        flagged = misses_ninety(&quantity, alpha);
                        (quantity.coverage_sentence(), vec!["coverage"])
                    }
                    _ => (
                        format!("{}. {}", quantity.band_evidence(), quantity.coverage_sentence()),
                        vec!["histogram", "ecdf"],
                    ),
                };
                (sentence, Shown::Ranks { quantity: Box::new(quantity), charts })
            }
        };
        let title = format!("{}, {}", check.label, counted(sims, "simulation"));
        Ok(Self { title, flagged, sentence, band_level: 1.0 - alpha, shown })
    }
}

/// Without the prediction, which knows the truth, and the reading, which is the learner's job.
fn blinded(quantity: &Quantity) -> Quantity {
    let mut quantity = quantity.clone();
    quantity.bins.predicted = None;
    quantity.coverage.iter_mut().for_each(|row| row.predicted = None);
    quantity.reading = Reading::default();
    quantity.looks = if quantity.flagged { "flagged" } else { "nothing detected" }.into();
    quantity
}

/// The exact binomial test of the 90% interval alone.
fn misses_ninety(quantity: &Quantity, alpha: f64) -> bool {
    quantity
        .coverage
        .iter()
        .filter(|row| row.level == 0.9)
        .any(|row| Tails::binomial(quantity.sims, row.level).two_sided_p(row.held) < alpha)
}
