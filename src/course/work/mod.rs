//! Students' saved work.
//!
//! One rule holds throughout: an answer is never lost, replaced or filed under another name
//! without its owner choosing that. A [`Desk`] is one tab's view of the browser's storage. Answers
//! from elsewhere arrive through a [`Plan`], which is shown before it is carried out.

mod answer;
mod desk;
mod format_1;
mod hand_in;
mod merge;
mod records;
mod transfer;

pub use answer::{Answer, Answers, Edit};
pub use desk::{Command, Desk, Person, Source, Work};
pub use hand_in::HandIn;
pub use records::Storage;
pub use transfer::{Change, Effect, Plan, Proposal, Purpose};

pub(super) use answer::record_of;
