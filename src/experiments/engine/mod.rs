//! What runs any experiment: `plan → run blocks → merge → report`.

mod catalogue;
mod editor;
mod experiment;
mod export;
mod frame;
mod job;
mod panel;
mod presets;
mod registry;
mod report;
mod run;
mod verdict;

pub use catalogue::{Listing, list};
pub use editor::{Action, Refusal};
pub use experiment::{Experiment, RankColumn, Total, block_range};
pub use export::ranks_csv;
pub use frame::Frame;
pub use panel::Panel;
pub(super) use registry::register;
pub use registry::{Registered, Request};
pub use report::{Check, Findings, Outcome, Report, Test, judge};
pub use run::{Run, Share, run};
pub use verdict::Verdict;
