//! Planning, running and reporting `neural`.

use super::example::SourceExample;
use super::trial::{Trial, Trials};
use crate::experiments::engine::{
    Experiment, Findings, RankColumn, Test, Verdict, block_range, judge,
};
use crate::experiments::shared::{
    Counting, Curve, Quantity, RankCheck, Sizes, Strata, StrataTally,
};
use crate::memo::Memo;
use crate::models::oscillation::{NOISE, Source};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::interval::mcnemar_p;
use crate::stats::mean_test;
use crate::stats::rank_counts::RankCounts;
use crate::stats::vector::mean;
use crate::words::{fixed, percent};
use serde::Serialize;
use std::ops::Range;
use ts_rs::TS;

const BLOCK: usize = 32;
const QUANTITIES: [(&str, &str, Counting); 3] = [
    ("frequency", "frequency", Counting::Below(None)),
    ("decay", "decay time", Counting::Below(None)),
    ("density", "joint density", Counting::Inside),
];

thread_local! {
    /// Dragging the source shown changes no trial.
    static TRIALS: Memo<([u64; 8], Range<usize>), Vec<Trial>> = Memo::of_blocks(1 << 15, Vec::len);
}

pub struct Neural {
    trials: Trials,
    shown: (Source, f64),
    sizes: Sizes,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    /// Of the joint 90% region: over all sources, after each, and in strata of the noise.
    pub coverage: f64,
    pub running: Curve,
    pub strata: Strata,
    /// The mean log density at the truth.
    pub log_density: f64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NeuralDetails {
    /// The network's ranks of `frequency`, `decay` and `density`, and the same for the grid.
    pub quantities: Vec<Quantity>,
    pub grid_quantities: Vec<Quantity>,
    pub network: Audit,
    pub grid: Audit,
    /// For the first sources: the density's correlation, and its draws'.
    pub correlations: Curve,
    pub example: SourceExample,
}

impl Experiment for Neural {
    type Block = Vec<Trial>;
    type Total = Vec<Trial>;
    type Details = NeuralDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let (sizes, shown) = (
            Sizes::read(settings)?,
            (["frequency", "decay"].map(|name| settings.real(name)), settings.real("noise")),
        );
        let trials = Trials {
            fixed: (settings.word("sources") == "fixed").then_some(shown),
            noise_factor: settings.real("noise-factor"),
            correlation_kept: settings.real("correlation-kept"),
            fineness: settings.whole("fineness") as usize,
            draws: sizes.draws,
            seed: settings.whole("seed"),
        };
        Ok(Self { trials, shown, sizes })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Trial> {
        let sims = block_range(index, BLOCK, self.sizes.sims);
        TRIALS
            .with(|memo| {
                memo.get((self.trials.identity(), sims.clone()), || {
                    sims.map(|index| self.trials.trial(index)).collect()
                })
            })
            .to_vec()
    }

    fn quantities(details: &NeuralDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Vec<Trial>) -> Vec<RankColumn> {
        QUANTITIES
            .iter()
            .enumerate()
            .map(|(i, quantity)| {
                (
                    quantity.0,
                    self.sizes.draws,
                    block.iter().map(|trial| trial.ranks[0][i]).collect(),
                )
            })
            .collect()
    }

