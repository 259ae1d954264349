//! Planning, running and reporting `joint`.

use super::example::PairExample;
use super::further::Further;
use super::pairs::{Concordance, RankPairs};
use super::sweep::{self, Sweep, SweepCheck};
use super::verdict::verdict;
use crate::experiments::engine::{
    Experiment, Findings, RankColumn, Test, Total, block_range, judge,
};
use crate::experiments::shared::{Counting, Quantity, RankCheck, Sizes};
use crate::inference::distorted_pair::{DistortedPair, Draws, Noise};
use crate::models::CorrelatedPair;
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::rank_counts::RankCounts;
use crate::words::plain;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const AXES: [[f32; 2]; 2] = [[1.0, 0.0], [0.0, 1.0]];

pub struct Joint {
    model: CorrelatedPair,
    sampler: DistortedPair,
    angle: f64,
    further: Option<Further>,
    seed: u32,
    sizes: Sizes,
    example: u32,
}

/// What one simulation adds.
#[derive(Deserialize, Serialize)]
pub struct Ranked {
    #[serde(with = "serde_big_array::BigArray")]
    sweep: [u16; sweep::DIRECTIONS],
    projection: u16,
    further: u16,
    exact_coordinates: [u16; 2],
    concordant: bool,
}

pub struct Tally {
    /// The first is θ₁, and the middle one θ₂.
    sweep: Vec<RankCounts>,
    projection: RankCounts,
    further: RankCounts,
    pairs: RankPairs,
    concordant: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct JointDetails {
    /// `theta1`, `theta2` and `projection`, then the further quantity if one is chosen.
    pub quantities: Vec<Quantity>,
    pub sweep: Sweep,
    pub rank_pairs: RankPairs,
    pub concordance: Concordance,
    pub example: PairExample,
}

impl Experiment for Joint {
    type Block = Vec<Ranked>;
    type Total = Tally;
    type Details = JointDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [rho, width, shift, split] =
            ["fit-rho", "width", "shift", "copula"].map(|name| settings.real(name));
        Ok(Self {
            model: CorrelatedPair { rho: settings.real("rho") },
            sampler: DistortedPair { rho, width, shift, split },
            angle: settings.real("angle"),
            further: Further::named(settings.word("quantity"), settings.word("reference")),
            seed: settings.whole("seed"),
            sizes: Sizes::read(settings)?,
            example: settings.whole("example"),
        })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(self.block_size())
    }

    fn run_block(&self, index: usize) -> Vec<Ranked> {
        let sims = block_range(index, self.block_size(), self.sizes.sims);
        let noise = Noise::of_fits(self.seed, self.sizes.draws, sims.clone(), self.sizes.sims);
        let along = |angle| direction(angle).map(|part| part as f32);
        let (directions, projection) =
            (std::array::from_fn(|i| along(sweep::angle(i))), along(self.angle));
        let mut draws = Draws::default();
        let rank = |(index, noise): (usize, &Noise)| {
            let (truth, data) = self.simulate(index);
            self.exact().draw(noise, truth, &mut draws);
            let exact_coordinates = AXES.map(|axis| draws.rank_of_origin(axis));
            self.sampler.draw(noise, truth, &mut draws);
            Ranked {
                sweep: directions.map(|direction| draws.rank_of_origin(direction)),
                projection: draws.rank_of_origin(projection),
                further: self.further.map_or(0, |further| {
                    let key = Key::new(self.seed, Purpose::Check, index);
                    further.rank(self.model, self.sampler, &draws, truth, data, key)
                }),
                exact_coordinates,
                concordant: draws.first_is_concordant(),
            }
        };
        sims.zip(noise.iter()).map(rank).collect()
    }

    fn quantities(details: &JointDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Vec<Ranked>) -> Vec<RankColumn> {
        let column = |rank: fn(&Ranked) -> u16| block.iter().map(rank).collect();
        let usual = [
            ("theta1", column(|sim| sim.sweep[0])),
            ("theta2", column(|sim| sim.sweep[sweep::DIRECTIONS / 2])),
            ("projection", column(|sim| sim.projection)),
        ];
        usual
            .into_iter()
            .chain(self.further.map(|further| (further.name(), column(|sim| sim.further))))
            .map(|(name, ranks)| (name, self.sizes.draws, ranks))
            .collect()
    }

