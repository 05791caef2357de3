//! Runs an interactive case a second time, to record its conversation for a report.

use std::time::Duration;

use super::flow::PreparedFlow;
use super::{CaseResult, Tester};
use crate::engine::data::CaseFiles;
use crate::engine::problem::Case;
use crate::engine::verdict::Verdict;
use crate::support::error::Result;
use crate::support::process::Worker;

/// How many of a conversation's last lines are kept: for a failure, and when every case is revealed.
const LINES_FOR_A_FAILURE: usize = 12;
const LINES_IN_FULL: usize = 2000;

/// Relaying every line makes a long conversation up to this many times slower.
const RELAY_SLOWDOWN: u32 = 8;
/// An endless conversation or a deadlock shows itself within this time.
const TIME_TO_SHOW_A_STALL: Duration = Duration::from_secs(1);

impl Tester<'_> {
    /// Grades a case, and records all of its conversation.
    pub fn grade_with_transcript(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<CaseResult> {
        let tester = Tester { keeps_details: true, ..self.clone() };
        let mut result = tester.grade(worker, case, files)?;
        tester.add_transcript(worker, case, files, &mut result)?;
        Ok(result)
    }

    /// Runs an interactive case again to record its conversation. Recording is slow, so the run
    /// that gave the verdict was not recorded. The conversation is kept only if the second run gets
    /// the same verdict. For a case that has no interactor, this does nothing.
    pub fn add_transcript(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        result: &mut CaseResult,
    ) -> Result<()> {
        if !matches!(self.flow, PreparedFlow::Interact { .. }) || !self.was_conversation(result) {
            return Ok(());
        }
        let Some(detail) = &mut result.detail else { return Ok(()) };
        let mut pass = self.first_pass(case, files)?;
        pass.recorded_lines =
            Some(if self.keeps_details { LINES_IN_FULL } else { LINES_FOR_A_FAILURE });
        if result.verdict == Verdict::TimeLimit {
            pass.limits.cpu = pass.limits.cpu.min(TIME_TO_SHOW_A_STALL);
        } else {
            pass.limits.cpu *= RELAY_SLOWDOWN;
        }
        if matches!(result.verdict, Verdict::TimeLimit | Verdict::JudgeError) {
            pass.limits.wall = pass.limits.wall.min(TIME_TO_SHOW_A_STALL);
        }
        let rerun = self.run_passes(worker, pass)?.last;
        if rerun.verdict() != result.verdict {
            detail.rerun_gave = Some(rerun.verdict());
        } else if rerun.detail.pass == detail.pass {
            detail.conversation = rerun.detail.conversation;
        }
        Ok(())
    }
}
