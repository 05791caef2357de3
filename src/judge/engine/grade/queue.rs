//! Runs the cases of a plan on several workers.
//!
//! Results are recorded in the plan's order, and only a recorded result can cause another case to
//! be left out. So the outcome does not depend on the number of workers.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

use super::score::Scoreboard;
use super::{CaseResult, FilesByCase, Judge, Observer, Progress, Reveal, StopRule, Tester};
use crate::engine::problem::CaseId;
use crate::support::error::Error;
use crate::support::process::{in_order, Worker};
use crate::support::sync::Mutex;

pub struct CaseQueue<'a> {
    judge: &'a Judge<'a>,
    tester: &'a Tester<'a>,
    files: &'a FilesByCase,
    observer: &'a dyn Observer,
    /// A plan with no groups has no scoreboard.
    scoreboard: Mutex<Option<Scoreboard<'a>>>,
    /// Identical cases share one run. Its result is kept here, under the id of the original.
    shared_results: HashMap<CaseId, OnceLock<Result<CaseResult, Error>>>,
}

impl<'a> CaseQueue<'a> {
    pub fn new(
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

    /// Adds each case's result to `results`, until the cases end or a rule says to stop.
    pub fn run(&self, workers: &mut [Worker], results: &mut Vec<CaseResult>) -> Result<(), Error> {
        let plan = self.tester.plan;
        let mut originals_seen = HashSet::new();
        let on_result = |index: usize, result: Option<Result<CaseResult, Error>>| {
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
        in_order(workers, 0..plan.cases.len(), grade, on_result).unwrap_or(Ok(()))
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
            if let Some(scoreboard) = self.scoreboard.lock().as_mut() {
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
        self.scoreboard.lock().as_ref().is_some_and(|scoreboard| scoreboard.leaves_out(id))
    }

    /// The problem's first case that is identical to this case. That is usually the case itself.
    fn original_of(&self, id: CaseId) -> CaseId {
        self.tester.plan.problem.cases[id].same_as.unwrap_or(id)
    }
}
