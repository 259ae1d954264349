//! Answers on their way from a file or another name, and what their arrival would change.

use super::merge::merge_into;
use super::{Answer, Answers, record_of};
use crate::course::mystery::Case;
use crate::course::{Enrolment, Student, Task};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One place where some answers could go.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
pub struct Proposal {
    pub route: Route,
    /// Whose seeds the answers were given on.
    pub given_by: Student,
    pub arriving: Answers,
    /// What the person that they would go to has now.
    pub here: Answers,
}

#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    pub purpose: Purpose,
    /// Who the tab is working as now, and who it would be.
    pub from: String,
    pub to: String,
    /// Whose answers they are, unless they come from a file.
    pub giver: Option<String>,
    /// The enrolment of `to`, now and afterwards.
    pub enrolled_before: Enrolment,
    pub enrolled: Enrolment,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// A file joins the answers of the tab's own student.
    AddFile,
    /// The same, and the file's set work replaces theirs.
    AddFileAndWork,
    /// The tab becomes the student that a file names.
    OpenAsOwner,
    /// A file with no name is kept apart from everyone's answers.
    OpenAsGuest,
    /// Answers from before joining a class are copied into it.
    BringAlong,
    Rename,
}

/// Everything that a proposal would do. Nothing has changed until it is carried out.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
pub struct Plan {
    pub route: Route,
    /// How many answers the person that they go to has already.
    pub answered: usize,
    pub changes: Vec<Change>,
    /// Exercises whose mark is not the same on the new student's seeds. They arrive unchecked.
    pub recheck: Vec<String>,
    /// Set mysteries, which hide another case from the new student. They arrive under their codes.
    pub recoded: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize, TS)]
pub struct Change {
    pub id: String,
    pub effect: Effect,
    pub before: Answer,
    pub after: Answer,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// There was no answer here.
    Added,
    /// The arriving version has gone further, and takes the place of the one here.
    Replaced,
    /// The one here stays, and the arriving one is set aside.
    Kept,
    /// Only hints or tries are counted anew.
    Counted,
}

impl Proposal {
    /// This marks answers, so it can take a second or two.
    pub fn plan(self, exercises: &[Task]) -> Plan {
        let Self { route, given_by, arriving, here } = self;
        let owner = route.enrolled.student();
        let (mut merged, mut recheck, mut recoded) = (here.clone(), Vec::new(), Vec::new());
        for (mut id, mut answer) in arriving {
            if given_by != owner {
                let old = answer.spelling.take().unwrap_or(given_by.clone());
                let task = Task::named(&id, exercises);
                let grade = |student| task.mark(student, &answer.checked).map(|mark| mark.grade);
                if let Ok(case) = Case::open(&old, &id) {
                    recoded.extend(Case::is_set(&id).then_some(id));
                    id = case.code;
                } else if grade(&old) != grade(&owner) {
                    answer = unchecked(answer);
                    recheck.push(id.clone());
                }
            }
            let id = record_of(&id, &owner, &route.enrolled.work, &merged);
            merge_into(&mut merged, &id, answer, &owner, exercises);
        }
        let changes = merged.into_iter().filter_map(|(id, after)| {
            let before = here.get(&id).cloned().unwrap_or_default();
            (before != after).then(|| Change { id, effect: effect(&before, &after), before, after })
        });
        let answered = here.values().filter(|answer| answer.is_given()).count();
        Plan { route, answered, changes: changes.collect(), recheck, recoded }
    }
}

/// Tries on someone else's numbers say nothing of the student's own.
fn unchecked(answer: Answer) -> Answer {
    let Answer { text, checked, hints, typing, revealed, set_aside, .. } = answer;
    let mut answer =
        Answer { text: checked, hints, typing, revealed, set_aside, ..Answer::default() };
    answer.keep_aside(&text);
    answer
}

fn effect(before: &Answer, after: &Answer) -> Effect {
    if (&before.text, &before.checked) != (&after.text, &after.checked) {
        if before.is_given() { Effect::Replaced } else { Effect::Added }
    } else if before.set_aside != after.set_aside {
        Effect::Kept
    } else {
        Effect::Counted
    }
}
