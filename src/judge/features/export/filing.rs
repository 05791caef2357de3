//! Chooses the folder of a submission: by what it declares where that is enough, or else by a run.
//!
//! In a scored package a submission that passes any group is accepted with a lower score. So there
//! only a run can tell `partially_accepted` from `wrong_answer`.

use super::subtasks::Scoring;
use super::{Exporter, LeftOut};
use crate::engine::grade::{Halt, Outcome, Solution, StopRule, Unobserved};
use crate::engine::problem::{CaseId, Expectation, Source, Submission};
use crate::engine::verdict::Verdict;
use crate::support::error::Result;

/// A score may differ by this much from the one that another judge adds up.
pub const SCORE_MARGIN: f64 = 1e-4;

/// The format's ways to fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filing {
    Accepted,
    /// Every case that fails does so in this way.
    Declared(Failure),
    /// The first case that fails does so in this way, and later ones may fail in others.
    FirstFails(Failure),
    /// It passes a part of a scored problem, with this score.
    Partial(f64),
}

impl Failure {
    fn of(verdict: Verdict) -> Option<Failure> {
        use Verdict::*;
        match verdict {
            WrongAnswer | PresentationError => Some(Failure::WrongAnswer),
            TimeLimit => Some(Failure::TimeLimit),
            RuntimeError | MemoryLimit => Some(Failure::RuntimeError),
            // Judges differ on too much output, and the package gives no partial credit.
            OutputLimit | PartlyCorrect | Accepted | Ran | CompileError | JudgeError => None,
        }
    }
}

impl Filing {
    pub fn folder(self) -> &'static str {
        match self {
            Filing::Accepted => "accepted",
            Filing::Partial(_) => "partially_accepted",
            Filing::Declared(failure) | Filing::FirstFails(failure) => match failure {
                Failure::WrongAnswer => "wrong_answer",
                Failure::TimeLimit => "time_limit_exceeded",
                Failure::RuntimeError => "run_time_error",
            },
        }
    }
}

/// `None` if the submission's declaration fits no one folder.
pub fn by_declaration(exporter: &Exporter, submission: &Submission) -> Option<Filing> {
    if submission.is_accepted {
        return Some(Filing::Accepted);
    }
    if exporter.layout.is_scored() {
        return None;
    }
    for expectation in &submission.expectations {
        let Expectation::Cases { scope: None, permitted, required } = expectation else { continue };
        let failures: Vec<Failure> = permitted.iter().copied().filter_map(Failure::of).collect();
        let Some(&first) = failures.first() else { continue };
        if !required.is_empty() && failures.iter().all(|failure| *failure == first) {
            return Some(Filing::Declared(first));
        }
    }
    None
}

pub fn by_run(
    exporter: &Exporter,
    source: &Source,
) -> Result<std::result::Result<Filing, LeftOut>> {
    let judge = exporter.judge;
    if let Some(reason) = judge.builder.reason_it_cannot_run(source) {
        return Ok(Err(LeftOut::CannotRun(reason)));
    }
    let mut plan = exporter.plan.clone();
    if !exporter.layout.is_scored() {
        plan.stop_rule = StopRule::AtFirstFailure;
    }
    let outcome = judge.test(&plan, &Solution::from(source.clone()), &Unobserved)?;
    match &outcome.halt {
        Some(Halt::DidNotCompile(_)) => return Ok(Err(LeftOut::Gets(Verdict::CompileError))),
        Some(halt) => return Err(halt.clone().into_error()),
        None => {}
    }
    let Some(first_failure) = outcome.first_failure() else { return Ok(Ok(Filing::Accepted)) };
    if let Some(score) = &outcome.score {
        if score.total.max_score.is_some_and(|most| score.total.score >= most - SCORE_MARGIN) {
            return Ok(Err(LeftOut::LosesNoPoints));
        }
        if passes_a_group(exporter, &outcome) {
            return Ok(Ok(Filing::Partial(score.total.score)));
        }
    }
    let verdict = first_failure_in_package(exporter, &outcome).unwrap_or(first_failure.verdict);
    Ok(Failure::of(verdict).map(Filing::FirstFails).ok_or(LeftOut::Gets(verdict)))
}

fn passes_a_group(exporter: &Exporter, outcome: &Outcome) -> bool {
    let passes = |id: &CaseId| verdict_on(outcome, *id) == Some(Verdict::Accepted);
    exporter.layout.secret.iter().any(|folder| match folder.scoring {
        Some(Scoring::EachCase(_)) => folder.cases.iter().any(passes),
        Some(Scoring::AllOrNothing(_)) | None => folder.cases.iter().all(passes),
    })
}

/// A scored package runs its groups in turn, and its samples do not decide the verdict.
fn first_failure_in_package(exporter: &Exporter, outcome: &Outcome) -> Option<Verdict> {
    let ids = exporter.layout.secret.iter().flat_map(|folder| &folder.cases);
    ids.filter_map(|id| verdict_on(outcome, *id)).find(|verdict| verdict.is_failure())
}

fn verdict_on(outcome: &Outcome, id: CaseId) -> Option<Verdict> {
    outcome.cases.iter().find(|result| result.id == id).map(|result| result.verdict)
}
