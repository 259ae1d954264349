//! A damped oscillation, exp(−t/τ)·sin(2πft), in Gaussian noise of known sd.

use crate::random::{Stream, standard_normal};
use rand::RngExt;
use std::f64::consts::TAU;
use wide::f32x4;

pub const SAMPLES: usize = 64;
const SAMPLES_PER_SECOND: f64 = 2048.0;
/// The uniform priors of the frequency, in hertz, and of the decay time, in milliseconds.
pub const PRIOR: [[f64; 2]; 2] = [[150.0, 350.0], [2.0, 10.0]];
/// The noise sds that the network was trained on.
pub const NOISE: [f64; 2] = [0.15, 0.6];

/// Frequency and decay time.
pub type Source = [f64; 2];

pub struct Recording {
    pub samples: [f32; SAMPLES],
    pub noise: f64,
}

pub fn milliseconds(sample: usize) -> f64 {
    1000.0 * sample as f64 / SAMPLES_PER_SECOND
}

pub fn signal([frequency, decay]: Source) -> [f32; SAMPLES] {
    // Each sample is the last one turned and shrunk, which spares 64 sines.
    let (shrink, (sin, cos)) =
        (libm::exp(-milliseconds(1) / decay), libm::sincos(TAU * frequency / SAMPLES_PER_SECOND));
    let (mut real, mut imaginary) = (1.0, 0.0);
    std::array::from_fn(|_| {
        let sample = imaginary as f32;
        (real, imaginary) =
            (shrink * (real * cos - imaginary * sin), shrink * (real * sin + imaginary * cos));
        sample
    })
}

/// A source from the prior, and a noise sd from the training range.
pub fn draw_source(stream: &mut Stream) -> (Source, f64) {
    let mut between = |[low, high]: [f64; 2]| low + (high - low) * stream.random::<f64>();
    (PRIOR.map(&mut between), between(NOISE))
}

impl Recording {
    pub fn new(source: Source, noise: f64, stream: &mut Stream) -> Self {
        Self {
            samples: signal(source).map(|clean| clean + (noise * standard_normal(stream)) as f32),
            noise,
        }
    }

    /// Up to a constant, for a source with this `signal`.
    #[inline]
    pub fn log_likelihood(&self, signal: &[f32; SAMPLES]) -> f64 {
        let mut lanes = [f32x4::ZERO; 4];
        let quartets = self.samples.as_chunks::<4>().0.iter().zip(signal.as_chunks::<4>().0);
        for (place, (&observed, &expected)) in quartets.enumerate() {
            let error = f32x4::from(observed) - f32x4::from(expected);
            lanes[place % 4] += error * error;
        }
        let quarters = ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])).to_array();
        f64::from(quarters.iter().sum::<f32>()) * (-0.5 / (self.noise * self.noise))
    }
}
