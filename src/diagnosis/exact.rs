//! The exact posterior that a user types.

use crate::experiments::known_answer::exact_of_link;
use crate::settings::{NumberKind, Problem, read_number};
use crate::stats::continuous::Continuous;

/// `beta(3, 9)`, `normal(0, 1)` with an sd, or the prior and data as `known-answer` takes them.
pub fn exact_posterior(text: &str) -> Result<Option<Continuous>, Problem> {
    let text = text.trim().to_lowercase();
    if text.is_empty() || text.contains('=') {
        return (!text.is_empty())
            .then(|| {
                exact_of_link(&format!(
                    "known-answer?{}",
                    text.rsplit('?').next().unwrap_or_default().replace([' ', ';'], "&")
                ))
            })
            .transpose();
    }
    let parsed = text.strip_suffix(')').and_then(|text| text.split_once('(')).and_then(
        |(family, numbers)| {
            let (first, second) =
                numbers.split_once(';').or(numbers.split_once(", ")).or(numbers.split_once(','))?;
            let [first, second] =
                [first, second].map(|number| read_number(number, NumberKind::Real).ok());
            let shapes = 0.05..=1e5;
            match (family.trim(), first?, second?) {
                ("beta", a, b) if shapes.contains(&a) && shapes.contains(&b) => {
                    Some(Continuous::beta(a, b))
                }
                ("normal" | "n", mean, sd)
                    if mean.abs() <= 1e12 && (1e-12..=1e12).contains(&sd) =>
                {
                    Some(Continuous::Normal { mean, sd })
                }
                _ => None,
            }
        },
    );
    let advice = "exact must be beta(a, b) with shapes from 0.05 to 100,000, normal(mean, sd), or a prior and data such as a=1 b=1 n=10 y=2.";
    parsed.map(Some).ok_or_else(|| Problem::with("exact", advice))
}
