//! Running a Markov chain on a log density.

use crate::models::LogDensity;
use crate::random::{Stream, standard_normal};
use crate::stats::root::crossing;
use serde::{Deserialize, Serialize};

/// A chain's position, with the log density there.
#[derive(Clone, Copy)]
pub struct State {
    pub x: f64,
    pub log_density: f64,
}

/// One way to move a chain.
pub trait Kernel {
    /// Updates `state`, and says whether the move diverged. `scale` is the target's rough sd.
    fn advance(
        &self,
        target: &impl LogDensity,
        scale: f64,
        state: &mut State,
        stream: &mut Stream,
    ) -> bool;
}

/// Every position of a chain, warm-up first.
#[derive(Clone, Deserialize, Serialize)]
pub struct Path {
    pub positions: Vec<f64>,
    /// The iterations that diverged.
    pub divergent: Vec<u32>,
}

/// Runs one chain, from about `start` scales away from the mode of a unimodal target.
pub fn run_chain(
    kernel: &impl Kernel,
    target: &impl LogDensity,
    start: f64,
    iterations: u32,
    stream: &mut Stream,
) -> Path {
    let (mode, scale) = mode_and_scale(target);
    let x = mode + scale * (start + standard_normal(stream));
    let mut state = State { x, log_density: target.at(x) };
    let mut path =
        Path { positions: Vec::with_capacity(iterations as usize), divergent: Vec::new() };
    for iteration in 0..iterations {
        if kernel.advance(target, scale, &mut state, stream) {
            path.divergent.push(iteration);
        }
        path.positions.push(state.x);
    }
    path
}

/// The Laplace approximation, from the gradient alone. It sets the units of step and start.
fn mode_and_scale(target: &impl LogDensity) -> (f64, f64) {
    let mode = crossing(-1e7, 1e7, |x| -target.gradient(x));
    let nudge = 1e-4;
    let curvature = (target.gradient(mode - nudge) - target.gradient(mode + nudge)) / (2.0 * nudge);
    (mode, 1.0 / curvature.sqrt())
}
