//! Telling what the files hold, and sending them to the right check.

use super::rank_columns::COUNT;
use super::report::{Diagnosis, Kind, Options};
use super::{columns, draws, fit_checks, fits, ranks};
use crate::experiments::engine::{Outcome, Verdict};
use crate::import::{Contents, Table};
use crate::settings::{Problem, Setting, Value};
use std::collections::HashMap;

/// `progress` is told the share of the work that is done.
pub fn diagnose(contents: &Contents, options: &Options, progress: &dyn Fn(f64)) -> Diagnosis {
    let mut report = Diagnosis { settings: options.clone(), ..Diagnosis::default() };
    report.unchecked.extend(
        contents
            .tables
            .iter()
            .flat_map(|table| table.notes.iter().map(|note| format!("{}: {note}", table.file))),
    );
    match fill(contents, options, progress, &mut report) {
        Ok(verdict) => {
            report.unchecked.extend(near_namesakes(&report.read.columns));
            report.unchecked.push("Whether the model suits your real data.".into());
            report.summary = format!("{} {}", verdict.headline, verdict.sentence);
            report.flagged = verdict.outcome == Outcome::Flagged;
            report.verdict = Some(verdict);
        }
        Err(problem) => report.problem = Some(problem),
    }
    report
}

/// `Sigma` and `sigma` may be two variables or one typed twice, and only the user can tell.
fn near_namesakes(names: &[String]) -> Option<String> {
    let mut seen = HashMap::new();
    names.iter().find_map(|name| {
        let first = *seen.entry(name.to_lowercase()).or_insert(name);
        (first != name).then(|| {
            let [first, name] = [first, name].map(|name| Problem::quote(name));
            format!(
                "{first} and {name} differ only in letter case, and were read as two variables."
            )
        })
    })
}

fn fill(
    contents: &Contents,
    options: &Options,
    progress: &dyn Fn(f64),
    report: &mut Diagnosis,
) -> Result<Verdict, Problem> {
    let Contents { tables, arrays } = contents;
    let Some(first) = tables.first() else {
        report.read.kind = Some(Kind::Fits);
        return fit_checks::check(fits::of_arrays(arrays, options)?, options, progress, report);
    };
    report
        .unchecked
        .extend(arrays.iter().map(|array| format!("The array {} was not used.", array.name)));
    let same = |a: &Table| {
        a.names.len() == first.names.len()
            && a.names.iter().zip(&first.names).all(|(a, b)| a.eq_ignore_ascii_case(b))
    };
    if let Some(other) = tables.iter().find(|table| !same(table)) {
        let [other, first] = [other, first].map(|table| Problem::quote(&table.file));
        return Err(Problem::new(format!(
            "{other} has other columns than {first}. Check them apart."
        )));
    }
    let kind = kind_of(first, options)?;
    report.read.kind = Some(kind);
    match kind {
        Kind::Draws => draws::check(tables, options, progress, report),
        Kind::Fits => {
            fit_checks::check(fits::of_tables(tables, report)?, options, progress, report)
        }
        _ => ranks::check(tables, kind, options, report),
    }
}

fn kind_of(table: &Table, options: &Options) -> Result<Kind, Problem> {
    const KINDS: [(&str, Kind); 5] = [
        ("ranks", Kind::Ranks),
        ("pit", Kind::Pit),
        ("bars", Kind::Bars),
        ("fits", Kind::Fits),
        ("draws", Kind::Draws),
    ];
    if !options.kind.is_empty() {
        let chosen =
            Setting::choice("kind", "", &KINDS.map(|(name, _)| (name, ""))).read(&options.kind)?;
        return Ok(KINDS
            .into_iter()
            .find(|kind| chosen == Value::Word(kind.0))
            .map_or(Kind::Ranks, |kind| kind.1));
    }
    let has = |names| table.find(names).is_some();
    let is_chain = has(columns::CHAIN) || has(columns::DRAW) || has(&["lp__"]);
    let quantities = columns::quantities(table);
    let values = || {
        quantities.iter().flat_map(|&column| table.values(column)).filter(|value| value.is_finite())
    };
    let named_pit = table
        .names
        .iter()
        .any(|name| name.to_lowercase().split(['_', ' ', '.']).any(|word| word == "pit"));
    Ok(
        if has(columns::SIMULATION)
            && (has(columns::DRAW) || fits::has_truths(table))
            && !has(&["rank"])
        {
            Kind::Fits
        } else if is_chain {
            Kind::Draws
        } else if named_pit {
            Kind::Pit
        } else if has(&["rank", "ranks"]) && !has(COUNT) {
            Kind::Ranks
        } else if has(COUNT) {
            Kind::Bars
        } else if !options.max_rank.is_empty() || values().all(|value| value.fract() == 0.0) {
            Kind::Ranks
        } else if !table.has_header && values().all(|value| (-0.1..=1.1).contains(&value)) {
            // With a margin, so that a PIT just out of range is named and not read as something else.
            Kind::Pit
        } else {
            Kind::Draws
        },
    )
}
