//! Checks that a problem's submissions earn what they are filed under, and its inputs are sound.

mod expectation;
mod inputs;

use std::time::Duration;

use crate::engine::grade::{CaseResult, Halt, Judge, Observer, Outcome, Solution};
use crate::engine::problem::{Expectation, Problem, Submission};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::{Error, Result};

#[derive(Default)]
pub struct Verification {
    pub problem: String,
    pub entries: Vec<Entry>,
    pub checks: Vec<Check>,
    /// What was passed over, and reasons to doubt a verdict.
    pub warnings: Vec<String>,
}

/// One submission's results.
pub struct Entry {
    pub submission: Submission,
    pub outcome: Outcome,
    pub time_limit: Duration,
    /// Why it is not what it is filed as.
    pub complaint: Option<(Status, String)>,
}

/// A finding about the problem's own files.
pub struct Check {
    pub passed: bool,
    pub text: String,
}

/// `own` is the workspace's solution, which must be accepted too.
pub fn verify(judge: &Judge, problem: &Problem, own: Option<Submission>) -> Result<Verification> {
    let mut verification = Verification {
        problem: problem.name.clone(),
        warnings: problem.about.unusable.clone(),
        ..Verification::default()
    };
    // A package's authors had other compilers. For the user's own files, a missing one is an error.
    let obstacle = |it: &Submission| judge.reason_to_skip(problem, &it.source);
    let submissions: Vec<_> =
        own.iter().chain(&problem.submissions).map(|it| (it, obstacle(it))).collect();
    let runnable = submissions.iter().filter(|(_, obstacle)| obstacle.is_none());
    judge.build_ahead(problem, &Vec::from_iter(runnable.clone().map(|(it, _)| &it.source)));
    if runnable.count() == 0 {
        verification.check(
            false,
            "nothing was judged: there is no solution, and no submission that runs here",
        );
    }
    for (submission, obstacle) in submissions {
        let solution = Solution::from(submission.source.clone());
        let outcome = match obstacle {
            Some(reason) => Outcome {
                halt: Some(Halt::Skipped(reason)),
                ..Outcome::new(&problem.name, solution.label())
            },
            None => judge.test(problem, &solution, submission)?,
        };
        for warning in &outcome.warnings {
            verification
                .warnings
                .extend((!verification.warnings.contains(warning)).then(|| warning.clone()));
        }
        verification.entries.push(Entry {
            complaint: expectation::complaint(submission, &outcome),
            time_limit: judge.limits(problem, &solution).cpu,
            submission: submission.clone(),
            outcome,
        });
    }
    if let Some(lack) = &problem.about.missing_cases {
        verification.check(false, lack);
    }
    match inputs::check(judge, problem, &mut verification) {
        Err(Halt::Error(Error::Cancelled)) => return Err(Error::Cancelled),
        Err(halt) => verification.check(false, &halt.message()),
        Ok(()) => {}
    }
    Ok(verification)
}

impl Observer for Submission {
    /// Each further case that it is too slow on would cost the whole time limit.
    fn has_seen_enough(&self, results: &[CaseResult]) -> bool {
        let is_slow = |case: &&CaseResult| case.verdict == Verdict::TimeLimit && !case.is_repeat;
        let is_settled = |expectation: &Expectation| match expectation {
            Expectation::Cases { required, .. } => {
                required.is_empty() || results.iter().any(|it| required.contains(&it.verdict))
            }
            _ => false,
        };
        self.stops_when_slow
            && results.last().is_some_and(|it| is_slow(&it))
            && results.iter().filter(is_slow).count() > 1
            && self.expectations.iter().all(is_settled)
    }
}

impl Entry {
    /// The share of its time limit that its slowest case used.
    pub fn time_share(&self) -> f64 {
        self.outcome.peak().cpu.as_secs_f64() / self.time_limit.as_secs_f64()
    }

    /// Why it could not run here.
    pub fn skipped(&self) -> Option<&str> {
        let Some(Halt::Skipped(reason)) = &self.outcome.halt else { return None };
        Some(reason)
    }
}

impl Verification {
    /// A problem that could not even be read.
    pub fn unreadable(problem: &str, error: &Error) -> Verification {
        let mut verification =
            Verification { problem: problem.to_string(), ..Verification::default() };
        verification.check(false, &error.to_string());
        verification
    }

    fn check(&mut self, passed: bool, text: &str) {
        self.checks.push(Check { passed, text: text.to_string() });
    }

    pub fn status(&self) -> Status {
        let of_entries = self.entries.iter().filter_map(|entry| Some(entry.complaint.as_ref()?.0));
        let of_checks = self.checks.iter().filter(|check| !check.passed).map(|_| Status::Fault);
        of_entries.chain(of_checks).max().unwrap_or(Status::Passed)
    }

    pub fn slowest_accepted(&self) -> Option<&Entry> {
        let is_accepted = |it: &&Entry| it.submission.is_accepted && !it.outcome.cases.is_empty();
        self.entries
            .iter()
            .filter(is_accepted)
            .max_by(|a, b| a.time_share().total_cmp(&b.time_share()))
    }
}
