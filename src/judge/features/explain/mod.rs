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
pub use multi_test::kept;
use rerunner::Rerunner;

pub use debugger::Debugger;
pub use rerun::deep_recursion;
pub use unjudged::StderrTail;

/// The time for all the further runs after one solution's failures.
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
    /// When that file was last saved, as of the explainer's making.
    saved_at: Option<SystemTime>,
    /// These two are made when the first crash needs them.
    source_map: OnceLock<Option<SourceMap<'a>>>,
    checked_build: OnceLock<Option<BuiltSolution>>,
    /// For each kind of failure so far, the one that is easiest to learn from. The easiest comes
    /// first.
    notable: Mutex<Vec<CaseResult>>,
}

impl<'a> Explainer<'a> {
    /// Call it before the solution is built. A save after that moves the lines, so none is named.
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
        let deadline = Explainer::deadline();
        for failure in &mut outcome.notable {
            if Instant::now() >= deadline {
                break;
            }
            let case = &tester.plan.problem.cases[failure.id];
            self.try_changes(tester, worker, case, &files[&failure.id], failure, deadline);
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
    /// the failure is worth showing without a hint too. The deadline does not cover the checked build.
    pub fn investigate(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &mut CaseResult,
        deadline: Instant,
    ) {
        self.try_changes(tester, worker, case, files, failure, deadline);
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

    /// Runs the usual build again, with one thing changed at a time.
    fn try_changes(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &mut CaseResult,
        deadline: Instant,
    ) {
        // The line says where the solution crashed. The search for why goes on without it.
        let crash_line = failure.crash_line().cloned();
        failure.hint = failure.advice().cloned();
        // A pitfall may itself have a cause that another run shows, such as a missing newline.
        let mut pitfall = None;
        if matches!(failure.hint, Some(Hint::Pitfall(_))) {
            pitfall = failure.hint.take();
        }
        self.find_advice(Rerunner { tester, worker, case, files, deadline }, failure);
        failure.hint = Hint::join(crash_line, failure.hint.take().or(pitfall));
    }

    fn find_advice(&self, mut rerunner: Rerunner, failure: &mut CaseResult) {
        let Rerunner { tester, case, files, .. } = rerunner;
        if let Some(denied) = tester.find_denial(rerunner.worker, case, files, failure) {
            failure.hint = Some(denied);
        }
        if tester.was_conversation(failure) {
            let _ = tester.add_transcript(rerunner.worker, case, files, failure);
            // A communication is not recorded, so nothing shows which side spoke last.
            if failure.hint.is_none() && !tester.is_communication() {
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
        failure.hint = rerun::missing_newline(&mut rerunner, failure).or_else(|| {
            let stack = tester.solution.limits.stack;
            deep_recursion(self.traits(), failure, stack, |stack| rerunner.run_with_stack(stack))
        });
        if failure.hint.is_none() {
            // The input may hold many tests, of which only one fails.
            multi_test::isolate_failing_test(&mut rerunner, failure);
        }
    }

    /// The line that a failed run's own stderr names.
    fn crash_line_of(&self, plan: &Plan, failure: &CaseResult) -> Option<CrashLine> {
        let backtrace = self.backtrace_of(failure)?;
        // With any other verdict the report is not what ended the run, unless the stack filled the
        // memory.
        let is_overflow = last_words::shows_stack_overflow(&backtrace.cause);
        let has_crashed = failure.verdict == Verdict::RuntimeError
            || (failure.verdict == Verdict::MemoryLimit && is_overflow);
        if !has_crashed || files::modified(self.path?) != self.saved_at {
            return None;
        }
        crash_line::find(self.source_map(plan)?, &backtrace)
    }

    fn backtrace_of(&self, failure: &CaseResult) -> Option<Backtrace> {
        Backtrace::read(self.language?, &failure.stderr())
    }

    fn source_map(&self, plan: &Plan) -> Option<&SourceMap<'a>> {
        let make = || self.judge.source_map(plan, self.solution.source()?).ok();
        self.source_map.get_or_init(make).as_ref()
    }

    fn traits(&self) -> Traits {
        self.language.map(|language| language.rules.traits()).unwrap_or_default()
    }

    /// The solution's source. It is empty if there is none, or if it cannot be read.
    fn source_text(&self) -> String {
        self.path.and_then(|path| text::read_small(path, LARGEST_SOURCE).ok()).unwrap_or_default()
    }
}
