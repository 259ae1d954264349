//! With the likelihood switched off, a sampler must hand back the prior.

use super::engine::{Experiment, Findings, RankColumn, Verdict, block_range, judge};
use super::shared::{Counting, Curve, Quantity, RankCheck, Sizes, settings as shared};
use crate::inference::sampler::Sampler;
use crate::inference::target::Target;
use crate::models::{BetaBinomial, BetaBinomialDensity};
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Preset, Problem, Role, Section, Setting, Settings};
use crate::stats::beta::logistic;
use crate::stats::rank_counts::RankCounts;
use crate::stats::vector::evenly_spaced;
use crate::words::percent;
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use ts_rs::TS;

const BLOCK: usize = 250;
/// Metropolis steps between kept draws, which leaves them independent for every practical purpose.
const THIN: usize = 25;
/// The draws that a simulated truth is ranked among.
const RANKED: usize = 9;
const PATCH: f64 = 11.0;
const ANGLE_BARS: usize = 18;
/// A flat density on one side of the unit cube.
const CUBE: Target = Target::BetaBinomial(BetaBinomialDensity {
    model: BetaBinomial { a: 1.0, b: 1.0, n: 0 },
    successes: 0,
    jacobian: true,
});

pub struct PriorRecovery {
    wrong: f64,
    origin: f64,
    sims: usize,
    seed: u32,
    alpha: f64,
}

#[derive(Deserialize, Serialize)]
pub struct Draw {
    angle: f64,
    /// Within the patch, from 0 to 1.
    position: f64,
    shared_rank: u16,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PriorRecoveryDetails {
    /// `angle` and `position`, as percentiles of their priors; `shared`, ranks of simulated truths.
    pub quantities: Vec<Quantity>,
    /// The draws' density in equal bars from 0° to 180°, and the prior's.
    pub angle_bars: Vec<f64>,
    pub angle_prior: Curve,
    /// The first draws as directions, seen from the side.
    pub sphere: Curve,
}

impl Experiment for PriorRecovery {
    type Block = Vec<Draw>;
    type Total = Vec<Draw>;
    type Details = PriorRecoveryDetails;

    fn declare() -> Declaration {
        Declaration {
            name: "prior-recovery",
            title: "Prior recovery",
            tagline: "Switch the likelihood off.",
            question: "What is the cause?",
            sections: vec![
                Section::new("Transform under test", Role::Fault, [
                    Setting::real("wrong", "Wrong transform", [0.0, 1.0], 0.0)
                        .slider([0.0, 1.0], 0.01, ["correct", "uniform angle"])
                        .help("Blends the right map from the unit cube to a polar angle, acos(1 − 2u), with the obvious wrong one, πu."),
                    Setting::real("origin", "Patch's origin left in", [0.0, 100.0], 0.0)
                        .unit("px")
                        .slider([0.0, 11.0], 0.1, ["local", "global"])
                        .help("The position's prior is uniform within an 11-pixel patch. This much of the patch's own place is not taken off before the test."),
                ]),
                Section::new("Experiment", Role::Size, [Setting::whole("sims", "Draws", [20, 20_000], 500).help("How many draws are compared with the prior."), shared::seed()]),
                Section::new("Checks", Role::Reporting, [shared::alpha()]),
            ],
            presets: vec![
                Preset::healthy("exact", "Correct", "prior-recovery?wrong=0"),
                Preset::faulty("wrong-transform", "Wrong transform", "prior-recovery?wrong=1", &["angle"]),
                Preset::faulty("global", "Global coordinates", "prior-recovery?origin=3", &["position"]),
            ],
        }
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [wrong, origin, alpha] = ["wrong", "origin", "alpha"].map(|name| settings.real(name));
        Ok(Self {
            wrong,
            origin,
            sims: settings.whole("sims") as usize,
            seed: settings.whole("seed"),
            alpha,
        })
    }

