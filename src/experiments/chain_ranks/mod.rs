//! Calibration through real samplers, where a right posterior can fail.

mod declaration;
mod experiment;
mod fits;
mod thinning;

pub use experiment::{ChainRanks, ChainRanksDetails};
