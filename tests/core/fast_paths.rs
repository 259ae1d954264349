//! Every shortcut against a plain draw-and-count, and blocks against each other.

use crate::support::*;
use posterior_lab::experiments::engine::{Listing, Run, Share, list};
use posterior_lab::inference::distorted_fits::DistortedFits;
use posterior_lab::inference::distortion::Distortion;
use posterior_lab::models::{BetaBinomial, Conjugate, NormalMean};
use posterior_lab::random::{Key, Purpose, UniformDraws};
use posterior_lab::stats::chi_square::ChiSquare;
use posterior_lab::stats::interval::{Placement, shortest};
use posterior_lab::stats::softplus;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use statrs::distribution::{Binomial, Discrete};

fn uniforms(seed: u32, index: usize) -> UniformDraws {
    UniformDraws::new(Key::new(seed, Purpose::Draws, index))
}

fn distortions() -> impl Strategy<Value = Distortion> {
    (0.05..5.0, -2.0..2.0, prop_oneof![Just((1.0, 0.0)), (0.25..4.0, -1.0..1.0)], 0.0..0.5)
        .prop_map(|(width, shift, (tails, skew), bad_share)| Distortion {
            width,
            shift,
            tails,
            skew,
            bad_share,
            bad_shift: 3.0,
        })
}

