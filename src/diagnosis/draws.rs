//! Checking the draws of one fit: diagnostics, and a known answer if there is one.

use super::chains::{Source, sources};
use super::columns::DIVERGENT;
use super::exact::exact_posterior;
use super::report::{Diagnosis, Options};
use super::variable::{shortest, summarise, weights_of};
use crate::experiments::engine::{Test, Verdict, judge};
use crate::experiments::known_answer::{
    Density, Diagnostics, SUMMARIES, Summary, Traces, explain_summaries,
};
use crate::import::Table;
use crate::inference::chain::Path;
use crate::settings::Problem;
use crate::stats::chains::Chains;
use crate::stats::continuous::Continuous;
use crate::words::{counted, grouped};
use serde::Serialize;
use ts_rs::TS;

/// The variable in focus: the one named, or else the first. Summaries need an exact posterior.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KnownAnswer {
    pub variable: String,
    pub traces: Traces,
    pub density: Option<Density>,
    pub summaries: Vec<Summary>,
    pub band_level: f64,
}

pub fn check(
    tables: &[Table],
    options: &Options,
    progress: &dyn Fn(f64),
    report: &mut Diagnosis,
) -> Result<Verdict, Problem> {
    let (alpha, exact) = (options.alpha()?, exact_posterior(&options.exact)?);
    let mut sources = sources(tables, options, report)?;
    sources.retain(|source| options.wants(&source.name, report));
    let first =
        sources.first().ok_or_else(|| Problem::new("There is no column of draws to check."))?;
    describe(first, report)?;
    let weights = weights_of(first, report)?;
    let divergent = divergent_draws(first);
    report.divergences =
        divergent.as_ref().map(|chains| chains.iter().map(Vec::len).sum::<usize>() as u32);
    report
        .unchecked
        .extend(divergent.is_none().then(|| "Divergences: the files do not record them.".into()));
    let focus = focus(&sources, &options.variable, exact.is_some())?;
    let mut mixing = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        progress(index as f64 / sources.len() as f64);
        let Some((chains, diagnostics)) = summarise(source, weights.as_deref(), report) else {
            continue;
        };
        if index == focus || report.known_answer.is_none() && exact.is_none() {
            let divergent = divergent.as_deref().unwrap_or_default();
            report.known_answer = Some(KnownAnswer::new(source, &chains, divergent, exact, alpha));
        }
        mixing.push((
            source.name.as_str(),
            Diagnostics { divergences: report.divergences, ..diagnostics },
            source.chains.len(),
        ));
    }
    report.unchecked.extend(exact.is_none().then(|| "Whether the chains found the right posterior: diagnostics compare them only with each other.".into()));
    Ok(conclude(&mixing, exact, weights.is_some(), alpha, report))
}

fn describe(source: &Source, report: &mut Diagnosis) -> Result<(), Problem> {
    let (chains, length) = (source.chains.len(), shortest(source));
    if length < 4 {
        return Err(Problem::new("Each chain needs at least 4 draws."));
    }
    report.read.chains = Some(chains);
    report.read.sentence = format!(
        "The draws of one fit: {} of {}",
        counted(chains as u32, "chain"),
        counted(length as u32, "draw")
    );
    if source.chains.iter().any(|(_, rows)| rows.len() > length) {
        report.unchecked.push(format!(
            "The chains differ in length. Only the first {} draws of each were used.",
            grouped(length as f64)
        ));
    }
    Ok(())
}

/// For each chain; `None` unless every file records them.
fn divergent_draws(source: &Source) -> Option<Vec<Vec<u32>>> {
    let of_chain = |table: &Table, rows: &[u32]| {
        let column = table.find(DIVERGENT)?;
        let divergent =
            (0..).zip(rows).filter(|&(_, &row)| table.cell(row as usize, column).value() == 1.0);
        Some(divergent.map(|(draw, _)| draw).collect())
    };
    source.chains.iter().map(|(table, rows)| of_chain(table, rows)).collect()
}

