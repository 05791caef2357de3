//! Runs a solution on a problem's cases, and decides its verdicts and its score.
//!
//! A [`Judge`] first makes a [`Plan`] from a problem: which cases to run, and under which limits.
//! It then builds the solution and the problem's programs into a [`Tester`], which grades one case
//! at a time, in a `batch` or an `interactive` run.
//!
//! Three words are used throughout. A *helper* is a checker or an interactor. A *tool* is any of the
//! problem's own programs, once it is built. A *pass* is one run of the solution on a case.
//!
//! Every decision is made by a pure function: `decide` gives a case its verdict,
//! `interactive::blame` says which side failed first, and `score` adds up the subtasks.

mod answer;
mod batch;
mod calibration;
mod case_files;
mod checker;
mod compare;
mod confinement;
mod crash;
mod decide;
mod denial;
mod doubt;
mod excerpt;
mod flow;
mod grader;
mod halt;
mod hint;
mod interactive;
mod judge;
mod layout;
mod limits;
mod outcome;
mod pass;
mod plan;
mod prepare;
mod programs;
mod protocol;
mod queue;
mod recording;
mod result;
mod run_passes;
mod score;
mod scorer;
mod secret;
mod solution;
mod tester;
mod two_runs;
mod unjudged;
mod warm_reference;

pub use case_files::{no_cases, FilesByCase};
pub use compare::agrees;
pub use excerpt::{Excerpt, Text};
pub use halt::{Halt, SkipReason};
pub use hint::{CrashLine, Hint};
pub use interactive::{Speaker, SpokenLine};
pub use judge::{Judge, Observer, Progress, Unobserved};
pub use layout::CaseLayout;
pub use outcome::Outcome;
pub use plan::{Plan, PlanOptions, Reveal, StopRule};
pub use result::{CaseResult, Detail, Difference, FailingTest, KeptCase};
pub use score::{GroupResult, Score};
pub use secret::error_without_details;
pub use solution::{BuiltSolution, Solution};
pub use tester::Tester;
pub use unjudged::{run_unjudged, UnjudgedInput};
pub use warm_reference::WarmReference;
