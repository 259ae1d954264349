//! One hand-in, marked afresh from its answers on that student's own runs.

use super::Standing;
use crate::course::work::{Answer, HandIn, record_of};
use crate::course::{Rule, Student, Task};
use crate::settings::Problem;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Sheet {
    pub score: Score,
    /// The set work in its order, then whatever else was answered.
    pub answers: Vec<MarkedAnswer>,
}

/// Of the set work alone.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// Without answers whose solution was opened first.
    pub right: usize,
    pub right_first_time: usize,
    /// Without written answers.
    pub out_of: usize,
    pub solutions_seen: usize,
}

/// Its texts are as a person would say them; for a choice, they are options' names.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MarkedAnswer {
    pub id: String,
    pub set: bool,
    pub standing: Standing,
    /// What the mark is for, or else the answer as it stands.
    pub text: String,
    /// What was checked first, where that differs.
    pub first: String,
    /// Changes since the last check, and versions that were set aside.
    pub others: Vec<String>,
    pub tries: u32,
    pub hints: u32,
    #[serde(skip)]
    at_first_try: bool,
}

impl Sheet {
    /// `set` has the ids of the set work. Fails on one that this release cannot mark.
    pub fn new(hand_in: &HandIn, set: &[String], exercises: &[Task]) -> Result<Self, Problem> {
        let HandIn { enrolment, answers, .. } = hand_in;
        let owner = enrolment.student();
        let set: Vec<String> =
            set.iter().map(|id| record_of(id, &owner, &enrolment.work, answers)).collect();
        let mut others: Vec<&String> = answers.keys().filter(|id| !set.contains(id)).collect();
        let place = |id: &str| exercises.iter().position(|task| task.id == id);
        others.sort_unstable_by_key(|&id| (place(id).unwrap_or(exercises.len()), id));
        let mark = |id: &String| {
            let answer = answers.get(id).cloned().unwrap_or_default();
            MarkedAnswer::new(&Task::named(id, exercises), &answer, &owner, set.contains(id))
        };
        let answers: Vec<_> = set.iter().chain(others).map(mark).collect::<Result<_, _>>()?;

        let of_set = || answers.iter().filter(|answer| answer.set);
        let earned =
            || of_set().filter(|it| it.standing.right == Some(true) && !it.standing.solution_seen);
        let is_marked = |id: &&String| !matches!(Task::named(id, exercises).rule, Rule::Written);
        let score = Score {
            right: earned().count(),
            right_first_time: earned().filter(|answer| answer.at_first_try).count(),
            out_of: set.iter().filter(is_marked).count(),
            solutions_seen: of_set().filter(|answer| answer.standing.solution_seen).count(),
        };
        Ok(Self { score, answers })
    }
}

impl MarkedAnswer {
    fn new(task: &Task, answer: &Answer, owner: &Student, set: bool) -> Result<Self, Problem> {
        let standing = Standing::new(&task.rule, answer, answer.mark(task, owner)?.grade);
        let shown = if standing.right.is_some() { &answer.checked } else { &answer.text };
        let in_words = |text: &String| task.in_words(answer.student(owner), text);
        let differs = |text: &&String| *text != shown && !text.trim().is_empty();
        let others = [&answer.text].into_iter().chain(&answer.set_aside).filter(differs);
        Ok(Self {
            id: task.id.clone(),
            set,
            standing,
            text: in_words(shown),
            first: Some(&answer.first).filter(differs).map(in_words).unwrap_or_default(),
            others: others.map(in_words).collect(),
            tries: answer.tries,
            hints: answer.hints,
            at_first_try: answer.first == answer.checked,
        })
    }
}
