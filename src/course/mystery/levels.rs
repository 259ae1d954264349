//! What each level hides and offers.
//!
//! A case code picks from these lists, so a released level's faults, sizes and checks never change:
//! add a new level.

use serde::Serialize;
use ts_rs::TS;

/// How the id of a set mystery begins, as in `mystery-2-1`.
pub const SET_PREFIX: &str = "mystery-";

#[derive(Serialize, TS)]
pub struct Level {
    pub number: u32,
    pub title: &'static str,
    pub brief: &'static str,
    /// The playground with this level's model and nothing broken.
    pub link: &'static str,
    pub budget: u32,
    pub checks: &'static [Offer],
    pub faults: &'static [Fault],
}

impl Level {
    pub fn check(&self, name: &str) -> Option<&'static Offer> {
        self.checks.iter().find(|check| check.name == name)
    }

    pub fn fault(&self, name: &str) -> Option<&'static Fault> {
        self.faults.iter().find(|fault| fault.name == name)
    }

    /// The mysteries that a teacher can set at this level. Each student has their own case for each.
    pub fn places(&self) -> impl Iterator<Item = String> {
        (1..=3).map(|place| format!("{SET_PREFIX}{}-{place}", self.number))
    }
}

#[derive(Serialize, TS)]
pub struct Offer {
    pub name: &'static str,
    pub label: &'static str,
    /// The experiment's settings for this check, and the experiment's own name for it.
    #[serde(skip)]
    pub settings: &'static str,
    #[serde(skip)]
    pub reads: &'static str,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub name: &'static str,
    pub label: &'static str,
    /// What the size measures; empty for a healthy case.
    pub size_label: &'static str,
    #[serde(skip)]
    pub setting: &'static str,
    /// The sizes that this fault could have at all, and those that a case may hide.
    #[serde(skip)]
    pub possible: [f64; 2],
    #[serde(skip)]
    pub sizes: [f64; 2],
    /// How far off an estimate of the size may be.
    #[serde(skip)]
    pub tolerance: f64,
    /// The check that flags it most surely.
    #[serde(skip)]
    pub told_by: &'static str,
    #[serde(skip)]
    pub look_alike: Option<LookAlike>,
}

/// Another fault that the same check flags.
#[derive(Clone, Copy)]
pub struct LookAlike {
    pub fault: &'static str,
    /// A check that flags the other fault and not this one.
    pub told_apart_by: &'static str,
}

const fn offer(
    name: &'static str,
    label: &'static str,
    settings: &'static str,
    reads: &'static str,
) -> Offer {
    Offer { name, label, settings, reads }
}

const fn fault(
    name: &'static str,
    label: &'static str,
    setting: &'static str,
    size_label: &'static str,
    possible: [f64; 2],
) -> Fault {
    Fault {
        name,
        label,
        size_label,
        setting,
        possible,
        sizes: [0.0; 2],
        tolerance: 0.0,
        told_by: "",
        look_alike: None,
    }
}

impl Fault {
    const fn sized(self, sizes: [f64; 2], tolerance: f64, told_by: &'static str) -> Self {
        Self { sizes, tolerance, told_by, ..self }
    }

    const fn looking_like(self, fault: &'static str, told_apart_by: &'static str) -> Self {
        Self { look_alike: Some(LookAlike { fault, told_apart_by }), ..self }
    }
}

const WIDTH: &str = "Its width, as a multiple of the exact one";
const SHIFT: &str = "Its shift, in exact sds";
const CORRELATION: &str = "Its correlation";
const UP_TO_ONE: [f64; 2] = [0.0, 1.0];
const UP_TO_TEN: [f64; 2] = [0.0, 10.0];
const COUNT: [f64; 2] = [1.0, 10_000.0];

pub const HEALTHY: Fault = fault("none", "Nothing is wrong", "", "", [0.0, 0.0]);
pub const NARROW: Fault = fault("too-narrow", "Too narrow", "width", WIDTH, UP_TO_ONE);
pub const TIGHT_PRIOR: Fault = fault(
    "tight-prior",
    "Fitted with too tight a prior",
    "fit-prior-sd",
    "The fitting prior's sd",
    UP_TO_ONE,
);
const WIDE: Fault = fault("too-wide", "Too wide", "width", WIDTH, [1.0, 10.0]);
const HIGH: Fault = fault("too-high", "Too high", "shift", SHIFT, UP_TO_TEN);
const LOW: Fault = fault("too-low", "Too low", "shift", SHIFT, [-10.0, 0.0]);
const WEAK: Fault =
    fault("weak-correlation", "Correlation too weak", "fit-rho", CORRELATION, [-1.0, 0.8]);
