//! The settings and presets of `pipeline`.

use crate::experiments::shared::settings as shared;
use crate::settings::{Declaration, Preset, Role, Section, Setting};

pub fn declare() -> Declaration {
    Declaration {
        name: "pipeline",
        title: "A whole pipeline",
        tagline: "Four causes, one symptom.",
        question: "What is the cause?",
        sections: vec![
            Section::new("Pipeline under test", Role::Fault, [
                Setting::real("stickiness", "Sampler: stickiness", [1.0, 2000.0], 1.0).log_slider([1.0, 1000.0], ["independent", "stuck"]).help("How many draws of the chain make one independent draw."),
                Setting::real("fit-prior-sd", "Prior: fitting sd", [0.1, 10.0], 1.0).log_slider([0.25, 4.0], ["tighter", "looser"]).help("The prior sd used in fitting. Truths come from sd 1."),
                Setting::real("fit-sigma", "Model: noise sd", [0.1, 10.0], 1.0).log_slider([0.25, 4.0], ["less", "more"]).help("The noise sd that the model assumes. The data have sd 1."),
                Setting::whole("draws", "Summary: draws used", [5, 2000], 600).help("The number of draws that the shortest 90% interval is cut from."),
            ]),
            Section::new("More faults", Role::Detail, [
                Setting::whole("dropped", "Observations dropped", [0, 2], 0).help("How many of the four observations the fit never sees."),
                Setting::real("unlogged", "Fits without diagnostics", [0.0, 0.9], 0.0)
                    .slider([0.0, 0.9], 0.01, ["none", "most"])
                    .help("The share of fits whose diagnostics are missing, so that no check sees them. They are half as wide as they should be."),
            ]),
            Section::new("Experiment", Role::Size, [shared::sims().starting_at(500).between([50, 20_000]), shared::seed()]),
            Section::new("Checks", Role::Reporting, [shared::alpha()]),
        ],
        presets: vec![
            Preset::healthy("healthy", "Correct", "pipeline?stickiness=1"),
            Preset::faulty("sampler", "Sampler", "pipeline?stickiness=400", &["coverage", "seeds"]),
            Preset::faulty("prior", "Prior", "pipeline?fit-prior-sd=0.55", &["coverage", "prior"]),
            Preset::faulty("model", "Model", "pipeline?fit-sigma=0.65", &["coverage", "residuals"]),
            Preset::faulty("summary", "Summary", "pipeline?draws=12", &["coverage", "interval"]),
            Preset::faulty("unlogged", "Rows left out", "pipeline?unlogged=0.4", &[]),
        ],
    }
}
