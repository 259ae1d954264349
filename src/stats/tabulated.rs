//! Draws from any density on an interval, by inverting its tabulated CDF.

const CELLS: usize = 2048;

/// The density is taken as constant within each cell.
pub struct Tabulated {
    from: f64,
    cell: f64,
    /// The mass below each edge.
    below: Vec<f64>,
    /// For each of `CELLS` equal steps of mass, the cell in which it starts.
    guide: Vec<u16>,
}

impl Tabulated {
    /// `density` need not be normalised.
    pub fn new([from, to]: [f64; 2], density: impl Fn(f64) -> f64) -> Self {
        let cell = (to - from) / CELLS as f64;
        let mut below = vec![0.0];
        for index in 0..CELLS {
            below.push(below[index] + density(from + (index as f64 + 0.5) * cell));
        }
        let total = below[CELLS];
        below.iter_mut().for_each(|mass| *mass /= total);
        let guide = (0..CELLS).map(|step| {
            below.partition_point(|&mass| mass <= step as f64 / CELLS as f64) as u16 - 1
        });
        Self { from, cell, guide: guide.collect(), below }
    }

    /// For a probability from 0 up to, but without, 1.
    #[inline(always)]
    pub fn quantile(&self, probability: f64) -> f64 {
        let mut index = usize::from(self.guide[(probability * CELLS as f64) as usize]);
        while self.below[index + 1] <= probability {
            index += 1;
        }
        let within =
            (probability - self.below[index]) / (self.below[index + 1] - self.below[index]);
        self.from + (index as f64 + within) * self.cell
    }

    #[inline(always)]
    pub fn density(&self, x: f64) -> f64 {
        let place = (x - self.from) / self.cell;
        if !(0.0..=CELLS as f64).contains(&place) {
            return 0.0;
        }
        let index = (place as usize).min(CELLS - 1);
        (self.below[index + 1] - self.below[index]) / self.cell
    }
}
