//! Exact power against simulation, and the tests' false alarms.

use crate::support::*;
use posterior_lab::stats::kolmogorov::upper_tail;
use serde_json::Value;

fn share(report: &Value, test: &str, field: &str) -> f64 {
    number(&named(&report["tests"], test)[field]["observed"])
}

#[test]
fn the_power_curve_agrees_with_the_repeats() {
    for fault in ["width=0.9", "shift=0.1", "width=1.1&draws=6"] {
        let report = report(&format!("power?{fault}&repeats=2000"));
        let at = numbers(&report["curve"]["sims"]).iter().position(|&sims| sims == 1000.0).unwrap();
        assert_near(number(&report["curve"]["ecdf"][at]), share(&report, "ecdf", "alarms"), 0.037);
        assert_near(
            number(&report["curve"]["chiSquare"][at]),
            share(&report, "chi-square", "alarms"),
            0.05,
        );
    }
}

#[test]
fn the_number_needed_gives_the_power_wanted() {
    let needed = &report("power?shift=0.15")["curve"]["needed"];
    assert!((0.875..0.97).contains(&share(
        &report(&format!("power?shift=0.15&sims={needed}&repeats=2000")),
        "ecdf",
        "alarms"
    )));
    assert!(report("power")["curve"]["needed"].is_null());
}

#[test]
fn right_tests_keep_their_level_and_wrong_ones_do_not() {
    let [few, many] =
        [100, 10_000].map(|sims| report(&format!("power?alpha=0.05&repeats=2000&sims={sims}")));
    for test in ["ecdf", "chi-square"] {
        [&few, &many]
            .into_iter()
            .for_each(|report| assert_near(share(report, test, "falseAlarms"), 0.05, 0.016));
    }
    assert_near(share(&many, "ks", "falseAlarms"), 0.57, 0.04);
    assert_near(share(&few, "pointwise", "falseAlarms"), 0.41, 0.04);
    numbers(&many["pValues"]).into_iter().for_each(|count| assert_near(count, 200.0, 45.0));
    // scipy.stats.kstwo.sf(0.04, 1000)
    assert_near(upper_tail(0.04, 1000.0), 0.0793, 0.001);
}

#[test]
fn the_count_of_alarms_keeps_its_level() {
    assert_false_alarms_at_most_alpha("power?sims=20&draws=4&repeats=100", 1000);
}

#[test]
fn what_a_pass_could_have_missed_is_caught_nine_times_in_ten() {
    let missed = &report("ranks?sims=500")["quantities"][0]["couldMiss"];
    for (setting, size) in [("width", "narrow"), ("width", "wide"), ("shift", "shift")] {
        assert_near(
            rate(&format!("ranks?sims=500&{setting}={}", missed[size]), "theta", 1000),
            0.9,
            0.032,
        );
    }
    assert!(report("ranks?draws=1")["quantities"][0]["couldMiss"]["narrow"].is_null());
    assert!(report("joint")["verdict"]["evidence"].to_string().contains("could have missed"));
}

#[test]
fn an_approximate_chi_square_is_not_taken_for_a_fault() {
    // Of 20 ranks in two bars, it flags 7 or fewer on a side: 26.3% of the time, at a nominal 20%.
    let coarse = "power?test=chi-square&sims=20&bins=2&alpha=0.2&repeats=600";
    assert_near(number(&report(coarse)["chiSquareSize"]), 0.2632, 0.014);
    let flagged = over_seeds(coarse, 40).filter(|report| report["flagged"] == true);
    assert_rate_at_most(coarse, flagged.count(), 40, 0.2);

    let sparse = "power?test=chi-square&sims=20&bins=100&repeats=2000";
    assert_false_alarms_at_most_alpha(sparse, 12);
    assert_eq!(rate("power?test=chi-square&width=0.8&repeats=20", "alarms", 5), 1.0);
}
