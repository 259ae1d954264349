//! How far an answer has got. The page, the saved file and the teacher's table all say this.

use crate::course::work::Answer;
use crate::course::{Grade, Rule};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// `None` where there is no mark: nothing was checked, or the answer is in words.
    pub right: Option<bool>,
    pub solution_seen: bool,
    /// Whether there is nothing more to do.
    pub done: bool,
    pub words: String,
}

impl Standing {
    /// `grade` is that of what was last checked.
    pub fn new(rule: &Rule, answer: &Answer, grade: Grade) -> Self {
        let has_text = !answer.text.trim().is_empty();
        let is_mystery = matches!(rule, Rule::Mystery);
        let is_changed = has_text && answer.text != answer.checked && !is_mystery;
        let (right, done, words) = match (rule, grade) {
            (Rule::Written, _) if has_text => (None, true, "written"),
            (Rule::Written, _) => (None, false, "to do"),
            (_, Grade::Right) => (Some(true), true, "right"),
            (_, Grade::Partly) => (Some(false), true, "partly right"),
            (_, Grade::Wrong) if is_changed => (Some(false), false, "wrong, change not checked"),
            (_, Grade::Wrong) => (Some(false), is_mystery, "wrong"),
            (Rule::Mystery, _) if has_text => (None, false, "not closed"),
            _ if has_text => (None, false, "not checked"),
            _ => (None, false, "to do"),
        };
        let solution_seen = answer.revealed;
        let words = if solution_seen { format!("{words}, solution seen") } else { words.into() };
        Self { right, solution_seen, done: done || solution_seen, words }
    }
}
