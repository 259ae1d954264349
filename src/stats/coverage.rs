//! How often central intervals hold the truth, read from the ranks.

use super::normal;
use super::rank_counts::RankCounts;
use super::rank_law::RankLaw;
use serde::Serialize;
use ts_rs::TS;

const PERCENTS: [u32; 4] = [50, 68, 90, 95];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Coverage {
    /// The share of truths that the interval promises to hold.
    pub level: f64,
    pub observed: f64,
    /// The count behind `observed`.
    #[serde(skip)]
    pub held: u32,
    pub predicted: Option<f64>,
    /// The 95% Wilson interval around `observed`.
    pub lower: f64,
    pub upper: f64,
}

impl Coverage {
    /// Coverage of the central interval nearest to `percent` that L can represent, ties upward.
    pub fn nearest(percent: u32, ranks: &RankCounts, law: Option<&RankLaw>) -> Self {
        let places = ranks.places();
        let trimmed = ((100 - percent) * places + 99) / 200;
        let held = ranks.between(trimmed, places - trimmed);
        let level = f64::from(places - 2 * trimmed) / f64::from(places);
        let predicted = law.map(|law| law.in_cells(&[trimmed, places - trimmed])[0]);
        Self { predicted, ..Self::counted(level, held, ranks.total()) }
    }

    /// The coverage of highest-density regions, from ranks that count the draws denser than the truth.
    pub fn from_the_top(ranks: &RankCounts) -> Vec<Self> {
        let places = ranks.places();
        let row = |percent: u32| {
            let cut = (percent * places + 50) / 100;
            Self::counted(f64::from(cut) / f64::from(places), ranks.between(0, cut), ranks.total())
        };
        distinct(PERCENTS.map(row))
    }

    pub fn counted(level: f64, held: u32, trials: u32) -> Self {
        let (lower, upper) = wilson(held, trials);
        Self {
            level,
            held,
            observed: f64::from(held) / f64::from(trials),
            predicted: None,
            lower,
            upper,
        }
    }

    /// The usual levels, each once.
    pub fn curve(ranks: &RankCounts, law: Option<&RankLaw>) -> Vec<Self> {
        distinct(PERCENTS.map(|percent| Self::nearest(percent, ranks, law)))
    }
}

fn distinct(rows: [Coverage; 4]) -> Vec<Coverage> {
    let mut rows = Vec::from(rows);
    rows.dedup_by(|a, b| a.level == b.level);
    rows
}

/// The 95% Wilson score interval for a proportion.
pub fn wilson(successes: u32, trials: u32) -> (f64, f64) {
    let (k, n, z) = (f64::from(successes), f64::from(trials), normal::critical(0.05));
    let centre = (k + 0.5 * z * z) / (n + z * z);
    let half = z * (k * (n - k) / n + 0.25 * z * z).sqrt() / (n + z * z);
    ((centre - half).clamp(0.0, k / n), (centre + half).clamp(k / n, 1.0))
}
