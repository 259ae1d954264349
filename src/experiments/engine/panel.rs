//! A link as the controls of a panel.

use super::presets::{self, PresetButton};
use super::{Frame, Refusal, Registered, Request};
use crate::settings::{Choice, Entry, Link, Problem, Role, Settings, Slider, Value};
use crate::words::plain;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Panel {
    pub experiment: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// The shortest link to this state, for the address bar.
    pub link: String,
    /// The same, with every setting spelled out, for copying.
    pub full_link: String,
    /// The settings alone: equal whenever the report is.
    pub run_link: String,
    pub pin_link: Option<String>,
    pub frame: Frame,
    pub sections: Vec<ControlSection>,
    pub presets: Vec<PresetButton>,
    /// What had to be left out to open the link.
    pub problems: Vec<Problem>,
    /// What stands in a control but is not in the link, oldest first.
    pub refused: Vec<Refusal>,
}

#[derive(Serialize, TS)]
pub struct ControlSection {
    pub title: &'static str,
    pub role: Role,
    pub controls: Vec<Control>,
}

#[derive(Serialize, TS)]
pub struct Control {
    pub name: &'static str,
    pub label: &'static str,
    pub help: String,
    pub unit: &'static str,
    pub value: Value,
    /// The value as it stands in a text box.
    pub text: String,
    /// The value that the default gives, marked on a slider.
    pub home: Value,
    pub changed: bool,
    pub whole: bool,
    pub choices: Vec<Choice>,
    pub slider: Option<Slider>,
}

impl Panel {
    /// Opens any text at all: what cannot be read is named in `problems` and takes its default.
    pub fn open(text: &str) -> Self {
        let (request, problems) = repair(Link::parse(text));
        Self { problems, ..Self::new(&request) }
    }

    pub(super) fn new(request: &Request) -> Self {
        let settings = &request.settings;
        let declaration = settings.declaration;
        let in_use =
            settings.entries.iter().filter(|e| settings.switched_off_by(e.setting).is_none());
        let in_use: Vec<&Entry> = in_use.collect();
        let sections = in_use.chunk_by(|a, b| std::ptr::eq(a.section, b.section));
        let sections = sections.map(|entries| ControlSection {
            title: entries[0].section.title,
            role: entries[0].section.role,
            controls: entries.iter().map(|entry| Control::new(entry, settings)).collect(),
        });
        Self {
            experiment: declaration.name,
            title: declaration.title,
            tagline: declaration.tagline,
            link: framed(settings.short_link(), request, Settings::short_link).to_string(),
            full_link: framed(settings.full_link(), request, Settings::full_link).to_string(),
            run_link: settings.short_link().to_string(),
            pin_link: request.pin.as_ref().map(|pin| pin.short_link().to_string()),
            frame: request.frame.clone(),
            sections: sections.collect(),
            presets: presets::buttons(settings),
            problems: Vec::new(),
            refused: Vec::new(),
        }
    }

    pub fn control(&self, name: &str) -> Option<&Control> {
        let mut controls = self.sections.iter().flat_map(|section| &section.controls);
        controls.find(|control| control.name == name)
    }
}

impl Control {
    fn new(&Entry { setting, chosen, value, .. }: &Entry, settings: &Settings) -> Self {
        let auto = setting.auto.map(|auto| format!(" Left empty: {}.", auto.meaning));
        Self {
            name: setting.name,
            label: setting.label,
            help: format!("{}{}", setting.help, auto.unwrap_or_default()),
            unit: setting.unit,
            value,
            text: match value {
                Value::Number(number) if setting.is_whole() && setting.name != "seed" => {
                    plain(number)
                }
                _ => value.text().replacen('-', "−", 1),
            },
            home: setting
                .auto
                .map_or(setting.default, |auto| Value::Number((auto.resolve)(settings))),
            changed: chosen != setting.default,
            whole: setting.is_whole(),
            choices: setting.choices.clone(),
            slider: setting.slider.clone(),
        }
    }
}

/// Drops one offending part after another until the link can be read.
pub(super) fn repair(mut link: Link) -> (Request, Vec<Problem>) {
    let mut problems = Vec::new();
    loop {
        let problem = match Request::read(link.clone()) {
            Ok(request) => return (request, problems),
            Err(problem) => problem,
        };
        // The settings of an unknown format may mean something else, so none of them is kept.
        let culprit = problem.setting.as_deref().filter(|&name| name != "v" && problems.len() < 8);
        if culprit.and_then(|name| link.take(name)).is_none() {
            let name = Registered::named(&link.name).map_or("", |found| found.declaration.name);
            link = Link { name: name.into(), pairs: Vec::new() };
        }
        problems.push(problem);
    }
}

/// Adds the parts of a link that change the page and not the report.
pub(super) fn framed(mut link: Link, request: &Request, spell: fn(&Settings) -> Link) -> Link {
    link.pairs.extend(request.pin.as_ref().map(|pin| ("pin".into(), spell(pin).to_string())));
    request.frame.add_to(&mut link);
    link
}
