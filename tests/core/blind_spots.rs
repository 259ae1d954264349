//! Faults that leave the ranks of θ flat, and what catches them.

use crate::support::*;

#[test]
fn every_check_keeps_its_level() {
    for settings in ["sims=500", "sims=20&draws=6&reference=data"] {
        assert_false_alarms_at_most_alpha(&format!("blind-spots?{settings}"), 1000);
    }
}

#[test]
fn no_fault_here_shows_in_ranks_or_density_ranks() {
    for fault in [
        "ignored=1",
        "ignored=0.5",
        "dropped=2",
        "cancelling=1",
        "ignored=0.3&dropped=1&cancelling=0.5",
    ] {
        for check in ["theta", "density"] {
            let alarms = over_seeds(&format!("blind-spots?sims=500&{fault}"), 300)
                .filter(|report| fires(report, check));
            assert_rate_at_most(fault, alarms.count(), 300, 0.01);
        }
    }
}

#[test]
fn the_log_likelihood_catches_ignored_data() {
    assert_near(rate("blind-spots?ignored=1&sims=20", "log-likelihood", 1000), 0.98, 0.05);
    assert!(rate("blind-spots?dropped=2", "log-likelihood", 100) > 0.95);
}

#[test]
fn tarp_sees_the_prior_only_from_a_reference_near_the_data() {
    assert!(rate("blind-spots?ignored=1&sims=500&reference=prior", "tarp", 500) < 0.03);
    assert!(rate("blind-spots?ignored=1&sims=500&reference=data", "tarp", 100) > 0.95);
}

#[test]
fn strata_of_the_data_keep_the_promise_and_those_of_the_truth_do_not() {
    let report = report("blind-spots?sims=200000");
    for (strata, covered) in [("truthStrata", 0.74), ("dataStrata", 0.90)] {
        assert_near(number(&report[strata]["groups"][4]["coverage"]["observed"]), covered, 0.016);
    }
    assert!(rate("blind-spots?cancelling=0.8", "strata", 100) > 0.95);
}

#[test]
fn sharpness_matches_the_closed_forms() {
    let report = report("blind-spots?dropped=2&sims=200000");
    for (arm, variance) in [("exact", 0.2_f64), ("underTest", 1.0 / 3.0)] {
        assert_near(number(&report[arm]["width"]), 2.0 * 1.644_854 * variance.sqrt(), 1e-5);
        assert_near(
            number(&report[arm]["logDensity"]),
            -0.5 * (1.0 + (std::f64::consts::TAU * variance).ln()),
            0.006,
        );
        assert_near(number(&report[arm]["dots"]["x"][0]), 1.0 - variance, 1e-12);
    }
}

#[test]
fn the_stratum_quoted_is_the_furthest_from_its_promise() {
    assert_every_flag_says("blind-spots?ignored=1", 10, "|ȳ| is over 2,");
}

#[test]
fn strata_that_cannot_be_flagged_decline() {
    assert!(named(&report("blind-spots?sims=2")["checks"], "strata")["declined"].is_string());
}
