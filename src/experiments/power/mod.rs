//! A whole calibration experiment, repeated: its false alarms and its power.

mod chi_square_null;
mod curve;
mod declaration;
mod experiment;

pub use experiment::{Power, PowerDetails};
