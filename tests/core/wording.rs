//! A verdict names a culprit only where its numbers show that one.

use crate::support::*;
use posterior_lab::experiments::engine::run;

#[test]
fn a_wrong_check_names_no_culprit_when_something_else_is_slightly_off() {
    for link in [
        "coverage?against=nominal&width=1.01",
        "residuals?residual=deviance&null=gaussian&background=1&offset=0.001",
        "power?test=ks&draws=9&width=0.999&repeats=30",
        "chain-ranks?step=0.4&thin=1&bug=no-prior",
        "shapes?model=bounded&density=estimated&null=uniform&draws=20&width=1.01",
        "blind-spots?strata=truth&ignored=0.01",
    ] {
        assert_every_flag_says(link, 2, "by a check that also flags right answers");
    }
}

#[test]
fn a_slight_lean_is_not_blamed_for_a_gross_shortfall() {
    assert_every_flag_says("coverage?width=0.3&shift=0.1", 10, "too narrow, or off-centre");
}

#[test]
fn coverage_that_is_low_far_out_is_never_called_too_much() {
    assert_every_flag_says("coverage?width=1.1&missed-tails=3", 20, "missed tails");
}

#[test]
fn a_network_far_below_the_grid_at_one_source_is_not_excused() {
    assert_every_flag_says("neural?sources=fixed&noise=0.05&sims=40", 2, "less than the grid");
}

#[test]
fn seeds_that_jitter_are_not_said_to_agree() {
    assert_every_flag_says("replication?width=0.05&jitter=0.15", 5, "their scatter is not");
}

#[test]
fn chains_too_slow_for_the_pilots_get_only_a_bound_on_their_worth() {
    let evidence = |link| report(link)["verdict"]["evidence"].to_string();
    assert!(evidence("chain-ranks?step=0.001&thin=300&sims=50").contains("worth at most"));
    assert!(evidence("chain-ranks?step=0.4&thin=1").contains("worth about"));
}

#[test]
fn density_ranks_piled_at_both_ends_have_no_direction() {
    for (fault, looks) in [
        ("fit-rho=0&sims=20000", "is not uniform"),
        ("width=0.7", "looks overconfident"),
        ("width=1.4", "looks underconfident"),
    ] {
        let report = report(&format!("joint?quantity=density&{fault}"));
        assert_eq!(named(&report["quantities"], "density")["looks"], looks);
    }
}

#[test]
fn a_negative_variance_is_refused() {
    assert!(run("known-answer?mode=calculator&summary=variance&estimate=-0.001&ess=2").is_err());
}
