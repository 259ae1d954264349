//! Marking, students' seeds, and the export of ranks.

use crate::support::*;
use posterior_lab::course::{Figure, Grade, Student, Task};
use posterior_lab::experiments::engine::ranks_csv;
use posterior_lab::stats::normal;
use serde_json::{Value, json};

fn task(rule: Value) -> Task {
    serde_json::from_value(json!({ "id": "test", "rule": rule })).unwrap()
}

fn grade(task: &Task, student: &Student, answer: &str) -> Grade {
    task.mark(student, answer).unwrap().grade
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let half = task(
        json!({ "kind": "number", "link": "joint?rho=0&sims=1", "figure": "exact-concordance", "tolerance": 0.01, "slips": [0.25] }),
    );
    let student = Student::new("", "");
    for answer in ["0.5", "0,5", ",5", "50%", " 50 % ", "50", "1/2", "49,5%", "0.51"] {
        assert_eq!(grade(&half, &student, answer), Grade::Right, "{answer}");
    }
    for (answer, wanted) in [
        ("0.52", Grade::Wrong),
        ("0.5%", Grade::Wrong),
        ("1/0", Grade::Wrong),
        ("half", Grade::Unreadable),
        (" ", Grade::Blank),
    ] {
        assert_eq!(grade(&half, &student, answer), wanted, "{answer}");
    }
    assert_eq!(half.mark(&student, "25%").unwrap().slip, Some(0));
}

#[test]
fn figures_match_their_closed_forms() {
    let narrow = 2.0 * normal::cdf(1.644_854 * 0.5) - 1.0;
    for (name, link, value, tolerance) in [
        ("exact:mean", "known-answer?a=1&b=1&n=10&y=6", 7.0 / 12.0, 1e-12),
        ("bar-mean", "ranks?sims=1000", 50.0, 0.0),
        ("bar-sd", "ranks?sims=1000", 47.5_f64.sqrt(), 1e-12),
        ("expected-outside", "ranks?sims=20000&alpha=0.05", 1.0, 0.05),
        ("predicted-coverage", "ranks?width=0.5&draws=999", narrow, 0.001),
        ("any-alarm-among:30", "ranks", 0.2603, 0.0001),
    ] {
        assert_near(Figure::of_link(name, link).unwrap().value(), value, tolerance);
    }
    assert!(Figure::of_link("exact:mean", "ranks").is_err());
}

#[test]
fn marking_follows_the_students_own_run_with_its_chance_alarms() {
    let link = "ranks?sims=200&alpha=0.2";
    let outcome = task(
        json!({ "kind": "outcome", "link": link, "figure": "flagged", "options": ["no", "yes"] }),
    );
    let mut alarms = 0;
    for student in (0..300).map(|number| Student::new("class", &format!("student {number}"))) {
        let flagged = report(&student.link("test", link).to_string())["flagged"] == true;
        assert_eq!(grade(&outcome, &student, "yes") == Grade::Right, flagged);
        alarms += usize::from(flagged);
    }
    assert_rate_at_least("alarms", alarms, 300, 0.2);
    assert_rate_at_most("alarms", alarms, 300, 0.2);
}

#[test]
fn a_goal_counts_only_the_controls_on_offer() {
    let goal = task(
        json!({ "kind": "goal", "link": "ranks", "figure": "coverage", "target": 0.7, "tolerance": 0.02, "controls": ["width"], "search": [0.5, 0.8] }),
    );
    let student = Student::new("class", "student");
    assert_eq!(grade(&goal, &student, "ranks?width=0.63"), Grade::Right);
    assert_eq!(grade(&goal, &student, "ranks?fit-prior-sd=0.5"), Grade::Wrong);
}

#[test]
fn case_and_spacing_do_not_make_another_student() {
    assert_eq!(Student::new("Stat 1", "Groß  Σας"), Student::new("stat1", " GROSS ΣΑΣ\u{a0}"));
    assert_ne!(Student::new("ab", "c").seed("test"), Student::new("a", "bc").seed("test"));
}

#[test]
fn exported_ranks_are_the_ones_in_the_histogram() {
    let link = "joint?sims=2500&draws=9&fit-rho=0";
    let csv = ranks_csv(link).unwrap();
    assert!(
        csv.starts_with("sim_id,variable,rank,max_rank\n1,theta1,")
            && csv.lines().last().unwrap().starts_with("2500,projection,")
    );
    for quantity in items(&report(link)["quantities"]) {
        let name = quantity["name"].as_str().unwrap();
        let counts = (0..10).map(|rank| csv.matches(&format!(",{name},{rank},9\n")).count() as f64);
        assert_eq!(counts.collect::<Vec<_>>(), numbers(&quantity["bins"]["counts"]));
    }
}

#[test]
fn keyboards_do_not_make_another_student() {
    let plain = Student::new("c", "Mary-Jo O'Neil");
    for typed in ["Mary-Jo O’Neil", "Mary–Jo O‘Neil", "Mary‑Jo OʼNeil", "Mary-Jo O´Neil"]
    {
        assert_eq!(Student::new("c", typed), plain, "{typed}");
    }
    assert_eq!(Student::new("c", "\u{200e}Ｍary-Jo O`Neil\u{feff}"), plain);
    assert_ne!(Student::new("c", "Mary-Jo Óneil"), plain);
}

#[test]
fn a_goal_accepts_exactly_the_figures_that_read_as_within_its_range() {
    let goal = task(
        json!({ "kind": "goal", "link": "coverage", "figure": "interval-coverage", "target": 0.68, "tolerance": 0.02, "controls": ["width"], "search": [1.0, 1.5] }),
    );
    let student = Student::new("class", "student");
    let mut edges = 0;
    for thousandths in (1100..1330).step_by(4) {
        let answer = format!("coverage?width={}", f64::from(thousandths) / 1000.0);
        let link = goal.goal_link(&student, &answer).unwrap().to_string();
        let figure = Figure::of_link("interval-coverage", &link).unwrap();
        let reads_as_within = ["66%", "67%", "68%", "69%", "70%"].contains(&&figure.text()[..]);
        assert_eq!(grade(&goal, &student, &answer) == Grade::Right, reads_as_within, "{link}");
        edges += usize::from(reads_as_within && (figure.value() - 0.68).abs() > 0.02);
    }
    assert!(edges > 0, "no figure was within the range by rounding alone");
}
