//! Marking, keys and mysteries, for JavaScript. `student` is a [`Student`]'s text.

use super::to_js;
use crate::course::marks::{Entry, MarkBook, Sheet, Standing};
use crate::course::mystery::{Case, Investigation, LEVELS, Level, Move};
use crate::course::work::Answer;
use crate::course::{Figure, Student, Task};
use crate::settings::Problem;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn figure(name: &str, link: &str) -> Result<String, Problem> {
    Figure::of_link(name, link).map(Figure::text)
}

#[wasm_bindgen]
pub fn student(class: &str, name: &str) -> String {
    Student::new(class, name).0
}

#[wasm_bindgen(js_name = studentLink)]
pub fn student_link(student: String, task: &str, link: &str) -> String {
    Student(student).link(task, link).to_string()
}

#[wasm_bindgen(js_name = goalLink)]
pub fn goal_link(
    student: String,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    answer: &str,
) -> Result<String, JsValue> {
    let link = from_value::<Task>(task)?.goal_link(&Student(student), answer);
    Ok(link.unwrap_or_default().to_string())
}

#[wasm_bindgen(js_name = answerInWords)]
pub fn answer_in_words(
    student: String,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    answer: &str,
) -> Result<String, JsValue> {
    Ok(from_value::<Task>(task)?.in_words(&Student(student), answer))
}

#[wasm_bindgen(unchecked_return_type = "Mark")]
pub fn mark(
    student: String,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    answer: &str,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_value::<Task>(task)?.mark(&Student(student), answer)?))
}

#[wasm_bindgen]
pub fn admits(
    student: String,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Answer")] answer: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
) -> Result<bool, JsValue> {
    let answer: Answer = from_value(answer)?;
    Ok(answer.admits(&from_value(edit)?, &from_value(task)?, &Student(student))?)
}

#[wasm_bindgen(unchecked_return_type = "Standing")]
pub fn standing(
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Answer")] answer: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Grade")] grade: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&Standing::new(&from_value(rule)?, &from_value(answer)?, from_value(grade)?)))
}

#[wasm_bindgen(js_name = answerKey, unchecked_return_type = "AnswerKey")]
pub fn answer_key(
    student: String,
    #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_value::<Task>(task)?.key(&Student(student))?))
}

#[wasm_bindgen(js_name = markSheet, unchecked_return_type = "Sheet")]
pub fn mark_sheet(
    #[wasm_bindgen(unchecked_param_type = "Entry")] entry: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Task[]")] exercises: JsValue,
) -> Result<JsValue, JsValue> {
    let Entry { hand_in, set, .. } = from_value(entry)?;
    Ok(to_js(&Sheet::new(&hand_in, &set, &from_value::<Vec<Task>>(exercises)?)?))
}

#[wasm_bindgen(js_name = markBook, unchecked_return_type = "MarkBook")]
pub fn mark_book(
    #[wasm_bindgen(unchecked_param_type = "Entry[]")] entries: JsValue,
    code: &str,
    set: Vec<String>,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&MarkBook::new(&from_value::<Vec<Entry>>(entries)?, code, &set)))
}

#[wasm_bindgen(js_name = mysteryLevels, unchecked_return_type = "Level[]")]
pub fn mystery_levels() -> JsValue {
    to_js(&LEVELS.as_slice())
}

/// For each level, the mysteries that a teacher can set.
#[wasm_bindgen(js_name = classMysteries, unchecked_return_type = "string[][]")]
pub fn class_mysteries() -> JsValue {
    to_js(&Vec::from_iter(LEVELS.iter().map(Level::places).map(Vec::from_iter)))
}

#[wasm_bindgen(unchecked_return_type = "Investigation")]
pub fn investigate(
    student: String,
    id: &str,
    notes: &str,
    #[wasm_bindgen(unchecked_param_type = "Move | null")] next: JsValue,
) -> Result<JsValue, JsValue> {
    let (case, next) = (Case::open(&Student(student), id)?, from_value::<Option<Move>>(next)?);
    Ok(to_js(&Investigation::new(&case, notes, next.as_ref())?))
}
