//! Planning, running and reporting `ranks`.

use super::example::Example;
use crate::experiments::engine::{Experiment, Findings, RankColumn, Total, block_range, judge};
use crate::experiments::shared::{Counting, Quantity, RankCheck, Sizes};
use crate::inference::distorted_fits::DistortedFits;
use crate::inference::distortion::Distortion;
use crate::models::{BetaBinomial, NormalMean};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::rank_counts::RankCounts;
use serde::Serialize;
use ts_rs::TS;

const BLOCK: usize = 4096;

pub struct Ranks {
    fits: Fits,
    sizes: Sizes,
    example: u32,
}

enum Fits {
    Normal(DistortedFits<NormalMean>),
    BetaBinomial(DistortedFits<BetaBinomial>),
}

#[derive(Serialize, TS)]
pub struct RanksDetails {
    pub quantities: Vec<Quantity>,
    pub example: Example,
}

impl Experiment for Ranks {
    type Block = Vec<u16>;
    type Total = RankCounts;
    type Details = RanksDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let (real, n) = (|name| settings.real(name), settings.whole("n"));
        let fits = if settings.word("model") == "normal" {
            let with_prior =
                |sd| NormalMean { prior_mean: 0.0, prior_sd: real(sd), sigma: real("sigma"), n };
            Fits::Normal(distorted(with_prior("prior-sd"), with_prior("fit-prior-sd"), settings))
        } else {
            let with_prior = |a, b| BetaBinomial { a: real(a), b: real(b), n };
            Fits::BetaBinomial(distorted(
                with_prior("a", "b"),
                with_prior("fit-a", "fit-b"),
                settings,
            ))
        };
        Ok(Self { fits, sizes: Sizes::read(settings)?, example: settings.whole("example") })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<u16> {
        let sims = block_range(index, BLOCK, self.sizes.sims);
        match &self.fits {
            Fits::Normal(fits) => fits.ranks(sims),
            Fits::BetaBinomial(fits) => fits.ranks(sims),
        }
    }

    fn quantities(details: &RanksDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Vec<u16>) -> Vec<RankColumn> {
        vec![("theta", self.sizes.draws, block.clone())]
    }

    fn report(&self, ranks: &RankCounts) -> Findings<RanksDetails> {
        let (law, example, is_exact) = match &self.fits {
            Fits::Normal(fits) => {
                (fits.rank_law(), Example::new(fits, self.example), fits.is_exact())
            }
            Fits::BetaBinomial(fits) => {
                (fits.rank_law(), Example::new(fits, self.example), fits.is_exact())
            }
        };
        let check = RankCheck::new("theta", "θ", ranks, Counting::Below(Some(&law)), self.sizes);
        let (checks, outcome) = judge(&[check.test()], self.sizes.alpha);
        let verdict =
            check.quantity.verdict(&checks, outcome).by_chance_if(is_exact, self.sizes.alpha);
        Findings {
            checks,
            verdict,
            unchecked: vec![
                "Whether the model suits real data: ranks test a computation on the model's own simulations.".into(),
                "The cause: different faults can give the same shape.".into(),
            ],
            details: RanksDetails { quantities: vec![check.quantity], example },
        }
    }
}

impl Total<Ranks> for RankCounts {
    fn empty(experiment: &Ranks) -> Self {
        RankCounts::new(experiment.sizes.draws)
    }

    fn merge(&mut self, ranks: Vec<u16>) {
        ranks.into_iter().for_each(|rank| self.add(rank));
    }
}

fn distorted<M>(model: M, fitted: M, settings: &Settings) -> DistortedFits<M> {
    let [width, shift, tails, skew, bad_share, bad_shift] =
        ["width", "shift", "tails", "skew", "bad-share", "bad-shift"]
            .map(|name| settings.real(name));
    let distortion = Distortion { width, shift, tails, skew, bad_share, bad_shift };
    DistortedFits {
        model,
        fitted,
        distortion,
        seed: settings.whole("seed"),
        draws: settings.whole("draws"),
    }
}
