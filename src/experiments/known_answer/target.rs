//! The exact posterior, and the target that a bug hands to the sampler in its place.

use crate::experiments::engine::Request;
use crate::inference::target::Target;
use crate::models::{BetaBinomial, BetaBinomialDensity, Conjugate, NormalMean, NormalMeanDensity};
use crate::settings::{Link, Problem, Settings};
use crate::stats::continuous::Continuous;

pub fn exact(settings: &Settings) -> Result<Continuous, Problem> {
    Ok(match intended(settings)? {
        Target::BetaBinomial(density) => density.model.posterior(density.successes.into()),
        Target::Normal(density) => density.model.posterior(density.ybar),
    })
}

/// The exact posterior of the prior and data in a `known-answer` link.
pub fn exact_of_link(link: &str) -> Result<Continuous, Problem> {
    exact(&Request::read(Link::parse(link))?.settings)
}

pub fn with_bug(settings: &Settings, bug: &str) -> Result<Target, Problem> {
    let target = intended(settings)?.with_bug(bug);
    let needs = match &target {
        Target::BetaBinomial(d) if d.powers().0.min(d.powers().1) < 0.04 => {
            "`a` + `y` and `b` + `n` − `y` of 1.05 or more"
        }
        Target::Normal(d) if d.model.n == 0 && d.model.prior_sd.is_infinite() => "`n` of 1 or more",
        _ => return Ok(target),
    };
    Err(Problem::limit(
        "bug",
        format!("`bug={bug}` needs {needs}, or there is no proper posterior to sample."),
    ))
}

fn intended(settings: &Settings) -> Result<Target, Problem> {
    let (real, n) = (|name| settings.real(name), settings.whole("n"));
    if settings.word("model") == "normal" {
        let model = NormalMean {
            prior_mean: real("prior-mean"),
            prior_sd: real("prior-sd"),
            sigma: real("sigma"),
            n,
        };
        return Ok(Target::Normal(NormalMeanDensity { model, ybar: real("ybar") }));
    }
    let successes = settings.whole("y");
    if successes > n {
        return Err(Problem::limit(
            "y",
            format!("`y` must be from 0 to `n`, which is {n}, not {successes}."),
        ));
    }
    let model = BetaBinomial { a: real("a"), b: real("b"), n };
    Ok(Target::BetaBinomial(BetaBinomialDensity { model, successes, jacobian: true }))
}
