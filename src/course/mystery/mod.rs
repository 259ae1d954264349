//! Mysteries: a hidden posterior, a budget of simulations, and a fault to name.

mod case;
mod evidence;
mod investigation;
mod levels;

pub use case::Case;
pub use evidence::Evidence;
pub use investigation::{Investigation, Move};
pub use levels::{Fault, LEVELS, Level};
