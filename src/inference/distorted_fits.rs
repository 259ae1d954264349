//! Simulating from a conjugate model and ranking each truth in its distorted posterior.

use super::distortion::{Distortion, Reshaping};
use crate::memo::Memo;
use crate::models::{Case, Conjugate, Simulation};
use crate::random::{Key, Purpose, UniformDraws};
use crate::stats::cdf_table::CdfTable;
use crate::stats::continuous::Continuous;
use crate::stats::rank_law::RankLaw;
use std::ops::Range;
use std::rc::Rc;

/// Cases rarer than this add nothing that shows to a predicted histogram.
const RAREST_CASE: f64 = 1e-10;

type Models = [[u64; 4]; 2];

thread_local! {
    static CASES: Memo<Models, Vec<TabulatedCase>> = Memo::weighing(1200, Vec::len);
    static QUANTILES: Memo<(Models, usize, usize, u64), Vec<f64>> = Memo::weighing(1 << 21, Vec::len);
    static BLOCKS: Memo<(Models, u32, Range<usize>), Block> = Memo::of_blocks(1 << 18, |block| block.truths.len());
}

/// Data come from `model`; each data set is fitted with `fitted`, and that fit is distorted.
pub struct DistortedFits<M> {
    pub model: M,
    pub fitted: M,
    pub distortion: Distortion,
    pub seed: u32,
    pub draws: u32,
}

/// One simulation and its distorted posterior, in full.
pub struct Fit {
    pub simulation: Simulation,
    pub exact: Continuous,
    fitted: Continuous,
    frame: Frame,
    reshaping: Reshaping,
    shift: f64,
    uniforms: Vec<f64>,
}

/// What no slider of the distortion changes about a run of simulations.
struct Block {
    truths: Vec<Located>,
    uniforms: Vec<UniformDraws>,
}

struct Located {
    case: usize,
    /// In sds from the mean of the fitted posterior, before it is distorted.
    truth: f64,
    luck: f64,
}

struct TabulatedCase {
    chance: f64,
    truth: CdfTable,
    fitted: CdfTable,
    frame: Frame,
}

/// The mean and sd of a fitted posterior, against which its distortion is measured.
#[derive(Clone, Copy)]
struct Frame {
    mean: f64,
    sd: f64,
    /// An exact posterior sd, in fitted ones.
    shift_unit: f64,
}

impl Frame {
    fn new(fitted: &Continuous, exact_sd: f64) -> Self {
        let sd = fitted.sd();
        Self { mean: fitted.mean(), sd, shift_unit: exact_sd / sd }
    }

    #[inline]
    fn standardise(&self, x: f64) -> f64 {
        (x - self.mean) / self.sd
    }

    #[inline]
    fn distort(&self, x: f64, reshaping: &Reshaping, shift: f64) -> f64 {
        self.mean + self.sd * (reshaping.apply(self.standardise(x)) + shift * self.shift_unit)
    }

    /// The point that `distort` takes to `z` sds from the mean.
    #[inline]
    fn restore(&self, z: f64, reshaping: &Reshaping, shift: f64) -> f64 {
        self.mean + self.sd * reshaping.undo(z - shift * self.shift_unit)
    }
}

impl<M: Conjugate> DistortedFits<M> {
    /// A draw is below the truth exactly when its uniform is below the CDF at the truth, so one
    /// CDF call stands in for all the draws of a fit.
    pub fn ranks(&self, sims: Range<usize>) -> Vec<u16> {
        let cases = self.cases();
        let key = (self.models(), self.seed, sims.clone());
        let block = BLOCKS.with(|memo| memo.get(key, || self.block(sims, &cases)));
        // A lone case stays in registers.
        let masses = match &cases[..] {
            [only] => masses_below(&block.truths, self.distortion, |_| only),
            cases => masses_below(&block.truths, self.distortion, |case| &cases[case]),
        };
        UniformDraws::count_below(&block.uniforms, self.draws, &masses)
    }

    pub fn fit(&self, index: usize) -> Fit {
        let simulation = self.simulate(index);
        let [exact, fitted] = [&self.model, &self.fitted].map(|m| m.posterior(simulation.data));
        Fit {
            simulation,
            frame: Frame::new(&fitted, exact.sd()),
            exact,
            fitted,
            reshaping: self.distortion.reshaping(),
            shift: self.distortion.shift_of_fit(self.luck(index)),
            uniforms: self.uniforms(index).values(self.draws),
        }
    }

