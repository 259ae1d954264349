//! Planning, running and reporting `chain-ranks`.

use super::fits::{ChainFits, LONGEST_MEASURED_TIME, WARMUP};
use super::thinning::{self, MOST_THINNING};
use crate::experiments::engine::{Experiment, Findings, RankColumn, Total, block_range, judge};
use crate::experiments::shared::settings::limit_sims;
use crate::experiments::shared::{Counting, Quantity, RankCheck, Sizes};
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::rank_counts::RankCounts;
use crate::stats::ties::Ties;
use crate::words::{counted, grouped, percent, significant};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use ts_rs::TS;

const BLOCK: usize = 32;

pub struct ChainRanks {
    fits: ChainFits,
    /// 0 to thin by the ESS.
    thin: u32,
    time: OnceCell<Option<f64>>,
    ties: Ties,
    seed: u32,
    sizes: Sizes,
    example: usize,
}

#[derive(Deserialize, Serialize)]
pub struct Ranked {
    rank: u16,
    tied: bool,
    diverged: bool,
}

pub struct Tally {
    ranks: RankCounts,
    tied: u32,
    diverged: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChainRanksDetails {
    pub quantities: Vec<Quantity>,
    /// The thinning that was used, and what the ranked draws of a fit are then worth.
    pub thin: u32,
    pub ess: Option<f64>,
    /// The shares of ranks that are 0 or L, and of truths that equal some draw.
    pub at_the_ends: f64,
    pub tied: f64,
    pub example_truth: f64,
    pub example_draws: Vec<f64>,
}

impl Experiment for ChainRanks {
    type Block = Vec<Ranked>;
    type Total = Tally;
    type Details = ChainRanksDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let (fits, thin) = (ChainFits::new(settings), settings.whole("thin"));
        let longest = if thin == 0 && !fits.is_independent() { MOST_THINNING } else { thin.max(1) };
        let iterations = f64::from(WARMUP + settings.whole("draws") * longest);
        limit_sims(
            settings,
            iterations,
            3e8,
            "`sims` × iterations a chain (thinned by 300, if that is left to the ESS)",
        )?;
        Ok(Self {
            fits,
            thin,
            time: OnceCell::new(),
            ties: match settings.word("ties") {
                "strict" => Ties::Strict,
                "middle" => Ties::Middle,
                _ => Ties::Random,
            },
            seed: settings.whole("seed"),
            sizes: Sizes::read(settings)?,
            example: settings.whole("example") as usize - 1,
        })
    }

