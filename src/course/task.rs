//! Marking an answer, and making the key, on the student's own run.

use super::mystery::Case;
use super::{Figure, Student};
use crate::experiments::engine::Panel;
use crate::settings::{Link, NumberKind, Problem, read_number};
use crate::stats::vector::evenly_spaced;
use crate::words::significant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const SEARCH_POINTS: usize = 33;

/// What marking needs to know of an exercise or mystery.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Task {
    pub id: String,
    pub rule: Rule,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Rule {
    /// The answer is an option's name.
    Choice {
        right: String,
    },
    /// The right option is `options[figure]`, so it follows the student's own run.
    Outcome {
        link: String,
        figure: String,
        options: Vec<String>,
    },
    /// `slips` are wrong values that have a response of their own.
    Number {
        link: String,
        figure: String,
        tolerance: f64,
        slips: Vec<f64>,
    },
    /// The answer is a link, of which only `controls` count. The key is sought along the first.
    Goal {
        link: String,
        figure: String,
        target: f64,
        tolerance: f64,
        controls: Vec<String>,
        search: [f64; 2],
    },
    Written,
    Mystery,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Blank,
    Right,
    /// A mystery's fault named, and its size missed.
    Partly,
    Wrong,
    /// Not a number, so neither right nor a try.
    Unreadable,
    /// In words, for a person to read.
    Written,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Mark {
    pub grade: Grade,
    /// The answer as a person would say it.
    pub given: String,
    pub message: String,
    pub slip: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct AnswerKey {
    /// As a person would say it; for a choice, the option's name.
    pub text: String,
    /// An answer that is marked right.
    pub answer: String,
}

impl Mark {
    pub(super) fn new(grade: Grade, given: impl Into<String>, message: impl Into<String>) -> Self {
        Self { grade, given: given.into(), message: message.into(), slip: None }
    }

    fn judged(right: bool, given: &str, message: impl Into<String>) -> Self {
        Self::new(if right { Grade::Right } else { Grade::Wrong }, given, message)
    }
}

impl Task {
    /// An exercise or a mystery. An id that this release does not know is kept as words, unmarked.
    pub fn named(id: &str, exercises: &[Self]) -> Self {
        exercises.iter().find(|task| task.id == id).cloned().unwrap_or_else(|| {
            let is_case = Case::open(&Student(String::new()), id).is_ok();
            Self { id: id.into(), rule: if is_case { Rule::Mystery } else { Rule::Written } }
        })
    }

    /// The run that an answer to a goal stands for, which is both shown and marked: the goal's own
    /// link, on the student's seed, with the answer's values for the controls on offer.
    pub fn goal_link(&self, student: &Student, answer: &str) -> Option<Link> {
        let Rule::Goal { link, controls, .. } = &self.rule else { return None };
        let (mut link, moved) = (student.link(&self.id, link), Link::parse(answer));
        for name in controls.iter().filter(|_| !answer.trim().is_empty()) {
            link.take(name);
            link.pairs.extend(moved.get(name).map(|value| (name.clone(), value.into())));
        }
        Some(link)
    }

    /// An answer as a person would say it, with no hint of whether it is right.
    pub fn in_words(&self, student: &Student, answer: &str) -> String {
        let words = match &self.rule {
            _ if answer.trim().is_empty() => Some(String::new()),
            Rule::Goal { controls, .. } => {
                self.goal_link(student, answer).map(|link| settings_in_words(&link, controls))
            }
            Rule::Mystery => Case::open(student, &self.id).and_then(|it| it.in_words(answer)).ok(),
            _ => None,
        };
        words.unwrap_or(answer.into())
    }

    pub fn mark(&self, student: &Student, answer: &str) -> Result<Mark, Problem> {
        if answer.trim().is_empty() {
            return Ok(Mark::new(Grade::Blank, "", ""));
        }
        let unreadable = |problem: Problem| Mark::new(Grade::Unreadable, answer, problem.message);
        Ok(match &self.rule {
            Rule::Choice { .. } | Rule::Outcome { .. } => {
                Mark::judged(answer == self.key(student)?.answer, answer, "")
            }
            Rule::Number { link, figure, tolerance, slips } => {
                let right = Figure::of_link(figure, &student.link(&self.id, link).to_string())?;
                read_answer(answer, right).map_or_else(unreadable, |value| {
                    let gap = |other: f64| (value - other).abs();
                    let near = |other: f64| gap(other) <= tolerance + 1e-12;
                    let slip = (0..slips.len())
                        .filter(|&i| near(slips[i]))
                        .min_by(|&a, &b| gap(slips[a]).total_cmp(&gap(slips[b])));
                    Mark { slip, ..Mark::judged(near(right.value()), answer, "") }
                })
            }
            Rule::Goal { figure, target, tolerance, .. } => {
                let link = self.goal_link(student, answer).unwrap_or_default();
                Figure::of_link(figure, &link.to_string()).map_or_else(unreadable, |reached| {
                    let given = self.in_words(student, answer);
                    let message = match reached {
                        Figure::Flag(true) => format!("With {given}, it is flagged."),
                        Figure::Flag(false) => format!("With {given}, it is not flagged."),
                        _ => format!("With {given}, you reached {}.", reached.text()),
                    };
                    // Students aim by the rounded figure, so 65.6% is within two points of 68%.
                    let near = |value: f64| (value - target).abs() <= tolerance + 1e-12;
                    Mark::judged(near(reached.value()) || near(reached.as_shown()), &given, message)
                })
            }
            Rule::Written => Mark::new(Grade::Written, answer, ""),
            Rule::Mystery => Case::open(student, &self.id)?.mark(answer).unwrap_or_else(unreadable),
        })
    }

    pub fn key(&self, student: &Student) -> Result<AnswerKey, Problem> {
        let figure_at = |figure: &str, link: &str| {
            Figure::of_link(figure, &student.link(&self.id, link).to_string())
        };
        let plain = |text: &str| AnswerKey { text: text.into(), answer: text.into() };
        Ok(match &self.rule {
            Rule::Choice { right } => plain(right),
            Rule::Outcome { link, figure, options } => {
                let option = options.get(figure_at(figure, link)?.value() as usize);
                plain(
                    option
                        .ok_or_else(|| Problem::new(format!("{} has too few options.", self.id)))?,
                )
            }
            Rule::Number { link, figure, .. } => plain(&figure_at(figure, link)?.text()),
            Rule::Goal { link, figure, target, tolerance, controls, search: [from, to] } => {
                let mut best = (f64::INFINITY, plain(""));
                for value in evenly_spaced(*from, *to, SEARCH_POINTS) {
                    let (mut link, value) =
                        (Link::parse(link), significant(value, 3).replace(',', ""));
                    link.set(&controls[0], &value);
                    let miss = (figure_at(figure, &link.to_string())?.value() - target).abs();
                    if miss < best.0 {
                        best = (
                            miss,
                            AnswerKey {
                                text: settings_in_words(&link, &controls[..1]),
                                answer: link.to_string(),
                            },
                        );
                    }
                    if miss <= 0.1 * tolerance {
                        break;
                    }
                }
                best.1
            }
            Rule::Written => plain(""),
            Rule::Mystery => Case::open(student, &self.id)?.key(),
        })
    }
}

/// Reads "0.5", "0,5", "50%" and "1/2"; and "50" too, where a share is asked for.
fn read_answer(text: &str, asked: Figure) -> Result<f64, Problem> {
    let kind =
        if matches!(asked, Figure::Count(_)) { NumberKind::Amount } else { NumberKind::Real };
    let number = |text: &str| {
        read_number(text, kind).map_err(|advice| {
            Problem::new(if advice.is_empty() {
                "Type a number, such as 0.5, 0,5, 1/2 or 50%.".into()
            } else {
                advice
            })
        })
    };
    let text = text.trim();
    if let Some(percentage) = text.strip_suffix(['%', '％']) {
        return Ok(number(percentage)? / 100.0);
    }
    if let Some((above, below)) = text.split_once('/') {
        return Ok(number(above)? / number(below)?);
    }
    number(text).map(|value| {
        if matches!(asked, Figure::Share(_)) && value > 1.0 { value / 100.0 } else { value }
    })
}

/// Some of a link's settings, by the names that their controls have.
fn settings_in_words(link: &Link, names: &[String]) -> String {
    let controls =
        Panel::open(&link.to_string()).sections.into_iter().flat_map(|section| section.controls);
    let named = controls.filter(|control| names.iter().any(|name| name == control.name));
    named
        .map(|control| format!("{} = {}", control.label.to_lowercase(), control.text))
        .collect::<Vec<_>>()
        .join(", ")
}
