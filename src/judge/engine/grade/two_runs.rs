//! Runs a solution twice on one case, as in a problem where it first encodes and then decodes.
//!
//! ```text
//! input ── interactor ── its output ── second run ── output ── checker, with the case's input
//!              │
//!          first run
//! ```
//!
//! Each run has the whole limits and a fresh folder. The second run reads the interactor's output
//! on stdin, or else talks with the interactor again, which then has that output as its input.

use std::fs;

use super::batch;
use super::flow::PreparedHelper;
use super::interactive::converse;
use super::pass::{FinishedPasses, Pass, LATER_INPUT};
use super::protocol::{FeedbackFolder, HelperFiles, Judgement};
use crate::engine::problem::SecondRun;
use crate::engine::verdict::Verdict;
use crate::support::error::{FileContext, Result};
use crate::support::process::Worker;

/// Makes the second run only if the interactor accepts the first. What is left for a checker is
/// then in `files.output`.
pub fn run(
    worker: &mut Worker,
    first: Pass,
    interactor: &PreparedHelper,
    second_run: SecondRun,
    files: &HelperFiles,
) -> Result<FinishedPasses> {
    let feedback = FeedbackFolder::new(worker, interactor)?;
    let mut result = converse(worker, first, interactor, files, &feedback)?;
    let has_passed = matches!(result.verdict(), Verdict::Accepted | Verdict::PartlyCorrect);
    if has_passed && result.judgement.credit.is_some() {
        let fault = "gave points in the first of two runs, which is not supported";
        result.judgement = Judgement::blame(&interactor.tool, fault, result.judgement.feedback);
    }
    if result.verdict() != Verdict::Accepted {
        return Ok(FinishedPasses::single(result));
    }

    let first_usage = result.run.usage;
    let later_input = worker.file(LATER_INPUT);
    fs::rename(&files.output, &later_input).reading(&files.output)?;
    let second = Pass { number: 2, input: &later_input, ..first };
    let files = second.helper_files(worker)?;
    let mut result = match second_run {
        SecondRun::Batch => batch::run_and_save(worker, second, &files)?,
        SecondRun::Interactive => {
            let feedback = FeedbackFolder::new(worker, interactor)?;
            converse(worker, second, interactor, &files, &feedback)?
        }
    };
    result.detail.pass = Some(second.number);
    Ok(FinishedPasses { peak: first_usage.peak(result.run.usage), last: result })
}
