//! Planning, running and reporting `nested`.

use crate::experiments::engine::{
    Check, Experiment, Findings, Outcome, RankColumn, Test, Verdict, block_range, judge,
};
use crate::experiments::shared::{Counting, Curve, Quantity, RankCheck, Sizes};
use crate::inference::nested::{NestedRun, NestedSampler};
use crate::models::disc::Disc;
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::rank_counts::RankCounts;
use crate::stats::vector::mean;
use crate::stats::weights::kish_ess;
use crate::stats::{kolmogorov, mean_test};
use crate::words::{fixed, grouped, percent};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Even the first partial report then has enough runs for a t test.
const BLOCK: usize = 20;

pub struct Nested {
    intended: Disc,
    fitted: Disc,
    sampler: NestedSampler,
    jitters: bool,
    resamples: bool,
    shown: u32,
    runs: usize,
    seed: u32,
    alpha: f64,
}

#[derive(Deserialize, Serialize)]
pub struct Summary {
    insertions: Vec<u16>,
    evidence: f64,
    /// The posterior's weight on the right half of the disc, and the KS p-value of the insertions.
    right: f64,
    p: f64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NestedDetails {
    /// The insertion order of `one-run`, and `pooled` over all.
    pub quantities: Vec<Quantity>,
    /// For each run.
    pub log_evidence: Vec<f64>,
    pub p_values: Vec<f64>,
    pub exact_log_evidence: f64,
    pub right_share: f64,
    /// The first run, at the step shown.
    pub live: Curve,
    pub dead: Curve,
    /// The posterior weight of each of its draws, and their Kish ESS unless they are all equal.
    pub weights: Vec<f64>,
    pub kish_ess: Option<f64>,
}

impl Experiment for Nested {
    type Block = Vec<Summary>;
    type Total = Vec<Summary>;
    type Details = NestedDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let or = |name, otherwise| settings.entry(name).map_or(otherwise, |_| settings.real(name));
        let intended = Disc {
            radius: 1.0,
            sd: 0.1,
            twins: settings.word("model") == "twins",
            plateau: or("plateau", 0.0),
        };
        let [live, steps] = ["live", "steps"].map(|name| settings.whole(name));
        let (region, breaks_ties) = (settings.real("region"), settings.word("ties") == "random");
        // Beyond this the live points are closer to a mode than floating-point numbers can tell.
        if steps > 20 * live {
            return Err(Problem::limit(
                "steps",
                format!(
                    "`steps` must be from 300 to {}, which is 20 × `live`.",
                    grouped(20 * live)
                ),
            ));
        }
        Ok(Self {
            intended,
            fitted: Disc { radius: or("radius", 1.0), sd: or("fit-sd", 0.1), ..intended },
            sampler: NestedSampler { live, steps, region, lost: or("lost", 0.0), breaks_ties },
            jitters: settings.word("jitter") == "yes",
            resamples: settings.word("weights") == "resampled",
            shown: settings.whole("shown").min(steps),
            runs: settings.whole("runs") as usize,
            seed: settings.whole("seed"),
            alpha: settings.real("alpha"),
        })
    }

