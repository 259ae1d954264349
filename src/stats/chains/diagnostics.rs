//! The diagnostics of one quantity's chains, each written as its definition.

use super::autocovariance::{BitSeries, RealSeries, Series};
use super::ess::{autocorrelation, ess};
use super::ranking::{Placed, folded, quantile, rank_normalised, sorted};
use super::rhat::rhat;
use crate::stats::monte_carlo_error::Statistic;
use crate::stats::vector::{mean, variance};
use std::cell::RefCell;

/// Equally long chains of finite draws. Diagnostics are `None` where no chain moves.
pub struct Chains {
    draws: Vec<f64>,
    length: usize,
    sorted: Vec<Placed>,
    /// Where the length is odd, the sorted draws without each chain's middle one.
    sorted_halves: Option<Vec<Placed>>,
    /// The split chains, whose lags serve both the mean's ESS and the autocorrelation.
    series: RefCell<RealSeries>,
}

impl Chains {
    /// `draws` holds the chains one after another, each of `length` draws.
    pub fn new(draws: Vec<f64>, length: usize) -> Self {
        assert!(length >= 4 && draws.len().is_multiple_of(length), "chains need 4 draws each");
        let halves = split(&draws, length);
        Self {
            sorted: sorted(&draws),
            sorted_halves: (length % 2 == 1).then(|| sorted(&halves)),
            series: RefCell::new(RealSeries::new(halves, length / 2)),
            draws,
            length,
        }
    }

    pub fn draws(&self) -> &[f64] {
        &self.draws
    }

    pub fn count_below(&self, value: f64) -> usize {
        self.sorted.partition_point(|draw| draw.value < value)
    }

    pub fn estimate(&self, statistic: Statistic) -> f64 {
        match statistic {
            Statistic::Mean => mean(&self.draws),
            Statistic::Variance => variance(&self.draws),
            Statistic::Quantile(p) => quantile(&self.sorted, p),
        }
    }

    /// The ESS of what the statistic averages: draws, squared deviations or indicators.
    pub fn ess(&self, statistic: Statistic) -> Option<f64> {
        match statistic {
            Statistic::Mean => ess(&mut *self.series.borrow_mut()),
            Statistic::Variance => {
                let (centre, mut squares) = (mean(&self.draws), split(&self.draws, self.length));
                squares.iter_mut().for_each(|draw| *draw = (*draw - centre).powi(2));
                ess(&mut self.halves(squares))
            }
            Statistic::Quantile(p) => ess(&mut self.indicators(quantile(&self.sorted, p))),
        }
    }

    pub fn ess_tail(&self) -> Option<f64> {
        Some(self.ess(Statistic::Quantile(0.05))?.min(self.ess(Statistic::Quantile(0.95))?))
    }

    /// R-hat and the bulk ESS, which share the rank-normalised split chains.
    pub fn rhat_and_ess_bulk(&self) -> (Option<f64>, Option<f64>) {
        let of_tails = rhat(&mut self.halves(rank_normalised(&folded(self.sorted_halves()))));
        let mut bulk = self.halves(rank_normalised(self.sorted_halves()));
        let rhat = rhat(&mut bulk).map(|bulk| bulk.max(of_tails.unwrap_or(bulk)));
        (rhat, ess(&mut bulk))
    }

    /// The autocorrelation of the split chains at lags 0 to `last_lag`.
    pub fn autocorrelation(&self, last_lag: usize) -> Option<Vec<f64>> {
        let series = &mut *self.series.borrow_mut();
        let lags = 0..=last_lag.min(series.length() - 1);
        Some(lags.map(autocorrelation(series)?).collect())
    }

    fn sorted_halves(&self) -> &[Placed] {
        self.sorted_halves.as_ref().unwrap_or(&self.sorted)
    }

    fn halves(&self, values: Vec<f64>) -> RealSeries {
        RealSeries::new(values, self.length / 2)
    }

    /// Marks the draws on the rarer side of `threshold`; either side has the same ESS.
    fn indicators(&self, threshold: f64) -> BitSeries {
        let (sorted, half) = (self.sorted_halves(), self.length / 2);
        let (below, above) =
            sorted.split_at(sorted.partition_point(|draw| draw.value <= threshold));
        let rarer = if below.len() < above.len() { below } else { above };
        BitSeries::new(rarer.iter().map(|draw| draw.position as usize), sorted.len() / half, half)
    }
}

/// Each chain's two halves, without the middle draw of an odd length.
fn split(draws: &[f64], length: usize) -> Vec<f64> {
    let halves = draws
        .chunks(length)
        .flat_map(|chain| [&chain[..length / 2], &chain[length - length / 2..]]);
    halves.collect::<Vec<_>>().concat()
}
