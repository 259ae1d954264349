//! Particular things that happen in a class.

use super::{EXERCISES, Memory, Tab};
use posterior_lab::course::mystery::Case;
use posterior_lab::course::work::{Command, Edit, Effect, Purpose, Source, Storage};
use posterior_lab::course::{Grade, Student, Task};
use serde_json::json;

fn on_a_new_computer(name: &str) -> Tab {
    let tab = Tab::new(&Memory::default());
    tab.join("A", name);
    tab
}

fn file_of(tab: &Tab) -> Source {
    Source::File { contents: tab.save() }
}

fn key(tab: &Tab, id: &str) -> String {
    Task::named(id, &EXERCISES).key(&tab.desk.work().student).unwrap().answer
}

fn grade(tab: &Tab, id: &str) -> Grade {
    tab.answer(id).mark(&Task::named(id, &EXERCISES), &tab.desk.work().student).unwrap().grade
}

/// A student of class A for whom `own-run` has another right answer.
fn unlike(other: &Tab) -> String {
    let mut names = (0..).map(|number| format!("student{number}"));
    names.find(|name| key(&on_a_new_computer(name), "own-run") != key(other, "own-run")).unwrap()
}

#[test]
fn finished_work_outranks_whatever_was_touched_later() {
    let [home, lab] = ["Ada", "Ada"].map(on_a_new_computer);
    home.check("choice", "yes");
    home.check("essay", "A whole paragraph.");
    home.check("mystery-1-1", &key(&home, "mystery-1-1"));
    lab.check("choice", "no");
    lab.edit("essay", Edit::Hint);
    lab.write("mystery-1-1", "?runs=ranks.500");

    lab.take(file_of(&home));
    assert_eq!([grade(&lab, "choice"), grade(&lab, "mystery-1-1")], [Grade::Right; 2]);
    assert_eq!(lab.answer("choice").set_aside, ["no"]);
    assert_eq!(
        (&lab.answer("essay").text[..], lab.answer("essay").hints),
        ("A whole paragraph.", 1)
    );
    assert!(lab.take(file_of(&home)).changes.is_empty(), "a second opening changed something");
}

#[test]
fn a_version_that_was_chosen_survives_opening_the_file_again() {
    let [home, lab] = ["Ada", "Ada"].map(on_a_new_computer);
    home.write("essay", "The long version from home.");
    lab.write("essay", "Short.");
    assert_eq!(lab.take(file_of(&home)).changes[0].effect, Effect::Replaced);
    lab.edit("essay", Edit::BringBack { text: "Short.".into() });
    lab.take(file_of(&home));
    assert_eq!(lab.answer("essay").text, "Short.");
}

#[test]
fn a_nameless_file_can_be_opened_apart_and_a_named_one_goes_to_its_owner() {
    let [mine, theirs] = [(); 2].map(|()| Tab::new(&Memory::default()));
    mine.write("essay", "Mine.");
    theirs.write("essay", "Someone else's.");
    let purposes = |source| Vec::from_iter(mine.plans(source).iter().map(|it| it.route.purpose));
    assert_eq!(purposes(file_of(&theirs)), [Purpose::AddFile, Purpose::OpenAsGuest]);
    assert_eq!(purposes(file_of(&on_a_new_computer("Ada"))), [Purpose::OpenAsOwner]);
    assert_eq!(mine.answer("essay").text, "Mine.", "planning changed an answer");
}

#[test]
fn a_plan_is_refused_once_another_tab_has_changed_its_answers() {
    let (browser, home) = (Memory::default(), on_a_new_computer("Ada"));
    let [first, second] = [(); 2].map(|()| Tab::new(&browser));
    [&first, &second].into_iter().for_each(|tab| tab.join("A", "Ada"));
    home.write("essay", "From home.");
    let plan = first.plans(file_of(&home)).remove(0);
    second.write("essay", "Typed meanwhile.");
    assert!(first.desk.obey(Command::CarryOut { plan }).is_err());
    assert_eq!(first.answer("essay").text, "Typed meanwhile.");
}

#[test]
fn answers_brought_into_a_class_are_checked_again_only_where_the_numbers_differ() {
    let tab = Tab::new(&Memory::default());
    for id in ["choice", "own-run", "mystery-1-1"] {
        tab.check(id, &key(&tab, id));
    }
    tab.join("A", &unlike(&tab));
    let plan = tab.take(Source::Formerly { person: tab.desk.work().formerly.unwrap().id });
    assert_eq!((plan.recheck, plan.recoded), (vec!["own-run".into()], vec!["mystery-1-1".into()]));
    assert_eq!((grade(&tab, "choice"), grade(&tab, "own-run")), (Grade::Right, Grade::Blank));
    let old_case = Case::open(&Student::new("", ""), "mystery-1-1").unwrap().code;
    assert_eq!((grade(&tab, &old_case), grade(&tab, "mystery-1-1")), (Grade::Right, Grade::Blank));
}

