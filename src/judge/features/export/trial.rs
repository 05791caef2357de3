//! Loads the package that was just written, and tries it.
//!
//! This shows that its programs build from its own files, that its input validators accept every
//! case, and that its output validator accepts a right solution.

use std::path::Path;

use super::{refusal, Caveat};
use crate::engine::build::Role;
use crate::engine::grade::{Halt, Judge, PlanOptions};
use crate::engine::package::{self, LoadRequest, Settings};
use crate::engine::problem::Problem;
use crate::engine::verdict::Verdict;
use crate::features::verify::{verify, ProblemCheck, SubmissionResult};
use crate::support::disk::files;
use crate::support::disk::zips::Unpacker;
use crate::support::error::Result;
use crate::support::locale::Locale;

pub fn run(
    judge: &Judge,
    name: &str,
    folder: &Path,
    unpacker: &Unpacker,
) -> Result<Option<Caveat>> {
    let mut problem = package::load(&LoadRequest {
        name,
        folder,
        cases_folder: None,
        added_cases: None,
        options: &Settings::default(),
        locale: Locale::English,
        wants_cases: true,
        extensions: &judge.builder.languages.extensions(),
        trusted: None,
        beside: None,
        unpacker,
    })?;
    keep_one_submission(judge, &mut problem);
    let plan = judge.plan(&problem, &PlanOptions::default())?;

    let checker = problem.flow.checker().map(|checker| &checker.source);
    if let Some(validator) = problem.flow.interactor().or(checker) {
        if let Some(reason) = judge.builder.reason_it_cannot_run(validator) {
            return Ok(Some(Caveat::NotTried(reason)));
        }
        judge.build_tool(&plan, Role::Checker, validator).map_err(Halt::into_error)?;
    }
    let verification = verify(judge, &plan, None)?;
    for check in verification.checks {
        match check {
            ProblemCheck::Halted(halt) => return Err(halt.into_error()),
            ProblemCheck::IllegalCase { name, reason } => {
                return Err(refusal(&problem, &format!("a validator rejects {name}: {reason}")));
            }
            _ => {}
        }
    }
    match verification.submissions.first() {
        Some(result) => check_result(&problem, result),
        None => Ok(None),
    }
}

/// Keeps an accepted submission that can run here. Python is the last choice, as the slowest.
fn keep_one_submission(judge: &Judge, problem: &mut Problem) {
    let submissions = &mut problem.submissions;
    submissions.retain(|submission| {
        submission.is_accepted && judge.builder.reason_it_cannot_run(&submission.source).is_none()
    });
    submissions.sort_by_key(|submission| files::extension(&submission.source.main) == "py");
    submissions.truncate(1);
}

fn check_result(problem: &Problem, result: &SubmissionResult) -> Result<Option<Caveat>> {
    let label = &result.submission.label;
    if let Some(halt) = &result.outcome.halt {
        return Err(halt.clone().into_error());
    }
    let mut caveat = None;
    for case in &result.outcome.cases {
        if case.verdict == Verdict::TimeLimit {
            caveat = Some(Caveat::TooSlow(label.clone()));
        } else if case.verdict.is_failure() {
            let verdict = case.verdict.code();
            let cause = format!("in the package, {label} gets {verdict} on {}", case.name);
            return Err(refusal(problem, &cause).next_step("`verify` shows whether it passes here"));
        }
    }
    Ok(caveat)
}