    fn report(&self, tally: &Tally) -> Findings<JointDetails> {
        let (alpha, rho) = (self.sizes.alpha, self.model.rho);
        let projections = [
            ("theta1", "θ₁".into(), 0.0, &tally.sweep[0]),
            ("theta2", "θ₂".into(), 90.0, &tally.sweep[sweep::DIRECTIONS / 2]),
            ("projection", projection_label(self.angle), self.angle, &tally.projection),
        ]
        .map(|(name, label, angle, ranks): (_, String, _, _)| {
            let law = self.sampler.rank_law(rho, direction(angle), self.sizes.draws);
            RankCheck::new(name, &label, ranks, Counting::Below(Some(&law)), self.sizes)
        });
        let further = self.further.map(|further| further.check(&tally.further, self.sizes));
        let rank_checks: Vec<RankCheck> = projections.into_iter().chain(further).collect();
        let sweep = SweepCheck::new(&tally.sweep);
        let [predicted, exact] =
            [self.sampler, self.exact()].map(|sampler| sampler.concordance(rho));
        let concordance =
            Concordance::new(tally.concordant, tally.projection.total(), predicted, exact, alpha);

        let (checks, outcome) = {
            let mut tests: Vec<Test> = rank_checks.iter().map(RankCheck::test).collect();
            tests.push(Test::new("sweep", sweep.declined(alpha), |alpha| sweep.rejects(alpha)));
            tests.push(Test::new("concordance", concordance.declined(), |alpha| {
                concordance.p < alpha
            }));
            judge(&tests, alpha)
        };
        let shown = self.example as usize - 1;
        let noise = Noise::of_fit(self.seed, self.sizes.draws, shown);
        let details = JointDetails {
            quantities: rank_checks.into_iter().map(|check| check.quantity).collect(),
            sweep: sweep.report(alpha),
            rank_pairs: tally.pairs.clone(),
            concordance,
            example: PairExample::new(
                self.exact(),
                self.sampler,
                &noise,
                self.simulate(shown).0,
                direction(self.angle),
            ),
        };
        let is_exact = self.sampler == self.exact();
        let verdict = verdict(&details, &checks, outcome, is_exact).by_chance_if(is_exact, alpha);
        Findings { checks, verdict, unchecked: self.unchecked(), details }
    }
}

impl Total<Joint> for Tally {
    fn empty(experiment: &Joint) -> Self {
        let empty = RankCounts::new(experiment.sizes.draws);
        let pairs = RankPairs::new(experiment.sizes.draws);
        Self {
            sweep: vec![empty.clone(); sweep::DIRECTIONS],
            further: empty.clone(),
            projection: empty,
            pairs,
            concordant: 0,
        }
    }

    fn merge(&mut self, block: Vec<Ranked>) {
        for sim in block {
            self.sweep.iter_mut().zip(sim.sweep).for_each(|(counts, rank)| counts.add(rank));
            self.projection.add(sim.projection);
            self.further.add(sim.further);
            self.pairs.add([sim.sweep[0], sim.sweep[sweep::DIRECTIONS / 2]], sim.exact_coordinates);
            self.concordant += u32::from(sim.concordant);
        }
    }
}

impl Joint {
    fn exact(&self) -> DistortedPair {
        DistortedPair::exact(self.model.rho)
    }

    /// A few milliseconds of work.
    fn block_size(&self) -> usize {
        (1 << 17) / (self.sizes.draws as usize + 29)
    }

    /// A simulation's truth, measured from its exact posterior's mean, and its data.
    fn simulate(&self, index: usize) -> ([f64; 2], [f64; 2]) {
        let (truth, data) =
            self.model.simulate(&mut Key::new(self.seed, Purpose::Simulation, index).stream());
        let mean = self.model.posterior_mean(data);
        ([truth[0] - mean[0], truth[1] - mean[1]], data)
    }

    fn unchecked(&self) -> Vec<String> {
        let mut notes = vec![
            "Faults that show only between the directions tried, or only for some data sets."
                .into(),
        ];
        if self.sizes.draws == 1 {
            notes.push("Spread along a projection: with one draw, its rank cannot see a wrong width or correlation.".into());
        }
        notes
    }
}

/// The unit vector at `degrees`, with exact zeros on the axes.
fn direction(degrees: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [cos, sin].map(|part| if part.abs() < 1e-12 { 0.0 } else { part })
}

fn projection_label(degrees: f64) -> String {
    match degrees.rem_euclid(360.0) {
        45.0 => "sum".into(),
        135.0 | 315.0 => "difference".into(),
        _ => format!("projection at {}°", plain((10.0 * degrees).round() / 10.0)),
    }
}
