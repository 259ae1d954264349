//! One source, judged by the network and by the grid.

use crate::inference::grid::GridPosterior;
use crate::inference::network::{posterior, scores_of};
use crate::models::oscillation::{Recording, Source, draw_source};
use crate::random::{Key, Purpose, UniformDraws};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub struct Trials {
    /// A source and its noise sd; `None` for sources from the prior.
    pub fixed: Option<(Source, f64)>,
    pub noise_factor: f64,
    pub correlation_kept: f64,
    pub fineness: usize,
    pub draws: u32,
    pub seed: u32,
}

/// Pairs hold the network's figure, then the grid's.
#[derive(Clone, Deserialize, Serialize)]
pub struct Trial {
    /// Of frequency, decay time and density.
    pub ranks: [[u16; 3]; 2],
    pub log_density: [f64; 2],
    /// The noise sd, before any factor.
    pub noise: f64,
    /// The correlation that the network's density has, and that of its draws.
    pub correlation: [f64; 2],
    /// The draws' excess correlation, in the direction of the components' own.
    pub excess: f64,
}

impl Trials {
    pub fn identity(&self) -> [u64; 8] {
        let ([frequency, decay], noise) = self.fixed.unwrap_or_default();
        [
            frequency,
            decay,
            noise,
            self.noise_factor,
            self.correlation_kept,
            self.fineness as f64,
            self.draws.into(),
            self.seed.into(),
        ]
        .map(f64::to_bits)
    }

    pub fn trial(&self, index: usize) -> Trial {
        let stream = &mut Key::new(self.seed, Purpose::Simulation, index).stream();
        let drawn = draw_source(stream);
        let (source, noise) = self.fixed.unwrap_or((drawn.0, drawn.1 * self.noise_factor));
        let recording = Recording::new(source, noise, stream);

        let (network, truth) = (posterior(&recording), scores_of(source));
        let (own, (mean, sd, [correlation, within])) =
            (network.log_density(truth), network.moments());
        let (stream, mut ranks, mut products) =
            (&mut Key::new(self.seed, Purpose::Draws, index).stream(), [0; 3], 0.0);
        for draw in (0..self.draws).map(|_| network.draw(self.correlation_kept, stream)) {
            let counted = [draw[0] < truth[0], draw[1] < truth[1], network.log_density(draw) > own];
            ranks = [0, 1, 2].map(|i| ranks[i] + u16::from(counted[i]));
            products += (draw[0] - mean[0]) / sd[0] * (draw[1] - mean[1]) / sd[1];
        }
        let sampled = products / f64::from(self.draws);

        let grid = GridPosterior::new(&recording, self.fineness);
        let uniforms = [0, 1, 2]
            .map(|i| UniformDraws::new(Key::new(self.seed, Purpose::Check, 3 * index + i)));
        let exact = UniformDraws::count_below(
            &uniforms,
            self.draws,
            &grid.masses_before(&recording, source),
        );
        Trial {
            ranks: [ranks, [exact[0], exact[1], exact[2]]],
            log_density: [own, grid.log_density(&recording, source)],
            noise: drawn.1,
            correlation: [correlation, sampled],
            excess: (sampled - correlation) * within,
        }
    }
}
