//! Marks: of one answer, of one hand-in, and of a class.

mod book;
mod sheet;
mod standing;

pub use book::{Entry, MarkBook};
pub use sheet::Sheet;
pub use standing::Standing;
