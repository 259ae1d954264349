//! Checking a user's own ranks, fits or draws with the experiments' statistics.

mod chains;
mod columns;
mod diagnose;
mod draws;
mod exact;
mod examples;
mod fit_checks;
mod fit_summary;
mod fits;
mod rank_columns;
mod ranks;
mod report;
mod resample;
mod variable;

pub use diagnose::diagnose;
pub use examples::example;
pub use report::{Diagnosis, Kind, Options};
