//! Fits whose draws have weights.

use super::fits::Fit;
use super::report::Diagnosis;
use crate::random::{Key, Purpose};
use crate::settings::Problem;
use crate::stats::weights::kish_ess;
use crate::words::grouped;
use rand::RngExt;

/// Weighted draws become a few unweighted ones: a quarter of their Kish ESS, so that copies are rare.
pub fn resample(sims: &mut [Fit], report: &mut Diagnosis) -> Result<(), Problem> {
    let mut worths: Vec<f64> =
        sims.iter().filter_map(|fit| kish_ess(fit.weights.as_ref()?)).collect();
    if sims
        .iter()
        .flat_map(|fit| &fit.weights)
        .any(|weights| !weights.contains(&1.0) || weights.iter().any(|weight| weight.is_nan()))
    {
        return Err(Problem::new(
            "Some weight is missing or negative, or all of a fit's are zero.",
        ));
    }
    worths.sort_unstable_by(f64::total_cmp);
    let Some(count) = worths.get(worths.len() / 2).map(|worth| (worth / 4.0).ceil() as usize)
    else {
        return Ok(());
    };
    for (index, fit) in sims.iter_mut().enumerate() {
        let Some(mut cumulative) = fit.weights.take() else { continue };
        (1..cumulative.len()).for_each(|draw| cumulative[draw] += cumulative[draw - 1]);
        let (stream, last) =
            (&mut Key::new(1, Purpose::Draws, index).stream(), cumulative.len() - 1);
        let picks: Vec<usize> = (0..count)
            .map(|_| cumulative[last] * stream.random::<f64>())
            .map(|point| cumulative[..last].partition_point(|&mass| mass <= point))
            .collect();
        fit.draws
            .iter_mut()
            .for_each(|draws| *draws = picks.iter().map(|&pick| draws[pick]).collect());
    }
    report.unchecked.push(format!("The draws are weighted, so {} were resampled from each fit. Autocorrelation among weighted draws is not checked.", grouped(count as f64)));
    Ok(())
}
