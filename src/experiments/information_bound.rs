//! Scatter and posterior width, each against the Cramér–Rao bound.

use super::engine::{Experiment, Findings, Test, Verdict, judge};
use super::shared::settings as shared;
use crate::models::{Conjugate, NormalMean};
use crate::random::{Key, Purpose, standard_normal};
use crate::settings::{Declaration, Preset, Problem, Role, Section, Setting, Settings};
use crate::stats::chi_square::upper_tail;
use crate::stats::mean_test;
use crate::stats::root::crossing;
use crate::stats::vector::{dot, evenly_spaced, mean, variance};
use crate::words::{signed, significant};
use serde::Serialize;
use ts_rs::TS;

/// The sd of the one observation of θ².
const SQUARE_NOISE: f64 = 0.4;

pub struct InformationBound {
    model: Model,
    bound_error: f64,
    runs: usize,
    seed: u32,
    alpha: f64,
}

#[derive(Clone, Copy)]
enum Model {
    /// The mean of four normals, at θ = 1, under a prior of this precision.
    Mean { prior_precision: f64 },
    /// θ = 2 seen through its square. With this chance a fit keeps one of its two modes.
    Square { collapse: f64 },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct InformationBoundDetails {
    pub truth: f64,
    pub estimates: Vec<f64>,
    /// The bound as an sd, as it was computed; the scatter and the mean posterior sd as multiples of it.
    pub bound: f64,
    pub scatter: f64,
    pub width: f64,
    pub bias: f64,
    /// The ratio of variance to bound below which an unbiased estimator is impossible.
    pub gate: f64,
    /// Bound over variance. Withheld for a biased estimator, and past the gate.
    pub efficiency: Option<f64>,
}

impl Experiment for InformationBound {
    /// Each run's posterior mean and sd.
    type Block = Vec<(f64, f64)>;
    type Total = Self::Block;
    type Details = InformationBoundDetails;

    fn declare() -> Declaration {
        Declaration {
            name: "information-bound",
            title: "Information bound",
            tagline: "How good could any estimate be?",
            question: "What is the cause?",
            sections: vec![
                Section::new("Estimator under test", Role::Fault, [
                    Setting::choice("model", "Model", &[("mean", "Mean of four"), ("square", "Seen through θ²")]).help("The mean of four normals at θ = 1, or one observation of θ² at θ = 2."),
                    Setting::real("bound-error", "Bound on the variance", [0.1, 10.0], 1.0)
                        .unit("×")
                        .log_slider([0.25, 4.0], ["too small", "too large"])
                        .help("Multiplies the bound on the variance, as a slip in the Fisher information would."),
                    Setting::real("prior-precision", "Pull of the prior", [0.0, 20.0], 0.0)
                        .of_model("mean")
                        .slider([0.0, 4.0], 0.02, ["none", "strong"])
                        .help("One over the variance of a prior centred on 0. The estimate is the posterior mean."),
                    Setting::real("collapse", "Fits that keep one mode", [0.0, 1.0], 1.0)
                        .of_model("square")
                        .slider([0.0, 1.0], 0.01, ["none", "all"])
                        .help("The posterior has modes at ±θ. This share of fits keeps one, at random."),
                ]),
                Section::new("Experiment", Role::Size, [Setting::whole("runs", "Fits", [10, 5000], 200).help("How many data sets are fitted, all from the same truth."), shared::seed()]),
                Section::new("Checks", Role::Reporting, [shared::alpha()]),
            ],
            presets: vec![
                Preset::healthy("efficient", "Efficient", "information-bound?bound-error=1"),
                Preset::faulty("impossible", "Impossible", "information-bound?bound-error=2.7", &["gate"]),
                Preset::faulty("biased", "Honestly biased", "information-bound?prior-precision=1", &["bias"]),
                Preset::faulty("collapse", "Mode collapse", "information-bound?model=square", &["scatter"]),
            ],
        }
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let model = match settings.word("model") {
            "mean" => Model::Mean { prior_precision: settings.real("prior-precision") },
            _ => Model::Square { collapse: settings.real("collapse") },
        };
        Ok(Self {
            model,
            bound_error: settings.real("bound-error"),
            runs: settings.whole("runs") as usize,
            seed: settings.whole("seed"),
            alpha: settings.real("alpha"),
        })
    }

    fn blocks(&self) -> usize {
        1
    }

    fn run_block(&self, _: usize) -> Self::Block {
        let fit = |index| {
            let noise =
                standard_normal(&mut Key::new(self.seed, Purpose::Simulation, index).stream());
            self.model.fit(noise, Key::new(self.seed, Purpose::Fault, index).uniform())
        };
        (0..self.runs).map(fit).collect()
    }

