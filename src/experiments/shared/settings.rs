//! Settings that mean the same wherever they appear.

use crate::settings::{Problem, Setting, Settings};
use crate::words::grouped;

const MOST_SIMS: u32 = 200_000;
pub const MOST_DRAWS_IN_ALL: f64 = 50e6;
pub const SD_RANGE: [f64; 2] = [0.01, 100.0];

pub fn seed() -> Setting {
    Setting::whole("seed", "Seed", [0, u32::MAX], 1)
        .help("The same seed always gives the same random numbers.")
}

pub fn alpha() -> Setting {
    Setting::real("alpha", "False-alarm rate", [0.0001, 0.5], 0.01)
        .help("How often a check may flag a posterior that is right.")
}

pub fn width() -> Setting {
    Setting::real("width", "Width", [0.05, 20.0], 1.0)
        .unit("×")
        .log_slider([0.25, 4.0], ["narrower", "wider"])
        .help("Multiplies the posterior's spread about its mean.")
}

pub fn shift() -> Setting {
    Setting::real("shift", "Shift", [-10.0, 10.0], 0.0)
        .unit("sd")
        .slider([-2.0, 2.0], 0.01, ["lower", "higher"])
        .help("Moves the posterior by this many exact posterior sds.")
}

pub fn sims() -> Setting {
    Setting::whole("sims", "Simulations", [1, MOST_SIMS], 4000)
        .help("How many truths are drawn from the prior, each with its own data and fit (N).")
}

pub fn draws() -> Setting {
    Setting::whole("draws", "Draws per fit", [1, 9999], 99)
        .help("How many posterior draws each truth is ranked among (L).")
}

pub fn bins() -> Setting {
    Setting::whole("bins", "Bars", [2, 200], 20)
        .auto("20, or L + 1 if that is fewer", |settings| (settings.real("draws") + 1.0).min(20.0))
        .help("The number of bars in a rank histogram.")
}

pub fn example() -> Setting {
    Setting::whole("example", "Simulation shown", [1, MOST_SIMS], 1)
        .help("Which of the seed's simulations is drawn in full.")
}

/// For an experiment that also has a `sampler`.
pub fn step() -> Setting {
    Setting::real("step", "Step", [0.001, 100.0], 2.4)
        .auto(
            "2.4 for Metropolis, 0.5 for HMC",
            |s| if s.word("sampler") == "hmc" { 0.5 } else { 2.4 },
        )
        .unit("sd")
        .log_slider([0.02, 50.0], ["shorter", "longer"])
        .help("The size of a proposal or leapfrog step, in rough posterior sds.")
}

pub fn sigma() -> Setting {
    Setting::real("sigma", "Noise sd σ", SD_RANGE, 1.0)
        .of_model("normal")
        .help("The known sd of one observation.")
}

/// The two shapes of a Beta prior.
pub fn beta_prior() -> [Setting; 2] {
    let shape =
        |name, label| Setting::real(name, label, [0.05, 1000.0], 2.0).of_model("beta-binomial");
    [
        shape("a", "Prior a")
            .help("The Beta prior's first shape, which acts like earlier successes."),
        shape("b", "Prior b")
            .help("The Beta prior's second shape, which acts like earlier failures."),
    ]
}

/// Refuses a run whose `sims`, at `each` units of work, come to more than `most`.
/// `product` marks its settings as [`Problem::limit`] asks.
pub fn limit_sims(settings: &Settings, each: f64, most: f64, product: &str) -> Result<(), Problem> {
    if settings.real("sims") * each <= most {
        return Ok(());
    }
    let [most, allowed] = [most, (most / each).floor()].map(grouped);
    Err(Problem::limit(
        "sims",
        format!(
            "{product} must be at most {most}: with the other settings as they are, `sims` can be at most {allowed}."
        ),
    ))
}

/// The sizes of an experiment that ranks truths among draws.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub sims: usize,
    pub draws: u32,
    pub bins: u32,
    pub alpha: f64,
}

impl Sizes {
    pub fn read(settings: &Settings) -> Result<Self, Problem> {
        let [sims, draws, bins] = ["sims", "draws", "bins"].map(|name| settings.whole(name));
        limit_sims(settings, draws.into(), MOST_DRAWS_IN_ALL, "`sims` × `draws`")?;
        if bins > draws + 1 {
            let message = format!(
                "`bins` must be from 2 to {} (`draws` + 1), or auto, not {bins}.",
                draws + 1
            );
            return Err(Problem::limit("bins", message));
        }
        Ok(Self { sims: sims as usize, draws, bins, alpha: settings.real("alpha") })
    }
}
