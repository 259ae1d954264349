//! One exercise's or mystery's saved state, and what a student can do to it.

use crate::course::mystery::Case;
use crate::course::{Grade, Mark, Student, Task};
use crate::settings::Problem;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// By the id of the exercise or mystery.
pub type Answers = BTreeMap<String, Answer>;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Answer {
    /// As it stands now, checked or not.
    pub text: String,
    /// What was last checked. This alone is marked, on the page and for the teacher.
    pub checked: String,
    /// What was checked first.
    pub first: String,
    pub tries: u32,
    pub hints: u32,
    /// Characters typed and deleted so far. A revision has more than what it revises, even where
    /// it is shorter, so this orders versions without a clock.
    pub typing: u32,
    /// Whether the solution was opened before the answer was right.
    pub revealed: bool,
    /// Other versions, which lost their place when two copies of the work met.
    pub set_aside: Vec<String>,
    /// For an answer from format 1, the spelling of the name whose seeds it was given on.
    pub spelling: Option<Student>,
}

/// `over` is what the tab last saw there, which another tab may have changed since.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Edit {
    Write {
        text: String,
        over: String,
    },
    /// To be made only where [`Answer::admits`] it.
    Check {
        text: String,
        over: String,
    },
    /// Likewise.
    Reveal,
    Hint,
    /// Swaps the text with a version that was set aside.
    BringBack {
        text: String,
    },
}

impl Answer {
    pub fn is_given(&self) -> bool {
        !self.text.trim().is_empty() || !self.checked.is_empty()
    }

    /// Whose seeds this answer is worked and marked on.
    pub fn student<'a>(&'a self, owner: &'a Student) -> &'a Student {
        self.spelling.as_ref().unwrap_or(owner)
    }

    pub fn mark(&self, task: &Task, owner: &Student) -> Result<Mark, Problem> {
        task.mark(self.student(owner), &self.checked)
    }

    /// Nothing undoes a right answer, and what cannot be marked is refused and costs no try.
    pub fn admits(&self, edit: &Edit, task: &Task, owner: &Student) -> Result<bool, Problem> {
        if self.mark(task, owner)?.grade == Grade::Right {
            return Ok(false);
        }
        let Edit::Check { text, .. } = edit else { return Ok(true) };
        let mark = task.mark(self.student(owner), text)?;
        match mark.grade {
            Grade::Blank => Err(Problem::new("Give an answer first.")),
            Grade::Unreadable => Err(Problem::new(mark.message)),
            _ => Ok(true),
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Write { text, over } => {
                let replaced = self.rewrite(text);
                if replaced != over {
                    self.keep_aside(&replaced);
                }
            }
            Edit::Check { text, over } if over != self.checked => self.keep_aside(&text),
            Edit::Check { text, .. } if text == self.checked => {}
            Edit::Check { text, .. } => {
                if self.first.is_empty() {
                    self.first = text.clone();
                }
                self.checked = text;
                self.tries = self.tries.saturating_add(1);
            }
            Edit::Reveal => self.revealed = true,
            Edit::Hint => self.hints = self.hints.saturating_add(1),
            Edit::BringBack { text } => {
                self.set_aside.retain(|version| *version != text);
                let replaced = self.rewrite(text);
                self.keep_aside(&replaced);
            }
        }
    }

    /// Returns the text that it had.
    fn rewrite(&mut self, text: String) -> String {
        let [old, new] = [&self.text, &text].map(|text| Vec::from_iter(text.chars()));
        let same = |(a, b): &(&char, &char)| a == b;
        let start = old.iter().zip(&new).take_while(same).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
        let changed = old.len() + new.len() - 2 * (start + end);
        self.typing = self.typing.saturating_add(changed as u32);
        std::mem::replace(&mut self.text, text)
    }

    pub(super) fn keep_aside(&mut self, version: &str) {
        let is_new = version != self.text && !self.set_aside.iter().any(|kept| kept == version);
        if is_new && !version.trim().is_empty() {
            self.set_aside.push(version.into());
        }
    }

    /// Every text that it holds, but for the first try.
    pub fn versions(&self) -> impl Iterator<Item = &String> {
        [&self.text, &self.checked].into_iter().chain(&self.set_aside)
    }
}

/// Where work on `id` is kept. The code of a set mystery leads to that mystery's own record.
pub fn record_of(id: &str, owner: &Student, work: &[String], answers: &Answers) -> String {
    let Ok(case) = Case::open(owner, id) else { return id.into() };
    if Case::is_set(id) {
        return id.into();
    }
    let is_this_case = |place: &String| {
        let student = answers.get(place).map_or(owner, |answer| answer.student(owner));
        Case::is_set(place) && Case::open(student, place).is_ok_and(|set| set.code == case.code)
    };
    let mut places = case.level.places().chain(work.iter().chain(answers.keys()).cloned());
    places.find(is_this_case).unwrap_or(case.code.clone())
}
