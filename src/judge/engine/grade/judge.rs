//! Takes a solution through the cases of a plan.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::score::{self, Mark, Scoreboard};
use super::{scorer, CaseResult, FilesByCase, Halt, Outcome, Plan, Reveal};
use super::{Solution, StopRule, Tester};
use crate::engine::build::{Builder, Role};
use crate::engine::data::CaseCache;
use crate::engine::problem::{Case, CaseId, Source};
use crate::engine::verdict::Verdict;
use crate::support::error::Error;
use crate::support::process::{in_order, Worker};

/// What the judge is doing, for whoever shows it.
pub enum Progress<'a> {
    Building(&'a Path),
    /// The compiler's warnings about the solution.
    Warnings(&'a str),
    /// The input or the answer of this case is being made.
    Making(&'a str),
    /// This submission is being run, to work out the time limit.
    Timing(&'a str),
    Running {
        case: &'a str,
        index: usize,
        total: usize,
    },
}

/// Follows a solution through the cases.
pub trait Observer: Sync {
    /// Sees a result on the worker that made it, and may add a hint.
    fn examine(&self, _tester: &Tester, _case: &Case, _result: &mut CaseResult) {}

    /// Sees the results in order. The judge then drops each result's detail, to save memory.
    fn on_result(&self, _result: &CaseResult) {}

    /// Is called after the last case, and may run the solution again.
    fn on_finish(
        &self,
        _tester: &Tester,
        _worker: &mut Worker,
        _files: &FilesByCase,
        _outcome: &mut Outcome,
    ) {
    }

    /// Whether the results so far make the remaining cases needless.
    fn should_stop(&self, _results: &[CaseResult]) -> bool {
        false
    }
}

/// The observer for a run that nobody follows.
pub struct Unobserved;

impl Observer for Unobserved {}

pub struct Judge<'s> {
    pub builder: Builder<'s>,
    pub case_cache: CaseCache,
    pub progress: Box<dyn Fn(Progress) + Sync + 's>,
    /// How many cases are run at once.
    pub jobs: usize,
}

impl<'s> Judge<'s> {
    /// This fails only when it is cancelled. Any other trouble becomes the outcome's [`Halt`].
    pub fn test(
        &self,
        plan: &Plan,
        solution: &Solution,
        observer: &dyn Observer,
    ) -> Result<Outcome, Error> {
        let mut outcome = Outcome::new(&plan.problem.name, solution.label());
        outcome.missing_cases.clone_from(&plan.problem.about.missing_cases);
        match self.build_and_run(plan, solution, observer, &mut outcome) {
            Ok(()) => {}
            Err(Halt::Error(Error::Cancelled)) => return Err(Error::Cancelled),
            Err(halt) => outcome.halt = Some(halt),
        }
        Ok(outcome)
    }

    /// As many workers as [`Judge::jobs`] allows and as there are items of work.
    pub fn workers(&self, items: usize) -> Result<Vec<Worker<'s>>, Error> {
        (0..self.jobs.min(items)).map(|_| Worker::new(self.builder.session)).collect()
    }

    fn build_and_run(
        &self,
        plan: &Plan,
        solution: &Solution,
        observer: &dyn Observer,
        outcome: &mut Outcome,
    ) -> Result<(), Halt> {
        let tester = self.prepare(plan, solution)?;
        let files = self.files_with_answers(&tester)?;
        let mut workers = self.workers(plan.cases.len())?;
        CaseQueue::new(self, &tester, &files, observer).run(&mut workers, &mut outcome.cases)?;

        let worker = &mut workers[0];
        if let Some(passed) = outcome.cases.iter().find(|case| case.verdict == Verdict::Accepted) {
            let case = &plan.problem.cases[passed.id];
            outcome.warnings.extend(tester.reason_to_doubt(worker, case, &files[&passed.id])?);
        }
        observer.on_finish(&tester, worker, &files, outcome);
        self.builder.session.check_cancelled()?;

        if let Some(top) = &plan.groups {
            let mut ask_scorer = |source: &Source, arguments: &[String], marks: &[Mark]| {
                let tool = self.build_tool(plan, Role::Scorer, source)?;
                scorer::ask(&tool, worker, arguments, marks)
            };
            outcome.score =
                score::total(top, plan.partial_credit, &outcome.cases, &mut ask_scorer)?;
        }
        Ok(())
    }
}

/// Runs a plan's cases on several workers.
///
/// Results are taken in the plan's order, and only a result that has been taken can cause another
/// case to be left out. So the outcome does not depend on the number of workers.
struct CaseQueue<'a> {
    judge: &'a Judge<'a>,
    tester: &'a Tester<'a>,
    files: &'a FilesByCase,
    observer: &'a dyn Observer,
    scoreboard: Mutex<Option<Scoreboard<'a>>>,
    /// The result of each case that other cases repeat. Whichever of them comes first is run.
    shared_results: HashMap<CaseId, OnceLock<Result<CaseResult, Error>>>,
}

