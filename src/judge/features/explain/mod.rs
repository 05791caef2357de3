//! Finds the likely cause of a failure, and gives it as a [`Hint`]. Nothing here changes a verdict.
//!
//! A hint is given only when the evidence is clear, since a wrong hint is worse than none. There
//! are three steps:
//!
//! 1. Every failure gets a quick look at its output, its stderr and the source: see [`crash`],
//!    [`crash_line`] and [`output`].
//! 2. After the last case, the few *notable* failures, which are those that will be shown in full,
//!    are investigated by running the solution again: see [`rerun`] and [`multi_test`]. This step
//!    takes about a second at most.
//! 3. A notable crash that has named no line is run on the checked build: see [`checked`]. That
//!    needs a compiler, so it has time limits of its own.
//!
//! A TLE is looked into only on request, since that takes a few seconds: see [`stall`].

mod checked;
mod crash;
mod crash_line;
mod debugger;
mod multi_test;
mod output;
mod rerun;
mod rerunner;
mod stall;
mod unjudged;

use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant, SystemTime};

pub use checked::memory_with_sanitizers;
pub use debugger::Debugger;
pub use multi_test::kept;
pub use unjudged::StderrTail;

use crate::engine::build::{last_words, Backtrace, Language, SourceMap, Traits};
use crate::engine::data::CaseFiles;
use crate::engine::grade::{
    BuiltSolution, CaseResult, CrashLine, FilesByCase, Hint, Judge, Outcome, Plan, Solution, Tester,
};
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::support::disk::{files, text};
use crate::support::limits::Size;
use crate::support::process::Worker;
use crate::support::sync::Mutex;
use rerunner::Rerunner;

/// The time for all the further runs after one solution's failures, apart from those of the checked
/// build.
const TIME_TO_INVESTIGATE: Duration = Duration::from_secs(1);
/// How many different kinds of failure are shown in full.
const MOST_NOTABLE: usize = 3;
/// A larger source file is not searched for clues.
const LARGEST_SOURCE: Size = Size::from_mib(1);

/// Explains the failures of one solution.
pub struct Explainer<'a> {
    judge: &'a Judge<'a>,
    solution: &'a Solution,
    /// The solution's language and source file. A solution that is given as a command has neither.
    language: Option<&'a Language>,
    path: Option<&'a Path>,
    /// When that file had last been saved, at the time that the explainer was made.
    saved_at: Option<SystemTime>,
    /// These two are made when the first crash needs them.
    source_map: OnceLock<Option<SourceMap<'a>>>,
    checked_build: OnceLock<Option<BuiltSolution>>,
    /// For each kind of failure so far, the one that is easiest to learn from. The easiest comes
    /// first.
    notable: Mutex<Vec<CaseResult>>,
}

