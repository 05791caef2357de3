//! Explains the crash of a run that is only shown, as for `dojang run`.

use super::{checked, Explainer};
use crate::engine::data::CaseFiles;
use crate::engine::grade::{
    run_unjudged, BuiltSolution, CaseResult, Detail, Hint, Plan, UnjudgedInput,
};
use crate::engine::problem::Case;
use crate::support::process::Worker;
use crate::support::sync::Mutex;

/// A report of a crash comes last, and one with hundreds of frames fits in this many bytes.
const BYTES_KEPT: usize = 256 << 10;

/// The end of a stderr that is passed on as it arrives. Such a run's result does not keep it.
#[derive(Default)]
pub struct StderrTail(Mutex<Vec<u8>>);

impl StderrTail {
    pub fn push(&self, bytes: &[u8]) {
        let mut tail = self.0.lock();
        tail.extend_from_slice(bytes);
        if tail.len() > 2 * BYTES_KEPT {
            let dropped = tail.len() - BYTES_KEPT;
            tail.drain(..dropped);
        }
    }

    /// Makes the stderr a part of the run's result.
    pub fn add_to(self, run: &mut CaseResult) {
        let stderr = self.0.into_inner();
        run.detail = Some(Box::new(Detail { stderr, ..Detail::default() }));
    }
}

impl Explainer<'_> {
    /// Without a case the input is gone, so only the run's own stderr can show the line.
    pub fn explain_unjudged(
        &self,
        plan: &Plan,
        worker: &mut Worker,
        case: Option<&(&Case, CaseFiles)>,
        mut run: CaseResult,
    ) -> Option<Hint> {
        if !run.verdict.is_failure() {
            return None;
        }
        run.hint = self.hint_from_stderr(plan, &run);
        let Some((case, files)) = case else { return run.hint };
        let rerun = |checked: BuiltSolution| {
            let tail = StderrTail::default();
            let input = UnjudgedInput::Case(case, &files.input);
            let keep = |bytes: &[u8]| tail.push(bytes);
            let mut rerun = run_unjudged(worker, plan.problem, &checked, input, &|_| {}, &keep)?;
            tail.add_to(&mut rerun);
            Ok(rerun)
        };
        checked::add_crash_line(self, plan, &mut run, rerun);
        run.hint
    }
}
