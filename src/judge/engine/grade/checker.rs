//! Runs a checker.

use std::fs::File;

use super::excerpt::first_bytes;
use super::flow::PreparedHelper;
use super::protocol::{FeedbackFolder, HelperFiles, Judgement, Reply};
use crate::engine::problem::Case;
use crate::support::error::{FileContext, Result};
use crate::support::process::Worker;

/// Has the checker judge `files.output`, which is also its stdin.
pub fn check(
    worker: &mut Worker,
    checker: &PreparedHelper,
    case: &Case,
    files: &HelperFiles,
    feedback: &FeedbackFolder,
) -> Result<Judgement> {
    let arguments = files.arguments(checker.protocol, feedback, &case.arguments.checker);
    let stdin = File::open(&files.output).reading(&files.output)?;
    let (_, helper_runner) = worker.both_runners()?;
    let job = files.granted_to(checker.tool.job(&arguments, &feedback.path));
    let mut running = helper_runner.start(&job, stdin)?;
    let stdout = first_bytes(&mut running);
    let run = running.finish()?;
    Ok(Reply { helper: checker, run: &run, stdout: &stdout, feedback, case }.read())
}
