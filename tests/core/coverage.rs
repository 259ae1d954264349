//! Intervals from few draws, and the targets that they are held to.

use crate::support::*;
use serde_json::Value;

fn level(report: &Value, level: f64) -> &Value {
    items(&report["levels"]).iter().find(|row| row["coverage"]["level"] == level).unwrap()
}

#[test]
fn shortest_intervals_cover_as_tabulated() {
    let shrinking = &report("coverage")["shrinking"];
    for (draws, sims, [own, held_out, actual]) in [
        (20, 200_000, [0.7, 0.525, 0.548]),
        (40, 200_000, [0.7, 0.596, 0.606]),
        (1000, 40_000, [0.68, 0.67, 0.67]),
    ] {
        let (report, noise) = (
            report(&format!("coverage?draws={draws}&sims={sims}")),
            0.001 + 1.6 / f64::from(sims).sqrt(),
        );
        let row = level(&report, 0.68);
        assert_near(number(&row["inSample"]), own, 1e-9);
        assert_near(number(&row["heldOut"]), held_out, noise);
        assert_near(number(&row["coverage"]["observed"]), actual, noise);
        let at = items(&shrinking["draws"]).iter().position(|each| each == draws).unwrap();
        assert_near(number(&shrinking["leaveOneOut"][at]), held_out, 0.009);
        assert_near(number(&shrinking["actual"][at]), actual, 0.009);
        if draws == 1000 {
            assert_near(number(&level(&report, 0.5)["coverage"]["observed"]), 0.487, noise);
        }
    }
}

#[test]
fn a_central_interval_covers_what_its_order_statistics_do() {
    // 14 of 20 draws span 13 of the 21 gaps.
    assert_near(
        number(
            &level(&report("coverage?interval=central&draws=20&sims=200000"), 0.68)["coverage"]["observed"],
        ),
        13.0 / 21.0,
        0.004,
    );
}

#[test]
fn missed_tails_are_right_at_68_percent_only() {
    let report = report("coverage?missed-tails=1&interval=central&draws=1000&sims=50000");
    for (at, covered) in [(0.5, 0.52), (0.68, 0.68), (0.9, 0.86), (0.95, 0.90)] {
        assert_near(number(&level(&report, at)["coverage"]["observed"]), covered, 0.012);
    }
}

#[test]
fn a_sag_and_a_tail_problem_read_differently() {
    for (fault, words) in [
        ("missed-tails=1", "missed tails"),
        ("width=0.85", "too narrow"),
        ("width=1.2", "too wide"),
    ] {
        let link = format!("coverage?draws=200&{fault}");
        let read = over_seeds(&link, 50)
            .filter(|report| report["summary"].as_str().unwrap().contains(words));
        assert_rate_at_least(fault, read.count(), 50, 0.95);
    }
}

#[test]
fn the_paired_test_keeps_its_level() {
    for settings in ["sims=500", "sims=500&draws=5&interval=central", "sims=500&resampled=0.9"] {
        assert_false_alarms_at_most_alpha(&format!("coverage?{settings}"), 1000);
    }
}

#[test]
fn wrong_targets_convict_an_exact_sampler() {
    assert_near(
        rate("coverage?against=unequal&draws=20&sims=4000", "level-68", 500),
        number(&reference("rates")["unequalIntervals"]),
        0.07,
    );
    assert_near(rate("coverage?against=nominal&sims=500&alpha=0.05", "level-68", 500), 0.94, 0.05);
}

#[test]
fn low_coverage_alone_is_never_called_narrow() {
    for fault in ["width=2&shift=3", "shift=0.5", "shift=-1&interval=central&draws=10"] {
        assert_every_flag_says(&format!("coverage?{fault}"), 20, "looks off-centre");
    }
    // Ten simulations may not show which way they lean.
    assert_every_flag_says("coverage?shift=2&sims=12&draws=200", 100, "off-centre");
}

#[test]
fn a_narrow_posterior_with_missed_tails_is_not_low_only_far_out() {
    let link = "coverage?missed-tails=2&width=0.7&draws=200";
    assert_every_flag_says(link, 5, "Lower far out than a width explains");
}

#[test]
fn a_target_too_low_to_fall_short_of_earns_no_pass() {
    for settings in ["resampled=0.9&draws=20&width=0.05&shift=10", "sims=9&shift=10"] {
        assert_eq!(report(&format!("coverage?{settings}"))["verdict"]["outcome"], "declined");
    }
}
