//! Residuals pooled over the patches, and how many photons they stand for.

use super::patch::Score;
use crate::stats::normal;
use crate::stats::poisson_residuals::SumOfSquares;
use crate::stats::vector::{mean, variance};
use crate::words::{fixed, significant};
use serde::Serialize;
use ts_rs::TS;

/// A size is quoted only where its 95% interval stays above this share of it.
const WELL_MEASURED: f64 = 0.7;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pooled {
    pub z: f64,
    /// The root-mean-square misprediction of a pixel, in photons.
    pub photons: f64,
    /// Its 95% interval. Bright pixels make the estimate noisy.
    pub photons_interval: [f64; 2],
    /// The data minus the model in the outermost pixels, which are faint and so far less noisy.
    pub edge_photons: f64,
    /// Its 95% interval.
    pub edge_interval: [f64; 2],
    #[serde(skip)]
    pub p: f64,
}

impl Pooled {
    pub fn new(scores: &[Score]) -> Self {
        let mut squares = SumOfSquares::default();
        scores.iter().for_each(|score| squares.add(score.squares.sum, score.squares.null));
        let [low, photons, high] = mean_within_interval(scores, |score| score.squared_miss)
            .map(|square| square.max(0.0).sqrt());
        let [least, edge_photons, most] = mean_within_interval(scores, |score| score.edge_miss);
        Self {
            z: squares.z(),
            photons,
            photons_interval: [low, high],
            edge_photons,
            edge_interval: [least, most],
            p: squares.two_sided_p(),
        }
    }

    /// `place` is where the model was drawn. A model that is known to be right misses nothing.
    pub fn sentence(&self, place: &str, model_is_right: bool) -> String {
        let size = if self.z < 0.0 { "smaller" } else { "larger" };
        let effect = self
            .miss_in_photons()
            .filter(|_| !model_is_right)
            .unwrap_or_else(|| format!("the residuals are {size} than their null expects"));
        format!("At the {place}, pooled z is {}: {effect}.", fixed(self.z, 1))
    }

    fn miss_in_photons(&self) -> Option<String> {
        if self.photons_interval[0] > WELL_MEASURED * self.photons {
            let photons = significant(self.photons, 2);
            return Some(format!("the model misses a pixel's mean by about {photons} photons"));
        }
        let is_measured =
            self.edge_interval.iter().all(|end| end / self.edge_photons > WELL_MEASURED);
        is_measured.then(|| {
            let photons = significant(self.edge_photons.abs(), 2);
            let side = if self.edge_photons < 0.0 { "fewer" } else { "more" };
            format!("an edge pixel holds about {photons} photons {side} than modelled")
        })
    }
}

/// The mean over patches, between the ends of its 95% interval.
fn mean_within_interval(scores: &[Score], value: fn(&Score) -> f64) -> [f64; 3] {
    let values: Vec<f64> = scores.iter().map(value).collect();
    let error = normal::critical(0.05) * (variance(&values) / values.len() as f64).sqrt();
    [-error, 0.0, error].map(|off| mean(&values) + off)
}
