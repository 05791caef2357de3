//! Finds out whether a solution failed because the sandbox denied it something.

use super::{CaseResult, Hint, Tester};
use crate::engine::data::CaseFiles;
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::support::process::{mentions_denial, Worker};

impl Tester<'_> {
    /// Runs a failed case again, traced, to learn whether the sandbox denied the solution something.
    pub fn find_denial(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        failure: &CaseResult,
    ) -> Option<Hint> {
        let may_follow_denial =
            matches!(failure.verdict, Verdict::RuntimeError | Verdict::WrongAnswer);
        if !worker.session.is_confined() || !may_follow_denial {
            return None;
        }
        let pass = self.first_pass(case, files).ok()?;
        worker.runner.traces = true;
        let rerun = self.run_passes(worker, pass);
        worker.runner.traces = false;

        let run = rerun.ok()?.last.run;
        let has_complained = mentions_denial(&String::from_utf8_lossy(&run.stderr));
        if run.denial.is_none() && !has_complained {
            return None;
        }
        Some(Hint::Denied { denial: run.denial })
    }
}
