//! Planning, running and reporting `known-answer`.

use super::Diagnostics;
use super::pictures::{Density, Traces};
use super::summary::{Named, SUMMARIES, Summary, named};
use super::target;
use super::verdict::verdict;
use crate::experiments::engine::{Experiment, Findings, Test, judge};
use crate::inference::chain::Path;
use crate::inference::sampler::Sampler;
use crate::inference::target::Target;
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::chains::Chains;
use crate::stats::continuous::Continuous;
use crate::stats::interval::holds;
use crate::stats::vector::{mean, variance};
use serde::Serialize;
use ts_rs::TS;

const AUTOCORRELATION_LAGS: usize = 20;
/// The normal score that one draw in 16,000 exceeds in size.
const FAR_OUT: f64 = 4.0;

pub struct KnownAnswer {
    posterior: Continuous,
    alpha: f64,
    source: Source,
}

enum Source {
    Sampler(Sampling),
    Calculator { summary: Named, estimate: f64, ess: f64 },
}

struct Sampling {
    target: Target,
    sampler: Sampler,
    bug: &'static str,
    seed: u32,
    chains: usize,
    draws: u32,
    warmup: u32,
    start: f64,
}

/// In calculator mode there is one summary, and no diagnostics or traces.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KnownAnswerDetails {
    pub summaries: Vec<Summary>,
    /// The level of each summary's band: 1 − alpha.
    pub band_level: f64,
    pub diagnostics: Option<Diagnostics>,
    pub density: Density,
    pub traces: Option<Traces>,
}

impl Experiment for KnownAnswer {
    /// One chain.
    type Block = Vec<Path>;
    type Total = Vec<Path>;
    type Details = KnownAnswerDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let source = match settings.word("mode") {
            "calculator"
                if settings.word("summary") == "variance" && settings.real("estimate") < 0.0 =>
            {
                return Err(Problem::limit(
                    "estimate",
                    "`estimate` cannot be negative for a variance.".into(),
                ));
            }
            "calculator" => Source::Calculator {
                summary: named(settings.word("summary")),
                estimate: settings.real("estimate"),
                ess: settings.real("ess"),
            },
            _ => Source::Sampler(Sampling::plan(settings)?),
        };
        Ok(Self { posterior: target::exact(settings)?, alpha: settings.real("alpha"), source })
    }

    fn blocks(&self) -> usize {
        self.sampling().map_or(1, |sampling| sampling.chains)
    }

    fn run_block(&self, chain: usize) -> Vec<Path> {
        Vec::from_iter(self.sampling().map(|sampling| sampling.run(chain, &self.posterior)))
    }

    fn report(&self, paths: &Vec<Path>) -> Findings<KnownAnswerDetails> {
        let (posterior, alpha) = (&self.posterior, self.alpha);
        let details = match self.source {
            Source::Sampler(ref sampling) => sampling.summarise(paths, posterior, alpha),
            Source::Calculator { summary, estimate, ess } => KnownAnswerDetails {
                summaries: vec![Summary::new(summary, posterior, estimate, Some(ess), alpha)],
                band_level: 1.0 - alpha,
                diagnostics: None,
                density: Density::new(posterior, None),
                traces: None,
            },
        };
        let (checks, outcome) = {
            let untrusted = details.diagnostics.as_ref().and_then(Diagnostics::untrusted);
            let mut tests: Vec<Test> =
                details.summaries.iter().map(|s| s.test(posterior, untrusted.as_ref())).collect();
            tests.extend(
                details.diagnostics.iter().flat_map(|diagnostics| diagnostics.tests(paths.len())),
            );
            judge(&tests, alpha)
        };
        let trusted = checks.iter().all(|check| check.declined.is_none());
        let has_bug = |bug| self.sampling().is_some_and(|sampling| sampling.bug == bug);
        // Exact draws have no warm-up or autocorrelation for a bug to mishandle.
        let exact_and_unharmed = self.sampling().is_some_and(|sampling| {
            matches!(sampling.sampler, Sampler::Exact)
                && ["none", "warmup-kept", "raw-ess"].contains(&sampling.bug)
        });
        let arrived = self.sampling().is_none_or(|sampling| sampling.arrived(paths, posterior));
        let mut verdict = verdict(&details, &checks, outcome);
        if has_bug("none") && !arrived {
            verdict.evidence.push("Some chain was still far out when its warm-up ended".into());
        }
        let verdict = verdict
            .by_chance_if(exact_and_unharmed || has_bug("none") && trusted && arrived, alpha)
            .by_method_if(has_bug("raw-ess") && trusted && !exact_and_unharmed, "The chain is right. Counting correlated draws as independent makes every MCSE too small");
        Findings { checks, verdict, unchecked: self.unchecked(), details }
    }
}

