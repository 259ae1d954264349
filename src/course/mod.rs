//! Answer checking, mysteries, keys, saved work and marks. The lessons' words live in `www/lessons`.

mod figure;
pub mod marks;
pub mod matrix;
pub mod mystery;
mod student;
mod task;
pub mod work;

pub use figure::Figure;
pub use student::{Enrolment, Student};
pub use task::{AnswerKey, Grade, Mark, Rule, Task};
