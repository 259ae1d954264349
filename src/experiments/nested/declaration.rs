//! The settings and presets of `nested`.

use crate::experiments::shared::settings as shared;
use crate::settings::{Declaration, Preset, Role, Section, Setting};

pub fn declare() -> Declaration {
    Declaration {
        name: "nested",
        title: "Nested sampling",
        tagline: "A check of the sampler alone.",
        question: "What is the cause?",
        sections: vec![
            Section::new("Sampler under test", Role::Fault, [
                Setting::choice("model", "Likelihood", &[("single", "One mode"), ("twins", "Twin modes")]).help("Gaussians of sd 0.1 in the unit disc."),
                Setting::real("region", "Region searched", [0.5, 1.0], 1.0)
                    .slider([0.7, 1.0], 0.005, ["too tight", "all of it"])
                    .help("The inner share of the allowed area that new points come from."),
                Setting::real("plateau", "Plateau", [0.0, 0.9], 0.0)
                    .of_model("single")
                    .slider([0.0, 0.9], 0.01, ["none", "most of the disc"])
                    .help("The outer share of the disc on which the likelihood is flat."),
                Setting::real("lost", "Right mode lost", [0.0, 1.0], 0.0)
                    .of_model("twins")
                    .slider([0.0, 1.0], 0.01, ["never", "always"])
                    .help("The chance that a new point in the right-hand mode is thrown away."),
                Setting::whole("shown", "Step shown", [0, 5000], 100).slider([0.0, 400.0], 1.0, ["start", "later"]).help("The moment of the first run that is drawn; its end, if it is shorter."),
            ]),
            Section::new("Prior, model, ties, weights", Role::Detail, [
                Setting::real("radius", "Fitting prior's radius", [1.0, 3.0], 1.0).of_model("single").slider([1.0, 3.0], 0.01, ["right", "too wide"]).help("The radius of the disc that the sampler takes for the prior."),
                Setting::real("fit-sd", "Fitting sd", [0.05, 0.2], 0.1).of_model("single").help("The likelihood's sd as the sampler has it. The right one is 0.1."),
                Setting::choice("ties", "Equal likelihoods", &[("strict", "Must be beaten"), ("random", "Ordered at random")]).help("A plateau needs the second."),
                Setting::choice("jitter", "Indices for KS", &[("yes", "Jittered"), ("no", "Raw")]).help("Each run's KS test needs a uniform added to each index. Without it, healthy runs fail when pooled."),
                Setting::choice("weights", "Draws", &[("kept", "Weighted"), ("resampled", "Resampled")]).help("Whether the first run's draws keep their weights."),
            ]),
            Section::new("Experiment", Role::Size, [Setting::whole("runs", "Runs", [20, 1000], 40).help("How many runs are pooled."), shared::seed()]),
            Section::new("Checks", Role::Reporting, [
                Setting::whole("live", "Live points", [30, 500], 50).help("The number of points kept alive."),
                Setting::whole("steps", "Steps", [300, 1500], 500).help("How many points are replaced in a run."),
                shared::alpha(),
            ]),
        ],
        presets: vec![
            Preset::healthy("exact", "Correct", "nested?region=1"),
            Preset::faulty("too-tight", "Too tight", "nested?region=0.9", &["one-run", "pooled"]),
            Preset::faulty("plateau", "Plateau", "nested?plateau=0.8", &["pooled", "evidence"]),
            Preset::healthy("ties-broken", "Ties broken", "nested?plateau=0.8&ties=random"),
            Preset::faulty("lost-mode", "Lost mode", "nested?model=twins&lost=1", &["balance"]),
            Preset::faulty("wrong-prior", "Wrong prior", "nested?radius=1.5", &["evidence"]),
        ],
    }
}