impl<'a> CaseQueue<'a> {
    fn new(
        judge: &'a Judge,
        tester: &'a Tester,
        files: &'a FilesByCase,
        observer: &'a dyn Observer,
    ) -> CaseQueue<'a> {
        let plan = tester.plan;
        let scoreboard = plan.groups.as_ref().map(|top| Scoreboard::new(top, plan.partial_credit));
        let repeated = plan.problem.cases.iter().filter_map(|case| case.same_as);
        CaseQueue {
            judge,
            tester,
            files,
            observer,
            scoreboard: Mutex::new(scoreboard),
            shared_results: repeated.map(|id| (id, OnceLock::new())).collect(),
        }
    }

    fn run(&self, workers: &mut [Worker], results: &mut Vec<CaseResult>) -> Result<(), Error> {
        let plan = self.tester.plan;
        let mut originals_seen = HashSet::new();
        let take = |index: usize, result: Option<Result<CaseResult, Error>>| {
            let id = plan.cases[index];
            // A worker may have run ahead, through a case that an earlier result has since left out.
            if self.is_left_out(id) {
                return Continue(());
            }
            match result {
                None => Continue(()),
                Some(Err(error)) => Break(Err(error)),
                Some(Ok(mut result)) => {
                    result.id = id;
                    result.name.clone_from(&plan.problem.cases[id].name);
                    result.is_repeat = !originals_seen.insert(self.original_of(id));
                    self.record(result, results)
                }
            }
        };
        let grade = |worker: &mut Worker, index| self.result_of(worker, index);
        in_order(workers, 0..plan.cases.len(), grade, take).unwrap_or(Ok(()))
    }

    /// The result of the case at this index of the plan, unless the case is left out.
    fn result_of(&self, worker: &mut Worker, index: usize) -> Option<Result<CaseResult, Error>> {
        let id = self.tester.plan.cases[index];
        if self.is_left_out(id) {
            return None;
        }
        Some(match self.shared_results.get(&self.original_of(id)) {
            Some(shared) => shared.get_or_init(|| self.grade(worker, index)).clone(),
            None => self.grade(worker, index),
        })
    }

    fn grade(&self, worker: &mut Worker, index: usize) -> Result<CaseResult, Error> {
        let plan = self.tester.plan;
        let id = plan.cases[index];
        let case = &plan.problem.cases[id];
        let files = &self.files[&id];
        (self.judge.progress)(Progress::Running {
            case: &case.name,
            index,
            total: plan.cases.len(),
        });

        let mut result = self.tester.grade(worker, case, files)?;
        self.observer.examine(self.tester, case, &mut result);
        if plan.reveal == Reveal::EveryCase {
            self.tester.add_transcript(worker, case, files, &mut result)?;
        }
        Ok(result)
    }

    /// Adds a result to the others, and says whether to go on.
    fn record(
        &self,
        mut result: CaseResult,
        results: &mut Vec<CaseResult>,
    ) -> ControlFlow<Result<(), Error>> {
        self.observer.on_result(&result);
        result.detail = None;
        let has_failed = result.verdict.is_failure();
        if has_failed {
            if let Some(scoreboard) = self.scoreboard().as_mut() {
                scoreboard.record_failure(result.id, result.verdict);
            }
        }
        results.push(result);

        let stops_at_failure = self.tester.plan.stop_rule == StopRule::AtFirstFailure;
        if (has_failed && stops_at_failure) || self.observer.should_stop(results) {
            Break(Ok(()))
        } else {
            Continue(())
        }
    }

    fn is_left_out(&self, id: CaseId) -> bool {
        self.scoreboard().as_ref().is_some_and(|scoreboard| scoreboard.leaves_out(id))
    }

    /// The first case that is the same as this one, which may be this one.
    fn original_of(&self, id: CaseId) -> CaseId {
        self.tester.plan.problem.cases[id].same_as.unwrap_or(id)
    }

    fn scoreboard(&self) -> MutexGuard<'_, Option<Scoreboard<'a>>> {
        self.scoreboard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