impl KnownAnswer {
    fn sampling(&self) -> Option<&Sampling> {
        match &self.source {
            Source::Sampler(sampling) => Some(sampling),
            Source::Calculator { .. } => None,
        }
    }

    fn unchecked(&self) -> Vec<String> {
        let mut notes = vec![
            "Other data and priors: a bug can be invisible at tidy values, such as σ = 1 or a flat prior.".into(),
            "Hierarchies, boundaries and models that are not conjugate.".into(),
        ];
        match self.sampling() {
            None => notes.push("Whether your chains mixed: the ESS is taken on trust.".into()),
            Some(Sampling {
                sampler: Sampler::Exact,
                bug: bug @ ("warmup-kept" | "raw-ess"),
                ..
            }) => {
                notes.push(format!("bug={bug} does no harm to exact draws: they have no warm-up or autocorrelation."));
            }
            Some(_) => {}
        }
        notes
    }
}

impl Sampling {
    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let bug = settings.word("bug");
        let sampler = Sampler::named(
            settings.word("sampler"),
            settings.real("step"),
            settings.whole("leapfrogs"),
        );
        Ok(Self {
            target: target::with_bug(settings, bug)?,
            warmup: if matches!(sampler, Sampler::Exact) { 0 } else { settings.whole("warmup") },
            sampler,
            bug,
            seed: settings.whole("seed"),
            chains: settings.whole("chains") as usize,
            draws: settings.whole("draws"),
            start: settings.real("start"),
        })
    }

    /// One chain, brought back to the parameter's own scale.
    fn run(&self, chain: usize, posterior: &Continuous) -> Path {
        let stream = &mut Key::new(self.seed, Purpose::Chain, chain).stream();
        // Chains start on alternate sides, so that R-hat has a disagreement to find.
        let start = if chain.is_multiple_of(2) { self.start } else { -self.start };
        let mut path = self.sampler.run(&self.target, start, self.warmup + self.draws, stream);
        if self.bug != "wrong-scale" {
            // A rejected proposal repeats its position, which need not be transformed again.
            for repeats in path.positions.chunk_by_mut(|a, b| a == b) {
                repeats.fill(posterior.natural(repeats[0]));
            }
        }
        path
    }

    /// Whether every chain's first kept draw is one that the posterior could well have given.
    fn arrived(&self, paths: &[Path], posterior: &Continuous) -> bool {
        let plausible =
            [-FAR_OUT, FAR_OUT].map(|score| posterior.natural(posterior.at_score(score)));
        matches!(self.sampler, Sampler::Exact)
            || paths.iter().all(|path| holds(plausible, path.positions[self.warmup as usize]))
    }

    fn summarise(&self, paths: &[Path], posterior: &Continuous, alpha: f64) -> KnownAnswerDetails {
        let discarded = if self.bug == "warmup-kept" { 0 } else { self.warmup };
        let kept: Vec<&[f64]> =
            paths.iter().map(|path| &path.positions[discarded as usize..]).collect();
        let mut draws = kept.concat();
        if self.bug == "squeezed-tails" {
            squeeze_tails(&mut draws);
        }
        let count = draws.len() as u32;
        let chains = Chains::new(draws, kept[0].len());
        let summaries = SUMMARIES.map(|summary @ (_, _, statistic)| {
            let ess =
                if self.bug == "raw-ess" { Some(count.into()) } else { chains.ess(statistic) };
            Summary::new(summary, posterior, chains.estimate(statistic), ess, alpha)
        });
        let divergent = paths.iter().flat_map(|path| &path.divergent).filter(|&&i| i >= discarded);
        KnownAnswerDetails {
            summaries: summaries.into(),
            band_level: 1.0 - alpha,
            diagnostics: Some(Diagnostics {
                divergences: matches!(self.sampler, Sampler::Hmc(_))
                    .then(|| divergent.count() as u32),
                autocorrelation: chains.autocorrelation(AUTOCORRELATION_LAGS).unwrap_or_default(),
                ..Diagnostics::new(&chains)
            }),
            density: Density::new(posterior, Some(&chains)),
            traces: Some(Traces::new(paths, discarded as usize)),
        }
    }
}

/// Pulls the tails in, then restores the mean and variance, so that only quantiles can tell.
fn squeeze_tails(draws: &mut [f64]) {
    let moments = |draws: &[f64]| (mean(draws), variance(draws).sqrt().max(f64::MIN_POSITIVE));
    let (centre, sd) = moments(draws);
    draws.iter_mut().for_each(|x| *x = libm::tanh((*x - centre) / sd));
    let (squeezed_centre, squeezed_sd) = moments(draws);
    draws.iter_mut().for_each(|x| *x = centre + sd * ((*x - squeezed_centre) / squeezed_sd));
}
