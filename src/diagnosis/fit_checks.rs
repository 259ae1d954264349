//! Checking fits: thin them, rank with random ties, and come to one verdict.

use super::columns::is_usable;
use super::fit_summary::summarise;
use super::fits::{Fit, Fits, Pairs};
use super::ranks::{conclude, rank_checks};
use super::report::{Diagnosis, Options};
use super::resample::resample;
use crate::experiments::engine::{Outcome, Test, Verdict};
use crate::random::{Key, Purpose};
use crate::settings::Problem;
use crate::stats::chains::Chains;
use crate::stats::ecdf::Ecdf;
use crate::stats::rank_counts::RankCounts;
use crate::stats::ties::Ties;
use crate::stats::vector::{mean, variance};
use crate::words::{counted, grouped};

const MOST_DRAWS: usize = 9999;
pub fn check(
    Fits { names, mut sims }: Fits,
    options: &Options,
    progress: &dyn Fn(f64),
    report: &mut Diagnosis,
) -> Result<Verdict, Problem> {
    let alpha = options.alpha()?;
    if sims.len() > 200_000 {
        return Err(Problem::new("There can be at most 200,000 simulations."));
    }
    report.read.sentence = format!(
        "Fits: {}, each with its truth and draws",
        counted(sims.len() as u32, "simulation")
    );
    resample(&mut sims, report)?;
    let wanted: Vec<usize> =
        (0..names.len()).filter(|&index| options.wants(&names[index], report)).collect();
    let mut ranking = Ranking::default();
    for (done, &index) in wanted.iter().enumerate() {
        progress(done as f64 / wanted.len() as f64);
        let (name, pairs) =
            (&names[index], sims.iter().map(|fit| (fit.truths[index], fit.draws[index].clone())));
        let Some(pairs) = usable(name, pairs.collect(), report) else { continue };
        let Thinned { kept, ess, thin } = ranking.add(name, &pairs, alpha);
        report.fits.push(summarise(name, &pairs, &kept, ess, thin));
    }
    if let Some(pair) = chosen_pair(&names, &wanted, options, report)? {
        for (word, sign) in [("sum", 1.0), ("difference", -1.0)] {
            let name = format!("{word} of {} and {}", names[pair[0]], names[pair[1]]);
            if let Some(pairs) = usable(&name, projected(&sims, pair, sign), report) {
                ranking.add(&name, &pairs, alpha);
            }
        }
    }
    let first = ranking.ranked.first();
    let (_, counts) =
        first.ok_or_else(|| Problem::new("No variable has finite truths and draws that vary."))?;
    report.read.max_rank = Some(counts.places() - 1);
    Ok(verdict(ranking, alpha, report))
}

/// The quantities ranked so far, and the first of each kind of trouble with autocorrelation.
#[derive(Default)]
struct Ranking {
    ranked: Vec<(String, RankCounts)>,
    /// A quantity that is flagged until it is thinned, and that thinning.
    only_unthinned: Option<(String, usize)>,
    /// Why no verdict is possible.
    stuck: Option<String>,
}

struct Thinned {
    kept: Pairs,
    ess: Option<f64>,
    thin: usize,
}

impl Ranking {
    fn add(&mut self, name: &str, pairs: &Pairs, alpha: f64) -> Thinned {
        let (time, length) = (autocorrelation_time(pairs), pairs[0].1.len());
        // A short chain's ESS is too hopeful, so the thinning is twice what it says.
        let needed = time.filter(|&time| time > 1.5).map_or(1, |time| (2.0 * time).ceil() as usize);
        let thin = needed.max(length.div_ceil(MOST_DRAWS));
        if 2 * thin > length && thin > 1 {
            self.stuck.get_or_insert(format!("The draws of {name} are autocorrelated, too strongly for thinning to leave two a fit. Run longer chains."));
        }
        let kept: Pairs = pairs
            .iter()
            .map(|(truth, draws)| (*truth, draws.iter().step_by(thin).copied().collect()))
            .collect();
        let (counts, flagged) =
            (ranks(&kept), |counts: &RankCounts| Ecdf::new(counts).leaves_band(alpha));
        if thin > 1 && length <= MOST_DRAWS && flagged(&ranks(pairs)) && !flagged(&counts) {
            self.only_unthinned.get_or_insert((name.into(), thin));
        }
        self.ranked.push((name.into(), counts));
        Thinned { kept, ess: time.map(|time| length as f64 / time), thin }
    }
}

