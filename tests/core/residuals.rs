//! Residuals of Poisson images, each kind against its own null.

use crate::support::*;
use posterior_lab::stats::poisson_residuals::Residual;

/// The means over seeds of the pooled z and of the worst patch's.
fn mean_z(settings: &str) -> [f64; 2] {
    let both = |report: serde_json::Value| {
        (number(&report["fitted"]["z"]), numbers(&report["patchZ"]).into_iter().fold(0.0, f64::max))
    };
    let (pooled, worst): (Vec<f64>, Vec<f64>) =
        over_seeds(&format!("residuals?{settings}"), 60).map(both).unzip();
    let means = [mean_and_sd(&pooled).0, mean_and_sd(&worst).0];
    println!("{settings}: {means:?}");
    means
}

#[test]
fn the_nulls_match_their_closed_forms() {
    let sd = (Residual::Pearson.cumulants(8.0)[1] / 25_000.0).sqrt();
    assert_rounds_to(sd, "0.00922");
    assert_rounds_to(sd / (2.0_f64 / 25_000.0).sqrt(), "1.031");
    assert_rounds_to(Residual::Deviance.cumulants(1.0)[0], "1.147");
}

#[test]
fn every_check_keeps_its_level() {
    for settings in
        ["residual=pearson", "residual=deviance", "background=1", "background=1&residual=deviance"]
    {
        assert_false_alarms_at_most_alpha(&format!("residuals?patches=40&{settings}"), 1000);
    }
}

#[test]
fn a_fit_that_is_not_allowed_for_looks_too_good() {
    assert_near(mean_z("null=uncorrected")[0], -2.6, 0.45);
}

#[test]
fn a_thin_fault_and_a_lumpy_one_differ_in_the_worst_patch() {
    let ([thin, thin_worst], [lumpy, lumpy_worst]) =
        (mean_z("extra-background=0.5"), mean_z("neighbour=380"));
    assert_near(thin, 7.0, 1.5);
    assert_near(lumpy, 7.0, 1.5);
    assert_near(thin_worst, 4.0, 1.0);
    assert_near(lumpy_worst, 57.0, 12.0);
}

#[test]
fn the_effect_is_given_in_photons() {
    assert_near(
        number(&report("residuals?extra-background=2&patches=5000")["atTruth"]["photons"]),
        2.0,
        0.05,
    );
    assert!(number(&report("residuals?patches=5000")["fitted"]["photons"]) < 0.45);
}

#[test]
fn what_the_fit_absorbs_shows_only_at_the_truth() {
    for fault in ["offset=0.5", "normalisation=1.15"] {
        let link = format!("residuals?patches=100&{fault}");
        assert!(rate(&link, "at-truth", 50) > 0.95 && rate(&link, "pooled", 50) < 0.1);
    }
}

#[test]
fn a_missed_background_is_quoted_at_its_size() {
    let (mut sizes, mut held) = (Vec::new(), 0);
    for report in over_seeds("residuals?extra-background=0.5", 100) {
        let size = number(&report["fitted"]["edgePhotons"]);
        let interval = numbers(&report["fitted"]["edgeInterval"]);
        held += usize::from((interval[0]..interval[1]).contains(&0.5));
        sizes.push(size);
    }
    assert_near(mean_and_sd(&sizes).0, 0.5, 0.02);
    assert_rate_at_least("the edge's interval", held, 100, 0.95);
    assert_every_flag_says("residuals?extra-background=0.5", 1, "holds about 0.");
}

#[test]
fn a_wrong_null_does_not_blame_the_model() {
    let link = "residuals?residual=deviance&null=gaussian&background=1";
    assert_every_flag_says(link, 20, "larger than their null expects");
}