    fn blocks(&self) -> usize {
        self.sizes.sims.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Ranked> {
        let rank = |index| {
            let fit = self.fits.fit(index, self.sizes.draws, self.thinning());
            let rank = self.ties.rank(
                fit.truth,
                &fit.draws,
                Key::new(self.seed, Purpose::Check, index).uniform(),
            );
            Ranked { rank, tied: fit.draws.contains(&fit.truth), diverged: fit.diverged }
        };
        block_range(index, BLOCK, self.sizes.sims).map(rank).collect()
    }

    fn quantities(details: &ChainRanksDetails) -> &[Quantity] {
        &details.quantities
    }

    fn ranks(&self, block: &Vec<Ranked>) -> Vec<RankColumn> {
        vec![("theta", self.sizes.draws, block.iter().map(|sim| sim.rank).collect())]
    }

    fn report(&self, Tally { ranks, tied, diverged }: &Tally) -> Findings<ChainRanksDetails> {
        let (Sizes { draws, alpha, .. }, thin) = (self.sizes, self.thinning());
        let check = RankCheck::new("theta", "θ", ranks, Counting::Below(None), self.sizes);
        let ess = self.time().map(|time| {
            f64::from(draws) * (f64::from(thin) / time).clamp(1.0 / f64::from(draws), 1.0)
        });
        let too_light = !self.fits.is_uncorrelated()
            && self.needed().is_none_or(|needed| thinning::spacing(thin, draws) < needed);
        let (checks, outcome) = {
            let mut test = check.test();
            if *diverged > 0 {
                test.declined = Some(format!(
                    "HMC diverged in {}, so the ranks cannot be trusted.",
                    counted(*diverged, "fit")
                ));
            } else if self.thin == 0 && too_light {
                test.declined = Some(format!(
                    "These chains mix so slowly that keeping one draw in {MOST_THINNING} is not enough for {}.",
                    counted(self.sizes.sims as u32, "simulation")
                ));
            }
            judge(&[test], alpha)
        };

        let share = |count: u32| f64::from(count) / f64::from(ranks.total());
        let (at_the_ends, tied) =
            (share(ranks.per_rank()[0] + ranks.per_rank()[draws as usize]), share(*tied));
        let bound = if self.time() > Some(LONGEST_MEASURED_TIME) { "at most" } else { "about" };
        let worth = ess.map_or("nothing".into(), |ess| format!("{bound} {}", significant(ess, 2)));
        let verb = if draws == 1 { "is" } else { "are" };
        let worth = format!("{} {verb} worth {worth}", counted(draws, "draw"));
        let mut verdict = check.quantity.verdict(&checks, outcome);
        verdict.evidence = vec![
            check.quantity.band_evidence(),
            format!("Keeping 1 in {}, the {worth}", grouped(thin)),
            format!(
                "{} of ranks are at the very ends, where {} is fair",
                percent(at_the_ends),
                percent(2.0 / f64::from(draws + 1))
            ),
        ];
        verdict
            .evidence
            .extend((tied > 0.0).then(|| format!("{} of truths tie with a draw", percent(tied))));
        let repair = match self.needed() {
            Some(needed) if ess == Some(draws.into()) => format!(
                "The posterior is right, but with {} even slight autocorrelation shows. It takes thinning by {}",
                counted(self.sizes.sims as u32, "simulation"),
                grouped(needed)
            ),
            _ => format!("The posterior is right, but its {worth}. Thin by the ESS before ranking"),
        };
        let no_bug = self.fits.bug == "none";
        let verdict = verdict
            .by_chance_if(no_bug, alpha)
            .doubted_if(too_light || tied > 0.0 && self.ties != Ties::Random)
            .by_method_if(no_bug && too_light, &repair)
            .by_method_if(no_bug && tied > 0.0 && self.ties != Ties::Random, &format!("The posterior is right, but {} of truths tie with a draw. Break ties at random", percent(tied)));
        let mut unchecked =
            vec!["Each fit's own ESS: the thinning comes from four pilot chains.".to_string()];
        if self.fits.bug == "no-prior" {
            unchecked.push("A prior left out: a flat prior's posterior is calibrated, or nearly, so ranks miss it.".into());
        }
        let shown = self.fits.fit(self.example, draws, thin);
        Findings {
            checks,
            verdict,
            unchecked,
            details: ChainRanksDetails {
                quantities: vec![check.quantity],
                thin,
                ess,
                at_the_ends,
                tied,
                example_truth: shown.truth,
                example_draws: shown.draws,
            },
        }
    }
}

impl Total<ChainRanks> for Tally {
    fn empty(experiment: &ChainRanks) -> Self {
        Self { ranks: RankCounts::new(experiment.sizes.draws), tied: 0, diverged: 0 }
    }

    fn merge(&mut self, block: Vec<Ranked>) {
        for Ranked { rank, tied, diverged } in block {
            self.ranks.add(rank);
            self.tied += u32::from(tied);
            self.diverged += u32::from(diverged);
        }
    }
}

impl ChainRanks {
    fn time(&self) -> Option<f64> {
        *self.time.get_or_init(|| self.fits.autocorrelation_time())
    }

    /// `None` where chains never move.
    fn needed(&self) -> Option<u32> {
        let Sizes { sims, draws, .. } = self.sizes;
        if self.fits.is_independent() {
            return Some(1);
        }
        self.time().map(|time| thinning::needed(time, sims, draws))
    }

    fn thinning(&self) -> u32 {
        match self.thin {
            0 => self.needed().map_or(1, |needed| needed.min(MOST_THINNING)),
            chosen => chosen,
        }
    }
}
