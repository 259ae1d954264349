//! What is wrong with a link or a typed value.

use super::Settings;
use serde::Serialize;
use std::fmt;
use ts_rs::TS;

const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Problem {
    /// The setting at fault, where there is one.
    pub setting: Option<String>,
    /// One line that names the cause.
    pub message: String,
    /// For a limit: the message, with each setting that it names between backticks.
    #[serde(skip)]
    marked: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { setting: None, message: message.into(), marked: None }
    }

    pub fn with(setting: &str, message: impl Into<String>) -> Self {
        Self { setting: Some(setting.into()), ..Self::new(message) }
    }

    /// A limit that settings put on each other. `marked` has each `` `name` `` or `` `name=choice` ``
    /// between backticks, and no text of the user's.
    pub fn limit(setting: &str, marked: String) -> Self {
        let plain = Self::with(setting, marked.replace('`', ""));
        Self { marked: Some(marked), ..plain }
    }

    /// The message for someone who sees the controls' labels, and not the settings' names.
    pub fn labelled(&self, settings: &Settings) -> String {
        let Some(marked) = &self.marked else { return self.message.clone() };
        let between_backticks = [false, true].into_iter().cycle();
        let parts = marked.split('`').zip(between_backticks);
        parts.map(|(part, is_name)| if is_name { settings.label(part) } else { part }).collect()
    }

    /// A user's text for use in a message: in quotes, short, and on one line.
    pub fn quote(text: &str) -> String {
        let printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let more = if text.chars().nth(LONGEST_QUOTE).is_some() { "…" } else { "" };
        format!("“{}{more}”", printable.take(LONGEST_QUOTE).collect::<String>())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
