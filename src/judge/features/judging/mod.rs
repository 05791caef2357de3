//! Judges one solution, explains its failures, and records the attempt.
//!
//! The engine gives only verdicts. [`judge_solution`] adds the hints and the practice history, so
//! call it wherever a user's solution is judged for the user to see.

use crate::engine::grade::{
    CaseResult, FilesByCase, Halt, Judge, Observer, Outcome, Plan, Solution, Tester,
};
use crate::engine::problem::Case;
use crate::engine::verdict::{Status, Verdict};
use crate::features::explain::Explainer;
use crate::support::error::{Error, Result};
use crate::support::process::Worker;

/// Keeps a record of attempts, as the practice history does.
pub trait AttemptLog {
    fn record_attempt(&self, verdict: Verdict, outcome: &Outcome) -> Result<()>;
}

pub struct Judged {
    pub outcome: Outcome,
    /// Why the attempt could not be recorded. The outcome is worth showing even so.
    pub record_error: Option<Error>,
}

/// `on_result` sees each case's result, in order, as soon as it is known.
///
/// An attempt is recorded only if it got a verdict of its own: a fault of the problem or of the
/// machine does not count against the user.
pub fn judge_solution(
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
    log: Option<&dyn AttemptLog>,
    on_result: &(dyn Fn(&CaseResult) + Sync),
) -> Result<Judged> {
    let explainer = Explainer::new(judge, solution);
    let observer = ExplainingObserver { explainer: &explainer, on_result };
    let mut outcome = judge.test(plan, solution, &observer)?;
    if matches!(outcome.halt, Some(Halt::DidNotCompile(_))) {
        outcome.hint = explainer.hint_for_compile_error();
    }
    let record_error = match (log, outcome.verdict()) {
        (Some(log), Some(verdict)) if outcome.status() != Status::Fault => {
            log.record_attempt(verdict, &outcome).err()
        }
        _ => None,
    };
    Ok(Judged { outcome, record_error })
}

/// Shows each result to the explainer while the cases are judged, and then passes it on to the
/// caller.
struct ExplainingObserver<'a> {
    explainer: &'a Explainer<'a>,
    on_result: &'a (dyn Fn(&CaseResult) + Sync),
}

impl Observer for ExplainingObserver<'_> {
    fn examine(&self, tester: &Tester, case: &Case, result: &mut CaseResult) {
        self.explainer.add_quick_hint(tester, case, result);
    }

    fn on_result(&self, result: &CaseResult) {
        self.explainer.keep_if_notable(result);
        (self.on_result)(result);
    }

    fn on_finish(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &FilesByCase,
        outcome: &mut Outcome,
    ) {
        self.explainer.investigate_notable(tester, worker, files, outcome);
    }
}