fn verdict(
    Ranking { ranked, only_unthinned, stuck }: Ranking,
    alpha: f64,
    report: &mut Diagnosis,
) -> Verdict {
    report.unchecked.push(
        "Whether the fits used their data: rank the log-likelihood too, as one more variable."
            .into(),
    );

    for fit in report.fits.iter().filter(|fit| fit.density_p.is_none()) {
        let what = if fit.covered.is_none() { "shortest intervals and " } else { "" };
        report
            .unchecked
            .push(format!("{}: {what}density ranks need more draws or fits.", fit.name));
    }

    let further = report.fits.iter().flat_map(|fit| {
        [("coverage", fit.coverage_p), ("density ranks", fit.density_p)]
            .map(|(what, p)| Some((format!("{what} of {}", fit.name), p?)))
    });
    let further: Vec<(String, f64)> = further.flatten().collect();
    let mut verdict = conclude(
        rank_checks(&ranked, alpha),
        further.iter().map(|(name, p)| Test::below(name, *p)).collect(),
        alpha,
        report,
    );
    if let Some(reason) = stuck {
        report
            .checks
            .iter_mut()
            .for_each(|check| (check.flagged, check.declined) = (false, Some(reason.clone())));
        verdict = Verdict {
            outcome: Outcome::Declined,
            headline: "No verdict.".into(),
            sentence: reason,
            evidence: Vec::new(),
        };
    } else if let Some((name, thin)) =
        only_unthinned.filter(|_| verdict.outcome == Outcome::NothingDetected)
    {
        verdict.sentence = format!(
            "The draws of {name} are autocorrelated, which alone bends their ranks; keeping one in {thin} flattens them."
        );
    }
    verdict
}

/// The simulations that are finite throughout, cut to one length.
fn usable(name: &str, mut pairs: Pairs, report: &mut Diagnosis) -> Option<Pairs> {
    let all = pairs.len();
    pairs.retain(|(truth, draws)| draws.iter().chain([truth]).copied().all(is_usable));
    let dropped = all - pairs.len();
    report.unchecked.extend((dropped > 0).then(|| {
        format!(
            "{name}: {} of {} simulations have missing or non-finite values, and were left out.",
            grouped(dropped as f64),
            grouped(all as f64)
        )
    }));
    let length = pairs.iter().map(|pair| pair.1.len()).min()?;
    report.unchecked.extend(pairs.iter().any(|pair| pair.1.len() > length).then(|| {
        format!(
            "{name}: only the first {} of each fit were used, as in the shortest.",
            counted(length as u32, "draw")
        )
    }));
    pairs.iter_mut().for_each(|pair| pair.1.truncate(length));
    let constant = pairs
        .iter()
        .all(|(truth, draws)| draws.iter().chain([truth]).all(|&value| value == pairs[0].0));
    report.unchecked.extend(constant.then(|| format!("{name}: it is constant.")));
    (!constant).then_some(pairs)
}

fn autocorrelation_time(pairs: &Pairs) -> Option<f64> {
    let time = |draws: &Vec<f64>| {
        Some(draws.len() as f64 / Chains::new(draws.clone(), draws.len()).rhat_and_ess_bulk().1?)
    };
    let times: Vec<f64> = pairs
        .iter()
        .take(100)
        .filter(|pair| pair.1.len() >= 16)
        .filter_map(|pair| time(&pair.1))
        .collect();
    (!times.is_empty()).then(|| mean(&times))
}

fn ranks(pairs: &Pairs) -> RankCounts {
    let mut counts = RankCounts::new(pairs[0].1.len() as u32);
    pairs.iter().enumerate().for_each(|(index, (truth, draws))| {
        counts.add(Ties::Random.rank(*truth, draws, Key::new(1, Purpose::Check, index).uniform()))
    });
    counts
}

fn chosen_pair(
    names: &[String],
    wanted: &[usize],
    options: &Options,
    report: &mut Diagnosis,
) -> Result<Option<[usize; 2]>, Problem> {
    let find = |name: &String| {
        names.iter().position(|each| each == name).ok_or_else(|| {
            Problem::with("pair", format!("There is no variable {}.", Problem::quote(name)))
        })
    };
    let chosen = if options.pair.is_empty() {
        wanted.iter().take(2).copied().collect()
    } else {
        options.pair.iter().map(find).collect::<Result<Vec<_>, _>>()?
    };
    report.unchecked.extend(
        (wanted.len() > 2).then(|| "The joint posterior of any other pair of variables.".into()),
    );
    match chosen[..] {
        [a, b] if a != b => Ok(Some([a, b])),
        _ if options.pair.is_empty() => Ok(None),
        _ => Err(Problem::with("pair", "A pair is two different variables.")),
    }
}

/// Each variable is measured in its typical posterior sd, so that neither swamps the other.
fn projected(sims: &[Fit], pair: [usize; 2], sign: f64) -> Pairs {
    let [a, b] = pair.map(|index| {
        let variances: Vec<f64> = sims
            .iter()
            .map(|fit| variance(&fit.draws[index]))
            .filter(|variance| variance.is_finite())
            .collect();
        Some(mean(&variances).sqrt()).filter(|&sd| sd > 0.0).unwrap_or(1.0)
    });
    let mix = |x: f64, y: f64| x / a + sign * y / b;
    sims.iter()
        .map(|Fit { truths, draws, .. }| {
            (
                mix(truths[pair[0]], truths[pair[1]]),
                draws[pair[0]].iter().zip(&draws[pair[1]]).map(|(&x, &y)| mix(x, y)).collect(),
            )
        })
        .collect()
}
