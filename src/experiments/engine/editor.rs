//! What each control does to a panel's link.

use super::panel::{framed, repair};
use super::{Panel, Request, presets};
use crate::settings::{Link, Problem, Setting, Settings, Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Empty text restores the default.
    Set {
        name: String,
        text: String,
    },
    Preset {
        name: String,
    },
    Reset,
    Pin,
    Unpin,
}

/// A value that cannot be used as the other settings stand. Each later edit tries it again.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
pub struct Refusal {
    pub name: String,
    pub text: String,
    /// Why, with each setting called by its control's label.
    pub message: String,
}

impl Panel {
    /// The panel after `action`, given the `link` and the `refused` values of the one before.
    pub fn edit(link: &str, mut refused: Vec<Refusal>, action: &Action) -> Result<Self, Problem> {
        let (request, _) = repair(Link::parse(link));
        let settings = &request.settings;
        let mut link = link_of(&request);
        match action {
            Action::Set { name, text } => {
                let changes_model = name == "model";
                refused.retain(|old| {
                    old.name != *name && !(changes_model && is_of_one_model(settings, &old.name))
                });
                let (name, text) = (name.clone(), text.clone());
                refused.push(Refusal { name, text, message: String::new() });
            }
            Action::Preset { name } => {
                let preset = settings.declaration.presets.iter().find(|preset| preset.name == name);
                let preset = preset.ok_or_else(|| Problem::new("There is no such preset."))?;
                refused.retain(|old| !preset.sets(&old.name));
                link = framed(presets::applied(preset, settings), &request, Settings::short_link);
            }
            Action::Reset => {
                refused.clear();
                link.pairs.clear();
                request.frame.add_to(&mut link);
            }
            Action::Pin => link.set("pin", &settings.short_link().to_string()),
            Action::Unpin => drop(link.take("pin")),
        }
        Ok(with_all_that_fit(Request::read(link)?, refused))
    }
}

/// The newest value goes first, and each one that is taken may make room for another.
fn with_all_that_fit(mut request: Request, mut waiting: Vec<Refusal>) -> Panel {
    let mut untried = waiting.len();
    while untried > 0 {
        untried -= 1;
        let Refusal { name, text, message } = &mut waiting[untried];
        match with_value(&request, name, text) {
            Ok(changed) => {
                request = changed;
                waiting.remove(untried);
                untried = waiting.len();
            }
            Err(problem) => *message = problem.labelled(&request.settings),
        }
    }
    let mut panel = Panel::new(&request);
    // Without its control, a value could be neither seen nor taken back.
    waiting.retain(|refusal| panel.control(&refusal.name).is_some());
    panel.refused = waiting;
    panel
}

fn with_value(request: &Request, name: &str, text: &str) -> Result<Request, Problem> {
    let mut link = link_of(request);
    match request.settings.entry(name) {
        _ if text.trim().is_empty() => drop(link.take(name)),
        Some(entry) => link.set(name, &entry.setting.read_from_control(text)?.text()),
        None => link.set(name, text),
    }
    if name == "model" {
        leave_old_model(&mut link, &request.settings);
    }
    Request::read(link)
}

/// Drops the old model's own settings, but for choices, such as a sampler, that the new one offers too.
fn leave_old_model(link: &mut Link, old: &Settings) {
    let model = link.get("model").map(str::to_owned);
    let is_offered = |name: &str, chosen: Value| {
        let offers = |setting: &Setting| {
            setting.choices.iter().any(|choice| Value::Word(choice.name) == chosen)
        };
        old.declaration.settings().any(|(_, setting)| {
            setting.name == name && setting.model == model.as_deref() && offers(setting)
        })
    };
    for entry in old.entries.iter().filter(|entry| entry.setting.model.is_some()) {
        if !is_offered(entry.setting.name, entry.chosen) {
            link.take(entry.setting.name);
        }
    }
}

fn is_of_one_model(settings: &Settings, name: &str) -> bool {
    settings.entry(name).is_some_and(|entry| entry.setting.model.is_some())
}

fn link_of(request: &Request) -> Link {
    framed(request.settings.short_link(), request, Settings::short_link)
}
