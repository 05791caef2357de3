//! Looks for signs that a checker or an interactor is set up wrongly, and so accepts any output.

use std::fs;
use std::path::Path;

use super::checker::check;
use super::decide::Finding;
use super::flow::{PreparedFlow, PreparedHelper};
use super::pass::OUTPUT_FILE;
use super::protocol::FeedbackFolder;
use super::Tester;
use crate::engine::data::CaseFiles;
use crate::engine::problem::{Case, Protocol};
use crate::support::error::{FileContext, Result};
use crate::support::process::Worker;

/// An output that no checker should accept.
const NONSENSE: &[u8] = b"-918273645 this is no answer\n?\n";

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