#[test]
fn a_classmate_is_not_offered_the_last_students_answers_and_a_new_tab_asks() {
    let browser = Memory::default();
    let tab = Tab::new(&browser);
    tab.join("A", "Ada");
    tab.write("essay", "Ada's.");
    assert!(!Tab::new(&browser).desk.work().guessed);
    tab.join("A", "Emmy");
    assert!(tab.desk.work().formerly.is_none());
    assert!(Tab::new(&browser).desk.work().guessed);
}

#[test]
fn a_set_mystery_and_its_code_are_one_record() {
    let tab = on_a_new_computer("Ada");
    let code = Case::open(&tab.desk.work().student, "mystery-3-2").unwrap().code;
    assert_eq!(tab.desk.record_of(&code), "mystery-3-2");
    assert_eq!(tab.desk.record_of("3-007"), "3-7");
}

#[test]
fn an_old_answer_under_a_curly_apostrophe_keeps_the_seed_that_it_was_given_on() {
    let is_flagged = |name: String| {
        let task = Task::named("own-run", &EXERCISES);
        task.key(&Student(format!("a {name}"))).unwrap().answer == "yes"
    };
    let differs = |n: &u32| is_flagged(format!("o’{n}")) && !is_flagged(format!("o'{n}"));
    let number = (0..).find(differs).unwrap();
    let browser = Memory::default();
    let store = |id: &str, text: &str| {
        let answer =
            json!({ "text": text, "checked": text, "first": text, "tries": 1, "saved": 5 });
        browser.set(&format!("posterior-lab:1:answer:\"a o’{number}\":{id}"), &answer.to_string());
    };
    store("own-run", "yes");
    store("essay", "First thoughts, at length.");
    let tab = Tab::new(&browser);
    tab.join("A", &format!("O'{number}"));
    assert_eq!(grade(&tab, "own-run"), Grade::Right);

    // An older copy of the lab goes on writing, and only its news is taken in.
    tab.write("essay", "Second.");
    store("choice", "yes");
    tab.reload();
    assert_eq!((grade(&tab, "choice"), &tab.answer("essay").text[..]), (Grade::Right, "Second."));
}

#[test]
fn a_shorter_revision_beats_its_draft_in_whichever_order_they_meet() {
    let [home, lab] = ["Ada", "Ada"].map(on_a_new_computer);
    home.write("essay", "A long and rambling first draft.");
    let draft = file_of(&home);
    home.write("essay", "Short final.");
    lab.take(draft.clone());
    lab.take(file_of(&home));
    home.take(draft);
    assert_eq!([home, lab].map(|tab| tab.answer("essay").text), ["Short final."; 2]);
}

#[test]
fn answers_that_one_student_brought_along_are_not_shown_or_offered_to_the_next() {
    let tab = Tab::new(&Memory::default());
    tab.write("essay", "Ada's, from before she joined.");
    let guest = tab.who();
    tab.join("A", "Ada");
    tab.take(Source::Formerly { person: guest });
    tab.obey(Command::Leave);
    assert!(tab.desk.work().answers.is_empty());
    tab.join("A", "Emmy");
    assert!(tab.desk.people().iter().all(|person| !person.bringable));
}

#[test]
fn a_tab_asks_who_it_is_once_another_has_corrected_its_name() {
    let browser = Memory::default();
    let [first, second] = [(); 2].map(|()| Tab::new(&browser));
    [&first, &second].into_iter().for_each(|tab| tab.join("A", "Adda"));
    first.take(Source::Renamed { name: "Ada".into() });
    assert_eq!([first, second].map(|tab| tab.desk.work().guessed), [false, true]);
}

#[test]
fn a_correction_that_cannot_be_stored_leaves_the_old_name_in_view() {
    let browser = Memory::default();
    let tab = Tab::new(&browser);
    tab.join("A", "Adda");
    tab.write("essay", "Safely stored.");
    browser.full.set(true);
    tab.take(Source::Renamed { name: "Ada".into() });
    assert_eq!(Tab::new(&browser).answer("essay").text, "Safely stored.");
    assert_eq!(tab.desk.people()[0].called, "Adda");
}

#[test]
fn an_old_answer_that_was_right_but_unchecked_keeps_its_mark() {
    let browser = Memory::default();
    for (student, text) in [("a ada", "yes"), ("a emmy", "no")] {
        let key = format!("posterior-lab:1:answer:\"{student}\":choice");
        browser.set(&key, &json!({ "text": text }).to_string());
    }
    let tab = Tab::new(&browser);
    for (name, wanted) in [("Ada", Grade::Right), ("Emmy", Grade::Blank)] {
        tab.join("A", name);
        assert_eq!(grade(&tab, "choice"), wanted);
    }
}
