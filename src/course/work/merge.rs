//! Two versions of an answer become one. What they hold decides, and no clock does.

use super::{Answer, Answers};
use crate::course::mystery::Case;
use crate::course::{Grade, Rule, Student, Task};
use std::cmp::Ordering;

/// How much a version is worth to its owner, least first.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Worth {
    Nothing,
    Unchecked,
    Checked,
    PartlyRight,
    RightWithSolution,
    Right,
}

/// Adds one answer to a student's. Any text that loses its place is set aside.
pub(super) fn merge_into(
    answers: &mut Answers,
    id: &str,
    arriving: Answer,
    owner: &Student,
    exercises: &[Task],
) {
    let Some(here) = answers.remove(id).filter(|here| *here != arriving) else {
        return drop(answers.insert(id.into(), arriving));
    };
    let task = Task::named(id, exercises);
    let [worth_here, worth_arriving] = [&here, &arriving].map(|each| worth(each, &task, owner));
    let order = worth_arriving.cmp(&worth_here).then_with(|| further(&arriving, &here, &task));
    let (mut kept, other) = if order.is_gt() { (arriving, here) } else { (here, arriving) };

    // Under two spellings of a name, one set mystery is two cases.
    if Case::is_set(id)
        && other.is_given()
        && other.spelling != kept.spelling
        && let Ok(case) = Case::open(other.student(owner), id)
    {
        answers.insert(id.into(), kept);
        let own_case = Answer { spelling: None, ..other };
        return merge_into(answers, &case.code, own_case, owner, exercises);
    }
    // A right answer keeps the mark that it had.
    if worth_here.max(worth_arriving) < Worth::RightWithSolution {
        kept.revealed |= other.revealed;
    }
    absorb(&mut kept, &other, &task);
    answers.insert(id.into(), kept);
}

pub(super) fn absorb(kept: &mut Answer, other: &Answer, task: &Task) {
    kept.hints = kept.hints.max(other.hints);
    kept.tries = kept.tries.max(other.tries);
    for version in other.versions() {
        let has_grown_from_it = grows(task) && kept.text.starts_with(version.as_str());
        if *version != kept.checked && !has_grown_from_it {
            kept.keep_aside(version);
        }
    }
}

fn worth(answer: &Answer, task: &Task, owner: &Student) -> Worth {
    match answer.mark(task, owner).map(|mark| mark.grade) {
        _ if !answer.is_given() => Worth::Nothing,
        Ok(Grade::Right) if answer.revealed => Worth::RightWithSolution,
        Ok(Grade::Right) => Worth::Right,
        Ok(Grade::Partly) => Worth::PartlyRight,
        Ok(Grade::Written) if answer.text.trim().is_empty() => Worth::Nothing,
        Ok(Grade::Blank) => Worth::Unchecked,
        _ => Worth::Checked,
    }
}

/// Which of two versions of equal worth has gone further: one that has left the other's text
/// behind, else the one with more tries, else the longer.
fn further(one: &Answer, other: &Answer, task: &Task) -> Ordering {
    let progress = |this: &Answer, that: &Answer| {
        let has_seen_it = this.first == that.text || this.versions().any(|text| *text == that.text);
        (has_seen_it, this.tries, if grows(task) { this.text.len() } else { 0 })
    };
    progress(one, other).cmp(&progress(other, one))
}

/// Whether the answer is added to, as words and a mystery's notes are, and not swapped for another.
fn grows(task: &Task) -> bool {
    matches!(task.rule, Rule::Written | Rule::Mystery)
}
