//! Finds the likely cause of a failure, and gives it as a [`Hint`]. Nothing here changes a verdict.
//!
//! A hint is given only when the evidence is clear, since a wrong hint is worse than none. There
//! are two steps:
//!
//! 1. Every failure gets a quick look at its output, its stderr and the source: see [`crash`] and
//!    [`output`].
//! 2. After the last case, the few *notable* failures, which are those that will be shown in full,
//!    are investigated by running the solution again: see [`rerun`] and [`multi_test`]. This step
//!    takes about a second at most.

mod crash;
mod debugger;
mod multi_test;
mod output;
mod rerun;
mod rerunner;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::build::{Language, Traits};
use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, FilesByCase, Hint, Judge, Outcome, Solution, Tester};
use crate::engine::problem::Case;
use crate::support::disk::text;
use crate::support::limits::Size;
use crate::support::process::Worker;
use rerunner::Rerunner;

pub use debugger::Debugger;

/// The time for all the further runs after one solution's failures.
const TIME_TO_INVESTIGATE: Duration = Duration::from_secs(1);
/// How many different kinds of failure are shown in full.
const MOST_NOTABLE: usize = 3;
/// A larger source file is not searched for clues.
const LARGEST_SOURCE: Size = Size::from_mib(1);

/// Explains the failures of one solution.
pub struct Explainer<'a> {
    /// The solution's language and source file. A solution that is given as a command has neither.
    language: Option<&'a Language>,
    path: Option<&'a Path>,
    /// For each kind of failure so far, the one that is easiest to learn from. The easiest comes
    /// first.
    notable: Mutex<Vec<CaseResult>>,
}

impl<'a> Explainer<'a> {
    pub fn new(judge: &Judge<'a>, solution: &'a Solution) -> Explainer<'a> {
        let source = solution.source();
        Explainer {
            language: source.and_then(|source| judge.builder.languages.of(source).ok()),
            path: source.map(|source| source.main.as_path()),
            notable: Mutex::default(),
        }
    }

    /// The time by which an investigation that starts now must end.
    pub fn deadline() -> Instant {
        Instant::now() + TIME_TO_INVESTIGATE
    }

    pub fn hint_for_compile_error(&self) -> Option<Hint> {
        let name = self.language?.rules.own_package_imported(self.path?)?;
        Some(Hint::OwnPackage { name })
    }

    /// Gives a failure a hint, if one can be found without running the solution again.
    pub fn add_quick_hint(&self, tester: &Tester, case: &Case, result: &mut CaseResult) {
        let Some(detail) = &result.detail else { return };
        if result.verdict.is_failure() {
            result.hint = crash::hint(self, tester.plan.problem, result.verdict, detail)
                .or_else(|| output::hint(self.traits(), tester, case, result.verdict, detail));
        }
    }

    /// Keeps a failure if it is the easiest of its kind to learn from.
    pub fn keep_if_notable(&self, result: &CaseResult) {
        if !result.verdict.is_failure() || result.is_repeat {
            return;
        }
        let mut notable = self.notable();
        match notable.iter_mut().find(|kept| kept.is_like(result)) {
            Some(kept) if result.difficulty() < kept.difficulty() => kept.clone_from(result),
            Some(_) => {}
            None => notable.push(result.clone()),
        }
        notable.sort_by_key(CaseResult::difficulty);
        notable.truncate(MOST_NOTABLE);
    }

    /// Puts the notable failures into the outcome, and investigates each until the time is up.
    pub fn investigate_notable(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &FilesByCase,
        outcome: &mut Outcome,
    ) {
        outcome.notable = std::mem::take(&mut self.notable());
        let deadline = Explainer::deadline();
        for failure in &mut outcome.notable {
            if Instant::now() >= deadline {
                break;
            }
            let case = &tester.plan.problem.cases[failure.id];
            self.investigate(tester, worker, case, &files[&failure.id], failure, deadline);
            if let Some(listed) = outcome.cases.iter_mut().find(|result| result.id == failure.id) {
                listed.clone_from(failure);
            }
        }
    }

    /// Looks for the cause of a failure by running the solution again. Errors are ignored, since
    /// the failure is worth showing without a hint too.
    pub fn investigate(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &mut CaseResult,
        deadline: Instant,
    ) {
        if tester.flow.interactor().is_some() {
            let _ = tester.add_transcript(worker, case, files, failure);
            if failure.hint.is_none() {
                failure.hint = rerun::unflushed(self.traits(), failure);
            }
            return;
        }
        // In a multi-pass problem, a later pass depends on the earlier ones and cannot be run
        // alone.
        let is_later_pass = failure.detail.as_ref().is_some_and(|detail| detail.pass.is_some());
        if failure.hint.is_some() || is_later_pass {
            return;
        }
        let mut rerunner = Rerunner { tester, worker, case, files, deadline };
        failure.hint = rerun::missing_newline(&mut rerunner, failure)
            .or_else(|| rerun::deep_recursion(&mut rerunner, self.traits(), failure));
        if failure.hint.is_none() {
            // The input may hold many tests, of which only one fails.
            multi_test::isolate_failing_test(&mut rerunner, failure);
        }
    }

    fn traits(&self) -> Traits {
        self.language.map(|language| language.rules.traits()).unwrap_or_default()
    }

    /// The solution's source. It is empty if there is none, or if it cannot be read.
    fn source_text(&self) -> String {
        self.path.and_then(|path| text::read_small(path, LARGEST_SOURCE).ok()).unwrap_or_default()
    }

    fn notable(&self) -> MutexGuard<'_, Vec<CaseResult>> {
        self.notable.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
