//! One tab of a browser that several people may share: who is working in it, and on what.

mod taking_in;

pub use taking_in::Source;

use super::hand_in::fingerprint;
use super::records::{Profile, Records, Storage};
use super::{Answer, Answers, Edit, Plan, format_1, record_of};
use crate::course::student::folded;
use crate::course::{Enrolment, Student, Task};
use crate::settings::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Whoever has given no name. Further guests are `guest-2` and so on.
const FIRST_GUEST: &str = "";

pub struct Desk<S> {
    /// What all tabs share, and what only this one sees.
    browser: Records<S>,
    tab: Records<S>,
}

/// What a tab remembers through a reload.
#[derive(Clone, Default, Deserialize, Serialize)]
struct Seat {
    person: String,
    /// In case the browser would not store it.
    enrolment: Enrolment,
    /// Who they were before joining a class, until they have said whether to bring those answers.
    formerly: Option<String>,
    /// A new tab cannot know which of several people has opened it.
    guessed: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Person {
    pub id: String,
    pub enrolment: Enrolment,
    /// Their name, or which guest they are.
    pub called: String,
    /// How many exercises and mysteries they have answered or begun.
    pub answered: usize,
    /// Whether those may be the tab's student's own, from before they joined.
    pub bringable: bool,
}

/// All that the pages show of the tab's student.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    pub person: Person,
    /// If so, ask who is working before showing any answer.
    pub guessed: bool,
    pub student: Student,
    pub answers: Answers,
    /// Whether some answer is newer than the last file that was saved or opened.
    pub unfiled: bool,
    /// Whose answers could be brought along.
    pub formerly: Option<Person>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// An edit names its owner, because the tab may have changed hands while it was being marked.
    Edit {
        person: String,
        id: String,
        edit: Edit,
    },
    Join {
        enrolment: Enrolment,
    },
    Leave,
    Switch {
        person: String,
    },
    /// Someone new, outside any class. The name may be empty.
    StartAfresh {
        name: String,
    },
    /// Turns down the offer to bring answers along.
    LeaveBehind,
    CarryOut {
        plan: Plan,
    },
    Undo {
        plan: Plan,
    },
    /// These answers are now in a file.
    Filed {
        person: String,
        answers: Answers,
    },
}

impl<S: Storage> Desk<S> {
    pub fn new(browser: S, tab: S) -> Self {
        Self { browser: Records(browser), tab: Records(tab) }
    }

    /// Once a page load. A tab keeps its student, and a new one takes whoever came last.
    pub fn open(&self, exercises: &[Task]) {
        if let Some(enrolled) = format_1::migrate(&self.browser, exercises) {
            self.browser.write("last", &enrolled);
        }
        let seat = self.tab.read("seat").unwrap_or_else(|| {
            let person: String = self.browser.read("last").unwrap_or_default();
            let is_another = |other: &Person| {
                other.answered > 0 && other.id != person && other.id != FIRST_GUEST
            };
            Seat { guessed: self.people().iter().any(is_another), person, ..Seat::default() }
        });
        self.tab.write("seat", &seat);
        // This also shows whether the browser stores anything.
        self.browser.change_profile(&seat.person, |profile| {
            if profile.enrolment.name.is_empty() {
                profile.enrolment = seat.enrolment;
            }
        });
    }

    pub fn work(&self) -> Work {
        let Seat { person, formerly, guessed, .. } = self.seat();
        let (profile, answers) = (self.browser.profile(&person), self.browser.answers(&person));
        Work {
            person: self.describe(&person, &profile, &answers),
            // Unlisted, the name has been corrected in another tab.
            guessed: guessed || profile.unlisted,
            student: profile.enrolment.student(),
            unfiled: answers.values().any(Answer::is_given)
                && profile.filed != fingerprint(&answers),
            answers,
            formerly: formerly.map(|id| self.person(&id)).filter(|former| former.bringable),
        }
    }

    /// Everyone who has a name or some work in this browser.
    pub fn people(&self) -> Vec<Person> {
        let mut ids = self.browser.people();
        ids.sort_unstable();
        let seated = self.seat().person;
        let listed = ids.iter().filter(|id| **id == seated || !self.browser.profile(id).unlisted);
        let people = listed.map(|id| self.person(id));
        people.filter(|person| person.answered > 0 || !person.enrolment.name.is_empty()).collect()
    }

    /// The id under which the student's work on an exercise, a mystery or a case code is kept.
    pub fn record_of(&self, id: &str) -> String {
        let Work { person, student, answers, .. } = self.work();
        record_of(id, &student, &person.enrolment.work, &answers)
    }

