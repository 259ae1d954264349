//! Mysteries are fair: faults can be caught, healthy cases pass, and nothing leaks.

use crate::support::*;
use posterior_lab::course::mystery::{Case, Evidence, Fault, Investigation, LEVELS, Level, Move};
use posterior_lab::course::{Grade, Student};

fn case(code: &str) -> Case {
    Case::open(&Student::new("", ""), code).unwrap()
}

fn case_with(level: &Level, fault: &str) -> Case {
    (0..200)
        .map(|number| case(&format!("{}-{number}", level.number)))
        .find(|case| case.fault.name == fault)
        .unwrap()
}

fn flags(case: &Case, check: &str, sims: u32, runs: u32) -> usize {
    let check = case.level.checks.iter().find(|each| each.name == check).unwrap();
    (0..runs as usize)
        .filter(|&run| Evidence::gather(check, &case.link(check, sims, run)).unwrap().flagged)
        .count()
}

#[test]
fn every_fault_at_either_end_of_its_range_is_caught_within_the_budget() {
    for level in &LEVELS {
        for fault in &level.faults[1..] {
            for size in fault.sizes {
                let case = Case { size, ..case_with(level, fault.name) };
                let caught = flags(&case, fault.told_by, level.budget, 100);
                assert!(
                    caught >= 97,
                    "level {}, {} of {size}: {caught} of 100",
                    level.number,
                    fault.name
                );
            }
        }
    }
}

#[test]
fn every_check_on_offer_keeps_its_false_alarm_rate() {
    for level in LEVELS.iter().filter(|level| level.number != 2) {
        for check in level.checks {
            assert_rate_at_most(
                check.name,
                flags(&case_with(level, "none"), check.name, 200, 1000),
                1000,
                0.01,
            );
        }
    }
}

#[test]
fn the_coverage_check_has_power_and_a_marginal_has_none_against_correlation() {
    assert_eq!(flags(&case_with(&LEVELS[0], "too-narrow"), "coverage", 500, 100), 100);
    assert_rate_at_most(
        "marginal",
        flags(&case_with(&LEVELS[1], "weak-correlation"), "theta1", 1500, 100),
        100,
        0.01,
    );
}

#[test]
fn causes_that_ranks_cannot_separate_are_both_accepted() {
    let grade = |case: Case, answer: &str| case.mark(answer).unwrap().grade;
    let prior = || Case { size: 0.5, ..case_with(&LEVELS[0], "tight-prior") };
    assert_eq!(grade(prior(), "?fault=too-narrow&size=0.632"), Grade::Right);
    assert_eq!(grade(prior(), "?fault=too-narrow&size=0.3"), Grade::Partly);
    assert_eq!(grade(prior(), "?fault=too-wide&size=1.5"), Grade::Wrong);
    assert_eq!(
        grade(
            Case { size: 0.632, ..case_with(&LEVELS[0], "too-narrow") },
            "?fault=tight-prior&size=0.5"
        ),
        Grade::Right
    );
}

#[test]
fn an_open_case_shows_no_prediction_and_keeps_to_its_budget() {
    let case = case_with(&LEVELS[0], "too-wide");
    let run = |notes: &str, sims: &str| {
        Investigation::new(
            &case,
            notes,
            Some(&Move::Run { check: "ranks".into(), sims: sims.into() }),
        )
    };
    let open = run("", "600").unwrap();
    let shown = serde_json::to_value(&open).unwrap();
    let quantity = &shown["evidence"][0]["shown"]["quantity"];
    assert!(
        quantity["bins"]["predicted"].is_null()
            && quantity["reading"]["width"].is_null()
            && shown["debrief"].is_null()
    );
    assert_eq!(open.left, 400);
    assert!(run(&open.notes, "401").err().unwrap().message.contains("from 50 to 400"));
    assert!(
        run(&format!("{}&fault=none", open.notes), "100").err().unwrap().message.contains("closed")
    );
}

#[test]
fn the_check_that_a_debrief_names_tells_a_fault_from_its_look_alike() {
    let mut pairs = 0;
    for level in &LEVELS {
        for case in level.faults.iter().map(|fault| case_with(level, fault.name)) {
            assert_eq!(case.look_alike().is_some(), case.fault.look_alike.is_some());
            let Some((other, apart)) = case.look_alike() else { continue };
            let other = case_with(level, other.name);
            assert!(flags(&other, case.fault.told_by, level.budget, 20) >= 19, "{}", other.code);
            assert!(flags(&other, apart.name, level.budget, 20) >= 19, "{}", other.code);
            assert_rate_at_most(&case.code, flags(&case, apart.name, level.budget, 20), 20, 0.01);
            pairs += 1;
        }
    }
    assert!(pairs > 0);
    let closed = Investigation::new(&case_with(&LEVELS[5], "ties"), "?fault=none", None).unwrap();
    assert!(closed.debrief.unwrap().advice.contains("“Ranks with random ties”"));
}

#[test]
fn ordinary_ranks_see_every_fault_of_level_five_and_density_ranks_miss_one() {
    let level = &LEVELS[4];
    let blind_to = |check: &str| {
        let largest = |fault: &Fault| Case { size: fault.sizes[1], ..case_with(level, fault.name) };
        let misses = |fault: &&Fault| flags(&largest(fault), check, level.budget, 20) < 10;
        level.faults[1..].iter().filter(misses).count()
    };
    assert_eq!((blind_to("ordinary"), blind_to("density")), (0, 1));
    assert!(level.brief.contains("Density ranks are blind to one"));
}

#[test]
fn a_size_that_the_named_fault_cannot_have_is_refused_but_an_old_one_still_opens() {
    let case = case_with(&LEVELS[1], "weak-correlation");
    let name = |fault: &str, size: &str| {
        Investigation::new(&case, "", Some(&Move::Name { fault: fault.into(), size: size.into() }))
    };
    for (fault, size) in [("weak-correlation", "1.5"), ("too-narrow", "1.5"), ("too-wide", "0.6")] {
        assert!(name(fault, size).err().unwrap().message.contains("the size is from"), "{fault}");
    }
    assert!(name("too-low", "0.5").is_ok());
    assert_eq!(case.mark("?fault=weak-correlation&size=1.5").unwrap().grade, Grade::Partly);
    for fault in LEVELS.iter().flat_map(|level| level.faults) {
        let [least, most] = fault.possible;
        assert!(least <= fault.sizes[0] && fault.sizes[1] <= most, "{}", fault.name);
    }
}
