//! Exact answers, Monte Carlo errors and the bugs that they catch or miss.

use crate::support::*;
use posterior_lab::stats::continuous::Continuous;
use serde_json::Value;

const FLAT: &str = "a=1&b=1&n=12&y=3";

fn summary(report: &Value, name: &str, field: &str) -> f64 {
    number(&named(&report["summaries"], name)[field])
}

#[test]
fn the_calculator_matches_the_worked_cases() {
    for (settings, name, [exact, mcse, z]) in [
        ("estimate=0.4178&ess=10000", "mean", ["0.416667", "0.000986", "1.15"]),
        ("estimate=0.00965&ess=10000", "variance", ["0.0097222", "0.0001305", "-0.55"]),
        ("model=normal&estimate=0.925&ess=5000", "mean", ["0.923077", "0.007845", "0.25"]),
        ("model=normal&estimate=0.312&ess=5000", "variance", ["0.307692", "0.006154", "0.70"]),
        ("n=0&y=0&estimate=0.098&ess=4000", "q2.5", ["0.094299", "0.004817", "0.77"]),
        (&format!("{FLAT}&estimate=0.333&ess=5000"), "mean", ["0.285714", "0.0016496", "28.7"]),
    ] {
        let report = report(&format!("known-answer?mode=calculator&summary={name}&{settings}"));
        for (field, printed) in [("exact", exact), ("mcse", mcse), ("z", z)] {
            assert_rounds_to(summary(&report, name, field), printed);
        }
        assert_eq!(report["flagged"], z == "28.7");
    }
    let prior = Continuous::beta(2.0, 2.0);
    assert_rounds_to(prior.natural_density(prior.quantile(0.025)), "0.51244");
}

#[test]
fn each_bug_moves_the_mean_to_its_closed_form() {
    for sampler in ["metropolis", "hmc", "exact"] {
        for (bug, mean) in
            [("swapped-counts", 10.0 / 14.0), ("extra-success", 5.0 / 15.0), ("no-jacobian", 0.25)]
        {
            let report =
                report(&format!("known-answer?{FLAT}&sampler={sampler}&bug={bug}&draws=50000"));
            assert_near(summary(&report, "mean", "estimate"), mean, 0.002);
            assert!(fires(&report, "mean"));
        }
    }
}

#[test]
fn each_check_has_power_against_its_bug() {
    for (settings, checks) in [
        ("bug=swapped-counts", &["mean", "q2.5", "q25", "q50", "q75", "q97.5"][..]),
        ("bug=extra-success", &["mean"]),
        (&format!("bug=no-jacobian&{FLAT}"), &["mean"]),
        ("bug=no-prior&a=10&b=10", &["mean", "variance"]),
        ("bug=wrong-scale", &["mean", "variance"]),
        ("model=normal&bug=no-prior", &["mean"]),
        ("model=normal&bug=variance-as-sd&sigma=2", &["variance"]),
        ("bug=squeezed-tails", &["q2.5", "q25", "q75", "q97.5"]),
        ("bug=warmup-kept", &["variance"]),
        ("step=0.05", &["mixing"]),
        ("model=normal&sampler=hmc&step=2.2", &["divergences"]),
    ] {
        let link = format!("known-answer?{settings}");
        let reports: Vec<Value> = over_seeds(&link, 100).collect();
        for check in checks {
            let count = reports.iter().filter(|report| fires(report, check)).count();
            assert_rate_at_least(&format!("{settings} {check}"), count, 100, 0.95);
        }
    }
}

#[test]
fn kept_warm_up_never_passes() {
    for model in ["beta-binomial", "normal"] {
        let link = format!("known-answer?model={model}&bug=warmup-kept");
        let caught = over_seeds(&link, 100)
            .filter(|report| report["verdict"]["outcome"] != "nothing-detected");
        assert_rate_at_least(model, caught.count(), 100, 0.95);
    }
}

#[test]
fn tidy_values_hide_a_bug_altogether() {
    for (settings, bug) in [(FLAT, "no-prior"), ("model=normal&sigma=1", "variance-as-sd")] {
        let [with, without] =
            [bug, "none"].map(|bug| report(&format!("known-answer?{settings}&bug={bug}")));
        assert_eq!(with["summaries"], without["summaries"]);
    }
}

#[test]
fn squeezed_tails_keep_the_mean_and_variance() {
    let [with, without] =
        ["squeezed-tails", "none"].map(|bug| report(&format!("known-answer?bug={bug}")));
    for name in ["mean", "variance"] {
        assert_near(summary(&with, name, "estimate"), summary(&without, name, "estimate"), 1e-12);
    }
    assert!(with["summary"].as_str().unwrap().starts_with("Only the quantiles"));
}

#[test]
fn the_raw_draw_count_convicts_a_correct_chain() {
    let alarms =
        over_seeds("known-answer?bug=raw-ess", 200).filter(|report| fires(report, "mean")).count();
    // z has sd √4.4 at Metropolis's best step, so it passes 2.58 about one time in five.
    assert_rate_at_least("raw ESS", alarms, 200, 0.2);
}

#[test]
fn good_diagnostics_do_not_show_that_the_target_is_right() {
    let report = report("known-answer?bug=swapped-counts");
    assert!(
        number(&report["diagnostics"]["rhat"]) < 1.01
            && number(&report["diagnostics"]["essBulk"]) > 1000.0
    );
    assert_eq!(report["flagged"], true);
}

#[test]
fn bad_chains_get_no_pass() {
    for settings in [
        "step=0.05",
        "step=100",
        "draws=50",
        "sampler=hmc&model=normal&step=3",
        "sampler=hmc&step=5",
    ] {
        let report = report(&format!("known-answer?{settings}"));
        assert_ne!(report["verdict"]["outcome"], "nothing-detected", "{settings}");
        assert!(named(&report["checks"], "mean")["declined"].is_string(), "{settings}");
    }
}

#[test]
fn divergences_are_counted_and_marked() {
    let report = report("known-answer?model=normal&sampler=hmc&step=2.2");
    assert!(number(&report["diagnostics"]["divergences"]) > 0.0);
    assert!(!items(&report["traces"]["divergent"]["x"]).is_empty());
}

#[test]
fn a_very_skewed_posterior_keeps_the_level_with_few_draws() {
    let link = "known-answer?sampler=exact&draws=150&a=0.05&b=1000&y=0";
    assert_false_alarms_at_most_alpha(link, 1000);
    let buggy = format!("{link}&bug=extra-success");
    let caught = over_seeds(&buggy, 50).filter(|report| fires(report, "variance"));
    assert_rate_at_least(&buggy, caught.count(), 50, 0.9);
}

#[test]
fn chains_that_had_not_arrived_are_not_put_down_to_chance() {
    let link = "known-answer?start=100&warmup=0&draws=30000&alpha=0.2";
    assert_every_flag_says(link, 6, " off.");
}
