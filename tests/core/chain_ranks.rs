//! Ranks from real chains: bugs, autocorrelation and ties.

use crate::support::*;
use posterior_lab::stats::ties::Ties;

#[test]
fn thinned_chains_and_random_ties_keep_their_level() {
    for settings in [
        "sampler=metropolis",
        "sampler=hmc&model=normal",
        "model=normal&sampler=autoregressive&autocorrelation=0.8",
        "model=discrete",
        "sampler=exact&rounding=0.2",
    ] {
        assert_false_alarms_at_most_alpha(
            &format!("chain-ranks?sims=100&draws=19&{settings}"),
            1000,
        );
    }
}

#[test]
fn bugs_are_caught_through_both_samplers() {
    for bug in [
        "bug=swapped-counts",
        "bug=extra-success",
        "bug=no-jacobian",
        "model=normal&bug=variance-as-sd",
    ] {
        for sampler in ["metropolis", "hmc"] {
            assert!(
                rate(&format!("chain-ranks?draws=19&sampler={sampler}&{bug}"), "theta", 20) > 0.9
            );
        }
    }
}

#[test]
fn ranks_cannot_see_a_normal_prior_left_out() {
    // θ − ȳ is N(0, σ²/n) whatever the prior, and that is the flat prior's posterior.
    assert_false_alarms_at_most_alpha(
        "chain-ranks?model=normal&bug=no-prior&sampler=exact&draws=19",
        300,
    );
}

#[test]
fn autocorrelation_fills_the_ends_and_thinning_cures_it() {
    let link = "chain-ranks?model=normal&sampler=autoregressive&autocorrelation=0.95";
    assert_near(number(&report(&format!("{link}&thin=1&sims=100000"))["atTheEnds"]), 0.158, 0.006);
    let thinned = report(&format!("{link}&sims=8000"));
    assert_near(number(&thinned["atTheEnds"]), 0.02, 0.006);
    // (1 + φ)/(1 − φ) iterations make one independent draw, which is enough for 1,000 simulations.
    assert_near(number(&report(link)["thin"]), 39.0, 20.0);
}

#[test]
fn random_ties_spread_the_rank_evenly() {
    let ranks = [0.125, 0.375, 0.625, 0.875]
        .map(|luck| Ties::Random.rank(0.0, &[0.0, 0.0, 0.0, 1.0, 2.0], luck));
    assert_eq!(ranks, [0, 1, 2, 3]);
}

#[test]
fn strict_and_middle_ranks_raise_false_alarms() {
    for settings in ["model=discrete", "sampler=exact&rounding=0.4"] {
        for ties in ["strict", "middle"] {
            assert!(rate(&format!("chain-ranks?{settings}&ties={ties}"), "theta", 20) > 0.9);
        }
    }
}

#[test]
fn chains_that_diverge_or_cannot_be_thinned_get_no_verdict() {
    for settings in ["model=normal&sampler=hmc&step=2.2", "step=0.01"] {
        assert_eq!(
            report(&format!("chain-ranks?sims=50&{settings}"))["verdict"]["outcome"],
            "declined"
        );
    }
}

#[test]
fn many_simulations_of_few_draws_are_thinned_enough() {
    // At one autocorrelation time, these flag on more than half of all seeds.
    let link = "chain-ranks?model=normal&sims=10000&draws=4";
    assert_false_alarms_at_most_alpha(link, 25);
    assert_eq!(rate(&format!("{link}&bug=variance-as-sd"), "theta", 2), 1.0);
}

#[test]
fn a_chosen_thinning_that_is_too_light_is_not_put_down_to_chance() {
    let link = "chain-ranks?model=normal&sampler=autoregressive&autocorrelation=0.5";
    let light = report(&format!("{link}&sims=100000&draws=4&thin=4"));
    assert_eq!(light["ess"], 4.0);
    assert_eq!(light["verdict"]["headline"], "Flagged, but the check is at fault.");
}

#[test]
fn a_process_without_memory_is_never_told_to_thin() {
    let link = "chain-ranks?model=normal&sampler=autoregressive&autocorrelation=0&thin=1";
    assert_every_flag_says(&format!("{link}&sims=200&draws=9&alpha=0.5"), 20, "Flagged by chance.");
}

#[test]
fn a_slow_chain_forgets_its_start_before_its_first_draw() {
    // Chains start from a normal approximation, which is too high for these skewed posteriors.
    let lone_draws = report("chain-ranks?sims=100000&draws=1&step=0.15&thin=300");
    let warmed_less = report("chain-ranks?sims=100000&draws=1&step=0.15&thin=1");
    let tilt =
        |report: &serde_json::Value| number(&report["quantities"][0]["ecdf"]["largest"]).abs();
    assert!(tilt(&lone_draws) < 0.6 * tilt(&warmed_less));
    assert_eq!(warmed_less["verdict"]["headline"], "Flagged, but the check is at fault.");
}