    pub fn obey(&self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Edit { person, id, edit } => {
                let mut answer = self.browser.answer(&person, &id);
                answer.edit(edit);
                self.browser.set_answer(&person, &id, &answer);
                self.note_active(&person);
            }
            Command::Join { enrolment } => self.join(enrolment)?,
            Command::Leave => self.sit(&self.unclaimed_guest(), None),
            Command::Switch { person } => self.sit(&person, None),
            Command::StartAfresh { name } => self.start_afresh(&name)?,
            Command::LeaveBehind => self.sit(&self.seat().person, None),
            Command::CarryOut { plan } => self.carry_out(&plan)?,
            Command::Undo { plan } => self.undo(&plan)?,
            Command::Filed { person, answers } => {
                self.browser.change_profile(&person, |it| it.filed = fingerprint(&answers));
            }
        }
        Ok(())
    }

    fn join(&self, enrolment: Enrolment) -> Result<(), Problem> {
        let enrolment = Enrolment { name: enrolment.name.trim().into(), ..enrolment };
        let id = id_of(&enrolment)?;
        self.browser.change_profile(&id, |profile| profile.enrolment = enrolment);
        self.sit(&id, self.formerly(&id));
        Ok(())
    }

    /// Who the tab will have been, once it is working as `id`.
    fn formerly(&self, id: &str) -> Option<String> {
        let Seat { person, formerly, .. } = self.seat();
        if person == id { formerly } else { Some(person) }
    }

    fn start_afresh(&self, name: &str) -> Result<(), Problem> {
        let enrolment = Enrolment { name: name.trim().into(), ..Enrolment::default() };
        let id = enrolment.identity().unwrap_or_else(|| self.new_guest());
        if self.person(&id).answered > 0 {
            self.browser.change_profile(&id, |profile| profile.unlisted = false);
            let name = Problem::quote(name);
            return Err(Problem::new(format!(
                "{name} already has answers here. Carry on with those, or type another name."
            )));
        }
        self.browser.change_profile(&id, |profile| profile.enrolment = enrolment);
        self.sit(&id, None);
        Ok(())
    }

    /// One whom no other tab can be working as.
    fn new_guest(&self) -> String {
        let taken = self.browser.people();
        further_guests().find(|guest| !taken.contains(guest)).expect("numbers do not run out")
    }

    /// One whose answers nobody has taken into a class as their own.
    fn unclaimed_guest(&self) -> String {
        let mut guests = [FIRST_GUEST.into()].into_iter().chain(further_guests());
        let is_unclaimed = |guest: &String| self.browser.profile(guest).claimed.is_empty();
        guests.find(is_unclaimed).expect("numbers do not run out")
    }

    fn seat(&self) -> Seat {
        self.tab.read("seat").unwrap_or_default()
    }

    fn sit(&self, person: &str, formerly: Option<String>) {
        let enrolment = self.browser.profile(person).enrolment;
        self.tab
            .write("seat", &Seat { person: person.into(), enrolment, formerly, guessed: false });
        self.note_active(person);
    }

    fn note_active(&self, person: &str) {
        if self.browser.change_profile(person, |profile| profile.unlisted = false) {
            self.browser.write("last", &person);
        }
    }

    fn person(&self, id: &str) -> Person {
        self.describe(id, &self.browser.profile(id), &self.browser.answers(id))
    }

    fn describe(&self, id: &str, profile: &Profile, answers: &Answers) -> Person {
        let enrolment = profile.enrolment.clone();
        let called = match (enrolment.identity(), id.strip_prefix("guest-")) {
            (Some(_), _) => enrolment.name.clone(),
            (None, Some(number)) => format!("Guest {number}"),
            (None, None) => "Guest".into(),
        };
        let answered = answers.values().filter(|answer| answer.is_given()).count();
        // A classmate who had the computer before is someone else.
        let seat = self.seat();
        let mine = self.browser.profile(&seat.person).enrolment;
        let may_be_me = !enrolment.in_class() || folded(&enrolment.name) == folded(&mine.name);
        let bringable = id != seat.person
            && mine.in_class()
            && may_be_me
            && answered > 0
            && profile.claimed != fingerprint(answers);
        Person { id: id.into(), enrolment, called, answered, bringable }
    }
}

fn id_of(enrolment: &Enrolment) -> Result<String, Problem> {
    enrolment.identity().ok_or_else(|| Problem::new("Type your name first."))
}

fn further_guests() -> impl Iterator<Item = String> {
    (2..).map(|number| format!("guest-{number}"))
}