fn focus(sources: &[Source], named: &str, has_exact: bool) -> Result<usize, Problem> {
    let refuse = |message: String| Problem::with("variable", message);
    if has_exact && named.is_empty() && sources.len() > 1 {
        return Err(refuse("Name the variable that the exact posterior is for.".into()));
    }
    let found = sources.iter().position(|source| named.is_empty() || source.name == named);
    found.ok_or_else(|| refuse(format!("There is no variable {}.", Problem::quote(named))))
}

impl KnownAnswer {
    fn new(
        source: &Source,
        chains: &Chains,
        divergent: &[Vec<u32>],
        exact: Option<Continuous>,
        alpha: f64,
    ) -> Self {
        let summaries = exact.iter().flat_map(|exact| {
            SUMMARIES.map(|summary @ (_, _, statistic)| {
                Summary::new(
                    summary,
                    exact,
                    chains.estimate(statistic),
                    chains.ess(statistic),
                    alpha,
                )
            })
        });
        let path = |(chain, draws): (usize, &[f64])| {
            let all = divergent.get(chain).into_iter().flatten().copied();
            Path {
                divergent: all.filter(|&draw| (draw as usize) < draws.len()).collect(),
                positions: draws.into(),
            }
        };
        let paths: Vec<Path> =
            chains.draws().chunks(shortest(source)).enumerate().map(path).collect();
        Self {
            variable: source.name.clone(),
            traces: Traces::new(&paths, 0),
            density: exact.map(|exact| Density::new(&exact, Some(chains))),
            summaries: summaries.collect(),
            band_level: 1.0 - alpha,
        }
    }
}

fn conclude(
    mixing: &[(&str, Diagnostics, usize)],
    exact: Option<Continuous>,
    weighted: bool,
    alpha: f64,
    report: &mut Diagnosis,
) -> Verdict {
    let known = report.known_answer.as_ref();
    let summaries = known.map_or(&[][..], |known| &known.summaries);
    let doubt = |name: &str, diagnostics: &Diagnostics| {
        diagnostics.untrusted().map(|why| format!("{name}: {why}"))
    };
    let own = mixing.iter().find(|each| known.is_some_and(|known| known.variable == each.0));
    let untrusted = weighted
        .then(|| "The draws are weighted. Resample them for a known-answer test.".into())
        .or(own.and_then(|own| doubt(own.0, &own.1)));
    let names: Vec<String> = mixing.iter().map(|each| format!("mixing of {}", each.0)).collect();

    let mut tests: Vec<Test> = exact
        .iter()
        .flat_map(|exact| summaries.iter().map(|summary| summary.test(exact, untrusted.as_ref())))
        .collect();
    tests
        .extend(report.divergences.map(|count| Test::new("divergences", None, move |_| count > 0)));
    tests.extend(
        mixing.iter().zip(&names).map(|((_, diagnostics, chains), name)| {
            Test::below(name, diagnostics.mixing_p(*chains))
        }),
    );
    let nothing = (mixing.is_empty() || exact.is_some() && summaries.is_empty())
        .then(|| "There is no variable that moves and is finite throughout.".into());
    tests.push(Test::new(
        "precision",
        nothing.or(mixing.iter().find_map(|each| doubt(each.0, &each.1))),
        |_| false,
    ));
    let (checks, outcome) = judge(&tests, alpha);

    let (if_off, if_clear) = explain_summaries(summaries, &checks, true);
    let stuck = checks.iter().find(|check| check.flagged && check.name.starts_with("mixing"));
    let if_flagged = || match (if_off, stuck) {
        (Some(words), _) => words,
        (None, Some(check)) => {
            (format!("The {} is poor.", check.name), Verdict::reason_declined(&checks))
        }
        (None, None) => ("The sampler diverges.".into(), Verdict::reason_declined(&checks)),
    };
    let if_clear =
        if_clear.unwrap_or("Every R-hat is at most 1.01, and every ESS at least 400.".into());
    let verdict = Verdict::new(
        &checks,
        outcome,
        if_flagged,
        if_clear,
        report.divergences.map(|count| counted(count, "divergence")),
    );
    // Precision can only withhold a pass, so it is listed only when it does.
    report.checks = checks
        .into_iter()
        .filter(|check| check.name != "precision" || check.declined.is_some())
        .collect();
    verdict
}
