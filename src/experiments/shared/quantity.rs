//! Everything that the lab says about one quantity's ranks.

use super::Sizes;
use crate::experiments::engine::Test;
use crate::stats::chi_square::ChiSquare;
use crate::stats::coverage::Coverage;
use crate::stats::ecdf::{Ecdf, EcdfDifference};
use crate::stats::histogram::Histogram;
use crate::stats::power::Detectable;
use crate::stats::rank_counts::RankCounts;
use crate::stats::rank_law::RankLaw;
use crate::stats::reading::{Reading, Shape};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Quantity {
    pub name: String,
    /// How sentences and charts name it.
    pub label: String,
    pub sims: u32,
    pub max_rank: u32,
    pub flagged: bool,
    /// The level of the bands: 1 − alpha.
    pub band_level: f64,
    pub bins: Histogram,
    pub ecdf: EcdfDifference,
    pub chi_square: ChiSquare,
    pub coverage: Vec<Coverage>,
    pub reading: Reading,
    /// For a pass: the smallest errors that this check would have caught nine times in ten.
    pub could_miss: Option<Detectable>,
    /// The reading in a few words.
    pub looks: String,
}

/// A quantity's ranks as a check, which uses the ECDF band.
pub struct RankCheck {
    pub quantity: Quantity,
    ecdf: Ecdf,
    declined: Option<String>,
}

/// What a rank counts, which decides how its histogram is read.
#[derive(Clone, Copy)]
pub enum Counting<'a> {
    /// Draws below the truth, on the parameter's own scale; with their law, where it is known.
    Below(Option<&'a RankLaw>),
    /// Draws denser, or nearer to some point, than the truth. High ranks mean overconfidence.
    Inside,
    /// Draws with a lower value of some other function.
    Score,
}

impl RankCheck {
    pub fn new(
        name: &str,
        label: &str,
        ranks: &RankCounts,
        counting: Counting,
        sizes: Sizes,
    ) -> Self {
        let Sizes { bins, alpha, .. } = sizes;
        let ecdf = Ecdf::new(ranks);
        let flagged = ecdf.leaves_band(alpha);
        let declined = (!ecdf.can_leave_band(alpha))
            .then(|| "There are too few simulations for any ranks to leave the band.".to_string());
        let (law, is_location) = match counting {
            Counting::Below(law) => (law, true),
            _ => (None, false),
        };
        let reading = match (flagged, is_location) {
            (false, _) => Reading::default(),
            (true, true) => Reading::of_flagged(ranks, alpha),
            (true, false) => Reading { looks_like: vec![Shape::Other], ..Reading::default() },
        };
        let (bins, difference) =
            (Histogram::new(ranks, bins.min(ranks.places()), alpha, law), ecdf.difference(alpha));
        // Density ranks whose last bar goes against the rest have no one direction.
        let last = bins.counts.len() - 1;
        let (too_many_far_out, too_few_far_out) =
            (bins.counts[last] > bins.upper[last], bins.counts[last] < bins.lower[last]);
        let looks = match counting {
            _ if declined.is_some() => "no verdict".into(),
            Counting::Inside if flagged && difference.largest < 0.0 && !too_few_far_out => {
                "looks overconfident".into()
            }
            Counting::Inside if flagged && difference.largest > 0.0 && !too_many_far_out => {
                "looks underconfident".into()
            }
            Counting::Inside | Counting::Score if flagged => "is not uniform".into(),
            _ => super::looks(&reading),
        };
        let passed = is_location && !flagged && declined.is_none();
        let quantity = Quantity {
            name: name.into(),
            label: label.into(),
            sims: ranks.total(),
            max_rank: ranks.places() - 1,
            flagged,
            band_level: 1.0 - alpha,
            ecdf: difference,
            chi_square: ChiSquare::new(&bins.counts, &bins.expected, 0),
            bins,
            coverage: match counting {
                Counting::Inside => Coverage::from_the_top(ranks),
                _ => Coverage::curve(ranks, law),
            },
            could_miss: passed.then(|| Detectable::new(ranks.total(), ranks.places() - 1, alpha)),
            looks,
            reading,
        };
        Self { quantity, ecdf, declined }
    }

    /// How far its ECDF strays, where 1 is the edge of the band.
    pub fn reach(&self, alpha: f64) -> f64 {
        self.ecdf.reach(alpha)
    }

    pub fn test(&self) -> Test<'_> {
        Test::new(&self.quantity.name, self.declined.clone(), |alpha| self.ecdf.leaves_band(alpha))
    }
}
