//! `joint` against closed forms, with its false alarms and its power.

use crate::support::*;
use posterior_lab::models::CorrelatedPair;
use posterior_lab::random::{Key, Purpose};
use posterior_lab::stats::chi_square::ChiSquare;

fn projection_coverage(settings: &str) -> f64 {
    number(
        &coverage_90(named(&report(&format!("joint?{settings}"))["quantities"], "projection"))["predicted"],
    )
}

fn alarms<const N: usize>(link: &str, checks: [&str; N]) -> [usize; N] {
    let reports: Vec<_> = over_seeds(link, 100).collect();
    checks.map(|check| reports.iter().filter(|report| fires(report, check)).count())
}

#[test]
fn the_truth_is_distributed_as_the_exact_posterior_says() {
    let (model, mut stream) =
        (CorrelatedPair { rho: 0.8 }, Key::new(1, Purpose::Simulation, 0).stream());
    let mut moments = [0.0; 4];
    for _ in 0..200_000 {
        let (truth, data) = model.simulate(&mut stream);
        let [x, y] = [0, 1].map(|i| truth[i] - model.posterior_mean(data)[i]);
        moments
            .iter_mut()
            .zip([x * x, y * y, x * y, x * data[0]])
            .for_each(|(sum, term)| *sum += term / 200_000.0);
    }
    moments
        .into_iter()
        .zip([1.0, 1.0, 0.8, 0.0])
        .for_each(|(seen, exact)| assert_near(seen, exact, 0.02));
}

#[test]
fn projections_match_the_closed_forms() {
    for (angle, at_99, limit) in [(45, "0.7843", "0.7798"), (135, "0.9994", "0.9998")] {
        let settings = format!("fit-rho=0&sims=1&angle={angle}");
        assert_rounds_to(projection_coverage(&settings), at_99);
        let [coarse, fine] =
            [4999, 9999].map(|draws| projection_coverage(&format!("{settings}&draws={draws}")));
        assert_rounds_to(2.0 * fine - coarse, limit);
    }
}

#[test]
fn concordance_matches_the_closed_forms() {
    let concordance = &report("joint?fit-rho=0&draws=1")["concordance"];
    assert_rounds_to(number(&concordance["exact"]), "0.79517");
    assert_rounds_to(number(&concordance["predicted"]), "0.63099");
    for case in items(&reference("ranks")["concordance"]) {
        assert_near(
            number(&report(case["link"].as_str().unwrap())["concordance"]["predicted"]),
            number(&case["share"]),
            1e-6,
        );
    }
}

#[test]
fn simulations_follow_their_predictions() {
    for settings in [
        "fit-rho=auto",
        "fit-rho=0",
        "copula=0.95&angle=135",
        "rho=-0.5&fit-rho=0.2&width=0.8&shift=0.3&angle=20&copula=0.5",
    ] {
        let report = report(&format!("joint?sims=100000&{settings}"));
        for bins in items(&report["quantities"]).iter().map(|quantity| &quantity["bins"]) {
            let counts: Vec<u32> =
                numbers(&bins["counts"]).into_iter().map(|count| count as u32).collect();
            assert!(
                ChiSquare::new(&counts, &numbers(&bins["predicted"]), 0).p > 1e-4,
                "{settings}"
            );
        }
        assert_near(
            number(&report["concordance"]["observed"]),
            number(&report["concordance"]["predicted"]),
            0.006,
        );
    }
}

#[test]
fn with_one_draw_the_rank_pairs_agree_as_concordance_says() {
    let pairs = &report("joint?fit-rho=0&draws=1&sims=100000")["rankPairs"];
    for (design, share) in [("observed", 0.63099), ("exact", 0.79517)] {
        assert_near(
            (number(&pairs[design][0][0]) + number(&pairs[design][1][1])) / 1e5,
            share,
            0.006,
        );
    }
}

#[test]
fn exact_posteriors_are_flagged_at_alpha_at_most() {
    for sizes in [
        "sims=4000",
        "sims=500&draws=1",
        "sims=500&draws=6&bins=3",
        "sims=500&draws=100&rho=-0.99",
        "sims=20",
    ] {
        assert_false_alarms_at_most_alpha(&format!("joint?{sizes}"), 1000);
    }
}

#[test]
fn a_lost_correlation_hides_from_the_marginals_alone() {
    let [first, second, caught @ ..] =
        alarms("joint?fit-rho=0", ["theta1", "theta2", "projection", "sweep", "concordance"]);
    assert_rate_at_most("marginals", first + second, 200, 0.01);
    assert_eq!(caught, [100; 3]);
}

#[test]
fn the_marginals_catch_width_and_shift() {
    for link in ["joint?width=0.8", "joint?shift=0.2"] {
        assert_eq!(alarms(link, ["theta1", "theta2"]), [100; 2]);
    }
}

#[test]
fn with_one_draw_only_concordance_has_power() {
    let [projection, concordance] =
        alarms("joint?fit-rho=0&draws=1", ["projection", "concordance"]);
    assert_rate_at_most("projection", projection, 100, 0.01);
    assert_eq!(concordance, 100);
}

#[test]
fn a_wrong_copula_shows_in_the_difference_and_not_the_sum() {
    let [first, second, sum, sweep] =
        alarms("joint?copula=0.95&angle=45", ["theta1", "theta2", "projection", "sweep"]);
    assert_rate_at_most("coordinates and sum", first + second + sum, 300, 0.01);
    assert_eq!([sweep, alarms("joint?copula=0.95&angle=135", ["projection"])[0]], [100; 2]);
}

#[test]
fn further_quantities_keep_their_level_and_have_power() {
    for (quantity, fault) in [
        ("density", "fit-rho=0.9"),
        ("tarp", "width=0.7"),
        ("product", "shift=0.5&width=0.7"),
        ("log-likelihood", "fit-rho=0"),
    ] {
        assert_false_alarms_at_most_alpha(
            &format!("joint?sims=200&draws=19&quantity={quantity}"),
            1000,
        );
        assert!(rate(&format!("joint?sims=1000&quantity={quantity}&{fault}"), quantity, 50) > 0.95);
    }
    assert_false_alarms_at_most_alpha(
        "joint?sims=200&draws=19&quantity=tarp&reference=prior",
        1000,
    );
}

#[test]
fn expected_coverage_matches_the_closed_form() {
    // A 90% region of width k holds a χ²₂ truth with probability 1 − 0.1^(k²).
    let report = report("joint?quantity=density&width=0.7&draws=999&sims=40000");
    assert_near(
        number(&coverage_90(named(&report["quantities"], "density"))["observed"]),
        1.0 - 0.1_f64.powf(0.49),
        0.008,
    );
}

#[test]
fn the_evidence_is_about_the_quantity_in_the_headline() {
    let evidence = |link| report(link)["verdict"]["evidence"].to_string();
    for link in ["joint?shift=1&angle=225", "joint?shift=1&angle=135"] {
        let evidence = evidence(link);
        assert!(
            evidence.contains("Best fit for θ₁") && evidence.contains("shift +1.0"),
            "{evidence}"
        );
        assert!(!evidence.contains("could have missed"), "{evidence}");
    }
    assert!(evidence("joint?fit-rho=0").contains("Best fit for the sum"));
    assert!(!evidence("joint?fit-rho=0.93&quantity=density").contains("Best fit"));
}