impl<'a> Explainer<'a> {
    /// Call it before the solution is built, so that any later save is noticed.
    pub fn new(judge: &'a Judge<'a>, solution: &'a Solution) -> Explainer<'a> {
        let source = solution.source();
        Explainer {
            judge,
            solution,
            language: source.and_then(|source| judge.builder.languages.of(source).ok()),
            path: source.map(|source| source.main.as_path()),
            saved_at: source.and_then(|source| files::modified(&source.main)),
            source_map: OnceLock::new(),
            checked_build: OnceLock::new(),
            notable: Mutex::default(),
        }
    }

    pub fn hint_for_compile_error(&self) -> Option<Hint> {
        let name = self.language?.rules.own_package_imported(self.path?)?;
        Some(Hint::OwnPackage { name })
    }

    /// Gives a failure a hint, if one can be found without running the solution again.
    pub fn add_quick_hint(&self, tester: &Tester, case: &Case, result: &mut CaseResult) {
        let Some(detail) = &result.detail else { return };
        if result.verdict.is_failure() {
            result.hint = self
                .hint_from_stderr(tester.plan, result)
                .or_else(|| output::hint(self.traits(), tester, case, result.verdict, detail));
        }
    }

    fn hint_from_stderr(&self, plan: &Plan, failure: &CaseResult) -> Option<Hint> {
        let line = self.crash_line_of(plan, failure);
        let advice = crash::hint(self, plan.problem, failure.verdict, failure.detail.as_ref()?)
            .or_else(|| crash::pitfall(self, plan.problem, failure, line.as_ref()));
        Hint::join(line, advice)
    }

    /// Keeps a failure if it is the easiest of its kind to learn from.
    pub fn keep_if_notable(&self, result: &CaseResult) {
        if !result.verdict.is_failure() || result.is_repeat {
            return;
        }
        let mut notable = self.notable.lock();
        match notable.iter_mut().find(|kept| kept.is_like(result)) {
            Some(kept) if result.difficulty() < kept.difficulty() => kept.clone_from(result),
            Some(_) => {}
            None => notable.push(result.clone()),
        }
        notable.sort_by_key(CaseResult::difficulty);
        notable.truncate(MOST_NOTABLE);
    }

    /// Puts the notable failures into the outcome, and investigates each.
    pub fn investigate_notable(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &FilesByCase,
        outcome: &mut Outcome,
    ) {
        outcome.notable = std::mem::take(&mut self.notable.lock());
        let deadline = Instant::now() + TIME_TO_INVESTIGATE;
        for failure in &mut outcome.notable {
            if Instant::now() >= deadline {
                break;
            }
            let case = &tester.plan.problem.cases[failure.id];
            let files = &files[&failure.id];
            self.try_changes(Rerunner { tester, worker, case, files, deadline }, failure);
        }
        // The checked build comes last, since compiling it would use up the time for the rest.
        for failure in &mut outcome.notable {
            let case = &tester.plan.problem.cases[failure.id];
            self.try_checked_build(tester, worker, case, &files[&failure.id], failure);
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
    ) {
        let deadline = Instant::now() + TIME_TO_INVESTIGATE;
        self.try_changes(Rerunner { tester, worker, case, files, deadline }, failure);
        self.try_checked_build(tester, worker, case, files, failure);
    }

    /// Finds the line of a crash that has named none, by running the checked build.
    pub fn try_checked_build(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &mut CaseResult,
    ) {
        let rerun = |solution| Tester { solution, ..tester.clone() }.grade(worker, case, files);
        checked::add_crash_line(self, tester.plan, failure, rerun);
    }

    /// The line that a failed run's own stderr names.
    fn crash_line_of(&self, plan: &Plan, failure: &CaseResult) -> Option<CrashLine> {
        let backtrace = self.backtrace_of(failure)?;
        // With any other verdict the report is not what ended the run, unless the stack filled the
        // memory.
        let is_overflow = last_words::shows_stack_overflow(&backtrace.cause);
        let has_crashed = failure.verdict == Verdict::RuntimeError
            || (failure.verdict == Verdict::MemoryLimit && is_overflow);
        if !has_crashed || !self.is_source_unchanged() {
            return None;
        }
        crash_line::find(self.source_map(plan)?, &backtrace)
    }

    /// The report of a crash in a run's stderr, if it has one.
    pub fn backtrace_of(&self, failure: &CaseResult) -> Option<Backtrace> {
        Backtrace::read(self.language?, &failure.stderr())
    }

    fn source_map(&self, plan: &Plan) -> Option<&SourceMap<'a>> {
        let make = || self.judge.source_map(plan, self.solution.source()?).ok();
        self.source_map.get_or_init(make).as_ref()
    }

    /// A save moves the lines, so after one no line can be named.
    fn is_source_unchanged(&self) -> bool {
        self.path.is_some_and(|path| files::modified(path) == self.saved_at)
    }

    fn traits(&self) -> Traits {
        self.language.map(|language| language.rules.traits()).unwrap_or_default()
    }

    /// The solution's source. It is empty if there is none, or if it cannot be read.
    fn source_text(&self) -> String {
        self.path.and_then(|path| text::read_small(path, LARGEST_SOURCE).ok()).unwrap_or_default()
    }
}
