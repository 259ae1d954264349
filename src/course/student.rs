//! Who someone is, and their own seeds, from the class code and their name.

use crate::random::digest;
use crate::settings::Link;
#[cfg(target_arch = "wasm32")]
use crate::wasm::normalised;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A class, a name and the work that was set, as they were typed.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize, TS)]
#[serde(default)]
pub struct Enrolment {
    /// Empty for someone in no class.
    pub class: String,
    /// Empty for a guest.
    pub name: String,
    /// What the teacher set: lessons, exercises and mysteries.
    pub work: Vec<String>,
}

impl Enrolment {
    /// Outside a class everyone has the same seeds, so taking a name changes no answer.
    pub fn student(&self) -> Student {
        Student::new(&self.class, if self.in_class() { &self.name } else { "" })
    }

    pub fn in_class(&self) -> bool {
        !folded(&self.class).is_empty()
    }

    /// The same for all the ways of typing one class and name. A guest has none.
    pub fn identity(&self) -> Option<String> {
        let name = folded(&self.name);
        (!name.is_empty()).then(|| format!("{} {name}", folded(&self.class)))
    }
}

/// What seeds are made from: a [`folded`] class code and name, or nothing for someone in no class.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, TS)]
pub struct Student(pub String);

impl Student {
    pub fn new(class: &str, name: &str) -> Self {
        Self(format!("{} {}", folded(class), folded(name)).trim().into())
    }

    pub fn seed(&self, task: &str) -> u32 {
        if self.0.is_empty() { 1 } else { (digest([self.0.as_str(), task]) % 1_000_000) as u32 }
    }

    /// The link with this student's seed for `task`, unless it names a seed itself.
    pub fn link(&self, task: &str, link: &str) -> Link {
        let mut link = Link::parse(link);
        if link.get("seed").is_none() && link.get("mode") != Some("calculator") {
            link.set("seed", &self.seed(task).to_string());
        }
        link
    }
}

/// Text without the differences that come from the keyboard and not from the person.
pub(super) fn folded(text: &str) -> String {
    with_plain_punctuation(&without_case_or_spaces(text))
}

pub(super) fn without_case_or_spaces(text: &str) -> String {
    // Through upper case first, so that ß and SS, or ς and σ, come out the same.
    let upper = normalised(text).to_uppercase();
    upper.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// In Unicode's form NFKC, since keyboards differ in how they compose an é.
#[cfg(not(target_arch = "wasm32"))]
fn normalised(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// Phones curl quotes and lengthen dashes, and pasted names bring marks that cannot be seen.
pub(super) fn with_plain_punctuation(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        match character {
            '‘' | '’' | '‚' | '‛' | 'ʻ' | 'ʼ' | 'ʹ' | '′' | '`' => plain.push('\''),
            // What is left of a ´ typed for an apostrophe, once the text is normalised.
            '\u{301}' if plain.ends_with(|c: char| c.is_ascii_alphabetic()) => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '‐'..='―' | '−' => plain.push('-'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            other => plain.push(other),
        }
    }
    plain
}
