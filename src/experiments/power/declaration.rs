//! The settings and presets of `power`.

use crate::experiments::shared::settings as shared;
use crate::settings::{Declaration, Preset, Role, Section, Setting};

pub const TESTS: [(&str, &str); 4] = [
    ("ecdf", "ECDF band"),
    ("chi-square", "χ²"),
    ("ks", "KS on raw ranks"),
    ("pointwise", "Pointwise band"),
];

pub fn declare() -> Declaration {
    let caught = |name, label, link| Preset::faulty(name, label, link, &["alarms"]);
    Declaration {
        name: "power",
        title: "Power",
        tagline: "Repeat it all, and count the flags.",
        question: "How sure is a verdict?",
        sections: vec![
            Section::new(
                "Posterior under test",
                Role::Fault,
                [
                    shared::width().log_slider([0.5, 2.0], ["narrower", "wider"]),
                    shared::shift().slider([-0.5, 0.5], 0.005, ["lower", "higher"]),
                    Setting::choice("test", "Test", &TESTS).help(
                        "The test whose flags are counted. The last two are wrong for ranks.",
                    ),
                ],
            ),
            Section::new(
                "Experiment",
                Role::Size,
                [
                    shared::sims().starting_at(1000).between([20, 200_000]),
                    Setting::whole("repeats", "Repeats", [10, 2000], 200)
                        .help("How often the whole experiment is run, each time with a new seed."),
                    shared::seed(),
                ],
            ),
            Section::new(
                "Checks",
                Role::Reporting,
                [
                    Setting::real("wanted", "Power wanted", [0.5, 0.99], 0.9)
                        .help("The chance of catching the fault that you want."),
                    shared::draws(),
                    shared::bins(),
                    shared::alpha(),
                ],
            ),
        ],
        presets: vec![
            Preset::healthy("exact", "Exact", "power?width=1"),
            caught("a-little-narrow", "A little narrow", "power?width=0.9"),
            caught("a-little-high", "A little high", "power?shift=0.1"),
            caught("ks", "Wrong test: KS", "power?test=ks&sims=10000&repeats=100&alpha=0.05"),
            caught(
                "pointwise",
                "Wrong test: pointwise",
                "power?test=pointwise&sims=100&alpha=0.05",
            ),
        ],
    }
}
