//! The settings and presets of `chain-ranks`.

use crate::experiments::shared::settings as shared;
use crate::settings::{Declaration, Preset, Role, Section, Setting};

const BETA: &str = "beta-binomial";

pub fn declare() -> Declaration {
    let sampler = |name, label, link| {
        Preset::sampler(name, label, link, &["sampler", "step", "autocorrelation", "thin"])
    };
    let caught = |name, label, link| Preset::faulty(name, label, link, &["theta"]);
    Declaration {
        name: "chain-ranks",
        title: "Ranks from chains",
        tagline: "When a right posterior fails.",
        question: "Is the alarm real?",
        sections: vec![
            Section::new("Sampler under test", Role::Fault, under_test()),
            Section::new("Ties", Role::Detail, [
                Setting::real("rounding", "Rounded to", [0.0, 2.0], 0.0)
                    .slider([0.0, 0.5], 0.01, ["not rounded", "coarsely"])
                    .help("The truth and the draws are rounded to multiples of this."),
                Setting::choice("ties", "Ties", &[("random", "At random"), ("strict", "Count as above"), ("middle", "Middle rank")])
                    .help("How draws equal to the truth are counted. Only the first keeps ranks uniform."),
            ]),
            Section::new("Experiment", Role::Size, [shared::sims().starting_at(1000), shared::seed()]),
            Section::new("Checks", Role::Reporting, [shared::draws().between([1, 999]), shared::bins(), shared::alpha(), shared::example()]),
        ],
        presets: vec![
            sampler("metropolis", "Metropolis", "chain-ranks?sampler=metropolis"),
            sampler("hmc", "HMC", "chain-ranks?sampler=hmc"),
            caught("bug", "A bug", "chain-ranks?bug=extra-success"),
            caught("not-thinned", "Not thinned", "chain-ranks?step=0.4&thin=1"),
            Preset::healthy("thinned", "Thinned", "chain-ranks?step=0.4"),
            caught("strict-ties", "Strict ties", "chain-ranks?model=discrete&ties=strict"),
            Preset::healthy("random-ties", "Random ties", "chain-ranks?model=discrete"),
        ],
    }
}

fn under_test() -> Vec<Setting> {
    let continuous = |setting: Setting| setting.used_when("model", &[BETA, "normal"]);
    let walkers = [("metropolis", "Metropolis"), ("hmc", "HMC"), ("exact", "Exact draws")];
    let sampler = |model, choices: &[_]| {
        Setting::choice("sampler", "Sampler", choices).of_model(model).help("What makes the draws.")
    };
    let bugs = |model, own: &[_]| {
        Setting::choice(
            "bug",
            "Bug",
            &[&[("none", "None")], own, &[("no-prior", "Prior left out")]].concat(),
        )
        .of_model(model)
        .help("A mistake put into the sampled target.")
    };
    vec![
        Setting::choice("model", "Model", &[(BETA, "Beta-binomial"), ("normal", "Normal mean"), ("discrete", "Whole number")])
            .help("10 trials under Beta(2, 5); one observation of sd 0.5 under N(0, 1); or a number from 0 to 4 in noise of sd 1."),
        sampler(BETA, &walkers),
        sampler("normal", &[&walkers[..], &[("autoregressive", "AR(1)")]].concat()),
        sampler("discrete", &walkers[2..]),
        bugs(BETA, &[("swapped-counts", "Swapped counts"), ("extra-success", "One success too many"), ("no-jacobian", "No Jacobian")]),
        bugs("normal", &[("variance-as-sd", "Variance used as sd")]),
        shared::step().used_when("sampler", &["metropolis", "hmc"]),
        Setting::real("autocorrelation", "Autocorrelation", [0.0, 0.99], 0.95)
            .of_model("normal")
            .used_when("sampler", &["autoregressive"])
            .slider([0.0, 0.99], 0.01, ["independent", "sticky"])
            .help("The correlation of neighbouring draws, each of which is exactly from the posterior."),
        continuous(Setting::whole("thin", "Keep one in (0: by ESS)", [0, 300], 0)).help("Thins each chain before ranking. 0 chooses by the ESS of pilot chains."),
    ]
}
