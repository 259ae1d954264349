//! The numbers that lessons quote and exercises ask for, each read from a panel's own report.

use crate::experiments::Details;
use crate::experiments::engine::{Report, run};
use crate::experiments::shared::Quantity;
use crate::settings::Problem;
use crate::words::{fixed, grouped, percent, percent_decimals, significant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// Written as a percentage.
    Share(f64),
    Count(f64),
    Real(f64),
    /// With so many decimals.
    Fixed(f64, usize),
    /// Counts as 1 or 0.
    Flag(bool),
}

impl Figure {
    /// `name` is one of those below, with `:` and an argument where it takes one.
    pub fn of_link(name: &str, link: &str) -> Result<Self, Problem> {
        let report = run(link)?;
        let (kind, argument) = name.split_once(':').unwrap_or((name, ""));
        let figure = of_checks(&report, kind, argument)
            .or_else(|| of_details(&report.details, kind, argument))
            .or_else(|| of_quantity(quantity(&report.details, argument)?, kind));
        figure
            .ok_or_else(|| Problem::new(format!("{link} has no figure {}.", Problem::quote(name))))
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Share(value) | Self::Count(value) | Self::Real(value) => value,
            Self::Fixed(value, _) => value,
            Self::Flag(flag) => u8::from(flag).into(),
        }
    }

    /// Rounded as its text is.
    pub fn as_shown(self) -> f64 {
        let rounded = |value: f64, decimals: usize| {
            let scale = 10_f64.powi(decimals as i32);
            (value * scale).round_ties_even() / scale
        };
        match self {
            Self::Share(share) => rounded(100.0 * share, percent_decimals(share)) / 100.0,
            Self::Count(count) => rounded(count, 0),
            Self::Fixed(value, decimals) => rounded(value, decimals),
            Self::Real(_) | Self::Flag(_) => self.value(),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Share(share) => percent(share),
            Self::Count(count) => grouped(count),
            Self::Real(value) => significant(value, 3),
            Self::Fixed(value, decimals) => fixed(value, decimals),
            Self::Flag(_) => grouped(self.value()),
        }
    }
}

fn of_checks(report: &Report, kind: &str, argument: &str) -> Option<Figure> {
    Some(match kind {
        "flagged" if argument.is_empty() => Figure::Flag(report.flagged),
        "flagged" => {
            Figure::Flag(report.checks.iter().find(|check| check.name == argument)?.flagged)
        }
        "any-alarm-among" => {
            Figure::Share(1.0 - (1.0 - report.settings.real("alpha")).powi(argument.parse().ok()?))
        }
        _ => return None,
    })
}

fn of_details(details: &Details, kind: &str, argument: &str) -> Option<Figure> {
    use Figure::{Count, Fixed, Real, Share};
    Some(match (details, kind) {
        (Details::KnownAnswer(details), "ess-bulk") => {
            Count(details.diagnostics.as_ref()?.ess_bulk?)
        }
        (Details::KnownAnswer(details), _) => {
            let summary = details.summaries.iter().find(|summary| summary.name == argument)?;
            match kind {
                "exact" => Real(summary.exact),
                "mcse" => Real(summary.mcse?),
                "z" => Fixed(summary.z?, 2),
                _ => return None,
            }
        }
        (Details::Joint(joint), "predicted-concordance") => Share(joint.concordance.predicted),
        (Details::Joint(joint), "exact-concordance") => Share(joint.concordance.exact),
        (Details::Power(power), "needed") => Count(power.curve.needed?.into()),
        (Details::Power(power), "alarm-rate") => Share(power.tests[0].alarms.observed),
        (Details::Pipeline(pipeline), "coverage-in-truth") => Share(pipeline.in_truth.observed),
        (Details::Replication(replication), "replicated-coverage") => {
            Share(replication.coverage.observed)
        }
        (Details::Nested(nested), "log-evidence") => Fixed(nested.exact_log_evidence, 2),
        (Details::Residuals(residuals), "pooled-z") => Fixed(residuals.fitted.z, 1),
        (Details::InformationBound(bound), "bound") => Real(bound.bound),
        (Details::Neural(neural), "grid-coverage") => Share(neural.grid.coverage),
        (Details::Coverage(coverage), _) => {
            let (row, shrinking) = (
                coverage.levels.iter().find(|row| row.coverage.level == 0.68)?,
                &coverage.shrinking,
            );
            Share(match kind {
                "interval-coverage" => row.coverage.observed,
                "in-sample" => row.in_sample,
                "shrunk-coverage" => {
                    shrinking.actual
                        [shrinking.draws.iter().position(|n| n.to_string() == argument)?]
                }
                _ => return None,
            })
        }
        _ => return None,
    })
}

/// The named quantity, or else the last.
fn quantity<'a>(details: &'a Details, name: &str) -> Option<&'a Quantity> {
    details.quantities().iter().rfind(|quantity| name.is_empty() || quantity.name == name)
}

fn of_quantity(quantity: &Quantity, kind: &str) -> Option<Figure> {
    use Figure::{Count, Real, Share};
    let (bins, sims) = (&quantity.bins, f64::from(quantity.sims));
    let ninety = || quantity.coverage.iter().find(|row| row.level == 0.9);
    Some(match kind {
        "coverage" => Share(ninety()?.observed),
        "predicted-coverage" => Share(ninety()?.predicted?),
        "missable-shift" => Real(quantity.could_miss?.shift?),
        "predicted-first-bar" => Share(bins.predicted.as_ref()?[0] / sims),
        "bar-mean" => Count(bins.expected[0]),
        "bar-sd" => Real((bins.expected[0] * (1.0 - bins.expected[0] / sims)).sqrt()),
        "bar-lower" => Count(bins.lower[0].into()),
        "bar-upper" => Count(bins.upper[0].into()),
        "expected-outside" => Real(bins.expected_outside),
        _ => return None,
    })
}
