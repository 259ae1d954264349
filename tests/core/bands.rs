//! The bands of the histogram and the ECDF, and the wrong tests that they replace.

use crate::support::*;
use posterior_lab::inference::distorted_fits::DistortedFits;
use posterior_lab::inference::distortion::Distortion;
use posterior_lab::models::NormalMean;
use posterior_lab::stats::binomial::Tails;
use posterior_lab::stats::chi_square::ChiSquare;
use posterior_lab::stats::ecdf::Ecdf;
use posterior_lab::stats::ecdf_band::Band;
use posterior_lab::stats::histogram::Histogram;
use posterior_lab::stats::rank_counts::RankCounts;

#[test]
fn bars_have_exact_binomial_bands() {
    for (link, lower, upper) in
        [("ranks?sims=4000", 165, 236), ("ranks?sims=1000&bins=5", 168, 233)]
    {
        let bins = &report(link)["quantities"][0]["bins"];
        assert!(items(&bins["lower"]).iter().all(|limit| limit == lower));
        assert!(items(&bins["upper"]).iter().all(|limit| limit == upper));
    }
}

#[test]
fn uneven_bins_expect_their_own_share() {
    let bins = &report("ranks?sims=700&draws=6&bins=3")["quantities"][0]["bins"];
    assert_eq!(numbers(&bins["edges"]), [0.0, 3.0, 5.0, 7.0]);
    assert_eq!(numbers(&bins["expected"]), [300.0, 200.0, 200.0]);
}

#[test]
fn some_bar_of_twenty_leaves_its_band_16_percent_of_the_time() {
    let strays = |report: &serde_json::Value| {
        items(&report["quantities"][0]["bins"]["outside"]).contains(&true.into())
    };
    let count = over_seeds("ranks", 2000).filter(strays).count();
    assert_rate_at_most("a bar outside", count, 2000, 0.16);
    assert_rate_at_least("a bar outside", count, 2000, 0.16);
}

#[test]
fn simultaneous_band_is_the_narrowest_that_keeps_its_level() {
    for case in items(&reference("ranks")["bands"]) {
        let alpha = number(&case["alpha"]);
        let band =
            Band::simultaneous(number(&case["sims"]) as u32, number(&case["places"]) as u32, alpha);
        assert_near(band.coverage, number(&case["coverage"]), 1e-10);
        assert!(band.coverage >= 1.0 - alpha);
        let inner = band.limits[1..band.limits.len() - 1]
            .iter()
            .map(|&(a, b)| vec![f64::from(a), b.into()]);
        assert!(inner.eq(items(&case["limits"]).iter().map(numbers)), "{} sims", case["sims"]);
    }
}

#[test]
fn gamma_is_near_the_published_values() {
    for (sims, gamma) in [(100, 0.00405), (1000, 0.00267), (4000, 0.00239)] {
        assert_near(Band::simultaneous(sims, 100, 0.05).gamma / gamma, 1.0, 0.02);
    }
}

#[test]
fn the_largest_band_keeps_its_level() {
    assert_near(Band::simultaneous(200_000, 250, 0.01).coverage, 0.990_005, 0.000_005);
}

#[test]
fn a_pointwise_band_raises_41_percent_false_alarms() {
    let at = |cut| Tails::binomial(100, f64::from(cut) / 100.0).limits(0.05);
    let band = Band { limits: (0..=100).map(at).collect(), gamma: 0.05, coverage: f64::NAN };
    assert_rounds_to(band.chance_of_leaving(&[0.01; 100]), "0.41");
}

#[test]
fn ks_on_raw_ranks_raises_57_percent_false_alarms() {
    // scipy.stats.kstwo.isf(0.05, 10000)
    const CRITICAL: f64 = 0.013_564;
    let rejects = |&seed: &u32| {
        let model = NormalMean { prior_mean: 0.0, prior_sd: 1.0, sigma: 1.0, n: 4 };
        let fits =
            DistortedFits { model, fitted: model, distortion: Distortion::NONE, seed, draws: 99 };
        let mut ranks = fits.ranks(0..10_000);
        ranks.sort_unstable();
        ranks.into_iter().zip(0..).any(|(rank, below)| {
            let gap = f64::from(rank) / 99.0 - f64::from(below) / 1e4;
            gap.max(1e-4 - gap) > CRITICAL
        })
    };
    assert_near((1..=1000).filter(rejects).count() as f64 / 1000.0, 0.57, 0.05);
}

#[test]
fn a_class_of_thirty_sees_a_false_alarm_26_percent_of_the_time() {
    let each = 1.0 - number(&report("ranks")["quantities"][0]["ecdf"]["bandCoverage"]);
    assert_rounds_to(Tails::binomial(30, each).outside(0, 0), "0.26");
}

#[test]
fn perfectly_even_ranks_differ_from_uniform_by_exactly_nothing() {
    for (places, bins) in [(2, 2), (7, 3), (100, 20), (101, 20), (1001, 37)] {
        let ranks = RankCounts::from_counts(vec![3; places]);
        let histogram = Histogram::new(&ranks, bins, 0.01, None);
        assert_eq!(ChiSquare::new(&histogram.counts, &histogram.expected, 0).statistic, 0.0);
        assert_eq!(Ecdf::new(&ranks).difference(0.01).largest, 0.0);
    }
}

#[test]
fn the_report_says_when_bars_are_too_low_for_chi_square() {
    let sparse = report("ranks?sims=60");
    assert_eq!(sparse["quantities"][0]["chiSquare"]["tooFew"], true);
    assert!(sparse["verdict"]["evidence"].to_string().contains("too few"));
    assert_eq!(report("ranks?sims=100")["quantities"][0]["chiSquare"]["tooFew"], false);
}
