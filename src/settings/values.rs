//! A full, checked set of values for one experiment.

use super::{Declaration, Link, Problem, Section, Setting, Value};
use crate::words::listed;
use serde::{Serialize, Serializer};

#[derive(Clone)]
pub struct Entry {
    pub section: &'static Section,
    pub setting: &'static Setting,
    /// As the link gave it, so possibly `auto`.
    pub chosen: Value,
    /// With `auto` worked out.
    pub value: Value,
}

/// Every setting of the chosen model, in the order declared.
#[derive(Clone)]
pub struct Settings {
    pub declaration: &'static Declaration,
    pub entries: Vec<Entry>,
}

impl Settings {
    pub fn read(declaration: &'static Declaration, link: &Link) -> Result<Self, Problem> {
        let choose = |s: &Setting| link.get(s.name).map_or(Ok(s.default), |text| s.read(text));
        let model = declaration.settings().find(|(_, setting)| setting.name == "model");
        let model = model.map(|(_, setting)| choose(setting)).transpose()?;
        let mut settings = Self { declaration, entries: Vec::new() };
        for (section, setting) in declaration.settings() {
            if setting.model.is_none_or(|name| model == Some(Value::Word(name))) {
                let chosen = choose(setting)?;
                settings.entries.push(Entry { section, setting, chosen, value: chosen });
            }
        }
        if let Some((name, _)) = link.pairs.iter().find(|(name, _)| settings.entry(name).is_none())
        {
            return Err(settings.unknown(name));
        }
        for index in 0..settings.entries.len() {
            let Entry { setting, chosen, .. } = settings.entries[index];
            if let (Value::AUTO, Some(auto)) = (chosen, setting.auto) {
                settings.entries[index].value = Value::Number((auto.resolve)(&settings));
            }
        }
        Ok(settings)
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.setting.name == name)
    }

    pub fn real(&self, name: &str) -> f64 {
        match self.entry(name).map(|entry| entry.value) {
            Some(Value::Number(number)) => number,
            _ => panic!("{name} is not declared as a number"),
        }
    }

    pub fn whole(&self, name: &str) -> u32 {
        self.real(name) as u32
    }

    pub fn word(&self, name: &str) -> &'static str {
        match self.entry(name).map(|entry| entry.value) {
            Some(Value::Word(word)) => word,
            _ => panic!("{name} is not declared as a choice"),
        }
    }

    /// What the page shows for `name` or `name=choice`; the text itself where there is no such thing.
    pub fn label<'a>(&self, text: &'a str) -> &'a str {
        let label = match text.split_once('=') {
            None => self.entry(text).map(|entry| entry.setting.label),
            Some((name, chosen)) => self.entry(name).and_then(|entry| {
                let choice = entry.setting.choices.iter().find(|choice| choice.name == chosen);
                choice.map(|choice| choice.label)
            }),
        };
        label.unwrap_or(text)
    }

    /// The choice that leaves `setting` without effect, if one does.
    pub fn switched_off_by(&self, setting: &Setting) -> Option<&'static str> {
        let unmet =
            setting.used_when.iter().find(|(name, values)| !values.contains(&self.word(name)));
        unmet.map(|&(name, _)| name)
    }

    /// A note for each setting that was changed but has no effect.
    pub fn unused(&self) -> impl Iterator<Item = String> {
        self.changed().filter_map(|Entry { setting, .. }| {
            let choice = self.switched_off_by(setting)?;
            Some(format!("{} has no effect when {choice} is {}.", setting.name, self.word(choice)))
        })
    }

    /// The shortest link to these settings.
    pub fn short_link(&self) -> Link {
        self.link_of(self.changed())
    }

    /// A link that keeps its meaning even if a default changes.
    pub fn full_link(&self) -> Link {
        let mut link = self.link_of(self.entries.iter());
        link.pairs.insert(0, ("v".into(), super::FORMAT_VERSION.into()));
        link
    }

    fn changed(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.chosen != entry.setting.default)
    }

    fn link_of<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Link {
        let pairs = entries.map(|entry| (entry.setting.name.into(), entry.chosen.text())).collect();
        Link { name: self.declaration.name.into(), pairs }
    }

    fn unknown(&self, name: &str) -> Problem {
        let elsewhere = self.declaration.settings().find(|(_, setting)| setting.name == name);
        let message = match elsewhere.and_then(|(_, setting)| setting.model) {
            Some(model) => format!(
                "{name} is a setting of model={model}, but model is {}.",
                self.word("model")
            ),
            None => {
                let known: Vec<_> = self.entries.iter().map(|entry| entry.setting.name).collect();
                let (experiment, name) = (self.declaration.name, Problem::quote(name));
                format!("{experiment} has no setting {name}. It has {}.", listed(&known, "and"))
            }
        };
        Problem::with(name, message)
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries.iter().map(|entry| (entry.setting.name, entry.value)))
    }
}
