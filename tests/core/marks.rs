//! One answer's standing, and a pile of hand-ins sorted into a mark book.

use crate::saved_work::{EXERCISES, Memory, Tab};
use posterior_lab::course::Enrolment;
use posterior_lab::course::marks::{Entry, MarkBook, Sheet};
use posterior_lab::course::work::{Answers, Edit, HandIn};
use serde_json::{Value, json};

fn marked(tab: &Tab) -> Value {
    let set = ["choice", "own-run", "essay"].map(String::from);
    serde_json::to_value(Sheet::new(&tab.save(), &set, &EXERCISES).unwrap()).unwrap()
}

#[test]
fn only_what_was_checked_is_marked() {
    let tab = Tab::new(&Memory::default());
    let first = || marked(&tab)["answers"][0].clone();
    let unchecked = ["yes", "no"].map(|text| {
        tab.write("choice", text);
        first()["standing"].clone()
    });
    assert_eq!((&unchecked[0], &unchecked[0]["right"]), (&unchecked[1], &Value::Null));

    tab.check("choice", "no");
    tab.write("choice", "yes");
    assert_eq!([&first()["standing"]["right"], &first()["text"]], [&json!(false), &json!("no")]);

    tab.check("choice", "yes");
    tab.check("choice", "maybe");
    tab.submit("choice", Edit::Reveal);
    assert_eq!(
        marked(&tab)["score"],
        json!({ "right": 1, "rightFirstTime": 0, "outOf": 2, "solutionsSeen": 0 })
    );
}

fn entry(class: &str, name: &str, set: &[&str], saved: f64) -> Entry {
    let enrolment = Enrolment { class: class.into(), name: name.into(), work: Vec::new() };
    let hand_in = HandIn { enrolment, saved, answers: Answers::new() };
    Entry { hand_in, set: set.iter().map(|id| id.to_string()).collect(), preferred: false }
}

#[test]
fn strays_are_set_apart_and_a_students_latest_file_counts() {
    let entries = [
        entry("Other", "Ada", &["a", "b", "c"], 1.0),
        entry("STAT 1", "O'Neil", &["a", "b"], 9.0),
        entry("stat1", "o’neil", &["b", "a"], 2.0),
        entry("STAT 1", "Emmy", &["a", "b"], 1.0),
        entry("STAT 1", "Ada", &["c"], 1.0),
        entry("", "", &["a"], 1.0),
        entry("", "", &["a"], 2.0),
    ];
    let book = MarkBook::new(&entries, "", &[]);
    assert_eq!((book.marked, book.merged), (6, 1));
    let groups = serde_json::to_value(&book.groups).unwrap();
    let rows = json!([{ "latest": 3, "earlier": [] }, { "latest": 1, "earlier": [2] }]);
    assert_eq!(groups[0], json!({ "stray": null, "rows": rows }));
    let strays = [1, 2, 3].map(|place| groups[place]["stray"].as_str().unwrap());
    assert_eq!(strays, ["other-class", "other-work", "other-class"]);

    let for_teacher =
        |class, set: &[String]| MarkBook::new(&entries, class, set).groups[0].rows[0].latest;
    assert_eq!((for_teacher("other", &[]), for_teacher("Stat 1", &["c".into()])), (0, 4));
}
