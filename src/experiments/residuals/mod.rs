//! Back in data space: do the fitted images look like the real ones?

mod declaration;
mod effect;
mod experiment;
mod patch;

pub use experiment::{Residuals, ResidualsDetails};
