//! Holds a submission's outcome against what its problem declares.

use crate::engine::grade::{CaseResult, GroupResult, Halt, Outcome};
use crate::engine::problem::{CaseId, Expectation, Submission};
use crate::engine::verdict::{Status, Verdict};

/// Two scores that differ by less than this are taken to be equal.
const ROUNDING: f64 = 1e-6;

/// A way in which a submission is not what it is filed as. A `scope` names the cases that an
/// expectation covers, and is `None` if it covers them all.
pub enum Mismatch {
    Halted(Halt),
    /// No case has an answer, and no other solution can give one.
    NothingJudged,
    /// A case got a verdict that is not permitted.
    StrayVerdict {
        case: Box<CaseResult>,
        scope: Option<String>,
    },
    /// The submission is filed as wrong, and passes every case.
    PassesEveryCase,
    /// No case got any of the required verdicts.
    MissingVerdict {
        required: Vec<Verdict>,
        scope: Option<String>,
    },
    GroupVerdict {
        group: String,
        found: Verdict,
        permitted: Vec<Verdict>,
    },
    /// The score of a group, or else the total, is outside its declared range.
    Score {
        group: Option<String>,
        found: f64,
        least: f64,
        most: f64,
    },
    /// The submission is filed as partly accepted, and is rejected.
    Rejected,
    /// The submission is filed as partly accepted, and gets the best score.
    BestScore,
    /// The checker never says this.
    MissingMessage(String),
}

impl Mismatch {
    pub fn status(&self) -> Status {
        match self {
            Mismatch::Halted(halt) => halt.status(),
            Mismatch::NothingJudged => Status::Fault,
            Mismatch::StrayVerdict { case, .. } if case.verdict == Verdict::JudgeError => {
                Status::Fault
            }
            _ => Status::Failed,
        }
    }
}

pub fn first_mismatch(submission: &Submission, outcome: &Outcome) -> Option<Mismatch> {
    match &outcome.halt {
        Some(Halt::Skipped(_)) => return None,
        Some(halt) => return Some(Mismatch::Halted(halt.clone())),
        None => {}
    }
    if let Some(case) = outcome.cases.iter().find(|case| case.verdict == Verdict::JudgeError) {
        return Some(Mismatch::StrayVerdict { case: Box::new(case.clone()), scope: None });
    }
    if outcome.verdict() == Some(Verdict::Ran) {
        return Some(Mismatch::NothingJudged);
    }
    submission.expectations.iter().find_map(|expectation| mismatch(expectation, outcome))
}

/// An expectation about a group that was not scored in this run cannot be missed.
fn mismatch(expectation: &Expectation, outcome: &Outcome) -> Option<Mismatch> {
    match expectation {
        Expectation::Cases { scope, permitted, required } => {
            let name = scope.as_ref().map(|(name, _)| name.clone());
            let cases = judged_cases(outcome, scope.as_ref().map(|(_, ids)| ids.as_slice()));
            if let Some(&case) = cases.iter().find(|case| !permitted.contains(&case.verdict)) {
                return Some(Mismatch::StrayVerdict { case: Box::new(case.clone()), scope: name });
            }
            let is_earned =
                required.is_empty() || cases.iter().any(|case| required.contains(&case.verdict));
            // If some cases are missing, they might have been the ones to fail the submission.
            if is_earned || outcome.missing_cases.is_some() {
                None
            } else if name.is_none() && outcome.first_failure().is_none() {
                Some(Mismatch::PassesEveryCase)
            } else {
                Some(Mismatch::MissingVerdict { required: required.clone(), scope: name })
            }
        }
        Expectation::Group(name, permitted) => {
            let found = group_result(outcome, Some(name))?.verdict?;
            if permitted.contains(&found) {
                return None;
            }
            Some(Mismatch::GroupVerdict {
                group: name.clone(),
                found,
                permitted: permitted.clone(),
            })
        }
        Expectation::Score(name, least, most) => {
            let found = group_result(outcome, name.as_deref())?.score;
            if (least - ROUNDING..=most + ROUNDING).contains(&found) {
                return None;
            }
            Some(Mismatch::Score { group: name.clone(), found, least: *least, most: *most })
        }
        Expectation::Partial(best_score) => {
            let total = group_result(outcome, None)?;
            if !total.passes {
                Some(Mismatch::Rejected)
            } else if best_score.is_some_and(|best| (total.score - best).abs() < ROUNDING) {
                Some(Mismatch::BestScore)
            } else {
                None
            }
        }
        Expectation::Message(ids, text) => {
            if judged_cases(outcome, Some(ids)).iter().any(|case| checker_says(case, text)) {
                return None;
            }
            Some(Mismatch::MissingMessage(text.clone()))
        }
    }
}

/// The results of these cases, or else of all cases, except those that had no answer.
fn judged_cases<'a>(outcome: &'a Outcome, ids: Option<&[CaseId]>) -> Vec<&'a CaseResult> {
    let mut cases: Vec<&CaseResult> =
        outcome.cases.iter().filter(|case| case.verdict != Verdict::Ran).collect();
    if let Some(ids) = ids {
        cases.retain(|case| ids.contains(&case.id));
    }
    cases
}

/// The result of the group with this name, or else of the top group.
fn group_result<'a>(outcome: &'a Outcome, name: Option<&str>) -> Option<&'a GroupResult> {
    let score = outcome.score.as_ref()?;
    match name {
        Some(name) => score.groups.iter().find(|group| group.name == name),
        None => Some(&score.total),
    }
}

fn checker_says(case: &CaseResult, text: &str) -> bool {
    case.message.contains(text) || String::from_utf8_lossy(&case.feedback).contains(text)
}
