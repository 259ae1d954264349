//! Coverage in five groups of simulations.

use crate::experiments::engine::Test;
use crate::stats::binomial::Tails;
use crate::stats::coverage::Coverage;
use serde::Serialize;
use ts_rs::TS;

const GROUPS: usize = 5;

/// For each stratum of a quantity: its simulations, and those whose interval held the truth.
#[derive(Clone, Copy, Default)]
pub struct StrataTally([[u32; 2]; GROUPS]);

#[derive(Clone, Serialize, TS)]
pub struct Stratum {
    pub label: &'static str,
    pub sims: u32,
    pub coverage: Coverage,
}

#[derive(Clone, Serialize, TS)]
pub struct Strata {
    /// What the strata are of.
    pub of: &'static str,
    /// Those that have simulations.
    pub groups: Vec<Stratum>,
    /// The smallest of the strata's p-values, corrected for their number.
    pub p: f64,
    /// Of the flagged strata, the furthest from its promise. If none is flagged, the least likely.
    pub worst: usize,
}

impl StrataTally {
    /// `place` runs from 0 to 1 over the strata; the last takes whatever is beyond.
    pub fn add(&mut self, place: f64, covered: bool) {
        let [sims, held] = &mut self.0[((GROUPS as f64 * place) as usize).min(GROUPS - 1)];
        *sims += 1;
        *held += u32::from(covered);
    }

    pub fn report(
        &self,
        of: &'static str,
        labels: [&'static str; GROUPS],
        level: f64,
        alpha: f64,
    ) -> Strata {
        let filled = labels.into_iter().zip(self.0).filter(|(_, [sims, _])| *sims > 0);
        let stratum = |(label, [sims, held]): (_, [u32; 2])| Stratum {
            label,
            sims,
            coverage: Coverage::counted(level, held, sims),
        };
        let groups: Vec<Stratum> = filled.map(stratum).collect();
        let p: Vec<f64> = groups.iter().map(|group| group.p_if(group.coverage.held)).collect();
        let miss = |group: usize| (groups[group].coverage.observed - level).abs();
        let least_likely = (0..groups.len()).min_by(|&a, &b| p[a].total_cmp(&p[b])).unwrap_or(0);
        // A p-value grows with a stratum's size as well as its fault, so it does not rank faults.
        let flagged = (0..groups.len()).filter(|&group| p[group] < alpha);
        let worst = flagged.max_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(least_likely);
        Strata { of, p: p.into_iter().fold(1.0, f64::min), worst, groups }
    }
}

impl Stratum {
    /// Corrected for the number of strata.
    fn p_if(&self, held: u32) -> f64 {
        GROUPS as f64 * Tails::binomial(self.sims, self.coverage.level).two_sided_p(held)
    }
}

impl Strata {
    pub fn test(&self, alpha: f64) -> Test<'_> {
        let cannot_fail = self.groups.iter().all(|group| group.p_if(0) >= alpha);
        let declined = cannot_fail
            .then(|| "There are too few simulations for any stratum to be flagged.".into());
        Test::new("strata", declined, |alpha| self.p < alpha)
    }

    pub fn sentence(&self) -> String {
        let Stratum { label, coverage, .. } = &self.groups[self.worst];
        format!(
            "Where {} is {label}, the 90% intervals hold the truth {} of the time.",
            self.of,
            crate::words::percent(coverage.observed)
        )
    }
}
