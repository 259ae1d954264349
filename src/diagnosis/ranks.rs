//! Checking ranks, PIT values and bar heights.

use super::rank_columns::{LARGEST_RANK, count, gather};
use super::report::{Diagnosis, Kind, Options, Remarks};
use crate::experiments::engine::{Test, Verdict, judge};
use crate::experiments::shared::{Counting, Quantity, RankCheck, Sizes};
use crate::import::Table;
use crate::settings::{Problem, Setting};
use crate::stats::rank_counts::RankCounts;
use crate::stats::reading::Reading;
use crate::words::{counted, grouped};

pub fn check(
    tables: &[Table],
    kind: Kind,
    options: &Options,
    report: &mut Diagnosis,
) -> Result<Verdict, Problem> {
    let given =
        Options::number(&Setting::whole("max-rank", "", [1, LARGEST_RANK], 1), &options.max_rank)?;
    let mut ranked = Vec::new();
    for column in gather(tables, kind) {
        if options.wants(&column.name, report) {
            ranked.extend(count(&column, kind, given, report)?.map(|counts| (column.name, counts)));
        }
    }
    let first = ranked
        .first()
        .map(|(_, counts)| counts)
        .ok_or_else(|| Problem::new("There is no column of numbers to check."))?;
    let (what, max_rank) = (counted(first.total(), "simulation"), first.places() - 1);
    report.read.max_rank = (kind == Kind::Ranks).then_some(max_rank);
    report.read.sentence = match kind {
        Kind::Pit => format!("PIT values from {what}"),
        Kind::Bars => format!("The heights of {} equal bars, from {what}", first.places()),
        _ => format!("Ranks from 0 to {}, from {what}", grouped(max_rank)),
    };
    report.unchecked.push("Autocorrelation and ties were not ruled out: ranks alone cannot tell them from a wrong posterior.".into());
    report.unchecked.push(
        "Which way the ranks count: the reading takes them as the draws below the truth.".into(),
    );
    let mut checks = rank_checks(&ranked, options.alpha()?);
    if kind == Kind::Bars {
        report.unchecked.push(
            "The size of an error: bar heights do not say how many draws a rank was among.".into(),
        );
        for RankCheck { quantity, .. } in &mut checks {
            quantity.reading = Reading {
                looks_like: std::mem::take(&mut quantity.reading.looks_like),
                ..Reading::default()
            };
        }
    }
    Ok(conclude(checks, Vec::new(), options.alpha()?, report))
}

/// Worst first.
pub fn rank_checks(ranked: &[(String, RankCounts)], alpha: f64) -> Vec<RankCheck> {
    let check = |(name, counts): &(String, RankCounts)| {
        let check = RankCheck::new(
            name,
            name,
            counts,
            Counting::Below(None),
            Sizes { sims: 0, draws: 0, bins: 20, alpha },
        );
        (check.reach(alpha), check)
    };
    let mut checks: Vec<_> = ranked.iter().map(check).collect();
    checks.sort_by(|a, b| b.0.total_cmp(&a.0));
    checks.into_iter().map(|(_, check)| check).collect()
}

/// One verdict over the quantities and any `others`, corrected for their number.
pub fn conclude(
    ranked: Vec<RankCheck>,
    others: Vec<Test>,
    alpha: f64,
    report: &mut Diagnosis,
) -> Verdict {
    let (checks, outcome) =
        judge(&ranked.iter().map(RankCheck::test).chain(others).collect::<Vec<_>>(), alpha);
    report.quantities = ranked.into_iter().map(|check| check.quantity).collect();
    report.remarks = report.quantities.iter().map(remarks).collect();
    let worst = &report.quantities[0];
    let sentence = match report.quantities.len() {
        1 => worst.coverage_sentence(),
        _ => worst.coverage_sentence_for(&worst.name),
    };
    let headline = match checks.iter().find(|check| check.flagged) {
        Some(check) if !worst.flagged => {
            format!("The ranks show nothing, but “{}” is flagged.", check.name)
        }
        _ => format!("{} {}.", worst.name, worst.looks),
    };
    let tally = format!(
        "{} of {} flagged, taking each alone",
        checks.iter().filter(|check| check.flagged).count(),
        counted(checks.len() as u32, "check")
    );
    let verdict = Verdict::new(
        &checks,
        outcome,
        || (headline, sentence.clone()),
        sentence.clone(),
        [tally].into_iter().chain(worst.size_evidence(&worst.name, outcome)),
    );
    report.checks = checks;
    verdict
}

fn remarks(quantity: &Quantity) -> Remarks {
    let Reading { width, shift, .. } = quantity.reading;
    let playable = width
        .zip(shift)
        .filter(|(width, shift)| (0.05..=20.0).contains(width) && shift.abs() <= 10.0);
    let sizes = format!("sims={}&draws={}", quantity.sims, quantity.max_rank.min(249));
    let sentences = [format!("{}.", quantity.band_evidence()), quantity.coverage_sentence()];
    let name = &quantity.name;
    let size = quantity.missable_evidence(name).or_else(|| quantity.fit_evidence(name));
    Remarks {
        sentences: sentences.into_iter().chain(size.map(|size| format!("{size}."))).collect(),
        link: playable
            .map(|(width, shift)| format!("ranks?width={width:.2}&shift={shift:.2}&{sizes}")),
    }
}
