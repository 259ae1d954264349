//! Planning, running and reporting `residuals`.

use super::effect::Pooled;
use super::patch::{Microscope, Scored, Scoring};
use crate::experiments::engine::{Experiment, Findings, Test, Verdict, block_range, judge};
use crate::models::spot::SIDE;
use crate::settings::{Declaration, Problem, Settings};
use crate::stats::poisson_residuals::Residual;
use crate::words::{fixed, grouped};
use serde::Serialize;
use ts_rs::TS;

const BLOCK: usize = 100;
const WORST_LISTED: usize = 5;

pub struct Residuals {
    microscope: Microscope,
    scoring: Scoring,
    patches: usize,
    shown: usize,
    seed: u32,
    alpha: f64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResidualsDetails {
    pub fitted: Pooled,
    pub at_truth: Pooled,
    /// Each patch's z at its fit, and the numbers of the worst, from 1.
    pub patch_z: Vec<f64>,
    pub worst: Vec<usize>,
    pub shown: usize,
    pub side: usize,
    /// Images of the patch shown, row by row.
    pub counts: Vec<f64>,
    pub model: Vec<f64>,
    pub residuals: Vec<f64>,
    pub residuals_at_truth: Vec<f64>,
}

impl Experiment for Residuals {
    type Block = Vec<Scored>;
    type Total = Vec<Scored>;
    type Details = ResidualsDetails;

    fn declare() -> Declaration {
        super::declaration::declare()
    }

    fn plan(settings: &Settings) -> Result<Self, Problem> {
        let [background, extra_background, neighbour, normalisation, offset] =
            ["background", "extra-background", "neighbour", "normalisation", "offset"]
                .map(|name| settings.real(name));
        let [patches, shown] = ["patches", "patch"].map(|name| settings.whole(name));
        if shown > patches {
            return Err(Problem::limit(
                "patch",
                format!("`patch` must be from 0 to `patches`, which is {}.", grouped(patches)),
            ));
        }
        let residual = if settings.word("residual") == "pearson" {
            Residual::Pearson
        } else {
            Residual::Deviance
        };
        Ok(Self {
            microscope: Microscope {
                background,
                extra_background,
                neighbour,
                normalisation,
                offset,
            },
            scoring: Scoring { residual, null: settings.word("null") },
            patches: patches as usize,
            shown: shown as usize,
            seed: settings.whole("seed"),
            alpha: settings.real("alpha"),
        })
    }

    fn blocks(&self) -> usize {
        self.patches.div_ceil(BLOCK)
    }

    fn run_block(&self, index: usize) -> Vec<Scored> {
        let score = |index| self.scoring.score(&self.microscope.patch(self.seed, index));
        block_range(index, BLOCK, self.patches).map(score).collect()
    }

    fn report(&self, patches: &Vec<Scored>) -> Findings<ResidualsDetails> {
        let (at_fits, at_truths): (Vec<_>, Vec<_>) =
            patches.iter().map(|patch| (patch.at_fit, patch.at_truth)).unzip();
        let (fitted, at_truth) = (Pooled::new(&at_fits), Pooled::new(&at_truths));
        let patch_z: Vec<f64> = at_fits.iter().map(|score| score.squares.z()).collect();
        let mut order: Vec<usize> = (0..patches.len()).collect();
        order.sort_by(|&a, &b| patch_z[b].total_cmp(&patch_z[a]));
        let worst_p = patches.len() as f64
            * self.scoring.patch_p(&self.microscope.patch(self.seed, order[0]));
        let (checks, outcome) = judge(
            &[
                Test::below("pooled", fitted.p),
                Test::below("worst-patch", worst_p),
                Test::below("at-truth", at_truth.p),
            ],
            self.alpha,
        );

        let is_exact = self.microscope.is_as_modelled();
        let (of_fits, of_truths) =
            (fitted.sentence("fits", is_exact), at_truth.sentence("truths", is_exact));
        let too_small = "The residuals are too small.".to_string();
        let worst = format!(
            "The worst patch, number {}, has z = {}",
            order[0] + 1,
            fixed(patch_z[order[0]], 1)
        );
        // A patch that outdoes the pooled z cannot be a thin fault spread over all of them.
        let if_flagged = || match [0, 1].map(|check| checks[check].flagged) {
            [_, true] if patch_z[order[0]] > fitted.z => {
                ("A few patches fit badly.".into(), format!("{worst}."))
            }
            [true, _] if fitted.z < 0.0 => (too_small, of_fits),
            [true, false] => ("All patches fit a little badly.".into(), of_fits),
            [_, true] => ("The patches fit badly.".into(), of_fits),
            _ if at_truth.z < 0.0 => (too_small, of_truths),
            _ => ("The fits look right, but the truth's image does not.".into(), of_truths),
        };
        let evidence = [
            format!(
                "Pooled z {} at the fits and {} at the truths",
                fixed(fitted.z, 1),
                fixed(at_truth.z, 1)
            ),
            worst.clone(),
        ];
        let verdict = Verdict::new(&checks, outcome, if_flagged, "The residuals are as large as photon noise makes them.".into(), evidence)
            .by_chance_if(is_exact, self.alpha)
            .doubted_if(["gaussian", "uncorrected"].contains(&self.scoring.null))
            .by_method_if(is_exact && self.scoring.null == "gaussian", "The model is right. At a few photons a pixel, residuals are not Gaussian, and need a null of their own")
            .by_method_if(is_exact && self.scoring.null == "uncorrected", "The model is right. Fitting soaks up three pixels' worth of noise in each patch, and the null must allow for it");

        let shown = if self.shown == 0 { order[0] + 1 } else { self.shown };
        let patch = self.microscope.patch(self.seed, shown - 1);
        let details = ResidualsDetails {
            fitted,
            at_truth,
            worst: order.iter().take(WORST_LISTED).map(|index| index + 1).collect(),
            patch_z,
            shown,
            side: SIDE,
            counts: patch.counts.into(),
            model: patch.fitted.into(),
            residuals: self.scoring.image(&patch.counts, &patch.fitted),
            residuals_at_truth: self.scoring.image(&patch.counts, &patch.at_truth),
        };
        Findings { checks, verdict, unchecked: vec!["With real data there is no truth to render, so errors that the fit absorbs stay hidden.".into()], details }
    }
}
