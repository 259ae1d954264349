//! The settings and presets of `residuals`.

use crate::experiments::shared::settings as shared;
use crate::settings::{Declaration, Preset, Role, Section, Setting};

pub fn declare() -> Declaration {
    Declaration {
        name: "residuals",
        title: "Residuals",
        tagline: "Does the fit look like the data?",
        question: "What is the cause?",
        sections: vec![
            Section::new(
                "Model under test",
                Role::Fault,
                [
                    Setting::real("extra-background", "Background missed", [-0.4, 10.0], 0.0)
                        .slider([-0.4, 2.0], 0.02, ["less", "more"])
                        .help("Photons a pixel that are in the data and not in the model."),
                    Setting::real("neighbour", "Neighbour's photons", [0.0, 2000.0], 0.0)
                        .slider([0.0, 600.0], 5.0, ["none", "bright"])
                        .help("One patch in a hundred has a second spot, which the model lacks."),
                    Setting::real("normalisation", "Normalisation", [0.5, 2.0], 1.0)
                        .unit("×")
                        .log_slider([0.7, 1.4], ["too faint", "too bright"])
                        .help("What the model's spot adds up to, where it should be 1."),
                    Setting::real("offset", "Pixel offset", [-1.0, 1.0], 0.0)
                        .unit("px")
                        .slider([-0.5, 0.5], 0.01, ["left", "right"])
                        .help("How far the model's coordinates are from the simulator's."),
                ],
            ),
            Section::new(
                "Residuals and their null",
                Role::Detail,
                [
                    Setting::choice(
                        "residual",
                        "Residual",
                        &[("pearson", "Pearson"), ("deviance", "Deviance")],
                    )
                    .help("How a pixel's miss is scaled."),
                    Setting::choice(
                        "null",
                        "Null",
                        &[
                            ("own", "Its own"),
                            ("uncorrected", "Fit not allowed for"),
                            ("gaussian", "Gaussian"),
                        ],
                    )
                    .help("What the squared residuals are compared with. Only the first is right."),
                    Setting::real("background", "Background", [1.0, 100.0], 8.0)
                        .help("The model's photons a pixel."),
                ],
            ),
            Section::new(
                "Experiment",
                Role::Size,
                [
                    Setting::whole("patches", "Patches", [10, 5000], 200)
                        .help("How many images of 11 × 11 pixels are fitted."),
                    shared::seed(),
                ],
            ),
            Section::new(
                "Checks",
                Role::Reporting,
                [
                    Setting::whole("patch", "Patch shown (0: worst)", [0, 5000], 0)
                        .help("Which patch is drawn."),
                    shared::alpha(),
                ],
            ),
        ],
        presets: vec![
            Preset::healthy("exact", "Correct", "residuals?neighbour=0"),
            Preset::faulty(
                "background",
                "Background",
                "residuals?extra-background=0.5",
                &["pooled"],
            ),
            Preset::faulty(
                "neighbour",
                "Neighbour",
                "residuals?neighbour=380",
                &["pooled", "worst-patch"],
            ),
            Preset::faulty(
                "normalisation",
                "Normalisation",
                "residuals?normalisation=1.15",
                &["at-truth"],
            ),
            Preset::faulty("half-a-pixel", "Half a pixel", "residuals?offset=0.5", &["at-truth"]),
            Preset::faulty(
                "wrong-null",
                "Wrong null",
                "residuals?residual=deviance&null=gaussian&background=1",
                &["pooled"],
            ),
        ],
    }
}
