//! The checks that tell causes apart: nested sampling, replication, prior recovery, the bound, a pipeline.

use crate::support::*;
use posterior_lab::stats::mean_test::p_value;
use posterior_lab::stats::weights::kish_ess;

#[test]
fn every_check_keeps_its_level() {
    for link in [
        "nested?runs=20&steps=300",
        "nested?runs=20&steps=300&plateau=0.8&ties=random",
        "replication?runs=40",
        "prior-recovery?sims=100",
        "information-bound",
        "information-bound?runs=10",
        "pipeline?sims=60",
    ] {
        assert_false_alarms_at_most_alpha(link, 1000);
    }
}

#[test]
fn the_t_test_matches_scipy() {
    // scipy.stats.ttest_1samp([1, 2, 3, 4, 6], 1)
    assert_near(p_value(&[1.0, 2.0, 3.0, 4.0, 6.0], 1.0), 0.062807611001, 1e-9);
}

#[test]
fn nested_sampling_finds_the_exact_evidence() {
    let report = report("nested?runs=1000");
    assert_rounds_to(number(&report["exactLogEvidence"]), "-3.91");
    assert_near(
        mean_and_sd(
            &numbers(&report["logEvidence"]).iter().map(|log| log.exp()).collect::<Vec<_>>(),
        )
        .0,
        0.02,
        0.0005,
    );
}

#[test]
fn insertion_order_sees_the_sampler_and_nothing_else() {
    assert_near(rate("nested?runs=20&region=0.9", "one-run", 200), 0.99, 0.03);
    assert!(
        rate("nested?runs=20&region=0.9", "run-p-values", 20) > 0.9
            && rate("nested?runs=20&plateau=0.8", "pooled", 20) > 0.9
    );
    for (fault, seen_by) in
        [("radius=1.5", "evidence"), ("fit-sd=0.14", "evidence"), ("model=twins&lost=1", "balance")]
    {
        let reports: Vec<_> = over_seeds(&format!("nested?runs=20&{fault}"), 200).collect();
        assert_rate_at_most(
            fault,
            reports.iter().filter(|report| fires(report, "pooled")).count(),
            200,
            0.01,
        );
        assert!(reports.iter().all(|report| fires(report, seen_by)));
    }
}

#[test]
fn raw_indices_make_healthy_p_values_fail_when_pooled() {
    assert!(rate("nested?jitter=no&runs=200", "run-p-values", 10) > 0.9);
}

#[test]
fn kish_ess_is_refused_once_weights_are_equal() {
    let importance: Vec<f64> = (0..1000).map(|draw| if draw < 20 { 1.0 } else { 0.0 }).collect();
    assert_eq!([kish_ess(&importance), kish_ess(&[0.001; 1000])], [Some(20.0), None]);
    assert!(
        report("nested")["kishEss"].is_number()
            && report("nested?weights=resampled")["kishEss"].is_null()
    );
}

#[test]
fn short_steps_scatter_by_more_than_the_width() {
    let ratio = |step: f64| {
        number(&report(&format!("replication?step={step}&draws=200&runs=2000"))["ratio"])
    };
    assert_near(ratio(0.1), 1.84, 0.15);
    assert_near(ratio(2.4), 0.15, 0.015);
}

#[test]
fn coverage_sees_scatter_unless_the_width_grows_to_match() {
    assert_eq!(
        ["scatter", "coverage"].map(|check| rate("replication?jitter=1", check, 50) > 0.9),
        [true; 2]
    );
    let matched = report("replication?jitter=1&width=1.41421&runs=2000");
    assert_near(number(&matched["coverage"]["observed"]), 0.9, 0.022);
    assert!(fires(&matched, "scatter"));
}

#[test]
fn a_wrong_transform_shows_only_against_the_prior() {
    assert_eq!(rate("prior-recovery?wrong=1", "angle", 200), 1.0);
    assert!(rate("prior-recovery?wrong=1", "shared", 200) < 0.04);
    assert!(
        report("prior-recovery?origin=11")["summary"]
            .as_str()
            .unwrap()
            .contains("the check is at fault")
    );
}

#[test]
fn an_impossible_efficiency_is_withheld() {
    assert!(
        over_seeds("information-bound?bound-error=2.7", 200)
            .all(|report| report["efficiency"].is_null())
    );
    assert!(rate("information-bound?bound-error=2.7", "gate", 200) > 0.96);
    assert_rounds_to(number(&report("information-bound")["gate"]), "0.782");
    let under = over_seeds("information-bound", 1000)
        .filter(|report| number(&report["scatter"]) < 1.0)
        .count();
    assert_near(under as f64 / 1000.0, 0.5, 0.06);
}

#[test]
fn a_posterior_mean_beats_the_bound_honestly() {
    let report = report("information-bound?prior-precision=1&runs=5000");
    assert_near((number(&report["scatter"]) * number(&report["bound"])).powi(2), 0.16, 0.01);
    assert_eq!(number(&report["bound"]).powi(2), 0.25);
    assert!(fires(&report, "bias") && named(&report["checks"], "gate")["declined"].is_string());
}

#[test]
fn mode_collapse_scatters_twenty_times_its_width() {
    let [collapsed, exact] = [1, 0]
        .map(|collapse| report(&format!("information-bound?model=square&collapse={collapse}")));
    assert_near(number(&collapsed["scatter"]), 20.0, 0.5);
    assert_near(number(&collapsed["width"]), 1.0, 0.05);
    assert_near(number(&exact["width"]), 20.0, 0.3);
}

#[test]
fn each_part_of_the_pipeline_is_blamed_by_its_own_check_alone() {
    let parts = [
        ("stickiness=400", "seeds"),
        ("fit-prior-sd=0.55", "prior"),
        ("fit-sigma=0.65", "residuals"),
        ("draws=12", "interval"),
    ];
    for (fault, own) in parts {
        let reports: Vec<_> = over_seeds(&format!("pipeline?{fault}"), 40).collect();
        let count = |check| reports.iter().filter(|report| fires(report, check)).count();
        assert_eq!([count("coverage"), count(own)], [40; 2], "{fault}");
        parts
            .iter()
            .filter(|part| part.1 != own)
            .for_each(|part| assert_rate_at_most(part.1, count(part.1), 40, 0.01));
    }
}

#[test]
fn rows_left_out_flatter_the_report_and_are_named() {
    let large = report("pipeline?unlogged=0.4&sims=20000&draws=2000");
    assert_near(number(&large["reported"]["observed"]), 0.90, 0.013);
    assert_near(number(&large["inTruth"]["observed"]), 0.78, 0.013);
    assert!(
        report("pipeline?unlogged=0.4")["unchecked"][0].as_str().unwrap().starts_with("200 of 500")
    );
}

#[test]
fn a_reported_width_neither_makes_nor_hides_scatter() {
    assert_every_flag_says("replication?width=0.25", 10, "The seeds agree");
    assert_every_flag_says("replication?jitter=0.5&width=4", 10, "disagree, and coverage hides it");
}

#[test]
fn raw_indices_do_not_convict_the_sampler_of_a_wrong_prior() {
    let report = report("nested?jitter=no&radius=1.5&runs=200");
    assert!(fires(&report, "run-p-values"));
    assert!(!summary_of(&report).contains("sampler is at fault"));
}