    fn blocks(&self) -> usize {
        self.runs.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Summary> {
        let summarise = |index| {
            let NestedRun { points, weights, insertions } = self.run(index);
            let evidence: f64 = weights.iter().sum();
            let right = points
                .iter()
                .zip(&weights)
                .filter(|(point, _)| point.at[0] > 0.0)
                .map(|(_, weight)| weight)
                .sum::<f64>();
            let stream = &mut Key::new(self.seed, Purpose::Check, index).stream();
            let spread = insertions.iter().map(|&rank| {
                (f64::from(rank) + if self.jitters { stream.random() } else { 0.0 })
                    / f64::from(self.sampler.live)
            });
            Summary {
                p: kolmogorov::p_of_uniforms(spread.collect()),
                evidence,
                right: right / evidence,
                insertions,
            }
        };
        block_range(index, BLOCK, self.runs).map(summarise).collect()
    }

    fn quantities(details: &NestedDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Self::Block) -> Vec<RankColumn> {
        let insertions = block.iter().flat_map(|run| &run.insertions).copied();
        vec![("pooled", self.sampler.live - 1, insertions.collect())]
    }

    fn report(&self, runs: &Vec<Summary>) -> Findings<NestedDetails> {
        let sizes = Sizes { sims: 0, draws: self.sampler.live - 1, bins: 10, alpha: self.alpha };
        let rank_checks = [("one-run", &runs[..1]), ("pooled", &runs[..])].map(|(name, runs)| {
            let mut ranks = RankCounts::new(sizes.draws);
            runs.iter().flat_map(|run| &run.insertions).for_each(|&rank| ranks.add(rank));
            RankCheck::new(name, "insertion order", &ranks, Counting::Score, sizes)
        });
        let column = |value: fn(&Summary) -> f64| runs.iter().map(value).collect::<Vec<_>>();
        let (evidences, rights, p_values) =
            (column(|run| run.evidence), column(|run| run.right), column(|run| run.p));
        let others = [
            ("run-p-values", kolmogorov::p_of_uniforms(p_values.clone())),
            ("evidence", mean_test::p_of_positive(&evidences, self.intended.evidence())),
            ("balance", mean_test::p_value(&rights, 0.5)),
        ];
        let tests = rank_checks
            .iter()
            .map(RankCheck::test)
            .chain(others.map(|(name, p)| Test::below(name, p)));
        let (checks, outcome) = judge(&tests.collect::<Vec<_>>(), self.alpha);

        let first = self.run(0);
        let (dead, later) = first.points.split_at(self.shown as usize);
        let count = first.weights.len() as f64;
        let weights: Vec<f64> = first
            .weights
            .iter()
            .map(|weight| if self.resamples { 1.0 / count } else { weight / evidences[0] })
            .collect();
        let details = NestedDetails {
            quantities: rank_checks.map(|check| check.quantity).into(),
            log_evidence: evidences.iter().map(|&evidence| libm::log(evidence)).collect(),
            p_values,
            exact_log_evidence: libm::log(self.intended.evidence()),
            right_share: mean(&rights),
            live: later
                .iter()
                .filter(|point| point.born <= self.shown)
                .map(|point| point.at.into())
                .collect(),
            dead: dead.iter().map(|point| point.at.into()).collect(),
            kish_ess: kish_ess(&weights),
            weights,
        };
        let unchecked = vec!["Insertion order checks the sampler alone. It is blind to the prior, the model and a lost twin mode; log Z and the balance need a known answer.".into()];
        Findings { verdict: self.verdict(&details, &checks, outcome), checks, unchecked, details }
    }
}

impl Nested {
    fn run(&self, index: usize) -> NestedRun {
        self.sampler.run(&self.fitted, &mut Key::new(self.seed, Purpose::Chain, index).stream())
    }

    fn verdict(&self, details: &NestedDetails, checks: &[Check], outcome: Outcome) -> Verdict {
        let [found, exact] =
            [mean(&details.log_evidence), details.exact_log_evidence].map(|value| fixed(value, 2));
        let log_z = format!("log Z averages {found}, and the exact value is {exact}.");
        let balance = format!(
            "The right half holds {} of the posterior, where half is exact.",
            percent(details.right_share)
        );
        let if_flagged = || match [0, 1, 2, 3].map(|check| checks[check].flagged) {
            [false, false, true, _] if !self.jitters => {
                ("The KS p-values of raw indices are not uniform.".into(), log_z.clone())
            }
            [true, ..] | [_, true, ..] | [_, _, true, _] => {
                ("Insertion order is not uniform: the sampler is at fault.".into(), log_z.clone())
            }
            [.., true] => {
                ("Insertion order shows nothing, but log Z is off.".into(), log_z.clone())
            }
            _ => ("Insertion order shows nothing, but the modes are unbalanced.".into(), balance),
        };
        let draws = grouped(details.weights.len() as f64);
        let worth = details.kish_ess.map_or("No Kish ESS: with equal weights it would be the number of draws, whatever they are worth".into(), |ess| {
            format!("The first run's {draws} weighted draws have a Kish ESS of {}", grouped(ess))
        });
        let NestedSampler { region, lost, breaks_ties, .. } = self.sampler;
        let is_exact = self.fitted == self.intended
            && (region, lost) == (1.0, 0.0)
            && (breaks_ties || self.intended.plateau == 0.0);
        Verdict::new(checks, outcome, if_flagged, log_z.clone(), [worth])
            .by_chance_if(is_exact, self.alpha)
            .by_method_if(is_exact && !self.jitters && checks[2].flagged, "The sampler is right. KS takes the steps between raw indices for a fault, and pooling adds that up")
    }
}
