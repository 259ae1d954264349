//! Planning, running and reporting `coverage`.

use super::fit::{Drawing, Intervals, PERCENTS};
use super::shrinking::{LEVEL, Shrinking};
use super::verdict::{explain, sentence};
use crate::experiments::engine::{Experiment, Findings, Test, Total, Verdict, block_range, judge};
use crate::experiments::shared::settings::{MOST_DRAWS_IN_ALL, limit_sims};
use crate::memo::Memo;
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::beta::LogitBeta;
use crate::stats::binomial::Tails;
use crate::stats::coverage::Coverage;
use crate::stats::interval::{Placement, holds, mcnemar_p};
use crate::stats::normal;
use crate::words::{counted, percent};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use ts_rs::TS;

/// Places in `PERCENTS`, with their checks' names.
const CHECKED: [(usize, &str); 4] =
    [(2, "level-50"), (3, "level-68"), (5, "level-90"), (6, "level-95")];
const EXAMPLES: usize = 30;

thread_local! {
    static FITS: Memo<(Drawing, u32, Range<usize>), Vec<Intervals>> = Memo::of_blocks(1 << 16, Vec::len);
}

pub struct IntervalCoverage {
    width: f64,
    shift: f64,
    missed_tails: f64,
    resampled: f64,
    drawing: Drawing,
    against: &'static str,
    sims: usize,
    seed: u32,
    alpha: f64,
}

#[derive(Default, Deserialize, Serialize)]
pub struct Tally {
    levels: [LevelTally; PERCENTS.len()],
    /// Fits whose held-out draw is above their truth.
    above: u32,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
struct LevelTally {
    /// Truths inside the interval from all the draws.
    covered: u32,
    /// By whether the truth, then the held-out draw, is covered.
    pairs: [[u32; 2]; 2],
    in_sample: f64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelCoverage {
    /// Of the interval from all the draws.
    pub coverage: Coverage,
    pub in_sample: f64,
    /// How often the held-out draw is covered: what is achievable.
    pub held_out: f64,
    /// The two shares that the test compares, and its p-value.
    pub compared: f64,
    pub target: f64,
    pub p: f64,
    /// Whether this level is one of the checks.
    pub checked: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CoverageDetails {
    pub levels: Vec<LevelCoverage>,
    /// How often the held-out draw is above the truth: half the time, unless fits lean one way.
    pub above: Coverage,
    /// The first fits' 68% intervals, each measured from its truth.
    pub examples: Vec<[f64; 2]>,
    /// Whether each of those holds its truth.
    pub examples_hold: Vec<bool>,
    pub shrinking: Shrinking,
}

impl Experiment for IntervalCoverage {
    type Block = Tally;
    type Total = Self::Block;
    type Details = CoverageDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        limit_sims(settings, settings.real("draws"), MOST_DRAWS_IN_ALL, "`sims` × `draws`")?;
        let [width, shift, missed_tails, resampled, alpha] =
            ["width", "shift", "missed-tails", "resampled", "alpha"]
                .map(|name| settings.real(name));
        let placement = if settings.word("interval") == "central" {
            Placement::Central
        } else {
            Placement::Shortest
        };
        let against = settings.word("against");
        let drawing =
            Drawing::new(placement, settings.whole("draws"), resampled, against == "copies-kept");
        Ok(Self {
            width,
            shift,
            missed_tails,
            resampled,
            drawing,
            against,
            sims: settings.whole("sims") as usize,
            seed: settings.whole("seed"),
            alpha,
        })
    }

    fn blocks(&self) -> usize {
        self.sims.div_ceil(self.block_size())
    }

    fn run_block(&self, index: usize) -> Self::Block {
        let sims = block_range(index, self.block_size(), self.sims);
        let mut tallies = Tally::default();
        let fits = FITS.with(|memo| {
            memo.get((self.drawing, self.seed, sims.clone()), || {
                sims.clone().map(|i| self.fit(i)).collect()
            })
        });
        for (truth, fit) in self.truths(sims).zip(fits.iter()) {
            tallies.above += u32::from(fit.held_out > truth);
            for (level, tally) in tallies.levels.iter_mut().enumerate() {
                let for_truth =
                    if self.against == "unequal" { fit.of_all } else { fit.of_rest }[level];
                tally.covered += u32::from(holds(fit.of_all[level], truth));
                tally.pairs[usize::from(holds(for_truth, truth))]
                    [usize::from(holds(fit.of_rest[level], fit.held_out))] += 1;
                tally.in_sample += fit.in_sample[level];
            }
        }
        tallies
    }

    fn report(&self, Tally { levels: tallies, above }: &Tally) -> Findings<CoverageDetails> {
        let sims: u32 = tallies[0].pairs.as_flattened().iter().sum();
        let levels: Vec<LevelCoverage> = tallies
            .iter()
            .enumerate()
            .map(|(place, tally)| self.level(place, tally, sims))
            .collect();
        let checked = CHECKED.map(|(place, _)| &levels[place]);
        let tests = CHECKED.map(|(place, name)| Test {
            declined: self.declined(&levels[place], sims),
            ..Test::below(name, levels[place].p)
        });
        let (checks, outcome) = judge(&tests, self.alpha);

        let (shown, above) = (&levels[LEVEL], Coverage::counted(0.5, *above, sims));
        let [level, held_out, in_sample] =
            [shown.coverage.level, shown.held_out, shown.in_sample].map(percent);
        let evidence = [
            format!(
                "From {}, a “{level}” interval holds {in_sample} of them, and a held-out one {held_out} of the time",
                counted(self.drawing.draws, "draw")
            ),
            format!("{} of held-out draws are above the truth", percent(above.observed)),
        ];
        let is_exact = (self.width, self.shift, self.missed_tails) == (1.0, 0.0, 0.0);
        let mistake = match self.against {
            "nominal" => {
                "The sampler is exact. An interval cut from few draws covers less than it promises, whoever made the draws"
            }
            "unequal" => {
                "The sampler is exact. The truth got an interval from one more draw than the held-out draw did"
            }
            "copies-kept" if self.resampled > 0.0 => {
                "The sampler is exact. Copies of the held-out draw helped to make its interval"
            }
            _ => "",
        };
        let verdict = Verdict::new(
            &checks,
            outcome,
            || explain(&checked, &above, sims, self.alpha),
            sentence(shown),
            evidence,
        )
        .by_chance_if(is_exact, self.alpha)
        .doubted_if(!mistake.is_empty())
        .by_method_if(is_exact && !mistake.is_empty(), mistake);

        let shown = 0..EXAMPLES.min(self.sims);
        let examples: Vec<_> = self
            .truths(shown.clone())
            .zip(shown)
            .map(|(truth, i)| self.fit(i).of_all[LEVEL].map(|end| self.width * (end - truth)))
            .collect();
        let examples_hold = examples.iter().map(|&ends| holds(ends, 0.0)).collect();
        Findings {
            checks,
            verdict,
            unchecked: vec!["Whether the intervals keep their promise: matching a held-out draw clears the sampler, not the interval.".into()],
            details: CoverageDetails { examples, examples_hold, levels, above, shrinking: Shrinking::new(self.drawing.placement, self.resampled) },
        }
    }
}

impl Total<IntervalCoverage> for Tally {
    fn empty(_: &IntervalCoverage) -> Self {
        Default::default()
    }