const STRONG: Fault =
    fault("strong-correlation", "Correlation too strong", "fit-rho", CORRELATION, [0.8, 1.0]);
const COPULA: Fault = fault(
    "wrong-copula",
    "Right correlation, wrong copula",
    "copula",
    "Its “Wrong copula” setting",
    UP_TO_ONE,
);

const FIRST: Offer = offer("theta1", "Ranks of θ₁", "", "theta1");
const SUM: Offer = offer("sum", "Ranks of the sum", "angle=45", "projection");
const DIFFERENCE: Offer = offer("difference", "Ranks of the difference", "angle=135", "projection");
const CONCORDANCE: Offer = offer("concordance", "Rank pairs and concordance", "", "concordance");

pub static LEVELS: [Level; 7] = [
    Level {
        number: 1,
        title: "One parameter",
        brief: "A normal mean, with prior sd 1. At most one thing is wrong, and if so it is large. Causes that give the same ranks both count.",
        link: "ranks",
        budget: 1000,
        checks: &[
            offer("ranks", "Rank histogram and ECDF", "", "theta"),
            offer("coverage", "Coverage of intervals", "", "theta"),
        ],
        faults: &[
            HEALTHY,
            NARROW.sized([0.4, 0.7], 0.1, "ranks"),
            WIDE.sized([1.4, 2.0], 0.3, "ranks"),
            HIGH.sized([0.4, 1.0], 0.2, "ranks"),
            LOW.sized([-1.0, -0.4], 0.2, "ranks"),
            TIGHT_PRIOR.sized([0.35, 0.55], 0.1, "ranks"),
        ],
    },
    Level {
        number: 2,
        title: "Two parameters",
        brief: "Two parameters whose exact correlation is 0.8. A wrong width or shift acts on both.",
        link: "joint",
        budget: 1500,
        checks: &[FIRST, SUM, DIFFERENCE, CONCORDANCE],
        faults: &[
            HEALTHY,
            NARROW.sized([0.5, 0.75], 0.1, "theta1"),
            WIDE.sized([1.35, 1.9], 0.3, "theta1"),
            HIGH.sized([0.35, 0.8], 0.2, "theta1"),
            LOW.sized([-0.8, -0.35], 0.2, "theta1"),
            WEAK.sized([0.0, 0.55], 0.2, "difference").looking_like("too-wide", "theta1"),
            STRONG.sized([0.9, 0.97], 0.04, "difference").looking_like("too-narrow", "theta1"),
        ],
    },
    Level {
        number: 3,
        title: "Faint traces",
        brief: "The same two parameters, with faults so slight that a budget spread thinly may find nothing.",
        link: "joint",
        budget: 4000,
        checks: &[
            FIRST,
            SUM,
            DIFFERENCE,
            CONCORDANCE,
            offer("sweep", "Sweep of all directions", "", "sweep"),
        ],
        faults: &[
            HEALTHY,
            NARROW.sized([0.8, 0.87], 0.06, "theta1"),
            WIDE.sized([1.15, 1.25], 0.08, "theta1"),
            HIGH.sized([0.13, 0.22], 0.08, "sum"),
            LOW.sized([-0.22, -0.13], 0.08, "sum"),
            WEAK.sized([0.65, 0.73], 0.05, "difference").looking_like("too-wide", "theta1"),
            STRONG.sized([0.85, 0.88], 0.03, "difference").looking_like("too-narrow", "theta1"),
            COPULA.sized([0.75, 0.95], 0.15, "difference"),
        ],
    },
    Level {
        number: 4,
        title: "Flat ranks",
        brief: "A normal mean from four observations. Whatever is wrong, the ranks of θ will not show it.",
        link: "blind-spots",
        budget: 1500,
        checks: &[
            offer("theta", "Ranks of θ", "", "theta"),
            offer("likelihood", "Ranks of the log-likelihood", "", "log-likelihood"),
            offer("strata", "Coverage in strata of the data", "", "strata"),
        ],
        faults: &[
            HEALTHY,
            fault(
                "ignores-data",
                "It ignores information",
                "ignored",
                "The share ignored, from 0 to 1",
                UP_TO_ONE,
            )
            .sized([0.55, 1.0], 0.2, "likelihood"),
            fault(
                "cancelling",
                "Its errors cancel on average",
                "cancelling",
                "Its “Errors that cancel” setting",
                UP_TO_TEN,
            )
            .sized([0.8, 1.6], 0.4, "strata"),
        ],
    },
    Level {
        number: 5,
        title: "Two modes",
        brief: "A posterior with modes at ±2. Density ranks are blind to one of the faults, and ordinary ranks are slow to see another.",
        link: "shapes",
        budget: 1000,
        checks: &[
            offer("ordinary", "Ordinary ranks", "", "ordinary"),
            offer("density", "Density ranks", "", "density"),
        ],
        faults: &[
            HEALTHY,
            NARROW.sized([0.6, 0.78], 0.1, "density"),
            fault(
                "valley",
                "It misses truths between the modes",
                "valley",
                "The share of truths there",
                UP_TO_ONE,
            )
            .sized([0.08, 0.2], 0.05, "density"),
            fault(
                "weights",
                "Its modes have the wrong weights",
                "weight",
                "The true weight of the left mode",
                UP_TO_ONE,
            )
            .sized([0.62, 0.85], 0.07, "ordinary"),
        ],
    },
    Level {
        number: 6,
        title: "Is the alarm real?",
        brief: "Ranks from someone's chains, not thinned, with ties never counted as below. Repeat them with a repair, and see what is left.",
        link: "chain-ranks?model=normal&sampler=autoregressive&autocorrelation=0&thin=1&ties=strict",
        budget: 1500,
        checks: &[
            offer("as-is", "Ranks as they are", "", "theta"),
            offer("thinned", "Ranks after thinning", "thin=0", "theta"),
            offer("random-ties", "Ranks with random ties", "ties=random", "theta"),
        ],
        faults: &[
            HEALTHY,
            fault(
                "autocorrelated",
                "Only autocorrelation",
                "autocorrelation",
                "The correlation of neighbouring draws",
                UP_TO_ONE,
            )
            .sized([0.92, 0.98], 0.03, "as-is")
            .looking_like("ties", "thinned"),
            fault(
                "ties",
                "Only ties, from rounding",
                "rounding",
                "The step that values are rounded to",
                UP_TO_TEN,
            )
            .sized([0.4, 0.9], 0.25, "as-is")
            .looking_like("autocorrelated", "random-ties"),
        ],
    },
    Level {
        number: 7,
        title: "Four suspects",
        brief: "A pipeline's 90% intervals are said to cover too little. Is it the sampler, the prior, the model or the summary, or only a rumour?",
        link: "pipeline",
        budget: 400,
        checks: &[
            offer("coverage", "Coverage", "", "coverage"),
            offer("seeds", "The same data under two seeds", "", "seeds"),
            offer("prior", "The likelihood switched off", "", "prior"),
            offer("residuals", "Residuals", "", "residuals"),
            offer("interval", "The interval method, on exact draws", "", "interval"),
        ],
        faults: &[
            HEALTHY,
            fault(
                "sampler",
                "The sampler is sticky",
                "stickiness",
                "Draws to one independent draw",
                COUNT,
            )
            .sized([300.0, 500.0], 200.0, "seeds"),
            fault(
                "prior",
                "The prior is too tight",
                "fit-prior-sd",
                "The fitting prior's sd",
                UP_TO_ONE,
            )
            .sized([0.5, 0.62], 0.1, "prior"),
            fault(
                "model",
                "The model has too little noise",
                "fit-sigma",
                "The model's noise sd",
                UP_TO_ONE,
            )
            .sized([0.6, 0.72], 0.08, "residuals"),
            fault(
                "summary",
                "The summary uses too few draws",
                "draws",
                "The number of draws",
                COUNT,
            )
            .sized([10.0, 16.0], 8.0, "interval"),
        ],
    },
];
