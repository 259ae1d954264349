//! What a preset does to a panel's settings, and which presets show as pressed.

use super::Request;
use crate::settings::{Link, Preset, Settings};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PresetButton {
    pub name: &'static str,
    pub label: &'static str,
    /// Whether it swaps the sampler and leaves the rest, where the others give a whole run.
    pub swaps_sampler: bool,
    /// Whether the settings are already what it gives.
    pub pressed: bool,
}

pub fn buttons(settings: &Settings) -> Vec<PresetButton> {
    let present = settings.short_link();
    let button = |preset: &Preset| PresetButton {
        name: preset.name,
        label: preset.label,
        swaps_sampler: preset.sampler_settings.is_some(),
        pressed: Settings::read(settings.declaration, &over(preset, settings))
            .is_ok_and(|given| given.short_link() == present),
    };
    settings.declaration.presets.iter().map(button).collect()
}

/// The settings that pressing `preset` gives. A sampler that cannot run on the rest brings its own.
pub fn applied(preset: &Preset, settings: &Settings) -> Link {
    let link = over(preset, settings);
    if Request::read(link.clone()).is_ok() { link } else { Link::parse(preset.link) }
}

/// The preset's link, with those of `settings` that it does not set.
fn over(preset: &Preset, settings: &Settings) -> Link {
    let mut link = Link::parse(preset.link);
    link.pairs
        .extend(settings.short_link().pairs.into_iter().filter(|(name, _)| !preset.sets(name)));
    link
}
