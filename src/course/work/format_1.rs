//! Saved answers and hand-ins of format 1, brought up to date with their marks unchanged.

use super::hand_in::fingerprint;
use super::merge::{absorb, merge_into};
use super::records::{Records, Storage};
use super::{Answer, Answers, record_of};
use crate::course::mystery::Case;
use crate::course::student::{with_plain_punctuation, without_case_or_spaces};
use crate::course::{Enrolment, Grade, Rule, Student, Task};
use crate::random::digest;
use crate::settings::Link;
use serde::Deserialize;
use std::collections::BTreeMap;

const ANSWER_KEYS: &str = "posterior-lab:1:answer:";
const ENROLMENT_KEY: &str = "posterior-lab:1:enrolment";

#[derive(Deserialize)]
pub(super) struct HandIn {
    class: String,
    name: String,
    work: Vec<String>,
    answers: BTreeMap<String, DatedAnswer>,
    checksum: String,
}

#[derive(Deserialize)]
struct DatedAnswer {
    #[serde(flatten)]
    answer: Answer,
    saved: f64,
}

impl HandIn {
    pub fn is_intact(&self) -> bool {
        let mut parts = vec![self.class.clone(), self.name.clone(), self.work.join(",")];
        for (id, DatedAnswer { answer, saved }) in &self.answers {
            let Answer { text, checked, first, tries, hints, revealed, .. } = answer;
            parts.extend([id, text, checked, first].map(String::clone));
            parts.push(format!("{tries} {hints} {revealed} {saved}"));
        }
        self.checksum == format!("{:016x}", digest(parts.iter().map(String::as_str)))
    }

    /// The file had no date of its own, so it takes its last answer's.
    pub fn upgraded(self, exercises: &[Task]) -> super::HandIn {
        let enrolment = Enrolment { class: self.class, name: self.name, work: self.work };
        let saved = self.answers.values().map(|dated| dated.saved).fold(0.0, f64::max);
        let old = self.answers.into_iter().map(|(id, dated)| (id, dated.answer)).collect();
        let mut answers = upgraded(old, &spelled(&enrolment), exercises);
        for (id, answer) in &mut answers {
            let task = Task::named(id, exercises);
            count_as_checked(answer, &task, &enrolment.student(), &[Grade::Right, Grade::Wrong]);
        }
        super::HandIn { enrolment, saved, answers }
    }
}

/// Copies in whatever format 1 has stored since the last time. The old keys stay, for an older
/// copy of the lab that shares the browser. Returns who was last enrolled, if that is news.
pub(super) fn migrate(records: &Records<impl Storage>, exercises: &[Task]) -> Option<String> {
    let copied_key = |key: &str| format!("copied:{key}");
    let uncopied = |key: &str| {
        let value = records.0.get(key)?;
        (records.read(&copied_key(key)) != Some(fingerprint(&value))).then_some(value)
    };
    let note_copied =
        |key: &str, value: &str| records.write(&copied_key(key), &fingerprint(&value));

    let mut by_student: BTreeMap<String, Vec<(String, String, String)>> = BTreeMap::new();
    for key in records.0.keys_from(ANSWER_KEYS) {
        if let Some((student, id)) = key[ANSWER_KEYS.len()..].rsplit_once(':')
            && let Ok(student) = serde_json::from_str(student)
            && let Some(value) = uncopied(&key)
        {
            by_student.entry(student).or_default().push((id.into(), key.clone(), value));
        }
    }
    for (student, stored) in by_student {
        let read = |(id, _, value): &(String, _, String)| {
            Some((id.clone(), serde_json::from_str(value).ok()?))
        };
        if copy(records, Student(student), stored.iter().filter_map(read).collect(), exercises) {
            stored.iter().for_each(|(_, key, value)| _ = note_copied(key, value));
        }
    }

    let value = uncopied(ENROLMENT_KEY)?;
    let enrolment: Enrolment = serde_json::from_str(&value).ok()?;
    let person = enrolment.identity().unwrap_or_default();
    if records.change_profile(&person, |profile| profile.enrolment = enrolment) {
        note_copied(ENROLMENT_KEY, &value);
    }
    Some(person)
}

/// Says whether all of it was stored for good.
fn copy(records: &Records<impl Storage>, typed: Student, old: Answers, exercises: &[Task]) -> bool {
    let owner = Student(with_plain_punctuation(&typed.0));
    let mut answers = records.answers(&owner.0);
    for (id, mut answer) in upgraded(old, &typed, exercises) {
        // A wrong text is still the student's to change before it counts.
        count_as_checked(&mut answer, &Task::named(&id, exercises), &owner, &[Grade::Right]);
        let id = record_of(&id, &owner, &[], &answers);
        merge_into(&mut answers, &id, answer, &owner, exercises);
    }
    // Only the last student's name was kept as it was typed.
    let (class, name) = typed.0.split_once(' ').unwrap_or_default();
    let listed = records.change_profile(&owner.0, |profile| {
        if profile.enrolment.name.is_empty() {
            profile.enrolment = Enrolment { class: class.into(), name: name.into(), work: vec![] };
        }
    });
    answers.iter().fold(listed, |all, (id, answer)| records.set_answer(&owner.0, id, answer) && all)
}

/// Format 1 made seeds from a name's punctuation as it was typed.
fn spelled(Enrolment { class, name, .. }: &Enrolment) -> Student {
    let [class, name] = [class, name].map(|text| without_case_or_spaces(text));
    Student(format!("{class} {name}").trim().into())
}

fn upgraded(old: Answers, typed: &Student, exercises: &[Task]) -> Answers {
    let is_respelled = with_plain_punctuation(&typed.0) != typed.0;
    let (set_mysteries, others): (Vec<_>, Vec<_>) =
        old.into_iter().partition(|(id, _)| Case::is_set(id));
    let mut answers = Answers::new();
    for (id, mut answer) in set_mysteries.into_iter().chain(others) {
        // A set mystery and its code were two records.
        let id = record_of(&id, typed, &[], &answers);
        answer.spelling = (is_respelled && answer.is_given()).then(|| typed.clone());
        answer.typing = answer.text.chars().count() as u32;
        if id == "over-cover" {
            forget_frequency(&mut answer);
        }
        match answers.get_mut(&id) {
            Some(set) if !set.checked.is_empty() => {
                absorb(set, &answer, &Task::named(&id, exercises));
            }
            _ => merge_into(&mut answers, &id, answer, typed, exercises),
        }
    }
    answers
}

/// This goal was marked at its starting frequency, wherever the source had been dragged.
fn forget_frequency(answer: &mut Answer) {
    let dragged = answer.text.clone();
    for text in [&mut answer.text, &mut answer.checked, &mut answer.first] {
        let mut link = Link::parse(text);
        if !text.is_empty() && link.get("frequency") != Some("250") {
            link.set("frequency", "250");
            *text = link.to_string();
        }
    }
    answer.keep_aside(&dragged);
}

/// A teacher marked an answer's text, checked or not, so a text with one of these grades counts as
/// checked. The page marked what was checked, so where that is right it stands.
fn count_as_checked(answer: &mut Answer, task: &Task, owner: &Student, grades: &[Grade]) {
    let is_marked = !matches!(task.rule, Rule::Written | Rule::Mystery);
    if !is_marked || answer.text == answer.checked {
        return;
    }
    let grade = |text: &str| task.mark(answer.student(owner), text).map(|mark| mark.grade);
    if grade(&answer.checked) != Ok(Grade::Right)
        && grade(&answer.text).is_ok_and(|grade| grades.contains(&grade))
    {
        answer.checked = answer.text.clone();
    }
}
