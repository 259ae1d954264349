//! Planning, running and reporting `pipeline`.

use super::fit::{Analysis, RANKED, Row};
use crate::experiments::engine::{
    Experiment, Findings, RankColumn, Test, Verdict, block_range, judge,
};
use crate::experiments::shared::{Counting, Quantity, RankCheck, Sizes};
use crate::models::NormalMean;
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::binomial::Tails;
use crate::stats::chi_square::upper_tail;
use crate::stats::coverage::Coverage;
use crate::stats::mean_test;
use crate::stats::rank_counts::RankCounts;
use crate::stats::vector::mean;
use crate::words::{fixed, grouped, listed, percent};
use serde::Serialize;
use ts_rs::TS;

const BLOCK: usize = 64;
const LEVEL: f64 = 0.9;
/// The nulls of two checks: a chain worth this many independent draws, and an interval method
/// that covers this much at least. From 600 draws the shortest 90% interval covers 88.8%.
const ENOUGH: f64 = 100.0;
const LEAST_MASS: f64 = 0.88;

pub struct Pipeline {
    analysis: Analysis,
    sims: usize,
    seed: u32,
    alpha: f64,
}

/// A check that is one number.
#[derive(Clone, Serialize, TS)]
pub struct Finding {
    pub name: &'static str,
    pub label: &'static str,
    /// The part of the pipeline that it tests alone, if one.
    pub blames: Option<&'static str>,
    pub sentence: String,
    pub p: f64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PipelineDetails {
    /// `theta` and `log-likelihood`.
    pub quantities: Vec<Quantity>,
    pub findings: Vec<Finding>,
    /// Of the fits that could be checked, and of all, which only the lab knows.
    pub reported: Coverage,
    pub in_truth: Coverage,
}

impl Experiment for Pipeline {
    type Block = Vec<Row>;
    type Total = Vec<Row>;
    type Details = PipelineDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [stickiness, prior_sd, sigma, unlogged, alpha] =
            ["stickiness", "fit-prior-sd", "fit-sigma", "unlogged", "alpha"]
                .map(|name| settings.real(name));
        let fitted = NormalMean {
            prior_mean: 0.0,
            prior_sd,
            sigma,
            n: NormalMean::USUAL.n - settings.whole("dropped"),
        };
        Ok(Self {
            analysis: Analysis { stickiness, fitted, draws: settings.whole("draws"), unlogged },
            sims: settings.whole("sims") as usize,
            seed: settings.whole("seed"),
            alpha,
        })
    }