    fn report(&self, trials: &Vec<Trial>) -> Findings<NeuralDetails> {
        let [rank_checks, grid_checks] = [0, 1].map(|arm| {
            [0, 1, 2].map(|i| {
                let ((name, label, counting), mut ranks) =
                    (QUANTITIES[i], RankCounts::new(self.sizes.draws));
                trials.iter().for_each(|trial| ranks.add(trial.ranks[arm][i]));
                RankCheck::new(name, label, &ranks, counting, self.sizes)
            })
        });
        let [network, grid] = [0, 1].map(|arm| self.audit(trials, arm));
        let excess: Vec<f64> = trials.iter().map(|trial| trial.excess).collect();
        let others = [
            network.strata.test(self.sizes.alpha),
            Test::below("moments", mean_test::p_value(&excess, 0.0)),
        ];
        let (checks, outcome) = judge(
            &rank_checks.iter().map(RankCheck::test).chain(others).collect::<Vec<_>>(),
            self.sizes.alpha,
        );

        let level = percent(network.strata.groups[0].coverage.level);
        let sentence = format!(
            "The network's joint {level} regions hold the truth {} of the time, and the grid's {}.",
            percent(network.coverage),
            percent(grid.coverage)
        );
        let is_fixed = self.trials.fixed.is_some();
        let falls_short = is_fixed && self.covers_less_than_grid(trials);
        let headline = match [0, 1, 4].map(|check| checks[check].flagged) {
            [false, false, true] => {
                "The marginals show nothing, but the draws do not match the density."
            }
            [.., true] => "The draws do not match the density.",
            _ if falls_short => "At this source, the network covers less than the grid.",
            _ => "The network fails calibration.",
        };
        let evidence = [format!(
            "Mean log density at the truth: network {}, grid {}",
            fixed(network.log_density, 2),
            fixed(grid.log_density, 2)
        )];
        // A network is never exact, so no flag is put down to chance.
        let verdict = Verdict::new(&checks, outcome, || (headline.into(), sentence.clone()), sentence.clone(), evidence)
            .by_method_if(is_fixed && !falls_short && !checks[4].flagged, "One fixed source promises no coverage, even under the exact posterior. Compare the network with the grid");
        let details = NeuralDetails {
            quantities: rank_checks.map(|check| check.quantity).into(),
            grid_quantities: grid_checks.map(|check| check.quantity).into(),
            network,
            grid,
            correlations: trials.iter().take(300).map(|trial| trial.correlation.into()).collect(),
            example: SourceExample::new(self.shown.0, self.shown.1, self.trials.seed),
        };
        Findings { checks, verdict, unchecked: vec!["Signals and noise that the simulator does not make. A network is only ever tested on its own simulator.".into()], details }
    }
}

impl Neural {
    /// A truth is in the 90% region if its density rank is below this.
    fn cut(&self) -> u32 {
        (9 * (self.sizes.draws + 1) + 5) / 10
    }

    /// By McNemar's test, since both see the same recordings.
    fn covers_less_than_grid(&self, trials: &[Trial]) -> bool {
        let covered =
            |trial: &Trial| trial.ranks.map(|[.., density]| u32::from(density) < self.cut());
        let count = |by| trials.iter().filter(|trial| covered(trial) == by).count() as u32;
        let (only_network, only_grid) = (count([true, false]), count([false, true]));
        only_grid > only_network && mcnemar_p(only_network, only_grid) < self.sizes.alpha
    }

    fn audit(&self, trials: &[Trial], arm: usize) -> Audit {
        let (places, cut) = (self.sizes.draws + 1, self.cut());
        let (mut strata, mut held, mut running) = (StrataTally::default(), 0, Vec::new());
        for (count, trial) in (1..).zip(trials) {
            let covered = u32::from(trial.ranks[arm][2]) < cut;
            strata.add(
                if self.trials.fixed.is_some() {
                    0.5
                } else {
                    (trial.noise - NOISE[0]) / (NOISE[1] - NOISE[0])
                },
                covered,
            );
            held += u32::from(covered);
            running.push((f64::from(count), f64::from(held) / f64::from(count)));
        }
        let labels = if self.trials.fixed.is_some() {
            ["fixed"; 5]
        } else {
            ["lowest", "low", "middle", "high", "highest"]
        };
        Audit {
            coverage: f64::from(held) / trials.len() as f64,
            running: running.into_iter().step_by(trials.len().div_ceil(250)).collect(),
            strata: strata.report(
                "the noise",
                labels,
                f64::from(cut) / f64::from(places),
                self.sizes.alpha,
            ),
            log_density: mean(
                &trials.iter().map(|trial| trial.log_density[arm]).collect::<Vec<_>>(),
            ),
        }
    }
}
