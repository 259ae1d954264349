//! Random runs of what people do, in four tabs of two computers.

use super::{EXERCISES, Memory, Tab};
use posterior_lab::course::work::{Answer, Answers, Command, Edit, HandIn, Plan, Source};
use posterior_lab::course::{Grade, Student, Task};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;

const IDS: [&str; 4] = ["essay", "choice", "own-run", "mystery-1-1"];
const NAMES: [&str; 4] = ["O'Neil", "o’neil", "Ada", "Adda"];

#[derive(Clone, Debug)]
enum Step {
    Join(&'static str, &'static str),
    Write(&'static str, u8),
    /// As a tab does that has not yet heard of another's change.
    WriteUnaware(&'static str, u8),
    Check(&'static str, u8),
    Hint(&'static str),
    Reveal(&'static str),
    BringBack(&'static str),
    Reload,
    NewTab,
    Leave,
    Switch(Index),
    Afresh,
    Save,
    Open(Index, Index),
    BringAlong,
    Rename(&'static str),
    Undo,
}

fn step() -> impl Strategy<Value = Step> {
    let (id, name) = (|| select(&IDS[..]), || select(&NAMES[..]));
    prop_oneof![
        4 => (select(&["A", "B"][..]), name()).prop_map(|(class, name)| Step::Join(class, name)),
        4 => (id(), any::<u8>()).prop_map(|(id, pick)| Step::Write(id, pick)),
        1 => (id(), any::<u8>()).prop_map(|(id, pick)| Step::WriteUnaware(id, pick)),
        6 => (id(), any::<u8>()).prop_map(|(id, pick)| Step::Check(id, pick)),
        1 => id().prop_map(Step::Hint),
        1 => id().prop_map(Step::Reveal),
        1 => id().prop_map(Step::BringBack),
        2 => Just(Step::Reload),
        1 => Just(Step::NewTab),
        1 => Just(Step::Leave),
        1 => any::<Index>().prop_map(Step::Switch),
        1 => Just(Step::Afresh),
        3 => Just(Step::Save),
        5 => any::<(Index, Index)>().prop_map(|(file, way)| Step::Open(file, way)),
        2 => Just(Step::BringAlong),
        1 => name().prop_map(Step::Rename),
        1 => Just(Step::Undo),
    ]
}

fn text(id: &str, pick: u8) -> String {
    let faults = ["none", "too-narrow", "too-wide", "too-high", "too-low"];
    match id {
        "essay" => {
            "words ".repeat(usize::from(pick % 3) + 1)
                + ["", "more", "other"][usize::from(pick / 3 % 3)]
        }
        "mystery-1-1" => format!("?runs=&fault={}&size=0.6", faults[usize::from(pick) % 5]),
        _ => ["yes", "no", "maybe"][usize::from(pick % 3)].into(),
    }
}

/// Everyone's answers in one browser, read straight from its storage.
fn everyone(browser: &Memory) -> BTreeMap<String, Answers> {
    let mut all: BTreeMap<String, Answers> = BTreeMap::new();
    for (key, value) in browser.items.borrow().iter() {
        let Some(rest) = key.strip_prefix("posterior-lab:2:answer:") else { continue };
        let (person, id) = rest.rsplit_once(':').unwrap();
        let answer: Answer = serde_json::from_str(value).unwrap();
        if answer != Answer::default() {
            all.entry(serde_json::from_str(person).unwrap()).or_default().insert(id.into(), answer);
        }
    }
    all
}

/// A mystery's notes may move to the record of its code, and words may have been added to.
#[track_caller]
fn assert_holds(answers: &Answers, wanted: &Answers) {
    for (id, answer) in wanted {
        let is_case = |id: &str| id.contains(|c: char| c.is_ascii_digit());
        let places =
            answers.iter().filter(|(place, _)| *place == id || is_case(place) && is_case(id));
        let held: Vec<&String> = places.flat_map(|(_, answer)| answer.versions()).collect();
        for version in answer.versions().filter(|text| !text.is_empty()) {
            assert!(held.iter().any(|text| text.starts_with(version)), "{id} lost {version}");
        }
    }
}

fn earned(answers: &Answers, student: &Student) -> Vec<String> {
    let is_earned = |(id, answer): &(&String, &Answer)| {
        let mark = answer.mark(&Task::named(id, &EXERCISES), student).unwrap();
        mark.grade == Grade::Right && !answer.revealed
    };
    answers.iter().filter(is_earned).map(|(id, _)| id.clone()).collect()
}

struct World {
    browsers: [Memory; 2],
    tabs: Vec<Tab>,
    files: Vec<HandIn>,
    /// Each tab's last plan, with its student's answers from before it.
    done: [Option<(Plan, Answers)>; 4],
}

impl World {
    /// Returns whose answers the step may change.
    fn act(&mut self, at: usize, step: &Step) -> Option<String> {
        let tab = &self.tabs[at];
        let before = tab.desk.work();
        match *step {
            Step::Write(id, pick) => tab.write(id, &text(id, pick)),
            Step::WriteUnaware(id, pick) => {
                tab.edit(id, Edit::Write { text: text(id, pick), over: String::new() });
                assert_holds(&tab.desk.work().answers, &before.answers);
            }
            Step::Check(id, pick) => tab.check(id, &text(id, pick)),
            Step::Hint(id) => tab.edit(id, Edit::Hint),
            Step::Reveal(id) => tab.submit(id, Edit::Reveal),
            Step::BringBack(id) => {
                let text = tab.answer(id).set_aside.pop()?;
                tab.edit(id, Edit::BringBack { text });
                assert_holds(&tab.desk.work().answers, &before.answers);
            }
            Step::Open(file, way) if !self.files.is_empty() => {
                let file = file.get(&self.files).clone();
                let plan = way.get(&tab.plans(Source::File { contents: file.clone() })).clone();
                assert!(file.enrolment.identity().is_none_or(|owner| owner == plan.route.to));
                return self.carry_out(at, plan, &file.answers, &file.enrolment.student());
            }
            Step::BringAlong => {
                let former = before.formerly?;
                let arriving = everyone(&self.browsers[at / 2]).remove(&former.id)?;
                let plan = tab.plans(Source::Formerly { person: former.id }).remove(0);
                return self.carry_out(at, plan, &arriving, &former.enrolment.student());
            }
            Step::Rename(name) => {
                let plan = tab.plans(Source::Renamed { name: name.into() }).remove(0);
                return self.carry_out(at, plan, &before.answers, &before.student);
            }
            Step::Undo => return self.undo(at),
            _ => {
                self.move_about(at, step);
                return None;
            }
        }
        let after = tab.desk.work();
        assert_eq!(after.person.id, before.person.id);
        let still = earned(&after.answers, &after.student);
        assert!(earned(&before.answers, &before.student).iter().all(|id| still.contains(id)));
        Some(after.person.id)
    }

    /// The steps that touch no answer.
    fn move_about(&mut self, at: usize, step: &Step) {
        let tab = &self.tabs[at];
        let was = tab.who();
        match *step {
            Step::Join(class, name) => tab.join(class, name),
            Step::Leave => tab.obey(Command::Leave),
            Step::Save => self.files.push(tab.save()),
            Step::NewTab => self.tabs[at] = Tab::new(&self.browsers[at / 2]),
            Step::Reload => {
                tab.reload();
                assert_eq!(tab.who(), was);
            }
            Step::Afresh => {
                tab.obey(Command::StartAfresh { name: String::new() });
                assert!(tab.desk.work().answers.is_empty());
                assert_ne!(self.tabs[at ^ 1].who(), tab.who());
            }
            Step::Switch(person) if !tab.desk.people().is_empty() => {
                tab.obey(Command::Switch { person: person.get(&tab.desk.people()).id.clone() });
            }
            _ => {}
        }
    }

    fn carry_out(
        &mut self,
        at: usize,
        plan: Plan,
        arriving: &Answers,
        given_by: &Student,
    ) -> Option<String> {
        let (tab, to) = (&self.tabs[at], plan.route.to.clone());
        let here = everyone(&self.browsers[at / 2]).remove(&to).unwrap_or_default();
        tab.obey(Command::CarryOut { plan: plan.clone() });
        let after = tab.desk.work();
        assert_eq!(after.person.id, to);
        assert_holds(&after.answers, &here);
        assert_holds(&after.answers, arriving);

        let now = earned(&after.answers, &after.student);
        assert!(earned(&here, &after.student).iter().all(|id| now.contains(id)));
        let was_said = |id: &String| plan.recheck.contains(id) || plan.recoded.contains(id);
        let is_set_now = |id: &String| tab.desk.record_of(id) != *id;
        for id in earned(arriving, given_by) {
            assert!(now.contains(&id) || was_said(&id) || is_set_now(&id), "{id} lost its mark");
        }
        self.done[at] = Some((plan, here));
        Some(to)
    }

    fn undo(&mut self, at: usize) -> Option<String> {
        let (plan, here) = self.done[at].take()?;
        let (to, changes) = (plan.route.to.clone(), plan.changes.clone());
        let of_owner = || everyone(&self.browsers[at / 2]).remove(&to).unwrap_or_default();
        let before = of_owner();
        // Work done since is never thrown away: the undo is refused.
        self.tabs[at].desk.obey(Command::Undo { plan }).ok()?;
        let after = of_owner();
        for change in changes {
            assert_eq!(before.get(&change.id), Some(&change.after));
            assert_eq!(after.get(&change.id), here.get(&change.id));
        }
        Some(to)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

    #[test]
    fn nothing_is_lost_or_misfiled(steps in prop::collection::vec((0..4_usize, step()), 20..90)) {
        let browsers = [Memory::default(), Memory::default()];
        let tabs = (0..4).map(|at| Tab::new(&browsers[at / 2])).collect();
        let mut world = World { browsers, tabs, files: Vec::new(), done: Default::default() };
        for (at, step) in steps {
            let sibling = |world: &World| {
                let work = world.tabs[at ^ 1].desk.work();
                (work.person.id, work.student)
            };
            let (mut before, neighbour) = (everyone(&world.browsers[at / 2]), sibling(&world));
            let owner = world.act(at, &step);
            let mut after = everyone(&world.browsers[at / 2]);
            if let Some(owner) = owner {
                before.remove(&owner);
                after.remove(&owner);
            }
            prop_assert_eq!(before, after, "someone else's answers changed");
            prop_assert_eq!(sibling(&world), neighbour, "another tab changed hands");
        }
    }
}
