//! Runs a solution on cases, and decides.
//!
//! A [`Judge`] builds a problem's programs into a [`Tester`], which grades one case at a time: in a
//! `batch` or an `interactive` run, once or in several passes. The last words belong to pure
//! functions: `verdict::decide` for a case, `interactive::blame` for which side failed first, and
//! `score` for subtasks.

mod batch;
mod compare;
mod excerpt;
mod free_run;
mod interactive;
mod judge;
mod outcome;
mod prepare;
mod protocol;
mod reference;
mod score;
mod solution;
mod tester;
mod timing;
mod verdict;

pub use compare::agrees;
pub use excerpt::{Excerpt, Text};
pub use interactive::Speaker;
pub use judge::{lack_of_cases, Judge, Observer, Progress};
pub use outcome::{CaseResult, Detail, Halt, LoneTest, Outcome, Texts};
pub use score::{GroupResult, Score};
pub use solution::Solution;
pub use tester::Tester;
