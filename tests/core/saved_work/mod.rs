//! An answer is never lost, replaced or filed under another name without its owner choosing that.

mod random_use;
mod situations;

use posterior_lab::course::work::{Command, Desk, Edit, HandIn, Plan, Source, Storage};
use posterior_lab::course::{Enrolment, Task};
use serde_json::json;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

/// A written answer, a choice, and an exercise whose right answer depends on the student's seed.
pub static EXERCISES: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let own_run = json!({ "kind": "outcome", "link": "ranks?sims=40&draws=9&alpha=0.2", "figure": "flagged", "options": ["no", "yes"] });
    serde_json::from_value(json!([
        { "id": "essay", "rule": { "kind": "written" } },
        { "id": "choice", "rule": { "kind": "choice", "right": "yes" } },
        { "id": "own-run", "rule": own_run },
    ]))
    .unwrap()
});

/// A browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// If so it takes no new key.
    full: Rc<Cell<bool>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = !self.full.get() || self.get(key).is_some();
        if fits {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn keys_from(&self, start: &str) -> Vec<String> {
        self.items.borrow().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }
}

/// What the page does for a student.
pub struct Tab {
    pub desk: Desk<Memory>,
}

impl Tab {
    pub fn new(browser: &Memory) -> Self {
        let tab = Self { desk: Desk::new(browser.clone(), Memory::default()) };
        tab.reload();
        tab
    }

    pub fn reload(&self) {
        self.desk.open(&EXERCISES);
    }

    pub fn obey(&self, command: Command) {
        self.desk.obey(command).unwrap();
    }

    pub fn who(&self) -> String {
        self.desk.work().person.id
    }

    pub fn join(&self, class: &str, name: &str) {
        let work = vec!["choice".into(), "mystery-1-1".into()];
        self.obey(Command::Join {
            enrolment: Enrolment { class: class.into(), name: name.into(), work },
        });
    }

    pub fn answer(&self, id: &str) -> posterior_lab::course::work::Answer {
        self.desk.work().answers.remove(id).unwrap_or_default()
    }

    pub fn edit(&self, id: &str, edit: Edit) {
        self.obey(Command::Edit { person: self.who(), id: id.into(), edit });
    }

    pub fn write(&self, id: &str, text: &str) {
        self.edit(id, Edit::Write { text: text.into(), over: self.answer(id).text });
    }

    pub fn submit(&self, id: &str, edit: Edit) {
        let (task, student) = (Task::named(id, &EXERCISES), self.desk.work().student);
        if self.answer(id).admits(&edit, &task, &student) == Ok(true) {
            self.edit(id, edit);
        }
    }

    pub fn check(&self, id: &str, text: &str) {
        self.write(id, text);
        self.submit(id, Edit::Check { text: text.into(), over: self.answer(id).checked });
    }

    /// Through the file's own text.
    pub fn save(&self) -> HandIn {
        let work = self.desk.work();
        let hand_in =
            HandIn { enrolment: work.person.enrolment, saved: 0.0, answers: work.answers };
        HandIn::read(&hand_in.element(), &EXERCISES).unwrap()
    }

    pub fn plans(&self, source: Source) -> Vec<Plan> {
        let proposals = self.desk.proposals(source).unwrap();
        proposals.into_iter().map(|proposal| proposal.plan(&EXERCISES)).collect()
    }

    /// Takes the first of the ways on offer.
    pub fn take(&self, source: Source) -> Plan {
        let plan = self.plans(source).remove(0);
        self.obey(Command::CarryOut { plan: plan.clone() });
        plan
    }
}
