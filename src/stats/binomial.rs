//! Exact binomial and Poisson probabilities, from the ratios of neighbouring terms.

/// Counts rarer than this, relative to the likeliest, are left out.
const NEGLIGIBLE: f64 = 1e-17;

/// The probabilities of the counts from `first` upward.
pub struct Masses {
    pub first: u32,
    pub values: Vec<f64>,
}

impl Masses {
    pub fn binomial(trials: u32, chance: f64) -> Self {
        let (n, odds) = (f64::from(trials), chance / (1.0 - chance));
        let mode = (((n + 1.0) * chance) as u32).min(trials);
        Self::around(mode, trials, |k| (n - k) / (k + 1.0) * odds)
    }

    pub fn poisson(mean: f64) -> Self {
        Self::around(mean as u32, u32::MAX, |k| mean / (k + 1.0))
    }

    /// `ratio(k)` is P(k + 1) / P(k).
    fn around(mode: u32, largest: u32, ratio: impl Fn(f64) -> f64) -> Self {
        let walk = |mass: &mut f64, factor: f64| {
            *mass *= factor;
            (*mass > NEGLIGIBLE).then_some(*mass)
        };
        let mut values: Vec<f64> =
            (0..mode).rev().map(|k| 1.0 / ratio(k.into())).scan(1.0, walk).collect();
        let first = mode - values.len() as u32;
        values.reverse();
        values.push(1.0);
        values.extend((mode..largest).map(|k| ratio(k.into())).scan(1.0, walk));
        let scale = 1.0 / values.iter().sum::<f64>();
        values.iter_mut().for_each(|mass| *mass *= scale);
        Self { first, values }
    }

    pub fn last(&self) -> u32 {
        self.first + self.values.len() as u32 - 1
    }

    pub fn at(&self, count: u32) -> f64 {
        let index = count.checked_sub(self.first);
        index.and_then(|index| self.values.get(index as usize)).copied().unwrap_or(0.0)
    }
}

/// Both tails of a binomial count.
pub struct Tails {
    first: u32,
    /// P(count ≤ first + i), increasing.
    from_below: Vec<f64>,
    /// P(count ≥ last − i), increasing.
    from_above: Vec<f64>,
}

impl Tails {
    pub fn binomial(trials: u32, chance: f64) -> Self {
        let masses = Masses::binomial(trials, chance);
        let add = |sum: &mut f64, mass: &f64| {
            *sum += mass;
            Some(*sum)
        };
        Self {
            first: masses.first,
            from_below: masses.values.iter().scan(0.0, add).collect(),
            from_above: masses.values.iter().rev().scan(0.0, add).collect(),
        }
    }

    /// The smallest and largest counts that a two-sided test at `level` accepts.
    pub fn limits(&self, level: f64) -> (u32, u32) {
        let rejected = |tail: &[f64]| tail.partition_point(|&p| 2.0 * p < level) as u32;
        let last = self.first + self.from_below.len() as u32 - 1;
        (self.first + rejected(&self.from_below), last - rejected(&self.from_above))
    }

    /// The chance of a count below `lower` or above `upper`.
    pub fn outside(&self, lower: u32, upper: u32) -> f64 {
        self.at_most(i64::from(lower) - 1) + self.at_least(i64::from(upper) + 1)
    }

    /// The chance of `count` or more.
    pub fn upper_p(&self, count: u32) -> f64 {
        self.at_least(count.into())
    }

    /// Twice the smaller tail at `count`.
    pub fn two_sided_p(&self, count: u32) -> f64 {
        (2.0 * self.at_most(count.into()).min(self.at_least(count.into()))).min(1.0)
    }

    /// The levels from `low` to `high` at which `limits` changes.
    pub fn steps_between(&self, low: f64, high: f64) -> impl Iterator<Item = f64> {
        let tails = self.from_below.iter().chain(&self.from_above);
        tails.map(|p| 2.0 * p).filter(move |level| (low..high).contains(level))
    }

    fn at_most(&self, count: i64) -> f64 {
        tail_at(&self.from_below, count - i64::from(self.first))
    }

    fn at_least(&self, count: i64) -> f64 {
        tail_at(&self.from_above, i64::from(self.first) + self.from_above.len() as i64 - 1 - count)
    }
}

fn tail_at(tail: &[f64], index: i64) -> f64 {
    usize::try_from(index).map_or(0.0, |index| tail.get(index).copied().unwrap_or(1.0))
}
