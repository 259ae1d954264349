//! One variable of one fit: its mean, sd and diagnostics.

use super::chains::Source;
use super::columns::{self, is_usable};
use super::report::Diagnosis;
use crate::experiments::known_answer::Diagnostics;
use crate::settings::Problem;
use crate::stats::chains::Chains;
use crate::stats::monte_carlo_error::Statistic;
use crate::stats::vector::{dot, mean, variance};
use crate::stats::weights::kish_ess;
use crate::words::grouped;
use serde::Serialize;
use ts_rs::TS;

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    pub draws: usize,
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    /// Of the mean, from the draws' own sd.
    pub mcse: Option<f64>,
    pub rhat: Option<f64>,
    pub ess_bulk: Option<f64>,
    pub ess_tail: Option<f64>,
}

pub fn shortest(source: &Source) -> usize {
    source.chains.iter().map(|(_, rows)| rows.len()).min().unwrap_or(0)
}

pub fn weights_of(source: &Source, report: &mut Diagnosis) -> Result<Option<Vec<f64>>, Problem> {
    let rows: Vec<u32> =
        source.chains.iter().flat_map(|(_, rows)| &rows[..shortest(source)]).copied().collect();
    let table = source.chains[0].0;
    if source.chains.iter().any(|(other, rows)| {
        !std::ptr::eq(*other, table) && columns::weights(other, rows).is_some()
    }) {
        return Err(Problem::new(
            "Weighted draws must be in one file, so that their weights share a scale.",
        ));
    }
    let same_file = source.chains.iter().all(|(other, _)| std::ptr::eq(*other, table));
    let Some(weights) = same_file.then(|| columns::weights(table, &rows)).flatten() else {
        return Ok(None);
    };
    let worth = kish_ess(&weights)
        .filter(|ess| ess.is_finite())
        .ok_or_else(|| Problem::new("Some weight is missing or negative, or all are zero."))?;
    report.unchecked.push(format!("The draws are weighted, with a Kish ESS of {}. Means and sds use the weights; R-hat and ESS cannot, and there is no MCSE.", grouped(worth)));
    Ok(Some(weights))
}

/// Adds the variable's row, and gives its chains if they can be checked.
pub fn summarise(
    source: &Source,
    weights: Option<&[f64]>,
    report: &mut Diagnosis,
) -> Option<(Chains, Diagnostics)> {
    let (name, length) = (&source.name, shortest(source));
    let mut draws = Vec::with_capacity(length * source.chains.len());
    source.chains.iter().for_each(|(table, rows)| {
        draws.extend(
            rows[..length].iter().map(|&row| table.cell(row as usize, source.column).value()),
        )
    });
    let mut variable = Variable { name: name.clone(), draws: draws.len(), ..Variable::default() };
    let unusable = draws.iter().filter(|&&draw| !is_usable(draw)).count();
    let mut checked = None;
    if unusable > 0 || length < 4 || weights.is_some_and(|weights| weights.len() != draws.len()) {
        report.unchecked.push(format!("{name}: {} of its {} values are missing, not finite or not numbers, or it has too few.", grouped(unusable as f64), grouped(draws.len() as f64)));
    } else if draws.iter().all(|&draw| draw == draws[0]) {
        (variable.mean, variable.sd) = (Some(draws[0]), Some(0.0));
        report.unchecked.push(format!("{name}: it is constant, so it has no R-hat or ESS."));
    } else {
        let (centre, sd) = weights.map_or((mean(&draws), variance(&draws).sqrt()), |weights| {
            let total: f64 = weights.iter().sum();
            let centre = dot(weights, &draws) / total;
            (
                centre,
                (weights
                    .iter()
                    .zip(&draws)
                    .map(|(weight, draw)| weight * (draw - centre).powi(2))
                    .sum::<f64>()
                    / total)
                    .sqrt(),
            )
        });
        let chains = Chains::new(draws, length);
        let diagnostics = Diagnostics::new(&chains);
        let mcse =
            chains.ess(Statistic::Mean).filter(|_| weights.is_none()).map(|ess| sd / ess.sqrt());
        variable = Variable {
            mean: Some(centre),
            sd: Some(sd),
            mcse,
            rhat: diagnostics.rhat,
            ess_bulk: diagnostics.ess_bulk,
            ess_tail: diagnostics.ess_tail,
            ..variable
        };
        checked = Some((chains, diagnostics));
    }
    report.variables.push(variable);
    checked
}
