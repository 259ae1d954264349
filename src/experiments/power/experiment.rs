//! Planning, running and reporting `power`.

use super::chi_square_null::{self, PER_REPEAT};
use super::curve::PowerCurve;
use super::declaration::TESTS;
use crate::experiments::engine::{Experiment, Findings, Test, Verdict, block_range, judge};
use crate::experiments::shared::Sizes;
use crate::experiments::shared::settings::limit_sims;
use crate::inference::distorted_fits::DistortedFits;
use crate::inference::distortion::Distortion;
use crate::memo::Memo;
use crate::models::NormalMean;
use crate::random::{Key, Purpose};
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::binomial::Tails;
use crate::stats::chi_square::ChiSquare;
use crate::stats::coverage::Coverage;
use crate::stats::ecdf::Ecdf;
use crate::stats::ecdf_band::Band;
use crate::stats::histogram::Histogram;
use crate::stats::kolmogorov;
use crate::stats::rank_counts::RankCounts;
use crate::words::{grouped, percent, significant};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use ts_rs::TS;

const P_BARS: usize = 10;

/// One p-value for each of `TESTS`, to be read by `Power::rejects`.
type PValues = [f64; 4];

thread_local! {
    static EXACT: Memo<(u32, usize, u32, u32), PValues> = Memo::holding(4096);
}

pub struct Power {
    distortion: Distortion,
    test: usize,
    repeats: usize,
    wanted: f64,
    seed: u32,
    sizes: Sizes,
    curve: OnceCell<PowerCurve>,
}

/// The same simulations, fitted exactly and with the fault.
#[derive(Deserialize, Serialize)]
pub struct Repeat {
    exact: PValues,
    tested: PValues,
    /// Where χ² is the chosen test: its flags on the uniform histograms made beside this repeat.
    null_flags: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TestRates {
    pub name: &'static str,
    pub label: &'static str,
    /// The share of repeats flagged with the exact posterior, and with the one under test.
    pub false_alarms: Coverage,
    pub alarms: Coverage,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PowerDetails {
    pub tests: Vec<TestRates>,
    /// For the chosen test, under the posterior being tested: which repeats it flagged, and how
    /// many of their p-values fell in each tenth.
    pub flags: Vec<bool>,
    pub p_values: Vec<u32>,
    pub curve: PowerCurve,
    /// Where χ² is the chosen test: the share of uniform histograms that it flags.
    pub chi_square_size: Option<f64>,
}

impl Experiment for Power {
    type Block = Vec<Repeat>;
    type Total = Vec<Repeat>;
    type Details = PowerDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let sizes = Sizes::read(settings)?;
        limit_sims(
            settings,
            settings.real("repeats") * settings.real("draws").max(99.0),
            2e9,
            "`sims` × `repeats` × `draws` (99 at least)",
        )?;
        Ok(Self {
            distortion: Distortion {
                width: settings.real("width"),
                shift: settings.real("shift"),
                ..Distortion::NONE
            },
            test: TESTS.iter().position(|test| test.0 == settings.word("test")).unwrap_or(0),
            repeats: settings.whole("repeats") as usize,
            wanted: settings.real("wanted"),
            seed: settings.whole("seed"),
            sizes,
            curve: OnceCell::new(),
        })
    }

    fn blocks(&self) -> usize {
        self.repeats.div_ceil(self.block_size())
    }

    fn run_block(&self, index: usize) -> Vec<Repeat> {
        let repeat = |index| {
            let seed = Key::new(self.seed, Purpose::Repeat, index).word(0) as u32;
            let key = (seed, self.sizes.sims, self.sizes.draws, self.sizes.bins);
            let exact = *EXACT.with(|memo| memo.get(key, || self.p_values(seed, Distortion::NONE)));
            Repeat {
                exact,
                tested: if self.is_exact() { exact } else { self.p_values(seed, self.distortion) },
                null_flags: if self.counts_chi_square() {
                    let stream = &mut Key::new(self.seed, Purpose::Pilot, index).stream();
                    chi_square_null::flags(self.sizes, stream)
                } else {
                    0
                },
            }
        };
        block_range(index, self.block_size(), self.repeats).map(repeat).collect()
    }

    fn report(&self, repeats: &Vec<Repeat>) -> Findings<PowerDetails> {
        let (alpha, runs) = (self.sizes.alpha, repeats.len() as u32);
        let flagged = |test, arm: fn(&Repeat) -> &PValues| {
            repeats.iter().map(move |repeat| self.rejects(test, arm(repeat), alpha))
        };
        let count = |test, arm| flagged(test, arm).map(u32::from).sum::<u32>();
        let rates = |(test, &(name, label)): (usize, &(&'static str, &'static str))| TestRates {
            name,
            label,
            false_alarms: Coverage::counted(alpha, count(test, |repeat| &repeat.exact), runs),
            alarms: Coverage::counted(alpha, count(test, |repeat| &repeat.tested), runs),
        };
        let mut p_values = vec![0; P_BARS];
        for Repeat { tested, .. } in repeats {
            let beyond =
                |&bar: &usize| !self.rejects(self.test, tested, bar as f64 / P_BARS as f64);
            p_values[(1..P_BARS).take_while(beyond).count()] += 1;
        }
        let Distortion { width, shift, .. } = self.distortion;
        let null_flags: u32 = repeats.iter().map(|repeat| repeat.null_flags).sum();
        let chi_square_size =
            self.counts_chi_square().then(|| f64::from(null_flags) / f64::from(PER_REPEAT * runs));
        let details = PowerDetails {
            chi_square_size,
            tests: TESTS.iter().enumerate().map(rates).collect(),
            flags: flagged(self.test, |repeat| &repeat.tested).collect(),
            p_values,
            curve: self
                .curve
                .get_or_init(|| PowerCurve::new(width, shift, self.wanted, self.sizes))
                .clone(),
        };

        let alarms = count(self.test, |repeat| &repeat.tested);
        let mut p = Tails::binomial(runs, alpha).upper_p(alarms);
        if self.counts_chi_square() {
            p = p.max(chi_square_null::p_value(alarms, null_flags));
        }
        let chance = chi_square_size.map_or(alpha, |size| size.max(alpha));
        let (checks, outcome) = judge(&[Test::below("alarms", p)], alpha);
        let tally = format!(
            "{} of {} repeats are flagged, where chance gives {}.",
            grouped(alarms),
            grouped(runs),
            significant(chance * f64::from(runs), 2)
        );
        let caught = || {
            (
                format!("Caught {} of the time.", percent(f64::from(alarms) / f64::from(runs))),
                tally.clone(),
            )
        };
        let measured = chi_square_size.map(|size| {
            let [size, histograms] = [percent(size), grouped(PER_REPEAT * runs)];
            format!("χ² flags {size} of {histograms} uniform histograms")
        });
        let evidence = self.advice(&details.curve).into_iter().chain(measured);
        let false_alarms = count(self.test, |repeat| &repeat.exact);
        let flags_the_exact = Tails::binomial(runs, alpha).upper_p(false_alarms) < alpha;
        let verdict = Verdict::new(&checks, outcome, caught, tally.clone(), evidence)
            .by_chance_if(self.is_exact(), alpha)
            .doubted_if(["ks", "pointwise"].contains(&TESTS[self.test].0) && flags_the_exact)
            .by_method_if(self.is_exact() && self.test == 2, "The posterior is exact. KS expects a continuous scale, and takes the steps between ranks for a fault")
            .by_method_if(self.is_exact() && self.test == 3, "The posterior is exact. A band for each point alone gives the curve a chance to stray at every one");
        let unchecked =
            vec!["Power against other faults than a normal posterior's width and shift.".into()];
        Findings { checks, verdict, unchecked, details }
    }
}

impl Power {
    fn is_exact(&self) -> bool {
        self.distortion == Distortion::NONE
    }

