//! What an experiment says about its settings and presets, once.

use super::{NumberKind, Problem, Settings, read_number};
use crate::words::{listed, plain};
use serde::Serialize;
use std::fmt::Display;
use ts_rs::TS;

pub struct Declaration {
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// The question under which the playground lists it; empty for the first three.
    pub question: &'static str,
    pub sections: Vec<Section>,
    pub presets: Vec<Preset>,
}

pub struct Section {
    pub title: &'static str,
    pub role: Role,
    pub settings: Vec<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// What is under test, in view from the start.
    Fault,
    /// More of what is under test, one step away.
    Detail,
    /// The size of the experiment, in view from the start.
    Size,
    /// How it is checked and shown, one step away.
    Reporting,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    pub name: &'static str,
    pub label: &'static str,
    pub link: &'static str,
    pub healthy: bool,
    /// The checks that flag it on at least nine seeds in ten.
    pub caught_by: Vec<&'static str>,
    /// For a preset that only swaps the sampler: the settings that belong to a sampler.
    #[serde(skip)]
    pub sampler_settings: Option<&'static [&'static str]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Word(&'static str),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    pub name: &'static str,
    pub label: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Slider {
    pub from: f64,
    pub to: f64,
    /// `None` for a logarithmic slider.
    pub step: Option<f64>,
    pub ends: [&'static str; 2],
}

/// How `auto` is worked out from the other settings.
#[derive(Clone, Copy)]
pub struct Auto {
    pub meaning: &'static str,
    pub resolve: fn(&Settings) -> f64,
}

#[derive(Clone)]
pub struct Setting {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub default: Value,
    pub range: Option<[f64; 2]>,
    pub kind: NumberKind,
    pub choices: Vec<Choice>,
    pub auto: Option<Auto>,
    pub slider: Option<Slider>,
    pub unit: &'static str,
    /// The only model that has this setting.
    pub model: Option<&'static str>,
    /// Each pair names a choice, and the values of it under which this setting has an effect.
    pub used_when: Vec<(&'static str, &'static [&'static str])>,
}

impl Value {
    pub const AUTO: Self = Self::Word("auto");

    /// As written in a link.
    pub fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.into(),
        }
    }
}

impl Declaration {
    pub fn settings(&self) -> impl Iterator<Item = (&Section, &Setting)> {
        self.sections.iter().flat_map(|section| section.settings.iter().map(move |s| (section, s)))
    }
}

impl Section {
    pub fn new(title: &'static str, role: Role, settings: impl Into<Vec<Setting>>) -> Self {
        Self { title, role, settings: settings.into() }
    }
}

impl Preset {
    pub fn healthy(name: &'static str, label: &'static str, link: &'static str) -> Self {
        Self { name, label, link, healthy: true, caught_by: Vec::new(), sampler_settings: None }
    }

    /// A healthy sampler. On the page it sets only `own`, and the model, data and bug stay.
    pub fn sampler(
        name: &'static str,
        label: &'static str,
        link: &'static str,
        own: &'static [&'static str],
    ) -> Self {
        Self { sampler_settings: Some(own), ..Self::healthy(name, label, link) }
    }

    pub fn faulty(
        name: &'static str,
        label: &'static str,
        link: &'static str,
        caught_by: &[&'static str],
    ) -> Self {
        Self { healthy: false, caught_by: caught_by.into(), ..Self::healthy(name, label, link) }
    }

    /// Whether it gives this setting its value: the one in its link, or else the default.
    pub fn sets(&self, name: &str) -> bool {
        self.sampler_settings.is_none_or(|own| own.contains(&name))
    }
}

impl Setting {
    pub fn real(name: &'static str, label: &'static str, range: [f64; 2], default: f64) -> Self {
        Self {
            name,
            label,
            help: "",
            default: Value::Number(default),
            range: Some(range),
            kind: NumberKind::Real,
            choices: Vec::new(),
            auto: None,
            slider: None,
            unit: "",
            model: None,
            used_when: Vec::new(),
        }
    }

    pub fn whole(name: &'static str, label: &'static str, range: [u32; 2], default: u32) -> Self {
        Self {
            kind: NumberKind::Whole,
            ..Self::real(name, label, range.map(f64::from), default.into())
        }
    }

    /// The first choice is the default.
    pub fn choice(
        name: &'static str,
        label: &'static str,
        choices: &[(&'static str, &'static str)],
    ) -> Self {
        Self {
            default: Value::Word(choices[0].0),
            range: None,
            choices: choices.iter().map(|&(name, label)| Choice { name, label }).collect(),
            ..Self::real(name, label, [0.0; 2], 0.0)
        }
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// The same setting with another default.
    pub fn starting_at(self, default: impl Into<f64>) -> Self {
        Self { default: Value::Number(default.into()), ..self }
    }

    pub fn between(self, range: [u32; 2]) -> Self {
        Self { range: Some(range.map(f64::from)), ..self }
    }

    pub fn amount(self) -> Self {
        Self { kind: NumberKind::Amount, ..self }
    }

    pub fn is_whole(&self) -> bool {
        self.kind == NumberKind::Whole
    }

    /// Makes `auto` the default.
    pub fn auto(self, meaning: &'static str, resolve: fn(&Settings) -> f64) -> Self {
        Self { default: Value::AUTO, auto: Some(Auto { meaning, resolve }), ..self }
    }

    pub fn slider(self, [from, to]: [f64; 2], step: f64, ends: [&'static str; 2]) -> Self {
        Self { slider: Some(Slider { from, to, step: Some(step), ends }), ..self }
    }

    pub fn log_slider(self, [from, to]: [f64; 2], ends: [&'static str; 2]) -> Self {
        Self { slider: Some(Slider { from, to, step: None, ends }), ..self }
    }

    pub fn of_model(self, model: &'static str) -> Self {
        Self { model: Some(model), ..self }
    }

    pub fn used_when(mut self, choice: &'static str, values: &'static [&'static str]) -> Self {
        self.used_when.push((choice, values));
        self
    }

    /// What this setting accepts, to follow "must be".
    pub fn accepts(&self) -> String {
        let Some([min, max]) = self.range else {
            return listed(&self.choices.iter().map(|c| c.name).collect::<Vec<_>>(), "or");
        };
        let kind = if self.is_whole() { "a whole number" } else { "a number" };
        let or_auto = if self.auto.is_some() { ", or auto" } else { "" };
        format!("{kind} from {} to {}{or_auto}", plain(min), plain(max))
    }

    /// Reads text from a link or a command line. A refusal names the setting as it is typed there.
    pub fn read(&self, text: &str) -> Result<Value, Problem> {
        let model = self.model.map_or(String::new(), |model| format!(" in the {model} model"));
        self.read_as(format_args!("{}{model}", self.name), text)
    }

    /// The same, but a refusal has the control's label.
    pub fn read_from_control(&self, text: &str) -> Result<Value, Problem> {
        self.read_as(self.label, text)
    }

    fn read_as(&self, called: impl Display, text: &str) -> Result<Value, Problem> {
        let refuse = |advice: &str| {
            let (accepts, text) = (self.accepts(), Problem::quote(text));
            Problem::with(
                self.name,
                format!("{called} must be {accepts}, not {text}. {advice}").trim_end(),
            )
        };
        let is = |word: &str| word.eq_ignore_ascii_case(text.trim());
        let Some([min, max]) = self.range else {
            let choice = self.choices.iter().find(|choice| is(choice.name));
            return choice.map(|choice| Value::Word(choice.name)).ok_or_else(|| refuse(""));
        };
        if self.auto.is_some() && is("auto") {
            return Ok(Value::AUTO);
        }
        let number = read_number(text, self.kind).map_err(|advice| refuse(&advice))?;
        let fits = (min..=max).contains(&number) && (!self.is_whole() || number.fract() == 0.0);
        if fits { Ok(Value::Number(number)) } else { Err(refuse("")) }
    }
}