    fn blocks(&self) -> usize {
        self.sims.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Draw> {
        let draw = |index| {
            let stream = &mut Key::new(self.seed, Purpose::Chain, index).stream();
            let chain = Sampler::named("metropolis", 3.0, 0)
                .run(&CUBE, 0.0, ((RANKED + 1) * THIN) as u32, stream)
                .positions;
            let cube: Vec<f64> =
                chain.chunks(THIN).map(|stretch| logistic(stretch[THIN - 1])).collect();
            let truth = self.angle(Key::new(self.seed, Purpose::Simulation, index).uniform());
            let shared_rank = cube[1..].iter().filter(|&&u| self.angle(u) < truth).count() as u16;
            Draw { angle: self.angle(cube[RANKED]), position: cube[0], shared_rank }
        };
        block_range(index, BLOCK, self.sims).map(draw).collect()
    }

    fn quantities(details: &PriorRecoveryDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Self::Block) -> Vec<RankColumn> {
        let percentiles = |percent: &dyn Fn(&Draw) -> f64| {
            block.iter().map(|draw| (percent(draw) as u16).min(99)).collect()
        };
        vec![
            ("angle", 99, percentiles(&|draw| 50.0 * (1.0 - libm::cos(draw.angle)))),
            ("position", 99, percentiles(&|draw| 100.0 * (draw.position + self.origin / PATCH))),
            ("shared", RANKED as u32, block.iter().map(|draw| draw.shared_rank).collect()),
        ]
    }

    fn report(&self, draws: &Vec<Draw>) -> Findings<PriorRecoveryDetails> {
        let mut columns = self.ranks(draws).into_iter();
        let rank_checks = ["polar angle", "position", "simulated truth"].map(|label| {
            let (name, max_rank, column) = columns.next().expect("a column for each label");
            let mut ranks = RankCounts::new(max_rank);
            column.into_iter().for_each(|rank| ranks.add(rank));
            let sizes = Sizes { sims: draws.len(), draws: max_rank, bins: 20, alpha: self.alpha };
            RankCheck::new(name, label, &ranks, Counting::Score, sizes)
        });
        let (checks, outcome) = judge(&rank_checks.each_ref().map(RankCheck::test), self.alpha);

        let share = |test: fn(f64) -> bool| {
            draws.iter().filter(|draw| test(draw.angle)).count() as f64 / draws.len() as f64
        };
        let [polar, fair] =
            [share(|angle| (angle - 0.5 * PI).abs() > PI / 3.0), 1.0 - 0.75_f64.sqrt()]
                .map(percent);
        let sentence =
            format!("{polar} of the draws are within 30° of a pole, where the prior has {fair}.");
        let if_flagged = || match [0, 1].map(|check| checks[check].flagged) {
            [true, _] => ("The sampler does not return the prior.".into(), sentence.clone()),
            [_, true] => (
                "The positions are not where their prior is.".into(),
                "The angles show nothing.".into(),
            ),
            _ => (
                "The simulated truths' ranks are not uniform.".into(),
                "The angles show nothing.".into(),
            ),
        };
        let evidence =
            ["Calibration whose simulator shares the transform cannot see a fault in it"
                .to_string()];
        let verdict = Verdict::new(&checks, outcome, if_flagged, sentence.clone(), evidence)
            .by_chance_if(self.wrong == 0.0, self.alpha)
            .by_method_if(self.wrong == 0.0 && self.origin > 0.0, "The sampler is right. Its positions were tested in the image's coordinates, against a prior in the patch's");

        let mut angle_bars = vec![0.0; ANGLE_BARS];
        let each = ANGLE_BARS as f64 / 180.0 / draws.len() as f64;
        draws.iter().for_each(|draw| {
            angle_bars[((draw.angle / PI * ANGLE_BARS as f64) as usize).min(ANGLE_BARS - 1)] += each
        });
        let side_view = |draw: &Draw| {
            (libm::sin(draw.angle) * libm::cos(PI * draw.position), libm::cos(draw.angle))
        };
        let details = PriorRecoveryDetails {
            quantities: rank_checks.map(|check| check.quantity).into(),
            angle_bars,
            angle_prior: evenly_spaced(0.0, 180.0, 61)
                .map(|degrees| (degrees, libm::sin(degrees.to_radians()) * PI / 360.0))
                .collect(),
            sphere: draws.iter().take(1000).map(side_view).collect(),
        };
        Findings {
            checks,
            verdict,
            unchecked: vec!["The likelihood, which was switched off.".into()],
            details,
        }
    }
}

impl PriorRecovery {
    fn angle(&self, u: f64) -> f64 {
        (1.0 - self.wrong) * libm::acos(1.0 - 2.0 * u) + self.wrong * PI * u
    }
}