    fn counts_chi_square(&self) -> bool {
        TESTS[self.test].0 == "chi-square"
    }

    fn block_size(&self) -> usize {
        (8000 / self.sizes.sims).clamp(1, 8)
    }

    fn p_values(&self, seed: u32, distortion: Distortion) -> PValues {
        let Sizes { sims, draws, bins, alpha } = self.sizes;
        let fits = DistortedFits {
            model: NormalMean::USUAL,
            fitted: NormalMean::USUAL,
            distortion,
            seed,
            draws,
        };
        let mut ranks = RankCounts::new(draws);
        fits.ranks(0..sims).into_iter().for_each(|rank| ranks.add(rank));
        let (pointwise, bars) =
            (Ecdf::new(&ranks).pointwise_p(), Histogram::new(&ranks, bins, alpha, None));
        [
            pointwise,
            ChiSquare::new(&bars.counts, &bars.expected, 0).p,
            kolmogorov::p_of_raw_ranks(&ranks),
            pointwise,
        ]
    }

    /// Whether a test's p-value is at most `level`. The ECDF's own p-value would cost a recursion
    /// for every repeat, so its pointwise one is held against the cached band of that level.
    fn rejects(&self, test: usize, p_values: &PValues, level: f64) -> bool {
        let Sizes { sims, draws, .. } = self.sizes;
        match TESTS[test].0 {
            "ecdf" => p_values[test] < Band::simultaneous(sims as u32, draws + 1, level).gamma,
            _ => p_values[test] <= level,
        }
    }

    fn advice(&self, curve: &PowerCurve) -> [String; 1] {
        let wanted = percent(self.wanted);
        [match curve.needed {
            _ if self.is_exact() => {
                "The posterior is exact, so every flag is a false alarm. Move a slider to see power"
                    .into()
            }
            Some(sims) => format!(
                "To catch this fault {wanted} of the time, the ECDF band needs about {} simulations",
                grouped(sims)
            ),
            None => {
                format!("Even 200,000 simulations would not catch this fault {wanted} of the time")
            }
        }]
    }
}
