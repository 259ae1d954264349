//! The settings and presets of `known-answer`.

use super::summary::SUMMARIES;
use super::target;
use crate::experiments::shared::settings::{self as shared, SD_RANGE};
use crate::settings::{Declaration, Preset, Role, Section, Setting, Settings};

const BETA: &str = "beta-binomial";
const LOCATIONS: [f64; 2] = [-1000.0, 1000.0];

pub fn declare() -> Declaration {
    let sampler = |name, label, link| {
        Preset::sampler(name, label, link, &["mode", "sampler", "step", "leapfrogs"])
    };
    Declaration {
        name: "known-answer",
        title: "Known answers",
        tagline: "Test a sampler on a solved problem.",
        question: "",
        sections: vec![
            Section::new("Sampler under test", Role::Fault, under_test()),
            Section::new("Model and data", Role::Fault, model_and_data()),
            Section::new("Chains", Role::Detail, chains()),
            Section::new(
                "Seed and checks",
                Role::Reporting,
                [shared::seed().used_when("mode", &["sampler"]), shared::alpha()],
            ),
        ],
        presets: vec![
            sampler("metropolis", "Metropolis", "known-answer?sampler=metropolis"),
            sampler("hmc", "HMC", "known-answer?sampler=hmc"),
            sampler("exact", "Exact draws", "known-answer?sampler=exact"),
            Preset::faulty(
                "no-jacobian",
                "No Jacobian",
                "known-answer?bug=no-jacobian&a=1&b=1&n=12&y=3",
                &["mean"],
            ),
            Preset::faulty(
                "hidden-bug",
                "Hidden bug",
                "known-answer?model=normal&bug=variance-as-sd",
                &[],
            ),
            Preset::faulty("tiny-step", "Tiny step", "known-answer?step=0.05", &["mixing"]),
            Preset::faulty(
                "divergent",
                "Divergent",
                "known-answer?model=normal&sampler=hmc&step=2.2",
                &["divergences"],
            ),
        ],
    }
}

fn sampling(setting: Setting) -> Setting {
    setting.used_when("mode", &["sampler"])
}

fn walking(setting: Setting) -> Setting {
    sampling(setting).used_when("sampler", &["metropolis", "hmc"])
}

fn under_test() -> Vec<Setting> {
    let calculating = |setting: Setting| setting.used_when("mode", &["calculator"]);
    let bugs = |model, own: &[(&'static str, &'static str)]| {
        let common = [
            ("no-prior", "Prior left out"),
            ("warmup-kept", "Warm-up kept"),
            ("raw-ess", "Draw count as ESS"),
            ("squeezed-tails", "Tails squeezed"),
        ];
        sampling(Setting::choice("bug", "Bug", &[&[("none", "None")], own, &common].concat()))
            .of_model(model)
            .help("A mistake put into the sampled target or its summary.")
    };
    vec![
        Setting::choice("mode", "Mode", &[("sampler", "Run a sampler"), ("calculator", "Calculator")])
            .help("Run a sampler here, or type an estimate from your own."),
        sampling(Setting::choice("sampler", "Sampler", &[("metropolis", "Metropolis"), ("hmc", "HMC"), ("exact", "Exact draws")]))
            .help("Random-walk Metropolis, Hamiltonian Monte Carlo, or independent draws as the control."),
        bugs(BETA, &[
            ("swapped-counts", "Swapped counts"),
            ("extra-success", "One success too many"),
            ("no-jacobian", "No Jacobian"),
            ("wrong-scale", "Left as log odds"),
        ]),
        bugs("normal", &[("variance-as-sd", "Variance used as sd")]),
        walking(shared::step()),
        calculating(Setting::choice("summary", "Summary", &SUMMARIES.map(|(name, label, _)| (name, label))))
            .help("Which summary of the posterior you estimated."),
        calculating(Setting::real("estimate", "Your estimate", [-1e9, 1e9], 0.0))
            .auto("the exact value, to two digits", rounded_exact)
            .help("The value that your draws gave."),
        calculating(Setting::real("ess", "Its ESS", [2.0, 1e7], 1000.0).amount())
            .help("The effective sample size of that summary: how many independent draws yours are worth."),
    ]
}

fn rounded_exact(settings: &Settings) -> f64 {
    let (_, _, statistic) = super::summary::named(settings.word("summary"));
    // Settings that have no posterior are refused later, by name.
    let exact = target::exact(settings).map_or(0.0, |posterior| statistic.exact(&posterior));
    format!("{exact:.1e}").parse().expect("a formatted number")
}

fn model_and_data() -> Vec<Setting> {
    let [a, b] = shared::beta_prior();
    vec![
        Setting::choice("model", "Model", &[(BETA, "Beta-binomial"), ("normal", "Normal mean")])
            .help("A success probability under a Beta prior, or a mean under a normal prior."),
        Setting::whole("y", "Successes", [0, 100_000], 8)
            .of_model(BETA)
            .help("The number of trials that succeeded."),
        Setting::whole("n", "Trials", [0, 100_000], 20)
            .of_model(BETA)
            .help("The number of trials."),
        a,
        b,
        Setting::real("ybar", "Data mean ȳ", LOCATIONS, 1.0)
            .of_model("normal")
            .help("The mean of the observations."),
        Setting::whole("n", "Observations", [0, 100_000], 3)
            .of_model("normal")
            .help("The number of observations."),
        shared::sigma(),
        Setting::real("prior-mean", "Prior mean", LOCATIONS, 0.0)
            .of_model("normal")
            .help("The normal prior's mean."),
        Setting::real("prior-sd", "Prior sd", SD_RANGE, 2.0)
            .of_model("normal")
            .help("The normal prior's sd."),
    ]
}

fn chains() -> Vec<Setting> {
    vec![
        sampling(Setting::whole("chains", "Chains", [1, 16], 4))
            .help("How many chains run, each from its own start."),
        sampling(Setting::whole("draws", "Draws per chain", [4, 100_000], 2500))
            .help("The draws kept from each chain."),
        walking(Setting::whole("warmup", "Warm-up", [0, 20_000], 500))
            .help("The first iterations of each chain, which are thrown away."),
        walking(Setting::real("start", "Start", [0.0, 100.0], 2.0))
.auto("2, or 50 where warm-up is kept, so that there is something to keep", |s| if s.word("bug") == "warmup-kept" { 50.0 } else { 2.0 }).unit("sd").help(
            "How far from the mode the chains start, on alternate sides, in rough posterior sds.",
        ),
        sampling(Setting::whole("leapfrogs", "Leapfrog steps", [1, 50], 5))
            .used_when("sampler", &["hmc"])
            .help("Each HMC trajectory takes from 1 to this many steps."),
    ]
}
