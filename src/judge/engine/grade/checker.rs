//! Runs a checker, and looks for signs that a checker or an interactor is set up wrongly.

use std::fs::{self, File};
use std::path::Path;

use super::decide::Finding;
use super::flow::{PreparedFlow, PreparedHelper};
use super::pass::OUTPUT_FILE;
use super::protocol::{FeedbackFolder, HelperFiles, Judgement, Reply};
use super::{Excerpt, Tester};
use crate::engine::data::CaseFiles;
use crate::engine::problem::{Case, Protocol};
use crate::support::error::{FileContext, Result};
use crate::support::process::Worker;

/// An output that no checker should accept.
const NONSENSE: &[u8] = b"-918273645 this is no answer\n?\n";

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
    let stdout = Excerpt::head(&mut running).after;
    let run = running.finish()?;
    Ok(Reply { helper: checker, run: &run, stdout: &stdout, feedback, case }.read())
}

impl Tester<'_> {
    /// Returns a warning if this accepted case may have been accepted by mistake.
    pub(super) fn reason_to_doubt(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<Option<String>> {
        if !self.plan.problem.policy.doubts_checker {
            return Ok(None);
        }
        match &self.flow {
            PreparedFlow::Check(checker)
                if self.accepts_nonsense(worker, checker, case, files)? =>
            {
                let name = checker.tool.name();
                Ok(Some(format!(
                    "{name} also accepts nonsense on {}; check its protocol",
                    case.name
                )))
            }
            // A testlib interactor writes a file that is meant for a checker. The worker still has
            // that file from the last case that it ran.
            PreparedFlow::Interact { interactor, checker: None }
                if interactor.protocol != Protocol::Kattis
                    && files.answer.path().is_some_and(has_text)
                    && has_text(&worker.file(OUTPUT_FILE)) =>
            {
                Ok(Some(format!(
                    "{} wrote an output, and nothing checked it against the answer; add a checker",
                    interactor.tool.name()
                )))
            }
            _ => Ok(None),
        }
    }

    fn accepts_nonsense(
        &self,
        worker: &mut Worker,
        checker: &PreparedHelper,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<bool> {
        let files = self.first_pass(case, files)?.helper_files(worker)?;
        fs::write(&files.output, NONSENSE).writing(&files.output)?;
        let feedback = FeedbackFolder::new(worker, checker)?;
        let judgement = check(worker, checker, case, &files, &feedback)?;
        // A checker that asks for another pass has not accepted anything yet.
        Ok(judgement.finding == Finding::Right && feedback.next_input().is_none())
    }
}

fn has_text(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() > 0)
}