    fn report(&self, fits: &Self::Total) -> Findings<InformationBoundDetails> {
        let (estimates, sds): (Vec<f64>, Vec<f64>) = fits.iter().copied().unzip();
        let ((truth, exact_bound), df) = (self.model.truth_and_bound(), fits.len() as u32 - 1);
        let bound = exact_bound * self.bound_error.sqrt();
        let ratio = variance(&estimates) / (bound * bound);
        let (bias_p, above) =
            (mean_test::p_value(&estimates, truth), upper_tail(f64::from(df) * ratio, df));
        // The bound is for unbiased estimators, so bias comes first.
        let biased = (bias_p < self.alpha).then(|| {
            "The estimates look biased, and the bound does not hold for those.".to_string()
        });
        let gate = Test { declined: biased.clone(), ..Test::below("gate", 1.0 - above) };
        let (checks, outcome) =
            judge(&[Test::below("bias", bias_p), gate, Test::below("scatter", above)], self.alpha);

        let (scatter, width, bias) = (ratio.sqrt(), mean(&sds) / bound, mean(&estimates) - truth);
        let efficiency = (biased.is_none() && !checks[1].flagged).then(|| 1.0 / ratio);
        let sentence = format!(
            "The scatter is {} × the bound, and the posterior's width is {} × the bound.",
            significant(scatter, 2),
            significant(width, 2)
        );
        let headline = match [0, 1, 2].map(|check| checks[check].flagged) {
            [_, true, _] => "Better than possible: check the bound.",
            [.., true] if width < 0.5 * scatter => {
                "Far more scatter than width: looks like mode collapse."
            }
            [.., true] => "More scatter than the bound.",
            _ => "Biased, so the bound does not apply.",
        };
        let evidence = [
            efficiency.map_or("No efficiency is given".into(), |value| {
                format!(
                    "Efficiency {}, give or take {}",
                    significant(value, 2),
                    significant(value * (2.0 / f64::from(df)).sqrt(), 1)
                )
            }),
            format!("Bias {}", signed(bias, 2)),
        ];
        let is_exact =
            matches!(self.model, Model::Mean { prior_precision: 0.0 }) && self.bound_error == 1.0;
        let gate =
            crossing(0.0, 2.0, |ratio| 1.0 - self.alpha - upper_tail(f64::from(df) * ratio, df));
        Findings {
            verdict: Verdict::new(&checks, outcome, || (headline.into(), sentence.clone()), sentence.clone(), evidence).by_chance_if(is_exact, self.alpha),
            checks,
            unchecked: vec!["Other truths, and any bias too small to detect. An efficient estimator's sample variance is under the bound about half the time.".into()],
            details: InformationBoundDetails { truth, estimates, bound, scatter, width, bias, gate, efficiency },
        }
    }
}

impl Model {
    fn truth_and_bound(self) -> (f64, f64) {
        match self {
            Self::Mean { .. } => (1.0, 0.5),
            Self::Square { .. } => (2.0, SQUARE_NOISE / (2.0 * 2.0)),
        }
    }

    /// `noise` is a standard normal, and `luck` a uniform.
    fn fit(self, noise: f64, luck: f64) -> (f64, f64) {
        let (truth, bound) = self.truth_and_bound();
        match self {
            Self::Mean { prior_precision } => {
                let posterior =
                    NormalMean { prior_sd: prior_precision.sqrt().recip(), ..NormalMean::USUAL }
                        .posterior(truth + bound * noise);
                (posterior.mean(), posterior.sd())
            }
            Self::Square { collapse } => {
                let observed = truth * truth + SQUARE_NOISE * noise;
                let grid: Vec<f64> = evenly_spaced(0.0, 4.0, 81).collect();
                let weights: Vec<f64> = grid
                    .iter()
                    .map(|theta| {
                        libm::exp(-0.5 * ((observed - theta * theta) / SQUARE_NOISE).powi(2))
                    })
                    .collect();
                let moment = |power| {
                    dot(&weights, &grid.iter().map(|theta| theta.powi(power)).collect::<Vec<_>>())
                        / weights.iter().sum::<f64>()
                };
                let one_mode =
                    (moment(1).copysign(luck - 0.5), (moment(2) - moment(1).powi(2)).sqrt());
                if (2.0 * luck - 1.0).abs() < collapse { one_mode } else { (0.0, moment(2).sqrt()) }
            }
        }
    }
}
