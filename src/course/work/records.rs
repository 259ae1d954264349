//! What is kept under which key of the browser's storage.
//!
//! Each answer has a key of its own, so two tabs never overwrite each other's other answers.

use super::{Answer, Answers};
use crate::course::Enrolment;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The 2 is the format version.
const PREFIX: &str = "posterior-lab:2:";

/// Texts by key, as in a browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the value will last only as long as the page.
    fn set(&self, key: &str, value: &str) -> bool;
    fn keys_from(&self, start: &str) -> Vec<String>;
}

/// What is kept of a person besides their answers.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub(super) struct Profile {
    pub enrolment: Enrolment,
    /// True of a name that was corrected, or whose file was undone, until it is used again.
    pub unlisted: bool,
    /// The digest of the answers as they last stood in a file.
    pub filed: String,
    /// Their digest when they were last brought along to another name.
    pub claimed: String,
}

pub(super) struct Records<S>(pub S);

impl<S: Storage> Records<S> {
    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.0.get(&format!("{PREFIX}{key}"))?).ok()
    }

    pub fn write(&self, key: &str, value: &impl Serialize) -> bool {
        self.0.set(&format!("{PREFIX}{key}"), &json(value))
    }

    pub fn people(&self) -> Vec<String> {
        self.names_under("person:")
    }

    pub fn profile(&self, person: &str) -> Profile {
        self.read(&format!("person:{person}")).unwrap_or_default()
    }

    pub fn change_profile(&self, person: &str, change: impl FnOnce(&mut Profile)) -> bool {
        let mut profile = self.profile(person);
        change(&mut profile);
        self.write(&format!("person:{person}"), &profile)
    }

    pub fn answer(&self, person: &str, id: &str) -> Answer {
        self.read(&answer_key(person, id)).unwrap_or_default()
    }

    pub fn set_answer(&self, person: &str, id: &str, answer: &Answer) -> bool {
        self.write(&answer_key(person, id), answer)
    }

    pub fn answers(&self, person: &str) -> Answers {
        let ids = self.names_under(&answer_key(person, "")).into_iter();
        let answers = ids.map(|id| (id.clone(), self.answer(person, &id)));
        answers.filter(|(_, answer)| *answer != Answer::default()).collect()
    }

    fn names_under(&self, start: &str) -> Vec<String> {
        let start = format!("{PREFIX}{start}");
        self.0.keys_from(&start).iter().map(|key| key[start.len()..].to_owned()).collect()
    }
}

/// In quotes, no person's keys begin with another's.
fn answer_key(person: &str, id: &str) -> String {
    format!("answer:{}:{id}", json(&person))
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("saved work is JSON-shaped")
}