fn assert_ranks_are_counts(fits: &DistortedFits<impl Conjugate>) {
    for (index, rank) in fits.ranks(0..20).into_iter().enumerate() {
        let fit = fits.fit(index);
        assert_eq!(
            usize::from(rank),
            fit.draws().into_iter().filter(|&draw| draw < fit.simulation.truth).count()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn counting_uniforms(seed: u32, count in 1u32..600, point in -0.1..1.1f64) {
        let draws = uniforms(seed, 0);
        let values = draws.values(count);
        // Points a hair from a draw take the comparison down to the last digit.
        for point in [point, values[0] - 1e-11, values[0] + 1e-11, 0.0, 1.0] {
            let plain = values.iter().filter(|&&value| value < point).count();
            let fast = UniformDraws::count_below(&[draws], count, &[point])[0];
            prop_assert_eq!(usize::from(fast), plain);
        }
    }

    #[test]
    fn shortest_interval_from_its_ends(seed: u32, count in 1u32..300, percent in 1u32..=100) {
        let mut draws = uniforms(seed, 0).values(count);
        let fast = shortest(draws.clone(), percent);
        draws.sort_by(f64::total_cmp);
        prop_assert_eq!(fast, Placement::Shortest.interval(&draws, percent));
    }

    #[test]
    fn ranks_of_the_normal_model(seed: u32, draws in 1u32..300, distortion in distortions(), sds in [0.01..10.0, 0.01..10.0, 0.01..10.0], n in 1u32..50) {
        let [model, fitted] = [sds[0], sds[1]].map(|prior_sd| NormalMean { prior_mean: 0.0, prior_sd, sigma: sds[2], n });
        assert_ranks_are_counts(&DistortedFits { model, fitted, distortion, seed, draws });
    }

    #[test]
    fn ranks_of_the_beta_binomial_model(seed: u32, draws in 1u32..300, distortion in distortions(), shapes in [0.05..1.0, 0.05..30.0, 0.05..5.0], n in 1u32..100) {
        let [model, fitted] = [shapes[0], shapes[2]].map(|a| BetaBinomial { a, b: shapes[1], n });
        assert_ranks_are_counts(&DistortedFits { model, fitted, distortion, seed, draws });
    }

    #[test]
    fn ranks_of_a_projection(seed: u32, draws in 1u32..200, angle in -360.0..360.0f64, rho in -0.99..0.99f64, copula in 0.0..0.95f64) {
        let report = report(&format!("joint?sims=1&seed={seed}&draws={draws}&angle={angle}&fit-rho={rho}&copula={copula}"));
        let (example, (sin, cos)) = (&report["example"], angle.to_radians().sin_cos());
        let truth = numbers(&example["truth"]);
        let points = numbers(&example["draws"]["x"]).into_iter().zip(numbers(&example["draws"]["y"]));
        let plain = points.filter(|(x, y)| x * cos + y * sin < truth[0] * cos + truth[1] * sin).count() as f64;
        prop_assert_eq!(number(&example["rank"]), plain);
        let bins = &report["quantities"][2]["bins"];
        let bar = numbers(&bins["edges"]).partition_point(|&edge| edge <= plain) - 1;
        prop_assert_eq!(&bins["counts"][bar], 1);
    }
}

#[test]
fn tabulated_softplus_keeps_its_digits() {
    let dense = (-50_000..50_000).map(|step| f64::from(step) * 0.000_937);
    for x in dense.chain([1e9, 1e300, f64::INFINITY]) {
        assert!((softplus::of_negative(x) - (-x.abs()).exp().ln_1p()).abs() < 1e-15, "{x}");
    }
}

#[test]
fn counts_of_uniforms_are_binomial() {
    let lists: Vec<UniformDraws> = (0..200_000).map(|index| uniforms(7, index)).collect();
    for (count, point) in [(99, 0.5), (99, 0.013), (128, 1.0 / 3.0), (1000, 0.9), (9999, 0.001)] {
        let law = Binomial::new(point, count.into()).unwrap();
        let common: Vec<u64> = (0..=count.into()).filter(|&k| law.pmf(k) > 1e-4).collect();
        let cell = |k: u64| common.binary_search(&k).unwrap_or(common.len());
        let (mut seen, mut expected) = (vec![0; common.len() + 1], vec![0.0; common.len() + 1]);
        UniformDraws::count_below(&lists, count, &vec![point; lists.len()])
            .into_iter()
            .for_each(|k| seen[cell(k.into())] += 1);
        (0..=count.into()).for_each(|k| expected[cell(k)] += 2e5 * law.pmf(k));
        assert!(ChiSquare::new(&seen, &expected, 0).p > 1e-4, "{count} below {point}");
    }
}

/// Helpers on fresh threads, whose caches are empty, deliver `delivered` blocks each, last first.
fn shared_report(link: &str, workers: usize, delivered: usize) -> Value {
    let mut run = Run::start(link).unwrap();
    assert!(run.step(), "{link} has one block");
    let starts = run.divide(workers);
    assert!(!starts.is_empty(), "{link} leaves helpers nothing");
    for start in starts {
        let help = || {
            let mut share = Share::start(link, start, workers).unwrap();
            std::iter::from_fn(|| share.step()).take(delivered).collect::<Vec<_>>()
        };
        let mut packed = std::thread::scope(|scope| scope.spawn(help).join().unwrap());
        packed.reverse();
        run.receive(&packed.concat());
    }
    while run.step() {
        assert!(run.progress() < 1.0);
    }
    serde_json::to_value(run.report()).unwrap()
}

#[test]
fn workers_order_and_caches_never_change_a_report() {
    for Listing { name, .. } in list() {
        let link = match name {
            "information-bound" => continue, // It has one block.
            "ranks" | "shapes" | "coverage" | "blind-spots" => format!("{name}?sims=20000&seed=5"),
            "prior-recovery" => format!("{name}?sims=1500"),
            "neural" => format!("{name}?sims=130"),
            _ => name.into(),
        };
        let (_warm_up, alone) = (report(&link), report(&link));
        for (workers, delivered) in [(2, usize::MAX), (4, usize::MAX), (3, 1), (4, 0)] {
            assert_eq!(shared_report(&link, workers, delivered), alone, "{link}");
        }
    }
}

#[test]
fn a_run_takes_its_helpers_blocks_as_they_come() {
    let flagged_with_help_from = |helper_link: &str| {
        let mut run = Run::start("ranks?sims=20000").unwrap();
        run.step();
        let mut share = Share::start(helper_link, run.divide(2)[0], 2).unwrap();
        std::iter::from_fn(|| share.step()).for_each(|packed| run.receive(&packed));
        while run.step() {}
        run.report().flagged
    };
    assert!(!flagged_with_help_from("ranks?sims=20000"));
    assert!(
        flagged_with_help_from("ranks?sims=20000&shift=1"),
        "the helper's blocks were not used"
    );
}

#[test]
fn a_partial_report_is_the_report_of_fewer_simulations() {
    let mut run = Run::start("ranks?sims=20000&shift=0.1").unwrap();
    assert!(run.step());
    let partial = serde_json::to_value(run.report()).unwrap();
    let sims = &partial["quantities"][0]["sims"];
    assert_eq!(
        partial["quantities"],
        report(&format!("ranks?sims={sims}&shift=0.1"))["quantities"]
    );
}