    fn blocks(&self) -> usize {
        self.sims.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Row> {
        block_range(index, BLOCK, self.sims)
            .map(|index| self.analysis.row(self.seed, index))
            .collect()
    }

    fn quantities(details: &PipelineDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Self::Block) -> Vec<RankColumn> {
        let column =
            |i: usize| block.iter().filter(|row| row.logged).map(|row| row.ranks[i]).collect();
        vec![("theta", RANKED, column(0)), ("log-likelihood", RANKED, column(1))]
    }

    fn report(&self, all: &Vec<Row>) -> Findings<PipelineDetails> {
        let rows: Vec<&Row> = all.iter().filter(|row| row.logged).collect();
        let sizes = Sizes { sims: rows.len(), draws: RANKED, bins: RANKED + 1, alpha: self.alpha };
        let rank_checks = [
            (0, "theta", "θ", Counting::Below(None)),
            (1, "log-likelihood", "log-likelihood", Counting::Score),
        ]
        .map(|(i, name, label, counting)| {
            let mut ranks = RankCounts::new(RANKED);
            rows.iter().for_each(|row| ranks.add(row.ranks[i]));
            RankCheck::new(name, label, &ranks, counting, sizes)
        });
        let findings = self.findings(&rows);
        let tests = findings
            .iter()
            .map(|finding| Test::below(finding.name, finding.p))
            .chain(rank_checks.iter().map(RankCheck::test));
        let (checks, outcome) = judge(&tests.collect::<Vec<_>>(), self.alpha);

        let blamed: Vec<String> = findings
            .iter()
            .filter(|finding| finding.p < self.alpha)
            .filter_map(|finding| Some(format!("the {}", finding.blames?)))
            .collect();
        let headline = if blamed.is_empty() {
            "Flagged, but no single part is to blame.".into()
        } else {
            format!("Look at {}.", listed(&blamed, "and"))
        };
        let left_out = all.len() - rows.len();
        let gap = (left_out > 0).then(|| {
            format!(
                "{} of {} fits had no diagnostics, and are in none of these checks",
                grouped(left_out as f64),
                grouped(all.len() as f64)
            )
        });
        let sentence = findings[0].sentence.clone()
            + if left_out > 0 { " Some fits were not checked." } else { "" };
        let is_exact = self.analysis.stickiness == 1.0
            && self.analysis.fitted == NormalMean::USUAL
            && self.analysis.draws >= 600;
        let verdict = Verdict::new(
            &checks,
            outcome,
            || (headline, sentence.clone()),
            sentence.clone(),
            gap.clone(),
        )
        .by_chance_if(is_exact && left_out == 0, self.alpha);
        let covered = |rows: &mut dyn Iterator<Item = &Row>, count: usize| {
            Coverage::counted(LEVEL, rows.filter(|row| row.covered).count() as u32, count as u32)
        };
        let details = PipelineDetails {
            quantities: rank_checks.map(|check| check.quantity).into(),
            reported: covered(&mut rows.iter().copied(), rows.len()),
            in_truth: covered(&mut all.iter(), all.len()),
            findings,
        };
        let unchecked = gap
            .map(|gap| format!("{gap}."))
            .into_iter()
            .chain(["Real data: every data set here is simulated.".into()])
            .collect();
        Findings { checks, verdict, unchecked, details }
    }
}

impl Pipeline {
    fn findings(&self, rows: &[&Row]) -> Vec<Finding> {
        let count = rows.len() as u32;
        let column = |value: fn(&Row) -> f64| rows.iter().map(|row| value(row)).collect::<Vec<_>>();
        // A sum of squares that is χ² on `each` degrees of freedom a row: its root mean, and upper tail.
        let squares = |value, each: u32, scale: f64| {
            let average = mean(&column(value));
            (
                fixed((average / f64::from(each)).sqrt(), 2),
                upper_tail(scale * average * f64::from(count), count * each),
            )
        };
        let two_sided = |upper: f64| 2.0 * upper.min(1.0 - upper);
        let covered = rows.iter().filter(|row| row.covered).count() as u32;
        let nearest_allowed = (f64::from(covered) / f64::from(count)).clamp(LEAST_MASS, LEVEL);
        let coverage_p = Tails::binomial(count, nearest_allowed).two_sided_p(covered);
        let (scatter, seeds_p) = squares(|row| row.disagreement, 1, ENOUGH);
        let (prior_sd, prior_p) = squares(|row| row.prior_square, 1, 1.0);
        let (residual, residual_p) =
            squares(|row| row.residual_squares, self.analysis.fitted.n - 1, 1.0);
        let masses = column(|row| row.interval_mass);
        let short = if mean(&masses) < LEAST_MASS {
            0.5 * mean_test::p_value(&masses, LEAST_MASS)
        } else {
            1.0
        };
        let finding =
            |name, label, blames, sentence, p| Finding { name, label, blames, sentence, p };
        vec![
            finding(
                "coverage",
                "Coverage",
                None,
                format!(
                    "The 90% intervals hold the truth {} of the time.",
                    percent(f64::from(covered) / f64::from(count))
                ),
                coverage_p,
            ),
            finding(
                "seeds",
                "Two seeds",
                Some("sampler"),
                format!("Their means scatter by {scatter} of the posterior's width."),
                seeds_p,
            ),
            finding(
                "prior",
                "Likelihood off",
                Some("prior"),
                format!("The draws have sd {prior_sd}, and the truths 1."),
                two_sided(prior_p),
            ),
            finding(
                "residuals",
                "Residuals",
                Some("model"),
                format!("They are {residual} times as large as the model expects."),
                two_sided(residual_p),
            ),
            finding(
                "interval",
                "Interval method",
                Some("summary"),
                format!("On exact draws, its 90% intervals cover {}.", percent(mean(&masses))),
                short,
            ),
        ]
    }
}
