//! From a failure to its likely cause. Nothing here changes a verdict.
//!
//! A hint is given only when the evidence shows it, since a wrong hint is worse than none. What the
//! texts of a failure show is read at once, for every failure. What takes more runs is done at the
//! end, only for the few failures that are shown in full, and within about a second.

mod crash;
mod cuts;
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

/// The time for all the further runs after one solution's failures.
const TIME_TO_INVESTIGATE: Duration = Duration::from_secs(1);
/// How many unlike failures are shown in full.
const MOST_NOTABLE: usize = 3;
/// A larger source file is not searched for clues.
const LARGEST_SOURCE: Size = Size::from_mib(1);

pub struct Explainer<'a> {
    /// The solution's language and file. A ready program has neither.
    language: Option<&'a Language>,
    path: Option<&'a Path>,
    /// The easiest failure of each kind so far, the easiest first.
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

    /// When a new investigation must be over.
    pub fn deadline() -> Instant {
        Instant::now() + TIME_TO_INVESTIGATE
    }

    pub fn hint_for_compile_error(&self) -> Option<Hint> {
        let name = self.language?.rules.own_package_imported(self.path?)?;
        Some(Hint::OwnPackage { name })
    }

    /// Gives a failure the hint that its texts show, if they show one.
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

    /// Puts the kept failures into the outcome, with all that can be found out about them in time.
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

    /// Looks further, by running the solution again. The failure stands whatever goes wrong here.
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
        // The input of a later pass cannot be run by itself.
        let is_later_pass = failure.detail.as_ref().is_some_and(|detail| detail.pass.is_some());
        if failure.hint.is_some() || is_later_pass {
            return;
        }
        let mut rerunner = Rerunner { tester, worker, case, files, deadline };
        failure.hint = rerun::missing_newline(&mut rerunner, failure)
            .or_else(|| rerun::deep_recursion(&mut rerunner, self.traits(), failure));
        if failure.hint.is_none() {
            multi_test::add_lone_test(&mut rerunner, failure);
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
