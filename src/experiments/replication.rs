//! The same data fitted under many seeds: how far do the answers scatter?

use super::engine::{Experiment, Findings, Test, Verdict, block_range, judge};
use super::shared::settings as shared;
use crate::inference::sampler::Sampler;
use crate::inference::target::Target;
use crate::models::{NormalMean, NormalMeanDensity};
use crate::random::{Key, Purpose, standard_normal};
use crate::settings::{Declaration, Preset, Problem, Role, Section, Setting, Settings};
use crate::stats::binomial::Tails;
use crate::stats::chi_square::upper_tail;
use crate::stats::coverage::Coverage;
use crate::stats::normal;
use crate::stats::vector::{mean, variance};
use crate::words::{percent, significant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const BLOCK: usize = 50;
const LEVEL: f64 = 0.9;
/// A run should be worth this many independent draws at least: the null of the scatter check.
const ENOUGH: f64 = 25.0;
/// No data, so the exact posterior is a standard normal.
const TARGET: Target = Target::Normal(NormalMeanDensity {
    model: NormalMean { n: 0, ..NormalMean::USUAL },
    ybar: 0.0,
});

pub struct Replication {
    sampler: Sampler,
    jitter: f64,
    width: f64,
    draws: u32,
    runs: usize,
    seed: u32,
    alpha: f64,
}

/// One seed's answer, in exact posterior sds from the exact mean.
#[derive(Clone, Deserialize, Serialize, TS)]
pub struct Replicate {
    pub mean: f64,
    pub sd: f64,
    /// Its 90% interval, and whether that holds a truth drawn from the exact posterior.
    pub interval: [f64; 2],
    pub covers: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplicationDetails {
    pub runs: Vec<Replicate>,
    /// The sd of the runs' means, the mean of their sds, and the one over the other.
    pub scatter: f64,
    pub width: f64,
    pub ratio: Option<f64>,
    pub coverage: Coverage,
}

impl Experiment for Replication {
    type Block = Vec<Replicate>;
    type Total = Vec<Replicate>;
    type Details = ReplicationDetails;

    fn declare() -> Declaration {
        Declaration {
            name: "replication",
            title: "Replication",
            tagline: "The same data, under many seeds.",
            question: "What is the cause?",
            sections: vec![
                Section::new(
                    "Sampler under test",
                    Role::Fault,
                    [
                        Setting { auto: None, ..shared::step() }
                            .starting_at(2.4)
                            .help("The size of a Metropolis proposal, in posterior sds."),
                        Setting::real("jitter", "Jitter", [0.0, 5.0], 0.0)
                            .unit("sd")
                            .slider([0.0, 2.0], 0.01, ["none", "large"])
                            .help("Each seed's draws are all moved by a random amount of this sd."),
                        shared::width(),
                        Setting::whole("draws", "Steps a run", [20, 20_000], 1000)
                            .help("The length of each run's chain."),
                    ],
                ),
                Section::new(
                    "Experiment",
                    Role::Size,
                    [
                        Setting::whole("runs", "Seeds", [10, 2000], 200)
                            .help("How many runs are compared."),
                        shared::seed(),
                    ],
                ),
                Section::new("Checks", Role::Reporting, [shared::alpha()]),
            ],
            presets: vec![
                Preset::healthy("exact", "Correct", "replication?step=2.4"),
                Preset::faulty(
                    "short-steps",
                    "Short steps",
                    "replication?step=0.1&draws=200",
                    &["scatter", "coverage"],
                ),
                Preset::faulty(
                    "hidden-jitter",
                    "Jitter, well covered",
                    "replication?jitter=1&width=1.414",
                    &["scatter"],
                ),
                Preset::faulty(
                    "too-narrow",
                    "Steady but narrow",
                    "replication?width=0.6",
                    &["coverage"],
                ),
            ],
        }
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [step, jitter, width, alpha] =
            ["step", "jitter", "width", "alpha"].map(|name| settings.real(name));
        let [draws, runs, seed] = ["draws", "runs", "seed"].map(|name| settings.whole(name));
        Ok(Self {
            sampler: Sampler::named("metropolis", step, 0),
            jitter,
            width,
            draws,
            runs: runs as usize,
            seed,
            alpha,
        })
    }

    fn blocks(&self) -> usize {
        self.runs.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Replicate> {
        let replicate = |index| {
            let stream = |purpose| Key::new(self.seed, purpose, index).stream();
            let draws =
                self.sampler.run(&TARGET, 0.0, self.draws, &mut stream(Purpose::Chain)).positions;
            let (mean, sd) = (
                mean(&draws) + self.jitter * standard_normal(&mut stream(Purpose::Fault)),
                self.width * variance(&draws).sqrt(),
            );
            let interval = [-1.0, 1.0].map(|side| mean + side * normal::critical(1.0 - LEVEL) * sd);
            Replicate {
                mean,
                sd,
                interval,
                covers: crate::stats::interval::holds(
                    interval,
                    standard_normal(&mut stream(Purpose::Simulation)),
                ),
            }
        };
        block_range(index, BLOCK, self.runs).map(replicate).collect()
    }

    fn report(&self, runs: &Vec<Replicate>) -> Findings<ReplicationDetails> {
        let (means, sds): (Vec<f64>, Vec<f64>) = runs.iter().map(|run| (run.mean, run.sd)).unzip();
        let (scatter, width, count) = (variance(&means).sqrt(), mean(&sds), runs.len() as u32);
        let ratio = (width > 1e-9).then(|| scatter / width);
        // The independent draws that would scatter as much. Scaling every interval moves no answer,
        // so that is taken out.
        let worth = ratio.map_or(0.0, |ratio| (ratio * self.width).powi(-2));
        let covered = runs.iter().filter(|run| run.covers).count() as u32;
        let tests = [
            Test::below(
                "scatter",
                ratio.map_or(0.0, |_| upper_tail(f64::from(count - 1) * ENOUGH / worth, count - 1)),
            ),
            Test::below("coverage", Tails::binomial(count, LEVEL).two_sided_p(covered)),
        ];
        let (checks, outcome) = judge(&tests, self.alpha);
        let coverage = Coverage::counted(LEVEL, covered, count);
        let size = ratio.map_or("with no width at all".into(), |ratio| {
            format!("by {} of their width", significant(ratio, 2))
        });
        let sentence = format!(
            "The answers scatter {size}, and their 90% intervals cover {}.",
            percent(coverage.observed)
        );
        let (scatters, miscovers) = (checks[0].flagged, checks[1].flagged);
        // Runs worth w draws cover about 0.6 / w too little, which enough seeds can truly detect.
        let long_enough = worth >= 5.0 * f64::from(count).sqrt();
        let headline = match (scatters, miscovers && coverage.observed < LEVEL) {
            (true, true) => "The seeds disagree, and coverage shows it.",
            (true, false) => "The seeds disagree, and coverage hides it.",
            (false, _) if long_enough && self.jitter == 0.0 => {
                "The seeds agree, on a wrong answer."
            }
            (false, _) => "The seeds' coverage is flagged, and their scatter is not.",
        };
        let evidence = [format!(
            "Runs worth {ENOUGH} independent draws would scatter by {} of their width",
            significant(ENOUGH.sqrt().recip() / self.width, 2)
        )];
        let is_exact = self.jitter == 0.0 && self.width == 1.0 && long_enough && !scatters;
        Findings {
            verdict: Verdict::new(
                &checks,
                outcome,
                || (headline.into(), sentence.clone()),
                sentence.clone(),
                evidence,
            )
            .by_chance_if(is_exact, self.alpha),
            checks,
            unchecked: vec![
                "Scatter needs no truth, and sees no error that every seed shares.".into(),
            ],
            details: ReplicationDetails { runs: runs.clone(), scatter, width, ratio, coverage },
        }
    }
}
