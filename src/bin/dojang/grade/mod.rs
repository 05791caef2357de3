//! Runs a solution on cases, and decides.
//!
//! A [`Judge`] builds a problem's programs into a [`Grader`]. That grades one case at a time on a
//! [`Worker`], by comparison, checker or interactor, and leaves the last word to [`verdict::decide`].

mod compare;
mod excerpt;
mod free_run;
mod grader;
mod helper;
mod interact;
mod judge;
mod launch;
mod outcome;
mod reference;
mod verdict;

pub use crate::process::{in_order, Worker};
pub use excerpt::Excerpt;
pub use grader::Grader;
pub use helper::{describe_failure, Helper};
pub use interact::Speaker;
pub use judge::{Judge, Progress, Solution};
pub use outcome::{CaseResult, Detail, Halt, Outcome};