    fn merge(&mut self, block: Tally) {
        self.above += block.above;
        for (total, part) in self.levels.iter_mut().zip(block.levels) {
            total.covered += part.covered;
            total.in_sample += part.in_sample;
            total
                .pairs
                .as_flattened_mut()
                .iter_mut()
                .zip(part.pairs.as_flattened())
                .for_each(|(sum, count)| *sum += count);
        }
    }
}

impl IntervalCoverage {
    fn block_size(&self) -> usize {
        (1 << 16) / (self.drawing.draws as usize + 24)
    }

    fn fit(&self, index: usize) -> Intervals {
        self.drawing.fit(&mut Key::new(self.seed, Purpose::Draws, index).stream())
    }

    /// Truths on the scale of the draws, so that a fault leaves the intervals as they are.
    fn truths(&self, sims: Range<usize>) -> impl Iterator<Item = f64> {
        // T²/ν is the odds of a Beta(½, ν/2). Past 10,000 degrees of freedom it is a normal.
        let odds = (self.missed_tails > 3e-4).then(|| LogitBeta::new(0.5, 1.5 / self.missed_tails));
        let size = move |share: f64| {
            odds.map_or(normal::critical(1.0 - share), |odds| {
                libm::exp(0.5 * odds.at_score(normal::quantile(share)))
            })
        };
        let scale = normal::critical(0.32) / size(0.68);
        sims.map(move |index| {
            let signed = 2.0 * Key::new(self.seed, Purpose::Simulation, index).uniform() - 1.0;
            (scale * size(signed.abs()).copysign(signed) - self.shift) / self.width
        })
    }

    /// A level earns no pass if it would pass even with no truth covered at all.
    fn declined(&self, row: &LevelCoverage, sims: u32) -> Option<String> {
        let decisive = self.alpha / CHECKED.len() as f64;
        let p_if_none = match self.against {
            "nominal" => Tails::binomial(sims, row.target).two_sided_p(0),
            _ => mcnemar_p(0, (row.target * f64::from(sims)).round() as u32),
        };
        if row.p.min(p_if_none) < decisive {
            None
        } else if mcnemar_p(0, sims) >= decisive {
            Some("There are too few simulations for any coverage to be flagged.".into())
        } else {
            Some(format!(
                "At the {} level the target is {} of {}, too few for any shortfall to be flagged.",
                percent(row.coverage.level),
                percent(row.target),
                counted(sims, "simulation")
            ))
        }
    }

    fn level(&self, place: usize, tally: &LevelTally, sims: u32) -> LevelCoverage {
        let share = |count: u32| f64::from(count) / f64::from(sims);
        let coverage = Coverage::counted(f64::from(PERCENTS[place]) / 100.0, tally.covered, sims);
        let [[_, only_held_out], [only_truth, both]] = tally.pairs;
        let held_out = share(both + only_held_out);
        let (compared, target, p) = match self.against {
            "nominal" => (
                coverage.observed,
                coverage.level,
                Tails::binomial(sims, coverage.level).two_sided_p(tally.covered),
            ),
            _ => (share(both + only_truth), held_out, mcnemar_p(only_truth, only_held_out)),
        };
        let checked = CHECKED.iter().any(|check| check.0 == place);
        LevelCoverage {
            coverage,
            in_sample: tally.in_sample / f64::from(sims),
            held_out,
            compared,
            target,
            p,
            checked,
        }
    }
}
