//! Two versions of an answer become one. What they hold decides, and no clock does.

use super::{Answer, Answers};
use crate::course::mystery::Case;
use crate::course::{Grade, Rule, Student, Task};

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
    let progress = |answer: &Answer| (worth(answer, &task, owner), answer.tries, answer.typing);
    let (of_here, of_arriving) = (progress(&here), progress(&arriving));
    let (mut kept, other) = if of_arriving > of_here { (arriving, here) } else { (here, arriving) };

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
    // A right answer stays as it was earned. What happened elsewhere may well have come later.
    if of_here.max(of_arriving).0 < Worth::RightWithSolution {
        kept.revealed |= other.revealed;
        kept.tries = kept.tries.max(other.tries);
    }
    absorb(&mut kept, &other, &task);
    answers.insert(id.into(), kept);
}

pub(super) fn absorb(kept: &mut Answer, other: &Answer, task: &Task) {
    kept.hints = kept.hints.max(other.hints);
    kept.typing = kept.typing.max(other.typing);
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

/// Whether the answer is added to, as words and a mystery's notes are, and not swapped for another.
fn grows(task: &Task) -> bool {
    matches!(task.rule, Rule::Written | Rule::Mystery)
}