    pub fn rank_law(&self) -> RankLaw {
        let (cases, reshaping) = (self.cases(), self.distortion.reshaping());
        RankLaw::new(self.draws, |scores| {
            let mut truth_below = vec![0.0; scores.len()];
            for (index, case) in cases.iter().enumerate().filter(|(_, c)| c.chance > RAREST_CASE) {
                let key = (self.models(), index, scores.len(), scores[1].to_bits());
                let make =
                    || scores.iter().map(|&w| case.fitted.distribution().at_score(w)).collect();
                let quantiles = QUANTILES.with(|memo| memo.get(key, make));
                for (shift, chance) in self.distortion.shifts() {
                    for (sum, &x) in truth_below.iter_mut().zip(quantiles.iter()) {
                        let draw = case.frame.distort(x, &reshaping, shift);
                        *sum += case.chance * chance * case.truth.cdf(draw);
                    }
                }
            }
            truth_below
        })
    }

    pub fn is_exact(&self) -> bool {
        let unused = Distortion { bad_shift: 0.0, ..self.distortion };
        unused == Distortion::NONE && self.model.identity() == self.fitted.identity()
    }

    fn simulate(&self, index: usize) -> Simulation {
        self.model.simulate(&mut Key::new(self.seed, Purpose::Simulation, index).stream())
    }

    fn luck(&self, index: usize) -> f64 {
        Key::new(self.seed, Purpose::Fault, index).uniform()
    }

    fn uniforms(&self, index: usize) -> UniformDraws {
        UniformDraws::new(Key::new(self.seed, Purpose::Draws, index))
    }

    fn block(&self, sims: Range<usize>, cases: &[TabulatedCase]) -> Block {
        let locate = |index| {
            let (case, truth) = self.fitted.locate(self.simulate(index));
            Located { case, truth: cases[case].frame.standardise(truth), luck: self.luck(index) }
        };
        Block {
            truths: sims.clone().map(locate).collect(),
            uniforms: sims.map(|index| self.uniforms(index)).collect(),
        }
    }

    fn models(&self) -> Models {
        [self.model.identity(), self.fitted.identity()]
    }

    fn cases(&self) -> Rc<Vec<TabulatedCase>> {
        let tabulate = |case: Case| TabulatedCase {
            chance: case.chance,
            frame: Frame::new(&case.fitted, case.exact_sd),
            truth: CdfTable::new(case.truth),
            fitted: CdfTable::new(case.fitted),
        };
        let make = || self.model.cases(&self.fitted).into_iter().map(tabulate).collect();
        CASES.with(|memo| memo.get(self.models(), make))
    }
}

/// Each distorted posterior's CDF at its truth. Two short loops run faster than one long one.
fn masses_below<'a>(
    truths: &[Located],
    distortion: Distortion,
    case: impl Fn(usize) -> &'a TabulatedCase,
) -> Vec<f64> {
    let reshaping = distortion.reshaping();
    let restore = |sim: &Located| {
        case(sim.case).frame.restore(sim.truth, &reshaping, distortion.shift_of_fit(sim.luck))
    };
    let mut points: Vec<f64> = truths.iter().map(restore).collect();
    for (point, sim) in points.iter_mut().zip(truths) {
        *point = case(sim.case).fitted.cdf(*point);
    }
    points
}

impl Fit {
    /// The distorted posterior's draws.
    pub fn draws(&self) -> Vec<f64> {
        self.uniforms.iter().map(|&uniform| self.distort(self.fitted.quantile(uniform))).collect()
    }

    /// The point to which the distortion takes the fitted mean plus `z` sds, and the distorted
    /// density there.
    pub fn density_at(&self, z: f64) -> (f64, f64) {
        let x = self.frame.mean + z * self.frame.sd;
        (self.distort(x), self.fitted.density(x) / self.reshaping.slope(z))
    }

    fn distort(&self, x: f64) -> f64 {
        self.frame.distort(x, &self.reshaping, self.shift)
    }
}
